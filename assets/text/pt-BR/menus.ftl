### Menus, ajustes e créditos.

game-name = Nim Night
window-title = { game-name } · { $code }
more = Mais
full-screen = Tela cheia
quit = Sair
tagline = Fácil de aprender. Tem um segredo.
play = Jogar
continue = Continuar
choose-a-game = Escolher jogo
how-to-play = Como jogar
settings = Ajustes
menu = Menu
keep-playing = Voltar ao jogo
restart = Reiniciar
new-game = Novo jogo
main-menu = Menu inicial
back = Voltar
done = Pronto
unfinished-games = Partidas em aberto
game-between = { $one } e { $other }
forget-games = Remover as antigas
ask-forget-games = Remover todas as partidas em aberto, menos a última?
bad-link = Esse link não funcionou: { $cause }.

start = Começar
which-table = Qual mesa?
more-tables = Mais mesas
against-whom = Contra quem?
far-away = De longe
far-away-about = Jogue por mensagem com quem tem o próprio aparelho.
table-short = { $table ->
        [twenty-one] Jogo do 21
        [thirteen] 13 fichas
       *[other] { $rows }
    }
game-against = { $table } contra { $name }
setup-table = Mesa: **{ $choice }**
setup-rule = Regra: **{ $choice }**
setup-objects = Peças: **{ $choice }**
side-by-side = Lado a lado
face-to-face = Cara a cara
who-starts = Quem começa?
table-name = { $table ->
        [twenty-one] Jogo do 21, pegue 1 a 3
        [thirteen] 13 fichas, pegue 1 ou 2
       *[other] { $rows }
    }
table-own = Sua mesa
table-own-short = Sua
choose-animals = Escolher bichos
your-animal = Seu bicho
friends-animal = Bicho da outra pessoa
your-animal-is = Seu bicho: **{ $choice }**
friends-animal-is = Bicho da outra pessoa: **{ $choice }**
own-table = Monte sua mesa
game-code = Código
game-code-about = Este código guarda a mesa, as jogadas feitas e quem começou. Digite-o em “Por mensagem”, “Usar código”, para continuar daqui.
copy = Copiar o código
copied = O código foi copiado.
copy-by-hand = O navegador não quis copiar. Selecione o texto e copie.
game-code-hint = Digite um código, ou use − e + abaixo.
rows = Filas
row = Fila { $row }
limit = Limite
no-limit = sem
step-down = { $name }: menos
step-up = { $name }: mais
step-value = { $name }: { $value }

level-beaten = Você tem uma estrela contra este rival nesta mesa. { $description }
next-opponent = Agora: { $name }
chooses-next-seat = { $name } escolhe quem começa.
running-score = { $one } { $wins }, { $other } { $others }
offer-of-chapter = Este capítulo da Jornada pode ajudar: { $title }
trophies = Troféus
trophies-won = { $won } de { $all } troféus
trophy-state = { $won ->
        [1] Você tem este troféu.
       *[0] Vença sem ajuda e ganhe este troféu.
    }
star-needs-no-help = Vença sem ajuda e ganhe uma estrela!

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] Escolha { how-many-things } quiser de uma fila, ou a mesma quantidade nas duas.
        [fibonacci] No começo, escolha quantas peças quiser, mas não todas. Depois, até o dobro da última jogada.
        [kayles] Escolha { one-thing }, ou duas peças vizinhas. Os buracos ficam.
        [mixed] Escolha em uma fila. O desenho no começo dela mostra quanto você pode pegar.
    }
how-pick-in-nim = { $limit ->
        [0] Na sua vez, escolha { how-many-things } quiser{ in-one-row }.
        [one] Na sua vez, escolha { one-thing }.
       *[other] Na sua vez, escolha até { $limit } { things }{ in-one-row }.
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] , de uma fila só
    }
how-take = Arraste para o seu prato, ou aperte Pegar. Aí sua vez acaba.
how-take-button = Pegar
how-win = { rule }!
how-keys = Teclas: { $rows ->
        [1] {""}
       *[other] uma letra escolhe a fila,{" "}
    }{ $game ->
        [kayles] ← e → mudam a posição
        [mixed] um número diz quantas peças, ← e → mudam a posição
       *[other] um número diz quantas peças
    }, e Enter pega. U desfaz, R refaz, M tira o som e Esc abre o menu.
how-gamepad = Controle: escolha com as setas e pegue com o botão de baixo. O da direita devolve, o da esquerda desfaz e o de cima ajuda. Os botões L e R levam a todo o resto.

sound = Som
volume = Volume
music = Música
effects = Efeitos
voices = Vozes
mute = Mudo
opponents-talk = Rivais falam
vibration = Vibração
animation-speed = Ritmo da animação
speed-name = { $speed ->
        [slow] Lento
       *[normal] Normal
        [fast] Rápido
    }
reduced-motion = Menos movimento
large-text = Letra grande
hints-and-x-ray = Dicas e raio X
silent-switch = Sem som? O aparelho pode estar no silencioso.

language = Idioma
language-about = As traduções foram feitas por modelos de IA e podem ter erros. Para enviar uma correção, comente na página do jogo.
language-on-its-way = Baixando: { $language }
language-failed = Não deu para carregar este idioma: { $language }. Confira a conexão e tente de novo.
read-aloud = Ouvir texto
always-read-aloud = Sempre ouvir o texto
read-to-me = Leia para mim
gold-button-says = O botão dourado diz: { $button }.
no-voice = Este aparelho não tem voz em português, então o jogo não pode ler em voz alta.

credits = Créditos
credits-game = O código, a arte, a música e os textos foram feitos por modelos de IA. O jogo é software livre, sob a licença MIT ou a Apache 2.0.
credits-nim = Charles Bouton descobriu o segredo do Nim em 1901.
credits-font = A fonte é a M PLUS Rounded 1c, de The Rounded M+ Project Authors, sob a Open Font License.
credits-libraries = Feito com Bevy, egui, Kira, Box2D e Fluent. O arquivo { $file } vem com o jogo e traz a licença de cada biblioteca.

accessibility = Acessibilidade
high-contrast = Alto contraste
flicks = Lançar para pegar
keys-and-buttons = Teclas e botões
keyboard = Teclado
gamepad = Controle
reset = Restaurar
press-a-key = Aperte a tecla
press-a-button = Aperte o botão
command-up = Fila de cima
command-down = Fila de baixo
command-put-back = Devolver
command-token = Trevo da sorte
command-previous = Anterior
command-next = Próximo
how-changed = Suas teclas e botões estão em Ajustes, em Acessibilidade.
access-hands = Jogue com toque, mouse, teclado ou controle. Nunca é preciso arrastar.
access-eyes = Funciona com leitor de tela, e o jogo pode ler em voz alta. Há letra grande e menos movimento.
access-ears = Nada depende só de som ou de cor. Música, efeitos e vozes têm cada um o seu volume.
access-pace = Nenhuma partida tem relógio. Há cinco níveis, dicas, desfazer e lições.
input-name = { $input ->
        [Enter] Enter
        [Escape] Esc
        [Space] Espaço
        [Backspace] Backspace
        [South] Botão de baixo
        [East] Botão direito
        [West] Botão esquerdo
        [North] Botão de cima
        [LeftShoulder] L
        [RightShoulder] R
        [Start] Start
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
