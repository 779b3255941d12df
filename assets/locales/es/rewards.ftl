## The Play page

page-play = Jugar
card-back = Atrás
source-journey = Viaje
source-tower = Torre
source-custom = Tu propio reto
source-shuffle = Reto al azar
source-daily = Reto diario
card-journey = Siguiente: { $level }, en «{ $chapter }».
card-all-levels = Ver niveles
card-lesson-new = Aprende una regla para todos los movimientos, en { $count } partes cortas.
card-lesson-at = Llevas { $done } de { $count } partes.
card-second-lesson = Segunda lección
card-tower = El juego clásico.{ $disks ->
    [0] {""}
   *[other] {" "}Tu torre más alta: { $disks }.
}
card-other-rules = Otras reglas
card-daily-open = Te falta el de hoy.
card-daily-solved = Resuelto hoy.
card-daily-helped = Resuelto con ayuda.
card-earlier-days = Días previos
card-random = { $name }, { $least }–{ $most } movimientos. { NUMBER($solved) ->
    [0] Ninguno resuelto aún.
   *[other] Mezclas resueltas: { $solved }.
}
card-options = Opciones
card-own = Elige inicio, meta y reglas.
card-speed-new = Juega contra el reloj.
card-speed-best = Tu récord ({ $name }): { $time }.

## The journey

twist-new-rules = Nuevas reglas: { $rules }
twist-muddles = Nuevo: los discos empiezan mezclados
twist-picture = Nuevo: la meta no es una torre
level-name = Nivel { $number } de { $count }
chapter-towers = Torres
chapter-muddles = Mezclas
stars-total = Tus estrellas: { $stars }
journey-detail = Tus estrellas: { $stars }. Ganas tres con el mínimo de movimientos, dos con unos pocos más y una con solo terminar a mano.
journey-level = Nivel { $number }: { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, { $stars } de 3 estrellas
journey-complete = ¡Viaje completado!
journey-won = Terminaste todos los niveles, con los cuatro tipos de reglas.
journey-ending = Completaste los { $levels } niveles. Tus estrellas: { $stars }.
journey-see = Ver tu viaje
stakes-alone = Sin ayuda
stakes-helped = Con ayuda
stakes-spoken = Sin ayuda puedes ganar tres estrellas. Con ayuda, una como máximo.

## The daily puzzle

badge-daily = Diario: { $day }
daily-detail = El reto es el mismo para todo el mundo. Resuélvelo en su día, sin ayuda, para mantener tu racha. Los días previos siguen dando estrellas.
daily-today = Hoy
daily-later = Días siguientes
daily-day = { $day }: { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, { $stars } de 3 estrellas
daily-copy = Copiar resultado
daily-copied = Resultado copiado
daily-copied-detail = No revela ningún movimiento.
daily-result = Hanoi, reto diario { $day } { $stars } { NUMBER($extra) ->
    [0] ¡Perfecto!
    [one] 1 movimiento de más.
   *[other] { $extra } movimientos de más.
}

## The finish

won-perfect = ¡Perfecto!
won-extra = Resuelto, con { NUMBER($extra) ->
    [one] 1 movimiento de más
   *[other] { $extra } movimientos de más
}
won-with-help = Resuelto, con ayuda
won-fewest = { NUMBER($moves) ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}, el mínimo posible.
won-more = Se puede hacer en { $best }.
won-stars = Ganaste { $stars } de 3 estrellas.
won-fewer-moves = ¡Nuevo récord! Antes eran { $old } movimientos.
won-faster = ¡Nuevo mejor tiempo: { $time }! Antes era { $old }.
streak = { NUMBER($days) ->
    [0] Aún sin racha
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}
won-one-star = Así ganas una estrella. Sin ayuda puedes ganar tres.
won-no-stars = Las estrellas son para las partidas que juegas tú hasta el final.
won-paused = Si el reloj se pausa o se atasca, no hay récord de tiempo.
won-elsewhere = Una partida de un archivo o de una versión anterior no marca récords.
won-try-for = Intentar en { $best }
came-home = ¡El disco { $disk } ya está en su lugar!
came-home-detail = No tendrá que moverse más.
replaying = Repetición
replaying-detail = Tu partida, a tu propio ritmo.
replaying-record = La partida de tu mejor tiempo.
replaying-list = Los movimientos de la lista comprobada.
replay-paused = Repetición en pausa
replay-ended = Fin de la repetición
replay-resume = Seguir
replay-again = Ver otra vez
off-in-replay = No disponible durante una repetición
off-in-retry = No disponible durante un reintento
off-in-trip-detail = Primero vuelve con este botón.
hidden-in-replay = Desactivado hasta que salgas de la repetición.
hidden-in-retry = Oculto hasta que salgas del reintento.
review-pace = { $count ->
    [0] Ritmo constante, sin pausas largas.
   *[other] Dudaste antes de:
}
review-pause = Movimiento { $number } ({ $seconds } s)
review-pause-named = Dudaste { $seconds } segundos antes del movimiento { $number }

## Speed play and the blindfold

speed-play = Contrarreloj
how-to-speed-play = Cada tecla de abajo hace un movimiento completo. El reloj arranca con el primero.
speed-leave = Salir de Contrarreloj
speed-average = Promedio de 5
speed-per-second = Movimientos/s
speed-splits = Parciales, por disco colocado
speed-split = { $disk ->
    [1] Final
   *[other] Disco { $disk }
}
speed-to-beat = por batir
speed-ghost = Fantasma de mi récord
speed-recent = { $count ->
    [0] Tus carreras aparecerán aquí.
   *[other] Últimas carreras
}
speed-no-help = En «Contrarreloj» no hay teclas para «Pista» ni «Resolver»
how-to-speed-play-four = Escribe los números de dos postes para hacer un movimiento. El reloj arranca con el primero.
blind-learn = Al jugar a ciegas, esto también se oculta hasta que termines.
run-over = Esta carrera ya terminó
run-over-detail = Pulsa { $key } para empezar otra.
run-guarded = Esa tecla no funciona durante una carrera
run-guarded-detail = Termínala o reiníciala primero, o usa el ratón.
blindfold = A ciegas
how-to-blindfold = A ciegas: recuerda dónde están los discos. Volverán a verse cuando termines.
peg-hidden = Poste { $peg }: oculto
blind-refused = Ese movimiento no está permitido
blind-holding = Tienes un disco del poste { $peg }
blind-moved = Un disco pasó de { $from } a { $to }
blind-hint = Mueve un disco de { $from } a { $to }
conditions-wait = El cambio se aplica en tu próxima partida
conditions-wait-detail = Pulsa «Reiniciar» para aplicarlo ya.
