### Partidas por mensagem.

by-message = Por mensagem
by-message-about = Jogue com quem está longe. Faça uma jogada e envie. Quando a resposta chegar, abra o link ou digite o código.
games-wait = { $count ->
        [one] { $count } partida espera por você
       *[other] { $count } partidas esperam por você
    }
your-games = Suas partidas
posted-game = { variant-name }, { $moves ->
        [0] sem jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
errand-move = Sua vez contra { $name }
errand-send = Falta enviar para { $name }
errand-wait = Vez de { $name }
errand-done = { $won ->
        [1] Você venceu { $name }
       *[0] { $name } ganhou
    }
remove-game = Remover
ask-remove-game = Remover esta partida da sua lista? Uma mensagem da outra pessoa pode trazê-la de volta.
yes-remove = Sim, remover
back-to-the-game = Voltar à partida

send-to = Enviar para { $name }
send-again = Reenviar
waiting-for = Agora é a vez de { $name }. Abra a resposta quando chegar.
not-sent = Ainda não foi enviada.
move-arriving = Lá vem a jogada
send-the-end = Mostre o final para { $name }.
your-message = Sua mensagem
copy-message = Copiar
message-about = Envie por chat ou e-mail. Ela leva a partida, sem o nome de ninguém.
greeting-invitation = { $name } quer jogar { game-name } com você. É sua vez!
greeting-move = { $name } jogou no { game-name }. É sua vez!
greeting-end = { $name } fez a última jogada no { game-name }. Veja quem ganhou, e jogue a revanche!
greeting-dare = No { game-name }, { $name } venceu { $rival }. E você?
message-with-link =
    { $greeting }
    { $link }
    Ou cole esta mensagem em “{ by-message }”, “{ enter-code }”.
    { $code }
message-with-code =
    { $greeting }
    Cole esta mensagem em “{ by-message }”, “{ enter-code }”.
    { $code }
dare = Desafiar
dare-about = Envie esta mesa a alguém, com a mesma ordem e rival
dare-notice = Aqui, { $name } venceu { $rival }. E você?
dare-won = Conseguiu! { $name } fez o desafio, e você ganhou.
dare-stands = { $name } conseguiu. O desafio continua de pé!
dare-again = Repetir

enter-code = Usar código
code-or-message = Código, link ou mensagem
enter-code-about = Cole um código, um link ou a mensagem inteira.
open-code = Abrir
found-letter = Uma partida de { $name }.
invited-by = { $name } convida você para uma partida de Nim.
which-one = Quem é você?
i-am = Sou { $name }
i-was-sent-it = Eu recebi isto
i-sent-it = Eu enviei isto
found-dare = Um desafio de { $name }.
found-game = Esta partida: { $code }
found-link = Um link do { game-name }.
letter-own = Essa mensagem é sua. Ela é para { $name }.
letter-old = Essa mensagem é antiga. A partida já avançou.
letter-repeated = Você já abriu essa mensagem.
letter-at-odds = Essa mensagem não bate com as jogadas que você e { $name } fizeram.
game-stands = Nada mudou. { $standing }.
open-the-game = Abrir a partida
use-letter = Seguir pela mensagem
ask-use-letter = Esquecer as jogadas salvas aqui e seguir pela mensagem?
yes-use-letter = Sim, seguir

error-paste-no-code = não há código nem link de jogo aí
error-paste-two-codes = há dois códigos diferentes aí. Cole uma mensagem só
error-paste-too-long = o texto é longo demais, com mais de 64 KiB. Cole só a mensagem
error-link-cut-short = falta o fim desse link. Cole a mensagem inteira em “{ by-message }”, “{ enter-code }”
error-tag = o fim do código, “{ $tag }”, está cortado ou errado
error-tag-without-game = o começo do código sumiu ou está errado. Cole a mensagem inteira
