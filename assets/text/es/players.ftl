## Players

name-numbered = Jugador { $count }
players = Cambiar de jugador
who-plays = ¿Quién juega?
add-player = Añadir jugador
players-full = En este aparato caben { $count } jugadores.
edit-player = Nombre e imagen
your-name = Tu nombre
picture-star = Estrella
picture-heart = Corazón
picture-sun = Sol
picture-moon = Luna
picture-flower = Flor
picture-rocket = Cohete
picture-boat = Barco
picture-rainbow = Arcoíris
remove-player = Quitar jugador
remove-warning = Se borrará para siempre a { $player }, con sus estrellas y partidas. Expórtalo antes si puede volver.
remove-no = No, dejarlo
remove-yes = Sí, quitarlo
export-player = Exportar a un archivo
import-player = Importar de un archivo
imported = Jugador añadido.
import-none = No se eligió ningún archivo. También puedes soltarlo en esta página.
import-unreadable = No se puede leer ese archivo.
import-no-player = No es el archivo de un jugador ni una copia de seguridad, o está dañado o incompleto.
import-bad-game = Una partida del archivo está dañada; no se añadió nada.
import-newer = Ese archivo es de una versión más nueva del juego.
import-too-large = El archivo de un jugador tiene como mucho { $count } MB.
feat-journey = Estrellas del viaje
feat-puzzles = Estrellas de retos
feat-daily = Días seguidos
feat-run = Mejor racha
studying = Búho está mirando tus últimas partidas.
nothing-missed = Juega contra el ordenador y Búho te dirá en qué fijarte.
most-missed = Lo que más se te escapa: { $what } ({ $count ->
    [one] una vez
   *[other] { $count } veces
}).
missed-own-captures = tus capturas
missed-their-captures = las amenazas a tus piedras
missed-own-turns = tus turnos extra
missed-their-turns = los turnos extra del rival
missed-endings = una fila que se vacía
missed-keeping = las piedras que podías guardar
removed-elsewhere = Se ha quitado a { $player } en otra ventana.
import-not-utf8 = La línea { $count } del archivo no está en UTF-8. Guárdalo de nuevo con la codificación UTF-8.
import-again = Parece que este jugador ya está aquí. ¿Añadir otra copia?
import-no-room = El almacenamiento está lleno o bloqueado; no se ha añadido nada.
player-results = Resultados
not-played-yet = Aún sin partidas
