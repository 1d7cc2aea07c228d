### A página web. Cada mensagem é uma linha de texto simples.

language-name = Português (Brasil)

page-description = Nim com moedas e palitos que parecem de verdade. Jogue com o computador ou com amigos.
page-loading = Arrumando a mesa…
page-needs-javascript = Nim Night precisa de JavaScript.
page-download-failed = Não deu para baixar o jogo. Confira sua conexão.
page-no-webgl = Este navegador não tem WebGL 2, que o jogo usa para desenhar. Tente outro navegador, ou ative a aceleração de hardware.
page-graphics-lost = O navegador desligou os gráficos do jogo. Sua partida está salva.
page-crashed = Algo deu errado no jogo. Sua partida está salva.
page-try-again = Voltar ao jogo
page-old-browser = Este navegador é antigo demais para o jogo. Tente um mais novo.
