## The journey’s story: the stages’ names, what the hosts say, and their presents

stage-name-basics = Premières graines
stage-name-two-stones = Deux par nid
stage-name-go-again = Picore encore
stage-name-three-turns = Le tour de la grange
stage-name-capture = La chasse aux œufs
stage-name-first-capture = Première capture
stage-name-chick = Le jour de Poussin

stage-name-three-stones = Trois pommes
stage-name-rabbit-ending = Dernières cerises
stage-name-learn-avalanche = Roulez, les pommes
stage-name-rabbit-avalanche = Avalanche de pommes
stage-name-defend = Garde les carottes
stage-name-three-captures = Trois paniers
stage-name-rabbit = Six bonds d’avance

stage-name-learn-bestemshe = Cinq noix de coco
stage-name-monkey-bestemshe = Bananes par paires
stage-name-no-counts = Brume de la jungle
stage-name-learn-oware = Par deux, par trois
stage-name-oware-puzzles = Lianes emmêlées
stage-name-monkey-oware = Une branche d’avance
stage-name-monkey = Rattrape Singe

stage-name-learn-mangala = Laisses-en une
stage-name-mangala-puzzles = Les défis du bois
stage-name-fox-mangala = Six noisettes en plus
stage-name-fox-ending = Dernières feuilles
stage-name-fox-avalanche = Tempête de feuilles
stage-name-fox-no-counts = Lueur de lucioles
stage-name-fox = Renard commence

stage-name-learn-toguz = Neuf points d’eau
stage-name-toguz-puzzles = Traces sur le sable
stage-name-elephant-toguz = Au bout de la piste
stage-name-elephant-bestemshe = En tête du troupeau
stage-name-elephant-behind = Deux pas de retard
stage-name-elephant-oware = Sous le baobab
stage-name-elephant = Six pas de géant

stage-name-learn-endings = Cours du soir
stage-name-endings = Les défis de minuit
stage-name-owl-ending = Avant l’aube
stage-name-owl-two-stones = Étoiles jumelles
stage-name-owl-head-start = Une aile d’avance
stage-name-owl-three-stones = Trois lunes
stage-name-owl = Au sommet

chapter-done-1 = Piou ! Tu as réussi ! Prends ces œufs tachetés pour jouer.
chapter-done-2 = Quelle course ! Ces baies sont pour jouer, pas pour grignoter.
chapter-done-3 = Ouh ouh, tu m’as rattrapé ! À toi mes plus beaux joyaux de la jungle.
chapter-done-4 = Battu dans mon propre bois ! Accepte cet ambre, avec mes compliments.
chapter-done-5 = La rivière a mis des années à polir ces galets. Prends-les et pense à moi.
chapter-done-6 = Hou ! Ton voyage s’achève. Que ces pierres de lune éclairent tes parties.

chapter-hello-2 = Je suis Lapin, et voici mon verger. On fait la course jusqu’aux pommiers ?
chapter-hello-3 = Ouh ouh, je suis Singe ! Ma jungle est pleine de nouveaux jeux.
chapter-hello-4 = Renard, pour te servir. Dans mon bois, chaque arbre cache une ruse.
chapter-hello-5 = Je suis Éléphant. Ma savane est vaste, traversons-la doucement.
chapter-hello-6 = Hou, je suis Hibou. De ma colline, on voit la fin de chaque partie.

stones-eggs = Petits œufs
stones-berries = Baies
stones-jewels = Joyaux
stones-amber = Ambre
stones-pebbles = Galets
stones-moon = Pierres de lune
