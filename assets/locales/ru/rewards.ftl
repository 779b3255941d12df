## The Play page

page-play = Играть
card-back = Назад
source-journey = Путешествие
source-tower = Башня
source-custom = Своя задача
source-shuffle = Случайная задача
source-daily = Задача дня
card-journey = { $level } ждёт тебя в главе «{ $chapter }».
card-all-levels = Все уровни
card-lesson-new = Изучи одно правило для всех ходов. В уроке { NUMBER($count) ->
    [one] { $count } короткая часть
    [few] { $count } короткие части
   *[many] { $count } коротких частей
}.
card-lesson-at = Пройдено частей: { $done } из { $count }.
card-second-lesson = Второй урок
card-tower = Классическая игра.{ $disks ->
    [0] {""}
   *[other] {" "}Твой рекорд высоты: { $disks }.
}
card-other-rules = Другие правила
card-daily-open = Сегодня ещё не решена.
card-daily-solved = Сегодня решена.
card-daily-helped = Решена, но с помощью.
card-earlier-days = Прошлые дни
card-random = { $name }, { $least }–{ NUMBER($most) ->
    [one] { $most } ход
    [few] { $most } хода
   *[many] { $most } ходов
}. { NUMBER($solved) ->
    [0] Решённых пока нет.
   *[other] Решено путаниц: { $solved }.
}
card-options = Параметры
card-own = Любые начало, цель и правила.
card-speed-new = Играй на время.
card-speed-best = Твой рекорд ({ $name }): { $time }.

## The journey

twist-new-rules = Новое правило: { $rules }
twist-muddles = Новое: в начале диски перепутаны
twist-picture = Новое: цель — не башня
level-name = Уровень { $number } из { $count }
chapter-towers = Башни
chapter-muddles = Путаницы
stars-total = Твои звёзды: { $stars }
journey-detail = Твои звёзды: { $stars }. За минимум ходов дают три, за чуть большее число — две, за любое решение вручную — одну.
journey-level = Уровень { $number }: { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, звёзд: { $stars } из 3
journey-complete = Путешествие завершено!
journey-won = Пройдены все уровни, со всеми четырьмя видами правил.
journey-ending = Пройдены все уровни ({ $levels }). Твои звёзды: { $stars }.
journey-see = Твоё путешествие
stakes-alone = Без помощи
stakes-helped = С помощью
stakes-spoken = Без помощи можно получить три звезды. С помощью — не больше одной.

## The daily puzzle

badge-daily = Задача дня { $day }
daily-detail = Задача у всех одна. Реши её в тот же день и без помощи, чтобы продолжить серию. За прошлые дни тоже дают звёзды.
daily-today = Сегодня
daily-later = Следующие дни
daily-day = { $day }: { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, звёзд: { $stars } из 3
daily-copy = Копировать итог
daily-copied = Итог скопирован
daily-copied-detail = Он не выдаёт ни одного хода.
daily-result = Hanoi, задача дня { $day } { $stars } { NUMBER($extra) ->
    [0] Идеально!
    [one] { $extra } лишний ход.
    [few] { $extra } лишних хода.
   *[many] { $extra } лишних ходов.
}

## The finish

won-perfect = Идеально!
won-extra = Решено, { NUMBER($extra) ->
    [one] { $extra } лишний ход
    [few] { $extra } лишних хода
   *[many] { $extra } лишних ходов
}
won-with-help = Решено, но с помощью
won-fewest = { NUMBER($moves) ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} — меньше не бывает.
won-more = Можно решить за { NUMBER($best) ->
    [one] { $best } ход
    [few] { $best } хода
   *[many] { $best } ходов
}.
won-stars = Получено звёзд: { $stars } из 3.
won-fewer-moves = Новый рекорд! Прежний — { NUMBER($old) ->
    [one] { $old } ход
    [few] { $old } хода
   *[many] { $old } ходов
}.
won-faster = Новый рекорд времени: { $time } вместо { $old }!
streak = { NUMBER($days) ->
    [0] Серии пока нет
    [one] Серия: { $days } день
    [few] Серия: { $days } дня
   *[many] Серия: { $days } дней
}
won-one-star = За это — одна звезда. Без помощи можно получить три.
won-no-stars = Звёзды дают, когда ты доводишь игру до конца самостоятельно.
won-paused = Если часы стояли на паузе или зависали, рекорд времени не засчитывается.
won-elsewhere = Игра из файла или из прежней версии не идёт в рекорды.
won-try-for = Пройти за { $best }
came-home = Диск { $disk } на месте!
came-home-detail = Двигать его больше не придётся.
replaying = Повтор
replaying-detail = Твоя игра в твоём же темпе.
replaying-record = Игра с твоим лучшим временем.
replaying-list = Ходы из проверенного списка.
replay-paused = Повтор на паузе
replay-ended = Конец повтора
replay-resume = Продолжить
replay-again = Смотреть снова
off-in-replay = Во время повтора это недоступно
off-in-retry = Во время переигровки это недоступно
off-in-trip-detail = Сначала вернись с помощью этой кнопки.
hidden-in-replay = Это недоступно, пока ты не выйдешь из повтора.
hidden-in-retry = Это скрыто, пока ты не выйдешь из переигровки.
review-pace = { $count ->
    [0] Ровный темп, без долгих пауз.
   *[other] Раздумья перед ходами:
}
review-pause = Ход { $number } ({ $seconds } с)
review-pause-named = Раздумье перед ходом { $number }, в секундах: { $seconds }

## Speed play and the blindfold

speed-play = На скорость
how-to-speed-play = Каждая клавиша ниже делает целый ход. Время идёт с первого хода.
speed-leave = Выйти из игры на скорость
speed-average = Среднее из пяти
speed-per-second = Ходов в секунду
speed-splits = Когда диски встали на место
speed-split = { $disk ->
    [1] Финиш
   *[other] Диск { $disk }
}
speed-to-beat = рекорд
speed-ghost = Призрак моего рекорда
speed-recent = { $count ->
    [0] Здесь появятся твои забеги.
   *[other] Недавние забеги
}
speed-no-help = В игре на скорость нет клавиш «Подсказка» и «Решить»
how-to-speed-play-four = Чтобы сделать ход, набери номера двух стержней. Время идёт с первого хода.
blind-learn = В игре вслепую это тоже скрыто до финиша.
run-over = Забег окончен
run-over-detail = Нажми { $key }, чтобы начать новый.
run-guarded = Во время забега эта клавиша отключена
run-guarded-detail = Сначала закончи его или начни заново — либо используй мышь.
blindfold = Вслепую
how-to-blindfold = Игра вслепую: запомни, где диски. Они снова появятся на финише.
peg-hidden = Стержень { $peg }: скрыто
blind-refused = Так ходить нельзя
blind-holding = В руке диск со стержня { $peg }
blind-moved = Диск перенесён с { $from } на { $to }
blind-hint = Перенести диск с { $from } на { $to }
conditions-wait = Изменение вступит в силу со следующей игры
conditions-wait-detail = Нажми «Заново», чтобы применить сейчас.
