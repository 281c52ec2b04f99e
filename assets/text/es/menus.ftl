### Spanish, machine-translated from English.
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
offer-lessons = ¿Primera vez? Aprende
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
opponent-watch = Mirar
start = Empezar
more = Más
results = Ganadas { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } con ayuda)
} · Empates { $draws } · Perdidas { $losses }
seat-south = Lado cercano
seat-north = Lado lejano
key-accents = Otras letras
key-space = Espacio
key-delete = Borrar
stones = Piedras por hoyo
starter = Quién empieza
coin-toss = Cara o cruz
capture = Capturas
capture-standard = Normales
capture-empty = Aun sin nada enfrente
capture-none = Sin capturas
touch-move = Tocar es jugar, sin ayuda
replace-game = ¿Dejar tu partida?
replace-kept = Tu partida ({ $standing }) te esperará en «Partidas».
replace-no = No, seguir con ella
replace-yes = Sí, dejarla

## Settings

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
choose-game = Elige un juego
game-with-stones = { $game } con { $count }
unknown-game = ¿Conoces { $game }?
unknown-learn = Enséñame
unknown-play = Solo jugar
read-aloud = Leer en voz alta
manner-2-hasty = Conejo toma lo que ve, pero no ve tu respuesta.
characters = Los personajes hablan
adapting = A mi nivel
manner-adapting = Más duro si ganas y más suave si pierdes. Ahora: { $name }.
opening = Salida y ventaja
start-kind = Posición inicial
start-usual = Normal
start-fair = Equilibrada
start-shuffled = Mezclada
tag-start-fair = Salida equilibrada
tag-start-shuffled = Mezclada
handicap = Ventaja
handicap-none = Ninguna
handicap-for = { $player } +{ $count }
verdict-draw = Si los dos juegan perfecto, hay empate.
verdict-win = Si los dos juegan perfecto, { $who ->
    [you] ganas
   *[other] { $name } gana
} por { $count }.
verdict-toss = Si los dos juegan perfecto, quien empieza gana por { $count }.
game-against = { $game } contra { $name }
lessons = Lecciones
lessons-are = Las reglas, y cómo ganar
puzzles-are = Encuentra la mejor jugada
heading-look = Aspecto e idioma
heading-sound = Sonido
heading-play = Durante la partida
heading-accessibility = Accesibilidad
heading-match = Serie y ayuda
scroll-on = Desplazar
name-length = { $count } de { $most } letras
game = Juego
choose-opponent = Elige un rival
strength-1 = Primeros pasos
strength-2 = Fácil
strength-3 = Medio
strength-4 = Astuto
strength-5 = Difícil
strength-6 = Maestro
adapting-is = Mejora contigo
medal-bronze = Gana
medal-silver = Gana sin ayuda
medal-gold = Tres victorias sin ayuda
spoken-medals = Medallas: { $count } de 3
options = Opciones
options-local = Relojes y opciones
tap-to-turn-off = Toca para quitar
tag-starts = Empieza: { $name }
two-players-are = En esta pantalla
play-by-link = Jugar por enlace
arrow-easier = Más fácil
arrow-harder = Más difícil
