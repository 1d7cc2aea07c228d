### Le Voyage.

journey = Voyage
journey-house = Maison
back-to-journey = Retour au Voyage
other-game = Autre partie
journey-table = Table { $number } : { $title }
journey-stars = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
journey-closed = { $wins ->
        [one] { $chapter } : gagne encore { $wins } table là-bas, et entre !
       *[other] { $chapter } : gagne encore { $wins } tables là-bas, et entre !
    }
open-all = Tout ouvrir
ask-open-all = Question pour un adulte : ouvrir toute la maison pour { $name } ? Les étoiles restent à gagner.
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
review-try-for-one-star = D’ici, pour 1 étoile
visit-hello = Hou ! Je suis Sage. Essaie ma table. Qui commence ?
visit-secret = Bien tenté ! Il y a un secret. Retrouve-moi là-haut.
visit-beaten = Tu m’as battue ! Tu connais le secret ? Viens là-haut.
wrong-seat = { $seat ->
        [first] Ici, il fallait jouer en premier.
       *[second] Ici, il fallait jouer en second.
    }
hosts-own-table = Les fanions sont sortis : cette table est à { $name }.
new-in-the-room = Nouveau : { $thing }
sketch-shows = Dessin sur le tapis : { pattern }.
that-leaves = Ça laisse { pattern }.

handed-spectacles = Pour toi, mon chou. Elles montrent le secret.
spectacles-on = Voilà ! Chaque rangée est faite de paquets.
put-them-on = Mets-les !
no-spectacles-yet = Mousse a les lunettes à rayons X, là-haut.

tying-loose = En vrac, rangée { $row } : { $count }.
tying-ask = Fais le plus gros paquet possible.
tying-too-big = Trop gros ! Essaie plus petit.
tying-too-small = Tu peux faire plus gros.
tying-done = Maintenant, à chaque paquet son copain.
tie-a-bundle = Faire un paquet de { $size }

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
presents = Surprises
hats = Chapeau : **{ $choice }**
no-hat = Aucun
hat-name = { $hat ->
       *[party] Chapeau de fête
        [top] Haut-de-forme
        [straw] Chapeau de paille
        [wizard] Chapeau magique
        [crown] Couronne
        [scholar] Chapeau de savant
    }
playthings = Jouer avec : **{ $choice }**
rooms-own-things = Selon la salle
cloth-present = { $cloth ->
       *[ginger] Tapis pain d’épices
        [comet] Tapis comète
    }
present-waits = { $name } a un cadeau pour toi !
present-opened = { $name } t’offre : { $present } !
open-it = Ouvre-le !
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
        [ginger] Pain d’épices
        [comet] Comète
        [wood] Bois
        [china] Faïence
        [slate] Ardoise
        [gold] Or
        [silver] Argent
        [copper] Cuivre
        [jade] Jade
    }

chapter-last-one = La dernière
stage-first-coins = Premiers pas
    .tip = Je suis Pip ! À toi de commencer.
stage-three-rows = Trois rangées
    .tip = Laisse-moi une seule rangée, et je prends tout !
stage-one-and-many = Chez Pip
    .tip = Je suis bien réveillée ! Que vas-tu me laisser ?

chapter-threes = De 3 en 3
stage-short-row = Juste un peu
    .tip = 1 ou 2 par tour. Pitié, ne m’en laisse pas 3 !
stage-make-three = Biscuit d’abord
    .tip = Moi d’abord ! Ma prise plus la tienne doit faire 3.
stage-thirteen = 13 jetons
    .tip = 3, 6, 9, 12. Ces nombres me font couiner.
stage-long-row = Chez Biscuit
    .tip = Ouaf ! Moi aussi, je compte de 3 en 3.

chapter-twins = Rangées jumelles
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
stage-staircase = L’escalier
    .tip = 1, 2, 3 : un escalier ! Si je commence, je tombe.
stage-tall-step = Trop haut !
    .tip = Une marche est trop haute. Répare l’escalier !
stage-extra-step = Une marche de trop
    .tip = Je flaire un escalier par ici.
stage-hidden-stairs = Biscuit grimpe
    .tip = J’ai compris l’escalier ! Et toi ?

chapter-seats = Quel rôle ?
stage-after-you = Après toi
    .tip = Rangées jumelles ? Laisse-moi commencer.
stage-count-first = Compte bien
    .tip = Compte de 3 en 3. Puis choisis ton rôle.
stage-stairs-or-not = Escalier ou pas ?
    .tip = Je serais coincé si je commençais ? Alors joue en second.
stage-three-seats = Trois fois Rocco
    .tip = Bats-moi 3 fois de suite. La chance ne suffit pas !

chapter-bundles = Paquets
stage-x-ray = Rayons X
    .tip = À chaque paquet son copain, mon chou.
stage-mending = Réparer
    .tip = Je casse les paires, et tu les répares.
stage-four-rows = 4 rangées
    .tip = À toi de faire les paquets, mon chou.
stage-classic = 3-4-5
    .tip = Le classique ! Quel paquet est seul ?
stage-in-your-head = Chez Mousse
    .tip = Fais des 4, des 2 et des 1 de tête, comme moi.

chapter-twist = À l’envers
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
stage-both-rows = Les deux
    .tip = Attention, je peux prendre dans les deux à la fois !
stage-the-queen = La reine
    .tip = Mène la reine sur une étoile, ou je le ferai.
stage-safe-pairs = Paires sûres
    .tip = 1-2, 3-5, 4-7, 6-10. Je les sais par cœur.

chapter-fibonacci = Nim de Fibonacci
stage-twice-as-many = Le double
    .tip = Prends-en peu, mon chou. J’ai droit au double.
stage-smallest-bundle = Le plus petit paquet
    .tip = Prends toujours le plus petit paquet.
stage-big-heap = Le grand tas
    .tip = 1, 2, 3, 5, 8, 13. Fais les paquets dans ta tête.

chapter-kayles = Kayles
stage-down-the-middle = En plein milieu
    .tip = Des quilles ! Pitié, ne vise pas le milieu.
stage-mirror-rows = Deux pistes
    .tip = Jumeaux, valeurs égales… J’ai le tournis !
stage-skittle-alley = Piste de Biscuit
    .tip = Ouaf ! Ces valeurs sont des rangées de Nim.

chapter-values = Tables mixtes
stage-skip-two = Jamais deux
    .tip = Prends 1, 3 ou 4. Laisse-moi la valeur 0.
stage-two-kinds = Deux sortes
    .tip = Deux règles ! Rends les valeurs égales.
stage-false-twins = Fausses jumelles
    .tip = Rangées égales ? Pas toujours jumelles !
stage-skittles-too = Quilles aussi
    .tip = Même les quilles valent une rangée de Nim.
stage-strange-rules = Drôles de règles
    .tip = Nouvelles règles. Trouve les valeurs dès 0.
stage-sages-medley = Mélange de Sage
    .tip = Hou hou ! Trois jeux en un, et tous du Nim.
