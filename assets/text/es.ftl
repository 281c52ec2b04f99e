### Spanish, machine-translated from en.ftl.
### Pit, store, stone, seed, capture: hoyo, granero, piedra, semilla, capturar.

verbatim = { $text }
title = Mancala

## Players

name-you = Tú
name-south = Jugador 1
name-north = Jugador 2
name-twin = { $name } { $seat }
level-1 = Pollito
level-2 = Conejo
level-3 = Mono
level-4 = Zorro
level-5 = Elefante
level-6 = Búho
manner-1 = A Pollito le encanta mover piedras, y casi ni mira.
manner-2 = Conejo adora repetir turno, pero no ve tu respuesta.
manner-3 = Mono captura siempre, aunque sea una trampa.
manner-4 = Zorro prevé algunas jugadas y pone trampas.
manner-5 = Elefante planea mucho y no olvida nada.
manner-6 = Búho piensa más que nadie, pero en este juego puede fallar.
manner-perfect = Búho es perfecto en este juego y no regala ni una piedra.
level = Rival
level-numbered = { $level } · { $name }
level-perfect = { $level } · { $name } (perfecto)

## Title and menus

play = Jugar
continue = Continuar
two-players = Dos jugadores
new-game = Nueva partida
learn = Aprender
puzzles = Retos
past-games = Partidas
settings = Ajustes
offer-lessons = ¿Primera vez? Aprende aquí
menu = Menú
main-menu = Inicio
paused = Pausa
resume = Seguir
show-result = Resultado
rules = Reglas
export = Exportar
open-file = Abrir un archivo
copy-link = Copiar un enlace a esta partida
copy-game = Copiar esta partida
paste-game = Pegar una partida
game-copied = Partida copiada.
clipboard-no-text = El portapapeles no contiene texto.
clipboard-unreachable = No se puede acceder al portapapeles.
no-file-chosen = No se eligió ningún archivo. También se puede pegar una partida.
back = Atrás
next = Siguiente
done = Listo
dismiss = Cerrar
quit = Salir
page-previous = Página anterior
page-next = Página siguiente
choose-value = { $setting }: cambiar a { $value }

## New game

opponent-computer = Máquina
opponent-local = Amigo
opponent-watch = Mirar
start = Empezar
more = Más
more-summary = Más: { $game }, { $count } { $count ->
    [one] piedra
   *[other] piedras
}
results = Ganadas { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } con ayuda)
} · Empates { $draws } · Perdidas { $losses }
seat-south = Nombre de este lado
seat-north = Nombre del otro lado
key-accents = Letras con acento
key-space = Espacio
key-delete = Borrar
game = Juego
game-kalah = Kalah
game-avalanche = Avalancha
game-oware = Oware
stones = Piedras por hoyo
starter = Quién empieza
coin-toss = Cara o cruz
capture = Capturas
capture-standard = Normales
capture-empty = Aun sin nada enfrente
capture-none = Sin capturas
two-games = A dos partidas
touch-move = Tocar es jugar, sin ayuda
replace-game = ¿Dejar tu partida?
replace-kept = Tu partida ({ $standing }) te esperará en «Partidas».
replace-no = No, seguir con ella
replace-yes = Sí, dejarla

## Settings

settings-tab = Ajustes: { $tab }
tab-look = Aspecto
tab-sound = Sonido
tab-table = Mesa
tab-comfort = Comodidad
theme-wood = Madera
theme-carton = Huevera
theme-sand = Arena
theme-contrast = Contraste
speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
language = Idioma (traducción automática)
fullscreen = Pantalla completa
effects = Sonidos
music = Música
mute = Silencio
quieter = { $setting }: bajar
louder = { $setting }: subir
counts = Números en los hoyos
previews = Ver dónde caen las piedras
warnings = Avisar de capturas
face-to-face = Cara a cara
large-text = Letra grande
reduced-motion = Menos animación
confirm-moves = Mover con dos toques

## Playing

undo = Deshacer
redo = Rehacer
hint = Pista
turn = { $who ->
    [you] Te toca
   *[other] Juega { $name }
}
turn-again = { $who ->
    [you] ¡Otra vez!
   *[other] { $name } repite turno
}
go-again = ¡Otro turno!
game-over = Fin del juego
gain = +{ $count }
thinking = Pensando…
tap-again = Tócalo otra vez para jugar.
preview-again = Otra vez
preview-capture = Captura { $count }
preview-grand-slam = No captura
preview-end = Fin
note-capture = { $who ->
    [you] Capturas
   *[other] { $name } captura
} { $count ->
    [one] una piedra.
   *[other] { $count } piedras.
}
note-toss = { $who ->
    [you] Ganas el sorteo y empiezas.
   *[other] { $name } gana el sorteo y empieza.
}
note-grand-slam = Eso capturaría toda la fila, así que no captura nada.
note-empty-pit = Ese hoyo está vacío.
note-must-feed = La otra fila está vacía. Elige un hoyo que llegue a ella.
note-wrong-side = { $who ->
    [you] Tus hoyos están en la otra fila.
   *[other] Le toca a { $name }.
}
ending-empty-row = { $who ->
    [you] Tu fila está vacía: fin del juego.
   *[other] La fila de { $name } está vacía: fin del juego.
}
ending-majority = { $who ->
    [you] Llegaste a 25 semillas: fin del juego.
   *[other] { $name } llegó a 25 semillas: fin del juego.
}
ending-cannot-feed = { $who ->
    [you] No puedes dar semillas a la fila vacía: fin del juego.
   *[other] { $name } no puede dar semillas a la fila vacía: fin del juego.
}
ending-repetition = Se repitió la misma posición: fin del juego.

## For screen readers

spoken-pit = { $who ->
    [you] Tu hoyo { $pit }
   *[other] Hoyo { $pit } de { $name }
}
spoken-store = { $who ->
    [you] Tu granero
   *[other] Granero de { $name }
}
spoken-bowl = { $bowl }, { $count ->
    [one] una piedra
   *[other] { $count } piedras
}
spoken-move = { $who ->
    [you] Juegas
   *[other] { $name } juega
} el hoyo { $pit }.
spoken-standing = { $south } { $south-score }, { $north } { $north-score }. { $turn }.
spoken-row = { $who ->
    [you] Tu fila
   *[other] Fila de { $name }
}: { $pits }. Granero: { $count }.
spoken-value = { $setting }: { $value }
spoken-on = { $name }: activado
spoken-off = { $name }: desactivado
spoken-marked = marcado
spoken-worth = ventaja final { $count }
spoken-try-pit = Ese no. Prueba tu hoyo { $pit }.
spoken-not-now = Eso no se puede jugar ahora.
spoken-locked = Demasiados intentos. Espera un rato.
spoken-stars = { $count ->
    [one] Una estrella
   *[other] { $count } estrellas
}
spoken-puzzle = Reto { $number }, { $count ->
    [one] una estrella
   *[other] { $count } estrellas
}

## The result

result-win = { $who ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $name }!
}
result-loss = Gana { $name }. ¡Bien jugado!
result-draw = ¡Empate!
match-half = Esa fue la primera partida. Ahora empieza el otro jugador, y las piedras se suman.
match-total = Es la suma de las dos partidas. La segunda acabó { $south }–{ $north }.
used-hints = Se usaron pistas.
used-undo = Se usó Deshacer.
used-both = Se usaron pistas y Deshacer.
counts-not = No cuenta en tus resultados.
counts-against = Cuenta contra { $name }.
match-so-far = Total { $count }
suggest-harder = ¡Tres seguidas! Prueba con { $name }
suggest-easier = Prueba algo más fácil con { $name }
rematch = Revancha
second-game = Partida 2
see-board = Ver el tablero

## Rules

rules-of = Cómo jugar: { $game }
rule-sow = Cada hoyo empieza con { $count } { $count ->
    [one] piedra.
   *[other] piedras.
} Elige uno de tu fila. Sus piedras caen una a una, al revés que el reloj, en los hoyos y en tu granero.
rule-again = Si tu última piedra cae en tu granero, juegas otra vez.
rule-capture-standard = Si cae en un hoyo tuyo vacío y hay piedras enfrente, las capturas junto con la tuya.
rule-capture-empty = Si cae en un hoyo tuyo vacío, la capturas junto con las que haya enfrente.
rule-capture-none = En este juego no hay capturas.
rule-end = Si una fila queda vacía, las piedras de la otra van al granero de su dueño. Gana quien tenga más.
rule-relay = Si tu última piedra cae sobre otras, tómalas todas y sigue. Tu turno acaba en un hoyo vacío.
rule-oware-sow = Elige un hoyo de tu fila. Sus semillas caen una a una, al revés que el reloj, saltando los graneros y ese hoyo.
rule-oware-capture = Si tu última semilla forma 2 o 3 en la otra fila, las capturas, y los grupos de 2 o 3 justo antes. Si fuera toda la fila, no capturas nada.
rule-oware-feed = Si la otra fila está vacía, debes darle semillas.
rule-oware-end = Ganas con 25 semillas. Si nadie puede mover o se repite una posición, cada uno se queda su fila.
rule-touch-move = Tocar es jugar: juegas el primer hoyo que toques.

## About

about = Sobre Mancala
about-name = El nombre viene de la palabra árabe para «mover».
about-family = Mancala es una antigua familia de juegos. Tiene unos 300 nombres, sobre todo en África y Asia.
about-kalah = Kalah, el primer juego que ves aquí, llegó a la familia en el siglo XX.
about-credits = La letra es Nunito, con licencia Open Font License. Salvo el inglés, todos los idiomas son traducción automática.
about-make = Haz el tuyo
about-make-carton = Corta la tapa de una huevera de doce huevos y pinta la base.
about-make-stores = Pon una lata o un vaso a cada lado. Son los graneros.
about-make-stones = Pon cuatro frijoles o cuentas en cada hoyo, ¡y a jugar!

## Saving and records

no-saved-game = No hay ninguna partida guardada.
notice-cannot-save = No se puede guardar: el almacenamiento puede estar lleno o bloqueado. Puedes seguir jugando.
notice-damaged = { $file } está dañado y no se puede usar. Se conserva como { $kept }.
notice-newer = { $file } es de una versión más nueva del juego. Se deja como está.
notice-followed = Esta partida siguió en otra ventana. Así está ahora.
notice-forked = Otra ventana siguió de otra manera. Se guardan las dos partidas.
exported = Partida guardada como { $file }
link-copied = Enlace copiado.
export-failed = No se pudo exportar la partida: { $reason }
no-past-games = Aquí verás tus partidas terminadas.
past-score = { $south } { $south-score }–{ $north-score } { $north }
tag-match = Partida { $count } de 2
tag-match-total = Total { $south }–{ $north }
tag-unfinished = sin terminar
tag-played-on = desde una repetición
tag-helped = con ayuda
tag-against = cuenta contra { $name }
tag-touch-move = Tocar es jugar
tag-capture-empty = Captura en vacío
tag-capture-none = Sin capturas
record-error = No se puede abrir ese registro. { $reason }
record-error-at = No se puede abrir ese registro. Línea { $line }, «{ $text }»: { $reason }
record-unreadable = No se puede leer.
record-too-large = Ocupa más de 1 MB.
record-no-game = No tiene ninguna partida.
record-newer = Es de una versión más nueva del juego.
record-bad-tag = No se entiende esta etiqueta.
record-out-of-order = Un archivo tiene una partida: etiquetas y luego jugadas.
record-unbalanced = Este paréntesis no tiene pareja.
record-not-a-move = Esto no es una jugada.
record-ambiguous = No está claro si esto es una jugada.
record-after-end = La partida ya terminó.
record-wrong-side = Le toca al otro jugador.
record-empty-pit = Ese hoyo está vacío.
record-must-feed = Esta jugada no da semillas a la fila vacía.

## Replay and review

replay = Repetición
step-back = Una jugada atrás
step-on = Una jugada más
autoplay = Ver las jugadas
stop = Parar
best-line = Ver las mejores jugadas
back-to-game = Volver a la partida
replay-start = Ir al principio
replay-end = Ir al final
play-from-here = Jugar desde aquí
replay-place = Jugada { $move } de { $moves }
replay-other-line = Estás probando otras jugadas. Retrocede para volver.
replay-best-line = Son las mejores jugadas de los dos lados.
review = Repaso
review-progress = Calculando: { $count }%
review-exact = Todos los valores son exactos.
review-estimated = Los valores con ~ son estimados.
review-share = { $name }: { $count }% de mejores jugadas
review-turn = La partida cambió en la jugada { $move }, cuando { $who ->
    [you] regalaste
   *[other] { $name } regaló
} { $count ->
    [one] una piedra.
   *[other] { $count } piedras.
}
review-no-turn = Ninguna jugada cambió el resultado.
review-waiting = Mirando cada jugada…
by-estimate = Mi estimación: { $claim }
replay-resume = Volver a la repetición
review-show-turn = Ver esa jugada
review-browse = Recorrer la partida
grade = Jugada { $move }, { $who ->
    [you] tú
   *[other] { $name }
}: el hoyo iluminado { $verdict }
grade-estimated = Jugada { $move }, { $who ->
    [you] tú
   *[other] { $name }
}: creo que el hoyo iluminado { $verdict }
grade-best = es de lo mejor.
grade-slip = es un despiste que cuesta { $count }.
grade-mistake = es un error que cuesta { $count }.
grade-blunder = cuesta { $count } y cambia el resultado.
retry = Reintentar
retry-again = Probar esta otra vez
retry-stop = Volver al repaso
retry-place = Error { $number } de { $count }
retry-seek = El hoyo marcado costó { $count ->
    [one] una piedra.
   *[other] { $count } piedras.
} Busca la mejor jugada.
retry-right = ¡Sí, esa es la mejor jugada!
retry-punishing = Eso cuesta { $count }. Mira la respuesta.
retry-wrong = Eso cuesta { $count }. Prueba otro hoyo.

## Hints

hint-exact = Este hoyo es el mejor: { $reason }
hint-estimated = Prueba este hoyo: { $reason }
reason-wins = ganas la partida por { $count }.
reason-captures = captura { $count }.
reason-again = acaba en tu granero y juegas otra vez.
reason-only = es tu única jugada.
reason-saves = salva { $count ->
    [one] la piedra
   *[other] las { $count } piedras
} de este hoyo.
reason-protects = protege { $count ->
    [one] una piedra
   *[other] { $count } piedras
} de otro hoyo.
reason-stores = pone { $count } en tu granero.
reason-ahead = { $sure ->
    [yes] sin errores, ganas por { $count }.
   *[no] creo que ganas por { $count }, más o menos.
}
reason-level = { $sure ->
    [yes] si nadie falla, es empate.
   *[no] creo que mantiene el empate.
}
reason-behind = { $sure ->
    [yes] si tu rival no falla, pierdes por lo mínimo: { $count }.
   *[no] creo que quedas { $count } por detrás, más o menos.
}

## Puzzles

daily-puzzle = Reto del día
daily-done = ¡Reto del día resuelto!
pack-counting = Contar
pack-go-again = Otra vez
pack-capture = Capturar
pack-clear-row = Vacía tu fila
pack-defend = Defender
pack-ending = Gana el final
puzzle-place = { $pack }: reto { $number }
puzzle-missed = Casi. ¡Prueba otra vez!
puzzle-restart = Reiniciar
puzzle-again = Jugar otra vez
next-puzzle = Siguiente reto
well-done = ¡Muy bien!
goal-land = ¿Dónde caerá la última piedra del hoyo iluminado? Toca ahí.
goal-again = { $count ->
    [one] Gana otro turno.
   *[other] Repite turno { $count } veces seguidas.
}
goal-capture = Captura { $count ->
    [one] una piedra
   *[other] { $count } piedras
} en este turno.
goal-clear = Vacía toda tu fila en este turno.
goal-defend = El hoyo marcado está en peligro. Que Búho no pueda capturar nada.
goal-win = Busca las jugadas que ganan.

## Kiosk

touch-to-play = ¡Toca para jugar!
caption-sow = Elige un hoyo. Sus piedras caen una a una por el tablero.
caption-goal = Gana quien junte más piedras en su granero.
caption-again = La última piedra cae en el granero: ¡otra vez!
caption-capture = La última piedra cae en un hoyo vacío: ¡captura!
caption-oware-capture = La última semilla forma 2 o 3 en la otra fila: ¡captura!
caption-relay = La última piedra cae sobre otras: ¡tómalas y sigue!
caption-end = Fin del juego. ¿Quién tiene más piedras?
welcome = ¡Juguemos a Mancala!
easy = Fácil
medium = Medio
hard = Difícil
with-a-friend = Con un amigo
short-lesson = Aprende en un minuto
leave-game = ¿Dejar la partida?
keep-playing = Seguir jugando
leave = Salir
still-playing = ¿Sigues jugando?
touch-to-go-on = Toca la pantalla para seguir.
pin-title = PIN del personal
pin-wrong = Ese no es el PIN.
pin-unset = Este puesto no tiene PIN configurado.
pin-locked = Demasiados intentos. Espera { $count ->
    [one] un segundo.
   *[other] { $count } segundos.
}
operator = Personal
games-by-day = Partidas por día
loudest = Volumen
idle-time = Espera antes de reiniciar
seconds = { $count } s
layout = Disposición
layout-standard = Normal
layout-table = Mesa, cara a cara
layout-low = Botones bajos
back-to-exhibit = Volver al juego
operator-unsaved = Esto solo vale hasta el próximo inicio, porque no se puede cambiar kiosk.toml: { $reason }

## Lessons

topic-basics = Lo básico
topic-strategy = Estrategia
topic-other = Otros juegos
skip = Salir de la lección
lesson-missed = Prueba el hoyo de la mano.
next-lesson = Sigue: { $lesson }
basics-done = ¡Ya sabes jugar!

lesson-sow = Sembrar
lesson-sow-row = Estos seis hoyos son tuyos.
lesson-sow-first = Toca este hoyo y sus piedras caerán una a una.
lesson-sow-their-turn = Ahora le toca al otro jugador.
lesson-sow-to-store = Toca este hoyo para dejar una piedra en tu granero.
lesson-sow-store = Este es tu granero. ¡Gana quien tenga más piedras!

lesson-again = Otra vez
lesson-again-first = Haz que tu última piedra caiga en tu granero.
lesson-again-second = Cayó en tu granero: ¡juega otra vez!

lesson-capture = Capturar
lesson-capture-look = Frente a tu hoyo vacío hay cinco piedras.
lesson-capture-take = Deja tu última piedra en el hoyo vacío para capturarlas.
lesson-capture-theirs = ¡Cuidado, el otro jugador también captura!

lesson-skip = La vuelta entera
lesson-skip-sow = Toca el montón grande y mira cómo da la vuelta.
lesson-skip-store = Tus piedras siempre saltan el otro granero.

lesson-sweep = El final
lesson-sweep-last = Si una fila queda vacía, el juego termina.
lesson-sweep-theirs = Las piedras que quedan van al granero de su dueño.
lesson-sweep-winner = Tienes más piedras: ¡ganaste!

lesson-opening = El mejor inicio
lesson-opening-first = Empieza por el cuarto hoyo desde tu granero y juega otra vez.
lesson-opening-second = Ahora juega el hoyo junto a tu granero.

lesson-chain = Una y otra vez
lesson-chain-nearest = Si varios hoyos llegan a tu granero, juega primero el más cercano.
lesson-chain-next = Estas dos también llegan a tu granero.
lesson-chain-refilled = Aquí quedó una piedra: juega otra vez.
lesson-chain-three = Tres piedras, tres pasos hasta tu granero.
lesson-chain-last = ¡Una más y son cinco seguidas!

lesson-defend = Defender
lesson-defend-danger = Tus siete piedras están frente a un hoyo vacío.
lesson-defend-loss = Si las dejas ahí, te las capturan.
lesson-defend-save = Esta vez, muévelas antes.

lesson-ahead = Piensa antes
lesson-ahead-prize = Puedes capturar estas seis piedras en dos jugadas.
lesson-ahead-clear = Primero vacía el hoyo de enfrente y juega otra vez.
lesson-ahead-take = Ahora cae en el hoyo vacío.
lesson-ahead-three = Para siete piedras, tres jugadas: empieza aquí.
lesson-ahead-three-clear = Ahora vacía el hoyo de enfrente.
lesson-ahead-three-take = ¡Y captura!

lesson-ending = ¿Vaciar o guardar?
lesson-ending-go-out = Si todas tus piedras pueden llegar a tu granero, vacía tu fila.
lesson-ending-go-on = Sigue así.
lesson-ending-out = La última piedra gana la partida.
lesson-ending-keep = Si a tu rival le quedan pocas, guarda tu montón y haz una jugada corta.
lesson-ending-they-run-out = Tu rival debe jugar su última piedra.
lesson-ending-kept = Las piedras que guardaste son tuyas, ¡y ganas!

lesson-oware = Oware
lesson-oware-sow = En Oware, las semillas saltan los graneros.
lesson-oware-capture = Forma 2 o 3 en la otra fila con tu última semilla para capturarlas.
lesson-oware-chain = También capturas los hoyos justo antes, si tienen 2 o 3.
lesson-oware-grand-slam = Si fueras a capturar todas sus semillas, no capturas ninguna.
lesson-oware-feed = Si la otra fila está vacía, debes darle semillas.
lesson-oware-win = Captura 25 semillas y ganas.

lesson-avalanche = Avalancha
lesson-avalanche-relay = Si tu última piedra cae sobre otras, tómalas todas y sigue.
lesson-avalanche-stop = Tu turno acaba al caer en un hoyo vacío.
lesson-avalanche-their-row = También tomas piedras de la otra fila.
lesson-avalanche-again = Acaba en tu granero y juegas otra vez.
