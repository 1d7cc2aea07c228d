### Les sauvegardes.

saved-games = Sauvegardes
saved-games-about = Tout est sauvegardé sur cet appareil pendant que tu joues, et n’en sort jamais. Exporte une copie pour la garder ou l’emporter.
export = Exporter un fichier
import = Importer un fichier
erase = Tout effacer
cancel = Non, merci
ask-restart = Recommencer cette partie ? Les coups joués seront perdus.
yes-restart = Recommencer
ask-delete = Effacer { $name } ? Son nom, ses jokers, son Voyage et son calendrier seront perdus. Ses parties finies restent, sans nom.
yes-delete = Oui, effacer
ask-erase = Effacer joueurs, soirées, étoiles et réglages ? C’est pour toujours.
yes-erase = Oui, effacer
import-adds = Ce fichier ajouterait : { $tally }. Rien n’est perdu ici.
import-adds-nothing = Tout ce que contient ce fichier est déjà ici.
yes-import = Ajouter
import-replace = Plutôt tout remplacer
ask-replace = Remplacer la sauvegarde ? Tu perdrais : { $tally }. Tu peux annuler dans « { saved-games } ».
ask-replace-settings = Remplacer la sauvegarde ? Tu ne perdrais ni étoile ni partie.
yes-replace = Oui, remplacer
undo-import = Annuler l’import
tally-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tally-scores = { $count ->
        [one] { $count } score entre amis
       *[other] { $count } scores entre amis
    }
tally-stars = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
tally-lessons = { $count ->
        [one] { $count } leçon ou énigme
       *[other] { $count } leçons et énigmes
    }
tally-days = { $count ->
        [one] { $count } résultat du jour
       *[other] { $count } résultats du jour
    }
tally-night-games = { $count ->
        [one] { $count } partie de soirée jeux
       *[other] { $count } parties de soirée jeux
    }
tally-other-games = { $count ->
        [one] { $count } autre partie
       *[other] { $count } autres parties
    }
imported = Fichier importé.
import-refused = Rien n’a changé : { $cause }.
import-failed = Rien n’a été importé : { $cause }. La sauvegarde n’a pas changé. Pour faire de la place, exporte-la puis efface tout.
export-advice = Exporte vite, pour ne rien perdre.
not-saved = Non sauvé
not-saved-about = Sauvegarde impossible. Vois pourquoi, et exporte.
exported-to = Fichier enregistré sous { $path }.
no-file-dialog = Il n’y a pas de sélecteur de fichiers ici. Mets le fichier exporté dans { $path }, puis réessaie.
no-file-chosen = Aucun fichier choisi.
file-failed = Ce fichier est inutilisable : { $cause }.
save-restored = Sauvegarde abîmée ou absente : le jeu reprend la dernière bonne copie.
save-mended = Un bout de la sauvegarde est illisible ({ $fields }). Tout le reste est gardé.
save-damaged = La sauvegarde était abîmée et a été mise de côté. On repart de zéro.
save-newer = La sauvegarde vient d’un Nim Night plus récent, et reste intacte. Tu peux jouer, mais sans sauvegarder.
save-failed = Sauvegarde impossible : { $cause }. Tu peux encore jouer.
erase-failed = La sauvegarde n’est pas effacée. { $cause }
not-now = Plus tard

## Taking the save somewhere that keeps it

storage-at-risk = Ce navigateur peut oublier tes parties en se fermant.
export-to-keep = Exporte une copie pour les garder.
move-for-name = D’autres jeux de ce site pourraient lire un nom que tu tapes ici.
move-for-message = La réponse à ton message s’ouvrira sur la page de { game-name }.
move-about = Tu peux jouer sur la page du jeu, et tes parties te suivent.
move-to-own-address = Aller sur sa page
moved = Continue dans le nouvel onglet.
move-blocked = Le navigateur a bloqué le nouvel onglet. Autorise-le, puis réessaie dans { saved-games }.
carried-adds = Tes parties t’ont suivi. Cela ajoute : { $tally }. Rien n’est perdu ici.
carried-settings = Tes réglages t’ont suivi. Rien n’est perdu ici.
carried = Tes parties sont là.
home-screen-offer = Ce navigateur oublie tes parties après une semaine sans jouer. Sur l’écran d’accueil, elles sont à l’abri.
show-me-how = Montre-moi
home-screen-advice = Mets-nous sur ton écran d’accueil pour garder tes parties.
home-screen = Écran d’accueil
home-screen-copy = Copie tes parties avec le bouton doré.
home-screen-add = Dans le menu Partager du navigateur, choisis « Sur l’écran d’accueil ».
home-screen-paste = Ouvre { game-name } de là, et colle tes parties.
copy-games = Copier mes parties
games-copied = Tes parties sont copiées.
paste-offer = Tu as joué dans le navigateur ? Copie tes parties là-bas, et colle-les ici.
paste-games = Coller mes parties
