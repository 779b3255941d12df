## The check command

cli-check = Verifica listas de movimentos e jogos salvos
cli-check-files = Arquivos ou pastas a verificar; - é a entrada padrão
cli-check-pegs = Os nomes que o programa dá a A, B, C e D, nessa ordem
cli-check-pattern = O formato de um movimento, com {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} e, para qualquer coisa, {"{"}{"}"}; pode ser repetido
cli-check-encoding = A codificação dos arquivos, como gbk (padrão: UTF-8, ou o que a marca BOM indicar)
cli-reading-heading = Leitura
cli-check-explain = Mostra como cada arquivo foi lido
cli-check-explained = Como foi lido:
cli-check-csv = Imprime uma planilha com uma linha por lista
cli-check-progress = Verificando… { $percent }%
cli-check-inferred = O que nenhuma opção define é deduzido de cada lista.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, lista { $index } (a partir da linha { $line })

## Files that cannot be checked

check-not-text = Não é um arquivo de texto. Salve os movimentos como texto simples, CSV ou JSON.
check-no-moves = Nenhum movimento foi encontrado. Um movimento é algo como “A -> C” ou “Move disk 1 from A to C”. Informe qualquer outro formato com --pattern.
check-no-match = Nenhuma linha tem o formato informado com --pattern.
check-source-code = É o código-fonte de um programa, a partir da linha { $line }. Execute o programa e verifique o que ele imprime.
check-out-of-memory = Não há memória suficiente para a verificação.
check-too-many-moves = Passa do limite de { $limit } movimentos.
check-too-many-lists = Passa do limite de { $limit } listas.
check-too-deep = Na linha { $line }, o aninhamento de colchetes ou chaves passa do limite de { $limit }.
check-cancelled = A verificação foi cancelada.
check-lost-letters = A linha { $line } está em outra codificação e perdeu as letras. Informe a codificação, como em --encoding gbk.
check-crashed = { $crash } Nenhum movimento foi encontrado.
check-crash-line = Nenhum movimento foi encontrado, e a linha { $line } indica uma falha.
check-planner = A linha { $line } é a saída de um planejador, que move discos para cima de outros discos. Só são lidos movimentos entre pinos.
check-one-peg = A partir da linha { $line }, o texto fala de movimentos, mas não é possível identificar os pinos. Um movimento precisa dos dois pinos, ou do disco e do destino. Se eles estão lá, informe o formato com --pattern.
check-bad-encoding = “{ $label }” não é uma codificação. Exemplos: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Um padrão precisa de {"{"}to{"}"} e também de {"{"}from{"}"} ou {"{"}disk{"}"}, como em “Mova {"{"}disk{"}"} de {"{"}from{"}"} para {"{"}to{"}"}”.
pattern-repeated = { $slot } só pode aparecer uma vez. Use {"{"}{"}"} nas outras.
pattern-unknown-slot = { $slot } não é {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} nem {"{"}{"}"}.
pattern-too-long = Um padrão pode ter no máximo { $limit } caracteres.
check-unknown-start = O desenho da linha { $line } não é o início do desafio. Informe o início com --position.
check-bad-peg-names = Informe { $count } nomes diferentes, separados por vírgulas, como coruja,gato,raposa.
check-doubt = Não é possível avaliar. { $doubt } { $remedy }
remedy-pegs = Informe os nomes com --pegs, na ordem A, B, C e, se houver, D.
remedy-disks = Informe o número desejado com --disks.
remedy-goal = Informe a meta desejada com --goal.
remedy-start = Informe o início desejado com --position.
remedy-position = Use --position { $start } para esse início, ou --disks para uma torre.
remedy-rules = Use --rules four-pegs ou --rules classic.
remedy-cut-short = Use --disks para saber se faltam movimentos.
remedy-ignore = Os movimentos em si são uma solução completa. Para avaliar só eles, informe o formato com --pattern.
remedy-encoding = O arquivo está em outra codificação, então comece por informá-la, como em --encoding gbk. Senão: { $remedy }
remedy-source-code = Execute o programa e verifique o que ele imprime. Se o arquivo também tem essa saída, informe o formato dos movimentos com --pattern.
remedy-damaged = A saída pode ter sido cortada. Se a linha é um movimento completo, use um --pattern para cada formato.
remedy-pattern = Informe o formato de um movimento com --pattern.
remedy-patterns = Use um --pattern para cada formato de movimento.
remedy-which-pattern = Informe o formato desejado com --pattern.
remedy-anchored-pattern = Informe o formato de um movimento com --pattern. Com ^ na frente, o movimento precisa estar no começo da linha.
rival-wording = A partir da linha { $line }, há duas leituras possíveis. Como “{ $chosen }”, a lista é { $verdict }, mas como “{ $other }” é { $rival }.
rival-title = A linha { $line } pode ser um movimento ou um título: “{ $other }”. Com ela, a lista é { $verdict }; sem ela, é { $rival }.
rival-disks = Com o número de discos citado na linha { $line }, a lista é { $verdict }, mas com { $other } é { $rival }.
rival-start = A lista da linha { $line } não diz onde os discos começam. Partindo de uma torre, ela é { $verdict }, mas partindo de { $other } é { $rival }.
rival-goal = Com uma torre como meta, a lista é { $verdict }, mas com { $other }, como no desenho da linha { $line }, é { $rival }.
rival-four-pegs = A linha { $line } usa um quarto pino. Com três pinos, a lista é { $verdict }, mas com quatro é { $rival }.

## Verdicts and faults

verdict-optimal = Solução ótima: { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}
verdict-solved = Resolvido em { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, com { $extra } a mais
verdict-unfinished = Incompleto após { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}
verdict-to-go = { $verdict }, faltando { $remaining }
verdict-illegal = Inválido no movimento { $number }
verdict-word = { $verdict ->
    [optimal] uma solução ótima
    [solved] uma solução com movimentos a mais
    [unfinished] incompleta
   *[illegal] inválida
}

check-move = O movimento { $number }
check-move-on-line = O movimento { $number }, na linha { $line },
check-illegal = { $place } é inválido. { $reason }.
check-wasted = { $place } é o primeiro desperdiçado: mover o disco { $disk } de { $from } para { $to } custa { NUMBER($cost) ->
    [1] 1 movimento
   *[other] { $cost } movimentos
} a mais.
check-better = { $waste } O melhor era mover o disco { $disk } de { $from } para { $to }.
check-past-goal = { $waste } O desafio já estava resolvido.
check-needs-optimal = Esta tarefa pede o mínimo de movimentos, então movimentos a mais não são aceitos.
fault-wrong-disk = Ele cita o disco { $named }, mas no topo de { $peg } está o disco { $top }
fault-no-such-disk = Ele cita um disco que este desafio não tem; no topo de { $peg } está o disco { $top }
fault-unknown-peg = Ele cita um pino que este desafio não tem

## What was assumed

assumed-disks-declared = Suposição: { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}, como diz a linha { $line }.
assumed-disks-named = Suposição: { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}, com base no maior que a lista cita.
assumed-disks-taken = Suposição: { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}, o total que os movimentos tiram do pino inicial.
assumed-start = Suposição: a torre começa em { $peg }.
assumed-start-pictured = Suposição: o início é o desenhado na linha { $line }.
assumed-disks-of-bug = Suposição: { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
}, caso em que esse deslize imprime exatamente esta lista.
assumed-disks-by-width = Os números dos discos foram lidos como larguras. Este relatório numera a partir de 1.
assumed-goal = Suposição: a meta é { $peg }, com a qual a lista desperdiça menos movimentos.
assumed-goal-by-largest = Suposição: a meta é { $peg }, o pino para onde foi o maior disco ou, senão, o último.
assumed-roles = Os nomes dos pinos indicam o início e a meta.
assumed-peg-names = Os nomes dos pinos foram lidos assim: { $names }.
assumed-peg-name = “{ $name }” é { $peg }
assumed-disks-from-zero = Os discos foram lidos como numerados a partir de 0. Este relatório numera a partir de 1.
assumed-disks-from-largest = Os discos foram lidos como numerados a partir do maior. Este relatório numera a partir do menor.
assumed-pictures = Os movimentos foram lidos dos desenhos das pilhas.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] Foi ignorada a linha { $lines }, que não tem movimento.
   *[other] Foram ignoradas { $count } linhas sem movimento: { $lines }
}
warning-unread = A linha { $line } tem algo que parece um movimento, mas não foi lido assim: “{ $quote }”
warning-missing-move = A linha { $line } não foi lida como movimento: “{ $quote }”. Se linhas assim forem movimentos, a lista pode estar perfeita.
warning-unfamiliar = Só a forma da linha { $line } indica que ela é um movimento: “{ $quote }”
warning-source-code = Há código-fonte de um programa, como na linha { $line }: “{ $quote }”
warning-null = A linha { $line } tem apenas “{ $quote }”. Isso costuma acontecer ao imprimir o resultado de uma função que não retorna nada.
warning-legal-from = Todos os movimentos seriam válidos com o início { $start }. Se a ideia é essa, informe-o com --position.
warning-other-puzzle = Este jogo salvo é de outro desafio ({ $puzzle }), então nenhum movimento dele conta.
warning-move-or-title = A linha { $line } pode ser um movimento ou um título: “{ $quote }”
warning-crash = A linha { $line } indica uma falha ou um erro: “{ $quote }”
warning-own-names = Os nomes dos pinos não dizem qual é A, B ou C, como na linha { $line }: “{ $quote }”
warning-total = A linha { $line } dá um total de { $stated }, mas a lista tem { NUMBER($listed) ->
    [1] 1 movimento
   *[other] { $listed } movimentos
}.
warning-size = A linha { $line } diz que o número de discos é { $stated }, mas a lista foi verificada com { $disks }.
warning-step = O número do passo na linha { $line } não dá sequência ao anterior.
warning-equal-goal = A lista combina igualmente bem com a meta { $peg }.
warning-other-goal = A linha { $line } diz que a torre vai para { $stated }, mas a lista foi verificada com outra meta.
warning-other-start = A linha { $line } diz que a torre começa em { $stated }, mas a lista foi verificada com outro início.
warning-fourth-peg = A lista usa um quarto pino. Se a ideia é essa, verifique-a com a regra de quatro pinos (four-pegs).

## Diagnoses

slip-title = { $slip ->
    [first-call] Primeira chamada recursiva
    [second-call] Segunda chamada recursiva
    [third-call] Terceira chamada recursiva
    [classic-solution] Solução clássica
    [split] Número de discos guardados
    [parked-peg] Pino de espera como auxiliar
    [ignores-input] Ignora a entrada
    [printed-pegs] Pinos impressos
    [base-case] Caso base
    [missing-call] Falta uma chamada
    [order] Ordem das linhas
    [wrong-peg] Pino errado
    [wrong-size] Número errado de discos
    [counter] Contador de movimentos
   *[disk-numbers] Números dos discos
}
slip-either = Mais de um deslize imprime exatamente estes movimentos, então procure cada um.
slip-call = Sua { $call ->
    [first-call] primeira
    [second-call] segunda
   *[third-call] terceira
} chamada recursiva leva os discos menores do { $from } para o { $to }. Deveria levá-los do { $source } para o { $target }.
slip-missing = Falta a sua { $call ->
    [first-call] primeira
    [second-call] segunda
   *[third-call] terceira
} chamada recursiva. Ela deveria levar os discos menores do { $source } para o { $target }.
slip-four-peg-call = Sua { $call ->
    [first-call] primeira
    [second-call] segunda
   *[third-call] terceira
} chamada leva os discos do { $from } para o { $to }. Deveria levá-los do { $source } para o { $target }.
slip-printed = { $place ->
    [base] Seu caso base
    [rest] A linha entre as suas chamadas recursivas
   *[all] Seu programa
} { $fault ->
    [backwards] imprime o movimento ao contrário
   *[spare] imprime o pino auxiliar
}: deveria imprimir a origem e depois o destino.
slip-silent-base = Com um disco, seu caso base retorna sem imprimir o movimento, então o menor disco nunca se move.
slip-base-twice = Seu caso base imprime o movimento, mas não retorna, então cada movimento do menor disco é impresso duas vezes.
slip-too-deep = Sua recursão desce um nível a mais: imprime um movimento quando não resta nenhum disco.
slip-no-return = Seu caso base imprime o movimento, mas não retorna, então a recursão continua até estourar a pilha.
slip-prints-before = Seu movimento é impresso antes das duas chamadas recursivas: o lugar dele é entre elas.
slip-prints-after = Seu movimento é impresso depois das duas chamadas recursivas: o lugar dele é entre elas.
slip-wrong-peg = Sua solução é perfeita, mas vai de { $from } para { $to }, e não de { $source } para { $target }. Confira a ordem dos pinos na chamada inicial da função.
slip-wrong-size = Sua solução é perfeita, mas para { NUMBER($difference) ->
    [1] 1 disco
   *[other] { $difference } discos
} { $way ->
    [fewer] a menos
   *[more] a mais
} do que foi pedido. Confira o número que você passa e onde a recursão termina.
slip-disk-numbers = Seus pinos estão certos, mas os números dos discos não: cada movimento deveria imprimir n.
slip-classic-solution = Seu programa imprime a solução clássica, mas na regra adjacente um disco não pode passar direto entre A e C.
slip-no-offset = Seus pinos estão certos, mas os movimentos com três pinos numeram os discos a partir de 1. Os k menores discos estão guardados, então é preciso somar k a esses números.
slip-split = Seus movimentos guardam o número errado de discos. De uma torre de { $disks }, guardam k = { $parked }, o que exige pelo menos { $moves } movimentos. O melhor é k = { $best }, que exige { $fewest }.
slip-or = { $one } ou { $other }
slip-fourth-peg-unused = Seus movimentos usam só três dos quatro pinos, o que demora mais.
slip-parks-on-three-pegs = Seus movimentos levam uma torre guardada usando só três pinos. Para guardá-la e trazê-la de volta, dá para usar os quatro.
slip-parked-peg = Sua chamada com três pinos usa o pino de espera como auxiliar, mas os discos menores estão esperando lá. Ela deveria usar o outro auxiliar.
slip-counter = Seus movimentos estão certos, mas a contagem impressa não. Use um só contador para todas as chamadas e some 1 a cada movimento, inclusive no caso base.
slip-ignores-input = Seu programa ignora a entrada: imprime os mesmos movimentos para qualquer número de discos.
slip-role-source = pino de origem
slip-role-target = pino de destino
slip-role-spare = pino auxiliar
slip-role-middle = pino do meio
slip-role-parking = pino de espera
slip-role-free = outro auxiliar
slip-calls = Se a sua função é hanoi(n, source, target, spare), { $call ->
    [first-call] a primeira chamada
    [second-call] a segunda chamada
   *[only] a chamada
} é “{ $one }”. Se é hanoi(n, source, spare, target), a chamada é “{ $other }”.
slip-right-line = A linha deveria ser algo como “{ $right }”.
slip-steps-classic = Uma chamada para n discos tem três passos: n − 1 discos da origem para o auxiliar, o disco n para o destino e os n − 1 discos do auxiliar para o destino.
slip-steps-adjacent = Uma chamada para n discos tem cinco passos: n − 1 discos da origem para o destino, o disco n para o pino do meio, os n − 1 discos de volta para a origem, o disco n para o destino e os n − 1 discos de novo para o destino.
slip-steps-four-pegs = Uma chamada para n discos tem três passos. Guarde os k menores em um auxiliar, o pino de espera, usando os quatro pinos. Leve o resto para o destino com o método de três pinos, passando pelo outro auxiliar. Depois, leve os k do pino de espera para o destino, usando os quatro.
slip-first-difference = O primeiro erro da saída está na linha { $line }, que deveria mover o disco { $disk } de { $from } para { $to }.

## A class

tally = { NUMBER($files) ->
    [1] 1 arquivo
   *[other] { $files } arquivos
}: { $optimal } com solução ótima, { $solved } { NUMBER($solved) ->
    [1] resolvido
   *[other] resolvidos
} com movimentos a mais, { $unfinished } { NUMBER($unfinished) ->
    [1] incompleto
   *[other] incompletos
}, { $illegal } { NUMBER($illegal) ->
    [1] inválido
   *[other] inválidos
}, { $unreadable } { NUMBER($unreadable) ->
    [1] ilegível
   *[other] ilegíveis
}.
tally-counters = { $tally } { NUMBER($lists) ->
    [1] 1 lista resolvida foi reprovada por errar a contagem dos movimentos.
   *[other] { $lists } listas resolvidas foram reprovadas por errar a contagem dos movimentos.
}
tally-several = { $tally } Se um arquivo tem várias listas, cada uma é contada.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = A avaliação usou desafios diferentes: { $puzzles }. Para corrigir tudo com um só, informe os discos e a meta.
tally-flags = As opções para isso são --disks e --goal.

## How a file was read

explain-table = É uma tabela. Os títulos da linha { $line } dão nome às colunas.
explain-json = É JSON, lido um registro por vez.
explain-pictures = Cada movimento é a mudança de um desenho das pilhas para o seguinte.
explain-template = “{ $pattern }” dá { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, a partir da linha { $line }.
explain-pattern = O padrão “{ $pattern }” dá { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}.
explain-role = { $role ->
    [step] o número do passo
    [disk] o disco
    [from] a origem
   *[to] o destino
}
explain-slot-label = { $slot } (primeiro valor: “{ $example }”) é { $role }: uma palavra ou uma seta indica isso.
explain-slot-order = { $slot } (primeiro valor: “{ $example }”) é lido como { $role }, pois a origem costuma vir primeiro.
explain-slot-behaviour = { $slot } (primeiro valor: “{ $example }”) é lido como { $role } pela posição e pelos valores.
explain-slot-other = { $slot } (primeiro valor: “{ $example }”) é ignorado.
explain-loose = { NUMBER($moves) ->
    [1] 1 movimento tem formato próprio.
   *[other] { $moves } movimentos têm formato próprio.
}
explain-own-names = Estes nomes não têm ordem, então supõe-se que o primeiro movimento sai de A.
explain-skipped = { NUMBER($count) ->
    [1] Ignorado na linha { $lines }: { $reason }.
   *[other] Ignorado em { $count } linhas ({ $lines }): { $reason }.
}
explain-nothing-skipped = Nada foi ignorado.
skip-damaged = um movimento cortado ou danificado
skip-similar = texto muito parecido com um movimento
skip-move-or-title = um prompt ou um título, que pode conter um movimento
skip-lookalike = texto com um pino ou uma palavra de movimento, mas sem movimento completo
skip-crash = uma falha ou um erro
skip-null = um valor ausente
skip-commentary = texto que acompanha os movimentos, sem acrescentar nenhum
skip-statement = um tamanho, um total ou uma meta
skip-picture = um desenho das pilhas
skip-code = código-fonte ou o rastro de uma falha
skip-text = outro texto
explain-runner-up = A segunda opção era “{ $pattern }”, bem atrás.
explain-runner-up-tried = A segunda opção era “{ $pattern }”, com a qual a lista é { $verdict }.
explain-no-runner-up = Não havia segunda opção.

## Feedback for the student

report-copy = Copiar relatório
report-copied = Relatório copiado
reports-save = Salvar relatórios
feedback-title = Feedback sobre { $name }
feedback-evidence = O que aconteceu
feedback-advice = O que tentar
feedback-optimal = Sua solução está certa, e não existe outra mais curta ({ $puzzle }).
feedback-solved = Você resolve o desafio, mas usa { $moves } movimentos, e dá para fazer em { $best }.
feedback-unfinished = Seus movimentos são válidos, mas terminam sem resolver o desafio.
feedback-stray-tower = Seus movimentos são válidos, mas levam a torre para { $peg }, e a meta é { $goal }.
feedback-illegal = Seu movimento { $number } quebra as regras. { $reason }.
feedback-past-goal = O desafio está resolvido após o seu movimento { $number }, mas depois vêm outros.
feedback-no-moves = Não há movimentos, então o desafio não foi resolvido.
feedback-which-list = Seu arquivo tem { $count } listas de movimentos, com { $passing } { NUMBER($passing) ->
    [1] aprovada
   *[other] aprovadas
}. Este feedback é sobre a que começa na linha { $line }.
feedback-verdict = O desafio: { $puzzle }. { $verdict }.
feedback-before = Logo antes desse movimento inválido, de baixo para cima:
feedback-at-end = No final, de baixo para cima:
feedback-trace = Refaça seus movimentos com moedas de tamanhos diferentes e ache o primeiro errado.
feedback-trace-on = Descubra qual movimento deveria vir em seguida e por que ele não aparece.
feedback-trace-to-line = Refaça seus movimentos com moedas de tamanhos diferentes até a linha { $line } e descubra de onde vem essa linha.
feedback-solution = Uma solução mínima é: { $moves }.
feedback-unjudged = Não foi possível avaliar sua saída, então ela não conta como certa nem errada.
feedback-unread = Não foi possível ler nela nenhuma lista de movimentos.
feedback-print-plainly = Imprima só os movimentos na saída padrão, um por linha, como “Move disk 1 from A to C”.
feedback-name-pegs = Chame os pinos de A, B e C, e um quarto de D. A torre começa em A.
feedback-print-one = Imprima uma única solução, para o número de discos pedido.
feedback-mend-crash = Execute seu programa da mesma forma e corrija esse erro primeiro.
