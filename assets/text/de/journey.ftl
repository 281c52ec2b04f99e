## The journey

journey = Reise
chapter-1 = Der Hof
chapter-2 = Der Garten
chapter-3 = Der Urwald
chapter-4 = Der Wald
chapter-5 = Die Savanne
chapter-6 = Der Hügel
stage = Etappe { $count }
stage-of = Etappe { $count } · { $game }
stage-closed = Gewinne die Spiele davor, um hierher zu kommen.
aim-rules = Lerne, wie es geht.
aim-lesson = Lerne einen Kniff.
aim-puzzles = Löse drei Rätsel.
aim-win = Gewinne das Spiel.
aim-win-by = Gewinne mit mindestens { $count } Vorsprung.
aim-ending = Von hier aus kannst du gewinnen. Los!
aim-no-counts = Gewinne ohne Zahlen an den Mulden.
aim-behind = Du liegst { $count } zurück. Gewinne trotzdem!
aim-ahead = Du liegst { $count } vorn. Bleib dort!
aim-captures = Fang { $count ->
    [one] einmal
   *[other] { $count }-mal
} in einem Spiel.
aim-turns = Hol dir { $count } Extrazüge in einem Spiel.
standing-win-by = Sieg mit +{ $count }
standing-captures = Fänge: { $has } von { $count }
standing-turns = Extrazüge: { $has } von { $count }
stage-done = Geschafft!
stage-missed = Diesmal nicht
stage-stars = Drei Sterne gibt es ohne Zurück und ohne Tipp.
stage-again = Nochmal
journey-done = Eule ist besiegt!
go-on = Weiter
journey-next = Weiter: Etappe { $count }, { $name }
journey-stage = Reise, Etappe { $count }
chapter-of = Kapitel { $count } von { $chapters }
chapter-previous = Voriges Kapitel
chapter-next = Nächstes Kapitel
map = Karte
stage-restart = Neu starten
present = Ein Geschenk: { $stones }
use-stones = Mit diesen Steinen spielen
heading-stones = Steine von der Reise
stones-own = Die üblichen
