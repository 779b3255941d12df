## Files that cannot be loaded

load-unreadable = Não é possível ler: { $cause }.
load-too-large = O tamanho passa do limite de { $mebibytes } MiB.
load-other-format = É outro tipo de arquivo do Hanoi.
load-newer = Vem de um Hanoi mais novo (formato versão { $version }). Atualize o Hanoi para abrir.
load-cut-off = Está cortado antes do fim.
load-damaged = Está danificado: { $damage }
damage-misplaced = há algo inesperado na linha { $line }, coluna { $column }.
damage-missing = falta o campo “{ $key }”.
damage-not-a-move = o movimento { $number } não é um par de letras de pinos.
damage-illegal-move = o movimento { $number } é inválido. { $reason }.
damage-wrong-run = a resolução automática que começa no movimento { $number } não termina onde diz.
damage-field = o campo “{ $field }” não combina com o resto.

## Opening and saving

choose-open = Abrir um jogo ou listas de movimentos
choose-save = Salvar o jogo
path-name = Caminho
path-detail = Digite ou cole o caminho do arquivo.
path-exists = Este arquivo já existe.
path-changed-title = Este arquivo mudou
path-changed = Ele foi alterado fora desta janela. Se você o substituir, essas alterações se perdem. Para manter os dois, digite outro nome.
path-replace = Substituir
busy-opening = Lendo: { $percent }%
command-open-folder = Verificar uma pasta
cannot-open = Não foi possível abrir “{ $name }”
cannot-paste = Não foi possível usar o texto colado
cannot-write = Não foi possível gravar “{ $path }”
written = Salvo
trouble-unusable = Não foi possível usar um arquivo salvo
trouble-set-aside = { $cause } Ele foi mantido como { $path }
trouble-left-alone = { $cause } Você pode continuar jogando. Este arquivo fica intacto: { $path }
alert-one-of = { $title } (e mais { $more })
trouble-cannot-write = Não é possível salvar seu progresso para depois
trouble-cannot-write-detail = Falha ao gravar { $path }: { $cause }. Você pode continuar jogando.

## Export

page-export = Exportar movimentos
export-what = Movimentos
export-played = Os já feitos
export-timed = Com os tempos
export-timed-detail = Uma planilha CSV com cada movimento e tentativa recusada: o tempo, a pausa anterior e os movimentos que faltam.
export-best = O melhor final
export-format = Formato
export-format-name = { $format ->
    [arrow] Setas
    [json] JSON
    [csv] CSV
   *[sentence] Frases
}
export-sample = Assim: { $sample }
export-size = { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, cerca de { $size }
export-nothing = Não há movimentos para exportar.
export-too-large = { $moves } movimentos ocupariam cerca de { $size }, e o limite é { $limit }.
export-assists = Exportar o melhor final conta como ajuda.
export-one-at-a-time = Outra exportação está em andamento
export-cancelled = Exportação cancelada
export-cancelled-detail = Nenhum arquivo foi gravado.
busy-exporting = Exportando: { $percent }%

## A checked move list

report-title = Verificado: { $name }
report-pasted = texto colado
report-list = Lista { $index } de { $count } ({ $optimal } { NUMBER($optimal) ->
    [1] ótima
   *[other] ótimas
})
report-previous = Lista anterior
report-next = Próxima lista
report-override = Ler de outro jeito
report-start = Pino inicial
report-goal = Pino da meta
report-infer = Deduzir tudo de novo
report-fewer-disks = Verificar com menos discos
report-more-disks = Verificar com mais discos
report-text = O texto
report-mistakes = Erros
no-list = Não há lista para pôr no tabuleiro
no-list-detail = Seu jogo continua como estava.
adopt-game = Usar como meu jogo
back-to-the-list = Voltar à lista
source-scroll = Rolar o texto
source-line = Linha { $line }: { $words }
source-current = Linha { $line }, o movimento atual: { $words }
source-faulty = Linha { $line }, o erro: { $words }
assignment-any = Qualquer
assignment-any-disks = Qualquer número de discos
assignment-require = Exigir { $disks }
assignment-names = Os nomes que o programa dá aos pinos, em ordem (--pegs)
assignment-position = Qualquer início, como ABCA (--position)
assignment-pattern = O formato de um movimento, como {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Formato { $number }, se houver outro
assignment-encoding = A codificação dos arquivos, como gbk (--encoding)
report-reading = Como foi lido
report-from-start = Verificar a partir de { $start }
assignment-in-force = Este arquivo e os próximos são verificados conforme a tarefa abaixo.

## A class

page-class = Resultados da turma
class-file = Arquivo
class-verdict = Resultado
class-moves = Mov.
class-diagnosis = Causa
class-sort = Ordenar por { $column }
class-scroll = Rolar os arquivos
class-list = { $file }, lista { $index }
class-verdict-name = { $verdict ->
    [optimal] Ótimo
    [solved] Com excesso
    [unfinished] Incompleto
    [illegal] Inválido
   *[unreadable] Ilegível
}
class-details = Início, regra e nomes dos pinos
class-save = Salvar planilha
class-next = Próximo arquivo
class-previous = Arquivo anterior
class-place = { $place } de { $count }
class-all = Ver todos

## Progress as a file

progress-save = Salvar progresso
progress-restore = Restaurar progresso
progress-restored = Progresso restaurado
progress-restored-detail = Ele foi somado ao seu, mantendo o melhor de cada recorde.
progress-may-be-deleted = O Safari apaga seus jogos e recordes após sete dias sem visita. Adicione esta página à Tela de Início ou salve seu progresso em um arquivo.
