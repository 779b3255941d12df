tab-code = Код
learn-widen = Расширить панель
learn-narrow = Сузить панель
topic-tree = Дерево
topic-counting = Счёт
topic-tip = Верхушка
topic-gray = Цикл Грея

## Stepping through a program

code-into = Шаг внутрь
code-over = Шаг через
code-out = Шаг наружу
code-back = Шаг назад
code-running = Далее выполнится: { $code }
code-calls-above = { NUMBER($calls) ->
    [one] { $calls } вызов
    [few] { $calls } вызова
   *[many] { $calls } вызовов
} выше
code-calls-folded = … ещё { NUMBER($calls) ->
    [one] { $calls } вызов
    [few] { $calls } вызова
   *[many] { $calls } вызовов
}
code-style = Стиль
code-language = Язык
code-order = Порядок параметров
code-base = Базовый случай
code-step-slip = Ошибка по шагам
code-slip-list = Программа с этой ошибкой выводит такие ходы:
code-faulty = Ошибка: { $code }
code-missing = здесь пропущена строка
code-past-slip = Программа с ошибкой сбивается на ходу { $number } и там останавливается.
code-no-goal = Этой программе нужны классические правила и башня в качестве цели.
code-not-a-tower = Циклам нужны классические правила, а начало и цель должны быть башнями.
code-start-tower = Начать с целой башни
code-left = Ход { $number } в этой игре не совпадает с ходом программы.
code-go-back = Вернуться к позиции до него
copy = Копировать
listing-copied = Программа скопирована
next-set-up = Далее: поставить все диски на первый стержень.
next-call = Далее: вызвать { $call }.
next-nothing = n равно 0, поэтому переносить нечего.
next-one-move = n равно 1, поэтому хватит одного хода.
next-base-case = n равно { $disks }, это базовый случай.
next-split = n равно { $disks }, поэтому задачу нужно разбить.
next-look = Далее: узнать, где диск { $disk }.
next-in-place = Диск { $disk } уже на { $peg }.
next-out-of-place = Диск { $disk } ещё не на { $peg }.
next-spare = Далее: взять третий стержень как запасной.
next-smaller = Меньшие диски нужно вернуть наверх.
next-no-smaller = Меньших дисков нет, возвращать нечего.
next-wrong = Вот здесь программа и ошибается.
next-return = Далее: вернуться в { $call }.
next-last-return = Далее: возврат из первого вызова.
next-move = Далее: перенести диск { $disk } с { $from } на { $to }.
next-find = Далее: найти наименьший диск на другом стержне.
next-test = Далее: остановиться, если такого диска нет.
next-count = Далее: продолжить счёт, сделано k ходов.
next-flip = Далее: найти бит, который меняется.
next-disk = Далее: разряд этого бита укажет диск.
next-end = Программа завершилась, сделав { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
role-label-source = исходный
role-label-spare = запасной
role-label-target = целевой
role-of-peg = { $peg } — { $role } стержень
call-carry = { NUMBER($disks) ->
    [1] Его задача: перенести диск 1 с { $from } на { $to }.
   *[other] Его задача: перенести диски 1–{ $disks } с { $from } на { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Его задача: чтобы диск 1 был на { $to }.
   *[other] Его задача: собрать диски 1–{ $disks } на { $to }.
}
call-nothing = Ему нечего делать: у него нет дисков.
call-carried = Диски 1–{ $disks } перенесены с { $from } на { $to }
call-gathered = Диски 1–{ $disks } собраны на { $to }
call-took = Вызов { $call } сделал это за { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
call-wrong = Эта строка переносит диск { $disk } с { $from } на { $to }
call-right = Верная программа сейчас переносит диск { $disk } с { $from } на { $to }.
tree-finished = завершён
tree-running = работает
tree-waiting = ждёт
tree-future = впереди

## Why 2ⁿ − 1

count-reveal = Открыть строку
count-question = Сколько ходов нужно для { NUMBER($disks) ->
    [one] { $disks } диска
   *[other] { $disks } дисков
}?
count-hide = Скрыть строку
count-all = До 64
count-none = Скрыть все
count-moves = Ходы
count-row = Дисков: { $disks }. Ходов: { $moves }
count-formula = Всегда на единицу меньше степени двойки.
    При n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Удвой и прибавь 1
count-aside = убрать малые
count-largest = наибольший
count-on-top = вернуть малые
count-frequencies = Как часто ходит каждый диск
count-times = Диск { $disk }: { NUMBER($times) ->
    [one] { $times } ход
    [few] { $times } хода
   *[many] { $times } ходов
}

## Pictures

page-picture = Картинка для слайдов
picture-what = На картинке
picture-board = Поле
picture-detail = Как сейчас, в текущей теме. Размер в пикселях: { $size }.
picture-no-tree = Для дерева вызовов нужны классические правила, башня в качестве цели и пока ни одного лишнего хода.
picture-copied = Картинка скопирована
