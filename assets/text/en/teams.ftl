## A night in teams. $format is OneToOne, Teams or AllOfUs.

teams = Teams
format-name = { $format ->
       *[OneToOne] One to one
        [Teams] Teams
        [AllOfUs] All of us
    }
how-shall-we-play = How shall we play?
format-about = { $format ->
       *[OneToOne] Everyone gets their own games.
        [Teams] Two teams, with young and old on each.
        [AllOfUs] Climb past five opponents, with three hearts.
    }
team-name = { $team ->
        [sun] Team Sun
        [moon] Team Moon
       *[all] Our team
    }
choose-youngest = { $name }, you are the youngest.
we-go-first = We go first
we-go-second = We go second
move-across = Choose an animal to move it across.
move-to = Move to { $team }
team-members = { $team }: { $names }.
team-wins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
team-score =
    { $one }: **{ $ones }**
    { $other }: **{ $others }**
plays-for = { $name } plays for { $team }
turn-order = Next: { $next }, then { $then }
ask-the-family = Ask the family
ask-the-family-about = You can ask the family once a game.
# $rows is 0 where only one row is left.
give-a-tip = { $rows ->
        [0] { $name }, tap how many to take.
       *[1] { $name }, tap the best row.
    }
pass = Pass
now-decide = { $name }, now you decide.
# $tip is a row, or a number.
tip-of = { $names }: { $tip }
winners = The winners: { $names }.
the-winning-move = { $name } made the winning move: { move }.
remark-took-turns = { $count ->
        [one] Took a turn for the team.
       *[other] Took { $count } turns for the team.
    }

## All of us against the computer

lives-left = { $count ->
        [0] No hearts left
        [one] 1 heart left
       *[other] { $count } hearts left
    }
climb-none = We had a good try
climb-height = We beat { $name }
climb-best = Best climb: { $height }
climb-remark = { $beaten ->
        [0] The climb starts again next time.
        [5] All the way to the top!
       *[other] Climbed { $beaten } of the 5 steps.
    }
status-climb = The night is over. { $height }.
