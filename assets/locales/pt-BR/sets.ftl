## A set

set-pattern = Descubra o padrão
set-pattern-about = Ache o mínimo de movimentos para torres de 1 a 5 discos e depois preveja o próximo.
set-planning = Teste de planejamento
set-planning-about = Cinco discos, em desafios cada vez mais longos. Não é um instrumento validado.
set-untitled = Série de desafios
set-count = { NUMBER($count) ->
    [1] 1 desafio
   *[other] { $count } desafios
}
set-term-no-help = sem ajuda
set-term-no-undo = sem desfazer
set-term-seconds = { $seconds } s por tentativa
set-term-moves = até { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}
set-row = #{ $number }  { $puzzle }
set-error-not-a-set = O código de uma série começa com “set:”.
set-error-too-long = O código de uma série tem no máximo { $limit } caracteres.
set-error-too-many = Uma série tem no máximo { $limit } desafios.
set-error-title = O título de uma série tem no máximo { $limit } caracteres.
set-error-puzzle = O desafio { $number } da série está danificado. { $cause }
set-error-solved = O desafio { $number } da série já começa na meta.
set-error-option = A opção “{ $option }” da série é desconhecida, está repetida ou danificada.
set-bad = Não é possível abrir essa série

## Working through it

set-place = Desafio { $number } de { $count }
set-time-left = Tempo restante
set-leave = Sair da série
set-your-fewest = Seu mínimo até agora: { $moves }.
set-your-fewest-alone = Seu mínimo sem ajuda: { $moves }.
set-time-up = O tempo acabou
set-moves-up = Os movimentos acabaram
set-limit-detail = Tente de novo ou continue.
set-no-help = Esta série é jogada sem ajuda
set-no-undo = Nesta série, não dá para desfazer movimentos
set-fixed = Os desafios de uma série não podem ser alterados
set-attempt-over = Esta tentativa terminou
page-set-results = Sua tabela
results-helped = { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, com ajuda
results-unsolved = Falta resolver
results-name = Seu nome ou código
results-save = Salvar resultados
results-afresh = Começar do zero
results-afresh-warning = Isto limpa a tabela e o nome para a próxima pessoa. Os resultados não salvos se perdem.
results-afresh-sure = Limpar a tabela

## Find the pattern

pattern-offer = Prever o próximo
pattern-question = Qual é o mínimo de movimentos para { $disks } discos?
pattern-question-detail = Olhe a sua tabela. Depois de responder, qualquer nova tentativa conta como feita com ajuda.
pattern-predict = Mostrar a resposta
pattern-right = Isso: com { $disks } discos, são { $moves } movimentos. Você disse { $prediction }.
pattern-wrong = Você disse { $prediction }, mas com { $disks } discos são { $moves } movimentos.
pattern-doubling = Cada disco dobra os movimentos e soma um: a torre menor se move duas vezes, e o disco novo, uma.
pattern-legend = Na lenda, sacerdotes movem 64 discos. São { $moves } movimentos: a um por segundo, mais de { $years } anos.

## Making and sharing a set

page-sets = Séries de desafios
sets-about = Uma série é uma lista de desafios para uma turma. Compartilhe por link, e cada estudante salva um arquivo de resultados.
sets-start = Começar
sets-go-on = Continuar
sets-share = Compartilhar
sets-make = Criar série
builder-title = Título
builder-remove = Remover o desafio { $number }
builder-add-tower = Incluir torre
builder-add-muddle = Incluir bagunça
builder-draw = Criar o seu
builder-add = Incluir na série
builder-help = Permitir ajuda e mostrar o mínimo
builder-undo = Permitir desfazer
builder-seconds = Segundos por tentativa, se houver limite
builder-moves = Movimentos por tentativa, se houver limite
builder-empty = Inclua pelo menos um desafio.
builder-bad-limit = O limite é um número inteiro a partir de 1. Deixe vazio se não houver.
builder-impossible = O desafio { $number } não tem solução com tão poucos movimentos.
share-address = Endereço da página
share-address-detail = Para ter um link e um QR code, informe o endereço onde sua turma abre o Hanoi.
share-code-only = Sem um endereço https://, a série é uma linha de texto para colar no Hanoi.
share-too-long = Este link é longo demais para um QR code.
share-qr = QR code de { $link }
share-copy-link = Copiar link
share-copy-code = Copiar código
share-copied = Série copiada
share-try = Testar

## Marking results

result-name = { $pupil }, desafio { $number }
result-not-tried = Sem tentativa.
result-first-move = primeiro movimento após { $seconds } s
result-refused = { NUMBER($count) ->
    [1] 1 recusado
   *[other] { $count } recusados
}
result-attempts = { NUMBER($count) ->
    [1] 1 tentativa
   *[other] { $count } tentativas
}
result-helped = com ajuda
result-helped-elsewhere = ajuda em outra tentativa
tally-several-puzzles = Cada desafio dos resultados de cada estudante é contado.
result-caution = Os movimentos foram reproduzidos. Tempos, nomes e ajuda são os que constam nos arquivos e podem ser falsificados.
