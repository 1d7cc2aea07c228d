### The Journey. A .tip fits two short lines on a phone.

journey = Viaje
journey-house = Casa
back-to-journey = Volver al Viaje
other-game = Otra partida
journey-table = Mesa { $number }: { $title }
journey-stars = { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }
journey-closed = { $wins ->
        [one] { $chapter }: ¡gana allí 1 mesa más y entra!
       *[other] { $chapter }: ¡gana allí { $wins } mesas más y entra!
    }
open-all = Abrir las salas
ask-open-all = Pregunta para un adulto: ¿abrir todas las salas para { $name }? Las estrellas quedan por ganar.
yes-open-all = Sí, abrirlas
who-travels = ¿Quién juega?
traveller-is = Juega: { $name }

goal = { $stars ->
       *[1] Gana
        [2] Sin pistas, rayos X ni deshacer
        [3] Y nunca sueltes la ventaja
    }
goal-short = { $stars ->
       *[1] Gana
        [2] Sin ayuda
        [3] Sin fallos
    }
goal-earned = { goal }: logrado
goals = Una estrella: gana. Dos estrellas: gana sin pistas, rayos X ni deshacer. Tres estrellas: además, nunca sueltes la ventaja.

practice = Solo práctica
choose-a-seat = ¿Primero o después? Mira y elige.
round-of = Partida { $round } de { $rounds }. ¿Primero o después?
rounds-won = { $left ->
        [one] ¡Llevas { $round }, falta { $left }!
       *[other] ¡Llevas { $round }, faltan { $left }!
    }
next-table = Otra mesa
onward = ¡Adelante!
help-costs-stars = Con ayuda solo ganas una estrella. Pulsa otra vez para usarla.
help-costs-the-star = Con ayuda no ganas la estrella. Pulsa otra vez para usarla.
skip = Saltar
handed-hint = ¡Toma mi bombilla de pistas!
handed-undo = ¡Toma! Ya puedes deshacer.
review-try-for-one-star = Desde aquí, por 1 estrella
visit-hello = ¡Uh, uh! Soy Sabia. Prueba mi mesa. ¿Quién empieza?
visit-secret = ¡Buen intento! Hay un secreto. Búscame arriba.
visit-beaten = ¡Me ganaste! ¿Sabes el secreto? Ven arriba.
wrong-seat = { $seat ->
        [first] En esa mesa convenía ir primero.
       *[second] En esa mesa convenía ir después.
    }
hosts-own-table = Hay banderines: esta es la mesa de { $name }.
new-in-the-room = Novedad: { $thing }
sketch-shows = Dibujo en el tapete: { pattern }.
that-leaves = Eso deja { pattern }.

handed-spectacles = Son para ti, cielo. Muestran el secreto.
spectacles-on = ¡Eso es! Cada fila está hecha de paquetes.
put-them-on = ¡Póntelas!
no-spectacles-yet = Musgo tiene arriba las gafas de rayos X.

tying-loose = Sin atar en la fila { $row }: { $count }.
tying-ask = Ata el mayor paquete que quepa.
tying-too-big = ¡Muy grande! Prueba uno menor.
tying-too-small = Cabe un paquete mayor.
tying-done = Ahora dale pareja a cada paquete.
tie-a-bundle = Atar un paquete de { $size }

endless-run = Racha sin fin
endless-tip = Cada mesa es más grande. ¿Hasta dónde llegas?
endless-closed = ¡Gáname en la cima, y seguimos!
endless-about = Elige cada vez quién empieza, y juega hasta que pierdas. No hay pistas.
endless-table = Mesa { $round }
endless-best = Récord: { $best }
endless-over = { $won ->
        [one] Superaste 1 mesa. Tu récord es { $best }.
       *[other] Superaste { $won } mesas. Tu récord es { $best }.
    }
new-run = Otra racha
back-to-result = Volver al resultado

gifts = Regalos
presents = Sorpresas
hats = Sombrero: **{ $choice }**
no-hat = Ninguno
hat-name = { $hat ->
       *[party] Gorro de fiesta
        [top] Sombrero de copa
        [straw] Sombrero de paja
        [wizard] Gorro de mago
        [crown] Corona
        [scholar] Birrete
    }
playthings = Jugar con: **{ $choice }**
rooms-own-things = Lo de cada sala
cloth-present = { $cloth ->
       *[ginger] Tapete canela
        [comet] Tapete de cometas
    }
present-waits = ¡{ $name } tiene un regalo para ti!
present-opened = De { $name }: ¡{ $present }!
open-it = ¡A abrirlo!
gift-from = Gana la última mesa de «{ $chapter }».
cloths = Tapete: **{ $choice }**
dishes = Platos: **{ $choice }**
metals = Monedas: **{ $choice }**
decor-name = { $kind ->
       *[green] Verde
        [blue] Azul
        [wine] Cereza
        [plum] Ciruela
        [teal] Turquesa
        [charcoal] Carbón
        [starry] Estrellas
        [cocoa] Cacao
        [olive] Oliva
        [berry] Mora
        [ginger] Canela
        [comet] Cometa
        [wood] Madera
        [china] Loza
        [slate] Pizarra
        [gold] Oro
        [silver] Plata
        [copper] Cobre
        [jade] Jade
    }

chapter-last-one = La última
stage-first-coins = Unas monedas
    .tip = ¡Soy Pip! Empiezas tú.
stage-three-rows = Tres filas
    .tip = Si me dejas una sola fila, ¡me la llevo toda!
stage-one-and-many = Mesa de Pip
    .tip = ¡Ahora estoy muy atento! ¿Qué me vas a dejar?

chapter-threes = De tres en tres
stage-short-row = Pocas piezas
    .tip = Solo 1 o 2 por turno. ¡No me dejes 3, por favor!
stage-make-three = Empieza Bombón
    .tip = ¡Yo primero! ¿Harás que mi jugada y la tuya sumen 3?
stage-thirteen = 13 fichas
    .tip = 3, 6, 9, 12. Esos números me hacen aullar.
stage-long-row = Mesa de Bombón
    .tip = ¡Guau! Yo también cuento de 3 en 3.

chapter-twins = Filas gemelas
stage-two-rows = Dos filas
    .tip = Hagas lo que hagas, no iguales las filas.
stage-copycat = El espejo
    .tip = Empiezo yo. Y nada de copiarme, ¿eh?
stage-spare-row = Sobra una fila
    .tip = Dos de estas filas son gemelas. La otra, ni la mires.
stage-two-pairs = Dos parejas
    .tip = Espero que no le des una gemela a cada fila.
stage-all-twins = Mesa de Rocco
    .tip = Ahora va en serio. ¡También sé de gemelas!

chapter-stairs = Uno, dos, tres
stage-staircase = La escalera
    .tip = 1, 2, 3: ¡escalera! Si empiezo yo, tropiezo.
stage-tall-step = Escalón alto
    .tip = Un escalón es muy alto. ¿Arreglas la escalera?
stage-extra-step = Sobra un escalón
    .tip = Huelo una escalera por aquí.
stage-hidden-stairs = Escalera de Bombón
    .tip = ¡Ya me sé la escalera! ¿Y tú?

chapter-seats = Elige turno
stage-after-you = Tú primero
    .tip = Si las filas son gemelas, déjame empezar.
stage-count-first = Cuenta antes
    .tip = Cuenta de 3 en 3, y elige quién empieza.
stage-stairs-or-not = ¿Escalera o no?
    .tip = ¿Me atascaría si empezara yo? Pues ve después.
stage-three-seats = Rocco, tres veces
    .tip = Gáname tres veces seguidas. ¡La suerte no basta!

chapter-bundles = Paquetes
stage-x-ray = Los rayos X
    .tip = Dale pareja a cada paquete, cielo.
stage-mending = Arreglos
    .tip = Yo rompo las parejas, y tú las arreglas.
stage-four-rows = Cuatro filas
    .tip = Esta vez tú atas los paquetes, cielo.
stage-classic = 3-4-5
    .tip = ¡La clásica! ¿Qué paquete está solo?
stage-in-your-head = Mesa de Musgo
    .tip = Imagina paquetes de 4, 2 y 1. Yo haré lo mismo.

chapter-twist = Al revés
stage-odd-one-out = Mejor impar
    .tip = Aquí el último pierde. Déjame 1, o 3 sueltos.
stage-singles = Sueltos
    .tip = Uno tú, uno yo. ¿A quién le toca el último?
stage-cracked-mirror = Un espejo roto
    .tip = Cópiame, pero ten cuidado al final.
stage-twenty-one = El juego del 21
    .tip = 1, 5, 9, 13, 17. ¿Cuál sigue?
stage-summit = La cima: 1-3-5-7
    .tip = ¡Uhú! Muéstrame todo lo que sabes.

chapter-wythoff = Juego de Wythoff
stage-both-rows = Ambas filas
    .tip = Ojo: ¡puedo quitar de las dos filas a la vez!
stage-the-queen = La reina
    .tip = Lleva la reina a una estrella. O lo haré yo.
stage-safe-pairs = Pares de Rocco
    .tip = 1-2, 3-5, 4-7, 6-10. Me los sé de memoria.

chapter-fibonacci = Nim de Fibonacci
stage-twice-as-many = El doble
    .tip = Quita pocas, cielo. Yo puedo quitar el doble.
stage-smallest-bundle = El paquete menor
    .tip = Quita siempre el paquete menor.
stage-big-heap = Montón de Musgo
    .tip = 1, 2, 3, 5, 8, 13. Imagina los paquetes.

chapter-kayles = Kayles
stage-down-the-middle = Por el centro
    .tip = ¡Bolos! No los separes por el centro, por favor.
stage-mirror-rows = Filas de bolos
    .tip = Los gemelos me marean. Y los valores iguales.
stage-skittle-alley = Bolos de Bombón
    .tip = ¡Guau! Esos valores son filas de Nim.

chapter-values = Mesas mixtas
stage-skip-two = Nunca dos
    .tip = Quita 1, 3 o 4. Déjame una fila de valor 0.
stage-two-kinds = Dos tipos
    .tip = ¡Dos reglas! Haz que las filas valgan igual.
stage-false-twins = Falsas gemelas
    .tip = Las filas iguales no siempre son gemelas.
stage-skittles-too = También bolos
    .tip = Hasta los bolos valen una fila de Nim.
stage-strange-rules = Reglas raras
    .tip = Reglas nuevas. Halla sus valores desde el 0.
stage-sages-medley = Mezcla de Sabia
    .tip = ¡Uhú! Tres juegos a la vez, y todos son Nim.
