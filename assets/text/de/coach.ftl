### Hints, the X-ray, review, puzzles and history.

# Accusative, and with no clause of its own, so that a verb can follow it.
pattern = { $pattern ->
        [Nothing] nichts
        [TheLast] nur { last-thing }
        [Singles] { $left } einzelne { things }
        [Groups] { $groups ->
            [one] eine { $size }er-Gruppe
           *[other] { $groups } Gruppen zu je { $size }
        }{ $rule ->
            [normal] {""}
           *[misere] {" "}und noch 1
        }
        [EqualRows] zwei gleiche Reihen
        [PairedRows] lauter Zwillingsreihen
        [OneTwoThree] 1-2-3
       *[Bundles] lauter Bündel mit Partner
        [Values] Werte mit Partnern für alle Bündel
        [SingleValues] eine ungerade Zahl Reihen mit Wert 1
        [SafePair] das Paar { $pair }
        [OutOfReach] { $bundles ->
            [one] die Fibonacci-Zahl { $sum }
           *[other] die Bündel { $sum }
        }
        [TwinRuns] lauter Ketten mit Zwilling
        [RunValues] Ketten im Gleichgewicht
        [RowValues] { $rows ->
            [1] eine Reihe mit Wert { $values }
           *[other] Reihen mit den Werten { $values }
        }
    }
pattern-point = { $pattern ->
        [Nothing] Du gewinnst!
        [TheLast] Das muss dein Gegenüber nehmen.
        [Singles] { $rule ->
            [normal] Das letzte Stück ist deins.
           *[misere] Dein Gegenüber kriegt das letzte. Am Ende zählt ungerade!
        }
        [Groups] Sorg dann dafür, dass ihr zusammen { $size } nehmt.
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] Dann hat dein Gegenüber keinen Gewinnzug.
       *[Bundles] { $rule ->
            [normal] Mach immer wieder Paare.
           *[misere] Mach weiter Paare, bis du nur eine ungerade Zahl von Einzelnen lassen kannst.
        }
        [Values] { $rule ->
            [normal] Mach immer wieder Paare.
           *[misere] Mach weiter Paare, bis du eine ungerade Zahl Einsen und nichts Größeres lassen kannst.
        }
        [SingleValues] Lass immer eine ungerade Zahl Einsen übrig, nichts Größeres.
        [SafePair] Dann hat dein Gegenüber keinen Gewinnzug. So ein Paar heißt sicher.
        [OutOfReach] Erlaubt sind dann nur { $most }, nötig wären { $smallest }.
        [TwinRuns] Mach dann jeden Zug im Zwilling nach.
        [RunValues] Dann hat dein Gegenüber keinen Gewinnzug. Der Röntgenblick zeigt, warum.
        [RowValues] { $rows ->
            [1] Dann hat dein Gegenüber keinen Gewinnzug.
           *[other] Als Nim-Reihen gleichen sie sich aus.
        }
    }
pattern-mirror = { $rule ->
        [normal] Mach dann jeden Zug nach.
       *[misere] Mach dann jeden Zug nach, bis du nur eine ungerade Zahl von Einzelnen lassen kannst.
    }

hint = Tipp
hint-more = Mehr
hint-can-win = Ja, du kannst gewinnen! Findest du den Zug?
hint-can-win-carefully = Ja, du kannst gewinnen! Aber Vorsicht: Das letzte Stück verliert. Paare können jetzt schiefgehen.
hint-row = { $reach ->
       *[row] Schau auf Reihe { $row }. Wie viele müssen weg?
        [both] Schau auf beide Reihen. Wie viele müssen aus jeder weg?
        [place] Schau auf Reihe { $row }. Welche müssen weg?
    }
hint-move = Nimm { move } und lass { pattern } übrig. { pattern-point }
hint-lost = Kein Zug gewinnt sicher. Nimm nur { move }, damit es weitergeht, und hoffe auf einen Fehler.
hint-only-the-last = Kein Zug gewinnt: Nur { last-thing-subject } ist noch da.
hints-are-off = Tipps und Röntgen sind aus.

x-ray = Röntgen
x-ray-about = Röntgen prüft den Zug, den du wählst.
tell-me-more = Mehr
x-ray-unpaired = { $count ->
        [0] Jedes Bündel hat einen Partner.
        [one] Ein Bündel hat keinen Partner.
       *[other] { $count } Bündel haben keinen Partner.
    }
x-ray-all-aside = Alle sind in Gruppen aufgeteilt.
x-ray-left-over = Bei { $size }er-Gruppen bleibt { $count ->
        [0] kein Rest
       *[other] Rest { $count }
    }. Das Ziel ist { $rule ->
        [normal] kein Rest.
       *[misere] Rest 1.
    }
x-ray-misere-turn = Neues Ziel: eine ungerade Zahl von Einzelnen, kein größeres Bündel.
x-ray-no-singles = Es gibt keine Einzelnen. Das Ziel ist eine ungerade Zahl.
x-ray-singles = Zähl die Einzelnen: { $count } ist { $odd ->
        [1] ungerade.
       *[0] gerade.
    }
x-ray-last = Damit nimmst du das letzte Stück und { $rule ->
        [normal] gewinnst!
       *[misere] verlierst.
    }
x-ray-good-take = Das ist ein Gewinnzug!
x-ray-poor-take = Dann kann dein Gegenüber gewinnen.
x-ray-mover-wins = Wer jetzt zieht, kann gewinnen.
x-ray-mover-loses = Wer jetzt zieht, müsste verlieren.
x-ray-column = { $size }er
x-ray-column-verdict = { $odd ->
        [1] allein
       *[0] Paare
    }
x-ray-singles-verdict = { $odd ->
        [1] ungerade
       *[0] gerade
    }
x-ray-aside = beiseite
x-ray-row = { row-summary }. { $bundles }
x-ray-worth =
    { $count }
    Wert { $value }
nim-sum = Nim-Summe
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $groups ->
        [one] Eine Gruppe zu { $size } liegt
       *[other] { $groups } Gruppen zu je { $size } liegen
    } beiseite, der Rest ist { $value }.
x-ray-row-paired = Ein { $size }er-Bündel mit Partner in Reihe { $row }.
x-ray-row-alone = Ein { $size }er-Bündel ohne Partner.
x-ray-row-single = Ein Einzelnes.

review = Rückblick
review-move = Zug { $number } von { $moves }
review-kept = Weiter auf Siegkurs.
review-no-way = { $who ->
        [you] Du konntest gewinnen, egal was dein Gegenüber nahm.
       *[named] { $name } konnte gewinnen, egal was genommen wurde.
    }
review-slip = Das verschenkt den Sieg! Besser: { move }.
review-end = { $who ->
        [you] Du hast
       *[named] { $name } hat
    } gewonnen. Zug { $number } hat entschieden.
review-end-no-slip = { $who ->
        [you] Du hattest
       *[named] { $name } hatte
    } den Sieg von Anfang bis Ende in der Hand.
review-wrong-seat = { $who ->
        [you] Du hattest
       *[named] { $name } hatte
    } von Anfang an keinen Gewinnzug. Tausch doch, wer beginnt!
review-swap = Tauschen
review-try = Ab hier spielen
back-to-the-night = Zum Spieleabend
only-practice = Das war nur zum Üben.
review-key = Wende
review-back = Voriger Zug
review-forward = Nächster Zug
review-holders = Wer den Sieg in der Hand hatte, am Anfang und nach jedem Zug: { $names }.

learn = Das Geheimnis
lessons = Lektionen
lessons-known = Du kannst { $known } von { $lessons }
lesson-number = Lektion { $lesson }
lesson-name = Lektion { $lesson }: { $title }
lesson-known = Gelernt
lesson-heading = Lektion { $lesson }, Teil { $step } von { $steps }
lesson-offer = Lektion { $lesson } hilft dir: { $title }
lesson-link = Lektions-Link
link-kind = { $kind ->
       *[link] Link
        [command] Befehl
    }
lesson-link-about = Dieser { link-kind } öffnet Lektion { $lesson }, für die Klasse oder Freunde.
copy-link = { link-kind } kopieren
link-copied = Der { link-kind } ist kopiert.
for-a-class = Für die Klasse
for-a-class-about = ein Link, mehrere Lektionen
class-link = Klassen-Link
class-link-about = Dieser { link-kind } spielt die gewählten Lektionen der Reihe nach und speichert nichts.
class-done = Geschafft!
show-the-teacher = Zeig das deiner Lehrkraft.
next-pupil = Nächstes Kind
whose-lessons = Wer war das?
whose-lessons-about = Jemand hat hier Lektionen als Gast gemacht. Wähle, wer es war.
learner-is = Es lernt: { $name }
reset-progress = Neu anfangen
ask-reset = Lektionen, Rätsel und Medaille von { $name } löschen?
yes-reset = Ja, löschen
next = Weiter
next-lesson = Neue Lektion
try-again = Noch mal
play-on = Spiel weiter
coach-ready = Bereit
coach-your-move = Du bist dran. Was lässt du übrig?
coach-good-move = Guter Zug! Jetzt ist Sofia dran.
coach-watch = Mal sehen, was Sofia macht.
coach-keep-going = Gut so! Was lässt du diesmal übrig?
coach-playing-on = Spiel weiter und schau, wie Sofia es macht.
slip-left = Sofia lässt dir { pattern }. So kann sie gewinnen.
slip-lost = { $rule ->
        [normal] Sofia hat { last-thing }.
       *[misere] Du hast { last-thing } und verlierst damit.
    }
slip-other-move = Probier es anders!
slip-other-seat = Tausch, wer beginnt!
chart-ask = Richtig! Jetzt bist du dran und siehst { counted-things }. Kannst du gewinnen?
chart-yes = Ja
chart-no = Nein
chart-can-win = Schau noch mal: Du kannst { $count } nehmen und { $left } übrig lassen. Diese Zahl hat ein Kreuz!
chart-only-the-last = Du müsstest { last-thing } nehmen. Kannst du so gewinnen?
chart-cannot-win = Schau noch mal: Jeder Zug lässt eine Zahl mit Häkchen übrig. Dann kann dein Gegenüber gewinnen.
chart-so-far = Die Tabelle. Du kannst gewinnen bei: { $wins }. Nicht bei: { $losses }.
chart-none = noch nichts
puzzles = Rätsel
puzzle-number = Rätsel { $number }
next-puzzle = Neues Rätsel
puzzle-find = Finde einen Gewinnzug. Lies erst die Regel!
puzzle-choose = Ziehst du zuerst oder danach? Achte auf die Regel!
puzzle-found = Ja! Du lässt { pattern } übrig.
puzzle-first = Ja! Du beginnst, nimmst { move } und lässt { pattern } übrig.
puzzle-second = Ja! Wer am Anfang { pattern } bekommt, hat keinen Gewinnzug.

history = Geschichte
history-card = { $title }. { $text }
history-about = und zwei alte Maschinen
history-bouton-title = 1901: Name und Geheimnis
history-bouton = Solche Spiele gab es in Europa schon im 16. Jahrhundert. 1901 fand Charles Bouton aus Harvard das Geheimnis und nannte das Spiel Nim. Der Name kommt vielleicht aus dem Deutschen, von „nimm“!
history-nimatron-title = 1940: das Nimatron
history-nimatron = Edward Condons Maschine spielte auf der Weltausstellung in New York Nim mit Lampen. Sie machte Pausen, als würde sie denken. Wer sie besiegte, bekam eine Medaille. Unser Nimatron erinnert daran, ist aber keine echte Kopie.
history-nimrod-title = 1951: Nimrod
history-nimrod = Nimrod war einer der ersten Computer, die für ein Spiel gebaut wurden. Er konnte langsam zeigen, wie er rechnet. Unserer erinnert an ihn, ist aber keine echte Kopie.
history-marienbad-title = 1961: Marienbad
history-marienbad = Der Film „Letztes Jahr in Marienbad“ machte einen Nim-Tisch berühmt: Reihen mit 1, 3, 5 und 7, und das letzte Stück verliert. Wer nicht anfängt, kann immer gewinnen.
machine-name = { $machine ->
       *[nimatron] Nimatron
        [nimrod] Nimrod
    }
play-machine = Gegen { machine-name }
nimatron-token = Du hast die Medaille!
exhibit-heading = Zu Ehren { $machine ->
       *[nimatron] des Nimatrons
        [nimrod] von Nimrod
    }
exhibit-welcome = Mach Lampen in einer Reihe aus. Hol die letzte Lampe! { $machine ->
       *[nimatron] Du kannst eine Medaille gewinnen!
        [nimrod] Du kannst gewinnen!
    }
exhibit-your-turn = Du bist dran. Wähle, was ausgehen soll, und drück „Nimm“.
exhibit-beaten = { $machine ->
       *[nimatron] Das Nimatron ist besiegt! Hier ist deine Medaille.
        [nimrod] Du hast Nimrod besiegt, trotz Rechnerei!
    }
exhibit-wins = { $name } hat die letzte Lampe ausgemacht. Jeder Start ist zu schaffen, probier noch einen!
play-again = Noch mal
next-step = Weiter
nimatron-pauses = Es kennt seinen Zug schon. Es tut nur so, als würde es denken.
nimatron-paused = Es kannte seinen Zug sofort und tat nur so, als würde es denken. Jetzt bist du dran.
nimrod-binary = Schritt 1: Nimrod schreibt jede Reihe binär. Das ergibt { $rows }.
nimrod-columns = Schritt 2: Er addiert jede Spalte und schreibt 1 für ungerade, 0 für gerade. Das ergibt { $sum }.
nimrod-move = Schritt 3: Wenn Reihe { $row } von { $from } zu { $to } wird, ist jede Spaltensumme gerade. Er nimmt { $count }.
nimrod-no-win = Schritt 3: Jede Spaltensumme ist gerade, kein Zug gewinnt. Er nimmt { $count } aus Reihe { $row } und hofft.
