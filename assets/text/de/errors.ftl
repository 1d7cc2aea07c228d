### Causes. Each follows a colon, so a whole sentence starts with a capital and a fragment does not.

error-nothing-on-the-table = Der Tisch ist leer
error-too-many-rows = höchstens { $most } Reihen
error-row-too-long = Reihe { $row } fasst höchstens { $most }
error-too-many-objects = insgesamt höchstens { $most } Stück, nicht { $total }
error-limit-range = Das Limit muss 1 bis { $most } sein
error-game-over = Das Spiel ist schon aus, der Tisch ist leer
error-no-such-row = Es gibt keine Reihe { $row }
error-takes-nothing = Nimm mindestens 1
error-over-the-limit = höchstens { $limit } pro Zug
error-not-enough-left = { $left ->
        [0] Reihe { $row } ist leer
       *[other] Reihe { $row } hat nur noch { $left }
    }
error-illegal-move = Zug { $number }: { $cause }
error-too-long = Ein Code darf höchstens { $most } KiB haben
error-stray-character = „{ $text }“ gehört nicht in einen Code
error-leading-zero = „{ $text }“ hat vorn eine Null
error-unknown-word = „{ $text }“ ist weder Tisch, Regel noch Zug
error-no-rows = Beginne mit den Reihen, etwa 3-4-5
error-missing-row = Die Zahl einer Reihe fehlt oder ist negativ
error-unmatched-bracket = Klammern stehen als Paar um die Reihen
error-missing-number = Nach „{ $text }“ fehlt eine Zahl
error-stray-number = Alle Reihen gehören an den Anfang
error-two-rules = nur eine Regel, normal oder misere
error-two-limits = Nenne nur ein Limit
error-setting-after-moves = Regel und Limit stehen vor den Zügen
error-name-too-long = höchstens { $most } Zeichen
error-save-too-large = Die Datei ist größer als { $most } MB
error-not-a-save = kein Spielstand von Nim Night
error-save-newer = Die Datei ist aus einem neueren Nim Night
error-kept-save-newer = Der Spielstand ist aus einem neueren Nim Night
error-save-damaged = Die Datei ist beschädigt ({ $cause })
error-save-cut-short = ihr Ende fehlt
error-save-syntax = in Zeile { $line }, Spalte { $column } ist ein Zeichen falsch oder fehlt
error-save-value = in Zeile { $line }, Spalte { $column } ist ein Wert falsch oder fehlt
error-save-values = zu viele Werte sind falsch
error-save-field = „{ $field }“ ist ungültig
error-storage-blocked = Der Browser sperrt den Speicher
error-storage-full = Der Speicher des Browsers ist voll
error-disk-full = Die Festplatte ist voll
error-no-permission = Das System erlaubt es nicht
error-file-system = Das System meldet „{ $cause }“
error-not-a-choice = { $option } kann nicht „{ $text }“ sein; zur Wahl: { $choices }
error-not-a-seed = seed kann nicht „{ $text }“ sein; nimm eine ganze Zahl von 0 bis { $most }
error-no-such-lesson = Lektion „{ $text }“ gibt es nicht; wähle 1 bis { $most }
error-no-such-book = Es gibt kein Buch in einem Raum namens „{ $text }“
error-no-such-puzzle = Rätsel „{ $text }“ gibt es nicht; nimm eine ganze Zahl ab 1
error-no-such-stage = Die Reise hat keinen Tisch „{ $text }“
error-not-a-date = „{ $text }“ ist kein Datum; schreib es wie 2026-12-25
error-short-year = Bei „{ $text }“ kann das Jahr vorn oder hinten stehen; schreib es wie 2026-12-25
error-day-or-month = „{ $text }“ ist mehrdeutig; schreib { $one } oder { $other }
error-no-such-month = Das Datum gibt es nicht, denn es gibt keinen Monat { $number }
error-no-such-day = Das Datum gibt es nicht, denn der { month-and-year } hat { $most } Tage und keinen Tag { $number }
error-two-games = Nenne nur ein Spiel
error-number-of-rows = { variant-name } hat { $wanted ->
        [one] 1 Reihe
       *[other] { $wanted } Reihen
    }, nicht { $given }
error-too-few-objects = { variant-name } braucht mindestens { $least } Stück
error-no-misere = { variant-name } kennt kein misere; das letzte Stück gewinnt immer
error-no-take-limit = { variant-name } hat kein Limit
error-one-row-only = Nur in Wythoffs Spiel nimmt man aus zwei Reihen
error-unequal = Nimm gleich viele aus beiden Reihen oder nur aus einer
error-all-at-once = Der erste Zug darf nicht alle nehmen
error-over-twice = höchstens { $limit }, das Doppelte vom Zug davor
error-needs-a-place = Ein Zug in Kayles braucht einen Platz, etwa A1@2
error-has-no-places = Nur ein Zug in Kayles hat einen Platz
error-not-standing = Auf Platz { $place } in Reihe { $row } steht nichts
error-not-side-by-side = Die zwei müssen Nachbarn sein
