### A night in teams.

teams = Teams
format-name = { $format ->
       *[OneToOne] Einzeln
        [Teams] Teams
        [AllOfUs] Wir alle
    }
how-shall-we-play = Wie spielen wir?
format-about = { $format ->
       *[OneToOne] Alle haben ihre eigenen Spiele.
        [Teams] Zwei Teams, in jedem Jung und Alt.
        [AllOfUs] Klettert mit drei Herzen an fünf Gegnern vorbei.
    }
team-name = { $team ->
        [sun] Team Sonne
        [moon] Team Mond
       *[all] Unser Team
    }
choose-youngest = { $name }, du bist am jüngsten.
we-go-first = Wir zuerst
we-go-second = Wir danach
move-across = Wähle, wer das Team wechselt.
move-to = Zu { $team }
team-members = { $team }: { $names }.
team-wins = { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
team-score =
    { $one }: **{ $ones }**
    { $other }: **{ $others }**
plays-for = { $team }: { $name } spielt
turn-order = Danach: { $next }, dann { $then }
ask-the-family = Familie fragen
ask-the-family-about = Einmal pro Spiel darfst du die Familie fragen.
give-a-tip = { $rows ->
        [0] { $name }, wie viele nehmen? Tippe!
       *[1] { $name }, tippe auf die beste Reihe.
    }
pass = Passen
now-decide = { $name }, jetzt entscheidest du.
tip-of = { $names }: { $tip }
winners = Gewonnen haben: { $names }.
the-winning-move = { $name } fand den Gewinnzug: { move }.
remark-took-turns = { $count ->
        [one] Ein Zug für das Team.
       *[other] { $count } Züge für das Team.
    }

lives-left = { $count ->
        [0] Kein Herz mehr
        [one] Ein Herz übrig
       *[other] { $count } Herzen übrig
    }
climb-none = Ein guter Versuch
climb-height = Sieg gegen { $name }
climb-best = Rekord: { $height }
climb-remark = { $beaten ->
        [0] Nächstes Mal klettern wir wieder.
        [5] Bis ganz nach oben!
       *[other] { $beaten } von 5 Stufen geschafft.
    }
status-climb = Der Abend ist vorbei. { $height }.
