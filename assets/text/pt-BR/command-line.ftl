### A linha de comando.

cli-help =
    Nim Night: Nim com moedas e palitos que parecem de verdade.

    Uso:
      nim-night [OPÇÕES]               a tela inicial
      nim-night CÓDIGO [OPÇÕES]        direto para essa mesa
      nim-night solve [--json] [CÓDIGO]
                                       quem ganha, e como; sem CÓDIGO, um código
                                       por linha da entrada padrão
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o ARQUIVO]
                                       uma folha para imprimir, em HTML; para um
                                       parente do Nim, use
                                       --game wythoff|fibonacci|kayles|mixed;
                                       --no-secret tira o segredo das regras
      nim-night daily [--riddle] [AAAA-MM-DD]
                                       o código da mesa ou da charada de hoje, ou desse dia

    Opções:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        quem faz a primeira jogada
      --objects { $objects }
      --lesson N                       direto para essa lição
      --lessons N,N,N                  essas lições em ordem, sem salvar nada
      --daily today|AAAA-MM-DD         direto para a mesa desse dia
      --riddle today|AAAA-MM-DD        direto para a charada desse dia
      --hints on|off                   off esconde dicas e raio X, para uma aula
      --sound on|off                   off tira o som até fechar o jogo
      --lang { $languages }
                                       o idioma; também para sheet e solve
      --seed N                         mesma semente, mesmas jogadas do computador
      --data-dir PASTA                 onde ficam os dados salvos
      --smoke-test                     desenha alguns quadros de teste e sai
      -h, --help     -V, --version

    Um código traz as filas, o limite (se houver), a regra e as jogadas feitas:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    Um parente do Nim leva o nome no lugar do limite:
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    Numa mesa mista, t134 após uma fila só permite 1, 3 ou 4, e k faz dela Kayles:
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night: { $cause }
    Tente “nim-night --help”.
cli-missing-value = { $option } precisa de um valor
cli-unexpected-value = { $option } não aceita valor
cli-unknown-option = não existe a opção { $option } aqui
cli-which-sheet = diga qual folha: rules, worksheet, answers ou plan
cli-one-sheet = uma folha por vez, então “{ $text }” está sobrando
cli-standard-output = saída padrão
cli-cannot-write = nim-night: falha ao gravar em { $place }: { $cause }
cli-built-without-game = nim-night: esta versão só tem “solve”, “sheet” e “daily”. Para jogar, compile com as features padrão.

solve-bad-code = nim-night: { $cause }
solve-bad-line = linha { $number }: { $cause }
solve-not-utf8 = o texto não está em UTF-8; salve o arquivo em UTF-8
solve-cannot-continue = nim-night: falha ao ler ou gravar: { $cause }
solve-won = { $code }: quem joga agora ganha, pegando { $moves }.
solve-lost = { $code }: quem joga agora perde contra um jogo perfeito.
solve-over = { $code }: a partida acabou, e quem pegou a última peça { $rule ->
        [normal] ganhou.
       *[misere] perdeu.
    }

desktop-try-browser = Você pode jogar no navegador: na página do jogo ou com “scripts/play --web” na pasta do código-fonte.
desktop-no-display =
    nim-night: não há tela onde abrir uma janela. No Linux, confira DISPLAY ou WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: nenhum driver de vídeo compatível foi encontrado. O jogo precisa de Vulkan, Metal ou DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: o driver de vídeo falhou.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: a janela do jogo não abriu: { $cause }
    { desktop-try-browser }
