### Nim's cousins. $game is nim, wythoff, fibonacci, kayles or mixed.

cousins = Cousins
nim-and-cousins = Nim’s cousins
setup-game = Game: **{ $choice }**
variant-name = { $game ->
       *[nim] Nim
        [wythoff] Wythoff’s game
        [fibonacci] Fibonacci Nim
        [kayles] Kayles
        [mixed] Mixed table
    }
variant-short = { $game ->
       *[nim] Nim
        [wythoff] Wythoff
        [fibonacci] Fibonacci
        [kayles] Kayles
        [mixed] Mixed
    }
variant-rule = { $game ->
       *[nim] Take any number from one row.
        [wythoff] Take from one row, or the same from both.
        [fibonacci] Take up to twice the last take. Not all at first!
        [kayles] Take one, or two side by side.
        [mixed] Take from one row, by that row’s own rule.
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name } knows the safe pairs up to { $level ->
           *[casual] 1-2.
            [clever] 3-5.
            [expert] 4-7.
        }
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name } knows tiny endings, but not the mirror.
           *[other] { character-name } knows the mirror, and endings of up to { $most }.
        }
    }

## At the table. $next is the limit that the pick would hand over, or 0.

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] One row, or both alike
        [fibonacci] Up to twice the last take
        [kayles] Take 1, or 2 side by side
        [mixed] A rule for each row
    }
turn-limit = { $next ->
        [0] This turn: up to **{ $now }**
       *[other] Up to **{ $now }**, then up to **{ $next }**
    }
take-from-both = Take { $count } from both rows
take-unequal = Pick the same in both rows
pick-next = Next pick
pick-previous = Previous pick
notice-side-by-side = Two must stand side by side.
as-sentence = { $words }.
status-holding-move = { move } picked up.
status-unequal = { $a } from row A and { $b } from row B picked up. To take from both, pick the same number in each.

## The X-ray. $lost is 1 where whoever moves next should lose.

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair } is a safe pair, on a star.
       *[0] { $named ->
            [0] Only the corner is safe.
           *[other] The stars are the safe pairs: { $pairs }.
        }
    }
x-ray-heap = { $lost ->
        [1] The smallest bundle is { $smallest }, but the limit is only { $most }.
       *[0] The smallest bundle is { $smallest }, within the limit of { $most }.
    }
x-ray-twin-runs = Every run has a twin.
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] The values pair up.
           *[other] As Nim rows, { $values } cancel out.
        }
       *[0] { $odd ->
            [one] The value { $values } is left over.
           *[other] As Nim rows, { $values } do not cancel out.
        }
    }
x-ray-run = A run of { $length } from place { $place }, worth { $value }.
