### The command line.

cli-help =
    Nim Night: Ним с монетами и спичками — они как настоящие.

    Запуск:
      nim-night [ПАРАМЕТРЫ]            главное меню
      nim-night КОД [ПАРАМЕТРЫ]        сразу к этому столу
      nim-night solve [--json] [КОД]   кто побеждает и как; без кода читает
                                       коды со стандартного ввода, по одному в строке
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o ФАЙЛ]
                                       лист для печати в HTML; для родни Нима
                                       добавь --game wythoff|fibonacci|kayles|mixed;
                                       --no-secret убирает секрет из правил
      nim-night daily [--riddle] [ГГГГ-ММ-ДД]
                                       код стола или загадки на сегодня или на этот день

    Параметры:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        кто делает первый ход
      --objects { $objects }
      --lesson N                       сразу к этому уроку
      --lessons N,N,N                  эти уроки по порядку, без сохранения
      --daily today|ГГГГ-ММ-ДД         сразу к столу этого дня
      --riddle today|ГГГГ-ММ-ДД        сразу к загадке этого дня
      --hints on|off                   off скрывает советы и рентген, для класса
      --sound on|off                   off выключает звук до закрытия игры
      --lang { $languages }
                                       язык, в том числе для sheet и solve
      --seed N                         при том же N компьютер ходит так же
      --data-dir ПАПКА                 где хранится сохранение
      --smoke-test                     рисует несколько кадров для проверки и выходит
      -h, --help     -V, --version

    Код — это ряды, затем предел (если он есть), правило и сделанные ходы:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    У родни Нима вместо предела стоит название игры:
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    На смешанном столе t134 после ряда разрешает брать лишь 1, 3 или 4, а k делает его Кеглями:
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night: { $cause }
    Попробуй «nim-night --help».
cli-missing-value = для { $option } нужно значение
cli-unexpected-value = у { $option } не бывает значения
cli-unknown-option = здесь нет параметра { $option }
cli-which-sheet = укажи лист: rules, worksheet, answers или plan
cli-one-sheet = только один лист за раз, «{ $text }» — лишнее
cli-standard-output = стандартный вывод
cli-cannot-write = nim-night: не удалось записать в { $place }: { $cause }
cli-built-without-game = nim-night: в этой сборке есть только «solve», «sheet» и «daily». Чтобы играть, собери её с features по умолчанию.

solve-bad-code = nim-night: { $cause }
solve-bad-line = строка { $number }: { $cause }
solve-not-utf8 = это не текст в UTF-8; сохрани файл в UTF-8
solve-cannot-continue = nim-night: ошибка чтения или записи: { $cause }
solve-won = { $code }: тот, чей ход, побеждает, взяв { $moves }.
solve-lost = { $code }: тот, чей ход, проигрывает при точной игре соперника.
solve-over = { $code }: игра окончена, и взявший последний предмет { $rule ->
        [normal] побеждает.
       *[misere] проигрывает.
    }

desktop-try-browser = Можно играть в браузере: на странице игры или командой «scripts/play --web» в папке с её исходным кодом.
desktop-no-display =
    nim-night: нет экрана, чтобы открыть окно. В Linux проверь DISPLAY или WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: не найден подходящий видеодрайвер. Игре нужен Vulkan, Metal или DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: сбой видеодрайвера.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: окно игры не открылось: { $cause }
    { desktop-try-browser }
