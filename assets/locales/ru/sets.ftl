## A set

set-pattern = Найди закономерность
set-pattern-about = Найди минимум ходов для башен от 1 до 5 дисков, а потом предскажи его для следующей.
set-planning = Тест на планирование
set-planning-about = Пять дисков, задачи всё длиннее. Методика не валидирована.
set-untitled = Набор задач
set-count = { NUMBER($count) ->
    [one] { $count } задача
    [few] { $count } задачи
   *[many] { $count } задач
}
set-term-no-help = без помощи
set-term-no-undo = без отмены ходов
set-term-seconds = { $seconds } с на попытку
set-term-moves = не больше { NUMBER($moves) ->
    [one] { $moves } хода
   *[other] { $moves } ходов
}
set-row = { $number }.  { $puzzle }
set-error-not-a-set = Код набора начинается с «set:».
set-error-too-long = В коде набора может быть не больше { NUMBER($limit) ->
    [one] { $limit } символа
   *[other] { $limit } символов
}.
set-error-too-many = В наборе может быть не больше { NUMBER($limit) ->
    [one] { $limit } задачи
   *[other] { $limit } задач
}.
set-error-title = В названии набора может быть не больше { NUMBER($limit) ->
    [one] { $limit } символа
   *[other] { $limit } символов
}.
set-error-puzzle = Задача { $number } в наборе повреждена. { $cause }
set-error-solved = У задачи { $number } в наборе начало совпадает с целью.
set-error-option = Параметр набора «{ $option }» неизвестен, повторяется или повреждён.
set-bad = Не удаётся открыть этот набор

## Working through it

set-place = Задача { $number } из { $count }
set-time-left = Таймер
set-leave = Выйти из набора
set-your-fewest = Пока твой минимум: { $moves }.
set-your-fewest-alone = Твой минимум без помощи: { $moves }.
set-time-up = Время вышло
set-moves-up = Ходы закончились
set-limit-detail = Попробуй ещё раз или иди дальше.
set-no-help = Этот набор решают без помощи
set-no-undo = В этом наборе нельзя отменять ходы
set-fixed = Задачи набора нельзя изменить
set-attempt-over = Эта попытка окончена
page-set-results = Твоя таблица
results-helped = { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, с помощью
results-unsolved = Ещё не решена
results-name = Твоё имя или код
results-save = Сохранить итоги
results-afresh = Начать с нуля
results-afresh-warning = Таблица и имя очистятся для следующего ученика. Несохранённые итоги пропадут.
results-afresh-sure = Очистить таблицу

## Find the pattern

pattern-offer = Предсказать
pattern-question = Каков минимум ходов для { NUMBER($disks) ->
    [one] { $disks } диска
   *[other] { $disks } дисков
}?
pattern-question-detail = Посмотри на свою таблицу. После ответа любая новая попытка считается попыткой с помощью.
pattern-predict = Показать ответ
pattern-right = Да: для { NUMBER($disks) ->
    [one] { $disks } диска
   *[other] { $disks } дисков
} { NUMBER($moves) ->
    [one] нужен { $moves } ход
    [few] нужно { $moves } хода
   *[many] нужно { $moves } ходов
}. Твой ответ: { $prediction }.
pattern-wrong = Твой ответ — { $prediction }, но для { NUMBER($disks) ->
    [one] { $disks } диска
   *[other] { $disks } дисков
} { NUMBER($moves) ->
    [one] нужен { $moves } ход
    [few] нужно { $moves } хода
   *[many] нужно { $moves } ходов
}.
pattern-doubling = Каждый диск удваивает число ходов и добавляет ещё один: меньшая башня переносится дважды, а новый диск — один раз.
pattern-legend = По легенде, жрецы переносят 64 диска. На это { NUMBER($moves) ->
    [one] нужен { $moves } ход
    [few] нужно { $moves } хода
   *[many] нужно { $moves } ходов
}: по ходу в секунду выйдет больше { NUMBER($years) ->
    [one] { $years } года
   *[other] { $years } лет
}.

## Making and sharing a set

page-sets = Наборы задач
sets-about = Набор — это список задач для класса. Им делятся по ссылке, а каждый ученик сохраняет файл с итогами.
sets-start = Начать
sets-go-on = Продолжить
sets-share = Поделиться
sets-make = Создать набор
builder-title = Название
builder-remove = Убрать задачу { $number }
builder-add-tower = + Башня
builder-add-muddle = + Путаница
builder-draw = + Своя задача
builder-add = Добавить в набор
builder-help = Разрешить помощь и показ минимума
builder-undo = Разрешить отмену ходов
builder-seconds = Секунд на попытку, если есть лимит
builder-moves = Ходов на попытку, если есть лимит
builder-empty = Нужна хотя бы одна задача.
builder-bad-limit = Лимит — целое число от 1. Пустое поле — без лимита.
builder-impossible = Задачу { $number } не решить за столь малое число ходов.
share-address = Адрес страницы
share-address-detail = Для ссылки и QR-кода нужен адрес, по которому ученики открывают Hanoi.
share-code-only = Без адреса https:// набор — это строка текста, которую вставляют в Hanoi.
share-too-long = Эта ссылка слишком длинная для QR-кода.
share-qr = QR-код ссылки { $link }
share-copy-link = Копировать ссылку
share-copy-code = Копировать код
share-copied = Набор скопирован
share-try = Опробовать

## Marking results

result-name = { $pupil }, задача { $number }
result-not-tried = Попыток не было.
result-first-move = первый ход через { $seconds } с
result-refused = отклонено ходов: { $count }
result-attempts = { NUMBER($count) ->
    [one] { $count } попытка
    [few] { $count } попытки
   *[many] { $count } попыток
}
result-helped = с помощью
result-helped-elsewhere = помощь в другой попытке
tally-several-puzzles = В итогах ученика учтена каждая задача.
result-caution = Ходы проверены воспроизведением. Время, имена и сведения о помощи взяты из файлов, и их можно подделать.
