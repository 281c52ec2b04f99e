two-games = Two-game match

## The result

result-win = { $who ->
    [you] You win!
   *[other] { $name } wins!
}
result-loss = { $name } wins. Well played!
result-draw = It’s a draw!
match-half = That was the first game. Now the other player starts, and the stones add up.
match-total = The total adds up game 1, { $first-left }–{ $first-right }, and game 2, { $left }–{ $right }.
used-hints = Hints were used.
used-undo = Undo was used.
used-both = Hints and undo were used.
counts-not = It does not count in your results.
counts-against = It counts against { $name }.
match-so-far = Total { $count }
rematch = Rematch
second-game = Game 2
see-board = Board
longer-match = Match
match-length = Length of the match
match-by-stones = 2 games, stones added up
match-by-games = Best of { $count } games
match-standing = Games won so far: { $left }–{ $right }, in a best of { $count }. Now the other player starts.
match-games-won = These are the games won in the match. The last ended { $left }–{ $right }.
match-wins = Wins: { $count }
later-game = Game { $count }
best-move = { $who ->
    [you] Your best move
   *[other] { $name }’s best move
}: { $count } stones at once!
best-chain = { $who ->
    [you] Your best turn
   *[other] { $name }’s best turn
}: { $moves } moves for { $count } stones!
tag-practice = practice
note-practice = Practice changes no result.
play-level = Play { $name }
medal-won-1 = A bronze medal!
medal-won-2 = A silver medal!
medal-won-3 = A gold medal!
next-medal = Next medal: { $aim }.
