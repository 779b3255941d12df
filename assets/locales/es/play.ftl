## Puzzles

rules-name = { $rules ->
    [adjacent] Adyacentes
    [cyclic] Cíclicas
    [four-pegs] Cuatro postes
   *[classic] Clásicas
}
rules-summary = { $rules ->
    [adjacent] Un disco solo puede ir al poste vecino: entre A y B, o entre B y C.
    [cyclic] Los discos giran en un solo sentido: A → B, B → C, C → A.
    [four-pegs] Un disco puede ir a cualquiera de los cuatro postes.
   *[classic] Un disco puede ir a cualquier poste.
}
disk-count = { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}
move-count = { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}
puzzle-tower = { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}, de { $from } a { $to }
puzzle-gather = { $start } → { $to }
puzzle-positions = { $start } → { $goal }
peg-name = Poste { $peg }: { NUMBER($count) ->
    [0] vacío
    [1] disco { $disks }
   *[other] discos { $disks }
}

error-disk-count = Un reto tiene de 1 a 64 discos.
error-not-a-peg = «{ $letter }» no es un poste. Usa las letras A, B y C, y D con cuatro postes.
error-unknown-rules = No hay reglas llamadas «{ $name }». Elige classic, adjacent, cyclic o four-pegs.
error-not-a-code = Un código de reto tiene tres partes, como classic:ABCA:CCCC.
error-sizes-differ = El inicio y la meta deben tener el mismo número de discos, no { $start } y { $goal }.
error-too-many-disks = Con cuatro postes y más de { $limit } discos, el inicio y la meta deben ser torres enteras. Las pistas exactas para cualquier otra posición necesitarían demasiada memoria.
error-missing-peg = Las reglas «{ $rules }» no tienen poste { $peg }.

## Moves that are not allowed

refusal-empty = El poste { $peg } está vacío
refusal-same-peg = El disco ya está en { $peg }
refusal-no-such-peg = Este reto no tiene poste { $peg }
refusal-larger = El disco { $disk } es más grande que el { $onto }
refusal-rules = Las reglas «{ $rules }» no permiten mover de { $from } a { $to }
refusal-not-the-tip = En «Solo la punta» mueves únicamente el disco 1

## Hints

hint-move = Mueve el disco { $disk } de { $from } a { $to }
reason-goes-home = El disco { $disk } tiene el paso libre y su lugar está en { $to }.
reason-so = El disco { $disk } debe llegar al poste { $to }, así que { $smaller }.
reason-for-that = { $aim } Para eso, { $smaller }.
reason-gather = { $smaller ->
    [1] el disco 1 va antes al poste { $spare }
   *[other] los discos 1–{ $smaller } se juntan antes en { $spare }
}
reason-spread = los más pequeños se apartan antes: { $places }
reason-makes-way = { $plan } Esto deja paso al disco { $next }.
reason-twice = El disco { $disk } debe llegar al poste { $to }. Aquí es más rápido moverlo dos veces, pasando por { $via }.
reason-not-straight = El disco { $disk } debe llegar al poste { $to }, y las reglas lo hacen pasar por { $via }.
reason-stops-over = El disco { $disk } debe llegar al poste { $to }, y una de las rutas más cortas pasa antes por { $via }.
disks-on = { NUMBER($count) ->
    [1] el disco
   *[other] los discos
} { $disks } en { $peg }
places-and = { $list }; { $more }
already-solved = Esta posición ya está resuelta.
off-route = Desde aquí no se conoce una pista exacta
off-route-detail = Esta torre solo tiene pistas en la ruta de Frame–Stewart, y el movimiento { $number } se salió de ella.
back-to-route = Volver a la ruta
ring-route = A → { $second } → { $third } → A
