### A night in teams.

teams = Команды
format-name = { $format ->
       *[OneToOne] 1 на 1
        [Teams] Команды
        [AllOfUs] Вместе
    }
how-shall-we-play = Как будем играть?
format-about = { $format ->
       *[OneToOne] Каждый играет за себя.
        [Teams] Две команды, в каждой старшие и младшие.
        [AllOfUs] Пройдите пять соперников с тремя сердцами.
    }
team-name = { $team ->
        [sun] Солнце
        [moon] Луна
       *[all] Команда
    }
choose-youngest = { $name }, ты младше всех.
we-go-first = Начнём мы
we-go-second = Уступим ход
move-across = Выбери зверя: он сменит команду.
move-to = В команду «{ $team }»
team-members = { $team }: { $names }.
team-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
team-score =
    { $one }: **{ $ones }**
    { $other }: **{ $others }**
plays-for = { $team }: играет { $name }
turn-order = Далее { $next }, потом { $then }
ask-the-family = Спросить семью
ask-the-family-about = Спросить семью можно раз за игру.
give-a-tip = { $rows ->
        [0] { $name }, покажи, сколько взять.
       *[1] { $name }, выбери лучший ряд.
    }
pass = Пас
now-decide = { $name }, теперь решай ты.
tip-of = { $names }: { $tip }
winners = Победители: { $names }.
the-winning-move = { $name } делает победный ход: { move }.
remark-took-turns = { $count ->
        [one] { $count } ход за команду.
        [few] { $count } хода за команду.
       *[many] { $count } ходов за команду.
    }

lives-left = { $count ->
        [0] Сердец нет
        [one] В запасе { $count } сердце
        [few] В запасе { $count } сердца
       *[many] В запасе { $count } сердец
    }
climb-none = Мы старались
climb-height = Мы сильнее, чем { $name }
climb-best = Рекорд: { $height }
climb-remark = { $beaten ->
        [0] В другой раз начнём подъём снова.
        [5] До самой вершины!
       *[other] Пройдено ступеней: { $beaten } из 5.
    }
status-climb = Вечер окончен. { $height }.
