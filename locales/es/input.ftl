## Files

file-missing = el fichero no existe
file-forbidden = no hay permiso
file-is-folder = es una carpeta, no un fichero
file-empty = el fichero está vacío
system-error = el sistema informa: { $detail }
no-puzzle = no hay ningún sudoku en esta entrada
several-puzzles = este texto contiene más de un sudoku
puzzle-too-long = una línea o un sudoku supera el límite de { $megabytes } MB
nested-too-deep = los corchetes y llaves se anidan más allá del límite de { $limit }

## The parts of a puzzle

not-a-cell = “{ $text }” no es una casilla; escribe las casillas de r1c1 a r9c9
not-digits = “{ $text }” no es un conjunto de cifras, como 149
unknown-rule = Jaula no tiene la regla “{ $name }”; tiene hyper (o windoku), diagonals, diagonal-down y diagonal-up
bad-size = el lado del tablero debe ser 4, 6 o 9, no { $side }
hyper-needs-nine = la regla hyper necesita un tablero de 9×9, y este es de { $side }×{ $side }
cell-off-grid = { $cell } queda fuera del tablero de { $side }×{ $side }
digit-out-of-range = { $cell } no puede llevar un { $digit }: las cifras van del 1 al { $side }
too-many-cages = hay más jaulas que el límite de { $limit }
cage-empty = una jaula o región no tiene casillas
cage-repeats-cell = la jaula de { $head } nombra { $cell } dos veces
cage-too-large = la jaula o región de { $head } tiene { $count } casillas, pero solo hay { $side } cifras
cage-bad-sum = la jaula de { $head } no puede sumar { $sum }; si la jaula no tiene suma, omítela
regions-overlap = { $cell } está en dos regiones irregulares
regions-leave-cell = { $cell } no está en ninguna región irregular
region-wrong-size = la región irregular de { $head } tiene { $count } casillas y necesita { $side }

## Grids

grid-bad-character = “{ $text }”, en la posición { $position } del tablero, no es una cifra del 1 al { $highest } ni un “.” de casilla vacía
grid-wrong-length = el tablero tiene { $length } casillas y necesita 81 (o 36 o 16, si es pequeño)
givens-wrong-size = las pistas tienen { $length } casillas, y eso no es un tablero de { $side }×{ $side }
row-bad-character = el carácter “{ $text }” no es una cifra del 1 al 9 ni el “{ $blank }” de una casilla vacía
row-too-long = la fila tiene más de { $side } casillas
rows-too-many = hay más de 9 filas
rows-too-few = solo hay { $count ->
        [one] 1 fila
       *[other] { $count } filas
    } y el tablero necesita { $side }

## Cage lists

not-a-cage = “{ $text }” no es una jaula; escribe su suma y sus casillas, como en “10: r1c1 r2c1”
list-two-sizes = el tamaño y las pistas no concuerdan: uno da lado { $first } y el otro, { $second }
list-repeats-line = esta es una segunda línea “{ $name }”, y una lista de jaulas contiene un solo sudoku; para varios, usa un fichero por sudoku o JSON

## JSON

json-unfinished = el JSON se corta antes de terminar el sudoku
json-open-array = la lista que se abre aquí no se cierra
json-nested-array = la lista de sudokus contiene otra lista; aquí no se admite el anidamiento
json-not-object = “{ $text }” no es un sudoku, que en JSON es un objeto
json-unknown-key = clave desconocida “{ $name }”; aquí las claves son { $known }
json-repeated-key = la clave “{ $name }” aparece dos veces
json-missing-key = falta la clave “{ $name }”
json-bad-id = el id debe ser un texto o un número
json-bad-sum = la suma de una jaula debe ser un número entero mayor que 0, no { $text }
json-invalid = JSON no válido: { $detail }
