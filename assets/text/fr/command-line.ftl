### La ligne de commande.

cli-help =
    Nim Night : le jeu de Nim, avec des pièces et des allumettes comme en vrai.

    Utilisation :
      nim-night [OPTIONS]              l’écran titre
      nim-night CODE [OPTIONS]         directement à cette table
      nim-night solve [--json] [CODE]  qui gagne, et comment ; sans CODE, un code
                                       par ligne de l’entrée standard
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o FICHIER]
                                       page HTML à imprimer ; cousins du Nim :
                                       ajoute --game wythoff|fibonacci|kayles|mixed ;
                                       --no-secret : règles sans le secret
      nim-night daily [--riddle] [AAAA-MM-JJ]
                                       le code de la table ou de la devinette du jour, ou de ce jour-là

    Options :
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        qui joue le premier coup
      --objects { $objects }
      --lesson N                       directement à cette leçon
      --lessons N,N,N                  ces leçons dans l’ordre, sans sauvegarde
      --daily today|AAAA-MM-JJ         directement à la table de ce jour
      --riddle today|AAAA-MM-JJ        directement à la devinette de ce jour
      --hints on|off                   off cache indices et rayons X, pour la classe
      --sound on|off                   off coupe le son jusqu’à la fermeture
      --lang { $languages }
                                       la langue ; aussi pour sheet et solve
      --seed N                         même graine, mêmes coups de l’ordinateur
      --data-dir DOSSIER               où se trouve la sauvegarde
      --smoke-test                     dessine quelques images d’essai, puis quitte
      -h, --help     -V, --version

    Un code donne les rangées, la limite éventuelle, la règle et les coups joués :
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    Pour un cousin du Nim, son nom remplace la limite :
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    Sur une table mixte, t134 après une rangée ne permet que 1, 3 ou 4, et k en fait du Kayles :
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night : { $cause }
    Essaie « nim-night --help ».
cli-missing-value = { $option } attend une valeur
cli-unexpected-value = { $option } n’attend pas de valeur
cli-unknown-option = l’option { $option } n’existe pas ici
cli-which-sheet = précise la fiche : rules, worksheet, answers ou plan
cli-one-sheet = une fiche à la fois, donc pas « { $text } » en plus
cli-standard-output = la sortie standard
cli-cannot-write = nim-night : impossible d’écrire dans { $place } : { $cause }
cli-built-without-game = nim-night : cette version n’a que « solve », « sheet » et « daily ». Pour jouer, compile avec les fonctionnalités par défaut.

solve-bad-code = nim-night : { $cause }
solve-bad-line = ligne { $number } : { $cause }
solve-not-utf8 = ce texte n’est pas en UTF-8 ; enregistre-le en UTF-8
solve-cannot-continue = nim-night : échec de lecture ou d’écriture : { $cause }
solve-won = { $code } : qui doit jouer gagne, en prenant { $moves }.
solve-lost = { $code } : qui doit jouer perd face à un jeu parfait.
solve-over = { $code } : la partie est finie, et qui a pris le dernier objet a { $rule ->
        [normal] gagné.
       *[misere] perdu.
    }

desktop-try-browser = Tu peux jouer dans un navigateur : sur la page du jeu, ou avec « scripts/play --web » dans le dossier de ses sources.
desktop-no-display =
    nim-night : aucun écran où ouvrir une fenêtre. Sous Linux, vérifie DISPLAY ou WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night : aucun pilote graphique utilisable. Le jeu a besoin de Vulkan, Metal ou DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night : le pilote graphique a échoué.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night : la fenêtre du jeu n’a pas pu s’ouvrir : { $cause }
    { desktop-try-browser }
