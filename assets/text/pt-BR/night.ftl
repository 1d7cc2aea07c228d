### A noite de jogos.

game-night = Noite de jogos
who-is-playing = Quem vai jogar?
computer-seat = Nos duelos, o computador pode jogar
computer-plays = { $name } também joga
tap-players = Toque em quem está aqui.
players-here = { $count } jogadores
names = Nomes
options = Opções
record = Histórico
former-player = Alguém
start-rule = { $rule ->
       *[YoungerChooses] Mais jovem escolhe
        [NewerChooses] Iniciante escolhe
        [LoserChooses] Perdeu, escolhe
        [YoungestStarts] Mais jovem começa
        [TakeTurns] Revezar
        [CoinFlip] Sorteio
    }
tab-tables = Mesas
tab-turns = Ordem
tab-extras = Mais
who-starts-one-to-one = Nos duelos, quem começa?
length-heading = Duas pessoas ou dois times jogam
length-name = { $games ->
        [0] Sem parar
       *[other] Melhor de { $games }
    }
tables-varied = Várias
win-rule-heading = O último
win-rule = { $rule ->
       *[Misere] Perde
        [Normal] Ganha
        [Mixed] Varia
    }
night-endless = Joguem o quanto quiserem
night-at-most = Até { $games } partidas, uns { $minutes } min
night-to-go = { $games ->
        [0] Essa foi a última partida
        [one] Falta { $games } partida, uns { $minutes } min
       *[other] Faltam { $games } partidas, uns { $minutes } min
    }
night-length = { $games ->
        [one] { $games } partida, uns { $minutes } min
       *[other] { $games } partidas, uns { $minutes } min
    }
name = Nome
name-optional = Nome para { $animal }, se quiser
name-not-kept = Esse nome é longo demais: { $cause }. Fica valendo { $name }.
new-to-nim = Iniciante
helping-hand = Mãozinha
helping-hand-about = O trevo da sorte mostra uma boa jogada. Você tem um a mais depois de perder, e um a menos depois de ganhar.
hand-if-younger = Pela idade
hand-always = Sempre
hand-never = Nunca
tokens-a-game = { $count ->
        [0] Nenhum trevo por partida
        [one] { $count } trevo por partida
       *[other] { $count } trevos por partida
    }
ask-age-again = Perguntar idade
delete = Apagar
delete-drops-the-game = A partida em andamento é descartada.
line-up = Em fila!
tap-the-youngest = Toque em quem é mais jovem.
tap-the-next = Agora, quem vem depois.
is-the-line-right = Dos mais novos aos mais velhos. Certo?
age-line = A partir de quem é mais jovem: { $names }.
of-one-age = { $names } (mesma idade)
same-age = Mesma idade
same-age-about = O último bicho que você tocou fica junto com o anterior.
ages-why = Perguntamos só uma vez, para dar vantagem aos mais novos.

chooses = { $name } escolhe.
choose-younger = { $name }, você é mais jovem.
choose-newer = { $name }, você é iniciante.
game-number = Partida { $game }
choose-prompt = Partida { $game }: olhe e escolha.
warm-up = Treino
choose-in-warm-up = Treino: olhe e escolha.
warm-up-over = Essa não valeu.
skip-warm-up = Pular o treino
now-for-real = Agora valendo!
new-rule = Nova regra!
at-the-table = Na mesa: { $names }.
backs = { $backer } torce por { $name }.
who-will-win = Quem vai ganhar? Dê seu palpite!
were-right = { $count ->
        [one] { $names } acertou!
       *[other] { $names } acertaram!
    }
choose-with-help = Desta vez, aperte “Quero ajuda”.
status-choosing = { $name } escolhe se joga primeiro ou depois.
notice-starts = { starts }.
go-first = Eu começo
go-second = Eu depois
help-me-choose = Quero ajuda
advice-go-first = Melhor jogar primeiro.
advice-go-second = Melhor jogar em segundo.
advice-row = Tente a fila { $row }. Quer mais? Peça de novo.
advice-move = Tente pegar { move }.
advice-both-rows = Tente as duas filas. Quer mais? Peça de novo.
advice-lost = Sem vitória certa. O trevo fica!
advice-no-tokens = Sem trevos. Você consegue!
advice-sure = Certeza? Há uma jogada melhor.
sure-yes = Sim, certeza
sure-use-token = Usar trevo
sure-no = Não, espera
token-use = Usar trevo da sorte
token-show-move = Ver a jogada
tokens-left = { $count ->
        [0] Nenhum trevo
        [one] Resta { $count } trevo
       *[other] Restam { $count } trevos
    }
tokens-of = { $name }: { tokens-left }

next-game = Próximo jogo
who-is-next = Quem joga?
finish-now = Encerrar
ask-finish = Encerrar esta noite de jogos? Os resultados ficam salvos, mas ela não continua.
yes-finish = Sim, encerrar
ask-drop-game = Alguém saiu no meio de uma partida. Descartar essa partida e seguir?
yes-drop-game = Sim, descartar
night-left-open = A noite de jogos de { $date } ainda não acabou.
carry-on = Continuar
start-afresh = Começar outra
afresh-keeps-results = Começar outra encerra essa. Os resultados ficam no histórico.
afresh-drops-the-game = Começar outra encerra essa e descarta a partida inacabada. Os resultados ficam no histórico.
game-moved-on = Esta partida seguiu em outra janela. Agora está assim.
night-moved-on = Esta página não estava em dia com a noite de jogos. Agora está assim.
night-ended-elsewhere = Essa noite de jogos acabou, então nada aqui conta mais para ela.
night-is-not-here = Essa noite de jogos não está salva aqui, então esta é uma partida à parte.
figures = Vitórias e derrotas
best-guessers = Melhores palpites: { $names } ({ $count })
a-tie = Empate!
play-off-offer = Empate no topo: { $names }. { $games ->
        [one] Mais uma partida pode decidir.
       *[other] { $games } partidas rápidas podem decidir.
    }
play-off = Desempate
finish-as-it-stands = Encerrar assim
in-the-picture = Na foto, com o troféu: { $names }.
to-the-podium = Ver o pódio
standings = Placar
join-or-leave = Entrar ou sair
score = { $one } { $ones } – { $others } { $other }
next-pair = A seguir: { $one } e { $other }
night-is-over = Acabaram as partidas de hoje.
standing = { $place }. { $name }: { $record }
record-line = ganhou { $wins }, perdeu { $losses }
record-unplayed = vai jogar
record-left = ganhou { $wins }, foi embora
tie-break = No empate: quem ficou, menos derrotas, depois confronto direto.
well-played = Belo jogo!
podium-line = { $place }. { $name }, { $wins ->
        [0] jogou bem
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
share-picture = Enviar imagem
status-podium = A noite acabou. Primeiro lugar: { $names }.
remark-won-every-game = Ganhou todas as partidas.
remark-won-play-off = Ganhou o desempate.
remark-guessed-best = { $count ->
        [one] Acertou quem ia ganhar.
       *[other] Acertou mais palpites: { $count }.
    }
remark-good-tips = { $count ->
        [one] Deu uma dica vencedora.
       *[other] Deu { $count } dicas vencedoras.
    }
remark-beat-the-winner = Ganhou de quem ficou em primeiro.
remark-won-from-harder-seat = Ganhou mesmo em desvantagem.
remark-bounced-back = Deu a volta por cima.
remark-winning-moves = { $count ->
        [one] Fez uma jogada perfeita.
       *[other] Fez { $count } jogadas perfeitas.
    }
remark-took-harder-seat = Topou jogar em desvantagem.
remark-played = { $count ->
        [one] Jogou uma partida até o fim.
       *[other] Jogou { $count } partidas até o fim.
    }
remark-joined = Veio para a nossa mesa.
family-record = Placar da família
past-nights = Outras noites
head-to-head = Duelos
record-empty = Quando uma noite de jogos acabar, a data e o pódio ficam aqui.
head-to-head-empty = Quando duas pessoas se enfrentarem numa noite de jogos, o placar fica aqui.
year = Ano
date-range = { $first } a { $last }
past-night = { $date }: **{ $outcome }**
night-shared = deu empate
night-won-by = { $name } ganhou
night-games = { $games ->
        [0] 0 partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
date = { $day ->
        [1] 01
        [2] 02
        [3] 03
        [4] 04
        [5] 05
        [6] 06
        [7] 07
        [8] 08
        [9] 09
       *[other] { $day }
    }/{ $month ->
       *[1] 01
        [2] 02
        [3] 03
        [4] 04
        [5] 05
        [6] 06
        [7] 07
        [8] 08
        [9] 09
        [10] 10
        [11] 11
        [12] 12
    }/{ $year }
previous-page = Página anterior
next-page = Próxima página
page-of = { $page } de { $pages }
