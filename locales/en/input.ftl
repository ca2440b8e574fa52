## Files

file-missing = there is no such file
file-forbidden = permission is denied
file-is-folder = this is a folder, not a file
file-empty = the file is empty
system-error = the system reports: { $detail }
no-puzzle = there is no puzzle in this input
several-puzzles = this text holds more than one puzzle
puzzle-too-long = one line or puzzle is longer than the limit of { $megabytes } MB
nested-too-deep = brackets nest deeper than the limit of { $limit }

## The parts of a puzzle

not-a-cell = “{ $text }” is not a cell; write cells as r1c1 to r9c9
not-digits = “{ $text }” is not a set of digits, such as 149
unknown-rule = Jaula does not have the rule “{ $name }”; it has hyper (or windoku), diagonals, diagonal-down and diagonal-up
bad-size = the side of the grid must be 4, 6 or 9, not { $side }
hyper-needs-nine = the hyper rule needs a 9×9 grid, and this one is { $side }×{ $side }
cell-off-grid = { $cell } is off the { $side }×{ $side } grid
digit-out-of-range = { $cell } cannot hold { $digit }: digits run from 1 to { $side }
too-many-cages = there are more cages than the limit of { $limit }
cage-empty = a cage or region has no cells
cage-repeats-cell = the cage at { $head } lists { $cell } twice
cage-too-large = the cage or region at { $head } has { $count } cells, but there are only { $side } digits
cage-bad-sum = the cage at { $head } cannot have the sum { $sum }; for a cage without a sum, leave it out
regions-overlap = { $cell } is in two jigsaw regions
regions-leave-cell = { $cell } is in no jigsaw region
region-wrong-size = the jigsaw region at { $head } has { $count } cells, and needs { $side }

## Grids

grid-bad-character = “{ $text }” at position { $position } of the grid is neither a digit from 1 to { $highest } nor “.” for an empty cell
grid-wrong-length = the grid has { $length } cells, and needs 81 (or 36 or 16 for a small one)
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
list-two-sizes = the size and the givens disagree: one makes the side { $first }, the other { $second }
list-repeats-line = this is a second “{ $name }” line, and a cage list holds one puzzle; for several, use a file each or JSON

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
json-invalid = invalid JSON: { $detail }
