### Everything a player reads. Write for a seven-year-old, and never mock the loser.
###
### $objects is coins, matchsticks, pebbles, counters, skittles, biscuits, buttons or shells, and
### pieces where a mixed table has several kinds. $rule is normal or misere.
### $game is nim, wythoff, fibonacci, kayles or mixed.
### $who comes with every $name. It is "you" for the only person at the table, and "named" for anyone else.
### **Stressed** words are set in gold.
###
### The game passes numbers, keys, names and whole sentences, and never part of a sentence. Messages that
### only other messages use, such as thing and pattern, are this language's own: another may do without them.

## Joints

sentences = { $first } { $second }
list = { $first }, { $second }

## Objects

thing = { $objects ->
       *[coins] coin
        [matchsticks] matchstick
        [pebbles] pebble
        [counters] counter
        [skittles] skittle
        [biscuits] biscuit
        [buttons] button
        [shells] shell
        [pieces] piece
        [numbers] number
        [lamps] lamp
    }
things = { $objects ->
       *[coins] coins
        [matchsticks] matchsticks
        [pebbles] pebbles
        [counters] counters
        [skittles] skittles
        [biscuits] biscuits
        [buttons] buttons
        [shells] shells
        [pieces] pieces
        [numbers] numbers
        [lamps] lamps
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
        [skittles] Skittles
        [biscuits] Dog biscuits
        [buttons] Buttons
        [shells] Shells
        [numbers] Count up
    }
# $rows counts the table's rows. A table with one row never speaks of rows.
object-name = { $rows ->
        [1] { thing-as-name } { $number } of { $size }
       *[other] Row { $row }, { thing } { $number } of { $size }
    }
thing-as-name = { $objects ->
       *[coins] Coin
        [matchsticks] Matchstick
        [pebbles] Pebble
        [counters] Counter
        [skittles] Skittle
        [biscuits] Biscuit
        [buttons] Button
        [shells] Shell
        [numbers] Number
        [lamps] Lamp
    }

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
turn = { $who ->
        [you] Your turn
       *[named] { $name }’s turn
    }
starts = { $who ->
        [you] You start
       *[named] { $name } starts
    }

## The rule

# $last is the last number when counting up, and otherwise 0.
rule = { $last ->
        [0] { $rule ->
            [normal] Whoever takes the **last { thing } wins**
           *[misere] Whoever takes the **last { thing } loses**
        }
       *[other] { $rule ->
            [normal] Whoever takes **number { $last } wins**
           *[misere] Whoever takes **number { $last } loses**
        }
    }
rule-and-limit = { rule }. { $take }
rule-short = { $rule ->
        [normal] Last one wins
       *[misere] Last one loses
    }
rule-name = { $rule ->
        [normal] last one wins (normal)
       *[misere] last one loses (misère)
    }
rule-card = { $rule ->
        [normal]
            Take the last { thing } and
            **you win!**
       *[misere]
            Take the last { thing } and
            **you lose**
    }
take-any = { $rows ->
        [1] Take any number
       *[other] Take any number from one row
    }
take-limit-in-one-row = { take-limit }, from one row
take-limit = { $limit ->
        [one] Take only 1 a turn
        [2] Take 1 or 2 a turn
       *[other] Take 1 to { $limit } a turn
    }

## A move. $reach is row, both, or place, where $place is the first that it takes.
## On a table with one row it is only, or only-place.

move-source = { $reach ->
       *[row] row { $row }
        [both] both rows
        [place] row { $row } at place { $place }
    }
move = { $reach ->
        [only] { $count }
        [only-place] { $count } at place { $place }
       *[other] { $count } from { move-source }
    }
# One of the winning moves, and the joint between two of them.
solve-move = { move }
solve-either = { $first }, or { $second }

## At the table

the-table = The table
take = Take { counted-things }
take-numbers = Take { $numbers }
number-range = { $first } to { $last }
last-count = { $name } counted { $numbers }.
take-nothing-yet = Take { things }
take-prompt = Tap or drag some { things }
take-prompt-short = Pick some
# With a gamepad.
take-prompt-pad = { $rows ->
        [1] Pick with →
       *[other] Pick with ↓ and →
    }
computer-taking = { $count ->
        [0] Thinking...
       *[other] Taking { counted-things }
    }
game-over = Game over
one-more = One more
one-fewer = One fewer
undo = Undo
redo = Redo
dish = { $who ->
        [you] Your dish
       *[named] { $name }’s dish
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] Row { $row }: { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { $name } took { move }.

notice-one-row = One row at a time. Now row { $row }.
notice-illegal = Oops: { $cause }.
notice-wait = Wait, it’s { $name }’s turn.
notice-choose-row = First press a row’s letter.
notice-type-how-many = Just type how many to take.
notice-only-left = Oops: only { $left } left.
notice-choose-a-seat = Choose first or second before you pick.
notice-wrong-dish = That is { $name }’s dish.
notice-too-hasty = Too quick! Tap your dish to take.
notice-pick-first = Pick some { things } first.
notice-undid = Move undone.
notice-redid = Move played again.
notice-restarted = Back to the start.
notice-muted = Sound off.
notice-unmuted = Sound on.

status-toss = Flipping a coin to see who starts.
status-new-game = { $game ->
       *[nim] { rule }.
        [wythoff] { variant-rule } { rule }.
        [fibonacci] { variant-rule } { rule }.
        [kayles] { variant-rule } { rule }.
        [mixed] { variant-rule } { rule }.
    }
status-moved = { $reach ->
        [only] { $name } took { counted-things }.
        [only-place] { $name } took { counted-things } at place { $place }.
       *[other] { $name } took { counted-things } from { move-source }.
    }
status-holding = { $rows ->
        [1] { $count } of { $size } picked up.
       *[other] Row { $row }: { $count } of { $size } picked up.
    }
status-turn = { turn }.

result-winner = { $who ->
        [you] You win!
       *[named] { $name } wins!
    }
result-reason = { $name } took the last { thing }, and the last one { $rule ->
        [normal] wins.
       *[misere] loses.
    }
turning-point = { move } would have won.
rematch = Rematch
rematch-starter = { starts } the rematch.
