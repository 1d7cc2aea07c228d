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
computer-seat = Можно позвать компьютер
computer-seat-taken = За компьютер играет **{ $name }**
tap-players = { $fewest ->
        [3] Выбери хотя бы троих.
       *[2] Выбери хотя бы двоих.
    }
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
length-heading = { $teams ->
        [1] Команды играют
       *[0] Двое играют
    }
length-name = { $games ->
        [0] Без конца
        [1] 1 игру
       *[other] Серию из { $games }
    }
tables-heading = Столы
tables-mixed = Разные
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
who-is-younger = Кто младше?
status-who-is-younger = Кто младше: { $one } или { $other }?
same-age = Ровесники
ages-why = Спросим один раз, чтобы дать младшим фору.

chooses = { $who ->
        [you] Выбираешь ты.
       *[named] Выбирает { $name }.
    }
choose-younger = { $name }, ты младше.
choose-newer = { $name }, ты новичок.
game-number = Игра { $game }
choose-prompt = Игра { $game }: посмотри и реши.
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
tie-break = Побед поровну? У кого меньше неудач, затем кто кого.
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
