language-name = Deutsch
number-sample = 1.234.567,8
app-title = Hanoi

## Menus and commands

menu-game = Spiel
menu-edit = Bearbeiten
menu-view = Ansicht
menu-help = Hilfe
menu-tick = ✓
command-peg = Aufnehmen oder ablegen
command-peg-named = Stab { $peg }
command-replay = Abspielen
command-mute = Ton aus
command-escape = Scheibe zurücklegen
command-tip-left = Spitze links
command-tip-right = Spitze rechts
command-hint = Tipp
command-solve = Lösen
command-pause = Pause
command-step = Schritt
command-forward = Einen Zug vor
command-back = Einen Zug zurück
command-home = Zum Anfang
command-end = Zum letzten Zug
command-undo = Rückgängig
command-redo = Wiederholen
command-restart = Neustart
command-shuffle = Mischen
command-next-puzzle = Nächstes Rätsel
command-tip-only = Nur Spitze
command-lesson = Geführte Lektion
command-tip-lesson = Lektion: Spitze im Kreis
command-leave-lesson = Lektion verlassen
command-retry = Üben
command-learn = Lernen
command-presentation = Präsentationsmodus
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-zoom-reset = Originalgröße
command-open = Öffnen
command-save = Speichern
command-save-as = Speichern unter
command-export = Exportieren
command-copy-code = Rätselcode kopieren
command-paste = Code oder Zugliste einfügen
command-dismiss = Schließen
command-quit = Beenden
leave-presentation = Verlassen
cancel = Abbrechen
close = Schließen
play = Start
play-named = { $name } starten
key-space = Leertaste
key-ctrl = Strg
key-shift = Umschalt
key-escape = Esc
key-home = Pos1
key-end = Ende
key-page-up = Bild↑
key-page-down = Bild↓

## Around the board

disks = Scheiben
fewer-disks = Weniger Scheiben
more-disks = Mehr Scheiben
goal = Ziel
goal-peg = Ziel { $peg }
goal-pictured = Das Ziel ist { $pegs }
stat-moves = Züge
stat-to-go = Übrig
stat-best = Minimum
stat-time = Zeit
named = { $title }: { $value }
percent = { $number } %
seconds = { $seconds } s
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Mit Hilfe
badge-rules = Regeln: { $rules }
badge-table = Tipps berechnen: { $percent } %
timeline = Zeitleiste
timeline-show = Zeitleiste zeigen
timeline-hide = Zeitleiste verbergen
timeline-at = Zug { $at } von { $total }
move-number = Zugnummer
speed = Tempo
speed-rate = { $moves } Züge/s

## The message line

aim-tower = Bring alle Scheiben auf Stab { $peg }
aim-picture = Ordne die Scheiben wie im Zielbild an
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}hoch { $exponent },
how-to-play = Zieh eine Scheibe, die oben liegt, auf einen anderen Stab, aber nie auf eine kleinere.
holding = Du hältst Scheibe { $disk } von { $peg }
holding-detail = Lege sie auf einen anderen Stab. Mit Esc legst du sie zurück.
moved = Scheibe { $disk } zog von { $from } nach { $to }
refusal-larger-detail = Eine Scheibe darf nur auf eine größere oder auf einen leeren Stab.
refusal-empty-detail = Wähle einen Stab, auf dem eine Scheibe liegt.
refusal-not-the-tip-detail = Schick die Spitze nach links oder rechts. Die anderen Scheiben ziehen von selbst.
stray-tower = Der Turm steht auf { $peg }, aber das Ziel ist { $goal }
stray-tower-detail = Bring ihn weiter nach { $goal }, um zu gewinnen.
solving = Lösen auf dem kürzesten Weg
solving-by-tip = Lösen mit „Spitze im Kreis“
solving-detail = Berühre das Spielfeld, um zu übernehmen.
waiting-for-table = Exakte Tipps werden berechnet …
export-timed-too-tall = Diese Tabelle braucht exakte Tipps. Für einen so großen Turm mit vier Stäben gibt es abseits seines Wegs keine.
shuffling = Wird gemischt …
won-in = Gelöst in { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
won-best = Minimum: { $best }.
bad-move-number = Diesen Zug gibt es nicht
bad-move-number-detail = Gib eine ganze Zahl von 0 bis { $last } ein.
code-copied = Rätselcode kopiert

## Rules and controls

page-help = Regeln und Steuerung
help-rules = Bring alle Scheiben ans Ziel. Zieh immer nur eine Scheibe, die oben liegt, und lege nie eine auf eine kleinere.
help-moving = Zieh eine Scheibe hinüber, klicke zwei Stäbe nacheinander an oder gib die Nummern der beiden Stäbe ein.
help-moving-touch = Zieh eine Scheibe hinüber oder berühre zwei Stäbe nacheinander.
help-hint = Tipp; nochmal: ausführen
help-solve = Lösen oder Pause
help-version = Hanoi { $version }, unter der MIT-Lizenz. Die Schriften Inter, Noto Sans und JetBrains Mono stehen unter der SIL Open Font License.

class-show-table = Tabelle zeigen

## Settings

page-settings = Einstellungen
settings-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
settings-language = Sprache
settings-language-detail = Die Übersetzungen stammen von einem Sprachmodell. Für Korrekturen siehe „Languages“ im Handbuch.
language-unreachable = Diese Sprache ließ sich nicht herunterladen
language-unreachable-detail = Prüfe die Verbindung und wähle sie dann erneut.
language-system = Systemsprache
settings-zoom = Anzeigegröße
settings-zoom-detail = Sie wächst nur, soweit das Fenster Platz bietet.
settings-sound = Ton
settings-volume = Lautstärke
sound-on = Ton ist an
sound-off = Ton ist aus
page-keys = Tasten
keys-detail = Wähle eine Aktion und drücke ihre neue Taste. Esc bricht ab.
keys-everywhere = Weitere Tasten
keys-reset = Alle zurücksetzen
keys-press = Taste drücken …
keys-none = Keine
keys-clash = { $key } ist mit „{ $other }“ belegt. Drücke die Taste erneut, um sie stattdessen hier zu nutzen.
keys-reserved = Diese Taste ist reserviert. Nimm eine andere.
settings-reduced-motion = Weniger Bewegung

## Choosing a puzzle

rules = Regeln
editor-detail = Zieh die Scheiben oder gib für jede ihren Stab ein, die größte zuerst.
editor-start = Startstellung
editor-goal = Zielstellung
editor-disks = { NUMBER($disks) ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
} (max. { $most })
editor-same = Start und Ziel sind gleich.
editor-best = Die kürzeste Lösung braucht { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}.
editor-best-later = Die kürzeste Lösung wird berechnet, wenn du spielst.
shuffle-detail = Ein Rätsel, das du noch nicht gelöst hast.
shuffle-goal = Auch das Ziel mischen
difficulty = Schwierigkeit, in Zügen
difficulty-name = { $level ->
    [0] Leicht
    [1] Mittel
    [2] Schwer
   *[3] Profi
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Rekorde
records-detail = Rekorde gibt es nur für Spiele, die hier ohne Hilfe gespielt wurden. Eine Zeit zählt nur, wenn die Uhr nie pausiert hat.
records-none = Noch keine Rekorde.
records-delete = Löschen
records-delete-named = Rekord für { $name } löschen
records-delete-question = Samt Sternen endgültig löschen?
records-moves = Wenigste Züge
records-time = Bestzeit
records-no-time = –
records-replay = Bestzeit für { $name } abspielen
records-row = { $name }, { $rules }: { NUMBER($moves) ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}, { $time }
