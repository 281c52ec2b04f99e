## The journey’s story: the stages’ names, what the hosts say, and their presents

stage-name-basics = Первые зёрнышки
stage-name-two-stones = По два в гнезде
stage-name-go-again = Клюнь ещё разок
stage-name-three-turns = Вокруг амбара
stage-name-capture = Поиски в соломе
stage-name-first-capture = Первый захват
stage-name-chick = День Птенчика

stage-name-three-stones = Три яблока
stage-name-rabbit-ending = Последние вишни
stage-name-learn-avalanche = Катись, яблочко
stage-name-rabbit-avalanche = Яблочная лавина
stage-name-defend = Береги морковку
stage-name-three-captures = Три корзинки
stage-name-rabbit = На шесть прыжков

stage-name-learn-bestemshe = Пять кокосов
stage-name-monkey-bestemshe = Бананы парами
stage-name-no-counts = Туман в джунглях
stage-name-learn-oware = Двойки и тройки
stage-name-oware-puzzles = Клубок лиан
stage-name-monkey-oware = На ветку выше
stage-name-monkey = Догони Макаку

stage-name-learn-mangala = Оставь один
stage-name-mangala-puzzles = Лесные загадки
stage-name-fox-mangala = Шесть желудей
stage-name-fox-ending = Последние листья
stage-name-fox-avalanche = Листопад
stage-name-fox-no-counts = При светлячках
stage-name-fox = Лиса ходит первой

stage-name-learn-toguz = Девять водопоев
stage-name-toguz-puzzles = Следы в пыли
stage-name-elephant-toguz = Конец тропы
stage-name-elephant-bestemshe = Впереди стада
stage-name-elephant-behind = На два шага позади
stage-name-elephant-oware = Под баобабом
stage-name-elephant = Шесть больших шагов

stage-name-learn-endings = Вечерний урок
stage-name-endings = Ночные загадки
stage-name-owl-ending = До рассвета
stage-name-owl-two-stones = Две звезды
stage-name-owl-head-start = Попутный ветер
stage-name-owl-three-stones = Три луны
stage-name-owl = На вершине холма

chapter-done-1 = Пи! Получилось! Вот тебе пёстрые яйца для игры.
chapter-done-2 = Вот это гонка! Держи ягоды: они для игры, а не для еды.
chapter-done-3 = У-у, вот так погоня! Мои самые яркие самоцветы — твои.
chapter-done-4 = Меня перехитрили в моём же лесу! Прими в дар этот янтарь.
chapter-done-5 = Река годами гладила эту гальку. Возьми её на память обо мне.
chapter-done-6 = Угу! Твой путь пройден. Пусть эти лунные камни светят тебе в каждой игре.

chapter-hello-2 = Я Зайка, а это мой сад. Бежим к яблоням наперегонки!
chapter-hello-3 = У-у, я Макака! В моих джунглях полно новых игр.
chapter-hello-4 = Я Лиса, к твоим услугам. В моём лесу за каждым деревом — хитрость.
chapter-hello-5 = Я Слон. Моя саванна широка, дружок, так что пойдём не спеша.
chapter-hello-6 = Угу, я Сова. С моего холма видно, чем кончится любая игра.

stones-eggs = Пёстрые яйца
stones-berries = Ягоды
stones-jewels = Самоцветы
stones-amber = Янтарь
stones-pebbles = Галька
stones-moon = Лунные камни
