### The house of the Journey.

house-about = La casa de noche. { lamps-lit }.
lamps-lit = Luces encendidas: { $lit } de { $lamps }
whole-house = Toda la casa
this-room = Entrar en la sala
room-and-idea = { $room }: { $idea }
puzzles-of = Acertijos: { $room }
poke-it = Tocar
see-again = Ver la escena otra vez
friends-are-here = También vinieron tus amigos: { $names }.
cellar-about = { $machine ->
       *[nimatron] Una máquina de 1940 que juega al Nim con luces. ¡Aún funciona!
        [nimrod] Una máquina de 1951 que muestra cómo piensa. ¡Aún funciona!
    }

story-opening = Una casa alta, de noche. Sus luces se apagan una a una, y unos ojos parpadean en la oscuridad. Entras en la cocina.
story-room-lit = { $room }: ¡todas las luces están encendidas! Todo baila, y la luz brilla en la noche.
story-ending = Todas las ventanas de la casa brillan. Pip, Bombón, Rocco, Musgo y Sabia bajan a la cocina y celebran contigo alrededor de la mesa.

scene-moon = La luna
scene-book = Libro de lecciones
scene-present = Un regalo
scene-spectacles = Gafas

room-kitchen = Cocina
scene-fridge = Refrigerador
scene-red-kettle = Tetera
scene-toaster = Tostadora
scene-prize-first-coins = Queso
scene-prize-three-rows = Pastel
scene-prize-one-and-many = Gallina

room-hall = Entrada
scene-raincoat = Impermeable
scene-dog-basket = Cama del perro
scene-garden-door = Puerta del jardín
scene-prize-short-row = Pelota de tenis
scene-prize-make-three = Hueso de oro
scene-prize-thirteen = Casita del perro
scene-prize-long-row = Perro con ruedas

room-parlour = Salón
scene-twin-gramophone = Gramófono
scene-twin-portraits = Dos retratos
scene-lovebirds = Periquitos
scene-prize-two-rows = Cerezas
scene-prize-copycat = Dos gatos
scene-prize-spare-row = Botas
scene-prize-two-pairs = Peras
scene-prize-all-twins = Muñecas de madera

room-landing = Escalera
scene-spring-toy = Resorte saltarín
scene-step-drawers = Cajones en escalera
scene-tall-clock = Reloj de pie
scene-prize-staircase = Escalera de cubos
scene-prize-tall-step = Jirafa
scene-prize-extra-step = Oruga con botas
scene-prize-hidden-stairs = Copa con hueso

room-playroom = Sala de juegos
scene-rocking-horse = Caballito de madera
scene-seesaw = Subibaja
scene-jack-in-the-box = Caja sorpresa
scene-prize-after-you = Pato con ruedas
scene-prize-count-first = Un ábaco
scene-prize-stairs-or-not = Trompo
scene-prize-three-seats = Trono pequeño

room-conservatory = Invernadero
scene-snap-plant = Planta carnívora
scene-watering-can = Regadera
scene-lemon-tree = Limonero
scene-prize-x-ray = Lupa
scene-prize-mending = Maceta arreglada
scene-prize-four-rows = Vaina de guisantes
scene-prize-classic = Cactus
scene-prize-in-your-head = Gnomo de jardín

room-attic = Desván
scene-old-trunk = Baúl viejo
scene-telescope = Telescopio
scene-bat = Murciélago al revés
scene-prize-odd-one-out = Huevo distinto
scene-prize-singles = Calcetín suelto
scene-prize-cracked-mirror = Espejo roto
scene-prize-twenty-one = Cohete
scene-prize-summit = Montaña en bola de nieve

room-treehouse = Casa del árbol
scene-chessboard = Tablero de ajedrez
scene-squirrel = Ardilla
scene-owl = Búho
scene-prize-both-rows = Dos bellotas
scene-prize-the-queen = Reina de oro
scene-prize-safe-pairs = Cofre del tesoro

room-pond = Estanque
scene-sunflower = Girasol
scene-frog = Rana
scene-snail = Caracol
scene-prize-twice-as-many = Mamá pato y patitos
scene-prize-smallest-bundle = Paquete de lunares
scene-prize-big-heap = Caracola de oro

room-lawn = Césped
scene-skittles = Bolos
scene-beehive = Colmena
scene-bird-bath = Baño de pájaros
scene-prize-down-the-middle = Bola roja
scene-prize-mirror-rows = Mariposa
scene-prize-skittle-alley = Copa de oro

room-observatory = Observatorio
scene-orrery = Planetas de cuerda
scene-scales = Balanza
scene-moon-globe = Globo lunar
scene-prize-skip-two = Cometa en frasco
scene-prize-two-kinds = Sal y pimienta
scene-prize-false-twins = Dominó
scene-prize-skittles-too = Planeta con anillo
scene-prize-strange-rules = Brújula
scene-prize-sages-medley = Lechuza de oro

room-cellar = Sótano
scene-nimatron = Nimatron
scene-nimrod = Nimrod
