### Causas de erro. Cada uma vem depois de dois-pontos.

error-nothing-on-the-table = não há nada na mesa
error-too-many-rows = no máximo { $most } filas
error-row-too-long = na fila { $row } cabem no máximo { $most }
error-too-many-objects = no máximo { $most } peças ao todo, não { $total }
error-limit-range = o limite deve ser de 1 a { $most }
error-game-over = a partida já acabou, e a mesa está vazia
error-no-such-row = não existe fila { $row }
error-takes-nothing = pegue ao menos 1
error-over-the-limit = no máximo { $limit } por vez
error-not-enough-left = { $left ->
        [0] a fila { $row } está vazia
       *[other] a fila { $row } só tem { $left }
    }
error-illegal-move = jogada { $number }: { $cause }
error-too-long = um código pode ter no máximo { $most } KiB
error-stray-character = “{ $text }” não faz parte de um código
error-leading-zero = “{ $text }” tem zero à esquerda
error-unknown-word = “{ $text }” não é mesa, regra nem jogada
error-no-rows = comece pelas filas, como 3-4-5
error-missing-row = há fila sem tamanho ou de tamanho negativo
error-unmatched-bracket = os parênteses vêm em par, em volta das filas
error-missing-number = falta um número depois de “{ $text }”
error-stray-number = as filas vêm primeiro, todas juntas
error-two-rules = use uma só regra, normal ou misere
error-two-limits = use um só limite
error-setting-after-moves = a regra e o limite vêm antes das jogadas
error-name-too-long = no máximo { $most } caracteres
error-save-too-large = o arquivo tem mais de { $most } MB
error-not-a-save = não é um arquivo do Nim Night
error-save-newer = o arquivo é de um Nim Night mais novo
error-kept-save-newer = os dados daqui são de um Nim Night mais novo
error-save-damaged = o arquivo tem defeito ({ $cause })
error-save-cut-short = falta o final
error-save-syntax = há um caractere errado ou faltando na linha { $line }, coluna { $column }
error-save-value = há um valor errado ou faltando na linha { $line }, coluna { $column }
error-save-values = há valores errados demais
error-save-field = “{ $field }” impossível
error-storage-blocked = o navegador não deixa salvar
error-storage-full = o navegador está sem espaço
error-disk-full = o disco está cheio
error-no-permission = o sistema não permite
error-file-system = o sistema diz “{ $cause }”
error-not-a-choice = { $option } não pode ser “{ $text }”; escolha entre { $choices }
error-not-a-seed = seed não pode ser “{ $text }”; use um número inteiro de 0 a { $most }
error-no-such-lesson = a lição não pode ser “{ $text }”; escolha de 1 a { $most }
error-no-such-book = não há livro num cômodo chamado “{ $text }”
error-no-such-puzzle = o enigma não pode ser “{ $text }”; use um inteiro a partir de 1
error-no-such-stage = a Jornada não tem a mesa “{ $text }”
error-not-a-date = “{ $text }” não é uma data; escreva como 2026-12-25
error-short-year = “{ $text }” é ambíguo, pois o ano pode estar no início ou no fim; escreva como 2026-12-25
error-day-or-month = “{ $text }” é ambíguo; escreva { $one } ou { $other }
error-no-such-month = essa data não existe, pois não há mês { $number }
error-no-such-day = essa data não existe, pois { month-and-year } tem { $most } dias, e não há dia { $number }
error-two-games = indique um só jogo
error-number-of-rows = “{ variant-name }” tem { $wanted ->
        [one] { $wanted } fila
       *[other] { $wanted } filas
    }, não { $given }
error-too-few-objects = “{ variant-name }” exige ao menos { $least } peças
error-no-misere = “{ variant-name }” não tem regra misere; a última peça sempre ganha
error-no-take-limit = “{ variant-name }” não aceita limite
error-one-row-only = só no Jogo de Wythoff se pega de duas filas
error-unequal = pegue a mesma quantidade das duas filas, ou só de uma
error-all-at-once = a primeira jogada não pode pegar tudo
error-over-twice = no máximo { $limit }, o dobro da última jogada
error-needs-a-place = no Kayles, a jogada leva uma posição, como A1@2
error-has-no-places = só no Kayles a jogada leva posição
error-not-standing = não há nada na posição { $place } da fila { $row }
error-not-side-by-side = duas peças, só lado a lado
