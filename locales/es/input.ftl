## Files

file-missing = el fichero no existe
file-forbidden = no hay permiso
file-is-folder = es una carpeta, no un fichero
address-not-here = esta máquina no tiene esa dirección
file-read-only = el disco es de solo lectura
file-no-room = el disco está lleno
file-bad-name = el nombre es demasiado largo, o no vale para un fichero
file-in-no-folder = una parte de la ruta no es una carpeta
file-empty = el fichero está vacío
file-picture = esto es una imagen ({ $name }) de un tipo que Jaula no lee; guárdala como PNG, JPEG o WebP, o haz una captura de pantalla
file-picture-for-text = esto es una imagen ({ $name }), y aquí solo se lee texto
file-pdf = esto es un documento PDF, que Jaula no lee; haz una captura de pantalla del sudoku
file-binary = esto es un archivo binario, no texto ni una imagen
file-binary-named = esto es un archivo binario ({ $name }), no texto ni una imagen; guarda el sudoku como texto simple o CSV
system-error = el sistema informa: { $detail }
no-puzzle = no hay ningún sudoku en esta entrada
several-puzzles = este texto contiene más de un sudoku
puzzle-too-long = una línea o un sudoku supera el límite de { $megabytes } MB
nested-too-deep = los corchetes y llaves se anidan más allá del límite de { $limit }

## The parts of a puzzle

not-a-cell = “{ $text }” no es una casilla; escribe las casillas por fila y columna, como r4c7
not-digits = “{ $text }” no es un conjunto de dígitos, como 149
unknown-rule = Jaula no tiene aquí la regla “{ $name }”; tiene { $known }
bad-size = el lado del tablero debe ser 4, 6, 8, 9, 12 o 16, no { $side }
cell-off-grid = { $cell } queda fuera del tablero de { $side }×{ $side }
digit-out-of-range = { $cell } no puede llevar un { $digit }: los dígitos van del 1 al { $side }
too-many-cages = hay más jaulas que el límite de { $limit }
cage-empty = una jaula o región no tiene casillas
cage-repeats-cell = la jaula de { $head } nombra { $cell } dos veces
cage-too-large = la jaula o región de { $head } tiene { $count } casillas, pero solo hay { $side } dígitos
cage-bad-sum = la jaula de { $head } no puede sumar { $sum }; si la jaula no tiene suma, omítela
cage-needs-one-sum = la jaula de { $cells } tiene { $count } sumas, y necesita una
regions-overlap = { $cell } está en dos regiones irregulares
regions-leave-cell = { $cell } no está en ninguna región irregular
region-wrong-size = la región irregular de { $head } tiene { $count } casillas y necesita { $side }

## Grids

grid-bad-character = “{ $text }”, en la posición { $position } del tablero, no es un dígito del 1 al { $highest } ni un “.” de casilla vacía
grid-wrong-length = el tablero tiene { $length } casillas y necesita 81 (o 16, 36, 64, 144 o 256, si es de otro tamaño)
line-has-two-grids = esta línea contiene más de un sudoku; pon cada uno en su propia línea
givens-wrong-size = las pistas tienen { $length } casillas, y eso no es un tablero de { $side }×{ $side }
row-bad-character = el carácter “{ $text }” no es un dígito del 1 al 9 ni el “{ $blank }” de una casilla vacía
row-too-long = la fila tiene más de { $side } casillas
rows-too-many = hay más de 9 filas
rows-too-few = solo hay { $count ->
        [one] 1 fila
       *[other] { $count } filas
    } y el tablero necesita { $side }

## Cage lists

not-a-cage = “{ $text }” no es una jaula; escribe su suma y sus casillas, como en “10: r1c1 r2c1”
list-not-a-clue = «{ $text }» no es una pista; escribe su regla, su número si lo lleva y sus casillas, como en «sandwich 12: r1c1 r1c2»
list-line-jumps = { $clue } salta de { $from } a { $to }; las casillas intermedias no cuentan si no se nombran
list-no-sum = «{ $text }» no es una jaula, porque no tiene suma. Si es parte de una línea partida, una las dos; una jaula sin suma empieza por «?:»
list-not-a-sum = «{ $text }» no es la suma de una jaula. Jaula no tiene reglas de productos ni de diferencias, y un signo se escribe «greater-than: r1c1 r1c2»; escribe la jaula como en «10: r1c1 r2c1»
list-range = «{ $text }» puede ser un rango; nombre cada casilla, como en «r1c1 r1c2 r1c3» o «r1c123»
list-two-sizes = el tamaño y las pistas no concuerdan: uno da lado { $first } y el otro, { $second }
list-repeats-line = esta es la segunda línea «{ $name }» de un mismo sudoku; para poner varios en un fichero, empieza cada uno con su línea «size» o «id»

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
json-invalid = JSON no válido: { $cause }
json-needs-sign = aquí hace falta { $signs }
json-needs-value = aquí hace falta un valor, y el texto va entre comillas dobles
json-bare-key = las claves van entre comillas dobles
json-last-comma = no puede haber una coma tras el último elemento
json-text-after = hay más texto después del final
json-bad-number = este número no se puede leer
json-too-deep = tiene demasiados niveles de anidamiento
json-bad-text = un texto contiene un salto de línea, un tabulador o un escape incorrecto
json-unknown-value = aquí no se admite “{ $name }”; escribe { $known }
json-wrong-kind = hay { $found } donde debería haber { $wanted }
json-this-text = el texto “{ $text }”
json-this-value = el valor { $text }
json-a-number = un número
json-a-whole-number = un número entero no negativo
json-a-count = un número entero mayor que 0
json-a-text = un texto entre comillas
json-a-switch = true o false
json-a-list = una lista
json-cells = una lista de casillas, como { $example }
json-an-object = un objeto
json-with-example = { $cause }; un sudoku con una jaula es { $example }
json-foreign-key = la clave «{ $name }» no se puede leer, y puede representar una regla o una pista
json-not-a-cage = «{ $text }» no es una jaula, que tiene una suma y casillas
xml-invalid = XML no válido: aquí hay una etiqueta o un atributo mal formado
xml-unclosed = XML no válido: la etiqueta “{ $name }” no se cierra
xml-unfinished = el XML termina antes de cerrar el elemento «{ $name }»

## What is passed over

warning = aviso: { $cause }
not-a-puzzle = «{ $text }» no es un sudoku en ningún formato que Jaula lea; si es un título, empiézalo con #
line-skipped = «{ $text }» no es un sudoku y se omite
solution-skipped = esta cuadrícula solo rellena la anterior, así que se omite, igual que las demás como ella
solution-doubt = esta cuadrícula puede ser la anterior con más dígitos, pero se lee como otro sudoku
answer-skipped = la cuadrícula completa junto a las jaulas se toma por su solución, no por pistas
givens-joined = esta cuadrícula se lee como las pistas de las jaulas contiguas; si son dos sudokus, pon una línea «size» sobre las jaulas
regions-alone = esto se lee como un mapa de regiones irregulares, sin pistas; para dárselas, pon ambos en una línea
separate-puzzle = esto se lee como otro sudoku, no como parte del anterior; una lista de jaulas lleva sus pistas en una línea «givens:»
title-names-rule = el texto dice «{ $word }», pero las reglas no se leen del texto{ $advice }
advice-rules = ; --rules añade reglas de todo el tablero, como hyper y diagonals
title-names-size = el texto dice «{ $text }», pero el sudoku contiguo se lee con otro tamaño
json-key-skipped = la clave «{ $name }» vale { $text }, que puede representar una regla que no se aplica
rules-text-doubt = el texto de las reglas puede contener una que no se aplica: «{ $text }»
drawings-doubt = el sudoku tiene dibujos ({ $names }), que pueden representar una regla que no se aplica
colours-doubt = el sudoku tiene casillas coloreadas, que pueden representar una regla que no se aplica{ $advice }
advice-windows = ; para las ventanas, añade --rules hyper
choice-windows = Añadir las ventanas
choice-diagonals = Añadir las diagonales
list-leaves-cells = ninguna jaula tiene { $cells }; puede que falte una línea o esté mal escrita
list-tiles-twice = las jaulas cubren la cuadrícula dos veces y se leen como un solo sudoku; si son dos, empieza cada uno con una línea «size»
ps-sumless-label = { $cells } comparten una etiqueta sin suma, y se leen como casillas sin jaula

## Rows

row-bad-cell = «{ $text }» no es un dígito del 1 al { $side } ni un «.» de casilla vacía
row-wrong-length = la fila tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }, y necesita { $side }
row-bad-candidates = esta fila de candidatos no son nueve grupos de dígitos
row-misaligned = los dígitos y las barras de esta fila no se alinean con los demás, y no se sabe qué casillas están vacías; escribe «.» en ellas
row-uneven = esta fila tiene { $count } campos y otras tienen { $usual }, así que sus dígitos pueden estar en otras columnas
rows-mixed-blanks = esta cuadrícula tiene «_» en sus casillas vacías, así que los espacios de esta fila no se leen como casillas
rows-first-may-be-number = este número se lee como una fila de la cuadrícula; empiézalo con # si es un título
rows-may-be-small = estas filas cortas se leen como una cuadrícula de 9×9; en una más pequeña, escribe un punto en cada casilla vacía
rows-wrong-count = la cuadrícula que empieza aquí tiene { $count } filas, y necesita { $side }
rows-ambiguous = las líneas en blanco junto a esta cuadrícula pueden ser filas vacías; deja exactamente { $side } filas, o escribe «.» en las casillas vacías
table-ambiguous = esta tabla es mayor que su cuadrícula, y no está claro qué filas y columnas sobran; deja exactamente { $side } de cada
pencil-mark-misplaced = la posición { $position } de los candidatos debe ser { $digit } o «.»
square-bad-number = «{ $text }», en { $cell }, no es un número del 1 al { $highest } ni un «.» de casilla vacía

## Cage lists of numbers

list-unknown-word = «{ $text }» no es parte de una jaula, y Jaula no tiene esa regla; pon # delante de una nota, y una línea «size: 9» delante de cada sudoku si hay varios
list-fits-nothing = «{ $text }» no es una fila de una cuadrícula ni una jaula; escribe las jaulas como «10: r1c1 r2c1»
list-line-misfit = «{ $text }» no es una jaula de la cuadrícula, leída como las demás líneas ({ $notation })
list-header-misfit = «{ $text }» no es una jaula, ni una cabecera que corresponda a las { $count } jaulas que siguen
list-ambiguous = la lista de jaulas es ambigua: sus números admiten varias lecturas, que dan sudokus distintos{ $advice }
advice-choose = ; elige con { $options }
choice-notation = Leerla con { $parts }
choice-sum-first = la suma al principio
choice-sum-last = la suma al final
choice-pairs = una fila y una columna por casilla
choice-two-digit = dos dígitos por casilla
choice-indexes = las casillas numeradas fila a fila
choice-triples = una fila, una columna y un dígito por casilla
choice-origin = contando desde { $origin }
choice-letter-row = la letra como fila
choice-letter-column = la letra como columna
bad-notation = «{ $text }» no cabe aquí; indica sum-first o sum-last; pairs, two-digit, indexes o triples; from-0 o from-1; letter-row o letter-column
list-letter-is-row = en nombres como A1 la letra se toma por la fila, y el número por la columna{ $advice }
advice-letters = ; --cages letter-column los intercambia, y letter-row los confirma
list-from-0 = un nombre tiene fila o columna 0, así que todos se cuentan desde 0: r0c0 es la casilla superior izquierda
list-overlap = esta jaula comparte { $cell } con una anterior; puede haber una línea mal escrita, o que no sea una jaula
list-answers-skipped = el dígito que sigue a cada casilla se toma por la solución, no por una pista

## Maps of cages

map-wrong-count = el mapa tiene { $count } jaulas, pero hay { $sums } sumas
map-order-unclear = las etiquetas del mapa no son consecutivas, y no está claro el orden de sus sumas; escribe cada una con su etiqueta, como «a=12»
map-label-without-sum = la jaula «{ $label }» no tiene suma
map-label-twice = la jaula «{ $label }» tiene una segunda suma
map-label-unknown = el mapa no tiene ninguna jaula «{ $label }»
map-sum-without-cage = { $cell } tiene la suma { $sum }, pero no está en ninguna jaula

## How a guessed layout was read

read-as = cómo se leyó: { $layout }
layout-grid = las líneas { $first } a { $last } como filas de una cuadrícula de { $side }×{ $side }, con { $count } pistas y sin jaulas
layout-regions = las líneas { $first } a { $last } como un mapa de regiones irregulares
layout-map = las líneas { $first } a { $last } como un mapa de { $count } jaulas en una cuadrícula de { $side }×{ $side }
layout-list = { $count } jaulas en una cuadrícula de { $side }×{ $side }, con la notación { $notation }
layout-json = el JSON como un mapa de jaulas, fila por fila, con sus sumas
layout-sudokupad = solo las pistas, regiones y jaulas del dibujo de SudokuPad

## Killer strings

arrow-bad-character = «{ $text }», en la posición { $position }, no es una suma (0-9, A-Z, a-j) ni una flecha; este formato distingue las mayúsculas
arrow-wrong-length = la cadena del killer tiene { $length } caracteres, y necesita 81
arrow-leaves-grid = la flecha de { $cell } sale de la cuadrícula
arrow-loop = las flechas que parten de { $cell } dan vueltas sin llegar a una suma
ps-wrong-length = la cadena de Perfect Sudoku tiene { $count } números, y necesita 81, cada uno seguido de dos puntos
ps-bad-number = «{ $text }», en el lugar { $position } de la cadena de Perfect Sudoku, no es el número de una jaula
ps-unknown-flag = Jaula no tiene la regla «{ $text }» de Perfect Sudoku; tiene «d» para las diagonales y «2» para las ventanas
ps-two-sums = { $cell } da a su jaula la suma { $second }, pero una casilla anterior le da { $first }
solo-seed = esto es una semilla de Solo, que no contiene el sudoku; ábrela en Solo y copia el identificador de Game > Specific
solo-save-file = Jaula no lee las partidas guardadas de Solo; ábrela en Solo y copia el identificador de Game > Specific
solo-bad-character = el identificador de Solo no se puede leer a partir de «{ $text }»
solo-wrong-length = una parte del identificador de Solo describe { $count } casillas, y necesita { $needed }
solo-wrong-walls = una parte del identificador de Solo describe { $count } bordes, y necesita { $needed }
sumocue-bad-entry = «{ $text }», en el lugar { $position } de la cadena de SumoCue, no es la entrada de una casilla
sumocue-wrong-length = la cadena de SumoCue tiene { $count } entradas, y necesita 81
sumocue-unknown-flag = Jaula no tiene la versión «{ $text }» de SumoCue; tiene «1», y «1D» para las diagonales
sumocue-no-cage = { $cell } se une a una casilla en la que no empieza ninguna jaula
solo-wrong-parts = el identificador de Solo tiene { $count } { $count ->
        [one] parte
       *[other] partes
    } entre comas, y necesita { $needed }

## Links

unsupported-rule = Jaula no tiene { $count ->
        [one] la regla
       *[other] las reglas
    } { $names }; la página de reglas del manual enumera las que tiene. Usa un programa general, como Interactive Sudoku Solver
needs-boxes = Jaula no admite cuadrículas sin la regla de filas y columnas, o cuyas regiones dejan casillas fuera
iss-bad-item = «{ $text }» no es un elemento bien formado de una cadena de ISS
iss-two-shapes = la cadena da a la cuadrícula dos formas («Shape»), de lado { $first } y de lado { $second }
iss-loose-sum = Jaula solo tiene la regla «Sum» con un total y unos pesos enteros y no negativos, a diferencia de «{ $text }»
link-short = «{ $text }» es un enlace corto, que no contiene el sudoku, y Jaula nunca usa la red; ábrelo y copia el enlace largo de f-puzzles o SudokuMaker
link-unknown = «{ $text }» es un enlace corto o desconocido, y Jaula nunca usa la red; lee los enlaces largos de f-puzzles, SudokuPad, SudokuMaker, SudokuWiki e Interactive Sudoku Solver
sudokupad-blocked = este sudoku de SudokuPad describe un dibujo, no reglas, y Jaula no puede estar seguro de ellas: { $by }; usa el enlace de f-puzzles o SudokuMaker del autor, o teclea las jaulas
sudokupad-drawings = tiene dibujos ({ $names })
sudokupad-no-regions = sus regiones no cubren la cuadrícula
sudokupad-loose-cage = los dígitos pueden repetirse en la jaula de { $cell }
sudokupad-rules-text = sus reglas dicen «{ $text }»
sudokupad-other-solution = su propia solución incumple las reglas habituales
sudokupad-unknown-flag = Jaula no tiene la marca «{ $text }» del formato «scf» de SudokuPad; tiene «w» para las ventanas y «x» para las diagonales
sudokupad-pack = el formato «pack» de SudokuPad es un lote de sudokus, que Jaula no lee; usa el enlace de uno solo
link-cut-short = el enlace termina antes que su sudoku; cópialo entero y respeta sus mayúsculas
link-damaged = el enlace está dañado; vuelve a copiarlo entero y respeta sus mayúsculas
link-no-puzzle = el enlace no contiene ningún sudoku que Jaula lea
link-too-large = el enlace se expande más allá del límite de { $megabytes } MB
link-bad-value = el campo «{ $name }» del sudoku no puede ser { $text }
link-cage-label = una jaula lleva el rótulo { $text }, que no es una suma, y Jaula no tiene otra clase de jaula
link-wrong-grid = la cuadrícula del sudoku no son { $side } filas de { $side } casillas
link-odd-grid = el campo «{ $name }» del sudoku es { $text }, pero Jaula solo tiene cuadrículas cuadradas con dígitos del 1 al lado
wiki-unknown-page = Jaula no tiene las reglas de la página «{ $name }» de SudokuWiki; lee las de sudoku clásico, X, windoku, jigsaw y killer
wiki-unknown-type = Jaula no tiene el tipo «{ $name }» de SudokuWiki; tiene S9B, X9B, W9B, J9B, L9B y M9B
wiki-bad-character = «{ $text }» no puede aparecer en esta cadena de SudokuWiki
wiki-wrong-length = una parte de la cadena de SudokuWiki tiene { $length } caracteres, y necesita { $needed }; vuelve a copiarla entera
wiki-no-regions = este enlace de SudokuWiki nombra su forma jigsaw, pero no contiene las regiones; ábrelo allí y copia un enlace nuevo

## Writing

unknown-format = «{ $name }» no es un formato; los formatos son { $known }
format-loses = el formato «{ $format }» no admite { $lost }; «json» y «text» lo admiten todo
lost-size = una cuadrícula de { $side }×{ $side }
lost-caged-given = una pista dentro de una jaula ({ $cell })
lost-restriction = una casilla limitada a ciertos dígitos ({ $cell })
lost-empty-restriction = una casilla que no admite ningún dígito ({ $cell })
lost-cages = jaulas
lost-sumless-cage = una jaula sin suma ({ $cell })
lost-overlap = jaulas que se solapan ({ $cell })
lost-one-cell-cage = una jaula de una casilla ({ $cell })
lost-scattered-cage = una jaula inconexa ({ $cell })
lost-uncaged-cell = un killer con una casilla sin jaula ({ $cell })
lost-windows = las ventanas de la regla hyper
lost-diagonals = diagonales
lost-one-diagonal = una diagonal sin la otra
lost-windows-and-diagonals = ventanas hyper junto con diagonales
lost-jigsaw = regiones irregulares
lost-scattered-region = una región irregular inconexa ({ $cell })
lost-extra-regions = regiones adicionales

## The rules text of a link, in words that `rule_words.rs` knows

state-boxes = Cada dígito del 1 al { $side } aparece una vez en cada fila, columna y caja.
state-regions = Cada dígito del 1 al { $side } aparece una vez en cada fila, columna y región.
state-windows = Los dígitos no se repiten en una ventana sombreada.
state-extra-regions = Los dígitos no se repiten en una región sombreada.
state-diagonals = Los dígitos no se repiten en una diagonal marcada.
state-cages = Los dígitos de una jaula no se repiten, y suman el número de su esquina si lo hay.
state-restrictions = Una casilla con marcas de lápiz lleva uno de sus dígitos.
