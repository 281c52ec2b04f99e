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
as-guest = Гость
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
list-too-long = Список может быть не больше { $count } кБ, поэтому никто не добавлен.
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
enter-score = Ввести результат
save-score = Сохранить
clear-score = Ещё не сыграно
score-in-stones = Или камни каждого, всего { $count }.
score-in-games = Победы каждого. Игр не больше { $count }.
score-too-many = В сумме не может быть больше { $count }.
pairings = Туры
pairings-how = Начинает верхний. Нажми на пару, чтобы сыграть, ввести или исправить результат.
sits-out = Отдыхает: { $names }
byes = Без игры: { $names }
spoken-pairing = { $first } и { $second }
standings = Таблица
spoken-place = Место { $count }: { $name }. Очки: { $points }.
tie-breaks-all-play-all = Победа — 1 очко, ничья — ½. При равенстве решают личные встречи, затем разница.
tie-breaks-knockout = Место зависит от достигнутого тура. Ничью переигрывают, и начинает другой игрок.
export-standings = Экспорт таблицы
export-games = Экспорт игр
withdrawals = Снять игрока
withdrawals-how = Снятый игрок проигрывает оставшиеся игры. Нажми ещё раз, чтобы вернуть.
new-tournament = Новый турнир
new-tournament-warning = Завершить этот турнир и создать новый? Он останется в прошлых турнирах, а имена сохранятся.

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
link-has-no-terms = В игре по ссылке нет часов, матча, обмена сторон и правила «тронул — ходи».
tournament-goes-on = Продолжить турнир
heading-format = Доски и время
boards = Настоящие доски
boards-none = Только этот экран
time-available = Сколько есть времени
no-limit = Без ограничения
system-swiss = Швейцарская
system-proposed = Подходит: { $system }
rounds = Туры
tournament-title = Название
games-each = Партий у каждого: { $count }
games-each-between = Партий у каждого: от { $least } до { $most }
takes-about = Около { $count } мин
takes-too-long = Около { $count } мин — больше, чем есть
list-check = Проверь имена
list-how = Нажми на строку или столбец, чтобы убрать или вернуть их.
list-column = Столбец { $count }
list-name-per-cell = Несколько человек в строке
list-add = Добавить: { $count }
late-no-place = Опоздавший может занять только свободное место в первом туре, а их не осталось.
late-over = Турнир окончен, поэтому никто не добавлен.
result-conflict = Этот результат изменён в другом окне, и в силе остаётся он.
correction-redraws = Тур { $count } ещё не начался, и пары составят заново. Продолжить?
correction-discards = Эти результаты будут стёрты: { $games }. Продолжить?
board-numbered = Доска { $count }
this-screen = Здесь
result-drawn = Ничья
entrant-won = Победа: { $name }
seat-pair = Посадить: { $first } и { $second }
board-is-free = Доска { $count } свободна
waiting = Далее:
joining = Со следующего тура: { $names }
bye = Без игры
timer-start = Запустить таймер
timer-pause = Остановить таймер
timer-reset = Сбросить таймер
round-length = Время на этот тур
add-late = Добавить
finish = Завершить
finish-question = Завершить сейчас с этой таблицей? Это можно отменить.
resume-tournament = Играть дальше
tap-the-winner = Нажми на победителя
copy-standings = Копировать таблицу
text-copied = Скопировано. Вставь в электронную таблицу.
tournament-not-kept = Турнир не удалось сохранить, он остаётся как есть. Освободи место и попробуй снова.
past-tournaments = Прошлые турниры
delete-tournament = Удалить этот турнир
delete-tournament-warning = Удалить имена и результаты этого турнира навсегда? Его партии останутся в прошлых партиях.
round-previous = Предыдущий тур
round-next = Следующий тур
round-not-drawn = Пары этого тура составят после предыдущего.
score-too-few = В сумме должно быть { $count }.
no-results = Ни у одной партии нет результата.
tie-breaks-swiss = Победа или пропуск тура — 1 очко, ничья — ½. При равенстве решает Бухгольц: сумма очков соперников.
buchholz-is = Бухгольц { $points }
margin-is = Разница { $margin }
column-place = Место
column-name = Имя
column-points = Очки
column-won = Победы
column-drawn = Ничьи
column-lost = Поражения
column-margin = Разница
column-withdrawn = Вне турнира
column-buchholz = Бухгольц
