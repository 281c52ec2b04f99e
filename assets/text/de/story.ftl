## The journey’s story: the stages’ names, what the hosts say, and their presents

stage-name-basics = Die erste Saat
stage-name-two-stones = Zwei im Nest
stage-name-go-again = Noch mal picken
stage-name-three-turns = Rund um die Scheune
stage-name-capture = Eiersuche
stage-name-first-capture = Der erste Fang
stage-name-chick = Kükens großer Tag

stage-name-three-stones = Drei Äpfel
stage-name-rabbit-ending = Die letzten Kirschen
stage-name-learn-avalanche = Kullernde Äpfel
stage-name-rabbit-avalanche = Apfellawine
stage-name-defend = Schütze die Möhren
stage-name-three-captures = Drei Körbe
stage-name-rabbit = Sechs Hopser voraus

stage-name-learn-bestemshe = Fünf Kokosnüsse
stage-name-monkey-bestemshe = Bananenpaare
stage-name-no-counts = Nebel im Urwald
stage-name-learn-oware = Zwei oder drei
stage-name-oware-puzzles = Lianenknoten
stage-name-monkey-oware = Einen Ast voraus
stage-name-monkey = Hol den Affen ein

stage-name-learn-mangala = Einer bleibt liegen
stage-name-mangala-puzzles = Waldrätsel
stage-name-fox-mangala = Sechs Eicheln extra
stage-name-fox-ending = Die letzten Blätter
stage-name-fox-avalanche = Laubwirbel
stage-name-fox-no-counts = Glühwürmchen
stage-name-fox = Fuchs fängt an

stage-name-learn-toguz = Neun Wasserlöcher
stage-name-toguz-puzzles = Spuren im Staub
stage-name-elephant-toguz = Am Ende des Pfades
stage-name-elephant-bestemshe = Der Herde voraus
stage-name-elephant-behind = Zwei Schritte zurück
stage-name-elephant-oware = Unter dem Baobab
stage-name-elephant = Sechs große Schritte

stage-name-learn-endings = Abendschule
stage-name-endings = Nachträtsel
stage-name-owl-ending = Vor dem Morgenrot
stage-name-owl-two-stones = Doppelstern
stage-name-owl-head-start = Fliegender Start
stage-name-owl-three-stones = Drei Monde
stage-name-owl = Auf dem Gipfel

chapter-done-1 = Piep! Geschafft! Nimm diese Tupfeneier zum Spielen.
chapter-done-2 = Was für ein Rennen! Diese Beeren sind zum Spielen, nicht zum Naschen.
chapter-done-3 = Uh-uh, eingeholt! Meine schönsten Juwelen gehören dir.
chapter-done-4 = Überlistet im eigenen Wald! Nimm diesen Bernstein, er steht dir zu.
chapter-done-5 = Der Fluss hat diese Kiesel lange geschliffen. Nimm sie und denk an mich.
chapter-done-6 = Huhu! Deine Reise ist vollendet. Diese Mondsteine sollen dir immer leuchten.

chapter-hello-2 = Ich bin Hase, und das ist mein Garten. Wer ist zuerst am Apfelbaum?
chapter-hello-3 = Uh-uh, ich bin Affe! Mein Urwald steckt voller neuer Spiele.
chapter-hello-4 = Gestatten, Fuchs. In meinem Wald steckt hinter jedem Baum eine List.
chapter-hello-5 = Ich bin Elefant. Meine Savanne ist weit, also gehen wir in Ruhe.
chapter-hello-6 = Huhu, ich bin Eule. Von meinem Hügel sieht man, wie jedes Spiel endet.

stones-eggs = Tupfeneier
stones-berries = Beeren
stones-jewels = Juwelen
stones-amber = Bernstein
stones-pebbles = Kiesel
stones-moon = Mondsteine
