# Each rule has a title, a name with its article, and a sentence for players.

rule-cage = cage
the-cage = the cage
says-cage = Digits in a cage do not repeat, and add up to its number.

rule-hyper = windows
the-hyper = the rule of the windows
says-hyper = Each shaded window holds every digit once.

rule-diagonal-down = falling diagonal
the-diagonal-down = the falling diagonal
says-diagonal-down = The diagonal from the top left holds every digit once.

rule-diagonal-up = rising diagonal
the-diagonal-up = the rising diagonal
says-diagonal-up = The diagonal from the bottom left holds every digit once.

rule-disjoint-groups = disjoint groups
the-disjoint-groups = the rule of disjoint groups
says-disjoint-groups = Cells in the same place within their boxes hold different digits.

rule-no-boxes = no boxes
the-no-boxes = the lack of boxes
says-no-boxes = Place the digits 1 to { $side } once each in every row and column.

rule-anti-knight = anti-knight
the-anti-knight = the anti-knight rule
says-anti-knight = Cells a chess knight's move apart hold different digits.

rule-anti-king = anti-king
the-anti-king = the anti-king rule
says-anti-king = Cells that touch, even at a corner, hold different digits.

rule-non-consecutive = non-consecutive
the-non-consecutive = the non-consecutive rule
says-non-consecutive = Cells that share an edge do not hold consecutive digits.

rule-negative-white-dots = all white dots are given
the-negative-white-dots = the lack of a white dot
says-negative-white-dots = Neighbours with no dot between them do not differ by 1.

rule-negative-black-dots = all black dots are given
the-negative-black-dots = the lack of a black dot
says-negative-black-dots = Of neighbours with no dot between them, neither is twice the other.

rule-negative-x = every X is given
the-negative-x = the lack of an X
says-negative-x = Neighbours with no X or V between them do not add up to 10.

rule-negative-v = every V is given
the-negative-v = the lack of a V
says-negative-v = Neighbours with no X or V between them do not add up to 5.

rule-repeating-cage = cage with repeats
the-repeating-cage = the cage with repeats
says-repeating-cage = Digits inside an unbroken outline, or on both sides of a circled number, add up to that number, and may repeat where other rules allow.

rule-greater-total = greater cage total
the-greater-total = the sign between cages
says-greater-total = A circled sign between two cages points at the one with the smaller total.

rule-equal-totals = equal cage totals
the-equal-totals = the equals sign between cages
says-equal-totals = Two cages with a circled equals sign between them have the same total.

rule-little-killer = little killer
the-little-killer = the little killer
says-little-killer = A number with an arrow outside the grid is the sum of the diagonal that it points along, where digits may repeat.

rule-arrow = arrow
the-arrow = the arrow
says-arrow = The digits along an arrow add up to the digit in its circle.

rule-pill-arrow = pill arrow
the-pill-arrow = the pill arrow
says-pill-arrow = The digits along an arrow add up to the number that the digits in its pill spell.

rule-sandwich = sandwich
the-sandwich = the sandwich
says-sandwich = A plain number outside the grid is the sum of the digits between the 1 and the { $side } in its row or column.

rule-x-sum = X-sum
the-x-sum = the X-sum
says-x-sum = A circled number outside the grid is the sum of the first X digits from that side, where X is the first of them.

rule-region-sum = region-sum line
the-region-sum = the region-sum line
says-region-sum = Box borders cut a region-sum line{ $colour } into pieces that all have the same total.

rule-zipper = zipper
the-zipper = the zipper
says-zipper = On a zipper{ $colour }, each two digits equally far from the middle have the same total, which is the digit of the middle cell if there is one.

rule-white-dot = white dot
the-white-dot = the white dot
says-white-dot = { $number ->
        [1] Digits joined by a white dot differ by 1.
       *[other] Digits joined by a white dot marked ±{ $number } differ by { $number }.
    }

rule-black-dot = black dot
the-black-dot = the black dot
says-black-dot = { $number ->
        [2] Of two digits joined by a black dot, one is twice the other.
       *[other] Of two digits joined by a { $number } in a black ring, one is { $number } times the other.
    }

rule-x = X
the-x = the X
says-x = Digits joined by an X add up to 10.

rule-v = V
the-v = the V
says-v = Digits joined by a V add up to 5.

rule-greater-than = greater-than sign
the-greater-than = the greater-than sign
says-greater-than = A sign between two cells points at the smaller digit.

rule-clone = clone
the-clone = the clone
says-clone = Shaded cells with the same letter hold the same digit.

rule-minimum = minimum
the-minimum = the minimum
says-minimum = A shaded cell with signs that point inwards is smaller than each neighbour beyond a sign.

rule-maximum = maximum
the-maximum = the maximum
says-maximum = A shaded cell with signs that point outwards is greater than each neighbour beyond a sign.

rule-thermometer = thermometer
the-thermometer = the thermometer
says-thermometer = Digits rise along a thermometer, from its bulb.

rule-slow-thermometer = slow thermometer
the-slow-thermometer = the slow thermometer
says-slow-thermometer = Digits rise or stay the same along a thermometer with a hollow bulb.

rule-whisper = whisper
the-whisper = the whisper
says-whisper = Each digit on a whisper{ $colour } differs from the next by at least { $number }.

rule-renban = renban
the-renban = the renban
says-renban = A renban{ $colour } holds a run of consecutive digits, in any order.

rule-palindrome = palindrome
the-palindrome = the palindrome
says-palindrome = A palindrome{ $colour } reads the same from either end.

rule-between = between line
the-between = the between line
says-between = The digits on a line that joins two circles lie strictly between the digits in those circles.

rule-entropic = entropic line
the-entropic = the entropic line
says-entropic = Any three cells in turn along an entropic line{ $colour } hold one digit each from the low, the middle and the high third of 1 to { $side }.

rule-modular = modular line
the-modular = the modular line
says-modular = Any { $number } cells in turn along a modular line{ $colour } leave different remainders when divided by { $number }.

rule-odd = odd cell
the-odd = the odd cell
says-odd = A cell with a grey circle holds an odd digit.

rule-even = even cell
the-even = the even cell
says-even = A cell with a grey square holds an even digit.

rule-quadruple = quadruple
the-quadruple = the quadruple
says-quadruple = The digits in a circle on a corner appear in the four cells round it.

rule-skyscraper = skyscraper
the-skyscraper = the skyscraper clue
says-skyscraper = A number in a square outside the grid counts the digits from that side that are greater than all before them.

## Clues, and what can be wrong with one

name-clue = { $rule } at { $cells }
name-numbered-clue = { $rule } { $number } at { $cells }
state-marked = ({ $mark }) { $sentence }
colour-green = {" "}(green)
colour-purple = {" "}(purple)
colour-blue = {" "}(blue)
colour-pink = {" "}(pink)
colour-grey = {" "}(grey)
colour-orange = {" "}(orange)
colour-teal = {" "}(teal)
clue-fault = { $clue }: { $cause }
shape-edge = it needs two cells that share an edge
shape-corner = it needs the four cells round one corner, or the top left one of them
shape-line = it needs at least two different cells
shape-twins = it needs some cells, and then as many others to match them
shape-across = it needs a whole row or column from the side of the clue, or its first two cells
shape-diagonal = it needs a whole diagonal from the side of the clue, or its first two cells
clue-needs-number = it needs a number from { $least } to { $most }
clue-needs-digits = it needs 1 to { $most } digits, each from 1 to { $side }
clue-takes-no-digits = it takes no list of digits
clue-takes-no-number = it takes no number
clue-needs-cells = it needs 1 to { $most } cells
clue-needs-boxes = it needs boxes or jigsaw regions
clue-too-long = its digits all differ, so it can have at most { $side } cells
too-many-clues = a puzzle can have at most { $limit } clues
no-boxes-with-regions = a grid with jigsaw regions cannot also be without boxes
sign-on-two-cages = { $cell } is in more than one cage, so it is not clear which is meant
sign-inside-cage = its two cells are in the same cage
pill-needs-shaft = it needs a pill of 2 or 3 cells, and at least one cell after it
entropic-needs-thirds = the digits 1 to { $side } do not fall into thirds
hyper-needs-squares = it needs a 9×9, 4×4 or 16×16 grid, and this one is { $side }×{ $side }
