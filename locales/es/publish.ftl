## generate

unknown-kind = «{ $name }» no es un tipo de sudoku; los tipos son killer, hyper, hyper-killer y greater-than
unknown-symmetry = «{ $name }» no es una simetría; usa half-turn, quarter-turn, mirror, diagonal o none
unknown-technique = «{ $name }» no es una técnica; usa un nombre de los que da «jaula explain --json», como innie o xy-wing
generate-no-cages = un HyperSudoku no tiene jaulas; para ventanas y jaulas a la vez, genera hyper-killer
generate-cages-too-small = la jaula más grande debe tener al menos 2 casillas
generate-needs-single = con esta simetría y un máximo de { $cells } casillas por jaula, la cuadrícula necesita una jaula de una casilla, y a partir de hard no las hay
generate-needs-windows = solo un sudoku con ventanas tiene regiones ocultas; genera hyper o hyper-killer
generate-needs-cages = solo un sudoku con jaulas puede necesitar { $name }; genera killer o hyper-killer
generate-needs-clues = solo un sudoku con más reglas puede necesitar { $name }; genera greater-than o añade la regla non-consecutive
generate-no-grid = ningún tablero de { $side }×{ $side } cumple todas estas reglas
generate-technique-too-hard = un sudoku que necesita { $name } es como mínimo { $grade }
generate-both-diagonals = los sudokus generados tienen las dos diagonales o ninguna
generate-not-found = una búsqueda larga no encontró ningún sudoku que cumpla lo pedido; prueba otra dificultad, o relaja el lado, la jaula más grande, la simetría o la técnica
generate-exhausted = solo se encontraron { $count } sudokus distintos que cumplan lo pedido

## Output files

picture-holds-one = un SVG o un PNG contiene un sudoku, y la entrada tiene { $count }; para varios, escribe un PDF
render-failed = no se ha podido crear el fichero: { $detail }
render-per-page = en una página caben 1, 2, 4 o 6 sudokus, no { $count }
render-no-answer = no consta que el sudoku{ $count ->
    [one] {""}
   *[other] {" "}{ $number }
    } tenga exactamente una solución, así que no hay ninguna que imprimir
render-too-many-layers = la jaula de { $cell } no se puede dibujar, porque allí se solapan más de { $most } capas de jaulas
render-same-puzzles = aviso: hay un sudoku repetido: { $repeats }
render-same-answers = aviso: hay una solución repetida: { $repeats }
render-repeat = el { $number } es igual que el { $first }
render-more-repeats = { $count } más
render-missing-glyphs = aviso: la fuente incorporada tiene letras latinas, griegas y cirílicas, y dibuja un recuadro por cada carácter de «{ $text }»

## The book

book-killer = Sudoku killer
book-hyper = HyperSudoku
book-hyper-killer = HyperSudoku killer
book-sudoku = Sudoku
book-puzzles = Sudokus
book-solutions = Soluciones
book-puzzle = Sudoku { $number }
book-solution = Solución { $number }
book-no-answer = No se conoce una solución única
book-rule-houses = Cada dígito aparece una vez en cada { $houses }.
book-house-lines = fila, columna
book-house-box = caja de borde grueso
book-house-window = ventana sombreada
book-house-diagonal = diagonal marcada
book-rule-cages = Los dígitos de una jaula de trazos suman su número y no se repiten.
book-rule-for = { $count ->
        [one] Sudoku
       *[other] Sudokus
    } { $numbers }: { $sentence }
book-rule-cages-in-pieces = Los dígitos de una jaula de trazos suman su número y no se repiten. Los trozos unidos por una esquina, o con la misma letra, son una sola jaula.
