### Les fiches à imprimer. Chacune doit tenir sur une page.

sheets = À imprimer
sheets-about = règles et exercices
sheet-name = { $sheet ->
       *[rules] Règles
        [worksheet] Exercices
        [answers] Corrigé
        [plan] Séance
    }
sheet-description = { $sheet ->
       *[rules] Les règles sur une page, avec ou sans le secret.
        [worksheet] Parties au crayon, tableau et énigmes. À chaque numéro sa fiche.
        [answers] Le corrigé de la fiche de ce numéro, et un plan de séance.
        [plan] Une séance de 45 minutes pour une classe.
    }
with-the-secret = Avec le secret
sheet-number = Fiche
easy = Facile
hard = Difficile
print = Imprimer
save-as-file = Enregistrer
sheet-opened = La fiche est ouverte dans ton navigateur. Imprime-la de là.
sheet-not-opened = Aucun navigateur n’a pu s’ouvrir pour imprimer. Enregistre plutôt la fiche.

sheet-rules-title = Les règles du jeu de Nim
sheet-rules-intro = À deux, dès 7 ans. Il faut des pièces, des allumettes ou des cailloux. Ni hasard, ni match nul.
sheet-rules-1 = Faites des rangées. Décidez si le dernier objet gagne ou perd, et qui commence.
sheet-rules-2 = À ton tour, prends autant d’objets que tu veux dans une rangée, au moins un.
sheet-rules-3 = Jouez tour à tour jusqu’à tout vider.
sheet-terms = { $limit ->
        [0] { rule-short }.
       *[other] { rule-short }. { take-limit }.
    }
sheet-diagram = Rangées de { $rows }
sheet-endings = Deux fins au choix
sheet-normal = Jeu normal : qui prend le dernier objet gagne.
sheet-misere = Jeu misère : qui prend le dernier objet perd. C’est la règle traditionnelle.
sheet-21 = Le jeu du 21
sheet-21-rules = Sur 21 objets, prenez-en 1, 2 ou 3 ; le dernier perd. Ou comptez tout haut : qui dit 21 perd.
sheet-21-trick = Joue en second : laisse { $sizes }.
sheet-21-tip = Au jeu du 21 : { $trick }
sheet-tips = Pour gagner
sheet-tip-1 = Laisse deux rangées égales, puis copie chaque coup dans l’autre. Plusieurs paires marchent aussi, et 1-2-3.
sheet-tip-2 = Le secret : coupe chaque rangée en paquets de 1, 2, 4, 8…, les plus gros d’abord. Laisse à chaque paquet un copain de sa taille. S’ils en ont tous un au départ, joue en second.
sheet-tip-3 = En misère, fais pareil, sauf si ton coup ne laisse que des rangées de 1. Laisses-en alors un nombre impair.
sheet-tip-4 = Avec une limite, mets d’abord de côté des groupes de taille « limite + 1 ». Seul le reste compte.
sheet-example = Exemple : 3-4-5
sheet-bundles = Paquets
sheet-row = { $row } : { $size }
sheet-example-text = Les 4 vont par deux, les 1 aussi, mais le 2 est seul. { $answer } Il reste 1-4-5, où chaque paquet a son copain. Cela vaut pour les deux règles.

sheet-title = { variant-name } · { $kind } { $seed } · { $level }
sheet-name-line = Prénom : ___________________________
sheet-key-about = On suppose un jeu parfait. Tous les coups cités sont bons ; le dessin en montre un.
sheet-numbered = { $number }. { $text }
sheet-play = Jouez à deux
sheet-play-how = { $game ->
       *[nim] À ton tour, barre autant d’objets que tu veux dans une rangée.
        [wythoff] { sheet-play-cousin }
        [fibonacci] { sheet-play-cousin }
        [kayles] { sheet-play-cousin }
        [mixed] { sheet-play-cousin }
    }
sheet-play-cousin = À ton tour, barre des objets. { variant-rule } Qui barre le dernier gagne.
sheet-play-key = Chacun a sa chance. Voici qui gagne au jeu parfait.
sheet-board-blank = Gagnant :  1er  /  2e
sheet-chart = Qui gagne ?
sheet-chart-how = Une seule rangée. { $terms } À toi : écris G si tu peux gagner, sinon P (perdu). Commence par 1.
sheet-chart-left = Reste
sheet-chart-result = G ou P
sheet-chart-mark = { $lost ->
        [1] P
       *[0] G
    }
sheet-chart-blank = Que remarques-tu ? ______________________________________________
sheet-chart-key = Laisse les nombres P : { $rule ->
        [normal] les multiples de { $size }.
       *[misere] les multiples de { $size }, plus 1.
    }
sheet-ask-find = Barre un coup gagnant.
sheet-ask-choose = Premier ou second ? _______
sheet-puzzles-how = Prends-en autant que tu veux dans une rangée, sauf si l’énigme fixe une limite.
sheet-first-wins = Commence, prends-en { $moves }.
sheet-second-wins = En second : qui commence perd.
sheet-plan = Séance de 45 min
sheet-plan-link = Un seul lien ouvre ces leçons dans l’ordre, sans rien enregistrer. Le copier dans « Découvre le secret », « Plus », « Pour la classe », ou ajouter ?lessons={ $lessons } à l’adresse du jeu.
sheet-plan-1 = 10 min : une partie contre la classe, puis celles de la fiche, à deux. Demander : quand sait-on qui gagnera ?
sheet-plan-2 = 10 min : remplir le tableau ensemble, dès 1. Noter G si un coup gagne ou laisse un nombre P. Faire trouver le motif (leçons 2 et 3 de Nim Night).
sheet-plan-3 = 15 min : deux rangées égales, puis paquets de 1, 2 et 4, avec de vrais objets (leçons 4 et 8). Énigmes en binômes.
sheet-plan-4 = 10 min : affronter la classe à 3-4-5 ; elle choisit qui commence et explique chaque coup.

sheet-cousins-chart = { $game ->
       *[wythoff] Une paire est sûre si aucun coup ne la vide ni ne mène à une paire sûre plus petite. Chaque nombre est dans une seule paire sûre. Écris son copain. Pars de 1.
        [fibonacci] Tu commences, avec un tas de cette taille. Écris G si tu peux gagner, sinon P (perdu). Pars de 2.
        [kayles] Un bloc a la plus petite valeur qu’aucun coup ne peut y laisser. Le vide vaut 0, et deux blocs s’ajoutent comme des rangées de Nim : les paquets égaux s’annulent. Pars de 1.
        [mixed] Ce tableau est pour la rangée A. Vide, elle vaut 0. Sinon, elle a la plus petite valeur qu’aucun coup n’atteint : regarde ce que laisse chaque coup. Pars de 1.
    }
sheet-cousins-size = { $game ->
       *[wythoff] Rangée
        [fibonacci] Tas
        [kayles] Bloc
        [mixed] Rangée A
    }
sheet-cousins-answer = { $game ->
       *[wythoff] Copain
        [fibonacci] G ou P
        [kayles] Valeur
        [mixed] Valeur
    }
sheet-secret = Le secret
sheet-cousins-secret = { $game ->
       *[wythoff] Laisse une paire sûre. Pour les trouver, prends chaque fois le plus petit nombre libre. Son copain fait 1 de plus, puis 2, puis 3 : 1-2, 3-5, 4-7, 6-10, 8-13.
        [fibonacci] Coupe le tas en nombres de Fibonacci (1, 2, 3, 5, 8, 13, 21), toujours le plus grand possible. Prends le plus petit, si tu peux. Si le tas de départ est un nombre de Fibonacci, joue en second.
        [kayles] Avec un seul bloc, prends-en 1 ou 2 en plein milieu, puis copie chaque coup de l’autre côté. Avec plusieurs, vois leurs valeurs comme des rangées de Nim, et fais-les s’annuler.
        [mixed] Vois chaque valeur comme une rangée de Nim, et laisse un copain à chaque paquet. Une rangée sans règle vaut sa taille. À Kayles, les blocs de 1 à 9 valent 1, 2, 3, 1, 4, 3, 2, 1, 4.
    }
