### A night in teams.

teams = Teams
format-name = { $format ->
       *[OneToOne] Einzeln
        [Teams] Teams
        [AllOfUs] Wir alle
    }
format-about = { $format ->
       *[Teams] Zwei Teams, in jedem Jung und Alt. Ihr zieht reihum für euer Team.
        [AllOfUs] Ein Team gegen den Computer. Wie hoch kommt ihr mit drei Herzen?
    }
team-name = { $team ->
        [sun] Team Sonne
        [moon] Team Mond
       *[all] Unser Team
    }
youngest-chooses = Wer am jüngsten ist, wählt, wer beginnt.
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
