# What the cards and planets may show, by the values of the lists in the grammar of this name.
things:
  lightsaber: the lightsabers
  stormtrooper: the troopers
  droid: the droids
  r2d2: R2-D2
  c3po: C-3PO
  bb8: BB-8
  yoda: Yoda
  vader: Darth Vader
  luke: Luke
  leia: Leia
  han: Han Solo
  chewbacca: Chewbacca
  wookiee: the Wookiees
  ewok: the Ewoks
  jawa: the Jawas
  jabba: Jabba
  boba_fett: Boba Fett
  jedi: the Jedi
  x_wing: the X-wings
  tie_fighter: the TIE fighters
  falcon: the Millennium Falcon
  star_destroyer: the Star Destroyers
  spaceship: the spaceships
  walker: the walkers
  speeder: the speeders
  blaster: the blasters
  helmet: the helmets
  bantha: the banthas
  tauntaun: the tauntauns
  alien: the creatures
scenes:
  hoth: Hoth
  tatooine: Tatooine
  endor: Endor
  naboo: Naboo
  coruscant: Coruscant
  dagobah: Dagobah
  bespin: Cloud City
  kamino: Kamino
  mustafar: Mustafar
  geonosis: Geonosis
  kashyyyk: Kashyyyk
  yavin: Yavin
  jakku: Jakku
  alderaan: Alderaan
  snowy: the snowy planet
  sandy: the sandy planet
  forest: the forest planet
  swamp: the swamp planet
  city: the city planet
  cloud: the cloud planet
  water: the water planet
  lava: the lava planet
  rocky: the rocky planet
  grassy: the grassy planet
  red: the red planet
  orange: the orange planet
  yellow: the yellow planet
  green: the green planet
  blue: the blue planet
  purple: the purple planet
  brown: the brown planet
  white: the white planet
looks:
  lightsaber: A lightsaber is a sword of glowing light, often blue, green or red.
  stormtrooper: Troopers wear white armour, and a helmet with black eyes.
  droid: A droid is a robot. Some walk, and some roll on wheels.
  r2d2: R2-D2 is a short white and blue droid, shaped like a bin with a silver dome.
  c3po: C-3PO is a tall, golden droid, shaped like a person.
  bb8: BB-8 is an orange and white droid, like a ball with a little head on top.
  yoda: Yoda is a small, old, green Jedi with long pointed ears.
  vader: Darth Vader is tall and all in black, with a helmet and a cape.
  luke: Luke is a young Jedi with fair hair.
  leia: Leia often wears white, with her brown hair in two buns.
  han: Han Solo is a pilot with a white shirt and a dark waistcoat.
  chewbacca: Chewbacca is very tall, and covered in brown fur.
  wookiee: Wookiees are very tall, and furry all over.
  ewok: Ewoks look like teddy bears with hoods and spears.
  jawa: Jawas are small, with brown hoods and glowing eyes.
  jabba: Jabba looks like an enormous slug.
  boba_fett: Boba Fett wears battered green armour and a jet pack.
  jedi: Jedi wear brown robes, and carry lightsabers.
  x_wing: An X-wing is a small ship with a long nose, and four wings that make an X.
  tie_fighter: A TIE fighter is a ball between two big, flat, dark wings.
  falcon: The Millennium Falcon is a round, flat, grey ship with two prongs in front.
  star_destroyer: A Star Destroyer is a huge grey ship, shaped like a slice of pizza.
  spaceship: Any ship that flies counts as a spaceship, big or small.
  walker: An AT-AT is a giant grey machine that walks on four long legs.
  speeder: A speeder is a car or a bike that floats above the ground.
  blaster: A blaster is a space gun.
  helmet: Any helmet will do, on a head or off it.
  bantha: A bantha is like a woolly elephant with curly horns.
  tauntaun: A tauntaun is a furry snow creature that runs on two legs.
  alien: Look for anything alive that is not a person.
  hoth: Hoth is the planet of snow and ice.
  tatooine: Tatooine is the sandy desert planet, with two suns.
  endor: Endor is the forest moon, where the Ewoks live.
  naboo: Naboo has green fields, waterfalls and palaces.
  coruscant: Coruscant is one enormous city.
  dagobah: Dagobah is the misty swamp where Yoda lives.
  bespin: Cloud City floats high in the clouds.
  kamino: Kamino is all stormy sea.
  mustafar: Mustafar is covered in lava.
  geonosis: Geonosis is all red rock and dust.
  kashyyyk: Kashyyyk has giant trees, where the Wookiees live.
  yavin: Yavin is a jungle, with old stone temples.
  jakku: Jakku is a desert full of crashed ships.
  alderaan: Alderaan has mountains and lakes.
