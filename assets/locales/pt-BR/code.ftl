tab-code = Código
learn-widen = Alargar o painel
learn-narrow = Estreitar o painel
topic-tree = Árvore
topic-counting = Contas
topic-tip = Laço da ponta
topic-gray = Laço Gray

## Stepping through a program

code-into = Entrar
code-over = Avançar
code-out = Concluir chamada
code-back = Voltar um passo
code-running = A executar: { $code }
code-calls-above = { NUMBER($calls) ->
    [1] 1 chamada acima
   *[other] { $calls } chamadas acima
}
code-calls-folded = … { NUMBER($calls) ->
    [1] mais 1 chamada
   *[other] mais { $calls } chamadas
}
code-style = Estilo
code-language = Linguagem
code-order = Ordem dos parâmetros
code-base = Caso base
code-step-slip = Ver o deslize passo a passo
code-slip-list = Um programa com este deslize imprime estes movimentos:
code-faulty = O deslize: { $code }
code-missing = falta uma linha aqui
code-past-slip = O programa com defeito erra no movimento { $number } e é interrompido ali.
code-no-goal = Este programa exige a regra clássica, com uma torre como meta.
code-not-a-tower = Os laços exigem a regra clássica, com uma torre como início e como meta.
code-start-tower = Começar uma torre inteira
code-left = O movimento { $number } deste jogo não é o do programa.
code-go-back = Voltar para logo antes dele
copy = Copiar
listing-copied = Programa copiado
next-set-up = A seguir: pôr todos os discos no primeiro pino.
next-call = A seguir: chamar { $call }.
next-nothing = n é 0, então não há nada para mover.
next-one-move = n é 1, então basta um movimento.
next-base-case = n é { $disks }, que é o caso base.
next-split = n é { $disks }, então é preciso dividir a tarefa.
next-look = A seguir: ver onde está o disco { $disk }.
next-in-place = O disco { $disk } já está em { $peg }.
next-out-of-place = O disco { $disk } ainda não está em { $peg }.
next-spare = A seguir: usar o terceiro pino como auxiliar.
next-smaller = Os discos menores precisam voltar para cima.
next-no-smaller = Não há disco menor para trazer de volta.
next-wrong = É aqui que dá errado.
next-return = A seguir: retornar para { $call }.
next-last-return = A seguir: a primeira chamada retorna.
next-move = A seguir: mover o disco { $disk } de { $from } para { $to }.
next-find = A seguir: achar o menor disco em outro pino.
next-test = A seguir: parar se esse disco não existir.
next-count = A seguir: continuar a contagem, com k movimentos feitos.
next-flip = A seguir: achar o bit que muda.
next-disk = A seguir: a posição desse bit indica o disco.
next-end = { NUMBER($moves) ->
    [1] O programa terminou, após 1 movimento.
   *[other] O programa terminou, após { $moves } movimentos.
}
role-label-source = origem
role-label-spare = auxiliar
role-label-target = destino
role-of-peg = { $peg } tem o papel de { $role }
call-carry = { NUMBER($disks) ->
    [1] Tarefa: mover o disco 1 de { $from } para { $to }.
   *[other] Tarefa: mover os discos 1–{ $disks } de { $from } para { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Tarefa: deixar o disco 1 em { $to }.
   *[other] Tarefa: juntar os discos 1–{ $disks } em { $to }.
}
call-nothing = Tarefa: nenhuma, pois não tem discos.
call-carried = Os discos 1–{ $disks } foram de { $from } para { $to }
call-gathered = Os discos 1–{ $disks } estão juntos em { $to }
call-took = { $call } fez isso em { NUMBER($moves) ->
    [1] 1 movimento.
   *[other] { $moves } movimentos.
}
call-wrong = Esta linha move o disco { $disk } de { $from } para { $to }
call-right = Um programa correto move agora o disco { $disk } de { $from } para { $to }.
tree-finished = concluída
tree-running = ativa
tree-waiting = em espera
tree-future = futura

## Why 2ⁿ − 1

count-reveal = Mostrar linha
count-question = { NUMBER($disks) ->
    [1] Quantos movimentos para 1 disco?
   *[other] Quantos movimentos para { $disks } discos?
}
count-hide = Ocultar linha
count-all = Ir até 64
count-none = Ocultar tudo
count-moves = Movimentos
count-row = Discos: { $disks }. Movimentos: { $moves }
count-formula = Sempre uma potência de dois, menos um.
    Para n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = O dobro, mais um
count-aside = o resto de lado
count-largest = o maior
count-on-top = o resto em cima
count-frequencies = Quantas vezes cada disco se move
count-times = Disco { $disk }: { NUMBER($times) ->
    [1] 1 movimento
   *[other] { $times } movimentos
}

## Pictures

page-picture = Imagem para slides
picture-what = Imagem de
picture-board = Tabuleiro
picture-detail = Como está agora, com { $size } pixels, no tema atual.
picture-no-tree = A árvore de chamadas exige a regra clássica, uma torre como meta e nenhum movimento desperdiçado até aqui.
picture-copied = Imagem copiada
