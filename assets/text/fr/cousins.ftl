### Les cousins du Nim.

cousins = Cousins
nim-and-cousins = Cousins du Nim
setup-game = Jeu : **{ $choice }**
variant-name = { $game ->
       *[nim] Nim
        [wythoff] Jeu de Wythoff
        [fibonacci] Nim de Fibonacci
        [kayles] Kayles
        [mixed] Table mixte
    }
variant-short = { $game ->
       *[nim] Nim
        [wythoff] Wythoff
        [fibonacci] Fibonacci
        [kayles] Kayles
        [mixed] Mixte
    }
variant-rule = { $game ->
       *[nim] Prends à volonté dans une rangée.
        [wythoff] Prends dans une rangée, ou autant dans les deux.
        [fibonacci] Jusqu’au double du coup d’avant. Au début, pas tout !
        [kayles] Prends-en 1, ou 2 côte à côte.
        [mixed] Prends dans une rangée, selon sa règle.
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name } connaît les paires sûres jusqu’à { $level ->
           *[casual] 1-2.
            [clever] 3-5.
            [expert] 4-7.
        }
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name } voit les fins de partie simples, pas le miroir.
           *[other] { character-name } connaît le miroir, et les fins de partie jusqu’à { $most }.
        }
    }

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] Une rangée, ou autant des 2
        [fibonacci] Jusqu’à 2 fois le coup d’avant
        [kayles] 1, ou 2 côte à côte
        [mixed] À chaque rangée sa règle
    }
turn-limit = { $next ->
        [0] Ce tour : jusqu’à **{ $now }**
       *[other] Jusqu’à **{ $now }**, puis jusqu’à **{ $next }**
    }
take-from-both = Prendre { $count } par rangée
take-unequal = Autant dans les deux rangées
pick-next = Choix suivant
pick-previous = Choix précédent
notice-side-by-side = Il en faut deux côte à côte.
as-sentence = { $words }.
status-holding-move = En main : { move }.
status-unequal = En main : { $a } de la rangée A et { $b } de la rangée B. Pour prendre dans les deux, choisis-en autant dans chacune.

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair } : paire sûre, sur une étoile.
       *[0] { $named ->
            [0] Seul le coin est sûr.
           *[other] Les étoiles sont les paires sûres : { $pairs }.
        }
    }
x-ray-heap = { $lost ->
        [1] Le plus petit paquet fait { $smallest }, mais la limite est de { $most }.
       *[0] Le plus petit paquet fait { $smallest }, dans la limite de { $most }.
    }
x-ray-twin-runs = Chaque bloc a son jumeau.
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] Les valeurs vont par deux.
           *[other] Comme au Nim, { $values } s’annulent.
        }
       *[0] { $odd ->
            [one] Il reste la valeur { $values }.
           *[other] Comme au Nim, { $values } ne s’annulent pas.
        }
    }
x-ray-run = Depuis la place { $place }, un bloc de { $length } qui vaut { $value }.
