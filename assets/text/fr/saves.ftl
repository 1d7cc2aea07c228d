### Les sauvegardes.

saved-games = Sauvegardes
saved-games-about = Tout est sauvegardé sur cet appareil pendant que tu joues, et n’en sort jamais. Exporte une copie pour la garder ou l’emporter.
export = Exporter un fichier
import = Importer un fichier
erase = Tout effacer
cancel = Non, merci
ask-restart = Recommencer cette partie ? Les coups joués seront perdus.
yes-restart = Recommencer
ask-delete = Effacer { $name } ? Son nom, ses jokers, son Voyage et son calendrier seront perdus. Ses parties restent, sans nom.
yes-delete = Oui, effacer
ask-erase = Effacer joueurs, soirées, étoiles et réglages ? C’est pour toujours.
yes-erase = Oui, effacer
ask-import = Remplacer la sauvegarde par ce fichier ? Il contient { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } et { $nights ->
        [one] { $nights } soirée.
       *[other] { $nights } soirées.
    }
import-lost-letters = Certaines lettres des noms sont illisibles.
yes-import = Oui, remplacer
exported = Fichier enregistré.
imported = Fichier importé.
import-refused = Rien n’a changé : { $cause }.
import-failed = Rien n’a été importé : { $cause }. La sauvegarde n’a pas changé. Pour faire de la place, exporte-la puis efface tout.
export-advice = Exporte vite, pour ne rien perdre.
not-saved = Non sauvé
not-saved-about = Sauvegarde impossible. Vois pourquoi, et exporte.
no-file-chosen = Aucun fichier choisi.
file-failed = Ce fichier est inutilisable : { $cause }.
save-restored = Sauvegarde abîmée ou absente : le jeu reprend la dernière bonne copie.
save-damaged = La sauvegarde était abîmée et a été mise de côté. On repart de zéro.
save-newer = La sauvegarde vient d’un Nim Night plus récent, et reste intacte. Tu peux jouer, mais sans sauvegarder.
save-failed = Sauvegarde impossible : { $cause }. Tu peux encore jouer.
erase-failed = La sauvegarde n’est pas effacée. { $cause }
storage-at-risk = Ce navigateur peut oublier tes parties en se fermant. Exporte une copie pour les garder.
not-now = Plus tard
