### Russian, machine-translated from English.
### Pit, store, stone, seed, ball, tuzdyk, capture: лунка, амбар, камень, зерно, шарик, туздык, захват.

verbatim = { $text }
title = Манкала

## Players

name-you = Ты
name-south = Игрок 1
name-north = Игрок 2
name-twin = { $name } { $seat }
level-1 = Птенчик
level-2 = Зайка
level-3 = Макака
level-4 = Лиса
level-5 = Слон
level-6 = Сова
manner-1 = Птенчик любит двигать камни и почти не смотрит.
manner-2 = Зайка любит ходить ещё раз, но не видит твой ответ.
manner-3 = Макака хватает всё, даже приманку.
manner-4 = Лиса видит на пару ходов вперёд и ставит ловушки.
manner-5 = Слон думает далеко вперёд и всё помнит.
manner-6 = Сова думает глубже всех, но в этой игре может ошибиться.
manner-perfect = Сова играет в эту игру без ошибок и не уступит ни камня.
level = Соперник
level-numbered = { $level } · { $name }
level-perfect = { $level } · { $name } (идеал)

## Title and menus

play = Играть
continue = Доиграть
two-players = Вдвоём
new-game = Новая игра
learn = Учёба
puzzles = Задачи
past-games = Мои игры
settings = Опции
offer-lessons = Впервые? Научись играть
menu = Меню
main-menu = Главная
paused = Пауза
resume = Дальше
show-result = Итог
rules = Правила
export = Экспорт
open-file = Открыть файл
copy-link = Копировать ссылку на игру
copy-game = Копировать игру
paste-game = Вставить игру
game-copied = Игра скопирована.
clipboard-no-text = В буфере обмена нет текста.
clipboard-unreachable = Буфер обмена недоступен.
no-file-chosen = Файл не выбран. Игру можно и вставить из буфера.
back = Назад
next = Далее
done = Готово
dismiss = Закрыть
quit = Выход
page-previous = Листать назад
page-next = Листать вперёд
choose-value = { $setting }: выбрать «{ $value }»

## New game

opponent-computer = Робот
opponent-watch = Смотреть
start = Старт
more = Ещё
results = Побед { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } с помощью)
} · Ничьих { $draws } · Поражений { $losses }
seat-south = Ближняя сторона
seat-north = Дальняя сторона
key-accents = Другие буквы
key-space = Пробел
key-delete = Стереть
stones = Камней в лунке
starter = Первый ход
coin-toss = Жребий
capture = Захват
capture-standard = Обычный
capture-empty = Даже если напротив пусто
capture-none = Без захвата
touch-move = Тронул — ходи, без помощи
replace-game = Оставить игру?
replace-kept = Игра ({ $standing }) подождёт в разделе «Мои игры».
replace-no = Нет, доиграть
replace-yes = Да, оставить

## Settings

theme-wood = Дерево
theme-carton = Картон
theme-sand = Песок
theme-contrast = Контраст
speed = Темп
speed-slow = Плавно
speed-normal = Обычно
speed-fast = Быстро
speed-instant = Сразу
language = Язык (машинный перевод)
fullscreen = Весь экран
effects = Звуки
music = Музыка
mute = Без звука
quieter = { $setting }: тише
louder = { $setting }: громче
counts = Числа у лунок
previews = Куда лягут камни
warnings = Угрозы захвата
face-to-face = Лицом к лицу
large-text = Крупный текст
reduced-motion = Меньше движения
confirm-moves = Ход в 2 касания
choose-game = Выбери игру
game-with-stones = { $game } по { $count }
unknown-game = { $game }: впервые?
unknown-learn = Научи меня
unknown-play = Сразу играть
read-aloud = Читать вслух
manner-2-hasty = Зайка берёт, что видит, но не замечает ответа.
characters = Персонажи говорят
adapting = По моим силам
manner-adapting = После победы сильнее, после поражения мягче. Сейчас: { $name }.
opening = Начало и фора
start-kind = Начальная позиция
start-usual = Обычная
start-fair = Равная
start-shuffled = Случайная
tag-start-fair = Равное начало
tag-start-shuffled = Вразброс
handicap = Фора
handicap-none = Нет
handicap-for = { $player } +{ $count }
verdict-draw = При идеальной игре обеих сторон будет ничья.
verdict-win = При идеальной игре обеих сторон { $who ->
    [you] ты выигрываешь
   *[other] { $name } выигрывает
} с перевесом { $count }.
verdict-toss = При идеальной игре обеих сторон начинающий выигрывает с перевесом { $count }.
game-against = { $game }, соперник: { $name }
lessons = Уроки
lessons-are = Правила и секреты победы
puzzles-are = Найди лучший ход
heading-look = Вид и язык
heading-sound = Звук
heading-play = Во время игры
heading-accessibility = Доступность
heading-match = Матч и помощь
scroll-on = Прокрутить
name-length = { $count } из { $most } букв
game = Игра
choose-opponent = Выбери соперника
strength-1 = Первые шаги
strength-2 = Легко
strength-3 = Средне
strength-4 = Хитро
strength-5 = Трудно
strength-6 = Мастер
adapting-is = Растёт вместе с тобой
medal-bronze = Победа
medal-silver = Победа без помощи
medal-gold = Три победы без помощи
spoken-medals = Медали: { $count } из 3
options = Параметры
options-local = Часы и параметры
tap-to-turn-off = Нажми, чтобы убрать
tag-starts = Первый ход: { $name }
two-players-are = На этом экране
play-by-link = Игра по ссылке
arrow-easier = Легче
arrow-harder = Труднее
