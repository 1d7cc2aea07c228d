### Dicas, raio X, revisão, enigmas e história.

pattern = { $pattern ->
        [Nothing] a mesa vazia
        [TheLast] só { the-last-thing }
        [Singles] { $left } { things } solt{ thing-ending }s
        [Groups] { $groups ->
            [one] { $groups } grupo de { $size }
           *[other] { $groups } grupos de { $size }
        }{ $rule ->
            [normal] {""}
           *[misere] {" "}e mais 1
        }
        [EqualRows] duas filas iguais
        [PairedRows] filas em pares
        [OneTwoThree] 1-2-3
       *[Bundles] todos os pacotes com par
        [Values] valores com pacotes em pares
        [SingleValues] um número ímpar de filas de valor 1
        [SafePair] o par { $pair }
        [OutOfReach] { $bundles ->
            [one] o número de Fibonacci { $sum }
           *[other] os pacotes { $sum }
        }
        [TwinRuns] cada bloco com seu gêmeo
        [RunValues] blocos que se equilibram
        [RowValues] { $rows ->
            [1] uma fila que vale { $values }
           *[other] filas que valem { $values }
        }
    }
pattern-point = { $pattern ->
        [Nothing] Você ganha!
        [TheLast] O rival terá que pegar.
        [Singles] { $rule ->
            [normal] A última peça será sua.
           *[misere] A última peça será do rival. No fim, o que vale é o ímpar!
        }
        [Groups] Depois, a jogada do rival e a sua devem somar { $size }.
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] Aí o rival fica sem jogada vencedora.
       *[Bundles] { $rule ->
            [normal] Mantenha tudo em pares.
           *[misere] Mantenha tudo em pares, até poder deixar só peças soltas, em número ímpar.
        }
        [Values] { $rule ->
            [normal] Mantenha tudo em pares.
           *[misere] Mantenha tudo em pares, até poder deixar um número ímpar de valores 1, e nenhum maior.
        }
        [SingleValues] Deixe sempre um número ímpar de valores 1, e nenhum maior.
        [SafePair] Aí o rival fica sem jogada vencedora. Isso se chama par seguro.
        [OutOfReach] O rival só pode pegar { $most }, e precisa de { $smallest }.
        [TwinRuns] Depois, copie cada jogada no gêmeo.
        [RunValues] Aí o rival fica sem jogada vencedora. O raio X mostra por quê.
        [RowValues] { $rows ->
            [1] Aí o rival fica sem jogada vencedora.
           *[other] Como filas de Nim, elas se anulam.
        }
    }
pattern-mirror = { $rule ->
        [normal] Depois, imite o rival.
       *[misere] Depois, imite o rival até poder deixar só peças soltas, em número ímpar.
    }

hint = Dica
hint-more = Mais
hint-can-win = Sim, dá para ganhar! Consegue achar a jogada?
hint-can-win-carefully = Sim, dá para ganhar! Mas cuidado: a última peça perde, e formar pares agora pode dar errado.
hint-row = { $reach ->
       *[row] Olhe a fila { $row }. Quantas peças pegar?
        [both] Olhe as duas filas. Quantas peças pegar de cada?
        [place] Olhe a fila { $row }. Quais peças pegar?
    }
hint-move = Pegue { move }, para deixar { pattern }. { pattern-point }
hint-lost = Nenhuma jogada garante a vitória. Pegue só { move }, para o jogo durar, e torça por um erro.
hint-only-the-last = Agora não dá para ganhar: só resta { the-last-thing }.
hints-are-off = Dicas e raio X desligados.

x-ray = Raio X
x-ray-about = O raio X confere a jogada que você escolher.
tell-me-more = Mais
x-ray-unpaired = { $count ->
        [0] Todo pacote tem par.
        [one] Um pacote está sem par.
       *[other] { $count } pacotes estão sem par.
    }
x-ray-all-aside = Tudo ficou de lado, em grupos.
x-ray-left-over = Em grupos de { $size }, { $count ->
        [0] não sobra nada
        [one] sobra { $count }
       *[other] sobram { $count }
    }. A meta é { $rule ->
        [normal] sobrar 0.
       *[misere] sobrar 1.
    }
x-ray-misere-turn = A meta muda agora: peças soltas em número ímpar, e nenhum pacote maior.
x-ray-no-singles = Não há peças soltas, e a meta é um número ímpar.
x-ray-singles = Agora conte as peças soltas: { $count } é { $odd ->
        [1] ímpar.
       *[0] par.
    }
x-ray-last = Assim você pega a última peça e { $rule ->
        [normal] ganha!
       *[misere] perde.
    }
x-ray-good-take = Essa jogada é vencedora!
x-ray-poor-take = Depois dessa, o rival pode ganhar.
x-ray-mover-wins = Quem joga agora pode ganhar.
x-ray-mover-loses = Quem joga agora deve perder.
x-ray-column = de { $size }
x-ray-column-verdict = { $odd ->
        [1] sem par
       *[0] com par
    }
x-ray-singles-verdict = { $odd ->
        [1] ímpar
       *[0] par
    }
x-ray-aside = de lado
x-ray-row = { row-summary }. { $bundles }
x-ray-worth =
    { $count }
    vale { $value }
nim-sum = Soma Nim
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $groups ->
        [0] Nenhum grupo de { $size } fica
        [one] { $groups } grupo de { $size } fica
       *[other] { $groups } grupos de { $size } ficam
    } de lado, o que deixa { $value }.
x-ray-row-paired = Um pacote de { $size }, com par na fila { $row }.
x-ray-row-alone = Um pacote de { $size } sem par.
x-ray-row-single = Uma peça solta.

review = Rever
review-move = Jogada { $number } de { $moves }
review-kept = Isso manteve a vitória.
review-no-way = { $name } podia ganhar contra qualquer jogada.
review-slip = Aí a vitória escapou! Melhor: { $reach ->
        [only] pegar { move }
       *[other] { move }
    }.
review-end = { $name } ganhou. A jogada { $number } decidiu a partida.
review-end-no-slip = { $name } teve a vitória na mão desde o começo, e não largou.
review-wrong-seat = { $name } não teve jogada vencedora, desde o começo. Troque quem começa!
review-swap = Trocar ordem
review-try = Tentar daqui
back-to-the-night = Voltar à noite de jogos
only-practice = Foi só um treino.
review-key = Decisiva
review-back = Jogada anterior
review-forward = Próxima jogada
review-holders = Quem tinha a vitória na mão, no começo e após cada jogada: { $names }.

learn = Aprenda o segredo
lessons = Lições
lessons-known = Você sabe { $known } de { $lessons }
lesson-number = Lição { $lesson }
lesson-name = Lição { $lesson }: { $title }
lesson-known = Já sabe
lesson-heading = Lição { $lesson }, passo { $step } de { $steps }
lesson-offer = A lição { $lesson } pode ajudar: { $title }
lesson-link = Link da lição
link-kind = { $kind ->
       *[link] link
        [command] comando
    }
lesson-link-about = Este { link-kind } abre a lição { $lesson }, para a turma ou um amigo.
copy-link = Copiar o { link-kind }
link-copied = O { link-kind } foi copiado.
for-a-class = Para a turma
for-a-class-about = um link para várias lições
class-link = Link da turma
class-link-about = Este { link-kind } abre as lições marcadas, em ordem, e não salva nada.
class-done = Tudo pronto!
show-the-teacher = Mostre ao professor ou à professora.
next-pupil = Próximo aluno
whose-lessons = De quem são?
whose-lessons-about = Alguém fez lições aqui como visita. Escolha quem foi.
learner-is = Aprendiz: { $name }
reset-progress = Zerar progresso
ask-reset = Esquecer as lições, os enigmas e a medalha de { $name }?
yes-reset = Sim, esquecer
next = Seguir
next-lesson = Próxima lição
try-again = Repetir
play-on = Continuar
coach-ready = Vamos lá
coach-your-move = Sua vez. O que você vai deixar?
coach-good-move = Boa jogada! Agora é a vez de Atena.
coach-watch = Vamos ver o que Atena faz.
coach-keep-going = Muito bem até aqui. O que vai deixar agora?
coach-playing-on = Continue, e veja como Atena faz.
slip-left = Atena deixou { pattern }, então ela pode ganhar.
slip-lost = { $rule ->
        [normal] Atena pegou { the-last-thing }.
       *[misere] Você pegou { the-last-thing }, por isso perdeu.
    }
slip-other-move = Tente outra jogada!
slip-other-seat = Troque quem começa!
chart-ask = Isso! Agora é sua vez, com { counted-things } na mesa: dá para ganhar?
chart-yes = Dá, sim
chart-no = Não dá
chart-can-win = Olhe de novo: você pode pegar { $count } e deixar { $left }. Esse número tem um X!
chart-only-the-last = Você teria que pegar { the-last-thing }. Então, dá para ganhar?
chart-cannot-win = Olhe de novo: toda jogada deixa um número com sinal de certo. Aí o rival pode ganhar.
chart-so-far = A tabela. Dá para ganhar com: { $wins }. Não dá com: { $losses }.
chart-none = nenhum
puzzles = Enigmas
puzzle-number = Enigma { $number }
next-puzzle = Outro enigma
puzzle-find = Ache uma jogada vencedora. Antes, veja a regra!
puzzle-choose = Você jogaria primeiro ou depois? Antes, veja a regra!
puzzle-found = Isso! Você deixou { pattern }.
puzzle-first = Isso! Você começa, pega { move } e deixa { pattern }.
puzzle-second = Isso! Quem recebe { pattern } não tem jogada vencedora.

history = História
history-card = { $title }. { $text }
history-about = e duas máquinas antigas
history-bouton-title = 1901: um nome e um segredo
history-bouton = Na Europa já havia jogos assim nos anos 1500. Em 1901, Charles Bouton, de Harvard, descobriu o segredo e chamou o jogo de Nim. O nome talvez venha da palavra alemã “nimm”, que quer dizer “pegue”.
history-nimatron-title = 1940: o Nimatron
history-nimatron = A máquina de Edward Condon jogava Nim com lâmpadas na Feira Mundial de Nova York. Fazia pausas para fingir que pensava, e dava uma medalha a quem a vencesse. Nossa versão é uma homenagem, não uma cópia fiel.
history-nimrod-title = 1951: o Nimrod
history-nimrod = O Nimrod foi um dos primeiros computadores feitos para jogar. Ele podia ir devagar e mostrar as contas, passo a passo. O nosso é uma homenagem, não uma cópia fiel.
history-marienbad-title = 1961: Marienbad
history-marienbad = O filme O Ano Passado em Marienbad deu fama a uma mesa: filas de 1, 3, 5 e 7, em que a última peça perde. Quem joga em segundo sempre pode ganhar.
machine-name = { $machine ->
       *[nimatron] Nimatron
        [nimrod] Nimrod
    }
play-machine = Jogar: { machine-name }
nimatron-token = A medalha é sua!
exhibit-heading = Homenagem ao { machine-name }
exhibit-welcome = Apague lâmpadas de uma só fila. Ganha quem apaga a última. { $machine ->
       *[nimatron] Dá para ganhar, e vale medalha!
        [nimrod] Dá para ganhar!
    }
exhibit-your-turn = Sua vez. Escolha as lâmpadas que quer apagar e aperte Pegar.
exhibit-beaten = { $machine ->
       *[nimatron] Você venceu o Nimatron! Aqui está sua medalha.
        [nimrod] Você venceu o Nimrod, com contas e tudo!
    }
exhibit-wins = { $name } apagou a última lâmpada. No começo, sempre dá para ganhar. Tente outra vez!
play-again = Jogar de novo
next-step = Avançar
nimatron-pauses = Ele já sabe a jogada. Só faz uma pausa para fingir que pensa.
nimatron-paused = Ele já sabia a jogada, e só parou para fingir que pensava. Agora é sua vez.
nimrod-binary = Passo 1: o Nimrod escreve cada fila em binário. Isso dá { $rows }.
nimrod-columns = Passo 2: ele soma cada coluna, e escreve 1 se der ímpar e 0 se der par. Isso dá { $sum }.
nimrod-move = Passo 3: mudando a fila { $row } de { $from } para { $to }, toda coluna dá par. Ele pega { $count }.
nimrod-no-win = Passo 3: toda coluna dá par, então nenhuma jogada ganha. Ele pega { $count } da fila { $row }, e torce.
