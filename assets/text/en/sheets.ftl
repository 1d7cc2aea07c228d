## Choosing a sheet

sheets = Print sheets
sheets-about = rules and worksheets
sheet-name = { $sheet ->
       *[rules] Rules
        [worksheet] Worksheet
        [answers] Answer key
        [plan] Lesson plan
    }
sheet-description = { $sheet ->
       *[rules] The rules on one page, with or without the secret.
        [worksheet] Boards to play in pencil, a chart and puzzles. Each number is a new sheet.
        [answers] The answers to the worksheet with this number, and a lesson plan.
        [plan] A 45-minute lesson for a class.
    }
with-the-secret = With the secret
sheet-number = Sheet
easy = Easy
hard = Hard
print = Print
save-as-file = Save as a file
sheet-opened = The sheet is open in your browser. Print it from there.
sheet-not-opened = No web browser could be opened to print from. Save the sheet as a file instead.

## The rules sheet

sheet-rules-title = The rules of Nim
sheet-rules-intro = A game for two, from age 7. You need some coins, matchsticks or pebbles. There is no luck, and never a tie.
sheet-rules-1 = Set the objects out in rows. Agree whether the last one wins or loses, and who starts.
sheet-rules-2 = On your turn, take as many as you like from one row. You must take at least one.
sheet-rules-3 = Take turns until the table is empty.
sheet-terms = { $limit ->
        [0] { rule-short }.
       *[other] { rule-short }. { take-limit }.
    }
sheet-diagram = Rows of { $rows }
sheet-endings = Two ways to end
sheet-normal = Normal play: whoever takes the last object wins.
sheet-misere = Misère play: whoever takes the last object loses. This is the traditional rule.
sheet-21 = The 21 Game
sheet-21-rules = Take 1, 2 or 3 from a row of 21, and the last one loses. Or count aloud: whoever says 21 loses.
sheet-21-trick = Go second, and leave { $sizes }.
sheet-21-tip = In the 21 Game: { $trick }
sheet-tips = How to win
sheet-tip-1 = Leave two equal rows, then copy each move in the other row. Any rows that pair up work too, and so does 1-2-3.
sheet-tip-2 = The secret: split each row into bundles of 1, 2, 4, 8 and so on, biggest first. Leave every bundle with a partner of its own size. If they all have one at the start, go second.
sheet-tip-3 = In misère play, do the same until your move would leave only single objects. Then leave an odd number of them.
sheet-tip-4 = With a take limit, first set aside groups of one more than the limit. Only what remains counts.
sheet-example = Worked out: 3-4-5
sheet-bundles = Bundles
sheet-row = { $row }: { $size }
sheet-example-text = The 4s pair up, and so do the 1s, but the 2 is alone. { $answer } That leaves 1-4-5, where every bundle has a partner. It works under both rules.

## The worksheet and its answer key

sheet-title = { variant-name } · { $kind } { $seed } · { $level }
sheet-name-line = Name: ______________________________
sheet-key-about = The answers assume perfect play. Any move listed is right; one of them is crossed off.
sheet-numbered = { $number }. { $text }
sheet-play = Play with a friend
sheet-play-how = { $game ->
       *[nim] Take turns. On your turn, cross off as many as you like in one row.
        [wythoff] { sheet-play-cousin }
        [fibonacci] { sheet-play-cousin }
        [kayles] { sheet-play-cousin }
        [mixed] { sheet-play-cousin }
    }
sheet-play-cousin = Take turns to cross some off. { variant-rule } Whoever crosses off the last one wins.
sheet-play-key = Either child may win. This is who could always win.
sheet-board-blank = Winner:  first  /  second
sheet-chart = Who wins?
sheet-chart-how = There is one row. { $terms } It is your turn: write W if you can win, and L if you cannot. Start from 1.
sheet-chart-left = Left
sheet-chart-result = W or L
sheet-chart-mark = { $lost ->
        [1] L
       *[0] W
    }
sheet-chart-blank = What pattern do you see? ______________________________________________
sheet-chart-key = The L numbers are { $rule ->
        [normal] the multiples of { $size }.
       *[misere] 1 more than a multiple of { $size }.
    } Leave those.
sheet-ask-find = Cross off a winning move.
sheet-ask-choose = Go first or second? ________
sheet-puzzles-how = Take as many as you like from one row, unless the puzzle sets a limit.
sheet-first-wins = Go first, and take { $moves }.
sheet-second-wins = Go second: no first move wins.
sheet-plan = A 45-minute lesson
sheet-plan-link = One link plays these lessons in order, and saves nothing. Get it under Learn the secret, More, For a class, or add ?lessons={ $lessons } to the game’s address.
sheet-plan-1 = 10 min: play one game against the class, then let pairs play the boards. Ask: when did you know who would win?
sheet-plan-2 = 10 min: fill in the chart together from 1. A number is W if one take wins or leaves an L. Let them find the pattern (Nim Night lessons 2 and 3).
sheet-plan-3 = 15 min: try two equal rows, then bundles of 1, 2 and 4 with real objects (lessons 4 and 8). Pairs solve the puzzles.
sheet-plan-4 = 10 min: the class plays you at 3-4-5, and chooses who starts. Ask them to explain each move.

## A cousin's worksheet

sheet-cousins-chart = { $game ->
       *[wythoff] A pair of rows is safe to leave if no move from it takes all, or reaches a smaller safe pair. Each number is in just one safe pair. Write its partner, starting from 1.
        [fibonacci] You go first, with a heap of this size. Write W if you can win, and L if you cannot. Start from 2.
        [kayles] A run is worth the smallest number that no move in it can leave. No run at all is worth 0, and two runs add up as rows do in Nim: bundles with a partner cancel. Start from 1.
        [mixed] This chart is for row A. An empty row is worth 0. Any other is worth the smallest value that no move from it reaches: look up what each move leaves. Start from 1.
    }
sheet-cousins-size = { $game ->
       *[wythoff] Row
        [fibonacci] Heap
        [kayles] Run
        [mixed] Row A
    }
sheet-cousins-answer = { $game ->
       *[wythoff] Partner
        [fibonacci] W or L
        [kayles] Worth
        [mixed] Worth
    }
sheet-secret = The secret
sheet-cousins-secret = { $game ->
       *[wythoff] Leave a safe pair. To list them, take the smallest number not yet used, and pair it with the number that is 1 more, then 2 more, then 3 more: 1-2, 3-5, 4-7, 6-10, 8-13.
        [fibonacci] Split the heap into Fibonacci numbers (1, 2, 3, 5, 8, 13, 21), each time the biggest that fits. Take the smallest of them, if you may. If the heap is a Fibonacci number at the start, go second.
        [kayles] In a single run, take one or two from the very middle, and then copy each move on the other side. With several runs, treat each run’s worth as a row of Nim, and leave them cancelled.
        [mixed] Treat each row as the Nim row that it is worth, and leave every bundle a partner. A row with no rule is worth its size. Runs of 1 to 9 in Kayles are worth 1, 2, 3, 1, 4, 3, 2, 1, 4.
    }
