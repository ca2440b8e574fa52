## Shared

in-file = { $name }: { $cause }

## Every command

reading-terminal = escribe o pega un sudoku y pulsa Ctrl-D en una línea vacía
output-failed = no se pueden escribir los resultados: { $cause }
progress-puzzles = { $count } { $count ->
        [one] sudoku terminado
       *[other] sudokus terminados
    }
progress-done = hecho cerca del { $percent } %
progress-solutions = { $solutions } soluciones por ahora
progress-time-left = quedan unos { $amount } { $unit }
progress-years = queda más de un año
picture-also-cage = Sin dibujar: una jaula de { $sum } en { $cells }.
picture-also-region = Sin dibujar: ningún dígito se repite en { $cells }.
picture-also-limits = Sin dibujar: los dígitos permitidos en { $limits }.
picture-also-rules = Aquí no se muestra: { $rules }.

## solve and count

solve-unique = La solución es única.
solve-several = La solución no es única: hay exactamente { $found }.
solve-at-least = La solución no es única: hay al menos { $found }.
solve-partial-none = { $stopped }. Resultado parcial: aún no hay ninguna solución, pero puede haberlas.
solve-partial-one = { $stopped }. Resultado parcial: una solución, y puede haber otras.
solve-partial-several = { $stopped }. Resultado parcial: { $found } soluciones, y puede haber otras.
count-one = Exactamente 1 solución.
count-exact = Exactamente { $found } soluciones.
count-partial = { $stopped }. Recuento parcial de soluciones: al menos { $found }.
count-try-estimate = Usa --estimate para obtener un valor aproximado en segundos.

## hypersudoku

assignment-prompt = Nombre del fichero:
assignment-no-name = no se ha indicado el nombre del fichero
assignment-usage = Uso: hypersudoku [--compact] [FICHERO]
    Escribe las soluciones del HyperSudoku de FICHERO; si falta, pregunta su nombre.
    Con --compact no hay espacios entre los dígitos.

## explain, hint and grade

cleanup-notation = Una jaula pierde cada casilla que se escribe, y su suma, ese dígito. Los motivos de cada iteración valen para la cuadrícula tal como estaba al empezarla.
move-key = { $title } (jugada clave)
hint-more = Pulsa Intro para saber más, o Ctrl-C para parar.

## combos

combos-usage = indica una suma y un número de casillas del 1 al { $side }, como en “combos 20 4”; o un sudoku y una casilla, como en “combos sudoku.txt r2c6”
combos-none = Ninguna combinación encaja.
combos-no-need = { $count } combinaciones, sin ningún dígito común a todas.
combos-need = { $count ->
        [one] 1 combinación, que necesita
       *[other] { $count } combinaciones, y todas necesitan
    } { $digits }.
combos-no-cage = { $cell } no está en ninguna jaula
combos-impossible = no queda nada abierto, porque la posición no tiene solución: { $reason }
combos-full = Todas las casillas de esa jaula están rellenas.
combos-cage = Casillas libres { $cells }, con suma { $sum }:

## The clean-up method

cleanup-cages-left = Jaulas que quedan: { $count }

## Estimates, shards and candidates

count-estimate = Unas { $estimate } soluciones; el intervalo del 95 % va de { $low } a { $high }.
merge-not-a-part = esto no es una parte como las que escribe “jaula count --shard”
merge-nothing = no hay partes que sumar
merge-partial = la parte { $shard } es parcial, porque se detuvo antes de acabar; vuelve a contarla
merge-repeated = la parte { $shard } está repetida; también está en { $other }
merge-other-split = la parte { $shard } viene de otra división que la parte de { $other }; usa para todas el mismo N, la misma entrada y la misma versión de Jaula
merge-missing = { $count ->
        [one] falta la parte
       *[other] faltan las partes
    } { $missing } de { $parts } en el recuento que empieza en { $first }
merge-more = { $count } más
merge-other-puzzle = { $cause }; la parte de { $other } es de otro sudoku
candidates-in-doubt = La solución no es única: hay { $count } casillas en duda.
candidates-partial = { $stopped }. Resultado parcial: las casillas pueden admitir más dígitos.

## The verdict

check-unique = El sudoku tiene exactamente una solución.
check-several = El sudoku tiene varias soluciones.
check-unsettled = { $stopped }. Resultado parcial: aún no se sabe cuántas soluciones hay.
check-at-line = Línea { $line }: { $text }
check-two-solutions = Estas dos soluciones difieren en { $cells }:
check-two-distant-solutions = Estas dos soluciones difieren en { $count } casillas:
advice-check = para ver el motivo, ejecuta «jaula check» con este sudoku

## generate

generate-seed = la semilla es { $seed }; --seed { $seed } vuelve a crear los mismos sudokus
generate-partial = { $stopped }, tras { $made } de { $count } sudokus.
progress-made = { $made } de { $count } sudokus creados
progress-searched = va el { $percent } % de la búsqueda del primero

## Output files

output-extension = el nombre del fichero de salida, «{ $name }», debe terminar en { $endings }
output-no-folder = no se puede escribir «{ $name }»: su carpeta no existe
output-not-written = no se puede escribir «{ $name }», y el fichero anterior, si lo hay, sigue igual: { $cause }
output-skipped = no se ha escrito nada
page-holds-one = una página explica un solo sudoku, y este es otro más; no se ha escrito nada
output-kept = { $name } queda como estaba, porque un resultado parcial no sustituye a ningún fichero
render-not-unique = aviso: el sudoku { $number } no tiene exactamente una solución, así que se dibuja sin dificultad ni respuesta; ejecuta «jaula check» con él
render-unsettled = { $stopped }, así que el sudoku { $number } no lleva dificultad y puede no llevar respuesta.
render-each-alone = --each hace un dibujo por fichero, así que no admite opciones de páginas: --book, --paper, --per-page, --answers-per-page, --hints ni --large-print
render-copyright-is-file = aviso: --copyright recibe el propio texto, así que el libro lleva el nombre de este fichero y no su contenido
render-old-answers = aviso: { $count ->
        [one] «{ $name }» es de una ejecución anterior, y puede no ser la solución del nuevo sudoku con ese número
       *[other] { $count } soluciones, como «{ $name }», son de una ejecución anterior, y pueden no ser las de los nuevos sudokus con esos números
    }
render-answer-title = { $title }: solución

## The illustrated walkthrough

walkthrough-title = Una solución, paso a paso
walkthrough-start = El comienzo
walkthrough-end = El final
walkthrough-picture = La cuadrícula en la jugada { $number }
walkthrough-steps = { $count ->
        [one] Su paso
       *[other] Sus { $count } pasos
    }
legend-cells = Los dígitos pequeños son los candidatos que quedan. r2c6 es la casilla de la fila 2 y la columna 6.
legend-house = Las filas, columnas o cajas que usa la jugada, con contorno
legend-premise = Las casillas y jaulas en las que se apoya
legend-conclusion = Las casillas que cambia: un dígito escrito, o candidatos tachados

## Starting

serve-started = abre esa dirección en un navegador; Ctrl-C detiene el servidor
serve-port-in-use = el puerto { $port } ya está en uso, quizá por otro «jaula serve»; elige otro con --port
serve-cannot-listen = no se puede escuchar en el puerto { $port }: { $cause }

## Refusals

serve-foreign = esta petición nombra otro servidor, o viene de otro sitio; --allow-host añade un nombre para este
serve-not-found = no existe esa página o ruta; las rutas usan POST
serve-too-large = la petición supera el límite de 1,5 MB
serve-too-slow = la petición ha tardado demasiado en llegar
serve-busy = el servidor está ocupado con otras búsquedas largas; inténtalo de nuevo en un momento
serve-failed = la petición ha fallado; es un error de Jaula
serve-limit = el servidor enumera como mucho { $most } soluciones o sudokus
listen-started = pulsa Connect en f-puzzles, con el script de SudokuSolver activado; Ctrl-C detiene el servidor
listen-foreign = se ha rechazado una conexión del origen «{ $origin }»; --allow-origin admite otro sitio
listen-unknown = «{ $name }» no es una orden ni un tipo de datos que Jaula conozca
listen-no-solution = No hay solución.
listen-stuck = No se deduce ningún paso más.
listen-solved = El tablero está completo.
listen-marks = Estos son los candidatos de partida.

## mark

mark-right = Correcto.
mark-wrong = Incorrecto.
mark-prompt = { $verdict } Se toma como pregunta: «{ $prompt }»
mark-in-file = { $name }: { $cause }
mark-one-input = el sudoku y la salida no pueden venir los dos de la entrada estándar
mark-unsettled = { $stopped }, así que la salida no se ha corregido.
mark-too-long = ocupa más de { $megabytes } MB
mark-empty = la salida está vacía
mark-grid-in-prompt = el texto anterior a la respuesta tiene los dígitos de una cuadrícula, o de buena parte de una, así que no es una pregunta
mark-unreadable = la salida no se puede leer: { $cause }
mark-not-a-row = «{ $text }» no es una fila de nueve dígitos, con un espacio entre ellos o sin ninguno
mark-row-count = la cuadrícula que empieza aquí tiene { $count ->
        [one] una fila
       *[other] { $count } filas
    } de nueve dígitos, y no 9
mark-no-gap = falta la línea vacía tras la cuadrícula anterior
mark-empty-cell = la cuadrícula { $number } tiene un 0 en { $cell }
mark-puzzle-itself = la cuadrícula { $number } es el propio sudoku, y solo hay que escribir las soluciones
mark-clash = la cuadrícula { $number } incumple una regla: { $house } tiene un { $digit } en { $cells }
mark-changed-given = la cuadrícula { $number } cambia un dato: { $cell } es { $digit }, y en el sudoku es { $given }
mark-repeat = la cuadrícula { $number } repite la { $first }
mark-missing = falta una solución: { $rows }
mark-too-few = faltan soluciones: el sudoku tiene más de { $most }, así que hay que escribir { $most }, y la salida tiene { $count }
mark-too-few-read = soluciones que se han podido leer: { $count } de { $wanted }; el resto puede estar en las líneas mal escritas
mark-too-many = la salida tiene { $count } soluciones, y solo hay que escribir { $most }
mark-last-line = la última línea es «{ $text }», y debería ser «{ $expected }»
mark-last-line-accent = la última línea tiene otro carácter en lugar de la «á» de «{ $expected }», como da una codificación equivocada; debería ir en UTF-8
mark-after-last-line = «{ $text }» va tras la línea del total, que debe ser la última
mark-early-count = «{ $text }» da un total, y solo debe darlo la última línea
mark-no-last-line = falta la última línea, «{ $expected }»
mark-more = y { $count } más de ese tipo
