### The Journey.

journey = Поход
journey-house = Дом
back-to-journey = Назад в Поход
other-game = Другая игра
journey-table = Стол { $number }: { $title }
journey-stars = { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
journey-closed = { $chapter }: пройди там ещё { $wins ->
        [one] { $wins } стол
        [few] { $wins } стола
       *[many] { $wins } столов
    } и заходи!
open-all = Открыть весь дом
ask-open-all = Вопрос взрослым: играет { $name }, открыть все комнаты? Звёзды всё равно надо заработать.
yes-open-all = Да, открыть
who-travels = Кто играет?
traveller-is = Играет: { $name }

goal = { $stars ->
       *[1] Победи
        [2] Без советов, рентгена и отмены
        [3] И ни разу не ошибись
    }
goal-short = { $stars ->
       *[1] Победа
        [2] Без помощи
        [3] Без ошибок
    }
goal-earned = { goal }: есть
goals = Одна звезда: победа. Две: победа без советов, рентгена и отмены. Три: ещё и без единой ошибки.

practice = Тренировка
choose-a-seat = Кому начинать? Посмотри и реши.
round-of = Игра { $round } из { $rounds }. Кому начинать?
rounds-won = Есть { $round }, ещё { $left }!
next-table = Новый стол
onward = Вперёд!
help-costs-stars = С помощью — только одна звезда. Нажми ещё раз, если нужно.
help-costs-the-star = С помощью звезды не будет. Нажми ещё раз, если нужно.
skip = Пропуск
handed-hint = Держи мою лампочку с советами!
handed-undo = Держи! Теперь ход можно отменить.
review-try-for-one-star = Отсюда, за 1 звезду
visit-hello = Угу! Я Софья. Сыграй за моим столом. Кто начнёт?
visit-secret = Хорошая попытка! Тут есть секрет. Ищи меня наверху.
visit-beaten = Твоя победа! Знаешь секрет? Приходи наверх.
wrong-seat = { $seat ->
        [first] Тут надо было начинать.
       *[second] Тут надо было уступить ход.
    }
hosts-own-table = Висят флажки: { $name } играет за своим столом.
new-in-the-room = Новинка: { $thing }
sketch-shows = Рисунок на скатерти показывает { pattern }.
that-leaves = Такой ход оставляет { pattern }.

handed-spectacles = Это тебе, детка. В них виден секрет.
spectacles-on = Вот! Каждый ряд сложен из пачек.
put-them-on = Надень их!
no-spectacles-yet = Очки-рентген у Тины, наверху.

tying-loose = Не связано в ряду { $row }: { $count }.
tying-ask = Свяжи самую большую пачку, какую можно.
tying-too-big = Велика! Попробуй поменьше.
tying-too-small = Выйдет пачка и побольше.
tying-done = Теперь дай каждой пачке пару.
tie-a-bundle = Связать пачку из { $size }

endless-run = Марафон
endless-tip = Столы всё больше. Сколько пройдёшь?
endless-closed = Победи меня на вершине, и в путь!
endless-about = Каждый раз решай, кому начать, и играй до первого проигрыша. Советов нет.
endless-table = Стол { $round }
endless-best = Рекорд: { $best }
endless-over = { $won ->
        [one] Пройден { $won } стол.
        [few] Пройдено { $won } стола.
       *[many] Пройдено { $won } столов.
    } Твой рекорд: { $best }.
new-run = Заново
back-to-result = Назад к итогу

gifts = Подарки
presents = От друзей
hats = Шляпа: **{ $choice }**
no-hat = Нет
hat-name = { $hat ->
       *[party] Колпачок
        [top] Цилиндр
        [straw] Шляпа из соломы
        [wizard] Шляпа мага
        [crown] Корона
        [scholar] Шапка учёного
    }
playthings = Предметы: **{ $choice }**
rooms-own-things = Везде свои
cloth-present = { $cloth ->
       *[ginger] Скатерть «Пряник»
        [comet] Скатерть «Комета»
    }
present-waits = { $name } хочет вручить тебе подарок!
present-opened = { $name } дарит: { $present }!
open-it = Открыть!
gift-from = За последний стол главы «{ $chapter }».
cloths = Скатерть: **{ $choice }**
dishes = Блюдца: **{ $choice }**
metals = Монеты: **{ $choice }**
decor-name = { $kind ->
       *[green] Зелёная
        [blue] Синяя
        [wine] Вишня
        [plum] Слива
        [teal] Лагуна
        [charcoal] Уголёк
        [starry] Звёздная
        [cocoa] Какао
        [olive] Олива
        [berry] Ягода
        [ginger] Пряник
        [comet] Комета
        [wood] Дерево
        [china] Фарфор
        [slate] Камень
        [gold] Золото
        [silver] Серебро
        [copper] Медь
        [jade] Нефрит
    }

chapter-last-one = Последний ход
stage-first-coins = Первый шаг
    .tip = Я Пик! Начинай.
stage-three-rows = Три ряда
    .tip = Оставишь один ряд — заберу его весь!
stage-one-and-many = Стол Пика
    .tip = Теперь я начеку! Что мне оставишь?

chapter-threes = Тройки
stage-short-row = Понемножку
    .tip = Бери 1 или 2. Только не оставляй мне 3!
stage-make-three = Ход Бублика
    .tip = Чур я первый! Дополнишь мой ход до 3?
stage-thirteen = 13 фишек
    .tip = 3, 6, 9, 12. От этих чисел я скулю.
stage-long-row = Стол Бублика
    .tip = Гав! Я тоже считаю тройками.

chapter-twins = Близнецы
stage-two-rows = Два ряда
    .tip = Только не вздумай уравнять ряды.
stage-copycat = Попугай
    .tip = Начну я. И чур за мной не повторять!
stage-spare-row = Лишний ряд
    .tip = Тут два близнеца. На другой ряд не смотри.
stage-two-pairs = Две пары
    .tip = Надеюсь, близнецов на всех не хватит.
stage-all-twins = Стол Рокко
    .tip = Поблажек не жди. Я тоже за близнецов!

chapter-stairs = Раз, два, три
stage-staircase = Лесенка
    .tip = 1, 2, 3: лесенка! Как начну, так споткнусь.
stage-tall-step = Крутая лесенка
    .tip = Одна ступенька высока. Починишь лесенку?
stage-extra-step = Лишняя ступенька
    .tip = Чую, где-то тут лесенка.
stage-hidden-stairs = Лесенка Бублика
    .tip = Я выучил лесенку! А ты?

chapter-seats = Кто начнёт?
stage-after-you = После тебя
    .tip = Ряды — близнецы? Дай начать мне.
stage-count-first = Посчитай
    .tip = Считай тройками. Потом выбирай.
stage-stairs-or-not = Лесенка ли?
    .tip = Я в ловушке, если начну? Тогда уступай ход.
stage-three-seats = Три игры с Рокко
    .tip = Победи трижды подряд. Одной удачи мало!

chapter-bundles = Пачки
stage-x-ray = Рентген
    .tip = Дай каждой пачке пару, детка.
stage-mending = Починка
    .tip = Я ломаю пары, а ты их чинишь.
stage-four-rows = Четыре ряда
    .tip = Теперь пачки вяжешь ты, детка.
stage-classic = 3-4-5
    .tip = Классика! Какая пачка без пары?
stage-in-your-head = Стол Тины
    .tip = Собирай в уме по 4, по 2 и по 1. Я тоже буду.

chapter-twist = Наоборот
stage-odd-one-out = Чёт и нечет
    .tip = Не бери последнюю. Оставь мне 1 или 3 одиночки.
stage-singles = Одиночки
    .tip = Берём по одной. Кому последняя?
stage-cracked-mirror = Кривое зеркало
    .tip = Повторяй за мной, но в конце берегись.
stage-twenty-one = Игра «21»
    .tip = 1, 5, 9, 13, 17. Что дальше?
stage-summit = Вершина: 1-3-5-7
    .tip = Угу-гу! Покажи всё, что умеешь.

chapter-wythoff = Игра Витхоффа
stage-both-rows = Оба ряда
    .tip = Берегись: я беру и из двух рядов сразу!
stage-the-queen = Ферзь
    .tip = Веди ферзя на звезду. А не то я отведу.
stage-safe-pairs = Пары Рокко
    .tip = 1-2, 3-5, 4-7, 6-10. Знаю их наизусть.

chapter-fibonacci = Ним Фибоначчи
stage-twice-as-many = Вдвое больше
    .tip = Бери мало, детка. Мне можно вдвое больше.
stage-smallest-bundle = Маленькая пачка
    .tip = Всегда бери самую маленькую пачку.
stage-big-heap = Монеты Тины
    .tip = 1, 2, 3, 5, 8, 13. Собирай пачки в уме.

chapter-kayles = Кегли
stage-down-the-middle = Посередине
    .tip = Кегли! Только не бей посередине.
stage-mirror-rows = Две дорожки
    .tip = Я путаюсь в близнецах. И в равных ценах.
stage-skittle-alley = Кегли Бублика
    .tip = Гав! Эти цены — просто ряды Нима.

chapter-values = Смешанные столы
stage-skip-two = Только не два
    .tip = Бери 1, 3 или 4. Оставь мне ряд ценой 0.
stage-two-kinds = Два вида
    .tip = Два правила! Уравняй цены рядов.
stage-false-twins = Не близнецы
    .tip = Равные ряды — не всегда близнецы.
stage-skittles-too = И кегли тоже
    .tip = Даже у кеглей есть цена, как у ряда Нима.
stage-strange-rules = Хитрые правила
    .tip = Новые правила. Найди цены, начиная с 0.
stage-sages-medley = Ассорти Софьи
    .tip = Угу! Три игры разом, и все они — Ним.
