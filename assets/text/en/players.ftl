## Players

name-numbered = Player { $count }
players = Change player
who-plays = Who is playing?
add-player = Add a player
players-full = This device has room for { $count } players.
edit-player = Name and picture
your-name = Your name
picture-star = Star
picture-heart = Heart
picture-sun = Sun
picture-moon = Moon
picture-flower = Flower
picture-rocket = Rocket
picture-boat = Boat
picture-rainbow = Rainbow
remove-player = Remove this player
remove-warning = { $player } will be deleted for good, with their stars and games. Export them first if they may come back.
remove-no = No, keep them
remove-yes = Yes, remove
export-player = Export to a file
import-player = Import from a file
imported = The player has been added.
import-none = No file was chosen. It can also be dropped on this page.
import-unreadable = That file cannot be read.
import-no-player = That is not a player’s file or a backup, or it is damaged or cut short.
import-bad-game = A game in that file is damaged, so nothing was added.
import-newer = That file is from a newer version of the game.
import-too-large = A player’s file has at most { $count } MB.
feat-journey = Journey stars
feat-puzzles = Puzzle stars
feat-daily = Days in a row
feat-run = Best puzzle run
studying = Owl is looking through your latest games.
nothing-missed = Play the computer, and Owl will tell you what to watch for.
most-missed = Most often missed lately: { $what } ({ $count ->
    [one] once
   *[other] { $count } times
}).
missed-own-captures = your chances to capture
missed-their-captures = threats to your stones
missed-own-turns = your chances to go again
missed-their-turns = the other side’s extra turns
missed-endings = a row running empty
missed-keeping = stones that you could keep
removed-elsewhere = { $player } was removed in another window.
import-not-utf8 = Line { $count } of that file is not UTF-8. Save the file again with the encoding UTF-8.
import-again = This player seems to be here already. Add a second copy?
import-no-room = Storage is full or blocked, so nothing was added.
player-results = Results
not-played-yet = Not played yet
