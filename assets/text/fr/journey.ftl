## The journey

journey = Voyage
chapter-1 = La ferme
chapter-2 = Le verger
chapter-3 = La jungle
chapter-4 = Le bois
chapter-5 = La savane
chapter-6 = La colline
stage = Étape { $count }
stage-of = Étape { $count } · { $game }
stage-closed = Gagne les parties d’avant pour arriver ici.
aim-rules = Apprends à y jouer.
aim-lesson = Apprends une astuce.
aim-puzzles = Résous trois défis.
aim-win = Gagne la partie.
aim-win-by = Gagne avec au moins { $count } d’écart.
aim-ending = D’ici, tu peux gagner. Termine !
aim-no-counts = Gagne sans les nombres sur les trous.
aim-behind = Tu pars avec { $count } de retard. Gagne quand même !
aim-ahead = Tu pars avec { $count } d’avance. Reste devant !
aim-captures = Fais { $count ->
    [one] une capture
   *[other] { $count } captures
} en une partie.
aim-turns = Rejoue { $count } fois en une partie.
standing-win-by = Gagne de { $count }
standing-captures = Captures : { $has } sur { $count }
standing-turns = Tours en plus : { $has } sur { $count }
stage-done = Réussi !
stage-missed = Pas cette fois
stage-stars = Trois étoiles sans annuler et sans indice.
stage-again = Rejouer
journey-done = Tu as battu Hibou !
go-on = La suite
journey-next = À suivre : étape { $count }, { $name }
journey-stage = Voyage, étape { $count }
chapter-of = Chapitre { $count } sur { $chapters }
chapter-previous = Chapitre précédent
chapter-next = Chapitre suivant
map = Carte
stage-restart = Recommencer
present = Un cadeau : { $stones }
use-stones = Jouer avec ces pierres
heading-stones = Pierres du voyage
stones-own = Les habituelles
