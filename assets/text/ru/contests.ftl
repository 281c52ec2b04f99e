## At the table

clocks = Часы
no-clock = Без часов
allowance = { $minutes } мин + { $seconds } с
in-minutes = { $count } мин
in-seconds = { $count } с
minutes-south = { $name }: время на игру
minutes-north = { $name }: время на игру
increment-south = { $name }: добавка за ход
increment-north = { $name }: добавка за ход
spoken-time = { $name }: в запасе { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
}.
pie-rule = Второй может сменить сторону
swap-sides = Сменить сторону
note-may-swap = { $name } может сменить сторону или ходить.
note-swapped = { $name } меняет сторону.
hints-for = Подсказки
hints-for-both = Обоим
hints-for-nobody = Никому
who-sits = Кто сидит здесь?
as-guest = Гость с такой картинкой:
running-score = Победы: { $south } — { $south-score }, { $north } — { $north-score }.
resign-or-draw = Сдаться или ничья
resign = Сдаться
resigns = { $name } сдаётся
offers-draw = { $name } предлагает ничью
ask-undo = { $other }, { $name } просит вернуть ход. Можно?
ask-draw = { $other }, { $name } предлагает ничью. Принять?
ask-resign = { $name }, сдаёшься? Тогда победит { $other }.
answer-yes = Да
answer-no = Нет

## A tournament

tournament = Турнир
entrants-wanted = От { $least } до { $most } игроков. Введи имена или вставь список, по имени в строке.
add-name = Новое имя
paste-list = Вставить список
remove-entrant = Убрать: { $name }
who-joins = Кто участвует?
list-no-names = Здесь нет имён.
list-not-text = Это не текст в Юникоде. Скопируй имена и вставь их сюда.
list-too-many = Мест в турнире: { $count }. Никто не добавлен.
list-too-long = В имени «{ $text }…» букв больше, чем { $count }. Никто не добавлен.
tournament-terms = Игра и часы
system = Вид турнира
system-all-play-all = По кругу
system-knockout = На выбывание
single-game = Одна игра
minutes-each = Время каждого игрока
increment-each = Добавка за ход
entrants-count = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
}
rounds-count = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[other] { $count } туров
}
round-of = Тур { $count } из { $rounds }
round-final = Финал
tournament-over = Победители
next-bout = Сейчас играют эти двое. Начинает { $name }.
next-play-off = Ничья: всё решит ещё одна игра. Начинает { $name }.
play-here = Играть здесь
enter-score = Ввести счёт
save-score = Сохранить
clear-score = Ещё не сыграно
score-in-stones = Камни каждого игрока. Всего их { $count }.
score-in-games = Победы каждого. Игр не больше { $count }.
score-too-many = В сумме не может быть больше { $count }.
pairings = Пары
pairings-how = Начинает левый. Нажми, чтобы сыграть или ввести счёт.
sits-out = { $name } отдыхает
byes = Проходят без игры: { $count }
spoken-pairing = { $first } и { $second }
standings = Таблица
heading-results = В · Н · П
heading-margin = Разн.
heading-points = Очки
spoken-place = Место { $count }: { $name }. Очки: { $points }.
tie-breaks-all-play-all = Победа — 1 очко, ничья — ½. При равенстве решают личные встречи, затем разница.
tie-breaks-knockout = Место зависит от достигнутого тура. Ничью переигрывают, и начинает другой игрок.
export-standings = Экспорт таблицы
export-games = Экспорт игр
withdrawals = Снять игрока
withdrawals-how = Снятый игрок проигрывает оставшиеся игры. Нажми ещё раз, чтобы вернуть.
new-tournament = Новый турнир
new-tournament-warning = Стереть результаты этого турнира? Имена останутся для следующего.

## By link

by-link = По ссылке
by-link-how = Играй с тем, кто далеко. Сделай ход и отправь ссылку: в ответ придёт другая.
link-waits = Твой ход
paste-link = Вставить ссылку
share = Отправить
share-again = Ещё раз
link-send = Теперь отправь ссылку: { $name } ждёт.
link-await = Когда { $name } ответит, открой ссылку.
link-your-turn = Твой ход
link-their-turn = Ход соперника
link-unsent = Не отправлено
link-remove = Убрать эту игру
link-remove-warning = Убрать игру ({ $name })? Последняя ссылка соперника вернёт её.
link-resign-warning = Сдаёшься? Тогда победит { $name }.
links-full = Игр по ссылке не может быть больше { $count }. Сначала закончи или убери одну.
link-damaged = Ссылка обрезана или повреждена. Попроси её ещё раз.
link-newer = Эта ссылка из более новой версии игры.
link-rewrites = Эта ссылка меняет уже сделанные ходы. Твоя игра осталась прежней.
link-plays-for-us = Эта ссылка ходит за тебя. Твоя игра осталась прежней.
game-does-not-count = Эта партия не в счёт
entered-score-stands = В силе записанный счёт: { $first } { $first-score }, { $second } { $second-score }.
no-longer-in-tournament = Она больше не входит в турнир.
link-older = Эта ссылка устарела. Вот текущее положение.
