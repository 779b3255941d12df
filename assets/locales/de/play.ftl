## Puzzles

rules-name = { $rules ->
    [adjacent] Nachbarn
    [cyclic] Zyklisch
    [four-pegs] Vier Stäbe
   *[classic] Klassisch
}
rules-summary = { $rules ->
    [adjacent] Eine Scheibe darf nur zum Nachbarstab: zwischen A und B oder zwischen B und C.
    [cyclic] Scheiben ziehen nur in eine Richtung: A nach B, B nach C, C nach A.
    [four-pegs] Eine Scheibe darf auf jeden der vier Stäbe.
   *[classic] Eine Scheibe darf auf jeden Stab.
}
disk-count = { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}
move-count = { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
puzzle-tower = { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}, { $from } nach { $to }
puzzle-gather = { $start } nach { $to }
puzzle-positions = { $start } nach { $goal }
peg-name = Stab { $peg }: { NUMBER($count) ->
    [0] leer
    [1] Scheibe { $disks }
   *[other] Scheiben { $disks }
}

error-disk-count = Ein Rätsel hat 1 bis 64 Scheiben.
error-not-a-peg = „{ $letter }“ ist kein Stab. Nimm die Buchstaben A, B und C, bei vier Stäben auch D.
error-unknown-rules = Es gibt keine Regeln namens „{ $name }“. Wähle classic, adjacent, cyclic oder four-pegs.
error-not-a-code = Ein Rätselcode hat drei Teile, etwa classic:ABCA:CCCC.
error-sizes-differ = Start und Ziel brauchen gleich viele Scheiben, nicht { $start } und { $goal }.
error-too-many-disks = Bei vier Stäben und mehr als { NUMBER($limit) ->
    [one] { $limit } Scheibe
   *[other] { $limit } Scheiben
} müssen Start und Ziel ganze Türme sein. Exakte Tipps für andere Stellungen bräuchten zu viel Speicher.
error-missing-peg = Bei den Regeln „{ $rules }“ gibt es keinen Stab { $peg }.

## Moves that are not allowed

refusal-empty = Stab { $peg } ist leer
refusal-same-peg = Die Scheibe liegt schon auf { $peg }
refusal-no-such-peg = Dieses Rätsel hat keinen Stab { $peg }
refusal-larger = Scheibe { $disk } ist größer als Scheibe { $onto }
refusal-rules = Die Regeln „{ $rules }“ verbieten Züge von { $from } nach { $to }
refusal-not-the-tip = Bei „Nur Spitze“ ziehst du nur Scheibe 1

## Hints

hint-move = Zieh Scheibe { $disk } von { $from } nach { $to }
reason-goes-home = Scheibe { $disk } hat freie Bahn und gehört auf { $to }.
reason-so = Scheibe { $disk } muss nach { $to }, also { $smaller }.
reason-for-that = { $aim } Deshalb { $smaller }.
reason-gather = { $smaller ->
    [1] geht erst Scheibe 1 nach { $spare }
   *[other] kommen erst die Scheiben 1–{ $smaller } auf { $spare }
}
reason-spread = machen erst die kleineren Platz: { $places }
reason-makes-way = { $plan } Das schafft Platz für Scheibe { $next }.
reason-twice = Scheibe { $disk } muss nach { $to }. Hier geht es schneller, sie zweimal zu ziehen, über { $via }.
reason-not-straight = Scheibe { $disk } muss nach { $to }, und die Regeln schicken sie über { $via }.
reason-stops-over = Scheibe { $disk } muss nach { $to }, und ein kürzester Weg führt sie erst nach { $via }.
disks-on = { NUMBER($count) ->
    [1] Scheibe
   *[other] Scheiben
} { $disks } auf { $peg }
places-and = { $list }; { $more }
already-solved = Diese Stellung ist schon gelöst.
off-route = Hier ist kein exakter Tipp bekannt
off-route-detail = Für diesen Turm gibt es Tipps nur auf dem Frame-Stewart-Weg. Zug { $number } hat ihn verlassen.
back-to-route = Zurück zum Weg
ring-route = A → { $second } → { $third } → A
