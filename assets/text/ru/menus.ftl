### Menus, set-up and settings.

game-name = Nim Night
window-title = { game-name } · { $code }
more = Ещё
full-screen = Весь экран
quit = Выйти
tagline = Простая игра с секретом.
play = Играть
continue = Продолжить
choose-a-game = Выбор игры
how-to-play = Как играть
settings = Настройки
menu = Меню
keep-playing = Продолжить
restart = Заново
new-game = Новая игра
main-menu = В меню
back = Назад
done = Готово
unfinished-games = Начатые игры
game-between = { $one } и { $other }
forget-games = Убрать старые
ask-forget-games = Убрать все начатые игры, кроме последней?
bad-link = Ссылка не сработала: { $cause }.

start = Начать
which-table = Какой стол?
more-tables = Ещё столы
against-whom = Против кого?
far-away = Издалека
far-away-about = Играй по переписке с тем, у кого своё устройство.
table-short = { $table ->
        [twenty-one] Игра «21»
        [thirteen] 13 фишек
       *[other] { $rows }
    }
game-against = { $table } — { $name }
setup-table = Стол: **{ $choice }**
setup-rule = Правило: **{ $choice }**
setup-objects = Предметы: **{ $choice }**
side-by-side = Рядом
face-to-face = Напротив
who-starts = Кто начнёт?
table-name = { $table ->
        [twenty-one] Игра «21», бери от 1 до 3
        [thirteen] 13 фишек, бери 1 или 2
       *[other] { $rows }
    }
table-own = Свой стол
table-own-short = Свой
choose-animals = Выбор зверей
your-animal = Твой зверь
friends-animal = Зверь друга
your-animal-is = Твой зверь: **{ $choice }**
friends-animal-is = Зверь друга: **{ $choice }**
own-table = Свой стол
game-code = Код игры
game-code-about = В коде записаны стол, все ходы и кто начинал. Чтобы играть с этого места, открой «Переписка», «Ввести код».
copy = Копировать
copied = Код скопирован.
copy-by-hand = Браузер не дал скопировать. Выдели и скопируй вручную.
game-code-hint = Введи код или жми − и + ниже.
rows = Ряды
row = Ряд { $row }
limit = Предел
no-limit = нет
step-down = { $name }: меньше
step-up = { $name }: больше
step-value = { $name }: { $value }

level-beaten = У тебя звезда за победу над этим соперником на этом столе. { $description }
next-opponent = Далее: { $name }
chooses-next-seat = { $who ->
        [you] Ты решаешь, кому начать.
       *[named] { $name } решает, кому начать.
    }
running-score = { $one }: { $wins }, { $other }: { $others }
offer-of-chapter = Поможет эта глава Похода: { $title }
trophies = Кубки
trophies-won = Кубки: { $won } из { $all }
trophy-state = { $won ->
        [1] Этот кубок твой.
       *[0] Победи без помощи и получи этот кубок.
    }
star-needs-no-help = Победи без помощи и получи звезду!

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] Выбери сколько хочешь { things-genitive } в одном ряду или поровну в обоих.
        [fibonacci] Сперва выбери сколько хочешь, но не всё. Потом предел — вдвое больше прошлого хода.
        [kayles] Выбери { one-thing } или пару соседних. Пустые места остаются.
        [mixed] Выбирай в одном ряду. Картинка в его начале покажет, сколько можно взять.
    }
how-pick-in-nim = { $limit ->
        [0] В свой ход выбери сколько хочешь { things-genitive }{ in-one-row }.
        [1] В свой ход выбери { one-thing }.
        [one] В свой ход выбери до { $limit } { thing-genitive }{ in-one-row }.
        [few] В свой ход выбери до { $limit } { things-genitive }{ in-one-row }.
       *[many] В свой ход выбери до { $limit } { things-genitive }{ in-one-row }.
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] {" "}в одном ряду
    }
how-take = Перетащи их на своё блюдце или нажми «Взять». Ход сделан.
how-take-button = Взять
how-win = { rule }!
how-keys = Клавиши: { $rows ->
        [1] {""}
       *[other] буква выбирает ряд,{" "}
    }{ $game ->
        [kayles] ← и → выбирают место
        [mixed] цифра — сколько взять, ← и → выбирают место
       *[other] цифра — сколько взять
    }, Enter берёт. U — отмена, R — повтор, M — звук, Esc — меню.
how-gamepad = Геймпад: выбирай стрелками и бери нижней кнопкой. Правая кладёт обратно, левая отменяет ход, верхняя помогает. Кнопки L и R ведут ко всему остальному.

sound = Звук
volume = Громкость
music = Музыка
effects = Звуки
voices = Голоса
mute = Без звука
opponents-talk = Реплики героев
vibration = Вибрация
animation-speed = Темп анимации
speed-name = { $speed ->
        [slow] Медленно
       *[normal] Средне
        [fast] Быстро
    }
reduced-motion = Меньше движения
large-text = Крупный текст
hints-and-x-ray = Советы и рентген
silent-switch = Нет звука? Проверь беззвучный режим.

language = Язык
language-about = Переводы сделал искусственный интеллект, и в них бывают ошибки. Напиши о них в комментарии на странице игры.
language-on-its-way = Загрузка: { $language }
language-failed = Язык не загрузился: { $language }. Проверь связь и попробуй снова.
read-aloud = Читать вслух
always-read-aloud = Всегда читать вслух
read-to-me = Почитай мне
gold-button-says = На золотой кнопке написано: { $button }.
no-voice = На устройстве нет русского голоса, и игра не может читать вслух.

credits = Об игре
credits-game = Код, рисунки, музыку и тексты создал искусственный интеллект. Это свободная программа с лицензией MIT или Apache 2.0.
credits-nim = Секрет Нима открыл Чарльз Бутон в 1901 году.
credits-font = Шрифт M PLUS Rounded 1c создали The Rounded M+ Project Authors, лицензия — Open Font License.
credits-libraries = Игра сделана на Bevy, egui, Kira, Box2D и Fluent. Лицензии всех библиотек есть в файле { $file } рядом с ней.

accessibility = Доступность
high-contrast = Высокий контраст
flicks = Брать броском
keys-and-buttons = Клавиши и кнопки
keyboard = Клавиатура
gamepad = Геймпад
reset = Сбросить
press-a-key = Нажми клавишу
press-a-button = Нажми кнопку
command-up = Ряд выше
command-down = Ряд ниже
command-put-back = Положить
command-token = Жетон
command-previous = Назад
command-next = Вперёд
how-changed = Твои клавиши и кнопки перечислены в настройках, в разделе «Доступность».
access-hands = Играй касаниями, мышью, клавишами или геймпадом. Перетаскивать необязательно.
access-eyes = Работает чтение с экрана, и игра умеет читать вслух. Текст можно увеличить, а движение убавить.
access-ears = Ничто не передаётся только звуком или цветом. У музыки, эффектов и голосов своя громкость.
access-pace = Время на ход не ограничено. Есть пять уровней, советы, отмена хода и уроки.
input-name = { $input ->
        [Enter] Enter
        [Escape] Esc
        [Space] Пробел
        [Backspace] Backspace
        [South] Нижняя кнопка
        [East] Правая кнопка
        [West] Левая кнопка
        [North] Верхняя кнопка
        [LeftShoulder] L
        [RightShoulder] R
        [Start] Start
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
