### A noite de jogos.

game-night = Noite de jogos
who-is-playing = Quem vai jogar?
computer-seat = O computador pode jogar
computer-seat-taken = O computador pode jogar: **{ $name }**
tap-players = { $fewest ->
        [3] Escolha três ou mais bichos.
       *[2] Escolha dois ou mais bichos.
    }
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
length-heading = { $teams ->
        [1] Os times jogam
       *[0] Duas pessoas jogam
    }
length-name = { $games ->
        [0] Sem parar
       *[other] Melhor de { $games }
    }
tables-heading = Mesas
tables-mixed = Várias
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
who-is-younger = Quem é mais jovem?
status-who-is-younger = Quem é mais jovem, { $one } ou { $other }?
same-age = Mesma idade
ages-why = Perguntamos só uma vez, para dar vantagem aos mais novos.

chooses = { $name } escolhe.
choose-younger = { $name }, você é mais jovem.
choose-newer = { $name }, você é iniciante.
game-number = Partida { $game }
choose-prompt = Partida { $game }: olhe e escolha.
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
tie-break = No empate: menos derrotas, depois confronto direto.
well-played = Belo jogo!
podium-line = { $place }. { $name }, { $wins ->
        [0] jogou bem
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
share-picture = Enviar imagem
status-podium = A noite acabou. Primeiro lugar: { $names }.
remark-won-every-game = Ganhou todas as partidas.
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
