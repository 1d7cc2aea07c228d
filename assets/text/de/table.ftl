### The table. See glossary.md for terms and tone.

sentences = { $first } { $second }
list = { $first }, { $second }

# Nominative and accusative, with no article.
thing = { $objects ->
       *[coins] Münze
        [matchsticks] Hölzchen
        [pebbles] Kiesel
        [counters] Plättchen
        [skittles] Kegel
        [biscuits] Keks
        [buttons] Knopf
        [shells] Muschel
        [pieces] Stück
        [numbers] Zahl
        [lamps] Lampe
    }
things = { $objects ->
       *[coins] Münzen
        [matchsticks] Hölzchen
        [pebbles] Kiesel
        [counters] Plättchen
        [skittles] Kegel
        [biscuits] Kekse
        [buttons] Knöpfe
        [shells] Muscheln
        [pieces] Stücke
        [numbers] Zahlen
        [lamps] Lampen
    }
# "One coin", accusative.
one-thing = { $objects ->
       *[coins] eine Münze
        [matchsticks] ein Hölzchen
        [pebbles] einen Kiesel
        [counters] ein Plättchen
        [skittles] einen Kegel
        [biscuits] einen Keks
        [buttons] einen Knopf
        [shells] eine Muschel
        [pieces] ein Stück
        [numbers] eine Zahl
        [lamps] eine Lampe
    }
# "The last coin", accusative.
last-thing = { $objects ->
       *[coins] die letzte Münze
        [matchsticks] das letzte Hölzchen
        [pebbles] den letzten Kiesel
        [counters] das letzte Plättchen
        [skittles] den letzten Kegel
        [biscuits] den letzten Keks
        [buttons] den letzten Knopf
        [shells] die letzte Muschel
        [pieces] das letzte Stück
        [numbers] die letzte Zahl
        [lamps] die letzte Lampe
    }
# "The last coin", nominative.
last-thing-subject = { $objects ->
        [pebbles] der letzte Kiesel
        [skittles] der letzte Kegel
        [biscuits] der letzte Keks
        [buttons] der letzte Knopf
       *[other] { last-thing }
    }
counted-things = { $count ->
        [one] { $count } { thing }
       *[other] { $count } { things }
    }
objects-name = { $objects ->
       *[coins] Münzen
        [matchsticks] Hölzchen
        [pebbles] Kiesel
        [counters] Plättchen
        [skittles] Kegel
        [biscuits] Hundekekse
        [buttons] Knöpfe
        [shells] Muscheln
        [numbers] Zählen
    }
object-name = { $rows ->
        [1] { thing } { $number } von { $size }
       *[other] Reihe { $row }, { thing } { $number } von { $size }
    }

you = Du
animal-name = { $animal ->
       *[fox] Fuchs
        [owl] Eule
        [bear] Bär
        [cat] Katze
        [frog] Frosch
        [rabbit] Hase
        [panda] Panda
        [penguin] Pinguin
    }
turn = { $who ->
        [you] Du bist dran
       *[named] { $name } ist dran
    }
starts = { $who ->
        [you] Du beginnst
       *[named] { $name } beginnt
    }

rule = { $last ->
        [0] { $rule ->
            [normal] Wer **{ last-thing }** nimmt, **gewinnt**
           *[misere] Wer **{ last-thing }** nimmt, **verliert**
        }
       *[other] { $rule ->
            [normal] Wer **die { $last }** nimmt, **gewinnt**
           *[misere] Wer **die { $last }** nimmt, **verliert**
        }
    }
rule-and-limit = { rule }. { $take }
rule-short = { $rule ->
        [normal] Letztes gewinnt
       *[misere] Letztes verliert
    }
rule-name = { $rule ->
        [normal] Letztes gewinnt (normal)
       *[misere] Letztes verliert (Misère)
    }
rule-card = { $rule ->
        [normal]
            Wer { last-thing }
            nimmt, **gewinnt!**
       *[misere]
            Wer { last-thing }
            nimmt, **verliert**
    }
take-any = { $rows ->
        [1] Nimm beliebig viele
       *[other] Nimm beliebig viele aus einer Reihe
    }
take-limit-in-one-row = { take-limit }, aus einer Reihe
take-limit = { $limit ->
        [one] Nimm nur 1 pro Zug
        [2] Nimm 1 oder 2
       *[other] Nimm 1 bis { $limit } pro Zug
    }

# "Each", before the count of a move that takes from both rows.
move-each = { $reach ->
        [both] je{" "}
       *[other] {""}
    }
move-source = { $reach ->
       *[row] Reihe { $row }
        [both] beiden Reihen
        [place] Reihe { $row } ab Platz { $place }
    }
move = { $reach ->
        [only] { $count } Stück
        [only-place] { $count } ab Platz { $place }
       *[other] { move-each }{ $count } aus { move-source }
    }
solve-move = { move }
solve-either = { $first } oder { $second }

the-table = Der Tisch
take = Nimm { counted-things }
take-numbers = Nimm { $numbers }
number-range = { $first } bis { $last }
last-count = { $who ->
        [you] Du hast { $numbers } gezählt.
       *[named] { $name } zählte { $numbers }.
    }
take-nothing-yet = Nimm { things }
take-prompt = { things } antippen oder ziehen
take-prompt-short = Wähle aus
take-prompt-pad = { $rows ->
        [1] Wähle mit →
       *[other] Wähle mit ↓ und →
    }
computer-taking = { $count ->
        [0] Überlegt …
       *[other] Nimmt { counted-things }
    }
game-over = Spielende
one-more = Eins mehr
one-fewer = Eins weniger
undo = Zurück
redo = Vor
dish = { $who ->
        [you] Deine Schale
       *[named] Schale von { $name }
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] Reihe { $row }: { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { $who ->
        [you] Du nahmst
       *[named] { $name } nahm
    } { move }.

notice-one-row = Immer nur eine Reihe. Jetzt Reihe { $row }.
notice-illegal = Hoppla: { $cause }.
notice-wait = { $who ->
        [you] Moment, du bist dran.
       *[named] Warte, { $name } ist dran.
    }
notice-choose-row = Drück erst die Taste der Reihe.
notice-type-how-many = Tippe einfach die Anzahl ein.
notice-only-left = Hoppla: nur noch { $left } da.
notice-choose-a-seat = Wähle erst, wer beginnt.
notice-wrong-dish = { $who ->
        [you] Das ist deine Schale.
       *[named] Die Schale gehört { $name }.
    }
notice-too-hasty = Zu schnell! Tippe auf deine Schale.
notice-pick-first = Wähle erst { things } aus.
notice-undid = Ein Zug zurück.
notice-redid = Ein Zug vor.
notice-restarted = Zurück zum Anfang.
notice-muted = Ton aus.
notice-unmuted = Ton an.

status-toss = Ein Münzwurf zeigt, wer beginnt.
status-new-game = { $game ->
       *[nim] { rule }.
        [wythoff] { variant-rule } { rule }.
        [fibonacci] { variant-rule } { rule }.
        [kayles] { variant-rule } { rule }.
        [mixed] { variant-rule } { rule }.
    }
status-moved = { $who ->
        [you] Du hast
       *[named] { $name } hat
    } { move-each }{ $count ->
        [one] { one-thing }
       *[other] { $count } { things }
    }{ $reach ->
        [only] {""}
        [only-place] {" "}ab Platz { $place }
       *[other] {" "}aus { move-source }
    } genommen.
status-holding = { $rows ->
        [1] { $count } von { $size } gewählt.
       *[other] Reihe { $row }: { $count } von { $size } gewählt.
    }
status-turn = { turn }.

result-winner = { $who ->
        [you] Du gewinnst!
       *[named] { $name } gewinnt!
    }
result-reason = { $who ->
        [you] Du hast
       *[named] { $name } hat
    } { last-thing } genommen und so { $rule ->
        [normal] gewonnen.
       *[misere] verloren.
    }
turning-point = Ein Gewinnzug war: { move }.
rematch = Revanche
rematch-starter = { starts } die Revanche.
