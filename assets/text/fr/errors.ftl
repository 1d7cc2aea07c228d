### Les causes d’erreur. Chacune suit un deux-points.

error-nothing-on-the-table = la table est vide
error-too-many-rows = { $most } rangées au plus
error-row-too-long = { $most } au plus dans la rangée { $row }
error-too-many-objects = { $most } objets au plus en tout, pas { $total }
error-limit-range = la limite doit aller de 1 à { $most }
error-game-over = la partie est déjà finie, la table est vide
error-no-such-row = pas de rangée { $row }
error-takes-nothing = 1 au minimum
error-over-the-limit = { $limit } maximum par tour
error-not-enough-left = { $left ->
        [0] rangée { $row } vide
       *[other] la rangée { $row } n’en a que { $left }
    }
error-illegal-move = coup { $number } : { $cause }
error-too-long = un code fait au plus { $most } Kio
error-stray-character = « { $text } » n’a pas sa place dans un code
error-leading-zero = « { $text } » commence par 0
error-unknown-word = « { $text } » n’est ni table, ni règle, ni coup
error-no-rows = d’abord les rangées, comme 3-4-5
error-missing-row = une rangée a un nombre absent ou négatif
error-unmatched-bracket = il faut deux parenthèses, autour des rangées
error-missing-number = il faut un nombre après « { $text } »
error-stray-number = les rangées vont au début, toutes ensemble
error-two-rules = une seule règle : normal ou misere
error-two-limits = donne une seule limite
error-setting-after-moves = la règle et la limite vont avant les coups
error-name-too-long = { $most } caractères au plus
error-save-too-large = le fichier dépasse { $most } Mo
error-not-a-save = pas une sauvegarde Nim Night
error-save-newer = le fichier vient d’un Nim Night plus récent
error-kept-save-newer = la sauvegarde ici vient d’un Nim Night plus récent
error-save-damaged = le fichier est abîmé ({ $cause })
error-save-cut-short = il manque la fin
error-save-syntax = caractère faux ou absent à la ligne { $line }, colonne { $column }
error-save-value = valeur fausse ou absente à la ligne { $line }, colonne { $column }
error-save-values = trop de valeurs sont fausses
error-save-field = « { $field } » impossible
error-storage-blocked = ce navigateur bloque le stockage
error-storage-full = le stockage du navigateur est plein
error-disk-full = le disque est plein
error-no-permission = le système ne le permet pas
error-file-system = le système répond « { $cause } »
error-not-a-choice = { $option } refuse « { $text } » ; choisis parmi { $choices }
error-not-a-seed = la graine ne peut pas être « { $text } » ; donne un entier de 0 à { $most }
error-no-such-lesson = il n’y a pas de leçon « { $text } » ; choisis de 1 à { $most }
error-no-such-book = il n’y a pas de livre dans une salle nommée « { $text } »
error-no-such-puzzle = il n’y a pas d’énigme « { $text } » ; donne un entier à partir de 1
error-no-such-stage = le Voyage n’a pas de table « { $text } »
error-not-a-date = « { $text } » n’est pas une date ; exemple : 2026-12-25
error-short-year = « { $text } » est ambigu, car l’année peut être au début ou à la fin ; écris par exemple 2026-12-25
error-day-or-month = « { $text } » est ambigu ; écris { $one } ou { $other }
error-no-such-month = cette date n’existe pas, car il n’y a pas de mois { $number }
error-no-such-day = cette date n’existe pas, car { month-and-year } a { $most } jours, et pas de jour { $number }
error-two-games = indique un seul jeu
error-number-of-rows = « { variant-name } » a { $wanted ->
        [one] { $wanted } rangée
       *[other] { $wanted } rangées
    }, pas { $given }
error-too-few-objects = « { variant-name } » demande au moins { $least } objets
error-no-misere = « { variant-name } » n’a pas de règle misère ; le dernier objet gagne toujours
error-no-take-limit = « { variant-name } » n’a pas de limite
error-one-row-only = on ne prend dans deux rangées qu’à Wythoff
error-unequal = prends-en autant dans les deux rangées, ou dans une seule
error-all-at-once = le premier coup ne peut pas tout prendre
error-over-twice = { $limit } maximum, le double du coup d’avant
error-needs-a-place = à Kayles, il faut une place, comme A1@2
error-has-no-places = seul un coup de Kayles a une place
error-not-standing = il n’y a rien en rangée { $row }, place { $place }
error-not-side-by-side = il en faut deux côte à côte
