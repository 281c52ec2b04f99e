### French, machine-translated from English.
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
offer-lessons = Tu débutes ? Apprends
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
opponent-watch = Regarder
start = Jouer
more = Plus
results = Victoires { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } avec aide)
} · Nuls { $draws } · Défaites { $losses }
seat-south = Côté proche
seat-north = Côté opposé
key-accents = Autres lettres
key-space = Espace
key-delete = Effacer
stones = Pierres par trou
starter = Qui commence
coin-toss = Pile ou face
capture = Captures
capture-standard = Classiques
capture-empty = Même sans rien en face
capture-none = Sans capture
touch-move = Touché-joué, sans aide
replace-game = Quitter ta partie ?
replace-kept = Ta partie ({ $standing }) t’attendra dans « Parties ».
replace-no = Non, la continuer
replace-yes = Oui, la quitter

## Settings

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
choose-game = Choisis un jeu
game-with-stones = { $game } à { $count }
unknown-game = Tu découvres { $game } ?
unknown-learn = Montre-moi
unknown-play = Jouer tout de suite
read-aloud = Lire à voix haute
manner-2-hasty = Lapin prend ce qu’il voit, mais oublie ta réponse.
characters = Les personnages parlent
adapting = À mon niveau
manner-adapting = Plus fort si tu gagnes, plus doux si tu perds. Prochain : { $name }.
opening = Départ et avance
start-kind = Position de départ
start-usual = Habituelle
start-fair = Équitable
start-shuffled = Mélangée
tag-start-fair = Départ équitable
tag-start-shuffled = Mélangé
handicap = Avance
handicap-none = Aucune
handicap-for = { $player } +{ $count }
verdict-draw = Si les deux jouent parfaitement, c’est match nul.
verdict-win = Si les deux jouent parfaitement, { $who ->
    [you] tu gagnes
   *[other] { $name } gagne
} de { $count }.
verdict-toss = Si les deux jouent parfaitement, qui commence gagne de { $count }.
game-against = { $game } contre { $name }
lessons = Leçons
lessons-are = Les règles, et comment gagner
puzzles-are = Trouve le meilleur coup
heading-look = Apparence et langue
heading-sound = Son
heading-play = Pendant la partie
heading-accessibility = Accessibilité
heading-match = Match et aide
scroll-on = Faire défiler
name-length = { $count } lettres sur { $most }
game = Jeu
choose-opponent = Choisis un adversaire
strength-1 = Premiers pas
strength-2 = Facile
strength-3 = Moyen
strength-4 = Rusé
strength-5 = Difficile
strength-6 = Maître
adapting-is = Progresse avec toi
medal-bronze = Gagne
medal-silver = Gagne sans aide
medal-gold = Trois victoires sans aide
spoken-medals = Médailles : { $count } sur 3
options = Options
options-local = Pendules et options
tap-to-turn-off = Touche pour retirer
tag-starts = Premier coup : { $name }
two-players-are = Sur cet écran
play-by-link = Jouer par lien
arrow-easier = Plus facile
arrow-harder = Plus dur
