### Today's table, and its calendar.

todays-table = Mesa del día
calendar = Calendario
previous-month = Mes anterior
next-month = Mes siguiente
month-name = { $month ->
       *[1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
        [12] diciembre
    }
month-and-year = { month-name } de { $year }
weekday-name = { $weekday ->
       *[1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
        [7] Domingo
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
day-name = { $day } de { month-name }
day-in-full = { weekday-name } { day-name }
day-state = { $state ->
        [won] Ganada
        [played] Jugada
        [begun] Empezada
       *[open] Sin jugar
    }
daily-about = Elige quién empieza, y gánale a Sabia.
first-try = { day-name }: intento 1
practice-try = { day-name }: práctica
practise = Practicar
days-won = { $days ->
        [one] 1 día ganado
       *[other] { $days } días ganados
    }
streak = ¡{ $days } días seguidos!
daily-come-back = Cada día hay una mesa nueva.
marks = Aciertos: { $kept } de { $moves }, contando la elección de quién empieza.

share = Compartir
share-about = La primera marca es tu elección de quién empieza, y las demás, tus jugadas. No revelan nada.
share-copied = Copiado. ¡Pégalo en un mensaje!
share-outcome = { $won ->
        [1] ¡Vencí a Sabia!
       *[0] Esta vez ganó Sabia.
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
