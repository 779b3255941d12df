## A set

set-pattern = Descubre el patrón
set-pattern-about = Encuentra el mínimo de movimientos para torres de 1 a 5 discos y luego predice el siguiente.
set-planning = Prueba de planificación
set-planning-about = Cinco discos, en retos cada vez más largos. No es un instrumento validado.
set-untitled = Serie de retos
set-count = { NUMBER($count) ->
    [one] 1 reto
   *[other] { $count } retos
}
set-term-no-help = sin ayuda
set-term-no-undo = sin deshacer
set-term-seconds = { $seconds } s por intento
set-term-moves = máximo { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}
set-row = { $number }.  { $puzzle }
set-error-not-a-set = El código de una serie empieza por «set:».
set-error-too-long = El código de una serie tiene { $limit } caracteres como máximo.
set-error-too-many = Una serie tiene { $limit } retos como máximo.
set-error-title = El título de una serie tiene { $limit } caracteres como máximo.
set-error-puzzle = El reto { $number } de la serie está dañado. { $cause }
set-error-solved = El reto { $number } de la serie empieza ya en su meta.
set-error-option = La opción «{ $option }» de la serie es desconocida, o está repetida o dañada.
set-bad = No se puede abrir esa serie

## Working through it

set-place = Reto { $number } de { $count }
set-time-left = Te queda
set-leave = Salir de la serie
set-your-fewest = Tu mínimo hasta ahora: { $moves }.
set-your-fewest-alone = Tu mínimo sin ayuda: { $moves }.
set-time-up = Se acabó el tiempo
set-moves-up = No quedan movimientos
set-limit-detail = Prueba otra vez o sigue adelante.
set-no-help = Esta serie se juega sin ayuda
set-no-undo = En esta serie no se pueden deshacer movimientos
set-fixed = Los retos de una serie no se pueden cambiar
set-attempt-over = Este intento ya terminó
page-set-results = Tu tabla
results-helped = { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, con ayuda
results-unsolved = Aún sin resolver
results-name = Tu nombre o código
results-save = Guardar resultados
results-afresh = Empezar de cero
results-afresh-warning = Esto borra la tabla y el nombre para quien juegue después. Los resultados sin guardar se pierden.
results-afresh-sure = Borrar la tabla

## Find the pattern

pattern-offer = Predice el siguiente
pattern-question = ¿Cuál será el mínimo de movimientos con { $disks } discos?
pattern-question-detail = Mira tu tabla. Una vez que respondas, los demás intentos contarán como hechos con ayuda.
pattern-predict = Ver la respuesta
pattern-right = Sí: { $disks } discos necesitan { $moves } movimientos. Dijiste { $prediction }.
pattern-wrong = Dijiste { $prediction }, pero { $disks } discos necesitan { $moves } movimientos.
pattern-doubling = Cada disco duplica los movimientos y suma uno: la torre más pequeña se mueve dos veces, y el disco nuevo, una.
pattern-legend = En la leyenda, unos monjes mueven 64 discos. Eso lleva { $moves } movimientos: a uno por segundo, más de { $years } años.

## Making and sharing a set

page-sets = Series de retos
sets-about = Una serie es una lista de retos para una clase. La compartes con un enlace y cada estudiante guarda un archivo de resultados.
sets-start = Empezar
sets-go-on = Seguir
sets-share = Compartir
sets-make = Crear serie
builder-title = Título
builder-remove = Quitar el reto { $number }
builder-add-tower = Añadir torre
builder-add-muddle = Añadir mezcla
builder-draw = Añadir el tuyo
builder-add = Añadir a la serie
builder-help = Permitir ayuda y mostrar el mínimo
builder-undo = Permitir deshacer
builder-seconds = Segundos por intento, si hay límite
builder-moves = Movimientos por intento, si hay límite
builder-empty = Añade al menos un reto.
builder-bad-limit = Un límite es un número entero a partir de 1. Déjalo vacío si no hay.
builder-impossible = El reto { $number } no se puede resolver en tan pocos movimientos.
share-address = Dirección de la página
share-address-detail = Para tener un enlace y un código QR, indica la dirección donde tus estudiantes abren Hanoi.
share-code-only = Sin una dirección https://, la serie es una línea de texto para pegar en Hanoi.
share-too-long = Este enlace es demasiado largo para un código QR.
share-qr = Código QR de { $link }
share-copy-link = Copiar enlace
share-copy-code = Copiar código
share-copied = Serie copiada
share-try = Probar

## Marking results

result-name = { $pupil }, reto { $number }
result-not-tried = Sin intentar.
result-first-move = primer movimiento tras { $seconds } s
result-refused = { NUMBER($count) ->
    [one] 1 rechazado
   *[other] { $count } rechazados
}
result-attempts = { NUMBER($count) ->
    [one] 1 intento
   *[other] { $count } intentos
}
result-helped = con ayuda
result-helped-elsewhere = ayuda en otro intento
tally-several-puzzles = Se cuenta cada reto de los resultados de cada estudiante.
result-caution = Los movimientos se reprodujeron. Los tiempos, los nombres y la ayuda son los que constan en los archivos y se pueden falsificar.
