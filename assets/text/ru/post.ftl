### Games by message.

by-message = Переписка
by-message-about = Играй с теми, кто далеко. Сделай ход и отправь. Придёт ответ — открой ссылку или введи код.
games-wait = { $count ->
        [one] Тебя ждёт { $count } игра
        [few] Тебя ждут { $count } игры
       *[many] Тебя ждут { $count } игр
    }
your-games = Твои игры
posted-game = { variant-name }, { $moves ->
        [0] ещё нет ходов
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
errand-move = { $name } ждёт твоего хода
errand-send = { $name } ждёт: отправь ход
errand-wait = Ходит { $name }
errand-done = { $won ->
        [1] Ты сильнее, чем { $name }
       *[0] Победитель: { $name }
    }
remove-game = Убрать
ask-remove-game = Убрать игру из списка? Сообщение от соперника может её вернуть.
yes-remove = Да, убрать
back-to-the-game = Назад к игре

send-to = Отправить: { $name }
send-again = Послать снова
waiting-for = Теперь ходит { $name }. Придёт ответ — открой его.
not-sent = Ещё не отправлено.
move-arriving = Ходит соперник
send-the-end = Пусть { $name } увидит итог.
your-message = Сообщение
copy-message = Копировать
message-about = Отправь его в любом чате или по почте. В нём только игра, без имён.
greeting-invitation = { $name } зовёт тебя в { game-name }. Твой ход!
greeting-move = { $name } делает ход в { game-name }. Теперь ты!
greeting-end = { $name } делает последний ход в { game-name }. Узнай, чья победа, и сыграй реванш!
greeting-dare = { $name } в { game-name } сильнее, чем { $rival }. А ты?
message-with-link =
    { $greeting }
    { $link }
    Или вставь это сообщение в игре: «{ by-message }», «{ enter-code }».
    { $code }
message-with-code =
    { $greeting }
    Вставь это сообщение в игре: «{ by-message }», «{ enter-code }».
    { $code }
dare = Вызов
dare-about = Отправить другу этот стол с тем же стартом и соперником
dare-notice = Тут { $name } сильнее, чем { $rival }. А ты?
dare-won = Получилось! { $name } бросает вызов, а ты побеждаешь.
dare-stands = { $name } умеет тут побеждать. Вызов в силе!
dare-again = Ещё раз

enter-code = Ввести код
code-or-message = Код, ссылка, сообщение
enter-code-about = Вставь код, ссылку или всё сообщение целиком.
open-code = Открыть
found-letter = { $name } шлёт игру.
invited-by = { $name } зовёт тебя сыграть в Ним.
which-one = Кто из них ты?
i-am = Я — { $name }
i-was-sent-it = Это прислали мне
i-sent-it = Это от меня
found-dare = { $name } бросает вызов.
found-game = Игра: { $code }
found-link = Ссылка на { game-name }.
letter-own = Это твоё же сообщение. Его ждёт { $name }.
letter-old = Это старое сообщение. Игра уже ушла вперёд.
letter-repeated = Это сообщение уже открывали.
letter-at-odds = Сообщение не сходится с ходами, которые сделали ты и { $name }.
game-stands = Всё по-прежнему. { $standing }.
open-the-game = Открыть игру
use-letter = Взять из сообщения
ask-use-letter = Забыть ходы, записанные здесь, и играть по сообщению?
yes-use-letter = Да, забыть

error-paste-no-code = тут нет ни кода игры, ни ссылки
error-paste-two-codes = тут два разных кода. Вставь одно сообщение
error-paste-too-long = тут больше 64 КиБ. Вставь только одно сообщение
error-link-cut-short = ссылка обрезана. Вставь всё сообщение в игре: «{ by-message }», «{ enter-code }»
error-tag = конец кода, «{ $tag }», обрезан или с опечаткой
error-tag-without-game = начало кода потеряно или испорчено. Вставь всё сообщение
