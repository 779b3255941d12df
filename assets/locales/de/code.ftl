tab-code = Code
learn-widen = Bereich vergrößern
learn-narrow = Bereich verkleinern
topic-tree = Baum
topic-counting = Anzahl
topic-tip = Spitze
topic-gray = Gray

## Stepping through a program

code-into = Hinein
code-over = Darüber
code-out = Aufruf beenden
code-back = Zurück
code-running = Als Nächstes: { $code }
code-calls-above = { NUMBER($calls) ->
    [one] { $calls } Aufruf
   *[other] { $calls } Aufrufe
} darüber
code-calls-folded = … noch { NUMBER($calls) ->
    [one] { $calls } Aufruf
   *[other] { $calls } Aufrufe
}
code-style = Stil
code-language = Sprache
code-order = Reihenfolge der Parameter
code-base = Basisfall
code-step-slip = Fehler nachvollziehen
code-slip-list = Ein Programm mit diesem Fehler gibt diese Züge aus:
code-faulty = Der Fehler: { $code }
code-missing = hier fehlt eine Zeile
code-past-slip = Das fehlerhafte Programm zieht bei Zug { $number } falsch und hält dort an.
code-no-goal = Dieses Programm braucht klassische Regeln und einen Turm als Ziel.
code-not-a-tower = Die Schleifen brauchen klassische Regeln und einen Turm als Start und als Ziel.
code-start-tower = Ganzen Turm starten
code-left = Zug { $number } dieses Spiels ist nicht der Zug des Programms.
code-go-back = Zurück bis direkt davor
copy = Kopieren
listing-copied = Programm kopiert
next-set-up = Jetzt: alle Scheiben auf den ersten Stab legen.
next-call = Jetzt: { $call } aufrufen.
next-nothing = n ist 0, also gibt es nichts zu ziehen.
next-one-move = n ist 1, also reicht ein Zug.
next-base-case = n ist { $disks }, das ist der Basisfall.
next-split = n ist { $disks }, also wird die Aufgabe zerlegt.
next-look = Jetzt: nachsehen, wo Scheibe { $disk } liegt.
next-in-place = Scheibe { $disk } liegt schon auf { $peg }.
next-out-of-place = Scheibe { $disk } liegt noch nicht auf { $peg }.
next-spare = Jetzt: den dritten Stab als Hilfsstab nehmen.
next-smaller = Die kleineren Scheiben müssen wieder obendrauf.
next-no-smaller = Es ist keine kleinere Scheibe zurückzuholen.
next-wrong = Hier geht es schief.
next-return = Jetzt: zurück zu { $call }.
next-last-return = Jetzt: Der erste Aufruf kehrt zurück.
next-move = Jetzt: Scheibe { $disk } von { $from } nach { $to } ziehen.
next-find = Jetzt: die kleinste Scheibe auf einem anderen Stab suchen.
next-test = Jetzt: aufhören, wenn es keine solche gibt.
next-count = Jetzt: weiterzählen, k Züge sind gemacht.
next-flip = Jetzt: das Bit suchen, das kippt.
next-disk = Jetzt: Die Stelle des Bits nennt die Scheibe.
next-end = Das Programm ist nach { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
} zu Ende.
role-label-source = Startstab
role-label-spare = Hilfsstab
role-label-target = Zielstab
role-of-peg = { $peg } ist der { $role }
call-carry = { NUMBER($disks) ->
    [1] Aufgabe: Scheibe 1 von { $from } nach { $to } ziehen.
   *[other] Aufgabe: Scheiben 1–{ $disks } von { $from } nach { $to } bringen.
}
call-gather = { NUMBER($disks) ->
    [1] Aufgabe: Scheibe 1 soll auf { $to } liegen.
   *[other] Aufgabe: Scheiben 1–{ $disks } auf { $to } sammeln.
}
call-nothing = Aufgabe: keine, denn der Aufruf hat keine Scheiben.
call-carried = Scheiben 1–{ $disks } zogen von { $from } nach { $to }
call-gathered = Scheiben 1–{ $disks } sind auf { $to } gesammelt
call-took = { $call } brauchte dafür { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}.
call-wrong = Diese Zeile zieht Scheibe { $disk } von { $from } nach { $to }
call-right = Ein richtiges Programm zieht jetzt Scheibe { $disk } von { $from } nach { $to }.
tree-finished = fertig
tree-running = läuft
tree-waiting = wartet
tree-future = folgt

## Why 2ⁿ − 1

count-reveal = Zeile zeigen
count-question = Wie viele Züge { NUMBER($disks) ->
    [one] braucht { $disks } Scheibe
   *[other] brauchen { $disks } Scheiben
}?
count-hide = Zeile verbergen
count-all = Bis 64
count-none = Leeren
count-moves = Züge
count-row = Scheiben: { $disks }. Züge: { $moves }
count-formula = Immer eins weniger als eine Zweierpotenz.
    Für n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Mal zwei plus eins
count-aside = Rest beiseite
count-largest = die größte
count-on-top = Rest obendrauf
count-frequencies = Wie oft jede Scheibe zieht
count-times = Scheibe { $disk }: { NUMBER($times) ->
    [one] { $times } Zug
   *[other] { $times } Züge
}

## Pictures

page-picture = Bild für Folien
picture-what = Motiv
picture-board = Spielfeld
picture-detail = Wie gerade zu sehen, { $size } Pixel, im aktuellen Design.
picture-no-tree = Der Aufrufbaum braucht klassische Regeln, einen Turm als Ziel und ein Spiel ohne verschenkten Zug.
picture-copied = Bild kopiert
