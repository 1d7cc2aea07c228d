### Everything a player reads. Write for a seven-year-old, and never mock the loser.
###
### $objects is coins, matchsticks, pebbles or counters. $rule is normal or misere.
### $who is "you" for the only person at the table, and "named" for anyone else.

## Objects

thing = { $objects ->
       *[coins] coin
        [matchsticks] matchstick
        [pebbles] pebble
        [counters] counter
    }
things = { $objects ->
       *[coins] coins
        [matchsticks] matchsticks
        [pebbles] pebbles
        [counters] counters
    }
counted-things = { $count ->
        [one] { $count } { thing }
       *[other] { $count } { things }
    }
objects-name = { $objects ->
       *[coins] Coins
        [matchsticks] Matchsticks
        [pebbles] Pebbles
        [counters] Counters
    }
object-name = Row { $row }, { thing } { $number } of { $size }

## Players

you = You
animal-name = { $animal ->
       *[fox] Fox
        [owl] Owl
        [bear] Bear
        [cat] Cat
        [frog] Frog
        [rabbit] Rabbit
        [panda] Panda
        [penguin] Penguin
    }
level-name = { $level ->
       *[beginner] Beginner
        [casual] Casual
        [clever] Clever
        [expert] Expert
        [perfect] Perfect
        [human] A friend
    }
level-description = { $level ->
       *[beginner] The computer guesses until the very last move.
        [casual] The computer sees how to win when only a few are left.
        [clever] The computer knows short endings, and rows that pair up.
        [expert] The computer knows long endings, and rows that pair up.
        [perfect] The computer knows the secret, and never lets a win go.
        [human] Two people take turns on this screen.
    }
turn = { $who ->
        [you] Your turn
       *[named] { $name }’s turn
    }
starts = { $who ->
        [you] You start
       *[named] { $name } starts
    }

## The rule

rule = Whoever takes the { rule-stress }
# The part of the rule that is set in gold.
rule-stress = last { thing } { $rule ->
        [normal] wins
       *[misere] loses
    }
rule-short = { $rule ->
        [normal] Last one wins
       *[misere] Last one loses
    }
rule-name = { $rule ->
        [normal] last one wins (normal)
       *[misere] last one loses (misère)
    }
rule-card-if = Take the last { thing } and
rule-card-verdict = { $rule ->
        [normal] you win!
       *[misere] you lose
    }
take-limit = { $limit ->
        [one] Take only 1 a turn
        [2] Take 1 or 2 a turn
       *[other] Take 1 to { $limit } a turn
    }

## At the table

take = Take { counted-things }
take-nothing-yet = Take { things }
take-prompt = Tap some { things }
computer-taking = { $count ->
        [0] Thinking...
       *[other] Taking { counted-things }
    }
game-over = Game over
one-more = One more
one-fewer = One fewer
undo = Undo
redo = Redo
row-summary = Row { $row }: { counted-things }
row-sum = { $size } − { $count } = { $left }
last-move = { $name } took { $count } from row { $row }.

notice-one-row = One row at a time. Now row { $row }.
notice-illegal = Oops: { $cause }.
notice-wait = Wait, it’s { $name }’s turn.
notice-choose-row = First press a row’s letter.
notice-pick-first = Tap some { things } first.
notice-undid = Move undone.
notice-redid = Move played again.
notice-restarted = Back to the start.
notice-muted = Sound off.
notice-unmuted = Sound on.

status-toss = Flipping a coin to see who starts.
status-new-game = { $rule }.
status-moved = { $name } took { counted-things } from row { $row }.
status-holding = Row { $row }: { $count } of { $size } picked up.
status-turn = { $turn }.

result-winner = { $who ->
        [you] You win!
       *[named] { $name } wins!
    }
result-reason = { $name } took the last { thing }, and the last one { $rule ->
        [normal] wins.
       *[misere] loses.
    }
rematch = Rematch
rematch-starter = { starts } the rematch.

## Title and menu

game-name = Nim Night
window-title = { game-name } · { $code }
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
bad-link = That link did not work: { $cause }.

## Set-up

start = Start
setup-chosen = { $heading }: { $choice }
setup-table = Table
setup-rule = Rule
setup-objects = Objects
setup-opponent = Opponent
who-starts = Who starts?
coin-flip = Coin flip
table-name = { $table ->
        [table-classic] 3-4-5
        [table-marienbad] 1-3-5-7
        [table-21-game] 21 Game, take 1 to 3
        [table-thirteen] 13 counters, take 1 or 2
       *[own] Your own
    }
table-short-name = { $table ->
        [table-classic] 3-4-5
        [table-marienbad] 1-3-5-7
        [table-21-game] 21
        [table-thirteen] 13
       *[own] Own
    }
choose-animals = Choose animals
your-animal = Your animal
friends-animal = Your friend’s animal
own-table = Your own table
game-code = Game code
game-code-hint = Type a code, or use − and + below.
rows = Rows
row = Row { $row }
limit = Limit
no-limit = none
step-down = { $name }: less
step-up = { $name }: more
step-value = { $name }: { $value }

## The ladder

level-beaten = You have a star for beating it on this table. { $description }
next-opponent = Next: { $name }

## Game night: setting up. $rule here is the name of a StartRule or a WinRule.

game-night = Game night
who-is-playing = Who is playing?
computer-seat = The computer can play too
tap-two-players = Tap two or more players.
names = Names
options = Options
record = Record
former-player = Someone
start-rule = { $rule ->
       *[YoungerChooses] Younger chooses
        [NewerChooses] Newer player chooses
        [LoserChooses] Loser chooses
        [YoungestStarts] Youngest starts
        [TakeTurns] Take turns
        [CoinFlip] Coin flip
    }
length-heading = Two players play
length-name = { $games ->
        [0] Keep going
       *[other] Best of { $games }
    }
tables-heading = Tables
tables-mixed = Mixed
win-rule-heading = The last one
win-rule = { $rule ->
       *[Misere] Loses
        [Normal] Wins
        [Mixed] Changes
    }
night-endless = Play as long as you like
night-at-most = Up to { $games } games, about { $minutes } min
night-length = { $games ->
        [0] That was the last game
        [one] 1 game, about { $minutes } min
       *[other] { $games } games, about { $minutes } min
    }
name = Name
name-optional = { $animal }’s name, if you like
new-to-nim = New to Nim
helping-hand = Helping hand
helping-hand-about = A lucky token shows a good move. You get one more after a loss, and one fewer after a win.
hand-if-younger = If younger
hand-always = Always
hand-never = Never
tokens-a-game = { $count ->
        [one] 1 lucky token a game
       *[other] { $count } lucky tokens a game
    }
ask-age-again = Ask age again
delete = Delete
who-is-younger = Who is younger?
status-who-is-younger = Who is younger, { $one } or { $other }?
same-age = The same age

## Game night: at the table

chooses = { $name } chooses.
choose-younger = { $name }, you are younger.
choose-newer = { $name }, you are newer.
game-number = Game { $game }
choose-prompt = Game { $game }: look, then choose.
choose-with-help = This time, try Help me choose.
status-choosing = { $name } chooses to go first or second.
notice-starts = { $starts }.
go-first = I go first
go-second = I go second
help-me-choose = Help me choose
advice-go-first = Going first is best here.
advice-go-second = Going second is best here.
advice-row = Try row { $row }. Tap again for more.
advice-move = Try taking { $count } from row { $row }.
advice-lost = No sure win now. Token kept!
advice-no-tokens = No tokens left. You can do it!
advice-sure = Sure? There is a better move.
sure-yes = Yes, I’m sure
sure-use-token = Use a token
token-use = Use a lucky token
token-show-move = Show the move
tokens-left = { $count ->
        [one] 1 lucky token left
       *[other] { $count } lucky tokens left
    }
tokens-of = { $name }: { tokens-left }

## Game night: between games, and after

next-game = Next game
who-is-next = Who’s next?
finish-now = Finish now
to-the-podium = To the podium
standings = Standings
join-or-leave = Join or leave
score = { $one } { $ones } – { $others } { $other }
next-pair = Next: { $one } and { $other }
night-is-over = No more games to play tonight.
standing = { $place }. { $name }: { $record }
record-line = won { $wins }, lost { $losses }
record-left = won { $wins }, went home
tie-break = Level on wins? Fewer losses, then who beat whom.
well-played = Well played!
podium-line = { $place }. { $name }, { $wins ->
        [0] well played
        [one] 1 win
       *[other] { $wins } wins
    }
status-podium = The night is over. First place: { $names }.
remark-won-every-game = Won every single game.
remark-beat-the-winner = Won a game against a champion.
remark-won-from-harder-seat = Won from the harder seat.
remark-bounced-back = Bounced back with a win.
remark-winning-moves = { $count ->
        [one] Made a perfect move.
       *[other] Made { $count } perfect moves.
    }
remark-took-harder-seat = Took on the harder seat.
remark-played = { $count ->
        [one] Played a game right to the end.
       *[other] Played { $count } games right to the end.
    }
remark-joined = Joined us at the table.
family-record = Family record
past-nights = Past nights
head-to-head = Head to head
record-empty = Your game nights will be kept here.
night-shared = a shared win
night-won-by = { $name } won
night-games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
date = { $day } { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    } { $year }
previous-page = Previous page
next-page = Next page
page-of = { $page } of { $pages }

## Saves

saved-games = Saved games
saved-games-about = Everything is saved on this device as you play, and never leaves it. Export a copy to keep it safe, or to move it.
export = Export to a file
import = Import from a file
erase = Delete everything
cancel = No, keep it
ask-restart = Start this game again? The moves so far are lost.
yes-restart = Yes, restart
ask-delete = Delete { $name }? Their name, tokens and scores go for good.
yes-delete = Yes, delete
ask-erase = Delete every player, night, star and setting? This cannot be undone.
yes-erase = Yes, delete
ask-import = Replace what is saved here with this file? It has { $players ->
        [one] 1 player
       *[other] { $players } players
    } and { $nights ->
        [one] 1 night.
       *[other] { $nights } nights.
    }
yes-import = Yes, replace
exported = The file is saved.
imported = The file is imported.
import-refused = Nothing was changed: { $cause }.
no-file-chosen = No file was chosen.
file-failed = That file cannot be used: { $cause }.
save-restored = The save was damaged or missing, so the last good copy is in use.
save-damaged = The save was damaged and has been set aside. We are starting afresh.
save-newer = The save is from a newer Nim Night and is left as it is. You can play, but the game cannot save.
save-failed = The game cannot save: { $cause }. You can still play.

## How to play

how-pick = { $limit ->
        [0] On your turn, tap as many { things } as you like, all in one row.
        [one] On your turn, tap one { thing }.
       *[other] On your turn, tap up to { $limit } { things }, all in one row.
    }
how-take = Press Take. Then it’s the other player’s turn.
how-take-button = Take
how-win = { $rule }!
how-keys = Keys: a letter chooses the row, a number says how many, and Enter takes. U undoes, R redoes, M mutes, and Esc opens the menu.

## Settings

sound = Sound
volume = Volume
mute = Mute
animation-speed = Animation speed
speed-name = { $speed ->
        [slow] Slow
       *[normal] Normal
        [fast] Fast
    }
reduced-motion = Reduced motion

## Causes. Each is set into a longer line.

error-nothing-on-the-table = nothing on the table
error-too-many-rows = at most { $most } rows
error-row-too-long = row { $row } can hold at most { $most }
error-too-many-objects = at most { $most } objects in all, not { $total }
error-limit-range = the take limit must be from 1 to { $most }
error-game-over = the game is already over, with nothing on the table
error-no-such-row = there is no row { $row }
error-takes-nothing = take at least 1
error-over-the-limit = at most { $limit } a turn
error-not-enough-left = { $left ->
        [0] row { $row } is empty
       *[other] row { $row } has only { $left } left
    }
error-illegal-move = move { $number }: { $cause }
error-too-long = a code can be at most { $most } KiB long
error-stray-character = “{ $text }” does not belong in a code
error-leading-zero = “{ $text }” has a leading zero
error-unknown-word = “{ $text }” is not a table, rule or move
error-no-rows = start with the rows, like 3-4-5
error-missing-row = a row’s number is missing or negative
error-unmatched-bracket = brackets go in a pair, around the rows
error-missing-number = “{ $text }” needs a number after it
error-stray-number = the rows must come first, all together
error-two-rules = give one rule, normal or misere
error-two-limits = give one take limit
error-setting-after-moves = the rule and limit go before the moves
error-name-too-long = at most { $most } characters
error-save-too-large = the file is larger than { $most } MB
error-not-a-save = that is not a Nim Night save
error-save-newer = the file is from a newer Nim Night
error-save-damaged = the file is damaged ({ $cause })
error-save-field = impossible “{ $field }”
error-storage-blocked = this browser blocks storage
error-storage-full = this browser’s storage is full
error-not-a-choice = { $option } cannot be “{ $text }”; choose from { $choices }
error-not-a-seed = seed cannot be “{ $text }”; give a whole number from 0 to { $most }

## Command line

cli-help =
    Nim Night: Nim with coins and matchsticks that feel real.

    Usage:
      nim-night [OPTIONS]              the title screen
      nim-night CODE [OPTIONS]         straight to that table
      nim-night solve [--json] [CODE]  who wins, and how; without CODE, one code
                                       per line of standard input

    Options:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        who makes the game's first move
      --objects coins|matchsticks|pebbles|counters
      --seed N                         the same seed gives the same computer moves
      --data-dir DIR                   where the save lives
      -h, --help     -V, --version

    A code is the rows, then any take limit, the rule and the moves so far:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"
cli-bad-arguments =
    nim-night: { $cause }
    Try “nim-night --help”.
cli-missing-value = { $option } needs a value
cli-unexpected-value = { $option } takes no value
cli-unknown-option = there is no option { $option } here
cli-built-without-game = nim-night: this build has only “solve”. Build with the default features to play.

solve-bad-code = nim-night: { $cause }
solve-bad-line = line { $number }: { $cause }
solve-not-utf8 = this is not UTF-8 text; save the file as UTF-8
solve-cannot-continue = nim-night: reading or writing failed: { $cause }
solve-won = { $code }: the player to move wins, by taking { $moves }.
solve-move = { $count } from row { $row }
solve-either = { $first }, or { $second }
solve-lost = { $code }: the player to move loses against perfect play.
solve-over = { $code }: the game is over, and the player who took the last object { $rule ->
        [normal] won.
       *[misere] lost.
    }

desktop-try-browser = You can play the browser build instead: run “scripts/play --web” in the game’s source folder.
desktop-no-display =
    nim-night: there is no display to open a window on. On Linux, check DISPLAY or WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: no usable graphics driver was found. The game needs Vulkan, Metal or DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: the graphics driver failed.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: the game’s window could not start: { $cause }
    { desktop-try-browser }

## The web page. web/build copies these into index.html, so each is one line of plain text.

page-description = Nim with coins and matchsticks that feel real. Play the computer or a friend.
page-loading = Setting the table...
page-needs-javascript = Nim Night needs JavaScript.
page-download-failed = The game could not be downloaded. Check your connection.
page-no-webgl = This browser has no WebGL 2, which the game draws with. Try another browser, or turn on hardware acceleration.
page-graphics-lost = The browser took the game’s graphics away. Your game is safe.
page-crashed = Something went wrong inside the game. Your game is safe.
page-try-again = Bring the game back
