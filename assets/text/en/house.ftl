### The house of the Journey. Its rooms are in assets/house.json.

house-about = The house at night. { lamps-lit }.
lamps-lit = Lamps lit: { $lit } of { $lamps }
whole-house = The whole house
this-room = Go into the room
room-and-idea = { $room }: { $idea }
puzzles-of = Puzzles: { $room }
poke-it = Poke it
see-again = See the scene again
friends-are-here = Your friends have come too: { $names }.
cellar-about = { $machine ->
       *[nimatron] A machine from 1940 that plays Nim on lamps. It still works!
        [nimrod] A computer from 1951 that shows how it thinks. It still works!
    }

## The story has no words. These describe it to a screen reader.

story-opening = A tall house at night. One by one its lights go out, and eyes blink in the dark. You walk into the kitchen.
story-room-lit = { $room }: every lamp is lit! Everything in the room dances, and its light shines out into the night.
story-ending = Every window of the house is alight. Pip, Biscuit, Rocco, Moss and Sage come down to the kitchen, and cheer with you round the table.

## What can be pressed in the scenery

scene-moon = The moon
scene-book = Book of lessons
scene-present = A present
scene-spectacles = Spectacles

room-kitchen = Kitchen
scene-fridge = Fridge
scene-red-kettle = Kettle
scene-toaster = Toaster
scene-prize-first-coins = Cheese
scene-prize-three-rows = Cake
scene-prize-one-and-many = Hen

room-hall = Hall
scene-raincoat = Raincoat
scene-dog-basket = Dog basket
scene-garden-door = Garden door
scene-prize-short-row = Tennis ball
scene-prize-make-three = Golden bone
scene-prize-thirteen = Kennel
scene-prize-long-row = Dog on wheels

room-parlour = Parlour
scene-twin-gramophone = Gramophone
scene-twin-portraits = Two portraits
scene-lovebirds = Lovebirds
scene-prize-two-rows = Cherries
scene-prize-copycat = Two cats
scene-prize-spare-row = Boots
scene-prize-two-pairs = Pears
scene-prize-all-twins = Wooden dolls

room-landing = Landing
scene-spring-toy = Springy toy
scene-step-drawers = Stair drawers
scene-tall-clock = Tall clock
scene-prize-staircase = Block stairs
scene-prize-tall-step = Giraffe
scene-prize-extra-step = Caterpillar in boots
scene-prize-hidden-stairs = Bone cup

room-playroom = Playroom
scene-rocking-horse = Rocking horse
scene-seesaw = Seesaw
scene-jack-in-the-box = Jack-in-the-box
scene-prize-after-you = Duck on wheels
scene-prize-count-first = Abacus
scene-prize-stairs-or-not = Spinning top
scene-prize-three-seats = Little throne

room-conservatory = Conservatory
scene-snap-plant = Snappy plant
scene-watering-can = Watering can
scene-lemon-tree = Lemon tree
scene-prize-x-ray = Magnifying glass
scene-prize-mending = Mended pot
scene-prize-four-rows = Pea pod
scene-prize-classic = Cactus
scene-prize-in-your-head = Garden gnome

room-attic = Attic
scene-old-trunk = Old trunk
scene-telescope = Telescope
scene-bat = Upside-down bat
scene-prize-odd-one-out = Odd egg
scene-prize-singles = Single sock
scene-prize-cracked-mirror = Cracked mirror
scene-prize-twenty-one = Rocket
scene-prize-summit = Mountain snow globe

room-treehouse = Treehouse
scene-chessboard = Chessboard
scene-squirrel = Squirrel
scene-owl = Owl
scene-prize-both-rows = Two acorns
scene-prize-the-queen = Golden queen
scene-prize-safe-pairs = Treasure chest

room-pond = Pond
scene-sunflower = Sunflower
scene-frog = Frog
scene-snail = Snail
scene-prize-twice-as-many = Duck and ducklings
scene-prize-smallest-bundle = Spotted bundle
scene-prize-big-heap = Golden shell

room-lawn = Lawn
scene-skittles = Skittles
scene-beehive = Beehive
scene-bird-bath = Bird bath
scene-prize-down-the-middle = Red ball
scene-prize-mirror-rows = Butterfly
scene-prize-skittle-alley = Golden cup

room-observatory = Observatory
scene-orrery = Clockwork planets
scene-scales = Scales
scene-moon-globe = Moon globe
scene-prize-skip-two = Comet in a jar
scene-prize-two-kinds = Salt and pepper
scene-prize-false-twins = Domino
scene-prize-skittles-too = Ringed planet
scene-prize-strange-rules = Compass
scene-prize-sages-medley = Golden owl

room-cellar = Cellar
scene-nimatron = Nimatron
scene-nimrod = Nimrod
