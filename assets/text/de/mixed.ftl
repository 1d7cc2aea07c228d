amounts = { $highest ->
        [1] 1
       *[other] { $lower } oder { $highest }
    }
row-rule = { $kind ->
       *[any] Nimm beliebig viele
        [amounts] Nimm { amounts }
        [kayles] Nimm 1, oder 2 nebeneinander
    }
rule-of-row = Reihe { $row }: { row-rule }.
any-number = Frei
rule-for-row = Regel { $row }
error-not-an-amount = Aus Reihe { $row } darfst du nur { amounts } nehmen
error-not-mixed = Reihe { $row } hat eine eigene Regel, also braucht der Code das Wort mixed, etwa 7-9t134-5k mixed
error-bad-row-rule = Reihe { $row } kann nur eine Regel haben: k, oder t und Ziffern, die ab 1 steigen, etwa 9t134

x-ray-values = Wert: { $values }. { x-ray-unpaired }
x-ray-row-worth = Sie ist so viel wert wie eine Nim-Reihe mit { $value }.

values-ask = Von { $size } aus führen Züge zu den Werten { $values }. Was ist die kleinste Zahl, die kein Zug erreicht?
values-reached = Schau noch mal: Nimmst du { $count }, ist der Rest { $left }, mit Wert { $value }. Den erreicht also ein Zug.
values-not-smallest = Kein Zug erreicht { $value }, aber es gibt eine kleinere solche Zahl. Zähl von 0 an.
values-so-far = Der Streifen, ab einer Reihe mit 0: { $values }.

riddle = Sofias Knobelei
riddle-first-try = Knobelei: erster Versuch
riddle-practice = Knobelei: Übung
riddle-greeting = Huhu! Normales Nim hilft dir hier nicht.
riddle-solved = Du hast die Knobelei gelöst!
riddle-state = { $state ->
        [won] Knobelei gelöst
        [played] Knobelei versucht
        [begun] Knobelei begonnen
       *[open] Eine Knobelei wartet
    }
share-riddle = { riddle }: { $marks }
