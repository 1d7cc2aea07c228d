### Os parentes do Nim.

cousins = Parentes
nim-and-cousins = Parentes do Nim
setup-game = Jogo: **{ $choice }**
variant-name = { $game ->
       *[nim] Nim
        [wythoff] Jogo de Wythoff
        [fibonacci] Nim de Fibonacci
        [kayles] Kayles
        [mixed] Mesa mista
    }
variant-short = { $game ->
       *[nim] Nim
        [wythoff] Wythoff
        [fibonacci] Fibonacci
        [kayles] Kayles
        [mixed] Mista
    }
variant-rule = { $game ->
       *[nim] Pegue quanto quiser de uma fila.
        [wythoff] Pegue de uma fila, ou o mesmo tanto das duas.
        [fibonacci] Pegue até o dobro da última jogada. Na primeira, nunca tudo!
        [kayles] Pegue uma peça, ou duas vizinhas.
        [mixed] Pegue de uma fila, seguindo a regra dela.
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name } conhece os pares seguros até { $level ->
           *[casual] 1-2.
            [clever] 3-5.
            [expert] 4-7.
        }
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name } conhece finais curtinhos, mas não o espelho.
           *[other] { character-name } conhece o espelho, e finais de até { $most } peças.
        }
    }

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] Uma fila, ou igual nas duas
        [fibonacci] Até o dobro da anterior
        [kayles] Pegue 1, ou 2 lado a lado
        [mixed] Cada fila tem sua regra
    }
turn-limit = { $next ->
        [0] Agora: até **{ $now }**
       *[other] Até **{ $now }**, depois até **{ $next }**
    }
take-from-both = Pegar { $count } de cada fila
take-unequal = O mesmo tanto nas duas filas
pick-next = Próxima opção
pick-previous = Opção anterior
notice-side-by-side = Duas peças, só lado a lado.
as-sentence = { $words }.
status-holding-move = Na mão: { move }.
status-unequal = Na mão: { $a } da fila A e { $b } da fila B. Para pegar das duas, escolha a mesma quantidade em cada.

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair } é um par seguro, numa estrela.
       *[0] { $named ->
            [0] Só o canto é seguro.
           *[other] As estrelas são os pares seguros: { $pairs }.
        }
    }
x-ray-heap = { $lost ->
        [1] O menor pacote é { $smallest }, mas o limite é só { $most }.
       *[0] O menor pacote é { $smallest }, dentro do limite de { $most }.
    }
x-ray-twin-runs = Todo bloco tem um gêmeo.
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] Os valores formam pares.
           *[other] Como filas de Nim, { $values } se anulam.
        }
       *[0] { $odd ->
            [one] Sobra o valor { $values }.
           *[other] Como filas de Nim, { $values } não se anulam.
        }
    }
x-ray-run = Bloco de { $length }, desde a posição { $place }: vale { $value }.
