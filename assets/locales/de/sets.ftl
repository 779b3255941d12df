## A set

set-pattern = Finde das Muster
set-pattern-about = Löse Türme aus 1 bis 5 Scheiben in möglichst wenigen Zügen. Sage dann die nächste Zahl voraus.
set-planning = Planungstest
set-planning-about = Fünf Scheiben, in immer längeren Rätseln. Dies ist kein validiertes Testverfahren.
set-untitled = Rätselset
set-count = { $count } Rätsel
set-term-no-help = ohne Hilfe
set-term-no-undo = ohne Rückgängig
set-term-seconds = { $seconds } s pro Versuch
set-term-moves = höchstens { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
set-row = Nr. { $number }  { $puzzle }
set-error-not-a-set = Der Code eines Sets beginnt mit „set:“.
set-error-too-long = Der Code eines Sets hat höchstens { $limit } Zeichen.
set-error-too-many = Ein Set hat höchstens { $limit } Rätsel.
set-error-title = Der Titel eines Sets hat höchstens { $limit } Zeichen.
set-error-puzzle = Rätsel { $number } im Set ist beschädigt. { $cause }
set-error-solved = Rätsel { $number } im Set startet schon am Ziel.
set-error-option = Die Set-Option „{ $option }“ ist unbekannt, doppelt oder beschädigt.
set-bad = Dieses Set lässt sich nicht öffnen

## Working through it

set-place = Rätsel { $number } von { $count }
set-time-left = Restzeit
set-leave = Set verlassen
set-your-fewest = Dein Bestwert bisher: { $moves }.
set-your-fewest-alone = Dein Bestwert ohne Hilfe: { $moves }.
set-time-up = Die Zeit ist um
set-moves-up = Keine Züge mehr übrig
set-limit-detail = Versuch es nochmal oder mach weiter.
set-no-help = Dieses Set wird ohne Hilfe gespielt
set-no-undo = In diesem Set kannst du keinen Zug zurücknehmen
set-fixed = Die Rätsel eines Sets lassen sich nicht ändern
set-attempt-over = Dieser Versuch ist vorbei
page-set-results = Deine Tabelle
results-helped = { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, mit Hilfe
results-unsolved = Noch ungelöst
results-name = Dein Name oder Code
results-save = Speichern
results-afresh = Neu anfangen
results-afresh-warning = Das löscht Tabelle und Namen für die nächste Person. Ungespeicherte Ergebnisse gehen verloren.
results-afresh-sure = Tabelle leeren

## Find the pattern

pattern-offer = Voraussagen
pattern-question = Wie viele Züge { NUMBER($disks) ->
    [one] braucht { $disks } Scheibe
   *[other] brauchen { $disks } Scheiben
} mindestens?
pattern-question-detail = Sieh in deine Tabelle. Nach deiner Antwort zählt jeder weitere Versuch als „mit Hilfe“.
pattern-predict = Lösung zeigen
pattern-right = Ja: { NUMBER($disks) ->
    [one] { $disks } Scheibe braucht
   *[other] { $disks } Scheiben brauchen
} { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}. Deine Antwort war { $prediction }.
pattern-wrong = Deine Antwort war { $prediction }, aber { NUMBER($disks) ->
    [one] { $disks } Scheibe braucht
   *[other] { $disks } Scheiben brauchen
} { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}.
pattern-doubling = Jede Scheibe verdoppelt die Züge, und einer kommt dazu: Der kleinere Turm zieht zweimal, die neue Scheibe einmal.
pattern-legend = In der Legende versetzen Priester 64 Scheiben. Dafür brauchen sie { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}: bei einem Zug pro Sekunde über { NUMBER($years) ->
    [one] { $years } Jahr
   *[other] { $years } Jahre
}.

## Making and sharing a set

page-sets = Rätselsets
sets-about = Ein Set ist eine Liste von Rätseln für eine Klasse. Teile es als Link, und alle speichern ihre Ergebnisse als eigene Datei.
sets-start = Start
sets-go-on = Weiter
sets-share = Teilen
sets-make = Set erstellen
builder-title = Titel
builder-remove = Rätsel { $number } entfernen
builder-add-tower = + Turm
builder-add-muddle = + Durcheinander
builder-draw = + Eigenes
builder-add = Ins Set aufnehmen
builder-help = Hilfe erlauben und Minimum zeigen
builder-undo = Rückgängig erlauben
builder-seconds = Sekunden pro Versuch, falls begrenzt
builder-moves = Züge pro Versuch, falls begrenzt
builder-empty = Füge mindestens ein Rätsel hinzu.
builder-bad-limit = Ein Limit ist eine ganze Zahl ab 1. Leer heißt: kein Limit.
builder-impossible = Rätsel { $number } ist mit so wenigen Zügen nicht lösbar.
share-address = Adresse der Seite
share-address-detail = Gib für Link und QR-Code die Adresse an, unter der deine Klasse Hanoi öffnet.
share-code-only = Ohne https://-Adresse ist das Set eine Textzeile zum Einfügen in Hanoi.
share-too-long = Dieser Link ist zu lang für einen QR-Code.
share-qr = QR-Code für { $link }
share-copy-link = Link kopieren
share-copy-code = Code kopieren
share-copied = Set kopiert
share-try = Testen

## Marking results

result-name = { $pupil }, Rätsel { $number }
result-not-tried = Nicht versucht.
result-first-move = erster Zug nach { $seconds } s
result-refused = { $count } abgelehnt
result-attempts = { NUMBER($count) ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
result-helped = mit Hilfe
result-helped-elsewhere = Hilfe in einem anderen Versuch
tally-several-puzzles = Jedes Rätsel in den Ergebnissen einer Person zählt einzeln.
result-caution = Die Züge wurden nachgespielt. Zeiten, Namen und Hilfe sind aus den Dateien übernommen und können gefälscht sein.
