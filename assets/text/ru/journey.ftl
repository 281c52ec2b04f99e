## The journey

journey = Путь
chapter-1 = Ферма
chapter-2 = Сад
chapter-3 = Джунгли
chapter-4 = Лес
chapter-5 = Саванна
chapter-6 = Холм
stage = Этап { $count }
stage-of = Этап { $count } · { $game }
stage-closed = Чтобы попасть сюда, выиграй прежние игры.
aim-rules = Научись в неё играть.
aim-lesson = Выучи приём.
aim-puzzles = Реши три задачи.
aim-win = Выиграй партию.
aim-win-by = Выиграй с перевесом { $count } или больше.
aim-ending = Отсюда можно выиграть. Доведи до конца!
aim-no-counts = Выиграй без чисел у лунок.
aim-behind = Ты отстаёшь на { $count }. Всё равно выиграй!
aim-ahead = Ты впереди на { $count }. Удержи перевес!
aim-captures = Сделай за игру { $count } { $count ->
    [one] захват
    [few] захвата
   *[many] захватов
}.
aim-turns = Получи за игру { $count } { $count ->
    [one] лишний ход
    [few] лишних хода
   *[many] лишних ходов
}.
standing-win-by = Перевес { $count }
standing-captures = Захваты: { $has } из { $count }
standing-turns = Лишние ходы: { $has } из { $count }
stage-done = Получилось!
stage-missed = Не в этот раз
stage-stars = Три звезды — за игру без отмен и советов.
stage-again = Ещё раз
journey-done = Сова побеждена!
go-on = Дальше
journey-next = Далее: этап { $count }, { $name }
journey-stage = Путь, этап { $count }
chapter-of = Глава { $count } из { $chapters }
chapter-previous = Предыдущая глава
chapter-next = Следующая глава
map = Карта
stage-restart = Заново
present = Подарок: { $stones }
use-stones = Играть этими камнями
heading-stones = Камни из путешествия
stones-own = Обычные
