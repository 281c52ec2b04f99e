### English. A message about a player gets $name, and $who: "you" for the one person in a game
### against the computer, otherwise "other".

verbatim = { $text }
title = Mancala

## Players

name-you = You
name-south = Player 1
name-north = Player 2
name-twin = { $name } { $seat }
level-1 = Chick
level-2 = Rabbit
level-3 = Monkey
level-4 = Fox
level-5 = Elephant
level-6 = Owl
manner-1 = Chick just loves moving stones, and hardly looks.
manner-2 = Rabbit loves going again, but misses your reply.
manner-3 = Monkey grabs every capture, even when it is bait.
manner-4 = Fox looks a few moves ahead and sets traps.
manner-5 = Elephant plans far ahead and forgets nothing.
manner-6 = Owl searches deepest of all, but can be wrong in this game.
manner-perfect = Owl plays this game perfectly, and never gives up a stone.
level = Opponent
level-numbered = { $level } · { $name }
level-perfect = { $level } · { $name } (perfect)

## Title and menus

play = Play
continue = Continue
two-players = Two players
new-game = New game
learn = Learn
puzzles = Puzzles
past-games = Past games
settings = Settings
offer-lessons = New here? Learn to play
menu = Menu
main-menu = Main menu
paused = Paused
resume = Resume
show-result = Result
rules = Rules
export = Export game
open-file = Open a file
copy-link = Copy a link to this game
copy-game = Copy this game
paste-game = Paste a game
game-copied = The game is copied.
clipboard-no-text = The clipboard holds no text.
clipboard-unreachable = The clipboard cannot be reached.
no-file-chosen = No file was chosen. A game can also be pasted.
back = Back
next = Next
done = Done
dismiss = Close
quit = Quit
page-previous = Previous page
page-next = Next page
choose-value = { $setting }: change to { $value }

## New game

opponent-computer = Computer
opponent-local = Friend
opponent-watch = Watch
start = Start
more = More
more-summary = More: { $game }, { $count } stones
results = Won { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } with help)
} · Drawn { $draws } · Lost { $losses }
seat-south = Near player’s name
seat-north = Far player’s name
key-accents = Letters with accents
key-space = Space
key-delete = Delete
game = Game
game-kalah = Kalah
game-avalanche = Avalanche
game-oware = Oware
stones = Stones in each pit
starter = Who starts
coin-toss = Coin toss
capture = Captures
capture-standard = Standard
capture-empty = Even if nothing is opposite
capture-none = No captures
two-games = Two-game match
touch-move = Touch-move, with no help
replace-game = Leave your game?
replace-kept = Your game ({ $standing }) will wait for you in Past games.
replace-no = No, go on with it
replace-yes = Yes, leave it

## Settings

settings-tab = Settings: { $tab }
tab-look = Look
tab-sound = Sound
tab-table = Table
tab-comfort = Comfort
theme-wood = Wood
theme-carton = Egg carton
theme-sand = Sand
theme-contrast = Contrast
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
# In every other language, this says that it is machine-translated.
language = Language
fullscreen = Full screen
effects = Sounds
music = Music
mute = Mute
quieter = { $setting }: quieter
louder = { $setting }: louder
counts = Counts on the pits
previews = Show where stones land
warnings = Warn of captures
face-to-face = Face to face
large-text = Larger text
reduced-motion = Less motion
confirm-moves = Tap twice to move

## Playing

undo = Undo
redo = Redo
hint = Hint
turn = { $who ->
    [you] Your turn
   *[other] { $name }’s turn
}
turn-again = { $who ->
    [you] Go again!
   *[other] { $name } goes again
}
go-again = Another turn!
game-over = Game over
gain = +{ $count }
thinking = Thinking…
tap-again = Tap it again to play it.
preview-again = Go again
preview-capture = Takes { $count }
preview-grand-slam = Takes none
preview-end = Game ends
note-capture = { $who ->
    [you] You capture
   *[other] { $name } captures
} { $count ->
    [one] one stone.
   *[other] { $count } stones.
}
note-toss = { $who ->
    [you] You win the toss, and start.
   *[other] { $name } wins the toss, and starts.
}
note-grand-slam = That would take the whole row, so it takes nothing.
note-empty-pit = That pit is empty.
note-must-feed = The other row is empty. Choose a pit that reaches it.
note-wrong-side = { $who ->
    [you] Your pits are in the other row.
   *[other] It is { $name }’s turn.
}
ending-empty-row = { $who ->
    [you] Your row is empty, so the game ends.
   *[other] { $name }’s row is empty, so the game ends.
}
ending-majority = { $who ->
    [you] You reached 25 seeds, so the game ends.
   *[other] { $name } reached 25 seeds, so the game ends.
}
ending-cannot-feed = { $who ->
    [you] You cannot feed the empty row, so the game ends.
   *[other] { $name } cannot feed the empty row, so the game ends.
}
ending-repetition = The same position came round again, so the game ends.

## For screen readers

spoken-pit = { $who ->
    [you] Your pit { $pit }
   *[other] { $name }’s pit { $pit }
}
spoken-store = { $who ->
    [you] Your store
   *[other] { $name }’s store
}
spoken-bowl = { $bowl }, { $count ->
    [one] one stone
   *[other] { $count } stones
}
spoken-move = { $who ->
    [you] You play
   *[other] { $name } plays
} pit { $pit }.
spoken-standing = { $south } { $south-score }, { $north } { $north-score }. { $turn }.
spoken-row = { $who ->
    [you] Your row
   *[other] { $name }’s row
}: { $pits }. Store: { $count }.
spoken-value = { $setting }: { $value }
spoken-on = { $name }: on
spoken-off = { $name }: off
spoken-marked = marked
spoken-worth = final lead { $count }
spoken-try-pit = Not that one. Try your pit { $pit }.
spoken-not-now = That cannot be played now.
spoken-locked = Too many tries. Wait a while.
spoken-stars = { $count ->
    [one] One star
   *[other] { $count } stars
}
spoken-puzzle = Puzzle { $number }, { $count ->
    [one] one star
   *[other] { $count } stars
}

## The result

result-win = { $who ->
    [you] You win!
   *[other] { $name } wins!
}
result-loss = { $name } wins. Well played!
result-draw = It’s a draw!
match-half = That was the first game. Now the other player starts, and the stones add up.
match-total = These are both games added up. The second ended { $south }–{ $north }.
used-hints = Hints were used.
used-undo = Undo was used.
used-both = Hints and undo were used.
counts-not = It does not count in your results.
counts-against = It counts against { $name }.
match-so-far = Total { $count }
suggest-harder = Three wins in a row! Try { $name }
suggest-easier = Try a gentler game with { $name }
rematch = Rematch
second-game = Game 2
see-board = Look at the board

## Rules

rules-of = How to play { $game }
rule-sow = Each pit starts with { $count } stones. Pick a pit in your row. Its stones drop one by one, anticlockwise, into the pits and your own store.
rule-again = If your last stone lands in your store, you go again.
rule-capture-standard = If it lands in an empty pit of yours and the pit opposite has stones, you capture them and your own stone.
rule-capture-empty = If it lands in an empty pit of yours, you capture that stone and any in the pit opposite.
rule-capture-none = There are no captures in this game.
rule-end = When a row is empty, the other row’s stones go to their owner’s store. The most stones wins.
rule-relay = If your last stone lands on others, pick them all up and carry on. Your turn ends in an empty pit.
rule-oware-sow = Pick a pit in your row. Its seeds drop one by one, anticlockwise, skipping the stores and the pit you picked.
rule-oware-capture = Make 2 or 3 in the other row with your last seed to capture them, and any 2s and 3s just before. Taking the whole row takes nothing.
rule-oware-feed = If the other row is empty, you must give it seeds.
rule-oware-end = 25 seeds win. If nobody can move or a position repeats, each keeps their own row.
rule-touch-move = Touch-move: the first pit you touch is the one you play.

## About

about = About Mancala
about-name = The name comes from the Arabic word for “to move”.
about-family = Mancala is an ancient family of games. It has some 300 names, mostly in Africa and Asia.
about-kalah = Kalah, the game that you play here first, joined the family in the 20th century.
about-credits = The lettering is Nunito, under the Open Font License. Every language but English is machine-translated.
about-make = Make your own
about-make-carton = Cut the lid off an egg carton for twelve eggs, and paint it.
about-make-stores = Stand a tin or a cup at each end. Those are the stores.
about-make-stones = Put four beans or beads in every hollow, and play!

## Saving and records

no-saved-game = There is no saved game to continue.
notice-cannot-save = Saving does not work: storage may be full or blocked. You can still play.
notice-damaged = { $file } is damaged and cannot be used. It is kept as { $kept }.
notice-newer = { $file } comes from a newer version of this game. It is left as it is.
notice-followed = This game went on in another window. Here is where it stands.
notice-forked = Another window played on differently. Both games are kept.
exported = The game is saved as { $file }
link-copied = The link is copied.
export-failed = The game could not be exported: { $reason }
no-past-games = Your finished games will be here.
past-score = { $south } { $south-score }–{ $north-score } { $north }
tag-match = Match, game { $count }
tag-match-total = Match { $south }–{ $north }
tag-unfinished = unfinished
tag-played-on = from a replay
tag-helped = with help
tag-against = counts against { $name }
tag-touch-move = Touch-move
tag-capture-empty = Lone captures
tag-capture-none = No captures
record-error = That record cannot be opened. { $reason }
record-error-at = That record cannot be opened. Line { $line }, “{ $text }”: { $reason }
record-unreadable = It cannot be read.
record-too-large = It is larger than 1 MB.
record-no-game = It holds no game.
record-newer = It comes from a newer version of this game.
record-bad-tag = This tag is not understood.
record-out-of-order = A record holds one game: tags, then moves.
record-unbalanced = This bracket has no partner.
record-not-a-move = This is not a move.
record-ambiguous = It is not clear whether this is a move.
record-after-end = The game is already over.
record-wrong-side = It is the other player’s turn.
record-empty-pit = That pit is empty.
record-must-feed = This move does not feed the empty row.

## Replay and review

replay = Replay
step-back = One move back
step-on = One move on
autoplay = Play the moves
stop = Stop
best-line = Watch the best moves
back-to-game = Back to the game
replay-start = Go to the start
replay-end = Go to the end
play-from-here = Play on from here
replay-place = Move { $move } of { $moves }
replay-other-line = You are trying other moves. Step back to return.
replay-best-line = These are the best moves for both sides.
review = Review
review-progress = Working it out: { $count }%
review-exact = All values are exact.
review-estimated = Values marked ~ are estimates.
review-share = { $name }: { $count }% best moves
review-turn = The game turned at move { $move }, when { $who ->
    [you] you
   *[other] { $name }
} gave up { $count ->
    [one] one stone.
   *[other] { $count } stones.
}
review-no-turn = No move changed the result.
review-waiting = Looking at every move…
by-estimate = My estimate: { $claim }
replay-resume = Back to the replay
review-show-turn = Show that move
review-browse = Go through the game
grade = Move { $move }, { $name }: the lit pit { $verdict }
grade-estimated = Move { $move }, { $name }: by my estimate, the lit pit { $verdict }
grade-best = is a best move.
grade-slip = is a slip that costs { $count }.
grade-mistake = is a mistake that costs { $count }.
grade-blunder = costs { $count } and changes the result.
retry = Try again
retry-again = Try this one again
retry-stop = Back to the review
retry-place = Mistake { $number } of { $count }
retry-seek = The marked pit cost { $count ->
    [one] one stone.
   *[other] { $count } stones.
} Find the best move.
retry-right = Yes, that is the best move!
retry-punishing = That costs { $count }. Watch the reply.
retry-wrong = That costs { $count }. Try another pit.

## Hints

hint-exact = This pit is best: { $reason }
hint-estimated = Try this pit: { $reason }
reason-wins = it wins the game by { $count }.
reason-captures = it captures { $count }.
reason-again = it ends in your store, so you go again.
reason-only = it is your only move.
reason-saves = it saves { $count ->
    [one] the stone
   *[other] the { $count } stones
} in this pit.
reason-protects = it keeps { $count ->
    [one] one stone
   *[other] { $count } stones
} in another pit safe.
reason-stores = it puts { $count } in your store.
reason-ahead = { $sure ->
    [yes] with best play you win by { $count }.
   *[no] I think it leads to a win by about { $count }.
}
reason-level = { $sure ->
    [yes] with best play it is a draw.
   *[no] I think it keeps the game level.
}
reason-behind = { $sure ->
    [yes] against best play you end { $count } behind, and no pit does better.
   *[no] I think it leaves you about { $count } behind.
}

## Puzzles

daily-puzzle = Today’s puzzle
daily-done = Today’s puzzle is solved!
pack-counting = Counting
pack-go-again = Go again
pack-capture = Capture
pack-clear-row = Clear your row
pack-defend = Defend
pack-ending = Win the ending
puzzle-place = { $pack }: puzzle { $number }
puzzle-missed = Not quite. Try again!
puzzle-restart = Start again
puzzle-again = Play it again
next-puzzle = Next puzzle
well-done = Well done!
goal-land = Where will the lit pit’s last stone land? Tap the place.
goal-again = { $count ->
    [one] Earn another turn.
   *[other] Go again { $count } times in a row.
}
goal-capture = Capture { $count ->
    [one] one stone
   *[other] { $count } stones
} in this turn.
goal-clear = Empty your whole row in this turn.
goal-defend = The marked pit is in danger. Leave Owl nothing to capture.
goal-win = Find the moves that win.

## Kiosk

touch-to-play = Touch to play!
caption-sow = Pick a pit. Its stones drop one by one round the board.
caption-goal = Collect the most stones in your store to win.
caption-again = The last stone lands in the store: go again!
caption-capture = The last stone lands in an empty pit: capture!
caption-oware-capture = The last seed makes 2 or 3 in the other row: capture!
caption-relay = The last stone lands on others: pick them up and go on!
caption-end = The game is over. Who has more stones?
welcome = Let’s play Mancala!
easy = Easy
medium = Medium
hard = Hard
with-a-friend = With a friend
short-lesson = Learn in a minute
leave-game = Leave this game?
keep-playing = Keep playing
leave = Leave
still-playing = Still playing?
touch-to-go-on = Touch the screen to go on.
pin-title = Operator’s PIN
pin-wrong = That is not the PIN.
pin-unset = No PIN has been set for this exhibit.
pin-locked = Too many tries. Wait { $count ->
    [one] one second.
   *[other] { $count } seconds.
}
operator = Operator
games-by-day = Games by day
loudest = Volume
idle-time = Quiet time before reset
seconds = { $count } s
layout = Layout
layout-standard = Standard
layout-table = Table, face to face
layout-low = Low controls
back-to-exhibit = Back to the exhibit
operator-unsaved = This holds only until the next start, because kiosk.toml cannot be changed: { $reason }

## Lessons

topic-basics = Basics
topic-strategy = Strategy
topic-other = Other games
skip = Leave the lesson
lesson-missed = Try the pit with the hand.
next-lesson = Next: { $lesson }
basics-done = Now you know how to play!

lesson-sow = Sowing
lesson-sow-row = These six pits are yours.
lesson-sow-first = Tap this pit, and its stones drop one by one.
lesson-sow-their-turn = Now the other player has a turn.
lesson-sow-to-store = Tap this pit to drop a stone in your store.
lesson-sow-store = This is your store, and the most stones wins!

lesson-again = Go again
lesson-again-first = Make your last stone land in your store.
lesson-again-second = It landed in your store, so go again!

lesson-capture = Capture
lesson-capture-look = Your empty pit faces five stones.
lesson-capture-take = Land your last stone in the empty pit to capture them.
lesson-capture-theirs = Careful, the other player can capture too!

lesson-skip = All the way round
lesson-skip-sow = Tap the big pile and watch it go round.
lesson-skip-store = Your stones always skip the other store.

lesson-sweep = The end
lesson-sweep-last = When one row is empty, the game ends.
lesson-sweep-theirs = Stones left in a row go to that player’s store.
lesson-sweep-winner = You have more stones, so you win!

lesson-opening = The best start
lesson-opening-first = Start with the fourth pit from your store, and go again.
lesson-opening-second = Now play the pit next to your store.

lesson-chain = Again and again
lesson-chain-nearest = When several pits reach your store, play the nearest first.
lesson-chain-next = These two stones reach your store too.
lesson-chain-refilled = That left one stone here, so go again.
lesson-chain-three = Three stones, three steps to your store.
lesson-chain-last = One more makes five in a row!

lesson-defend = Defend
lesson-defend-danger = Your seven stones face an empty pit.
lesson-defend-loss = If you leave them there, they are captured.
lesson-defend-save = This time, move them away first.

lesson-ahead = Look ahead
lesson-ahead-prize = You can capture these six stones in two moves.
lesson-ahead-clear = First empty the pit that faces them, and go again.
lesson-ahead-take = Now land in the empty pit.
lesson-ahead-three = Seven stones take three moves: start here.
lesson-ahead-three-clear = Now empty the pit that faces them.
lesson-ahead-three-take = And capture!

lesson-ending = Go out or keep?
lesson-ending-go-out = When all your stones can reach your store, go out: empty your row.
lesson-ending-go-on = Keep going.
lesson-ending-out = The last stone wins the game.
lesson-ending-keep = When they are running out, keep your pile and make a small move.
lesson-ending-they-run-out = They have to play their last stone.
lesson-ending-kept = All the stones you kept are yours, and you win!

lesson-oware = Oware
lesson-oware-sow = In Oware, seeds skip both stores.
lesson-oware-capture = Make 2 or 3 in their row with your last seed to capture them.
lesson-oware-chain = The pits just before it are captured too if they hold 2 or 3.
lesson-oware-grand-slam = A move that would take all their seeds takes none.
lesson-oware-feed = When their row is empty, you must give them seeds.
lesson-oware-win = Capture 25 seeds to win.

lesson-avalanche = Avalanche
lesson-avalanche-relay = If your last stone lands on others, pick them all up and go on.
lesson-avalanche-stop = Your turn ends when you land in an empty pit.
lesson-avalanche-their-row = You pick up stones in their row too.
lesson-avalanche-again = End in your store and you go again.
