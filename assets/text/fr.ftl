### French, machine-translated from en.ftl.
### Pit, store, stone, seed, capture: trou, grenier, pierre, graine, capturer.

verbatim = { $text }
title = Mancala

## Players

name-you = Toi
name-south = Joueur 1
name-north = Joueur 2
name-twin = { $name } { $seat }
level-1 = Poussin
level-2 = Lapin
level-3 = Singe
level-4 = Renard
level-5 = Éléphant
level-6 = Hibou
manner-1 = Poussin adore bouger les pierres, sans trop regarder.
manner-2 = Lapin adore rejouer, mais oublie ta réponse.
manner-3 = Singe capture tout, même si c’est un piège.
manner-4 = Renard prévoit quelques coups et tend des pièges.
manner-5 = Éléphant voit loin et n’oublie rien.
manner-6 = Hibou voit le plus loin, mais peut se tromper à ce jeu.
manner-perfect = Hibou est parfait à ce jeu et ne cède jamais une pierre.
level = Adversaire
level-numbered = { $level } · { $name }
level-perfect = { $level } · { $name } (parfait)

## Title and menus

play = Jouer
continue = Continuer
two-players = Deux joueurs
new-game = Nouvelle partie
learn = Apprendre
puzzles = Défis
past-games = Parties
settings = Réglages
offer-lessons = Tu débutes ? Viens apprendre
menu = Menu
main-menu = Accueil
paused = Pause
resume = Reprendre
show-result = Résultat
rules = Règles
export = Exporter
open-file = Ouvrir un fichier
copy-link = Copier un lien vers cette partie
copy-game = Copier cette partie
paste-game = Coller une partie
game-copied = La partie est copiée.
clipboard-no-text = Le presse-papiers ne contient pas de texte.
clipboard-unreachable = Le presse-papiers est inaccessible.
no-file-chosen = Aucun fichier n’a été choisi. Une partie peut aussi être collée.
back = Retour
next = Suivant
done = Fini
dismiss = Fermer
quit = Quitter
page-previous = Page précédente
page-next = Page suivante
choose-value = { $setting } : choisir { $value }

## New game

opponent-computer = Ordinateur
opponent-local = Ami
opponent-watch = Regarder
start = Jouer
more = Plus
more-summary = Plus : { $game }, { $count } { $count ->
    [one] pierre
   *[other] pierres
}
results = Victoires { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } avec aide)
} · Nuls { $draws } · Défaites { $losses }
seat-south = Nom de ce côté
seat-north = Nom de l’autre côté
key-accents = Lettres accentuées
key-space = Espace
key-delete = Effacer
game = Jeu
game-kalah = Kalah
game-avalanche = Avalanche
game-oware = Awalé
stones = Pierres par trou
starter = Qui commence
coin-toss = Pile ou face
capture = Captures
capture-standard = Classiques
capture-empty = Même sans rien en face
capture-none = Sans capture
two-games = En deux manches
touch-move = Touché-joué, sans aide
replace-game = Quitter ta partie ?
replace-kept = Ta partie ({ $standing }) t’attendra dans « Parties ».
replace-no = Non, la continuer
replace-yes = Oui, la quitter

## Settings

settings-tab = Réglages : { $tab }
tab-look = Aspect
tab-sound = Son
tab-table = Table
tab-comfort = Confort
theme-wood = Bois
theme-carton = Carton
theme-sand = Sable
theme-contrast = Contraste
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
language = Langue (traduction automatique)
fullscreen = Plein écran
effects = Sons
music = Musique
mute = Silence
quieter = { $setting } : moins fort
louder = { $setting } : plus fort
counts = Nombres sur les trous
previews = Voir où vont les pierres
warnings = Alerte de capture
face-to-face = Face à face
large-text = Grand texte
reduced-motion = Moins animé
confirm-moves = Toucher deux fois

## Playing

undo = Annuler
redo = Refaire
hint = Indice
turn = { $who ->
    [you] À toi de jouer
   *[other] { $name } joue
}
turn-again = { $who ->
    [you] Rejoue !
   *[other] { $name } rejoue
}
go-again = Encore un tour !
game-over = Partie finie
gain = +{ $count }
thinking = Je réfléchis…
tap-again = Touche-le encore pour jouer.
preview-again = Rejoue
preview-capture = Capture { $count }
preview-grand-slam = Sans capture
preview-end = Fin
note-capture = { $who ->
    [you] Tu captures
   *[other] { $name } capture
} { $count } { $count ->
    [one] pierre.
   *[other] pierres.
}
note-toss = { $who ->
    [you] Tu gagnes à pile ou face et tu commences.
   *[other] { $name } gagne à pile ou face et commence.
}
note-grand-slam = Ce coup viderait toute la rangée : il ne capture rien.
note-empty-pit = Ce trou est vide.
note-must-feed = L’autre rangée est vide. Choisis un trou qui l’atteint.
note-wrong-side = { $who ->
    [you] Tes trous sont dans l’autre rangée.
   *[other] C’est { $name } qui joue.
}
ending-empty-row = { $who ->
    [you] Ta rangée est vide : la partie est finie.
   *[other] { $name } a sa rangée vide : la partie est finie.
}
ending-majority = { $who ->
    [you] Tu as atteint 25 graines : la partie est finie.
   *[other] { $name } a atteint 25 graines : la partie est finie.
}
ending-cannot-feed = { $who ->
    [you] Tu ne peux pas nourrir la rangée vide : la partie est finie.
   *[other] { $name } ne peut pas nourrir la rangée vide : la partie est finie.
}
ending-repetition = La même position est revenue : la partie est finie.

## For screen readers

spoken-pit = { $who ->
    [you] Ton trou { $pit }
   *[other] { $name }, trou { $pit }
}
spoken-store = { $who ->
    [you] Ton grenier
   *[other] { $name }, grenier
}
spoken-bowl = { $bowl }, { $count ->
    [0] aucune pierre
    [one] une pierre
   *[other] { $count } pierres
}
spoken-move = { $who ->
    [you] Tu joues
   *[other] { $name } joue
} le trou { $pit }.
spoken-standing = { $south } { $south-score }, { $north } { $north-score }. { $turn }.
spoken-row = { $who ->
    [you] Ta rangée
   *[other] Rangée de { $name }
} : { $pits }. Grenier : { $count }.
spoken-value = { $setting } : { $value }
spoken-on = { $name } : activé
spoken-off = { $name } : désactivé
spoken-marked = marqué
spoken-worth = avance finale { $count }
spoken-try-pit = Pas celui-là. Essaie ton trou { $pit }.
spoken-not-now = Cela ne peut pas être joué maintenant.
spoken-locked = Trop d’essais. Attends un moment.
spoken-stars = { $count ->
    [one] Une étoile
   *[other] { $count } étoiles
}
spoken-puzzle = Défi { $number }, { $count ->
    [0] aucune étoile
    [one] une étoile
   *[other] { $count } étoiles
}

## The result

result-win = { $who ->
    [you] Tu gagnes !
   *[other] { $name } gagne !
}
result-loss = { $name } gagne. Bien joué !
result-draw = Égalité !
match-half = C’était la première manche. L’autre joueur commence, et les pierres s’additionnent.
match-total = Voici le total des deux manches. La seconde a fini à { $south }–{ $north }.
used-hints = Avec des indices.
used-undo = Avec coups annulés.
used-both = Avec indices et coups annulés.
counts-not = Elle ne compte pas dans tes résultats.
counts-against = Elle compte contre { $name }.
match-so-far = Total { $count }
suggest-harder = Trois de suite ! Défie { $name }
suggest-easier = Essaie plus facile avec { $name }
rematch = Revanche
second-game = Manche 2
see-board = Voir le plateau

## Rules

rules-of = Comment jouer : { $game }
rule-sow = Chaque trou a { $count } { $count ->
    [one] pierre
   *[other] pierres
} au départ. Choisis un de tes trous. Ses pierres tombent une à une dans les trous et ton grenier, en sens inverse de l’horloge.
rule-again = Si ta dernière pierre tombe dans ton grenier, tu rejoues.
rule-capture-standard = Si elle tombe dans un de tes trous vides et qu’il y a des pierres en face, tu les captures avec la tienne.
rule-capture-empty = Si elle tombe dans un de tes trous vides, tu la captures, avec celles d’en face s’il y en a.
rule-capture-none = Il n’y a pas de capture dans ce jeu.
rule-end = Quand une rangée est vide, l’autre joueur met ses pierres dans son grenier. Qui en a le plus gagne.
rule-relay = Si ta dernière pierre tombe sur d’autres, prends-les toutes et continue. Ton tour finit dans un trou vide.
rule-oware-sow = Choisis un de tes trous. Ses graines tombent une à une, en sens inverse de l’horloge, en sautant les greniers et ce trou.
rule-oware-capture = Fais 2 ou 3 dans l’autre rangée avec ta dernière graine : tu les captures, avec les 2 et 3 juste avant. Si c’est toute la rangée, tu ne captures rien.
rule-oware-feed = Si l’autre rangée est vide, tu dois lui donner des graines.
rule-oware-end = 25 graines font gagner. Si personne ne peut jouer ou si une position revient, chacun garde sa rangée.
rule-touch-move = Touché-joué : tu joues le premier trou que tu touches.

## About

about = À propos
about-name = Le nom vient du mot arabe pour « déplacer ».
about-family = Le mancala est une très vieille famille de jeux. Il a environ 300 noms, surtout en Afrique et en Asie.
about-kalah = Le Kalah, ton premier jeu ici, a rejoint la famille au XXe siècle.
about-credits = La police est Nunito, sous Open Font License. Toutes les langues sauf l’anglais sont traduites automatiquement.
about-make = Fabrique ton jeu
about-make-carton = Coupe le couvercle d’une boîte de douze œufs, puis peins-la.
about-make-stores = Pose un pot ou une tasse à chaque bout. Ce sont les greniers.
about-make-stones = Mets quatre haricots ou perles dans chaque trou, et joue !

## Saving and records

no-saved-game = Il n’y a pas de partie à continuer.
notice-cannot-save = Sauvegarde impossible : le stockage est peut-être plein ou bloqué. Tu peux quand même jouer.
notice-damaged = { $file } est abîmé et inutilisable. Il est gardé sous le nom { $kept }.
notice-newer = { $file } vient d’une version plus récente du jeu. Il reste tel quel.
notice-followed = Cette partie a continué dans une autre fenêtre. Voici où elle en est.
notice-forked = Une autre fenêtre a continué autrement. Les deux parties sont gardées.
exported = Partie enregistrée sous { $file }
link-copied = Le lien est copié.
export-failed = Impossible d’exporter la partie : { $reason }
no-past-games = Tes parties finies seront ici.
past-score = { $south } { $south-score }–{ $north-score } { $north }
tag-match = Manche { $count } sur 2
tag-match-total = Match { $south }–{ $north }
tag-unfinished = inachevée
tag-played-on = reprise en cours
tag-helped = avec aide
tag-against = compte contre { $name }
tag-touch-move = Touché-joué
tag-capture-empty = Capture à vide
tag-capture-none = Sans capture
record-error = Impossible d’ouvrir cet enregistrement. { $reason }
record-error-at = Impossible d’ouvrir cet enregistrement. Ligne { $line }, « { $text } » : { $reason }
record-unreadable = Il est illisible.
record-too-large = Il dépasse 1 Mo.
record-no-game = Il ne contient aucune partie.
record-newer = Il vient d’une version plus récente du jeu.
record-bad-tag = Cette balise est incomprise.
record-out-of-order = Un fichier contient une partie : balises, puis coups.
record-unbalanced = Cette parenthèse est seule.
record-not-a-move = Ce n’est pas un coup.
record-ambiguous = On ne sait pas si c’est un coup.
record-after-end = La partie est déjà finie.
record-wrong-side = C’est à l’autre joueur de jouer.
record-empty-pit = Ce trou est vide.
record-must-feed = Ce coup ne nourrit pas la rangée vide.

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
review-estimated = Les valeurs avec ~ sont estimées.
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
retry-seek = Le trou marqué a coûté { $count } { $count ->
    [one] pierre.
   *[other] pierres.
} Trouve le meilleur coup.
retry-right = Oui, c’est le meilleur coup !
retry-punishing = Ça coûte { $count }. Regarde la réponse.
retry-wrong = Ça coûte { $count }. Essaie un autre trou.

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

## Puzzles

daily-puzzle = Défi du jour
daily-done = Défi du jour résolu !
pack-counting = Compter
pack-go-again = Rejouer
pack-capture = Capturer
pack-clear-row = Vide ta rangée
pack-defend = Défendre
pack-ending = Gagne à la fin
puzzle-place = { $pack } : défi { $number }
puzzle-missed = Presque. Essaie encore !
puzzle-restart = Recommencer
puzzle-again = Rejouer
next-puzzle = Défi suivant
well-done = Bravo !
goal-land = Où tombera la dernière pierre du trou éclairé ? Touche l’endroit.
goal-again = { $count ->
    [one] Gagne un autre tour.
   *[other] Rejoue { $count } fois de suite.
}
goal-capture = Capture { $count ->
    [one] une pierre
   *[other] { $count } pierres
} pendant ce tour.
goal-clear = Vide toute ta rangée pendant ce tour.
goal-defend = Le trou marqué est en danger. Ne laisse rien à capturer à Hibou.
goal-win = Trouve les coups gagnants.

## Kiosk

touch-to-play = Touche pour jouer !
caption-sow = Choisis un trou. Ses pierres tombent une à une autour du plateau.
caption-goal = Mets le plus de pierres dans ton grenier pour gagner.
caption-again = La dernière pierre tombe dans le grenier : rejoue !
caption-capture = La dernière pierre tombe dans un trou vide : capture !
caption-oware-capture = La dernière graine fait 2 ou 3 dans l’autre rangée : capture !
caption-relay = La dernière pierre tombe sur d’autres : prends-les et continue !
caption-end = La partie est finie. Qui a le plus de pierres ?
welcome = Jouons au Mancala !
easy = Facile
medium = Moyen
hard = Difficile
with-a-friend = À deux
short-lesson = Apprends en 1 minute
leave-game = Quitter la partie ?
keep-playing = Continuer
leave = Quitter
still-playing = Tu joues encore ?
touch-to-go-on = Touche l’écran pour continuer.
pin-title = Code du personnel
pin-wrong = Ce n’est pas le code.
pin-unset = Aucun code n’est défini pour cette borne.
pin-locked = Trop d’essais. Attends { $count } { $count ->
    [one] seconde.
   *[other] secondes.
}
operator = Personnel
games-by-day = Parties par jour
loudest = Volume
idle-time = Délai avant remise à zéro
seconds = { $count } s
layout = Disposition
layout-standard = Standard
layout-table = Table, face à face
layout-low = Boutons en bas
back-to-exhibit = Retour au jeu
operator-unsaved = Cela ne vaut que jusqu’au prochain démarrage, car kiosk.toml ne peut pas être modifié : { $reason }

## Lessons

topic-basics = Les bases
topic-strategy = Stratégie
topic-other = Autres jeux
skip = Quitter la leçon
lesson-missed = Essaie le trou avec la main.
next-lesson = Suite : { $lesson }
basics-done = Maintenant, tu sais jouer !

lesson-sow = Semer
lesson-sow-row = Ces six trous sont à toi.
lesson-sow-first = Touche ce trou : ses pierres tombent une à une.
lesson-sow-their-turn = Maintenant, c’est à l’autre joueur.
lesson-sow-to-store = Touche ce trou pour mettre une pierre dans ton grenier.
lesson-sow-store = Voici ton grenier. Qui a le plus de pierres gagne !

lesson-again = Rejouer
lesson-again-first = Fais tomber ta dernière pierre dans ton grenier.
lesson-again-second = Elle est dans ton grenier, alors rejoue !

lesson-capture = Capturer
lesson-capture-look = Ton trou vide est face à cinq pierres.
lesson-capture-take = Mets ta dernière pierre dans le trou vide pour les capturer.
lesson-capture-theirs = Attention, l’autre joueur peut capturer aussi !

lesson-skip = Le grand tour
lesson-skip-sow = Touche le gros tas et regarde-le faire le tour.
lesson-skip-store = Tes pierres sautent toujours l’autre grenier.

lesson-sweep = La fin
lesson-sweep-last = Quand une rangée est vide, la partie finit.
lesson-sweep-theirs = Chacun met les pierres de sa rangée dans son grenier.
lesson-sweep-winner = Tu as le plus de pierres : tu gagnes !

lesson-opening = Le meilleur début
lesson-opening-first = Commence par le quatrième trou depuis ton grenier, et rejoue.
lesson-opening-second = Joue le trou à côté de ton grenier.

lesson-chain = Encore et encore
lesson-chain-nearest = Si plusieurs trous mènent à ton grenier, joue d’abord le plus proche.
lesson-chain-next = Ces deux-là vont aussi à ton grenier.
lesson-chain-refilled = Une pierre est tombée ici, alors rejoue.
lesson-chain-three = Trois pierres, trois pas jusqu’à ton grenier.
lesson-chain-last = Encore un, et ça fait cinq de suite !

lesson-defend = Défendre
lesson-defend-danger = Tes sept pierres sont face à un trou vide.
lesson-defend-loss = Si tu les laisses là, elles seront capturées.
lesson-defend-save = Cette fois, déplace-les d’abord.

lesson-ahead = Prévoir
lesson-ahead-prize = Tu peux capturer ces six pierres en deux coups.
lesson-ahead-clear = Vide d’abord le trou en face d’elles, et rejoue.
lesson-ahead-take = Puis finis dans le trou vide.
lesson-ahead-three = Pour sept pierres, trois coups : commence ici.
lesson-ahead-three-clear = Puis vide le trou en face d’elles.
lesson-ahead-three-take = Et capture !

lesson-ending = Vider ou garder ?
lesson-ending-go-out = Si toutes tes pierres peuvent aller au grenier, vide ta rangée.
lesson-ending-go-on = Continue.
lesson-ending-out = La dernière pierre te fait gagner.
lesson-ending-keep = Si l’autre n’a presque plus rien, garde ton tas et joue un petit coup.
lesson-ending-they-run-out = L’autre doit jouer sa dernière pierre.
lesson-ending-kept = Toutes les pierres gardées sont à toi, et tu gagnes !

lesson-oware = Awalé
lesson-oware-sow = À l’Awalé, on saute les deux greniers.
lesson-oware-capture = Fais 2 ou 3 dans l’autre rangée avec ta dernière graine pour les capturer.
lesson-oware-chain = Tu captures aussi les trous juste avant, s’ils en ont 2 ou 3.
lesson-oware-grand-slam = Un coup qui prendrait toutes ses graines ne capture rien.
lesson-oware-feed = Si l’autre rangée est vide, tu dois lui donner des graines.
lesson-oware-win = Capture 25 graines et gagne.

lesson-avalanche = Avalanche
lesson-avalanche-relay = Si ta dernière pierre tombe sur d’autres, prends-les toutes et continue.
lesson-avalanche-stop = Ton tour s’arrête quand tu finis dans un trou vide.
lesson-avalanche-their-row = Tu en prends aussi dans l’autre rangée.
lesson-avalanche-again = Finis dans ton grenier et tu rejoues.
