## The test command

cli-test = Ein Programm mit mehreren Größen ausführen und die Ausgabe bewerten
cli-test-no-sandbox = Es gibt keine Shell und keine Sandbox: Ein Programm kann deine Dateien lesen oder löschen. Teste fremde Programme in einem Container.
cli-test-command = Das Programm und seine Argumente. {"{"}n{"}"} ist die Scheibenzahl, die auch als Zeile auf der Standardeingabe kommt
cli-test-each = Jede dieser Dateien testen, als {"{"}file{"}"} im Befehl
cli-test-goal = Der Stab, auf den der Turm von A aus soll (Standard: der letzte)
cli-test-sizes = Die Scheibenzahlen, etwa 5, 1-10 oder 1,3,8-10
cli-test-timeout = Wie lange jeder Lauf dauern darf
cli-test-csv = Tabelle mit einer Zeile pro Programm ausgeben
test-bad-goal = Gib den Buchstaben eines Stabs an. Der Turm startet auf A, das kann also nicht das Ziel sein.
test-bad-sizes = „{ $sizes }“ ist keine Liste von Größen von 1 bis 64. Beispiele: 5, 1-10 oder 1,3,8-10.
test-too-large = { NUMBER($disks) ->
    [one] { $disks } Scheibe überschreitet
   *[other] { $disks } Scheiben überschreiten
} das Limit von { NUMBER($limit) ->
    [one] { $limit } Zug
   *[other] { $limit } Zügen
}.
test-bad-timeout = „{ $seconds }“ ist keine Sekundenzahl über 0. Beispiele: 10 oder 0.5.
test-file-without-each = Der Befehl enthält {"{"}file{"}"}, also nenne die Dateien mit --each.
test-each-without-file = Mit --each braucht der Befehl {"{"}file{"}"}, etwa: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = „{ $command }“ lässt sich nicht starten: { $cause }. Es gibt keine Shell, also gib jedes Argument als eigenes Wort an und ein Programm in diesem Ordner als ./NAME.
test-fourth-peg = Es nutzt einen vierten Stab. Ist das gewollt, gib --rules four-pegs an.
test-progress = Test läuft … { $ended } von { NUMBER($count) ->
    [one] { $count } Lauf
   *[other] { $count } Läufen
}
test-interrupted = Der Test wurde unterbrochen, seine Programme wurden gestoppt.

## Results

run-line = { $result ->
    [pass] {"OK    "}
    [fail] FEHLER
   *[unknown] {"?     "}
}  n = { $disks }  { $outcome }
run-no-moves = Keine Züge
run-miscounted = { $verdict }, aber falsch gezählt
run-unreadable = Nicht bewertbar
run-failed = Abgestürzt, mit Exit-Code { $status }
run-signalled = Abgestürzt, mit Signal { $signal }
run-timeout = Gestoppt, lief nach { $seconds } s noch
run-endless = Gestoppt, nach mehr als { $size } Ausgabe
run-not-started = Ließ sich nicht starten
test-passes = besteht bei jeder Größe.
test-fails = scheitert bei { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
} ({ $passed } von { NUMBER($count) ->
    [one] { $count } Größe
   *[other] { $count } Größen
} bestanden).
test-unjudged = ist bei { $unread } von { NUMBER($count) ->
    [one] { $count } Größe
   *[other] { $count } Größen
} nicht bewertbar.
test-tally = { NUMBER($count) ->
    [one] { $count } Programm
   *[other] { $count } Programme
}: { $passed } bestanden, { $failed } nicht bestanden, { $unreadable } nicht bewertbar.

## Feedback for the student

test-perfect = Dein Programm ist richtig und braucht die wenigsten Züge, bei jeder getesteten Größe: { $sizes }.
test-smallest-failing = Hier geht es um n = { $disks }, die kleinste Größe, bei der es scheitert.
test-smallest-longer = Hier geht es um n = { $disks }, die kleinste Größe mit Extrazügen.
test-unread-size = Hier geht es um n = { $disks }.
test-sizes-passed = Dein Programm besteht bei n = { $sizes }.
test-sizes-failed = Dein Programm scheitert bei n = { $sizes }.
test-how-run = Es wurde als „{ $command }“ ausgeführt, mit { $disks } als einziger Eingabezeile.
test-several-lists = Dein Programm gibt { NUMBER($count) ->
    [one] { $count } Zugliste
   *[other] { $count } Zuglisten
} aus, und jede muss das Rätsel lösen. Hier geht es um die ab Zeile { $line }.
test-solved-first = Die davor ausgegebenen Züge lösen das Rätsel aber.
test-opening = Die Ausgabe beginnt so:
test-standard-error = Das Ende der Standardfehlerausgabe:
test-prints-nothing = Dein Programm schreibt nichts auf die Standardausgabe.
test-prints-nothing-advice = Prüfe, ob deine Funktion aufgerufen wird und ob sie jeden Zug ausgibt, statt ihn zurückzugeben.
test-ignores-input-advice = Lies die Scheibenzahl aus den Argumenten oder dieser Eingabezeile. Schreibe sie nicht fest ins Programm.
test-not-started = Dein Programm ließ sich nicht starten: { $cause }.
test-not-started-advice = Prüfe, ob die Datei direkt ausführbar ist.
test-timeout = Dein Programm wurde in der erlaubten Zeit nicht fertig.
test-timeout-advice = Suche nach einer Endlosschleife und lass Pausen weg. Es gibt nur eine Eingabezeile, und kein Fenster und keine Taste, auf die es warten könnte.
test-endless = Dein Programm gibt viel mehr aus, als die kürzeste Lösung braucht, und wurde daher gestoppt.
test-endless-advice = Suche nach einer Schleife oder Rekursion, die nie endet. Es gibt nur eine Eingabezeile.
test-wants-input = Dein Programm wartet auf weitere Eingaben, bekommt aber nur die Scheibenzahl.
test-wants-input-advice = Lies die Scheibenzahl einmal ein und frage sonst nichts ab. Lass Menüs weg, ebenso ein „Enter drücken“ am Ende.
test-overflow = Deine Rekursion geht so tief, dass der Stack überläuft.
test-segmentation-fault = Dein Programm stürzt mit einem Speicherzugriffsfehler ab: ein falscher Zeiger oder Index oder eine endlose Rekursion.
test-segmentation-fault-advice = Prüfe jeden Zeiger und Index, etwa das & in scanf, und ob der Basisfall erreicht wird und zurückkehrt.
test-overflow-advice = Prüfe, ob jeder rekursive Aufruf ein kleineres n übergibt und ob der Basisfall erreicht wird und zurückkehrt.
test-crashed-with = Dein Programm bricht mit einem Fehler ab: „{ $error }“
test-crashed = Dein Programm endet nicht normal.
test-crashed-advice = Führe es selbst genauso aus. Es muss mit Exit-Code 0 enden: In C sollte main eine int-Funktion sein, die 0 zurückgibt.
