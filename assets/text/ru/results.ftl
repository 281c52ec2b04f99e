two-games = Матч из двух игр

## The result

result-win = { $who ->
    [you] Твоя победа!
   *[other] { $name } побеждает!
}
result-loss = { $name } побеждает. Хорошая игра!
result-draw = Ничья!
match-half = Это была первая игра. Теперь начнёт другой игрок, а камни сложатся.
match-total = Это сумма первой партии, { $first-left }–{ $first-right }, и второй, { $left }–{ $right }.
used-hints = Игра с советами.
used-undo = С отменой ходов.
used-both = С советами и отменой ходов.
counts-not = В твои результаты не идёт.
counts-against = Идёт в зачёт уровня «{ $name }».
match-so-far = Всего { $count }
rematch = Реванш
second-game = Игра 2
see-board = Доска
longer-match = Матч
match-length = Длина матча
match-by-stones = 2 игры, по сумме камней
match-by-games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[many] { $count } игр
}, по числу побед
match-standing = Счёт по победам — { $left }:{ $right } (игр в матче: { $count }). Теперь начнёт другой игрок.
match-games-won = Это число побед в матче. Счёт последней игры — { $left }:{ $right }.
match-wins = Побед: { $count }
later-game = Игра { $count }
best-move = { $who ->
    [you] Твой лучший ход
   *[other] Лучший ход, { $name }
}: сразу { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[other] { $count } камней
}!
best-chain = { $who ->
    [you] Твоя лучшая серия
   *[other] Лучшая серия, { $name }
}: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
} и { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[other] { $count } камней
}!
tag-practice = тренировка
note-practice = Тренировка не меняет результатов.
play-level = Соперник: { $name }
medal-won-1 = Бронзовая медаль!
medal-won-2 = Серебряная медаль!
medal-won-3 = Золотая медаль!
next-medal = Следующая медаль: { $aim }.
