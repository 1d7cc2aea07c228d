### The computer's five levels, as characters. $level is beginner, casual, clever, expert or perfect.
###
### Pip is a hasty little mouse, Biscuit an easy-going puppy, Rocco a sly raccoon, Moss a slow old tortoise,
### and Sage the grand owl. A name must fit a small tag: seven letters at most.

level-name = { $level ->
       *[beginner] Beginner
        [casual] Casual
        [clever] Clever
        [expert] Expert
        [perfect] Perfect
        [human] A friend
    }
character-name = { $level ->
       *[beginner] Pip
        [casual] Biscuit
        [clever] Rocco
        [expert] Moss
        [perfect] Sage
    }
character-full-name = { character-name } the { level-name }

## What each one does not know. Under a take limit, $most is the most objects at which it sees every loss.

weakness = { $level ->
       *[beginner] Pip just guesses, and only spots the very last move.
        [casual] Biscuit knows tiny endings, but not the trick of two equal rows.
        [clever] Rocco knows equal rows and 1-2-3, but not 1-4-5.
        [expert] Moss knows every small trap, but no big one like 2-4-6.
        [perfect] Sage knows the secret. You need the right seat, and no slips.
    }
weakness-under-limit = { character-name } can slip while more than { $most } would be left.
two-people = Two people take turns on this screen.

## Remarks. Each is kind, and short enough for one line on a phone.

poke = Tap to say hello.
banter-spoken = { $name } says: { $remark }
banter-hello = { $level ->
       *[beginner] Squeak! I’m Pip. Let’s play!
        [casual] Woof! Is it playtime?
        [clever] Rocco’s the name. Ready?
        [expert] Hello. No hurry, dear.
        [perfect] Hoo! Who comes to my table?
    }
# To a whole family, who play as one team.
banter-team-hello = { $level ->
       *[beginner] Eek! All of you at once?
        [casual] So many friends! Woof!
        [clever] Past Pip? I’m trickier.
        [expert] You have climbed far, dears.
        [perfect] Hoo! The last step. Ready?
    }
banter-rematch-after-losing = { $level ->
       *[beginner] Again! I’ll be quicker!
        [casual] Again? My favourite!
        [clever] This time I have a plan.
        [expert] I have had a good think.
        [perfect] Once more. Surprise me!
    }
banter-rematch-after-winning = { $level ->
       *[beginner] Again! Again! Again!
        [casual] You came back! Yay!
        [clever] Back for more? I like you.
        [expert] Slow and steady, now.
        [perfect] The wise always try again.
    }
banter-only-move = { $level ->
       *[beginner] Eek! That looked clever!
        [casual] Ooh! Good trick!
        [clever] Hey! How did you spot that?
        [expert] My shell! The only way!
        [perfect] Hoo! The only good move!
    }
banter-stuck = { $level ->
       *[beginner] Uh-oh. What now?
        [casual] Hmm. My tail has stopped.
        [clever] Hmm. No way to sneak out…
        [expert] This may take a while…
        [perfect] Hmm. You have me thinking.
    }
banter-first-star = { $level ->
       *[beginner] Your first star from me!
        [casual] Your first star from me! Woof!
        [clever] You pinched a star from me!
        [expert] Your first star from me, dear.
        [perfect] A star from me, at last!
    }
banter-lost = { $level ->
       *[beginner] Wow! You’re so good!
        [casual] Good game! Good friend!
        [clever] Outfoxed! Well done.
        [expert] Very nicely done.
        [perfect] I bow to you. Well played!
    }
banter-won = { $level ->
       *[beginner] Did I win? That was fun!
        [casual] Fun! Can we do it again?
        [clever] Good game, partner!
        [expert] Thank you for the game.
        [perfect] Every game teaches. Again?
    }
banter-poked = { $level ->
       *[beginner] Eek! That tickles!
        [casual] Ooh, a pat! Again!
        [clever] Hey! Mind the tail!
        [expert] Nobody is home, dear.
        [perfect] Hoo! My feathers!
    }
