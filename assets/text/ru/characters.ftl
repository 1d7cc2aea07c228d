### The five characters.

level-name = { $level ->
       *[beginner] Новичок
        [casual] Любитель
        [clever] Хитрец
        [expert] Знаток
        [perfect] Мастер
        [human] Друг
    }
character-name = { $level ->
       *[beginner] Пик
        [casual] Бублик
        [clever] Рокко
        [expert] Тина
        [perfect] Софья
    }
character-full-name = { level-name } { character-name }

weakness = { $level ->
       *[beginner] Пик ходит наугад и думает лишь в самом конце.
        [casual] Бублик знает простые концовки, но не трюк с равными рядами.
        [clever] Рокко знает равные ряды и 1-2-3, но не 1-4-5.
        [expert] Тина знает все малые ловушки, но не большие, как 2-4-6.
        [perfect] Софья знает секрет. Верно выбери, кому начать, и не ошибайся.
    }
weakness-under-limit = { character-name } может ошибиться, пока оставляет больше { $most }.
two-people = Двое ходят по очереди на этом экране.

poke = Нажми, чтобы поздороваться.
banter-spoken = { $name } говорит: { $remark }
banter-hello = { $level ->
       *[beginner] Пик-пик! Я Пик. Сыграем?
        [casual] Гав! Пора играть?
        [clever] Я Рокко. Ну, начнём?
        [expert] Привет. Не спеши, детка.
        [perfect] Угу-гу! Кто ко мне пожаловал?
    }
banter-team-hello = { $level ->
       *[beginner] Ой! Вы все сразу?
        [casual] Сколько друзей! Гав!
        [clever] Прошли Пика? Я похитрее.
        [expert] Высоко забрались, детки.
        [perfect] Угу! Последняя ступень. Готовы?
    }
banter-rematch-after-losing = { $level ->
       *[beginner] Ещё! Я буду шустрее!
        [casual] Ещё раз? Обожаю!
        [clever] Теперь у меня есть план.
        [expert] Я хорошенько подумала.
        [perfect] Ещё раз. Удиви меня!
    }
banter-rematch-after-winning = { $level ->
       *[beginner] Ещё! Ещё! Ещё!
        [casual] Ты снова тут! Ура!
        [clever] Ещё разок? Уважаю.
        [expert] Ну, потихоньку.
        [perfect] Мудрые пробуют снова.
    }
banter-only-move = { $level ->
       *[beginner] Ой! Вот это ловко!
        [casual] Ух ты! Вот это трюк!
        [clever] Эй! Ну и глаз у тебя!
        [expert] Ох! Только так и надо!
        [perfect] Угу-гу! Иначе и нельзя!
    }
banter-stuck = { $level ->
       *[beginner] Ой-ой. Как быть?
        [casual] Хм. Даже хвост замер.
        [clever] Хм. И не улизнуть…
        [expert] Это надолго…
        [perfect] Хм. Есть над чем подумать.
    }
banter-first-star = { $level ->
       *[beginner] Первая звезда от меня!
        [casual] Первая звезда от меня! Гав!
        [clever] Эй, это была моя звезда!
        [expert] Первая звезда от меня, детка.
        [perfect] Вот и звезда от меня!
    }
banter-lost = { $level ->
       *[beginner] Ух! Ну ты даёшь!
        [casual] Здорово! Давай дружить!
        [clever] Да ты хитрее меня!
        [expert] Очень славно.
        [perfect] Мой поклон. Браво!
    }
banter-won = { $level ->
       *[beginner] Я выиграл? Вот весело!
        [casual] Весело! Давай ещё?
        [clever] Славно сыграли!
        [expert] Спасибо за игру.
        [perfect] Каждая игра учит. Ещё?
    }
banter-poked = { $level ->
       *[beginner] Ой! Щекотно!
        [casual] Гладят! Ещё!
        [clever] Эй! Осторожно, хвост!
        [expert] Никого нет дома, солнышко.
        [perfect] Ух! Мои перья!
    }
