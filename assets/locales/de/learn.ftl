tab-why = Warum
tab-map = Karte
tab-moves = Züge
tab-review = Analyse
learn-no-table = Diesen Tab gibt es nicht für vier Stäbe mit mehr als { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}. Der Tab „Warum“ zeigt, wie du den Turm aufteilst.
learn-covered = Hier steht die Lösung. Wenn du sie ansiehst und weiterspielst, gibt es höchstens einen Stern.
learn-reveal = Lösung zeigen
learn-seen = „Lernen“ zeigte die Lösung: Weiterspielen bringt höchstens einen Stern. Willst du drei, schließe „Lernen“ und drücke „Neustart“.

## Why: the plan

why-plan = Der Plan
plan-now = Nächster Zug: Scheibe { $disk } von { $from } nach { $to }
plan-stages = Der ganze Plan
chain-link = muss { $disk } nach { $to }
chain-link-via = muss { $disk } über { $via } nach { $to }
chain-link-chosen = geht { $disk } nach { $to }
chain-so = { $chain }, dafür { $link }
hint-chain = { $reason } Dazu { $chain }.

## Why: tip rotation

why-tip = Spitze im Kreis
tip-detail = Die kleinste Scheibe heißt Spitze. Stell dir die Stäbe im Kreis vor: Bei jedem zweiten Zug geht die Spitze einen Stab weiter.
turn-left = gegen den Uhrzeigersinn
turn-right = im Uhrzeigersinn
tip-ring = Die Spitze liegt auf { $peg }
tip-turn = Jetzt: Die Spitze ist dran
tip-turn-detail = Sie geht von { $from } nach { $to }.
forced-turn = Jetzt: Die Spitze ruht
forced-turn-detail = Nur ein Zug lässt die Spitze in Ruhe, er ist also erzwungen: Scheibe { $disk } von { $from } nach { $to }.
tip-turns = Die Spitze geht { $direction }: { $route }.
tip-because-alone = Warum? Der Plan schickt die Spitze selbst von { $from } nach { $to }, also { $side }.
tip-because-odd = Warum? Der Plan schickt Scheibe { $disks } von { $from } nach { $to }, also { $side }. { $disks } ist ungerade, und ungerade Scheiben gehen in dieselbe Richtung wie die Spitze.
tip-because-even = Warum? Der Plan schickt Scheibe { $disks } von { $from } nach { $to }, also { $side }. { $disks } ist gerade, und gerade Scheiben gehen andersherum als die Spitze.
tip-plan = { NUMBER($changes) ->
    [0] Ab hier behält die Spitze ihre Richtung
    [1] Die Spitze muss einmal die Richtung wechseln
    [2] Die Spitze muss zweimal die Richtung wechseln
   *[other] Die Spitze muss { $changes }-mal die Richtung wechseln
}
tip-plan-detail = Wir planen von der größten Scheibe aus, aber die kleinste im Plan zieht zuerst. Nach jedem dieser Züge kommen die kleineren Scheiben obendrauf.
tip-stretch = Ab Zug { $first } { $direction }, für { $legs }
tip-leg = Scheibe { $disk } { $from }→{ $to }
tip-more-changes = { NUMBER($more) ->
    [1] Es folgt noch ein Wechsel.
   *[other] Es folgen noch { $more } Wechsel.
}
tip-done = Der Turm ist am Ziel, und die Spitze darf ruhen.

## Why: Gray code

why-gray = Gray-Code
gray-disk = Scheibe
gray-now = jetzt
gray-next = dann
gray-counts = Der Zähler steht auf { $now }, dann kommt { $next }.
gray-tip = Jetzt kippt das Bit von Scheibe 1, wie jedes zweite Mal: Die Spitze zieht.
gray-forced = Suche jetzt die 1, die am weitesten rechts steht, und kippe das Bit links davon: Scheibe { $disk }, der erzwungene Zug.
gray-detail = Jede Scheibe hat ein Bit: 0 oder 1. Ein Gray-Code zählt (die Zahl in Klammern), indem immer nur ein Bit kippt. Es zieht die Scheibe, deren Bit kippt.
gray-done = Das Zählen ist zu Ende, kein Bit muss mehr kippen.

## Why: recursion

why-recursion = Rekursion
role-from = von
role-to = nach
role-spare = über
recursion-carry = Versetze { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}
recursion-gather = Sammle { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}
recursion-call = { $title }: von { $from } nach { $to }, Hilfsstab { $spare }
recursion-more = Noch { NUMBER($calls) ->
    [one] { $calls } Aufruf
   *[other] { $calls } Aufrufe
} zeigen
recursion-fewer = Weniger Aufrufe zeigen
recursion-now = Jede Zeile ist so eine Aufgabe, Aufruf genannt, und wartet auf die darunter. Die letzte zieht Scheibe { $disk } von { $from } nach { $to }.
recursion-carry-detail = Rekursion löst eine Aufgabe durch kleinere Aufgaben derselben Art. So versetzt du einen Turm: Versetze die kleineren Scheiben auf den Hilfsstab, zieh die größte und setze die kleineren wieder obendrauf.
recursion-gather-detail = Sammeln ist dieselbe Aufgabe für verstreute Scheiben, ohne gemeinsamen Startstab.
recursion-done = Alle Aufgaben sind erledigt.

## Why: other puzzles

plan-rule-other = Suche die größte Scheibe, die nicht an ihrem Platz liegt. { $rules ->
    [adjacent] Sie darf nur zum Nachbarstab, zwischen A und C zieht sie also zweimal. Bei jedem Zug müssen alle kleineren Scheiben auf dem dritten Stab warten.
    [cyclic] Sie darf nur in eine Richtung. Soll sie einen Stab zurück, zieht sie also zweimal. Bei jedem Zug müssen alle kleineren Scheiben auf dem dritten Stab warten.
    [four-pegs] Während sie zieht, können sich die kleineren Scheiben auf die zwei anderen Stäbe verteilen. Eine Suche durch alle Stellungen findet die beste Verteilung.
   *[classic] Während sie zieht, müssen alle kleineren Scheiben auf dem dritten Stab warten. Manchmal geht es schneller, sie zweimal zu ziehen.
}
plan-first = Für die Scheiben heißt das: Jetzt { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] Bring Scheibe 1 nach { $peg }
   *[other] Bring die Scheiben 1–{ $disks } nach { $peg }
}
stage-spread = Lege { $places }
stage-home = Bring die Scheiben 1–{ $disks } an ihre Plätze
split-title = Die Frame-Stewart-Aufteilung
split-detail = Parke die kleinsten Scheiben mithilfe aller vier Stäbe, versetze den Rest mit dreien und hole dann die geparkten zurück. Frame und Stewart fanden das 1941. Bousch bewies 2014, dass die beste Aufteilung nicht zu schlagen ist.
split-park = { NUMBER($disks) ->
    [1] Parke Scheibe 1 auf { $peg }
   *[other] Parke die Scheiben 1–{ $disks } auf { $peg }
}
split-carry = { NUMBER($count) ->
    [1] Bring Scheibe { $last } nach { $peg }
   *[other] Bring die Scheiben { $first }–{ $last } mit drei Stäben nach { $peg }
}
split-choice = Züge insgesamt, je nach Zahl geparkter Scheiben:
split-bar = { $parked } geparkt: { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
split-left = Dieses Spiel weicht von der Aufteilung ab. Der Plan geht von hier aus weiter.
split-lost = Dieses Spiel weicht von der Aufteilung ab, und von hier ist kein exakter Weg bekannt.
choices-title = Warum dieser Zug?
choices-detail = Probiere jeden erlaubten Zug und zähle, wie viele dann noch fehlen. Beim besten sind es am wenigsten.
choices-methods = „Spitze im Kreis“, Gray-Code und Rekursion brauchen klassische Regeln und einen Turm als Ziel.
choices-best = bester: noch { $left }
choices-shortest = bester
choices-more = { $more } mehr übrig
choices-leaves = noch { $left }

## Map

map-name = Karte aller Stellungen
map-detail = Jeder Punkt ist eine Stellung, jede Linie ein Zug. Zoome hinein, um die Stäbe eines Punkts zu sehen, größte Scheibe zuerst.
map-four-pegs = Die Karte gibt es nur für drei Stäbe.
map-find-me = Zu mir
map-whole = Ganze Karte
map-zoom = Kartenzoom
map-play = Scheibe { $disk } von { $from } nach { $to } ziehen
map-corner = Alle auf { $peg }
map-you = Du
map-trail = Spur
map-way = Kürzester Weg
map-here = Du bist hier: noch { $left }
map-there = Von dort: noch { $left }
map-click = Klicke, um diesen Zug zu spielen.
map-point = Verschiebe die Karte durch Ziehen. Zoome durch Scrollen oder mit zwei Fingern. Wähle einen umkreisten Punkt als Zug.

## Moves

moves-detail = Die gespielten Züge, dann der beste Restweg. Wähle einen, um dorthin zu springen.
moves-scroll = Züge scrollen
moves-start = Start
moves-wasted = { $cost } verschenkt
moves-undone = rückgängig
moves-best-finish = bester Restweg
move-described = Scheibe { $disk } von { $from } nach { $to }
move-numbered = Zug { $number }: { $what }

## Review

review-nothing-yet = Noch nichts zu analysieren
review-nothing-yet-detail = Spiele ein paar Züge. Jeder verschenkte erscheint hier, mit einem besseren.
review-summary = { NUMBER($mistakes) ->
    [0] Kein Zug verschenkt
    [one] { $mistakes } Fehler kostete { NUMBER($wasted) ->
        [one] { $wasted } Zug
       *[other] { $wasted } Züge
    }
   *[other] { $mistakes } Fehler kosteten { $wasted } Züge
}
review-plot-detail = Die Linie zeigt die übrigen Züge. Jeder gute Zug senkt sie um eins.
review-scroll = Fehler scrollen
plot-described = Übrige Züge, von { $first } am Anfang bis { $last } am Ende
plot-to-go = noch { $moves }
plot-move = Zug { $number }
plot-point = Nach Zug { $number }: noch { $left }
mistake-title = Zug { $number }: { NUMBER($cost) ->
    [one] { $cost } Zug
   *[other] { $cost } Züge
} verschenkt
detour-title = Züge { $first }–{ $last }: { NUMBER($cost) ->
    [one] { $cost } Zug
   *[other] { $cost } Züge
} verschenkt
cause-wrong-start = { NUMBER($last) ->
    [1] Zug 1 war
   *[other] Die Züge 1–{ $last } waren
} ein perfekter Anfang für Stab { $peg }, aber der ist nicht das Ziel.
cause-wrong-tower = Diese Züge führten { NUMBER($disks) ->
    [1] Scheibe 1
   *[other] die Scheiben 1–{ $disks }
} in Richtung { $peg }. Das half nicht.
cause-took-back = Das machte nur Zug { $earlier } rückgängig.
stray-missed = Scheibe { $disk } hätte direkt nach { $to } ziehen können.
stray-blocks = Scheibe { $disk } kam Scheibe { $larger } in die Quere, die von { $from } nach { $to } muss.
stray-in-place = Scheibe { $disk } lag auf { $peg } fürs Erste schon richtig.
stray-too-soon = Scheibe { $disk } muss nach { $to }, also müssen kleinere Scheiben erst Platz machen.
mistake-played = Gespielt: Scheibe { $disk }, { $from } → { $to }
mistake-better = Besser: Scheibe { $disk }, { $from } → { $to }
mistake-hidden = Der bessere Zug ist verborgen.
retry-title = Zug { $number } üben
retry-detail = Finde hier den besten Zug. Dein Spiel bleibt erhalten.
retry-detail-any-disk = Finde hier den besten Zug. Du darfst jede Scheibe ziehen.
retry-right = Richtig!
retry-right-detail = Dieser Zug liegt auf dem kürzesten Weg.
retry-wrong = Nicht der beste Zug
retry-wrong-detail = Er verschenkt { NUMBER($cost) ->
    [one] { $cost } Zug
   *[other] { $cost } Züge
}.
retry-again = Nochmal
retry-back = Zurück zum Spiel

## Tip-only play

tip-only-start = Schick die Spitze nach links ({ $left }) oder rechts ({ $right })
tip-only-start-tap = Schick die Spitze nach links oder rechts
tip-only-start-detail = Die Spitze ist Scheibe 1. Nach jedem ihrer Züge folgt der einzige andere Zug von selbst.
tip-route = Weg der Spitze: { $route }
tip-only-under-way = Rechts heißt A → B → C → A. Links ist andersherum. Wo landet der Turm?
tip-only-elsewhere = Nach { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} steht der Turm auf { $peg }, aber das ist nicht das Ziel.
tip-only-shortest = Eine feste Richtung ist der kürzeste Weg: Ein Turm der Höhe { $disks } war mit Zug { $moves } am Ziel. Klappt dieselbe Richtung mit einer Scheibe mehr?
tip-only-longer = Der Turm ist nach { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} am Ziel, davon { $extra } zu viel.
tip-only-changed = Und wenn die Spitze nie die Richtung wechselt?
tip-only-other-way = Und wenn die Spitze andersherum geht?

## The guided lessons

lesson-title = Teil { $number } von { $count }: { $title }
lesson-next = Weiter
lesson-skip = Auslassen
lesson-previous = Voriger Teil
lesson-rules = So geht’s
lesson-rules-task = Bring beide Scheiben auf Stab C. Zieh immer nur eine Scheibe, die oben liegt, und lege nie eine auf eine kleinere.
lesson-rules-done = Das ist schon das ganze Spiel. Nun kommt eine Regel, mit der du jeden Zug findest.
lesson-asked = Was ist im Weg?
ask-largest = Welche ist die größte Scheibe, die noch nicht auf { $to } liegt? Drücke darauf.
ask-yes = Ja.
ask-must-go = Scheibe { $disk } muss nach { $to }.
ask-new-goal = Also ist { $to } jetzt das Ziel für Scheibe { $disk }.
ask-in-the-way = Welche Scheibe ist im Weg? Drücke darauf.
ask-largest-in-the-way = Welche ist die größte Scheibe im Weg? Drücke darauf.
ask-wait = Wo kann Scheibe { $disk } warten, ohne Scheibe { $larger } zu stören? Drücke auf den Stab.
ask-piece = Stell dir die Scheiben 1, 2 und 3 als einen Block vor. Er versperrt Scheibe 4 den Weg. Wo kann er warten? Drücke auf den Stab.
lesson-free = Scheibe { $disk } hat freie Bahn. Zieh sie nach { $to }.
lesson-asked-done = Beginne mit der größten Scheibe, die nicht am Ziel ist. Ist ihr eine im Weg, muss diese auf dem anderen Stab warten.
lesson-reminded = Frag weiter
lesson-reminded-task = Scheibe { $disk } muss nach { $goal }. Ist eine Scheibe im Weg? Überlege erst, dann zieh.
lesson-reminded-done = Der Stab, auf dem eine Scheibe warten muss, ist ihr neues Ziel. Frag bei ihr weiter, bis eine Scheibe freie Bahn hat.
lesson-unprompted = Frag im Kopf
lesson-unprompted-task = Diesmal ist { $goal } das Ziel. Stell dir die Fragen im Kopf, dann zieh.
lesson-unprompted-done = Dieselben Fragen helfen bei jedem Ziel.
lesson-piece = Drei Scheiben, ein Block
lesson-piece-task = Jetzt ist { $peg } das Ziel für den Block. Vergiss Scheibe 4 und baue den Block auf { $peg }, Scheibe für Scheibe.
lesson-piece-aside = Der Block ist aus dem Weg. Zieh jetzt Scheibe 4.
lesson-piece-on-top = Scheibe 4 ist am Ziel. Baue jetzt den Block obendrauf, auf { $peg }.
lesson-piece-done = Der Block macht Platz, die größte Scheibe zieht, und der Block kommt obendrauf. So geht es bei jedem Turm.
lesson-first-move = Nur der erste Zug
lesson-first-move-task = Das Ziel ist { $goal }. Denk an die größte Scheibe und mach dann nur den ersten Zug.
lesson-first-move-done = Richtig! Das ist der beste erste Zug.
lesson-alone = Ganz allein
lesson-scramble-task = Bring alle Scheiben in { NUMBER($best) ->
    [one] { $best } Zug
   *[other] { $best } Zügen
} nach { $goal }.
lesson-scramble-done = Perfekt, und ganz allein! Die Regel hilft bei jedem Durcheinander.
lesson-tip = Die Spitze
lesson-tip-task = Scheibe 1, die kleinste, heißt Spitze. Sie geht im Kreis wie im Bild: { $route }. Zieh sie.
lesson-tip-rest = Die Spitze war gerade dran und macht jetzt Pause. Folge dem Pfeil.
lesson-tip-done = Zug, Pause, Zug, Pause. Bei einem ganzen Turm geht die Spitze immer in dieselbe Richtung.
lesson-forced = Der einzige andere Zug
lesson-forced-tip = Diesmal ist { $goal } das Ziel, und die Spitze geht { $route }. Zieh die Spitze.
lesson-forced-task = Lass die Spitze liegen. Zwischen den beiden anderen Stäben ist nur ein Zug erlaubt. Finde ihn.
lesson-forced-done = Wenn die Spitze Pause macht, gibt es nur einen Zug. Du wählst also nur die Richtung der Spitze.
lesson-direction = Wie herum?
lesson-direction-task = Zähle die Scheiben. Ungerade: Die Spitze geht zuerst zum Ziel. Gerade: Sie geht zum anderen leeren Stab. Mach nur diesen Zug.
lesson-direction-done = Richtig! Ab jetzt geht die Spitze immer so herum im Kreis.
lesson-tower-task = Bring den Turm in { NUMBER($best) ->
    [one] { $best } Zug
   *[other] { $best } Zügen
} nach { $goal }. Zähle erst die Scheiben, dann zieh abwechselnd.
lesson-tower-done = Perfekt, und ganz allein! Das klappt bei jedem ganzen Turm. Bei einem Durcheinander frag, was im Weg ist.
lesson-nearly = Gelöst! Drücke „Neustart“ und versuch es ohne Hilfe in { NUMBER($best) ->
    [one] { $best } Zug
   *[other] { $best } Zügen
}.
lesson-not-by-hand = Drücke jetzt „Neustart“ und mach die Züge selbst.
lesson-parts-left = { NUMBER($left) ->
    [0] Damit ist die Lektion zu Ende.
    [one] { $left } Teil fehlt noch.
   *[other] { $left } Teile fehlen noch.
}
lesson-undo = { $cause } Drücke „Rückgängig“ und versuch es nochmal.
lesson-wrong-answer = Nicht ganz
answer-empty = Auf { $peg } liegt keine Scheibe.
answer-on-the-goal = Scheibe { $disk } ist schon am Ziel.
answer-not-largest = Eine Scheibe, die größer ist als { $disk }, muss auch noch ziehen.
answer-out-of-the-way = Scheibe { $disk } braucht Stab { $peg } nicht.
answer-nothing-smaller = Nur eine kleinere Scheibe kann Scheibe { $disk } aufhalten, und auf { $peg } liegt keine.
answer-smaller-blocker = Scheibe { $disk } ist im Weg, aber eine größere auch.
answer-on-top = Dann wäre Scheibe { $disk } auf { $peg } zugedeckt.
answer-underneath = Scheibe { $disk } will nach { $peg } und darf nicht auf einer kleineren landen.
lesson-slip = Es geht kürzer, darum wurde dein Zug zurückgenommen
lesson-slip-follow-arrow = Schick die Spitze andersherum, dem Pfeil nach.
lesson-slip-tips-turn = Die Spitze ist dran. Zieh Scheibe 1.
lesson-slip-tip-just-moved = Die Spitze war gerade dran. Mach den einzigen Zug, bei dem sie liegen bleibt.
lesson-slip-odd = Es { NUMBER($disks) ->
    [one] ist { $disks } Scheibe
   *[other] sind { $disks } Scheiben
}, eine ungerade Zahl. Also geht die Spitze zuerst zum Ziel.
lesson-slip-even = Es sind { $disks } Scheiben, eine gerade Zahl. Also geht die Spitze zuerst zu dem Stab, der nicht das Ziel ist.
lesson-slip-habits = Wechsle ab: erst die Spitze, immer in dieselbe Richtung, dann der einzige andere Zug.
lesson-over = Dieser Teil ist zu Ende
lesson-over-detail = Mit dem Pfeilknopf geht es weiter. Mit „Neustart“ spielst du ihn nochmal.
show-me-how = Zeig’s mir
learn-the-rule = Regel lernen
page-rule = Die Regel
rule-largest = Suche die größte Scheibe, die nicht am Ziel ist.
rule-in-the-way = Suche die größte Scheibe, die ihr im Weg ist. Diese muss auf dem anderen Stab warten. Das ist jetzt ihr Ziel.
rule-free = Frag bei ihr weiter, bis eine Scheibe freie Bahn hat. Zieh sie und fang wieder von vorn an.
rule-tip-ring = Die Spitze ist Scheibe 1. Bei jedem zweiten Zug geht sie im Kreis einen Stab weiter.
rule-tip-forced = Mach dazwischen den einzigen Zug, bei dem die Spitze liegen bleibt.
rule-tip-direction = Ist die Zahl der Scheiben ungerade, geht die Spitze zuerst zum Ziel. Ist sie gerade, zum anderen Stab.
