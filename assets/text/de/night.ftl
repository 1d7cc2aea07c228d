### Game night.

game-night = Spieleabend
who-is-playing = Wer spielt mit?
computer-seat = Einzeln kann der Computer mitspielen
computer-plays = { $name } spielt mit
tap-players = Tippe alle an, die da sind.
players-here = { $count } spielen mit
names = Namen
options = Regeln
record = Chronik
former-player = Jemand
start-rule = { $rule ->
       *[YoungerChooses] Wer jünger ist, wählt
        [NewerChooses] Wer neuer ist, wählt
        [LoserChooses] Wer verliert, wählt
        [YoungestStarts] Jüngstes beginnt
        [TakeTurns] Im Wechsel
        [CoinFlip] Münzwurf
    }
tab-tables = Tische
tab-turns = Ablauf
tab-extras = Mehr
who-starts-one-to-one = Einzeln: Wer beginnt?
length-heading = Zu zweit oder in Teams spielt ihr
length-name = { $games ->
        [0] Endlos
        [1] 1-mal
       *[other] Bis { $games }-mal
    }
tables-varied = Wechselnd
win-rule-heading = Letztes Stück
win-rule = { $rule ->
       *[Misere] Verliert
        [Normal] Gewinnt
        [Mixed] Wechselt
    }
night-endless = Spielt, solange ihr wollt
night-at-most = Bis zu { $games } Spiele, etwa { $minutes } Minuten
night-to-go = { $games ->
        [0] Das war das letzte Spiel
        [one] Noch ein Spiel, etwa { $minutes } Minuten
       *[other] Noch { $games } Spiele, etwa { $minutes } Minuten
    }
night-length = { $games ->
        [one] 1 Spiel, etwa { $minutes } Minuten
       *[other] { $games } Spiele, etwa { $minutes } Minuten
    }
name = Name
name-optional = { $animal }: Name, wenn du magst
name-not-kept = Der Name ist zu lang: { $cause }. Es bleibt bei { $name }.
new-to-nim = Neu bei Nim
helping-hand = Kleine Hilfe
helping-hand-about = Ein Joker zeigt einen guten Zug. Verlierst du, gibt es einen mehr. Gewinnst du, einen weniger.
hand-if-younger = Wenn jünger
hand-always = Immer
hand-never = Nie
tokens-a-game = { $count ->
        [one] Ein Joker pro Spiel
       *[other] { $count } Joker pro Spiel
    }
ask-age-again = Alter ändern
delete = Löschen
delete-drops-the-game = Das angefangene Spiel wird gestrichen.
line-up = Aufstellen!
tap-the-youngest = Wer ist am jüngsten? Tippe!
tap-the-next = Und wer kommt dann?
is-the-line-right = Von jung nach alt. Stimmt das?
age-line = Von jung nach alt: { $names }.
of-one-age = { $names } (gleich alt)
same-age = Gleich alt
same-age-about = Das zuletzt angetippte Tier stellt sich zu dem davor.
ages-why = Wir fragen nur einmal: Jüngere bekommen einen Vorteil.

chooses = { $who ->
        [you] Du wählst.
       *[named] { $name } wählt.
    }
choose-younger = { $name }, du bist jünger.
choose-newer = { $name }, du bist neuer dabei.
game-number = Spiel { $game }
choose-prompt = Spiel { $game }: Schau und wähle.
warm-up = Probespiel
choose-in-warm-up = Probespiel: Schau und wähle.
warm-up-over = Das zählte noch nicht.
skip-warm-up = Ohne Probespiel
now-for-real = Jetzt zählt es!
new-rule = Neue Regel!
at-the-table = Am Tisch: { $names }.
backs = { $backer } setzt auf { $name }.
who-will-win = Wer gewinnt? Ratet mit!
were-right = { $count ->
        [one] { $names } lag richtig!
       *[other] { $names } lagen richtig!
    }
choose-with-help = Probier diesmal „Hilf mir wählen“.
status-choosing = { $who ->
        [you] Du wählst
       *[named] { $name } wählt
    }, wer beginnt.
notice-starts = { starts }.
go-first = Ich zuerst
go-second = Ich danach
help-me-choose = Hilf mir wählen
advice-go-first = Fang hier am besten an.
advice-go-second = Fang hier lieber nicht an.
advice-row = Probier Reihe { $row }. Frag ruhig weiter.
advice-move = Nimm mal { move }.
advice-both-rows = Nimm aus beiden Reihen. Frag ruhig weiter.
advice-lost = Kein sicherer Sieg. Joker bleibt!
advice-no-tokens = Kein Joker mehr. Du schaffst das!
advice-sure = Sicher? Es gibt einen besseren Zug.
sure-yes = Ja, sicher
sure-use-token = Joker nutzen
sure-no = Nein, warte
token-use = Joker nutzen
token-show-move = Zug zeigen
tokens-left = { $count ->
        [one] Ein Joker übrig
       *[other] { $count } Joker übrig
    }
tokens-of = { $who ->
        [you] Für dich
       *[named] { $name }
    }: { tokens-left }

next-game = Weiter
who-is-next = Wer ist dran?
finish-now = Beenden
ask-finish = Spieleabend beenden? Die Ergebnisse bleiben, aber er geht nicht weiter.
yes-finish = Ja, beenden
ask-drop-game = Jemand ist mitten im Spiel gegangen. Das Spiel streichen und weitermachen?
yes-drop-game = Ja, streichen
night-left-open = Der Spieleabend vom { $date } läuft noch.
carry-on = Weiter
start-afresh = Neu anfangen
afresh-keeps-results = Neu anfangen beendet ihn. Die Ergebnisse bleiben in der Chronik.
afresh-drops-the-game = Neu anfangen beendet ihn und streicht das offene Spiel. Die Ergebnisse bleiben in der Chronik.
game-moved-on = Das Spiel lief in einem anderen Fenster weiter. So steht es jetzt.
night-moved-on = Diese Seite hinkte dem Spieleabend hinterher. So steht es jetzt.
night-ended-elsewhere = Der Spieleabend ist vorbei. Hier zählt nichts mehr dafür.
night-is-not-here = Der Spieleabend ist hier nicht gespeichert. Dieses Spiel zählt für sich.
figures = Siege, Niederlagen
best-guessers = Am besten geraten: { $names } ({ $count })
a-tie = Gleichstand!
play-off-offer = Gleichauf vorn: { $names }. { $games ->
        [one] Noch ein Spiel kann entscheiden.
       *[other] { $games } kurze Spiele können entscheiden.
    }
play-off = Stechen
finish-as-it-stands = So beenden
in-the-picture = Auf dem Bild, mit dem Pokal: { $names }.
to-the-podium = Zum Podest
standings = Rangliste
join-or-leave = Wer ist dabei?
score = { $one } { $ones } – { $others } { $other }
next-pair = Es folgen: { $one } und { $other }
night-is-over = Für heute ist alles gespielt.
standing = { $place }. { $name }: { $record }
record-line = { $wins } zu { $losses }
record-unplayed = ohne Spiel
record-left = Siege: { $wins }, ging heim
tie-break = Gleichstand? Wer blieb, dann weniger Niederlagen, dann direkter Vergleich.
well-played = Gut gespielt!
podium-line = { $place }. { $name }, { $wins ->
        [0] gut gespielt
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
share-picture = Bild teilen
status-podium = Der Abend ist vorbei. Erster Platz: { $names }.
remark-won-every-game = Hat jedes Spiel gewonnen.
remark-won-play-off = Hat das Stechen gewonnen.
remark-guessed-best = { $count ->
        [one] Hat einen Sieg erraten.
       *[other] Am besten geraten: { $count } Treffer.
    }
remark-good-tips = { $count ->
        [one] Ein Tipp zum Sieg.
       *[other] { $count } Tipps zum Sieg.
    }
remark-beat-the-winner = Hat einen Champion besiegt.
remark-won-from-harder-seat = Sieg trotz schwerem Start.
remark-bounced-back = Erst verloren, dann gewonnen.
remark-winning-moves = { $count ->
        [one] Ein perfekter Zug.
       *[other] { $count } perfekte Züge.
    }
remark-took-harder-seat = Den schweren Start gewagt.
remark-played = { $count ->
        [one] Ein Spiel bis zum Ende gespielt.
       *[other] { $count } Spiele bis zum Ende gespielt.
    }
remark-joined = War mit uns am Tisch.
family-record = Unsere Chronik
past-nights = Abende
head-to-head = Vergleich
record-empty = Endet ein Spieleabend, stehen hier sein Datum und sein Podest.
head-to-head-empty = Wenn zwei beim Spieleabend gegeneinander spielen, seht ihr hier, wie es steht.
year = Jahr
date-range = { $first } bis { $last }
past-night = { $date }: **{ $outcome }**
night-shared = geteilter Sieg
night-won-by = Sieg: { $name }
night-games = { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }
date = { $day }. { $month ->
       *[1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
        [12] Dez.
    } { $year }
previous-page = Vorige Seite
next-page = Nächste Seite
page-of = { $page } von { $pages }
