### Indices, rayons X, analyse, énigmes et histoire.

pattern = { $pattern ->
        [Nothing] une table vide
        [TheLast] juste { the-last-thing }
        [Singles] { $left } rangées de 1
        [Groups] { $groups ->
            [one] { $groups } groupe de { $size }
           *[other] { $groups } groupes de { $size }
        }{ $rule ->
            [normal] {""}
           *[misere] {" "}et 1 de plus
        }
        [EqualRows] deux rangées égales
        [PairedRows] des rangées jumelles
        [OneTwoThree] 1-2-3
       *[Bundles] des paquets qui vont par deux
        [Values] des valeurs dont les paquets vont par deux
        [SingleValues] un nombre impair de rangées valant 1
        [SafePair] la paire { $pair }
        [OutOfReach] { $bundles ->
            [one] le nombre de Fibonacci { $sum }
           *[other] les paquets { $sum }
        }
        [TwinRuns] des blocs ayant tous un jumeau
        [RunValues] des blocs qui s’équilibrent
        [RowValues] { $rows ->
            [1] une rangée qui vaut { $values }
           *[other] des rangées qui valent { $values }
        }
    }
pattern-point = { $pattern ->
        [Nothing] Tu gagnes !
        [TheLast] L’autre devra { le-or-la } prendre.
        [Singles] { $rule ->
            [normal] Tu auras la dernière.
           *[misere] L’autre aura la dernière. À la fin, laisse un nombre impair !
        }
        [Groups] Ensuite, sa prise plus la tienne doit faire { $size }.
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] L’autre n’aura aucun coup gagnant.
       *[Bundles] { $rule ->
            [normal] Garde-les par deux.
           *[misere] Garde-les par deux, jusqu’à pouvoir laisser juste un nombre impair de rangées de 1.
        }
        [Values] { $rule ->
            [normal] Garde-les par deux.
           *[misere] Garde-les par deux, jusqu’à pouvoir laisser un nombre impair de 1, et rien de plus grand.
        }
        [SingleValues] Laisse toujours un nombre impair de 1, et rien de plus grand.
        [SafePair] L’autre n’aura aucun coup gagnant. On appelle ça une paire sûre.
        [OutOfReach] L’autre aura droit à { $most }, et il en faut { $smallest }.
        [TwinRuns] Puis copie chaque coup dans le jumeau.
        [RunValues] L’autre n’aura aucun coup gagnant. Les rayons X montrent pourquoi.
        [RowValues] { $rows ->
            [1] L’autre n’aura aucun coup gagnant.
           *[other] Comme au Nim, ces valeurs s’annulent.
        }
    }
pattern-mirror = { $rule ->
        [normal] Puis copie l’autre.
       *[misere] Copie l’autre jusqu’à pouvoir laisser juste un nombre impair de rangées de 1.
    }

hint = Indice
hint-more = Encore
hint-can-win = Oui, tu peux gagner ! Trouveras-tu le bon coup ?
hint-can-win-carefully = Oui, tu peux gagner ! Mais attention : le dernier objet fait perdre, alors méfie-toi des paires.
hint-row = { $reach ->
       *[row] Regarde la rangée { $row }. Combien en prendre ?
        [both] Regarde les deux rangées. Que prendre dans chacune ?
        [place] Regarde la rangée { $row }. Que prendre ?
    }
hint-move = Prends-en { move-short } pour laisser { pattern }. { pattern-point }
hint-lost = Pas de victoire sûre. Prends-en juste { move-short } pour faire durer, et espère une erreur.
hint-only-the-last = Aucun coup ne gagne : il ne reste que { the-last-thing }.
hints-are-off = Ni indices ni rayons X ici.

x-ray = Rayons X
x-ray-about = Les rayons X vérifient le coup choisi.
tell-me-more = Plus
x-ray-unpaired = { $count ->
        [0] Chaque paquet a son copain.
        [one] Un paquet n’a pas de copain.
       *[other] { $count } paquets n’ont pas de copain.
    }
x-ray-all-aside = Tout est mis de côté, en groupes.
x-ray-left-over = Hors des groupes de { $size }, il en reste { $count }. Le but, c’est { $rule ->
        [normal] 0.
       *[misere] 1.
    }
x-ray-misere-turn = Le but change : un nombre impair de paquets de 1, et aucun plus gros.
x-ray-no-singles = Aucun paquet de 1, et il en faut un nombre impair.
x-ray-singles = Compte les paquets de 1 : { $count }, c’est { $odd ->
        [1] impair.
       *[0] pair.
    }
x-ray-last = Ce coup vide la table, et { $rule ->
        [normal] gagne !
       *[misere] perd.
    }
x-ray-good-take = C’est un coup gagnant !
x-ray-poor-take = Après ce coup, l’autre peut gagner.
x-ray-mover-wins = Qui joue maintenant peut gagner.
x-ray-mover-loses = Qui joue maintenant devrait perdre.
x-ray-column = les { $size }
x-ray-column-verdict = { $odd ->
        [1] sans copain
       *[0] par deux
    }
x-ray-singles-verdict = { $odd ->
        [1] impair
       *[0] pair
    }
x-ray-aside = de côté
x-ray-row = { row-summary }. { $bundles }
x-ray-worth =
    { $count }
    vaut { $value }
nim-sum = Nim-somme
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    } de { $size } mis de côté : il en reste { $value }.
x-ray-row-paired = Un paquet de { $size }, copain en rangée { $row }.
x-ray-row-alone = Un paquet de { $size } sans copain.
x-ray-row-single = Un paquet de 1.

review = Revoir
review-move = Coup { $number } sur { $moves }
review-kept = Ça garde l’avantage.
review-no-way = { $who ->
        [you] Tu pouvais
       *[named] { $name } pouvait
    } gagner, quel que soit le coup.
review-slip = La victoire s’échappe ! Mieux : { $reach ->
        [only] en prendre { $count }
       *[other] { move-short }
    }.
review-end = { name-has } gagné. Tout s’est joué au coup { $number }.
review-end-no-slip = { name-has } gardé l’avantage du début à la fin.
review-wrong-seat = { $who ->
        [you] Tu n’as
       *[named] { $name } n’a
    } jamais eu de coup gagnant, dès le début. Inverse l’ordre de jeu !
review-swap = Inverser
review-try = Rejouer d’ici
back-to-the-night = Retour à la soirée
only-practice = C’était pour s’entraîner.
review-key = Coup clé
review-back = Coup précédent
review-forward = Coup suivant
review-holders = Qui avait l’avantage, au début et après chaque coup : { $names }.

learn = Découvre le secret
lessons = Leçons
lessons-known = Tu en connais { $known } sur { $lessons }
lesson-number = Leçon { $lesson }
lesson-name = Leçon { $lesson } : { $title }
lesson-known = Apprise
lesson-heading = Leçon { $lesson }, étape { $step } sur { $steps }
lesson-offer = La leçon { $lesson } peut aider : { $title }
lesson-link = Lien de leçon
lesson-link-about = { $kind ->
       *[link] Ce lien
        [command] Cette commande
    } ouvre la leçon { $lesson }, pour une classe ou des amis.
copy-link = Copier { $kind ->
       *[link] le lien
        [command] la commande
    }
link-copied = { $kind ->
       *[link] Le lien est copié.
        [command] La commande est copiée.
    }
for-a-class = Pour la classe
for-a-class-about = un lien, plusieurs leçons
class-link = Lien de classe
class-link-about = { $kind ->
       *[link] Ce lien
        [command] Cette commande
    } ouvre les leçons cochées dans l’ordre, sans rien enregistrer.
class-done = C’est fini !
show-the-teacher = Montre ça à ta maîtresse ou à ton maître.
next-pupil = Autre élève
whose-lessons = C’est à qui ?
whose-lessons-about = Des leçons ont été faites ici incognito. Choisis qui les a faites.
learner-is = Élève : { $name }
reset-progress = Remettre à zéro
ask-reset = { $name } : effacer ses leçons, ses énigmes et sa médaille ?
yes-reset = Oui, effacer
next = Suite
next-lesson = La suite
try-again = Réessayer
play-on = Continuer
coach-ready = C’est parti
coach-your-move = À toi. Que vas-tu laisser ?
coach-good-move = Bien joué ! À Sage, maintenant.
coach-watch = Voyons ce que fait Sage.
coach-keep-going = Très bien. Que vas-tu laisser, cette fois ?
coach-playing-on = Continue, et regarde comment fait Sage.
slip-left = Sage te laisse { pattern } : elle peut gagner.
slip-lost = { $rule ->
        [normal] Sage a pris { the-last-thing }.
       *[misere] Tu as pris { the-last-thing }, qui fait perdre.
    }
slip-other-move = Essaie un autre coup !
slip-other-seat = Inverse l’ordre de jeu !
chart-ask = Oui ! C’est à toi, et il reste { counted-things } : peux-tu gagner ?
chart-yes = Je peux
chart-no = Impossible
chart-can-win = Regarde bien : tu peux en prendre { $count } et en laisser { $left }. Ce nombre a une croix !
chart-only-the-last = Il te faudrait prendre { the-last-thing }. Alors, peux-tu gagner ?
chart-cannot-win = Regarde bien : chaque coup laisse un nombre avec une coche. L’autre peut alors gagner.
chart-so-far = Le tableau. Nombres gagnants : { $wins }. Nombres perdants : { $losses }.
chart-none = aucun
puzzles = Énigmes
puzzle-number = Énigme { $number }
next-puzzle = Autre énigme
puzzle-find = Trouve un coup gagnant. Lis bien la règle !
puzzle-choose = Jouer en premier ou en second ? Lis bien la règle !
puzzle-found = Oui ! Tu laisses { pattern }.
puzzle-first = Oui ! Commence, prends-en { move-short } et laisse { pattern }.
puzzle-second = Oui ! Qui commence avec { pattern } n’a aucun coup gagnant.

history = Histoire
history-card = { $title }. { $text }
history-about = et deux vieilles machines
history-bouton-title = 1901 : un nom et un secret
history-bouton = On jouait déjà à ce genre de jeu en Europe dans les années 1500. En 1901, Charles Bouton, de Harvard, en a trouvé le secret et a nommé le jeu Nim. Ce nom vient peut-être de l’allemand « nimm », qui veut dire « prends ».
history-nimatron-title = 1940 : le Nimatron
history-nimatron = La machine d’Edward Condon jouait au Nim avec des lampes, à l’Exposition universelle de New York. Elle faisait semblant de réfléchir, et offrait une médaille à qui la battait. La nôtre est un hommage, pas une copie.
history-nimrod-title = 1951 : Nimrod
history-nimrod = Nimrod est l’un des premiers ordinateurs construits pour jouer. Il pouvait ralentir et montrer ses calculs, pas à pas. Le nôtre est un hommage, pas une copie.
history-marienbad-title = 1961 : Marienbad
history-marienbad = Le film « L’Année dernière à Marienbad » a rendu une table célèbre : des rangées de 1, 3, 5 et 7, où le dernier objet fait perdre. Qui joue en second peut toujours gagner.
machine-name = { $machine ->
       *[nimatron] Nimatron
        [nimrod] Nimrod
    }
play-machine = Défier { machine-name }
nimatron-token = Tu as sa médaille !
exhibit-heading = Hommage { $machine ->
       *[nimatron] au Nimatron
        [nimrod] à Nimrod
    }
exhibit-welcome = Dans une rangée, éteins des lampes. Vise la dernière. { $machine ->
       *[nimatron] Tu peux gagner, et avoir une médaille !
        [nimrod] Tu peux gagner !
    }
exhibit-your-turn = À toi. Choisis les lampes à éteindre, puis Prendre.
exhibit-beaten = { $machine ->
       *[nimatron] Tu as battu le Nimatron ! Voici ta médaille.
        [nimrod] Tu as battu Nimrod et ses calculs !
    }
exhibit-wins = { $name } a éteint la dernière lampe. Chaque partie peut se gagner : réessaie !
play-again = Rejouer
next-step = La suite
nimatron-pauses = Il connaît déjà son coup. Il fait juste semblant de réfléchir.
nimatron-paused = Il a trouvé son coup aussitôt, et a fait semblant de réfléchir. À toi de jouer.
nimrod-binary = Étape 1 : Nimrod écrit chaque rangée en binaire. Cela donne { $rows }.
nimrod-columns = Étape 2 : il additionne chaque colonne, et note 1 pour impair, 0 pour pair. Cela donne { $sum }.
nimrod-move = Étape 3 : si la rangée { $row } passe de { $from } à { $to }, chaque colonne est paire. Il en prend { $count }.
nimrod-no-win = Étape 3 : chaque colonne est paire, aucun coup ne gagne. Il en prend { $count } en rangée { $row }, et espère.
