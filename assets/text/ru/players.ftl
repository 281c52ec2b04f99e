## Players

name-numbered = Игрок { $count }
players = Сменить игрока
who-plays = Кто играет?
add-player = Добавить игрока
players-full = Игроков на устройстве не может быть больше { $count }.
edit-player = Имя и картинка
your-name = Твоё имя
picture-star = Звезда
picture-heart = Сердце
picture-sun = Солнце
picture-moon = Луна
picture-flower = Цветок
picture-rocket = Ракета
picture-boat = Лодка
picture-rainbow = Радуга
remove-player = Убрать игрока
remove-warning = Игрок { $player } будет удалён навсегда, со звёздами и партиями. Сначала сохрани его в файл, если он может вернуться.
remove-no = Нет, оставить
remove-yes = Да, убрать
export-player = Сохранить в файл
import-player = Загрузить из файла
imported = Игрок добавлен.
import-none = Файл не выбран. Его можно перетащить на эту страницу.
import-unreadable = Не удаётся прочитать файл.
import-no-player = Это не файл игрока и не резервная копия, либо он повреждён или обрезан.
import-bad-game = Одна из игр в файле повреждена; ничего не добавлено.
import-newer = Этот файл из более новой версии игры.
import-too-large = Файл игрока не бывает больше { $count } МБ.
feat-journey = Звёзды пути
feat-puzzles = Звёзды задач
feat-daily = Дней подряд
feat-run = Лучшая серия
studying = Сова разбирает твои последние игры.
nothing-missed = Сыграй с компьютером, и Сова подскажет, за чем следить.
most-missed = Чаще всего ты упускаешь { $what } ({ $count } { $count ->
    [one] раз
    [few] раза
   *[many] раз
}).
missed-own-captures = свои захваты
missed-their-captures = угрозы своим камням
missed-own-turns = свои лишние ходы
missed-their-turns = лишние ходы соперника
missed-endings = пустеющий ряд
missed-keeping = камни, которые можно сберечь
removed-elsewhere = Игрок { $player } удалён в другом окне.
import-not-utf8 = Строка { $count } файла не в UTF-8. Сохрани файл заново в кодировке UTF-8.
import-again = Похоже, этот игрок уже здесь. Добавить ещё раз?
import-no-room = Хранилище заполнено или закрыто, ничего не добавлено.
player-results = Результаты
not-played-yet = Ещё не играли
