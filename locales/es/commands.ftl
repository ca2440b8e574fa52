## Every command

no-vector-path = la ruta vectorial “{ $name }” no funciona aquí; usa { $paths }
reading-terminal = escribe o pega un sudoku y pulsa Ctrl-D en una línea vacía
output-failed = no se pueden escribir los resultados: { $cause }
stopped-limit = Detenido en el límite
stopped-timeout = Detenido al agotarse el tiempo
stopped-interrupt = Interrumpido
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

## solve and count

solve-none = El sudoku no tiene solución.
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

step-rejected = el verificador rechaza el paso { $number }; es un fallo de Jaula
entries-wrong-size = lo anotado tiene { $length } casillas y el sudoku tiene { $needed }
marks-wrong-size = las marcas tienen { $length } campos y el sudoku tiene { $needed } casillas
marks-wrong-length = las marcas tienen { $length } campos entre sus comas; debe haber uno por casilla, es decir, 16, 36 u 81
marks-bad-field = “{ $text }”, las marcas de { $cell }, no es un conjunto de dígitos del 1 al { $highest }

explain-notation = r1c23 son r1c2 y r1c3; {"{"}138{"}"} es una combinación, o los candidatos de una casilla; 12(3) es una jaula de 3 casillas que suman 12.
move-key = { $title } (jugada clave)
verdict-solved = Resuelto.
verdict-several = El sudoku tiene varias soluciones, así que no se puede terminar razonando.
verdict-stuck = Atascado: el sudoku tiene una solución, pero ninguna técnica avanza más.
verdict-unsettled = Atascado: ninguna técnica avanza más. Al comprobar el sudoku se sabe si tiene una solución.
verdict-partial = { $stopped }. El resultado es parcial.
hint-mistakes = { $count ->
        [one] Esta casilla está
       *[other] Estas casillas están
    } mal: { $cells }. La pista sigue sin { $count ->
        [one] ella
       *[other] ellas
    }.
hint-wrong-marks = { $count ->
        [one] A las marcas de esta casilla les falta su dígito
       *[other] A las marcas de estas casillas les falta su dígito
    }: { $cells }. La pista sigue sin esas marcas.
hint-no-mistakes = No hay errores.
hint-full = El tablero está completo.
hint-where = Dónde mirar: { $place }.
hint-technique = Técnica: { $title }.{ $count ->
        [one] {""}
       *[other] {" "}Es la primera de { $count } jugadas.
    }
hint-more = Pulsa Intro para saber más, o Ctrl-C para parar.
grade = Nivel: { $grade }. Puntuación: { $score } sobre 10.
grade-steps = Su camino más fácil requiere { $count } { $count ->
        [one] paso
       *[other] pasos
    }. La técnica más difícil: { $title } (nivel { $level } de 5).
grade-none = Sin nivel. { $reason }
grade-easy = fácil
grade-medium = medio
grade-hard = difícil
grade-expert = experto
grade-extreme = extremo
unknown-grade = “{ $name }” no es un nivel; los niveles son easy, medium, hard, expert y extreme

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

cleanup-too-large = las jaulas tienen más de { $millions } millones de colocaciones, demasiadas para el método de limpieza
cleanup-iteration = Iteración { $iteration }
cleanup-cages-left = Jaulas que quedan: { $count }
cleanup-cage = { $sum }: { $cells }   { $choices }   ({ $count } { $count ->
        [one] colocación
       *[other] colocaciones
    })
cleanup-write = { $reason } Se escribe { $digit } en { $cell }; la limpieza básica tacha { $count } { $count ->
        [one] colocación
       *[other] colocaciones
    }.
cleanup-given = El dígito viene dado.
cleanup-one-cell = { $cell } está sola en su jaula, cuya suma es { $sum }.
cleanup-rest = el resto de su jaula
cleanup-choices = Con { $marks }, la jaula de { $cells } es { $choices }.
cleanup-only-digit = De esos, a { $cell } solo le cabe el { $digit }.
cleanup-only-cell = El { $digit } solo cabe en { $cell }.
cleanup-others = Las colocaciones que quedan tienen { $others }, así que { $cell }={ $digit }.
cleanup-clears = { $cells } { $digits } limpia { $houses }
cleanup-zone-written = En { $houses }, las casillas vacías suman { $total }−{ $written } = { $left }.
cleanup-innie = { $zone } Las jaulas { $sums } lo cubren todo salvo { $cell } = { $left }−{ $caged } = { $value }.
cleanup-outie = { $zone } Las jaulas { $sums } sobresalen por { $cell } = { $caged }−{ $left } = { $value }.
cleanup-single-combination = La jaula de { $cells } está dentro de { $house } y solo le queda { $digits }, así que el resto de { $house } pierde esos dígitos, y con ellos { $count } { $count ->
        [one] colocación
       *[other] colocaciones
    }.
cleanup-no-digit = { $reason } Ese no es un dígito de este tablero.
cleanup-misfit = ninguna colocación restante tiene el { $digit } en { $cell }.
cleanup-empty-cage = la jaula de { $cells } se queda sin colocaciones.
cleanup-impossible = { $reason } El sudoku no tiene solución.
cleanup-stuck = Atascado: la iteración { $iteration } no encuentra ninguna casilla, y este método nunca adivina. Prueba el método completo.

## Estimates, shards and candidates

count-estimate = Unas { $estimate } soluciones; el intervalo del 95 % va de { $low } a { $high }.
bad-shard = “{ $text }” no es una parte; escribe K/N, con K de 1 a N y N hasta { $most }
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
