### Today's table. $weekday is 1 for Monday, and $month 1 for January.

todays-table = Today’s table
calendar = Calendar
previous-month = Previous month
next-month = Next month
month-name = { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    }
month-and-year = { month-name } { $year }
weekday-name = { $weekday ->
       *[1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
        [7] Sunday
    }
weekday-letter = { $weekday ->
       *[1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
        [7] S
    }
# The calendar’s first column: 1 for Monday, or 7 for Sunday.
first-weekday = 1
day-name = { $day } { month-name }
day-in-full = { weekday-name } { day-name }
day-state = { $state ->
        [won] Won
        [played] Played
        [begun] Begun
       *[open] Not played yet
    }
daily-about = Choose first or second, then beat Sage.
first-try = { day-name }: first try
practice-try = { day-name }: practice
practise = Practise
days-won = { $days ->
        [one] 1 day won
       *[other] { $days } days won
    }
streak = { $days } days in a row!
daily-come-back = A new table comes each day.
marks = { $kept } of { $moves } kept the win, counting the choice of seat.

## Sharing. $marks is a row of symbols, and $place a link or a command.

share = Share
share-about = The first mark is your choice of seat, and the others are your moves. They give nothing away.
share-copied = It is copied. Paste it to a friend!
share-outcome = { $won ->
        [1] I beat Sage!
       *[0] Sage won this one.
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
