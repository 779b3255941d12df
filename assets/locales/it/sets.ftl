## A set

set-pattern = Trova la regolarità
set-pattern-about = Trova il minimo di mosse per le torri da 1 a 5 dischi, poi prevedi quello della torre successiva.
set-planning = Test di pianificazione
set-planning-about = Cinque dischi, in rompicapi sempre più lunghi. Non è uno strumento validato.
set-untitled = Raccolta di rompicapi
set-count = { NUMBER($count) ->
    [one] { $count } rompicapo
   *[other] { $count } rompicapi
}
set-term-no-help = senza aiuto
set-term-no-undo = senza Annulla
set-term-seconds = { $seconds } s per tentativo
set-term-moves = al massimo { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
set-row = n. { $number }  { $puzzle }
set-error-not-a-set = Il codice di una raccolta inizia con «set:».
set-error-too-long = Il codice di una raccolta ha al massimo { NUMBER($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
set-error-too-many = Una raccolta ha al massimo { NUMBER($limit) ->
    [one] { $limit } rompicapo
   *[other] { $limit } rompicapi
}.
set-error-title = Il titolo di una raccolta ha al massimo { NUMBER($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
set-error-puzzle = Il rompicapo { $number } della raccolta è danneggiato. { $cause }
set-error-solved = Il rompicapo { $number } della raccolta parte già dalla meta.
set-error-option = L’opzione «{ $option }» della raccolta è sconosciuta, ripetuta o danneggiata.
set-bad = Impossibile aprire la raccolta

## Working through it

set-place = Rompicapo { $number } di { $count }
set-time-left = Tempo rimasto
set-leave = Esci dalla raccolta
set-your-fewest = Il tuo minimo finora: { $moves }.
set-your-fewest-alone = Il tuo minimo senza aiuto: { $moves }.
set-time-up = Tempo scaduto
set-moves-up = Mosse esaurite
set-limit-detail = Riprova o vai avanti.
set-no-help = Questa raccolta si gioca senza aiuto
set-no-undo = In questa raccolta non si annullano le mosse
set-fixed = I rompicapi di una raccolta non si possono cambiare
set-attempt-over = Questo tentativo è finito
page-set-results = La tua tabella
results-helped = { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, con aiuto
results-unsolved = Da risolvere
results-name = Il tuo nome o codice
results-save = Salva risultati
results-afresh = Riparti da zero
results-afresh-warning = La tabella e il nome vengono cancellati, per chi gioca dopo. I risultati non salvati vanno persi.
results-afresh-sure = Svuota la tabella

## Find the pattern

pattern-offer = Prevedi il prossimo
pattern-question = Quante mosse servono, come minimo, per { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}?
pattern-question-detail = Guarda la tua tabella. Dopo la risposta, ogni nuovo tentativo conta come fatto con aiuto.
pattern-predict = Mostra la risposta
pattern-right = Sì: per { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
} { NUMBER($moves) ->
    [one] serve { $moves } mossa
   *[other] servono { $moves } mosse
}. Hai detto { $prediction }.
pattern-wrong = Hai detto { $prediction }, ma per { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
} { NUMBER($moves) ->
    [one] serve { $moves } mossa
   *[other] servono { $moves } mosse
}.
pattern-doubling = Ogni disco raddoppia le mosse e ne aggiunge una: la torre più piccola si sposta due volte, il nuovo disco una.
pattern-legend = Nella leggenda, dei sacerdoti spostano 64 dischi. Servono { $moves } mosse: a una al secondo, più di { $years } anni.

## Making and sharing a set

page-sets = Raccolte
sets-about = Una raccolta è una lista di rompicapi per una classe. Condividila con un link: ogni studente salva un file di risultati.
sets-start = Inizia
sets-go-on = Continua
sets-share = Condividi
sets-make = Crea raccolta
builder-title = Titolo
builder-remove = Rimuovi il rompicapo { $number }
builder-add-tower = Aggiungi torre
builder-add-muddle = Aggiungi miscuglio
builder-draw = Aggiungi il tuo
builder-add = Aggiungi alla raccolta
builder-help = Consenti l’aiuto e mostra il minimo di mosse
builder-undo = Consenti di annullare
builder-seconds = Secondi per tentativo, se limitati
builder-moves = Mosse per tentativo, se limitate
builder-empty = Aggiungi almeno un rompicapo.
builder-bad-limit = Un limite è un numero intero da 1 in su. Lascia vuoto per non averne.
builder-impossible = Il rompicapo { $number } non si può risolvere con così poche mosse.
share-address = Indirizzo della pagina
share-address-detail = Per avere un link e un codice QR, indica l’indirizzo da cui la tua classe apre Hanoi.
share-code-only = Senza un indirizzo https://, la raccolta è una riga di testo da incollare in Hanoi.
share-too-long = Questo link è troppo lungo per un codice QR.
share-qr = Codice QR di { $link }
share-copy-link = Copia link
share-copy-code = Copia codice
share-copied = Raccolta copiata
share-try = Provala

## Marking results

result-name = { $pupil }, rompicapo { $number }
result-not-tried = Non tentato.
result-first-move = prima mossa dopo { $seconds } s
result-refused = { NUMBER($count) ->
    [one] { $count } mossa rifiutata
   *[other] { $count } mosse rifiutate
}
result-attempts = { NUMBER($count) ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
result-helped = con aiuto
result-helped-elsewhere = aiuto in un altro tentativo
tally-several-puzzles = Nei risultati di uno studente viene contato ogni rompicapo.
result-caution = Le mosse sono state rigiocate. Tempi, nomi e aiuti sono quelli dichiarati nei file, e si possono falsificare.
