### Le Voyage.

journey = Voyage
journey-map = Carte
back-to-journey = Retour au Voyage
other-game = Autre partie
previous-chapter = Chapitre précédent
next-chapter = Chapitre suivant
journey-chapter = Chapitre { $number } sur { $chapters }
journey-table = Table { $number } : { $title }
journey-stars = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
journey-closed = { $wins ->
        [one] Gagne encore { $wins } table dans « { $chapter } » pour entrer !
       *[other] Gagne encore { $wins } tables dans « { $chapter } » pour entrer !
    }
open-all = Tout ouvrir
ask-open-all = Question pour un adulte : ouvrir tous les chapitres pour { $name } ? Les étoiles restent à gagner.
yes-open-all = Oui, tout ouvrir
who-travels = Qui joue ?
traveller-is = Qui joue : { $name }

goal = { $stars ->
       *[1] Gagner
        [2] Sans indice, rayons X ni coup annulé
        [3] Et toujours garder l’avantage
    }
goal-short = { $stars ->
       *[1] Gagner
        [2] Sans aide
        [3] Sans faute
    }
goal-earned = { goal } : réussi
goals = Une étoile : gagner. Deux : sans indice, rayons X ni coup annulé. Trois : en plus, toujours garder l’avantage.

practice = Entraînement
choose-a-seat = En premier ou en second ? Regarde bien.
round-of = Partie { $round } sur { $rounds }. Qui commence ?
rounds-won = Déjà { $round }, encore { $left } !
next-table = La suite
onward = En avant !
help-costs-stars = Avec de l’aide, une seule étoile. Appuie encore pour l’avoir.
help-costs-the-star = Avec de l’aide, pas d’étoile. Appuie encore pour l’avoir.
skip = Passer
handed-hint = Tiens, mon ampoule à indices !
handed-undo = Tiens ! Tu peux annuler un coup.
handed-x-ray = Tiens, mes rayons X.
review-try-for-one-star = D’ici, pour 1 étoile
visit-hello = Hou ! Je suis Sage. Essaie ma table. Qui commence ?
visit-secret = Bien tenté ! Il y a un secret. Retrouve-moi là-haut.
visit-beaten = Tu m’as battue ! Tu connais le secret ? Viens là-haut.
wrong-seat = { $seat ->
        [first] Ici, il fallait jouer en premier.
       *[second] Ici, il fallait jouer en second.
    }

endless-run = Marathon
endless-tip = Les tables grandissent. Jusqu’où iras-tu ?
endless-closed = Bats-moi au sommet, et on continue !
endless-about = Choisis ton rôle à chaque table, et joue jusqu’à ta première défaite. Pas d’indices.
endless-table = Table { $round }
endless-best = Record : { $best }
endless-over = { $won ->
        [one] Tu as gagné { $won } table. Ton record : { $best }.
       *[other] Tu as gagné { $won } tables. Ton record : { $best }.
    }
new-run = Réessayer
back-to-result = Retour au résultat

gifts = Cadeaux
gifts-about = Gagne la dernière table d’un chapitre : son cadeau te suit dans tout le jeu.
use-gift = Utiliser
gift-in-use = Toutes tes parties ont ce décor. Change-le dans Cadeaux, sur la carte.
gift-from = « { $chapter } » : gagne sa dernière table.
cloths = Tapis : **{ $choice }**
dishes = Bols : **{ $choice }**
metals = Pièces : **{ $choice }**
decor-name = { $kind ->
       *[green] Vert
        [blue] Bleu
        [wine] Cerise
        [plum] Prune
        [teal] Lagon
        [charcoal] Charbon
        [starry] Nuit étoilée
        [cocoa] Cacao
        [olive] Olive
        [berry] Cassis
        [wood] Bois
        [china] Faïence
        [slate] Ardoise
        [gold] Or
        [silver] Argent
        [copper] Cuivre
        [jade] Jade
    }

chapter-last-one = La dernière
    .gift = Pip t’offre des bols en faïence !
stage-first-coins = Premiers pas
    .tip = Je suis Pip ! À toi de commencer.
stage-three-rows = Trois rangées
    .tip = Laisse-moi une seule rangée, et je prends tout !
stage-one-and-many = Chez Pip
    .tip = Je suis bien réveillée ! Que vas-tu me laisser ?

chapter-threes = De 3 en 3
    .gift = Biscuit t’offre un tapis bleu !
stage-short-row = Juste un peu
    .tip = 1 ou 2 par tour. Pitié, ne m’en laisse pas 3 !
stage-make-three = Biscuit d’abord
    .tip = Moi d’abord ! Ma prise plus la tienne doit faire 3.
stage-thirteen = 13 jetons
    .tip = 3, 6, 9, 12. Ces nombres me font couiner.
stage-long-row = Chez Biscuit
    .tip = Ouaf ! Moi aussi, je compte de 3 en 3.

chapter-twins = Rangées jumelles
    .gift = Rocco t’offre un tapis cerise et des bols en ardoise ! Au bout de la carte : trois cousins du Nim.
stage-two-rows = Deux rangées
    .tip = Surtout, ne rends pas les rangées égales.
stage-copycat = Perroquet
    .tip = Je commence. Et ne me copie pas, d’accord ?
stage-spare-row = Une de trop
    .tip = Deux rangées sont jumelles. Oublie la troisième.
stage-two-pairs = Deux paires
    .tip = Pourvu que chaque rangée n’ait pas sa jumelle…
stage-all-twins = Chez Rocco
    .tip = Fini de rire. Vive les rangées jumelles !

chapter-stairs = Un, deux, trois
    .gift = Biscuit t’offre un tapis prune et des pièces d’argent !
stage-staircase = L’escalier
    .tip = 1, 2, 3 : un escalier ! Si je commence, je tombe.
stage-tall-step = Trop haut !
    .tip = Une marche est trop haute. Répare l’escalier !
stage-extra-step = Une marche de trop
    .tip = Je flaire un escalier par ici.
stage-hidden-stairs = Biscuit grimpe
    .tip = J’ai compris l’escalier ! Et toi ?

chapter-seats = Quel rôle ?
    .gift = Rocco t’offre un tapis lagon et des pièces de cuivre !
stage-after-you = Après toi
    .tip = Rangées jumelles ? Laisse-moi commencer.
stage-count-first = Compte bien
    .tip = Compte de 3 en 3. Puis choisis ton rôle.
stage-stairs-or-not = Escalier ou pas ?
    .tip = Je serais coincé si je commençais ? Alors joue en second.
stage-three-seats = Trois fois Rocco
    .tip = Bats-moi 3 fois de suite. La chance ne suffit pas !

chapter-bundles = Paquets
    .gift = Mousse t’offre un tapis charbon et des pièces de jade !
stage-x-ray = Rayons X
    .tip = À chaque paquet son copain, mon chou.
stage-mending = Réparer
    .tip = Je casse les paires, et tu les répares.
stage-four-rows = 4 rangées
    .tip = D’abord, le plus gros paquet sans copain.
stage-classic = 3-4-5
    .tip = Le classique ! Quel paquet est seul ?
stage-in-your-head = Chez Mousse
    .tip = Fais des 4, des 2 et des 1 de tête, comme moi.

chapter-twist = À l’envers
    .gift = Sage t’offre son tapis étoilé !
stage-odd-one-out = L’intruse
    .tip = Ici, la dernière fait perdre. Laisse-moi 1, ou 1-1-1.
stage-singles = Une par une
    .tip = Une par tour. Qui aura la dernière ?
stage-cracked-mirror = Le miroir fêlé
    .tip = Copie-moi, mais attention à la fin.
stage-twenty-one = Le jeu du 21
    .tip = 1, 5, 9, 13, 17. Et ensuite ?
stage-summit = Le sommet : 1-3-5-7
    .tip = Hou hou ! Montre-moi tout ce que tu sais.

chapter-wythoff = Jeu de Wythoff
    .gift = Rocco t’offre un tapis cacao !
stage-both-rows = Les deux
    .tip = Attention, je peux prendre dans les deux à la fois !
stage-the-queen = La reine
    .tip = Mène la reine sur une étoile, ou je le ferai.
stage-safe-pairs = Paires sûres
    .tip = 1-2, 3-5, 4-7, 6-10. Je les sais par cœur.

chapter-fibonacci = Nim de Fibonacci
    .gift = Mousse t’offre un tapis olive !
stage-twice-as-many = Le double
    .tip = Prends-en peu, mon chou. J’ai droit au double.
stage-smallest-bundle = Le plus petit paquet
    .tip = Prends toujours le plus petit paquet.
stage-big-heap = Le grand tas
    .tip = 1, 2, 3, 5, 8, 13. Fais les paquets dans ta tête.

chapter-kayles = Kayles
    .gift = Biscuit t’offre un tapis cassis !
stage-down-the-middle = En plein milieu
    .tip = Des quilles ! Pitié, ne vise pas le milieu.
stage-mirror-rows = Deux pistes
    .tip = Jumeaux, valeurs égales… J’ai le tournis !
stage-skittle-alley = Piste de Biscuit
    .tip = Ouaf ! Ces valeurs sont des rangées de Nim.
