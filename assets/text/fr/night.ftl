### La soirée jeux.

game-night = Soirée jeux
who-is-playing = Qui joue ?
computer-seat = En duel, l’ordinateur peut jouer aussi
computer-plays = { $name } joue aussi
tap-players = Touche tous ceux qui sont là.
players-here = { $count } joueurs
names = Noms
options = Options
record = Scores
former-player = Quelqu’un
start-rule = { $rule ->
       *[YoungerChooses] Plus jeune choisit
        [NewerChooses] Novice choisit
        [LoserChooses] Qui perd choisit
        [YoungestStarts] Plus jeune d’abord
        [TakeTurns] Tour à tour
        [CoinFlip] Pile ou face
    }
tab-tables = Tables
tab-turns = Tours
tab-extras = Plus
who-starts-one-to-one = En duel, qui commence ?
length-heading = Match à deux ou en équipes
length-name = { $games ->
        [0] Sans fin
        [one] { $games } manche
       *[other] { $games } manches
    }
tables-varied = Variées
win-rule-heading = Le dernier
win-rule = { $rule ->
       *[Misere] Perd
        [Normal] Gagne
        [Mixed] Ça change
    }
night-endless = Jouez tant que vous voulez
night-at-most = Jusqu’à { $games } parties, environ { $minutes } min
night-to-go = { $games ->
        [0] C’était la dernière partie
        [one] Encore { $games } partie, environ { $minutes } min
       *[other] Encore { $games } parties, environ { $minutes } min
    }
night-length = { night-games }, environ { $minutes } min
name = Prénom
name-optional = { $animal } : ton prénom, si tu veux
name-not-kept = Ce nom est trop long : { $cause }. On garde { $name }.
new-to-nim = Novice au Nim
helping-hand = Coup de pouce
helping-hand-about = Un joker montre un bon coup. Tu en as un de plus après une défaite, un de moins après une victoire.
hand-if-younger = Si plus jeune
hand-always = Toujours
hand-never = Jamais
tokens-a-game = { $count ->
        [one] { $count } joker par partie
       *[other] { $count } jokers par partie
    }
ask-age-again = Redemander l’âge
delete = Effacer
delete-drops-the-game = Sa partie en cours sera effacée.
line-up = En rang !
tap-the-youngest = Touche d’abord les plus jeunes.
tap-the-next = Et ensuite, qui est plus jeune ?
is-the-line-right = Des plus jeunes aux plus âgés. C’est ça ?
age-line = Les plus jeunes d’abord : { $names }.
of-one-age = { $names } (le même âge)
same-age = Le même âge
same-age-about = Le dernier animal touché se met avec celui d’avant.
ages-why = On le demande une fois, pour aider les plus jeunes.

chooses = { $who ->
        [you] Tu choisis.
       *[named] { $name } choisit.
    }
choose-younger = { $name }, tu es plus jeune.
choose-newer = { $name }, tu as moins joué.
game-number = Partie { $game }
choose-prompt = Partie { $game } : regarde et choisis.
warm-up = Essai
choose-in-warm-up = Un essai : regarde et choisis.
warm-up-over = Celle-là ne comptait pas.
skip-warm-up = Passer l’essai
now-for-real = Pour de vrai !
new-rule = Nouvelle règle !
at-the-table = À la table : { $names }.
backs = { $backer } soutient { $name }.
who-will-win = Qui va gagner ? Devine !
were-right = { $count ->
        [one] { $names } avait raison !
       *[other] { $names } avaient raison !
    }
choose-with-help = Cette fois, essaie « { help-me-choose } ».
status-choosing = { $who ->
        [you] Tu choisis
       *[named] { $name } choisit
    } qui commence.
notice-starts = { starts }.
go-first = En premier
go-second = En second
help-me-choose = Aide-moi
advice-go-first = Ici, joue plutôt en premier.
advice-go-second = Ici, joue plutôt en second.
advice-row = Rangée { $row } ! Redemande pour la suite.
advice-move = Prends-en { move-short }.
advice-both-rows = Les 2 rangées ! Redemande pour la suite.
advice-lost = Rien de sûr ici. Joker gardé !
advice-no-tokens = Zéro joker. Tu peux y arriver !
advice-sure = Vraiment ? Il y a mieux à jouer.
sure-yes = Oui, vraiment
sure-use-token = Un joker
sure-no = Non, attends
token-use = Jouer un joker
token-show-move = Voir le coup
tokens-left = { $count ->
        [0] Aucun joker
        [one] Encore { $count } joker
       *[other] Encore { $count } jokers
    }
tokens-of = { $name } : { $count ->
        [0] aucun joker
        [one] encore { $count } joker
       *[other] encore { $count } jokers
    }

next-game = La suite
who-is-next = À qui le tour ?
finish-now = Terminer
ask-finish = Terminer cette soirée ? Ses résultats restent, mais elle s’arrête là.
yes-finish = Oui, terminer
ask-drop-game = Quelqu’un est parti avant la fin. Abandonner cette partie, et continuer ?
yes-drop-game = Abandonner
night-left-open = La soirée du { $date } n’est pas finie.
carry-on = Continuer
start-afresh = Nouvelle soirée
afresh-keeps-results = Une nouvelle soirée termine l’ancienne. Les scores restent.
afresh-drops-the-game = Une nouvelle soirée termine l’ancienne, et efface sa partie en cours. Les scores restent.
game-moved-on = Cette partie a continué dans une autre fenêtre. La voici.
night-moved-on = Cette page n’était plus à jour. Voici où en est la soirée.
night-ended-elsewhere = Cette soirée est finie : ce qui se joue ici n’y compte plus.
night-is-not-here = Cette soirée n’est pas sauvegardée ici : la partie se joue à part.
figures = Victoires et défaites
best-guessers = As de la devinette : { $names } ({ $count })
a-tie = Égalité !
play-off-offer = À égalité en tête : { $names }. { $games ->
        [one] { $games } partie de plus peut trancher.
       *[other] { $games } parties rapides peuvent trancher.
    }
play-off = Départager
finish-as-it-stands = Terminer ainsi
in-the-picture = Sur la photo, avec le trophée : { $names }.
to-the-podium = Au podium !
standings = Classement
join-or-leave = Arrivée, départ
score = { $one } { $ones } – { $others } { $other }
next-pair = Suite : { $one } et { $other }
night-is-over = C’est fini pour ce soir.
standing = { $place }. { $name } : { $record }
record-line = gagné { $wins }, perdu { $losses }
record-unplayed = pas encore joué
record-left = gagné { $wins }, ne joue plus
tie-break = Égalité ? Qui joue encore, puis le moins de défaites, puis qui a battu qui.
well-played = Bien joué !
podium-line = { $place }. { $name }, { $wins ->
        [0] bien joué
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
share-picture = Partager l’image
status-podium = La soirée est finie. Première place : { $names }.
remark-won-every-game = A gagné toutes ses parties.
remark-won-play-off = A gagné la finale.
remark-guessed-best = { $count ->
        [one] A deviné qui gagnerait.
       *[other] A le mieux deviné : { $count } fois.
    }
remark-good-tips = { $count ->
        [one] A donné { $count } conseil gagnant.
       *[other] A donné { $count } conseils gagnants.
    }
remark-beat-the-winner = A battu un numéro un.
remark-won-from-harder-seat = A gagné dans le rôle difficile.
remark-bounced-back = A su rebondir et gagner.
remark-winning-moves = { $count ->
        [one] A joué { $count } coup parfait.
       *[other] A joué { $count } coups parfaits.
    }
remark-took-harder-seat = A osé le rôle difficile.
remark-played = { $count ->
        [one] A joué { $count } partie jusqu’au bout.
       *[other] A joué { $count } parties jusqu’au bout.
    }
remark-joined = A rejoint notre table.
family-record = Nos scores
past-nights = Soirées
head-to-head = Duels
record-empty = À la fin d’une soirée jeux, sa date et son podium seront gardés ici.
head-to-head-empty = Quand deux d’entre vous auront joué à une soirée, leur score sera gardé ici.
year = Année
date-range = Du { $first } au { $last }
past-night = { $date } : **{ $outcome }**
night-shared = égalité
night-won-by = { $name } gagne
night-games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
date = { day-number } { $month ->
       *[1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
        [12] déc.
    } { $year }
previous-page = Page précédente
next-page = Page suivante
page-of = { $page } sur { $pages }
