platform-no-opengl = Hanoi richiede OpenGL 2.0 o successivo, che non è stato trovato. Di solito basta aggiornare il driver grafico.
platform-no-library = Impossibile caricare la libreria di sistema { $library }. Installala e riprova.
platform-cannot-open = Impossibile aprire la finestra: { $cause }
platform-display-lost = La connessione al display si è interrotta.
platform-crashed = Hanoi ha avuto un errore interno e ha dovuto chiudersi.
platform-log = I dettagli sono in { $path }

## In a browser

loader-loading = Caricamento di Hanoi…
loader-notices = Licenze
loader-no-webgl = Hanoi richiede WebGL, che questo browser non è riuscito ad avviare. Attiva l’accelerazione grafica o prova un altro browser.
loader-too-old = Questo browser è troppo vecchio o ha WebAssembly disattivato. Usa Safari 16.4, Chrome o Edge 103, Firefox 119 o versioni successive.
loader-unreachable = Impossibile scaricare Hanoi. Controlla la connessione, poi ricarica la pagina.
loader-from-file = Questa pagina deve provenire da un server web, non da un file.
loader-crashed = Hanoi si è fermato. Ricarica la pagina per continuare la partita.
loader-context-lost = Il browser ha smesso di disegnare Hanoi. Ricarica la pagina per continuare la partita.
loader-reload = Ricarica
loader-copy-refused = Il browser non ha permesso a Hanoi di copiare il testo. Copialo dalla casella.
loader-picture-refused = Il browser non ha permesso a Hanoi di copiare l’immagine. Puoi invece salvarla.
loader-paste-refused = Il browser non ha permesso a Hanoi di leggere gli appunti. Incolla nella casella un link, il codice di un rompicapo o una lista di mosse.
loader-use-text = Apri
loader-close = Chiudi
load-too-many-at-once = Non è stato letto. Nel browser, apri al massimo 256 file e 4 MiB alla volta.
command-copy-link = Copia il link del rompicapo
link-copied = Link copiato
link-bad = Questo link non indica un rompicapo giocabile
menu-all = Menu
holding-detail-touch = Tocca un altro piolo per posarlo, o lo stesso per rimetterlo a posto.
