## generate

unknown-kind = “{ $name }” is not a kind of puzzle; the kinds are killer, hyper, hyper-killer and greater-than
unknown-symmetry = “{ $name }” is not a symmetry; use half-turn, quarter-turn, mirror, diagonal or none
unknown-technique = “{ $name }” is not a technique; use a name that “jaula explain --json” gives, such as innie or xy-wing
generate-no-cages = a HyperSudoku has no cages; for windows and cages together, generate hyper-killer
generate-cages-too-small = the largest cage must have at least 2 cells
generate-needs-single = with this symmetry and at most { $cells } cells a cage, the grid needs a one-cell cage, which puzzles from hard up do not have
generate-needs-windows = only a puzzle with windows has hidden regions; generate hyper or hyper-killer
generate-needs-cages = only a puzzle with cages can need { $name }; generate killer or hyper-killer
generate-needs-clues = only a puzzle with further rules can need { $name }; generate greater-than, or add the rule non-consecutive
generate-no-grid = no { $side }×{ $side } grid meets all of these rules
generate-technique-too-hard = a puzzle that needs { $name } is at least { $grade }
generate-both-diagonals = generated puzzles have both diagonals or none
generate-not-found = a long search found no puzzle that meets this request; try another grade, or loosen the side, the largest cage, the symmetry or the technique
generate-exhausted = only { $count } different puzzles were found that meet this request

## Output files

picture-holds-one = an SVG or PNG holds one puzzle, and the input has { $count }; write a PDF for many
render-failed = the file could not be made: { $detail }
render-per-page = a page holds 1, 2, 4 or 6 puzzles, not { $count }
render-no-answer = { $count ->
    [one] the puzzle
   *[other] puzzle { $number }
    } is not known to have exactly one solution, so there is none to print
render-too-many-layers = the cage at { $cell } cannot be drawn, since cages overlap there more than { $most } deep
render-same-puzzles = warning: a puzzle is repeated: { $repeats }
render-same-answers = warning: an answer is repeated: { $repeats }
render-repeat = { $number } is the same as { $first }
render-more-repeats = { $count } more
render-missing-glyphs = warning: the built-in font has Latin, Greek and Cyrillic letters, and draws a box for each of “{ $text }”

## The book

book-killer = Killer Sudoku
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
book-rule-for = { $count ->
        [one] Puzzle
       *[other] Puzzles
    } { $numbers }: { $sentence }
book-rule-cages-in-pieces = The digits in a dashed cage add up to its number, and do not repeat. Pieces joined at a corner, or with the same letter, are one cage.
