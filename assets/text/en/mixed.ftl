### Mixed tables, where each row has its own rule, and Sage's riddle.

## One row's rule. $kind is any, amounts or kayles. $lower lists all the amounts but the $highest.

amounts = { $highest ->
        [1] 1
       *[other] { $lower } or { $highest }
    }
row-rule = { $kind ->
       *[any] Take any number
        [amounts] Take { amounts }
        [kayles] Take 1, or 2 side by side
    }
rule-of-row = Row { $row }: { row-rule }.
# On a stepper, with room for about six letters: the row has no rule.
any-number = Any
rule-for-row = Rule { $row }
error-not-an-amount = row { $row } lets you take only { amounts }
error-not-mixed = row { $row } has a rule of its own, so the code needs the word mixed, like 7-9t134-5k mixed
error-bad-row-rule = row { $row } can have one rule: k, or t and single digits that rise from 1, like 9t134

## The X-ray. $values lists what each row is worth, and $count counts the bundles with no partner.

x-ray-values = Worth { $values }. { x-ray-unpaired }
x-ray-row-worth = It is worth a Nim row of { $value }.

## The strip in which a lesson finds what each size of a row is worth

values-ask = Moves from { $size } reach: { $values }. What is the smallest value that no move reaches?
values-reached = Look again: taking { $count } leaves { $left }, which is worth { $value }. So a move reaches that.
values-not-smallest = No move reaches { $value }, but it is not the smallest such value. Count up from 0.
values-so-far = The strip, from a row of 0 up: { $values }.

## Sage's riddle: a second table for whoever wins Today's table at the first try

riddle = Sage’s riddle
riddle-first-try = Riddle: first try
riddle-practice = Riddle: practice
riddle-greeting = Hoo! This is no plain Nim. Mind the rules!
riddle-solved = You solved the riddle!
riddle-state = { $state ->
        [won] Riddle solved
        [played] Riddle tried
        [begun] Riddle begun
       *[open] A riddle is waiting
    }
# A line of the shared text. $marks is a row of symbols.
share-riddle = { riddle }: { $marks }
