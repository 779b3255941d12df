## Puzzles

rules-name = { $rules ->
    [adjacent] Pioli vicini
    [cyclic] Cicliche
    [four-pegs] Quattro pioli
   *[classic] Classiche
}
rules-summary = { $rules ->
    [adjacent] Un disco può andare solo sul piolo accanto: tra A e B, o tra B e C.
    [cyclic] I dischi girano in un solo senso: da A a B, da B a C, da C ad A.
    [four-pegs] Un disco può andare su uno qualsiasi dei quattro pioli.
   *[classic] Un disco può andare su qualsiasi piolo.
}
disk-count = { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}
move-count = { NUMBER($moves) ->
    [one] { $moves } mossa
   *[other] { $moves } mosse
}
puzzle-tower = { NUMBER($disks) ->
    [one] { $disks } disco
   *[other] { $disks } dischi
}, { $from } → { $to }
puzzle-gather = { $start } → { $to }
puzzle-positions = { $start } → { $goal }
peg-name = Piolo { $peg }: { NUMBER($count) ->
    [0] vuoto
    [1] disco { $disks }
   *[other] dischi { $disks }
}

error-disk-count = Un rompicapo ha da 1 a 64 dischi.
error-not-a-peg = «{ $letter }» non è un piolo. Usa le lettere A, B e C, più D con quattro pioli.
error-unknown-rules = Non esistono regole chiamate «{ $name }». Scegli classic, adjacent, cyclic o four-pegs.
error-not-a-code = Il codice di un rompicapo ha tre parti, come classic:ABCA:CCCC.
error-sizes-differ = La partenza e la meta devono avere lo stesso numero di dischi, non { $start } e { $goal }.
error-too-many-disks = Con quattro pioli e più di { NUMBER($limit) ->
    [one] { $limit } disco
   *[other] { $limit } dischi
}, la partenza e la meta devono essere torri intere. Per ogni altra posizione, gli indizi esatti richiederebbero troppa memoria.
error-missing-peg = Le regole «{ $rules }» non hanno il piolo { $peg }.

## Moves that are not allowed

refusal-empty = Il piolo { $peg } è vuoto
refusal-same-peg = Il disco è già su { $peg }
refusal-no-such-peg = Questo rompicapo non ha il piolo { $peg }
refusal-larger = Il disco { $disk } è più grande del disco { $onto }
refusal-rules = Le regole «{ $rules }» vietano la mossa { $from } → { $to }
refusal-not-the-tip = In modalità Solo punta muovi solo il disco 1

## Hints

hint-move = Sposta il disco { $disk } dal piolo { $from } al piolo { $to }
reason-goes-home = Il disco { $disk } ha la strada libera, e il suo posto è su { $to }.
reason-so = Il disco { $disk } deve andare su { $to }, quindi { $smaller }.
reason-for-that = { $aim } Per questo, { $smaller }.
reason-gather = { $smaller ->
    [1] prima il disco 1 va su { $spare }
   *[other] prima i dischi 1–{ $smaller } si radunano su { $spare }
}
reason-spread = prima i più piccoli fanno spazio: { $places }
reason-makes-way = { $plan } Così si libera la strada per il disco { $next }.
reason-twice = Il disco { $disk } deve andare su { $to }. Qui si fa prima a muoverlo due volte, passando per { $via }.
reason-not-straight = Il disco { $disk } deve andare su { $to }, e le regole lo fanno passare per { $via }.
reason-stops-over = Il disco { $disk } deve andare su { $to }, e una delle vie più brevi lo porta prima su { $via }.
disks-on = { NUMBER($count) ->
    [1] il disco
   *[other] i dischi
} { $disks } su { $peg }
places-and = { $list }; { $more }
already-solved = Questa posizione è già risolta.
off-route = Da qui non si conosce un indizio esatto
off-route-detail = Questa torre ha indizi solo sul percorso di Frame–Stewart, abbandonato con la mossa { $number }.
back-to-route = Torna sul percorso
ring-route = A → { $second } → { $third } → A
