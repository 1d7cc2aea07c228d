### Today's table.

todays-table = Стол дня
calendar = Календарь
previous-month = Предыдущий месяц
next-month = Следующий месяц
month-name = { $month ->
       *[1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
        [12] Декабрь
    }
# The month after a day's number.
month-genitive = { $month ->
       *[1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
        [12] декабря
    }
month-and-year = { month-name } { $year }
weekday-name = { $weekday ->
       *[1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
        [7] Воскресенье
    }
weekday-letter = { $weekday ->
       *[1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
        [7] Вс
    }
first-weekday = 1
day-name = { $day } { month-genitive }
day-in-full = { weekday-name }, { day-name }
day-state = { $state ->
        [won] Победа
        [played] Сыгран
        [begun] Начат
       *[open] Ещё не сыгран
    }
daily-about = Выбери, кому начать, и победи Софью.
first-try = { day-name }: попытка 1
practice-try = { day-name }: тренировка
practise = Тренировка
days-won = { $days ->
        [one] { $days } день с победой
        [few] { $days } дня с победой
       *[many] { $days } дней с победой
    }
streak = { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд!
daily-come-back = Каждый день — новый стол.
marks = Верных ходов: { $kept } из { $moves }, считая выбор, кому начать.

share = Поделиться
share-about = Первый значок — выбор, кому начать, остальные — твои ходы. Решения они не выдают.
share-copied = Скопировано. Отправь другу!
share-outcome = { $won ->
        [1] Победа моя!
       *[0] Победила Софья.
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
