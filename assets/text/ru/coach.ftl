### Hints, the X-ray, review, puzzles and history.

# In the accusative, as after «оставь».
pattern = { $pattern ->
        [Nothing] пустой стол
        [TheLast] лишь { last-thing }
        [Singles] { $left ->
            [one] { $left } одиночку
            [few] { $left } одиночки
           *[many] { $left } одиночек
        }
        [Groups] { $groups ->
            [1] группу из { $size }
            [one] { $groups } группу по { $size }
            [few] { $groups } группы по { $size }
           *[many] { $groups } групп по { $size }
        }{ $rule ->
            [normal] {""}
           *[misere] {" "}и ещё 1
        }
        [EqualRows] два равных ряда
        [PairedRows] пары равных рядов
        [OneTwoThree] 1-2-3
       *[Bundles] только парные пачки
        [Values] цены, где все пачки парные
        [SingleValues] нечётное число рядов ценой 1
        [SafePair] пару { $pair }
        [OutOfReach] { $bundles ->
            [one] число Фибоначчи { $sum }
            [few] пачки { $sum }
           *[many] пачки { $sum }
        }
        [TwinRuns] пары цепочек-близнецов
        [RunValues] цепочки в равновесии
        [RowValues] { $rows ->
            [1] ряд ценой { $values }
           *[other] ряды с ценами { $values }
        }
    }
pattern-point = { $pattern ->
        [Nothing] Это победа!
        [TheLast] Брать будет соперник.
        [Singles] { $rule ->
            [normal] Последняя — твоя.
           *[misere] Последнюю возьмёт соперник. В конце нечётное лучше пар!
        }
        [Groups] Потом дополняй ход соперника до { $size }.
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] Победного хода у соперника не будет.
       *[Bundles] { $rule ->
            [normal] Сохраняй пары.
           *[misere] Сохраняй пары, пока не сможешь оставить лишь нечётное число одиночек.
        }
        [Values] { $rule ->
            [normal] Сохраняй пары.
           *[misere] Сохраняй пары, пока не сможешь оставить нечётное число единиц и ничего дороже.
        }
        [SingleValues] Оставляй нечётное число единиц и ничего дороже.
        [SafePair] Победного хода у соперника не будет. Такую пару называют надёжной.
        [OutOfReach] Сопернику нужно { $smallest }, а можно лишь { $most }.
        [TwinRuns] Потом повторяй каждый ход в парной цепочке.
        [RunValues] Победного хода у соперника не будет. Рентген покажет почему.
        [RowValues] { $rows ->
            [1] Победного хода у соперника не будет.
           *[other] В Ниме такие ряды гасят друг друга.
        }
    }
pattern-mirror = { $rule ->
        [normal] Потом повторяй за соперником.
       *[misere] Повторяй за соперником, пока не сможешь оставить лишь нечётное число одиночек.
    }

hint = Совет
hint-more = Ещё
hint-can-win = Да, тут можно победить! Найдёшь нужный ход?
hint-can-win-carefully = Да, победить можно! Но последний ход проигрывает, и пары теперь могут подвести.
hint-row = { $reach ->
       *[row] Посмотри на ряд { $row }. Сколько взять?
        [both] Посмотри на оба ряда. По сколько взять?
        [place] Посмотри на ряд { $row }. Что взять?
    }
hint-move = Возьми { move } и оставь { pattern }. { pattern-point }
hint-lost = Верной победы нет. Возьми лишь { move }, чтобы продлить игру, и жди ошибки.
hint-only-the-last = Победить нельзя: придётся взять { last-thing }.
hints-are-off = Советы и рентген скрыты.

x-ray = Рентген
x-ray-about = Рентген проверит выбранный ход.
tell-me-more = Ещё
x-ray-unpaired = { $count ->
        [0] У каждой пачки есть пара.
        [one] { $count } пачка без пары.
        [few] { $count } пачки без пары.
       *[many] { $count } пачек без пары.
    }
x-ray-all-aside = Всё отложено в группы.
x-ray-left-over = Группы по { $size }, в остатке { $count }, а цель — { $rule ->
        [normal] 0.
       *[misere] 1.
    }
x-ray-misere-turn = Новая цель: нечётное число одиночек и никаких пачек крупнее.
x-ray-no-singles = Одиночек нет, а нужно нечётное число.
x-ray-singles = Считай одиночки: { $count } — { $odd ->
        [1] нечётное.
       *[0] чётное.
    }
x-ray-last = Это последний ход, а значит, { $rule ->
        [normal] победа!
       *[misere] проигрыш.
    }
x-ray-good-take = Это победный ход!
x-ray-poor-take = Так соперник сможет победить.
x-ray-mover-wins = Кто ходит, может победить.
x-ray-mover-loses = Кто ходит, тот в ловушке.
x-ray-column = по { $size }
x-ray-column-verdict = { $odd ->
        [1] без пары
       *[0] пары
    }
x-ray-singles-verdict = { $odd ->
        [1] нечет
       *[0] чёт
    }
x-ray-aside = отложено
x-ray-row = { row-summary }. { $bundles }
x-ray-worth =
    { $count }
    цена { $value }
nim-sum = Ним-сумма
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $groups ->
        [1] Отложена группа из
        [one] Отложена { $groups } группа по
        [few] Отложены { $groups } группы по
       *[many] Отложено { $groups } групп по
    } { $size }, в остатке { $value }.
x-ray-row-paired = Пачка из { $size }, её пара в ряду { $row }.
x-ray-row-alone = Пачка из { $size } без пары.
x-ray-row-single = Одиночка.

review = Разбор
review-move = Ход { $number } из { $moves }
review-kept = Победа не упущена.
review-no-way = { $who ->
        [you] После любого хода соперника ты можешь
       *[named] После любого хода { $name } может
    } победить.
review-slip = Тут победа упущена! Лучше: { $reach ->
        [only] взять { move }
       *[other] { move }
    }.
review-end = { $who ->
        [you] Победа твоя.
       *[named] Побеждает { $name }.
    } Всё решил ход { $number }.
review-end-no-slip = { $who ->
        [you] Ты не упускаешь
       *[named] { $name } не упускает
    } победу с начала и до конца.
review-wrong-seat = { $who ->
        [you] У тебя с самого начала не было победного хода.
       *[named] { $name }: с самого начала не было победного хода.
    } Поменяй, кто начинает!
review-swap = Поменяться
review-try = Играть отсюда
back-to-the-night = К вечеру игр
only-practice = Это была тренировка.
review-key = Главный ход
review-back = Предыдущий ход
review-forward = Следующий ход
review-holders = У кого была победа в начале и после каждого хода: { $names }.

learn = Узнай секрет
lessons = Уроки
lessons-known = Ты знаешь { $known } из { $lessons }
lesson-number = Урок { $lesson }
lesson-name = Урок { $lesson }: { $title }
lesson-known = Изучен
lesson-heading = Урок { $lesson }, шаг { $step } из { $steps }
lesson-offer = Поможет урок { $lesson }: { $title }
lesson-link = Ссылка на урок
lesson-link-about = Эта { $kind ->
       *[link] ссылка
        [command] команда
    } откроет урок { $lesson } классу или другу.
copy-link = { $kind ->
       *[link] Копировать
        [command] Копировать команду
    }
link-copied = { $kind ->
       *[link] Ссылка
        [command] Команда
    } скопирована.
for-a-class = Для класса
for-a-class-about = уроки одной ссылкой
class-link = Ссылка классу
class-link-about = Эта { $kind ->
       *[link] ссылка
        [command] команда
    } откроет отмеченные уроки по порядку и ничего не сохранит.
class-done = Всё готово!
show-the-teacher = Покажи это учителю.
next-pupil = Новый ученик
whose-lessons = Чьи это уроки?
whose-lessons-about = Тут есть уроки, пройденные гостем. Выбери, чьи они.
learner-is = Учится: { $name }
reset-progress = Стереть успехи
ask-reset = { $name }: стереть уроки, задачи и жетон?
yes-reset = Да, стереть
next = Далее
next-lesson = Новый урок
try-again = Ещё раз
play-on = Доиграть
coach-ready = Начнём
coach-your-move = Твой ход. Что оставишь?
coach-good-move = Хороший ход! Теперь Софья.
coach-watch = Что же сделает Софья?
coach-keep-going = Пока всё верно. Что оставишь теперь?
coach-playing-on = Играй и смотри, как ходит Софья.
slip-left = Софья оставила { pattern } и может победить.
slip-lost = { $rule ->
        [normal] Софья взяла { last-thing }.
       *[misere] Ты берёшь { last-thing }, а это проигрыш.
    }
slip-other-move = Попробуй другой ход!
slip-other-seat = Поменяй, кто начинает!
chart-ask = Верно! Теперь на столе { counted-things }, и ход твой: можешь победить?
chart-yes = Могу
chart-no = Не могу
chart-can-win = Смотри: можно взять { $count } и оставить { $left }. А это число с крестиком!
chart-only-the-last = Тебе придётся взять { last-thing }. Можешь победить?
chart-cannot-win = Смотри: любой ход оставит число с галочкой. Тогда соперник может победить.
chart-so-far = Таблица. Победить можно: { $wins }. Нельзя: { $losses }.
chart-none = пока пусто
puzzles = Задачи
puzzle-number = Задача { $number }
next-puzzle = Ещё задача
puzzle-find = Найди победный ход. Прочти правило!
puzzle-choose = Начнёшь или уступишь ход? Прочти правило!
puzzle-found = Да! Ты оставляешь { pattern }.
puzzle-first = Да! Ты начинаешь, берёшь { move } и оставляешь { pattern }.
puzzle-second = Да! Кто получает { pattern }, у того нет победного хода.

history = История
history-card = { $title }. { $text }
history-about = и две старые машины
history-bouton-title = 1901: имя и секрет
history-bouton = В такие игры в Европе играли ещё в 16 веке. В 1901 году Чарльз Бутон из Гарварда раскрыл секрет и назвал игру Ним. Возможно, от немецкого слова «nimm», то есть «бери».
history-nimatron-title = 1940: Ниматрон
history-nimatron = Машина Эдварда Кондона играла в Ним лампами на Всемирной выставке в Нью-Йорке. Она медлила, будто думает, а победителям давала жетон. Наша сделана в её честь, но это не копия.
history-nimrod-title = 1951: Нимрод
history-nimrod = Нимрод — один из первых компьютеров, созданных для игры. Он умел не спеша показывать расчёт по шагам. Наш сделан в его честь, но это не копия.
history-marienbad-title = 1961: Мариенбад
history-marienbad = Фильм «В прошлом году в Мариенбаде» прославил один стол: ряды 1, 3, 5 и 7, последний ход проигрывает. Второй игрок тут всегда может победить.
machine-name = { $machine ->
       *[nimatron] Ниматрон
        [nimrod] Нимрод
    }
play-machine = Игра: { machine-name }
nimatron-token = Его жетон у тебя!
exhibit-heading = В честь { $machine ->
       *[nimatron] Ниматрона
        [nimrod] Нимрода
    }
exhibit-welcome = За ход гаси лампы в одном ряду. Цель — последняя. { $machine ->
       *[nimatron] Тут можно выиграть жетон!
        [nimrod] Тут можно победить!
    }
exhibit-your-turn = Твой ход. Выбери, что погасить, и нажми «Взять».
exhibit-beaten = { $machine ->
       *[nimatron] Ниматрон побеждён! Вот твой жетон.
        [nimrod] Нимроду не помог и расчёт!
    }
exhibit-wins = { $name } гасит последнюю лампу. Тут любой стол можно выиграть, попробуй ещё!
play-again = Ещё раз
next-step = Дальше
nimatron-pauses = Он уже знает свой ход и только делает вид, что думает.
nimatron-paused = Он сразу знал свой ход и только делал вид, что думает. Теперь ходи ты.
nimrod-binary = Шаг 1: Нимрод пишет ряды двоичным кодом. Выходит { $rows }.
nimrod-columns = Шаг 2: он складывает каждый столбец: нечет — 1, чёт — 0. Выходит { $sum }.
nimrod-move = Шаг 3: если изменить ряд { $row } с { $from } на { $to }, все столбцы будут чётными. Он берёт { $count }.
nimrod-no-win = Шаг 3: все столбцы чётные, победного хода нет. Он берёт { $count } из ряда { $row } и надеется.
