## generate

unknown-kind = “{ $name }” is not a kind of puzzle; the kinds are killer, hyper, hyper-killer and greater-than
unknown-symmetry = “{ $name }” is not a symmetry; use half-turn, quarter-turn, mirror, diagonal, none or mixed
unknown-technique = “{ $name }” is not a technique; use a name that “jaula explain --json” gives, such as innie or xy-wing
generate-no-cages = a HyperSudoku has no cages; for windows and cages together, generate hyper-killer
generate-cages-too-small = the largest cage must have at least 2 cells
generate-needs-single = with this symmetry and at most { $cells } cells a cage, the grid needs a one-cell cage, which this request rules out: puzzles from hard up have none
generate-needs-windows = only a puzzle with windows has hidden regions; generate hyper or hyper-killer
generate-needs-cages = only a puzzle with cages can need { $name }; generate killer or hyper-killer
generate-needs-clues = only a puzzle with further rules can need { $name }; generate greater-than, or add the rule non-consecutive
generate-no-grid = no { $side }×{ $side } grid meets all of these rules
generate-technique-too-hard = a puzzle that needs { $name } is at least { $grade }
generate-both-diagonals = generated puzzles have both diagonals or none
generate-not-found = a long search found no puzzle that meets this request; try another grade, or loosen the side, the sizes of cages, the symmetry or the technique
generate-exhausted = only { $count } different puzzles were found that meet this request
generate-cages-do-not-fit = cages of at least { $smallest } and at most { $largest } cells cannot fill a { $side }×{ $side } grid
generate-solutions-kind = only a HyperSudoku can be made with a given number of solutions; generate hyper
generate-too-many-solutions = the number of solutions can be from 0 to { $most }
generate-solutions-alone = a puzzle without exactly one solution has no grade, technique or symmetry
