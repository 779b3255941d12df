## The test command

cli-test = Esegui un programma con vari numeri di dischi e valuta ciò che stampa
cli-test-no-sandbox = Non c’è né shell né sandbox: un programma può leggere o eliminare i tuoi file. Prova i programmi altrui in un container.
cli-test-command = Il programma e i suoi argomenti. {"{"}n{"}"} è il numero di dischi, passato anche come riga sullo standard input
cli-test-each = Prova ciascuno di questi file, come {"{"}file{"}"} nel comando
cli-test-goal = Il piolo su cui va la torre partendo da A (predefinito: l’ultimo)
cli-test-sizes = I numeri di dischi, come 5, 1-10 o 1,3,8-10
cli-test-timeout = Quanto può durare ogni esecuzione
cli-test-csv = Stampa una tabella con una riga per ogni programma
test-bad-goal = Indica la lettera di un piolo. La torre parte da A, che quindi non può essere la meta.
test-bad-sizes = «{ $sizes }» non è una lista di dimensioni da 1 a 64. Esempi: 5, 1-10 o 1,3,8-10.
test-too-large = Con { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
} si supera il limite di { NUMBER($limit) ->
    [one] { $limit } mossa
   *[other] { $limit } mosse
}.
test-bad-timeout = «{ $seconds }» non è un numero di secondi maggiore di 0. Esempi: 10 o 0.5.
test-file-without-each = Il comando contiene {"{"}file{"}"}, quindi indica i file con --each.
test-each-without-file = Con --each, il comando deve contenere {"{"}file{"}"}, come in: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = Impossibile avviare «{ $command }»: { $cause }. Non c’è una shell, quindi scrivi ogni argomento come parola a sé, e un programma di questa cartella come ./NOME.
test-fourth-peg = Usa un quarto piolo. Se è voluto, indica --rules four-pegs.
test-progress = Test in corso… { $ended } di { NUMBER($count) ->
    [one] { $count } esecuzione
   *[other] { $count } esecuzioni
}
test-interrupted = Il test è stato interrotto e i suoi programmi sono stati fermati.

## Results

run-line = { $result ->
    [pass] {"ok    "}
    [fail] ERRORE
   *[unknown] {"?     "}
}  n = { $disks }  { $outcome }
run-no-moves = Nessuna mossa
run-miscounted = { $verdict }, ma con il conteggio sbagliato
run-unreadable = Impossibile valutare
run-failed = Crash, con codice di uscita { $status }
run-signalled = Crash, con segnale { $signal }
run-timeout = Fermato, ancora in esecuzione dopo { $seconds } s
run-endless = Fermato, dopo aver stampato più di { $size }
run-not-started = Impossibile avviarlo
test-passes = supera il test con ogni dimensione.
test-fails = fallisce con { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
} (prove superate: { $passed } su { $count }).
test-unjudged = non è valutabile con { NUMBER($unread) ->
    [one] { $unread } dimensione
   *[other] { $unread } dimensioni
} su { $count }.
test-tally = { NUMBER($count) ->
    [one] { $count } programma
   *[other] { $count } programmi
}. Promossi: { $passed }, bocciati: { $failed }, non valutabili: { $unreadable }.

## Feedback for the student

test-perfect = Il tuo programma è corretto, con il minimo di mosse, per ogni dimensione provata: { $sizes }.
test-smallest-failing = Qui si parla di n = { $disks }, la dimensione più piccola con cui fallisce.
test-smallest-longer = Qui si parla di n = { $disks }, la dimensione più piccola con mosse in più.
test-unread-size = Qui si parla di n = { $disks }.
test-sizes-passed = Il tuo programma supera il test per n = { $sizes }.
test-sizes-failed = Il tuo programma fallisce per n = { $sizes }.
test-how-run = È stato eseguito come «{ $command }», con { $disks } come unica riga di input.
test-several-lists = Il tuo programma stampa { NUMBER($count) ->
    [one] { $count } lista
   *[other] { $count } liste
} di mosse, e ognuna deve risolvere il rompicapo. Qui si parla di quella che inizia alla riga { $line }.
test-solved-first = Le mosse stampate fino a quel punto, però, risolvono il rompicapo.
test-opening = Il suo output inizia così:
test-standard-error = La fine del suo standard error:
test-prints-nothing = Il tuo programma non stampa nulla sullo standard output.
test-prints-nothing-advice = Controlla che la funzione venga chiamata, e che stampi ogni mossa invece di restituirla.
test-ignores-input-advice = Prendi il numero di dischi dagli argomenti o da quella riga di input. Non scriverlo nel programma.
test-not-started = Impossibile avviare il tuo programma: { $cause }.
test-not-started-advice = Controlla che il file si possa eseguire così com’è.
test-timeout = Il tuo programma non è terminato nel tempo concesso.
test-timeout-advice = Cerca un ciclo che non finisce mai ed elimina ogni pausa. C’è una sola riga di input, e nessuna finestra o tasto da aspettare.
test-endless = Il tuo programma stampa molto più di quanto serva alla soluzione più breve, quindi è stato fermato.
test-endless-advice = Cerca un ciclo o una ricorsione che non finisce mai. C’è una sola riga di input.
test-wants-input = Il tuo programma aspetta altro input, ma riceve solo il numero di dischi.
test-wants-input-advice = Leggi il numero di dischi una volta e non chiedere altro. Elimina ogni menu e ogni «premi Invio» alla fine.
test-overflow = La tua ricorsione è così profonda da causare uno stack overflow.
test-segmentation-fault = Il tuo programma va in crash con un segmentation fault: un puntatore o un indice errato, oppure una ricorsione che non si ferma mai.
test-segmentation-fault-advice = Controlla ogni puntatore e indice, ad esempio la & in una scanf, e che il caso base venga raggiunto e ritorni.
test-overflow-advice = Controlla che ogni chiamata ricorsiva passi un n più piccolo, e che il caso base venga raggiunto e ritorni.
test-crashed-with = Il tuo programma si ferma con un errore: «{ $error }»
test-crashed = Il tuo programma non termina normalmente.
test-crashed-advice = Eseguilo tu allo stesso modo. Deve terminare con codice di uscita 0: in C, main dovrebbe essere una funzione int che restituisce 0.
