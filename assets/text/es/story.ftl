## The journey’s story: the stages’ names, what the hosts say, and their presents

stage-name-basics = Primeras semillas
stage-name-two-stones = Dos por nido
stage-name-go-again = Otro picotazo
stage-name-three-turns = Vueltas al granero
stage-name-capture = A buscar huevos
stage-name-first-capture = Primera captura
stage-name-chick = El día de Pollito

stage-name-three-stones = Tres manzanas
stage-name-rabbit-ending = Las últimas cerezas
stage-name-learn-avalanche = Manzanas que ruedan
stage-name-rabbit-avalanche = Avalancha de fruta
stage-name-defend = Cuida las zanahorias
stage-name-three-captures = Tres cestas
stage-name-rabbit = Seis saltos más

stage-name-learn-bestemshe = Cinco cocos
stage-name-monkey-bestemshe = Plátanos a pares
stage-name-no-counts = Niebla en la selva
stage-name-learn-oware = Doses y treses
stage-name-oware-puzzles = Lianas enredadas
stage-name-monkey-oware = Una rama de ventaja
stage-name-monkey = Alcanza a Mono

stage-name-learn-mangala = Deja una atrás
stage-name-mangala-puzzles = Retos del bosque
stage-name-fox-mangala = Seis bellotas más
stage-name-fox-ending = Las últimas hojas
stage-name-fox-avalanche = Remolino de hojas
stage-name-fox-no-counts = Luz de luciérnagas
stage-name-fox = Empieza Zorro

stage-name-learn-toguz = Nueve charcas
stage-name-toguz-puzzles = Huellas en el polvo
stage-name-elephant-toguz = Fin del sendero
stage-name-elephant-bestemshe = Guía a la manada
stage-name-elephant-behind = Dos pasos atrás
stage-name-elephant-oware = Bajo el baobab
stage-name-elephant = Seis pasos de gigante

stage-name-learn-endings = Clase nocturna
stage-name-endings = Retos de medianoche
stage-name-owl-ending = Antes del alba
stage-name-owl-two-stones = Estrellas gemelas
stage-name-owl-head-start = Salida volando
stage-name-owl-three-stones = Tres lunas
stage-name-owl = En la cima

chapter-done-1 = ¡Pío! ¡Lo lograste! Toma estos huevos moteados para jugar.
chapter-done-2 = ¡Qué carrera! Estas bayas son para jugar, no para comer.
chapter-done-3 = ¡Uh, uh, me alcanzaste! Mis mejores joyas de la selva son tuyas.
chapter-done-4 = ¡Vencido en mi propio bosque! Acepta este ámbar, con mi admiración.
chapter-done-5 = El río pulió estos guijarros durante años. Llévatelos y recuérdame.
chapter-done-6 = ¡Uhú! Tu viaje ha terminado. Que estas piedras de luna iluminen tus partidas.

chapter-hello-2 = Soy Conejo y este es mi huerto. ¡Una carrera hasta los manzanos!
chapter-hello-3 = ¡Uh, uh, soy Mono! Mi selva está llena de juegos nuevos.
chapter-hello-4 = Zorro, a tu servicio. En mi bosque hay un truco detrás de cada árbol.
chapter-hello-5 = Soy Elefante. Mi sabana es ancha, así que crucémosla sin prisa.
chapter-hello-6 = Uhú, soy Búho. Desde mi colina se ve cómo acaba cada partida.

stones-eggs = Huevos moteados
stones-berries = Bayas
stones-jewels = Joyas
stones-amber = Ámbar
stones-pebbles = Guijarros
stones-moon = Piedras de luna
