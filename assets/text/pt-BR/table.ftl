### Português (Brasil). Os termos estão em glossary.md.

sentences = { $first } { $second }
list = { $first }, { $second }

thing = { $objects ->
       *[coins] moeda
        [matchsticks] palito
        [pebbles] pedrinha
        [counters] ficha
        [skittles] pino
        [biscuits] biscoito
        [buttons] botão
        [shells] concha
        [pieces] peça
        [numbers] número
        [lamps] lâmpada
    }
things = { $objects ->
       *[coins] moedas
        [matchsticks] palitos
        [pebbles] pedrinhas
        [counters] fichas
        [skittles] pinos
        [biscuits] biscoitos
        [buttons] botões
        [shells] conchas
        [pieces] peças
        [numbers] números
        [lamps] lâmpadas
    }
# The ending that agrees with the object: últim-a, últim-o.
thing-ending = { $objects ->
       *[coins] a
        [matchsticks] o
        [pebbles] a
        [counters] a
        [skittles] o
        [biscuits] o
        [buttons] o
        [shells] a
        [pieces] a
        [numbers] o
        [lamps] a
    }
# “última moeda”, “último palito”.
last-thing = últim{ thing-ending } { thing }
# “a última moeda”, “o último palito”.
the-last-thing = { thing-ending } { last-thing }
# “uma moeda”, “um palito”.
one-thing = { $objects ->
       *[coins] uma moeda
        [matchsticks] um palito
        [pebbles] uma pedrinha
        [counters] uma ficha
        [skittles] um pino
        [biscuits] um biscoito
        [buttons] um botão
        [shells] uma concha
        [pieces] uma peça
        [numbers] um número
        [lamps] uma lâmpada
    }
# “quantas moedas”, “quantos palitos”.
how-many-things = quant{ thing-ending }s { things }
counted-things = { $count ->
        [0] { $count } { things }
        [one] { $count } { thing }
       *[other] { $count } { things }
    }
objects-name = { $objects ->
       *[coins] Moedas
        [matchsticks] Palitos
        [pebbles] Pedrinhas
        [counters] Fichas
        [skittles] Pinos
        [biscuits] Biscoitos
        [buttons] Botões
        [shells] Conchas
        [numbers] Contagem
    }
object-name = { $rows ->
        [1] { thing-as-name } { $number } de { $size }
       *[other] Fila { $row }, { thing } { $number } de { $size }
    }
thing-as-name = { $objects ->
       *[coins] Moeda
        [matchsticks] Palito
        [pebbles] Pedrinha
        [counters] Ficha
        [skittles] Pino
        [biscuits] Biscoito
        [buttons] Botão
        [shells] Concha
        [pieces] Peça
        [numbers] Número
        [lamps] Lâmpada
    }

you = Você
animal-name = { $animal ->
       *[fox] Raposa
        [owl] Coruja
        [bear] Urso
        [cat] Gato
        [frog] Sapo
        [rabbit] Coelho
        [panda] Panda
        [penguin] Pinguim
    }
turn = { $who ->
        [you] Sua vez
       *[named] Vez de { $name }
    }
starts = { $name } começa

rule = { $last ->
        [0] { $rule ->
            [normal] Quem pega { thing-ending } **{ last-thing } ganha**
           *[misere] Quem pega { thing-ending } **{ last-thing } perde**
        }
       *[other] { $rule ->
            [normal] Quem pega o **número { $last } ganha**
           *[misere] Quem pega o **número { $last } perde**
        }
    }
rule-and-limit = { rule }. { $take }
rule-short = { $rule ->
        [normal] O último ganha
       *[misere] O último perde
    }
rule-name = { $rule ->
        [normal] o último ganha (normal)
       *[misere] o último perde (misère)
    }
rule-card = { $rule ->
        [normal]
            Pegou { the-last-thing }?
            **Você ganha!**
       *[misere]
            Pegou { the-last-thing }?
            **Você perde**
    }
take-any = { $rows ->
        [1] Pegue quanto quiser
       *[other] Pegue quanto quiser de uma fila
    }
take-limit-in-one-row = { take-limit }, de uma fila
take-limit = { $limit ->
        [one] Pegue só { $limit } por vez
        [2] Pegue 1 ou 2 por vez
       *[other] Pegue 1 a { $limit } por vez
    }

move-source = { $reach ->
       *[row] da fila { $row }
        [both] de cada fila
        [place] da fila { $row }, posição { $place }
    }
move = { $reach ->
        [only] { $count }
        [only-place] { $count } na posição { $place }
       *[other] { $count } { move-source }
    }
solve-move = { move }
solve-either = { $first }, ou { $second }

the-table = A mesa
take = Pegar { counted-things }
take-numbers = Pegar { $numbers }
number-range = { $first } a { $last }
last-count = { $name } contou { $numbers }.
take-nothing-yet = Pegar { things }
take-prompt = Toque ou arraste { things }
take-prompt-short = Escolha
take-prompt-pad = { $rows ->
        [1] Escolha com →
       *[other] Escolha com ↓ e →
    }
computer-taking = { $count ->
        [0] Pensando…
       *[other] Pegando { counted-things }
    }
game-over = Fim de jogo
one-more = Mais um
one-fewer = Menos um
undo = Desfazer
redo = Refazer
dish = { $who ->
        [you] Seu prato
       *[named] { $name }: prato
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] Fila { $row }: { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { $name } pegou { move }.

notice-one-row = Uma fila por vez. Agora, fila { $row }.
notice-illegal = Opa: { $cause }.
notice-wait = { $who ->
        [you] Espere um instante.
       *[named] Espere, é a vez de { $name }.
    }
notice-choose-row = Antes, aperte a letra da fila.
notice-type-how-many = Só digite quantas quer pegar.
notice-only-left = Opa: só tem { $left }.
notice-choose-a-seat = Antes, escolha quem começa.
notice-wrong-dish = { $who ->
        [you] Esse é o seu prato.
       *[named] Esse pertence a { $name }.
    }
notice-too-hasty = Calma! Toque no seu prato para pegar.
notice-pick-first = Antes, escolha { thing-ending }s { things }.
notice-undid = Jogada desfeita.
notice-redid = Jogada refeita.
notice-restarted = De volta ao começo.
notice-muted = Sem som.
notice-unmuted = Com som.

status-toss = Cara ou coroa para ver quem começa.
status-new-game = { $game ->
       *[nim] { rule }.
        [wythoff] { variant-rule } { rule }.
        [fibonacci] { variant-rule } { rule }.
        [kayles] { variant-rule } { rule }.
        [mixed] { variant-rule } { rule }.
    }
status-moved = { $name } pegou { counted-things }{ $reach ->
        [only] {""}
        [only-place] {" "}na posição { $place }
       *[other] {" "}{ move-source }
    }.
status-holding = { $rows ->
        [1] { $count } de { $size } na mão.
       *[other] Fila { $row }: { $count } de { $size } na mão.
    }
status-turn = { turn }.

result-winner = { $name } ganhou!
result-reason = { $name } pegou { the-last-thing }, e quem faz isso { $rule ->
        [normal] ganha.
       *[misere] perde.
    }
turning-point = Dava para ganhar { $reach ->
        [only] pegando { move }
       *[other] com { move }
    }.
rematch = Revanche
rematch-starter = { starts } a revanche.
