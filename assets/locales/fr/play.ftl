## Puzzles

rules-name = { $rules ->
    [adjacent] Adjacente
    [cyclic] Cyclique
    [four-pegs] Quatre tiges
   *[classic] Classique
}
rules-summary = { $rules ->
    [adjacent] Un disque ne peut aller que sur une tige voisine : entre A et B, ou entre B et C.
    [cyclic] Les disques tournent dans un seul sens : de A vers B, de B vers C, de C vers A.
    [four-pegs] Un disque peut aller sur n’importe laquelle des quatre tiges.
   *[classic] Un disque peut aller sur n’importe quelle tige.
}
disk-count = { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}
move-count = { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
puzzle-tower = { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, { $from } vers { $to }
puzzle-gather = { $start } vers { $to }
puzzle-positions = { $start } vers { $goal }
peg-name = Tige { $peg } : { NUMBER($count) ->
    [0] vide
    [1] disque { $disks }
   *[other] disques { $disks }
}

error-disk-count = Un défi compte de 1 à 64 disques.
error-not-a-peg = « { $letter } » n’est pas une tige. Utilise les lettres A, B et C, et D avec quatre tiges.
error-unknown-rules = Aucune règle ne s’appelle « { $name } ». Choisis classic, adjacent, cyclic ou four-pegs.
error-not-a-code = Un code de défi a trois parties, comme classic:ABCA:CCCC.
error-sizes-differ = Le départ et le but doivent avoir le même nombre de disques, et non { $start } et { $goal }.
error-too-many-disks = Avec quatre tiges et plus de { NUMBER($limit) ->
    [one] { $limit } disque
   *[other] { $limit } disques
}, le départ et le but doivent être des tours entières. Pour toute autre position, les indices exacts demanderaient trop de mémoire.
error-missing-peg = La règle « { $rules } » n’a pas de tige { $peg }.

## Moves that are not allowed

refusal-empty = La tige { $peg } est vide
refusal-same-peg = Le disque est déjà sur { $peg }
refusal-no-such-peg = Ce défi n’a pas de tige { $peg }
refusal-larger = Le disque { $disk } est plus grand que le disque { $onto }
refusal-rules = La règle « { $rules } » interdit tout coup de { $from } vers { $to }
refusal-not-the-tip = En mode Pointe seule, tu ne déplaces que le disque 1

## Hints

hint-move = Déplace le disque { $disk } de { $from } vers { $to }
reason-goes-home = La voie est libre pour le disque { $disk }, et sa place est sur { $to }.
reason-so = Le disque { $disk } doit aller sur { $to }, donc { $smaller }.
reason-for-that = { $aim } Pour cela, { $smaller }.
reason-gather = { $smaller ->
    [1] le disque 1 va d’abord sur { $spare }
    [2] les disques 1 et 2 vont d’abord sur { $spare }
   *[other] les disques 1 à { $smaller } vont d’abord sur { $spare }
}
reason-spread = les plus petits font d’abord de la place : { $places }
reason-makes-way = { $plan } Cela libère la voie pour le disque { $next }.
reason-twice = Le disque { $disk } doit aller sur { $to }. Ici, il est plus rapide de le déplacer deux fois, en passant par { $via }.
reason-not-straight = Le disque { $disk } doit aller sur { $to }, et la règle le fait passer par { $via }.
reason-stops-over = Le disque { $disk } doit aller sur { $to }, et un plus court chemin le mène d’abord sur { $via }.
disks-on = { NUMBER($count) ->
    [1] le disque
   *[other] les disques
} { $disks } sur { $peg }
places-and = { $list } ; { $more }
already-solved = Cette position est déjà résolue.
off-route = Aucun indice exact n’est connu à partir d’ici
off-route-detail = Cette tour n’a d’indices que sur l’itinéraire de Frame–Stewart, quitté au coup { $number }.
back-to-route = Retour à l’itinéraire
ring-route = A → { $second } → { $third } → A
