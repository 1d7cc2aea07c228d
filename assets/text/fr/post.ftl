### Les parties par message.

by-message = Par message
by-message-about = Joue avec quelqu’un qui est loin. Joue un coup et envoie-le. À sa réponse, ouvre son lien ou entre son code.
games-wait = { $count ->
        [one] { $count } partie t’attend
       *[other] { $count } parties t’attendent
    }
your-games = Parties
posted-game = { variant-name }, { $moves ->
        [0] aucun coup
        [one] { $moves } coup
       *[other] { $moves } coups
    }
errand-move = À toi, contre { $name }
errand-send = À envoyer à { $name }
errand-wait = À { $name } de jouer
errand-done = { $won ->
        [1] Tu as battu { $name }
       *[0] { $name } a gagné
    }
remove-game = Retirer
ask-remove-game = Retirer cette partie de ta liste ? Un message de l’autre peut la faire revenir.
yes-remove = Oui, retirer
back-to-the-game = Retour à la partie

send-to = Envoyer à { $name }
send-again = Renvoyer
waiting-for = À { $name } de jouer. Ouvre sa réponse quand elle arrive.
not-sent = Ce n’est pas encore envoyé.
move-arriving = Son coup arrive
send-the-end = Montre la fin à { $name }.
your-message = Ton message
copy-message = Copier
message-about = Envoie-le par messagerie ou par e-mail. Il contient la partie, et aucun nom.
greeting-invitation = { $name } veut jouer à { game-name } avec toi. C’est ton tour !
greeting-move = { $name } a joué son coup à { game-name }. C’est ton tour !
greeting-end = { $name } a joué le dernier coup à { game-name }. Vois qui a gagné, et joue la revanche !
greeting-dare = { $name } a battu { $rival } à { game-name }. Et toi ?
message-with-link =
    { $greeting }
    { $link }
    Ou colle ce message dans « { by-message } », « { enter-code } ».
    { $code }
message-with-code =
    { $greeting }
    Colle ce message dans « { by-message } », « { enter-code } ».
    { $code }
dare = Défi
dare-about = Envoyer cette table, ce rôle et cet adversaire à quelqu’un
dare-notice = { $name } a battu { $rival } ici. Et toi ?
dare-won = Bravo ! { $name } t’a lancé un défi, et tu as gagné.
dare-stands = { $name } a réussi. Le défi tient toujours !
dare-again = Réessayer

enter-code = Entrer un code
code-or-message = Code, lien ou message
enter-code-about = Colle un code, un lien, ou tout le message qui le contient.
open-code = Ouvrir
found-letter = Une partie avec { $name }.
invited-by = { $name } t’invite à jouer au Nim.
which-one = Qui es-tu ?
i-am = Je suis { $name }
i-was-sent-it = J’ai reçu ce message
i-sent-it = J’ai envoyé ce message
found-dare = { $name } te lance un défi.
found-game = Cette partie : { $code }
found-link = Un lien vers { game-name }.
letter-own = C’est ton propre message. Il est pour { $name }.
letter-old = C’est un ancien message. La partie a continué depuis.
letter-repeated = Tu as déjà ouvert ce message.
letter-at-odds = Ce message ne correspond pas aux coups joués avec { $name }.
game-stands = Rien n’a changé. { $standing }.
open-the-game = Ouvrir la partie
use-letter = Suivre plutôt le message
ask-use-letter = Oublier les coups gardés ici, et repartir du message ?
yes-use-letter = Oui, le suivre

error-paste-no-code = il n’y a ni code de partie ni lien
error-paste-two-codes = il y a deux codes différents. Colle un seul message
error-paste-too-long = c’est trop long, plus de 64 Kio. Colle un seul message
error-link-cut-short = il manque la fin du lien. Colle tout le message dans « { by-message } », « { enter-code } »
error-tag = la fin du code, « { $tag } », est coupée ou mal tapée
error-tag-without-game = le début du code manque ou est abîmé. Colle tout le message
