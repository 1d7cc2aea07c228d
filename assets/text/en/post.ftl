## Games by message. $name is always an animal, and never a typed name.

by-message = By message
by-message-about = Play with someone far away. Make a move and send it. When they answer, open their link or enter their code.
games-wait = { $count ->
        [one] 1 game is waiting for you
       *[other] { $count } games are waiting for you
    }
your-games = Your games
posted-game = { variant-name }, { $moves ->
        [0] no moves yet
        [one] 1 move
       *[other] { $moves } moves
    }
errand-move = Your turn against { $name }
errand-send = Not sent to { $name } yet
errand-wait = { $name }’s turn
errand-done = { $won ->
        [1] You beat { $name }
       *[0] { $name } won
    }
remove-game = Remove it
ask-remove-game = Remove this game from your list? A message from the other player can bring it back.
yes-remove = Yes, remove it
back-to-the-game = Back to the game

## Sending

send-to = Send to { $name }
send-again = Send again
waiting-for = Now it’s up to { $name }. Open their answer when it comes.
not-sent = It has not been sent yet.
move-arriving = Here comes their move
send-the-end = Show { $name } how it ended.
your-message = Your message
copy-message = Copy
message-about = Send it with any chat or mail app. It holds the game, and nobody’s name.
greeting-invitation = { $name } wants to play { game-name } with you. It’s your turn!
greeting-move = { $name } has moved in { game-name }. It’s your turn!
greeting-end = { $name } made the last move in { game-name }. See who won, and play a rematch!
greeting-dare = { $name } beat { $rival } in { game-name }. Can you?
# The link and the code must each end their line.
message-with-link =
    { $greeting }
    { $link }
    Or paste this message under { by-message }, { enter-code }.
    { $code }
message-with-code =
    { $greeting }
    Paste this message under { by-message }, { enter-code }.
    { $code }
dare = Dare
dare-about = Send this table, seat and opponent to a friend
dare-notice = { $name } beat { $rival } here. Can you?
dare-won = You did it! { $name } dared you, and you won.
dare-stands = { $name } did it. The dare still stands!
dare-again = Try again

## Receiving

enter-code = Enter a code
code-or-message = Code, link or message
enter-code-about = Paste a code, a link, or the whole message that it came in.
open-code = Open
found-letter = A game from { $name }.
invited-by = { $name } invites you to a game of Nim.
which-one = Which one are you?
i-am = I am { $name }
i-was-sent-it = It’s for me
i-sent-it = I sent this
found-dare = A dare from { $name }.
found-game = This game: { $code }
found-link = A link into { game-name }.
letter-own = That is your own message. It is meant for { $name }.
letter-old = That is an old message. The game has gone on since then.
letter-repeated = You have opened that message before.
letter-at-odds = That message does not fit the moves that you and { $name } have made.
game-stands = Nothing has changed. { $standing }.
open-the-game = Open the game
use-letter = Use the message instead
ask-use-letter = Forget the moves kept here, and go on from the message?
yes-use-letter = Yes, use it

## These follow "Oops:".

error-paste-no-code = there is no game code or link in that
error-paste-two-codes = that has two different codes. Paste just one message
error-paste-too-long = that is too long, at over 64 KiB. Paste just the one message
error-link-cut-short = the end of that link is missing. Paste the whole message under { by-message }, { enter-code }
error-tag = the end of the code, “{ $tag }”, is cut short or mistyped
error-tag-without-game = the start of that code is missing or broken. Paste the whole message
