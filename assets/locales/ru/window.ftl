language-name = Русский
number-sample = 1 234 567,8
app-title = Hanoi

## Menus and commands

menu-game = Игра
menu-edit = Правка
menu-view = Вид
menu-help = Справка
menu-tick = ✓
command-peg = Взять или положить
command-peg-named = Стержень { $peg }
command-replay = Смотреть повтор
command-mute = Без звука
command-escape = Вернуть диск
command-tip-left = Верхушку влево
command-tip-right = Верхушку вправо
command-hint = Подсказка
command-solve = Решить
command-pause = Пауза
command-step = Шаг
command-forward = На ход вперёд
command-back = На ход назад
command-home = В начало
command-end = К последнему ходу
command-undo = Отменить
command-redo = Вернуть
command-restart = Заново
command-shuffle = Перемешать
command-next-puzzle = Дальше
command-tip-only = Только верхушка
command-lesson = Пошаговый урок
command-tip-lesson = Урок «Верхушка по кругу»
command-leave-lesson = Выйти из урока
command-retry = Переиграть
command-learn = Учиться
command-presentation = Режим презентации
command-zoom-in = Увеличить
command-zoom-out = Уменьшить
command-zoom-reset = Обычный размер
command-open = Открыть
command-save = Сохранить
command-save-as = Сохранить как
command-export = Экспорт
command-copy-code = Копировать код задачи
command-paste = Вставить код или список ходов
command-dismiss = Скрыть
command-quit = Выход
leave-presentation = Выйти
cancel = Отмена
close = Закрыть
play = Играть
play-named = Играть: { $name }
key-space = Пробел
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = Диски
fewer-disks = Меньше дисков
more-disks = Больше дисков
goal = Цель
goal-peg = Цель { $peg }
goal-pictured = Цель — { $pegs }
stat-moves = Ходы
stat-to-go = Осталось
stat-best = Минимум
stat-time = Время
named = { $title }: { $value }
percent = { $number }%
seconds = { $seconds } с
byte-size = { $size } { $unit ->
    [1] кБ
    [2] МБ
    [3] ГБ
    [4] ТБ
    [5] ПБ
   *[6] ЭБ
}
badge-assisted = С помощью
badge-rules = Правила: { $rules }
badge-table = Расчёт подсказок: { $percent }%
timeline = Шкала ходов
timeline-show = Показать шкалу ходов
timeline-hide = Скрыть шкалу ходов
timeline-at = Ход { $at } из { $total }
move-number = Номер хода
speed = Скорость
speed-rate = { $moves } ход/с

## The message line

aim-tower = Перенеси все диски на стержень { $peg }
aim-picture = Разложи диски, как на рисунке цели
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}в степени { $exponent },
how-to-play = Перетащи верхний диск на другой стержень. Больший на меньший класть нельзя.
holding = В руке диск { $disk } со стержня { $peg }
holding-detail = Положи его на другой стержень или нажми Esc, чтобы вернуть.
moved = Диск { $disk } перенесён с { $from } на { $to }
refusal-larger-detail = Диск можно класть только на диск побольше или на пустой стержень.
refusal-empty-detail = Выбери стержень, на котором есть диск.
refusal-not-the-tip-detail = Отправь верхушку влево или вправо. Остальные диски ходят сами.
stray-tower = Башня на { $peg }, но цель — { $goal }
stray-tower-detail = Чтобы победить, перенеси её на { $goal }.
solving = Решаем кратчайшим путём
solving-by-tip = Решаем: верхушка по кругу
solving-detail = Коснись поля, чтобы играть самостоятельно.
waiting-for-table = Расчёт точных подсказок…
export-timed-too-tall = Для этой таблицы нужны точные подсказки, а у такой высокой башни на четырёх стержнях вне маршрута их нет.
shuffling = Перемешиваем…
won-in = Решено за { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
won-best = Минимум ходов: { $best }.
bad-move-number = Такого хода нет
bad-move-number-detail = Введи целое число от 0 до { $last }.
code-copied = Код задачи скопирован

## Rules and controls

page-help = Правила и управление
help-rules = Перенеси все диски на целевой стержень. Бери по одному верхнему диску и никогда не клади больший диск на меньший.
help-moving = Чтобы сделать ход, перетащи диск, или щёлкни по одному стержню, а потом по другому, или набери номера двух стержней.
help-moving-touch = Чтобы сделать ход, перетащи диск или нажми на один стержень, а потом на другой.
help-hint = Подсказка; ещё раз — сделать ход
help-solve = Решить или пауза
help-version = Hanoi { $version }, лицензия MIT. Шрифты Inter, Noto Sans и JetBrains Mono — под лицензией SIL Open Font License.

class-show-table = Показать таблицу

## Settings

page-settings = Настройки
settings-theme = Тема
theme-system = Как в системе
theme-light = Светлая
theme-dark = Тёмная
settings-language = Язык
settings-language-detail = Переводы написаны языковой моделью. Как прислать исправление, сказано в разделе «Languages» руководства.
language-unreachable = Не удалось загрузить этот язык
language-unreachable-detail = Проверь соединение и выбери его снова.
language-system = Язык системы
settings-zoom = Размер интерфейса
settings-zoom-detail = Он растёт, только пока хватает места в окне.
settings-sound = Звук
settings-volume = Громкость
sound-on = Звук включён
sound-off = Звук выключен
page-keys = Клавиши
keys-detail = Выбери действие и нажми для него новую клавишу. Esc — отмена.
keys-everywhere = Другие клавиши
keys-reset = Сбросить все клавиши
keys-press = Нажми клавишу…
keys-none = Не задана
keys-clash = Клавиша { $key } занята действием «{ $other }». Нажми её ещё раз, чтобы переназначить.
keys-reserved = Эта клавиша зарезервирована. Попробуй другую.
settings-reduced-motion = Меньше анимации

## Choosing a puzzle

rules = Правила
editor-detail = Перетащи диски или введи латинскую букву стержня для каждого, начиная с самого большого.
editor-start = Начальная позиция
editor-goal = Целевая позиция
editor-disks = { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
} (не больше { $most })
editor-same = Начало и цель совпадают.
editor-best = В кратчайшем решении { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
editor-best-later = Кратчайшее решение будет найдено, когда ты начнёшь игру.
shuffle-detail = Одна из ещё не решённых тобой задач.
shuffle-goal = Перемешать и цель
difficulty = Сложность, в ходах
difficulty-name = { $level ->
    [0] Легко
    [1] Средне
    [2] Сложно
   *[3] Эксперт
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Рекорды
records-detail = В рекорды идут только игры, сыгранные здесь без помощи. Время засчитывается, только если часы не стояли на паузе.
records-none = Рекордов пока нет.
records-delete = Удалить
records-delete-named = Удалить рекорд: { $name }
records-delete-question = Удалить рекорд и его звёзды навсегда?
records-moves = Рекорд ходов
records-time = Лучшее время
records-no-time = –
records-replay = Смотреть повтор игры с лучшим временем: { $name }
records-row = { $name }, { $rules }: { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, { $time }
