## The verdict

check-out-of-time = Se agotó el tiempo disponible, así que este diagnóstico es parcial.{ $advice }
advice-budget = {" "}Un --budget o un --timeout mayor le da más.

## Slips of typing

slip-repeated-cell = La jaula de { $head } nombra { $cells } dos veces.
slip-cage-too-large = La jaula de { $head } tiene { $count } casillas, pero solo hay { $side } dígitos.
slip-sum = La jaula de { $head } no puede sumar { $sum }: { $count } { $count ->
        [one] casilla suma
       *[other] casillas suman
    } de { $least } a { $most }.
slip-sum-of-all = La jaula de { $head } no puede sumar { $sum }: { $count } casillas suman siempre { $least }.
slip-clash = La pista { $digit } de { $cells } choca: solo puede aparecer una vez en { $name }.
slip-implied-house = { $house }, que se deduce de las cuatro ventanas
slip-no-digit = Las pistas de { $cell } no le dejan ningún dígito.
slip-cage-on-line = la jaula de la línea { $line }
slip-shared = { $cell } está en { $cages }.
slip-left-out = { $cells } no { $count ->
        [one] está
       *[other] están
    } en ninguna jaula.
slip-total = Las sumas dan { $total } en total, no { $whole }.

## Mends

mend-unique = { $change }, el sudoku tiene una sola solución.
mend-several = { $change }, el sudoku tiene varias soluciones.
mend-after-total = { $total } { $mend }
mend-sum = Si la jaula de { $head } suma { $sum }, y no { $old }
mend-replace-cell = Con { $new } en lugar de { $old } en la jaula de { $head }
mend-cell-once = Con { $old } una sola vez en la jaula de { $head }
mend-drop-cell = Sin { $old } en la jaula de { $head }
mend-add-cell = Añadiendo { $new } a la jaula de { $head }
mend-move-cell = Con { $cell } en la jaula de { $head }
mend-swap-sums = Intercambiando las sumas de las jaulas de { $first } y { $second }
mend-add-cage = Con una jaula de { $sum } en { $cells }
mend-drop-cage = Sin la jaula de { $head }
mend-given = Si { $cell } es { $digit }, y no { $old }
mend-drop-given = Sin la pista { $old } de { $cell }
mend-drop-windows = Sin las ventanas
mend-drop-diagonals = Sin las diagonales
mend-drop-clue = Sin { $clue }
mend-add-givens = Con { $count ->
        [one] la pista
       *[other] las pistas
    } { $givens }

## Conflicts and doubts

conflict = { $count ->
        [one] Esta pista no puede cumplirse
       *[other] Estas pistas no pueden cumplirse a la vez
    }: { $clues }.
conflict-large = El conflicto más pequeño encontrado necesita { $count } pistas.
conflict-of-rules = Las regiones y las reglas no dejan ninguna solución, ni siquiera sin pistas.
conflict-cage = la jaula de { $sum } en { $head }
conflict-given = el { $digit } dado en { $cell }
conflict-restriction = los dígitos { $digits } de { $cell }
doubt-hyper = Como HyperSudoku, esta cuadrícula tiene exactamente una solución; si lo es, añade las ventanas{ $advice }.
advice-hyper = {" "}(--rules hyper)
doubt-cells = Estas casillas están en duda: { $cells }.
doubt-many-cells = Hay { $count } casillas en duda{ $advice }.
advice-candidates = ; «jaula candidates» muestra sus dígitos

## convert

convert-ps-windows = las ventanas se escriben como las marca JSudoku; Interactive Sudoku Solver ignora esa marca, así que dale su propio formato, iss
convert-assignment-windows = este sudoku no indica las cuatro ventanas, y lo que lea el fichero de la práctica las aplicará
