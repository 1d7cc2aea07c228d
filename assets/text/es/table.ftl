### The table: objects, rules, moves and results.

sentences = { $first } { $second }
list = { $first }, { $second }

thing = { $objects ->
       *[coins] moneda
        [matchsticks] fósforo
        [pebbles] piedra
        [counters] ficha
        [skittles] bolo
        [biscuits] galleta
        [buttons] botón
        [shells] caracola
        [pieces] pieza
        [numbers] número
        [lamps] luz
    }
things = { $objects ->
       *[coins] monedas
        [matchsticks] fósforos
        [pebbles] piedras
        [counters] fichas
        [skittles] bolos
        [biscuits] galletas
        [buttons] botones
        [shells] caracolas
        [pieces] piezas
        [numbers] números
        [lamps] luces
    }
# The vowel that makes a word agree with the objects, as in suelt{ ending }s.
ending = { $objects ->
       *[coins] a
        [matchsticks] o
        [pebbles] a
        [counters] a
        [skittles] o
        [biscuits] a
        [buttons] o
        [shells] a
        [pieces] a
        [numbers] o
        [lamps] a
    }
# "The last one", in the objects' gender.
last-one = { $objects ->
       *[coins] la última
        [matchsticks] el último
        [pebbles] la última
        [counters] la última
        [skittles] el último
        [biscuits] la última
        [buttons] el último
        [shells] la última
        [pieces] la última
        [numbers] el último
        [lamps] la última
    }
# "The last coin", with its article.
last-thing = { last-one } { thing }
counted-things = { $count ->
        [one] { $count } { thing }
       *[other] { $count } { things }
    }
objects-name = { $objects ->
       *[coins] Monedas
        [matchsticks] Fósforos
        [pebbles] Piedras
        [counters] Fichas
        [skittles] Bolos
        [biscuits] Galletas
        [buttons] Botones
        [shells] Caracolas
        [numbers] Contar
    }
object-name = { $rows ->
        [1] { thing-as-name } { $number } de { $size }
       *[other] Fila { $row }, { thing } { $number } de { $size }
    }
thing-as-name = { $objects ->
       *[coins] Moneda
        [matchsticks] Fósforo
        [pebbles] Piedra
        [counters] Ficha
        [skittles] Bolo
        [biscuits] Galleta
        [buttons] Botón
        [shells] Caracola
        [pieces] Pieza
        [numbers] Número
        [lamps] Luz
    }

you = Tú
animal-name = { $animal ->
       *[fox] Zorro
        [owl] Búho
        [bear] Oso
        [cat] Gato
        [frog] Rana
        [rabbit] Conejo
        [panda] Panda
        [penguin] Pingüino
    }
turn = { $who ->
        [you] Tu turno
       *[named] Turno de { $name }
    }
starts = { $who ->
        [you] Empiezas tú
       *[named] Empieza { $name }
    }

rule = { $last ->
        [0] { $rule ->
            [normal] Quien quita **{ last-thing } gana**
           *[misere] Quien quita **{ last-thing } pierde**
        }
       *[other] { $rule ->
            [normal] Quien quita **el número { $last } gana**
           *[misere] Quien quita **el número { $last } pierde**
        }
    }
rule-and-limit = { rule }. { $take }
rule-short = { $rule ->
        [normal] La última gana
       *[misere] La última pierde
    }
rule-name = { $rule ->
        [normal] la última gana (normal)
       *[misere] la última pierde (misère)
    }
rule-card = { $rule ->
        [normal]
            Quita { last-thing } y
            **¡ganas!**
       *[misere]
            Quita { last-thing } y
            **pierdes**
    }
take-any = { $rows ->
        [1] Quita cuanto quieras
       *[other] Quita cuanto quieras de una fila
    }
take-limit-in-one-row = { take-limit }, de una fila
take-limit = { $limit ->
        [one] Quita solo 1 por turno
        [2] Quita 1 o 2 por turno
       *[other] Quita de 1 a { $limit } por turno
    }

move-source = { $reach ->
       *[row] la fila { $row }
        [both] cada fila
        [place] la fila { $row }, lugar { $place }
    }
move = { $reach ->
        [only] { $count }
        [only-place] { $count } en el lugar { $place }
       *[other] { $count } de { move-source }
    }
solve-move = { move }
solve-either = { $first }, o { $second }

the-table = La mesa
take = Quitar { counted-things }
take-numbers = Quitar { $numbers }
number-range = del { $first } al { $last }
last-count = { $who ->
        [you] Contaste { $numbers }.
       *[named] { $name } contó { $numbers }.
    }
take-nothing-yet = Quitar { things }
take-prompt = Toca o arrastra { things }
take-prompt-short = Elige
take-prompt-pad = { $rows ->
        [1] Elige con →
       *[other] Elige con ↓ y →
    }
computer-taking = { $count ->
        [0] Pensando...
       *[other] Quitando { counted-things }
    }
game-over = Se acabó
one-more = Una más
one-fewer = Una menos
undo = Deshacer
redo = Rehacer
dish = { $who ->
        [you] Tu plato
       *[named] Plato para { $name }
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] Fila { $row }: { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { $who ->
        [you] Quitaste { move }.
       *[named] { $name } quitó { move }.
    }

notice-one-row = Una fila a la vez. Ahora, la { $row }.
notice-illegal = Uy: { $cause }.
notice-wait = { $who ->
        [you] Espera, es tu turno.
       *[named] Espera, le toca a { $name }.
    }
notice-choose-row = Pulsa antes la letra de una fila.
notice-type-how-many = Solo escribe cuántas quitas.
notice-only-left = Uy: solo hay { $left }.
notice-choose-a-seat = Elige antes quién empieza.
notice-wrong-dish = { $who ->
        [you] Ese es tu plato.
       *[named] Ese plato es de { $name }.
    }
notice-too-hasty = ¡Despacio! Toca tu plato para quitar.
notice-pick-first = Elige antes un{ ending }s { things }.
notice-undid = Jugada deshecha.
notice-redid = Jugada rehecha.
notice-restarted = Partida reiniciada.
notice-muted = Sin sonido.
notice-unmuted = Con sonido.

status-toss = Una moneda decide quién empieza.
status-new-game = { $game ->
       *[nim] { rule }.
        [wythoff] { variant-rule } { rule }.
        [fibonacci] { variant-rule } { rule }.
        [kayles] { variant-rule } { rule }.
        [mixed] { variant-rule } { rule }.
    }
status-moved = { $who ->
        [you] Quitaste
       *[named] { $name } quitó
    } { counted-things }{ $reach ->
        [only] {""}
        [only-place] {" "}en el lugar { $place }
       *[other] {" "}de { move-source }
    }.
status-holding = { $rows ->
        [1] Elegiste { $count } de { $size }.
       *[other] Fila { $row }: elegiste { $count } de { $size }.
    }
status-turn = { turn }.

result-winner = { $who ->
        [you] ¡Ganaste!
       *[named] ¡Gana { $name }!
    }
result-reason = { $who ->
        [you] Quitaste
       *[named] { $name } quitó
    } { last-thing }, y { last-one } { $rule ->
        [normal] gana.
       *[misere] pierde.
    }
turning-point = Se ganaba quitando { move }.
rematch = Revancha
rematch-starter = { $who ->
        [you] Tú empiezas la revancha.
       *[named] { $name } empieza la revancha.
    }
