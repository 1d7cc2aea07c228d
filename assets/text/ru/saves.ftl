### Saves.

saved-games = Сохранения
saved-games-about = Всё сохраняется на этом устройстве и никуда не уходит. Сделай копию в файле: про запас или для переноса.
export = Сохранить в файл
import = Загрузить файл
erase = Удалить всё
cancel = Нет, не надо
ask-restart = Начать игру заново? Все ходы пропадут.
yes-restart = Да, заново
ask-delete = { $name }: удалить игрока? Имя, жетоны, Поход и календарь пропадут навсегда. Игры останутся, но без имени.
yes-delete = Да, удалить
ask-erase = Удалить всех игроков, вечера, звёзды и настройки? Их не вернуть.
yes-erase = Да, удалить
import-adds = Из файла добавится вот что: { $tally }. Здесь ничего не пропадёт.
import-adds-nothing = Всё из этого файла здесь уже есть.
yes-import = Добавить
import-replace = Лучше заменить всё
ask-replace = Заменить всё, что тут есть? Пропадёт вот что: { $tally }. Отменить можно в меню «{ saved-games }».
ask-replace-settings = Заменить всё, что тут есть? Звёзды и игры не пропадут.
yes-replace = Да, заменить
undo-import = Отменить загрузку
tally-players = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
tally-stars = { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }
tally-lessons = { $count ->
        [one] { $count } урок или задача
        [few] { $count } урока или задачи
       *[many] { $count } уроков и задач
    }
tally-days = { $count ->
        [one] { $count } итог дня
        [few] { $count } итога дня
       *[many] { $count } итогов дня
    }
tally-night-games = { $count ->
        [one] { $count } игра с вечера игр
        [few] { $count } игры с вечеров игр
       *[many] { $count } игр с вечеров игр
    }
tally-other-games = { $count ->
        [one] { $count } другая игра
        [few] { $count } другие игры
       *[many] { $count } других игр
    }
exported = Файл сохранён.
imported = Файл загружен.
import-refused = Всё по-прежнему: { $cause }.
import-failed = Файл не загружен: { $cause }. Здесь всё по-прежнему. Чтобы освободить место, сделай копию и нажми «Удалить всё».
export-advice = Сохрани в файл, чтобы всё уцелело.
not-saved = Не сохранено
not-saved-about = Игра не сохраняется. Узнай почему и сделай копию.
no-file-chosen = Файл не выбран.
file-failed = Файл не подходит: { $cause }.
save-restored = Сохранение повреждено или пропало. Взята последняя целая копия.
save-mended = Часть сохранения не читается ({ $fields }). Всё остальное цело.
save-damaged = Сохранение повреждено и убрано в сторону. Начинаем заново.
save-newer = Сохранение из более новой версии игры, мы его не трогаем. Играть можно, а сохранять нет.
save-failed = Игра не сохраняется: { $cause }. Но играть можно.
erase-failed = Сохранение не удалено. { $cause }
storage-at-risk = Браузер может забыть твои игры, когда закроется. Сохрани их в файл.
not-now = Потом
