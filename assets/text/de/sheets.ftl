### Printed sheets. Each must fit one page.

sheets = Zum Drucken
sheets-about = Regeln und Aufgaben
sheet-name = { $sheet ->
       *[rules] Regeln
        [worksheet] Arbeitsblatt
        [answers] Lösungen
        [plan] Unterricht
    }
sheet-description = { $sheet ->
       *[rules] Die Regeln auf einer Seite, mit oder ohne Geheimnis.
        [worksheet] Spiele mit dem Stift, eine Tabelle und Rätsel. Jede Nummer ist ein neues Blatt.
        [answers] Die Lösungen zum Arbeitsblatt mit dieser Nummer und ein Plan für die Stunde.
        [plan] Eine Schulstunde von 45 Minuten.
    }
with-the-secret = Mit Geheimnis
sheet-number = Blatt
easy = Leicht
hard = Schwer
print = Drucken
save-as-file = Speichern
sheet-opened = Das Blatt ist im Browser offen. Druck es dort aus.
sheet-not-opened = Zum Drucken ließ sich kein Browser öffnen. Speichere das Blatt als Datei.

sheet-rules-title = Die Regeln von Nim
sheet-rules-intro = Für zwei, ab 7 Jahren. Ihr braucht Münzen, Hölzchen oder Kiesel. Ohne Zufall, ohne Unentschieden.
sheet-rules-1 = Legt Reihen aus. Macht ab, ob das letzte Stück gewinnt oder verliert und wer beginnt.
sheet-rules-2 = Bist du dran, nimm aus einer Reihe, so viele du willst, aber mindestens eins.
sheet-rules-3 = Zieht reihum, bis der Tisch leer ist.
sheet-terms = { $limit ->
        [0] { rule-short }.
       *[other] { rule-short }. { take-limit }.
    }
sheet-diagram = Reihen: { $rows }
sheet-endings = Zwei Spielarten
sheet-normal = Normal: Wer das letzte Stück nimmt, gewinnt.
sheet-misere = Misère: Wer das letzte Stück nimmt, verliert. Das ist die klassische Regel.
sheet-21 = Das 21er-Spiel
sheet-21-rules = Nimm 1, 2 oder 3 von 21 Stück. Das letzte verliert. Oder zählt laut: Wer 21 sagt, verliert.
sheet-21-trick = Fang nicht an. Lass { $sizes } übrig.
sheet-21-tip = Im 21er-Spiel: { $trick }
sheet-tips = So gewinnst du
sheet-tip-1 = Lass zwei gleiche Reihen übrig und mach jeden Zug in der anderen nach. Auch mehrere Paare gehen, ebenso 1-2-3.
sheet-tip-2 = Das Geheimnis: Teile jede Reihe in Bündel zu 1, 2, 4, 8 und so weiter, große zuerst. Lass jedem Bündel einen gleich großen Partner. Hat am Start jedes einen, fang nicht an.
sheet-tip-3 = Spiel bei Misère genauso, bis dein Zug nur Einzelne übrig lassen würde. Dann lass davon eine ungerade Zahl.
sheet-tip-4 = Mit Limit: Leg erst Gruppen beiseite, die um 1 größer sind als das Limit. Nur der Rest zählt.
sheet-example = Beispiel: 3-4-5
sheet-bundles = Bündel
sheet-row = { $row }: { $size }
sheet-example-text = Vierer und Einer haben Partner, der Zweier ist allein. { $answer } Es bleibt 1-4-5, und jedes Bündel hat einen Partner. Das gilt für beide Regeln.

sheet-title = { variant-name } · { $kind } { $seed } · { $level }
sheet-name-line = Name: ______________________________
sheet-key-about = Die Lösungen gelten bei perfektem Spiel. Jeder genannte Zug stimmt; einer ist markiert.
sheet-numbered = { $number }. { $text }
sheet-play = Spielt zu zweit
sheet-play-how = { $game ->
       *[nim] Streicht abwechselnd in einer Reihe so viele durch, wie ihr wollt.
        [wythoff] { sheet-play-cousin }
        [fibonacci] { sheet-play-cousin }
        [kayles] { sheet-play-cousin }
        [mixed] { sheet-play-cousin }
    }
sheet-play-cousin = Streicht abwechselnd durch. Pro Zug gilt: { variant-rule } Das letzte Stück gewinnt.
sheet-play-key = Beide können gewinnen. Das zeigt, wer es immer kann.
sheet-board-blank = Wer begann:  gewann  /  verlor
sheet-chart = Wer gewinnt?
sheet-chart-how = Eine Reihe. { $terms } Du bist dran: Schreib G, wenn du gewinnen kannst, sonst V (verloren). Start bei 1.
sheet-chart-left = Übrig
sheet-chart-result = G oder V
sheet-chart-mark = { $lost ->
        [1] V
       *[0] G
    }
sheet-chart-blank = Welches Muster siehst du? ____________________________________________
sheet-chart-key = V steht bei { $rule ->
        [normal] den Vielfachen von { $size }.
       *[misere] Vielfachen von { $size }, plus 1.
    } Lass diese übrig.
sheet-ask-find = Markiere einen Gewinnzug.
sheet-ask-choose = Zuerst oder danach? _______
sheet-puzzles-how = Nimm aus einer Reihe, so viele du willst, wenn beim Rätsel nichts anderes steht.
sheet-first-wins = Fang an, nimm { $moves }.
sheet-second-wins = Fang nicht an: Kein Zug gewinnt.
sheet-plan = Plan für 45 Minuten
sheet-plan-link = Ein Link spielt diese Lektionen der Reihe nach und speichert nichts. Du findest ihn unter „Das Geheimnis“, „Mehr“, „Für die Klasse“. Oder häng ?lessons={ $lessons } an die Adresse des Spiels an.
sheet-plan-1 = 10 Minuten: Spiel einmal gegen die Klasse, dann spielen je zwei am Blatt. Frag: Wann war klar, wer gewinnt?
sheet-plan-2 = 10 Minuten: Füllt die Tabelle ab 1 aus. Eine Zahl ist G, wenn ein Zug gewinnt oder ein V lässt. Sucht das Muster (Nim Night, Lektion 2 und 3).
sheet-plan-3 = 15 Minuten: Legt zwei gleiche Reihen, dann Bündel zu 1, 2 und 4 (Lektion 4 und 8). Je zwei lösen die Rätsel.
sheet-plan-4 = 10 Minuten: Die Klasse spielt 3-4-5 gegen dich, wählt, wer beginnt, und erklärt jeden Zug.

sheet-cousins-chart = { $game ->
       *[wythoff] Ein Paar Reihen ist sicher, wenn kein Zug alles nimmt oder ein kleineres sicheres Paar erreicht. Jede Zahl ist in genau einem sicheren Paar. Trag ab 1 ihren Partner ein.
        [fibonacci] Du beginnst bei dieser Haufengröße. Schreib G, wenn du gewinnen kannst, sonst V. Start bei 2.
        [kayles] Der Wert einer Kette ist der kleinste Wert, den kein Zug in ihr lassen kann. Keine Kette: Wert 0. Zwei Ketten zählen wie Nim-Reihen: Bündel mit Partner fallen weg. Beginne bei 1.
        [mixed] Die Tabelle gilt für Reihe A. Eine leere Reihe hat Wert 0, jede andere den kleinsten Wert, den kein Zug erreicht: Schau nach, was jeder Zug übrig lässt. Beginne bei 1.
    }
sheet-cousins-size = { $game ->
       *[wythoff] Reihe
        [fibonacci] Haufen
        [kayles] Kette
        [mixed] Reihe A
    }
sheet-cousins-answer = { $game ->
       *[wythoff] Partner
        [fibonacci] G oder V
        [kayles] Wert
        [mixed] Wert
    }
sheet-secret = Geheimnis
sheet-cousins-secret = { $game ->
       *[wythoff] Lass ein sicheres Paar übrig. So findest du alle: Nimm die kleinste noch freie Zahl. Ihr Partner ist um 1 größer, dann um 2, dann um 3: 1-2, 3-5, 4-7, 6-10, 8-13.
        [fibonacci] Teile den Haufen in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13, 21), immer die größte, die passt. Nimm die kleinste, wenn du darfst. Ist der Haufen am Start eine Fibonacci-Zahl, fang nicht an.
        [kayles] Bei einer Kette: Nimm einen oder zwei genau aus der Mitte und mach dann jeden Zug auf der anderen Seite nach. Bei mehreren: Sieh jeden Wert als Nim-Reihe und gleiche sie aus.
        [mixed] Sieh jeden Wert als Nim-Reihe und gib jedem Bündel einen Partner. Ohne Regel ist der Wert einer Reihe ihre Länge. Kayles-Ketten von 1 bis 9 haben die Werte 1, 2, 3, 1, 4, 3, 2, 1, 4.
    }
