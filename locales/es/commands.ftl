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
progress-search = { $solutions } soluciones por ahora; explorado cerca del { $percent } %
progress-time-left = quedan unos { $amount } { $unit }
progress-years = queda más de un año
picture-also-cage = Sin dibujar: una jaula de { $sum } en { $cells }.
picture-also-region = Sin dibujar: ninguna cifra se repite en { $cells }.
picture-also-limits = Sin dibujar: las cifras permitidas en { $limits }.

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

## hypersudoku

assignment-prompt = Nombre del fichero:
assignment-no-name = no se ha indicado el nombre del fichero
assignment-usage = Uso: hypersudoku [--compact] [FICHERO]
    Escribe las soluciones del HyperSudoku de FICHERO; si falta, pregunta su nombre.
    Con --compact no hay espacios entre las cifras.
