### La page web. Chaque message tient sur une ligne de texte brut.

language-name = Français

page-description = Le Nim, avec pièces et allumettes comme en vrai. Joue contre l’ordinateur ou à deux.
page-loading = On met la table...
page-needs-javascript = Nim Night a besoin de JavaScript.
page-download-failed = Le jeu n’a pas pu être téléchargé. Vérifie ta connexion.
page-no-webgl = Ce navigateur n’a pas WebGL 2, qui sert à dessiner le jeu. Essaies-en un autre, ou active l’accélération matérielle.
page-graphics-lost = Le navigateur a coupé l’affichage du jeu. Ta partie est sauvegardée.
page-crashed = Le jeu a eu un problème. Ta partie est sauvegardée.
page-try-again = Relancer le jeu
page-old-browser = Ce navigateur est trop ancien pour ce jeu. Essaies-en un plus récent.
