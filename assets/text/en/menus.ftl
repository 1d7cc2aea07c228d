## Title and menu

game-name = Nim Night
window-title = { game-name } · { $code }
more = More
full-screen = Full screen
quit = Quit
tagline = Easy to learn. It has a secret.
play = Play
continue = Continue
choose-a-game = Choose a game
how-to-play = How to play
settings = Settings
menu = Menu
keep-playing = Keep playing
restart = Restart
new-game = New game
main-menu = Main menu
back = Back
done = Done
unfinished-games = Unfinished games
game-between = { $one } and { $other }
forget-games = Remove the older ones
ask-forget-games = Remove every unfinished game but the latest?
bad-link = That link did not work: { $cause }.

## Set-up

start = Start
which-table = Which table?
more-tables = More tables
against-whom = Against whom?
far-away = Far away
far-away-about = Play by message, with someone who has their own device.
# A table's name where there is little room.
table-short = { $table ->
        [twenty-one] 21 Game
        [thirteen] 13 counters
       *[other] { $rows }
    }
# $table is a table-short, or a cousin's name.
game-against = { $table } against { $name }
setup-table = Table: **{ $choice }**
setup-rule = Rule: **{ $choice }**
setup-objects = Objects: **{ $choice }**
side-by-side = Side by side
face-to-face = Face to face
who-starts = Who starts?
table-name = { $table ->
        [twenty-one] 21 Game, take 1 to 3
        [thirteen] 13 counters, take 1 or 2
       *[other] { $rows }
    }
table-own = Your own
table-own-short = Own
choose-animals = Choose animals
your-animal = Your animal
friends-animal = Your friend’s animal
your-animal-is = Your animal: **{ $choice }**
friends-animal-is = Your friend’s animal: **{ $choice }**
own-table = Your own table
game-code = Game code
game-code-about = This code is the table, every move so far and who started. Type it under By message, Enter a code, to play on from here.
copy = Copy the code
copied = The code is copied.
copy-by-hand = This browser would not copy it. Select it and copy it yourself.
game-code-hint = Type a code, or use − and + below.
rows = Rows
row = Row { $row }
limit = Limit
no-limit = none
step-down = { $name }: less
step-up = { $name }: more
step-value = { $name }: { $value }

## The ladder

level-beaten = You have a star for this opponent on this table. { $description }
next-opponent = Next: { $name }
chooses-next-seat = { $who ->
        [you] You choose first or second.
       *[named] { $name } chooses first or second.
    }
running-score = { $one } { $wins }, { $other } { $others }
# $title is the name of a chapter.
offer-of-chapter = This chapter of the Journey can help: { $title }
trophies = Trophies
trophies-won = { $won } of { $all } trophies
trophy-state = { $won ->
        [1] You have this trophy.
       *[0] Win with no help to get this trophy.
    }
star-needs-no-help = Win with no help, and you get a star!

## How to play

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] Pick as many { things } as you like in one row, or the same number in both rows.
        [fibonacci] First pick any number, but not all. After that, up to twice as many as were just taken.
        [kayles] Pick one { thing }, or two that stand side by side. The gaps stay.
        [mixed] Pick in one row. The picture at its head shows how many you may take.
    }
how-pick-in-nim = { $limit ->
        [0] On your turn, pick as many { things } as you like{ in-one-row }.
        [one] On your turn, pick one { thing }.
       *[other] On your turn, pick up to { $limit } { things }{ in-one-row }.
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] , all in one row
    }
how-take = Drag them to your dish, or press Take. That ends your turn.
how-take-button = Take
how-win = { rule }!
how-keys = Keys: { $rows ->
        [1] {""}
       *[other] a letter chooses the row,{" "}
    }{ $game ->
        [kayles] ← and → move along
        [mixed] a number says how many, ← and → move along
       *[other] a number says how many
    }, and Enter takes. U undoes, R redoes, M mutes, and Esc opens the menu.
how-gamepad = Gamepad: pick with the arrows, and take with the bottom button. The right one puts back, the left one undoes, and the top one helps. The shoulder buttons reach everything else.

## Settings

sound = Sound
volume = Volume
music = Music
effects = Effects
voices = Voices
mute = Mute
opponents-talk = Opponents talk
vibration = Vibration
animation-speed = Animation speed
speed-name = { $speed ->
        [slow] Slow
       *[normal] Normal
        [fast] Fast
    }
reduced-motion = Reduced motion
large-text = Large text
hints-and-x-ray = Hints and X-ray
silent-switch = No sound? Your device may be on silent.

## Languages, and reading aloud. $language is a language’s own name for itself.

language = Language
language-about = AI models made the translations, so there may be mistakes. To send a correction, leave a comment on the game’s page.
language-on-its-way = Loading: { $language }
language-failed = That language could not be loaded: { $language }. Check your connection, and try again.
read-aloud = Read aloud
always-read-aloud = Always read aloud
read-to-me = Read to me
# Only ever spoken.
gold-button-says = The gold button says: { $button }.
no-voice = This device has no voice for English, so the game cannot read aloud.

## Credits

credits = Credits
credits-game = The code, art, music and words were made by AI models. The game is free software, under the MIT or the Apache 2.0 licence.
credits-nim = Charles Bouton found the secret of Nim in 1901.
credits-font = The letters are M PLUS Rounded 1c, by The Rounded M+ Project Authors, under the Open Font License.
credits-libraries = It is built with Bevy, egui, Kira, Box2D and Fluent. The file { $file } comes with the game, and gives the licence of every library.

## Accessibility. A command’s name and a key’s must each fit one short line.

accessibility = Accessibility
high-contrast = High contrast
flicks = Flick to take
keys-and-buttons = Keys and buttons
keyboard = Keyboard
gamepad = Gamepad
reset = Reset
press-a-key = Press a key
press-a-button = Press a button
command-up = Row above
command-down = Row below
command-put-back = Put back
command-token = Lucky token
command-previous = Previous
command-next = Next
how-changed = Your own keys and buttons are listed in Settings, under Accessibility.
access-hands = Play by touch, mouse, keys or gamepad. Nothing needs a drag.
access-eyes = Screen readers work, and the game can read aloud. Text can be larger, and motion less.
access-ears = Nothing is told by sound or colour alone. Music, effects and voices each have a volume.
access-pace = No game has a clock. There are five levels, hints, undo and lessons.
input-name = { $input ->
        [Enter] Enter
        [Escape] Esc
        [Space] Space
        [Backspace] Backspace
        [South] Bottom button
        [East] Right button
        [West] Left button
        [North] Top button
        [LeftShoulder] Left shoulder
        [RightShoulder] Right shoulder
        [Start] Start
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
