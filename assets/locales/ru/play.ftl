## Puzzles

rules-name = { $rules ->
    [adjacent] Соседи
    [cyclic] По кругу
    [four-pegs] 4 стержня
   *[classic] Классика
}
rules-summary = { $rules ->
    [adjacent] Диск ходит только на соседний стержень: между A и B или между B и C.
    [cyclic] Диски ходят по кругу в одну сторону: с A на B, с B на C, с C на A.
    [four-pegs] Диск может ходить на любой из четырёх стержней.
   *[classic] Диск может ходить на любой стержень.
}
disk-count = { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}
move-count = { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
puzzle-tower = { NUMBER($disks) ->
    [one] { $disks } диск
    [few] { $disks } диска
   *[many] { $disks } дисков
}, с { $from } на { $to }
puzzle-gather = { $start } → { $to }
puzzle-positions = { $start } → { $goal }
peg-name = Стержень { $peg }: { NUMBER($count) ->
    [0] пусто
    [1] диск { $disks }
   *[other] диски { $disks }
}

error-disk-count = В задаче может быть от 1 до 64 дисков.
error-not-a-peg = «{ $letter }» — не стержень. Нужны латинские буквы A, B и C, а при четырёх стержнях ещё D.
error-unknown-rules = Правил «{ $name }» нет. Есть classic, adjacent, cyclic и four-pegs.
error-not-a-code = Код задачи состоит из трёх частей, например classic:ABCA:CCCC.
error-sizes-differ = В начальной и целевой позициях дисков должно быть поровну, а не { $start } и { $goal }.
error-too-many-disks = Если стержней четыре, а дисков больше { $limit }, начало и цель должны быть целыми башнями. Точные подсказки для других позиций потребовали бы слишком много памяти.
error-missing-peg = В правилах «{ $rules }» нет стержня { $peg }.

## Moves that are not allowed

refusal-empty = Стержень { $peg } пуст
refusal-same-peg = Диск уже на { $peg }
refusal-no-such-peg = В этой задаче нет стержня { $peg }
refusal-larger = Диск { $disk } больше диска { $onto }
refusal-rules = Правила «{ $rules }» запрещают ход с { $from } на { $to }
refusal-not-the-tip = В режиме «Только верхушка» ты ходишь лишь диском 1

## Hints

hint-move = Перенести диск { $disk } с { $from } на { $to }
reason-goes-home = Путь для диска { $disk } свободен, а его место — на { $to }.
reason-so = Диску { $disk } нужно на { $to }, поэтому { $smaller }.
reason-for-that = { $aim } Для этого { $smaller }.
reason-gather = { $smaller ->
    [1] диск 1 сначала идёт на { $spare }
   *[other] диски 1–{ $smaller } сначала собираются на { $spare }
}
reason-spread = меньшие сначала освобождают место: { $places }
reason-makes-way = { $plan } Этот ход освобождает путь диску { $next }.
reason-twice = Диску { $disk } нужно на { $to }. Здесь быстрее перенести его в два хода, через { $via }.
reason-not-straight = Диску { $disk } нужно на { $to }, а по правилам путь лежит через { $via }.
reason-stops-over = Диску { $disk } нужно на { $to }, и один из кратчайших путей ведёт сначала на { $via }.
disks-on = { NUMBER($count) ->
    [1] диск
   *[other] диски
} { $disks } на { $peg }
places-and = { $list }; { $more }
already-solved = В этой позиции задача уже решена.
off-route = Точной подсказки для этой позиции нет
off-route-detail = Для этой башни подсказки есть только на маршруте Фрейма — Стюарта, а ход { $number } увёл с него.
back-to-route = Назад на маршрут
ring-route = A → { $second } → { $third } → A
