### The web page. Each message is one line of plain text.

language-name = Русский

page-description = Ним с монетами и спичками — они как настоящие. Играй с компьютером или с другом.
page-loading = Готовим стол...
page-needs-javascript = Для Nim Night нужен JavaScript.
page-download-failed = Игра не загрузилась. Проверь связь.
page-no-webgl = В этом браузере нет WebGL 2, а он нужен игре. Попробуй другой или включи аппаратное ускорение.
page-graphics-lost = Браузер отключил графику. Твоя игра сохранена.
page-crashed = Что-то пошло не так. Твоя игра сохранена.
page-try-again = Вернуться к игре
page-old-browser = Этот браузер слишком старый. Попробуй другой, поновее.
