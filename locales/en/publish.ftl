## Output files

picture-holds-one = an SVG or PNG holds one puzzle, and the input has { $count }; write a PDF for many, or use “jaula render --each”
render-failed = the file could not be made: { $detail }
render-per-page = a page holds 1, 2, 4 or 6 puzzles, not { $count }
render-no-answer = { $count ->
    [one] the puzzle
   *[other] puzzle { $number }
    } is not known to have exactly one solution, so there is none to print
render-same-puzzles = warning: a puzzle is repeated: in the input, { $repeats }
render-same-answers = warning: an answer is repeated: in the input, { $repeats }
render-repeat = { $number } is the same as { $first }
render-more-repeats = { $count } more
render-missing-glyphs = warning: the built-in font has Latin, Greek and Cyrillic letters, and draws a box for each of “{ $text }”
render-answers-per-page = a page holds from 1 to { $most } answers, not { $count }
render-needs-pdf = a book, hints, large print and pages of answers need a PDF
render-needs-book = only a book has a page for a subtitle, an author or a copyright; add --book
render-needs-solutions = there are no answers to lay out; add --solutions
paper-unknown = “{ $name }” is not a size of paper; write a4, a5 or letter, inches such as 6x9, or millimetres such as 148x210mm
paper-out-of-range = each side of a page must be from { $least } to { $most } inches, and “{ $name }” is not; for millimetres, end it in mm
book-sorted = warning: the grades were mixed, so the book has the puzzles sorted by grade, and numbers them in that order
book-ungraded = warning: { $count ->
        [one] one puzzle has no grade, so it stands
       *[other] { $count } puzzles have no grade, so they stand
    } in a section apart, without hints
book-small-puzzles = with { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    } on a page of this size, some text would be under { $least } pt
book-small-answers = with { $count ->
        [one] one answer
       *[other] { $count } answers
    } on a page of this size, some text would be under { $least } pt
book-small-page = the page is too small for what it has to hold
book-remedy = { $cause }; it fits with { $options }

## The book

book-killer = Killer Sudoku
book-greater-than = Greater-Than Killer Sudoku
book-hyper = HyperSudoku
book-hyper-killer = Hyper Killer Sudoku
book-sudoku = Sudoku
book-puzzles = Puzzles
book-solutions = Solutions
book-puzzle = Puzzle { $number }
book-solution = Solution { $number }
book-no-answer = No single solution is known
book-rule-houses = Each digit appears once in every { $houses }.
book-house-lines = row, column
book-house-box = bold box
book-house-window = shaded window
book-house-diagonal = marked diagonal
book-rule-cages = The digits in a dashed cage add up to its number, and do not repeat.
book-rule-no-sum = A cage without a number keeps its total secret.
book-rule-for = { $count ->
        [one] Puzzle
       *[other] Puzzles
    } { $numbers }: { $sentence }
book-rule-cages-in-pieces = The digits in a dashed cage add up to its number, and do not repeat. Pieces joined at a corner, or with the same letter, are one cage.
book-count = { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    }
book-contents = Contents
book-numbers = { $count ->
        [one] puzzle { $first }
       *[other] puzzles { $first } to { $last }
    }
book-page = page { $page }
book-hint-on = Hint: p. { $page }
book-solution-on = Solution: p. { $page }

## How to play

book-how-to-play = How to play
book-goal = Fill every empty cell with a digit from 1 to { $side }.
book-goal-any-side = Fill every empty cell with a digit, from 1 up to the number of rows in the grid.
book-one-solution = Each puzzle has exactly one solution.
book-tips = Where to start
book-tip-total = Every row, column and box adds up to { $total }. If cages cover all of one but a single cell, or stick out of it by a single cell, the difference is that cell’s digit.
book-tip-sums = Some sums can be made in only one way:
book-lone-sums = { $count } cells: { $sums }
book-sum = { $sum } = { $digits }
book-notation = Reading the moves
book-cells = Rows count from the top and columns from the left, so r2c6 is the cell in row 2 and column 6. Boxes are numbered in reading order.
book-cells-short = r1c23 means r1c2 and r1c3.
book-cells-large = On a grid of more than nine rows, r1c12 is in column 12, and A to G stand for 10 to 16.
book-cells-sets = {"{"}138{"}"} is a set of digits, such as the candidates that a cell has left. A house is a set of cells that holds each digit once, such as a row. Two cells see each other if a rule keeps them from holding the same digit.
book-cells-cages = “12(3) at r4c3” is the cage of 3 cells that add up to 12 and start at r4c3, and “no 1,6” says that it can no longer hold those digits. An innie is a cell of some houses that their cages leave over, and an outie one by which they stick out.
book-cells-hidden = Windows are numbered in reading order. A hidden region is a house that the windows imply, such as the unshaded cells of the rows of a band of windows.
book-example = A worked example: { $kind }
book-example-own = A worked example: puzzle { $number }
book-example-about = These are the first moves. The digits that they place are on dark grey.
book-example-solution = The solution

## Hints

book-hints = Hints
book-hints-about = Stuck? The opening move is the shortest way into a puzzle. The key move is one of the hardest on a short way through it, and comes with the number of digits placed before it. It may count on candidates that you have ruled out by then. Read only as far as you need.
book-see-notation = “How to play” says how the cells are named.
book-opening = Opening move:
book-opening-key = Opening and key move:
book-opening-no-key = Opening move (it needs no harder one):
book-key = Key move{ $count ->
        [0] {""}
        [one] , after one digit
       *[other] , after { $count } digits
    }:
book-no-hint = There is no hint for this puzzle.
