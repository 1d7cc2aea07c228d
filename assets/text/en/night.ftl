## Game night: setting up. $rule here is the name of a StartRule or a WinRule.

game-night = Game night
who-is-playing = Who is playing?
computer-seat = One to one, the computer can play too
computer-plays = { $name } plays too
tap-players = Tap everyone who is here.
players-here = { $count } players
names = Names
options = Options
record = Record
former-player = Someone
start-rule = { $rule ->
       *[YoungerChooses] Younger chooses
        [NewerChooses] Newer one chooses
        [LoserChooses] Loser chooses
        [YoungestStarts] Youngest starts
        [TakeTurns] Take turns
        [CoinFlip] Coin flip
    }
tab-tables = Tables
tab-turns = Turns
tab-extras = More
who-starts-one-to-one = One to one, who starts?
length-heading = Two players or two teams play
length-name = { $games ->
        [0] Keep going
       *[other] Best of { $games }
    }
tables-varied = Varied
win-rule-heading = The last one
win-rule = { $rule ->
       *[Misere] Loses
        [Normal] Wins
        [Mixed] Changes
    }
night-endless = Play as long as you like
night-at-most = Up to { $games } games, about { $minutes } min
night-to-go = { $games ->
        [0] That was the last game
        [one] 1 game to go, about { $minutes } min
       *[other] { $games } games to go, about { $minutes } min
    }
night-length = { $games ->
        [one] 1 game, about { $minutes } min
       *[other] { $games } games, about { $minutes } min
    }
name = Name
name-optional = { $animal }’s name, if you like
name-not-kept = That name is too long: { $cause }. It stays { $name }.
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
delete-drops-the-game = The game that they are in the middle of is dropped.
line-up = Line up!
tap-the-youngest = Tap the youngest first.
tap-the-next = Now the next youngest.
is-the-line-right = Youngest to oldest. Is that right?
age-line = From the youngest: { $names }.
of-one-age = { $names } (the same age)
same-age = The same age
same-age-about = The one you tapped last stands with the one before.
ages-why = We ask once, so that younger players get a head start.

## Game night: at the table

chooses = { $name } chooses.
choose-younger = { $name }, you are younger.
choose-newer = { $name }, you are newer.
game-number = Game { $game }
choose-prompt = Game { $game }: look, then choose.
warm-up = Warm-up
choose-in-warm-up = A warm-up: look, then choose.
warm-up-over = That one did not count.
skip-warm-up = Skip the warm-up
now-for-real = Now for real!
new-rule = New rule!
at-the-table = At the table: { $names }.
# $backer hopes that $name wins.
backs = { $backer } backs { $name }.
who-will-win = Who will win? Back a player!
were-right = { $count ->
        [one] { $names } was right!
       *[other] { $names } were right!
    }
choose-with-help = This time, try Help me choose.
status-choosing = { $who ->
        [you] You choose to go first or second.
       *[named] { $name } chooses to go first or second.
    }
notice-starts = { starts }.
go-first = I go first
go-second = I go second
help-me-choose = Help me choose
advice-go-first = Going first is best here.
advice-go-second = Going second is best here.
advice-row = Try row { $row }. Ask again for more.
advice-move = Try taking { move }.
advice-both-rows = Try both rows. Ask again for more.
advice-lost = No sure win now. Token kept!
advice-no-tokens = No tokens left. You can do it!
advice-sure = Sure? There is a better move.
sure-yes = Yes, I’m sure
sure-use-token = Use a token
sure-no = No, wait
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
ask-finish = Finish this game night? Its results are kept, but it cannot go on.
yes-finish = Yes, finish
ask-drop-game = Someone has left in the middle of a game. Drop that game, and go on?
yes-drop-game = Yes, drop it
night-left-open = The game night of { $date } is still open.
carry-on = Carry on
start-afresh = Start afresh
afresh-keeps-results = Starting afresh ends it. Its results stay in the record.
afresh-drops-the-game = Starting afresh ends it, and drops its unfinished game. Its results stay in the record.
game-moved-on = This game went on in another window. Here it is now.
night-moved-on = This page was out of step with the game night. Here is how it stands.
night-ended-elsewhere = That game night has ended, so nothing more here counts for it.
night-is-not-here = That game night is not saved here, so this game is a single one.
figures = Wins and losses
best-guessers = Best at guessing: { $names } ({ $count })
a-tie = A tie!
play-off-offer = Level at the top: { $names }. { $games ->
        [one] One more game can settle it.
       *[other] { $games } quick games can settle it.
    }
play-off = Play-off
finish-as-it-stands = Finish as it stands
in-the-picture = In the picture, with the cup: { $names }.
to-the-podium = To the podium
standings = Standings
join-or-leave = Join or leave
score = { $one } { $ones } – { $others } { $other }
next-pair = Next: { $one } and { $other }
night-is-over = No more games to play tonight.
standing = { $place }. { $name }: { $record }
record-line = won { $wins }, lost { $losses }
record-unplayed = yet to play
record-left = won { $wins }, went home
tie-break = Level on wins? Who stayed, then fewer losses, then who beat whom.
well-played = Well played!
podium-line = { $place }. { $name }, { $wins ->
        [0] well played
        [one] 1 win
       *[other] { $wins } wins
    }
share-picture = Share a picture
status-podium = The night is over. First place: { $names }.
remark-won-every-game = Won every single game.
remark-won-play-off = Won the play-off.
remark-guessed-best = { $count ->
        [one] Backed a winner.
       *[other] Guessed best, with { $count } winners.
    }
remark-good-tips = { $count ->
        [one] Gave a winning tip.
       *[other] Gave { $count } winning tips.
    }
remark-beat-the-winner = Won a game against a champion.
remark-won-from-harder-seat = Won from the harder start.
remark-bounced-back = Bounced back with a win.
remark-winning-moves = { $count ->
        [one] Made a perfect move.
       *[other] Made { $count } perfect moves.
    }
remark-took-harder-seat = Took on the harder start.
remark-played = { $count ->
        [one] Played a game right to the end.
       *[other] Played { $count } games right to the end.
    }
remark-joined = Joined us at the table.
family-record = Family record
past-nights = Past nights
head-to-head = Head to head
record-empty = When a game night ends, its day and its podium will be kept here.
head-to-head-empty = Once two of you have played at a game night, your score will be kept here.
year = Year
date-range = { $first } to { $last }
past-night = { $date }: **{ $outcome }**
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
