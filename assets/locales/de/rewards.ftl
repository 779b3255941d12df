## The Play page

page-play = Spielen
card-back = Zurück
source-journey = Reise
source-tower = Turm
source-custom = Eigenes Rätsel
source-shuffle = Zufallsrätsel
source-daily = Tagesrätsel
card-journey = Weiter mit { $level }, in „{ $chapter }“.
card-all-levels = Alle Level
card-lesson-new = Lerne eine Regel für alle Züge, in { NUMBER($count) ->
    [one] { $count } kurzen Teil
   *[other] { $count } kurzen Teilen
}.
card-lesson-at = { $done } von { NUMBER($count) ->
    [one] { $count } Teil
   *[other] { $count } Teilen
} geschafft.
card-second-lesson = Zweite Lektion
card-tower = Der Klassiker.{ $disks ->
    [0] {""}
   *[other] {" "}Dein höchster Turm: { $disks }.
}
card-other-rules = Andere Regeln
card-daily-open = Heute noch nicht gelöst.
card-daily-solved = Heute gelöst.
card-daily-helped = Mit Hilfe gelöst.
card-earlier-days = Frühere Tage
card-random = { $name }, { $least }–{ $most } Züge. { NUMBER($solved) ->
    [0] Noch keins gelöst.
   *[other] Schon gelöst: { $solved }.
}
card-options = Optionen
card-own = Start, Ziel und Regeln nach Wahl.
card-speed-new = Spiel gegen die Uhr.
card-speed-best = Deine Bestzeit ({ $name }): { $time }.

## The journey

twist-new-rules = Neue Regel: { $rules }
twist-muddles = Neu: Die Scheiben liegen durcheinander
twist-picture = Neu: Das Ziel ist kein Turm
level-name = Level { $number } von { $count }
chapter-towers = Türme
chapter-muddles = Durcheinander
stars-total = Deine Sterne: { $stars }
journey-detail = Deine Sterne: { $stars }. Die wenigsten Züge bringen drei, ein paar mehr zwei, und jedes selbst zu Ende gespielte Rätsel einen.
journey-level = Level { $number }: { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, { $stars } von 3 Sternen
journey-complete = Reise geschafft!
journey-won = Du hast jedes Level geschafft, in allen vier Regelvarianten.
journey-ending = Alle { $levels } Level geschafft. Deine Sterne: { $stars }.
journey-see = Deine Reise
stakes-alone = Allein
stakes-helped = Mit Hilfe
stakes-spoken = Allein kannst du drei Sterne holen, mit Hilfe höchstens einen.

## The daily puzzle

badge-daily = Tagesrätsel { $day }
daily-detail = Alle bekommen dasselbe Rätsel. Löse es am selben Tag ohne Hilfe, damit deine Serie hält. Auch frühere Tage bringen Sterne.
daily-today = Heute
daily-later = Spätere Tage
daily-day = { $day }: { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, { $stars } von 3 Sternen
daily-copy = Ergebnis kopieren
daily-copied = Ergebnis kopiert
daily-copied-detail = Es verrät keinen Zug.
daily-result = Hanoi-Tagesrätsel { $day } { $stars } { NUMBER($extra) ->
    [0] Perfekt!
    [one] { $extra } Extrazug.
   *[other] { $extra } Extrazüge.
}

## The finish

won-perfect = Perfekt!
won-extra = Gelöst, mit { NUMBER($extra) ->
    [one] { $extra } Extrazug
   *[other] { $extra } Extrazügen
}
won-with-help = Gelöst, mit Hilfe
won-fewest = { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, weniger geht nicht.
won-more = Es geht auch in { NUMBER($best) ->
    [one] { $best } Zug
   *[other] { $best } Zügen
}.
won-stars = { $stars } von 3 Sternen geholt.
won-fewer-moves = Neuer Rekord! Bisher: { NUMBER($old) ->
    [one] { $old } Zug
   *[other] { $old } Züge
}.
won-faster = Neue Bestzeit: { $time } statt { $old }!
streak = { NUMBER($days) ->
    [0] Noch keine Serie
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
won-one-star = Das gibt einen Stern. Ohne Hilfe kannst du drei holen.
won-no-stars = Sterne gibt es für Spiele, die du selbst zu Ende spielst.
won-paused = Wenn die Uhr pausiert oder stockt, gibt es keine Bestzeit.
won-elsewhere = Ein Spiel aus einer Datei oder älteren Version bringt keinen Rekord.
won-try-for = Schaff’s in { $best }
came-home = Scheibe { $disk } ist am Ziel!
came-home-detail = Sie muss nie wieder ziehen.
replaying = Wiedergabe
replaying-detail = Dein Spiel, in deinem Tempo.
replaying-record = Das Spiel mit deiner Bestzeit.
replaying-list = Die Züge der geprüften Liste.
replay-paused = Wiedergabe pausiert
replay-ended = Ende der Wiedergabe
replay-resume = Weiter
replay-again = Von vorn
off-in-replay = Das geht bei der Wiedergabe nicht
off-in-retry = Das geht beim Üben nicht
off-in-trip-detail = Geh erst mit dem Knopf hier zurück.
hidden-in-replay = Das geht erst, wenn du die Wiedergabe verlässt.
hidden-in-retry = Das bleibt verborgen, bis du das Üben beendest.
review-pace = { $count ->
    [0] Gleichmäßiges Tempo, ohne lange Pause.
   *[other] Hier hast du gezögert:
}
review-pause = Zug { $number } ({ $seconds } s)
review-pause-named = Vor Zug { $number } hast du { $seconds } Sekunden gezögert

## Speed play and the blindfold

speed-play = Tempospiel
how-to-speed-play = Jede Taste unten macht einen ganzen Zug. Die Uhr startet mit dem ersten.
speed-leave = Tempospiel beenden
speed-average = Schnitt aus fünf
speed-per-second = Züge pro Sekunde
speed-splits = Zwischenzeit je Scheibe am Ziel
speed-split = { $disk ->
    [1] Endzeit
   *[other] Scheibe { $disk }
}
speed-to-beat = zu schlagen
speed-ghost = Geist meiner Bestzeit
speed-recent = { $count ->
    [0] Hier erscheinen deine Läufe.
   *[other] Letzte Läufe
}
speed-no-help = Im Tempospiel haben „Tipp“ und „Lösen“ keine Tasten
how-to-speed-play-four = Gib für einen Zug die Nummern zweier Stäbe ein. Die Uhr startet mit dem ersten.
blind-learn = Im Blindspiel ist auch das verborgen, bis du fertig bist.
run-over = Dieser Lauf ist zu Ende
run-over-detail = Drücke { $key } für einen neuen.
run-guarded = Diese Taste ist im Lauf gesperrt
run-guarded-detail = Spiel ihn zu Ende, starte ihn neu oder nimm die Maus.
blindfold = Blindspiel
how-to-blindfold = Blindspiel: Merk dir, wo die Scheiben liegen. Wenn du fertig bist, siehst du sie wieder.
peg-hidden = Stab { $peg }: verborgen
blind-refused = Dieser Zug ist nicht erlaubt
blind-holding = Du hältst eine Scheibe von { $peg }
blind-moved = Eine Scheibe zog von { $from } nach { $to }
blind-hint = Zieh eine Scheibe von { $from } nach { $to }
conditions-wait = Die Änderung gilt ab dem nächsten Spiel
conditions-wait-detail = Mit „Neustart“ gilt sie sofort.
