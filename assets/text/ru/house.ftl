### The house of the Journey.

house-about = Дом ночью. { lamps-lit }.
lamps-lit = Горит ламп: { $lit } из { $lamps }
whole-house = Весь дом
this-room = Войти в комнату
room-and-idea = { $room }: { $idea }
puzzles-of = Задачи: { $room }
poke-it = Потрогать
see-again = Посмотреть ещё раз
friends-are-here = Твои друзья тоже тут: { $names }.
cellar-about = { $machine ->
       *[nimatron] Машина 1940 года играет в Ним лампами. Ещё работает!
        [nimrod] Компьютер 1951 года показывает, как думает. Ещё работает!
    }

story-opening = Ночь, высокий дом. Окна гаснут одно за другим, а в темноте моргают чьи-то глаза. Ты входишь на кухню.
story-room-lit = { $room }: горят все лампы! Всё вокруг танцует, и свет льётся в ночь.
story-ending = В доме светятся все окна. Пик, Бублик, Рокко, Тина и Софья спускаются на кухню и радуются вместе с тобой за столом.

scene-moon = Луна
scene-book = Книга уроков
scene-present = Подарок
scene-spectacles = Очки

room-kitchen = Кухня
scene-fridge = Холодильник
scene-red-kettle = Чайник
scene-toaster = Тостер
scene-prize-first-coins = Сыр
scene-prize-three-rows = Торт
scene-prize-one-and-many = Курочка

room-hall = Прихожая
scene-raincoat = Дождевик
scene-dog-basket = Лежанка
scene-garden-door = Дверь в сад
scene-prize-short-row = Теннисный мяч
scene-prize-make-three = Золотая косточка
scene-prize-thirteen = Будка
scene-prize-long-row = Пёс на колёсиках

room-parlour = Гостиная
scene-twin-gramophone = Граммофон
scene-twin-portraits = Два портрета
scene-lovebirds = Попугайчики
scene-prize-two-rows = Вишенки
scene-prize-copycat = Две кошки
scene-prize-spare-row = Сапожки
scene-prize-two-pairs = Груши
scene-prize-all-twins = Матрёшки

room-landing = Лестница
scene-spring-toy = Пружинка
scene-step-drawers = Комод-лесенка
scene-tall-clock = Высокие часы
scene-prize-staircase = Лесенка из кубиков
scene-prize-tall-step = Жираф
scene-prize-extra-step = Гусеница в сапожках
scene-prize-hidden-stairs = Кубок с косточкой

room-playroom = Детская
scene-rocking-horse = Лошадка-качалка
scene-seesaw = Качели
scene-jack-in-the-box = Попрыгунчик
scene-prize-after-you = Утка на колёсиках
scene-prize-count-first = Счёты
scene-prize-stairs-or-not = Юла
scene-prize-three-seats = Маленький трон

room-conservatory = Зимний сад
scene-snap-plant = Цветок-кусака
scene-watering-can = Лейка
scene-lemon-tree = Лимонное дерево
scene-prize-x-ray = Лупа
scene-prize-mending = Склеенный горшок
scene-prize-four-rows = Стручок гороха
scene-prize-classic = Кактус
scene-prize-in-your-head = Садовый гном

room-attic = Чердак
scene-old-trunk = Старый сундук
scene-telescope = Телескоп
scene-bat = Летучая мышь
scene-prize-odd-one-out = Необычное яйцо
scene-prize-singles = Носок без пары
scene-prize-cracked-mirror = Треснувшее зеркало
scene-prize-twenty-one = Ракета
scene-prize-summit = Снежный шар с горой

room-treehouse = Дом на дереве
scene-chessboard = Шахматная доска
scene-squirrel = Белка
scene-owl = Сова
scene-prize-both-rows = Два жёлудя
scene-prize-the-queen = Золотой ферзь
scene-prize-safe-pairs = Сундук с кладом

room-pond = Пруд
scene-sunflower = Подсолнух
scene-frog = Лягушка
scene-snail = Улитка
scene-prize-twice-as-many = Утка с утятами
scene-prize-smallest-bundle = Узелок в горошек
scene-prize-big-heap = Золотая ракушка

room-lawn = Лужайка
scene-skittles = Кегли
scene-beehive = Улей
scene-bird-bath = Купальня для птиц
scene-prize-down-the-middle = Красный шар
scene-prize-mirror-rows = Бабочка
scene-prize-skittle-alley = Золотой кубок

room-observatory = Обсерватория
scene-orrery = Заводные планеты
scene-scales = Весы
scene-moon-globe = Глобус Луны
scene-prize-skip-two = Комета в банке
scene-prize-two-kinds = Соль и перец
scene-prize-false-twins = Домино
scene-prize-skittles-too = Планета с кольцом
scene-prize-strange-rules = Компас
scene-prize-sages-medley = Золотая сова

room-cellar = Подвал
scene-nimatron = Ниматрон
scene-nimrod = Нимрод
