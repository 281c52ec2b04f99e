two-games = En deux manches

## The result

result-win = { $who ->
    [you] Tu gagnes !
   *[other] { $name } gagne !
}
result-loss = { $name } gagne. Bien joué !
result-draw = Égalité !
match-half = C’était la première manche. L’autre joueur commence, et les pierres s’additionnent.
match-total = Le total additionne la partie 1, { $first-left }–{ $first-right }, et la partie 2, { $left }–{ $right }.
used-hints = Avec des indices.
used-undo = Avec coups annulés.
used-both = Avec indices et coups annulés.
counts-not = Elle ne compte pas dans tes résultats.
counts-against = Elle compte contre { $name }.
match-so-far = Total { $count }
rematch = Revanche
second-game = Manche 2
see-board = Plateau
longer-match = En plusieurs manches
match-length = Nombre de manches
match-by-stones = 2 manches, pierres cumulées
match-by-games = Au meilleur des { $count } manches
match-standing = Manches gagnées : { $left }–{ $right }, au meilleur des { $count }. L’autre joueur commence.
match-games-won = Voici les manches gagnées. La dernière a fini à { $left }–{ $right }.
match-wins = Victoires : { $count }
later-game = Manche { $count }
best-move = { $who ->
    [you] Ton meilleur coup
   *[other] Le meilleur coup de { $name }
} : { $count } pierres d’un coup !
best-chain = { $who ->
    [you] Ton meilleur tour
   *[other] Le meilleur tour de { $name }
} : { $moves } coups et { $count } pierres !
tag-practice = entraînement
note-practice = L’entraînement ne change aucun résultat.
play-level = Affronter { $name }
medal-won-1 = Une médaille de bronze !
medal-won-2 = Une médaille d’argent !
medal-won-3 = Une médaille d’or !
next-medal = Prochaine médaille : { $aim }.
