tab-why = Por quê
tab-map = Mapa
tab-moves = Jogadas
tab-review = Análise
learn-no-table = Esta aba não está disponível para quatro pinos com mais de { $disks } discos. A aba Por quê mostra como dividir a torre.
learn-covered = Isto mostra a resposta. Se você olhar e continuar jogando, só poderá ganhar uma estrela.
learn-reveal = Mostrar a resposta
learn-seen = O painel Aprender mostrou a resposta: continuar vale no máximo uma estrela. Para ganhar três, feche-o e aperte Reiniciar.

## Why: the plan

why-plan = O plano
plan-now = Próximo movimento: disco { $disk } de { $from } para { $to }
plan-stages = O plano completo
chain-link = o { $disk } precisa ir para { $to }
chain-link-via = o { $disk } precisa ir para { $to } passando por { $via }
chain-link-chosen = o { $disk } vai para { $to }
chain-so = { $chain }, então { $link }
hint-chain = { $reason } Então { $chain }.

## Why: tip rotation

why-tip = Giro da ponta
tip-detail = O menor disco se chama ponta. Imagine os pinos em círculo: movimento sim, movimento não, a ponta avança um pino.
turn-left = no sentido anti-horário
turn-right = no sentido horário
tip-ring = A ponta está em { $peg }
tip-turn = Agora: a vez da ponta
tip-turn-detail = Ela vai de { $from } para { $to }.
forced-turn = Agora: a ponta descansa
forced-turn-detail = Só um movimento não mexe na ponta, então ele é obrigatório: disco { $disk } de { $from } para { $to }.
tip-turns = A ponta gira { $direction }: { $route }.
tip-because-alone = Por quê? O plano leva a própria ponta de { $from } para { $to }, ou seja, { $side }.
tip-because-odd = Por quê? O plano leva o disco { $disks } de { $from } para { $to }, ou seja, { $side }. { $disks } é ímpar, e os discos ímpares giram no mesmo sentido da ponta.
tip-because-even = Por quê? O plano leva o disco { $disks } de { $from } para { $to }, ou seja, { $side }. { $disks } é par, e os discos pares giram no sentido contrário ao da ponta.
tip-plan = { NUMBER($changes) ->
    [0] Daqui em diante, a ponta mantém o sentido
    [1] A ponta precisa mudar de sentido uma vez
    [2] A ponta precisa mudar de sentido duas vezes
   *[other] A ponta precisa mudar de sentido { $changes } vezes
}
tip-plan-detail = Planejamos a partir do maior disco, mas o menor do plano se move primeiro. Depois que cada um se move, os discos menores são empilhados sobre ele.
tip-stretch = A partir do movimento { $first }, { $direction }, para { $legs }
tip-leg = o disco { $disk } ({ $from }→{ $to })
tip-more-changes = { NUMBER($more) ->
    [1] Depois vem mais uma mudança.
   *[other] Depois vêm mais { $more } mudanças.
}
tip-done = A torre chegou, e a ponta pode descansar.

## Why: Gray code

why-gray = Código Gray
gray-disk = disco
gray-now = agora
gray-next = depois
gray-counts = A contagem está em { $now }, e depois vem { $next }.
gray-tip = Agora muda o bit do disco 1, como acontece vez sim, vez não: a ponta se move.
gray-forced = Agora ache o 1 mais à direita e mude o bit à esquerda dele: disco { $disk }, o movimento obrigatório.
gray-detail = Cada disco tem um bit: 0 ou 1. O código Gray faz a contagem (o número entre parênteses) mudando um bit por vez. Quando o bit de um disco muda, o disco se move.
gray-done = A contagem acabou, então não há mais bit para mudar.

## Why: recursion

why-recursion = Recursão
role-from = de
role-to = para
role-spare = auxiliar
recursion-carry = Levar { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}
recursion-gather = Juntar { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}
recursion-call = { $title }: de { $from }, para { $to }, auxiliar { $spare }
recursion-more = Mostrar { NUMBER($calls) ->
    [1] mais 1 chamada
   *[other] mais { $calls } chamadas
}
recursion-fewer = Mostrar menos chamadas
recursion-now = Cada linha é uma dessas tarefas (uma chamada) e espera a de baixo terminar. A última move o disco { $disk } de { $from } para { $to }.
recursion-carry-detail = A recursão cumpre uma tarefa resolvendo versões menores dela. Para levar uma torre: leve os discos menores para o pino auxiliar, mova o maior e traga os menores de volta para cima dele.
recursion-gather-detail = Juntar é a mesma tarefa para discos espalhados, sem um único pino de origem.
recursion-done = Todas as tarefas terminaram.

## Why: other puzzles

plan-rule-other = Ache o maior disco que está fora do lugar. { $rules ->
    [adjacent] Ele só pode ir para um pino vizinho, então entre A e C se move duas vezes. A cada movimento, todos os discos menores precisam esperar no terceiro pino.
    [cyclic] Ele só pode circular em um sentido, então para voltar um pino se move duas vezes. A cada movimento, todos os discos menores precisam esperar no terceiro pino.
    [four-pegs] Enquanto ele se move, os discos menores podem se dividir entre os outros dois pinos. Uma busca por todas as posições acha a melhor divisão.
   *[classic] Enquanto ele se move, todos os discos menores precisam esperar no terceiro pino. Às vezes é mais rápido movê-lo duas vezes.
}
plan-first = Agora, disco por disco: { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] Leve o disco 1 para { $peg }
   *[other] Leve os discos 1–{ $disks } para { $peg }
}
stage-spread = Ponha { $places }
stage-home = Leve os discos 1–{ $disks } aos seus lugares
split-title = A divisão de Frame–Stewart
split-detail = Guarde os menores discos usando os quatro pinos, leve o resto usando três e traga de volta os guardados. Frame e Stewart descobriram isso em 1941. Em 2014, Bousch provou que nada supera a melhor divisão.
split-park = { NUMBER($disks) ->
    [1] Guarde o disco 1 em { $peg }
   *[other] Guarde os discos 1–{ $disks } em { $peg }
}
split-carry = { NUMBER($count) ->
    [1] Leve o disco { $last } para { $peg }
   *[other] Leve os discos { $first }–{ $last } para { $peg }, com três pinos
}
split-choice = Total de movimentos, por número de discos guardados:
split-bar = Guardando { $parked }: { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}
split-left = Este jogo saiu dessa divisão. O plano continua daqui.
split-lost = Este jogo saiu dessa divisão, e não se conhece um caminho exato daqui.
choices-title = Por que este movimento?
choices-detail = Teste cada movimento válido e conte quantos ainda faltam. O melhor é o que deixa menos.
choices-methods = Giro da ponta, código Gray e recursão exigem a regra clássica, com uma torre como meta.
choices-best = melhor: deixa { $left }
choices-shortest = melhor
choices-more = deixa { $more } a mais
choices-leaves = deixa { $left }

## Map

map-name = Mapa de todas as posições
map-detail = Cada ponto é uma posição, e cada linha é um movimento. Amplie para ver os pinos de um ponto, começando pelo maior disco.
map-four-pegs = O mapa é só para três pinos.
map-find-me = Onde estou
map-whole = Mapa todo
map-zoom = Zoom do mapa
map-play = Mover o disco { $disk } de { $from } para { $to }
map-corner = Todos em { $peg }
map-you = Você
map-trail = Rastro
map-way = Menor caminho
map-here = Você está aqui: { NUMBER($left) ->
    [1] falta 1
   *[other] faltam { $left }
}
map-there = De lá: { NUMBER($left) ->
    [1] falta 1
   *[other] faltam { $left }
}
map-click = Clique para fazer este movimento.
map-point = Arraste para explorar. Role ou use dois dedos para dar zoom. Escolha um ponto circulado para ir até ele.

## Moves

moves-detail = Os movimentos feitos e, depois, o melhor final. Escolha um para ir até ele.
moves-scroll = Rolar os movimentos
moves-start = Início
moves-wasted = { $cost } a mais
moves-undone = desfeito
moves-best-finish = melhor final
move-described = disco { $disk } de { $from } para { $to }
move-numbered = Movimento { $number }: { $what }

## Review

review-nothing-yet = Nada para analisar ainda
review-nothing-yet-detail = Faça alguns movimentos. Cada um que for desperdiçado aparece aqui, com outro melhor.
review-summary = { NUMBER($mistakes) ->
    [0] Nenhum desperdício
    [1] 1 erro custou { NUMBER($wasted) ->
        [1] 1 movimento
       *[other] { $wasted } movimentos
    }
   *[other] { $mistakes } erros custaram { $wasted } movimentos
}
review-plot-detail = A linha mostra os movimentos que faltam. Cada bom movimento tira 1 dessa conta.
review-scroll = Rolar os erros
plot-described = Movimentos que faltam, de { $first } no início a { $last } no fim
plot-to-go = faltando { $moves }
plot-move = movimento { $number }
plot-point = Após o movimento { $number }: { NUMBER($left) ->
    [1] falta 1
   *[other] faltam { $left }
}
mistake-title = O movimento { $number } custou { $cost } a mais
detour-title = Os movimentos { $first }–{ $last } custaram { $cost } a mais
cause-wrong-start = { NUMBER($last) ->
    [1] O movimento 1 foi
   *[other] Os movimentos 1–{ $last } foram
} um começo perfeito para o pino { $peg }, mas a meta é outra.
cause-wrong-tower = Estes movimentos estavam levando { NUMBER($disks) ->
    [1] o disco 1
   *[other] os discos 1–{ $disks }
} para { $peg }, o que não ajudou.
cause-took-back = Ele só desfez o movimento { $earlier }.
stray-missed = O disco { $disk } estava livre para ir direto para { $to }.
stray-blocks = O disco { $disk } ficou no caminho do disco { $larger }, que precisa ir de { $from } para { $to }.
stray-in-place = O disco { $disk } já estava no lugar certo por enquanto, em { $peg }.
stray-too-soon = O disco { $disk } precisa ir para { $to }, então antes os menores têm que sair do caminho.
mistake-played = Feito: disco { $disk }, { $from } → { $to }
mistake-better = Melhor: disco { $disk }, { $from } → { $to }
mistake-hidden = O melhor está oculto.
retry-title = Repensar o movimento { $number }
retry-detail = Ache o melhor movimento aqui. Seu jogo não se perde.
retry-detail-any-disk = Ache o melhor movimento aqui. Vale mover qualquer disco.
retry-right = Isso!
retry-right-detail = Esse movimento está no menor caminho.
retry-wrong = Não é o melhor movimento
retry-wrong-detail = Ele desperdiça { NUMBER($cost) ->
    [1] 1 movimento.
   *[other] { $cost } movimentos.
}
retry-again = Tentar de novo
retry-back = Voltar ao jogo

## Tip-only play

tip-only-start = Mande a ponta para a esquerda ({ $left }) ou a direita ({ $right })
tip-only-start-tap = Mande a ponta para a esquerda ou a direita
tip-only-start-detail = A ponta é o disco 1. Depois de cada movimento dela, o único que sobra acontece sozinho.
tip-route = Rota da ponta: { $route }
tip-only-under-way = Direita é A → B → C → A. Esquerda é o sentido contrário. Onde a torre vai parar?
tip-only-elsewhere = Após { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, a torre está em { $peg }, que não é a meta.
tip-only-shortest = Manter um só sentido é o menor caminho: uma torre de { $disks } chegou no movimento { $moves }. O mesmo sentido funciona com mais um disco?
tip-only-longer = A torre chegou após { $moves } movimentos, com { $extra } a mais.
tip-only-changed = E se a ponta nunca mudasse de sentido?
tip-only-other-way = E se a ponta girasse no outro sentido?

## The guided lessons

lesson-title = Parte { $number } de { $count }: { $title }
lesson-next = Próxima
lesson-skip = Pular
lesson-previous = Parte anterior
lesson-rules = Como jogar
lesson-rules-task = Leve os dois discos para o pino C. Arraste um disco do topo por vez e nunca ponha um disco sobre outro menor.
lesson-rules-done = O jogo é só isso. A seguir: uma regra para descobrir cada movimento.
lesson-asked = O que está no caminho?
ask-largest = Qual é o maior disco que ainda não está em { $to }? Toque nele.
ask-yes = Isso.
ask-must-go = O disco { $disk } precisa ir para { $to }.
ask-new-goal = Então { $to } agora é a meta do disco { $disk }.
ask-in-the-way = Qual disco está no caminho? Toque nele.
ask-largest-in-the-way = Qual é o maior disco no caminho? Toque nele.
ask-wait = Onde o disco { $disk } pode esperar, fora do caminho do disco { $larger }? Toque nesse pino.
ask-piece = Pense nos discos 1, 2 e 3 como um bloco só. Ele está no caminho do disco 4. Onde o bloco pode esperar? Toque nesse pino.
lesson-free = Não há nada no caminho do disco { $disk }. Arraste-o para { $to }.
lesson-asked-done = Comece pelo maior disco que não está na meta. Um disco no caminho dele precisa esperar no outro pino.
lesson-reminded = Pergunte de novo
lesson-reminded-task = O disco { $disk } precisa ir para { $goal }. Tem algum disco no caminho? Descubra e depois mova.
lesson-reminded-done = O pino onde um disco precisa esperar é a nova meta dele. Repita a pergunta com esse disco, até achar um livre para mover.
lesson-unprompted = Pergunte em pensamento
lesson-unprompted-task = Desta vez a meta é { $goal }. Faça as perguntas em pensamento e depois mova.
lesson-unprompted-done = As mesmas perguntas servem para qualquer meta.
lesson-piece = Três discos, um bloco
lesson-piece-task = Agora { $peg } é a meta do bloco. Esqueça o disco 4 e monte o bloco em { $peg }, um disco por vez.
lesson-piece-aside = O bloco saiu do caminho. Agora mova o disco 4.
lesson-piece-on-top = O disco 4 já está no lugar. Agora monte o bloco em cima dele, em { $peg }.
lesson-piece-done = O bloco sai da frente, o maior disco se move e o bloco vai por cima. Toda torre funciona assim.
lesson-first-move = Só o primeiro movimento
lesson-first-move-task = A meta é { $goal }. Pense no maior disco e depois faça só o primeiro movimento.
lesson-first-move-done = Isso! Esse é o melhor primeiro movimento.
lesson-alone = Agora é com você
lesson-scramble-task = Leve todos os discos para { $goal } em { $best } movimentos.
lesson-scramble-done = Perfeito, e sem ajuda nenhuma! A regra serve para qualquer bagunça.
lesson-tip = A ponta
lesson-tip-task = O disco 1, o menor, se chama ponta. Ela gira pelo círculo da figura: { $route }. Mova a ponta.
lesson-tip-rest = A ponta acabou de se mover, então agora descansa. Siga a seta.
lesson-tip-done = Anda, descansa, anda, descansa. Com uma torre inteira, a ponta gira sempre no mesmo sentido.
lesson-forced = O movimento que sobra
lesson-forced-tip = Desta vez a meta é { $goal }, e a ponta gira assim: { $route }. Mova a ponta.
lesson-forced-task = Não mexa na ponta. Só um movimento é permitido entre os outros dois pinos. Descubra qual.
lesson-forced-done = Enquanto a ponta descansa, só existe um movimento. Então você só escolhe o sentido da ponta.
lesson-direction = Em que sentido?
lesson-direction-task = Conte os discos. Ímpar: a ponta vai primeiro para a meta. Par: vai para o outro pino vazio. Faça só esse movimento.
lesson-direction-done = Isso! Daqui em diante, a ponta continua girando nesse sentido.
lesson-tower-task = Leve a torre para { $goal } em { $best } movimentos. Primeiro conte os discos, depois vá alternando.
lesson-tower-done = Perfeito, e sem ajuda nenhuma! Isso serve para qualquer torre inteira. Em uma bagunça, pergunte o que está no caminho.
lesson-nearly = Resolvido! Aperte Reiniciar para tentar em { $best } movimentos, sem ajuda.
lesson-not-by-hand = Agora aperte Reiniciar e faça os movimentos por conta própria.
lesson-parts-left = { NUMBER($left) ->
    [0] A lição termina aqui.
    [1] Ainda falta 1 parte.
   *[other] Ainda faltam { $left } partes.
}
lesson-undo = { $cause } Aperte Desfazer e tente de novo.
lesson-wrong-answer = Não é esse
answer-empty = Não há disco em { $peg }.
answer-on-the-goal = O disco { $disk } já está na meta.
answer-not-largest = Um disco maior que o { $disk } também precisa se mover.
answer-out-of-the-way = O disco { $disk } não precisa do pino { $peg }.
answer-nothing-smaller = Só um disco menor pode atrapalhar o disco { $disk }, e não há nenhum em { $peg }.
answer-smaller-blocker = O disco { $disk } está no caminho, mas um maior também está.
answer-on-top = Em { $peg }, ele ficaria em cima do disco { $disk }.
answer-underneath = O disco { $disk } vai para { $peg } e não pode ficar sobre um disco menor.
lesson-slip = Há um jeito mais rápido: o movimento foi desfeito
lesson-slip-follow-arrow = Mande a ponta no outro sentido, seguindo a seta.
lesson-slip-tips-turn = É a vez da ponta. Mova o disco 1.
lesson-slip-tip-just-moved = A ponta acabou de se mover. Faça o único movimento que não mexe nela.
lesson-slip-odd = { NUMBER($disks) ->
    [1] É 1 disco
   *[other] São { $disks } discos
}, um número ímpar. Então a ponta vai primeiro para a meta.
lesson-slip-even = São { $disks } discos, um número par. Então a ponta vai primeiro para o pino que não é a meta.
lesson-slip-habits = Vá alternando: a ponta, sempre no mesmo sentido, e depois o único movimento que sobra.
lesson-over = Esta parte terminou
lesson-over-detail = Continue com o botão de seta ou aperte Reiniciar para jogar de novo.
show-me-how = Mostre como
learn-the-rule = Aprender esta regra
page-rule = A regra
rule-largest = Ache o maior disco que não está na meta.
rule-in-the-way = Ache o maior disco no caminho dele. Esse disco ganha uma nova meta: o outro pino, onde precisa esperar.
rule-free = Repita a pergunta com esse disco, até achar um livre. Mova o disco livre e volte ao começo.
rule-tip-ring = A ponta é o disco 1. Movimento sim, movimento não, ela avança um pino no círculo.
rule-tip-forced = Quando a ponta descansa, faça o único movimento que não mexe nela.
rule-tip-direction = Com um número ímpar de discos, a ponta vai primeiro para a meta. Com um número par, para o outro pino.
