platform-no-opengl = Для Hanoi нужен OpenGL 2.0 или новее, но он не найден. Обычно помогает обновление видеодрайвера.
platform-no-library = Не удалось загрузить системную библиотеку { $library }. Нужно установить её и повторить запуск.
platform-cannot-open = Не удалось открыть окно: { $cause }
platform-display-lost = Соединение с дисплеем потеряно.
platform-crashed = В Hanoi произошла внутренняя ошибка, и программа закрылась.
platform-log = Подробности — в файле { $path }

## In a browser

loader-loading = Загрузка Hanoi…
loader-notices = Лицензии
loader-no-webgl = Для Hanoi нужен WebGL, но браузер не смог его запустить. Включи аппаратное ускорение графики или попробуй другой браузер.
loader-too-old = Браузер устарел, или в нём отключён WebAssembly. Подойдут Safari 16.4, Chrome или Edge 103, Firefox 119 и новее.
loader-unreachable = Не удалось загрузить Hanoi. Проверь соединение и обнови страницу.
loader-from-file = Эту страницу нужно открывать с веб-сервера, а не из файла.
loader-crashed = Работа Hanoi прервана. Обнови страницу, чтобы продолжить игру.
loader-context-lost = Браузер перестал отображать Hanoi. Обнови страницу, чтобы продолжить игру.
loader-reload = Обновить
loader-copy-refused = Браузер не разрешил Hanoi это скопировать. Скопируй текст из поля.
loader-picture-refused = Браузер не разрешил Hanoi скопировать картинку. Вместо этого сохрани её.
loader-paste-refused = Браузер не разрешил Hanoi прочитать буфер обмена. Вставь в поле ссылку, код задачи или список ходов.
loader-use-text = Открыть
loader-close = Закрыть
load-too-many-at-once = Файл не прочитан. В браузере за раз можно открыть не больше 256 файлов и 4 МиБ.
command-copy-link = Копировать ссылку на задачу
link-copied = Ссылка скопирована
link-bad = По этой ссылке нет задачи, которую можно открыть
menu-all = Меню
holding-detail-touch = Нажми на другой стержень, чтобы положить диск, или на тот же, чтобы вернуть.
