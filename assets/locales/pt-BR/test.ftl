## The test command

cli-test = Executa um programa com vários tamanhos e avalia o que ele imprime
cli-test-no-sandbox = Não há shell nem sandbox: um programa pode ler ou apagar seus arquivos. Teste programas de outras pessoas em um contêiner.
cli-test-command = O programa e seus argumentos. {"{"}n{"}"} é o número de discos, que também é uma linha na entrada padrão
cli-test-each = Testa cada um destes arquivos, como {"{"}file{"}"} no comando
cli-test-goal = O pino para onde a torre vai, saindo de A (padrão: o último)
cli-test-sizes = Os números de discos, como 5, 1-10 ou 1,3,8-10
cli-test-timeout = Quanto tempo cada execução pode levar
cli-test-csv = Imprime uma planilha com uma linha por programa
test-bad-goal = Informe a letra de um pino. A torre começa em A, então essa não pode ser a meta.
test-bad-sizes = “{ $sizes }” não é uma lista de tamanhos de 1 a 64. Exemplos: 5, 1-10 ou 1,3,8-10.
test-too-large = { $disks } discos exigem mais que o limite de { $limit } movimentos.
test-bad-timeout = “{ $seconds }” não é um número de segundos maior que 0. Exemplos: 10 ou 0.5.
test-file-without-each = O comando tem {"{"}file{"}"}, então indique os arquivos com --each.
test-each-without-file = Com --each, o comando precisa de {"{"}file{"}"}, como em: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = Não é possível iniciar “{ $command }”: { $cause }. Não há shell, então passe cada argumento como uma palavra separada, e um programa desta pasta como ./NOME.
test-fourth-peg = Usa um quarto pino. Se a ideia é essa, use --rules four-pegs.
test-progress = Testando… { $ended } de { NUMBER($count) ->
    [1] 1 execução
   *[other] { $count } execuções
}
test-interrupted = O teste foi interrompido, e os programas dele foram encerrados.

## Results

run-line = { $result ->
    [pass] passou
    [fail] FALHOU
   *[unknown] {"?     "}
}  n = { $disks }  { $outcome }
run-no-moves = Nenhum movimento
run-miscounted = { $verdict }, mas com contagem errada
run-unreadable = Não foi possível avaliar
run-failed = Terminou com falha (código de saída { $status })
run-signalled = Terminou com falha (sinal { $signal })
run-timeout = Interrompido, ainda em execução após { $seconds } s
run-endless = Interrompido, após imprimir mais de { $size }
run-not-started = Não foi possível iniciar
test-passes = passa em todos os tamanhos.
test-fails = falha com { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
} (passou em { $passed } de { NUMBER($count) ->
    [1] 1 tamanho
   *[other] { $count } tamanhos
}).
test-unjudged = não pode ser avaliado em { $unread } de { NUMBER($count) ->
    [1] 1 tamanho
   *[other] { $count } tamanhos
}.
test-tally = { NUMBER($count) ->
    [1] 1 programa
   *[other] { $count } programas
}: { $passed } { NUMBER($passed) ->
    [1] passou
   *[other] passaram
}, { $failed } { NUMBER($failed) ->
    [1] falhou
   *[other] falharam
}, { $unreadable } { NUMBER($unreadable) ->
    [1] não pôde ser avaliado
   *[other] não puderam ser avaliados
}.

## Feedback for the student

test-perfect = Seu programa está certo, com o mínimo de movimentos, em todos os tamanhos testados: { $sizes }.
test-smallest-failing = Este feedback é sobre n = { $disks }, o menor tamanho que falha.
test-smallest-longer = Este feedback é sobre n = { $disks }, o menor tamanho com movimentos a mais.
test-unread-size = Este feedback é sobre n = { $disks }.
test-sizes-passed = Seu programa passa com n = { $sizes }.
test-sizes-failed = Seu programa falha com n = { $sizes }.
test-how-run = Ele foi executado como “{ $command }”, com { $disks } como única linha de entrada.
test-several-lists = Seu programa imprime { $count } listas de movimentos, e cada uma precisa resolver o desafio. Este feedback é sobre a que começa na linha { $line }.
test-solved-first = Os movimentos impressos antes disso resolvem, sim, o desafio.
test-opening = A saída começa assim:
test-standard-error = O fim da saída de erro padrão:
test-prints-nothing = Seu programa não imprime nada na saída padrão.
test-prints-nothing-advice = Confira se a sua função é chamada e se ela imprime cada movimento em vez de retorná-lo.
test-ignores-input-advice = Leia o número de discos dos argumentos ou dessa linha de entrada. Não o deixe fixo no programa.
test-not-started = Não foi possível iniciar seu programa: { $cause }.
test-not-started-advice = Confira se o arquivo pode ser executado do jeito que está.
test-timeout = Seu programa não terminou no tempo permitido.
test-timeout-advice = Procure um laço que nunca termina e tire qualquer pausa. Só há uma linha de entrada, e nenhuma janela ou tecla pela qual esperar.
test-endless = Seu programa imprime muito mais do que a solução mais curta exige, por isso foi interrompido.
test-endless-advice = Procure um laço ou uma recursão que nunca termina. Só há uma linha de entrada.
test-wants-input = Seu programa espera mais dados de entrada, mas só recebe o número de discos.
test-wants-input-advice = Leia o número de discos uma vez e não peça mais nada. Tire qualquer menu e qualquer “pressione Enter” do final.
test-overflow = Sua recursão vai tão fundo que a pilha estoura.
test-segmentation-fault = Seu programa termina com falha de segmentação: um ponteiro ou índice inválido, ou uma recursão que nunca acaba.
test-segmentation-fault-advice = Confira cada ponteiro e índice, como o & de um scanf, e se o caso base é alcançado e retorna.
test-overflow-advice = Confira se toda chamada recursiva passa um n menor e se o caso base é alcançado e retorna.
test-crashed-with = Seu programa termina com um erro: “{ $error }”
test-crashed = Seu programa não termina normalmente.
test-crashed-advice = Experimente executá-lo da mesma forma. Ele precisa terminar com código de saída 0: em C, main deve ser uma função int que retorna 0.
