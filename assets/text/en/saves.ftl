## Saves

saved-games = Saved games
saved-games-about = Everything is saved on this device as you play, and never leaves it. Export a copy to keep it safe, or to move it.
export = Export to a file
import = Import from a file
erase = Delete everything
cancel = No, keep it
ask-restart = Start this game again? The moves so far are lost.
yes-restart = Yes, restart
ask-delete = Delete { $name }? Their name, tokens, Journey and calendar go for good. Their finished games stay, with no name.
yes-delete = Yes, delete
ask-erase = Delete every player, night, star and setting? This cannot be undone.
yes-erase = Yes, delete
# $tally is a list of the lines below.
import-adds = This file would add: { $tally }. Nothing here is lost.
import-adds-nothing = Everything in this file is here already.
yes-import = Add it
import-replace = Replace what is here instead
ask-replace = Replace what is saved here? This would go: { $tally }. You can undo it under { saved-games }.
ask-replace-settings = Replace what is saved here? No stars or games would go.
yes-replace = Yes, replace
undo-import = Undo the import
tally-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
tally-scores = { $count ->
        [one] { $count } score between friends
       *[other] { $count } scores between friends
    }
tally-stars = { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
tally-lessons = { $count ->
        [one] 1 lesson or puzzle
       *[other] { $count } lessons and puzzles
    }
tally-days = { $count ->
        [one] 1 day’s result
       *[other] { $count } days’ results
    }
tally-night-games = { $count ->
        [one] 1 game of a game night
       *[other] { $count } games of game nights
    }
tally-other-games = { $count ->
        [one] 1 other game
       *[other] { $count } other games
    }
imported = The file is imported.
import-refused = Nothing was changed: { $cause }.
import-failed = Nothing was imported: { $cause }. What is saved here is unchanged. To make room, export it and then delete everything.
export-advice = Export now, so that nothing is lost.
not-saved = Not saved
not-saved-about = The game cannot save. See why, and export.
exported-to = The file is saved as { $path }.
no-file-dialog = There is no file dialog here. Put the exported file in { $path }, and try again.
no-file-chosen = No file was chosen.
file-failed = That file cannot be used: { $cause }.
save-restored = The save was damaged or missing, so the last good copy is in use.
# $fields are names from the file, such as cloth.
save-mended = Something in the save could not be read ({ $fields }). Everything else is kept.
save-damaged = The save was damaged and has been set aside. We are starting afresh.
save-newer = The save is from a newer Nim Night and is left as it is. You can play, but the game cannot save.
save-failed = The game cannot save: { $cause }. You can still play.
erase-failed = The save was not deleted. { $cause }
not-now = Not now

## Taking the save somewhere that keeps it

storage-at-risk = This browser may forget your games when it closes.
export-to-keep = Export a copy to keep them.
move-for-name = Other games on this site could read a name that you type here.
move-for-message = The answer to your message will open on { game-name }’s own page.
move-about = You can play on its own page instead, and your games come with you.
move-to-own-address = Move to its own page
moved = Go on in the new tab.
move-blocked = The browser blocked the new tab. Allow it, and try again under { saved-games }.
carried-adds = Your games have come with you. This adds: { $tally }. Nothing here is lost.
carried-settings = Your settings have come with you. Nothing here is lost.
carried = Your games are here.
home-screen-offer = This browser forgets your games if you stay away for a week. On your home screen they are safe.
show-me-how = Show me how
home-screen-advice = Put us on your home screen to keep your games safe.
home-screen = Home screen
home-screen-copy = Copy your games with the gold button.
home-screen-add = In the browser’s Share menu, choose “Add to Home Screen”.
home-screen-paste = Open { game-name } from there, and paste your games.
copy-games = Copy my games
games-copied = Your games are copied.
paste-offer = Have you played in the browser? Copy your games there, and paste them here.
paste-games = Paste my games
