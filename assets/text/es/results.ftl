two-games = A dos partidas

## The result

result-win = { $who ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $name }!
}
result-loss = Gana { $name }. ¡Bien jugado!
result-draw = ¡Empate!
match-half = Esa fue la primera partida. Ahora empieza el otro jugador, y las piedras se suman.
match-total = El total suma la partida 1, { $first-left }–{ $first-right }, y la 2, { $left }–{ $right }.
used-hints = Se usaron pistas.
used-undo = Se usó Deshacer.
used-both = Se usaron pistas y Deshacer.
counts-not = No cuenta en tus resultados.
counts-against = Cuenta contra { $name }.
match-so-far = Total { $count }
rematch = Revancha
second-game = Partida 2
see-board = Tablero
longer-match = A varias partidas
match-length = Número de partidas
match-by-stones = 2 partidas, sumando piedras
match-by-games = Al mejor de { $count }
match-standing = Partidas ganadas: { $left }–{ $right }, al mejor de { $count }. Ahora empieza el otro jugador.
match-games-won = Son las partidas ganadas. La última acabó { $left }–{ $right }.
match-wins = Victorias: { $count }
later-game = Partida { $count }
best-move = { $who ->
    [you] Tu mejor jugada
   *[other] La mejor de { $name }
}: ¡{ $count } piedras de golpe!
best-chain = { $who ->
    [you] Tu mejor turno
   *[other] El mejor turno de { $name }
}: ¡{ $moves } jugadas y { $count } piedras!
tag-practice = práctica
note-practice = La práctica no cambia ningún resultado.
play-level = Jugar con { $name }
medal-won-1 = ¡Medalla de bronce!
medal-won-2 = ¡Medalla de plata!
medal-won-3 = ¡Medalla de oro!
next-medal = Próxima medalla: { $aim }.
