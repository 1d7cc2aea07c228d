### La soirée en équipes.

teams = Équipes
format-name = { $format ->
       *[OneToOne] En duel
        [Teams] Équipes
        [AllOfUs] Ensemble
    }
how-shall-we-play = Comment on joue ?
format-about = { $format ->
       *[OneToOne] Chacun joue ses propres parties.
        [Teams] Deux équipes, qui mêlent petits et grands.
        [AllOfUs] Battez cinq adversaires, avec trois cœurs.
    }
team-name = { $team ->
        [sun] Équipe Soleil
        [moon] Équipe Lune
       *[all] Notre équipe
    }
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
ask-the-family = Avis de la famille
ask-the-family-about = Tu peux demander l’avis de la famille une fois par partie.
give-a-tip = { $rows ->
        [0] { $name }, montre combien en prendre.
       *[1] { $name }, touche la meilleure rangée.
    }
pass = Passer
now-decide = { $name }, à toi de décider.
tip-of = { $names } : { $tip }
winners = Ont gagné : { $names }.
the-winning-move = { $name } a joué le coup gagnant : { move }.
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
