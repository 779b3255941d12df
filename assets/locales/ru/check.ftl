## The check command

cli-check = Проверить списки ходов и сохранённые игры
cli-check-files = Файлы или папки для проверки; - означает стандартный ввод
cli-check-pegs = Имена стержней A, B, C и D в программе, в этом порядке
cli-check-pattern = Шаблон хода с {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} и {"{"}{"}"} для любого текста; можно указать несколько раз
cli-check-encoding = Кодировка файлов, например gbk (по умолчанию UTF-8 или указанная меткой BOM)
cli-reading-heading = Чтение
cli-check-explain = Показать, как прочитан каждый файл
cli-check-explained = Как это прочитано:
cli-check-csv = Вывести таблицу, по строке на список
cli-check-progress = Проверка… { $percent }%
cli-check-inferred = Всё, что не задано флагами, определяется по каждому списку.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, список { $index } (со строки { $line })

## Files that cannot be checked

check-not-text = Это не текстовый файл. Сохраните ходы как обычный текст, CSV или JSON.
check-no-moves = Ходы не найдены. Ход выглядит так: «A -> C» или «Move disk 1 from A to C». Другую запись задайте через --pattern.
check-no-match = Ни одна строка не подходит под шаблон из --pattern.
check-source-code = Со строки { $line } идёт исходный код программы. Запустите программу и проверьте её вывод.
check-out-of-memory = Для проверки не хватает памяти.
check-too-many-moves = Превышен предел: { NUMBER($limit) ->
    [one] { $limit } ход
    [few] { $limit } хода
   *[many] { $limit } ходов
}.
check-too-many-lists = Превышен предел: { NUMBER($limit) ->
    [one] { $limit } список
    [few] { $limit } списка
   *[many] { $limit } списков
}.
check-too-deep = В строке { $line } вложенность скобок превышает предел, равный { $limit }.
check-cancelled = Проверка отменена.
check-lost-letters = Строка { $line } в другой кодировке, и её буквы потеряны. Укажите кодировку, например --encoding gbk.
check-crashed = { $crash } Ходы не найдены.
check-crash-line = Ходы не найдены, а строка { $line } сообщает о сбое.
check-planner = Строка { $line } — вывод планировщика, который кладёт диски на другие диски. Читаются только ходы между стержнями.
check-one-peg = Начиная со строки { $line } речь идёт о ходах, но стержни определить не удаётся. В записи хода нужны оба стержня либо диск и стержень назначения. Если они там есть, задайте шаблон через --pattern.
check-bad-encoding = «{ $label }» — не кодировка. Примеры: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = В шаблоне нужно {"{"}to{"}"}, а также {"{"}from{"}"} или {"{"}disk{"}"}, например «Move {"{"}disk{"}"} from {"{"}from{"}"} to {"{"}to{"}"}».
pattern-repeated = { $slot } можно указать только один раз. Вместо остальных пишите {"{"}{"}"}.
pattern-unknown-slot = { $slot } не входит в число допустимых: {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} и {"{"}{"}"}.
pattern-too-long = В шаблоне может быть не больше { NUMBER($limit) ->
    [one] { $limit } символа
   *[other] { $limit } символов
}.
check-unknown-start = Рисунок в строке { $line } — не начальная позиция задачи. Задайте её через --position.
check-bad-peg-names = Укажите через запятую { NUMBER($count) ->
    [one] { $count } отдельное имя
    [few] { $count } разных имени
   *[many] { $count } разных имён
}, например owl,cat,fox.
check-doubt = Оценить невозможно. { $doubt } { $remedy }
remedy-pegs = Задайте их имена через --pegs в порядке A, B, C и, если есть, D.
remedy-disks = Задайте нужное число через --disks.
remedy-goal = Задайте нужную цель через --goal.
remedy-start = Задайте нужную начальную позицию через --position.
remedy-position = Укажите --position { $start } для такого начала или --disks для башни.
remedy-rules = Укажите --rules four-pegs или --rules classic.
remedy-cut-short = Укажите --disks, чтобы выяснить, все ли ходы на месте.
remedy-ignore = Сами ходы составляют полное решение. Чтобы оценить только их, задайте их шаблон через --pattern.
remedy-encoding = Файл в другой кодировке, поэтому сначала укажите её, например --encoding gbk. Другой вариант: { $remedy }
remedy-source-code = Запустите программу и проверьте её вывод. Если вывод тоже есть в файле, задайте шаблон ходов через --pattern.
remedy-damaged = Возможно, вывод оборван. Если в строке полный ход, задайте отдельный --pattern для каждой формы записи.
remedy-pattern = Задайте шаблон хода через --pattern.
remedy-patterns = Задайте отдельный --pattern для каждой формы записи хода.
remedy-which-pattern = Задайте нужный вариант через --pattern.
remedy-anchored-pattern = Задайте шаблон хода через --pattern. Если впереди стоит ^, ход должен начинать строку.
rival-wording = Со строки { $line } список можно прочитать двояко. По шаблону «{ $chosen }» он { $verdict }, а по шаблону «{ $other }» — { $rival }.
rival-title = Строка { $line } может быть и ходом, и заголовком: «{ $other }». С ней список { $verdict }, а без неё — { $rival }.
rival-disks = Если дисков столько, сколько указано в строке { $line }, список { $verdict }, а если их { $other } — { $rival }.
rival-start = В списке (строка { $line }) не сказано, где диски стоят вначале. Если начать с башни, он { $verdict }, а если с позиции { $other } — { $rival }.
rival-goal = Если цель — башня, список { $verdict }, а если позиция { $other }, как на рисунке в строке { $line }, — { $rival }.
rival-four-pegs = В строке { $line } используется четвёртый стержень. При трёх стержнях список { $verdict }, а при четырёх — { $rival }.

## Verdicts and faults

verdict-optimal = Оптимально: решено за { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
verdict-solved = Решено за { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, из них { NUMBER($extra) ->
    [one] { $extra } лишний
   *[other] { $extra } лишних
}
verdict-unfinished = Не решено после { NUMBER($moves) ->
    [one] { $moves } хода
   *[other] { $moves } ходов
}
verdict-to-go = { $verdict }, до цели ещё { $remaining }
verdict-illegal = Нарушение на ходу { $number }
verdict-word = { $verdict ->
    [optimal] оптимален
    [solved] решает задачу с лишними ходами
    [unfinished] не завершён
   *[illegal] нарушает правила
}

check-move = Ход { $number }
check-move-on-line = Ход { $number } (строка { $line })
check-illegal = { $place } нарушает правила. { $reason }.
check-wasted = { $place } — первый напрасный: перенос диска { $disk } с { $from } на { $to } добавляет { NUMBER($cost) ->
    [one] { $cost } лишний ход
    [few] { $cost } лишних хода
   *[many] { $cost } лишних ходов
}.
check-better = { $waste } Лучшим ходом был перенос диска { $disk } с { $from } на { $to }.
check-past-goal = { $waste } Задача уже была решена.
check-needs-optimal = В этом задании нужен минимум ходов, поэтому решение с лишними не засчитывается.
fault-wrong-disk = В нём указан диск { $named }, но на стержне { $peg } сверху лежит диск { $top }
fault-no-such-disk = В нём указан диск, которого в этой задаче нет; на стержне { $peg } сверху лежит диск { $top }
fault-unknown-peg = В нём указан стержень, которого в этой задаче нет

## What was assumed

assumed-disks-declared = Принято, что в задаче { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}, как сказано в строке { $line }.
assumed-disks-named = Принято, что в задаче { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}, судя по наибольшему диску в списке.
assumed-disks-taken = Принято, что в задаче { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}: столько снимается с начального стержня.
assumed-start = Принято, что вначале башня стоит на { $peg }.
assumed-start-pictured = Начальная позиция взята с рисунка в строке { $line }.
assumed-disks-of-bug = Принято, что в задаче { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}: тогда эта ошибка даёт именно такой список.
assumed-disks-by-width = Числа у дисков прочитаны как ширина. В этом отчёте диски нумеруются с 1.
assumed-goal = Принято, что цель — { $peg }: так в списке меньше всего лишних ходов.
assumed-goal-by-largest = Принято, что цель — { $peg }: стержень, куда перенесён наибольший диск, а иначе последний.
assumed-roles = Начало и цель определены по именам стержней.
assumed-peg-names = Имена стержней прочитаны так: { $names }.
assumed-peg-name = «{ $name }» — { $peg }
assumed-disks-from-zero = Принято, что диски пронумерованы с 0. В этом отчёте они нумеруются с 1.
assumed-disks-from-largest = Принято, что диски пронумерованы с наибольшего. В этом отчёте они нумеруются с наименьшего.
assumed-pictures = Ходы прочитаны по рисункам стопок.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] Пропущена строка { $lines }: в ней нет хода.
    [one] Пропущена { $count } строка без ходов: { $lines }
    [few] Пропущены { $count } строки без ходов: { $lines }
   *[many] Пропущено { $count } строк без ходов: { $lines }
}
warning-unread = В строке { $line } есть текст, похожий на ход, но не прочитанный как ход: «{ $quote }»
warning-missing-move = Строка { $line } не прочитана как ход: «{ $quote }». Если такие строки — ходы, список может быть безупречным.
warning-unfamiliar = Строка { $line } сочтена ходом только по своей форме: «{ $quote }»
warning-source-code = В тексте есть исходный код программы, например в строке { $line }: «{ $quote }»
warning-null = В строке { $line } только «{ $quote }». Обычно так бывает, когда выводят результат функции, которая ничего не возвращает.
warning-legal-from = Из начальной позиции { $start } все ходы были бы допустимы. Если так и задумано, задайте её через --position.
warning-other-puzzle = Это сохранение другой задачи ({ $puzzle }), поэтому его ходы не засчитываются.
warning-move-or-title = Строка { $line } может быть и ходом, и заголовком: «{ $quote }»
warning-crash = Строка { $line } сообщает о сбое или ошибке: «{ $quote }»
warning-own-names = По именам стержней неясно, где A, B и C, например в строке { $line }: «{ $quote }»
warning-total = В строке { $line } указан итог { $stated }, но в списке { NUMBER($listed) ->
    [one] { $listed } ход
    [few] { $listed } хода
   *[many] { $listed } ходов
}.
warning-size = В строке { $line } указано число дисков { $stated }, но список проверен для { NUMBER($disks) ->
    [one] { $disks } диска
   *[other] { $disks } дисков
}.
warning-step = Номер шага в строке { $line } не следует за предыдущим.
warning-equal-goal = Цель { $peg } подходит к этому списку не хуже.
warning-other-goal = В строке { $line } сказано, что башня идёт на { $stated }, но список проверен с другой целью.
warning-other-start = В строке { $line } сказано, что вначале башня стоит на { $stated }, но список проверен с другим началом.
warning-fourth-peg = В списке используется четвёртый стержень. Если так и задумано, проверьте список по правилам для четырёх стержней.

## Diagnoses

slip-title = { $slip ->
    [first-call] Первый рекурсивный вызов
    [second-call] Второй рекурсивный вызов
    [third-call] Третий рекурсивный вызов
    [classic-solution] Классическое решение
    [split] Число отложенных дисков
    [parked-peg] Временный стержень как запасной
    [ignores-input] Ввод не учитывается
    [printed-pegs] Стержни в выводе
    [base-case] Базовый случай
    [missing-call] Пропущенный вызов
    [order] Порядок строк
    [wrong-peg] Не тот стержень
    [wrong-size] Не то число дисков
    [counter] Счётчик ходов
   *[disk-numbers] Номера дисков
}
slip-either = Точно такие ходы получаются при нескольких разных ошибках, поэтому поищите каждую.
slip-call = Ваш { $call ->
    [first-call] первый
    [second-call] второй
   *[third-call] третий
} рекурсивный вызов переносит меньшие диски от { $from } стержня до { $to }, а должен — от { $source } до { $target }.
slip-missing = У вас пропущен { $call ->
    [first-call] первый
    [second-call] второй
   *[third-call] третий
} рекурсивный вызов. Он должен переносить меньшие диски от { $source } стержня до { $target }.
slip-four-peg-call = Ваш { $call ->
    [first-call] первый
    [second-call] второй
   *[third-call] третий
} вызов переносит свои диски от { $from } стержня до { $to }, а должен — от { $source } до { $target }.
slip-printed = { $place ->
    [base] Ваш базовый случай
    [rest] Строка между вашими рекурсивными вызовами
   *[all] Ваша программа
} { $fault ->
    [backwards] выводит ход наоборот
   *[spare] выводит запасной стержень
}: нужно выводить исходный стержень, затем целевой.
slip-silent-base = Ваш базовый случай при одном диске выходит из функции, не выводя ход, поэтому наименьший диск не двигается.
slip-base-twice = Ваш базовый случай выводит ход, но не выходит из функции, поэтому каждый ход наименьшего диска выводится дважды.
slip-too-deep = Ваша рекурсия уходит на уровень глубже, чем нужно: она выводит ход, когда дисков не осталось.
slip-no-return = Ваш базовый случай выводит ход, но не выходит из функции, поэтому рекурсия идёт до переполнения стека.
slip-prints-before = У вас ход выводится до обоих рекурсивных вызовов, а его место — между ними.
slip-prints-after = У вас ход выводится после обоих рекурсивных вызовов, а его место — между ними.
slip-wrong-peg = Ваше решение безупречно, но ведёт с { $from } на { $to }, а не с { $source } на { $target }. Проверьте порядок стержней там, где впервые вызываете функцию.
slip-wrong-size = Ваше решение безупречно, но в нём на { NUMBER($difference) ->
    [one] { $difference } диск
    [few] { $difference } диска
   *[many] { $difference } дисков
} { $way ->
    [fewer] меньше
   *[more] больше
}, чем требовалось. Проверьте, какое число вы передаёте и где останавливается рекурсия.
slip-disk-numbers = Стержни у вас верные, а номера дисков — нет: в каждом ходе нужно выводить n.
slip-classic-solution = Ваша программа выводит классическое решение, но по правилам «Соседи» диск не может ходить между A и C напрямую.
slip-no-offset = Стержни у вас верные, но в ходах на трёх стержнях диски нумеруются с 1. Наименьшие k дисков отложены, поэтому к этим номерам нужно прибавить k.
slip-split = Вы откладываете не то число дисков. Из башни высотой { $disks } отложено k = { $parked }, а это требует не меньше { NUMBER($moves) ->
    [one] { $moves } хода
   *[other] { $moves } ходов
}. Лучше всего k = { $best }: тогда ходов будет { $fewest }.
slip-or = { $one } или { $other }
slip-fourth-peg-unused = Вы используете только три стержня из четырёх, а так выходит дольше.
slip-parks-on-three-pegs = Вы переносите откладываемую башню, используя только три стержня. Откладывать и возвращать её можно с помощью всех четырёх.
slip-parked-peg = Ваш вызов для трёх стержней берёт в качестве запасного временный стержень, но там ждут меньшие диски. Нужно брать другой запасной.
slip-counter = Ходы у вас верные, а выведенное число ходов — нет. Заведите один счётчик на все вызовы и прибавляйте 1 при каждом ходе, в том числе в базовом случае.
slip-ignores-input = Ваша программа не учитывает ввод: она выводит одни и те же ходы при любом числе дисков.
slip-role-source = исходного
slip-role-target = целевого
slip-role-spare = запасного
slip-role-middle = среднего
slip-role-parking = временного
slip-role-free = другого запасного
slip-calls = Если ваша функция — hanoi(n, source, target, spare), то { $call ->
    [first-call] первый вызов
    [second-call] второй вызов
   *[only] вызов
} должен быть таким: «{ $one }». Если hanoi(n, source, spare, target), то таким: «{ $other }».
slip-right-line = Строка должна быть примерно такой: «{ $right }».
slip-steps-classic = Вызов для n дисков состоит из трёх шагов: перенести n − 1 дисков с исходного стержня на запасной, диск n на целевой и те же n − 1 дисков с запасного на целевой.
slip-steps-adjacent = Вызов для n дисков состоит из пяти шагов: перенести n − 1 дисков с исходного стержня на целевой, диск n на средний, n − 1 дисков обратно на исходный, диск n на целевой и n − 1 дисков снова на целевой.
slip-steps-four-pegs = Вызов для n дисков состоит из трёх шагов. Отложите k наименьших на один из запасных стержней, временный, используя все четыре. Остальные перенесите на целевой по методу для трёх стержней, через другой запасной. Затем перенесите k дисков с временного на целевой, используя все четыре.
slip-first-difference = Первое расхождение в выводе — в строке { $line }: там нужно перенести диск { $disk } с { $from } на { $to }.

## A class

tally = { NUMBER($files) ->
    [one] { $files } файл
    [few] { $files } файла
   *[many] { $files } файлов
}. Оптимально: { $optimal }, решено с лишними ходами: { $solved }, не решено: { $unfinished }, с нарушением: { $illegal }, не прочитано: { $unreadable }.
tally-counters = { $tally } { NUMBER($lists) ->
    [one] { $lists } список с решением не засчитан
    [few] { $lists } списка с решением не засчитаны
   *[many] { $lists } списков с решением не засчитаны
} из-за неверного подсчёта ходов.
tally-several = { $tally } Если в файле несколько списков, учтён каждый.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = Работы оценены по разным задачам: { $puzzles }. Чтобы оценить все по одной, задайте число дисков и цель.
tally-flags = Для этого есть флаги --disks и --goal.

## How a file was read

explain-table = Это таблица. Названия столбцов взяты из строки { $line }.
explain-json = Это JSON, он прочитан по одной записи.
explain-pictures = Каждый ход — это разница между рисунком стопок и следующим за ним.
explain-template = «{ $pattern }» даёт { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} начиная со строки { $line }.
explain-pattern = Шаблон «{ $pattern }» даёт { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
explain-role = { $role ->
    [step] номер шага
    [disk] диск
    [from] исходный стержень
   *[to] стержень назначения
}
explain-slot-label = Поле { $slot } (первое значение «{ $example }») — это { $role }: на это указывает слово или стрелка.
explain-slot-order = Поле { $slot } (первое значение «{ $example }») принято за { $role }, так как исходный обычно идёт первым.
explain-slot-behaviour = Поле { $slot } (первое значение «{ $example }») принято за { $role } по его месту и значениям.
explain-slot-other = Поле { $slot } (первое значение «{ $example }») не учитывается.
explain-loose = { NUMBER($moves) ->
    [one] { $moves } ход записан
    [few] { $moves } хода записаны
   *[many] { $moves } ходов записаны
} в свободной форме.
explain-own-names = У этих имён нет порядка, поэтому принято, что первый ход делается с A.
explain-skipped = { NUMBER($count) ->
    [1] Пропущено в строке { $lines }: { $reason }.
    [one] Пропущено в { $count } строке ({ $lines }): { $reason }.
   *[other] Пропущено в { $count } строках ({ $lines }): { $reason }.
}
explain-nothing-skipped = Ничего не пропущено.
skip-damaged = оборванный или повреждённый ход
skip-similar = текст, очень похожий на ход
skip-move-or-title = приглашение к вводу или заголовок, где может быть ход
skip-lookalike = текст со стержнем или словом из записи хода, но без полного хода
skip-crash = сбой или ошибка
skip-null = отсутствующее значение
skip-commentary = текст, который сопровождает ходы и не добавляет новых
skip-statement = размер, итог или цель
skip-picture = рисунок стопок
skip-code = исходный код или трассировка сбоя
skip-text = прочий текст
explain-runner-up = На втором месте, с большим отставанием, был шаблон «{ $pattern }».
explain-runner-up-tried = На втором месте был шаблон «{ $pattern }», по которому список { $verdict }.
explain-no-runner-up = Других вариантов не было.

## Feedback for the student

report-copy = Копировать отчёт
report-copied = Отчёт скопирован
reports-save = Сохранить все отчёты
feedback-title = Отзыв о работе { $name }
feedback-evidence = Что произошло
feedback-advice = Что попробовать
feedback-optimal = Ваше решение верно, и более короткого не существует ({ $puzzle }).
feedback-solved = Задача решена, но за { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, а можно за { $best }.
feedback-unfinished = Ваши ходы допустимы, но в конце задача остаётся нерешённой.
feedback-stray-tower = Ваши ходы допустимы, но они переносят башню на { $peg }, а цель — { $goal }.
feedback-illegal = Ваш ход { $number } нарушает правила. { $reason }.
feedback-past-goal = После вашего хода { $number } задача решена, но ходы продолжаются.
feedback-no-moves = Ходов нет, поэтому задача не решена.
feedback-which-list = В вашем файле { NUMBER($count) ->
    [one] { $count } список
    [few] { $count } списка
   *[many] { $count } списков
} ходов, из них засчитано: { $passing }. Речь идёт о списке, который начинается со строки { $line }.
feedback-verdict = Задача: { $puzzle }. { $verdict }.
feedback-before = Прямо перед этим недопустимым ходом, снизу вверх:
feedback-at-end = В конце, снизу вверх:
feedback-trace = Повторите свои ходы на монетах разного размера и найдите первый неверный.
feedback-trace-on = Подумайте, какой ход должен быть следующим и почему его нет.
feedback-trace-to-line = Повторите свои ходы на монетах разного размера до строки { $line } и выясните, откуда эта строка берётся.
feedback-solution = Одно из кратчайших решений: { $moves }.
feedback-unjudged = Вывод вашей программы не удалось оценить, поэтому он не отмечен ни как верный, ни как неверный.
feedback-unread = В нём не удалось прочитать список ходов.
feedback-print-plainly = Печатайте в стандартный вывод только ходы, по одному в строке, например «Move disk 1 from A to C».
feedback-name-pegs = Назовите стержни латинскими буквами A, B и C, а четвёртый — D. Вначале башня стоит на A.
feedback-print-one = Выводите только одно решение — для заданного числа дисков.
feedback-mend-crash = Запустите программу тем же способом и сначала исправьте эту ошибку.
