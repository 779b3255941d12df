## The Play page

page-play = Gioca
card-back = Indietro
source-journey = Viaggio
source-tower = Torre
source-custom = Il tuo rompicapo
source-shuffle = Rompicapo casuale
source-daily = Sfida del giorno
card-journey = Prossima tappa: { $level }, in «{ $chapter }».
card-all-levels = Tutti i livelli
card-lesson-new = Impara una sola regola per tutte le mosse, in { NUMBER($count) ->
    [one] { $count } breve parte
   *[other] { $count } brevi parti
}.
card-lesson-at = Parti completate: { $done } su { $count }.
card-second-lesson = Seconda lezione
card-tower = Il gioco classico.{ $disks ->
    [0] {""}
   *[other] {" "}La tua torre più alta: { $disks }.
}
card-other-rules = Altre regole
card-daily-open = Da risolvere oggi.
card-daily-solved = Risolta oggi.
card-daily-helped = Risolta con aiuto.
card-earlier-days = Giorni passati
card-random = { $name }, { $least }–{ $most } mosse. { NUMBER($solved) ->
    [0] Nessuno risolto finora.
   *[other] Miscugli risolti: { $solved }.
}
card-options = Opzioni
card-own = Partenza, meta e regole a scelta.
card-speed-new = Gioca contro il tempo.
card-speed-best = Il tuo record per { $name }: { $time }.

## The journey

twist-new-rules = Nuove regole: { $rules }
twist-muddles = Novità: si parte da un miscuglio di dischi
twist-picture = Novità: la meta non è una torre
level-name = Livello { $number } di { $count }
chapter-towers = Torri
chapter-muddles = Miscugli
stars-total = Le tue stelle: { $stars }
journey-detail = Le tue stelle: { $stars }. Ne ottieni tre con il minimo di mosse, due con poche in più, altrimenti una, se finisci tu la partita.
journey-level = Livello { $number }: { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, { NUMBER($stars) ->
    [one] { $stars } stella
   *[other] { $stars } stelle
} su 3
journey-complete = Viaggio completato!
journey-won = Hai finito ogni livello, con tutti e quattro i tipi di regole.
journey-ending = Livelli completati: tutti e { $levels }. Le tue stelle: { $stars }.
journey-see = Guarda il tuo viaggio
stakes-alone = Senza aiuto
stakes-helped = Con aiuto
stakes-spoken = Senza aiuto puoi ottenere tre stelle. Con aiuto, al massimo una.

## The daily puzzle

badge-daily = Sfida { $day }
daily-detail = Il rompicapo è uguale per tutti. Risolvilo il giorno stesso, senza aiuto, per continuare la serie. Anche i giorni passati danno stelle.
daily-today = Oggi
daily-later = Giorni seguenti
daily-day = { $day }: { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, { NUMBER($stars) ->
    [one] { $stars } stella
   *[other] { $stars } stelle
} su 3
daily-copy = Copia risultato
daily-copied = Risultato copiato
daily-copied-detail = Non svela nessuna mossa.
daily-result = Hanoi del giorno { $day } { $stars } { NUMBER($extra) ->
    [0] Perfetto!
    [one] { $extra } mossa in più.
   *[other] { $extra } mosse in più.
}

## The finish

won-perfect = Perfetto!
won-extra = Risolto, con { NUMBER($extra) ->
    [one] { $extra } mossa
   *[other] { $extra } mosse
} in più
won-with-help = Risolto, con aiuto
won-fewest = { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}, il minimo possibile.
won-more = Si può fare in { NUMBER($best) ->
    [one] { $best } mossa
   *[other] { $best } mosse
}.
won-stars = Hai ottenuto { NUMBER($stars) ->
    [one] { $stars } stella
   *[other] { $stars } stelle
} su 3.
won-fewer-moves = Nuovo record! Prima era di { NUMBER($old) ->
    [one] { $old } mossa
   *[other] { $old } mosse
}.
won-faster = Nuovo miglior tempo: { $time }! Prima era { $old }.
streak = { NUMBER($days) ->
    [0] Ancora nessuna serie
    [one] Serie: { $days } giorno
   *[other] Serie: { $days } giorni
}
won-one-star = Così ottieni una stella. Senza aiuto puoi ottenerne tre.
won-no-stars = Le stelle sono per le partite che giochi tu fino alla fine.
won-paused = Se il cronometro va in pausa o si blocca, il tempo non vale come record.
won-elsewhere = Una partita presa da un file o da una versione precedente non vale per i record.
won-try-for = Prova in { $best }
came-home = Il disco { $disk } è arrivato!
came-home-detail = Non dovrà più muoversi.
replaying = Replay
replaying-detail = La tua partita, al tuo ritmo.
replaying-record = La partita del tuo miglior tempo.
replaying-list = Le mosse della lista verificata.
replay-paused = Replay in pausa
replay-ended = Fine del replay
replay-resume = Riprendi
replay-again = Guarda ancora
off-in-replay = Non disponibile durante un replay
off-in-retry = Non disponibile in modalità Ritenta
off-in-trip-detail = Prima torna indietro, con questo pulsante.
hidden-in-replay = Non disponibile finché non esci dal replay.
hidden-in-retry = Resta nascosto finché non esci dalla modalità Ritenta.
review-pace = { $count ->
    [0] Ritmo costante, senza lunghe pause.
   *[other] Hai esitato prima di:
}
review-pause = Mossa { $number } ({ $seconds } s)
review-pause-named = Esitazione di { $seconds } s prima della mossa { $number }

## Speed play and the blindfold

speed-play = Gara a tempo
how-to-speed-play = Ogni tasto qui sotto fa una mossa intera. Il cronometro parte con la prima.
speed-leave = Esci dalla gara a tempo
speed-average = Media di cinque
speed-per-second = Mosse al secondo
speed-splits = Intertempi, all’arrivo dei dischi
speed-split = { $disk ->
    [1] Fine
   *[other] Disco { $disk }
}
speed-to-beat = da battere
speed-ghost = Fantasma del mio record
speed-recent = { $count ->
    [0] Le tue gare compariranno qui.
   *[other] Gare recenti
}
speed-no-help = La gara a tempo non ha tasti per Indizio e Risolvi
how-to-speed-play-four = Digita i numeri di due pioli per fare una mossa. Il cronometro parte con la prima.
blind-learn = Il gioco alla cieca nasconde anche questo, finché non finisci.
run-over = Questa gara è finita
run-over-detail = Premi { $key } per iniziarne un’altra.
run-guarded = Quel tasto è disattivato durante una gara
run-guarded-detail = Prima finiscila o ricominciala, oppure usa il mouse.
blindfold = Alla cieca
how-to-blindfold = Alla cieca: ricorda dove sono i dischi. Ricompaiono quando finisci.
peg-hidden = Piolo { $peg }: nascosto
blind-refused = Questa mossa non è permessa
blind-holding = Hai in mano un disco del piolo { $peg }
blind-moved = Un disco è andato dal piolo { $from } al piolo { $to }
blind-hint = Sposta un disco dal piolo { $from } al piolo { $to }
conditions-wait = La modifica vale dalla prossima partita
conditions-wait-detail = Ricomincia per applicarla subito.
