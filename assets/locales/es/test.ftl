## The test command

cli-test = Ejecutar un programa con varios tamaños y evaluar lo que imprime
cli-test-no-sandbox = No hay shell ni entorno aislado: un programa puede leer o borrar tus archivos. Prueba los programas ajenos en un contenedor.
cli-test-command = El programa y sus argumentos. {"{"}n{"}"} es el número de discos, que también llega como una línea por la entrada estándar
cli-test-each = Probar cada uno de estos archivos, como {"{"}file{"}"} en el comando
cli-test-goal = El poste al que va la torre desde A (por defecto: el último)
cli-test-sizes = Los números de discos, como 5, 1-10 o 1,3,8-10
cli-test-timeout = Cuánto puede durar cada ejecución
cli-test-csv = Imprimir una tabla con una fila por programa
test-bad-goal = Indica la letra de un poste. La torre empieza en A, así que esa no puede ser la meta.
test-bad-sizes = «{ $sizes }» no es una lista de tamaños de 1 a 64. Ejemplos: 5, 1-10 o 1,3,8-10.
test-too-large = Con { $disks } discos se supera el límite de { $limit } movimientos.
test-bad-timeout = «{ $seconds }» no es un número de segundos mayor que 0. Ejemplos: 10 o 0.5.
test-file-without-each = El comando contiene {"{"}file{"}"}, así que indica los archivos con --each.
test-each-without-file = Con --each, el comando necesita {"{"}file{"}"}, como en: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = No se puede iniciar «{ $command }»: { $cause }. No hay shell, así que escribe cada argumento por separado, y un programa de esta carpeta como ./NOMBRE.
test-fourth-peg = El programa usa un cuarto poste. Si es a propósito, indica --rules four-pegs.
test-progress = Probando… { $ended } de { NUMBER($count) ->
    [one] 1 ejecución
   *[other] { $count } ejecuciones
}
test-interrupted = Se interrumpió la prueba y se detuvieron sus programas.

## Results

run-line = { $result ->
    [pass] {"pasa "}
    [fail] FALLA
   *[unknown] {"?    "}
}  n = { $disks }  { $outcome }
run-no-moves = Sin movimientos
run-miscounted = { $verdict }, pero con la cuenta mal hecha
run-unreadable = No se pudo evaluar
run-failed = Falló, con código de salida { $status }
run-signalled = Falló, con la señal { $signal }
run-timeout = Detenido: seguía en marcha tras { $seconds } s
run-endless = Detenido tras imprimir más de { $size }
run-not-started = No se pudo iniciar
test-passes = pasa con todos los tamaños.
test-fails = falla con { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
} (tamaños que pasan: { $passed } de { $count }).
test-unjudged = no se puede evaluar en { $unread } de { NUMBER($count) ->
    [one] 1 tamaño
   *[other] { $count } tamaños
}.
test-tally = { NUMBER($count) ->
    [one] 1 programa
   *[other] { $count } programas
}. Pasan: { $passed }; fallan: { $failed }; no se pudieron evaluar: { $unreadable }.

## Feedback for the student

test-perfect = Tu programa es correcto, con el mínimo de movimientos, en todos los tamaños probados: { $sizes }.
test-smallest-failing = Esto se refiere a n = { $disks }, el menor tamaño que falla.
test-smallest-longer = Esto se refiere a n = { $disks }, el menor tamaño con movimientos de más.
test-unread-size = Esto se refiere a n = { $disks }.
test-sizes-passed = Tu programa pasa con n = { $sizes }.
test-sizes-failed = Tu programa falla con n = { $sizes }.
test-how-run = Se ejecutó como «{ $command }», con { $disks } como única línea de entrada.
test-several-lists = Tu programa imprime { $count } listas de movimientos, y cada una debe resolver el reto. Esto se refiere a la que empieza en la línea { $line }.
test-solved-first = Los movimientos que imprimió antes de eso sí resuelven el reto.
test-opening = Su salida empieza así:
test-standard-error = El final de su salida de error estándar:
test-prints-nothing = Tu programa no imprime nada en la salida estándar.
test-prints-nothing-advice = Comprueba que se llama a tu función y que esta imprime cada movimiento en vez de devolverlo.
test-ignores-input-advice = Toma el número de discos de los argumentos o de esa línea de entrada. No lo dejes fijo en el programa.
test-not-started = No se pudo iniciar tu programa: { $cause }.
test-not-started-advice = Comprueba que el archivo se puede ejecutar tal cual.
test-timeout = Tu programa no terminó en el tiempo permitido.
test-timeout-advice = Busca un bucle que nunca termine y quita cualquier pausa. Solo hay una línea de entrada, y ninguna ventana ni tecla que esperar.
test-endless = Tu programa imprime mucho más de lo que necesita la solución más corta, así que hubo que detenerlo.
test-endless-advice = Busca un bucle o una recursión que nunca termine. Solo hay una línea de entrada.
test-wants-input = Tu programa espera más datos, pero solo recibe el número de discos.
test-wants-input-advice = Lee el número de discos una vez y no pidas nada más. Quita cualquier menú y cualquier «pulsa Enter» del final.
test-overflow = Tu recursión es tan profunda que desborda la pila.
test-segmentation-fault = Tu programa se cierra por una violación de segmento: un puntero o un índice erróneo, o una recursión que nunca se detiene.
test-segmentation-fault-advice = Revisa cada puntero y cada índice, como el & de un scanf, y que el caso base se alcanza y retorna.
test-overflow-advice = Comprueba que cada llamada recursiva pasa un n menor y que el caso base se alcanza y retorna.
test-crashed-with = Tu programa se detiene con un error: «{ $error }»
test-crashed = Tu programa no termina con normalidad.
test-crashed-advice = Ejecútalo tú de la misma forma. Debe terminar con código de salida 0: en C, main debería ser una función int que devuelva 0.
