## Every command

no-vector-path = the vector path “{ $name }” cannot run here; use { $paths }
reading-terminal = type or paste a puzzle, then press Ctrl-D on an empty line
output-failed = cannot write the results: { $cause }
stopped-limit = Stopped at the limit
stopped-timeout = Stopped by the time-out
stopped-interrupt = Interrupted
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

## solve and count

solve-none = The puzzle has no solution.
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

step-rejected = the checker rejects step { $number }; this is a fault in Jaula
entries-wrong-size = the entries have { $length } cells, and the puzzle has { $needed }
marks-wrong-size = the marks have { $length } fields, and the puzzle has { $needed } cells
marks-wrong-length = the marks have { $length } fields between their commas; there must be one for each cell, so 16, 36 or 81
marks-bad-field = “{ $text }”, the marks of { $cell }, is not a set of digits from 1 to { $highest }

explain-notation = r1c23 means r1c2 and r1c3; {"{"}138{"}"} is a combination, or a cell's candidates; 12(3) is a cage of 3 cells that add up to 12.
move-key = { $title } (key move)
verdict-solved = Solved.
verdict-several = The puzzle has several solutions, so reasoning cannot finish it.
verdict-stuck = Stuck: the puzzle has one solution, but no technique gets any further.
verdict-unsettled = Stuck: no technique gets any further. A check of the puzzle tells whether it has one solution.
verdict-partial = { $stopped }. The result is partial.
hint-mistakes = { $count ->
        [one] This entry is
       *[other] These entries are
    } wrong: { $cells }. The hint goes on without { $count ->
        [one] it
       *[other] them
    }.
hint-wrong-marks = { $count ->
        [one] This cell's marks lack its digit
       *[other] These cells' marks lack their digits
    }: { $cells }. The hint goes on without those marks.
hint-no-mistakes = There are no mistakes.
hint-full = The grid is complete.
hint-where = Where to look: { $place }.
hint-technique = Technique: { $title }.{ $count ->
        [one] {""}
       *[other] {" "}It is the first of { $count } moves.
    }
hint-more = Press Enter for more, or Ctrl-C to stop.
grade = Grade: { $grade }. Score: { $score } out of 10.
grade-steps = Its easiest route takes { $count } { $count ->
        [one] step
       *[other] steps
    }. The hardest technique: { $title } (level { $level } of 5).
grade-none = No grade. { $reason }
grade-easy = easy
grade-medium = medium
grade-hard = hard
grade-expert = expert
grade-extreme = extreme
unknown-grade = “{ $name }” is not a grade; the grades are easy, medium, hard, expert and extreme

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

cleanup-too-large = the cages have more than { $millions } million placements, too many for the clean-up method to list
cleanup-iteration = Iteration { $iteration }
cleanup-cages-left = Cages left: { $count }
cleanup-cage = { $sum }: { $cells }   { $choices }   ({ $count } { $count ->
        [one] placement
       *[other] placements
    })
cleanup-write = { $reason } Write { $digit } in { $cell }; the basic clean-up strikes { $count } { $count ->
        [one] placement
       *[other] placements
    }.
cleanup-given = The digit is given.
cleanup-one-cell = { $cell } is alone in its cage, whose sum is { $sum }.
cleanup-rest = its cage's rest
cleanup-choices = With { $marks }, the cage on { $cells } is { $choices }.
cleanup-only-digit = Of those, { $cell } can only take { $digit }.
cleanup-only-cell = Only { $cell } can take the { $digit }.
cleanup-others = The placements left have { $others }, and so { $cell }={ $digit }.
cleanup-clears = { $cells } { $digits } clears { $houses }
cleanup-zone-written = The empty cells of { $houses } total { $total }−{ $written } = { $left }.
cleanup-innie = { $zone } Cages { $sums } cover all but { $cell } = { $left }−{ $caged } = { $value }.
cleanup-outie = { $zone } Cages { $sums } stick out at { $cell } = { $caged }−{ $left } = { $value }.
cleanup-single-combination = The cage on { $cells } lies in { $house } and has only { $digits } left, so the rest of { $house } loses those digits, and with them { $count } { $count ->
        [one] placement
       *[other] placements
    }.
cleanup-no-digit = { $reason } That is not a digit of this grid.
cleanup-misfit = no placement left has { $digit } in { $cell }.
cleanup-empty-cage = the cage on { $cells } has no placement left.
cleanup-impossible = { $reason } The puzzle has no solution.
cleanup-stuck = Stuck: iteration { $iteration } finds no cell, and this method never guesses. Try the full method.

## Estimates, shards and candidates

count-estimate = About { $estimate } solutions; the 95% interval runs from { $low } to { $high }.
bad-shard = “{ $text }” is not a shard; write K/N, with K from 1 to N and N up to { $most }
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
