# The words of each step and move. A sentence gets its capital when the text is put together.

## Parts of sentences

sentences = { $parts }
so-placed = So { $cell }={ $digit }.
so-removed = Remove { $list }.
digits-from-cells = { $digits } from { $cells }
so-cells-not = So { $cells } cannot be { $combinations }.
name-cage = cage { $sum }({ $count }) at { $head }
name-sumless-cage = the cage at { $head }
name-sum = the sum { $equation }
name-clue-sum = the sum { $equation } of { $clue }
name-with-details = { $name } ({ $details })
detail-without = no { $digits }
detail-dropped = as narrowed earlier
can-only-be = { $name } is { $choices }.
digit-in-cells = { $digit } in { $cells }
needs = It needs { $clauses }.
need = { $digit } in { $places }, so not in { $targets }
number-range = { $first } to { $last }
houses-rows = rows { $numbers }
houses-columns = columns { $numbers }
houses-boxes = boxes { $numbers }
part-cell = { $cells } is { $options }
part-whole = { $name } is { $options }
part-of-group = { $name } puts { $options } in { $cells }
part-left = That leaves { $options } for { $cells }.
part-left-with-rest = That leaves { $options } for { $cells }, and so { $left } for { $others }.
part-left-nothing = That leaves nothing for { $cells }.
totals-upper = { $others } is at least { $least }, so { $cell } is at most { $limit }
totals-lower = { $others } is at most { $most }, so { $cell } is at least { $limit }
totals-gap = { $cell }={ $digit } would need an impossible { $left } from { $others }
totals-clash = { $cell }={ $digit } would need { $left } from { $others }, which takes another { $digit }
through-hidden = { $reason } Cells see each other through { $regions } too.

## Moves

move-preliminaries = Preliminaries
move-singles = Singles
move-then = Then { $singles }.
move-few-singles = { $singles }.
move-many-singles = Last candidates, unless noted: { $singles }.
single-naked = last candidate
single-hidden = only { $digit } in { $house }
single-alone = a cage by itself
outline-case = { $assumption } { $count ->
        [one] Then
       *[other] After { $count } steps,
    } { $ending } { $outcome }
outline-last-case = { $count ->
        [one] With those ruled out,
       *[other] { $count } steps after those are ruled out,
    } { $ending } { $outcome }

## Dead ends

dead-cell = { $cell } has no candidate left, which is impossible.
dead-clash = { $cell } and { $twin } see each other and are both { $digit }, which is impossible.
dead-digit = { $house } has no place left for { $digit }, which is impossible.
dead-sum = { $name } does not add up, which is impossible.
dead-combinations = { $name } has no combination of different digits left, which is impossible.
dead-fillings = { $name } has no filling left, which is impossible.
dead-clue = { $name } can no longer be met, which is impossible.
dead-value = { $reason } But { $cell } can only be { $options }, not { $digit }, so this is impossible.
dead-fraction = { $name } leaves { $equation }, which no digit satisfies.
dead-tally = No open cell is left to make up the difference, { $arithmetic }, so this is impossible.

## The rule of 45

tally-houses = { $houses } { $count ->
        [one] totals
       *[other] total
    } { $total }.
tally-inside = { $count ->
        [one] A cage of { $caged } covers
       *[other] Cages { $caged } cover
    } all but { $innies }.
tally-covering = { $count ->
        [one] A cage of { $caged } covers that and sticks
       *[other] Cages { $caged } cover that and stick
    } out at { $outies }.
tally-both = { $count ->
        [one] A cage of { $caged } covers all but { $innies }, and sticks
       *[other] Cages { $caged } cover all but { $innies }, and stick
    } out at { $outies }.
tally-exact = { $count ->
        [one] A cage of { $caged } covers
       *[other] Cages { $caged } cover
    } just that.
tally-no-cages = The cells are { $innies }.
tally-times = { $what } { $count ->
        [one] once
       *[other] { $count } times
    }
tally-crossing = A cell counts once for each of them that it is in. Take off the cages at { $cages }, { $caged } in all.
tally-take-off = Take off { $sums }.
tally-add = Add { $sums }.
tally-left = That leaves { $innies }.
tally-excess = That takes off too much, by { $outies }.
tally-left-both = That leaves { $innies }, less { $outies }.
tally-so-total = So { $cells } = { $arithmetic }.
tally-so-equation = So { $equation }.
tally-so-difference = As { $arithmetic }, { $equation }.

## Levels 1 and 2

last-cell = { $name } leaves { $cell } = { $arithmetic }.
last-cell-alone = { $cell } is a cage by itself, so it is { $sum }.
last-cell-equation = { $name } leaves { $equation }.
naked-single = { $cell } has only one candidate left.
naked-single-seen = { $cell } sees { $seen }.
naked-single-mixed = { $cell } sees { $seen } and has lost { $unseen }.
hidden-single = In { $house }, { $digit } can only go in { $cell }.
locked-cage = { $name } is { $choices }, which clears { $digits } from the rest of { $houses }.
cage-hidden-single = { $combinations } Its { $digit } can only go in { $cell }.
sum-bounds-upper = In { $name }, { $cells } { $count ->
        [one] is
       *[other] make
    } at least { $others }, so { $cell } is at most { $limit }.
sum-bounds-lower = In { $name }, { $cells } { $count ->
        [one] is
       *[other] make
    } at most { $others }, so { $cell } is at least { $limit }.
pointing = In { $house }, { $digit } can only go in { $cells }, so nowhere else in { $other }.
naked-set = { $cells } use up { $digits } for every cell that sees them all.
hidden-set = In { $house }, { $digits } can only go in { $cells }, which hold nothing else.
hidden-regions = Rows 2 to 4 hold each digit three times and their two windows hold it twice, so their other cells, r234c159, hold each digit once. So do r678c159, r159c234 and r159c678, and then the nine cells left, r159c159. These five hidden regions work like any row or box.
hidden-regions-any = The rows of one band of windows hold each digit once more often than those windows do, so their other cells hold each digit once. So it is with each band of rows or of columns, and then with the cells that are left. These hidden regions work like any row or box.
hidden-region-clear = { $house } already has { $placed }.
permutations-partner = In { $name }, { $partner } leaves { $left } for { $cell }.
permutations-listed = In { $name }, { $cells } together can only be { $rows }.
permutations-by-total = In { $name }, { $clauses }.
clue-gives = { $name } gives { $left }.
clue-bounds = { $name } says { $sum }. { $facts }, which leaves { $spare } to spare. That gives { $left }.
side-left = the total of the cells left of “=”
side-right = the total of the cells right of “=”
side-at-least = { $side } is at least { $total }
side-at-most = { $side } is at most { $total }
clue-ways = { $name } allows only { $ways }. That gives { $left }.
clue-fillings-listed = Take { $name }. The cells { $cells } can only be, in that order, { $rows }.
clue-every-way = Every way to meet { $name } gives { $left }.
clue-sum = Every way to meet { $name } has { $equation }.
clue-fillings = With cells that see each other different, every way to fill { $name } gives { $left }.
clue-claim = In { $house }, { $digit } can only go in { $cells }.
clue-try-fillings = Look at the ways to fill { $name }.
clues-added = That makes { $equation }.
clues-added-marks = Candidates: { $cells }.
house-by-house-box = Box by box
house-by-house-region = Region by region
house-by-house-row = Row by row
house-by-house-column = Column by column
house-by-house-disjoint = One disjoint group at a time
house-by-house-joined = { $manner }, but with cells that see each other taken together in { $sums }
clues-added-outside = A cell outside the sum cannot take a digit that the sum then needs.
clues-added-spare = { $manner }, { $facts }, which leaves { $spare } to spare. { $outside } That gives { $left }.
dead-clues-added = { $manner }, { $facts }, and no digits make that come out, which is impossible.

## Level 3

cage-splitting = Take { $part } from { $whole }, which leaves { $cells } = { $arithmetic }.
cage-to-house = { $combinations } It needs { $digits } in { $cells }, which clears { $digits } from the rest of { $house }.
house-to-cage = In { $house }, { $digit } can only go in { $cells }, so nowhere else in { $name }.
house-to-group = In { $house }, { $digit } can only go in { $cells }, so { $name } has { $digit } and is { $choices }.
house-to-group-none = In { $house }, { $digit } can only go in { $cells }, but { $name } has no combination with { $digit }.
common-peer = In { $house }, { $digit } can only go in { $cells }. Seeing all of those, { $others } cannot be { $digit }.
hidden-set-group = { $combinations } It needs { $digits }, which can only go in { $cells }, so those hold nothing else.
difference = In { $name }, { $other } is { $totals }, so { $side } is { $wanted }. { $said }
difference-one-side = In { $name }, { $side } is { $wanted }. { $said }
difference-ways = Those cells can then only be { $ways }.
difference-clauses = Now { $clauses }.
conflicting-combinations = { $victim }; { $blocker }. They see each other, so { $clashing } in the first would block every option of the second.

## Level 4

killer-subset = In { $unit }: { $parts }. These hold at least { $shares } of the digits { $digits }, which uses them up.
hidden-killer-subset = In { $house }, { $digits } can only go in these parts: { $parts }. They hold at most { $shares } of those digits, which is only just enough.
combined-cages = In { $unit }: { $parts }. With no digit twice, together they are { $joint }. { $needs }
combined-cages-needs = Each way uses up { $digits }.
leftovers = Compare { $first } with { $second }: both hold every digit equally often. Without their shared cells, { $these } must hold the same digits as { $those }. { $ending }
leftovers-absent = The former cannot hold { $digits }.
leftovers-single = { $source } is { $digit }, and among the latter only { $cell } can be.
unequal = In { $name }, { $cell }={ $digit } would make { $x } equal to { $z }, but those two see each other.
parity = In { $name }, each of { $others } is surely odd or surely even, and { $count } { $count ->
        [one] is
       *[other] are
    } odd. For the sum to come out, { $cell } must be { $verdict }.
parity-odd = odd
parity-even = even
fish-base = { $name } needs { $digit } in { $cells }
fish-base-group = { $name } is { $choices }, and needs { $digit } in { $cells }
fish = { $needs }. Those { $count } digits all lie in { $covers }, which can hold only { $count }, so they have no other { $digit }.
fish-finned = { $needs }. Unless { $fins } is { $digit }, those { $count } digits all lie in { $covers }, which then have no other { $digit }. A cell there that sees { $all_fins } cannot be { $digit } either way.
xy-wing = Take { $cells }. If { $pivot }={ $x }, then { $first }={ $z }; if it is { $y }, then { $second }={ $z }. So { $z } is in { $holders }, and no cell that sees them all is { $z }.
w-wing = { $first } and { $second } are both { $digits }. In { $house }, { $x } can only go in { $cells }, and each of those sees one of the two, so they are not both { $x }. One is { $y }, and no cell that sees both can be { $y }.
turbot-fish = In { $first }, { $digit } is in { $a } or { $a_end }; in { $second }, it is in { $b } or { $b_end }. { $a } and { $b } see each other, so { $a_end } or { $b_end } is { $digit }, and no cell that sees both can be.

## Level 5

locking-cages = In { $house }, { $a } can only go in these parts: { $parts }. Whichever has { $a } also has { $b }, so no other cell there is { $b }.
locking-out-cages = In { $house }, { $a } can only go in two parts: { $parts }. If the second has no { $a }, the first has it, and { $b } with it. So the second cannot have { $b } without { $a }.
crossing-groups = If { $case }, then in { $name }, { $cells } can only be { $rows }. { $count ->
        [one] That leaves no
       *[other] None of those leaves a
    } way to fill { $other } without a clash.
equal-cells = Whether { $x } is { $options }, that digit also goes in { $house }, where the only place for it that does not see { $x } is { $y }. So { $equation }.
equal-cells-barred = Whether { $x } is { $options }, that digit also goes in { $house }. Of the cells there with such a candidate, it is in none that sees { $x }, nor in these: { $others }. That leaves only { $y }. So { $equation }.
equal-cells-seen = { $claim } (by { $ground }, as { $rival } sees { $twin })
equal-cells-share = { $cells } are equal, so each can hold only what the other can.
equal-cells-substitute = Since { $equal }, { $name } becomes { $equation }.
almost-locked-sets = One set of cells that all see each other is { $first }; another is { $second }. Each has one digit more than it has cells. Their places for { $x } all see each other, so one set goes without { $x } and uses all its other digits. So { $z } is in { $holders }, and no cell that sees them all is { $z }.
chain = { $either } { $cases } In every case, { $conclusion }.
chain-cases = At least one of these holds: { $cases }.
chain-case = If { $case }, then { $links }.
chain-link = { $denial }, so { $truth }; then { $rest }
chain-by = { $claim } (by { $ground })
chain-is = { $cell }={ $digit }
chain-is-not = { $cell }≠{ $digit }
chain-in = { $digit } is in { $cells }
chain-not-in = { $digit } is not in { $cells }
chain-not-combination = { $name } is not { $options }
trial = Try an assumption, and follow it.
trial-in-short = { $assumption } That leads to a dead end in { $count } { $count ->
        [one] step
       *[other] steps
    }.
assume-digit = Suppose that { $cell }={ $digit }.
assume-combinations = Suppose that { $name } is { $choices }.

explain-notation = r1c23 means r1c2 and r1c3; {"{"}138{"}"} is a combination, or a cell's candidates; 12(3) is a cage of 3 cells that add up to 12. Cells see each other if they share a row, column, box, window or cage, or if another rule keeps their digits apart.
explain-notation-large = r1c12 is the cell in row 1 and column 12; {"{"}13A{"}"} is a combination, or a cell's candidates, with A to G for 10 to 16; 12(3) is a cage of 3 cells that add up to 12. Cells see each other if they share a row, column, box, window or cage, or if another rule keeps their digits apart.
