## At the table

clocks = Pendules
no-clock = Sans pendule
allowance = { $minutes } min + { $seconds } s
in-minutes = { $count } min
in-seconds = { $count } s
minutes-south = { $name } : temps de jeu
minutes-north = { $name } : temps de jeu
increment-south = { $name } : ajout par tour
increment-north = { $name } : ajout par tour
spoken-time = { $name } : il reste { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}.
pie-rule = Le second peut changer de côté
swap-sides = Changer de côté
note-may-swap = { $name } peut changer de côté, ou jouer.
note-swapped = { $name } a changé de côté.
hints-for = Indices pour
hints-for-both = Les deux
hints-for-nobody = Personne
who-sits = Qui joue ici ?
as-guest = Un invité, avec cette image :
running-score = Victoires : { $south-score } pour { $south }, { $north-score } pour { $north }.
resign-or-draw = Abandon ou nulle
resign = Abandonner
resigns = { $name } abandonne
offers-draw = { $name } propose la nulle
ask-undo = { $other }, { $name } peut reprendre ce coup ?
ask-draw = { $other }, { $name } propose la nulle. D’accord ?
ask-resign = { $name }, tu abandonnes ? Alors { $other } gagne.
answer-yes = Oui
answer-no = Non

## A tournament

tournament = Tournoi
entrants-wanted = De { $least } à { $most } joueurs. Écris leurs noms, ou colle une liste avec un nom par ligne.
add-name = Ajouter un nom
paste-list = Coller une liste
remove-entrant = Retirer { $name }
who-joins = Qui participe ?
list-no-names = Il n’y a là aucun nom.
list-not-text = Ce n’est pas du texte Unicode. Copie les noms et colle-les ici.
list-too-many = Un tournoi accepte { $count } joueurs : personne n’a été ajouté.
list-too-long = «{ $text }…» dépasse { $count } lettres : personne n’a été ajouté.
tournament-terms = Jeu et pendule
system = Type de tournoi
system-all-play-all = Chacun contre tous
system-knockout = Élimination
single-game = Une partie
minutes-each = Temps par joueur
increment-each = Ajout par tour
entrants-count = { $count ->
    [one] 1 joueur
   *[other] { $count } joueurs
}
rounds-count = { $count } rondes
round-of = Ronde { $count } sur { $rounds }
round-final = La finale
tournament-over = Les vainqueurs
next-bout = À ces deux-là de jouer. { $name } commence.
next-play-off = Égalité : une partie de plus décide. { $name } commence.
play-here = Jouer ici
enter-score = Saisir le score
save-score = Enregistrer
clear-score = Pas encore joué
score-in-stones = Les pierres de chacun, sur { $count } en tout.
score-in-games = Les manches gagnées par chacun, sur { $count } au plus.
score-too-many = À deux, ils ne peuvent pas dépasser { $count }.
pairings = Rencontres
pairings-how = Le joueur de gauche commence. Touche pour jouer ou saisir.
sits-out = { $name } se repose
byes = Exempts : { $count }
spoken-pairing = { $first } contre { $second }
standings = Classement
heading-results = V · N · D
heading-margin = Écart
heading-points = Points
spoken-place = Place { $count } : { $name }. Points : { $points }.
tie-breaks-all-play-all = Victoire : 1 point, nulle : ½. Départage par les parties entre ex æquo, puis par l’écart.
tie-breaks-knockout = La place dépend de la ronde atteinte. Une égalité se rejoue, et l’autre commence.
export-standings = Exporter le classement
export-games = Exporter les parties
withdrawals = Retirer un joueur
withdrawals-how = Qui se retire perd ses parties à venir. Touche encore pour annuler.
new-tournament = Nouveau tournoi
new-tournament-warning = Effacer les résultats de ce tournoi ? Les noms restent pour le suivant.

## By link

by-link = Par lien
by-link-how = Joue avec quelqu’un qui est loin. Joue ton coup et envoie le lien ; la réponse en est un autre.
link-waits = À toi
paste-link = Coller un lien
share = Partager
share-again = Renvoyer
link-send = Envoie maintenant le lien à { $name }.
link-await = Quand { $name } répond, ouvre son lien.
link-your-turn = À toi
link-their-turn = À l’autre
link-unsent = Pas encore envoyé
link-remove = Retirer cette partie
link-remove-warning = Retirer la partie avec { $name } ? Son dernier lien la ferait revenir.
link-resign-warning = Tu abandonnes ? Alors { $name } gagne.
links-full = Il y a place pour { $count } parties par lien. Termines-en ou retires-en une.
link-damaged = Ce lien est coupé ou abîmé. Redemande-le.
link-newer = Ce lien vient d’une version plus récente du jeu.
link-rewrites = Ce lien modifie des coups déjà joués. Ta partie reste inchangée.
link-plays-for-us = Ce lien joue à ta place. Ta partie reste inchangée.
game-does-not-count = Cette partie ne compte pas
entered-score-stands = Le score saisi est maintenu : { $first } { $first-score }, { $second } { $second-score }.
no-longer-in-tournament = Elle ne fait plus partie du tournoi.
link-older = Ce lien est plus ancien que la partie. Voici où elle en est.
