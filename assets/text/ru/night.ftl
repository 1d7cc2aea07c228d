### Game night.

# “3 games”, in the nominative.
counted-games = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }
# “Up to 3 games”.
up-to-games = До { $games ->
        [one] { $games } игры
        [few] { $games } игр
       *[many] { $games } игр
    }
# “About 10 minutes”.
about-minutes = около { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    }

game-night = Вечер игр
who-is-playing = Кто играет?
computer-seat = В игру 1 на 1 можно позвать компьютер
computer-plays = { $name } тоже играет
tap-players = Отметь всех, кто здесь.
players-here = Игроков: { $count }
names = Имена
options = Условия
record = Архив
former-player = Кто-то
start-rule = { $rule ->
       *[YoungerChooses] Решает младший
        [NewerChooses] Решает новичок
        [LoserChooses] Решает проигравший
        [YoungestStarts] Начнёт младший
        [TakeTurns] По очереди
        [CoinFlip] Жребий
    }
tab-tables = Столы
tab-turns = Ходы
tab-extras = Ещё
who-starts-one-to-one = 1 на 1: кому начать?
length-heading = Двое или две команды играют
length-name = { $games ->
        [0] Без конца
        [1] 1 игру
       *[other] Серию из { $games }
    }
tables-varied = Разные
win-rule-heading = Последний ход
win-rule = { $rule ->
       *[Misere] Проигрыш
        [Normal] Победа
        [Mixed] Меняется
    }
night-endless = Играйте сколько хотите
night-at-most = { up-to-games }, { about-minutes }
night-to-go = { $games ->
        [0] Это была последняя игра
       *[other] Ещё { counted-games }, { about-minutes }
    }
night-length = { counted-games }, { about-minutes }
name = Имя
name-optional = { $animal }: имя, если хочешь
name-not-kept = Имя слишком длинное: { $cause }. Остаётся { $name }.
new-to-nim = Новичок
helping-hand = Помощь
helping-hand-about = Жетон удачи покажет хороший ход. После проигрыша их на один больше, после победы — меньше.
hand-if-younger = Младшим
hand-always = Всегда
hand-never = Никогда
# “2 lucky tokens”.
counted-tokens = { $count ->
        [one] { $count } жетон
        [few] { $count } жетона
       *[many] { $count } жетонов
    } удачи
tokens-a-game = { counted-tokens } на игру
ask-age-again = Забыть возраст
delete = Удалить
delete-drops-the-game = Начатая игра будет отменена.
line-up = По порядку!
tap-the-youngest = Сначала выбери, кто младше всех.
tap-the-next = Кто следующий по возрасту?
is-the-line-right = От младших к старшим. Верно?
age-line = От младших к старшим: { $names }.
of-one-age = { $names } (ровесники)
same-age = Ровесники
same-age-about = Последний выбранный зверь встанет вместе с предыдущим.
ages-why = Спросим один раз, чтобы дать младшим фору.

chooses = { $who ->
        [you] Выбираешь ты.
       *[named] Выбирает { $name }.
    }
choose-younger = { $name }, ты младше.
choose-newer = { $name }, ты новичок.
game-number = Игра { $game }
choose-prompt = Игра { $game }: посмотри и реши.
warm-up = Разминка
choose-in-warm-up = Разминка: посмотри и реши.
warm-up-over = Эта игра не в счёт.
skip-warm-up = Без разминки
now-for-real = Теперь всерьёз!
new-rule = Новое правило!
at-the-table = За столом: { $names }.
backs = { $backer } думает, что победит { $name }.
who-will-win = Кто победит? Угадай!
were-right = { $count ->
        [one] { $names } угадывает!
        [few] { $names } угадывают!
       *[many] { $names } угадывают!
    }
choose-with-help = Теперь нажми «Помоги выбрать».
status-choosing = { $who ->
        [you] Ты решаешь,
       *[named] { $name } решает,
    } кому начинать.
notice-starts = { starts }.
go-first = Начну я
go-second = Начни ты
help-me-choose = Помоги выбрать
advice-go-first = Тут лучше начать.
advice-go-second = Тут лучше уступить ход.
advice-row = Попробуй ряд { $row }. Неясно? Спроси ещё.
advice-move = Возьми { move }.
advice-both-rows = Попробуй оба ряда. Неясно? Спроси ещё.
advice-lost = Верной победы нет. Жетон остаётся!
advice-no-tokens = Жетонов нет. Ты справишься!
advice-sure = Точно? Есть ход получше.
sure-yes = Да, точно
sure-use-token = Дать жетон
sure-no = Нет, стоп
token-use = Потратить жетон
token-show-move = Показать ход
tokens-left = В запасе { counted-tokens }
tokens-of = { $name }: в запасе { counted-tokens }

next-game = Новая игра
who-is-next = Кто дальше?
finish-now = Закончить
ask-finish = Закончить вечер игр? Итоги сохранятся, но продолжить будет нельзя.
yes-finish = Да, хватит
ask-drop-game = Кто-то уходит посреди игры. Отменить эту игру и продолжить?
yes-drop-game = Да, отменить
night-left-open = Вечер игр от { $date } не окончен.
carry-on = Доиграть
start-afresh = Новый вечер
afresh-keeps-results = Новый вечер завершит его. Итоги останутся в архиве.
afresh-drops-the-game = Новый вечер завершит его и отменит начатую игру. Итоги останутся в архиве.
game-moved-on = Игра шла в другом окне. Вот она сейчас.
night-moved-on = Эта страница устарела. Вот что сейчас на вечере игр.
night-ended-elsewhere = Тот вечер игр окончен, и дальше игра не в счёт.
night-is-not-here = Тот вечер игр тут не сохранён, и эта игра идёт отдельно.
figures = Победы и неудачи
best-guessers = Лучшие догадки: { $names } ({ $count })
a-tie = Ничья!
play-off-offer = Впереди вровень: { $names }. { $games ->
        [one] Всё решит ещё { $games } игра.
        [few] Всё решат { $games } быстрые игры.
       *[many] Всё решат { $games } быстрых игр.
    }
play-off = Финал
finish-as-it-stands = Оставить как есть
in-the-picture = На снимке с кубком: { $names }.
to-the-podium = На пьедестал
standings = Таблица
join-or-leave = Кто играет
score = { $one } { $ones } : { $others } { $other }
next-pair = Далее: { $one } и { $other }
night-is-over = На сегодня игр больше нет.
standing = { $place }. { $name }: { $record }
record-line = побед { $wins }, неудач { $losses }
record-unplayed = ещё нет игр
record-left = побед { $wins }, не играет
tie-break = Побед поровну? Кто ещё играет, у кого меньше неудач, затем кто кого.
well-played = Молодцы!
podium-line = { $place }. { $name }, { $wins ->
        [0] молодец
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
share-picture = Отправить картинку
status-podium = Вечер окончен. Первое место: { $names }.
remark-won-every-game = Победа в каждой игре.
remark-won-play-off = Победа в финале.
remark-guessed-best = { $count ->
        [1] Победитель угадан.
        [one] Лучше всех: { $count } верная догадка.
        [few] Лучше всех: { $count } верные догадки.
       *[many] Лучше всех: { $count } верных догадок.
    }
remark-good-tips = { $count ->
        [one] { $count } победный совет.
        [few] { $count } победных совета.
       *[many] { $count } победных советов.
    }
remark-beat-the-winner = Победа над чемпионом.
remark-won-from-harder-seat = Победа с трудного старта.
remark-bounced-back = После неудачи — победа.
remark-winning-moves = { $count ->
        [one] { $count } точный ход.
        [few] { $count } точных хода.
       *[many] { $count } точных ходов.
    }
remark-took-harder-seat = Не боится трудного старта.
remark-played = { $count ->
        [one] { $count } игра сыграна
        [few] { $count } игры сыграны
       *[many] { $count } игр сыграно
    } до конца.
remark-joined = С нами за столом.
family-record = Архив семьи
past-nights = Вечера
head-to-head = Кто кого
record-empty = Когда вечер игр закончится, тут будут его дата и пьедестал.
head-to-head-empty = Сыграйте вдвоём на вечере игр, и тут появится ваш счёт.
year = Год
date-range = { $first } — { $last }
past-night = { $date }: **{ $outcome }**
night-shared = общая победа
night-won-by = победа: { $name }
night-games = { counted-games }
date = { $day }.{ $month ->
       *[1] 01
        [2] 02
        [3] 03
        [4] 04
        [5] 05
        [6] 06
        [7] 07
        [8] 08
        [9] 09
        [10] 10
        [11] 11
        [12] 12
    }.{ $year }
previous-page = Назад
next-page = Вперёд
page-of = { $page } из { $pages }
