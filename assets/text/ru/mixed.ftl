amounts = { $highest ->
        [1] 1
       *[other] { $lower } или { $highest }
    }
row-rule = { $kind ->
       *[any] Бери сколько хочешь
        [amounts] Бери { amounts }
        [kayles] Бери 1 или 2 соседних
    }
rule-of-row = Ряд { $row }: { row-rule }.
any-number = Любое
rule-for-row = Правило { $row }
error-not-an-amount = из ряда { $row } можно брать только { amounts }
error-not-mixed = у ряда { $row } своё правило, поэтому в коде нужно слово mixed, например 7-9t134-5k mixed
error-bad-row-rule = у ряда { $row } может быть одно правило: k или t с цифрами по возрастанию от 1, например 9t134

x-ray-values = Цена: { $values }. { x-ray-unpaired }
x-ray-row-worth = Его цена — как у ряда Нима из { $value }.

values-ask = Из { $size } за ход можно получить такие цены: { $values }. Какое наименьшее число получить нельзя?
values-reached = Посмотри ещё: возьмёшь { $count } — останется { $left }, а это цена { $value }. Значит, её получить можно.
values-not-smallest = Цену { $value } не получить, но есть такое число и поменьше. Считай с 0.
values-so-far = Полоска, начиная с пустого ряда: { $values }.

riddle = Загадка Софьи
riddle-first-try = Загадка: попытка 1
riddle-practice = Загадка: тренировка
riddle-greeting = Угу! Обычный Ним тут не поможет.
riddle-solved = Загадка разгадана!
riddle-state = { $state ->
        [won] Загадка разгадана
        [played] Загадка сыграна
        [begun] Загадка начата
       *[open] Тебя ждёт загадка
    }
share-riddle = { riddle }: { $marks }
