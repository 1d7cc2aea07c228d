### Les cinq personnages.

level-name = { $level ->
       *[beginner] Débutant
        [casual] Amateur
        [clever] Futé
        [expert] Expert
        [perfect] Parfait
        [human] À deux
    }
character-name = { $level ->
       *[beginner] Pip
        [casual] Biscuit
        [clever] Rocco
        [expert] Mousse
        [perfect] Sage
    }
character-full-name = { character-name } { $level ->
       *[beginner] la Débutante
        [casual] l’Amateur
        [clever] le Futé
        [expert] l’Experte
        [perfect] la Parfaite
    }

weakness = { $level ->
       *[beginner] Pip joue au hasard, et ne voit que le coup final.
        [casual] Biscuit voit les fins de partie simples, pas l’astuce des deux rangées égales.
        [clever] Rocco connaît les rangées égales et 1-2-3, pas 1-4-5.
        [expert] Mousse connaît les petits pièges, pas les gros comme 2-4-6.
        [perfect] Sage connaît le secret. Choisis bien qui commence, et zéro erreur.
    }
weakness-under-limit = { character-name } peut se tromper si son coup en laisse plus de { $most }.
two-people = Deux personnes jouent sur cet écran.

poke = Touche pour dire bonjour.
banter-spoken = { $name } dit : { $remark }
banter-hello = { $level ->
       *[beginner] Couic ! Moi, c’est Pip. On joue ?
        [casual] Ouaf ! On va jouer ?
        [clever] Moi, c’est Rocco. On y va ?
        [expert] Bonjour. Rien ne presse.
        [perfect] Hou hou ! Qui vient à ma table ?
    }
banter-team-hello = { $level ->
       *[beginner] Couic ! Tous à la fois ?
        [casual] Plein de copains ! Ouaf !
        [clever] Pip a perdu ? Je suis plus futé.
        [expert] Belle montée, mes choux.
        [perfect] Hou hou ! Dernière marche !
    }
banter-rematch-after-losing = { $level ->
       *[beginner] Encore ! J’irai plus vite !
        [casual] Encore ? J’adore !
        [clever] Cette fois, j’ai un plan.
        [expert] J’ai bien réfléchi.
        [perfect] Rejouons. Étonne-moi !
    }
banter-rematch-after-winning = { $level ->
       *[beginner] Encore ! Encore ! Encore !
        [casual] Te revoilà ! Youpi !
        [clever] Tu en redemandes ? J’aime ça.
        [expert] Rien ne sert de courir.
        [perfect] Les sages réessaient toujours.
    }
banter-only-move = { $level ->
       *[beginner] Hiii ! Ça a l’air malin !
        [casual] Oh ! Belle astuce !
        [clever] Hé ! Comment tu as vu ça ?
        [expert] Ça alors ! Le seul moyen !
        [perfect] Hou hou ! Le seul bon coup !
    }
banter-stuck = { $level ->
       *[beginner] Aïe. Je fais quoi ?
        [casual] Hum. J’ai l’oreille basse.
        [clever] Hum. Pas moyen de filer…
        [expert] Ça risque d’être long…
        [perfect] Hum. Tu me fais réfléchir.
    }
banter-first-star = { $level ->
       *[beginner] Ta première étoile avec moi !
        [casual] Ouaf ! Ta première étoile avec moi !
        [clever] Tu m’as chipé une étoile !
        [expert] Ta première étoile avec moi.
        [perfect] Enfin, une étoile pour toi !
    }
banter-lost = { $level ->
       *[beginner] Waouh ! Tu joues bien !
        [casual] Belle partie ! Je t’adore !
        [clever] Quelle ruse ! Bravo.
        [expert] Très joliment joué.
        [perfect] Je m’incline. Bien joué !
    }
banter-won = { $level ->
       *[beginner] J’ai gagné ? C’était rigolo !
        [casual] Super ! On recommence ?
        [clever] Sacrée partie, dis donc !
        [expert] Merci pour cette partie.
        [perfect] On apprend en jouant. Encore ?
    }
banter-poked = { $level ->
       *[beginner] Hi ! Ça chatouille !
        [casual] Une caresse ! Encore !
        [clever] Hé ! Gare à ma queue !
        [expert] Il n’y a personne, mon chou.
        [perfect] Hou ! Mes plumes !
    }
