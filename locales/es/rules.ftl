# Cada regla tiene un título, un nombre con su artículo y una frase para quien juega.

rule-cage = jaula
the-cage = la jaula
says-cage = Los dígitos de una jaula no se repiten, y suman su número.

rule-hyper = ventanas
the-hyper = la regla de las ventanas
says-hyper = Cada ventana sombreada lleva cada dígito una vez.

rule-diagonal-down = diagonal descendente
the-diagonal-down = la diagonal descendente
says-diagonal-down = La diagonal que baja desde la izquierda lleva cada dígito una vez.

rule-diagonal-up = diagonal ascendente
the-diagonal-up = la diagonal ascendente
says-diagonal-up = La diagonal que sube desde la izquierda lleva cada dígito una vez.

rule-disjoint-groups = grupos disjuntos
the-disjoint-groups = la regla de los grupos disjuntos
says-disjoint-groups = Las casillas que ocupan el mismo lugar en sus cajas llevan dígitos distintos.

rule-no-boxes = sin cajas
the-no-boxes = la falta de cajas
says-no-boxes = Cada dígito del 1 al { $side } aparece una vez en cada fila y columna.

rule-anti-knight = anticaballo
the-anti-knight = la regla del anticaballo
says-anti-knight = Las casillas a un salto de caballo de ajedrez llevan dígitos distintos.

rule-anti-king = antirrey
the-anti-king = la regla del antirrey
says-anti-king = Las casillas que se tocan, aunque sea por una esquina, llevan dígitos distintos.

rule-non-consecutive = no consecutivos
the-non-consecutive = la regla de los no consecutivos
says-non-consecutive = Las casillas con un lado en común no llevan dígitos consecutivos.

rule-negative-white-dots = están todos los puntos blancos
the-negative-white-dots = la falta de un punto blanco
says-negative-white-dots = Dos vecinas sin un punto entre ellas no difieren en 1.

rule-negative-black-dots = están todos los puntos negros
the-negative-black-dots = la falta de un punto negro
says-negative-black-dots = De dos vecinas sin un punto entre ellas, ninguna es el doble de la otra.

rule-negative-x = están todas las X
the-negative-x = la falta de una X
says-negative-x = Dos vecinas sin X ni V entre ellas no suman 10.

rule-negative-v = están todas las V
the-negative-v = la falta de una V
says-negative-v = Dos vecinas sin X ni V entre ellas no suman 5.

rule-repeating-cage = jaula con repeticiones
the-repeating-cage = la jaula con repeticiones
says-repeating-cage = Los dígitos dentro de un contorno continuo, o a ambos lados de un número en un círculo, suman ese número, y pueden repetirse si otras reglas lo permiten.

rule-greater-total = jaula de suma mayor
the-greater-total = el signo entre jaulas
says-greater-total = Un signo en un círculo entre dos jaulas apunta a la de suma menor.

rule-equal-totals = jaulas de igual suma
the-equal-totals = el signo igual entre jaulas
says-equal-totals = Dos jaulas con un signo igual en un círculo entre ellas tienen la misma suma.

rule-little-killer = pequeño killer
the-little-killer = el pequeño killer
says-little-killer = Un número con una flecha fuera del tablero es la suma de la diagonal que señala, en la que los dígitos pueden repetirse.

rule-arrow = flecha
the-arrow = la flecha
says-arrow = Los dígitos de una flecha suman el dígito de su círculo.

rule-pill-arrow = flecha con píldora
the-pill-arrow = la flecha con píldora
says-pill-arrow = Los dígitos de una flecha suman el número que forman los dígitos de su píldora.

rule-sandwich = sándwich
the-sandwich = el sándwich
says-sandwich = Un número suelto fuera del tablero es la suma de los dígitos que hay entre el 1 y el { $side } en su fila o columna.

rule-x-sum = suma X
the-x-sum = la suma X
says-x-sum = Un número en un círculo fuera del tablero es la suma de los primeros X dígitos desde ese lado, donde X es el primero de ellos.

rule-region-sum = línea de sumas iguales
the-region-sum = la línea de sumas iguales
says-region-sum = Los bordes de las cajas cortan una línea de sumas iguales{ $colour } en tramos que suman lo mismo.

rule-zipper = cremallera
the-zipper = la cremallera
says-zipper = En una cremallera{ $colour }, cada dos dígitos a igual distancia del centro suman lo mismo, que es el dígito de la casilla central si la hay.

rule-white-dot = punto blanco
the-white-dot = el punto blanco
says-white-dot = { $number ->
        [1] Los dígitos unidos por un punto blanco difieren en 1.
       *[other] Los dígitos unidos por un punto blanco con ±{ $number } difieren en { $number }.
    }

rule-black-dot = punto negro
the-black-dot = el punto negro
says-black-dot = { $number ->
        [2] De dos dígitos unidos por un punto negro, uno es el doble del otro.
       *[other] De dos dígitos unidos por un { $number } en un aro negro, uno es { $number } veces el otro.
    }

rule-x = X
the-x = la X
says-x = Los dígitos unidos por una X suman 10.

rule-v = V
the-v = la V
says-v = Los dígitos unidos por una V suman 5.

rule-greater-than = signo mayor que
the-greater-than = el signo mayor que
says-greater-than = Un signo entre dos casillas apunta al dígito menor.

rule-clone = clon
the-clone = el clon
says-clone = Las casillas sombreadas con la misma letra llevan el mismo dígito.

rule-minimum = mínimo
the-minimum = el mínimo
says-minimum = Una casilla sombreada con signos hacia dentro es menor que cada vecina al otro lado de un signo.

rule-maximum = máximo
the-maximum = el máximo
says-maximum = Una casilla sombreada con signos hacia fuera es mayor que cada vecina al otro lado de un signo.

rule-thermometer = termómetro
the-thermometer = el termómetro
says-thermometer = Los dígitos crecen a lo largo de un termómetro, desde su bulbo.

rule-slow-thermometer = termómetro lento
the-slow-thermometer = el termómetro lento
says-slow-thermometer = Los dígitos crecen o se mantienen a lo largo de un termómetro de bulbo hueco.

rule-whisper = susurro
the-whisper = el susurro
says-whisper = Cada dígito de un susurro{ $colour } difiere del siguiente en { $number } o más.

rule-renban = renban
the-renban = el renban
says-renban = Un renban{ $colour } lleva una serie de dígitos consecutivos, en cualquier orden.

rule-palindrome = palíndromo
the-palindrome = el palíndromo
says-palindrome = Un palíndromo{ $colour } se lee igual desde ambos extremos.

rule-between = línea intermedia
the-between = la línea intermedia
says-between = Los dígitos de una línea que une dos círculos están estrictamente entre los dígitos de esos círculos.

rule-entropic = línea entrópica
the-entropic = la línea entrópica
says-entropic = Cada tres casillas seguidas de una línea entrópica{ $colour } llevan un dígito del tercio bajo, otro del medio y otro del alto, del 1 al { $side }.

rule-modular = línea modular
the-modular = la línea modular
says-modular = Cada { $number } casillas seguidas de una línea modular{ $colour } dan restos distintos al dividirlas entre { $number }.

rule-odd = casilla impar
the-odd = la casilla impar
says-odd = Una casilla con un círculo gris lleva un dígito impar.

rule-even = casilla par
the-even = la casilla par
says-even = Una casilla con un cuadrado gris lleva un dígito par.

rule-quadruple = cuádruple
the-quadruple = el cuádruple
says-quadruple = Los dígitos de un círculo en una esquina aparecen en las cuatro casillas que lo rodean.

rule-skyscraper = rascacielos
the-skyscraper = la pista de rascacielos
says-skyscraper = Un número en un cuadrado fuera del tablero cuenta los dígitos que, desde ese lado, son mayores que todos los anteriores.

## Las pistas y sus posibles fallos

name-clue = { $rule } de { $cells }
name-numbered-clue = { $rule } { $number } de { $cells }
state-marked = ({ $mark }) { $sentence }
colour-green = {" "}(verde)
colour-purple = {" "}(morado)
colour-blue = {" "}(azul)
colour-pink = {" "}(rosa)
colour-grey = {" "}(gris)
colour-orange = {" "}(naranja)
colour-teal = {" "}(turquesa)
clue-fault = { $clue }: { $cause }
shape-edge = necesita dos casillas con un lado en común
shape-corner = necesita las cuatro casillas que rodean una esquina, o la superior izquierda
shape-line = necesita al menos dos casillas distintas
shape-twins = necesita unas casillas y, después, otras tantas que les correspondan
shape-across = necesita una fila o columna entera desde el lado de la pista, o sus dos primeras casillas
shape-diagonal = necesita una diagonal entera desde el lado de la pista, o sus dos primeras casillas
clue-needs-number = necesita un número del { $least } al { $most }
clue-needs-digits = necesita de 1 a { $most } dígitos, cada uno del 1 al { $side }
clue-takes-no-digits = no lleva una lista de dígitos
clue-takes-no-number = no lleva número
clue-needs-cells = necesita de 1 a { $most } casillas
clue-needs-boxes = necesita cajas o regiones irregulares
clue-too-long = sus dígitos son distintos, así que puede tener { $side } casillas como mucho
too-many-clues = un sudoku puede tener { $limit } pistas como mucho
no-boxes-with-regions = un tablero con regiones irregulares no puede ser a la vez sin cajas
sign-on-two-cages = { $cell } está en más de una jaula, así que no queda claro de cuál se trata
sign-inside-cage = sus dos casillas están en la misma jaula
pill-needs-shaft = necesita una píldora de 2 o 3 casillas y al menos una casilla más
entropic-needs-thirds = los dígitos del 1 al { $side } no se dividen en tercios
hyper-needs-squares = necesita un tablero de 9×9, 4×4 o 16×16, y este es de { $side }×{ $side }
