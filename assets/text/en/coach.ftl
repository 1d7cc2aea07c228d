## Positions that are good to leave. $pattern is the name of a Pattern, and $left counts its objects.

pattern = { $pattern ->
        [Nothing] nothing
        [TheLast] just the last { thing }
        [Singles] { $left } single { things }
        [Groups] { $groups ->
            [one] a group of { $size }
           *[other] { $groups } groups of { $size }
        }{ $rule ->
            [normal] {""}
           *[misere] {" "}and 1 more
        }
        [EqualRows] two equal rows
        [PairedRows] rows that pair up
        [OneTwoThree] 1-2-3
       *[Bundles] bundles that all pair up
        [Values] values whose bundles pair up
        [SingleValues] an odd number of rows worth 1
        [SafePair] the pair { $pair }
        [OutOfReach] { $bundles ->
            [one] the Fibonacci number { $sum }
           *[other] the bundles { $sum }
        }
        [TwinRuns] runs that each have a twin
        [RunValues] runs that balance each other
        [RowValues] { $rows ->
            [1] a row worth { $values }
           *[other] rows worth { $values }
        }
    }
pattern-point = { $pattern ->
        [Nothing] You win!
        [TheLast] They have to take it.
        [Singles] { $rule ->
            [normal] You will get the last.
           *[misere] They will get the last. At the end, odd beats pairs!
        }
        [Groups] Then make their take and yours add up to { $size }.
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] From there, they have no winning move.
       *[Bundles] { $rule ->
            [normal] Keep them paired up.
           *[misere] Keep them paired up, until you can leave just an odd number of singles.
        }
        [Values] { $rule ->
            [normal] Keep them paired up.
           *[misere] Keep them paired up, until you can leave an odd number of 1s and nothing higher.
        }
        [SingleValues] Keep leaving an odd number of 1s and nothing higher.
        [SafePair] From there they have no winning move. Such a pair is called safe.
        [OutOfReach] They may take only { $most }, and need { $smallest }.
        [TwinRuns] Then copy each move in its twin.
        [RunValues] From there they have no winning move. The X-ray shows why.
        [RowValues] { $rows ->
            [1] From there they have no winning move.
           *[other] As Nim rows, those cancel out.
        }
    }
pattern-mirror = { $rule ->
        [normal] Then copy their moves.
       *[misere] Then copy them, until you can leave just an odd number of singles.
    }

## Hints

hint = Hint
hint-more = More
hint-can-win = Yes, you can win from here! Can you find the move?
hint-can-win-carefully = Yes, you can win! But take care: the last one loses, so pairing up can go wrong now.
hint-row = { $reach ->
       *[row] Look at row { $row }. How many should go?
        [both] Look at both rows. How many should go from each?
        [place] Look at row { $row }. Which should go?
    }
hint-move = Take { move }, to leave { pattern }. { pattern-point }
hint-lost = No move wins for sure. Take just { move } to keep the game going, and hope for a mistake.
hint-only-the-last = No move wins now: only the last { thing } is left.
hints-are-off = Hints and X-ray are off.

## The X-ray

x-ray = X-ray
x-ray-about = The X-ray checks the move you pick.
tell-me-more = More
x-ray-unpaired = { $count ->
        [0] Every bundle has a partner.
        [one] One bundle has no partner.
       *[other] { $count } bundles have no partner.
    }
x-ray-all-aside = All are set aside in groups.
x-ray-left-over = Groups of { $size } leave { $count ->
        [0] none
       *[other] { $count }
    } over, and the goal is { $rule ->
        [normal] none.
       *[misere] 1.
    }
x-ray-misere-turn = The goal flips now: an odd number of singles, and no bigger bundle.
x-ray-no-singles = There are no singles, and the goal is an odd number.
x-ray-singles = Now count the singles: { $count } is { $odd ->
        [1] odd.
       *[0] even.
    }
x-ray-last = That takes the last one, which { $rule ->
        [normal] wins!
       *[misere] loses.
    }
x-ray-good-take = That is a winning take!
x-ray-poor-take = Then the other side could win.
x-ray-mover-wins = Whoever moves next can win.
x-ray-mover-loses = Whoever moves next should lose.
x-ray-column = { $size }s
x-ray-column-verdict = { $odd ->
        [1] no partner
       *[0] paired
    }
x-ray-singles-verdict = { $odd ->
        [1] odd
       *[0] even
    }
x-ray-aside = set aside
x-ray-row = { row-summary }. { $bundles }
x-ray-worth =
    { $count }
    worth { $value }
nim-sum = Nim-sum
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $groups ->
        [one] 1 group
       *[other] { $groups } groups
    } of { $size } set aside, which leaves { $value }.
x-ray-row-paired = A bundle of { $size }, paired with row { $row }.
x-ray-row-alone = A bundle of { $size } with no partner.
x-ray-row-single = A single.

## Review

review = Review
review-move = Move { $number } of { $moves }
review-kept = That kept the win.
review-no-way = { $name } could win, whatever was taken.
review-slip = That gave the win away! Better: { move }.
review-end = { $name } won. Move { $number } decided the game.
review-end-no-slip = { $name } held the win from the start, and never let go.
review-wrong-seat = { $name } never had a winning move, right from the start. Try the other seat!
review-swap = Swap seats
review-try = Try from here
back-to-the-night = Back to game night
only-practice = That was only practice.
review-key = Key move
review-back = Previous move
review-forward = Next move
review-holders = Who held the win, from the start and after each move: { $names }.

## Lessons and puzzles

learn = Learn the secret
lessons = Lessons
lessons-known = You know { $known } of { $lessons }
lesson-number = Lesson { $lesson }
lesson-name = Lesson { $lesson }: { $title }
lesson-known = Known
lesson-heading = Lesson { $lesson }, step { $step } of { $steps }
lesson-offer = Lesson { $lesson } can help: { $title }
lesson-link = Lesson link
# $kind is link, or on the desktop command.
link-kind = { $kind ->
       *[link] link
        [command] command
    }
lesson-link-about = This { link-kind } opens lesson { $lesson }, for a class or a friend.
copy-link = Copy the { link-kind }
link-copied = The { link-kind } is copied.
for-a-class = For a class
for-a-class-about = one link for several lessons
class-link = Class link
class-link-about = This { link-kind } plays the ticked lessons in order, and saves nothing.
class-done = All done!
show-the-teacher = Show this to your teacher.
next-pupil = Next pupil
whose-lessons = Whose are these?
whose-lessons-about = Some lessons were done here as a guest. Choose who did them.
learner-is = Learning: { $name }
reset-progress = Reset progress
ask-reset = Forget the lessons, puzzles and token of { $name }?
yes-reset = Yes, forget
next = Next
next-lesson = Next lesson
try-again = Try again
play-on = Play on
coach-ready = I’m ready
coach-your-move = Your turn. What will you leave?
coach-good-move = Good move! Now it’s Sage’s turn.
coach-watch = Let’s see what Sage does.
coach-keep-going = Well done so far. What will you leave this time?
coach-playing-on = Play on, and watch how Sage does it.
slip-left = Sage left you { pattern }, so she can win.
slip-lost = { $rule ->
        [normal] Sage got the last { thing }.
       *[misere] You took the last { thing }, and that loses.
    }
slip-other-move = Try a different take!
slip-other-seat = Swap who goes first!
chart-ask = Right! Now it’s your turn with { counted-things } left: can you win?
chart-yes = I can win
chart-no = I cannot
chart-can-win = Look again: you could take { $count } and leave { $left }. That number has a cross!
chart-only-the-last = You would have to take that last { thing }. So can you win?
chart-cannot-win = Look again: every take leaves a number with a tick. Then the other player can win.
chart-so-far = The chart: you can win from { $wins }, and cannot from { $losses }.
chart-none = none yet
puzzles = Puzzles
puzzle-number = Puzzle { $number }
next-puzzle = Next puzzle
puzzle-find = Find a winning move. Check the rule first!
puzzle-choose = Would you go first or second? Check the rule first!
puzzle-found = Yes! You left { pattern }.
puzzle-first = Yes! Going first, you take { move } and leave { pattern }.
puzzle-second = Yes! Whoever starts with { pattern } has no winning move.

## History and the exhibits. $machine is nimatron or nimrod.

history = History
history-card = { $title }. { $text }
history-about = and two old machines
history-bouton-title = 1901: a name and a secret
history-bouton = People in Europe played games like this in the 1500s. In 1901 Charles Bouton of Harvard worked out the secret, and called the game Nim. The name may come from the German word “nimm”, which means “take”.
history-nimatron-title = 1940: the Nimatron
history-nimatron = Edward Condon’s machine played Nim on lamps at the New York World’s Fair. It paused so that it seemed to think, and gave a token to anyone who beat it. Ours is a tribute, not a true copy.
history-nimrod-title = 1951: Nimrod
history-nimrod = Nimrod was one of the first computers built to play a game. It could slow down and show its working, step by step. Ours is a tribute, not a true copy.
history-marienbad-title = 1961: Marienbad
history-marienbad = The film Last Year at Marienbad made one table famous: rows of 1, 3, 5 and 7, where the last one loses. Whoever goes second can always win it.
machine-name = { $machine ->
       *[nimatron] Nimatron
        [nimrod] Nimrod
    }
play-machine = Play { machine-name }
nimatron-token = You have its token!
exhibit-heading = A tribute to { $machine ->
       *[nimatron] the Nimatron
        [nimrod] Nimrod
    }
exhibit-welcome = Put out lamps in one row, and get the last. { $machine ->
       *[nimatron] This start can be won, for a token!
        [nimrod] This start can be won!
    }
exhibit-your-turn = Your turn. Pick the lamps to put out, then press Take.
exhibit-beaten = { $machine ->
       *[nimatron] You beat the Nimatron! Here is your token.
        [nimrod] You beat Nimrod, working and all!
    }
exhibit-wins = { $name } put out the last lamp. Every start can be won, so try another!
play-again = Play again
next-step = Next step
nimatron-pauses = It knows its move already. It only pauses so that it seems to think.
nimatron-paused = It knew its move at once, and only paused to seem to think. Now it’s your turn.
nimrod-binary = Step 1: Nimrod writes each row in binary. That gives { $rows }.
nimrod-columns = Step 2: it adds each column, and writes 1 for odd and 0 for even. That gives { $sum }.
nimrod-move = Step 3: changing row { $row } from { $from } to { $to } makes all columns even. It takes { $count }.
nimrod-no-win = Step 3: all columns are even, so no move wins. It takes { $count } from row { $row }, and hopes.
