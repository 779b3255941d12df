## Files that cannot be loaded

load-unreadable = Der Inhalt ist nicht lesbar: { $cause }.
load-too-large = Das Limit von { $mebibytes } MiB ist überschritten.
load-other-format = Das ist eine andere Art von Hanoi-Datei.
load-newer = Der Inhalt stammt aus einem neueren Hanoi (Formatversion { $version }). Aktualisiere Hanoi zum Öffnen.
load-cut-off = Der Inhalt bricht vorzeitig ab.
load-damaged = Der Inhalt ist beschädigt: { $damage }
damage-misplaced = In Zeile { $line }, Spalte { $column } steht etwas Unerwartetes.
damage-missing = „{ $key }“ fehlt.
damage-not-a-move = Zug { $number } ist kein Paar von Stabbuchstaben.
damage-illegal-move = Zug { $number } ist regelwidrig. { $reason }.
damage-wrong-run = Die automatische Zugfolge ab Zug { $number } endet nicht wie angegeben.
damage-field = „{ $field }“ passt nicht zum Rest.

## Opening and saving

choose-open = Spiel oder Zuglisten öffnen
choose-save = Spiel speichern
path-name = Pfad
path-detail = Gib den Dateipfad ein oder füge ihn ein.
path-exists = Diese Datei gibt es schon.
path-changed-title = Diese Datei wurde geändert
path-changed = Sie wurde anderswo bearbeitet. Beim Ersetzen gehen diese Änderungen verloren. Um beide zu behalten, gib einen anderen Namen ein.
path-replace = Ersetzen
busy-opening = Lesen: { $percent } %
command-open-folder = Ordner prüfen
cannot-open = „{ $name }“ ließ sich nicht öffnen
cannot-paste = Der eingefügte Text ist nicht verwendbar
cannot-write = „{ $path }“ ließ sich nicht schreiben
written = Gespeichert
trouble-unusable = Eine gespeicherte Datei ist nicht verwendbar
trouble-set-aside = { $cause } Die Datei bleibt erhalten als { $path }
trouble-left-alone = { $cause } Du kannst weiterspielen. Diese Datei bleibt unverändert: { $path }
alert-one-of = { $title } (und noch { $more })
trouble-cannot-write = Dein Fortschritt lässt sich nicht speichern
trouble-cannot-write-detail = { $path } ließ sich nicht schreiben: { $cause }. Du kannst weiterspielen.

## Export

page-export = Züge exportieren
export-what = Züge
export-played = Gespielte Züge
export-timed = Mit Zeiten
export-timed-detail = Eine CSV-Tabelle aller Züge und abgelehnten Versuche: Zeit, Pause davor und übrige Züge.
export-best = Bester Restweg
export-format = Format
export-format-name = { $format ->
    [arrow] Pfeile
    [json] JSON
    [csv] CSV
   *[sentence] Sätze
}
export-sample = Beispiel: { $sample }
export-size = { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, etwa { $size }
export-nothing = Es gibt keine Züge zum Exportieren.
export-too-large = { NUMBER($moves) ->
    [one] { $moves } Zug bräuchte
   *[other] { $moves } Züge bräuchten
} etwa { $size }, das Limit ist { $limit }.
export-assists = Den besten Restweg zu exportieren zählt als Hilfe.
export-one-at-a-time = Ein anderer Export läuft noch
export-cancelled = Export abgebrochen
export-cancelled-detail = Keine Datei geschrieben.
busy-exporting = Export: { $percent } %

## A checked move list

report-title = Geprüft: { $name }
report-pasted = eingefügter Text
report-list = Liste { $index } von { $count } ({ $optimal } optimal)
report-previous = Vorige Liste
report-next = Nächste Liste
report-override = Anders lesen
report-start = Startstab
report-goal = Zielstab
report-infer = Alles wieder automatisch
report-fewer-disks = Mit weniger Scheiben prüfen
report-more-disks = Mit mehr Scheiben prüfen
report-text = Der Text
report-mistakes = Fehler
no-list = Es gibt keine Liste für das Spielfeld
no-list-detail = Dein eigenes Spiel bleibt, wie es war.
adopt-game = Als mein Spiel behalten
back-to-the-list = Zurück zur Liste
source-scroll = Text scrollen
source-line = Zeile { $line }: { $words }
source-current = Zeile { $line }, aktueller Zug: { $words }
source-faulty = Zeile { $line }, der Fehler: { $words }
assignment-any = Egal
assignment-any-disks = Scheibenzahl egal
assignment-require = { $disks } vorgeben
assignment-names = Die Stabnamen des Programms, der Reihe nach (--pegs)
assignment-position = Beliebiger Start, etwa ABCA (--position)
assignment-pattern = Wortlaut eines Zugs, etwa {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Wortlaut { $number }, falls es noch einen gibt
assignment-encoding = Kodierung der Dateien, etwa gbk (--encoding)
report-reading = So wurde gelesen
report-from-start = Ab { $start } prüfen
assignment-in-force = Diese und spätere Dateien werden nach der Aufgabe unten geprüft.

## A class

page-class = Klassenergebnis
class-file = Datei
class-verdict = Ergebnis
class-moves = Züge
class-diagnosis = Diagnose
class-sort = Nach „{ $column }“ sortieren
class-scroll = Dateien scrollen
class-list = { $file }, Liste { $index }
class-verdict-name = { $verdict ->
    [optimal] Optimal
    [solved] Extrazüge
    [unfinished] Unvollständig
    [illegal] Regelwidrig
   *[unreadable] Unlesbar
}
class-details = Start, Regeln und Stabnamen
class-save = Tabelle speichern
class-next = Nächste Datei
class-previous = Vorige Datei
class-place = { $place } von { $count }
class-all = Übersicht

## Progress as a file

progress-save = Fortschritt sichern
progress-restore = Fortschritt laden
progress-restored = Fortschritt geladen
progress-restored-detail = Er wurde zu deinem hinzugefügt. Der jeweils bessere Rekord bleibt.
progress-may-be-deleted = Safari löscht deine Spiele und Rekorde nach sieben Tagen ohne Besuch. Füge diese Seite zum Home-Bildschirm hinzu oder sichere deinen Fortschritt als Datei.
