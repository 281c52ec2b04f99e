## Replay and review

replay = Revoir
step-back = Coup précédent
step-on = Coup suivant
autoplay = Voir les coups
stop = Stop
best-line = Voir les meilleurs coups
back-to-game = Retour à la partie
replay-start = Aller au début
replay-end = Aller à la fin
play-from-here = Jouer à partir d’ici
replay-place = Coup { $move } sur { $moves }
replay-other-line = Tu essaies d’autres coups. Recule pour revenir.
replay-best-line = Voici les meilleurs coups des deux côtés.
review = Analyse
review-progress = Calcul en cours : { $count } %
review-exact = Tout est exact.
review-estimated = Les valeurs entre parenthèses sont estimées.
review-share = { $name } : { $count } % de meilleurs coups
review-turn = Tout a changé au coup { $move }, quand { $who ->
    [you] tu as
   *[other] { $name } a
} cédé { $count } { $count ->
    [one] pierre.
   *[other] pierres.
}
review-no-turn = Aucun coup n’a changé le résultat.
review-waiting = J’examine chaque coup…
by-estimate = Mon estimation : { $claim }
replay-resume = Retour à la relecture
review-show-turn = Voir ce coup
review-browse = Parcourir la partie
grade = Coup { $move }, { $who ->
    [you] toi
   *[other] { $name }
} : le trou éclairé { $verdict }
grade-estimated = Coup { $move }, { $who ->
    [you] toi
   *[other] { $name }
} : à mon avis, le trou éclairé { $verdict }
grade-best = est un choix idéal.
grade-slip = est un faux pas qui coûte { $count }.
grade-mistake = est une erreur qui coûte { $count }.
grade-blunder = coûte { $count } et change le résultat.
retry = Réessayer
retry-again = Réessayer ce coup
retry-stop = Retour à l’analyse
retry-place = Erreur { $number } sur { $count }
retry-seek = Le trou marqué a coûté { $count ->
    [one] une pierre
   *[other] { $count } pierres
}.
retry-right = Oui, c’est le meilleur coup !
retry-wrong = Ce trou coûte { $count }.

## Hints

hint-exact = Ce trou est le meilleur : { $reason }
hint-estimated = Essaie ce trou : { $reason }
reason-wins = tu gagnes avec { $count } d’avance.
reason-captures = il en capture { $count }.
reason-again = tu finis dans ton grenier et tu rejoues.
reason-only = c’est ton seul coup.
reason-saves = tu sauves { $count ->
    [one] la pierre
   *[other] les { $count } pierres
} de ce trou.
reason-protects = il protège { $count ->
    [one] une pierre
   *[other] { $count } pierres
} d’un autre trou.
reason-stores = il en met { $count } dans ton grenier.
reason-ahead = { $sure ->
    [yes] sans erreur, tu gagnes avec { $count } d’avance.
   *[no] je pense que tu gagnes d’environ { $count }.
}
reason-level = { $sure ->
    [yes] si personne ne se trompe, c’est l’égalité.
   *[no] je pense qu’il garde l’égalité.
}
reason-behind = { $sure ->
    [yes] face au meilleur jeu, tu perds le moins, de { $count }.
   *[no] je pense que tu auras environ { $count } de retard.
}
hint-tied = Les trous éclairés sont les meilleurs, à égalité. Essaie celui-ci : { $reason }
hint-tied-estimated = Les trous éclairés semblent se valoir. Essaie celui-ci : { $reason }
reason-gains = il { $deed }.
reason-avoids = le trou marqué { $deed }.
reason-late = { $outlook } Le gain vient tard.

## The review’s tools

replay-analyse = Étudier la position
review-share-estimated = { $name } : environ { $count } % de meilleurs coups
review-side = Vu par { $name }
review-switch = Voir de l’autre côté
mistake-previous = Erreur précédente
mistake-next = Erreur suivante
moves = Coups
moves-entry = Coup { $move }, { $name } : { $pit }
moves-legend = Sous chaque coup, { $who ->
    [you] ton avance finale
   *[other] l’avance finale de { $name }
}. ?! : faux pas, ? : erreur, ?? : change le résultat.
mark-slip = un faux pas
mark-mistake = une erreur
mark-blunder = change le résultat
spoken-owned = { $lead } pour { $who ->
    [you] toi
   *[other] { $name }
}
badge-best = Idéal
grade-only = est le seul coup.
grade-tied = est le meilleur, à égalité avec { $count ->
    [one] un autre.
   *[other] { $count } autres.
}
retry-find = Trouve le meilleur coup
retry-another = Essaie un autre trou
retry-found = Trouvé !
retry-tied = Oui, c’est un des meilleurs coups, à égalité !

## Reasons. A deed ends a sentence whose subject is a pit.

show-why = Montre-moi
showing = Juste pour voir…
two-sentences = { $first } { $second }
why-late = La perte vient tard : aucune suite courte ne la montre.
why-best = Le trou idéal { $deed }.
why-it = Il { $deed }.
deed-against = { $deed }, au lieu de { $count }
deed-captures = en capture { $count }
deed-leads-to-capture = fait rejouer, puis en capture { $count }
deed-prepares-capture = prépare pour le tour suivant une capture de { $count }
deed-allows-capture = laisse l’adversaire en capturer { $count }
deed-makes-tuzdyk = fait un tuzdyk
deed-prepares-tuzdyk = prépare un tuzdyk pour le tour suivant
deed-allows-tuzdyk = laisse l’adversaire faire un tuzdyk
deed-earns-turns = gagne { $count ->
    [one] un coup de plus
   *[other] { $count } coups de plus
}
deed-prepares-turns = gagne, d’ici le tour suivant, { $count ->
    [one] un coup de plus
   *[other] { $count } coups de plus
}
deed-gives-turns = donne à l’adversaire { $count ->
    [one] un coup de plus
   *[other] { $count } coups de plus
}
deed-goes-out = vide sa rangée en premier et prend le reste : { $count }
deed-lets-out = laisse l’adversaire finir en premier et prendre le reste : { $count }
deed-starves = laisse l’autre rangée se vider et garde le reste : { $count }
deed-runs-dry = vide sa rangée, et l’adversaire garde le reste : { $count }
deed-stores = en apporte { $count } au grenier
deed-stores-soon = en apporte { $count } au grenier d’ici le tour suivant
deed-lets-store = laisse l’adversaire en engranger { $count }
deed-squeezes = amène l’adversaire à céder { $count ->
    [one] une pierre
   *[other] { $count } pierres
}
deed-hands-out = garde trop peu : il sème dans l’autre rangée { $count ->
    [one] une pierre
   *[other] { $count } pierres
}
deed-hands-out-soon = garde trop peu : d’ici le tour suivant, l’autre rangée reçoit { $count ->
    [one] une pierre
   *[other] { $count } pierres
}
deed-threatens = menace d’en capturer { $count }
deed-threatens-soon = prépare la menace d’en capturer { $count }
deed-allows-threat = laisse l’adversaire menacer d’en capturer { $count }
