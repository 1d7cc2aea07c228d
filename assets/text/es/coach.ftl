### Hints, the X-ray, the review, the coach and the history.

# Follows dejar or "empieza con", so it carries its own article.
pattern = { $pattern ->
        [Nothing] la mesa vacía
        [TheLast] solo { last-thing }
        [Singles] { $left } { things } suelt{ ending }s
        [Groups] { $groups ->
            [one] un grupo de { $size }
           *[other] { $groups } grupos de { $size }
        }{ $rule ->
            [normal] {""}
           *[misere] {" "}y 1 más
        }
        [EqualRows] dos filas iguales
        [PairedRows] filas en parejas
        [OneTwoThree] 1-2-3
       *[Bundles] solo paquetes en parejas
        [Values] valores cuyos paquetes tienen pareja
        [SingleValues] un número impar de filas de valor 1
        [SafePair] el par { $pair }
        [OutOfReach] { $bundles ->
            [one] el número de Fibonacci { $sum }
           *[other] los paquetes { $sum }
        }
        [TwinRuns] parejas de tramos gemelos
        [RunValues] tramos que se equilibran
        [RowValues] { $rows ->
            [1] una fila que vale { $values }
           *[other] filas que valen { $values }
        }
    }
pattern-point = { $pattern ->
        [Nothing] ¡Ganas!
        [TheLast] Tu rival debe quitarl{ ending }.
        [Singles] { $rule ->
            [normal] Te tocará { last-one }.
           *[misere] A tu rival le tocará { last-one }. Al final, ¡mejor impar!
        }
        [Groups] Luego haz que su jugada y la tuya sumen { $size }.
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] Así tu rival no tiene jugada ganadora.
       *[Bundles] { $rule ->
            [normal] Mantén las parejas.
           *[misere] Mantén las parejas hasta que puedas dejar solo un número impar de suelt{ ending }s.
        }
        [Values] { $rule ->
            [normal] Mantén las parejas.
           *[misere] Mantén las parejas hasta que puedas dejar un número impar de unos y nada mayor.
        }
        [SingleValues] Deja siempre un número impar de unos y nada mayor.
        [SafePair] Así tu rival no tiene jugada ganadora. Eso se llama un par seguro.
        [OutOfReach] Tu rival solo podrá quitar { $most }, y necesita { $smallest }.
        [TwinRuns] Luego copia cada jugada en el gemelo.
        [RunValues] Así tu rival no tiene jugada ganadora. Los rayos X muestran por qué.
        [RowValues] { $rows ->
            [1] Así tu rival no tiene jugada ganadora.
           *[other] Como filas de Nim, se anulan.
        }
    }
pattern-mirror = { $rule ->
        [normal] Luego copia sus jugadas.
       *[misere] Luego copia sus jugadas hasta que puedas dejar solo un número impar de suelt{ ending }s.
    }

hint = Pista
hint-more = Más
hint-can-win = ¡Sí, puedes ganar desde aquí! ¿Ves la jugada?
hint-can-win-carefully = ¡Sí, puedes ganar! Pero ojo: la última pieza pierde, y hacer parejas puede fallar ahora.
hint-row = { $reach ->
       *[row] Mira la fila { $row }. ¿Cuántas quitarías?
        [both] Mira las dos filas. ¿Cuántas quitarías de cada una?
        [place] Mira la fila { $row }. ¿Qué quitarías?
    }
hint-move = Quita { move } para dejar { pattern }. { pattern-point }
hint-lost = Ninguna jugada gana seguro. Quita solo { move } para alargar la partida: quizá tu rival falle.
hint-only-the-last = Ninguna jugada gana: solo queda { last-thing }.
hints-are-off = Sin pistas ni rayos X.

x-ray = Rayos X
x-ray-about = Los rayos X revisan la jugada que elijas.
tell-me-more = Más
x-ray-unpaired = { $count ->
        [0] Cada paquete tiene pareja.
        [one] Un paquete no tiene pareja.
       *[other] { $count } paquetes no tienen pareja.
    }
x-ray-all-aside = Todo queda aparte, en grupos.
x-ray-left-over = Con grupos de { $size } { $count ->
        [0] no sobra nada
        [one] sobra { $count }
       *[other] sobran { $count }
    }, y la meta es { $rule ->
        [normal] 0.
       *[misere] 1.
    }
x-ray-misere-turn = La meta cambia: un número impar de sueltas, y ningún paquete mayor.
x-ray-no-singles = No hay sueltas, y la meta es un número impar.
x-ray-singles = Ahora cuenta las sueltas: { $count } es { $odd ->
        [1] impar.
       *[0] par.
    }
x-ray-last = Así quitas la última, { $rule ->
        [normal] ¡y ganas!
       *[misere] y pierdes.
    }
x-ray-good-take = ¡Esa jugada gana!
x-ray-poor-take = Tras esa jugada, tu rival puede ganar.
x-ray-mover-wins = Quien juega ahora puede ganar.
x-ray-mover-loses = Quien juega ahora debería perder.
x-ray-column = de { $size }
x-ray-column-verdict = { $odd ->
        [1] sin pareja
       *[0] parejas
    }
x-ray-singles-verdict = { $odd ->
        [1] impar
       *[0] par
    }
x-ray-aside = aparte
x-ray-row = { row-summary }. { $bundles }
x-ray-worth =
    { $count }
    vale { $value }
nim-sum = Suma Nim
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $groups ->
        [one] Un grupo
       *[other] { $groups } grupos
    } de { $size } aparte, lo que deja { $value }.
x-ray-row-paired = Un paquete de { $size }, con pareja en la fila { $row }.
x-ray-row-alone = Un paquete de { $size } sin pareja.
x-ray-row-single = Una pieza suelta.

review = Repaso
review-move = Jugada { $number } de { $moves }
review-kept = Eso mantuvo la ventaja.
review-no-way = Daba igual qué quitar: { $who ->
        [you] podías ganar.
       *[named] { $name } podía ganar.
    }
review-slip = ¡Ahí se escapó la victoria! Mejor: { $reach ->
        [only] quitar { move }
       *[other] { move }
    }.
review-end = { $who ->
        [you] Ganaste.
       *[named] Ganó { $name }.
    } La jugada { $number } fue la clave.
review-end-no-slip = { $who ->
        [you] Tuviste la ventaja desde el inicio, y no la soltaste.
       *[named] { $name } tuvo la ventaja desde el inicio, y no la soltó.
    }
review-wrong-seat = { $who ->
        [you] Nunca tuviste
       *[named] { $name } nunca tuvo
    } una jugada ganadora. ¡Prueba a cambiar quién empieza!
review-swap = Cambiar turno
review-try = Jugar desde aquí
back-to-the-night = Volver al torneo
only-practice = Era solo de práctica.
review-key = Jugada clave
review-back = Jugada anterior
review-forward = Jugada siguiente
review-holders = Quién tenía la ventaja, al inicio y tras cada jugada: { $names }.

learn = Aprende el secreto
lessons = Lecciones
lessons-known = Te sabes { $known } de { $lessons }
lesson-number = Lección { $lesson }
lesson-name = Lección { $lesson }: { $title }
lesson-known = Aprendida
lesson-heading = Lección { $lesson }, paso { $step } de { $steps }
lesson-offer = La lección { $lesson } te ayuda: { $title }
lesson-link = Enviar lección
link-kind = { $kind ->
       *[link] enlace
        [command] comando
    }
lesson-link-about = Este { link-kind } abre la lección { $lesson }, para tu clase o tus amigos.
copy-link = Copiar el { link-kind }
link-copied = Se copió el { link-kind }.
for-a-class = Para la clase
for-a-class-about = un enlace, varias lecciones
class-link = Enlace de clase
class-link-about = Este { link-kind } abre en orden las lecciones elegidas, y no guarda nada.
class-done = ¡Todo listo!
show-the-teacher = Muéstrale esto a tu profe.
next-pupil = Otro turno
whose-lessons = ¿De quién son?
whose-lessons-about = Alguien hizo lecciones aquí como visitante. Elige quién fue.
learner-is = Aprende: { $name }
reset-progress = Borrar progreso
ask-reset = ¿Borrar las lecciones, acertijos y medalla de { $name }?
yes-reset = Sí, borrar
next = Seguir
next-lesson = Otra lección
try-again = Reintentar
play-on = Seguir así
coach-ready = ¡Vamos!
coach-your-move = Tu turno. ¿Qué vas a dejar?
coach-good-move = ¡Buena jugada! Le toca a Sabia.
coach-watch = Veamos qué hace Sabia.
coach-keep-going = Vas muy bien. ¿Qué vas a dejar esta vez?
coach-playing-on = Sigue, y mira cómo lo hace Sabia.
slip-left = Sabia te dejó { pattern }, así que puede ganar.
slip-lost = { $rule ->
        [normal] Sabia quitó { last-thing }.
       *[misere] Quitaste { last-thing }, y así se pierde.
    }
slip-other-move = ¡Prueba otra jugada!
slip-other-seat = ¡Cambia quién empieza!
chart-ask = ¡Bien! Ahora te toca y hay { counted-things }: ¿puedes ganar?
chart-yes = Sí puedo
chart-no = No puedo
chart-can-win = Mira bien: puedes quitar { $count } y dejar { $left }. ¡Ese número tiene una cruz!
chart-only-the-last = Tendrías que quitar { last-thing }. Entonces, ¿puedes ganar?
chart-cannot-win = Mira bien: cualquier jugada deja un número sin cruz. Así tu rival puede ganar.
chart-so-far = La tabla. Puedes ganar con: { $wins }. No puedes con: { $losses }.
chart-none = nada aún
puzzles = Acertijos
puzzle-number = Acertijo { $number }
next-puzzle = Otro acertijo
puzzle-find = Busca una jugada ganadora. ¡Ojo a la regla!
puzzle-choose = ¿Irías primero o después? ¡Mira antes la regla!
puzzle-found = ¡Sí! Dejaste { pattern }.
puzzle-first = ¡Sí! Vas primero, quitas { move } y dejas { pattern }.
puzzle-second = ¡Sí! Quien empieza con { pattern } no tiene jugada ganadora.

history = Historia
history-card = { $title }. { $text }
history-about = y dos máquinas antiguas
history-bouton-title = 1901: un nombre y un secreto
history-bouton = En Europa ya había juegos así hace unos 500 años. En 1901, Charles Bouton, de Harvard, descubrió el secreto y llamó Nim al juego. El nombre quizá venga de la palabra alemana «nimm», que significa «toma».
history-nimatron-title = 1940: el Nimatron
history-nimatron = La máquina de Edward Condon jugaba al Nim con luces en la Feria Mundial de Nueva York. Hacía pausas para que pareciera que pensaba, y daba una medalla a quien le ganaba. Nuestra máquina es un homenaje, no una copia fiel.
history-nimrod-title = 1951: Nimrod
history-nimrod = Nimrod fue una de las primeras computadoras hechas para jugar. Podía ir despacio y mostrar sus cálculos, paso a paso. La nuestra es un homenaje, no una copia fiel.
history-marienbad-title = 1961: Marienbad
history-marienbad = La película «El año pasado en Marienbad» hizo famosa una mesa: filas de 1, 3, 5 y 7, donde la última pieza pierde. Quien va después siempre puede ganar.
machine-name = { $machine ->
       *[nimatron] Nimatron
        [nimrod] Nimrod
    }
play-machine = Jugar con { machine-name }
nimatron-token = ¡Tienes su medalla!
exhibit-heading = Homenaje { $machine ->
       *[nimatron] al Nimatron
        [nimrod] a Nimrod
    }
exhibit-welcome = Apaga luces de una fila: la última luz gana. { $machine ->
       *[nimatron] ¡Se puede ganar, y hay medalla!
        [nimrod] ¡Esta mesa se puede ganar!
    }
exhibit-your-turn = Tu turno. Elige las luces que quieras apagar y pulsa Quitar.
exhibit-beaten = { $machine ->
       *[nimatron] ¡Venciste al Nimatron! Aquí está tu medalla.
        [nimrod] ¡Venciste a Nimrod y a sus cálculos!
    }
exhibit-wins = { $name } apagó la última luz. Todas sus mesas se pueden ganar: ¡prueba otra!
play-again = Otra vez
next-step = Otro paso
nimatron-pauses = Ya sabe su jugada, y solo espera para que parezca que piensa.
nimatron-paused = Supo su jugada al instante, y solo esperó para fingir que pensaba. Ahora te toca.
nimrod-binary = Paso 1: Nimrod escribe cada fila en binario. Obtiene { $rows }.
nimrod-columns = Paso 2: Nimrod suma cada columna, y escribe 1 si es impar y 0 si es par. Obtiene { $sum }.
nimrod-move = Paso 3: si la fila { $row } pasa de { $from } a { $to }, todas las columnas son pares. Nimrod quita { $count }.
nimrod-no-win = Paso 3: todas las columnas son pares, y ninguna jugada gana. Nimrod quita { $count } de la fila { $row } y prueba suerte.
