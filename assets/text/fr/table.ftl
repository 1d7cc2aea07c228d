### La table, les objets et les joueurs.

sentences = { $first } { $second }
list = { $first }, { $second }

thing = { $objects ->
       *[coins] pièce
        [matchsticks] allumette
        [pebbles] caillou
        [counters] jeton
        [skittles] quille
        [biscuits] biscuit
        [buttons] bouton
        [shells] coquillage
        [pieces] objet
        [numbers] nombre
        [lamps] lampe
    }
things = { $objects ->
       *[coins] pièces
        [matchsticks] allumettes
        [pebbles] cailloux
        [counters] jetons
        [skittles] quilles
        [biscuits] biscuits
        [buttons] boutons
        [shells] coquillages
        [pieces] objets
        [numbers] nombres
        [lamps] lampes
    }
# The definite article, which is also the object pronoun. Use it only before a consonant.
le-or-la = { $objects ->
        [pebbles] le
        [counters] le
        [biscuits] le
        [buttons] le
        [shells] le
        [pieces] le
        [numbers] le
       *[other] la
    }
# "dernière pièce", with no article.
last-thing = { $objects ->
        [pebbles] dernier
        [counters] dernier
        [biscuits] dernier
        [buttons] dernier
        [shells] dernier
        [pieces] dernier
        [numbers] dernier
       *[other] dernière
    } { thing }
# "la dernière pièce"
the-last-thing = { le-or-la } { last-thing }
# "une pièce"
a-thing = { $objects ->
        [pebbles] un
        [counters] un
        [biscuits] un
        [buttons] un
        [shells] un
        [pieces] un
        [numbers] un
       *[other] une
    } { thing }
# "de pièces", elided before a vowel.
of-things = { $objects ->
        [matchsticks] d’{ things }
        [pieces] d’{ things }
       *[other] de { things }
    }
counted-things = { $count ->
        [one] { $count } { thing }
       *[other] { $count } { things }
    }
objects-name = { $objects ->
       *[coins] Pièces
        [matchsticks] Allumettes
        [pebbles] Cailloux
        [counters] Jetons
        [skittles] Quilles
        [biscuits] Biscuits
        [buttons] Boutons
        [shells] Coquillages
        [numbers] Nombres
    }
object-name = { $rows ->
        [1] { thing-as-name } { $number } sur { $size }
       *[other] Rangée { $row }, { thing } { $number } sur { $size }
    }
thing-as-name = { $objects ->
       *[coins] Pièce
        [matchsticks] Allumette
        [pebbles] Caillou
        [counters] Jeton
        [skittles] Quille
        [biscuits] Biscuit
        [buttons] Bouton
        [shells] Coquillage
        [pieces] Objet
        [numbers] Nombre
        [lamps] Lampe
    }

you = Toi
animal-name = { $animal ->
       *[fox] Renard
        [owl] Hibou
        [bear] Ours
        [cat] Chat
        [frog] Rainette
        [rabbit] Lapin
        [panda] Panda
        [penguin] Pingouin
    }
turn = { $who ->
        [you] À toi
       *[named] { $name } joue
    }
starts = { $who ->
        [you] Tu commences
       *[named] { $name } commence
    }
# The subject and the auxiliary of a verb in the past: "Tu as", "Renard a".
name-has = { $who ->
        [you] Tu as
       *[named] { $name } a
    }

rule = { $last ->
        [0] { $rule ->
            [normal] Qui prend { le-or-la } **{ last-thing } gagne**
           *[misere] Qui prend { le-or-la } **{ last-thing } perd**
        }
       *[other] { $rule ->
            [normal] Qui prend le **nombre { $last } gagne**
           *[misere] Qui prend le **nombre { $last } perd**
        }
    }
rule-and-limit = { rule }. { $take }
rule-short = { $rule ->
        [normal] Le dernier gagne
       *[misere] Le dernier perd
    }
rule-name = { $rule ->
        [normal] le dernier gagne (normal)
       *[misere] le dernier perd (misère)
    }
rule-card = { $rule ->
        [normal]
            Prends { the-last-thing }
            et **tu gagnes !**
       *[misere]
            Prends { the-last-thing }
            et **tu perds**
    }
take-any = { $rows ->
        [1] Prends-en autant que tu veux
       *[other] Autant que tu veux dans une rangée
    }
take-limit-in-one-row = { take-limit }, dans une rangée
take-limit = { $limit ->
        [one] 1 par tour
        [2] 1 ou 2 par tour
       *[other] De 1 à { $limit } par tour
    }

move-source = { $reach ->
       *[row] dans la rangée { $row }
        [both] dans chaque rangée
        [place] dans la rangée { $row }, place { $place }
    }
move = { $reach ->
        [only] { $count }
        [only-place] { $count } à la place { $place }
       *[other] { $count } { move-source }
    }
# The same, where room is short.
move-short = { $reach ->
       *[row] { $count } en rangée { $row }
        [both] { $count } par rangée
        [place] { $count } en rangée { $row }, place { $place }
        [only] { move }
        [only-place] { move }
    }
solve-move = { move-short }
solve-either = { $first }, ou { $second }

the-table = La table
take = Prendre { counted-things }
take-numbers = Prendre { $numbers }
number-range = { $first } à { $last }
last-count = { name-has } compté { $numbers }.
take-nothing-yet = Prendre des { things }
take-prompt = Touche ou glisse des { things }
take-prompt-short = Choisis
take-prompt-pad = { $rows ->
        [1] Choisis avec →
       *[other] Choisis avec ↓ et →
    }
computer-taking = { $count ->
        [0] Voyons...
       *[other] Je prends { counted-things }
    }
game-over = Partie finie
one-more = Un de plus
one-fewer = Un de moins
undo = Annuler
redo = Refaire
dish = { $who ->
        [you] Ton bol
       *[named] Bol : { $name }
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] Rangée { $row } : { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { $who ->
        [you] Tu en as
       *[named] { $name } en a
    } pris { $count }{ $reach ->
       *[row] , rangée { $row }
        [both] {" "}par rangée
        [place] , rangée { $row }, place { $place }
        [only] {""}
        [only-place] , place { $place }
    }.

notice-one-row = Une seule rangée ! Ici, la { $row }.
notice-illegal = Oups : { $cause }.
notice-wait = { $who ->
        [you] Attends, c’est à toi.
       *[named] Attends, c’est à { $name }.
    }
notice-choose-row = D’abord, la lettre de la rangée.
notice-type-how-many = Tape juste combien tu en prends.
notice-only-left = Oups : il n’en reste que { $left }.
notice-choose-a-seat = Choisis d’abord qui commence.
notice-wrong-dish = { $who ->
        [you] Ce bol est à toi.
       *[named] Ce bol est à { $name }.
    }
notice-too-hasty = Trop vite ! Touche ton bol pour prendre.
notice-pick-first = Choisis d’abord des { things }.
notice-undid = Coup annulé.
notice-redid = Coup rejoué.
notice-restarted = Retour au début.
notice-muted = Son coupé.
notice-unmuted = Son activé.

status-toss = Pile ou face pour savoir qui commence.
status-new-game = { $game ->
       *[nim] { rule }.
        [wythoff] { variant-rule } { rule }.
        [fibonacci] { variant-rule } { rule }.
        [kayles] { variant-rule } { rule }.
        [mixed] { variant-rule } { rule }.
    }
status-moved = { name-has } pris { counted-things }{ $reach ->
        [only] {""}
        [only-place] {" "}à la place { $place }
       *[other] {" "}{ move-source }
    }.
status-holding = { $rows ->
        [1] { $count } sur { $size } en main.
       *[other] Rangée { $row } : { $count } sur { $size } en main.
    }
status-turn = { turn }.

result-winner = { $who ->
        [you] Tu gagnes !
       *[named] { $name } gagne !
    }
result-reason = { name-has } pris { the-last-thing }, qui fait { $rule ->
        [normal] gagner.
       *[misere] perdre.
    }
turning-point = Coup gagnant : { $reach ->
        [only] en prendre { $count }
       *[other] { move-short }
    }.
rematch = Revanche
rematch-starter = { starts } la revanche.
