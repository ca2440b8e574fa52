## Every command

no-vector-path = the vector path “{ $name }” cannot run here; use { $paths }
stopped-limit = Stopped at the limit
stopped-timeout = Stopped by the time-out
stopped-interrupt = Interrupted

## solve and count

solve-none = The puzzle has no solution.

## explain, hint and grade

step-rejected = the checker rejects step { $number }; this is a fault in Jaula
entries-wrong-size = the entries have { $length } cells, and the puzzle has { $needed }
marks-wrong-size = the marks have { $length } fields, and the puzzle has { $needed } cells
marks-wrong-length = the marks have { $length } { $length ->
        [one] field
       *[other] fields
    }; there must be one for each cell, with commas between them, so 81 on a 9×9 grid
marks-bad-field = “{ $text }”, the marks of { $cell }, is not a set of digits from 1 to { $highest }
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
hint-then = { $first }, and then { $place }
hint-removals = For your marks: { $list }
hint-where = Where to look: { $place }.
hint-technique = Technique: { $title }.{ $count ->
        [one] {""}
       *[other] {" "}It is the first of { $count } moves.
    }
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

## The clean-up method

cleanup-too-large = the cages have more than { $millions } million placements, too many for the clean-up method to list
cleanup-too-wide = the clean-up method lists every placement, and a { $side }×{ $side } grid has too many
cleanup-lacks-rule = the clean-up method has only cages and houses, and not the rule “{ $rule }”
cleanup-iteration = Iteration { $iteration }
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
cleanup-rest = all that its cage has left
cleanup-choices = With { $marks }, the cage on { $cells } is { $choices }.
cleanup-only-digit = Of those, { $cell } can only take { $digit }.
cleanup-only-cell = Only { $cell } can take the { $digit }.
cleanup-others = The placements left have { $others }, and so { $cell }={ $digit }.
cleanup-clears = { $cells } { $digits } clears { $houses }
cleanup-zone-written = The empty cells of { $houses } total { $total }−{ $written } = { $left }.
cleanup-innie = { $zone } { $count ->
        [one] A cage of { $sums } covers
       *[other] Cages { $sums } cover
    } all but { $cell } = { $left }−{ $caged } = { $value }.
cleanup-outie = { $zone } { $count ->
        [one] A cage of { $sums } sticks
       *[other] Cages { $sums } stick
    } out at { $cell } = { $caged }−{ $left } = { $value }.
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

bad-shard = “{ $text }” is not a shard; write K/N, with K from 1 to N and N up to { $most }

## board

render-too-many-layers = the cage at { $cell } cannot be drawn, since cages overlap there more than { $most } deep
