language-name = Italiano
number-sample = 1.234.567,8
app-title = Hanoi

## Menus and commands

menu-game = Partita
menu-edit = Modifica
menu-view = Vista
menu-help = Aiuto
menu-tick = ✓
command-peg = Prendi o posa
command-peg-named = Piolo { $peg }
command-replay = Rivedi
command-mute = Silenzia
command-escape = Rimetti giù il disco
command-tip-left = Punta a sinistra
command-tip-right = Punta a destra
command-hint = Indizio
command-solve = Risolvi
command-pause = Pausa
command-step = Passo
command-forward = Avanti di una mossa
command-back = Indietro di una mossa
command-home = Vai all’inizio
command-end = Vai all’ultima mossa
command-undo = Annulla
command-redo = Ripeti
command-restart = Ricomincia
command-shuffle = Mescola
command-next-puzzle = Prossima sfida
command-tip-only = Solo punta
command-lesson = Lezione guidata
command-tip-lesson = Lezione: rotazione della punta
command-leave-lesson = Esci dalla lezione
command-retry = Ritenta
command-learn = Impara
command-presentation = Modalità presentazione
command-zoom-in = Ingrandisci
command-zoom-out = Riduci
command-zoom-reset = Dimensioni reali
command-open = Apri
command-save = Salva
command-save-as = Salva con nome
command-export = Esporta
command-copy-code = Copia il codice del rompicapo
command-paste = Incolla codice o lista di mosse
command-dismiss = Chiudi
command-quit = Esci
leave-presentation = Esci
cancel = Annulla
close = Chiudi
play = Gioca
play-named = Gioca: { $name }
key-space = Spazio
key-ctrl = Ctrl
key-shift = Maiusc
key-escape = Esc
key-home = Home
key-end = Fine
key-page-up = Pag↑
key-page-down = Pag↓

## Around the board

disks = Dischi
fewer-disks = Meno dischi
more-disks = Più dischi
goal = Meta
goal-peg = Meta { $peg }
goal-pictured = La meta è { $pegs }
stat-moves = Mosse
stat-to-go = Rimaste
stat-best = Minimo
stat-time = Tempo
named = { $title }: { $value }
percent = { $number }%
seconds = { $seconds } s
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Con aiuto
badge-rules = Regole: { $rules }
badge-table = Calcolo indizi: { $percent }%
timeline = Cronologia
timeline-show = Mostra la cronologia
timeline-hide = Nascondi la cronologia
timeline-at = Mossa { $at } di { $total }
move-number = Numero della mossa
speed = Velocità
speed-rate = { $moves } mosse/s

## The message line

aim-tower = Porta tutti i dischi sul piolo { $peg }
aim-picture = Disponi i dischi come nella figura della meta
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}elevato alla { $exponent },
how-to-play = Trascina su un altro piolo un disco che sta in cima, ma mai sopra uno più piccolo.
holding = Hai in mano il disco { $disk } del piolo { $peg }
holding-detail = Posalo su un altro piolo, o premi Esc per rimetterlo a posto.
moved = Disco { $disk } spostato dal piolo { $from } al piolo { $to }
refusal-larger-detail = Un disco può andare solo su un disco più grande o su un piolo vuoto.
refusal-empty-detail = Scegli un piolo con almeno un disco.
refusal-not-the-tip-detail = Manda la punta a sinistra o a destra. Gli altri dischi si muovono da soli.
stray-tower = La torre è su { $peg }, ma la meta è { $goal }
stray-tower-detail = Portala su { $goal } per vincere.
solving = Soluzione per la via più breve
solving-by-tip = Soluzione con la rotazione della punta
solving-detail = Tocca la tavola di gioco per continuare tu.
waiting-for-table = Calcolo degli indizi esatti…
export-timed-too-tall = Questa tabella richiede indizi esatti, e una torre così grande su quattro pioli non ne ha fuori dal suo percorso.
shuffling = Sto mescolando…
won-in = Risolto in { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
won-best = Minimo possibile: { $best }.
bad-move-number = Questa mossa non esiste
bad-move-number-detail = Digita un numero intero compreso tra 0 e { $last }.
code-copied = Codice del rompicapo copiato

## Rules and controls

page-help = Regole e comandi
help-rules = Porta tutti i dischi sulla meta. Sposta un disco alla volta, solo se è in cima, e non metterlo mai su uno più piccolo.
help-moving = Per muovere, trascina un disco, o fai clic su un piolo e poi su un altro, o digita i numeri dei due pioli.
help-moving-touch = Per muovere, trascina un disco, o tocca un piolo e poi un altro.
help-hint = Indizio; ripremi per eseguirlo
help-solve = Risolvi o metti in pausa
help-version = Hanoi { $version }, con licenza MIT. I suoi font, Inter, Noto Sans e JetBrains Mono, sono distribuiti con la SIL Open Font License.

class-show-table = Mostra la tabella

## Settings

page-settings = Impostazioni
settings-theme = Tema
theme-system = Di sistema
theme-light = Chiaro
theme-dark = Scuro
settings-language = Lingua
settings-language-detail = Le traduzioni sono scritte da un modello di IA. Per inviare una correzione, vedi «Languages» nel manuale.
language-unreachable = Impossibile scaricare la lingua
language-unreachable-detail = Controlla la connessione, poi scegli di nuovo la lingua.
language-system = Lingua di sistema
settings-zoom = Scala interfaccia
settings-zoom-detail = Aumenta solo finché c’è spazio nella finestra.
settings-sound = Audio
settings-volume = Volume
sound-on = Audio attivato
sound-off = Audio disattivato
page-keys = Tasti
keys-detail = Scegli un’azione, poi premi il nuovo tasto. Esc annulla.
keys-everywhere = Altri tasti
keys-reset = Ripristina tutti i tasti
keys-press = Premi un tasto…
keys-none = Nessuno
keys-clash = { $key } è il tasto per «{ $other }». Premilo di nuovo per usarlo invece qui.
keys-reserved = Questo tasto è riservato. Provane un altro.
settings-reduced-motion = Riduci animazioni

## Choosing a puzzle

rules = Regole
editor-detail = Trascina i dischi, o digita il piolo di ogni disco, a partire dal più grande.
editor-start = Posizione iniziale
editor-goal = Posizione finale
editor-disks = { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
} (al massimo { $most })
editor-same = La partenza e la meta coincidono.
editor-best = La soluzione più breve richiede { NUMBER($moves) ->
    [one] { $moves } mossa.
   *[other] { $moves } mosse.
}
editor-best-later = La soluzione più breve viene calcolata quando giochi.
shuffle-detail = Un rompicapo che non hai mai risolto.
shuffle-goal = Mescola anche la meta
difficulty = Difficoltà, in mosse
difficulty-name = { $level ->
    [0] Facile
    [1] Medio
    [2] Difficile
   *[3] Esperto
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Record
records-detail = Per i record valgono solo le partite giocate qui senza aiuto. Un tempo conta solo se il cronometro non è mai andato in pausa.
records-none = Ancora nessun record.
records-delete = Elimina
records-delete-named = Elimina il record per { $name }
records-delete-question = Eliminarlo per sempre, con le sue stelle?
records-moves = Meno mosse
records-time = Miglior tempo
records-no-time = –
records-replay = Rivedi il miglior tempo per { $name }
records-row = { $name }, { $rules }: { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, { $time }
