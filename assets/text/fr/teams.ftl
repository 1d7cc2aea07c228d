### La soirée en équipes.

teams = Équipes
format-name = { $format ->
       *[OneToOne] En duel
        [Teams] Équipes
        [AllOfUs] Ensemble
    }
format-about = { $format ->
       *[Teams] Deux équipes, qui mêlent petits et grands. Dans chacune, on joue à tour de rôle.
        [AllOfUs] Une équipe contre l’ordinateur. Jusqu’où irez-vous avec trois cœurs ?
    }
team-name = { $team ->
        [sun] Équipe Soleil
        [moon] Équipe Lune
       *[all] Notre équipe
    }
youngest-chooses = Les plus jeunes choisissent qui commence.
choose-youngest = { $name }, tu es plus jeune.
we-go-first = En premier
we-go-second = En second
move-across = Choisis un animal pour le déplacer.
move-to = Vers : { $team }
team-members = { $team } : { $names }.
team-wins = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
team-score =
    { $one } : **{ $ones }**
    { $other } : **{ $others }**
plays-for = { $name } joue pour : { $team }
turn-order = Suite : { $next }, puis { $then }
remark-took-turns = { $count ->
        [one] A joué { $count } coup pour l’équipe.
       *[other] A joué { $count } coups pour l’équipe.
    }

lives-left = { $count ->
        [0] Plus aucun cœur
        [one] Encore { $count } cœur
       *[other] Encore { $count } cœurs
    }
climb-none = On a bien essayé
climb-height = On a battu { $name }
climb-best = Record : { $height }
climb-remark = { $beaten ->
        [0] On regrimpera la prochaine fois.
        [5] Jusqu’au sommet !
        [one] { $beaten } marche montée sur 5.
       *[other] { $beaten } marches montées sur 5.
    }
status-climb = La soirée est finie. { $height }.
