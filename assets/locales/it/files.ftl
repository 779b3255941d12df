## Files that cannot be loaded

load-unreadable = Impossibile leggerlo: { $cause }.
load-too-large = Supera il limite di { $mebibytes } MiB.
load-other-format = È un altro tipo di file di Hanoi.
load-newer = Viene da un Hanoi più recente (versione del formato: { $version }). Aggiorna Hanoi per aprirlo.
load-cut-off = Si interrompe prima della fine.
load-damaged = È danneggiato: { $damage }
damage-misplaced = c’è qualcosa di inatteso alla riga { $line }, colonna { $column }.
damage-missing = manca il campo «{ $key }».
damage-not-a-move = la mossa { $number } non è una coppia di lettere di pioli.
damage-illegal-move = la mossa { $number } non è valida. { $reason }.
damage-wrong-run = la sequenza del risolutore che inizia alla mossa { $number } non finisce dove dichiara.
damage-field = il campo «{ $field }» non è coerente con il resto.

## Opening and saving

choose-open = Apri una partita o liste di mosse
choose-save = Salva la partita
path-name = Percorso
path-detail = Digita o incolla il percorso del file.
path-exists = Questo file esiste già.
path-changed-title = Questo file è cambiato
path-changed = Qualcos’altro lo ha modificato. Se lo sostituisci, perdi quelle modifiche. Per tenerli entrambi, digita un altro nome.
path-replace = Sostituisci
busy-opening = Lettura: { $percent }%
command-open-folder = Verifica una cartella
cannot-open = Impossibile aprire «{ $name }»
cannot-paste = Impossibile usare il testo incollato
cannot-write = Impossibile scrivere «{ $path }»
written = Salvato
trouble-unusable = Impossibile usare un file memorizzato
trouble-set-aside = { $cause } È conservato come { $path }
trouble-left-alone = { $cause } Puoi continuare a giocare. Questo file resta intatto: { $path }
alert-one-of = { $title } ({ NUMBER($more) ->
    [1] e un altro
   *[other] e altri { $more }
})
trouble-cannot-write = Impossibile conservare i progressi per la prossima volta
trouble-cannot-write-detail = Scrittura di { $path } non riuscita: { $cause }. Puoi continuare a giocare.

## Export

page-export = Esporta le mosse
export-what = Mosse
export-played = Le mosse giocate
export-timed = Con i tempi
export-timed-detail = Una tabella CSV con ogni mossa e tentativo rifiutato: il tempo, la pausa precedente e le mosse rimaste.
export-best = Il finale migliore
export-format = Formato
export-format-name = { $format ->
    [arrow] Frecce
    [json] JSON
    [csv] CSV
   *[sentence] Frasi
}
export-sample = Esempio: { $sample }
export-size = { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, circa { $size }
export-nothing = Non ci sono mosse da esportare.
export-too-large = { NUMBER($moves) ->
    [one] { $moves } mossa occuperebbe
   *[other] { $moves } mosse occuperebbero
} circa { $size }, e il limite è { $limit }.
export-assists = Esportare il finale migliore conta come aiuto.
export-one-at-a-time = È ancora in corso un’altra esportazione
export-cancelled = Esportazione annullata
export-cancelled-detail = Non è stato scritto nessun file.
busy-exporting = Esportazione: { $percent }%

## A checked move list

report-title = Verificato: { $name }
report-pasted = testo incollato
report-list = Lista { $index } di { $count } (ottimali: { $optimal })
report-previous = Lista precedente
report-next = Lista successiva
report-override = Leggi in un altro modo
report-start = Piolo di partenza
report-goal = Piolo della meta
report-infer = Deduci tutto di nuovo
report-fewer-disks = Verifica con meno dischi
report-more-disks = Verifica con più dischi
report-text = Il testo
report-mistakes = Errori
no-list = Non c’è una lista da mettere sulla tavola di gioco
no-list-detail = La tua partita resta com’era.
adopt-game = Usa come mia partita
back-to-the-list = Torna alla lista
source-scroll = Scorri il testo
source-line = Riga { $line }: { $words }
source-current = Riga { $line }, la mossa attuale: { $words }
source-faulty = Riga { $line }, l’errore: { $words }
assignment-any = Qualsiasi
assignment-any-disks = Qualsiasi numero di dischi
assignment-require = Imponi { $disks }
assignment-names = I nomi che il programma dà ai pioli, in ordine (--pegs)
assignment-position = Una posizione iniziale, come ABCA (--position)
assignment-pattern = La formulazione di una mossa, come {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Formulazione { $number }, se ce n’è un’altra
assignment-encoding = La codifica dei file, come gbk (--encoding)
report-reading = Come è stato letto
report-from-start = Verifica da { $start }
assignment-in-force = Questo file e i successivi sono verificati secondo la consegna qui sotto.

## A class

page-class = Risultati della classe
class-file = File
class-verdict = Esito
class-moves = Mosse
class-diagnosis = Diagnosi
class-sort = Ordina per { $column }
class-scroll = Scorri i file
class-list = { $file }, lista { $index }
class-verdict-name = { $verdict ->
    [optimal] Ottimale
    [solved] Mosse in più
    [unfinished] Incompleta
    [illegal] Non valida
   *[unreadable] Illeggibile
}
class-details = Partenza, regole e nomi dei pioli
class-save = Salva la tabella
class-next = File successivo
class-previous = File precedente
class-place = { $place } di { $count }
class-all = Tutti i file

## Progress as a file

progress-save = Salva progressi
progress-restore = Ripristina progressi
progress-restored = Progressi ripristinati
progress-restored-detail = Sono stati aggiunti ai tuoi, tenendo per ogni record il risultato migliore.
progress-may-be-deleted = Safari elimina partite e record dopo sette giorni senza visite. Aggiungi questa pagina alla schermata Home, o salva i progressi in un file.
