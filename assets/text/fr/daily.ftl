### La table du jour.

todays-table = Table du jour
calendar = Calendrier
previous-month = Mois précédent
next-month = Mois suivant
month-name = { $month ->
       *[1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
        [12] décembre
    }
month-and-year = { month-name } { $year }
weekday-name = { $weekday ->
       *[1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
        [7] Dimanche
    }
weekday-letter = { $weekday ->
       *[1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
        [7] D
    }
first-weekday = 1
# Only the first of the month is an ordinal.
day-number = { $day ->
        [1] { $day }er
       *[other] { $day }
    }
day-name = { day-number } { month-name }
day-in-full = { weekday-name } { day-name }
day-state = { $state ->
        [won] Gagnée
        [played] Jouée
        [begun] En cours
       *[open] Pas encore jouée
    }
daily-about = En premier ou en second ? Puis bats Sage.
first-try = { day-name } : premier essai
practice-try = { day-name } : entraînement
practise = S’exercer
days-won = { $days ->
        [one] { $days } jour gagné
       *[other] { $days } jours gagnés
    }
streak = { $days } jours de suite !
daily-come-back = Chaque jour, une nouvelle table.
marks = Bons choix : { $kept } sur { $moves }, avec le choix du rôle.

share = Partager
share-about = La première marque est ton choix de rôle, les autres sont tes coups. Elles ne dévoilent rien.
share-copied = C’est copié. Envoie-le à tes amis !
share-outcome = { $won ->
        [1] J’ai battu Sage !
       *[0] Sage a gagné.
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
