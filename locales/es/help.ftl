## Usage and its faults

usage-heading = Uso:
usage-commands = Órdenes
usage-arguments = Argumentos
usage-options = Opciones
usage-shared = Opciones de todas las órdenes
usage-with-default = { $help } [por defecto: { $value }]
usage-more = Para saber más, prueba --help.
usage-unknown-argument = argumento inesperado «{ $name }»
usage-unknown-command = no existe la orden «{ $name }»
usage-no-command = hace falta una orden
usage-suggestion = { $cause }; ¿querías decir { $names }?
usage-missing = a la orden le falta { $names }
usage-no-value = { $name } necesita un valor
usage-spare-value = { $name } no admite ningún valor
usage-bad-value = valor no válido «{ $text }» para { $name }: { $cause }
usage-choices = escribe { $known }
usage-repeated = { $name } aparece dos veces
usage-not-whole = se espera un número entero no negativo
usage-zero = se espera un número mayor que 0
usage-too-large = el número es demasiado grande
usage-out-of-range = el número está fuera del intervalo admitido
usage-range = se espera un número entero de 1 a { $most }
usage-seconds = se espera un número de segundos mayor que 0, como 2.5
usage-address = se espera una dirección IP, como 127.0.0.1
usage-not-text = un argumento no es UTF-8 válido
usage-wrong = los argumentos no se entienden

## Commands

about-solve = Resuelve sudokus, y dice si cada solución es única
about-check = Dice si los sudokus tienen una sola solución, y qué falla en los que no
about-count = Cuenta las soluciones de sudokus
about-merge = Suma las partes de un recuento hecho por fragmentos
about-candidates = Enumera los dígitos que toma cada casilla en alguna solución
about-explain = Resuelve sudokus por deducción, y da la razón de cada paso
about-hint = Señala los errores, y el camino hasta el siguiente dígito o la siguiente jugada
about-grade = Valora la dificultad de sudokus para una persona
about-combos = Enumera las combinaciones de una jaula
about-convert = Escribe sudokus en otro formato
about-generate = Crea sudokus de solución única y de una dificultad dada, o casos de prueba con más
about-render = Dibuja sudokus en SVG, PNG o PDF, o hace un cuadernillo o un libro con muchos
about-mark = Corrige lo que escribió el programa de un estudiante en la práctica de HyperSudoku
about-serve = Sirve una página web en la que jugar, copiar y crear sudokus
about-listen = Da a f-puzzles los candidatos reales y los pasos, en lugar de SudokuSolver
about-jaula = Resuelve y explica Killer Sudoku y HyperSudoku (windoku).
about-help = Muestra esta ayuda, o la de una orden

## Closing words of a page of help

after-jaula = Código de salida: 0 hecho, 1 el sudoku no cumple lo pedido, 2 uso incorrecto o entrada ilegible, 3 detenido por --timeout, 130 interrumpido.
after-combos =
    Ejemplos:
      jaula combos 20 4 --exclude 9
      jaula combos sudoku.txt r2c6

## Arguments, as help-COMMAND-NAME, or help-NAME for those that commands share

help-json = Escribe un objeto JSON por línea para cada sudoku
help-threads = Cuántos hilos usar [por defecto: todos los núcleos]
help-timeout = Deja de trabajar en cada sudoku pasado este tiempo
help-lang = Idioma del texto para personas: en o es [por defecto: el del sistema, o si no inglés]
help-vector = Fuerza una vía vectorial: avx512, avx2, neon o portable [por defecto: JAULA_VECTOR, o si no la más rápida aquí]
help-inputs = Ficheros de texto o imágenes (PNG, JPEG, WebP), `-` para la entrada estándar, o sudokus pegados [por defecto: la entrada estándar]
help-rules = Añade reglas de todo el tablero que el formato no puede expresar, como hyper (o windoku), diagonals, anti-knight y non-consecutive
help-cages = Cómo leer una lista de jaulas que admite varias lecturas: sum-first o sum-last; pairs, two-digit, indexes o triples; from-0 o from-1; y para nombres como A1, letter-row o letter-column
help-solve-limit = Para tras este número de soluciones; con 2 se sabe si es única
help-solve-all = Busca todas las soluciones
help-solve-plain = Escribe solo una línea de dígitos por solución, según la encuentra
help-check-budget = Cuánto tiempo buscar las causas, una vez que se sabe que un sudoku es defectuoso [por defecto: 10]
help-count-limit = Para al llegar a este número de soluciones
help-count-shard = Cuenta la parte K de N, y la escribe en JSON para `jaula merge`
help-count-estimate = Estima el número, con un intervalo del 95 %
help-count-seed = Para las muestras al azar de la estimación
help-merge-files = Ficheros escritos por `jaula count --shard`, o `-` [por defecto: la entrada estándar]
help-explain-method = Cómo resolver: full, con toda la escala de técnicas humanas; o cleanup, con listas de colocaciones que se limpian tras cada dígito, lo que solo termina los killers más fáciles
help-explain-detail = Qué escribir: moves, jugadas, cada una con una idea y su limpieza; o steps, cada deducción por separado
help-explain-verify = Hace que un verificador independiente compruebe cada paso del método completo a partir de sus premisas
help-explain-output = Escribe la resolución de un sudoku como página web, con un dibujo de cada jugada
help-hint-entries = La cuadrícula de quien juega, con `.` en cada casilla vacía
help-hint-marks = Los candidatos que conserva quien juega: un campo por casilla, separados por comas, y vacío si la casilla no tiene marcas
help-hint-next = Hasta dónde llegar: digit, hasta un dígito más; o move, hasta el primer cambio en la cuadrícula o en las marcas
help-hint-detail = Qué escribir: moves, jugadas, o steps, pasos
help-hint-stage = Para tras esta fase: 1 dónde mirar, 2 la técnica, 3 toda la razón [por defecto: todas, con una pausa antes de cada una en un terminal]
help-combos-first = La suma de una jaula; o un sudoku, como fichero, `-` o texto pegado
help-combos-second = Su número de casillas; o una casilla del sudoku, como r2c6
help-combos-include = Solo las combinaciones con todos estos dígitos, como 19
help-combos-exclude = Solo las combinaciones sin ninguno de estos dígitos
help-combos-size = Sin sudoku: el lado de la cuadrícula, y por tanto el dígito más alto
help-combos-entries = Con un sudoku: la cuadrícula de quien juega, con `.` en cada casilla vacía
help-combos-rules = Con un sudoku: reglas que su formato no puede expresar
help-combos-cages = Cómo leer una lista de jaulas hecha solo de números, como en las demás órdenes
help-convert-to = El formato que se escribe: text, json, line, ps, iss, fpuzzles, sudokupad, solo, o assignment para la entrada de hypersudoku
help-generate-kind = killer, hyper, hyper-killer o greater-than
help-generate-grade = easy, medium, hard, expert o extreme; o varias con comas, que salen en ese orden [por defecto: cualquiera]
help-generate-count = Cuántos sudokus crear, de cada dificultad
help-generate-seed = La misma semilla da los mismos sudokus [por defecto: una nueva, que se indica en la salida de errores]
help-generate-symmetry = half-turn, quarter-turn, mirror, diagonal o none; o mixed, para variarla [por defecto: half-turn]
help-generate-smallest-cage = El mínimo de casillas de una jaula [por defecto: 2]
help-generate-largest-cage = El máximo de casillas de una jaula
help-generate-rules = Añade reglas de todo el tablero, como diagonals, hyper, anti-knight y non-consecutive
help-generate-side = El número de filas: 4, 6, 8, 9, 12 o 16. También --size
help-generate-technique = Una técnica que la explicación debe usar, por su nombre en JSON, como xy-wing
help-generate-solutions = Crea un HyperSudoku con exactamente estas soluciones, de 0 a 2000
help-render-output = El fichero que se escribe; su extensión elige SVG, PNG o PDF
help-render-per-page = Sudokus por página de un PDF: 1, 2, 4 o 6 [por defecto: 2, o 1 si dos quedarían justos]
help-render-solutions = Pone las respuestas al final de un PDF, o rellena un dibujo
help-render-title = Un título para el libro o el dibujo
help-render-paper = El tamaño de las páginas de un PDF: a4, a5, letter, pulgadas como 6x9, o milímetros como 148x210mm [por defecto: a4]
help-render-book = Hace el interior de un libro encuadernado: márgenes simétricos, portada, índice, reglas y una portadilla por dificultad
help-render-subtitle = Para la portada de un libro [por defecto: el tipo y el número de sudokus]
help-render-author = Para la portada de un libro
help-render-copyright = Las líneas del dorso de la portada de un libro
help-render-first-number = El número del primer sudoku
help-render-hints = Añade una sección con la primera jugada y la jugada clave de cada sudoku
help-render-answers-per-page = Soluciones por página, de 1 a 30 [por defecto: 6, o en un libro las que se lean con comodidad]
help-render-answer-cages = Dibuja también las jaulas y las demás pistas en las soluciones
help-render-large-print = No usa letra menor de 16 pt, tampoco en las soluciones
help-render-each = Escribe un fichero por sudoku, y con --solutions otro por solución: a.svg da a-001.svg, a-001-answer.svg, etc.
help-mark-puzzle = El fichero de entrada de la práctica
help-mark-output = Un fichero con lo que escribió el programa, o `-` para la entrada estándar
help-serve-port = El puerto en el que escuchar; 0 toma cualquiera libre
help-serve-host = La dirección en la que escuchar. Con 0.0.0.0, cualquiera en la red puede usar el servidor
help-serve-allow-host = Un nombre, además de localhost, por el que los navegadores pueden llamar al servidor
help-listen-port = El puerto en el que escuchar; con 0 se toma uno libre
help-listen-host = La dirección en la que escuchar. Con 0.0.0.0, cualquiera en la red puede usar el solucionador
help-listen-allow-origin = Un sitio, además de f-puzzles, cuyas páginas pueden conectarse, como http://localhost:8000
help-help = Muestra la ayuda
help-version = Muestra la versión
help-help-subcommand = La orden que se describe

## The words that stand for values

value-options = OPCIONES
value-command = ORDEN
value-seconds = SEGUNDOS
value-path = VÍA
value-lang = IDIOMA
value-input = ENTRADA
value-rules = REGLAS
value-notation = NOTACIÓN
value-seed = SEMILLA
value-part = PARTE
value-method = MÉTODO
value-file = FICHERO
value-detail = DETALLE
value-marks = MARCAS
value-next = ALCANCE
value-digits = DÍGITOS
value-sum = SUMA
value-puzzle = SUDOKU
value-cells = CASILLAS
value-cell = CASILLA
value-size = LADO
value-format = FORMATO
value-kind = TIPO
value-grade = DIFICULTAD
value-symmetry = SIMETRÍA
value-side = LADO
value-name = NOMBRE
value-title = TÍTULO
value-text = TEXTO
value-output = SALIDA
value-paper = PAPEL
value-address = DIRECCIÓN
value-origin = ORIGEN
