## Output files

picture-holds-one = un SVG o un PNG contiene un sudoku, y la entrada tiene { $count }; para varios, escribe un PDF o usa «jaula render --each»
render-failed = no se ha podido crear el fichero: { $detail }
render-per-page = en una página caben 1, 2, 4 o 6 sudokus, no { $count }
render-no-answer = no consta que el sudoku{ $count ->
    [one] {""}
   *[other] {" "}{ $number }
    } tenga exactamente una solución, así que no hay ninguna que imprimir
render-same-puzzles = aviso: hay un sudoku repetido: en la entrada, { $repeats }
render-same-answers = aviso: hay una solución repetida: en la entrada, { $repeats }
render-repeat = el { $number } es igual que el { $first }
render-more-repeats = { $count } más
render-missing-glyphs = aviso: la fuente incorporada tiene letras latinas, griegas y cirílicas, y dibuja un recuadro por cada carácter de «{ $text }»
render-answers-per-page = en una página caben de 1 a { $most } soluciones, no { $count }
render-needs-pdf = un libro, las pistas, la letra grande y las páginas de soluciones necesitan un PDF
render-needs-book = solo un libro tiene página para el subtítulo, el autor o los derechos; añade --book
render-needs-solutions = no hay soluciones que colocar; añade --solutions
paper-unknown = «{ $name }» no es un tamaño de papel; escribe a4, a5 o letter, pulgadas como 6x9, o milímetros como 148x210mm
paper-out-of-range = cada lado de una página debe medir de { $least } a { $most } pulgadas, y «{ $name }» no lo cumple; para milímetros, termínalo en mm
book-sorted = aviso: las dificultades venían mezcladas, así que el libro ordena los sudokus por dificultad y los numera en ese orden
book-ungraded = aviso: { $count ->
        [one] un sudoku no tiene dificultad, así que va
       *[other] { $count } sudokus no tienen dificultad, así que van
    } en una sección aparte, sin pistas
book-small-puzzles = con { $count ->
        [one] un sudoku
       *[other] { $count } sudokus
    } en una página de este tamaño, habría texto de menos de { $least } pt
book-small-answers = con { $count ->
        [one] una solución
       *[other] { $count } soluciones
    } en una página de este tamaño, habría texto de menos de { $least } pt
book-small-page = la página es demasiado pequeña para lo que debe llevar
book-remedy = { $cause }; cabe con { $options }

## The book

book-killer = Sudoku killer
book-greater-than = Sudoku killer con desigualdades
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
book-rule-no-sum = Una jaula sin número no dice cuánto suma.
book-rule-for = { $count ->
        [one] Sudoku
       *[other] Sudokus
    } { $numbers }: { $sentence }
book-rule-cages-in-pieces = Los dígitos de una jaula de trazos suman su número y no se repiten. Los trozos unidos por una esquina, o con la misma letra, son una sola jaula.
book-count = { $count ->
        [one] un sudoku
       *[other] { $count } sudokus
    }
book-contents = Índice
book-numbers = { $count ->
        [one] sudoku { $first }
       *[other] sudokus { $first } a { $last }
    }
book-page = página { $page }
book-hint-on = Pista: p. { $page }
book-solution-on = Solución: p. { $page }

## How to play

book-how-to-play = Cómo se juega
book-goal = Rellena cada casilla vacía con un dígito del 1 al { $side }.
book-goal-any-side = Rellena cada casilla vacía con un dígito, del 1 al número de filas de la cuadrícula.
book-one-solution = Cada sudoku tiene una sola solución.
book-tips = Por dónde empezar
book-tip-total = Cada fila, columna y caja suma { $total }. Si unas jaulas la cubren entera salvo una casilla, o se salen de ella por una sola casilla, la diferencia es el dígito de esa casilla.
book-tip-sums = Algunas sumas solo se consiguen de una manera:
book-lone-sums = { $count } casillas: { $sums }
book-sum = { $sum } = { $digits }
book-notation = Cómo se leen las jugadas
book-cells = Las filas se cuentan desde arriba y las columnas desde la izquierda: r2c6 es la casilla de la fila 2 y la columna 6. Las cajas se numeran en orden de lectura.
book-cells-short = r1c23 son r1c2 y r1c3.
book-cells-large = En una cuadrícula de más de nueve filas, r1c12 está en la columna 12, y las letras de la A a la G son los dígitos del 10 al 16.
book-cells-sets = {"{"}138{"}"} es un conjunto de dígitos, como los candidatos que le quedan a una casilla. Una unidad es un grupo de casillas con cada dígito una vez, como una fila. Dos casillas se ven si una regla les impide llevar el mismo dígito.
book-cells-cages = «12(3) de r4c3» es la jaula de 3 casillas que suman 12 y empieza en r4c3, y «sin 1,6» dice que ya no puede llevar esos dígitos. Una casilla interior es la que unas jaulas dejan sin cubrir en una unidad, y una exterior, aquella por la que se salen.
book-cells-hidden = Las ventanas se numeran en orden de lectura. Una región oculta es una unidad que se deduce de las ventanas, como las casillas sin sombra de las filas de una banda de ventanas.
book-example = Un ejemplo resuelto: { $kind }
book-example-own = Un ejemplo resuelto: el sudoku { $number }
book-example-about = Estas son las primeras jugadas. Los dígitos que colocan van sobre gris oscuro.
book-example-solution = La solución

## Hints

book-hints = Pistas
book-hints-about = ¿Te has atascado? La primera jugada es la forma más corta de empezar un sudoku. La jugada clave es una de las más difíciles de un camino corto hasta el final, y dice cuántos dígitos van antes. Puede contar con candidatos que ya hayas descartado. Lee solo lo que necesites.
book-see-notation = «Cómo se juega» explica cómo se nombran las casillas.
book-opening = Primera jugada:
book-opening-key = Primera jugada, y la clave:
book-opening-no-key = Primera jugada (no hace falta otra más difícil):
book-key = Jugada clave{ $count ->
        [0] {""}
        [one] , tras un dígito
       *[other] , tras { $count } dígitos
    }:
book-no-hint = No hay pistas para este sudoku.
