tab-why = Plan
tab-map = Mapa
tab-moves = Jugadas
tab-review = Repaso
learn-no-table = Esta pestaña no está disponible con cuatro postes y más de { $disks } discos. La pestaña «Plan» muestra cómo dividir la torre.
learn-covered = Aquí se ve la respuesta. Si la miras y sigues jugando, solo podrás ganar una estrella.
learn-reveal = Ver la respuesta
learn-seen = «Aprender» mostró la respuesta: si sigues, ganas una estrella como máximo. Para ganar tres, cierra «Aprender» y pulsa «Reiniciar».

## Why: the plan

why-plan = El plan
plan-now = Siguiente: disco { $disk } de { $from } a { $to }
plan-stages = Todo el plan
chain-link = el { $disk } debe llegar a { $to }
chain-link-via = el { $disk } debe llegar a { $to } pasando por { $via }
chain-link-chosen = el { $disk } va al poste { $to }
chain-so = { $chain }, así que { $link }
hint-chain = { $reason } Entonces { $chain }.

## Why: tip rotation

why-tip = Giro de la punta
tip-detail = El disco más pequeño se llama la punta. Imagina los postes en círculo: un movimiento sí y otro no, la punta avanza al siguiente poste.
turn-left = en sentido antihorario
turn-right = en sentido horario
tip-ring = La punta está en { $peg }
tip-turn = Ahora: le toca a la punta
tip-turn-detail = Va de { $from } a { $to }.
forced-turn = Ahora: la punta descansa
forced-turn-detail = Solo un movimiento deja quieta la punta, así que es obligado: disco { $disk } de { $from } a { $to }.
tip-turns = La punta gira { $direction }: { $route }.
tip-because-alone = ¿Por qué? El plan lleva la propia punta de { $from } a { $to }, es decir, { $side }.
tip-because-odd = ¿Por qué? El plan lleva el disco { $disks } de { $from } a { $to }, es decir, { $side }. El { $disks } es impar, y los discos impares giran igual que la punta.
tip-because-even = ¿Por qué? El plan lleva el disco { $disks } de { $from } a { $to }, es decir, { $side }. El { $disks } es par, y los discos pares giran al revés que la punta.
tip-plan = { NUMBER($changes) ->
    [0] Desde aquí, la punta no cambia de sentido
    [1] La punta debe cambiar de sentido una vez
    [2] La punta debe cambiar de sentido dos veces
   *[other] La punta debe cambiar de sentido { $changes } veces
}
tip-plan-detail = Planeamos desde el disco más grande, pero el más pequeño del plan se mueve primero. Tras mover cada uno, se le apilan encima los más pequeños.
tip-stretch = Desde el movimiento { $first }, { $direction }, para { $legs }
tip-leg = el disco { $disk } { $from }→{ $to }
tip-more-changes = { NUMBER($more) ->
    [1] Después hay un cambio más.
   *[other] Después hay { $more } cambios más.
}
tip-done = La torre ya está en la meta y la punta puede descansar.

## Why: Gray code

why-gray = Código Gray
gray-disk = disco
gray-now = ahora
gray-next = luego
gray-counts = La cuenta va en { $now }, y luego viene { $next }.
gray-tip = Ahora cambia el bit del disco 1, como ocurre una vez sí y otra no: se mueve la punta.
gray-forced = Ahora busca el 1 que está más a la derecha y cambia el bit de su izquierda: disco { $disk }, el movimiento obligado.
gray-detail = Cada disco tiene un bit: 0 o 1. Un código Gray cuenta (el número entre paréntesis) cambiando un solo bit cada vez. Se mueve el disco cuyo bit cambia.
gray-done = La cuenta terminó, así que no queda ningún bit por cambiar.

## Why: recursion

why-recursion = Recursión
role-from = desde
role-to = hasta
role-spare = auxiliar
recursion-carry = Llevar { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}
recursion-gather = Juntar { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}
recursion-call = { $title }: desde { $from }, hasta { $to }, auxiliar { $spare }
recursion-more = Ver { NUMBER($calls) ->
    [one] 1 llamada más
   *[other] { $calls } llamadas más
}
recursion-fewer = Ver menos llamadas
recursion-now = Cada línea es una de esas tareas, o llamadas, y espera a la de abajo. La última mueve el disco { $disk } de { $from } a { $to }.
recursion-carry-detail = La recursión resuelve una tarea haciendo copias más pequeñas de ella. Para llevar una torre: lleva sus discos menores al poste auxiliar, mueve el mayor y vuelve a ponerlos encima.
recursion-gather-detail = Juntar es la misma tarea con discos dispersos, sin un único poste de origen.
recursion-done = Todas las tareas están hechas.

## Why: other puzzles

plan-rule-other = Busca el disco más grande que no esté en su lugar. { $rules ->
    [adjacent] Solo puede ir al poste vecino, así que entre A y C se mueve dos veces. En cada movimiento, todos los discos menores deben esperar en el tercer poste.
    [cyclic] Solo puede girar en un sentido, así que para retroceder un poste se mueve dos veces. En cada movimiento, todos los discos menores deben esperar en el tercer poste.
    [four-pegs] Mientras se mueve, los discos menores pueden repartirse entre los otros dos postes. Una búsqueda por todas las posiciones encuentra el mejor reparto.
   *[classic] Mientras se mueve, todos los discos menores deben esperar en el tercer poste. A veces es más rápido moverlo dos veces.
}
plan-first = Ahora mismo, disco por disco: { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] Llevar el disco 1 a { $peg }
   *[other] Llevar los discos 1–{ $disks } a { $peg }
}
stage-spread = Poner { $places }
stage-home = Llevar los discos 1–{ $disks } a su lugar
split-title = La división de Frame–Stewart
split-detail = Aparta los discos más pequeños usando los cuatro postes, lleva el resto usando tres y luego trae de vuelta los apartados. Frame y Stewart lo descubrieron en 1941. En 2014, Bousch demostró que la mejor división es insuperable.
split-park = { NUMBER($disks) ->
    [1] Apartar el disco 1 en { $peg }
   *[other] Apartar los discos 1–{ $disks } en { $peg }
}
split-carry = { NUMBER($count) ->
    [1] Llevar el disco { $last } a { $peg }
   *[other] Llevar los discos { $first }–{ $last } a { $peg }, con tres postes
}
split-choice = Total de movimientos, según los discos apartados:
split-bar = Apartando { $parked }: { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}
split-left = Esta partida se desvió de esa división. El plan sigue desde aquí.
split-lost = Esta partida se desvió de esa división y no se conoce una forma exacta de seguir.
choices-title = ¿Por qué este movimiento?
choices-detail = Prueba cada movimiento válido y cuenta cuántos faltarían. El mejor es el que deja menos.
choices-methods = El giro de la punta, el código Gray y la recursión necesitan las reglas clásicas, con una torre como meta.
choices-best = el mejor: deja { $left }
choices-shortest = el mejor
choices-more = deja { $more } más
choices-leaves = deja { $left }

## Map

map-name = Mapa de todas las posiciones
map-detail = Cada punto es una posición y cada línea, un movimiento. Acércate para ver los postes de un punto, del disco mayor al menor.
map-four-pegs = El mapa es solo para tres postes.
map-find-me = Ubicarme
map-whole = Ver todo
map-zoom = Zoom del mapa
map-play = Mover el disco { $disk } de { $from } a { $to }
map-corner = Todos en { $peg }
map-you = Tú
map-trail = Rastro
map-way = Ruta más corta
map-here = Estás aquí: { NUMBER($left) ->
    [one] falta 1
   *[other] faltan { $left }
}
map-there = Desde ahí: { NUMBER($left) ->
    [one] falta 1
   *[other] faltan { $left }
}
map-click = Haz clic para hacer este movimiento.
map-point = Arrastra para explorar. Desplaza o pellizca para hacer zoom. Elige un punto con anillo para ir a él.

## Moves

moves-detail = Los movimientos hechos y, después, el mejor final. Elige uno para saltar a él.
moves-scroll = Desplazar los movimientos
moves-start = Inicio
moves-wasted = { $cost } de más
moves-undone = deshecho
moves-best-finish = mejor final
move-described = disco { $disk } de { $from } a { $to }
move-numbered = Movimiento { $number }: { $what }

## Review

review-nothing-yet = Aún no hay nada que repasar
review-nothing-yet-detail = Haz algunos movimientos. Si desperdicias alguno, aparecerá aquí junto a uno mejor.
review-summary = { NUMBER($mistakes) ->
    [0] Ningún movimiento de más
    [one] 1 error añadió { NUMBER($wasted) ->
        [one] 1 movimiento
       *[other] { $wasted } movimientos
    }
   *[other] { $mistakes } errores añadieron { $wasted } movimientos
}
review-plot-detail = La línea muestra los movimientos que faltan. Cada buen movimiento resta uno.
review-scroll = Desplazar los errores
plot-described = Movimientos restantes: de { $first } al inicio a { $last } al final
plot-to-go = { $moves } por hacer
plot-move = movimiento { $number }
plot-point = Tras el movimiento { $number }: { NUMBER($left) ->
    [one] falta 1
   *[other] faltan { $left }
}
mistake-title = El movimiento { $number } costó { $cost } de más
detour-title = Los movimientos { $first }–{ $last } costaron { $cost } de más
cause-wrong-start = { NUMBER($last) ->
    [1] El movimiento 1 era
   *[other] Los movimientos 1–{ $last } eran
} un comienzo perfecto para ir al poste { $peg }, pero esa no es la meta.
cause-wrong-tower = Estos movimientos llevaban { NUMBER($disks) ->
    [1] el disco 1
   *[other] los discos 1–{ $disks }
} al poste { $peg }, y eso no ayudaba.
cause-took-back = Solo deshizo el movimiento { $earlier }.
stray-missed = El disco { $disk } podía ir directo al poste { $to }.
stray-blocks = El disco { $disk } quedó en el camino del disco { $larger }, que debe ir de { $from } a { $to }.
stray-in-place = El disco { $disk } ya estaba bien por ahora en el poste { $peg }.
stray-too-soon = El disco { $disk } debe ir al poste { $to }, así que antes los más pequeños deben dejarle paso.
mistake-played = Jugado: disco { $disk }, { $from } → { $to }
mistake-better = Mejor: disco { $disk }, { $from } → { $to }
mistake-hidden = Mejor movimiento: oculto
retry-title = Reintentar el movimiento { $number }
retry-detail = Busca aquí el mejor movimiento. Tu partida se conserva.
retry-detail-any-disk = Busca aquí el mejor movimiento. Puedes mover cualquier disco.
retry-right = ¡Correcto!
retry-right-detail = Ese movimiento está en la ruta más corta.
retry-wrong = No es el mejor movimiento
retry-wrong-detail = Cuesta { NUMBER($cost) ->
    [one] 1 movimiento de más.
   *[other] { $cost } movimientos de más.
}
retry-again = Otra vez
retry-back = Volver al juego

## Tip-only play

tip-only-start = Lleva la punta a la izquierda ({ $left }) o a la derecha ({ $right })
tip-only-start-tap = Lleva la punta a la izquierda o a la derecha
tip-only-start-detail = La punta es el disco 1. Cada vez que la mueves, el único movimiento posible sin ella se hace solo.
tip-route = Ruta de la punta: { $route }
tip-only-under-way = A la derecha es A → B → C → A. A la izquierda, al revés. ¿Dónde terminará la torre?
tip-only-elsewhere = Tras { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, la torre está en { $peg }, que no es la meta.
tip-only-shortest = Girar siempre en un sentido es la ruta más corta: una torre de { $disks } llegó a la meta en el movimiento { $moves }. ¿Sirve el mismo sentido con un disco más?
tip-only-longer = La torre llegó a la meta en { $moves } movimientos, con { $extra } de más.
tip-only-changed = ¿Y si la punta nunca cambiara de sentido?
tip-only-other-way = ¿Y si la punta girara al revés?

## The guided lessons

lesson-title = Parte { $number } de { $count }: { $title }
lesson-next = Seguir
lesson-skip = Saltar
lesson-previous = Parte anterior
lesson-rules = Cómo se juega
lesson-rules-task = Lleva los dos discos al poste C. Arrastra un disco a la vez, siempre el de arriba, y nunca lo pongas sobre uno más pequeño.
lesson-rules-done = Ese es todo el juego. Ahora, una regla para encontrar cada movimiento.
lesson-asked = ¿Qué estorba?
ask-largest = ¿Cuál es el disco más grande que aún no está en { $to }? Tócalo.
ask-yes = Sí.
ask-must-go = El disco { $disk } debe ir al poste { $to }.
ask-new-goal = Así que ahora { $to } es la meta del disco { $disk }.
ask-in-the-way = ¿Qué disco estorba? Tócalo.
ask-largest-in-the-way = ¿Cuál es el disco más grande que estorba? Tócalo.
ask-wait = ¿Dónde puede esperar el disco { $disk } sin estorbar al disco { $larger }? Toca ese poste.
ask-piece = Imagina que los discos 1, 2 y 3 son un bloque. Estorba al disco 4. ¿Dónde puede esperar? Toca ese poste.
lesson-free = Nada estorba al disco { $disk }. Arrástralo al poste { $to }.
lesson-asked-done = Empieza por el disco más grande que no esté en la meta. Si un disco le estorba, ese debe esperar en el otro poste.
lesson-reminded = Pregunta otra vez
lesson-reminded-task = El disco { $disk } debe ir al poste { $goal }. ¿Estorba algún disco? Piénsalo y luego mueve.
lesson-reminded-done = El poste donde un disco debe esperar es su nueva meta. Repite la pregunta con ese disco, hasta que uno pueda moverse.
lesson-unprompted = Pregunta en silencio
lesson-unprompted-task = Esta vez la meta es { $goal }. Hazte las preguntas en silencio y luego mueve.
lesson-unprompted-done = Las mismas preguntas sirven para cualquier meta.
lesson-piece = Tres discos, un bloque
lesson-piece-task = Ahora { $peg } es la meta del bloque. Olvida el disco 4 y construye el bloque en { $peg }, disco a disco.
lesson-piece-aside = El bloque ya no estorba. Ahora mueve el disco 4.
lesson-piece-on-top = El disco 4 ya está listo. Ahora construye el bloque encima de él, en { $peg }.
lesson-piece-done = El bloque se aparta, el disco más grande se mueve y el bloque va encima. Todas las torres funcionan así.
lesson-first-move = Solo el primer movimiento
lesson-first-move-task = La meta es { $goal }. Piensa en el disco más grande y luego haz solo el primer movimiento.
lesson-first-move-done = ¡Correcto! Ese es el mejor primer movimiento.
lesson-alone = Por tu cuenta
lesson-scramble-task = Lleva todos los discos al poste { $goal } en { NUMBER($best) ->
    [one] 1 movimiento
   *[other] { $best } movimientos
}.
lesson-scramble-done = ¡Perfecto, y sin ayuda! La regla sirve para cualquier mezcla.
lesson-tip = La punta
lesson-tip-task = El disco 1, el más pequeño, se llama la punta. Da vueltas por el círculo del dibujo: { $route }. Mueve la punta.
lesson-tip-rest = La punta acaba de moverse, así que ahora descansa. Sigue la flecha.
lesson-tip-done = Se mueve, descansa, se mueve, descansa. Con una torre entera, la punta gira siempre en el mismo sentido.
lesson-forced = El movimiento obligado
lesson-forced-tip = Esta vez la meta es { $goal } y la punta gira así: { $route }. Mueve la punta.
lesson-forced-task = Deja quieta la punta. Entre los otros dos postes solo se permite un movimiento. Encuéntralo.
lesson-forced-done = Mientras la punta descansa, solo hay un movimiento. Así que lo único que eliges es hacia dónde gira la punta.
lesson-direction = ¿Hacia dónde gira?
lesson-direction-task = Cuenta los discos. Si el número es impar, la punta va primero a la meta. Si es par, va al otro poste vacío. Haz solo ese movimiento.
lesson-direction-done = ¡Correcto! Desde aquí, la punta sigue girando en ese sentido por el círculo.
lesson-tower-task = Lleva la torre al poste { $goal } en { NUMBER($best) ->
    [one] 1 movimiento
   *[other] { $best } movimientos
}. Primero cuenta los discos y luego alterna los turnos.
lesson-tower-done = ¡Perfecto, y sin ayuda! Esto sirve para cualquier torre entera. En una mezcla, pregúntate qué estorba.
lesson-nearly = ¡Resuelto! Pulsa «Reiniciar» para intentarlo en { NUMBER($best) ->
    [one] 1 movimiento
   *[other] { $best } movimientos
} sin ayuda.
lesson-not-by-hand = Ahora pulsa «Reiniciar» y haz tú los movimientos.
lesson-parts-left = { NUMBER($left) ->
    [0] Aquí termina la lección.
    [one] Falta 1 parte.
   *[other] Faltan { $left } partes.
}
lesson-undo = { $cause } Pulsa «Deshacer» y prueba otra vez.
lesson-wrong-answer = Ese no es
answer-empty = No hay ningún disco en { $peg }.
answer-on-the-goal = El disco { $disk } ya está en la meta.
answer-not-largest = También debe moverse un disco más grande que el { $disk }.
answer-out-of-the-way = El disco { $disk } no necesita el poste { $peg }.
answer-nothing-smaller = Solo un disco más pequeño puede frenar al disco { $disk }, y no hay ninguno en { $peg }.
answer-smaller-blocker = El disco { $disk } estorba, pero hay otro más grande que también estorba.
answer-on-top = En { $peg } quedaría encima del disco { $disk }.
answer-underneath = El disco { $disk } va al poste { $peg } y no puede quedar sobre uno más pequeño.
lesson-slip = Hay una forma más rápida, así que se deshizo ese movimiento
lesson-slip-follow-arrow = Lleva la punta hacia el otro lado, siguiendo la flecha.
lesson-slip-tips-turn = Le toca a la punta. Mueve el disco 1.
lesson-slip-tip-just-moved = La punta acaba de moverse. Haz el único movimiento que la deja quieta.
lesson-slip-odd = Hay { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}, un número impar. Así que la punta va primero a la meta.
lesson-slip-even = Hay { $disks } discos, un número par. Así que la punta va primero al poste que no es la meta.
lesson-slip-habits = Alterna los turnos: la punta, siempre en el mismo sentido, y luego el único movimiento posible sin ella.
lesson-over = Esta parte ya terminó
lesson-over-detail = Sigue con el botón de flecha o pulsa «Reiniciar» para repetirla.
show-me-how = Enséñame
learn-the-rule = Aprender la regla
page-rule = La regla
rule-largest = Busca el disco más grande que no esté en la meta.
rule-in-the-way = Busca el disco más grande que le estorba. Ese debe esperar en el otro poste, que ahora es su meta.
rule-free = Repite la pregunta con ese disco, hasta que uno esté libre. Muévelo y vuelve al primer paso.
rule-tip-ring = La punta es el disco 1. Un movimiento sí y otro no, avanza un lugar por el círculo.
rule-tip-forced = Cuando no le toca, haz el único movimiento que deja quieta la punta.
rule-tip-direction = Con un número impar de discos, la punta va primero a la meta. Con un número par, al otro poste.
