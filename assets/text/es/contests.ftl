## At the table

clocks = Relojes
no-clock = Sin reloj
allowance = { $minutes } min + { $seconds } s
in-minutes = { $count } min
in-seconds = { $count } s
minutes-south = { $name }: tiempo de partida
minutes-north = { $name }: tiempo de partida
increment-south = { $name }: extra por turno
increment-north = { $name }: extra por turno
spoken-time = { $name }: { $count ->
    [one] queda un segundo
   *[other] quedan { $count } segundos
}.
pie-rule = El segundo puede cambiar de lado
swap-sides = Cambiar de lado
note-may-swap = { $name } puede cambiar de lado o jugar.
note-swapped = { $name } ha cambiado de lado.
hints-for = Pistas para
hints-for-both = Los dos
hints-for-nobody = Nadie
who-sits = ¿Quién juega aquí?
as-guest = Un invitado, con este dibujo:
running-score = Victorias: { $south-score } de { $south }, { $north-score } de { $north }.
resign-or-draw = Abandono o tablas
resign = Abandonar
resigns = { $name } abandona
offers-draw = { $name } ofrece tablas
ask-undo = { $other }, ¿puede { $name } deshacer esa jugada?
ask-draw = { $other }, { $name } ofrece tablas. ¿Aceptas?
ask-resign = { $name }, ¿abandonas? Entonces gana { $other }.
answer-yes = Sí
answer-no = No

## A tournament

tournament = Torneo
entrants-wanted = De { $least } a { $most } jugadores. Escribe sus nombres o pega una lista con uno en cada línea.
add-name = Añadir nombre
paste-list = Pegar lista
remove-entrant = Quitar a { $name }
who-joins = ¿Quién se apunta?
list-no-names = Ahí no hay nombres.
list-not-text = Eso no es texto Unicode. Copia los nombres y pégalos aquí.
list-too-many = En un torneo caben { $count } jugadores: no se añadió a nadie.
list-too-long = «{ $text }…» tiene más de { $count } letras: no se añadió a nadie.
tournament-terms = Juego y reloj
system = Tipo de torneo
system-all-play-all = Todos contra todos
system-knockout = Eliminatoria
single-game = Una partida
minutes-each = Tiempo por jugador
increment-each = Extra por turno
entrants-count = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}
rounds-count = { $count } rondas
round-of = Ronda { $count } de { $rounds }
round-final = La final
tournament-over = Los ganadores
next-bout = Les toca a estos dos. Empieza { $name }.
next-play-off = Empataron: decide una partida más. Empieza { $name }.
play-here = Jugar aquí
enter-score = Anotar resultado
save-score = Guardar
clear-score = Aún sin jugar
score-in-stones = Las piedras de cada uno, de { $count } en total.
score-in-games = Las partidas ganadas por cada uno, de { $count } como mucho.
score-too-many = Entre los dos no pueden pasar de { $count }.
pairings = Cruces
pairings-how = Empieza el de la izquierda. Toca un cruce para jugar o anotar.
sits-out = Descansa { $name }
byes = Exentos: { $count }
spoken-pairing = { $first } contra { $second }
standings = Clasificación
heading-results = G · E · P
heading-margin = Dif.
heading-points = Puntos
spoken-place = Puesto { $count }: { $name }. Puntos: { $points }.
tie-breaks-all-play-all = Ganar da 1 punto y empatar ½. Desempatan las partidas entre los igualados, y luego la diferencia.
tie-breaks-knockout = El puesto depende de la ronda alcanzada. Tras un empate se juega otra, y empieza el otro.
export-standings = Exportar clasificación
export-games = Exportar partidas
withdrawals = Retirar a alguien
withdrawals-how = Quien se retira pierde lo que le queda por jugar. Toca otra vez para que vuelva.
new-tournament = Nuevo torneo
new-tournament-warning = ¿Borrar los resultados de este torneo? Los nombres quedan para el siguiente.

## By link

by-link = Por enlace
by-link-how = Juega con alguien que está lejos. Mueve y envíale el enlace; te responderá con el suyo.
link-waits = Te toca
paste-link = Pegar un enlace
share = Compartir
share-again = Reenviar
link-send = Ahora envía el enlace a { $name }.
link-await = Cuando { $name } responda, abre su enlace.
link-your-turn = Tu turno
link-their-turn = Su turno
link-unsent = Sin enviar
link-remove = Quitar esta partida
link-remove-warning = ¿Quitar la partida con { $name }? Su último enlace la recuperaría.
link-resign-warning = ¿Abandonas? Entonces gana { $name }.
links-full = Caben { $count } partidas por enlace. Termina o quita una antes.
link-damaged = Ese enlace está cortado o dañado. Pídelo otra vez.
link-newer = Ese enlace viene de una versión más nueva del juego.
link-rewrites = Ese enlace cambia jugadas ya hechas. Tu partida sigue igual.
link-plays-for-us = Ese enlace juega por ti. Tu partida sigue igual.
game-does-not-count = Esta partida no cuenta
entered-score-stands = Vale el resultado anotado: { $first } { $first-score }, { $second } { $second-score }.
no-longer-in-tournament = Ya no forma parte del torneo.
link-older = Ese enlace es anterior a la partida. Así está ahora.
