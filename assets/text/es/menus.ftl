### The title, the menus, the settings and the credits.

game-name = Nim Night
window-title = { game-name } · { $code }
more = Más
full-screen = Pantalla completa
quit = Salir
tagline = Fácil de aprender. Tiene un secreto.
play = Jugar
continue = Continuar
choose-a-game = Elegir juego
how-to-play = Cómo jugar
settings = Ajustes
menu = Menú
keep-playing = Seguir jugando
restart = Reiniciar
new-game = Otra partida
main-menu = Menú principal
back = Atrás
done = Listo
unfinished-games = Partidas a medias
game-between = { $one } y { $other }
forget-games = Borrar las anteriores
ask-forget-games = ¿Borrar todas las partidas a medias, menos la última?
bad-link = Ese enlace no funcionó: { $cause }.

start = Jugar
which-table = ¿Qué mesa?
more-tables = Más mesas
against-whom = ¿Contra quién?
far-away = De lejos
far-away-about = Juega por mensaje con alguien que tenga su dispositivo.
table-short = { $table ->
        [twenty-one] El 21
        [thirteen] 13 fichas
       *[other] { $rows }
    }
game-against = { $table } contra { $name }
setup-table = Mesa: **{ $choice }**
setup-rule = Regla: **{ $choice }**
setup-objects = Piezas: **{ $choice }**
side-by-side = Lado a lado
face-to-face = Cara a cara
who-starts = ¿Quién empieza?
table-name = { $table ->
        [twenty-one] El 21, quita de 1 a 3
        [thirteen] 13 fichas, quita 1 o 2
       *[other] { $rows }
    }
table-own = A tu gusto
table-own-short = Tuya
choose-animals = Elegir animales
your-animal = Tu animal
friends-animal = El otro animal
your-animal-is = Tu animal: **{ $choice }**
friends-animal-is = El otro animal: **{ $choice }**
own-table = Tu propia mesa
game-code = Código
game-code-about = Este código guarda la mesa, las jugadas y quién empezó. Escríbelo en «Por mensaje», «Usar código», para seguir desde aquí.
copy = Copiar el código
copied = Código copiado.
copy-by-hand = El navegador no pudo copiarlo. Selecciónalo y cópialo tú.
game-code-hint = Escribe un código, o usa − y +.
rows = Filas
row = Fila { $row }
limit = Límite
no-limit = no
step-down = { $name }: menos
step-up = { $name }: más
step-value = { $name }: { $value }

level-beaten = Tienes una estrella de este rival en esta mesa. { $description }
next-opponent = Ahora: { $name }
chooses-next-seat = { $who ->
        [you] Tú eliges quién empieza.
       *[named] { $name } elige quién empieza.
    }
running-score = { $one } { $wins }, { $other } { $others }
offer-of-chapter = Este capítulo del Viaje te ayuda: { $title }
trophies = Trofeos
trophies-won = { $won } de { $all } trofeos
trophy-state = { $won ->
        [1] Tienes este trofeo.
       *[0] Gana sin ayuda y tendrás este trofeo.
    }
star-needs-no-help = ¡Gana sin ayuda y tendrás una estrella!

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] Elige cuant{ ending }s { things } quieras de una fila, o la misma cantidad de las dos.
        [fibonacci] Quien empieza elige cuant{ ending }s { things } quiera, pero no tod{ ending }s. Luego, hasta el doble de la última jugada.
        [kayles] Elige 1 { thing }, o 2 que estén junt{ ending }s. Los huecos se quedan.
        [mixed] Elige en una fila. El dibujo de su inicio muestra cuánto puedes quitar.
    }
how-pick-in-nim = { $limit ->
        [0] En tu turno, elige cuant{ ending }s { things } quieras{ in-one-row }.
        [one] En tu turno, elige 1 { thing }.
       *[other] En tu turno, elige hasta { $limit } { things }{ in-one-row }.
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] , de una sola fila
    }
how-take = Arrastra las piezas a tu plato, o pulsa Quitar. Así termina tu turno.
how-take-button = Quitar
how-win = ¡{ rule }!
how-keys = Teclas: { $rows ->
        [1] {""}
       *[other] una letra elige la fila,{" "}
    }{ $game ->
        [kayles] ← y → eligen el lugar
        [mixed] un número dice cuántas, ← y → eligen el lugar
       *[other] un número dice cuántas
    } y Enter quita. U deshace, R rehace, M silencia y Esc abre el menú.
how-gamepad = Control: elige con las flechas y quita con el botón de abajo. El derecho devuelve, el izquierdo deshace y el de arriba ayuda. Los botones L y R llevan a todo lo demás.

sound = Sonido
volume = Volumen
music = Música
effects = Efectos
voices = Voces
mute = Silencio
opponents-talk = Los rivales hablan
vibration = Vibración
animation-speed = Animaciones
speed-name = { $speed ->
        [slow] Lentas
       *[normal] Normales
        [fast] Rápidas
    }
reduced-motion = Menos movimiento
large-text = Letra grande
hints-and-x-ray = Pistas y rayos X
silent-switch = ¿No suena? Revisa el modo silencio.

language = Idioma
language-about = Las traducciones las hicieron modelos de IA y pueden tener errores. Para corregir algo, deja un comentario en la página del juego.
language-on-its-way = Cargando: { $language }
language-failed = No se pudo cargar este idioma: { $language }. Revisa tu conexión y prueba otra vez.
read-aloud = Escuchar
always-read-aloud = Siempre en voz alta
read-to-me = Léemelo
gold-button-says = El botón dorado dice: { $button }.
no-voice = Este dispositivo no tiene voz en español, así que el juego no puede leer en voz alta.

credits = Créditos
credits-game = El código, los dibujos, la música y los textos los hicieron modelos de IA. El juego es software libre, con licencia MIT o Apache 2.0.
credits-nim = Charles Bouton halló el secreto del Nim en 1901.
credits-font = La letra es M PLUS Rounded 1c, de The Rounded M+ Project Authors, bajo la Open Font License.
credits-libraries = Está hecho con Bevy, egui, Kira, Box2D y Fluent. El archivo { $file } viene con el juego e incluye la licencia de cada biblioteca.

accessibility = Accesibilidad
high-contrast = Alto contraste
flicks = Lanzar para quitar
keys-and-buttons = Teclas y botones
keyboard = Teclado
gamepad = Control
reset = Restablecer
press-a-key = Pulsa una tecla
press-a-button = Pulsa un botón
command-up = Fila de arriba
command-down = Fila de abajo
command-put-back = Devolver
command-token = Comodín
command-previous = Anterior
command-next = Siguiente
how-changed = Tus teclas y botones están en Ajustes, en Accesibilidad.
access-hands = Juega con el dedo, el ratón, el teclado o un control. Nunca hace falta arrastrar.
access-eyes = Funciona con lector de pantalla y puede leer en voz alta. Hay letra grande y menos movimiento.
access-ears = Nada se dice solo con sonido o color. Música, efectos y voces tienen su propio volumen.
access-pace = Ninguna partida tiene reloj. Hay cinco niveles, pistas, deshacer y lecciones.
input-name = { $input ->
        [Enter] Enter
        [Escape] Esc
        [Space] Espacio
        [Backspace] Retroceso
        [South] Botón de abajo
        [East] Botón derecho
        [West] Botón izquierdo
        [North] Botón de arriba
        [LeftShoulder] L
        [RightShoulder] R
        [Start] Start
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
