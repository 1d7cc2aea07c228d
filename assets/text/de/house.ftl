### The house of the Journey.

house-about = Das Haus bei Nacht. { lamps-lit }.
lamps-lit = Lampen an: { $lit } von { $lamps }
whole-house = Das ganze Haus
this-room = In den Raum gehen
room-and-idea = { $room }: { $idea }
puzzles-of = Rätsel: { $room }
poke-it = Anstupsen
see-again = Szene noch mal sehen
friends-are-here = Deine Freunde sind auch da: { $names }.
cellar-about = { $machine ->
       *[nimatron] Eine Maschine von 1940, die Nim mit Lampen spielt. Sie läuft noch!
        [nimrod] Ein Computer von 1951, der zeigt, wie er denkt. Er läuft noch!
    }

story-opening = Ein hohes Haus bei Nacht. Ein Licht nach dem anderen geht aus, und im Dunkeln blinzeln Augen. Du gehst in die Küche.
story-room-lit = { $room }: Alle Lampen sind an! Alles hier tanzt, und das Licht strahlt in die Nacht hinaus.
story-ending = Alle Fenster im Haus leuchten. Pip, Krümel, Rocco, Trude und Sofia kommen in die Küche herunter und jubeln mit dir am Tisch.

scene-moon = Der Mond
scene-book = Buch mit Lektionen
scene-present = Ein Geschenk
scene-spectacles = Brille

room-kitchen = Küche
scene-fridge = Kühlschrank
scene-red-kettle = Teekessel
scene-toaster = Toaster
scene-prize-first-coins = Käse
scene-prize-three-rows = Torte
scene-prize-one-and-many = Henne

room-hall = Flur
scene-raincoat = Regenmantel
scene-dog-basket = Hundekorb
scene-garden-door = Gartentür
scene-prize-short-row = Tennisball
scene-prize-make-three = Goldener Knochen
scene-prize-thirteen = Hundehütte
scene-prize-long-row = Hund auf Rädern

room-parlour = Stube
scene-twin-gramophone = Grammofon
scene-twin-portraits = Zwei Porträts
scene-lovebirds = Vogelpärchen
scene-prize-two-rows = Kirschen
scene-prize-copycat = Zwei Katzen
scene-prize-spare-row = Stiefel
scene-prize-two-pairs = Birnen
scene-prize-all-twins = Holzpuppen

room-landing = Treppenhaus
scene-spring-toy = Treppenspirale
scene-step-drawers = Stufenkommode
scene-tall-clock = Standuhr
scene-prize-staircase = Klötzchentreppe
scene-prize-tall-step = Giraffe
scene-prize-extra-step = Raupe in Stiefeln
scene-prize-hidden-stairs = Knochenpokal

room-playroom = Spielzimmer
scene-rocking-horse = Schaukelpferd
scene-seesaw = Wippe
scene-jack-in-the-box = Springteufel
scene-prize-after-you = Ente auf Rädern
scene-prize-count-first = Rechenrahmen
scene-prize-stairs-or-not = Kreisel
scene-prize-three-seats = Kleiner Thron

room-conservatory = Wintergarten
scene-snap-plant = Schnapp-Pflanze
scene-watering-can = Gießkanne
scene-lemon-tree = Zitronenbaum
scene-prize-x-ray = Lupe
scene-prize-mending = Geklebter Topf
scene-prize-four-rows = Erbsenschote
scene-prize-classic = Kaktus
scene-prize-in-your-head = Gartenzwerg

room-attic = Dachboden
scene-old-trunk = Alte Truhe
scene-telescope = Fernrohr
scene-bat = Fledermaus kopfüber
scene-prize-odd-one-out = Kuckucksei
scene-prize-singles = Einzelne Socke
scene-prize-cracked-mirror = Spiegel mit Riss
scene-prize-twenty-one = Rakete
scene-prize-summit = Schneekugel mit Berg

room-treehouse = Baumhaus
scene-chessboard = Schachbrett
scene-squirrel = Eichhörnchen
scene-owl = Eule
scene-prize-both-rows = Zwei Eicheln
scene-prize-the-queen = Goldene Dame
scene-prize-safe-pairs = Schatzkiste

room-pond = Teich
scene-sunflower = Sonnenblume
scene-frog = Frosch
scene-snail = Schnecke
scene-prize-twice-as-many = Ente mit Küken
scene-prize-smallest-bundle = Bündel mit Punkten
scene-prize-big-heap = Goldene Muschel

room-lawn = Wiese
scene-skittles = Kegel
scene-beehive = Bienenstock
scene-bird-bath = Vogelbad
scene-prize-down-the-middle = Rote Kugel
scene-prize-mirror-rows = Schmetterling
scene-prize-skittle-alley = Goldpokal

room-observatory = Sternwarte
scene-orrery = Planetenuhr
scene-scales = Waage
scene-moon-globe = Mondglobus
scene-prize-skip-two = Komet im Glas
scene-prize-two-kinds = Salz und Pfeffer
scene-prize-false-twins = Dominostein
scene-prize-skittles-too = Ringplanet
scene-prize-strange-rules = Kompass
scene-prize-sages-medley = Goldene Eule

room-cellar = Keller
scene-nimatron = Nimatron
scene-nimrod = Nimrod
