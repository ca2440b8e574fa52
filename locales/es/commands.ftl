## Every command

no-vector-path = la ruta vectorial “{ $name }” no funciona aquí; usa { $paths }
stopped-limit = Detenido en el límite
stopped-timeout = Detenido al agotarse el tiempo
stopped-interrupt = Interrumpido

## solve and count

solve-none = El sudoku no tiene solución.

## explain, hint and grade

step-rejected = el verificador rechaza el paso { $number }; es un fallo de Jaula
entries-wrong-size = lo anotado tiene { $length } casillas y el sudoku tiene { $needed }
marks-wrong-size = las marcas tienen { $length } campos y el sudoku tiene { $needed } casillas
marks-wrong-length = las marcas tienen { $length } { $length ->
        [one] campo
       *[other] campos
    }; debe haber uno por casilla, separados por comas, es decir, 81 en una cuadrícula de 9×9
marks-bad-field = “{ $text }”, las marcas de { $cell }, no es un conjunto de dígitos del 1 al { $highest }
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
hint-then = { $first }, y luego { $place }
hint-removals = Para tus marcas: { $list }
hint-where = Dónde mirar: { $place }.
hint-technique = Técnica: { $title }.{ $count ->
        [one] {""}
       *[other] {" "}Es la primera de { $count } jugadas.
    }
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

## The clean-up method

cleanup-too-large = las jaulas tienen más de { $millions } millones de colocaciones, demasiadas para el método de limpieza
cleanup-too-wide = el método de limpieza enumera todas las colocaciones, y un tablero de { $side }×{ $side } tiene demasiadas
cleanup-lacks-rule = el método de limpieza solo tiene jaulas y grupos, y no la regla «{ $rule }»
cleanup-iteration = Iteración { $iteration }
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
cleanup-rest = lo que queda en su jaula
cleanup-choices = Con { $marks }, la jaula de { $cells } es { $choices }.
cleanup-only-digit = De esos, a { $cell } solo le cabe el { $digit }.
cleanup-only-cell = El { $digit } solo cabe en { $cell }.
cleanup-others = Las colocaciones que quedan tienen { $others }, así que { $cell }={ $digit }.
cleanup-clears = { $cells } { $digits } limpia { $houses }
cleanup-zone-written = En { $houses }, las casillas vacías suman { $total }−{ $written } = { $left }.
cleanup-innie = { $zone } { $count ->
        [one] Una jaula de { $sums } lo cubre
       *[other] Las jaulas { $sums } lo cubren
    } todo salvo { $cell } = { $left }−{ $caged } = { $value }.
cleanup-outie = { $zone } { $count ->
        [one] Una jaula de { $sums } sobresale
       *[other] Las jaulas { $sums } sobresalen
    } por { $cell } = { $caged }−{ $left } = { $value }.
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

bad-shard = “{ $text }” no es una parte; escribe K/N, con K de 1 a N y N hasta { $most }

## board

render-too-many-layers = la jaula de { $cell } no se puede dibujar, porque allí se solapan más de { $most } capas de jaulas
