### Causes. Each is a clause that follows a colon.

error-nothing-on-the-table = на столе пусто
error-too-many-rows = рядов — до { $most }
error-row-too-long = в ряду { $row } — не больше { $most }
error-too-many-objects = предметов { $total }, а можно до { $most }
error-limit-range = предел должен быть от 1 до { $most }
error-game-over = игра уже окончена, на столе пусто
error-no-such-row = ряда { $row } нет
error-takes-nothing = возьми хотя бы 1
error-over-the-limit = не больше { $limit } за ход
error-not-enough-left = { $left ->
        [0] ряд { $row } пуст
       *[other] в ряду { $row } всего { $left }
    }
error-illegal-move = ход { $number }: { $cause }
error-too-long = код не может быть длиннее { $most } КиБ
error-stray-character = в коде не бывает «{ $text }»
error-leading-zero = «{ $text }» начинается с нуля
error-unknown-word = «{ $text }» — не стол, не правило и не ход
error-no-rows = начни с рядов, например 3-4-5
error-missing-row = у ряда нет числа или оно меньше нуля
error-unmatched-bracket = скобки ставят парой вокруг рядов
error-missing-number = после «{ $text }» нужно число
error-stray-number = ряды идут первыми, все вместе
error-two-rules = укажи одно: normal или misere
error-two-limits = предел — только один
error-setting-after-moves = правило и предел идут перед ходами
error-name-too-long = можно до { $most ->
        [one] { $most } знака
        [few] { $most } знаков
       *[many] { $most } знаков
    }
error-save-too-large = файл больше { $most } МБ
error-not-a-save = это не сохранение Nim Night
error-save-newer = файл из более новой версии игры
error-kept-save-newer = здесь сохранение из более новой версии игры
error-save-damaged = файл повреждён ({ $cause })
error-save-cut-short = он обрезан
error-save-syntax = в строке { $line }, столбце { $column } знак неверен или пропущен
error-save-value = в строке { $line }, столбце { $column } значение неверно или пропущено
error-save-values = слишком много неверных значений
error-save-field = ошибка в «{ $field }»
error-storage-blocked = браузер запрещает сохранять
error-storage-full = в браузере нет места
error-disk-full = диск заполнен
error-no-permission = система не разрешает
error-file-system = ответ системы — «{ $cause }»
error-not-a-choice = { $option } не может быть «{ $text }»; выбери из { $choices }
error-not-a-seed = seed не может быть «{ $text }»; нужно целое число от 0 до { $most }
error-no-such-lesson = урока «{ $text }» нет; выбери от 1 до { $most }
error-no-such-book = в комнате «{ $text }» книги нет
error-no-such-puzzle = задачи «{ $text }» нет; нужно целое число от 1
error-no-such-stage = в Походе нет стола «{ $text }»
error-not-a-date = «{ $text }» — не дата; пиши так: 2026-12-25
error-short-year = в «{ $text }» неясно, с какого края год; пиши так: 2026-12-25
error-day-or-month = дата «{ $text }» неясна; напиши { $one } или { $other }
error-no-such-month = такой даты нет: месяца { $number } не бывает
error-no-such-day = { $number } { month-genitive } { $year } года не бывает: в этом месяце { $most ->
        [one] { $most } день
        [few] { $most } дня
       *[many] { $most } дней
    }
error-two-games = укажи одну игру
error-number-of-rows = { variant-name } — это { $wanted ->
        [one] { $wanted } ряд
        [few] { $wanted } ряда
       *[many] { $wanted } рядов
    }, а не { $given }
error-too-few-objects = { variant-name } — это хотя бы { $least ->
        [one] { $least } предмет
        [few] { $least } предмета
       *[many] { $least } предметов
    }
error-no-misere = { variant-name } — без misere; последний ход всегда побеждает
error-no-take-limit = { variant-name } — предел не задают
error-one-row-only = из двух рядов берут лишь в игре Витхоффа
error-unequal = бери поровну из обоих рядов или только из одного
error-all-at-once = первым ходом всё брать нельзя
error-over-twice = предел — { $limit }, вдвое больше прошлого хода
error-needs-a-place = ходу в Кеглях нужно место, например A1@2
error-has-no-places = место есть только у хода в Кеглях
error-not-standing = в ряду { $row } на месте { $place } пусто
error-not-side-by-side = можно брать лишь соседние
