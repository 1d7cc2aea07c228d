### Nim's cousins.

cousins = Primos
nim-and-cousins = Primos del Nim
setup-game = Juego: **{ $choice }**
variant-name = { $game ->
       *[nim] Nim
        [wythoff] Juego de Wythoff
        [fibonacci] Nim de Fibonacci
        [kayles] Kayles
        [mixed] Mesa mixta
    }
variant-short = { $game ->
       *[nim] Nim
        [wythoff] Wythoff
        [fibonacci] Fibonacci
        [kayles] Kayles
        [mixed] Mixta
    }
variant-rule = { $game ->
       *[nim] Quita las que quieras de una fila.
        [wythoff] Quita de una fila, o lo mismo de las dos.
        [fibonacci] Quita hasta el doble que tu rival. ¡Al empezar, no todas!
        [kayles] Quita uno, o dos vecinos.
        [mixed] Quita de una fila, según su propia regla.
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name } conoce los pares seguros hasta { $level ->
           *[casual] 1-2.
            [clever] 3-5.
            [expert] 4-7.
        }
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name } sabe finales cortos, pero no el espejo.
           *[other] { character-name } conoce el espejo, y finales de hasta { $most }.
        }
    }

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] Una fila, o ambas por igual
        [fibonacci] Hasta el doble que tu rival
        [kayles] Quita 1, o 2 vecinos
        [mixed] Cada fila tiene su regla
    }
turn-limit = { $next ->
        [0] Ahora: hasta **{ $now }**
       *[other] Hasta **{ $now }**, luego hasta **{ $next }**
    }
take-from-both = Quitar { $count } de cada fila
take-unequal = Elige lo mismo en las dos filas
pick-next = Opción siguiente
pick-previous = Opción anterior
notice-side-by-side = Los dos deben estar juntos.
as-sentence = { $words }.
status-holding-move = Elegiste { move }.
status-unequal = Elegiste { $a } de la fila A y { $b } de la fila B. Para quitar de las dos, elige la misma cantidad en cada una.

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair } es un par seguro, con estrella.
       *[0] { $named ->
            [0] Solo la esquina es segura.
           *[other] Las estrellas son los pares seguros: { $pairs }.
        }
    }
x-ray-heap = { $lost ->
        [1] El paquete menor es { $smallest }, pero el límite es solo { $most }.
       *[0] El paquete menor es { $smallest }, y no pasa del límite de { $most }.
    }
x-ray-twin-runs = Cada tramo tiene gemelo.
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] Los valores van en parejas.
           *[other] Como filas de Nim, { $values } se anulan.
        }
       *[0] { $odd ->
            [one] Sobra el valor { $values }.
           *[other] Como filas de Nim, { $values } no se anulan.
        }
    }
x-ray-run = Tramo de { $length } desde el lugar { $place }: vale { $value }.
