## Puzzles

rules-name = { $rules ->
    [adjacent] Adjacente
    [cyclic] Cíclica
    [four-pegs] Quatro pinos
   *[classic] Clássica
}
rules-summary = { $rules ->
    [adjacent] Um disco só pode ir para um pino vizinho: entre A e B, ou entre B e C.
    [cyclic] Os discos circulam em um só sentido: de A para B, de B para C, de C para A.
    [four-pegs] Um disco pode ir para qualquer um dos quatro pinos.
   *[classic] Um disco pode ir para qualquer pino.
}
disk-count = { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}
move-count = { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}
puzzle-tower = { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}, de { $from } para { $to }
puzzle-gather = { $start } para { $to }
puzzle-positions = { $start } para { $goal }
peg-name = Pino { $peg }: { NUMBER($count) ->
    [0] vazio
    [1] disco { $disks }
   *[other] discos { $disks }
}

error-disk-count = Um desafio tem de 1 a 64 discos.
error-not-a-peg = “{ $letter }” não é um pino. Use as letras A, B e C, e também D com quatro pinos.
error-unknown-rules = Não há regra chamada “{ $name }”. Escolha classic, adjacent, cyclic ou four-pegs.
error-not-a-code = Um código de desafio tem três partes, como classic:ABCA:CCCC.
error-sizes-differ = O início e a meta precisam ter o mesmo número de discos, e não { $start } e { $goal }.
error-too-many-disks = Com quatro pinos e mais de { $limit } discos, o início e a meta precisam ser torres inteiras. Dicas exatas para qualquer outra posição exigiriam memória demais.
error-missing-peg = A regra “{ $rules }” não tem pino { $peg }.

## Moves that are not allowed

refusal-empty = O pino { $peg } está vazio
refusal-same-peg = O disco já está em { $peg }
refusal-no-such-peg = Este desafio não tem pino { $peg }
refusal-larger = O disco { $disk } é maior que o disco { $onto }
refusal-rules = A regra { $rules } não permite mover de { $from } para { $to }
refusal-not-the-tip = No modo Só a ponta, você move apenas o disco 1

## Hints

hint-move = Mova o disco { $disk } de { $from } para { $to }
reason-goes-home = O caminho está livre para o disco { $disk }, e o lugar dele é em { $to }.
reason-so = O disco { $disk } precisa ir para { $to }, então { $smaller }.
reason-for-that = { $aim } Para isso, { $smaller }.
reason-gather = { $smaller ->
    [1] o disco 1 vai primeiro para { $spare }
   *[other] os discos 1–{ $smaller } se juntam primeiro em { $spare }
}
reason-spread = primeiro os menores abrem espaço: { $places }
reason-makes-way = { $plan } Isso abre caminho para o disco { $next }.
reason-twice = O disco { $disk } precisa ir para { $to }. Aqui é mais rápido movê-lo duas vezes, passando por { $via }.
reason-not-straight = O disco { $disk } precisa ir para { $to }, e a regra o obriga a passar por { $via }.
reason-stops-over = O disco { $disk } precisa ir para { $to }, e um caminho mínimo o leva primeiro para { $via }.
disks-on = { NUMBER($count) ->
    [1] o disco
   *[other] os discos
} { $disks } em { $peg }
places-and = { $list }; { $more }
already-solved = Esta posição já está resolvida.
off-route = Não se conhece dica exata daqui
off-route-detail = Esta torre só tem dicas na rota de Frame–Stewart, e o movimento { $number } saiu dela.
back-to-route = Voltar à rota
ring-route = A → { $second } → { $third } → A
