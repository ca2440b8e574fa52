## Shared

in-file = { $name }: { $cause }

## Every command

reading-terminal = type or paste a puzzle, then press Ctrl-D on an empty line
output-failed = cannot write the results: { $cause }
progress-puzzles = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } done
progress-done = about { $percent }% done
progress-solutions = { $solutions } solutions so far
progress-time-left = about { $amount } { $unit } left
progress-years = more than a year left
picture-also-cage = Not drawn: a cage of { $sum } on { $cells }.
picture-also-region = Not drawn: no digit repeats in { $cells }.
picture-also-limits = Not drawn: the digits allowed in { $limits }.
picture-also-rules = Not shown here: { $rules }.

## solve and count

solve-unique = The solution is unique.
solve-several = The solution is not unique: there are exactly { $found }.
solve-at-least = The solution is not unique: there are at least { $found }.
solve-partial-none = { $stopped }. Partial result: no solution found yet, but there may be some.
solve-partial-one = { $stopped }. Partial result: one solution found, and there may be others.
solve-partial-several = { $stopped }. Partial result: { $found } solutions found, and there may be others.
count-one = Exactly 1 solution.
count-exact = Exactly { $found } solutions.
count-partial = { $stopped }. Partial count of solutions: at least { $found }.
count-try-estimate = Use --estimate for a close figure in seconds.

## hypersudoku

assignment-prompt = File name:
assignment-no-name = no file name was given
assignment-usage = Usage: hypersudoku [--compact] [FILE]
    Prints the solutions of the HyperSudoku in FILE, and asks for its name if there is none.
    With --compact there are no spaces between the digits.

## explain, hint and grade

cleanup-notation = A cage loses each cell that is written, and its sum that digit. Each iteration's reasons hold as the grid stood at its start.
move-key = { $title } (key move)
hint-more = Press Enter for more, or Ctrl-C to stop.

## combos

combos-usage = give a sum and a number of cells from 1 to { $side }, as in “combos 20 4”; or a puzzle and a cell, as in “combos puzzle.txt r2c6”
combos-none = No combination fits.
combos-no-need = { $count } combinations, with no digit common to all.
combos-need = { $count ->
        [one] 1 combination, which needs
       *[other] { $count } combinations, which all need
    } { $digits }.
combos-no-cage = { $cell } is in no cage
combos-impossible = nothing is open, since the position has no solution: { $reason }
combos-full = Every cell of that cage is filled.
combos-cage = Open cells { $cells }, with the sum { $sum }:

## The clean-up method

cleanup-cages-left = Cages left: { $count }

## Estimates, shards and candidates

count-estimate = About { $estimate } solutions; the 95% interval runs from { $low } to { $high }.
merge-not-a-part = this is not a part as “jaula count --shard” writes it
merge-nothing = there are no parts to merge
merge-partial = part { $shard } is partial, since it was stopped early; count it again
merge-repeated = part { $shard } is repeated; it is also at { $other }
merge-other-split = part { $shard } comes from another way of splitting than the part at { $other }; use the same N, input and version of Jaula for all
merge-missing = { $count ->
        [one] part { $missing } of { $parts } is
       *[other] parts { $missing } of { $parts } are
    } missing from the count that starts at { $first }
merge-more = { $count } more
merge-other-puzzle = { $cause }; the part at { $other } is from another puzzle
candidates-in-doubt = The solution is not unique: { $count } cells are in doubt.
candidates-partial = { $stopped }. Partial result: cells may take further digits.

## The verdict

check-unique = The puzzle has exactly one solution.
check-several = The puzzle has several solutions.
check-unsettled = { $stopped }. Partial result: it is not yet known how many solutions there are.
check-at-line = Line { $line }: { $text }
check-two-solutions = These two solutions differ in { $cells }:
check-two-distant-solutions = These two solutions differ in { $count } cells:
advice-check = to see why, run “jaula check” on this puzzle

## generate

generate-seed = the seed is { $seed }; --seed { $seed } makes the same puzzles again
generate-partial = { $stopped }, after { $made } of { $count } puzzles.
progress-made = { $made } of { $count } puzzles made
progress-searched = { $percent }% of the search for the first is spent

## Output files

output-extension = the name of the output file, “{ $name }”, must end in { $endings }
output-no-folder = cannot write “{ $name }”: its folder does not exist
output-not-written = cannot write “{ $name }”, and any older file is unchanged: { $cause }
output-skipped = nothing was written
page-holds-one = a walkthrough holds one puzzle, and this is a further one; nothing was written
output-kept = { $name } is left as it was, since a partial result replaces no file
render-not-unique = warning: puzzle { $number } does not have exactly one solution, so it is drawn without a grade or an answer; run “jaula check” on it
render-unsettled = { $stopped }, so puzzle { $number } has no grade and may have no answer.
render-each-alone = --each makes one picture a file, so it cannot go with options for pages: --book, --paper, --per-page, --answers-per-page, --hints or --large-print
render-copyright-is-file = warning: --copyright takes the text itself, so the book prints the name of this file and not what is in it
render-old-answers = warning: { $count ->
        [one] “{ $name }” is from an earlier run, and may not answer the new puzzle of that number
       *[other] { $count } answers, such as “{ $name }”, are from an earlier run, and may not answer the new puzzles of those numbers
    }
render-answer-title = { $title }: solution

## The illustrated walkthrough

walkthrough-title = A solution, step by step
walkthrough-start = The start
walkthrough-end = The end
walkthrough-picture = The grid at move { $number }
walkthrough-steps = { $count ->
        [one] Its step
       *[other] Its { $count } steps
    }
legend-cells = Small digits are the candidates left. r2c6 is the cell in row 2 and column 6.
legend-house = The rows, columns or boxes that the move uses, outlined
legend-premise = The cells and cages that it rests on
legend-conclusion = The cells that it changes: a digit written in, or candidates struck out

## Starting

serve-started = open that address in a browser; Ctrl-C stops the server
serve-port-in-use = port { $port } is already in use, perhaps by another “jaula serve”; choose another with --port
serve-cannot-listen = cannot listen on port { $port }: { $cause }

## Refusals

serve-foreign = this request names another host, or comes from another site; --allow-host adds a name for this server
serve-not-found = there is no such page or route; the routes take POST
serve-too-large = the request is larger than the limit of 1.5 MB
serve-too-slow = the request took too long to arrive
serve-busy = the server is busy with other long searches; try again in a moment
serve-failed = the request failed; this is a fault in Jaula
serve-limit = the server lists at most { $most } solutions or puzzles
listen-started = press Connect in f-puzzles, with the SudokuSolver userscript on; Ctrl-C stops the server
listen-foreign = refused a connection from the origin “{ $origin }”; --allow-origin admits another site
listen-unknown = “{ $name }” is no command or data type that Jaula knows
listen-no-solution = There is no solution.
listen-stuck = No further step follows.
listen-solved = The grid is full.
listen-marks = These are the candidates to start from.

## mark

mark-right = Right.
mark-wrong = Wrong.
mark-prompt = { $verdict } Taken as a prompt: “{ $prompt }”
mark-in-file = { $name }: { $cause }
mark-one-input = the puzzle and the output cannot both come from standard input
mark-unsettled = { $stopped }, so the output was not judged.
mark-too-long = it is longer than { $megabytes } MB
mark-empty = the output is empty
mark-grid-in-prompt = the text before the answer has the digits of a grid, or of much of one, so it is no prompt
mark-unreadable = the output cannot be read: { $cause }
mark-not-a-row = “{ $text }” is not a row of nine digits, with one space between them or none
mark-row-count = the grid that starts here has { $count ->
        [one] one row
       *[other] { $count } rows
    } of nine digits, not 9
mark-no-gap = the empty line after the grid above is missing
mark-empty-cell = grid { $number } has a 0 in { $cell }
mark-puzzle-itself = grid { $number } is the puzzle itself, and only solutions are to be printed
mark-clash = grid { $number } breaks a rule: { $house } has { $digit } in { $cells }
mark-changed-given = grid { $number } changes a given: { $cell } is { $digit }, and the puzzle has { $given }
mark-repeat = grid { $number } repeats grid { $first }
mark-missing = a solution is missing: { $rows }
mark-too-few = solutions are missing: the puzzle has more than { $most }, so { $most } are to be printed, and the output has { $count }
mark-too-few-read = solutions that could be read: { $count } of { $wanted }; the rest may be among the lines that are laid out wrongly
mark-too-many = the output has { $count } solutions, and only { $most } are to be printed
mark-last-line = the last line is “{ $text }”, and should be “{ $expected }”
mark-last-line-accent = the last line has another character for the “á” of “{ $expected }”, as a wrong encoding gives; it should be in UTF-8
mark-after-last-line = “{ $text }” follows the line with the count, which must be the last
mark-early-count = “{ $text }” gives a count, and only the last line may
mark-no-last-line = the last line, “{ $expected }”, is missing
mark-more = and { $count } more of that kind
