### Nim's cousins.

cousins = Родня
nim-and-cousins = Родня Нима
setup-game = Игра: **{ $choice }**
variant-name = { $game ->
       *[nim] Ним
        [wythoff] Игра Витхоффа
        [fibonacci] Ним Фибоначчи
        [kayles] Кегли
        [mixed] Смешанный стол
    }
variant-short = { $game ->
       *[nim] Ним
        [wythoff] Витхофф
        [fibonacci] Фибоначчи
        [kayles] Кегли
        [mixed] Смесь
    }
variant-rule = { $game ->
       *[nim] Бери сколько хочешь из одного ряда.
        [wythoff] Бери из одного ряда или поровну из двух.
        [fibonacci] Предел — вдвое больше прошлого хода. Вначале не всё!
        [kayles] Бери 1 или 2 соседних.
        [mixed] Бери из одного ряда по его правилу.
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name } знает надёжные пары до { $level ->
           *[casual] 1-2.
            [clever] 3-5.
            [expert] 4-7.
        }
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name } знает простые концовки, но не зеркало.
           *[other] { character-name } знает зеркало и концовки, где на столе до { $most }.
        }
    }

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] Один ряд или оба поровну
        [fibonacci] Предел — прошлый ход × 2
        [kayles] Бери 1 или 2 соседних
        [mixed] У рядов свои правила
    }
turn-limit = { $next ->
        [0] Этот ход: до **{ $now }**
       *[other] До **{ $now }**, потом до **{ $next }**
    }
take-from-both = Взять по { $count } из обоих
take-unequal = Выбери поровну в обоих
pick-next = Правее
pick-previous = Левее
notice-side-by-side = Можно брать лишь соседние.
as-sentence = { $words }.
status-holding-move = Выбрано { move }.
status-unequal = Выбрано { $a } из ряда A и { $b } из ряда B. Чтобы взять из обоих, выбери поровну.

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair } — надёжная пара, на звезде.
       *[0] { $named ->
            [0] Надёжен только угол.
           *[other] Звёзды — надёжные пары: { $pairs }.
        }
    }
x-ray-heap = { $lost ->
        [1] Самая маленькая пачка — { $smallest }, а предел всего { $most }.
       *[0] Самая маленькая пачка — { $smallest }, и предела { $most } хватает.
    }
x-ray-twin-runs = Все цепочки парные.
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] Все цены парные.
           *[other] В Ниме ряды { $values } гасят друг друга.
        }
       *[0] { $odd ->
            [one] Цена { $values } без пары.
            [few] В Ниме ряды { $values } не гасят друг друга.
           *[many] В Ниме ряды { $values } не гасят друг друга.
        }
    }
x-ray-run = Цепочка из { $length } с места { $place }, цена { $value }.
