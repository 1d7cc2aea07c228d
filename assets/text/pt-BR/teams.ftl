### A noite em times.

teams = Times
format-name = { $format ->
       *[OneToOne] Duelos
        [Teams] Times
        [AllOfUs] Todos nós
    }
how-shall-we-play = Como vamos jogar?
format-about = { $format ->
       *[OneToOne] Cada um joga as suas partidas.
        [Teams] Dois times, misturando as idades.
        [AllOfUs] Passem por cinco rivais, com três corações.
    }
team-name = { $team ->
        [sun] Time Sol
        [moon] Time Lua
       *[all] Nosso time
    }
choose-youngest = { $name }, você é mais jovem que todos.
we-go-first = Nós primeiro
we-go-second = Nós depois
move-across = Escolha um bicho para mudá-lo de time.
move-to = Ir para o { $team }
team-members = { $team }: { $names }.
team-wins = { $wins ->
        [0] 0 vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
team-score =
    { $one }: **{ $ones }**
    { $other }: **{ $others }**
plays-for = { $name } joga pelo { $team }
turn-order = A seguir: { $next }, depois { $then }
ask-the-family = Ouvir a família
ask-the-family-about = Você pode ouvir a família uma vez por partida.
give-a-tip = { $rows ->
        [0] { $name }, mostre quantas pegar.
       *[1] { $name }, toque na melhor fila.
    }
pass = Passar
now-decide = { $name }, agora você decide.
tip-of = { $names }: { $tip }
winners = Ganharam: { $names }.
the-winning-move = { $name } fez a jogada vencedora: { move }.
remark-took-turns = { $count ->
        [one] Jogou uma vez pelo time.
       *[other] Jogou { $count } vezes pelo time.
    }

lives-left = { $count ->
        [0] Sem corações
        [one] { $count } coração
       *[other] { $count } corações
    }
climb-none = Valeu a tentativa
climb-height = Vencemos { $name }
climb-best = Recorde: { $height }
climb-remark = { $beaten ->
        [0] Na próxima, a subida recomeça.
        [5] Chegamos ao topo!
       *[other] Subimos { $beaten } dos 5 degraus.
    }
status-climb = A noite acabou. { $height }.
