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
progress-search = { $solutions } solutions so far; about { $percent }% searched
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

## hypersudoku

assignment-prompt = File name:
assignment-no-name = no file name was given
assignment-usage = Usage: hypersudoku [--compact] [FILE]
    Prints the solutions of the HyperSudoku in FILE, and asks for its name if there is none.
    With --compact there are no spaces between the digits.
