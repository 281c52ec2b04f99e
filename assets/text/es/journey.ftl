## The journey

journey = Viaje
chapter-1 = La granja
chapter-2 = El huerto
chapter-3 = La selva
chapter-4 = El bosque
chapter-5 = La sabana
chapter-6 = La colina
stage = Etapa { $count }
stage-of = Etapa { $count } · { $game }
stage-closed = Gana las partidas anteriores para llegar aquí.
aim-rules = Aprende cómo se juega.
aim-lesson = Aprende un truco.
aim-puzzles = Resuelve tres retos.
aim-win = Gana la partida.
aim-win-by = Gana por { $count } o más.
aim-ending = Desde aquí puedes ganar. ¡Remata!
aim-no-counts = Gana sin números en los hoyos.
aim-behind = Empiezas con { $count } de desventaja. ¡Remonta!
aim-ahead = Empiezas con { $count } de ventaja. ¡No la pierdas!
aim-captures = Haz { $count ->
    [one] una captura
   *[other] { $count } capturas
} en una partida.
aim-turns = Repite turno { $count } veces en una partida.
standing-win-by = Gana por { $count }
standing-captures = Capturas: { $has } de { $count }
standing-turns = Turnos extra: { $has } de { $count }
stage-done = ¡Lo lograste!
stage-missed = Esta vez no
stage-stars = Tres estrellas si no deshaces ni pides pistas.
stage-again = Otra vez
journey-done = ¡Venciste a Búho!
go-on = Seguir
journey-next = Sigue: etapa { $count }, { $name }
journey-stage = Viaje, etapa { $count }
chapter-of = Capítulo { $count } de { $chapters }
chapter-previous = Capítulo anterior
chapter-next = Capítulo siguiente
map = Mapa
stage-restart = Reiniciar
present = Un regalo: { $stones }
use-stones = Jugar con estas piedras
heading-stones = Piedras del viaje
stones-own = Las de siempre
