# The words of each step and move. A sentence gets its capital when the text is put together.

## Parts of sentences

sentences = { $parts }
so-placed = Por tanto, { $cell }={ $digit }.
so-removed = Quita { $list }.
digits-from-cells = { $digits } de { $cells }
so-cells-not = Por tanto, { $cells } no pueden ser { $combinations }.
name-cage = la jaula { $sum }({ $count }) de { $head }
name-sumless-cage = la jaula de { $head }
name-sum = la suma { $equation }
name-clue-sum = la suma { $equation } que da { $clue }
name-with-details = { $name } ({ $details })
detail-without = sin { $digits }
detail-dropped = con lo ya descartado
can-only-be = { $name } es { $choices }.
digit-in-cells = { $digit } en { $cells }
needs = Necesita { $clauses }.
need = el { $digit } en { $places }, luego no va en { $targets }
number-range = { $first } a { $last }
houses-rows = las filas { $numbers }
houses-columns = las columnas { $numbers }
houses-boxes = las cajas { $numbers }
part-cell = { $cells } es { $options }
part-whole = { $name } es { $options }
part-of-group = { $name } pone { $options } en { $cells }
part-left = Eso deja { $options } para { $cells }.
part-left-with-rest = Eso deja { $options } para { $cells }, y por tanto { $left } para { $others }.
part-left-nothing = Eso no deja nada para { $cells }.
totals-upper = { $others } vale al menos { $least }, así que { $cell } vale como mucho { $limit }
totals-lower = { $others } vale como mucho { $most }, así que { $cell } vale al menos { $limit }
totals-gap = { $cell }={ $digit } exigiría a { $others } un imposible { $left }
totals-clash = { $cell }={ $digit } exigiría { $left } a { $others }, y eso lleva otro { $digit }
through-hidden = { $reason } Las casillas se ven también por { $regions }.

## Moves

move-preliminaries = Preliminares
move-singles = Dígitos directos
move-then = Luego, { $singles }.
move-few-singles = { $singles }.
move-many-singles = Últimos candidatos, salvo otra indicación: { $singles }.
single-naked = último candidato
single-hidden = único { $digit } en { $house }
single-alone = jaula de una casilla
outline-case = { $assumption } { $count ->
        [one] Entonces
       *[other] Tras { $count } pasos,
    } { $ending } { $outcome }
outline-last-case = { $count ->
        [one] Descartado eso,
       *[other] Descartado eso, y tras { $count } pasos,
    } { $ending } { $outcome }

## Dead ends

dead-cell = { $cell } se queda sin candidatos, lo cual es imposible.
dead-clash = { $cell } y { $twin } se ven y las dos son { $digit }, lo cual es imposible.
dead-digit = { $house } se queda sin sitio para el { $digit }, lo cual es imposible.
dead-sum = { $name } no cuadra, lo cual es imposible.
dead-combinations = { $name } se queda sin combinaciones de dígitos distintos, lo cual es imposible.
dead-fillings = { $name } ya no se puede rellenar, lo cual es imposible.
dead-clue = Ya no hay forma de cumplir { $name }, lo cual es imposible.
dead-value = { $reason } Pero { $cell } solo puede ser { $options }, no { $digit }, así que es imposible.
dead-fraction = { $name } deja { $equation }, y ningún dígito lo cumple.
dead-tally = No queda ninguna casilla libre que cubra la diferencia, { $arithmetic }, así que es imposible.

## The rule of 45

tally-houses = { $houses } { $count ->
        [one] suma
       *[other] suman
    } { $total }.
tally-inside = { $count ->
        [one] Una jaula de { $caged } lo cubre
       *[other] Las jaulas { $caged } lo cubren
    } todo salvo { $innies }.
tally-covering = { $count ->
        [one] Una jaula de { $caged } lo cubre todo y sobresale
       *[other] Las jaulas { $caged } lo cubren todo y sobresalen
    } por { $outies }.
tally-both = { $count ->
        [one] Una jaula de { $caged } lo cubre todo salvo { $innies }, y sobresale
       *[other] Las jaulas { $caged } lo cubren todo salvo { $innies }, y sobresalen
    } por { $outies }.
tally-exact = { $count ->
        [one] Una jaula de { $caged } cubre
       *[other] Las jaulas { $caged } cubren
    } justo eso.
tally-no-cages = Las casillas son { $innies }.
tally-times = { $what } { $count ->
        [one] una vez
       *[other] { $count } veces
    }
tally-crossing = Cada casilla cuenta una vez por cada una de ellas en que está. Resta las jaulas de { $cages }, { $caged } en total.
tally-take-off = Resta { $sums }.
tally-add = Añade { $sums }.
tally-left = Quedan { $innies }.
tally-excess = Así se resta de más: { $outies }.
tally-left-both = Quedan { $innies }, menos { $outies }.
tally-so-total = Por tanto, { $cells } = { $arithmetic }.
tally-so-equation = Luego { $equation }.
tally-so-difference = Como { $arithmetic }, { $equation }.

## Levels 1 and 2

last-cell = { $name } deja { $cell } = { $arithmetic }.
last-cell-alone = { $cell } forma una jaula ella sola, así que es { $sum }.
last-cell-equation = { $name } deja { $equation }.
naked-single = A { $cell } solo le queda un candidato.
naked-single-seen = { $cell } ve { $seen }.
naked-single-mixed = { $cell } ve { $seen } y ha perdido { $unseen }.
hidden-single = En { $house }, el { $digit } solo cabe en { $cell }.
locked-cage = { $name } es { $choices }, lo que quita { $digits } del resto de { $houses }.
cage-hidden-single = { $combinations } Su { $digit } solo cabe en { $cell }.
sum-bounds-upper = En { $name }, { $cells } { $count ->
        [one] vale
       *[other] suman
    } al menos { $others }, así que { $cell } vale como mucho { $limit }.
sum-bounds-lower = En { $name }, { $cells } { $count ->
        [one] vale
       *[other] suman
    } como mucho { $others }, así que { $cell } vale al menos { $limit }.
pointing = En { $house }, el { $digit } solo cabe en { $cells }, así que no va en el resto de { $other }.
naked-set = { $cells } se reparten { $digits }, que ya no caben en las casillas que ven a todas ellas.
hidden-set = En { $house }, { $digits } solo caben en { $cells }, que no llevan nada más.
hidden-regions = Las filas 2 a 4 llevan cada dígito tres veces y sus dos ventanas lo llevan dos, así que sus otras casillas, r234c159, llevan cada dígito una vez. Lo mismo vale para r678c159, r159c234 y r159c678, y con ello para las nueve casillas restantes, r159c159. Estas cinco regiones ocultas funcionan como cualquier fila o caja.
hidden-regions-any = Las filas de una banda de ventanas llevan cada dígito una vez más que esas ventanas, así que sus otras casillas llevan cada dígito una vez. Lo mismo vale para cada banda de filas o de columnas, y con ello para las casillas restantes. Estas regiones ocultas funcionan como cualquier fila o caja.
hidden-region-clear = { $house } ya tiene { $placed }.
permutations-partner = En { $name }, { $partner } deja { $left } para { $cell }.
permutations-listed = En { $name }, { $cells } solo pueden ser, en ese orden, { $rows }.
permutations-by-total = En { $name }, { $clauses }.
clue-gives = { $name } da { $left }.
clue-bounds = { $name } dice que { $sum }. { $facts }, lo que deja un margen de { $spare }. Eso da { $left }.
side-left = la suma de las casillas a la izquierda del «=»
side-right = la suma de las casillas a la derecha del «=»
side-at-least = { $side } es al menos { $total }
side-at-most = { $side } es como mucho { $total }
clue-ways = { $name } solo admite { $ways }. Eso da { $left }.
clue-fillings-listed = Mira { $name }. Las casillas { $cells } solo pueden ser, en ese orden, { $rows }.
clue-every-way = Toda forma de cumplir { $name } da { $left }.
clue-sum = En toda forma de cumplir { $name }, { $equation }.
clue-fillings = Con dígitos distintos en las casillas que se ven, toda forma de rellenar { $name } da { $left }.
clue-claim = En { $house }, el { $digit } solo puede ir en { $cells }.
clue-try-fillings = Mira las formas de rellenar { $name }.
clues-added = Resulta { $equation }.
clues-added-marks = Candidatos: { $cells }.
house-by-house-box = Caja por caja
house-by-house-region = Región por región
house-by-house-row = Fila por fila
house-by-house-column = Columna por columna
house-by-house-disjoint = Grupo disjunto por grupo disjunto
house-by-house-joined = { $manner }, pero juntando las casillas que se ven en { $sums }
clues-added-outside = Una casilla ajena a la suma no puede llevarse un dígito que esta necesite para ello.
clues-added-spare = { $manner }, { $facts }, lo que deja un margen de { $spare }. { $outside } Eso da { $left }.
dead-clues-added = { $manner }, { $facts }, y ningún dígito hace que cuadre, lo cual es imposible.

## Level 3

cage-splitting = Resta { $part } de { $whole }, y queda { $cells } = { $arithmetic }.
cage-to-house = { $combinations } Necesita { $digits } en { $cells }, lo que quita { $digits } del resto de { $house }.
house-to-cage = En { $house }, el { $digit } solo cabe en { $cells }, así que no va en el resto de { $name }.
house-to-group = En { $house }, el { $digit } solo cabe en { $cells }, así que { $name } lleva el { $digit } y es { $choices }.
house-to-group-none = En { $house }, el { $digit } solo cabe en { $cells }, pero { $name } no tiene ninguna combinación con el { $digit }.
common-peer = En { $house }, el { $digit } solo cabe en { $cells }. Por ver todos esos sitios, no va en { $others }.
hidden-set-group = { $combinations } Necesita { $digits }, que solo caben en { $cells }, así que ahí no va nada más.
difference = En { $name }, { $other } vale { $totals }, así que { $side } vale { $wanted }. { $said }
difference-one-side = En { $name }, { $side } vale { $wanted }. { $said }
difference-ways = Esas casillas solo pueden ser entonces { $ways }.
difference-clauses = Ahora bien, { $clauses }.
conflicting-combinations = { $victim }; { $blocker }. Las dos partes se ven, así que { $clashing } en la primera bloquearía todas las opciones de la segunda.

## Level 4

killer-subset = En { $unit }: { $parts }. Estas partes llevan al menos { $shares } de los dígitos { $digits }, y con eso los agotan.
hidden-killer-subset = En { $house }, { $digits } solo caben en estas partes: { $parts }. Llevan como mucho { $shares } de esos dígitos, que es lo justo.
combined-cages = En { $unit }: { $parts }. Sin repetir dígito, juntas son { $joint }. { $needs }
combined-cages-needs = Todas las formas agotan { $digits }.
leftovers = Compara { $first } con { $second }: en ambos casos cada dígito sale las mismas veces. Sin las casillas comunes, { $these } deben llevar los mismos dígitos que { $those }. { $ending }
leftovers-absent = Las primeras no pueden llevar { $digits }.
leftovers-single = { $source } es { $digit }, y entre las segundas solo { $cell } puede serlo.
unequal = En { $name }, { $cell }={ $digit } haría { $x } igual a { $z }, pero esas dos se ven.
parity = En { $name }, cada una de { $others } es con seguridad par o impar, y hay { $count } { $count ->
        [one] impar
       *[other] impares
    }. Para que la suma cuadre, { $cell } debe ser { $verdict }.
parity-odd = impar
parity-even = par
fish-base = { $name } necesita el { $digit } en { $cells }
fish-base-group = { $name } es { $choices }, y necesita el { $digit } en { $cells }
fish = { $needs }. Esos { $count } dígitos caen todos en { $covers }, donde solo caben { $count }, así que ahí no hay otro { $digit }.
fish-finned = { $needs }. Salvo que { $fins } sea { $digit }, esos { $count } dígitos caen todos en { $covers }, y ahí no hay otro { $digit }. Una casilla de ahí que vea { $all_fins } no puede ser { $digit } en ningún caso.
xy-wing = Toma { $cells }. Si { $pivot }={ $x }, { $first }={ $z }; si es { $y }, { $second }={ $z }. Luego el { $z } está en { $holders }, y ninguna casilla que las vea todas es { $z }.
w-wing = { $first } y { $second } son las dos { $digits }. En { $house }, el { $x } solo cabe en { $cells }, y cada una de esas casillas ve una de las dos, así que no son { $x } ambas. Una es { $y }, y ninguna casilla que vea las dos puede ser { $y }.
turbot-fish = En { $first }, el { $digit } está en { $a } o { $a_end }; en { $second }, en { $b } o { $b_end }. { $a } y { $b } se ven, así que { $a_end } o { $b_end } es { $digit }, y ninguna casilla que vea las dos puede serlo.

## Level 5

locking-cages = En { $house }, el { $a } solo cabe en estas partes: { $parts }. La que lleve el { $a } lleva también el { $b }, así que ninguna otra casilla de ahí es { $b }.
locking-out-cages = En { $house }, el { $a } solo cabe en dos partes: { $parts }. Si la segunda no lleva el { $a }, lo lleva la primera, y con él el { $b }. Luego la segunda no puede llevar el { $b } sin el { $a }.
crossing-groups = Si { $case }, en { $name }, { $cells } solo pueden ser { $rows }. { $count ->
        [one] Eso no deja
       *[other] Nada de eso deja
    } forma de rellenar { $other } sin un choque.
equal-cells = Sea { $x } { $options }, ese dígito va también en { $house }, donde su único sitio que no ve { $x } es { $y }. Luego { $equation }.
equal-cells-barred = Sea { $x } { $options }, ese dígito va también en { $house }. De sus casillas con alguno de esos candidatos, no está en las que ven { $x }, ni en estas: { $others }. Solo queda { $y }. Luego { $equation }.
equal-cells-seen = { $claim } (por { $ground }, ya que { $rival } ve { $twin })
equal-cells-share = { $cells } son iguales, así que cada una solo puede llevar lo que pueda la otra.
equal-cells-substitute = Como { $equal }, { $name } pasa a ser { $equation }.
almost-locked-sets = Un conjunto de casillas que se ven entre sí es { $first }; otro es { $second }. Cada uno tiene un dígito más que casillas. Sus sitios para el { $x } se ven todos, así que uno se queda sin { $x } y usa todos sus demás dígitos. Luego el { $z } está en { $holders }, y ninguna casilla que las vea todas es { $z }.
chain = { $either } { $cases } En todo caso, { $conclusion }.
chain-cases = Se cumple al menos uno de estos casos: { $cases }.
chain-case = Si { $case }, entonces { $links }.
chain-link = { $denial }, luego { $truth }; entonces { $rest }
chain-by = { $claim } (por { $ground })
chain-is = { $cell }={ $digit }
chain-is-not = { $cell }≠{ $digit }
chain-in = el { $digit } está en { $cells }
chain-not-in = el { $digit } no está en { $cells }
chain-not-combination = { $name } no es { $options }
trial = Prueba una suposición y síguela.
trial-in-short = { $assumption } Eso lleva a una contradicción en { $count } { $count ->
        [one] paso
       *[other] pasos
    }.
assume-digit = Supón que { $cell }={ $digit }.
assume-combinations = Supón que { $name } es { $choices }.

explain-notation = r1c23 son r1c2 y r1c3; {"{"}138{"}"} es una combinación, o los candidatos de una casilla; 12(3) es una jaula de 3 casillas que suman 12. Dos casillas se ven si comparten fila, columna, caja, ventana o jaula, o si otra regla les impide llevar el mismo dígito.
explain-notation-large = r1c12 es la casilla de la fila 1 y la columna 12; {"{"}13A{"}"} es una combinación, o los candidatos de una casilla, con las letras de la A a la G para los dígitos del 10 al 16; 12(3) es una jaula de 3 casillas que suman 12. Dos casillas se ven si comparten fila, columna, caja, ventana o jaula, o si otra regla les impide llevar el mismo dígito.
