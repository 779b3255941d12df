language-name = Português
number-sample = 1.234.567,8
app-title = Hanoi

## Menus and commands

menu-game = Jogo
menu-edit = Editar
menu-view = Exibir
menu-help = Ajuda
menu-tick = ✓
command-peg = Pegar ou soltar
command-peg-named = Pino { $peg }
command-replay = Rever
command-mute = Silenciar
command-escape = Devolver o disco
command-tip-left = Ponta à esquerda
command-tip-right = Ponta à direita
command-hint = Dica
command-solve = Resolver
command-pause = Pausar
command-step = Passo
command-forward = Avançar um movimento
command-back = Voltar um movimento
command-home = Ir para o início
command-end = Ir para o último movimento
command-undo = Desfazer
command-redo = Refazer
command-restart = Reiniciar
command-shuffle = Embaralhar
command-next-puzzle = Próximo desafio
command-tip-only = Só a ponta
command-lesson = Lição guiada
command-tip-lesson = Lição do giro da ponta
command-leave-lesson = Sair da lição
command-retry = Repensar
command-learn = Aprender
command-presentation = Modo apresentação
command-zoom-in = Ampliar
command-zoom-out = Reduzir
command-zoom-reset = Tamanho real
command-open = Abrir
command-save = Salvar
command-save-as = Salvar como
command-export = Exportar
command-copy-code = Copiar o código do desafio
command-paste = Colar código ou lista de movimentos
command-dismiss = Dispensar
command-quit = Sair
leave-presentation = Sair
cancel = Cancelar
close = Fechar
play = Jogar
play-named = Jogar { $name }
key-space = Espaço
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = Discos
fewer-disks = Menos discos
more-disks = Mais discos
goal = Meta
goal-peg = Meta { $peg }
goal-pictured = A meta é { $pegs }
stat-moves = Movimentos
stat-to-go = Faltam
stat-best = Mínimo
stat-time = Tempo
named = { $title }: { $value }
percent = { $number }%
seconds = { $seconds } s
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Com ajuda
badge-rules = Regra: { $rules }
badge-table = Calculando dicas: { $percent }%
timeline = Linha do tempo
timeline-show = Mostrar a linha do tempo
timeline-hide = Ocultar a linha do tempo
timeline-at = Movimento { $at } de { $total }
move-number = Número do movimento
speed = Velocidade
speed-rate = { $moves } mov./s

## The message line

aim-tower = Leve todos os discos para o pino { $peg }
aim-picture = Arrume os discos como na figura da meta
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}elevado a { $exponent },
how-to-play = Arraste um disco do topo para outro pino, mas nunca sobre um disco menor.
holding = Segurando o disco { $disk } do pino { $peg }
holding-detail = Solte em outro pino ou aperte Esc para devolver.
moved = O disco { $disk } foi de { $from } para { $to }
refusal-larger-detail = Um disco só pode ir sobre um disco maior ou para um pino vazio.
refusal-empty-detail = Pegue de um pino que tenha disco.
refusal-not-the-tip-detail = Mande a ponta para a esquerda ou a direita. Os outros discos se movem sozinhos.
stray-tower = A torre está em { $peg }, mas a meta é { $goal }
stray-tower-detail = Leve-a até { $goal } para vencer.
solving = Resolvendo pelo menor caminho
solving-by-tip = Resolvendo pelo giro da ponta
solving-detail = Toque no tabuleiro para assumir o jogo.
waiting-for-table = Calculando dicas exatas…
export-timed-too-tall = Esta planilha precisa de dicas exatas, e uma torre tão grande com quatro pinos não as tem fora da rota.
shuffling = Embaralhando…
won-in = { NUMBER($moves) ->
    [1] Resolvido em 1 movimento
   *[other] Resolvido em { $moves } movimentos
}
won-best = Mínimo possível: { $best }.
bad-move-number = Esse movimento não existe
bad-move-number-detail = Digite um número inteiro de 0 a { $last }.
code-copied = Código do desafio copiado

## Rules and controls

page-help = Regras e controles
help-rules = Leve todos os discos para a meta. Mova um disco do topo por vez e nunca ponha um disco sobre outro menor.
help-moving = Para mover, arraste um disco, ou clique em um pino e depois em outro, ou digite os números dos dois pinos.
help-moving-touch = Para mover, arraste um disco, ou toque em um pino e depois em outro.
help-hint = Dica; repita para mover
help-solve = Resolver ou pausar
help-version = Hanoi { $version }, sob a licença MIT. Suas fontes, Inter, Noto Sans e JetBrains Mono, estão sob a SIL Open Font License.

class-show-table = Mostrar a tabela

## Settings

page-settings = Configurações
settings-theme = Tema
theme-system = Do sistema
theme-light = Claro
theme-dark = Escuro
settings-language = Idioma
settings-language-detail = As traduções foram escritas por um modelo de IA. Para enviar uma correção, veja “Languages” no manual.
language-unreachable = Não foi possível baixar esse idioma
language-unreachable-detail = Verifique a conexão e escolha-o de novo.
language-system = Idioma do sistema
settings-zoom = Tamanho da interface
settings-zoom-detail = Ela só cresce até onde couber na janela.
settings-sound = Som
settings-volume = Volume
sound-on = Som ligado
sound-off = Som desligado
page-keys = Teclas
keys-detail = Escolha uma ação e aperte a nova tecla. Esc cancela.
keys-everywhere = Outras teclas
keys-reset = Redefinir teclas
keys-press = Aperte uma tecla…
keys-none = Sem tecla
keys-clash = { $key } é a tecla de “{ $other }”. Aperte de novo para passar a usá-la aqui.
keys-reserved = Essa tecla é reservada. Tente outra.
settings-reduced-motion = Reduzir animações

## Choosing a puzzle

rules = Regras
editor-detail = Arraste os discos ou digite o pino de cada um, começando pelo maior.
editor-start = Posição inicial
editor-goal = Posição da meta
editor-disks = { NUMBER($disks) ->
    [1] 1 disco
   *[other] { $disks } discos
} (no máximo { $most })
editor-same = O início e a meta são iguais.
editor-best = A solução mais curta tem { NUMBER($moves) ->
    [1] 1 movimento.
   *[other] { $moves } movimentos.
}
editor-best-later = A solução mais curta é calculada quando você joga.
shuffle-detail = Um desafio que você ainda não resolveu.
shuffle-goal = Embaralhar a meta também
difficulty = Dificuldade, em movimentos
difficulty-name = { $level ->
    [0] Fácil
    [1] Médio
    [2] Difícil
   *[3] Mestre
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Recordes
records-detail = Só jogos feitos aqui, sem ajuda, valem recorde. O tempo só conta se o relógio nunca foi pausado.
records-none = Nenhum recorde ainda.
records-delete = Excluir
records-delete-named = Excluir o recorde de { $name }
records-delete-question = Excluir de vez, com as estrelas?
records-moves = Menos movimentos
records-time = Melhor tempo
records-no-time = –
records-replay = Rever o melhor tempo de { $name }
records-row = { $name }, { $rules }: { NUMBER($moves) ->
    [1] 1 movimento
   *[other] { $moves } movimentos
}, { $time }
