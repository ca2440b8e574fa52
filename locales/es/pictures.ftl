## Pictures that are refused

scan-no-picture = esto no es una imagen PNG, JPEG ni WebP
scan-damaged = esta imagen está incompleta o dañada
scan-file-too-large = el archivo de esta imagen supera el límite de { $megabytes } MB
scan-too-many-pixels = esta imagen tiene { $width }×{ $height } píxeles, más que el límite de { $most } megapíxeles
scan-too-much-memory = esta imagen necesitaría demasiada memoria; reduce su tamaño
scan-no-grid = no se ha encontrado ningún sudoku en esta imagen; muestra toda la cuadrícula, nítida y de frente
scan-odd-grid = la cuadrícula de esta imagen parece tener { $rows } filas y { $columns } columnas; muestra entera una de 4×4, 6×6 o 9×9
scan-empty-grid = la cuadrícula de esta imagen no tiene sumas ni dígitos impresos que se puedan leer
scan-illegible = la cuadrícula de esta imagen no se puede leer como un sudoku; prueba con una imagen más nítida o más grande, sin marcas sobre las sumas
scan-bad-corners = estas cuatro esquinas no encierran una cuadrícula
scan-bad-size = un tablero en una imagen debe tener 4, 6 o 9 filas, no { $side }

## One clue

scan-the-digit = el dígito de { $cell }
scan-the-sum = la suma de { $cell }
scan-the-edge = la línea entre { $first } y { $second }
scan-the-windows = el sombreado de las ventanas del HyperSudoku
scan-the-falling-diagonal = la diagonal que sale de arriba a la izquierda
scan-the-rising-diagonal = la diagonal que sale de abajo a la izquierda
scan-number = { $value }
scan-blank = un hueco
scan-drawn = visible
scan-not-drawn = no visible
scan-wall = borde de jaula
scan-no-wall = interior de jaula
scan-corrected = se ha corregido { $name }: parecía { $seen }, pero con el resto del sudoku encaja { $taken }
scan-unsure = { $name } se ha leído como { $taken }, pero puede ser { $others }
scan-unclear = hay más datos corregidos o dudosos en { $cells }

## The whole reading

scan-no-solution = tal como se ha leído, el sudoku no tiene solución; compáralo con la imagen
scan-several = tal como se ha leído, el sudoku tiene más de una solución; compáralo con la imagen, que puede tener más datos o reglas
scan-unsettled = no se ha podido comprobar la lectura resolviendo el sudoku; compáralo con la imagen
scan-no-sum = no se ha encontrado la suma de { $cells }
scan-no-cage = no se han podido distinguir las jaulas de { $cells }, y se han omitido
scan-inner-wall = la jaula de { $cells } parece tener un borde por dentro
scan-impossible-sum = no hay dígitos que den la suma leída para { $cells }
scan-bad-digits = { $count ->
        [one] el dígito leído en { $cells } es demasiado grande, y se ha omitido
       *[other] los dígitos leídos en { $cells } chocan
    }
scan-wrong-total = las sumas leídas dan { $by } de { $way ->
        [over] más
       *[under] menos
    }
scan-handwriting = lo que parece escrito a mano en { $cells } no se ha tomado como dato
scan-other-clues = no se han leído las marcas de { $cells }; si son de otra regla, como termómetros, flechas o puntos, el sudoku no está completo
scan-stray-lines = las líneas gruesas junto a { $cells } no forman cajas ni regiones, y no se han leído
scan-other-grid = la imagen tiene más de una cuadrícula, y se ha leído la más destacada; recórtala para elegir otra
