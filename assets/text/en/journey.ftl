## The journey

journey = Journey
chapter-1 = Chick’s farm
chapter-2 = Rabbit’s orchard
chapter-3 = Monkey’s jungle
chapter-4 = Fox’s wood
chapter-5 = Elephant’s plain
chapter-6 = Owl’s hill
stage = Stage { $count }
stage-of = Stage { $count } · { $game }
stage-closed = Win the games before it to get here.
aim-rules = Learn how it is played.
aim-lesson = Learn a trick.
aim-puzzles = Solve three puzzles.
aim-win = Win the game.
aim-win-by = Win by { $count } or more.
aim-ending = You can win from here. Finish it!
aim-no-counts = Win with no numbers on the pits.
aim-behind = You start { $count } behind. Win anyway!
aim-ahead = You start { $count } ahead. Stay there!
aim-captures = Make { $count ->
    [one] a capture
   *[other] { $count } captures
} in one game.
aim-turns = Go again { $count } times in one game.
standing-win-by = Win by { $count }
standing-captures = Captures: { $has } of { $count }
standing-turns = Extra turns: { $has } of { $count }
stage-done = You did it!
stage-missed = Not this time
stage-stars = Three stars are for a game with no undo and no hint.
stage-again = Play again
journey-done = You beat the Owl!
go-on = Go on
journey-next = Next: stage { $count }, { $name }
journey-stage = Journey, stage { $count }
chapter-of = Chapter { $count } of { $chapters }
chapter-previous = Previous chapter
chapter-next = Next chapter
map = Map
stage-restart = Restart
present = A present: { $stones }
use-stones = Play with these stones
heading-stones = Stones from the journey
stones-own = The usual ones
