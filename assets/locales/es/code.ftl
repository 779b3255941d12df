tab-code = Código
learn-widen = Ampliar el panel
learn-narrow = Reducir el panel
topic-tree = Árbol
topic-counting = Conteo
topic-tip = Bucle punta
topic-gray = Bucle Gray

## Stepping through a program

code-into = Entrar
code-over = Avanzar
code-out = Terminar llamada
code-back = Retroceder
code-running = Por ejecutar: { $code }
code-calls-above = { NUMBER($calls) ->
    [one] 1 llamada arriba
   *[other] { $calls } llamadas arriba
}
code-calls-folded = … { NUMBER($calls) ->
    [one] 1 llamada más
   *[other] { $calls } llamadas más
}
code-style = Estilo
code-language = Lenguaje
code-order = Orden de los parámetros
code-base = Caso base
code-step-slip = Ver el fallo paso a paso
code-slip-list = Un programa con este fallo imprime estos movimientos:
code-faulty = El fallo: { $code }
code-missing = aquí falta una línea
code-past-slip = El programa defectuoso falla en el movimiento { $number } y se detiene ahí.
code-no-goal = Este programa necesita las reglas clásicas, con una torre como meta.
code-not-a-tower = Los bucles necesitan las reglas clásicas, con una torre como inicio y como meta.
code-start-tower = Empezar con una torre
code-left = El movimiento { $number } de esta partida no es el del programa.
code-go-back = Volver justo antes
copy = Copiar
listing-copied = Programa copiado
next-set-up = Siguiente: poner todos los discos en el primer poste.
next-call = Siguiente: llamar a { $call }.
next-nothing = n es 0, así que no hay nada que mover.
next-one-move = n es 1, así que basta un movimiento.
next-base-case = n es { $disks }, que es el caso base.
next-split = n es { $disks }, así que hay que dividir la tarea.
next-look = Siguiente: ver dónde está el disco { $disk }.
next-in-place = El disco { $disk } ya está en { $peg }.
next-out-of-place = El disco { $disk } aún no está en { $peg }.
next-spare = Siguiente: usar el tercer poste como auxiliar.
next-smaller = Los discos menores deben volver encima.
next-no-smaller = No hay ningún disco menor que traer de vuelta.
next-wrong = Aquí es donde falla.
next-return = Siguiente: volver a { $call }.
next-last-return = Siguiente: la primera llamada retorna.
next-move = Siguiente: mover el disco { $disk } de { $from } a { $to }.
next-find = Siguiente: buscar el disco más pequeño que esté en otro poste.
next-test = Siguiente: parar si no existe ese disco.
next-count = Siguiente: seguir contando, con k movimientos hechos.
next-flip = Siguiente: buscar el bit que cambia.
next-disk = Siguiente: la posición de ese bit indica el disco.
next-end = { NUMBER($moves) ->
    [one] El programa terminó, tras 1 movimiento.
   *[other] El programa terminó, tras { $moves } movimientos.
}
role-label-source = origen
role-label-spare = auxiliar
role-label-target = destino
role-of-peg = { $peg } es el { $role }
call-carry = { NUMBER($disks) ->
    [1] Su tarea: mover el disco 1 de { $from } a { $to }.
   *[other] Su tarea: mover los discos 1–{ $disks } de { $from } a { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Su tarea: dejar el disco 1 en { $to }.
   *[other] Su tarea: juntar los discos 1–{ $disks } en { $to }.
}
call-nothing = Su tarea: ninguna, pues no tiene discos.
call-carried = Los discos 1–{ $disks } pasaron de { $from } a { $to }
call-gathered = Los discos 1–{ $disks } están juntos en { $to }
call-took = { $call } lo hizo en { NUMBER($moves) ->
    [one] 1 movimiento.
   *[other] { $moves } movimientos.
}
call-wrong = Esta línea mueve el disco { $disk } de { $from } a { $to }
call-right = Un programa correcto mueve ahora el disco { $disk } de { $from } a { $to }.
tree-finished = hecha
tree-running = en curso
tree-waiting = en espera
tree-future = futura

## Why 2ⁿ − 1

count-reveal = Ver una fila
count-question = { NUMBER($disks) ->
    [one] ¿Cuántos movimientos necesita 1 disco?
   *[other] ¿Cuántos movimientos necesitan { $disks } discos?
}
count-hide = Ocultar una fila
count-all = Ir a 64
count-none = Ocultar todo
count-moves = Movimientos
count-row = Discos: { $disks }. Movimientos: { $moves }
count-formula = Siempre uno menos que una potencia de dos.
    Para n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = El doble, más uno
count-aside = el resto, aparte
count-largest = el mayor
count-on-top = el resto, encima
count-frequencies = Cuántas veces se mueve cada disco
count-times = Disco { $disk }: { NUMBER($times) ->
    [one] 1 movimiento
   *[other] { $times } movimientos
}

## Pictures

page-picture = Imagen para diapositivas
picture-what = Imagen de
picture-board = Tablero
picture-detail = Tal como está ahora, de { $size } píxeles, con el tema actual.
picture-no-tree = El árbol de llamadas necesita las reglas clásicas, una torre como meta y ningún movimiento desperdiciado hasta ahora.
picture-copied = Imagen copiada
