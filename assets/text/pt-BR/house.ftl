### A casa da Jornada.

house-about = A casa à noite. { lamps-lit }.
lamps-lit = Luzes acesas: { $lit } de { $lamps }
whole-house = A casa toda
this-room = Entrar no cômodo
room-and-idea = { $room }: { $idea }
puzzles-of = Enigmas: { $room }
poke-it = Cutucar
see-again = Rever a cena
friends-are-here = Seus amigos também vieram: { $names }.
cellar-about = { $machine ->
       *[nimatron] Uma máquina de 1940 que joga Nim com lâmpadas. Ainda funciona!
        [nimrod] Um computador de 1951 que mostra como pensa. Ainda funciona!
    }

story-opening = Uma casa alta, à noite. As luzes se apagam uma a uma, e olhos piscam no escuro. Você entra na cozinha.
story-room-lit = { $room }: todas as luzes estão acesas! Tudo ali dança, e a luz brilha noite afora.
story-ending = Todas as janelas da casa estão acesas. Pip, Paçoca, Rocco, Musgo e Atena descem até a cozinha e comemoram com você em volta da mesa.

scene-moon = A lua
scene-book = Livro de lições
scene-present = Um presente
scene-spectacles = Óculos

room-kitchen = Cozinha
scene-fridge = Geladeira
scene-red-kettle = Chaleira
scene-toaster = Torradeira
scene-prize-first-coins = Queijo
scene-prize-three-rows = Bolo
scene-prize-one-and-many = Galinha

room-hall = Entrada
scene-raincoat = Capa de chuva
scene-dog-basket = Cama de cachorro
scene-garden-door = Porta do jardim
scene-prize-short-row = Bola de tênis
scene-prize-make-three = Osso de ouro
scene-prize-thirteen = Casinha de cachorro
scene-prize-long-row = Cachorro de rodinhas

room-parlour = Sala
scene-twin-gramophone = Gramofone
scene-twin-portraits = Dois retratos
scene-lovebirds = Periquitos
scene-prize-two-rows = Cerejas
scene-prize-copycat = Dois gatos
scene-prize-spare-row = Botas
scene-prize-two-pairs = Peras
scene-prize-all-twins = Bonecas de madeira

room-landing = Corredor
scene-spring-toy = Mola maluca
scene-step-drawers = Gavetas em escada
scene-tall-clock = Relógio alto
scene-prize-staircase = Escada de cubos
scene-prize-tall-step = Girafa
scene-prize-extra-step = Lagarta de botas
scene-prize-hidden-stairs = Troféu de osso

room-playroom = Sala de brincar
scene-rocking-horse = Cavalinho de balanço
scene-seesaw = Gangorra
scene-jack-in-the-box = Caixa-surpresa
scene-prize-after-you = Pato de rodinhas
scene-prize-count-first = Ábaco
scene-prize-stairs-or-not = Pião
scene-prize-three-seats = Troninho

room-conservatory = Estufa
scene-snap-plant = Planta carnívora
scene-watering-can = Regador
scene-lemon-tree = Limoeiro
scene-prize-x-ray = Lupa
scene-prize-mending = Vaso consertado
scene-prize-four-rows = Vagem de ervilha
scene-prize-classic = Cacto
scene-prize-in-your-head = Anão de jardim

room-attic = Sótão
scene-old-trunk = Baú velho
scene-telescope = Telescópio
scene-bat = Morcego pendurado
scene-prize-odd-one-out = Ovo diferente
scene-prize-singles = Meia sem par
scene-prize-cracked-mirror = Espelho trincado
scene-prize-twenty-one = Foguete
scene-prize-summit = Montanha no globo

room-treehouse = Casa na árvore
scene-chessboard = Tabuleiro de xadrez
scene-squirrel = Esquilo
scene-owl = Coruja
scene-prize-both-rows = Duas bolotas
scene-prize-the-queen = Rainha de ouro
scene-prize-safe-pairs = Baú do tesouro

room-pond = Laguinho
scene-sunflower = Girassol
scene-frog = Sapo
scene-snail = Caracol
scene-prize-twice-as-many = Pata e patinhos
scene-prize-smallest-bundle = Trouxa de bolinhas
scene-prize-big-heap = Concha de ouro

room-lawn = Gramado
scene-skittles = Pinos de boliche
scene-beehive = Colmeia
scene-bird-bath = Banheira de pássaros
scene-prize-down-the-middle = Bola vermelha
scene-prize-mirror-rows = Borboleta
scene-prize-skittle-alley = Taça de ouro

room-observatory = Observatório
scene-orrery = Planetas de corda
scene-scales = Balança
scene-moon-globe = Globo lunar
scene-prize-skip-two = Cometa no pote
scene-prize-two-kinds = Sal e pimenta
scene-prize-false-twins = Dominó
scene-prize-skittles-too = Planeta com anel
scene-prize-strange-rules = Bússola
scene-prize-sages-medley = Coruja de ouro

room-cellar = Porão
scene-nimatron = Nimatron
scene-nimrod = Nimrod
