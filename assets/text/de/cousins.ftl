### Nim’s cousins.

cousins = Varianten
nim-and-cousins = Nims Verwandte
setup-game = Spiel: **{ $choice }**
variant-name = { $game ->
       *[nim] Nim
        [wythoff] Wythoffs Spiel
        [fibonacci] Fibonacci-Nim
        [kayles] Kayles
        [mixed] Gemischter Tisch
    }
variant-short = { $game ->
       *[nim] Nim
        [wythoff] Wythoff
        [fibonacci] Fibonacci
        [kayles] Kayles
        [mixed] Gemischt
    }
variant-rule = { $game ->
       *[nim] Nimm beliebig viele aus einer Reihe.
        [wythoff] Nimm aus einer Reihe oder gleich viele aus beiden.
        [fibonacci] Nimm höchstens das Doppelte vom Zug davor. Anfangs nie alle!
        [kayles] Nimm 1, oder 2 nebeneinander.
        [mixed] Nimm aus einer Reihe, nach ihrer eigenen Regel.
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name } kennt die sicheren Paare bis { $level ->
           *[casual] 1-2.
            [clever] 3-5.
            [expert] 4-7.
        }
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name } kennt winzige Tische, aber nicht das Spiegeln.
           *[other] { character-name } kennt das Spiegeln und Tische bis { $most } Stück.
        }
    }

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] Eine Reihe oder beide gleich
        [fibonacci] Bis zu doppelt so viele
        [kayles] 1, oder 2 nebeneinander
        [mixed] Jede Reihe hat ihre Regel
    }
turn-limit = { $next ->
        [0] Jetzt: bis zu **{ $now }**
       *[other] Bis zu **{ $now }**, dann bis zu **{ $next }**
    }
take-from-both = Nimm je { $count } aus beiden
take-unequal = Wähle in beiden gleich viele
pick-next = Nächste Wahl
pick-previous = Vorige Wahl
notice-side-by-side = Die zwei müssen Nachbarn sein.
as-sentence = { $words }.
status-holding-move = Gewählt: { move }.
status-unequal = { $a } aus Reihe A und { $b } aus Reihe B gewählt. Um aus beiden zu nehmen, wähle in jeder gleich viele.

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair } ist sicher, auf einem Stern.
       *[0] { $named ->
            [0] Nur die Ecke ist sicher.
           *[other] Die Sterne sind die sicheren Paare: { $pairs }.
        }
    }
x-ray-heap = { $lost ->
        [1] Das kleinste Bündel ist { $smallest }, aber das Limit ist nur { $most }.
       *[0] Das kleinste Bündel ist { $smallest } und passt ins Limit { $most }.
    }
x-ray-twin-runs = Lauter Zwillinge.
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] Die Werte bilden Paare.
           *[other] Bei Nim gleichen sich { $values } aus.
        }
       *[0] { $odd ->
            [one] Der Wert { $values } bleibt übrig.
           *[other] Bei Nim gleichen sich { $values } nicht aus.
        }
    }
x-ray-run = Eine { $length }er-Kette ab Platz { $place }, Wert { $value }.
