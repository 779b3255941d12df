## Files that cannot be loaded

load-unreadable = Не удаётся прочитать: { $cause }.
load-too-large = Размер превышает предел в { $mebibytes } МиБ.
load-other-format = Это файл Hanoi другого типа.
load-newer = Файл создан в более новой версии Hanoi (версия формата { $version }). Чтобы открыть его, нужно обновить Hanoi.
load-cut-off = Файл обрывается, не дойдя до конца.
load-damaged = Файл повреждён: { $damage }
damage-misplaced = что-то неожиданное в строке { $line }, в столбце { $column }.
damage-missing = нет поля «{ $key }».
damage-not-a-move = ход { $number } — не пара букв стержней.
damage-illegal-move = ход { $number } нарушает правила. { $reason }.
damage-wrong-run = автоматическое решение, начатое с хода { $number }, кончается не там, где указано.
damage-field = поле «{ $field }» не согласуется с остальными.

## Opening and saving

choose-open = Открыть игру или списки ходов
choose-save = Сохранить игру
path-name = Путь
path-detail = Введи или вставь путь к файлу.
path-exists = Такой файл уже есть.
path-changed-title = Этот файл изменился
path-changed = В него что-то записано извне. При замене эти изменения пропадут. Чтобы сохранить обе версии, введи другое имя.
path-replace = Заменить
busy-opening = Чтение: { $percent }%
command-open-folder = Проверить папку
cannot-open = Не удалось открыть «{ $name }»
cannot-paste = Вставленный текст не подошёл
cannot-write = Не удалось записать «{ $path }»
written = Сохранено
trouble-unusable = Не удалось использовать сохранённый файл
trouble-set-aside = { $cause } Файл сохранён как { $path }
trouble-left-alone = { $cause } Можно играть дальше. Этот файл оставлен как есть: { $path }
alert-one-of = { $title } (и ещё { $more })
trouble-cannot-write = Не удаётся сохранить твой прогресс
trouble-cannot-write-detail = Не удалось записать { $path }: { $cause }. Можно играть дальше.

## Export

page-export = Экспорт ходов
export-what = Ходы
export-played = Сделанные ходы
export-timed = Ходы и время
export-timed-detail = Таблица CSV со всеми ходами и отклонёнными попытками: время, пауза перед ходом и сколько ходов осталось.
export-best = Лучший путь
export-format = Формат
export-format-name = { $format ->
    [arrow] Стрелки
    [json] JSON
    [csv] CSV
   *[sentence] Фразы
}
export-sample = Пример: { $sample }
export-size = { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, около { $size }
export-nothing = Нет ходов для экспорта.
export-too-large = { NUMBER($moves) ->
    [one] { $moves } ход займёт
    [few] { $moves } хода займут
   *[many] { $moves } ходов займут
} около { $size }, а предел — { $limit }.
export-assists = Экспорт лучшего пути считается помощью.
export-one-at-a-time = Другой экспорт ещё идёт
export-cancelled = Экспорт отменён
export-cancelled-detail = Файл не записан.
busy-exporting = Экспорт: { $percent }%

## A checked move list

report-title = Проверено: { $name }
report-pasted = вставленный текст
report-list = Список { $index } из { $count } (оптимальных: { $optimal })
report-previous = Предыдущий список
report-next = Следующий список
report-override = Прочитать иначе
report-start = Начало
report-goal = Цель
report-infer = Снова определить всё
report-fewer-disks = Проверить с меньшим числом дисков
report-more-disks = Проверить с большим числом дисков
report-text = Текст
report-mistakes = Ошибки
no-list = Нет списка для показа на поле
no-list-detail = Прежняя игра осталась как была.
adopt-game = Сделать моей игрой
back-to-the-list = Назад к списку
source-scroll = Прокрутка текста
source-line = Строка { $line }: { $words }
source-current = Строка { $line }, текущий ход: { $words }
source-faulty = Строка { $line }, ошибка: { $words }
assignment-any = Неважно
assignment-any-disks = Любое число дисков
assignment-require = Задать { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}
assignment-names = Имена стержней в программе, по порядку (--pegs)
assignment-position = Любое начало, например ABCA (--position)
assignment-pattern = Шаблон хода, например {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Шаблон { $number }, если есть ещё
assignment-encoding = Кодировка файлов, например gbk (--encoding)
report-reading = Как это прочитано
report-from-start = Проверить из позиции { $start }
assignment-in-force = Этот и следующие файлы проверяются по заданию ниже.

## A class

page-class = Результаты класса
class-file = Файл
class-verdict = Вердикт
class-moves = Ходы
class-diagnosis = Причина
class-sort = Сортировать по столбцу «{ $column }»
class-scroll = Прокрутка файлов
class-list = { $file }, список { $index }
class-verdict-name = { $verdict ->
    [optimal] Оптимально
    [solved] Лишние ходы
    [unfinished] Не решено
    [illegal] Нарушение
   *[unreadable] Не прочитано
}
class-details = Начало, правила и имена стержней
class-save = Сохранить таблицу
class-next = Следующий файл
class-previous = Предыдущий файл
class-place = { $place } из { $count }
class-all = Все файлы

## Progress as a file

progress-save = Сохранить прогресс
progress-restore = Загрузить прогресс
progress-restored = Прогресс загружен
progress-restored-detail = Он добавлен к твоему; из каждой пары рекордов оставлен лучший.
progress-may-be-deleted = Safari удаляет твои игры и рекорды, если не заходить семь дней. Добавь эту страницу на экран «Домой» или сохрани прогресс в файл.
