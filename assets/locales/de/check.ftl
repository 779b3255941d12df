## The check command

cli-check = Zuglisten und gespeicherte Spiele prüfen
cli-check-files = Zu prüfende Dateien oder Ordner; - ist die Standardeingabe
cli-check-pegs = Die Namen des Programms für A, B, C und D, in dieser Reihenfolge
cli-check-pattern = Der Wortlaut eines Zugs, mit {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} sowie {"{"}{"}"} für Beliebiges; mehrfach möglich
cli-check-encoding = Die Kodierung der Dateien, etwa gbk (Standard: UTF-8 oder laut Byte-Order-Mark)
cli-reading-heading = Einlesen
cli-check-explain = Zeigen, wie jede Datei gelesen wurde
cli-check-explained = So wurde gelesen:
cli-check-csv = Tabelle mit einer Zeile pro Liste ausgeben
cli-check-progress = Prüfung … { $percent } %
cli-check-inferred = Was keine Option festlegt, wird aus jeder Liste erschlossen.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, Liste { $index } (ab Zeile { $line })

## Files that cannot be checked

check-not-text = Das ist keine Textdatei. Speichere die Züge als reinen Text, CSV oder JSON.
check-no-moves = Keine Züge gefunden. Ein Zug sieht so aus: „A -> C“ oder „Move disk 1 from A to C“. Gib einen anderen Wortlaut mit --pattern an.
check-no-match = Keine Zeile hat den mit --pattern angegebenen Wortlaut.
check-source-code = Das ist ab Zeile { $line } Quellcode. Führe das Programm aus und prüfe seine Ausgabe.
check-out-of-memory = Der Arbeitsspeicher reicht für die Prüfung nicht.
check-too-many-moves = Das Limit von { NUMBER($limit) ->
    [one] { $limit } Zug
   *[other] { $limit } Zügen
} ist überschritten.
check-too-many-lists = Das Limit von { NUMBER($limit) ->
    [one] { $limit } Liste
   *[other] { $limit } Listen
} ist überschritten.
check-too-deep = In Zeile { $line } sind Klammern tiefer verschachtelt als erlaubt (Limit: { $limit }).
check-cancelled = Die Prüfung wurde abgebrochen.
check-lost-letters = Zeile { $line } ist anders kodiert und hat ihre Buchstaben verloren. Gib die Kodierung an, etwa --encoding gbk.
check-crashed = { $crash } Keine Züge gefunden.
check-crash-line = Keine Züge gefunden, und Zeile { $line } meldet einen Absturz.
check-planner = Zeile { $line } stammt von einem Planer, der Scheiben auf andere Scheiben zieht. Gelesen werden nur Züge zwischen Stäben.
check-one-peg = Ab Zeile { $line } geht es um Züge, aber die Stäbe sind nicht zu erkennen. Ein Zug braucht beide Stäbe oder Scheibe und Zielstab. Stehen sie da, gib den Wortlaut mit --pattern an.
check-bad-encoding = „{ $label }“ ist keine Kodierung. Beispiele: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Ein Muster braucht {"{"}to{"}"} und dazu {"{"}from{"}"} oder {"{"}disk{"}"}, wie in „Ziehe {"{"}disk{"}"} von {"{"}from{"}"} nach {"{"}to{"}"}“.
pattern-repeated = { $slot } darf nur einmal vorkommen. Nimm für die anderen {"{"}{"}"}.
pattern-unknown-slot = { $slot } gehört nicht zu {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} und {"{"}{"}"}.
pattern-too-long = Ein Muster darf höchstens { $limit } Zeichen haben.
check-unknown-start = Das Bild in Zeile { $line } ist nicht der Start des Rätsels. Gib den Start mit --position an.
check-bad-peg-names = Gib { $count } verschiedene Namen an, durch Kommas getrennt, etwa eule,katze,fuchs.
check-doubt = Eine Bewertung ist nicht möglich. { $doubt } { $remedy }
remedy-pegs = Gib ihre Namen mit --pegs an, in der Reihenfolge A, B, C und ggf. D.
remedy-disks = Gib die gemeinte Anzahl mit --disks an.
remedy-goal = Gib das gemeinte Ziel mit --goal an.
remedy-start = Gib den gemeinten Start mit --position an.
remedy-position = Gib --position { $start } für diesen Start an oder --disks für einen Turm.
remedy-rules = Gib --rules four-pegs oder --rules classic an.
remedy-cut-short = Gib --disks an, damit sich zeigt, ob Züge fehlen.
remedy-ignore = Die Züge selbst sind eine vollständige Lösung. Um nur sie zu bewerten, gib ihren Wortlaut mit --pattern an.
remedy-encoding = Die Datei ist anders kodiert. Gib zuerst die Kodierung an, etwa --encoding gbk. Ansonsten: { $remedy }
remedy-source-code = Führe das Programm aus und prüfe seine Ausgabe. Steht sie auch in der Datei, gib den Wortlaut der Züge mit --pattern an.
remedy-damaged = Die Ausgabe ist vielleicht abgeschnitten. Ist die Zeile ein ganzer Zug, gib für jeden Wortlaut ein eigenes --pattern an.
remedy-pattern = Gib den Wortlaut eines Zugs mit --pattern an.
remedy-patterns = Gib für jeden Wortlaut eines Zugs ein eigenes --pattern an.
remedy-which-pattern = Gib mit --pattern an, was gemeint ist.
remedy-anchored-pattern = Gib den Wortlaut eines Zugs mit --pattern an. Mit ^ davor muss ein Zug am Zeilenanfang stehen.
rival-wording = Ab Zeile { $line } gibt es zwei Lesarten. Mit „{ $chosen }“ ist die Liste { $verdict }, mit „{ $other }“ aber { $rival }.
rival-title = Zeile { $line } kann ein Zug oder ein Titel sein: „{ $other }“. Mit ihr ist die Liste { $verdict }, ohne sie { $rival }.
rival-disks = Mit der Scheibenzahl aus Zeile { $line } ist die Liste { $verdict }, mit { $other } aber { $rival }.
rival-start = Die Liste in Zeile { $line } sagt nicht, wo ihre Scheiben starten. Von einem Turm aus ist sie { $verdict }, von { $other } aus aber { $rival }.
rival-goal = Mit einem Turm als Ziel ist die Liste { $verdict }, mit { $other } wie im Bild in Zeile { $line } aber { $rival }.
rival-four-pegs = Zeile { $line } nutzt einen vierten Stab. Mit drei Stäben ist die Liste { $verdict }, mit vier aber { $rival }.

## Verdicts and faults

verdict-optimal = Optimal: gelöst in { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
verdict-solved = Gelöst in { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}, davon { NUMBER($extra) ->
    [one] { $extra } Extrazug
   *[other] { $extra } Extrazüge
}
verdict-unfinished = Unvollständig nach { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
verdict-to-go = { $verdict }, noch { $remaining } bis zum Ziel
verdict-illegal = Regelwidrig bei Zug { $number }
verdict-word = { $verdict ->
    [optimal] optimal
    [solved] eine Lösung mit Extrazügen
    [unfinished] unvollständig
   *[illegal] regelwidrig
}

check-move = Zug { $number }
check-move-on-line = Zug { $number } in Zeile { $line }
check-illegal = { $place } ist regelwidrig. { $reason }.
check-wasted = { $place } ist der erste verschenkte Zug: Scheibe { $disk } von { $from } nach { $to } kostet { NUMBER($cost) ->
    [one] { $cost } Extrazug
   *[other] { $cost } Extrazüge
}.
check-better = { $waste } Am besten wäre Scheibe { $disk } von { $from } nach { $to } gewesen.
check-past-goal = { $waste } Das Rätsel war schon gelöst.
check-needs-optimal = Diese Aufgabe verlangt die wenigsten Züge. Mit Extrazügen ist sie nicht bestanden.
fault-wrong-disk = Er nennt Scheibe { $named }, aber auf { $peg } liegt Scheibe { $top } oben
fault-no-such-disk = Er nennt eine Scheibe, die es in diesem Rätsel nicht gibt; auf { $peg } liegt Scheibe { $top } oben
fault-unknown-peg = Er nennt einen Stab, den es in diesem Rätsel nicht gibt

## What was assumed

assumed-disks-declared = Annahme: { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}, laut Zeile { $line }.
assumed-disks-named = Annahme: { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}, nach der größten, die die Liste nennt.
assumed-disks-taken = Annahme: { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}, so viele, wie die Züge vom Startstab nehmen.
assumed-start = Annahme: Der Turm startet auf { $peg }.
assumed-start-pictured = Annahme: Das Bild in Zeile { $line } zeigt den Start.
assumed-disks-of-bug = Annahme: { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
}, denn damit ergibt dieser Fehler genau diese Liste.
assumed-disks-by-width = Die Scheibennummern wurden als Breiten gelesen. Dieser Bericht zählt ab 1.
assumed-goal = Annahme: Das Ziel ist { $peg }, denn dafür verschenkt die Liste die wenigsten Züge.
assumed-goal-by-largest = Annahme: Das Ziel ist { $peg } – wohin die größte Scheibe kam, sonst der letzte Stab.
assumed-roles = Start und Ziel ergeben sich aus den Stabnamen.
assumed-peg-names = Die Stabnamen wurden so gelesen: { $names }.
assumed-peg-name = „{ $name }“ ist { $peg }
assumed-disks-from-zero = Annahme: Die Liste zählt die Scheiben ab 0. Dieser Bericht zählt ab 1.
assumed-disks-from-largest = Annahme: Die Liste zählt die Scheiben ab der größten. Dieser Bericht zählt ab der kleinsten.
assumed-pictures = Die Züge wurden aus den Bildern der Stapel gelesen.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [one] Zeile { $lines } enthält keinen Zug und wurde übersprungen.
   *[other] { $count } Zeilen ohne Zug wurden übersprungen: { $lines }
}
warning-unread = Zeile { $line } enthält etwas, das einem Zug ähnelt, aber nicht als Zug gelesen wurde: „{ $quote }“
warning-missing-move = Zeile { $line } wurde nicht als Zug gelesen: „{ $quote }“. Sind solche Zeilen Züge, ist die Liste vielleicht perfekt.
warning-unfamiliar = Nur die Form spricht dafür, dass Zeile { $line } ein Zug ist: „{ $quote }“
warning-source-code = Der Text enthält Quellcode, etwa in Zeile { $line }: „{ $quote }“
warning-null = In Zeile { $line } steht nur „{ $quote }“. Meist wurde dann das Ergebnis einer Funktion ohne Rückgabewert ausgegeben.
warning-legal-from = Vom Start { $start } aus wäre jeder Zug erlaubt. Ist das gemeint, gib ihn mit --position an.
warning-other-puzzle = Dieses gespeicherte Spiel gehört zu einem anderen Rätsel ({ $puzzle }), daher zählt keiner seiner Züge.
warning-move-or-title = Zeile { $line } kann ein Zug oder ein Titel sein: „{ $quote }“
warning-crash = Zeile { $line } meldet einen Absturz oder Fehler: „{ $quote }“
warning-own-names = Die Stabnamen verraten nicht, welcher A, B oder C ist, etwa in Zeile { $line }: „{ $quote }“
warning-total = Zeile { $line } nennt als Summe { $stated }, aber die Liste hat { NUMBER($listed) ->
    [one] { $listed } Zug
   *[other] { $listed } Züge
}.
warning-size = Zeile { $line } nennt als Scheibenzahl { $stated }, aber die Liste wurde mit { $disks } geprüft.
warning-step = Die Schrittnummer in Zeile { $line } folgt nicht auf die vorige.
warning-equal-goal = Die Liste passt ebenso gut zum Ziel { $peg }.
warning-other-goal = Laut Zeile { $line } geht der Turm nach { $stated }, aber die Liste wurde mit einem anderen Ziel geprüft.
warning-other-start = Laut Zeile { $line } startet der Turm auf { $stated }, aber die Liste wurde mit einem anderen Start geprüft.
warning-fourth-peg = Die Liste nutzt einen vierten Stab. Ist das gewollt, prüfe sie mit den Regeln für vier Stäbe.

## Diagnoses

slip-title = { $slip ->
    [first-call] Erster rekursiver Aufruf
    [second-call] Zweiter rekursiver Aufruf
    [third-call] Dritter rekursiver Aufruf
    [classic-solution] Klassische Lösung
    [split] Zahl geparkter Scheiben
    [parked-peg] Parkstab als Hilfsstab
    [ignores-input] Eingabe ignoriert
    [printed-pegs] Ausgegebene Stäbe
    [base-case] Basisfall
    [missing-call] Aufruf fehlt
    [order] Reihenfolge der Zeilen
    [wrong-peg] Falscher Stab
    [wrong-size] Falsche Scheibenzahl
    [counter] Zugzähler
   *[disk-numbers] Scheibennummern
}
slip-either = Mehrere Programmfehler ergeben genau diese Züge. Suche also nach jedem.
slip-call = Dein { $call ->
    [first-call] erster
    [second-call] zweiter
   *[third-call] dritter
} rekursiver Aufruf bringt die kleineren Scheiben vom { $from } zum { $to }. Er sollte sie vom { $source } zum { $target } bringen.
slip-missing = Dein { $call ->
    [first-call] erster
    [second-call] zweiter
   *[third-call] dritter
} rekursiver Aufruf fehlt. Er sollte die kleineren Scheiben vom { $source } zum { $target } bringen.
slip-four-peg-call = Dein { $call ->
    [first-call] erster
    [second-call] zweiter
   *[third-call] dritter
} Aufruf bringt seine Scheiben vom { $from } zum { $to }. Er sollte sie vom { $source } zum { $target } bringen.
slip-printed = { $place ->
    [base] Dein Basisfall
    [rest] Die Zeile zwischen deinen rekursiven Aufrufen
   *[all] Dein Programm
} { $fault ->
    [backwards] gibt den Zug verkehrt herum aus
   *[spare] gibt den Hilfsstab aus
}: Richtig ist erst der Startstab, dann der Zielstab.
slip-silent-base = Dein Basisfall kehrt bei nur einer Scheibe zurück, ohne den Zug auszugeben. So zieht die kleinste Scheibe nie.
slip-base-twice = Dein Basisfall gibt seinen Zug aus, kehrt aber nicht zurück. So wird jeder Zug der kleinsten Scheibe doppelt ausgegeben.
slip-too-deep = Deine Rekursion geht eine Ebene zu tief: Sie gibt einen Zug aus, wenn keine Scheibe mehr übrig ist.
slip-no-return = Dein Basisfall gibt seinen Zug aus, kehrt aber nicht zurück. So läuft die Rekursion weiter, bis der Stack überläuft.
slip-prints-before = Dein Zug wird vor beiden rekursiven Aufrufen ausgegeben: Er gehört dazwischen.
slip-prints-after = Dein Zug wird nach beiden rekursiven Aufrufen ausgegeben: Er gehört dazwischen.
slip-wrong-peg = Deine Lösung ist perfekt, geht aber von { $from } nach { $to } statt von { $source } nach { $target }. Prüfe die Reihenfolge der Stäbe beim ersten Aufruf der Funktion.
slip-wrong-size = Deine Lösung ist perfekt, aber für { NUMBER($difference) ->
    [one] { $difference } Scheibe
   *[other] { $difference } Scheiben
} { $way ->
    [fewer] weniger
   *[more] mehr
} als verlangt. Prüfe, welche Zahl du übergibst und wo die Rekursion endet.
slip-disk-numbers = Deine Stäbe stimmen, die Scheibennummern aber nicht: Jeder Zug sollte n ausgeben.
slip-classic-solution = Dein Programm gibt die klassische Lösung aus, aber nach den Regeln „Nachbarn“ darf keine Scheibe direkt zwischen A und C ziehen.
slip-no-offset = Deine Stäbe stimmen, aber deine Züge mit drei Stäben zählen die Scheiben ab 1. Die k kleinsten sind geparkt, also musst du zu diesen Nummern k addieren.
slip-split = Deine Züge parken die falsche Anzahl Scheiben. Bei Turmhöhe { $disks } parken sie k = { $parked }, das braucht mindestens { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}. Am besten ist k = { $best }, das braucht { $fewest }.
slip-or = { $one } oder { $other }
slip-fourth-peg-unused = Deine Züge nutzen nur drei der vier Stäbe, und das dauert länger.
slip-parks-on-three-pegs = Deine Züge versetzen einen geparkten Turm mit nur drei Stäben. Zum Parken und Zurückholen kannst du alle vier nutzen.
slip-parked-peg = Dein Aufruf mit drei Stäben nimmt den Parkstab als Hilfsstab, aber dort warten die kleineren Scheiben. Er sollte den anderen Hilfsstab nehmen.
slip-counter = Deine Züge stimmen, die ausgegebene Anzahl aber nicht. Nutze einen Zähler für alle Aufrufe und erhöhe ihn bei jedem Zug um 1, auch im Basisfall.
slip-ignores-input = Dein Programm ignoriert die Eingabe: Es gibt für jede Scheibenzahl dieselben Züge aus.
slip-role-source = Startstab
slip-role-target = Zielstab
slip-role-spare = Hilfsstab
slip-role-middle = mittleren Stab
slip-role-parking = Parkstab
slip-role-free = anderen Hilfsstab
slip-calls = Ist deine Funktion hanoi(n, source, target, spare), lautet { $call ->
    [first-call] der erste Aufruf
    [second-call] der zweite Aufruf
   *[only] der Aufruf
} „{ $one }“. Ist sie hanoi(n, source, spare, target), lautet er „{ $other }“.
slip-right-line = Die Zeile sollte etwa so aussehen: „{ $right }“.
slip-steps-classic = Ein Aufruf für n Scheiben hat drei Schritte: n − 1 Scheiben vom Startstab zum Hilfsstab, Scheibe n zum Zielstab und die n − 1 Scheiben vom Hilfsstab zum Zielstab.
slip-steps-adjacent = Ein Aufruf für n Scheiben hat fünf Schritte: n − 1 Scheiben vom Startstab zum Zielstab, Scheibe n zum mittleren Stab, die n − 1 Scheiben zurück zum Startstab, Scheibe n zum Zielstab und die n − 1 Scheiben wieder zum Zielstab.
slip-steps-four-pegs = Ein Aufruf für n Scheiben hat drei Schritte. Parke die k kleinsten mit allen vier Stäben auf einem Hilfsstab, dem Parkstab. Bring den Rest mit dem Verfahren für drei Stäbe über den anderen Hilfsstab zum Zielstab. Hole dann die k Scheiben mit allen vier Stäben vom Parkstab zum Zielstab.
slip-first-difference = Der erste Fehler der Ausgabe steht in Zeile { $line }. Dort sollte Scheibe { $disk } von { $from } nach { $to } ziehen.

## A class

tally = { NUMBER($files) ->
    [one] { $files } Datei
   *[other] { $files } Dateien
}: { $optimal } optimal, { $solved } mit Extrazügen gelöst, { $unfinished } unvollständig, { $illegal } regelwidrig, { $unreadable } unlesbar.
tally-counters = { $tally } { NUMBER($lists) ->
    [one] { $lists } gelöste Liste besteht nicht, weil sie ihre Züge falsch zählt.
   *[other] { $lists } gelöste Listen bestehen nicht, weil sie ihre Züge falsch zählen.
}
tally-several = { $tally } Hat eine Datei mehrere Listen, zählt jede einzeln.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = Bewertet wurde nach verschiedenen Rätseln: { $puzzles }. Um alle nach demselben zu bewerten, gib Scheiben und Ziel an.
tally-flags = Die Optionen dafür sind --disks und --goal.

## How a file was read

explain-table = Es ist eine Tabelle. Die Überschriften in Zeile { $line } benennen die Spalten.
explain-json = Es ist JSON und wird Datensatz für Datensatz gelesen.
explain-pictures = Jeder Zug ist der Unterschied von einem Bild der Stapel zum nächsten.
explain-template = „{ $pattern }“ ergibt { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, ab Zeile { $line }.
explain-pattern = Das Muster „{ $pattern }“ ergibt { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}.
explain-role = { $role ->
    [step] die Schrittnummer
    [disk] die Scheibe
    [from] der Startstab
   *[to] der Zielstab
}
explain-slot-label = { $slot }, zuerst „{ $example }“, ist { $role }: Das zeigt ein Wort oder ein Pfeil.
explain-slot-order = { $slot }, zuerst „{ $example }“, gilt als { $role }, da der Startstab meist vorn steht.
explain-slot-behaviour = { $slot }, zuerst „{ $example }“, gilt wegen Position und Werten als { $role }.
explain-slot-other = { $slot }, zuerst „{ $example }“, wird übergangen.
explain-loose = { NUMBER($moves) ->
    [one] { $moves } Zug hat einen eigenen Wortlaut.
   *[other] { $moves } Züge haben einen eigenen Wortlaut.
}
explain-own-names = Diese Namen haben keine Reihenfolge, daher gilt A als Start des ersten Zugs.
explain-skipped = { NUMBER($count) ->
    [one] In Zeile { $lines } übersprungen: { $reason }.
   *[other] In { $count } Zeilen ({ $lines }) übersprungen: { $reason }.
}
explain-nothing-skipped = Nichts wurde übersprungen.
skip-damaged = ein abgeschnittener oder beschädigter Zug
skip-similar = Text, der einem Zug sehr ähnelt
skip-move-or-title = eine Abfrage oder ein Titel, vielleicht mit einem Zug
skip-lookalike = Text mit einem Stab oder einem Wort für Züge, aber ohne ganzen Zug
skip-crash = ein Absturz oder Fehler
skip-null = ein fehlender Wert
skip-commentary = Begleittext zu den Zügen, der keinen hinzufügt
skip-statement = eine Größe, eine Summe oder ein Ziel
skip-picture = ein Bild der Stapel
skip-code = Quellcode oder ein Stacktrace
skip-text = sonstiger Text
explain-runner-up = Zweite Wahl war „{ $pattern }“, weit abgeschlagen.
explain-runner-up-tried = Zweite Wahl war „{ $pattern }“; damit ist die Liste { $verdict }.
explain-no-runner-up = Es gab keine zweite Wahl.

## Feedback for the student

report-copy = Bericht kopieren
report-copied = Bericht kopiert
reports-save = Alle Berichte speichern
feedback-title = Feedback zu { $name }
feedback-evidence = Was passiert ist
feedback-advice = Was du tun kannst
feedback-optimal = Deine Lösung stimmt, und es gibt keine kürzere ({ $puzzle }).
feedback-solved = Deine Züge lösen das Rätsel, aber du brauchst { $moves }, obwohl es mit { $best } geht.
feedback-unfinished = Deine Züge sind erlaubt, aber am Ende ist das Rätsel nicht gelöst.
feedback-stray-tower = Deine Züge sind erlaubt, bringen den Turm aber nach { $peg }. Das Ziel ist { $goal }.
feedback-illegal = Dein Zug { $number } verstößt gegen die Regeln. { $reason }.
feedback-past-goal = Nach deinem Zug { $number } ist das Rätsel gelöst, aber es folgen weitere Züge.
feedback-no-moves = Es gibt keine Züge, also ist das Rätsel nicht gelöst.
feedback-which-list = Deine Datei hat { NUMBER($count) ->
    [one] { $count } Zugliste
   *[other] { $count } Zuglisten
}, davon { $passing } bestanden. Hier geht es um die ab Zeile { $line }.
feedback-verdict = Das Rätsel: { $puzzle }. { $verdict }.
feedback-before = Direkt vor dem regelwidrigen Zug, von unten nach oben:
feedback-at-end = Am Ende, von unten nach oben:
feedback-trace = Spiele deine Züge mit verschieden großen Münzen nach und finde den ersten falschen.
feedback-trace-on = Überlege, welcher Zug als Nächstes kommen müsste und warum er fehlt.
feedback-trace-to-line = Spiele deine Züge bis Zeile { $line } mit verschieden großen Münzen nach und finde heraus, woher diese Zeile kommt.
feedback-solution = Eine kürzeste Lösung ist: { $moves }.
feedback-unjudged = Deine Ausgabe ließ sich nicht bewerten. Sie gilt daher weder als richtig noch als falsch.
feedback-unread = Darin war keine Zugliste zu erkennen.
feedback-print-plainly = Schreibe nur die Züge auf die Standardausgabe, einen pro Zeile, etwa „Move disk 1 from A to C“.
feedback-name-pegs = Nenne die Stäbe A, B und C, einen vierten D. Der Turm startet auf A.
feedback-print-one = Gib nur eine Lösung aus, für die verlangte Scheibenzahl.
feedback-mend-crash = Starte dein Programm genauso und behebe zuerst diesen Fehler.
