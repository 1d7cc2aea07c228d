### The table, the objects and the rule. See glossary.md.

sentences = { $first } { $second }
list = { $first }, { $second }

# Nominative singular.
thing = { $objects ->
       *[coins] монета
        [matchsticks] спичка
        [pebbles] камешек
        [counters] фишка
        [skittles] кегля
        [biscuits] печенька
        [buttons] пуговица
        [shells] ракушка
        [pieces] предмет
        [numbers] число
        [lamps] лампа
    }
# Accusative singular.
thing-accusative = { $objects ->
       *[coins] монету
        [matchsticks] спичку
        [pebbles] камешек
        [counters] фишку
        [skittles] кеглю
        [biscuits] печеньку
        [buttons] пуговицу
        [shells] ракушку
        [pieces] предмет
        [numbers] число
        [lamps] лампу
    }
# Genitive singular, after 2, 3 and 4.
thing-genitive = { $objects ->
       *[coins] монеты
        [matchsticks] спички
        [pebbles] камешка
        [counters] фишки
        [skittles] кегли
        [biscuits] печеньки
        [buttons] пуговицы
        [shells] ракушки
        [pieces] предмета
        [numbers] числа
        [lamps] лампы
    }
# Nominative and accusative plural.
things = { $objects ->
       *[coins] монеты
        [matchsticks] спички
        [pebbles] камешки
        [counters] фишки
        [skittles] кегли
        [biscuits] печеньки
        [buttons] пуговицы
        [shells] ракушки
        [pieces] предметы
        [numbers] числа
        [lamps] лампы
    }
# Genitive plural.
things-genitive = { $objects ->
       *[coins] монет
        [matchsticks] спичек
        [pebbles] камешков
        [counters] фишек
        [skittles] кеглей
        [biscuits] печенек
        [buttons] пуговиц
        [shells] ракушек
        [pieces] предметов
        [numbers] чисел
        [lamps] ламп
    }
# “The last coin”, in the accusative.
last-thing = { $objects ->
        [pebbles] последний
        [pieces] последний
        [numbers] последнее
       *[other] последнюю
    } { thing-accusative }
# “One coin”, in the accusative.
one-thing = { $objects ->
        [pebbles] один
        [pieces] один
        [numbers] одно
       *[other] одну
    } { thing-accusative }
# Nominative.
counted-things = { $count ->
        [one] { $count } { thing }
        [few] { $count } { thing-genitive }
       *[many] { $count } { things-genitive }
    }
# Accusative.
counted-things-accusative = { $count ->
        [one] { $count } { thing-accusative }
        [few] { $count } { thing-genitive }
       *[many] { $count } { things-genitive }
    }
objects-name = { $objects ->
       *[coins] Монеты
        [matchsticks] Спички
        [pebbles] Камешки
        [counters] Фишки
        [skittles] Кегли
        [biscuits] Печеньки
        [buttons] Пуговицы
        [shells] Ракушки
        [numbers] Числа
    }
object-name = { $rows ->
        [1] { thing-as-name } { $number } из { $size }
       *[other] Ряд { $row }, { thing } { $number } из { $size }
    }
thing-as-name = { $objects ->
       *[coins] Монета
        [matchsticks] Спичка
        [pebbles] Камешек
        [counters] Фишка
        [skittles] Кегля
        [biscuits] Печенька
        [buttons] Пуговица
        [shells] Ракушка
        [pieces] Предмет
        [numbers] Число
        [lamps] Лампа
    }

you = Ты
animal-name = { $animal ->
       *[fox] Лиса
        [owl] Сова
        [bear] Мишка
        [cat] Кот
        [frog] Лягушка
        [rabbit] Кролик
        [panda] Панда
        [penguin] Пингвин
    }
turn = { $who ->
        [you] Твой ход
       *[named] Ходит { $name }
    }
starts = { $who ->
        [you] Начнёшь ты
       *[named] Начнёт { $name }
    }
# “You take” or “Fox takes”.
takes = { $who ->
        [you] Ты берёшь
       *[named] { $name } берёт
    }
# What taking the last one means.
rule-outcome = { $rule ->
        [normal] победа
       *[misere] проигрыш
    }

rule = { $last ->
        [0] Берёшь **{ last-thing } — { rule-outcome }**
       *[other] Берёшь **число { $last } — { rule-outcome }**
    }
rule-and-limit = { rule }. { $take }
rule-short = { $rule ->
        [normal] Бери последнее
       *[misere] Не бери последнее
    }
rule-name = { $rule ->
        [normal] бери последнее (обычное)
       *[misere] не бери последнее (мизер)
    }
rule-card = { $rule ->
        [normal]
            Берёшь { last-thing } —
            **победа!**
       *[misere]
            Берёшь { last-thing } —
            **проигрыш**
    }
take-any = { $rows ->
        [1] Бери сколько хочешь
       *[other] Бери сколько хочешь из одного ряда
    }
take-limit-in-one-row = { take-limit }, из одного ряда
take-limit = { $limit ->
        [1] За ход — только 1
        [2] За ход — 1 или 2
        [one] За ход — от 1 до { $limit }
        [few] За ход — от 1 до { $limit }
       *[many] За ход — от 1 до { $limit }
    }

move-source = { $reach ->
       *[row] ряда { $row }
        [both] каждого ряда
        [place] ряда { $row } с места { $place }
    }
move = { $reach ->
        [only] { $count }
        [only-place] { $count } с места { $place }
        [both] по { $count } из { move-source }
       *[other] { $count } из { move-source }
    }
solve-move = { move }
solve-either = { $first } или { $second }

the-table = Стол
take = Взять { counted-things-accusative }
take-numbers = Взять { $numbers }
number-range = с { $first } по { $last }
last-count = { $who ->
        [you] Ты считаешь: { $numbers }.
       *[named] { $name } считает: { $numbers }.
    }
take-nothing-yet = Взять { things }
take-prompt = Выбирай или тяни { things }
take-prompt-short = Выбирай
take-prompt-pad = { $rows ->
        [1] Выбирай: →
       *[other] Выбирай: ↓ и →
    }
computer-taking = { $count ->
        [0] Думает...
       *[other] Берёт { counted-things-accusative }
    }
game-over = Конец игры
one-more = Больше
one-fewer = Меньше
undo = Отмена
redo = Повтор
dish = { $who ->
        [you] Твоё блюдце
       *[named] { $name }: блюдце
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] Ряд { $row }: { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { takes } { move }.

notice-one-row = Только один ряд. Теперь ряд { $row }.
notice-illegal = Ой: { $cause }.
notice-wait = { $who ->
        [you] Погоди, сейчас твой ход.
       *[named] Погоди, ходит { $name }.
    }
notice-choose-row = Сперва нажми букву ряда.
notice-type-how-many = Просто введи, сколько взять.
notice-only-left = Ой: осталось только { $left }.
notice-choose-a-seat = Сперва реши, кому начать.
notice-wrong-dish = { $who ->
        [you] Это твоё блюдце.
       *[named] Тут сидит { $name }.
    }
notice-too-hasty = Не спеши! Нажми на своё блюдце.
notice-pick-first = Сперва выбери { things }.
notice-undid = Ход отменён.
notice-redid = Ход повторён.
notice-restarted = Всё сначала.
notice-muted = Без звука.
notice-unmuted = Со звуком.

status-toss = Бросаем монетку: кому начинать?
status-new-game = { $game ->
       *[nim] { rule }.
        [wythoff] { variant-rule } { rule }.
        [fibonacci] { variant-rule } { rule }.
        [kayles] { variant-rule } { rule }.
        [mixed] { variant-rule } { rule }.
    }
status-moved = { takes } { counted-things-accusative }{ $reach ->
        [only] {""}
        [only-place] {" "}с места { $place }
       *[other] {" "}из { move-source }
    }.
status-holding = { $rows ->
        [1] Выбрано { $count } из { $size }.
       *[other] Ряд { $row }: выбрано { $count } из { $size }.
    }
status-turn = { turn }.

result-winner = { $who ->
        [you] Победа!
       *[named] { $name } побеждает!
    }
result-reason = { takes } { last-thing }, а это { rule-outcome }.
turning-point = Победный ход: { $reach ->
        [only] взять { move }
       *[other] { move }
    }.
rematch = Реванш
rematch-starter = Реванш: { $who ->
        [you] начинаешь ты.
       *[named] начинает { $name }.
    }
