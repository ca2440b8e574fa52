# The words of each step. A sentence gets its capital when the text is put together.

## Parts of sentences

sentences = { $parts }
so-placed = So { $cell } is { $digit }.
so-removed = So remove { $list }.
digits-from-cells = { $digits } from { $cells }
so-not = So { $name } is not { $dropped }.
so-cells-not = So { $cells } do not hold { $combination }.
name-cage = the cage { $sum }({ $count }) at { $head }
name-sumless-cage = the cage at { $head }
name-sum = the sum { $equation }
name-with-placed = { $name } (with { $placed })
can-only-be = { $name } can only be { $choices }.
digit-in-cells = { $digit } in { $cells }
number-range = { $first } to { $last }
number-between = from { $first } to { $last }
houses-rows = rows { $numbers }
houses-columns = columns { $numbers }
houses-boxes = boxes { $numbers }
part-cell = { $cells } is { $options }
part-whole = { $name } is { $options }
part-of-group = { $cells }, of { $name }, hold { $options }
part-of-wider-group = { $cells }, which with { $others } make up { $name }, hold { $options }
part-not = { $cells } cannot hold { $lost }.
part-unused = The fillings that remain leave some candidates unused.

## Dead ends

dead-cell = { $cell } has no candidate left, which is impossible.
dead-clash = { $cell } and { $twin } see each other and are both { $digit }, which is impossible.
dead-digit = { $house } has no place left for { $digit }, which is impossible.
dead-sum = { $name } does not add up, which is impossible.
dead-combinations = { $name } has no combination of different digits left, which is impossible.
dead-fillings = { $name } cannot be made from { $cells }, which is impossible.
dead-value = { $reason } But { $cell } can only be { $options }, not { $digit }, so this is impossible.
dead-fraction = { $name } leaves { $equation }, which no digit satisfies.
dead-tally = No open cell is left to make up the difference, { $arithmetic }, so this is impossible.

## The rule of 45

tally-houses = { $houses } { $count ->
        [one] adds
       *[other] add
    } up to { $total }.
tally-inside = The { $count ->
        [one] cage there makes
       *[other] cages there make
    } { $caged } and { $count ->
        [one] leaves
       *[other] leave
    } out { $innies }.
tally-covering = The { $count ->
        [one] cage that covers that area makes
       *[other] cages that cover that area make
    } { $caged } and { $count ->
        [one] sticks
       *[other] stick
    } out at { $outies }.
tally-both = The { $count ->
        [one] cage that covers all of it but { $innies } makes
       *[other] cages that cover all of it but { $innies } make
    } { $caged } and { $count ->
        [one] sticks
       *[other] stick
    } out at { $outies }.
tally-exact = The { $count ->
        [one] cage that covers just that area makes
       *[other] cages that cover just that area make
    } { $caged }.
tally-no-cages = The cells are { $innies }.
tally-times = { $what } { $count ->
        [one] once
       *[other] { $count } times
    }
tally-crossing = A cell counts once for each of them that it is in. Take off the cages at { $cages }, { $caged } in all.
tally-left = That leaves { $innies }.
tally-excess = That takes off too much, by { $outies }.
tally-left-both = That leaves { $innies }, less { $outies }.
tally-so-cell = That gives { $arithmetic } for { $cell }.
tally-so-sum = Since { $arithmetic }, we have { $equation }.

## Levels 1 and 2

last-cell = In { $name }, only { $cell } is left, and { $arithmetic }.
last-cell-alone = { $name } has only that cell.
last-cell-equation = { $name } leaves { $equation }.
naked-single = { $cell } has only one candidate left.
naked-single-seen = { $cell } already sees { $seen }.
naked-single-mixed = { $cell } already sees { $seen }, and is known not to be { $unseen }.
hidden-single = In { $house }, { $digit } can only go in { $cell }.
cage-combinations-left = Of the combinations not yet ruled out, { $name } can only be { $choices }.
cage-combinations-peers = The cells of { $name } all see each other, so they can only be { $choices }.
locked-cage = With { $cells }, { $name } can only be { $choices }. It holds { $places }. No cell that sees all of a digit's places can hold that digit.
cage-hidden-single = With { $cells }, { $name } can only be { $choices }. It therefore needs { $digit }, and only { $cell } can take it.
sum-bounds-upper = Take { $name }: at least { $others } goes to { $cells }. Of the { $total }, that leaves at most { $limit } for { $cell }.
sum-bounds-lower = Take { $name }: at most { $others } goes to { $cells }. Of the { $total }, that leaves at least { $limit } for { $cell }.
pointing = In { $house }, { $digit } can only go in { $cells }. Those cells all lie in { $other } too, which can hold no other { $digit }.
naked-set = { $cells } see each other, so between them they use up { $digits }. No cell that sees all of them can hold those digits.
hidden-set = In { $house }, { $digits } can only go in { $cells }, which leaves no room there for any other digit.
hidden-regions = Rows 2 to 4 hold each digit three times and their two windows hold it twice, so their other nine cells, r234c159, hold each digit once. The same goes for r678c159, r159c234 and r159c678, and then for the nine cells left, r159c159. These five hidden regions work like any row or box.
hidden-region-clear = { $house } already has { $placed }.
permutations-listed = Take { $name }: { $cells } can only be filled, in that order, as { $rows }.
permutations-by-combination = Take { $name }: { $cells } leave only { $choices }. Some candidates have no place in any arrangement of those.
permutations-by-total = Take { $name }: { $cells } must make { $total }, and cells that see each other must differ. With some candidates, the other cells cannot make up the rest.

## Level 3

cage-splitting = The open cells of { $part } lie inside { $whole }. The rest make { $arithmetic }, so { $equation }.
cage-to-house = { $combinations } It therefore needs { $digit }, in { $cells }, and that is the only { $digit } of { $house }.
house-to-cage = In { $house }, { $digit } can only go in { $cells }, so { $name } holds its { $digit } there.
house-to-group = In { $house }, { $digit } can only go in { $cells }, so { $name } has to hold { $digit }. Of its combinations, { $choices }, that rules out { $dropped }.
common-peer-house = In { $house }, { $digit } can only go in { $cells }. No cell that sees all of those can be { $digit }.
common-peer-group = { $combinations } It therefore needs { $digit }, in { $cells }. No cell that sees all of those can be { $digit }.
hidden-set-group = { $combinations } It therefore needs { $digits }, which can only go in { $cells } and leave no room there for any other digit.
difference = Take { $name }, with { $candidates }. { $other } can be { $totals }, so { $side } must be { $wanted }. Some candidates allow no such value.
difference-one-side = Take { $name }, with { $candidates }. { $side } must be { $wanted }, and some candidates do not allow that.
conflicting-combinations = { $victim }, and { $blocker }. They see each other, and { $clashing } in the first would share a digit with every option of the second. { $said }

## Level 4

killer-subset = In { $unit }: { $parts }. Of the digits { $digits }, these parts hold at least { $shares } in turn, which uses them all up. None holds more, and no other cell there holds any. { $said }
hidden-killer-subset = In { $house }, { $digits } can only go in these parts: { $parts }. They can hold at most { $shares } of those digits in turn, which is only just enough, so each holds that many. { $said }
combined-cages = In { $unit }: { $parts }. With no digit twice, together they can only be { $joint }. { $said }
combined-cages-needs = Every way uses { $digits }, leaving none for the rest of { $unit }.
leftovers = Compare { $first } with { $second }: both hold every digit equally often. Without their shared cells, { $these } must hold the same digits as { $those }. { $ending }
leftovers-absent = The former cannot hold { $digits }.
leftovers-single = { $source } is { $digit }, and among the latter only { $cell } can be.
unequal = In { $name }, { $cell } = { $digit } would make { $x } equal to { $z }, but those two see each other.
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
xy-wing = Take { $cells }. If { $pivot } is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is { $z }. So { $z } is in { $holders }, and no cell that sees all of those can be { $z }.
w-wing = { $first } and { $second } are both { $digits }. In { $house }, { $x } can only go in { $cells }, and each of those sees one of the two, so they are not both { $x }. One is { $y }, and no cell that sees both can be { $y }.
turbot-fish = In { $first }, { $digit } is in { $a } or { $a_end }; in { $second }, it is in { $b } or { $b_end }. { $a } and { $b } see each other, so { $a_end } or { $b_end } is { $digit }, and no cell that sees both can be.

## Level 5

locking-cages = In { $house }, { $a } can only go in these parts: { $parts }. Whichever has { $a } also has { $b }, so no other cell there is { $b }.
locking-out-cages = In { $house }, { $a } can only go in two parts: { $parts }. If the second has no { $a }, the first has it, and { $b } with it. So the second cannot have { $b } without { $a }. { $said }
crossing-groups = If { $case }, then for { $name } the cells { $cells } can only be filled, in that order, as { $rows }. { $count ->
        [one] That leaves no
       *[other] None of those leaves a
    } way to make { $other } from { $other_cells }.
equal-cells = Whether { $x } is { $options }, that digit also goes in { $house }, where the only place for it that does not see { $x } is { $y }. So { $equation }.
equal-cells-share = { $cells } are equal, so each can hold only what the other can.
equal-cells-substitute = Since { $equal }, { $name } becomes { $equation }.
almost-locked-sets = One set of cells that all see each other is { $first }; another is { $second }. Each has one digit more than it has cells. Their places for { $x } all see each other, so one set goes without { $x } and uses all its other digits. So { $z } is in { $holders }, and no cell that sees all of those can be { $z }.
chain = { $either } { $cases } In every case, { $conclusion }.
chain-cases = At least one of these holds: { $cases }.
chain-case = If { $case }, then { $links }.
chain-link = { $denial }, so { $truth }; then { $rest }
chain-by = { $claim } (by { $ground })
chain-is = { $cell } = { $digit }
chain-is-not = { $cell } ≠ { $digit }
chain-in = { $digit } is in { $cells }
chain-not-in = { $digit } is not in { $cells }
chain-not-combination = { $name } is not { $options }
trial = No easier technique helps, so try an assumption and follow it.
assume-digit = Suppose that { $cell } is { $digit }.
assume-combination = Suppose that { $name } is { $combination }.
