# The printed planets in words.
planets:
  where: "{spot}, {region}"
  covered: "behind {cover} {spot}"
  clue: ["Look near {landmark}.", "Try somewhere near {landmark}."]
  stronger_clue: "Look near {landmark}, {region}."
  relation:
    behind: "behind {landmark}"
    above: "above {landmark}"
    below: "below {landmark}"
    beside: "near {landmark}"
  region:
    top_left: at the top left
    top: at the top
    top_right: at the top right
    left: on the left
    middle: in the middle
    right: on the right
    bottom_left: at the bottom left
    bottom: at the bottom
    bottom_right: at the bottom right
  side:
    sun: the sun side
    moon: the moon side
  scene:
    jungle: Jumble Jungle
    cave: Dragon Cave
    beach: Sandcastle Beach
    sea: Bubble Sea
    farm: Muddle Farm
    camp: Sleepy Camp
    valley: Dinosaur Valley
    snow: Snowy Hill
    sweets: Pudding Land
    fair: Twinkle Fair
    desert: Cactus Desert
    town: Crater Town
    station: Space Station
  cover:
    bush: a bush
    rock: a little rock
    sand: a pile of sand
    shell: a shell
    hay: some hay
    log: a log
    drift: a pile of snow
    cream: a blob of cream
    present: a present
    box: a box
  landmark:
    treehouse: the treehouse
    waterfall: the waterfall
    elephant: the elephant
    snake: the snake
    palm: the palm tree
    crystals: the crystals
    arch: the stone arch
    dragon: the dragon
    cart: the mine cart
    chest: the treasure chest
    lighthouse: the lighthouse
    sandcastle: the sandcastle
    crab: the big crab
    hut: the beach hut
    whale: the whale
    submarine: the submarine
    octopus: the octopus
    seaweed: the seaweed
    barn: the barn
    windmill: the windmill
    tractor: the tractor
    cow: the cow
    pig: the pig
    fir: the tall tree
    caravan: the caravan
    tent: the tent
    campfire: the campfire
    telescope: the telescope
    volcano: the volcano
    dinosaur: the dinosaur
    egg: the giant egg
    boulder: the big rock
    mountain: the mountain
    igloo: the igloo
    snowman: the snowman
    penguin: the penguin
    gingerbread: the gingerbread house
    cane: the candy cane
    cake: the big cake
    jelly: the jelly
    doughnut: the doughnut
    wheel: the big wheel
    castle: the castle
    circus: the circus tent
    slide: the slide
    train: the train
    pyramid: the pyramid
    cactus: the cactus
    camel: the camel
    well: the wishing well
    tower: the tower
    saucer: the flying saucer
    dome: the round house
    crater: the crater
    dish: the space dish
    window: the round window
    door: the door
    computer: the big screen
    bed: the bed
    sofa: the sofa
  thing:
    boot: {one: moon boot, other: moon boots}
    rocket: {one: rocket, other: rockets}
    robot: {one: robot, other: robots}
    cat: {one: cat, other: cats}
    fish: {one: fish, other: fish}
    duck: {one: duck, other: ducks}
    snail: {one: snail, other: snails}
    butterfly: {one: butterfly, other: butterflies}
    ladybird: {one: ladybird, other: ladybirds}
    frog: {one: frog, other: frogs}
    owl: {one: owl, other: owls}
    teddy: {one: teddy bear, other: teddy bears}
    ball: {one: ball, other: balls}
    balloon: {one: balloon, other: balloons}
    kite: {one: kite, other: kites}
    umbrella: {one: umbrella, other: umbrellas}
    key: {one: key, other: keys}
    sock: {one: sock, other: socks}
    crown: {one: crown, other: crowns}
    cup: {one: cup, other: cups}
    spoon: {one: spoon, other: spoons}
    apple: {one: apple, other: apples}
    banana: {one: banana, other: bananas}
    carrot: {one: carrot, other: carrots}
    ice_cream: {one: ice cream, other: ice creams}
    star: {one: star, other: stars}
    heart: {one: heart, other: hearts}
    flower: {one: flower, other: flowers}
    car: {one: car, other: cars}
    boat: {one: boat, other: boats}
    drum: {one: drum, other: drums}
    bell: {one: bell, other: bells}
  # On the sheets.
  print:
    title: "Planets to search: set {number}"
    set: "Set {number}"
    easy: easy
    hard: hard
    tell: "Say “{wake_word}, we have planet set {number}.”"
    cut_cards: "· Cut along the grey lines."
    cut_pieces: "· Cut out the card slots, ships and rings. Fold each ship on its dashes, and glue it."
    damaged: Damaged!
    red: Red
    blue: Blue
    green: Green
    yellow: Yellow
    make: Get ready
    make_steps: |
      1. Keep the planets and the space station whole. Cut out the cards, slots, ships and rings.
      2. To cut out a ring's middle, fold the ring in half first. Hair bands make good rings too.
      3. Lay out the six planets with the sun side up, and the space station.
      4. Share the rings. Put each ship on a place of its own.
      5. Say the words above. Quibble has the die and the chips.
    play: Play
    play_steps: |
      1. On your turn, fly to an empty place, or stay. Then say “{wake_word}, roll.”
      2. In a search, everyone hunts on their own planet. Put a ring on each one that you find.
      3. Any colour and any size counts, even upside down or half hidden. But look closely: a pear is not an apple!
      4. Say how many you found. The most rings wins a chip, and the most points wins the game.
      5. For little ones, say “make it fair”, “let's play together” or “give me a clue”.
