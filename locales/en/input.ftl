## Files

file-missing = there is no such file
file-forbidden = permission is denied
file-is-folder = this is a folder, not a file
address-not-here = this machine does not have that address
file-read-only = the disk is read-only
file-no-room = the disk is full
file-bad-name = the name is too long, or not one that a file can have
file-in-no-folder = a part of the path is not a folder
file-empty = the file is empty
file-picture = this is a picture ({ $name }) of a kind that Jaula does not read; save it as PNG, JPEG or WebP, or take a screenshot
file-picture-for-text = this is a picture ({ $name }), and only text is read here
file-pdf = this is a PDF document, which Jaula does not read; take a screenshot of the puzzle
file-binary = this is a binary file, and neither text nor a picture
file-binary-named = this is a binary file ({ $name }), and neither text nor a picture; save the puzzle as plain text or CSV
system-error = the system reports: { $detail }
no-puzzle = there is no puzzle in this input
several-puzzles = this text holds more than one puzzle
puzzle-too-long = one line or puzzle is longer than the limit of { $megabytes } MB
nested-too-deep = brackets nest deeper than the limit of { $limit }

## The parts of a puzzle

not-a-cell = “{ $text }” is not a cell; write cells by row and column, such as r4c7
not-digits = “{ $text }” is not a set of digits, such as 149
unknown-rule = Jaula does not have the rule “{ $name }” here; it has { $known }
bad-size = the side of the grid must be 4, 6, 8, 9, 12 or 16, not { $side }
cell-off-grid = { $cell } is off the { $side }×{ $side } grid
digit-out-of-range = { $cell } cannot hold { $digit }: digits run from 1 to { $side }
too-many-cages = there are more cages than the limit of { $limit }
cage-empty = a cage or region has no cells
cage-repeats-cell = the cage at { $head } lists { $cell } twice
cage-too-large = the cage or region at { $head } has { $count } cells, but there are only { $side } digits
cage-bad-sum = the cage at { $head } cannot have the sum { $sum }; for a cage without a sum, leave it out
cage-needs-one-sum = the cage on { $cells } has { $count } sums, and needs one
regions-overlap = { $cell } is in two jigsaw regions
regions-leave-cell = { $cell } is in no jigsaw region
region-wrong-size = the jigsaw region at { $head } has { $count } cells, and needs { $side }

## Grids

grid-bad-character = “{ $text }” at position { $position } of the grid is neither a digit from 1 to { $highest } nor “.” for an empty cell
grid-wrong-length = the grid has { $length } cells, and needs 81 (or 16, 36, 64, 144 or 256 for another size)
line-has-two-grids = this line holds more than one puzzle; put each on a line of its own
givens-wrong-size = the givens have { $length } cells, which is not a { $side }×{ $side } grid
row-bad-character = “{ $text }” is neither a digit from 1 to 9 nor “{ $blank }” for an empty cell
row-too-long = the row has more than { $side } cells
rows-too-many = there are more than 9 rows
rows-too-few = there { $count ->
        [one] is only 1 row
       *[other] are only { $count } rows
    }, and the grid needs { $side }

## Cage lists

not-a-cage = “{ $text }” is not a cage; write its sum and its cells, as in “10: r1c1 r2c1”
list-not-a-clue = “{ $text }” is not a clue; write its rule, any one number and its cells, as in “sandwich 12: r1c1 r1c2”
list-line-jumps = { $clue } jumps from { $from } to { $to }; any cells between them are not on it unless they are listed
list-no-sum = “{ $text }” is not a cage, since it has no sum. If it is part of a wrapped line, join the two; a cage without a sum starts with “?:”
list-not-a-sum = “{ $text }” is not a cage's sum. Jaula has no rule for products or differences, and a sign is written “greater-than: r1c1 r1c2”; write a cage as in “10: r1c1 r2c1”
list-range = “{ $text }” may stand for a range; name each cell, as in “r1c1 r1c2 r1c3” or “r1c123”
list-two-sizes = the size and the givens disagree: one makes the side { $first }, the other { $second }
list-repeats-line = this is a second “{ $name }” line in one puzzle; to put several in a file, start each with its “size” or “id” line

## JSON

json-unfinished = the JSON stops before the puzzle is finished
json-open-array = the array that opens here is never closed
json-nested-array = the array of puzzles holds another array; nesting is not allowed here
json-not-object = “{ $text }” is not a puzzle, which in JSON is an object
json-unknown-key = unknown key “{ $name }”; the keys here are { $known }
json-repeated-key = the key “{ $name }” appears twice
json-missing-key = the key “{ $name }” is missing
json-bad-id = the id must be a string or a number
json-bad-sum = a cage’s sum must be a whole number above 0, not { $text }
json-invalid = invalid JSON: { $cause }
json-needs-sign = { $signs } is needed here
json-needs-value = a value is needed here, and text goes in double quotes
json-bare-key = a key goes in double quotes
json-last-comma = no comma may follow the last item
json-text-after = there is more text after its end
json-bad-number = this number cannot be read
json-too-deep = it is nested too deeply
json-bad-text = a text holds a line break, a tab or a faulty escape
json-unknown-value = “{ $name }” is not known here; write { $known }
json-wrong-kind = there is { $found } where there should be { $wanted }
json-this-text = the text “{ $text }”
json-this-value = the value { $text }
json-a-number = a number
json-a-whole-number = a whole number, not below 0
json-a-count = a whole number above 0
json-a-text = text in quotes
json-a-switch = true or false
json-a-list = a list
json-cells = a list of cells, such as { $example }
json-an-object = an object
json-with-example = { $cause }; a puzzle with one cage is { $example }
json-foreign-key = the key “{ $name }” cannot be read, and may stand for a rule or a clue
json-not-a-cage = “{ $text }” is not a cage, which has a sum and cells
xml-invalid = invalid XML: a tag or an attribute here is not well formed
xml-unclosed = invalid XML: the tag “{ $name }” is not closed
xml-unfinished = the XML stops before the element “{ $name }” is closed

## What is passed over

warning = warning: { $cause }
not-a-puzzle = “{ $text }” is no puzzle in a format that Jaula reads; if it is a title, start it with #
line-skipped = “{ $text }” is no puzzle, and is skipped
solution-skipped = this grid only fills in the one above it, so it is skipped, as are any more like it
solution-doubt = this grid may be the one above it with more digits filled in, but is read as a puzzle of its own
answer-skipped = the full grid beside the cages is taken for their answer, and not for givens
givens-joined = this grid is read as the givens of the cages next to it; if they are two puzzles, put a “size” line above the cages
regions-alone = this is read as a map of jigsaw regions, without givens; to give it some, put both on one line
separate-puzzle = this is read as a puzzle of its own, not as a part of the one above; a cage list takes its givens on a “givens:” line
title-names-rule = the text says “{ $word }”, but rules are not read from text{ $advice }
advice-rules = ; --rules adds rules of the whole grid, such as hyper and diagonals
title-names-size = the text says “{ $text }”, but the puzzle beside it is read with another size
json-key-skipped = the key “{ $name }” is { $text }, which may stand for a rule that is not applied
rules-text-doubt = the rules text may state a rule that is not applied: “{ $text }”
drawings-doubt = the puzzle has drawings ({ $names }), which may stand for a rule that is not applied
colours-doubt = the puzzle has coloured cells, which may stand for a rule that is not applied{ $advice }
advice-windows = ; for windows, add --rules hyper
choice-windows = Add the windows
choice-diagonals = Add the diagonals
list-leaves-cells = no cage has { $cells }; a line may be missing or mistyped
list-tiles-twice = the cages cover the grid twice and are read as one puzzle; if they are two, start each with a “size” line
ps-sumless-label = { $cells } share a label without a sum, and are read as in no cage

## Rows

row-bad-cell = “{ $text }” is neither a digit from 1 to { $side } nor “.” for an empty cell
row-wrong-length = the row has { $count } { $count ->
        [one] cell
       *[other] cells
    }, and needs { $side }
row-bad-candidates = this row of pencil marks is not nine groups of digits
row-misaligned = the digits and bars of this row do not line up with the others, so its empty cells cannot be told; write “.” in them
row-uneven = this row has { $count } fields where others have { $usual }, so its digits may be in the wrong columns
rows-mixed-blanks = this grid has “_” for its empty cells, so the spaces in this row are not read as cells
rows-first-may-be-number = this number is read as a row of the grid; start it with # if it is a title
rows-may-be-small = these short rows are read as a 9×9 grid; in a smaller grid, write each empty cell as a dot
rows-wrong-count = the grid that starts here has { $count } rows, and needs { $side }
rows-ambiguous = the blank lines around this grid may be empty rows; keep exactly { $side } rows, or write “.” in the empty cells
table-ambiguous = this table is larger than its grid, and it is not clear which rows and columns to leave out; keep exactly { $side } of each
pencil-mark-misplaced = position { $position } of the pencil marks must be { $digit } or “.”
square-bad-number = “{ $text }”, at { $cell }, is neither a number from 1 to { $highest } nor “.” for none

## Cage lists of numbers

list-unknown-word = “{ $text }” is not part of a cage, and Jaula has no such rule; put # before a note, and a “size: 9” line before each of several puzzles
list-fits-nothing = “{ $text }” is neither a row of a grid nor a cage; write a cage as in “10: r1c1 r2c1”
list-line-misfit = “{ $text }” is not a cage on the grid, read like the other lines ({ $notation })
list-header-misfit = “{ $text }” is not a cage, nor a header that fits the { $count } cages below it
list-ambiguous = the cage list is ambiguous: its numbers can be read in several ways, which give different puzzles{ $advice }
advice-choose = ; choose with { $options }
choice-notation = Read it with { $parts }
choice-sum-first = the sum first
choice-sum-last = the sum last
choice-pairs = a row and a column for each cell
choice-two-digit = two digits for each cell
choice-indexes = the cells numbered row by row
choice-triples = a row, a column and a digit for each cell
choice-origin = counting from { $origin }
choice-letter-row = the letter as the row
choice-letter-column = the letter as the column
bad-notation = “{ $text }” does not fit here; give sum-first or sum-last; pairs, two-digit, indexes or triples; from-0 or from-1; letter-row or letter-column
list-letter-is-row = in names such as A1 the letter is taken for the row, and the number for the column{ $advice }
advice-letters = ; --cages letter-column swaps them, and letter-row confirms them
list-from-0 = a name has row or column 0, so all are counted from 0: r0c0 is the top left cell
list-overlap = this cage shares { $cell } with an earlier one; a line may be mistyped, or be no cage
list-answers-skipped = the digit after each cell is taken for the answer, and not for a given

## Maps of cages

map-wrong-count = the map has { $count } cages, but there are { $sums } sums
map-order-unclear = the labels of the map do not run on without a gap, so the order of its sums is not clear; write each with its label, as in “a=12”
map-label-without-sum = the cage “{ $label }” has no sum
map-label-twice = the cage “{ $label }” has a second sum
map-label-unknown = the map has no cage “{ $label }”
map-sum-without-cage = { $cell } has the sum { $sum }, but is in no cage

## How a guessed layout was read

read-as = how it was read: { $layout }
layout-grid = lines { $first } to { $last } as the rows of a { $side }×{ $side } grid, with { $count } givens and no cages
layout-regions = lines { $first } to { $last } as a map of jigsaw regions
layout-map = lines { $first } to { $last } as a map of { $count } cages on a { $side }×{ $side } grid
layout-list = { $count } cages on a { $side }×{ $side } grid, in the notation { $notation }
layout-json = the JSON as a map of cages, row by row, with their sums
layout-sudokupad = only the givens, regions and cages of SudokuPad’s picture

## Killer strings

arrow-bad-character = “{ $text }” at position { $position } is neither a sum (0-9, A-Z, a-j) nor a pointer; letter case matters in this form
arrow-wrong-length = the killer string has { $length } characters, and needs 81
arrow-leaves-grid = the pointer in { $cell } leads off the grid
arrow-loop = the pointers from { $cell } go round in a loop, and reach no sum
ps-wrong-length = the Perfect Sudoku string has { $count } numbers, and needs 81, with a colon after each
ps-bad-number = “{ $text }”, at place { $position } of the Perfect Sudoku string, is not a cage’s number
ps-unknown-flag = Jaula does not have the Perfect Sudoku rule “{ $text }”; it has “d” for diagonals and “2” for windows
ps-two-sums = { $cell } gives its cage the sum { $second }, but an earlier cell gives it { $first }
solo-seed = this is a random seed of Solo, which holds no puzzle; open it in Solo and copy the id from Game > Specific
solo-save-file = Jaula does not read Solo’s save files; open it in Solo and copy the id from Game > Specific
solo-bad-character = the Solo id cannot be read from “{ $text }” on
solo-wrong-length = a part of the Solo id describes { $count } cells, and needs { $needed }
solo-wrong-walls = a part of the Solo id describes { $count } edges, and needs { $needed }
sumocue-bad-entry = “{ $text }”, at place { $position } of the SumoCue string, is not a cell’s entry
sumocue-wrong-length = the SumoCue string has { $count } entries, and needs 81
sumocue-unknown-flag = Jaula does not have the SumoCue version “{ $text }”; it has “1”, and “1D” for diagonals
sumocue-no-cage = { $cell } joins a cell at which no cage starts
solo-wrong-parts = the Solo id has { $count } { $count ->
        [one] part
       *[other] parts
    } between commas, and needs { $needed }

## Links

unsupported-rule = Jaula does not have the { $count ->
        [one] rule
       *[other] rules
    } { $names }; the manual’s page on rules lists those that it has. Use a general solver, such as Interactive Sudoku Solver
needs-boxes = Jaula does not have grids that lack the rule for rows and columns, or whose regions leave cells out
iss-bad-item = “{ $text }” is not a well-formed item of an ISS string
iss-two-shapes = the string gives the grid two shapes, of side { $first } and of side { $second }
iss-loose-sum = Jaula has the rule “Sum” only with a total and weights that are whole and not negative, unlike “{ $text }”
link-short = “{ $text }” is a short link, which holds no puzzle, and Jaula never uses the network; open it, and copy the long f-puzzles or SudokuMaker link instead
link-unknown = “{ $text }” is a short or unknown link, and Jaula never uses the network; it reads the long links of f-puzzles, SudokuPad, SudokuMaker, SudokuWiki and Interactive Sudoku Solver
sudokupad-blocked = this SudokuPad puzzle describes a picture, not rules, and Jaula cannot be sure of them: { $by }; use the setter’s f-puzzles or SudokuMaker link, or type the cages
sudokupad-drawings = it has drawings ({ $names })
sudokupad-no-regions = its regions do not cover the grid
sudokupad-loose-cage = digits may repeat in the cage at { $cell }
sudokupad-rules-text = its rules say “{ $text }”
sudokupad-other-solution = its own solution breaks the usual rules
sudokupad-unknown-flag = Jaula does not have SudokuPad’s “scf” flag “{ $text }”; it has “w” for windows and “x” for diagonals
sudokupad-pack = SudokuPad’s “pack” form is a bundle of puzzles, which Jaula does not read; use the link of one puzzle
link-cut-short = the link stops before its puzzle ends; copy all of it, and keep its letter case
link-damaged = the link is damaged; copy all of it again, and keep its letter case
link-no-puzzle = the link holds no puzzle that Jaula reads
link-too-large = the link expands past the limit of { $megabytes } MB
link-bad-value = the puzzle’s “{ $name }” cannot be { $text }
link-cage-label = a cage is labelled { $text }, which is no sum, and Jaula has no other kind of cage
link-wrong-grid = the puzzle’s grid is not { $side } rows of { $side } cells
link-odd-grid = the puzzle’s “{ $name }” is { $text }, but Jaula has only square grids with digits from 1 to the side
wiki-unknown-page = Jaula does not have the rules of SudokuWiki’s page “{ $name }”; it reads the classic, X, windoku, jigsaw and killer pages
wiki-unknown-type = Jaula does not have SudokuWiki’s puzzle type “{ $name }”; it has S9B, X9B, W9B, J9B, L9B and M9B
wiki-bad-character = “{ $text }” cannot stand in this SudokuWiki string
wiki-wrong-length = a part of the SudokuWiki string has { $length } characters, and needs { $needed }; copy all of it again
wiki-no-regions = this SudokuWiki link names its jigsaw shape, but does not hold the regions; open it there, and copy a new link

## Writing

unknown-format = “{ $name }” is not a format; the formats are { $known }
format-loses = the format “{ $format }” cannot hold { $lost }; “json” and “text” hold everything
lost-size = a { $side }×{ $side } grid
lost-caged-given = a given inside a cage ({ $cell })
lost-restriction = a cell restricted to some digits ({ $cell })
lost-empty-restriction = a cell that allows no digit ({ $cell })
lost-cages = cages
lost-sumless-cage = a cage without a sum ({ $cell })
lost-overlap = cages that overlap ({ $cell })
lost-one-cell-cage = a cage of one cell ({ $cell })
lost-scattered-cage = a disconnected cage ({ $cell })
lost-uncaged-cell = a killer with a cell in no cage ({ $cell })
lost-windows = the windows of the hyper rule
lost-diagonals = diagonals
lost-one-diagonal = one diagonal without the other
lost-windows-and-diagonals = hyper windows together with diagonals
lost-jigsaw = jigsaw regions
lost-scattered-region = a disconnected jigsaw region ({ $cell })
lost-extra-regions = extra regions

## The rules text of a link, in words that `rule_words.rs` knows

state-boxes = Place the digits 1 to { $side } once each in every row, column and box.
state-regions = Place the digits 1 to { $side } once each in every row, column and bold region.
state-windows = Digits do not repeat in a shaded window.
state-extra-regions = Digits do not repeat in a shaded region.
state-diagonals = Digits do not repeat along a marked diagonal.
state-cages = Digits in a cage do not repeat, and sum to the number in its top left corner if given.
state-restrictions = A cell with given pencil marks holds one of these digits.
