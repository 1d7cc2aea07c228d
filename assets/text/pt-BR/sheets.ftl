### Folhas para imprimir. Cada uma tem que caber numa página.

sheets = Imprimir folhas
sheets-about = regras e atividades
sheet-name = { $sheet ->
       *[rules] Regras
        [worksheet] Atividade
        [answers] Gabarito
        [plan] Plano de aula
    }
sheet-description = { $sheet ->
       *[rules] As regras numa página, com ou sem o segredo.
        [worksheet] Mesas para jogar a lápis, uma tabela e enigmas. Cada número gera outra folha.
        [answers] As respostas da atividade com este número, e um plano de aula.
        [plan] Uma aula de 45 minutos para a turma.
    }
with-the-secret = Com o segredo
sheet-number = Folha
easy = Fácil
hard = Difícil
print = Imprimir
save-as-file = Salvar arquivo
sheet-opened = A folha abriu no seu navegador. Imprima por lá.
sheet-not-opened = Não deu para abrir um navegador para imprimir. Salve a folha como arquivo.

sheet-rules-title = As regras do Nim
sheet-rules-intro = Um jogo para dois, a partir de 7 anos. Bastam moedas, palitos ou pedrinhas. Não há sorte nem empate.
sheet-rules-1 = Arrumem as peças em filas. Combinem se a última peça ganha ou perde, e quem começa.
sheet-rules-2 = Na sua vez, pegue quantas quiser de uma só fila. É preciso pegar pelo menos uma.
sheet-rules-3 = Revezem-se até esvaziar a mesa.
sheet-terms = { $limit ->
        [0] { rule-short }.
       *[other] { rule-short }. { take-limit }.
    }
sheet-diagram = Filas de { $rows }
sheet-endings = Dois finais
sheet-normal = Jogo normal: quem pega a última peça ganha.
sheet-misere = Jogo misère: quem pega a última peça perde. Esta é a regra tradicional.
sheet-21 = O Jogo do 21
sheet-21-rules = Pegue 1, 2 ou 3 de uma fila de 21; a última peça perde. Ou contem alto: quem diz 21 perde.
sheet-21-trick = Jogue em segundo e deixe { $sizes }.
sheet-21-tip = No Jogo do 21: { $trick }
sheet-tips = Como ganhar
sheet-tip-1 = Deixe duas filas iguais e copie cada jogada na outra fila. Também vale deixar filas em pares, ou 1-2-3.
sheet-tip-2 = O segredo: divida cada fila em pacotes de 1, 2, 4, 8…, os maiores primeiro. Deixe cada pacote com um par do mesmo tamanho. Se todos já têm par no início, jogue em segundo.
sheet-tip-3 = No misère, faça o mesmo até a jogada que deixaria só peças soltas. Aí deixe um número ímpar delas.
sheet-tip-4 = Com limite, antes ponha de lado grupos do tamanho do limite mais 1. Só conta o que sobra.
sheet-example = Exemplo: 3-4-5
sheet-bundles = Pacotes
sheet-row = { $row }: { $size }
sheet-example-text = Os de 4 têm par, e os de 1 também, mas o de 2 não. { $answer } Sobra 1-4-5, em que todo pacote tem par. Vale nas duas regras.

sheet-title = { variant-name } · { $kind } { $seed } · { $level }
sheet-name-line = Nome: ______________________________
sheet-key-about = As respostas supõem jogo perfeito. Toda jogada listada vale; o desenho mostra uma.
sheet-numbered = { $number }. { $text }
sheet-play = Jogue em dupla
sheet-play-how = { $game ->
       *[nim] Revezem-se. Na sua vez, risque quantas peças quiser de uma só fila.
        [wythoff] { sheet-play-cousin }
        [fibonacci] { sheet-play-cousin }
        [kayles] { sheet-play-cousin }
        [mixed] { sheet-play-cousin }
    }
sheet-play-cousin = Revezem-se riscando peças. { variant-rule } Quem risca a última ganha.
sheet-play-key = Ambos podem ganhar. Veja quem tinha a vitória na mão.
sheet-board-blank = Ganhou o:  1º  /  2º
sheet-chart = Quem ganha?
sheet-chart-how = Há uma só fila. { $terms } É sua vez: escreva G se dá para ganhar, e P se você perde. Comece pelo 1.
sheet-chart-left = Peças
sheet-chart-result = G ou P
sheet-chart-mark = { $lost ->
        [1] P
       *[0] G
    }
sheet-chart-blank = Que padrão você vê? ______________________________________________
sheet-chart-key = Os números P são { $rule ->
        [normal] os múltiplos de { $size }.
       *[misere] 1 a mais que um múltiplo de { $size }.
    } Deixe esses.
sheet-ask-find = Risque para ganhar.
sheet-ask-choose = Primeiro ou depois? ________
sheet-puzzles-how = Pegue quantas quiser de uma só fila, a não ser que o enigma dê um limite.
sheet-first-wins = Comece, e pegue { $moves }.
sheet-second-wins = Jogue depois: quem começa perde.
sheet-plan = Aula de 45 minutos
sheet-plan-link = Um só link abre essas lições em ordem, e não salva nada. Ele fica em “Aprenda o segredo”, “Mais”, “Para a turma”. Ou acrescente ?lessons={ $lessons } ao endereço do jogo.
sheet-plan-1 = 10 min: jogue uma vez com a turma; depois, duplas jogam na folha. Pergunte: quando souberam quem ia ganhar?
sheet-plan-2 = 10 min: façam a tabela juntos, desde o 1. Um número é G se uma jogada ganha ou deixa um P. A turma acha o padrão (lições 2 e 3 do Nim Night).
sheet-plan-3 = 15 min: duas filas iguais, depois pacotes de 1, 2 e 4, com peças reais (lições 4 e 8). As duplas resolvem os enigmas.
sheet-plan-4 = 10 min: a turma enfrenta você no 3-4-5 e escolhe quem começa. Peça o porquê de cada jogada.

sheet-cousins-chart = { $game ->
       *[wythoff] Um par de filas é seguro se nenhuma jogada pega tudo nem leva a um par seguro menor. Cada número está em um só par seguro. Escreva o parceiro, a partir do 1.
        [fibonacci] Você começa, com um monte deste tamanho. Escreva G se pode ganhar, e P se não. Comece pelo 2.
        [kayles] Um bloco vale o menor valor que nenhuma jogada nele pode deixar. Sem bloco, o valor é 0, e dois blocos se somam como filas de Nim: pacotes com par se anulam. Comece pelo 1.
        [mixed] Esta tabela é da fila A. Uma fila vazia vale 0. As outras valem o menor valor que nenhuma jogada alcança: veja o que cada jogada deixa. Comece pelo 1.
    }
sheet-cousins-size = { $game ->
       *[wythoff] Fila
        [fibonacci] Monte
        [kayles] Bloco
        [mixed] Fila A
    }
sheet-cousins-answer = { $game ->
       *[wythoff] Parceiro
        [fibonacci] G ou P
        [kayles] Valor
        [mixed] Valor
    }
sheet-secret = O segredo
sheet-cousins-secret = { $game ->
       *[wythoff] Deixe um par seguro. Cada par começa no menor número ainda não usado. O parceiro tem 1 a mais; no par seguinte, 2; depois, 3: 1-2, 3-5, 4-7, 6-10, 8-13.
        [fibonacci] Divida o monte em números de Fibonacci (1, 2, 3, 5, 8, 13, 21), sempre o maior que couber. Pegue o menor deles, se puder. Se o monte inicial for um número de Fibonacci, jogue em segundo.
        [kayles] Com um só bloco, pegue um ou dois bem do meio, e depois copie cada jogada do outro lado. Com vários, trate o valor de cada bloco como uma fila de Nim, e faça os valores se anularem.
        [mixed] Trate o valor de cada fila como uma fila de Nim, e deixe todo pacote com par. Uma fila sem regra vale o seu tamanho. No Kayles, os blocos de 1 a 9 valem 1, 2, 3, 1, 4, 3, 2, 1, 4.
    }
