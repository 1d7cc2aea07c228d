### La maison du Voyage.

house-about = La maison, la nuit. { lamps-lit }.
lamps-lit = Lampes allumées : { $lit } sur { $lamps }
whole-house = Toute la maison
this-room = Entrer dans la salle
room-and-idea = { $room } : { $idea }
puzzles-of = Énigmes : { $room }
poke-it = Toucher
see-again = Revoir la scène
friends-are-here = Tes amis sont là aussi : { $names }.
cellar-about = { $machine ->
       *[nimatron] Une machine de 1940 qui joue au Nim avec des lampes. Elle marche encore !
        [nimrod] Un ordinateur de 1951 qui montre comment il pense. Il marche encore !
    }

story-opening = Une haute maison, la nuit. Ses lumières s’éteignent une à une, et des yeux clignent dans le noir. Tu entres dans la cuisine.
story-room-lit = { $room } : toutes les lampes sont allumées ! Tout se met à danser, et la lumière brille dans la nuit.
story-ending = Toutes les fenêtres de la maison brillent. Pip, Biscuit, Rocco, Mousse et Sage descendent à la cuisine, et font la fête avec toi autour de la table.

scene-moon = La lune
scene-book = Livre de leçons
scene-present = Un cadeau
scene-spectacles = Lunettes

room-kitchen = Cuisine
scene-fridge = Frigo
scene-red-kettle = Bouilloire
scene-toaster = Grille-pain
scene-prize-first-coins = Fromage
scene-prize-three-rows = Gâteau
scene-prize-one-and-many = Poule

room-hall = Entrée
scene-raincoat = Imperméable
scene-dog-basket = Panier du chien
scene-garden-door = Porte du jardin
scene-prize-short-row = Balle de tennis
scene-prize-make-three = Os en or
scene-prize-thirteen = Niche
scene-prize-long-row = Chien à roulettes

room-parlour = Salon
scene-twin-gramophone = Gramophone
scene-twin-portraits = Deux portraits
scene-lovebirds = Deux perruches
scene-prize-two-rows = Cerises
scene-prize-copycat = Deux chats
scene-prize-spare-row = Bottes
scene-prize-two-pairs = Poires
scene-prize-all-twins = Poupées en bois

room-landing = Palier
scene-spring-toy = Ressort sauteur
scene-step-drawers = Tiroirs en escalier
scene-tall-clock = Grande horloge
scene-prize-staircase = Escalier de cubes
scene-prize-tall-step = Girafe
scene-prize-extra-step = Chenille bottée
scene-prize-hidden-stairs = Trophée à l’os

room-playroom = Salle de jeux
scene-rocking-horse = Cheval à bascule
scene-seesaw = Balançoire à bascule
scene-jack-in-the-box = Diable à ressort
scene-prize-after-you = Canard à roulettes
scene-prize-count-first = Boulier
scene-prize-stairs-or-not = Toupie
scene-prize-three-seats = Petit trône

room-conservatory = Véranda
scene-snap-plant = Plante carnivore
scene-watering-can = Arrosoir
scene-lemon-tree = Citronnier
scene-prize-x-ray = Loupe
scene-prize-mending = Pot réparé
scene-prize-four-rows = Cosse de petits pois
scene-prize-classic = Cactus
scene-prize-in-your-head = Nain de jardin

room-attic = Grenier
scene-old-trunk = Vieille malle
scene-telescope = Télescope
scene-bat = Chauve-souris à l’envers
scene-prize-odd-one-out = Drôle d’œuf
scene-prize-singles = Chaussette seule
scene-prize-cracked-mirror = Miroir fêlé
scene-prize-twenty-one = Fusée
scene-prize-summit = Boule à neige du sommet

room-treehouse = Cabane
scene-chessboard = Échiquier
scene-squirrel = Écureuil
scene-owl = Hibou
scene-prize-both-rows = Glands de chêne
scene-prize-the-queen = Reine en or
scene-prize-safe-pairs = Coffre au trésor

room-pond = Mare
scene-sunflower = Tournesol
scene-frog = Grenouille
scene-snail = Escargot
scene-prize-twice-as-many = Cane et canetons
scene-prize-smallest-bundle = Baluchon à pois
scene-prize-big-heap = Coquillage en or

room-lawn = Pelouse
scene-skittles = Quilles
scene-beehive = Ruche
scene-bird-bath = Bain d’oiseaux
scene-prize-down-the-middle = Boule rouge
scene-prize-mirror-rows = Papillon
scene-prize-skittle-alley = Coupe en or

room-observatory = Observatoire
scene-orrery = Planètes à ressort
scene-scales = Balance
scene-moon-globe = Globe lunaire
scene-prize-skip-two = Comète en bocal
scene-prize-two-kinds = Sel et poivre
scene-prize-false-twins = Domino
scene-prize-skittles-too = Planète à anneau
scene-prize-strange-rules = Boussole
scene-prize-sages-medley = Chouette en or

room-cellar = Cave
scene-nimatron = Nimatron
scene-nimrod = Nimrod
