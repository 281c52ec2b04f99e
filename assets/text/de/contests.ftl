## At the table

clocks = Uhren
no-clock = Ohne Uhr
allowance = { $minutes } min + { $seconds } s
in-minutes = { $count } min
in-seconds = { $count } s
minutes-south = { $name }: Bedenkzeit
minutes-north = { $name }: Bedenkzeit
increment-south = { $name }: Zugabe je Zug
increment-north = { $name }: Zugabe je Zug
spoken-time = { $name } hat noch { $count ->
    [one] eine Sekunde
   *[other] { $count } Sekunden
}.
pie-rule = Der Zweite darf die Seite tauschen
swap-sides = Seiten tauschen
note-may-swap = { $name } darf tauschen oder einfach ziehen.
note-swapped = { $name } hat die Seiten getauscht.
hints-for = Tipps für
hints-for-both = Beide
hints-for-nobody = Niemanden
who-sits = Wer sitzt hier?
as-guest = Ein Gast mit diesem Bild:
running-score = Siege: { $south-score } für { $south }, { $north-score } für { $north }.
resign-or-draw = Aufgabe oder Remis
resign = Aufgeben
resigns = { $name } gibt auf
offers-draw = { $name } bietet Remis an
ask-undo = { $other }, darf { $name } den Zug zurücknehmen?
ask-draw = { $other }, { $name } bietet Remis an. Einverstanden?
ask-resign = { $name }, gibst du auf? Dann gewinnt { $other }.
answer-yes = Ja
answer-no = Nein

## A tournament

tournament = Turnier
entrants-wanted = Für { $least } bis { $most } Spieler. Tippe die Namen oder füge eine Liste mit einem Namen je Zeile ein.
add-name = Neuer Name
paste-list = Liste einfügen
remove-entrant = { $name } entfernen
who-joins = Wer spielt mit?
list-no-names = Darin stehen keine Namen.
list-not-text = Das ist kein Unicode-Text. Kopiere die Namen und füge sie hier ein.
list-too-many = Ein Turnier hat { $count } Plätze, darum kam niemand hinzu.
list-too-long = „{ $text }…“ hat mehr als { $count } Zeichen, darum kam niemand hinzu.
tournament-terms = Spiel und Uhr
system = Art des Turniers
system-all-play-all = Jeder gegen jeden
system-knockout = K.-o.-System
single-game = Ein Spiel
minutes-each = Bedenkzeit je Spieler
increment-each = Zugabe je Zug
entrants-count = { $count } Spieler
rounds-count = { $count } Runden
round-of = Runde { $count } von { $rounds }
round-final = Das Finale
tournament-over = Die Sieger
next-bout = Diese beiden sind dran. { $name } beginnt.
next-play-off = Gleichstand: Ein weiteres Spiel entscheidet. { $name } beginnt.
play-here = Hier spielen
enter-score = Ergebnis eintragen
save-score = Speichern
clear-score = Noch nicht gespielt
score-in-stones = Die Steine beider Spieler, von insgesamt { $count }.
score-in-games = Die Siege beider Spieler, von höchstens { $count }.
score-too-many = Zusammen können es nicht mehr als { $count } sein.
pairings = Paarungen
pairings-how = Links beginnt. Tippe zum Spielen oder Eintragen.
sits-out = { $name } setzt aus
byes = Freilose: { $count }
spoken-pairing = { $first } gegen { $second }
standings = Tabelle
heading-results = S · U · N
heading-margin = Diff.
heading-points = Punkte
spoken-place = Platz { $count }: { $name }. Punkte: { $points }.
tie-breaks-all-play-all = Sieg 1 Punkt, Remis ½. Bei Gleichstand zählt der direkte Vergleich, dann die Differenz.
tie-breaks-knockout = Der Platz folgt der erreichten Runde. Bei Gleichstand gibt es ein Stechen, das der andere beginnt.
export-standings = Tabelle exportieren
export-games = Spiele exportieren
withdrawals = Spieler abmelden
withdrawals-how = Wer abgemeldet ist, verliert alle offenen Spiele. Nochmal tippen holt ihn zurück.
new-tournament = Neues Turnier
new-tournament-warning = Die Ergebnisse dieses Turniers löschen? Die Namen bleiben für das nächste.

## By link

by-link = Per Link
by-link-how = Spiele mit jemandem in der Ferne. Zieh und schick den Link; die Antwort ist wieder ein Link.
link-waits = Dein Zug
paste-link = Link einfügen
share = Teilen
share-again = Erneut teilen
link-send = Schick jetzt den Link an { $name }.
link-await = Wenn { $name } antwortet, öffne den Link.
link-your-turn = Du bist dran
link-their-turn = Warten
link-unsent = Nicht gesendet
link-remove = Spiel entfernen
link-remove-warning = Das Spiel mit { $name } entfernen? Der letzte Link holt es zurück.
link-resign-warning = Gibst du auf? Dann gewinnt { $name }.
links-full = Es ist Platz für { $count } Spiele per Link. Beende oder entferne erst eines.
link-damaged = Der Link ist abgeschnitten oder beschädigt. Bitte noch einmal darum.
link-newer = Der Link stammt aus einer neueren Version des Spiels.
link-rewrites = Der Link ändert schon gespielte Züge. Dein Spiel bleibt, wie es war.
link-plays-for-us = Der Link zieht an deiner Stelle. Dein Spiel bleibt, wie es war.
game-does-not-count = Dieses Spiel zählt nicht
entered-score-stands = Das eingetragene Ergebnis gilt: { $first } { $first-score }, { $second } { $second-score }.
no-longer-in-tournament = Es gehört nicht mehr zum Turnier.
link-older = Der Link ist älter als das Spiel. So steht es jetzt.
