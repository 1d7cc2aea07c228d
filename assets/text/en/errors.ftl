## Causes. Each is a whole clause, which another message sets after a colon.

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
error-kept-save-newer = the save here is from a newer Nim Night
error-save-damaged = the file is damaged ({ $cause })
error-save-cut-short = its end is missing
error-save-syntax = a character is wrong or missing at line { $line }, column { $column }
error-save-value = a value is wrong or missing at line { $line }, column { $column }
error-save-values = too many of its values are wrong
error-save-field = impossible “{ $field }”
error-storage-blocked = this browser blocks storage
error-storage-full = this browser’s storage is full
error-disk-full = the disk is full
error-no-permission = the system does not allow it
error-file-system = the system says “{ $cause }”
error-not-a-choice = { $option } cannot be “{ $text }”; choose from { $choices }
error-not-a-seed = seed cannot be “{ $text }”; give a whole number from 0 to { $most }
error-no-such-lesson = lesson cannot be “{ $text }”; choose from 1 to { $most }
error-no-such-book = there is no book in a room called “{ $text }”
error-no-such-puzzle = puzzle cannot be “{ $text }”; give a whole number from 1
error-no-such-stage = the Journey has no table “{ $text }”
error-not-a-date = “{ $text }” is not a date; write one like 2026-12-25
error-short-year = “{ $text }” is ambiguous, because its year could be either end; write one like 2026-12-25
error-day-or-month = “{ $text }” is ambiguous; write { $one } or { $other }
error-no-such-month = that date does not exist, because there is no month { $number }
error-no-such-day = that date does not exist, because { month-and-year } has { $most } days and no day { $number }
error-two-games = name just one game
error-number-of-rows = { variant-name } has { $wanted ->
        [one] 1 row
       *[other] { $wanted } rows
    }, not { $given }
error-too-few-objects = { variant-name } needs at least { $least } objects
error-no-misere = { variant-name } has no misere rule; the last object always wins
error-no-take-limit = { variant-name } has no take limit
error-one-row-only = only Wythoff’s game takes from two rows
error-unequal = take the same number from both rows, or from one row only
error-all-at-once = the first move cannot take them all
error-over-twice = at most { $limit }, which is twice the last take
error-needs-a-place = a move in Kayles needs a place, like A1@2
error-has-no-places = only a move in Kayles has a place
error-not-standing = nothing stands at place { $place } of row { $row }
error-not-side-by-side = two must stand side by side
