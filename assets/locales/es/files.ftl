## Files that cannot be loaded

load-unreadable = No se puede leer: { $cause }.
load-too-large = Supera el límite de { $mebibytes } MiB.
load-other-format = Es otro tipo de archivo de Hanoi.
load-newer = Viene de un Hanoi más reciente (formato versión { $version }). Actualiza Hanoi para abrirlo.
load-cut-off = Está cortado antes del final.
load-damaged = Está dañado: { $damage }
damage-misplaced = hay algo inesperado en la línea { $line }, columna { $column }.
damage-missing = le falta «{ $key }».
damage-not-a-move = el movimiento { $number } no es un par de letras de poste.
damage-illegal-move = el movimiento { $number } no es válido. { $reason }.
damage-wrong-run = el tramo automático que empieza en el movimiento { $number } no termina donde dice.
damage-field = su «{ $field }» no encaja con el resto.

## Opening and saving

choose-open = Abrir una partida o listas de movimientos
choose-save = Guardar la partida
path-name = Ruta
path-detail = Escribe o pega la ruta del archivo.
path-exists = Este archivo ya existe.
path-changed-title = Este archivo cambió
path-changed = Se modificó desde otro lugar. Si lo reemplazas, se pierden esos cambios. Para conservar ambos, escribe otro nombre.
path-replace = Reemplazar
busy-opening = Leyendo: { $percent } %
command-open-folder = Comprobar carpeta
cannot-open = No se pudo abrir «{ $name }»
cannot-paste = No se pudo usar el texto pegado
cannot-write = No se pudo escribir «{ $path }»
written = Guardado
trouble-unusable = No se pudo usar un archivo guardado
trouble-set-aside = { $cause } Se conserva como { $path }
trouble-left-alone = { $cause } Puedes seguir jugando. Este archivo queda intacto: { $path }
alert-one-of = { $title } (y { $more } más)
trouble-cannot-write = No se puede guardar tu progreso para la próxima vez
trouble-cannot-write-detail = Error al escribir { $path }: { $cause }. Puedes seguir jugando.

## Export

page-export = Exportar movimientos
export-what = Movimientos
export-played = Los realizados
export-timed = Con sus tiempos
export-timed-detail = Una tabla CSV con cada movimiento y cada intento rechazado: su tiempo, la pausa previa y los movimientos restantes.
export-best = El mejor final
export-format = Formato
export-format-name = { $format ->
    [arrow] Flechas
    [json] JSON
    [csv] CSV
   *[sentence] Frases
}
export-sample = Así: { $sample }
export-size = { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, aprox. { $size }
export-nothing = No hay movimientos que exportar.
export-too-large = { $moves } movimientos ocuparían cerca de { $size }, y el límite es { $limit }.
export-assists = Exportar el mejor final cuenta como ayuda.
export-one-at-a-time = Hay otra exportación en curso
export-cancelled = Exportación cancelada
export-cancelled-detail = No se escribió ningún archivo.
busy-exporting = Exportando: { $percent } %

## A checked move list

report-title = Comprobado: { $name }
report-pasted = texto pegado
report-list = Lista { $index } de { $count } ({ NUMBER($optimal) ->
    [one] 1 óptima
   *[other] { $optimal } óptimas
})
report-previous = Lista anterior
report-next = Lista siguiente
report-override = Leer de otra forma
report-start = Poste inicial
report-goal = Poste meta
report-infer = Volver a deducir todo
report-fewer-disks = Comprobar con menos discos
report-more-disks = Comprobar con más discos
report-text = El texto
report-mistakes = Errores
no-list = No hay ninguna lista que poner en el tablero
no-list-detail = Tu partida queda como estaba.
adopt-game = Usar como partida
back-to-the-list = Volver a la lista
source-scroll = Desplazar el texto
source-line = Línea { $line }: { $words }
source-current = Línea { $line }, el movimiento actual: { $words }
source-faulty = Línea { $line }, el error: { $words }
assignment-any = Auto
assignment-any-disks = Cualquier número de discos
assignment-require = Exigir { $disks }
assignment-names = Los nombres que el programa da a los postes, en orden (--pegs)
assignment-position = Cualquier inicio, como ABCA (--position)
assignment-pattern = El formato de un movimiento, como {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Formato { $number }, si hay otro
assignment-encoding = La codificación de los archivos, como gbk (--encoding)
report-reading = Cómo se leyó
report-from-start = Comprobar desde { $start }
assignment-in-force = Este archivo y los siguientes se comprueban según la tarea de abajo.

## A class

page-class = Resultados de la clase
class-file = Archivo
class-verdict = Resultado
class-moves = Mov.
class-diagnosis = Causa
class-sort = Ordenar por { $column }
class-scroll = Desplazar los archivos
class-list = { $file }, lista { $index }
class-verdict-name = { $verdict ->
    [optimal] Óptima
    [solved] No óptima
    [unfinished] Incompleta
    [illegal] No válida
   *[unreadable] Ilegible
}
class-details = Inicio, reglas y nombres de postes
class-save = Guardar tabla
class-next = Archivo siguiente
class-previous = Archivo anterior
class-place = { $place } de { $count }
class-all = Ver todos

## Progress as a file

progress-save = Guardar progreso
progress-restore = Restaurar progreso
progress-restored = Progreso restaurado
progress-restored-detail = Se añadió al tuyo, conservando la mejor marca de cada récord.
progress-may-be-deleted = Safari borra tus partidas y récords tras siete días sin visitas. Añade esta página a tu pantalla de inicio o guarda tu progreso en un archivo.
