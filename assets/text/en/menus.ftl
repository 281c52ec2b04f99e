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
main-menu = Home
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
opponent-watch = Watch
start = Start
more = More
results = Won { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } with help)
} · Drawn { $draws } · Lost { $losses }
seat-south = Near side
seat-north = Far side
key-accents = Other letters
key-space = Space
key-delete = Delete
stones = Stones in each pit
starter = Who starts
coin-toss = Coin toss
capture = Captures
capture-standard = Standard
capture-empty = Even if nothing is opposite
capture-none = No captures
touch-move = Touch-move, with no help
replace-game = Leave your game?
replace-kept = Your game ({ $standing }) will wait for you in Past games.
replace-no = No, go on with it
replace-yes = Yes, leave it

## Settings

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
choose-game = Choose a game
game-with-stones = { $game } with { $count }
unknown-game = New to { $game }?
unknown-learn = Show me how
unknown-play = Just play
read-aloud = Read aloud
manner-2-hasty = Rabbit takes what it sees, but misses your reply.
characters = Characters react and talk
adapting = Match me
manner-adapting = Tougher after a win, gentler after a loss. Next: { $name }.
opening = Start and handicap
start-kind = First position
start-usual = Usual
start-fair = Fair to both
start-shuffled = Shuffled
tag-start-fair = Fair start
tag-start-shuffled = Shuffled
handicap = Head start
handicap-none = None
handicap-for = { $player } +{ $count }
verdict-draw = With perfect play on both sides, it is a draw.
verdict-win = With perfect play on both sides, { $who ->
    [you] you win
   *[other] { $name } wins
} by { $count }.
verdict-toss = With perfect play on both sides, whoever starts wins by { $count }.
game-against = { $game } against { $name }
lessons = Lessons
lessons-are = The rules, and how to win
puzzles-are = Find the best move
heading-look = Look and language
heading-sound = Sound
heading-play = During a game
heading-accessibility = Accessibility
heading-match = Match and help
scroll-on = Scroll on
name-length = { $count } of { $most } letters
game = Game
choose-opponent = Choose an opponent
strength-1 = First steps
strength-2 = Easy
strength-3 = Medium
strength-4 = Tricky
strength-5 = Hard
strength-6 = Master
adapting-is = Gets stronger as you do
medal-bronze = Win
medal-silver = Win without help
medal-gold = Three wins without help
spoken-medals = Medals: { $count } of 3
options = Options
options-local = Clocks and options
tap-to-turn-off = Tap to turn off
tag-starts = First move: { $name }
two-players-are = Share this screen
play-by-link = Play by link
arrow-easier = Easier
arrow-harder = Harder
