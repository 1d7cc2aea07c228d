### The Journey.

journey = Reise
journey-house = Haus
back-to-journey = Zurück zur Reise
other-game = Anderes Spiel
journey-table = Tisch { $number }: { $title }
journey-stars = { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }
journey-closed = { $wins ->
        [one] { $chapter }: Noch ein Sieg dort, dann darfst du rein!
       *[other] { $chapter }: Gewinne dort noch an { $wins } Tischen und komm rein!
    }
open-all = Alle Räume öffnen
ask-open-all = Eine Frage an Erwachsene: Alle Räume für { $name } öffnen? Sterne gibt es trotzdem zu holen.
yes-open-all = Ja, öffnen
who-travels = Wer spielt?
traveller-is = Es spielt: { $name }

goal = { $stars ->
       *[1] Sieg
        [2] Ohne Tipp, Röntgen, „Zurück“
        [3] Und den Sieg nie hergeben
    }
goal-short = { $stars ->
       *[1] Sieg
        [2] Ohne Hilfe
        [3] Fehlerlos
    }
goal-earned = { goal }: geschafft
goals = Ein Stern: Gewinne. Zwei Sterne: Gewinne ohne Tipp, Röntgen und „Zurück“. Drei Sterne: Gib außerdem den Sieg nie her.

practice = Nur zum Üben
choose-a-seat = Zuerst oder danach? Schau und wähle.
round-of = Spiel { $round } von { $rounds }. Zuerst oder danach?
rounds-won = Sieg { $round }, noch { $left }!
next-table = Neuer Tisch
onward = Weiter!
help-costs-stars = Mit Hilfe gibt es nur einen Stern. Drück noch mal dafür.
help-costs-the-star = Mit Hilfe gibt es keinen Stern. Drück noch mal dafür.
skip = Auslassen
handed-hint = Hier, meine Lampe für Tipps!
handed-undo = Hier! Jetzt darfst du Züge zurücknehmen.
review-try-for-one-star = Ab hier für 1 Stern
visit-hello = Huhu! Ich bin Sofia. Probier meinen Tisch. Wer beginnt?
visit-secret = Gut versucht! Es gibt ein Geheimnis. Such mich oben.
visit-beaten = Du hast gewonnen! Kennst du das Geheimnis? Komm nach oben.
wrong-seat = { $seat ->
        [first] Hier war es besser, zuerst zu ziehen.
       *[second] Hier war es besser, danach zu ziehen.
    }
hosts-own-table = Die Wimpel hängen: Das ist der Tisch von { $name }.
new-in-the-room = Neu: { $thing }
sketch-shows = Die Zeichnung auf dem Tuch zeigt { pattern }.
that-leaves = Das lässt { pattern } übrig.

handed-spectacles = Die ist für dich, Schatz. Sie zeigt das Geheimnis.
spectacles-on = Siehst du? Jede Reihe besteht aus Bündeln.
put-them-on = Setz sie auf!
no-spectacles-yet = Trude hat oben die Röntgenbrille.

tying-loose = Noch lose in Reihe { $row }: { $count } Stück.
tying-ask = Binde das größte Bündel, das passt.
tying-too-big = Zu groß! Probier ein kleineres.
tying-too-small = Ein größeres Bündel passt.
tying-done = Jetzt gib jedem Bündel einen Partner.
tie-a-bundle = { $size }er-Bündel binden

endless-run = Endlos-Tour
endless-tip = Jeder Tisch ist größer. Wie weit kommst du?
endless-closed = Besieg mich am Gipfel, dann geht’s weiter!
endless-about = Wähle jedes Mal, wer beginnt, und spiel, bis du verlierst. Es gibt keine Tipps.
endless-table = Tisch { $round }
endless-best = Rekord: { $best }
endless-over = { $won ->
        [one] Ein Sieg. Dein Rekord: { $best }.
       *[other] { $won } Siege. Dein Rekord: { $best }.
    }
new-run = Neue Tour
back-to-result = Zum Ergebnis

gifts = Geschenke
presents = Päckchen
hats = Hut: **{ $choice }**
no-hat = Keiner
hat-name = { $hat ->
       *[party] Partyhut
        [top] Zylinder
        [straw] Strohhut
        [wizard] Zauberhut
        [crown] Krone
        [scholar] Doktorhut
    }
playthings = Spielzeug: **{ $choice }**
rooms-own-things = Je nach Raum
cloth-present = { $cloth ->
       *[ginger] Lebkuchentuch
        [comet] Kometentuch
    }
present-waits = { $name } hat ein Geschenk für dich!
present-opened = Von { $name }: { $present }!
open-it = Auspacken!
gift-from = Gewinne am letzten Tisch in „{ $chapter }“.
cloths = Tuch: **{ $choice }**
dishes = Schalen: **{ $choice }**
metals = Münzen: **{ $choice }**
decor-name = { $kind ->
       *[green] Grün
        [blue] Blau
        [wine] Kirsche
        [plum] Pflaume
        [teal] Lagune
        [charcoal] Kohle
        [starry] Sternennacht
        [cocoa] Kakao
        [olive] Olive
        [berry] Beere
        [ginger] Lebkuchen
        [comet] Komet
        [wood] Holz
        [china] Porzellan
        [slate] Schiefer
        [gold] Gold
        [silver] Silber
        [copper] Kupfer
        [jade] Jade
    }

chapter-last-one = Letzte Münze
stage-first-coins = Erste Münzen
    .tip = Ich bin Pip! Du fängst an.
stage-three-rows = Drei Reihen
    .tip = Lass mir nur eine Reihe, und ich nehm sie ganz!
stage-one-and-many = Pips Tisch
    .tip = Jetzt bin ich hellwach! Was lässt du mir übrig?

chapter-threes = Immer drei
stage-short-row = Klein anfangen
    .tip = Nur 1 oder 2 pro Zug. Lass mir bitte nicht 3!
stage-make-three = Krümel beginnt
    .tip = Ich zuerst! Schaffst du es, dass wir zusammen 3 nehmen?
stage-thirteen = 13 Plättchen
    .tip = 3, 6, 9, 12. Bei diesen Zahlen jaule ich.
stage-long-row = Krümels Tisch
    .tip = Wuff! Dreierschritte kann ich auch.

chapter-twins = Zwillinge
stage-two-rows = Zwei Reihen
    .tip = Mach die Reihen bloß nicht gleich lang.
stage-copycat = Papagei
    .tip = Ich fange an. Und nicht nachmachen, klar?
stage-spare-row = Eine zu viel
    .tip = Zwei Reihen sind Zwillinge. Vergiss die dritte.
stage-two-pairs = Zwei Paare
    .tip = Hoffentlich kriegt nicht jede Reihe einen Zwilling.
stage-all-twins = Roccos Tisch
    .tip = Jetzt wird’s ernst. Ich mag Zwillinge auch!

chapter-stairs = Eins, zwei, drei
stage-staircase = Die Treppe
    .tip = 1, 2, 3: eine Treppe! Wenn ich anfange, stolpere ich.
stage-tall-step = Hohe Stufe
    .tip = Eine Stufe ist zu hoch. Reparierst du die Treppe?
stage-extra-step = Eine Stufe zu viel
    .tip = Ich wittere hier irgendwo eine Treppe.
stage-hidden-stairs = Krümels Treppe
    .tip = Ich kann jetzt die Treppe! Du auch?

chapter-seats = Wer beginnt?
stage-after-you = Nach dir
    .tip = Bei Zwillingen lass mich anfangen.
stage-count-first = Erst zählen
    .tip = Zähl in Dreierschritten. Wer soll anfangen?
stage-stairs-or-not = Eine Treppe?
    .tip = Säße ich fest, wenn ich anfangen müsste? Dann fang nicht an.
stage-three-seats = Roccos drei Spiele
    .tip = Besieg mich dreimal in Folge. Glück reicht nicht!

chapter-bundles = Bündel
stage-x-ray = Röntgenblick
    .tip = Gib jedem Bündel einen Partner, Schatz.
stage-mending = Reparieren
    .tip = Ich trenne die Paare, du reparierst sie.
stage-four-rows = Vier Reihen
    .tip = Diesmal bindest du die Bündel, Schatz.
stage-classic = 3-4-5
    .tip = Der Klassiker! Welches Bündel ist allein?
stage-in-your-head = Trudes Tisch
    .tip = Denk dir Vierer, Zweier und Einer. Ich tu’s auch.

chapter-twist = Umgekehrt
stage-odd-one-out = Ungerade
    .tip = Hier verliert das letzte Stück. Lass mir 1 oder 3 Einzelne.
stage-singles = Einzelne
    .tip = Wir nehmen je eins. Wer kriegt das letzte?
stage-cracked-mirror = Riss im Spiegel
    .tip = Mach’s mir nach, aber Vorsicht am Ende.
stage-twenty-one = Das 21er-Spiel
    .tip = 1, 5, 9, 13, 17. Was kommt dann?
stage-summit = Der Gipfel: 1-3-5-7
    .tip = Huhu! Zeig mir, was du kannst.

chapter-wythoff = Wythoffs Spiel
stage-both-rows = Beide Reihen
    .tip = Vorsicht: Ich darf aus beiden Reihen nehmen!
stage-the-queen = Die Dame
    .tip = Zieh die Dame zum Stern. Sonst tu ich’s.
stage-safe-pairs = Roccos Paare
    .tip = 1-2, 3-5, 4-7, 6-10. Die kann ich auswendig.

chapter-fibonacci = Fibonacci-Nim
stage-twice-as-many = Doppelt so viele
    .tip = Nimm wenige, Schatz. Ich darf doppelt so viele.
stage-smallest-bundle = Das kleinste Bündel
    .tip = Nimm immer das kleinste Bündel.
stage-big-heap = Trudes Vorrat
    .tip = 1, 2, 3, 5, 8, 13. Mach die Bündel im Kopf.

chapter-kayles = Kayles
stage-down-the-middle = Ab durch die Mitte
    .tip = Kegel! Bitte teil sie nicht in der Mitte.
stage-mirror-rows = Zwei Bahnen
    .tip = Zwillinge verwirren mich. Gleiche Werte auch.
stage-skittle-alley = Krümel kegelt
    .tip = Wuff! Die Werte sind ja bloß Nim-Reihen.

chapter-values = Gemischte Tische
stage-skip-two = Niemals zwei
    .tip = Nimm 1, 3 oder 4. Lass mir den Wert 0.
stage-two-kinds = Zwei Sorten
    .tip = Zwei Regeln! Mach die Reihen gleich viel wert.
stage-false-twins = Schein-Zwillinge
    .tip = Gleiche Reihen sind nicht immer Zwillinge.
stage-skittles-too = Auch Kegel
    .tip = Sogar Kegel sind eine Nim-Reihe wert.
stage-strange-rules = Seltsame Regeln
    .tip = Neue Regeln. Finde ihre Werte, von 0 an.
stage-sages-medley = Sofias Allerlei
    .tip = Huhu! Drei Spiele zugleich, und alle sind Nim.
