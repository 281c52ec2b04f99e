### German, machine-translated from English.
### Pit, store, stone, seed, capture: Mulde, Lager, Stein, Samen, fangen.

verbatim = { $text }
title = Mancala

## Players

name-you = Du
name-south = Spieler 1
name-north = Spieler 2
name-twin = { $name } { $seat }
level-1 = Küken
level-2 = Hase
level-3 = Affe
level-4 = Fuchs
level-5 = Elefant
level-6 = Eule
manner-1 = Küken zieht einfach gern und schaut kaum hin.
manner-2 = Hase zieht gern nochmal, übersieht aber deine Antwort.
manner-3 = Affe fängt alles, auch wenn es eine Falle ist.
manner-4 = Fuchs denkt ein paar Züge voraus und stellt Fallen.
manner-5 = Elefant plant weit voraus und vergisst nichts.
manner-6 = Eule denkt am weitesten, kann sich in diesem Spiel aber irren.
manner-perfect = Eule spielt dieses Spiel perfekt und verschenkt keinen Stein.
level = Gegner
level-numbered = { $level } · { $name }
level-perfect = { $level } · { $name } (perfekt)

## Title and menus

play = Spielen
continue = Fortsetzen
two-players = Zu zweit
new-game = Neues Spiel
learn = Lernen
puzzles = Rätsel
past-games = Alte Spiele
settings = Optionen
offer-lessons = Neu hier? Lerne spielen
menu = Menü
main-menu = Start
paused = Pause
resume = Weiter
show-result = Ergebnis
rules = Regeln
export = Exportieren
open-file = Datei öffnen
copy-link = Link zu diesem Spiel kopieren
copy-game = Dieses Spiel kopieren
paste-game = Ein Spiel einfügen
game-copied = Das Spiel ist kopiert.
clipboard-no-text = Die Zwischenablage enthält keinen Text.
clipboard-unreachable = Die Zwischenablage ist nicht erreichbar.
no-file-chosen = Es wurde keine Datei gewählt. Ein Spiel lässt sich auch einfügen.
back = Zurück
next = Weiter
done = Fertig
dismiss = Schließen
quit = Beenden
page-previous = Vorige Seite
page-next = Nächste Seite
choose-value = { $setting }: zu { $value } wechseln

## New game

opponent-computer = Computer
opponent-watch = Zuschauen
start = Start
more = Mehr
results = Siege { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } mit Hilfe)
} · Remis { $draws } · Verloren { $losses }
seat-south = Nahe Seite
seat-north = Ferne Seite
key-accents = Andere Buchstaben
key-space = Leertaste
key-delete = Löschen
stones = Steine pro Mulde
starter = Wer beginnt
coin-toss = Münzwurf
capture = Fangen
capture-standard = Normal
capture-empty = Auch wenn gegenüber leer ist
capture-none = Ohne Fangen
touch-move = Berührt, geführt, ohne Hilfe
replace-game = Dein Spiel verlassen?
replace-kept = Dein Spiel ({ $standing }) wartet unter „Alte Spiele“ auf dich.
replace-no = Nein, weiterspielen
replace-yes = Ja, verlassen

## Settings

theme-wood = Holz
theme-carton = Eierkarton
theme-sand = Sand
theme-contrast = Kontrast
speed = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
language = Sprache (maschinell übersetzt)
fullscreen = Vollbild
effects = Geräusche
music = Musik
mute = Ton aus
quieter = { $setting }: leiser
louder = { $setting }: lauter
counts = Zahlen an den Mulden
previews = Zeigen, wo Steine landen
warnings = Vor Fangen warnen
face-to-face = Gegenüber
large-text = Große Schrift
reduced-motion = Wenig Bewegung
confirm-moves = Zweimal tippen
choose-game = Wähle ein Spiel
game-with-stones = { $game } mit { $count }
unknown-game = Kennst du { $game }?
unknown-learn = Zeig es mir
unknown-play = Gleich spielen
read-aloud = Vorlesen
manner-2-hasty = Hase nimmt, was er sieht, und übersieht deine Antwort.
characters = Figuren reden mit
adapting = Passt sich an
manner-adapting = Stärker nach Siegen, sanfter nach Niederlagen. Jetzt: { $name }.
opening = Start und Vorsprung
start-kind = Startstellung
start-usual = Üblich
start-fair = Ausgeglichen
start-shuffled = Gemischt
tag-start-fair = Fairer Start
tag-start-shuffled = Gemischt
handicap = Vorsprung
handicap-none = Keiner
handicap-for = { $player } +{ $count }
verdict-draw = Spielen beide perfekt, endet es unentschieden.
verdict-win = Spielen beide perfekt, { $who ->
    [you] gewinnst du
   *[other] gewinnt { $name }
} mit { $count } Vorsprung.
verdict-toss = Spielen beide perfekt, gewinnt mit { $count } Vorsprung, wer beginnt.
game-against = { $game } gegen { $name }
lessons = Lektionen
lessons-are = Die Regeln, und wie man gewinnt
puzzles-are = Finde den besten Zug
heading-look = Aussehen und Sprache
heading-sound = Ton
heading-play = Im Spiel
heading-accessibility = Barrierefreiheit
heading-match = Match und Hilfe
scroll-on = Weiterblättern
name-length = { $count } von { $most } Zeichen
game = Spiel
choose-opponent = Wähle einen Gegner
strength-1 = Erste Schritte
strength-2 = Leicht
strength-3 = Mittel
strength-4 = Knifflig
strength-5 = Schwer
strength-6 = Meister
adapting-is = Wird mit dir stärker
medal-bronze = Gewinne
medal-silver = Gewinne ohne Hilfe
medal-gold = Drei Siege ohne Hilfe
spoken-medals = Medaillen: { $count } von 3
options = Optionen
options-local = Uhren und Optionen
tap-to-turn-off = Tippen zum Ausschalten
tag-starts = Erster Zug: { $name }
two-players-are = An diesem Bildschirm
play-by-link = Per Link spielen
arrow-easier = Leichter
arrow-harder = Schwerer
