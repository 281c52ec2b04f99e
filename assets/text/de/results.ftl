two-games = Hin- und Rückspiel

## The result

result-win = { $who ->
    [you] Du gewinnst!
   *[other] { $name } gewinnt!
}
result-loss = { $name } gewinnt. Gut gespielt!
result-draw = Unentschieden!
match-half = Das war Spiel 1. Jetzt beginnt die andere Seite, und die Steine zählen zusammen.
match-total = Die Summe aus Partie 1, { $first-left }–{ $first-right }, und Partie 2, { $left }–{ $right }.
used-hints = Mit Tipps gespielt.
used-undo = Mit Zugrücknahme.
used-both = Mit Tipps und Zugrücknahme.
counts-not = Es zählt nicht zu deinen Ergebnissen.
counts-against = Es zählt gegen { $name }.
match-so-far = Gesamt { $count }
rematch = Revanche
second-game = Spiel 2
see-board = Brett
longer-match = Match
match-length = Länge des Matches
match-by-stones = 2 Spiele, Steine zusammen
match-by-games = { $count } Spiele, Siege zählen
match-standing = Siege bisher: { $left }:{ $right }, bei höchstens { $count } Spielen. Jetzt beginnt die andere Seite.
match-games-won = Das sind die Siege im Match. Das letzte Spiel endete { $left }:{ $right }.
match-wins = Siege: { $count }
later-game = Spiel { $count }
best-move = { $who ->
    [you] Dein bester Zug
   *[other] Bester Zug von { $name }
}: { $count } Steine auf einmal!
best-chain = { $who ->
    [you] Deine beste Serie
   *[other] Beste Serie von { $name }
}: { $moves } Züge, { $count } Steine!
tag-practice = Übung
note-practice = Üben ändert kein Ergebnis.
play-level = Gegen { $name }
medal-won-1 = Eine Bronzemedaille!
medal-won-2 = Eine Silbermedaille!
medal-won-3 = Eine Goldmedaille!
next-medal = Nächste Medaille: { $aim }.
