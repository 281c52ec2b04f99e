## At the table

clocks = Clocks
no-clock = No clock
allowance = { $minutes } min + { $seconds } s
in-minutes = { $count } min
in-seconds = { $count } s
minutes-south = { $name }: time for the game
minutes-north = { $name }: time for the game
increment-south = { $name }: added each turn
increment-north = { $name }: added each turn
spoken-time = { $name } has { $count ->
    [one] one second
   *[other] { $count } seconds
} left.
pie-rule = Second player may swap sides
swap-sides = Swap sides
note-may-swap = { $name } may swap sides, or just play.
note-swapped = { $name } has swapped sides.
hints-for = Hints for
hints-for-both = Both
hints-for-nobody = Nobody
who-sits = Who sits here?
as-guest = A guest, with this picture:
running-score = Games won: { $south-score } for { $south }, { $north-score } for { $north }.
resign-or-draw = Resign or draw
resign = Resign
resigns = { $name } resigns
offers-draw = { $name } offers a draw
ask-undo = { $other }, may { $name } take that move back?
ask-draw = { $other }, { $name } offers a draw. Do you agree?
ask-resign = { $name }, do you resign? Then { $other } wins.
answer-yes = Yes
answer-no = No

## A tournament

tournament = Tournament
entrants-wanted = For { $least } to { $most } players. Type their names, or paste a list with a name on each line.
add-name = Add a name
paste-list = Paste a list
remove-entrant = Remove { $name }
who-joins = Who joins in?
list-no-names = There are no names in that.
list-not-text = That is not Unicode text. Copy the names and paste them here.
list-too-many = A tournament has room for { $count } players, so nobody was added.
list-too-long = “{ $text }…” has more than { $count } letters, so nobody was added.
tournament-terms = Game and clock
system = Kind of tournament
system-all-play-all = All play all
system-knockout = Knockout
single-game = One game
minutes-each = Time for each player
increment-each = Added each turn
entrants-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}
rounds-count = { $count } rounds
round-of = Round { $count } of { $rounds }
round-final = The final
tournament-over = The winners
next-bout = These two are next. { $name } starts.
next-play-off = They tied, so one more game decides. { $name } starts.
play-here = Play here
enter-score = Enter the score
save-score = Save
clear-score = Not played yet
score-in-stones = Each player’s stones, of { $count } in all.
score-in-games = The games that each has won, of { $count } at most.
score-too-many = Together they cannot have more than { $count }.
pairings = Pairings
pairings-how = The left player starts. Tap a pair to play or score.
sits-out = { $name } sits out
byes = Byes: { $count }
spoken-pairing = { $first } against { $second }
standings = Standings
heading-results = W · D · L
heading-margin = Margin
heading-points = Points
spoken-place = Place { $count }: { $name }. Points: { $points }.
tie-breaks-all-play-all = A win is 1 point and a draw ½. Ties go by the games between those level, then by margin.
tie-breaks-knockout = Places go by the round reached. A tie is played off, with the other player starting.
export-standings = Export the standings
export-games = Export the games
withdrawals = Withdraw a player
withdrawals-how = Whoever withdraws loses the games still to come. Tap again to bring them back.
new-tournament = New tournament
new-tournament-warning = Clear this tournament’s results? The names stay, for the next one.

## By link

by-link = By link
by-link-how = Play someone far away. Make your move and send them the link; they answer with theirs.
link-waits = Your move
paste-link = Paste a link
share = Share
share-again = Share again
link-send = Now send { $name } the link.
link-await = When { $name } answers, open their link.
link-your-turn = Your turn
link-their-turn = Their turn
link-unsent = Not sent yet
link-remove = Remove this game
link-remove-warning = Remove the game with { $name }? Their last link would bring it back.
link-resign-warning = Do you resign? Then { $name } wins.
links-full = There is room for { $count } games by link. Finish or remove one first.
link-damaged = That link is cut short or damaged. Ask for it again.
link-newer = That link comes from a newer version of this game.
link-rewrites = That link changes moves that were already made. Your game stays as it was.
link-plays-for-us = That link makes your moves for you. Your game stays as it was.
game-does-not-count = This game does not count
entered-score-stands = The score that was entered stands: { $first } { $first-score }, { $second } { $second-score }.
no-longer-in-tournament = It is no longer part of the tournament.
link-older = That link is older than the game. Here is where it stands now.
