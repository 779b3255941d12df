## The Play page

page-play = Jogar
card-back = Voltar
source-journey = Jornada
source-tower = Torre
source-custom = Seu desafio
source-shuffle = Desafio aleatório
source-daily = Desafio do dia
card-journey = A seguir: { $level }, capítulo { $chapter }.
card-all-levels = Todas as fases
card-lesson-new = Aprenda uma regra para todos os movimentos, em { $count } partes curtas.
card-lesson-at = Partes concluídas: { $done } de { $count }.
card-second-lesson = Segunda lição
card-tower = O jogo clássico.{ $disks ->
    [0] {""}
   *[other] {" "}Sua maior torre: { $disks }.
}
card-other-rules = Outras regras
card-daily-open = Falta resolver o de hoje.
card-daily-solved = Resolvido hoje.
card-daily-helped = Resolvido com ajuda.
card-earlier-days = Dias anteriores
card-random = { $name }, { $least }–{ $most } movimentos. { NUMBER($solved) ->
    [0] Nenhum resolvido ainda.
   *[other] Bagunças resolvidas: { $solved }.
}
card-options = Opções
card-own = Qualquer início, meta e regra.
card-speed-new = Jogue contra o relógio.
card-speed-best = Seu recorde em { $name }: { $time }.

## The journey

twist-new-rules = Nova regra: { $rules }
twist-muddles = Novidade: os discos começam bagunçados
twist-picture = Novidade: a meta não é uma torre
level-name = Fase { $number } de { $count }
chapter-towers = Torres
chapter-muddles = Bagunças
stars-total = Suas estrelas: { $stars }
journey-detail = Suas estrelas: { $stars }. O mínimo de movimentos vale três, alguns a mais valem duas, e terminar com seus próprios movimentos vale uma.
journey-level = Fase { $number }: { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, { $stars } de 3 estrelas
journey-complete = Jornada completa!
journey-won = Você terminou todas as fases, nas quatro regras.
journey-ending = Fim das { $levels } fases. Suas estrelas: { $stars }.
journey-see = Ver sua jornada
stakes-alone = Sem ajuda
stakes-helped = Com ajuda
stakes-spoken = Sem ajuda, você pode ganhar três estrelas. Com ajuda, no máximo uma.

## The daily puzzle

badge-daily = Do dia { $day }
daily-detail = O desafio é o mesmo para todo mundo. Resolva no próprio dia, sem ajuda, para manter sua sequência. Dias anteriores ainda valem estrelas.
daily-today = Hoje
daily-later = Dias seguintes
daily-day = { $day }: { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, { $stars } de 3 estrelas
daily-copy = Copiar resultado
daily-copied = Resultado copiado
daily-copied-detail = Ele não revela nenhum movimento.
daily-result = Hanoi do dia { $day } { $stars } { NUMBER($extra) ->
    [0] Perfeito!
    [1] 1 movimento a mais.
   *[other] { $extra } movimentos a mais.
}

## The finish

won-perfect = Perfeito!
won-extra = Resolvido, com { NUMBER($extra) ->
    [1] 1 movimento
   *[other] { $extra } movimentos
} a mais
won-with-help = Resolvido, com ajuda
won-fewest = { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, o mínimo possível.
won-more = Dá para fazer em { $best }.
won-stars = Você ganhou { $stars } de 3 estrelas.
won-fewer-moves = Novo recorde! Antes eram { $old } movimentos.
won-faster = Novo melhor tempo: { $time }! Antes era { $old }.
streak = { NUMBER($days) ->
    [0] Ainda sem sequência
    [1] Sequência: 1 dia
   *[other] Sequência: { $days } dias
}
won-one-star = Isso vale uma estrela. Sem ajuda, você pode ganhar três.
won-no-stars = As estrelas são para jogos em que você faz os movimentos até o fim.
won-paused = Relógio pausado ou travado não vale recorde de tempo.
won-elsewhere = Jogo vindo de um arquivo ou de uma versão anterior não vale recorde.
won-try-for = Tentar em { $best }
came-home = O disco { $disk } chegou!
came-home-detail = Ele não precisa mais se mover.
replaying = Replay
replaying-detail = Seu jogo, no ritmo em que você jogou.
replaying-record = O jogo do seu melhor tempo.
replaying-list = Os movimentos da lista verificada.
replay-paused = Replay pausado
replay-ended = Fim do replay
replay-resume = Continuar
replay-again = Ver de novo
off-in-replay = Isso fica desativado no replay
off-in-retry = Isso fica desativado no modo Repensar
off-in-trip-detail = Primeiro volte, com este botão.
hidden-in-replay = Isto fica desativado até você sair do replay.
hidden-in-retry = Isto fica oculto até você sair do modo Repensar.
review-pace = { $count ->
    [0] Ritmo constante, sem pausas longas.
   *[other] Você hesitou antes de:
}
review-pause = Movimento { $number } ({ $seconds } s)
review-pause-named = Hesitou { $seconds } s antes do movimento { $number }

## Speed play and the blindfold

speed-play = Modo corrida
how-to-speed-play = Cada tecla abaixo faz um movimento inteiro. O relógio começa no primeiro.
speed-leave = Sair do modo corrida
speed-average = Média de cinco
speed-per-second = Movimentos por segundo
speed-splits = Parciais, na chegada dos discos
speed-split = { $disk ->
    [1] Final
   *[other] Disco { $disk }
}
speed-to-beat = a superar
speed-ghost = Fantasma do recorde
speed-recent = { $count ->
    [0] Suas corridas vão aparecer aqui.
   *[other] Corridas recentes
}
speed-no-help = O modo corrida não tem teclas para Dica e Resolver
how-to-speed-play-four = Digite os números de dois pinos para fazer um movimento. O relógio começa no primeiro.
blind-learn = O jogo às cegas também esconde isto, até você terminar.
run-over = Esta corrida terminou
run-over-detail = Aperte { $key } para começar outra.
run-guarded = Essa tecla fica desativada na corrida
run-guarded-detail = Termine ou reinicie antes, ou use o mouse.
blindfold = Às cegas
how-to-blindfold = Às cegas: lembre onde estão os discos. Eles reaparecem quando você terminar.
peg-hidden = Pino { $peg }: oculto
blind-refused = Esse movimento não é permitido
blind-holding = Segurando um disco do pino { $peg }
blind-moved = Um disco foi de { $from } para { $to }
blind-hint = Mova um disco de { $from } para { $to }
conditions-wait = A mudança vale a partir do próximo jogo
conditions-wait-detail = Aperte Reiniciar para mudar já.
