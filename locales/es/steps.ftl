# The words of each step. A sentence gets its capital when the text is put together.

## Parts of sentences

sentences = { $parts }
so-placed = Por tanto, { $cell } es { $digit }.
so-removed = Por tanto, quita { $list }.
digits-from-cells = { $digits } de { $cells }
so-not = Así, { $name } no es { $dropped }.
so-cells-not = Por tanto, { $cells } no llevan { $combination }.
name-cage = la jaula { $sum }({ $count }) de { $head }
name-sumless-cage = la jaula de { $head }
name-sum = la suma { $equation }
name-with-placed = { $name } (con { $placed })
can-only-be = { $name } solo puede ser { $choices }.
digit-in-cells = el { $digit } en { $cells }
number-range = { $first } a { $last }
number-between = de { $first } a { $last }
houses-rows = las filas { $numbers }
houses-columns = las columnas { $numbers }
houses-boxes = las cajas { $numbers }
part-cell = { $cells } es { $options }
part-whole = { $name } es { $options }
part-of-group = { $cells }, de { $name }, llevan { $options }
part-of-wider-group = { $cells }, que con { $others } forman { $name }, llevan { $options }
part-not = { $cells } no pueden llevar { $lost }.
part-unused = Los rellenos que quedan dejan algunos candidatos sin uso.

## Dead ends

dead-cell = { $cell } se queda sin candidatos, lo cual es imposible.
dead-clash = { $cell } y { $twin } se ven y las dos son { $digit }, lo cual es imposible.
dead-digit = { $house } se queda sin sitio para el { $digit }, lo cual es imposible.
dead-sum = { $name } no cuadra, lo cual es imposible.
dead-combinations = { $name } se queda sin combinaciones de cifras distintas, lo cual es imposible.
dead-fillings = { $name } no se puede formar con { $cells }, lo cual es imposible.
dead-value = { $reason } Pero { $cell } solo puede ser { $options }, no { $digit }, así que es imposible.
dead-fraction = { $name } deja { $equation }, y ninguna cifra lo cumple.
dead-tally = No queda ninguna casilla libre que cubra la diferencia, { $arithmetic }, así que es imposible.

## The rule of 45

tally-houses = { $houses } { $count ->
        [one] suma
       *[other] suman
    } { $total }.
tally-inside = { $count ->
        [one] La jaula que hay ahí suma
       *[other] Las jaulas que hay ahí suman
    } { $caged } y { $count ->
        [one] deja
       *[other] dejan
    } sin cubrir { $innies }.
tally-covering = { $count ->
        [one] La jaula que cubre esa zona suma
       *[other] Las jaulas que cubren esa zona suman
    } { $caged } y { $count ->
        [one] sobresale
       *[other] sobresalen
    } por { $outies }.
tally-both = { $count ->
        [one] La jaula que cubre esa zona salvo { $innies } suma
       *[other] Las jaulas que cubren esa zona salvo { $innies } suman
    } { $caged } y { $count ->
        [one] sobresale
       *[other] sobresalen
    } por { $outies }.
tally-exact = { $count ->
        [one] La jaula que cubre justo esa zona suma
       *[other] Las jaulas que cubren justo esa zona suman
    } { $caged }.
tally-no-cages = Las casillas son { $innies }.
tally-times = { $what } { $count ->
        [one] una vez
       *[other] { $count } veces
    }
tally-crossing = Cada casilla cuenta una vez por cada una de ellas en que está. Resta las jaulas de { $cages }, { $caged } en total.
tally-left = Quedan { $innies }.
tally-excess = Así se resta de más: { $outies }.
tally-left-both = Quedan { $innies }, menos { $outies }.
tally-so-cell = Eso da { $arithmetic } para { $cell }.
tally-so-sum = Como { $arithmetic }, resulta { $equation }.

## Levels 1 and 2

last-cell = En { $name } solo falta { $cell }, y { $arithmetic }.
last-cell-alone = { $name } solo tiene esa casilla.
last-cell-equation = { $name } deja { $equation }.
naked-single = A { $cell } solo le queda un candidato.
naked-single-seen = { $cell } ya ve las cifras { $seen }.
naked-single-mixed = { $cell } ya ve { $seen }, y se sabe que no es { $unseen }.
hidden-single = En { $house }, el { $digit } solo cabe en { $cell }.
cage-combinations-left = De las combinaciones aún no descartadas, { $name } solo puede ser { $choices }.
cage-combinations-peers = Las casillas de { $name } se ven entre sí, así que solo pueden ser { $choices }.
locked-cage = Con { $cells }, { $name } solo puede ser { $choices }. Lleva { $places }. Ninguna casilla que vea todos los sitios de una cifra puede llevar esa cifra.
cage-hidden-single = Con { $cells }, { $name } solo puede ser { $choices }. Necesita, pues, el { $digit }, que solo cabe en { $cell }.
sum-bounds-upper = Toma { $name }: en { $cells } va al menos { $others }. Del total de { $total }, a { $cell } le queda como máximo { $limit }.
sum-bounds-lower = Toma { $name }: en { $cells } va como mucho { $others }. Del total de { $total }, a { $cell } le queda como mínimo { $limit }.
pointing = En { $house }, el { $digit } solo cabe en { $cells }. Esas casillas están también en { $other }, que no puede llevar otro { $digit }.
naked-set = { $cells } se ven entre sí, así que se reparten { $digits }. Ninguna casilla que las vea todas puede llevar esas cifras.
hidden-set = En { $house }, { $digits } solo caben en { $cells }, y ahí no queda sitio para otra cifra.
hidden-regions = Las filas 2 a 4 llevan cada cifra tres veces y sus dos ventanas la llevan dos, así que sus otras nueve casillas, r234c159, llevan cada cifra una vez. Lo mismo vale para r678c159, r159c234 y r159c678, y con ello para las nueve casillas restantes, r159c159. Estas cinco regiones ocultas funcionan como cualquier fila o caja.
hidden-region-clear = { $house } ya tiene { $placed }.
permutations-listed = Toma { $name }: { $cells } solo se pueden rellenar, en ese orden, como { $rows }.
permutations-by-combination = Toma { $name }: { $cells } solo permiten { $choices }. Algunos candidatos no caben en ninguna ordenación de esas cifras.
permutations-by-total = Toma { $name }: { $cells } deben sumar { $total }, y las casillas que se ven deben ser distintas. Con algunos candidatos, las demás casillas no logran completar la suma.

## Level 3

cage-splitting = Las casillas libres de { $part } están dentro de { $whole }. Las demás suman { $arithmetic }, así que { $equation }.
cage-to-house = { $combinations } Necesita, pues, el { $digit }, en { $cells }, y ese es el único { $digit } de { $house }.
house-to-cage = En { $house }, el { $digit } solo cabe en { $cells }, así que { $name } lleva ahí su { $digit }.
house-to-group = En { $house }, el { $digit } solo cabe en { $cells }, así que { $name } tiene que llevar el { $digit }. De sus combinaciones, { $choices }, eso descarta { $dropped }.
common-peer-house = En { $house }, el { $digit } solo cabe en { $cells }. Ninguna casilla que las vea todas puede ser { $digit }.
common-peer-group = { $combinations } Necesita, pues, el { $digit }, en { $cells }. Ninguna casilla que las vea todas puede ser { $digit }.
hidden-set-group = { $combinations } Necesita, pues, { $digits }, que solo caben en { $cells } y no dejan ahí sitio para otra cifra.
difference = Toma { $name }, con { $candidates }. { $other } puede valer { $totals }, así que { $side } debe valer { $wanted }. Algunos candidatos no lo permiten.
difference-one-side = Toma { $name }, con { $candidates }. { $side } debe valer { $wanted }, y algunos candidatos no lo permiten.
conflicting-combinations = { $victim }; y { $blocker }. Las dos partes se ven, y { $clashing } en la primera compartiría una cifra con cada opción de la segunda. { $said }

## Level 4

killer-subset = En { $unit }: { $parts }. De las cifras { $digits }, estas partes llevan al menos { $shares }, por orden, y con eso se agotan. Ninguna lleva más, y ninguna otra casilla de ahí las lleva. { $said }
hidden-killer-subset = En { $house }, { $digits } solo caben en estas partes: { $parts }. Pueden llevar como máximo { $shares } de esas cifras, por orden, que es lo justo, así que cada una lleva tantas. { $said }
combined-cages = En { $unit }: { $parts }. Sin repetir cifra, juntas solo pueden ser { $joint }. { $said }
combined-cages-needs = Todas las formas usan { $digits }, y no dejan nada de eso al resto de { $unit }.
leftovers = Compara { $first } con { $second }: en ambos casos cada cifra sale las mismas veces. Sin las casillas comunes, { $these } deben llevar las mismas cifras que { $those }. { $ending }
leftovers-absent = Las primeras no pueden llevar { $digits }.
leftovers-single = { $source } es { $digit }, y entre las segundas solo { $cell } puede serlo.
unequal = En { $name }, { $cell } = { $digit } haría { $x } igual a { $z }, pero esas dos se ven.
parity = En { $name }, cada una de { $others } es con seguridad par o impar, y hay { $count } { $count ->
        [one] impar
       *[other] impares
    }. Para que la suma cuadre, { $cell } debe ser { $verdict }.
parity-odd = impar
parity-even = par
fish-base = { $name } necesita el { $digit } en { $cells }
fish-base-group = { $name } es { $choices }, y necesita el { $digit } en { $cells }
fish = { $needs }. Esas { $count } cifras caen todas en { $covers }, donde solo caben { $count }, así que ahí no hay otro { $digit }.
fish-finned = { $needs }. Salvo que { $fins } sea { $digit }, esas { $count } cifras caen todas en { $covers }, y ahí no hay otro { $digit }. Una casilla de ahí que vea { $all_fins } no puede ser { $digit } en ningún caso.
xy-wing = Toma { $cells }. Si { $pivot } es { $x }, { $first } es { $z }; si es { $y }, { $second } es { $z }. Luego el { $z } está en { $holders }, y ninguna casilla que las vea todas puede ser { $z }.
w-wing = { $first } y { $second } son las dos { $digits }. En { $house }, el { $x } solo cabe en { $cells }, y cada una de esas casillas ve una de las dos, así que no son { $x } ambas. Una es { $y }, y ninguna casilla que vea las dos puede ser { $y }.
turbot-fish = En { $first }, el { $digit } está en { $a } o { $a_end }; en { $second }, en { $b } o { $b_end }. { $a } y { $b } se ven, así que { $a_end } o { $b_end } es { $digit }, y ninguna casilla que vea las dos puede serlo.

## Level 5

locking-cages = En { $house }, el { $a } solo cabe en estas partes: { $parts }. La que lleve el { $a } lleva también el { $b }, así que ninguna otra casilla de ahí es { $b }.
locking-out-cages = En { $house }, el { $a } solo cabe en dos partes: { $parts }. Si la segunda no lleva el { $a }, lo lleva la primera, y con él el { $b }. Luego la segunda no puede llevar el { $b } sin el { $a }. { $said }
crossing-groups = Si { $case }, para { $name } las casillas { $cells } solo se pueden rellenar, en ese orden, como { $rows }. { $count ->
        [one] Eso no deja
       *[other] Nada de eso deja
    } forma de completar { $other } con { $other_cells }.
equal-cells = Sea { $x } { $options }, esa cifra va también en { $house }, donde su único sitio que no ve { $x } es { $y }. Luego { $equation }.
equal-cells-share = { $cells } son iguales, así que cada una solo puede llevar lo que pueda la otra.
equal-cells-substitute = Como { $equal }, { $name } pasa a ser { $equation }.
almost-locked-sets = Un conjunto de casillas que se ven entre sí es { $first }; otro es { $second }. Cada uno tiene una cifra más que casillas. Sus sitios para el { $x } se ven todos, así que uno se queda sin { $x } y usa todas sus demás cifras. Luego el { $z } está en { $holders }, y ninguna casilla que las vea todas puede ser { $z }.
chain = { $either } { $cases } En todo caso, { $conclusion }.
chain-cases = Se cumple al menos uno de estos casos: { $cases }.
chain-case = Si { $case }, entonces { $links }.
chain-link = { $denial }, luego { $truth }; entonces { $rest }
chain-by = { $claim } (por { $ground })
chain-is = { $cell } = { $digit }
chain-is-not = { $cell } ≠ { $digit }
chain-in = el { $digit } está en { $cells }
chain-not-in = el { $digit } no está en { $cells }
chain-not-combination = { $name } no es { $options }
trial = Ninguna técnica más fácil sirve, así que probamos una suposición y la seguimos.
assume-digit = Supongamos que { $cell } es { $digit }.
assume-combination = Supongamos que { $name } es { $combination }.
