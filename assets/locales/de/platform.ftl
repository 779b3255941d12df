platform-no-opengl = Hanoi braucht OpenGL 2.0 oder neuer, hat es aber nicht gefunden. Meist hilft ein Update des Grafiktreibers.
platform-no-library = Die Systembibliothek { $library } ließ sich nicht laden. Installiere sie und versuch es erneut.
platform-cannot-open = Das Fenster ließ sich nicht öffnen: { $cause }
platform-display-lost = Die Verbindung zum Display ist abgebrochen.
platform-crashed = Hanoi musste wegen eines internen Fehlers beendet werden.
platform-log = Details stehen in { $path }

## In a browser

loader-loading = Hanoi wird geladen …
loader-notices = Lizenzen
loader-no-webgl = Hanoi braucht WebGL, doch dieser Browser konnte es nicht starten. Schalte die Grafikbeschleunigung ein oder probiere einen anderen Browser.
loader-too-old = Dieser Browser ist zu alt, oder WebAssembly ist ausgeschaltet. Nutze Safari 16.4, Chrome oder Edge 103, Firefox 119 oder neuer.
loader-unreachable = Hanoi ließ sich nicht herunterladen. Prüfe die Verbindung und lade die Seite neu.
loader-from-file = Diese Seite muss von einem Webserver kommen, nicht aus einer Datei.
loader-crashed = Hanoi läuft nicht mehr. Lade die Seite neu, um weiterzuspielen.
loader-context-lost = Der Browser zeichnet Hanoi nicht mehr. Lade die Seite neu, um weiterzuspielen.
loader-reload = Neu laden
loader-copy-refused = Der Browser hat Hanoi das Kopieren nicht erlaubt. Kopiere es aus dem Feld.
loader-picture-refused = Der Browser hat Hanoi das Bild nicht kopieren lassen. Speichere es stattdessen.
loader-paste-refused = Der Browser hat Hanoi die Zwischenablage nicht lesen lassen. Füge einen Link, einen Rätselcode oder eine Zugliste ins Feld ein.
loader-use-text = Öffnen
loader-close = Schließen
load-too-many-at-once = Die Datei wurde nicht gelesen. Öffne im Browser höchstens 256 Dateien und 4 MiB auf einmal.
command-copy-link = Link zum Rätsel kopieren
link-copied = Link kopiert
link-bad = Dieser Link führt zu keinem spielbaren Rätsel
menu-all = Menü
holding-detail-touch = Berühre zum Ablegen einen anderen Stab, zum Zurücklegen denselben.
