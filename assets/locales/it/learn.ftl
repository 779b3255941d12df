tab-why = Perché
tab-map = Mappa
tab-moves = Mosse
tab-review = Analisi
learn-no-table = Questa scheda non è disponibile con quattro pioli e più di { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}. La scheda «Perché» mostra come dividere la torre.
learn-covered = Qui c’è la risposta. Se guardi e poi continui a giocare, puoi ottenere solo una stella.
learn-reveal = Mostra la risposta
learn-seen = La risposta è apparsa in «Impara»: se continui, ottieni al massimo una stella. Per averne tre, chiudi «Impara» e premi «Ricomincia».

## Why: the plan

why-plan = Il piano
plan-now = Prossima mossa: disco { $disk }, { $from } → { $to }
plan-stages = Tutto il piano
chain-link = serve il disco { $disk } su { $to }
chain-link-via = serve il disco { $disk } su { $to } (passando per { $via })
chain-link-chosen = il disco { $disk } va su { $to }
chain-so = { $chain }, quindi { $link }
hint-chain = { $reason } Perciò { $chain }.

## Why: tip rotation

why-tip = Rotazione della punta
tip-detail = Il disco più piccolo si chiama punta. Immagina i pioli in cerchio: una mossa sì e una no, la punta avanza di un posto.
turn-left = in senso antiorario
turn-right = in senso orario
tip-ring = La punta è su { $peg }
tip-turn = Ora tocca alla punta
tip-turn-detail = Va dal piolo { $from } al piolo { $to }.
forced-turn = Ora la punta riposa
forced-turn-detail = Una sola mossa lascia ferma la punta, quindi è obbligata: disco { $disk } dal piolo { $from } al piolo { $to }.
tip-turns = La punta gira { $direction }: { $route }.
tip-because-alone = Perché? Il piano manda proprio la punta dal piolo { $from } al piolo { $to }, cioè { $side }.
tip-because-odd = Perché? Il piano manda il disco { $disks } dal piolo { $from } al piolo { $to }, cioè { $side }. { $disks } è dispari, e i dischi dispari girano nello stesso senso della punta.
tip-because-even = Perché? Il piano manda il disco { $disks } dal piolo { $from } al piolo { $to }, cioè { $side }. { $disks } è pari, e i dischi pari girano nel senso opposto a quello della punta.
tip-plan = { NUMBER($changes) ->
    [0] Da qui la punta gira sempre nello stesso senso
    [1] La punta deve cambiare senso una volta
    [2] La punta deve cambiare senso due volte
   *[other] La punta deve cambiare senso { $changes } volte
}
tip-plan-detail = Il piano parte dal disco più grande, ma il più piccolo del piano si muove per primo. Dopo la mossa di ognuno, i dischi più piccoli gli vengono impilati sopra.
tip-stretch = Dalla mossa { $first }, { $direction }, per { $legs }
tip-leg = il disco { $disk } { $from }→{ $to }
tip-more-changes = { NUMBER($more) ->
    [1] Segue un altro cambio.
   *[other] Seguono altri { $more } cambi.
}
tip-done = La torre è arrivata, e la punta può riposare.

## Why: Gray code

why-gray = Codice Gray
gray-disk = disco
gray-now = ora
gray-next = poi
gray-counts = Il conteggio è { $now }, e poi viene { $next }.
gray-tip = Ora cambia il bit del disco 1, come succede una volta sì e una no: si muove la punta.
gray-forced = Ora trova l’1 più a destra e cambia il bit alla sua sinistra: disco { $disk }, la mossa obbligata.
gray-detail = Ogni disco ha un bit: 0 o 1. Il codice Gray è un modo di contare cambiando un bit alla volta (il conteggio è tra parentesi). Si muove il disco il cui bit cambia.
gray-done = Il conteggio è finito: non restano bit da cambiare.

## Why: recursion

why-recursion = Ricorsione
role-from = da
role-to = a
role-spare = via
recursion-carry = Porta { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}
recursion-gather = Raduna { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}
recursion-call = { $title }: partenza { $from }, arrivo { $to }, appoggio { $spare }
recursion-more = Mostra { NUMBER($calls) ->
    [1] un’altra chiamata
   *[other] altre { $calls } chiamate
}
recursion-fewer = Mostra meno chiamate
recursion-now = Ogni riga è uno di questi compiti, detto chiamata, e aspetta quella sotto. L’ultima sposta il disco { $disk } dal piolo { $from } al piolo { $to }.
recursion-carry-detail = La ricorsione risolve un compito con compiti uguali, ma più piccoli. Per portare una torre: porta i dischi più piccoli sul piolo di appoggio, sposta il più grande, poi rimettici sopra gli altri.
recursion-gather-detail = Radunare è lo stesso compito con i dischi sparsi, senza un unico piolo di partenza.
recursion-done = Tutti i compiti sono finiti.

## Why: other puzzles

plan-rule-other = Trova il disco più grande che non è al suo posto. { $rules ->
    [adjacent] Può andare solo sul piolo accanto, quindi tra A e C si muove due volte. A ogni sua mossa, i dischi più piccoli devono aspettare tutti sul terzo piolo.
    [cyclic] Può girare in un solo senso, quindi per tornare indietro di un piolo si muove due volte. A ogni sua mossa, i dischi più piccoli devono aspettare tutti sul terzo piolo.
    [four-pegs] Mentre si muove, i dischi più piccoli possono dividersi tra gli altri due pioli. Una ricerca su tutte le posizioni trova il modo migliore di dividerli.
   *[classic] Mentre si muove, i dischi più piccoli devono aspettare tutti sul terzo piolo. A volte si fa prima a muoverlo due volte.
}
plan-first = Adesso { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] Porta il disco 1 su { $peg }
   *[other] Porta i dischi 1–{ $disks } su { $peg }
}
stage-spread = Metti { $places }
stage-home = Porta i dischi 1–{ $disks } al loro posto
split-title = La divisione di Frame–Stewart
split-detail = Metti in sosta i dischi più piccoli usando tutti e quattro i pioli, porta gli altri usandone tre, poi riprendi quelli in sosta. Lo hanno scoperto Frame e Stewart nel 1941. Nel 2014 Bousch ha dimostrato che la divisione migliore è imbattibile.
split-park = { NUMBER($disks) ->
    [1] Metti in sosta il disco 1 su { $peg }
   *[other] Metti in sosta i dischi 1–{ $disks } su { $peg }
}
split-carry = { NUMBER($count) ->
    [1] Porta il disco { $last } su { $peg }
   *[other] Porta i dischi { $first }–{ $last } su { $peg }, con tre pioli
}
split-choice = Mosse totali, secondo il numero di dischi in sosta:
split-bar = Con { $parked } in sosta: { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
split-left = La partita ha abbandonato quella divisione. Il piano prosegue da qui.
split-lost = La partita ha abbandonato quella divisione, e non si conosce un modo esatto di proseguire.
choices-title = Perché questa mossa?
choices-detail = Prova ogni mossa valida e conta quante ne servono ancora. La migliore è quella che ne lascia meno.
choices-methods = Rotazione della punta, codice Gray e ricorsione richiedono le regole classiche, con una torre come meta.
choices-best = migliore: ne lascia { $left }
choices-shortest = migliore
choices-more = ne lascia { $more } in più
choices-leaves = ne lascia { $left }

## Map

map-name = Mappa di tutte le posizioni
map-detail = Ogni punto è una posizione e ogni linea è una mossa. Ingrandisci per vedere i pioli di un punto, a partire dal disco più grande.
map-four-pegs = La mappa c’è solo con tre pioli.
map-find-me = Trovami
map-whole = Mappa intera
map-zoom = Zoom della mappa
map-play = Sposta il disco { $disk }: { $from } → { $to }
map-corner = Tutti su { $peg }
map-you = Tu
map-trail = Traccia
map-way = Via più breve
map-here = Sei qui: { $left } alla meta
map-there = Da lì: { $left } alla meta
map-click = Fai clic per giocare questa mossa.
map-point = Trascina per esplorare. Scorri o pizzica per lo zoom. Scegli un punto cerchiato per andarci.

## Moves

moves-detail = Le mosse giocate, poi il finale migliore. Scegline una per saltare lì.
moves-scroll = Scorri le mosse
moves-start = Inizio
moves-wasted = ne spreca { $cost }
moves-undone = annullata
moves-best-finish = finale migliore
move-described = disco { $disk } dal piolo { $from } al piolo { $to }
move-numbered = Mossa { $number }: { $what }

## Review

review-nothing-yet = Ancora nulla da analizzare
review-nothing-yet-detail = Fai qualche mossa. Ogni mossa sprecata comparirà qui, insieme a una migliore.
review-summary = { NUMBER($mistakes) ->
    [0] Nessuna mossa sprecata
    [one] { $mistakes } errore è costato { NUMBER($wasted) ->
        [one] { $wasted } mossa
       *[other] { $wasted } mosse
    }
   *[other] { $mistakes } errori sono costati { NUMBER($wasted) ->
        [one] { $wasted } mossa
       *[other] { $wasted } mosse
    }
}
review-plot-detail = La linea mostra le mosse rimaste. Ogni mossa giusta la abbassa di uno.
review-scroll = Scorri gli errori
plot-described = Mosse rimaste: { $first } all’inizio, { $last } alla fine
plot-to-go = rimaste: { $moves }
plot-move = mossa { $number }
plot-point = Rimaste dopo la mossa { $number }: { $left }
mistake-title = Mossa { $number }: { NUMBER($cost) ->
    [one] { $cost } mossa sprecata
   *[other] { $cost } mosse sprecate
}
detour-title = Mosse { $first }–{ $last }: { NUMBER($cost) ->
    [one] { $cost } mossa sprecata
   *[other] { $cost } mosse sprecate
}
cause-wrong-start = { NUMBER($last) ->
    [1] La mossa 1 era
   *[other] Le mosse 1–{ $last } erano
} un inizio perfetto per il piolo { $peg }, che però non è la meta.
cause-wrong-tower = Queste mosse stavano portando { NUMBER($disks) ->
    [1] il disco 1
   *[other] i dischi 1–{ $disks }
} su { $peg }, ma non serviva.
cause-took-back = Ha solo annullato l’effetto della mossa { $earlier }.
stray-missed = Il disco { $disk } poteva andare subito su { $to }.
stray-blocks = Il disco { $disk } ha bloccato il disco { $larger }, che deve andare dal piolo { $from } al piolo { $to }.
stray-in-place = Per il momento il disco { $disk } era già al posto giusto, su { $peg }.
stray-too-soon = Il disco { $disk } deve andare su { $to }, quindi prima i dischi più piccoli devono liberare la strada.
mistake-played = Giocata: disco { $disk }, { $from } → { $to }
mistake-better = Meglio: disco { $disk }, { $from } → { $to }
mistake-hidden = La mossa migliore è nascosta.
retry-title = Ritenta la mossa { $number }
retry-detail = Trova qui la mossa migliore. La tua partita resta com’è.
retry-detail-any-disk = Trova qui la mossa migliore. Puoi muovere qualsiasi disco.
retry-right = Giusto!
retry-right-detail = Questa mossa è sulla via più breve.
retry-wrong = Non è la mossa migliore
retry-wrong-detail = Spreca { NUMBER($cost) ->
    [one] { $cost } mossa.
   *[other] { $cost } mosse.
}
retry-again = Riprova
retry-back = Torna alla partita

## Tip-only play

tip-only-start = Manda la punta a sinistra ({ $left }) o a destra ({ $right })
tip-only-start-tap = Manda la punta a sinistra o a destra
tip-only-start-detail = La punta è il disco 1. Dopo ogni sua mossa, l’unica altra mossa si fa da sola.
tip-route = Percorso della punta: { $route }
tip-only-under-way = Verso destra: A → B → C → A. Verso sinistra è il contrario. Dove finirà la torre?
tip-only-elsewhere = Dopo { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
} la torre è su { $peg }, che non è la meta.
tip-only-shortest = Girare sempre nello stesso senso è la via più breve: una torre da { $disks } era a posto già alla mossa { $moves }. Lo stesso senso funziona con un disco in più?
tip-only-longer = La torre è arrivata dopo { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, di cui { $extra } di troppo.
tip-only-changed = E se la punta non cambiasse mai senso?
tip-only-other-way = E se la punta girasse nell’altro senso?

## The guided lessons

lesson-title = Parte { $number } di { $count }: { $title }
lesson-next = Avanti
lesson-skip = Salta
lesson-previous = Parte precedente
lesson-rules = Come si gioca
lesson-rules-task = Porta i due dischi sul piolo C. Trascina un disco alla volta, solo se è in cima, e non metterlo mai su uno più piccolo.
lesson-rules-done = Il gioco è tutto qui. Ora: una sola regola per trovare ogni mossa.
lesson-asked = Chi blocca la strada?
ask-largest = Qual è il disco più grande che non è ancora su { $to }? Toccalo.
ask-yes = Sì.
ask-must-go = Il disco { $disk } deve andare su { $to }.
ask-new-goal = Quindi ora { $to } è la meta del disco { $disk }.
ask-in-the-way = Quale disco blocca la strada? Toccalo.
ask-largest-in-the-way = Qual è il disco più grande che blocca la strada? Toccalo.
ask-wait = Dove può aspettare il disco { $disk } senza bloccare il disco { $larger }? Tocca quel piolo.
ask-piece = Pensa ai dischi 1, 2 e 3 come a un pezzo solo, che blocca il disco 4. Dove può aspettare il pezzo? Tocca quel piolo.
lesson-free = Niente blocca il disco { $disk }. Trascinalo su { $to }.
lesson-asked-done = Parti dal disco più grande che non è sulla meta. Un disco che lo blocca deve aspettare sull’altro piolo.
lesson-reminded = Rifai la domanda
lesson-reminded-task = Il disco { $disk } deve andare su { $goal }. C’è un disco che lo blocca? Pensaci, poi muovi.
lesson-reminded-done = Il piolo dove un disco deve aspettare è la sua nuova meta. Rifai la domanda per quel disco, finché non ne trovi uno libero di muoversi.
lesson-unprompted = Domande a mente
lesson-unprompted-task = Stavolta la meta è { $goal }. Ripeti le domande a mente, poi muovi.
lesson-unprompted-done = Le stesse domande valgono per ogni meta.
lesson-piece = Tre dischi, un pezzo solo
lesson-piece-task = Ora { $peg } è la meta del pezzo. Dimentica il disco 4 e costruisci il pezzo su { $peg }, un disco alla volta.
lesson-piece-aside = Il pezzo non blocca più la strada. Ora sposta il disco 4.
lesson-piece-on-top = Il disco 4 è a posto. Ora costruisci il pezzo lì sopra, su { $peg }.
lesson-piece-done = Il pezzo si fa da parte, il disco più grande si sposta e il pezzo gli va sopra. Ogni torre funziona così.
lesson-first-move = Solo la prima mossa
lesson-first-move-task = La meta è { $goal }. Pensa al disco più grande, poi fai solo la prima mossa.
lesson-first-move-done = Giusto! È la mossa migliore per cominciare.
lesson-alone = Senza aiuto
lesson-scramble-task = Porta tutti i dischi su { $goal } in { NUMBER($best) ->
    [one] { $best } mossa
   *[other] { $best } mosse
}.
lesson-scramble-done = Perfetto, e hai fatto tutto tu! La regola vale per ogni miscuglio di dischi.
lesson-tip = La punta
lesson-tip-task = Il disco 1, il più piccolo, si chiama punta e gira in cerchio come nella figura: { $route }. Spostalo.
lesson-tip-rest = La punta si è appena mossa, quindi ora riposa. Segui la freccia.
lesson-tip-done = Mossa, riposo, mossa, riposo. Con una torre intera, la punta gira sempre nello stesso senso.
lesson-forced = L’unica altra mossa
lesson-forced-tip = Stavolta la meta è { $goal }, e la punta gira così: { $route }. Sposta la punta.
lesson-forced-task = Lascia stare la punta. Tra gli altri due pioli è permessa una sola mossa. Trovala.
lesson-forced-done = Mentre la punta riposa, c’è una sola mossa. Quindi devi solo scegliere da che parte gira la punta.
lesson-direction = Da che parte gira?
lesson-direction-task = Conta i dischi. Dispari: la punta va prima sulla meta. Pari: va sull’altro piolo vuoto. Fai solo questa mossa.
lesson-direction-done = Giusto! Da qui la punta continua a girare in quel senso.
lesson-tower-task = Porta la torre su { $goal } in { NUMBER($best) ->
    [one] { $best } mossa
   *[other] { $best } mosse
}. Prima conta i dischi, poi alterna le mosse.
lesson-tower-done = Perfetto, e hai fatto tutto tu! Funziona con ogni torre intera. In un miscuglio, chiediti chi blocca la strada.
lesson-nearly = Risolto! Premi Ricomincia e prova a farcela in { NUMBER($best) ->
    [one] { $best } mossa
   *[other] { $best } mosse
} senza aiuto.
lesson-not-by-hand = Ora premi Ricomincia e fai tu le mosse.
lesson-parts-left = { NUMBER($left) ->
    [0] La lezione finisce qui.
    [one] Resta { $left } parte da fare.
   *[other] Restano { $left } parti da fare.
}
lesson-undo = { $cause } Premi Annulla e riprova.
lesson-wrong-answer = Non è quello
answer-empty = Su { $peg } non ci sono dischi.
answer-on-the-goal = Il disco { $disk } è già sulla meta.
answer-not-largest = Deve muoversi anche un disco più grande del disco { $disk }.
answer-out-of-the-way = Al disco { $disk } non serve il piolo { $peg }.
answer-nothing-smaller = Solo un disco più piccolo può bloccare il disco { $disk }, e su { $peg } non ce ne sono.
answer-smaller-blocker = Il disco { $disk } blocca la strada, ma la blocca anche uno più grande.
answer-on-top = Su { $peg } starebbe sopra il disco { $disk }.
answer-underneath = Il disco { $disk } deve andare su { $peg }, e non può posarsi su un disco più piccolo.
lesson-slip = C’è una via più breve, quindi la mossa è stata annullata
lesson-slip-follow-arrow = Manda la punta nell’altro senso, lungo la freccia.
lesson-slip-tips-turn = È il turno della punta. Sposta il disco 1.
lesson-slip-tip-just-moved = La punta si è appena mossa. Fai l’unica mossa che la lascia ferma.
lesson-slip-odd = { NUMBER($disks) ->
    [one] C’è { $disks } disco
   *[other] Ci sono { $disks } dischi
}, un numero dispari. Quindi la punta va prima sulla meta.
lesson-slip-even = Ci sono { $disks } dischi, un numero pari. Quindi la punta va prima sul piolo che non è la meta.
lesson-slip-habits = Alterna le mosse: prima la punta, sempre nello stesso senso, poi l’unica altra mossa.
lesson-over = Questa parte è finita
lesson-over-detail = Premi la freccia per andare avanti, o Ricomincia per rigiocarla.
show-me-how = Mostrami come
learn-the-rule = Impara la regola
page-rule = La regola
rule-largest = Trova il disco più grande che non è sulla meta.
rule-in-the-way = Trova il disco più grande che lo blocca. Questo deve aspettare sull’altro piolo, che ora è la sua meta.
rule-free = Rifai la domanda per quel disco, finché non ne trovi uno libero. Spostalo e riparti da capo.
rule-tip-ring = La punta è il disco 1. Una mossa sì e una no, avanza di un posto lungo il cerchio.
rule-tip-forced = Le altre volte, fai l’unica mossa che lascia ferma la punta.
rule-tip-direction = Con un numero dispari di dischi, la punta va prima sulla meta. Con un numero pari, sull’altro piolo.
