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
      --data-dir DIR                   reserved; the game stores nothing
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
