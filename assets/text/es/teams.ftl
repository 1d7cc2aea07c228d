### A game night in teams.

teams = Equipos
format-name = { $format ->
       *[OneToOne] 1 contra 1
        [Teams] Equipos
        [AllOfUs] En grupo
    }
how-shall-we-play = ¿Cómo jugamos?
format-about = { $format ->
       *[OneToOne] Cada quien juega sus partidas.
        [Teams] Dos equipos que mezclan grandes y pequeños.
        [AllOfUs] Superen a cinco rivales con tres corazones.
    }
team-name = { $team ->
        [sun] Equipo Sol
        [moon] Equipo Luna
       *[all] Nuestro equipo
    }
choose-youngest = { $name }, eres la persona más joven.
we-go-first = Vamos primero
we-go-second = Vamos después
move-across = Elige un animal para cambiarlo de equipo.
move-to = Pasar al { $team }
team-members = { $team }: { $names }.
team-wins = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }
team-score =
    { $one }: **{ $ones }**
    { $other }: **{ $others }**
plays-for = { $name } juega en { $team }
turn-order = Sigue { $next }, luego { $then }
ask-the-family = Pedir consejo
ask-the-family-about = Puedes pedir consejo a la familia una vez por partida.
give-a-tip = { $rows ->
        [0] { $name }, toca cuántas quitar.
       *[1] { $name }, toca la mejor fila.
    }
pass = Pasar
now-decide = { $name }, ahora decides tú.
tip-of = { $names }: { $tip }
winners = Ganaron: { $names }.
the-winning-move = { $name } hizo la jugada ganadora: { move }.
remark-took-turns = { $count ->
        [one] Jugó un turno por el equipo.
       *[other] Jugó { $count } turnos por el equipo.
    }

lives-left = { $count ->
        [0] Sin corazones
        [one] 1 corazón
       *[other] { $count } corazones
    }
climb-none = Fue un buen intento
climb-height = Vencimos a { $name }
climb-best = Récord: { $height }
climb-remark = { $beaten ->
        [0] La próxima vez volvemos a subir.
        [5] ¡Hasta lo más alto!
       *[other] Subimos { $beaten } de los 5 escalones.
    }
status-climb = Terminó el torneo. { $height }.
