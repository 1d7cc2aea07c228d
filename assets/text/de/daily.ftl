### Today’s table.

todays-table = Tisch des Tages
calendar = Kalender
previous-month = Voriger Monat
next-month = Nächster Monat
month-name = { $month ->
       *[1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
        [12] Dezember
    }
month-and-year = { month-name } { $year }
weekday-name = { $weekday ->
       *[1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
        [7] Sonntag
    }
weekday-letter = { $weekday ->
       *[1] M
        [2] D
        [3] M
        [4] D
        [5] F
        [6] S
        [7] S
    }
first-weekday = 1
day-name = { $day }. { month-name }
day-in-full = { weekday-name }, { day-name }
day-state = { $state ->
        [won] Gewonnen
        [played] Gespielt
        [begun] Begonnen
       *[open] Noch offen
    }
daily-about = Wähle, wer beginnt, und besiege Sofia.
first-try = { day-name }: erster Versuch
practice-try = { day-name }: Übung
practise = Üben
days-won = { $days ->
        [one] 1 Tagessieg
       *[other] { $days } Tagessiege
    }
streak = { $days } Tage in Folge!
daily-come-back = Jeden Tag kommt ein neuer Tisch.
marks = { $kept } von { $moves } Zügen auf Siegkurs. Die Wahl, wer beginnt, zählt mit.

share = Teilen
share-about = Das erste Zeichen ist deine Wahl, wer beginnt. Die anderen sind deine Züge. Sie verraten nichts.
share-copied = Kopiert. Schick es jemandem!
share-outcome = { $won ->
        [1] Sieg gegen Sofia!
       *[0] Diesmal gewann Sofia.
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
