## The check command

cli-check = Comprobar listas de movimientos y partidas guardadas
cli-check-files = Archivos o carpetas que comprobar; - es la entrada estándar
cli-check-pegs = Los nombres que el programa da a los postes A, B, C y D, en ese orden
cli-check-pattern = El formato de un movimiento, con {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} y {"{"}{"}"} para cualquier cosa; se puede repetir
cli-check-encoding = La codificación de los archivos, como gbk (por defecto: UTF-8, o la que indique la marca de orden de bytes)
cli-reading-heading = Lectura
cli-check-explain = Mostrar cómo se leyó cada archivo
cli-check-explained = Cómo se leyó:
cli-check-csv = Imprimir una tabla con una fila por lista
cli-check-progress = Comprobando… { $percent } %
cli-check-inferred = Lo que no fije ninguna opción se deduce de cada lista.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, lista { $index } (desde la línea { $line })

## Files that cannot be checked

check-not-text = No es un archivo de texto. Guarda los movimientos como texto plano, CSV o JSON.
check-no-moves = No se encontraron movimientos. Un movimiento se escribe así: «A -> C» o «Move disk 1 from A to C». Indica cualquier otro formato con --pattern.
check-no-match = Ninguna línea tiene el formato indicado con --pattern.
check-source-code = Es el código fuente de un programa, a partir de la línea { $line }. Ejecuta el programa y comprueba lo que imprime.
check-out-of-memory = No hay memoria suficiente para comprobarlo.
check-too-many-moves = Supera el límite de { $limit } movimientos.
check-too-many-lists = Supera el límite de { $limit } listas.
check-too-deep = En la línea { $line }, los paréntesis, corchetes o llaves se anidan más allá del límite de { $limit }.
check-cancelled = Se canceló la comprobación.
check-lost-letters = La línea { $line } está en otra codificación y perdió sus letras. Indica la codificación, como en --encoding gbk.
check-crashed = { $crash } No se encontraron movimientos.
check-crash-line = No se encontraron movimientos, y la línea { $line } informa de un error de ejecución.
check-planner = La línea { $line } es la salida de un planificador, que mueve discos sobre otros discos. Solo se leen movimientos entre postes.
check-one-peg = Desde la línea { $line } se habla de movimientos, pero no se distinguen sus postes. Un movimiento necesita los dos postes, o su disco y su destino. Si aparecen, indica el formato con --pattern.
check-bad-encoding = «{ $label }» no es una codificación. Ejemplos: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Un patrón necesita {"{"}to{"}"} y, además, {"{"}from{"}"} o {"{"}disk{"}"}, como en «Mover {"{"}disk{"}"} de {"{"}from{"}"} a {"{"}to{"}"}».
pattern-repeated = { $slot } solo puede aparecer una vez. Usa {"{"}{"}"} para las demás.
pattern-unknown-slot = { $slot } no es {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} ni {"{"}{"}"}.
pattern-too-long = Un patrón puede tener { $limit } caracteres como máximo.
check-unknown-start = El dibujo de la línea { $line } no es el inicio del reto. Indica el inicio con --position.
check-bad-peg-names = Indica { $count } nombres distintos, separados por comas, como oso,gato,zorro.
check-doubt = No se puede evaluar. { $doubt } { $remedy }
remedy-pegs = Indica sus nombres con --pegs, en el orden A, B, C y, si lo hay, D.
remedy-disks = Indica el número previsto con --disks.
remedy-goal = Indica la meta prevista con --goal.
remedy-start = Indica el inicio previsto con --position.
remedy-position = Usa --position { $start } para ese inicio, o --disks para una torre.
remedy-rules = Usa --rules four-pegs o --rules classic.
remedy-cut-short = Usa --disks para saber si faltan movimientos.
remedy-ignore = Los movimientos en sí son una solución completa. Para evaluarlos por separado, indica su formato con --pattern.
remedy-encoding = El archivo está en otra codificación, así que indícala primero, como en --encoding gbk. Si no: { $remedy }
remedy-source-code = Ejecuta el programa y comprueba lo que imprime. Si el archivo también incluye eso, indica el formato de los movimientos con --pattern.
remedy-damaged = Puede que la salida esté cortada. Si la línea es un movimiento completo, usa un --pattern para cada formato.
remedy-pattern = Indica el formato de un movimiento con --pattern.
remedy-patterns = Usa un --pattern para cada formato de movimiento.
remedy-which-pattern = Indica el formato previsto con --pattern.
remedy-anchored-pattern = Indica el formato de un movimiento con --pattern. Con ^ delante, el movimiento debe estar al principio de la línea.
rival-wording = Desde la línea { $line }, la lista admite dos lecturas. Como «{ $chosen }» es { $verdict }, pero como «{ $other }» es { $rival }.
rival-title = La línea { $line } podría ser un movimiento o un título: «{ $other }». Con ella la lista es { $verdict }, y sin ella es { $rival }.
rival-disks = Con el número de discos que menciona la línea { $line }, la lista es { $verdict }, pero con { $other } es { $rival }.
rival-start = La lista de la línea { $line } no dice dónde empiezan sus discos. Desde una torre es { $verdict }, pero desde { $other } es { $rival }.
rival-goal = Con una torre como meta, la lista es { $verdict }, pero con { $other }, según el dibujo de la línea { $line }, es { $rival }.
rival-four-pegs = La línea { $line } usa un cuarto poste. Con tres postes la lista es { $verdict }, pero con cuatro es { $rival }.

## Verdicts and faults

verdict-optimal = Solución óptima: { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}
verdict-solved = Resuelto en { $moves } movimientos, con { $extra } de más
verdict-unfinished = Sin terminar tras { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}
verdict-to-go = { $verdict }, con { $remaining } por hacer
verdict-illegal = Movimiento { $number } no válido
verdict-word = { $verdict ->
    [optimal] óptima
    [solved] una solución con movimientos de más
    [unfinished] incompleta
   *[illegal] inválida
}

check-move = El movimiento { $number }
check-move-on-line = El movimiento { $number }, en la línea { $line },
check-illegal = { $place } no es válido. { $reason }.
check-wasted = { $place } es el primero que se desperdicia: llevar el disco { $disk } de { $from } a { $to } cuesta { NUMBER($cost) ->
    [one] 1 movimiento
   *[other] { $cost } movimientos
} de más.
check-better = { $waste } Lo mejor era llevar el disco { $disk } de { $from } a { $to }.
check-past-goal = { $waste } El reto ya estaba resuelto.
check-needs-optimal = Esta tarea pide el mínimo de movimientos, así que una solución más larga no pasa.
fault-wrong-disk = Se refiere al disco { $named }, pero el de arriba en { $peg } es el disco { $top }
fault-no-such-disk = Se refiere a un disco que este reto no tiene; el de arriba en { $peg } es el disco { $top }
fault-unknown-peg = Se refiere a un poste que este reto no tiene

## What was assumed

assumed-disks-declared = Se supuso que hay { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}, como dice la línea { $line }.
assumed-disks-named = Se supuso que hay { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}, por el mayor que nombra la lista.
assumed-disks-taken = Se supuso que hay { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}, tantos como los movimientos sacan del poste inicial.
assumed-start = Se supuso que la torre empieza en { $peg }.
assumed-start-pictured = Se supuso el inicio dibujado en la línea { $line }.
assumed-disks-of-bug = Se supuso que hay { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
}, el número con el que ese fallo imprime justo esta lista.
assumed-disks-by-width = Los números de los discos se leyeron como anchos. Este informe los numera desde 1.
assumed-goal = Se supuso que la meta es { $peg }, porque con ella la lista desperdicia menos movimientos.
assumed-goal-by-largest = Se supuso que la meta es { $peg }: adonde fue el disco mayor o, en su defecto, el último poste.
assumed-roles = Los nombres de los postes indican el inicio y la meta.
assumed-peg-names = Los nombres de los postes se leyeron así: { $names }.
assumed-peg-name = «{ $name }» es { $peg }
assumed-disks-from-zero = Los discos se leyeron como numerados desde 0. Este informe los numera desde 1.
assumed-disks-from-largest = Los discos se leyeron como numerados desde el mayor. Este informe los numera desde el menor.
assumed-pictures = Los movimientos se leyeron de los dibujos de las pilas.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [one] Se omitió la línea { $lines }, que no tiene movimientos.
   *[other] Se omitieron { $count } líneas sin movimientos: { $lines }
}
warning-unread = La línea { $line } tiene algo parecido a un movimiento que no se leyó como tal: «{ $quote }»
warning-missing-move = La línea { $line } no se leyó como movimiento: «{ $quote }». Si las líneas así son movimientos, puede que la lista sea perfecta.
warning-unfamiliar = Solo su forma indica que la línea { $line } es un movimiento: «{ $quote }»
warning-source-code = Contiene código fuente de un programa, como en la línea { $line }: «{ $quote }»
warning-null = La línea { $line } solo dice «{ $quote }». Suele pasar al imprimir una función que no devuelve nada.
warning-legal-from = Todos los movimientos serían válidos desde el inicio { $start }. Si es el previsto, indícalo con --position.
warning-other-puzzle = Esta partida guardada es de otro reto ({ $puzzle }), así que no cuenta ninguno de sus movimientos.
warning-move-or-title = La línea { $line } podría ser un movimiento o un título: «{ $quote }»
warning-crash = La línea { $line } informa de un cierre inesperado o un error: «{ $quote }»
warning-own-names = Los nombres de los postes no dicen cuál es A, B o C, como en la línea { $line }: «{ $quote }»
warning-total = La línea { $line } da un total de { $stated }, pero la lista tiene { NUMBER($listed) ->
    [one] 1 movimiento
   *[other] { $listed } movimientos
}.
warning-size = La línea { $line } dice que el número de discos es { $stated }, pero la lista se comprobó con { $disks }.
warning-step = El número de paso de la línea { $line } no sigue al anterior.
warning-equal-goal = La lista encaja igual de bien con { $peg } como meta.
warning-other-goal = La línea { $line } dice que la torre va al poste { $stated }, pero la lista se comprobó con otra meta.
warning-other-start = La línea { $line } dice que la torre empieza en { $stated }, pero la lista se comprobó con otro inicio.
warning-fourth-peg = La lista usa un cuarto poste. Si es a propósito, compruébala con las reglas de cuatro postes.

## Diagnoses

slip-title = { $slip ->
    [first-call] Primera llamada recursiva
    [second-call] Segunda llamada recursiva
    [third-call] Tercera llamada recursiva
    [classic-solution] Solución clásica
    [split] Número de discos apartados
    [parked-peg] Poste de espera como auxiliar
    [ignores-input] Ignora la entrada
    [printed-pegs] Postes impresos
    [base-case] Caso base
    [missing-call] Falta una llamada
    [order] Orden de las líneas
    [wrong-peg] Poste erróneo
    [wrong-size] Número de discos erróneo
    [counter] Contador de movimientos
   *[disk-numbers] Numeración de discos
}
slip-either = Más de un fallo imprime exactamente estos movimientos, así que búscalos todos.
slip-call = Tu { $call ->
    [first-call] primera
    [second-call] segunda
   *[third-call] tercera
} llamada recursiva lleva los discos menores desde { $from } hasta { $to }. Debería llevarlos desde { $source } hasta { $target }.
slip-missing = Falta tu { $call ->
    [first-call] primera
    [second-call] segunda
   *[third-call] tercera
} llamada recursiva. Debería llevar los discos menores desde { $source } hasta { $target }.
slip-four-peg-call = Tu { $call ->
    [first-call] primera
    [second-call] segunda
   *[third-call] tercera
} llamada lleva sus discos desde { $from } hasta { $to }. Debería llevarlos desde { $source } hasta { $target }.
slip-printed = { $place ->
    [base] Tu caso base
    [rest] La línea entre tus llamadas recursivas
   *[all] Tu programa
} { $fault ->
    [backwards] imprime su movimiento al revés
   *[spare] imprime el poste auxiliar
}: debería imprimir el origen y luego el destino.
slip-silent-base = Cuando queda un disco, tu caso base retorna sin imprimir su movimiento, así que el disco más pequeño nunca se mueve.
slip-base-twice = Tu caso base imprime su movimiento, pero no retorna, así que cada movimiento del disco más pequeño se imprime dos veces.
slip-too-deep = Tu recursión baja un nivel de más: imprime un movimiento cuando ya no quedan discos.
slip-no-return = Tu caso base imprime su movimiento, pero no retorna, así que la recursión sigue hasta desbordar la pila.
slip-prints-before = Tu movimiento se imprime antes de las dos llamadas recursivas: debe ir entre ellas.
slip-prints-after = Tu movimiento se imprime después de las dos llamadas recursivas: debe ir entre ellas.
slip-wrong-peg = Tu solución es perfecta, pero va de { $from } a { $to }, no de { $source } a { $target }. Revisa el orden de los postes en la llamada inicial a la función.
slip-wrong-size = Tu solución es perfecta, pero para { NUMBER($difference) ->
    [one] 1 disco
   *[other] { $difference } discos
} { $way ->
    [fewer] menos
   *[more] más
} de lo pedido. Revisa el número que pasas y dónde se detiene la recursión.
slip-disk-numbers = Tus postes están bien, pero los números de disco no: cada movimiento debería imprimir n.
slip-classic-solution = Tu programa imprime la solución clásica, pero con las reglas adyacentes un disco no puede pasar directamente entre A y C.
slip-no-offset = Tus postes están bien, pero tus movimientos con tres postes numeran sus discos desde 1. Los k discos menores están apartados, así que hay que sumar k a esos números.
slip-split = Tus movimientos apartan un número erróneo de discos. De una torre de { $disks } apartan k = { $parked }, lo que requiere al menos { $moves } movimientos. Lo mejor es k = { $best }, que requiere { $fewest }.
slip-or = { $one } o bien { $other }
slip-fourth-peg-unused = Tus movimientos solo usan tres de los cuatro postes, y así se tarda más.
slip-parks-on-three-pegs = Tus movimientos llevan una torre apartada con solo tres postes. Para apartarla y traerla de vuelta puedes usar los cuatro.
slip-parked-peg = Tu llamada de tres postes usa como auxiliar el poste de espera, pero ahí están los discos menores. Debería usar el otro auxiliar.
slip-counter = Tus movimientos están bien, pero el total que imprimes no. Usa un solo contador para todas las llamadas y suma 1 en cada movimiento, también en el del caso base.
slip-ignores-input = Tu programa ignora la entrada: imprime los mismos movimientos con cualquier número de discos.
slip-role-source = el origen
slip-role-target = el destino
slip-role-spare = el auxiliar
slip-role-middle = el poste central
slip-role-parking = el poste de espera
slip-role-free = el otro auxiliar
slip-calls = Si tu función es hanoi(n, source, target, spare), { $call ->
    [first-call] la primera llamada
    [second-call] la segunda llamada
   *[only] la llamada
} es «{ $one }». Si es hanoi(n, source, spare, target), la llamada es «{ $other }».
slip-right-line = La línea debería ser como «{ $right }».
slip-steps-classic = Una llamada para n discos tiene tres pasos: n − 1 discos del origen al auxiliar, el disco n al destino y los n − 1 discos del auxiliar al destino.
slip-steps-adjacent = Una llamada para n discos tiene cinco pasos: n − 1 discos del origen al destino, el disco n al poste central, los n − 1 discos de vuelta al origen, el disco n al destino y los n − 1 discos otra vez al destino.
slip-steps-four-pegs = Una llamada para n discos tiene tres pasos. Aparta los k menores en un auxiliar, el poste de espera, usando los cuatro postes. Lleva el resto al destino con el método de tres postes, pasando por el otro auxiliar. Luego lleva esos k del poste de espera al destino, usando los cuatro.
slip-first-difference = El primer error de la salida está en la línea { $line }, que debería mover el disco { $disk } de { $from } a { $to }.

## A class

tally = { NUMBER($files) ->
    [one] 1 archivo
   *[other] { $files } archivos
}. Listas óptimas: { $optimal }; resueltas con movimientos de más: { $solved }; incompletas: { $unfinished }; no válidas: { $illegal }; ilegibles: { $unreadable }.
tally-counters = { $tally } { NUMBER($lists) ->
    [one] 1 lista resuelta no pasa porque cuenta mal sus movimientos.
   *[other] { $lists } listas resueltas no pasan porque cuentan mal sus movimientos.
}
tally-several = { $tally } Si un archivo tiene varias listas, se cuenta cada una.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = Se evaluaron con retos distintos: { $puzzles }. Para corregirlas todas con el mismo, indica los discos y la meta.
tally-flags = Las opciones para ello son --disks y --goal.

## How a file was read

explain-table = Es una tabla. Los encabezados de la línea { $line } dan nombre a sus columnas.
explain-json = Es JSON, leído registro a registro.
explain-pictures = Cada movimiento es el cambio entre un dibujo de las pilas y el siguiente.
explain-template = «{ $pattern }» da { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, a partir de la línea { $line }.
explain-pattern = El patrón «{ $pattern }» da { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}.
explain-role = { $role ->
    [step] el número de paso
    [disk] el disco
    [from] el origen
   *[to] el destino
}
explain-slot-label = { $slot }, cuyo primer valor es «{ $example }», es { $role }: lo indica una palabra o una flecha.
explain-slot-order = { $slot }, cuyo primer valor es «{ $example }», se toma como { $role }, pues el origen suele ir primero.
explain-slot-behaviour = { $slot }, cuyo primer valor es «{ $example }», se toma como { $role } por su lugar y sus valores.
explain-slot-other = { $slot }, cuyo primer valor es «{ $example }», se ignora.
explain-loose = { NUMBER($moves) ->
    [one] 1 movimiento tiene su propio formato.
   *[other] { $moves } movimientos tienen su propio formato.
}
explain-own-names = Estos nombres no tienen orden, así que se supone que el primer movimiento sale de A.
explain-skipped = { NUMBER($count) ->
    [one] Omitido en la línea { $lines }: { $reason }.
   *[other] Omitido en { $count } líneas ({ $lines }): { $reason }.
}
explain-nothing-skipped = No se omitió nada.
skip-damaged = un movimiento cortado o dañado
skip-similar = texto muy parecido a un movimiento
skip-move-or-title = una petición de datos o un título, que puede contener un movimiento
skip-lookalike = texto con un poste o una palabra de movimiento, pero sin un movimiento completo
skip-crash = un cierre inesperado o un error
skip-null = un valor ausente
skip-commentary = texto que acompaña a los movimientos y no añade ninguno
skip-statement = un tamaño, un total o una meta
skip-picture = un dibujo de las pilas
skip-code = código fuente o la traza de un error
skip-text = otro texto
explain-runner-up = La segunda opción era «{ $pattern }», muy por detrás.
explain-runner-up-tried = La segunda opción era «{ $pattern }», con la que la lista es { $verdict }.
explain-no-runner-up = No hubo segunda opción.

## Feedback for the student

report-copy = Copiar informe
report-copied = Informe copiado
reports-save = Guardar los informes
feedback-title = Comentarios sobre { $name }
feedback-evidence = Qué pasó
feedback-advice = Qué puedes probar
feedback-optimal = Tu solución es correcta y no existe otra más corta ({ $puzzle }).
feedback-solved = Tus movimientos resuelven el reto, pero son { $moves } y bastaría con { $best }.
feedback-unfinished = Tus movimientos son válidos, pero dejan el reto sin resolver.
feedback-stray-tower = Tus movimientos son válidos, pero llevan la torre al poste { $peg }, y la meta es { $goal }.
feedback-illegal = Tu movimiento { $number } incumple las reglas. { $reason }.
feedback-past-goal = El reto queda resuelto tras tu movimiento { $number }, pero después hay más.
feedback-no-moves = No hay movimientos, así que el reto queda sin resolver.
feedback-which-list = Tu archivo tiene { $count } listas de movimientos, de las que { NUMBER($passing) ->
    [0] no pasa ninguna
    [one] pasa 1
   *[other] pasan { $passing }
}. Esto se refiere a la que empieza en la línea { $line }.
feedback-verdict = El reto: { $puzzle }. { $verdict }.
feedback-before = Justo antes de ese movimiento no válido, de abajo hacia arriba:
feedback-at-end = Al final, de abajo hacia arriba:
feedback-trace = Sigue tus movimientos con monedas de distintos tamaños y busca el primero que está mal.
feedback-trace-on = Averigua qué movimiento debería seguir y por qué no aparece.
feedback-trace-to-line = Sigue tus movimientos con monedas de distintos tamaños hasta la línea { $line } y busca de dónde sale esa línea.
feedback-solution = Una de las soluciones más cortas es: { $moves }.
feedback-unjudged = No se pudo evaluar tu salida, así que no cuenta como correcta ni como incorrecta.
feedback-unread = No se pudo leer en ella ninguna lista de movimientos.
feedback-print-plainly = Imprime solo los movimientos en la salida estándar, uno por línea, así: «Move disk 1 from A to C».
feedback-name-pegs = Llama a los postes A, B y C, y D si hay un cuarto. La torre empieza en A.
feedback-print-one = Imprime una sola solución, para el número de discos pedido.
feedback-mend-crash = Ejecuta tu programa de la misma forma y corrige primero ese error.
