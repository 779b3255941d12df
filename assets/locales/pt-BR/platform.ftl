platform-no-opengl = O Hanoi precisa do OpenGL 2.0 ou mais recente, que não foi encontrado. Atualizar o driver de vídeo costuma resolver.
platform-no-library = Não foi possível carregar a biblioteca do sistema { $library }. Instale-a e tente de novo.
platform-cannot-open = Não foi possível abrir a janela: { $cause }
platform-display-lost = A conexão com a tela foi perdida.
platform-crashed = O Hanoi teve uma falha interna e precisou fechar.
platform-log = Os detalhes estão em { $path }

## In a browser

loader-loading = Carregando o Hanoi…
loader-notices = Licenças
loader-no-webgl = O Hanoi precisa do WebGL, que este navegador não conseguiu iniciar. Ative a aceleração gráfica ou tente outro navegador.
loader-too-old = Este navegador é antigo demais ou está com o WebAssembly desativado. Use Safari 16.4, Chrome ou Edge 103, Firefox 119 ou mais recentes.
loader-unreachable = Não foi possível baixar o Hanoi. Verifique a conexão e recarregue a página.
loader-from-file = Esta página precisa vir de um servidor web, não de um arquivo.
loader-crashed = O Hanoi parou. Recarregue a página para continuar seu jogo.
loader-context-lost = O navegador parou de desenhar o Hanoi. Recarregue a página para continuar seu jogo.
loader-reload = Recarregar
loader-copy-refused = O navegador não deixou o Hanoi copiar isto. Copie da caixa de texto.
loader-picture-refused = O navegador não deixou o Hanoi copiar a imagem. Em vez disso, salve-a.
loader-paste-refused = O navegador não deixou o Hanoi ler a área de transferência. Cole na caixa um link, um código de desafio ou uma lista de movimentos.
loader-use-text = Abrir
loader-close = Fechar
load-too-many-at-once = Não foi lido. No navegador, abra no máximo 256 arquivos e 4 MiB por vez.
command-copy-link = Copiar o link do desafio
link-copied = Link copiado
link-bad = Este link não indica um desafio jogável
menu-all = Menu
holding-detail-touch = Toque em outro pino para soltar, ou no mesmo para devolver.
