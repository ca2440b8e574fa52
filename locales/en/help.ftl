## Usage and its faults

usage-heading = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-shared = Options for every command
usage-with-default = { $help } [default: { $value }]
usage-more = For more, try --help.
usage-unknown-argument = unexpected argument “{ $name }”
usage-unknown-command = there is no command “{ $name }”
usage-no-command = a command is needed
usage-suggestion = { $cause }; did you mean { $names }?
usage-missing = the command needs { $names }
usage-no-value = { $name } needs a value
usage-spare-value = { $name } takes no value
usage-bad-value = invalid value “{ $text }” for { $name }: { $cause }
usage-choices = write { $known }
usage-repeated = { $name } is given twice
usage-not-whole = expected a whole number, not below 0
usage-zero = expected a number above 0
usage-too-large = the number is too large
usage-out-of-range = the number is out of range
usage-range = expected a whole number from 1 to { $most }
usage-seconds = expected a number of seconds above 0, such as 2.5
usage-address = expected an IP address, such as 127.0.0.1
usage-not-text = an argument is not valid UTF-8
usage-wrong = the arguments cannot be understood

## Commands

about-solve = Solve puzzles, and say whether each solution is unique
about-check = Say whether puzzles have one solution, and what is wrong with those that do not
about-count = Count the solutions of puzzles
about-merge = Add up the parts of a count that was done in shards
about-candidates = List the digits that each cell takes in some solution
about-explain = Solve puzzles by deduction, and give the reason for every move
about-hint = Point out mistakes, and the way to the next digit or move
about-grade = Rate how hard puzzles are for a person
about-combos = List the combinations of a cage
about-convert = Write puzzles in another format
about-generate = Make puzzles with one solution, to a grade, or test cases with more
about-render = Draw puzzles as SVG, PNG or PDF, or make a handout or a book of many
about-mark = Judge what a student’s program printed for the HyperSudoku assignment
about-serve = Serve a web page on which to play, enter and set puzzles
about-listen = Give f-puzzles true candidates and steps, in place of SudokuSolver
about-jaula = Solves and explains Killer Sudoku and HyperSudoku (windoku).
about-help = Print this help, or that of a command

## Closing words of a page of help

after-jaula = Exit status: 0 done, 1 the puzzle fell short, 2 wrong usage or unreadable input, 3 stopped by --timeout, 130 interrupted.
after-combos =
    Examples:
      jaula combos 20 4 --exclude 9
      jaula combos puzzle.txt r2c6

## Arguments, as help-COMMAND-NAME, or help-NAME for those that commands share

help-json = Print one JSON object a line for each puzzle
help-threads = Threads to use [default: all cores]
help-timeout = Stop work on each puzzle after this long
help-lang = Language of text for people: en or es [default: the locale, else English]
help-vector = Force a vector path: avx512, avx2, neon or portable [default: JAULA_VECTOR, else the fastest here]
help-inputs = Files of text or pictures (PNG, JPEG, WebP), `-` for standard input, or pasted puzzles [default: standard input]
help-rules = Add rules of the whole grid that the format cannot state, such as hyper (or windoku), diagonals, anti-knight and non-consecutive
help-cages = How to read a cage list, where several readings fit: any of sum-first or sum-last; pairs, two-digit, indexes or triples; from-0 or from-1; and for names such as A1, letter-row or letter-column
help-solve-limit = Stop after this many solutions; 2 settles uniqueness
help-solve-all = Find every solution
help-solve-plain = Print only one line of digits for each solution, as it is found
help-check-budget = How long to look for the causes, once it is known that a puzzle is faulty [default: 10]
help-count-limit = Stop on reaching this many solutions
help-count-shard = Count part K of N, and print it as JSON for `jaula merge`
help-count-estimate = Estimate the count, with a 95% interval
help-count-seed = For the estimate's random samples
help-merge-files = Files that `jaula count --shard` wrote, or `-` [default: standard input]
help-explain-method = How to solve: full, by the whole ladder of human techniques; or cleanup, by lists of placements that are cleaned after each digit, which finishes only easier killers
help-explain-detail = What to print: moves, each one idea with its clean-up; or steps, every deduction by itself
help-explain-verify = Have an independent checker verify each step of the full method from its premises
help-explain-output = Write one puzzle's walkthrough as a web page, with a picture for each move
help-hint-entries = The player's grid, with `.` for an empty cell
help-hint-marks = The candidates that the player has kept: one field a cell, separated by commas, and empty where a cell is not marked
help-hint-next = How far to go: digit, to one more digit; or move, to the first change in the grid or the marks
help-hint-detail = What to print: moves or steps
help-hint-stage = Stop after this stage: 1 where to look, 2 the technique, 3 the whole reason [default: all, with a pause before each on a terminal]
help-combos-first = A cage's sum; or a puzzle, as a file, `-` or pasted text
help-combos-second = Its number of cells; or a cell of the puzzle, such as r2c6
help-combos-include = Only combinations with all these digits, such as 19
help-combos-exclude = Only combinations with none of these digits
help-combos-size = Without a puzzle: the side of the grid, and so the highest digit
help-combos-entries = With a puzzle: the player's grid, with `.` for an empty cell
help-combos-rules = With a puzzle: rules that its format cannot state
help-combos-cages = How to read a cage list of bare numbers, as for the other commands
help-convert-to = The format to write: text, json, line, ps, iss, fpuzzles, sudokupad, solo, or assignment for the input of hypersudoku
help-generate-kind = killer, hyper, hyper-killer or greater-than
help-generate-grade = easy, medium, hard, expert or extreme; or several with commas, which come in that order [default: any]
help-generate-count = How many puzzles to make, of each grade
help-generate-seed = The same seed gives the same puzzles [default: a new one, reported on standard error]
help-generate-symmetry = half-turn, quarter-turn, mirror, diagonal or none; or mixed, to vary it [default: half-turn]
help-generate-smallest-cage = The fewest cells that a cage may have [default: 2]
help-generate-largest-cage = The most cells that a cage may have
help-generate-rules = Add rules of the whole grid, such as diagonals, hyper, anti-knight and non-consecutive
help-generate-side = The number of rows: 4, 6, 8, 9, 12 or 16. Also --size
help-generate-technique = A technique that the explanation must use, by its name in JSON, such as xy-wing
help-generate-solutions = Make a HyperSudoku with exactly this many solutions, from 0 to 2000
help-render-output = The file to write; its extension picks SVG, PNG or PDF
help-render-per-page = Puzzles on a page of a PDF: 1, 2, 4 or 6 [default: 2, or 1 where two would be cramped]
help-render-solutions = Put the answers at the back of a PDF, or fill in a picture
help-render-title = A title for the book or the picture
help-render-paper = The size of a PDF's pages: a4, a5, letter, inches such as 6x9, or millimetres such as 148x210mm [default: a4]
help-render-book = Make the inside of a bound book: mirrored margins, a title page, contents, how to play, and a divider for each grade
help-render-subtitle = For a book's title page [default: the kind and number of its puzzles]
help-render-author = For a book's title page
help-render-copyright = The lines on the back of a book's title page
help-render-first-number = The number of the first puzzle
help-render-hints = Add a section with each puzzle's opening move and key move
help-render-answers-per-page = Answers on a page, from 1 to 30 [default: 6, or in a book as many as read easily]
help-render-answer-cages = Draw the cages and other clues in the answers too
help-render-large-print = Set nothing smaller than 16 pt, answers included
help-render-each = Write a file for each puzzle, and with --solutions for each answer: a.svg gives a-001.svg, a-001-answer.svg and so on
help-mark-puzzle = The assignment's input file
help-mark-output = A file with what the program printed, or `-` for standard input
help-serve-port = The port to listen on; 0 takes any free one
help-serve-host = The address to listen on. With 0.0.0.0, anyone on the network can use the server
help-serve-allow-host = A name, besides localhost, that browsers may call the server by
help-listen-port = The port to listen on; 0 takes any free one
help-listen-host = The address to listen on. With 0.0.0.0, anyone on the network can use the solver
help-listen-allow-origin = A site, besides f-puzzles, whose pages may connect, such as http://localhost:8000
help-help = Print help
help-version = Print the version
help-help-subcommand = The command to describe

## The words that stand for values

value-options = OPTIONS
value-command = COMMAND
value-seconds = SECONDS
value-path = PATH
value-lang = LANG
value-input = INPUT
value-rules = RULES
value-notation = NOTATION
value-seed = SEED
value-part = PART
value-method = METHOD
value-file = FILE
value-detail = DETAIL
value-marks = MARKS
value-next = NEXT
value-digits = DIGITS
value-sum = SUM
value-puzzle = PUZZLE
value-cells = CELLS
value-cell = CELL
value-size = SIZE
value-format = FORMAT
value-kind = KIND
value-grade = GRADE
value-symmetry = SYMMETRY
value-side = SIDE
value-name = NAME
value-title = TITLE
value-text = TEXT
value-output = OUTPUT
value-paper = PAPER
value-address = ADDRESS
value-origin = ORIGIN
