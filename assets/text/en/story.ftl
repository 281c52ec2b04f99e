## The journey’s story: the stages’ names, what the hosts say, and their presents

stage-name-basics = First seeds
stage-name-two-stones = Two in a nest
stage-name-go-again = Peck again
stage-name-three-turns = Round the barn
stage-name-capture = Egg hunt
stage-name-first-capture = First catch
stage-name-chick = Chick’s big day

stage-name-three-stones = Three apples
stage-name-rabbit-ending = The last cherries
stage-name-learn-avalanche = Rolling apples
stage-name-rabbit-avalanche = Apple avalanche
stage-name-defend = Guard the carrots
stage-name-three-captures = Three baskets
stage-name-rabbit = Six hops ahead

stage-name-learn-bestemshe = Five coconuts
stage-name-monkey-bestemshe = Even bananas
stage-name-no-counts = Jungle mist
stage-name-learn-oware = Twos and threes
stage-name-oware-puzzles = Tangled vines
stage-name-monkey-oware = A branch ahead
stage-name-monkey = Catch the Monkey

stage-name-learn-mangala = Leave one behind
stage-name-mangala-puzzles = Woodland riddles
stage-name-fox-mangala = Six spare acorns
stage-name-fox-ending = The last leaves
stage-name-fox-avalanche = Leaf storm
stage-name-fox-no-counts = By firefly light
stage-name-fox = Fox goes first

stage-name-learn-toguz = Nine waterholes
stage-name-toguz-puzzles = Tracks in the dust
stage-name-elephant-toguz = End of the trail
stage-name-elephant-bestemshe = Ahead of the herd
stage-name-elephant-behind = Two steps behind
stage-name-elephant-oware = Under the baobab
stage-name-elephant = Six giant steps

stage-name-learn-endings = Evening class
stage-name-endings = Midnight riddles
stage-name-owl-ending = Before the dawn
stage-name-owl-two-stones = Twin stars
stage-name-owl-head-start = A flying start
stage-name-owl-three-stones = Three moons
stage-name-owl = Top of the hill

chapter-done-1 = Peep! You did it! Take these speckled eggs to play with.
chapter-done-2 = What a race! These berries are for playing, not for nibbling.
chapter-done-3 = Ooh-ooh, you caught me! My shiniest jungle jewels are yours.
chapter-done-4 = Outfoxed in my own wood! Do accept this amber, with my compliments.
chapter-done-5 = The river took years to smooth these pebbles. Take them, and remember me.
chapter-done-6 = Hoo! Your journey is complete. May these moonstones light every game to come.

chapter-hello-2 = I’m Rabbit, and this is my orchard. Race you to the apple trees!
chapter-hello-3 = Ooh-ooh, I’m Monkey! My jungle is full of new games.
chapter-hello-4 = Fox, at your service. In my wood, there’s a trick behind every tree.
chapter-hello-5 = I am Elephant. My plain is wide, friend, so let us cross it slowly.
chapter-hello-6 = Hoo, I am Owl. From my hill, you can see how every game ends.

stones-eggs = Speckled eggs
stones-berries = Berries
stones-jewels = Jewels
stones-amber = Amber
stones-pebbles = Pebbles
stones-moon = Moonstones
