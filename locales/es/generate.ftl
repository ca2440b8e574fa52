## generate

unknown-kind = «{ $name }» no es un tipo de sudoku; los tipos son killer, hyper, hyper-killer y greater-than
unknown-symmetry = «{ $name }» no es una simetría; usa half-turn, quarter-turn, mirror, diagonal, none o mixed
unknown-technique = «{ $name }» no es una técnica; usa un nombre de los que da «jaula explain --json», como innie o xy-wing
generate-no-cages = un HyperSudoku no tiene jaulas; para ventanas y jaulas a la vez, genera hyper-killer
generate-cages-too-small = la jaula más grande debe tener al menos 2 casillas
generate-needs-single = con esta simetría y un máximo de { $cells } casillas por jaula, la cuadrícula necesita una jaula de una casilla, y lo pedido no la admite: a partir de hard no las hay
generate-needs-windows = solo un sudoku con ventanas tiene regiones ocultas; genera hyper o hyper-killer
generate-needs-cages = solo un sudoku con jaulas puede necesitar { $name }; genera killer o hyper-killer
generate-needs-clues = solo un sudoku con más reglas puede necesitar { $name }; genera greater-than o añade la regla non-consecutive
generate-no-grid = ningún tablero de { $side }×{ $side } cumple todas estas reglas
generate-technique-too-hard = un sudoku que necesita { $name } es como mínimo { $grade }
generate-both-diagonals = los sudokus generados tienen las dos diagonales o ninguna
generate-not-found = una búsqueda larga no encontró ningún sudoku que cumpla lo pedido; prueba otra dificultad, o relaja el lado, el tamaño de las jaulas, la simetría o la técnica
generate-exhausted = solo se encontraron { $count } sudokus distintos que cumplan lo pedido
generate-cages-do-not-fit = con jaulas de { $smallest } casillas como mínimo y { $largest } como máximo no se llena un tablero de { $side }×{ $side }
generate-solutions-kind = solo un HyperSudoku se puede crear con un número dado de soluciones; genera hyper
generate-too-many-solutions = el número de soluciones puede ir de 0 a { $most }
generate-solutions-alone = un sudoku sin solución única no tiene dificultad, técnica ni simetría
