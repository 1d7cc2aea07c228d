### A Jornada.

journey = Jornada
journey-house = Casa
back-to-journey = Voltar à Jornada
other-game = Outro jogo
journey-table = Mesa { $number }: { $title }
journey-stars = { $stars ->
        [0] 0 estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
journey-closed = { $wins ->
        [one] { $chapter }: vença mais { $wins } mesa lá, e pode entrar!
       *[other] { $chapter }: vença mais { $wins } mesas lá, e pode entrar!
    }
open-all = Abrir a casa toda
ask-open-all = Pergunta para um adulto: abrir todos os cômodos para { $name }? As estrelas continuam lá, para ganhar.
yes-open-all = Sim, abrir
who-travels = Quem vai jogar?
traveller-is = Jogando: { $name }

goal = { $stars ->
       *[1] Vencer
        [2] Sem dica, raio X nem desfazer
        [3] E sem nenhum erro
    }
goal-short = { $stars ->
       *[1] Vencer
        [2] Sem ajuda
        [3] Sem erros
    }
goal-earned = { goal }: feito
goals = Uma estrela: vencer. Duas estrelas: vencer sem dica, raio X nem desfazer. Três estrelas: também sem nenhum erro.

practice = Só treino
choose-a-seat = Primeiro ou depois? Olhe e escolha.
round-of = Partida { $round } de { $rounds }. Primeiro ou depois?
rounds-won = Ganhou { $round }, { $left ->
        [one] falta { $left }!
       *[other] faltam { $left }!
    }
next-table = Próxima mesa
onward = Adiante!
help-costs-stars = Com ajuda, só uma estrela. Aperte de novo para usar.
help-costs-the-star = Com ajuda, não há estrela. Aperte de novo para usar.
skip = Pular
handed-hint = Tome minha lâmpada de dicas!
handed-undo = Tome! Agora dá para desfazer.
review-try-for-one-star = Daqui, por 1 estrela
visit-hello = Uhu! Sou Atena. Tente a minha mesa. Quem começa?
visit-secret = Boa tentativa! Existe um segredo. Me procure lá em cima.
visit-beaten = Você me venceu! Sabe o segredo? Venha lá em cima.
wrong-seat = { $seat ->
        [first] Nessa mesa, era melhor começar.
       *[second] Nessa mesa, era melhor jogar em segundo.
    }
hosts-own-table = Bandeirinhas! Nesta mesa, quem manda é { $name }.
new-in-the-room = Novidade: { $thing }
sketch-shows = Desenho na toalha: { pattern }.
that-leaves = Isso deixa { pattern }.

handed-spectacles = São pra você, meu bem. Eles mostram o segredo.
spectacles-on = Pronto! Toda fila é feita de pacotes.
put-them-on = Pôr os óculos!
no-spectacles-yet = Musgo tem os óculos de raio X, lá em cima.

tying-loose = Fora de pacote na fila { $row }: { $count }.
tying-ask = Amarre o maior pacote que couber.
tying-too-big = Grande demais! Tente um menor.
tying-too-small = Cabe um pacote maior.
tying-done = Agora dê um par a cada pacote.
tie-a-bundle = Amarrar pacote de { $size }

endless-run = Maratona
endless-tip = Cada mesa é maior. Até onde você vai?
endless-closed = Me vença na mesa do topo, e seguimos!
endless-about = Em cada mesa, escolha quem começa. Jogue até a primeira derrota. Não há dicas.
endless-table = Mesa { $round }
endless-best = Recorde: { $best }
endless-over = { $won ->
        [0] Nenhuma mesa desta vez. Seu recorde é { $best }.
        [one] Você venceu { $won } mesa. Seu recorde é { $best }.
       *[other] Você venceu { $won } mesas. Seu recorde é { $best }.
    }
new-run = De novo
back-to-result = Voltar ao resultado

gifts = Prêmios
presents = Presentes
hats = Chapéu: **{ $choice }**
no-hat = Nenhum
hat-name = { $hat ->
       *[party] Chapéu de festa
        [top] Cartola
        [straw] Chapéu de palha
        [wizard] Chapéu de mago
        [crown] Coroa
        [scholar] Chapéu de sábio
    }
playthings = Jogar com: **{ $choice }**
rooms-own-things = Peças do cômodo
cloth-present = { $cloth ->
       *[ginger] Toalha pão de mel
        [comet] Toalha cometa
    }
present-waits = { $name } tem um presente para você!
present-opened = { $name } dá a você: { $present }!
open-it = Abrir!
gift-from = Vença a última mesa de “{ $chapter }”.
cloths = Toalha: **{ $choice }**
dishes = Pratos: **{ $choice }**
metals = Moedas: **{ $choice }**
decor-name = { $kind ->
       *[green] Verde
        [blue] Azul
        [wine] Cereja
        [plum] Ameixa
        [teal] Turquesa
        [charcoal] Carvão
        [starry] Estrelada
        [cocoa] Cacau
        [olive] Oliva
        [berry] Amora
        [ginger] Pão de mel
        [comet] Cometa
        [wood] Madeira
        [china] Louça
        [slate] Pedra
        [gold] Ouro
        [silver] Prata
        [copper] Cobre
        [jade] Jade
    }

chapter-last-one = A última peça
stage-first-coins = Para começar
    .tip = Sou o Pip! Você começa.
stage-three-rows = Três filas
    .tip = Se me deixar uma fila só, eu pego tudo!
stage-one-and-many = Mesa do Pip
    .tip = Agora eu acordei! O que vai deixar pra mim?

chapter-threes = De três em três
stage-short-row = Poucas peças
    .tip = Só 1 ou 2 por vez. Por favor, não me deixe 3!
stage-make-three = Paçoca começa
    .tip = Eu primeiro! Consegue fazer nossas jogadas somarem 3?
stage-thirteen = 13 fichas
    .tip = 3, 6, 9, 12. Esses números me fazem uivar.
stage-long-row = Mesa do Paçoca
    .tip = Au! Também já conto de três em três.

chapter-twins = Gêmeas
stage-two-rows = Duas filas
    .tip = Faça o que quiser, só não iguale as filas.
stage-copycat = Imitação
    .tip = Eu começo. E nada de me imitar, hein?
stage-spare-row = Fila de sobra
    .tip = Duas destas filas são gêmeas. Nem ligue pra outra.
stage-two-pairs = Dois pares
    .tip = Tomara que não dê pra toda fila ter uma gêmea.
stage-all-twins = Mesa do Rocco
    .tip = Acabou a moleza. Também adoro filas gêmeas!

chapter-stairs = Um, dois, três
stage-staircase = A escada
    .tip = 1, 2, 3: escada! Sempre tropeço quando começo.
stage-tall-step = Degrau alto
    .tip = Um degrau está alto demais. Conserta a escada?
stage-extra-step = Um degrau a mais
    .tip = Sinto cheiro de escada por aqui.
stage-hidden-stairs = Escada do Paçoca
    .tip = Eu aprendi a escada! E você?

chapter-seats = Quem começa?
stage-after-you = Ceda a vez
    .tip = Se as filas forem gêmeas, me deixe começar.
stage-count-first = Conte antes
    .tip = Conte de três em três e veja quem começa.
stage-stairs-or-not = Escada ou não?
    .tip = Se eu começar, fico sem saída? Então jogue em segundo.
stage-three-seats = Três partidas
    .tip = Me vença três vezes seguidas. Sorte não basta!

chapter-bundles = Pacotes
stage-x-ray = O raio X
    .tip = Dê um par a cada pacote, meu bem.
stage-mending = Conserto
    .tip = Eu estrago os pares, e você conserta.
stage-four-rows = Quatro filas
    .tip = Desta vez você amarra os pacotes, meu bem.
stage-classic = 3-4-5
    .tip = O clássico! Qual pacote está sem par?
stage-in-your-head = Mesa do Musgo
    .tip = Faça pacotes de 4, 2 e 1 de cabeça, como eu.

chapter-twist = A virada
stage-odd-one-out = Par ou ímpar
    .tip = Aqui o último palito perde. Deixe 1 ou 3 soltos.
stage-singles = Soltos
    .tip = Pegamos um por vez. Quem fica com o último?
stage-cracked-mirror = Espelho trincado
    .tip = Pode me imitar, mas cuidado no fim.
stage-twenty-one = O Jogo do 21
    .tip = 1, 5, 9, 13, 17. Qual vem depois?
stage-summit = O topo: 1-3-5-7
    .tip = Hu-hu! Mostre tudo o que você sabe.

chapter-wythoff = Jogo de Wythoff
stage-both-rows = Das duas
    .tip = Cuidado: posso pegar das duas filas de uma vez!
stage-the-queen = A rainha
    .tip = Leve a rainha a uma estrela. Senão, eu levo.
stage-safe-pairs = Pares do Rocco
    .tip = 1-2, 3-5, 4-7, 6-10. Sei todos de cor.

chapter-fibonacci = Nim de Fibonacci
stage-twice-as-many = O dobro
    .tip = Pegue poucas, meu bem. Posso pegar o dobro.
stage-smallest-bundle = O menor pacote
    .tip = Pegue sempre o menor pacote.
stage-big-heap = O montão
    .tip = 1, 2, 3, 5, 8, 13. Faça os pacotes de cabeça.

chapter-kayles = Kayles
stage-down-the-middle = Bem no meio
    .tip = Boliche! Por favor, não divida os pinos ao meio.
stage-mirror-rows = Duas pistas
    .tip = Gêmeos me deixam tonto. Valores iguais também.
stage-skittle-alley = Pista do Paçoca
    .tip = Au! Esses valores são só filas de Nim.

chapter-values = Mesas mistas
stage-skip-two = Nunca duas
    .tip = Pegue 1, 3 ou 4. Me deixe uma fila de valor 0.
stage-two-kinds = Dois tipos
    .tip = Duas regras! Faça as filas valerem o mesmo.
stage-false-twins = Falsas gêmeas
    .tip = Filas iguais nem sempre são gêmeas.
stage-skittles-too = Pinos também
    .tip = Até os pinos valem uma fila de Nim.
stage-strange-rules = Regras estranhas
    .tip = Regras novas. Ache os valores a partir do 0.
stage-sages-medley = Mistura da Atena
    .tip = Hu-hu! Três jogos de uma vez, e todos são Nim.
