### Game night, which is a torneo.

game-night = Torneo
who-is-playing = ¿Quién juega?
computer-seat = En 1 contra 1, la máquina puede jugar
computer-plays = { $name } también juega
tap-players = Toca a todos los que están.
players-here = { $count } jugadores
names = Nombres
options = Opciones
record = Historial
former-player = Alguien
start-rule = { $rule ->
       *[YoungerChooses] Más joven elige
        [NewerChooses] Aprendiz elige
        [LoserChooses] Quien pierde elige
        [YoungestStarts] Más joven empieza
        [TakeTurns] Por turnos
        [CoinFlip] Al azar
    }
tab-tables = Mesas
tab-turns = Turnos
tab-extras = Más
who-starts-one-to-one = 1 contra 1: ¿quién empieza?
length-heading = Entre dos jugadores o equipos
length-name = { $games ->
        [0] Sin límite
       *[other] Mejor de { $games }
    }
tables-varied = Variadas
win-rule-heading = La última
win-rule = { $rule ->
       *[Misere] Pierde
        [Normal] Gana
        [Mixed] Cambia
    }
# "About 10 min". "Unos" cannot go before 1.
about-minutes = { $minutes ->
        [one] cerca de { $minutes } min
       *[other] unos { $minutes } min
    }
night-endless = Jueguen cuanto quieran
night-at-most = Hasta { $games } partidas, { about-minutes }
night-to-go = { $games ->
        [0] Esa fue la última partida
        [one] 1 partida más, { about-minutes }
       *[other] { $games } partidas más, { about-minutes }
    }
night-length = { $games ->
        [one] 1 partida, { about-minutes }
       *[other] { $games } partidas, { about-minutes }
    }
name = Nombre
name-optional = Nombre de { $animal } (opcional)
name-not-kept = Ese nombre es muy largo: { $cause }. Sigue siendo { $name }.
new-to-nim = Aprendiz
helping-hand = Ayuda extra
helping-hand-about = Un comodín muestra una buena jugada. Tienes uno más tras perder, y uno menos tras ganar.
hand-if-younger = Por edad
hand-always = Siempre
hand-never = Nunca
tokens-a-game = { $count ->
        [one] 1 comodín por partida
       *[other] { $count } comodines por partida
    }
ask-age-again = Preguntar edad
delete = Borrar
delete-drops-the-game = Su partida en curso se anula.
line-up = ¡En fila!
tap-the-youngest = Toca primero a quien es más joven.
tap-the-next = Ahora, quien sigue en edad.
is-the-line-right = De menor a mayor. ¿Está bien?
age-line = De menor a mayor: { $names }.
of-one-age = { $names } (la misma edad)
same-age = La misma edad
same-age-about = El último animal que tocaste se pone junto al anterior.
ages-why = Solo lo preguntamos una vez, para dar ventaja a los más pequeños.

chooses = { $who ->
        [you] Eliges tú.
       *[named] Elige { $name }.
    }
choose-younger = { $name }, eres más joven.
choose-newer = { $name }, has jugado menos.
game-number = Partida { $game }
choose-prompt = Partida { $game }: mira y elige.
warm-up = Práctica
choose-in-warm-up = Práctica: mira y elige.
warm-up-over = Esa no contó.
skip-warm-up = Saltar la práctica
now-for-real = ¡Ahora en serio!
new-rule = ¡Nueva regla!
at-the-table = En la mesa: { $names }.
backs = { $backer } apoya a { $name }.
who-will-win = ¿Quién ganará? ¡Apoya a alguien!
were-right = { $count ->
        [one] ¡{ $names } acertó!
       *[other] ¡{ $names } acertaron!
    }
choose-with-help = Esta vez, prueba «Ayúdame a elegir».
status-choosing = { $who ->
        [you] Eliges si vas primero o después.
       *[named] { $name } elige si va primero o después.
    }
notice-starts = { starts }.
go-first = Voy primero
go-second = Voy después
help-me-choose = Ayúdame a elegir
advice-go-first = Aquí conviene ir primero.
advice-go-second = Aquí conviene ir después.
advice-row = Fila { $row }. Pide otra vez para ver más.
advice-move = Quita { move }.
advice-both-rows = Ambas filas. Pide otra vez para ver más.
advice-lost = Nada gana seguro. No gastas comodín.
advice-no-tokens = No hay comodines. ¡Tú puedes!
advice-sure = ¿Seguro? Hay una jugada mejor.
sure-yes = Sí, adelante
sure-use-token = Usar comodín
sure-no = No, espera
token-use = Usar un comodín
token-show-move = Ver la jugada
tokens-left = { $count ->
        [one] Queda 1 comodín
       *[other] Quedan { $count } comodines
    }
tokens-of = { $who ->
        [you] Tienes
       *[named] { $name } tiene
    } { $count ->
        [one] 1 comodín
       *[other] { $count } comodines
    }

next-game = Otra partida
who-is-next = ¿Quién sigue?
finish-now = Terminar ya
ask-finish = ¿Terminar este torneo? Los resultados se guardan, pero no se podrá seguir.
yes-finish = Sí, terminar
ask-drop-game = Alguien se fue en mitad de una partida. ¿Anularla y seguir?
yes-drop-game = Sí, anularla
night-left-open = El torneo del { $date } sigue abierto.
carry-on = Continuar
start-afresh = Empezar otro
afresh-keeps-results = Si empiezas otro, este termina. Sus resultados quedan en el historial.
afresh-drops-the-game = Si empiezas otro, este termina y su partida en curso se anula. Los resultados quedan en el historial.
game-moved-on = Esta partida siguió en otra ventana. Así va ahora.
night-moved-on = Esta página no estaba al día con el torneo. Así va ahora.
night-ended-elsewhere = Ese torneo ya terminó, así que lo que se juegue aquí no cuenta.
night-is-not-here = Ese torneo no está guardado aquí, así que esta partida va aparte.
figures = Victorias y derrotas
best-guessers = Más aciertos: { $names } ({ $count })
a-tie = ¡Empate!
play-off-offer = Empate en cabeza: { $names }. { $games ->
        [one] Una partida más puede decidirlo.
       *[other] { $games } partidas rápidas pueden decidirlo.
    }
play-off = Desempate
finish-as-it-stands = Terminar así
in-the-picture = En la foto, con el trofeo: { $names }.
to-the-podium = Al podio
standings = Posiciones
join-or-leave = Unirse o irse
score = { $one } { $ones } – { $others } { $other }
next-pair = Ahora: { $one } contra { $other }
night-is-over = No quedan partidas por hoy.
standing = { $place }. { $name }: { $record }
record-line = ganó { $wins }, perdió { $losses }
record-unplayed = sin jugar aún
record-left = ganó { $wins }, ya se fue
tie-break = Desempate: quién se quedó, menos derrotas y quién ganó a quién.
well-played = ¡Bien jugado!
podium-line = { $place }. { $name }, { $wins ->
        [0] bien jugado
        [one] 1 victoria
       *[other] { $wins } victorias
    }
share-picture = Compartir imagen
status-podium = Terminó el torneo. Primer lugar: { $names }.
remark-won-every-game = Ganó todas sus partidas.
remark-won-play-off = Ganó el desempate.
remark-guessed-best = { $count ->
        [one] Acertó quién ganaba.
       *[other] Acertó más que nadie: { $count } veces.
    }
remark-good-tips = { $count ->
        [one] Dio un consejo ganador.
       *[other] Dio { $count } consejos ganadores.
    }
remark-beat-the-winner = Venció a quien ganó el torneo.
remark-won-from-harder-seat = Ganó desde el lado difícil.
remark-bounced-back = No se rindió, y ganó.
remark-winning-moves = { $count ->
        [one] Hizo una jugada perfecta.
       *[other] Hizo { $count } jugadas perfectas.
    }
remark-took-harder-seat = Se atrevió con el lado difícil.
remark-played = { $count ->
        [one] Jugó una partida hasta el final.
       *[other] Jugó { $count } partidas hasta el final.
    }
remark-joined = Nos acompañó en la mesa.
family-record = Historial
past-nights = Torneos
head-to-head = Duelos
record-empty = Cuando termine un torneo, su fecha y su podio se guardarán aquí.
head-to-head-empty = Cuando dos de ustedes se enfrenten en un torneo, aquí verán cómo van.
year = Año
date-range = { $first } al { $last }
past-night = { $date }: **{ $outcome }**
night-shared = empate
night-won-by = ganó { $name }
night-games = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
date = { $day } { $month ->
       *[1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
        [12] dic
    } { $year }
previous-page = Página anterior
next-page = Página siguiente
page-of = { $page } de { $pages }
