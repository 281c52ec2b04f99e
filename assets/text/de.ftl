### German, machine-translated from en.ftl.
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
offer-lessons = Neu hier? Lerne das Spiel
menu = Menü
main-menu = Hauptmenü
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
opponent-local = Freund
opponent-watch = Zuschauen
start = Start
more = Mehr
more-summary = Mehr: { $game }, { $count } { $count ->
    [one] Stein
   *[other] Steine
}
results = Siege { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } mit Hilfe)
} · Remis { $draws } · Verloren { $losses }
seat-south = Name auf dieser Seite
seat-north = Name gegenüber
key-accents = Umlaute und Akzente
key-space = Leertaste
key-delete = Löschen
game = Spiel
game-kalah = Kalah
game-avalanche = Lawine
game-oware = Oware
stones = Steine pro Mulde
starter = Wer beginnt
coin-toss = Münzwurf
capture = Fangen
capture-standard = Normal
capture-empty = Auch wenn gegenüber leer ist
capture-none = Ohne Fangen
two-games = Hin- und Rückspiel
touch-move = Berührt, geführt, ohne Hilfe
replace-game = Dein Spiel verlassen?
replace-kept = Dein Spiel ({ $standing }) wartet unter „Alte Spiele“ auf dich.
replace-no = Nein, weiterspielen
replace-yes = Ja, verlassen

## Settings

settings-tab = Optionen: { $tab }
tab-look = Aussehen
tab-sound = Ton
tab-table = Tisch
tab-comfort = Komfort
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

## Playing

undo = Zurück
redo = Vor
hint = Tipp
turn = { $who ->
    [you] Du bist dran
   *[other] { $name } ist dran
}
turn-again = { $who ->
    [you] Nochmal!
   *[other] { $name } darf nochmal
}
go-again = Noch ein Zug!
game-over = Spielende
gain = +{ $count }
thinking = Überlegt …
tap-again = Zum Ziehen nochmal tippen.
preview-again = Nochmal
preview-capture = Fängt { $count }
preview-grand-slam = Kein Fang
preview-end = Spielende
note-capture = { $who ->
    [you] Du fängst
   *[other] { $name } fängt
} { $count ->
    [one] einen Stein.
   *[other] { $count } Steine.
}
note-toss = { $who ->
    [you] Du gewinnst den Münzwurf und beginnst.
   *[other] { $name } gewinnt den Münzwurf und beginnt.
}
note-grand-slam = Das wäre die ganze Reihe, also wird nichts gefangen.
note-empty-pit = Diese Mulde ist leer.
note-must-feed = Die andere Reihe ist leer. Wähle eine Mulde, die hinreicht.
note-wrong-side = { $who ->
    [you] Deine Mulden sind in der anderen Reihe.
   *[other] { $name } ist dran.
}
ending-empty-row = { $who ->
    [you] Deine Reihe ist leer. Das Spiel ist aus.
   *[other] Die Reihe von { $name } ist leer. Das Spiel ist aus.
}
ending-majority = { $who ->
    [you] Du hast 25 Samen erreicht. Das Spiel ist aus.
   *[other] { $name } hat 25 Samen erreicht. Das Spiel ist aus.
}
ending-cannot-feed = { $who ->
    [you] Du kannst die leere Reihe nicht füttern. Das Spiel ist aus.
   *[other] { $name } kann die leere Reihe nicht füttern. Das Spiel ist aus.
}
ending-repetition = Die Stellung hat sich wiederholt. Das Spiel ist aus.

## For screen readers

spoken-pit = { $who ->
    [you] Deine Mulde { $pit }
   *[other] Mulde { $pit } von { $name }
}
spoken-store = { $who ->
    [you] Dein Lager
   *[other] Lager von { $name }
}
spoken-bowl = { $bowl }, { $count ->
    [one] ein Stein
   *[other] { $count } Steine
}
spoken-move = { $who ->
    [you] Du spielst
   *[other] { $name } spielt
} Mulde { $pit }.
spoken-standing = { $south } { $south-score }, { $north } { $north-score }. { $turn }.
spoken-row = { $who ->
    [you] Deine Reihe
   *[other] Reihe von { $name }
}: { $pits }. Lager: { $count }.
spoken-value = { $setting }: { $value }
spoken-on = { $name }: an
spoken-off = { $name }: aus
spoken-marked = markiert
spoken-worth = Vorsprung am Ende { $count }
spoken-try-pit = Diese nicht. Nimm deine Mulde { $pit }.
spoken-not-now = Das geht jetzt nicht.
spoken-locked = Zu viele Versuche. Warte eine Weile.
spoken-stars = { $count ->
    [one] Ein Stern
   *[other] { $count } Sterne
}
spoken-puzzle = Rätsel { $number }, { $count ->
    [one] ein Stern
   *[other] { $count } Sterne
}

## The result

result-win = { $who ->
    [you] Du gewinnst!
   *[other] { $name } gewinnt!
}
result-loss = { $name } gewinnt. Gut gespielt!
result-draw = Unentschieden!
match-half = Das war Spiel 1. Jetzt beginnt die andere Seite, und die Steine zählen zusammen.
match-total = Das sind beide Spiele zusammen. Das zweite endete { $south }:{ $north }.
used-hints = Mit Tipps gespielt.
used-undo = Mit Zugrücknahme.
used-both = Mit Tipps und Zugrücknahme.
counts-not = Es zählt nicht zu deinen Ergebnissen.
counts-against = Es zählt gegen { $name }.
match-so-far = Gesamt { $count }
suggest-harder = Drei Siege in Folge! Probier { $name }
suggest-easier = Probier es leichter mit { $name }
rematch = Revanche
second-game = Spiel 2
see-board = Brett ansehen

## Rules

rules-of = So geht { $game }
rule-sow = Jede Mulde beginnt mit { $count ->
    [one] einem Stein.
   *[other] { $count } Steinen.
} Wähle eine in deiner Reihe. Ihre Steine fallen einzeln gegen den Uhrzeigersinn in die Mulden und dein Lager.
rule-again = Landet dein letzter Stein in deinem Lager, darfst du nochmal.
rule-capture-standard = Landet er bei dir in einer leeren Mulde und liegen gegenüber Steine, fängst du sie und deinen Stein.
rule-capture-empty = Landet er bei dir in einer leeren Mulde, fängst du ihn und alle Steine gegenüber.
rule-capture-none = In diesem Spiel wird nicht gefangen.
rule-end = Ist eine Reihe leer, kommen die Steine der anderen Reihe in deren Lager. Wer mehr Steine hat, gewinnt.
rule-relay = Landet dein letzter Stein auf anderen, nimm alle und mach weiter. Dein Zug endet in einer leeren Mulde.
rule-oware-sow = Wähle eine deiner Mulden. Ihre Samen fallen einzeln gegen den Uhrzeigersinn, nie in ein Lager oder diese Mulde.
rule-oware-capture = Macht dein letzter Samen drüben 2 oder 3 voll, fängst du sie und alle Zweier und Dreier direkt davor. Wäre es die ganze Reihe, fängst du nichts.
rule-oware-feed = Ist die andere Reihe leer, musst du ihr Samen geben.
rule-oware-end = 25 Samen gewinnen. Geht kein Zug mehr oder wiederholt sich eine Stellung, behält jeder seine Reihe.
rule-touch-move = Berührt, geführt: Du spielst die Mulde, die du zuerst berührst.

## About

about = Über Mancala
about-name = Der Name kommt vom arabischen Wort für „bewegen“.
about-family = Mancala ist eine uralte Familie von Spielen. Sie hat etwa 300 Namen, vor allem in Afrika und Asien.
about-kalah = Kalah, das du hier zuerst spielst, kam im 20. Jahrhundert zur Familie.
about-credits = Die Schrift ist Nunito, unter der Open Font License. Alle Sprachen außer Englisch sind maschinell übersetzt.
about-make = Selber basteln
about-make-carton = Schneide den Deckel von einem 12er-Eierkarton ab. Bemale den Karton.
about-make-stores = Stell an jedes Ende eine Dose oder Tasse. Das sind die Lager.
about-make-stones = Leg vier Bohnen oder Perlen in jede Mulde, und los!

## Saving and records

no-saved-game = Es gibt kein gespeichertes Spiel.
notice-cannot-save = Speichern geht nicht: Der Speicher ist wohl voll oder gesperrt. Spielen geht trotzdem.
notice-damaged = { $file } ist beschädigt und unbrauchbar. Die Datei bleibt als { $kept } erhalten.
notice-newer = { $file } stammt aus einer neueren Spielversion und bleibt unverändert.
notice-followed = Dieses Spiel ging in einem anderen Fenster weiter. So steht es jetzt.
notice-forked = Ein anderes Fenster hat anders weitergespielt. Beide Spiele bleiben erhalten.
exported = Spiel gespeichert als { $file }
link-copied = Der Link ist kopiert.
export-failed = Der Export hat nicht geklappt: { $reason }
no-past-games = Hier stehen bald deine fertigen Spiele.
past-score = { $south } { $south-score }–{ $north-score } { $north }
tag-match = Spiel { $count } von 2
tag-match-total = Match { $south }–{ $north }
tag-unfinished = unbeendet
tag-played-on = aus einer Aufzeichnung
tag-helped = mit Hilfe
tag-against = zählt gegen { $name }
tag-touch-move = Berührt-geführt
tag-capture-empty = Fang ins Leere
tag-capture-none = Ohne Fangen
record-error = Die Aufzeichnung lässt sich nicht öffnen. { $reason }
record-error-at = Die Aufzeichnung lässt sich nicht öffnen. Zeile { $line }, „{ $text }“: { $reason }
record-unreadable = Sie ist nicht lesbar.
record-too-large = Sie ist größer als 1 MB.
record-no-game = Sie enthält kein Spiel.
record-newer = Sie stammt aus einer neueren Spielversion.
record-bad-tag = Dieses Tag ist unverständlich.
record-out-of-order = Eine Datei enthält ein Spiel: erst Tags, dann Züge.
record-unbalanced = Diese Klammer hat kein Gegenstück.
record-not-a-move = Das ist kein Zug.
record-ambiguous = Es ist unklar, ob das ein Zug ist.
record-after-end = Das Spiel ist schon aus.
record-wrong-side = Die andere Seite ist dran.
record-empty-pit = Diese Mulde ist leer.
record-must-feed = Dieser Zug füttert die leere Reihe nicht.

## Replay and review

replay = Ansehen
step-back = Ein Zug zurück
step-on = Ein Zug vor
autoplay = Züge abspielen
stop = Stopp
best-line = Beste Züge ansehen
back-to-game = Zurück zum Spiel
replay-start = Zum Anfang
replay-end = Zum Ende
play-from-here = Ab hier spielen
replay-place = Zug { $move } von { $moves }
replay-other-line = Du probierst andere Züge. Geh zurück, um zum Spiel zu kommen.
replay-best-line = Das sind die besten Züge für beide Seiten.
review = Rückblick
review-progress = Ich rechne: { $count } %
review-exact = Alle Werte sind genau.
review-estimated = Werte mit ~ sind geschätzt.
review-share = { $name }: { $count } % beste Züge
review-turn = Das Spiel kippte in Zug { $move }: { $who ->
    [you] Du hast
   *[other] { $name } hat
} { $count ->
    [one] einen Stein
   *[other] { $count } Steine
} verschenkt.
review-no-turn = Kein Zug änderte das Ergebnis.
review-waiting = Ich prüfe jeden Zug…
by-estimate = Meine Schätzung: { $claim }
replay-resume = Zurück zur Aufzeichnung
review-show-turn = Den Zug zeigen
review-browse = Spiel durchgehen
grade = Zug { $move }, { $who ->
    [you] du
   *[other] { $name }
}: Die helle Mulde { $verdict }
grade-estimated = Zug { $move }, { $who ->
    [you] du
   *[other] { $name }
}: Ich schätze, die helle Mulde { $verdict }
grade-best = ist eine beste Wahl.
grade-slip = ist ein Ausrutscher und kostet { $count }.
grade-mistake = ist ein Fehler und kostet { $count }.
grade-blunder = kostet { $count } und ändert das Ergebnis.
retry = Neuer Versuch
retry-again = Nochmal versuchen
retry-stop = Zurück zum Rückblick
retry-place = Fehler { $number } von { $count }
retry-seek = Die markierte Mulde kostete { $count ->
    [one] einen Stein.
   *[other] { $count } Steine.
} Finde den besten Zug.
retry-right = Ja, das ist der beste Zug!
retry-punishing = Das kostet { $count }. Sieh dir die Antwort an.
retry-wrong = Das kostet { $count }. Nimm eine andere Mulde.

## Hints

hint-exact = Diese Mulde ist am besten: { $reason }
hint-estimated = Probier diese Mulde: { $reason }
reason-wins = Du gewinnst mit { $count } Vorsprung.
reason-captures = Sie fängt { $count }.
reason-again = Du landest im Lager und darfst nochmal.
reason-only = Es ist dein einziger Zug.
reason-saves = Du rettest { $count ->
    [one] den Stein
   *[other] die { $count } Steine
} darin.
reason-protects = Sie schützt { $count ->
    [one] einen Stein
   *[other] { $count } Steine
} in einer anderen Mulde.
reason-stores = Sie bringt { $count } in dein Lager.
reason-ahead = { $sure ->
    [yes] Ohne Fehler gewinnst du mit { $count } Vorsprung.
   *[no] Du gewinnst wohl mit etwa { $count } Vorsprung.
}
reason-level = { $sure ->
    [yes] Ohne Fehler endet es unentschieden.
   *[no] Ich glaube, es bleibt ausgeglichen.
}
reason-behind = { $sure ->
    [yes] Gegen bestes Spiel verlierst du so am knappsten, um { $count }.
   *[no] Ich glaube, du liegst dann etwa { $count } zurück.
}

## Puzzles

daily-puzzle = Tagesrätsel
daily-done = Tagesrätsel gelöst!
pack-counting = Zählen
pack-go-again = Nochmal
pack-capture = Fangen
pack-clear-row = Reihe leeren
pack-defend = Schützen
pack-ending = Sieg am Ende
puzzle-place = { $pack }: Rätsel { $number }
puzzle-missed = Nicht ganz. Nochmal!
puzzle-restart = Von vorn
puzzle-again = Nochmal spielen
next-puzzle = Nächstes Rätsel
well-done = Gut gemacht!
goal-land = Wo landet der letzte Stein der hellen Mulde? Tippe dorthin.
goal-again = { $count ->
    [one] Hol dir noch einen Zug.
   *[other] Hol dir { $count } Extrazüge in Folge.
}
goal-capture = Fang { $count ->
    [one] einen Stein
   *[other] { $count } Steine
} in dieser Runde.
goal-clear = Leere in dieser Runde deine ganze Reihe.
goal-defend = Die markierte Mulde ist in Gefahr. Lass Eule nichts zum Fangen.
goal-win = Finde die Züge zum Sieg.

## Kiosk

touch-to-play = Tippe und spiel!
caption-sow = Wähle eine Mulde. Ihre Steine fallen einzeln rund ums Brett.
caption-goal = Wer die meisten Steine im Lager hat, gewinnt.
caption-again = Der letzte Stein landet im Lager: nochmal!
caption-capture = Der letzte Stein landet in einer leeren Mulde: gefangen!
caption-oware-capture = Der letzte Samen macht drüben 2 oder 3 voll: gefangen!
caption-relay = Der letzte Stein landet auf anderen: Nimm alle und mach weiter!
caption-end = Das Spiel ist aus. Wer hat mehr Steine?
welcome = Spielen wir Mancala!
easy = Leicht
medium = Mittel
hard = Schwer
with-a-friend = Zu zweit
short-lesson = In 1 Minute lernen
leave-game = Spiel verlassen?
keep-playing = Weiterspielen
leave = Verlassen
still-playing = Spielst du noch?
touch-to-go-on = Tippe, um weiterzuspielen.
pin-title = Personal-PIN
pin-wrong = Die PIN stimmt nicht.
pin-unset = Für diese Station ist keine PIN festgelegt.
pin-locked = Zu viele Versuche. Warte { $count ->
    [one] eine Sekunde.
   *[other] { $count } Sekunden.
}
operator = Personal
games-by-day = Spiele pro Tag
loudest = Lautstärke
idle-time = Wartezeit bis Neustart
seconds = { $count } s
layout = Anordnung
layout-standard = Standard
layout-table = Tisch, gegenüber
layout-low = Tasten unten
back-to-exhibit = Zurück zur Station
operator-unsaved = Das gilt nur bis zum nächsten Start, weil kiosk.toml nicht geändert werden kann: { $reason }

## Lessons

topic-basics = Grundlagen
topic-strategy = Strategie
topic-other = Andere Spiele
skip = Lektion verlassen
lesson-missed = Die Hand zeigt dir die Mulde.
next-lesson = Weiter: { $lesson }
basics-done = Jetzt weißt du, wie es geht!

lesson-sow = Säen
lesson-sow-row = Diese sechs Mulden sind deine.
lesson-sow-first = Tippe auf diese Mulde. Ihre Steine fallen einzeln.
lesson-sow-their-turn = Jetzt ist die andere Seite dran.
lesson-sow-to-store = Tippe hier, dann fällt ein Stein in dein Lager.
lesson-sow-store = Das ist dein Lager. Wer mehr Steine hat, gewinnt!

lesson-again = Nochmal
lesson-again-first = Bring deinen letzten Stein in dein Lager.
lesson-again-second = Er ist in deinem Lager. Du darfst nochmal!

lesson-capture = Fangen
lesson-capture-look = Deiner leeren Mulde liegen fünf Steine gegenüber.
lesson-capture-take = Bring deinen letzten Stein in die leere Mulde und fang sie.
lesson-capture-theirs = Vorsicht, die andere Seite kann auch fangen!

lesson-skip = Einmal rundherum
lesson-skip-sow = Tippe auf den großen Haufen. Er wandert rundherum.
lesson-skip-store = Deine Steine lassen das andere Lager immer aus.

lesson-sweep = Das Ende
lesson-sweep-last = Ist eine Reihe leer, ist das Spiel aus.
lesson-sweep-theirs = Übrige Steine kommen in das Lager ihrer Reihe.
lesson-sweep-winner = Du hast mehr Steine, also gewinnst du!

lesson-opening = Der beste Start
lesson-opening-first = Beginne mit der vierten Mulde vor deinem Lager und zieh nochmal.
lesson-opening-second = Spiel jetzt die Mulde neben deinem Lager.

lesson-chain = Immer wieder
lesson-chain-nearest = Reichen mehrere Mulden bis ins Lager, nimm zuerst die nächste daran.
lesson-chain-next = Diese zwei reichen auch bis ins Lager.
lesson-chain-refilled = Hier liegt jetzt ein Stein, also nochmal.
lesson-chain-three = Drei Steine, drei Schritte bis ins Lager.
lesson-chain-last = Noch einer, dann sind es fünf!

lesson-defend = Schützen
lesson-defend-danger = Gegenüber deinen sieben Steinen ist es leer.
lesson-defend-loss = Lässt du sie liegen, werden sie gefangen.
lesson-defend-save = Bring sie diesmal vorher weg.

lesson-ahead = Vorausdenken
lesson-ahead-prize = Diese sechs Steine kannst du in zwei Zügen fangen.
lesson-ahead-clear = Leere erst die Mulde gegenüber und zieh nochmal.
lesson-ahead-take = Lande jetzt in der leeren Mulde.
lesson-ahead-three = Für sieben Steine brauchst du drei Züge. Starte hier.
lesson-ahead-three-clear = Leere jetzt die Mulde gegenüber.
lesson-ahead-three-take = Und fangen!

lesson-ending = Leeren oder halten?
lesson-ending-go-out = Können alle deine Steine ins Lager, leere deine Reihe.
lesson-ending-go-on = Mach weiter.
lesson-ending-out = Der letzte Stein bringt den Sieg.
lesson-ending-keep = Gehen drüben die Steine aus, behalte deinen Haufen und zieh nur kurz.
lesson-ending-they-run-out = Drüben muss der letzte Stein ziehen.
lesson-ending-kept = Alle Steine, die du behalten hast, sind deine. Gewonnen!

lesson-oware = Oware
lesson-oware-sow = Bei Oware fällt kein Samen in ein Lager.
lesson-oware-capture = Mach drüben mit deinem letzten Samen 2 oder 3 voll und fang sie.
lesson-oware-chain = Die Mulden direkt davor fängst du mit, wenn 2 oder 3 darin sind.
lesson-oware-grand-slam = Ein Zug, der drüben alle Samen fangen würde, fängt keinen.
lesson-oware-feed = Ist die andere Reihe leer, musst du ihr Samen geben.
lesson-oware-win = Fang 25 Samen und gewinne.

lesson-avalanche = Lawine
lesson-avalanche-relay = Landet dein letzter Stein auf anderen, nimm alle und mach weiter.
lesson-avalanche-stop = Dein Zug endet in einer leeren Mulde.
lesson-avalanche-their-row = Auch drüben nimmst du Steine auf.
lesson-avalanche-again = Endest du im Lager, darfst du nochmal.
