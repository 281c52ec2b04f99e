two-games = En deux manches

## The result

result-win = { $who ->
    [you] Tu gagnes !
   *[other] { $name } gagne !
}
result-loss = { $name } gagne. Bien joué !
result-draw = Égalité !
match-half = C’était la première manche. L’autre joueur commence, et les pierres s’additionnent.
match-total = Voici le total des deux manches. La seconde a fini à { $left }–{ $right }.
used-hints = Avec des indices.
used-undo = Avec coups annulés.
used-both = Avec indices et coups annulés.
counts-not = Elle ne compte pas dans tes résultats.
counts-against = Elle compte contre { $name }.
match-so-far = Total { $count }
suggest-harder = Trois de suite ! Défie { $name }
suggest-easier = Essaie plus facile avec { $name }
rematch = Revanche
second-game = Manche 2
see-board = Voir le plateau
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
