### Causes. Each is a clause that follows a colon.

error-nothing-on-the-table = la mesa está vacía
error-too-many-rows = máximo { $most } filas
error-row-too-long = en la fila { $row } caben hasta { $most }
error-too-many-objects = máximo { $most } piezas en total, no { $total }
error-limit-range = el límite debe ser de 1 a { $most }
error-game-over = la partida ya terminó y la mesa está vacía
error-no-such-row = no hay fila { $row }
error-takes-nothing = quita al menos 1
error-over-the-limit = máximo { $limit } por turno
error-not-enough-left = { $left ->
        [0] la fila { $row } está vacía
       *[other] la fila { $row } solo tiene { $left }
    }
error-illegal-move = jugada { $number }: { $cause }
error-too-long = un código no puede pasar de { $most } KiB
error-stray-character = «{ $text }» no va en un código
error-leading-zero = «{ $text }» empieza con cero
error-unknown-word = «{ $text }» no es mesa, regla ni jugada
error-no-rows = pon primero las filas, como 3-4-5
error-missing-row = el tamaño de una fila falta o es negativo
error-unmatched-bracket = los paréntesis van en pareja, rodeando las filas
error-missing-number = falta un número después de «{ $text }»
error-stray-number = las filas van primero, todas juntas
error-two-rules = pon una sola regla, normal o misere
error-two-limits = pon un solo límite
error-setting-after-moves = la regla y el límite van antes de las jugadas
error-name-too-long = máximo { $most } caracteres
error-save-too-large = el archivo pasa de { $most } MB
error-not-a-save = no es un archivo de Nim Night
error-save-newer = el archivo es de un Nim Night más nuevo
error-kept-save-newer = los datos de aquí son de un Nim Night más nuevo
error-save-damaged = el archivo está dañado ({ $cause })
error-save-cut-short = le falta el final
error-save-syntax = un carácter falta o está mal en la línea { $line }, columna { $column }
error-save-value = un valor falta o está mal en la línea { $line }, columna { $column }
error-save-values = demasiados valores están mal
error-save-field = «{ $field }» es imposible
error-storage-blocked = el navegador no deja guardar
error-storage-full = el navegador no tiene espacio
error-disk-full = el disco está lleno
error-no-permission = el sistema no lo permite
error-file-system = el sistema dice «{ $cause }»
error-not-a-choice = { $option } no puede ser «{ $text }»; elige entre { $choices }
error-not-a-seed = la semilla no puede ser «{ $text }»; pon un número entero de 0 a { $most }
error-no-such-lesson = no hay lección «{ $text }»; elige de 1 a { $most }
error-no-such-book = no hay libro en una sala llamada «{ $text }»
error-no-such-puzzle = no hay acertijo «{ $text }»; pon un número entero desde 1
error-no-such-stage = el Viaje no tiene la mesa «{ $text }»
error-not-a-date = «{ $text }» no es una fecha; escríbela como 2026-12-25
error-short-year = la fecha «{ $text }» es ambigua: no se sabe qué número es el año; escríbela como 2026-12-25
error-day-or-month = la fecha «{ $text }» es ambigua; escribe { $one } o { $other }
error-no-such-month = esa fecha no existe, porque no hay mes { $number }
error-no-such-day = esa fecha no existe, porque { month-and-year } tiene { $most } días y no hay día { $number }
error-two-games = pon un solo juego
error-number-of-rows = «{ variant-name }» tiene { $wanted ->
        [one] 1 fila
       *[other] { $wanted } filas
    }, no { $given }
error-too-few-objects = «{ variant-name }» necesita al menos { $least } piezas
error-no-misere = «{ variant-name }» no tiene regla misere; la última pieza siempre gana
error-no-take-limit = «{ variant-name }» no admite límite
error-one-row-only = solo en el juego de Wythoff se quita de dos filas
error-unequal = quita lo mismo de las dos filas, o quita de una sola
error-all-at-once = la primera jugada no puede quitar todas
error-over-twice = máximo { $limit }, el doble de la última jugada
error-needs-a-place = una jugada de Kayles necesita un lugar, como A1@2
error-has-no-places = solo las jugadas de Kayles llevan lugar
error-not-standing = no hay nada en el lugar { $place } de la fila { $row }
error-not-side-by-side = los dos deben estar juntos
