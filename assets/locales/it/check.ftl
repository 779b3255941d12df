## The check command

cli-check = Verifica liste di mosse e partite salvate
cli-check-files = File o cartelle da verificare; - è lo standard input
cli-check-pegs = I nomi che il programma dà ad A, B, C e D, in quest’ordine
cli-check-pattern = La formulazione di una mossa, con {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} e {"{"}{"}"} per un testo qualsiasi; si può ripetere
cli-check-encoding = La codifica dei file, ad esempio gbk (predefinita: UTF-8, o quella indicata dal BOM)
cli-reading-heading = Lettura
cli-check-explain = Mostra come è stato letto ogni file
cli-check-explained = Come è stato letto:
cli-check-csv = Stampa una tabella con una riga per ogni lista
cli-check-progress = Verifica… { $percent }%
cli-check-inferred = Ciò che le opzioni non impostano viene dedotto da ogni lista.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, lista { $index } (dalla riga { $line })

## Files that cannot be checked

check-not-text = Non è un file di testo. Salva le mosse come testo semplice, CSV o JSON.
check-no-moves = Nessuna mossa trovata. Una mossa si scrive come «A -> C» o «Move disk 1 from A to C». Indica le altre formulazioni con --pattern.
check-no-match = Nessuna riga ha la formulazione indicata con --pattern.
check-source-code = È il codice sorgente di un programma, dalla riga { $line } in poi. Esegui il programma e verifica ciò che stampa.
check-out-of-memory = Non c’è abbastanza memoria per verificarlo.
check-too-many-moves = Supera il limite di { NUMBER($limit) ->
    [one] { $limit } mossa
   *[other] { $limit } mosse
}.
check-too-many-lists = Supera il limite di { NUMBER($limit) ->
    [one] { $limit } lista
   *[other] { $limit } liste
}.
check-too-deep = Alla riga { $line }, l’annidamento delle parentesi supera il limite di { $limit }.
check-cancelled = La verifica è stata annullata.
check-lost-letters = La riga { $line } è in un’altra codifica e ha perso le lettere. Indica la codifica, ad esempio con --encoding gbk.
check-crashed = { $crash } Nessuna mossa trovata.
check-crash-line = Nessuna mossa trovata, e la riga { $line } segnala un crash.
check-planner = La riga { $line } è l’output di un pianificatore, che sposta dischi su altri dischi. Vengono lette solo le mosse tra pioli.
check-one-peg = Dalla riga { $line } in poi si parla di mosse, ma non si riconoscono i pioli. A una mossa servono entrambi i pioli, oppure il disco e l’arrivo. Se ci sono, indica la formulazione con --pattern.
check-bad-encoding = «{ $label }» non è una codifica. Esempi: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Un modello richiede {"{"}to{"}"}, più {"{"}from{"}"} o {"{"}disk{"}"}, come in «Sposta {"{"}disk{"}"} da {"{"}from{"}"} a {"{"}to{"}"}».
pattern-repeated = { $slot } può comparire una sola volta. Per le altre usa {"{"}{"}"}.
pattern-unknown-slot = { $slot } non è uno tra {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} e {"{"}{"}"}.
pattern-too-long = Un modello può avere al massimo { NUMBER($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
check-unknown-start = Il disegno alla riga { $line } non è la posizione iniziale del rompicapo. Indicala con --position.
check-bad-peg-names = Indica { NUMBER($count) ->
    [one] { $count } nome
   *[other] { $count } nomi diversi, separati da virgole
}, ad esempio gufo,gatto,volpe.
check-doubt = Impossibile valutare. { $doubt } { $remedy }
remedy-pegs = Indica i loro nomi con --pegs, nell’ordine A, B, C ed eventualmente D.
remedy-disks = Indica il numero voluto con --disks.
remedy-goal = Indica la meta voluta con --goal.
remedy-start = Indica la posizione iniziale voluta con --position.
remedy-position = Usa --position { $start } per quella posizione iniziale, o --disks per una torre.
remedy-rules = Usa --rules four-pegs o --rules classic.
remedy-cut-short = Usa --disks per capire se mancano delle mosse.
remedy-ignore = Le mosse in sé sono una soluzione completa. Per valutare solo quelle, indica la loro formulazione con --pattern.
remedy-encoding = Il file è in un’altra codifica: prima indicala, ad esempio con --encoding gbk. Altrimenti: { $remedy }
remedy-source-code = Esegui il programma e verifica ciò che stampa. Se il file contiene anche l’output, indica la formulazione delle mosse con --pattern.
remedy-damaged = L’output potrebbe essere troncato. Se la riga è una mossa completa, usa un --pattern per ogni formulazione.
remedy-pattern = Indica la formulazione di una mossa con --pattern.
remedy-patterns = Usa un --pattern per ogni formulazione delle mosse.
remedy-which-pattern = Indica quella voluta con --pattern.
remedy-anchored-pattern = Indica la formulazione di una mossa con --pattern. Con ^ davanti, la mossa deve stare a inizio riga.
rival-wording = Dalla riga { $line } in poi, la lista si può leggere in due modi. Come «{ $chosen }» è { $verdict }, ma come «{ $other }» è { $rival }.
rival-title = La riga { $line } può essere una mossa o un titolo: «{ $other }». Con quella riga la lista è { $verdict }, senza è { $rival }.
rival-disks = Con il numero di dischi citato alla riga { $line } la lista è { $verdict }, ma con { $other } è { $rival }.
rival-start = La lista alla riga { $line } non dice da dove partono i dischi. Da una torre è { $verdict }, ma da { $other } è { $rival }.
rival-goal = Con una torre come meta la lista è { $verdict }, ma con { $other }, come nel disegno alla riga { $line }, è { $rival }.
rival-four-pegs = La riga { $line } usa un quarto piolo. Con tre pioli la lista è { $verdict }, ma con quattro è { $rival }.

## Verdicts and faults

verdict-optimal = Ottimale: completata in { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
verdict-solved = Completata in { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, con { NUMBER($extra) ->
    [one] { $extra } mossa
   *[other] { $extra } mosse
} in più
verdict-unfinished = Incompleta dopo { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
verdict-to-go = { $verdict }, con ancora { $remaining } da fare
verdict-illegal = Non valida alla mossa { $number }
verdict-word = { $verdict ->
    [optimal] ottimale
    [solved] completa con mosse in più
    [unfinished] incompleta
   *[illegal] non valida
}

check-move = La mossa { $number }
check-move-on-line = La mossa { $number }, alla riga { $line },
check-illegal = { $place } non è valida. { $reason }.
check-wasted = { $place } è la prima sprecata: spostare il disco { $disk } dal piolo { $from } al piolo { $to } costa { NUMBER($cost) ->
    [one] { $cost } mossa
   *[other] { $cost } mosse
} in più.
check-better = { $waste } La scelta migliore era spostare il disco { $disk } dal piolo { $from } al piolo { $to }.
check-past-goal = { $waste } Il rompicapo era già risolto.
check-needs-optimal = La consegna chiede il minimo di mosse, quindi quelle in più sono un errore.
fault-wrong-disk = Indica il disco { $named }, ma in cima al piolo { $peg } c’è il disco { $top }
fault-no-such-disk = Indica un disco che questo rompicapo non ha; in cima al piolo { $peg } c’è il disco { $top }
fault-unknown-peg = Indica un piolo che questo rompicapo non ha

## What was assumed

assumed-disks-declared = Ipotesi: { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}, come dice la riga { $line }.
assumed-disks-named = Ipotesi: { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}, in base al più grande citato nella lista.
assumed-disks-taken = Ipotesi: { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}, quanti ne tolgono le mosse dal piolo di partenza.
assumed-start = Ipotesi: la torre parte dal piolo { $peg }.
assumed-start-pictured = Ipotesi: la posizione iniziale è quella disegnata alla riga { $line }.
assumed-disks-of-bug = Ipotesi: { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}, con cui quella svista stampa proprio questa lista.
assumed-disks-by-width = Numeri dei dischi letti come larghezze. Questo resoconto li numera da 1.
assumed-goal = Ipotesi: la meta è { $peg }, quella per cui la lista spreca meno mosse.
assumed-goal-by-largest = Ipotesi: la meta è { $peg }, cioè dove è andato il disco più grande o, altrimenti, l’ultimo piolo.
assumed-roles = I nomi dei pioli indicano la partenza e la meta.
assumed-peg-names = Nomi dei pioli letti così: { $names }.
assumed-peg-name = «{ $name }» è { $peg }
assumed-disks-from-zero = Dischi letti come numerati da 0. Questo resoconto li numera da 1.
assumed-disks-from-largest = Dischi letti come numerati dal più grande. Questo resoconto li numera dal più piccolo.
assumed-pictures = Mosse ricavate dai disegni delle pile.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] Saltata la riga { $lines }, che non contiene mosse.
   *[other] Saltate { $count } righe che non contengono mosse: { $lines }
}
warning-unread = La riga { $line } ha qualcosa di simile a una mossa, che non è stato letto come tale: «{ $quote }»
warning-missing-move = La riga { $line } non è stata letta come mossa: «{ $quote }». Se le righe come questa sono mosse, la lista potrebbe essere perfetta.
warning-unfamiliar = Solo la forma fa pensare che la riga { $line } sia una mossa: «{ $quote }»
warning-source-code = Contiene il codice sorgente di un programma, come alla riga { $line }: «{ $quote }»
warning-null = La riga { $line } è solo «{ $quote }». Di solito succede stampando una funzione che non restituisce nulla.
warning-legal-from = Tutte le mosse sarebbero valide partendo da { $start }. Se è la posizione voluta, indicala con --position.
warning-other-puzzle = Questa partita salvata è di un altro rompicapo ({ $puzzle }), quindi nessuna delle sue mosse conta.
warning-move-or-title = La riga { $line } può essere una mossa o un titolo: «{ $quote }»
warning-crash = La riga { $line } segnala un crash o un errore: «{ $quote }»
warning-own-names = I nomi dei pioli non dicono quale sia A, B o C, come alla riga { $line }: «{ $quote }»
warning-total = La riga { $line } dà un totale di { $stated }, ma la lista ha { NUMBER($listed) ->
    [one] { $listed } mossa
   *[other] { $listed } mosse
}.
warning-size = La riga { $line } dà { $stated } come numero di dischi, ma la lista è stata verificata con { $disks }.
warning-step = Il numero di passo alla riga { $line } non segue il precedente.
warning-equal-goal = La lista si adatta altrettanto bene alla meta { $peg }.
warning-other-goal = La riga { $line } dice che la torre va su { $stated }, ma la lista è stata verificata con un’altra meta.
warning-other-start = La riga { $line } dice che la torre parte da { $stated }, ma la lista è stata verificata con un’altra partenza.
warning-fourth-peg = La lista usa un quarto piolo. Se è voluto, verificala con le regole a quattro pioli.

## Diagnoses

slip-title = { $slip ->
    [first-call] Prima chiamata ricorsiva
    [second-call] Seconda chiamata ricorsiva
    [third-call] Terza chiamata ricorsiva
    [classic-solution] Soluzione classica
    [split] Numero di dischi in sosta
    [parked-peg] Piolo di sosta usato come appoggio
    [ignores-input] Ignora l’input
    [printed-pegs] Pioli stampati
    [base-case] Caso base
    [missing-call] Chiamata mancante
    [order] Ordine delle righe
    [wrong-peg] Piolo sbagliato
    [wrong-size] Numero di dischi errato
    [counter] Contatore di mosse
   *[disk-numbers] Numeri dei dischi
}
slip-either = Più di una svista stampa esattamente queste mosse, quindi cercale tutte.
slip-call = La tua { $call ->
    [first-call] prima
    [second-call] seconda
   *[third-call] terza
} chiamata ricorsiva porta i dischi più piccoli dal { $from } al { $to }. Dovrebbe portarli dal { $source } al { $target }.
slip-missing = Manca la { $call ->
    [first-call] prima
    [second-call] seconda
   *[third-call] terza
} chiamata ricorsiva. Dovrebbe portare i dischi più piccoli dal { $source } al { $target }.
slip-four-peg-call = La tua { $call ->
    [first-call] prima
    [second-call] seconda
   *[third-call] terza
} chiamata porta i suoi dischi dal { $from } al { $to }. Dovrebbe portarli dal { $source } al { $target }.
slip-printed = { $place ->
    [base] Il tuo caso base
    [rest] La riga tra le tue chiamate ricorsive
   *[all] Il tuo programma
} { $fault ->
    [backwards] stampa la mossa al contrario
   *[spare] stampa il piolo di appoggio
}: dovrebbe stampare la partenza e poi l’arrivo.
slip-silent-base = Con un disco, il tuo caso base ritorna senza stampare la mossa, quindi il disco più piccolo non si muove mai.
slip-base-twice = Il tuo caso base stampa la mossa ma non ritorna, quindi ogni mossa del disco più piccolo viene stampata due volte.
slip-too-deep = La tua ricorsione scende di un livello di troppo: stampa una mossa quando non resta nessun disco.
slip-no-return = Il tuo caso base stampa la mossa ma non ritorna, quindi la ricorsione continua fino allo stack overflow.
slip-prints-before = La mossa viene stampata prima di entrambe le chiamate ricorsive: va tra l’una e l’altra.
slip-prints-after = La mossa viene stampata dopo entrambe le chiamate ricorsive: va tra l’una e l’altra.
slip-wrong-peg = La tua soluzione è perfetta, ma va dal piolo { $from } al piolo { $to }, non dal piolo { $source } al piolo { $target }. Controlla l’ordine dei pioli dove chiami la funzione la prima volta.
slip-wrong-size = La tua soluzione è perfetta, ma per { NUMBER($difference) ->
    [one] { $difference } disco
   *[other] { $difference } dischi
} { $way ->
    [fewer] in meno
   *[more] in più
} rispetto a quanto richiesto. Controlla il numero che passi e dove si ferma la ricorsione.
slip-disk-numbers = I pioli sono giusti, ma i numeri dei dischi no: ogni mossa dovrebbe stampare n.
slip-classic-solution = Il tuo programma stampa la soluzione classica, ma con le regole «Pioli vicini» un disco non può passare direttamente tra A e C.
slip-no-offset = I pioli sono giusti, ma le tue mosse a tre pioli numerano i dischi da 1. I k dischi più piccoli sono in sosta, quindi a quei numeri va aggiunto k.
slip-split = Le tue mosse mettono in sosta un numero sbagliato di dischi. Su una torre da { $disks } ne mettono k = { $parked }, il che richiede almeno { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}. La scelta migliore è k = { $best }, che ne richiede { $fewest }.
slip-or = { $one } oppure { $other }
slip-fourth-peg-unused = Le tue mosse usano solo tre dei quattro pioli, e così ci vuole di più.
slip-parks-on-three-pegs = Le tue mosse spostano una torre in sosta usando solo tre pioli. Per metterla in sosta e riprenderla puoi usarli tutti e quattro.
slip-parked-peg = La tua chiamata a tre pioli usa come appoggio il piolo di sosta, ma lì aspettano i dischi più piccoli. Dovrebbe usare l’altro piolo di appoggio.
slip-counter = Le mosse sono giuste, ma il conteggio che stampi no. Tieni un solo contatore per tutte le chiamate e aggiungi 1 a ogni mossa, anche a quella del caso base.
slip-ignores-input = Il tuo programma ignora l’input: stampa le stesse mosse per qualsiasi numero di dischi.
slip-role-source = piolo di partenza
slip-role-target = piolo di arrivo
slip-role-spare = piolo di appoggio
slip-role-middle = piolo centrale
slip-role-parking = piolo di sosta
slip-role-free = piolo di appoggio rimanente
slip-calls = Se la tua funzione è hanoi(n, source, target, spare), { $call ->
    [first-call] la prima chiamata
    [second-call] la seconda chiamata
   *[only] la chiamata
} è «{ $one }». Se è hanoi(n, source, spare, target), la chiamata è «{ $other }».
slip-right-line = La riga dovrebbe essere come «{ $right }».
slip-steps-classic = Una chiamata per n dischi ha tre passi: n − 1 dischi dalla partenza all’appoggio, il disco n all’arrivo, e gli n − 1 dischi dall’appoggio all’arrivo.
slip-steps-adjacent = Una chiamata per n dischi ha cinque passi: n − 1 dischi dalla partenza all’arrivo, il disco n al piolo centrale, gli n − 1 dischi di nuovo alla partenza, il disco n all’arrivo, e gli n − 1 dischi ancora all’arrivo.
slip-steps-four-pegs = Una chiamata per n dischi ha tre passi. Metti i k più piccoli su un appoggio, il piolo di sosta, usando tutti e quattro i pioli. Porta gli altri all’arrivo con il metodo a tre pioli, passando per l’altro appoggio. Poi porta i k dal piolo di sosta all’arrivo, usando tutti e quattro i pioli.
slip-first-difference = Il primo errore nell’output è alla riga { $line }, che dovrebbe spostare il disco { $disk } dal piolo { $from } al piolo { $to }.

## A class

tally = { $files } file. Liste ottimali: { $optimal }, complete con mosse in più: { $solved }, incomplete: { $unfinished }, non valide: { $illegal }, illeggibili: { $unreadable }.
tally-counters = { $tally } { NUMBER($lists) ->
    [one] { $lists } lista completa non passa perché conta male le sue mosse.
   *[other] { $lists } liste complete non passano perché contano male le loro mosse.
}
tally-several = { $tally } Se un file ha più liste, vengono contate tutte.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = Le liste sono state valutate su rompicapi diversi: { $puzzles }. Per valutarle tutte sullo stesso, indica i dischi e la meta.
tally-flags = Le opzioni per farlo sono --disks e --goal.

## How a file was read

explain-table = È una tabella. Le intestazioni alla riga { $line } danno il nome alle colonne.
explain-json = È JSON, letto un record alla volta.
explain-pictures = Ogni mossa è la differenza tra un disegno delle pile e il successivo.
explain-template = «{ $pattern }» dà { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, dalla riga { $line } in poi.
explain-pattern = Il modello «{ $pattern }» dà { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}.
explain-role = { $role ->
    [step] il numero di passo
    [disk] il disco
    [from] la partenza
   *[to] l’arrivo
}
explain-slot-label = { $slot } (primo valore: «{ $example }») è { $role }: lo dice una parola o una freccia.
explain-slot-order = { $slot } (primo valore: «{ $example }») si presume sia { $role }, perché di solito la partenza viene prima.
explain-slot-behaviour = { $slot } (primo valore: «{ $example }») si presume sia { $role }, per la posizione e i valori.
explain-slot-other = { $slot } (primo valore: «{ $example }») viene ignorato.
explain-loose = { NUMBER($moves) ->
    [one] { $moves } mossa ha una formulazione a sé.
   *[other] { $moves } mosse hanno una formulazione a sé.
}
explain-own-names = Questi nomi non hanno un ordine, quindi si presume che la prima mossa parta da A.
explain-skipped = { NUMBER($count) ->
    [1] Parte saltata alla riga { $lines }: { $reason }.
   *[other] Parti saltate in { $count } righe ({ $lines }): { $reason }.
}
explain-nothing-skipped = Non è stato saltato nulla.
skip-damaged = una mossa troncata o danneggiata
skip-similar = testo molto simile a una mossa
skip-move-or-title = un prompt o un titolo, che può contenere una mossa
skip-lookalike = testo con un piolo o una parola tipica delle mosse, ma senza una mossa completa
skip-crash = un crash o un errore
skip-null = un valore mancante
skip-commentary = testo che accompagna le mosse senza aggiungerne
skip-statement = una dimensione, un totale o una meta
skip-picture = un disegno delle pile
skip-code = codice sorgente o la traccia di un crash
skip-text = altro testo
explain-runner-up = La seconda scelta era «{ $pattern }», con un netto distacco.
explain-runner-up-tried = La seconda scelta era «{ $pattern }», con cui la lista è { $verdict }.
explain-no-runner-up = Non c’era una seconda scelta.

## Feedback for the student

report-copy = Copia resoconto
report-copied = Resoconto copiato
reports-save = Salva tutti i resoconti
feedback-title = Commento su { $name }
feedback-evidence = Che cosa è successo
feedback-advice = Che cosa provare
feedback-optimal = La tua soluzione è giusta, e non ne esiste una più breve ({ $puzzle }).
feedback-solved = Le tue mosse risolvono il rompicapo, ma sono { $moves } quando ne { NUMBER($best) ->
    [one] basterebbe { $best }
   *[other] basterebbero { $best }
}.
feedback-unfinished = Le tue mosse sono valide, ma alla fine il rompicapo non è risolto.
feedback-stray-tower = Le tue mosse sono valide, ma portano la torre su { $peg }, mentre la meta è { $goal }.
feedback-illegal = La tua mossa { $number } viola le regole. { $reason }.
feedback-past-goal = Il rompicapo è risolto dopo la tua mossa { $number }, ma ne seguono altre.
feedback-no-moves = Non ci sono mosse, quindi il rompicapo non è risolto.
feedback-which-list = Il tuo file ha { NUMBER($count) ->
    [one] { $count } lista
   *[other] { $count } liste
} di mosse, di cui { NUMBER($passing) ->
    [one] { $passing } accettata
   *[other] { $passing } accettate
}. Qui si parla di quella che inizia alla riga { $line }.
feedback-verdict = Il rompicapo: { $puzzle }. { $verdict }.
feedback-before = Subito prima di quella mossa non valida, dal basso verso l’alto:
feedback-at-end = Alla fine, dal basso verso l’alto:
feedback-trace = Ripeti le tue mosse con monete di grandezze diverse e trova la prima sbagliata.
feedback-trace-on = Cerca di capire quale mossa dovrebbe venire dopo, e perché non c’è.
feedback-trace-to-line = Ripeti le tue mosse con monete di grandezze diverse fino alla riga { $line }, e scopri da dove viene quella riga.
feedback-solution = Una soluzione tra le più brevi è: { $moves }.
feedback-unjudged = Non è stato possibile valutare il tuo output, quindi non risulta né giusto né sbagliato.
feedback-unread = Non contiene una lista di mosse leggibile.
feedback-print-plainly = Stampa sullo standard output solo le mosse, una per riga, come «Move disk 1 from A to C».
feedback-name-pegs = Chiama i pioli A, B e C, e l’eventuale quarto D. La torre parte da A.
feedback-print-one = Stampa una sola soluzione, per il numero di dischi richiesto.
feedback-mend-crash = Esegui il programma allo stesso modo e correggi prima quell’errore.
