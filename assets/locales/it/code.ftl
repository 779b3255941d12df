tab-code = Codice
learn-widen = Allarga il pannello
learn-narrow = Restringi il pannello
topic-tree = Albero
topic-counting = Conteggi
topic-tip = Ciclo punta
topic-gray = Ciclo Gray

## Stepping through a program

code-into = Entra
code-over = Passa oltre
code-out = Finisci chiamata
code-back = Passo indietro
code-running = Prossima istruzione: { $code }
code-calls-above = { NUMBER($calls) ->
    [one] { $calls } chiamata sopra
   *[other] { $calls } chiamate sopra
}
code-calls-folded = … { NUMBER($calls) ->
    [1] un’altra chiamata
   *[other] altre { $calls } chiamate
}
code-style = Stile
code-language = Linguaggio
code-order = Ordine dei parametri
code-base = Caso base
code-step-slip = Segui la svista nel codice
code-slip-list = Un programma con questa svista stampa queste mosse:
code-faulty = La svista: { $code }
code-missing = qui manca una riga
code-past-slip = Il programma difettoso sbaglia alla mossa { $number } e si ferma lì.
code-no-goal = Questo programma richiede le regole classiche, con una torre come meta.
code-not-a-tower = I cicli richiedono le regole classiche, con una torre come partenza e come meta.
code-start-tower = Inizia una torre intera
code-left = La mossa { $number } di questa partita non è quella del programma.
code-go-back = Torna appena prima
copy = Copia
listing-copied = Programma copiato
next-set-up = Ora: metti tutti i dischi sul primo piolo.
next-call = Ora: chiama { $call }.
next-nothing = n vale 0, quindi non c’è nulla da spostare.
next-one-move = n vale 1, quindi basta una mossa.
next-base-case = n vale { $disks }, che è il caso base.
next-split = n vale { $disks }, quindi il compito va diviso.
next-look = Ora: guarda dov’è il disco { $disk }.
next-in-place = Il disco { $disk } è già su { $peg }.
next-out-of-place = Il disco { $disk } non è ancora su { $peg }.
next-spare = Ora: usa il terzo piolo come appoggio.
next-smaller = I dischi più piccoli devono tornare sopra.
next-no-smaller = Non ci sono dischi più piccoli da riportare.
next-wrong = È qui che sbaglia.
next-return = Ora: torna alla chiamata { $call }.
next-last-return = Ora: la prima chiamata ritorna.
next-move = Ora: sposta il disco { $disk } dal piolo { $from } al piolo { $to }.
next-find = Ora: trova il disco più piccolo su un altro piolo.
next-test = Ora: fermati se quel disco non c’è.
next-count = Ora: continua a contare, con k mosse fatte.
next-flip = Ora: trova il bit che cambia.
next-disk = Ora: la posizione di quel bit indica il disco.
next-end = Il programma è terminato, dopo { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}.
role-label-source = partenza
role-label-spare = appoggio
role-label-target = arrivo
role-of-peg = { $peg } è il piolo di { $role }
call-carry = { NUMBER($disks) ->
    [1] Compito: spostare il disco 1 dal piolo { $from } al piolo { $to }.
   *[other] Compito: spostare i dischi 1–{ $disks } dal piolo { $from } al piolo { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Compito: avere il disco 1 su { $to }.
   *[other] Compito: radunare i dischi 1–{ $disks } su { $to }.
}
call-nothing = Compito: nessuno, perché non ha dischi.
call-carried = Dischi 1–{ $disks } spostati dal piolo { $from } al piolo { $to }
call-gathered = Dischi 1–{ $disks } radunati su { $to }
call-took = { $call } l’ha fatto in { NUMBER($moves) ->
    [one] { $moves } mossa.
   *[other] { $moves } mosse.
}
call-wrong = Questa riga sposta il disco { $disk } dal piolo { $from } al piolo { $to }
call-right = Un programma corretto ora sposta il disco { $disk } dal piolo { $from } al piolo { $to }.
tree-finished = finita
tree-running = in corso
tree-waiting = in attesa
tree-future = da fare

## Why 2ⁿ − 1

count-reveal = Scopri una riga
count-question = Quante mosse servono per { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}?
count-hide = Copri una riga
count-all = Fino a 64
count-none = Copri tutto
count-moves = Mosse
count-row = Dischi: { $disks }. Mosse: { $moves }
count-formula = Sempre uno in meno di una potenza di due.
    Per n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Il doppio, più uno
count-aside = gli altri da parte
count-largest = il più grande
count-on-top = gli altri sopra
count-frequencies = Quante volte si muove ogni disco
count-times = Disco { $disk }: { NUMBER($times) ->
    [one] { $times } mossa
   *[other] { $times } mosse
}

## Pictures

page-picture = Immagine per le slide
picture-what = Immagine di
picture-board = Tavola
picture-detail = Così com’è ora, { $size } pixel, con il tema attuale.
picture-no-tree = L’albero delle chiamate richiede le regole classiche, una torre come meta e nessuna mossa sprecata finora.
picture-copied = Immagine copiata
