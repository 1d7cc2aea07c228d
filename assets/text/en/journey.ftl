### The Journey. Its chapters and tables are in assets/journey.json.
###
### A .tip is said by the chapter's host. It points the way and fits two short lines on a phone.

journey = Journey
journey-house = House
back-to-journey = Back to the Journey
other-game = Other game
journey-table = Table { $number }: { $title }
journey-stars = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
journey-closed = { $wins ->
        [one] Win 1 more table in “{ $chapter }”, and come in!
       *[other] Win { $wins } more tables in “{ $chapter }”, and come in!
    }
open-all = Open every room
ask-open-all = A question for a grown-up: open every room for { $name }? The stars are still there to be won.
yes-open-all = Yes, open them
who-travels = Who is playing?
traveller-is = Playing: { $name }

## What each star asks. Each asks for those before it too.

goal = { $stars ->
       *[1] Win
        [2] Use no hint, X-ray or undo
        [3] And never let the win go
    }
goal-short = { $stars ->
       *[1] Win
        [2] No help
        [3] No slips
    }
goal-earned = { goal }: earned
goals = One star: win. Two stars: win with no hint or undo, and no X-ray. Three stars: also never let the win go.

## At the table

practice = Only practice
choose-a-seat = First or second? Look, then choose.
round-of = Game { $round } of { $rounds }. First or second?
rounds-won = { $round } won, { $left } to go!
next-table = Next table
onward = Onward!
help-costs-stars = Help leaves you only one star. Press again to use it.
help-costs-the-star = A win with help earns no star. Press again to use it.
skip = Skip
handed-hint = Here, have my bulb for hints!
handed-undo = Here! Now you can undo a move.
review-try-for-one-star = Retry for 1 star
visit-hello = Hoo! I am Sage. Try my table. Who starts?
visit-secret = Well tried! There is a secret. Find me upstairs.
visit-beaten = You beat me! Know the secret? Come upstairs.
wrong-seat = { $seat ->
        [first] That table was one for going first.
       *[second] That table was one for going second.
    }
hosts-own-table = Flags are out: this is the table of { $name }.
new-in-the-room = New: { $thing }
sketch-shows = Drawn on the cloth: { pattern }.
that-leaves = That leaves { pattern }.

## The spectacles, which turn on the X-ray. Moss says the first two.

handed-spectacles = These are for you, dear. They show the secret.
spectacles-on = There! Every row is made of bundles.
put-them-on = Put them on!
no-spectacles-yet = Moss has the X-ray spectacles upstairs.

## The player ties each row into bundles of 4, 2 and 1.

tying-loose = Loose in row { $row }: { $count }.
tying-ask = Tie the biggest bundle that fits.
tying-too-big = Too big! Try a smaller one.
tying-too-small = A bigger bundle fits.
tying-done = Now give every bundle a partner.
tie-a-bundle = Tie a bundle of { $size }

## The endless run

endless-run = Endless run
endless-tip = Each table is bigger. How far can you go?
endless-closed = Beat me at the summit, and we go on!
endless-about = Choose your seat each time, and play until your first loss. There are no hints.
endless-table = Table { $round }
endless-best = Best run: { $best }
endless-over = { $won ->
        [one] You won 1 table. Your best run is { $best }.
       *[other] You won { $won } tables. Your best run is { $best }.
    }
new-run = New run
back-to-result = Back to the result

## Gifts

gifts = Gifts
presents = Presents
hats = Hat: **{ $choice }**
no-hat = None
hat-name = { $hat ->
       *[party] Party hat
        [top] Top hat
        [straw] Straw hat
        [wizard] Wizard’s hat
        [crown] Crown
        [scholar] Scholar’s cap
    }
playthings = Play with: **{ $choice }**
rooms-own-things = Each room’s own
cloth-present = { $cloth ->
       *[ginger] Gingerbread cloth
        [comet] Comet cloth
    }
present-waits = { $name } has a present for you!
present-opened = From { $name }: { $present }!
open-it = Open it!
gift-from = Win the last table of “{ $chapter }”.
cloths = Cloth: **{ $choice }**
dishes = Dishes: **{ $choice }**
metals = Coins: **{ $choice }**
decor-name = { $kind ->
       *[green] Green
        [blue] Blue
        [wine] Cherry
        [plum] Plum
        [teal] Lagoon
        [charcoal] Charcoal
        [starry] Starry night
        [cocoa] Cocoa
        [olive] Olive
        [berry] Berry
        [ginger] Gingerbread
        [comet] Comet
        [wood] Wood
        [china] China
        [slate] Slate
        [gold] Gold
        [silver] Silver
        [copper] Copper
        [jade] Jade
    }

## Chapters and tables

chapter-last-one = The last one
stage-first-coins = First coins
    .tip = I’m Pip! You go first.
stage-three-rows = Three rows
    .tip = Leave me just one row, and I’ll take it all!
stage-one-and-many = Pip’s table
    .tip = I’m wide awake now! What will you leave me?

chapter-threes = Leaving threes
stage-short-row = A short line
    .tip = Only 1 or 2 a turn. Please don’t leave me 3!
stage-make-three = Biscuit starts
    .tip = Me first! Can you make our two takes add up to 3?
stage-thirteen = 13 counters
    .tip = 3, 6, 9, 12. Those numbers make me whine.
stage-long-row = Biscuit’s table
    .tip = Woof! Now I count in threes too.

chapter-twins = Twins
stage-two-rows = Two rows
    .tip = Whatever you do, don’t make the rows equal.
stage-copycat = Copycat
    .tip = I’ll start. And no copying me, all right?
stage-spare-row = A spare row
    .tip = Two of these rows are twins. Never mind the other.
stage-two-pairs = Two pairs
    .tip = I do hope that every row can’t have a twin.
stage-all-twins = Rocco’s table
    .tip = No more going easy. I love twins too!

chapter-stairs = One, two, three
stage-staircase = The stairs
    .tip = 1, 2, 3: stairs! I always trip when I start.
stage-tall-step = A tall step
    .tip = One step is too tall. Can you mend the stairs?
stage-extra-step = A step too many
    .tip = I smell stairs in here somewhere.
stage-hidden-stairs = Biscuit’s stairs
    .tip = I have learned the stairs! Have you?

chapter-seats = Pick a seat
stage-after-you = After you
    .tip = If the rows are twins, let me start.
stage-count-first = Count first
    .tip = Count in threes. Then pick your seat.
stage-stairs-or-not = Stairs or not?
    .tip = Would I be stuck if I had to start? Then go second.
stage-three-seats = Rocco’s three games
    .tip = Beat me three times in a row. Luck won’t do!

chapter-bundles = Bundles
stage-x-ray = The X-ray
    .tip = Give every bundle a partner, dear.
stage-mending = Mending
    .tip = I spoil the pairs, and you mend them.
stage-four-rows = Four rows
    .tip = This time you tie the bundles, dear.
stage-classic = 3-4-5
    .tip = The classic! Which bundle is alone?
stage-in-your-head = Moss’s table
    .tip = Make 4s, 2s and 1s in your head. So shall I.

chapter-twist = The twist
stage-odd-one-out = Odd one out
    .tip = Here the last one loses. Leave me 1, or 3 singles.
stage-singles = Singles
    .tip = We take one each. Who gets the last?
stage-cracked-mirror = A cracked mirror
    .tip = Copy me, but take care at the end.
stage-twenty-one = The 21 Game
    .tip = 1, 5, 9, 13, 17. What comes next?
stage-summit = The summit: 1-3-5-7
    .tip = Hoo! Show me all that you know.

chapter-wythoff = Wythoff’s game
stage-both-rows = Both rows
    .tip = Careful: I can take from both rows at once!
stage-the-queen = The queen
    .tip = Walk the queen to a star. Or I will.
stage-safe-pairs = Rocco’s pairs
    .tip = 1-2, 3-5, 4-7, 6-10. I know them by heart.

chapter-fibonacci = Fibonacci Nim
stage-twice-as-many = Twice as many
    .tip = Take a few, dear. I may take twice as many.
stage-smallest-bundle = The smallest bundle
    .tip = Always take the smallest bundle.
stage-big-heap = Moss’s heap
    .tip = 1, 2, 3, 5, 8, 13. Bundle them in your head.

chapter-kayles = Kayles
stage-down-the-middle = Down the middle
    .tip = Skittles! Please don’t split them in the middle.
stage-mirror-rows = Two alleys
    .tip = Twins make me dizzy. So do equal values.
stage-skittle-alley = Biscuit’s alley
    .tip = Woof! Those values are just Nim rows.

chapter-values = Mixed tables
stage-skip-two = Never two
    .tip = Take 1, 3 or 4. Leave me a row worth 0.
stage-two-kinds = Two kinds
    .tip = Two rules! Make the rows worth the same.
stage-false-twins = False twins
    .tip = Equal rows are not always twins.
stage-skittles-too = Skittles too
    .tip = Even skittles are worth a row of Nim.
stage-strange-rules = Strange rules
    .tip = New rules. Work out their values from 0 up.
stage-sages-medley = Sage’s medley
    .tip = Hoo! Three games at once, and all are Nim.
