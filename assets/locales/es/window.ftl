language-name = Español
number-sample = 1 234 567,8
app-title = Hanoi

## Menus and commands

menu-game = Juego
menu-edit = Editar
menu-view = Ver
menu-help = Ayuda
menu-tick = ✓
command-peg = Tomar o soltar
command-peg-named = Poste { $peg }
command-replay = Ver repetición
command-mute = Silenciar
command-escape = Devolver el disco
command-tip-left = Punta a la izquierda
command-tip-right = Punta a la derecha
command-hint = Pista
command-solve = Resolver
command-pause = Pausar
command-step = Paso
command-forward = Avanzar un movimiento
command-back = Retroceder un movimiento
command-home = Ir al inicio
command-end = Ir al último movimiento
command-undo = Deshacer
command-redo = Rehacer
command-restart = Reiniciar
command-shuffle = Mezclar
command-next-puzzle = Siguiente reto
command-tip-only = Solo la punta
command-lesson = Lección guiada
command-tip-lesson = Lección del giro de la punta
command-leave-lesson = Salir de la lección
command-retry = Reintentar
command-learn = Aprender
command-presentation = Modo presentación
command-zoom-in = Acercar
command-zoom-out = Alejar
command-zoom-reset = Tamaño real
command-open = Abrir
command-save = Guardar
command-save-as = Guardar como
command-export = Exportar
command-copy-code = Copiar el código del reto
command-paste = Pegar código o movimientos
command-dismiss = Descartar
command-quit = Salir
leave-presentation = Salir
cancel = Cancelar
close = Cerrar
play = Jugar
play-named = Jugar: { $name }
key-space = Espacio
key-ctrl = Ctrl
key-shift = Mayús
key-escape = Esc
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág

## Around the board

disks = Discos
fewer-disks = Menos discos
more-disks = Más discos
goal = Meta
goal-peg = Meta { $peg }
goal-pictured = La meta es así. { $pegs }
stat-moves = Movimientos
stat-to-go = Faltan
stat-best = Mínimo
stat-time = Tiempo
named = { $title }: { $value }
percent = { $number } %
seconds = { $seconds } s
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Con ayuda
badge-rules = Reglas: { $rules }
badge-table = Calculando pistas: { $percent } %
timeline = Línea de tiempo
timeline-show = Mostrar la línea de tiempo
timeline-hide = Ocultar la línea de tiempo
timeline-at = Movimiento { $at } de { $total }
move-number = Número de movimiento
speed = Velocidad
speed-rate = { $moves } mov./s

## The message line

aim-tower = Lleva todos los discos al poste { $peg }
aim-picture = Coloca los discos como en el dibujo de la meta
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}elevado a { $exponent },
how-to-play = Arrastra el disco de arriba de un poste a otro, pero nunca sobre uno más pequeño.
holding = Tienes el disco { $disk } del poste { $peg }
holding-detail = Suéltalo en otro poste o pulsa Esc para devolverlo.
moved = El disco { $disk } pasó de { $from } a { $to }
refusal-larger-detail = Un disco solo puede ir sobre otro más grande o en un poste vacío.
refusal-empty-detail = Elige un poste que tenga algún disco.
refusal-not-the-tip-detail = Lleva la punta a la izquierda o a la derecha. Los demás discos se mueven solos.
stray-tower = La torre está en { $peg }, pero la meta es { $goal }
stray-tower-detail = Llévala al poste { $goal } para ganar.
solving = Resolviendo por la ruta más corta
solving-by-tip = Resolviendo con el giro de la punta
solving-detail = Toca el tablero para seguir tú.
waiting-for-table = Calculando pistas exactas…
export-timed-too-tall = Esta tabla necesita pistas exactas, y con cuatro postes una torre tan grande no las tiene fuera de su ruta.
shuffling = Mezclando…
won-in = { NUMBER($moves) ->
    [one] Resuelto en 1 movimiento
   *[other] Resuelto en { $moves } movimientos
}
won-best = Mínimo posible: { $best }.
bad-move-number = Ese movimiento no existe
bad-move-number-detail = Escribe un número entero de 0 a { $last }.
code-copied = Código del reto copiado

## Rules and controls

page-help = Reglas y controles
help-rules = Lleva todos los discos a la meta. Mueve un disco a la vez, siempre el de arriba, y nunca lo pongas sobre uno más pequeño.
help-moving = Para mover, arrastra un disco, haz clic en un poste y luego en otro, o escribe los números de los dos postes.
help-moving-touch = Para mover, arrastra un disco, o toca un poste y luego otro.
help-hint = Pista; otra vez para aplicarla
help-solve = Resolver o pausar
help-version = Hanoi { $version }, bajo la licencia MIT. Sus fuentes, Inter, Noto Sans y JetBrains Mono, están bajo la SIL Open Font License.

class-show-table = Ver la tabla

## Settings

page-settings = Ajustes
settings-theme = Tema
theme-system = Del sistema
theme-light = Claro
theme-dark = Oscuro
settings-language = Idioma
settings-language-detail = Las traducciones las escribió un modelo de IA. Para enviar una corrección, consulta «Languages» en el manual.
language-unreachable = No se pudo descargar ese idioma
language-unreachable-detail = Revisa la conexión y vuelve a elegirlo.
language-system = Idioma del sistema
settings-zoom = Tamaño de interfaz
settings-zoom-detail = Solo crece mientras quepa en la ventana.
settings-sound = Sonido
settings-volume = Volumen
sound-on = Sonido activado
sound-off = Sonido desactivado
page-keys = Teclas
keys-detail = Elige una acción y pulsa su nueva tecla. Esc cancela.
keys-everywhere = Otras teclas
keys-reset = Restablecer todas
keys-press = Pulsa una tecla…
keys-none = Sin tecla
keys-clash = { $key } es la tecla de «{ $other }». Púlsala otra vez para pasarla a esta acción.
keys-reserved = Esa tecla está reservada. Prueba otra.
settings-reduced-motion = Reducir animaciones

## Choosing a puzzle

rules = Reglas
editor-detail = Arrastra los discos o escribe el poste de cada uno, del mayor al menor.
editor-start = Posición inicial
editor-goal = Posición meta
editor-disks = { NUMBER($disks) ->
    [one] 1 disco
   *[other] { $disks } discos
} (máximo { $most })
editor-same = El inicio y la meta son iguales.
editor-best = La solución más corta tiene { NUMBER($moves) ->
    [one] 1 movimiento.
   *[other] { $moves } movimientos.
}
editor-best-later = La solución más corta se calcula al jugar.
shuffle-detail = Un reto que nunca has resuelto.
shuffle-goal = Mezclar también la meta
difficulty = Dificultad, en movimientos
difficulty-name = { $level ->
    [0] Fácil
    [1] Medio
    [2] Difícil
   *[3] Experto
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Récords
records-detail = Solo marcan récord las partidas jugadas aquí sin ayuda. Un tiempo solo cuenta si el reloj nunca se pausó.
records-none = Aún no hay récords.
records-delete = Borrar
records-delete-named = Borrar el récord: { $name }
records-delete-question = ¿Borrarlo para siempre, con sus estrellas?
records-moves = Tu mínimo
records-time = Mejor tiempo
records-no-time = –
records-replay = Ver la repetición del mejor tiempo: { $name }
records-row = { $name }, { $rules }: { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, { $time }
