## The verdict

check-out-of-time = The time budget ran out, so this diagnosis is partial.{ $advice }
advice-budget = {" "}A larger --budget or --timeout gives it more.

## Slips of typing

slip-repeated-cell = The cage at { $head } lists { $cells } twice.
slip-cage-too-large = The cage at { $head } has { $count } cells, but there are only { $side } digits.
slip-sum = The cage at { $head } cannot add up to { $sum }: { $count } { $count ->
        [one] cell makes
       *[other] cells make
    } from { $least } to { $most }.
slip-sum-of-all = The cage at { $head } cannot add up to { $sum }: { $count } cells always make { $least }.
slip-clash = The given { $digit } in { $cells } clashes: it may appear only once in { $name }.
slip-implied-house = { $house }, which the four windows imply
slip-no-digit = The clues of { $cell } leave it no digit.
slip-cage-on-line = the cage on line { $line }
slip-shared = { $cell } is in { $cages }.
slip-left-out = { $cells } { $count ->
        [one] is
       *[other] are
    } in no cage.
slip-total = The sums add up to { $total }, not { $whole }.

## Mends

mend-unique = { $change }, the puzzle has one solution.
mend-several = { $change }, the puzzle has several solutions.
mend-after-total = { $total } { $mend }
mend-sum = With the cage at { $head } as { $sum }, not { $old }
mend-replace-cell = With { $new } in place of { $old } in the cage at { $head }
mend-cell-once = With { $old } only once in the cage at { $head }
mend-drop-cell = Without { $old } in the cage at { $head }
mend-add-cell = With { $new } added to the cage at { $head }
mend-move-cell = With { $cell } in the cage at { $head }
mend-swap-sums = With the sums of the cages at { $first } and { $second } exchanged
mend-add-cage = With a cage of { $sum } on { $cells }
mend-drop-cage = Without the cage at { $head }
mend-given = With { $cell } as { $digit }, not { $old }
mend-drop-given = Without the given { $old } in { $cell }
mend-drop-windows = Without the windows
mend-drop-diagonals = Without the diagonals
mend-drop-clue = Without { $clue }
mend-add-givens = With the { $count ->
        [one] given
       *[other] givens
    } { $givens }

## Conflicts and doubts

conflict = { $count ->
        [one] This clue cannot hold
       *[other] These clues cannot hold together
    }: { $clues }.
conflict-large = The smallest conflict found takes { $count } clues.
conflict-of-rules = The regions and rules leave no solution, even without any clue.
conflict-cage = the { $sum } cage at { $head }
conflict-given = the given { $digit } in { $cell }
conflict-restriction = the digits { $digits } of { $cell }
doubt-hyper = As a HyperSudoku this grid has exactly one solution; if it is one, add the windows{ $advice }.
advice-hyper = {" "}(--rules hyper)
doubt-cells = These cells are in doubt: { $cells }.
doubt-many-cells = { $count } cells are in doubt{ $advice }.
advice-candidates = ; “jaula candidates” lists their digits

## convert

convert-ps-windows = the windows are written as JSudoku marks them; Interactive Sudoku Solver ignores that mark, so give it its own format, iss
convert-assignment-windows = this puzzle does not state the four windows, and whatever reads the assignment’s file applies them
