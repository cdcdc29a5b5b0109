# The hunt around the room.
hunt:
  welcome: "A room hunt! It needs no box, just your eyes."
  already: That's the game we're in. Let's carry on!
  other_card: "Here's another card. Find {thing}!"
  clue: "It could be {examples}."
  articles: [a, an, the, my]  # each begins another find in a list; not variants
  anything: anything  # may stand for a card's first word
  # The cards, by kind. None may send a child after anything sharp, hot, breakable or high up.
  kinds:
    - red blue green yellow orange purple pink brown black white grey
    - round square stripy spotty flat long tiny big
    - soft fluffy squashy bumpy bendy wooden cloth paper plastic
    - toy book clothes feet seat wheels face legs letter number animal pocket picture pair cuddly
    - floor under behind knee wearing
  find:
    red: something red
    blue: something blue
    green: something green
    yellow: something yellow
    orange: something orange
    purple: something purple
    pink: something pink
    brown: something brown
    black: something black
    white: something white
    grey: something grey
    round: something round
    square: something square
    stripy: something stripy
    spotty: something spotty
    flat: something flat
    long: something longer than your arm
    tiny: something smaller than your hand
    big: something bigger than your head
    soft: something soft
    fluffy: something fluffy
    squashy: something squashy
    bumpy: something bumpy
    bendy: something bendy
    wooden: something made of wood
    cloth: something made of cloth
    paper: something made of paper
    plastic: something made of plastic
    toy: something to play with
    book: something to read
    clothes: something to wear
    feet: something that goes on feet
    seat: something to sit on
    wheels: something with wheels
    face: something with a face
    legs: something with legs
    letter: something with letters on it
    number: something with a number on it
    animal: something with an animal on it
    pocket: something with a pocket
    picture: something with a picture on it
    pair: something that comes in twos
    cuddly: something to cuddle
    floor: something on the floor
    under: something under a chair or table
    behind: something behind you
    knee: something lower than your knees
    wearing: something that someone has on
  # A clue for each card.
  like:
    red: a jumper, a toy or a book
    blue: jeans, a cushion or a toy
    green: a sock, a book or a toy
    yellow: a crayon, a brick or a banana
    orange: a crayon, a ball or a bit of a picture book
    purple: a crayon, a sock or a cushion
    pink: a sock, a toy or someone's tongue
    brown: a chair, a teddy or someone's hair
    black: a shoe, a bag or the wheel of a toy
    white: some paper, a sock or someone's teeth
    grey: a sock, a rug or a toy elephant
    round: a ball, a wheel or a button
    square: a cushion, a box or a book
    stripy: a sock, a top or a rug
    spotty: a dress, a sock or a toy
    flat: a rug, a card or the table
    long: a scarf, a rug or a grown-up's leg
    tiny: a button, a crayon or a toy brick
    big: a cushion, a chair or the door
    soft: a cushion, a jumper or a teddy
    fluffy: a teddy, a slipper or a rug
    squashy: a cushion, a ball or the sofa
    bumpy: a toy brick, a basket or the bottom of a shoe
    bendy: a shoelace, some paper or your own arm
    wooden: a chair, the table or a door
    cloth: a top, a cushion or a bag
    paper: a book, a drawing or a box
    plastic: a toy, a brick or a lunch box
    toy: a ball, a doll or a game
    book: a book, a comic or a label
    clothes: a sock, a jumper or a hat
    feet: a sock, a shoe or a slipper
    seat: a chair, a cushion or someone's lap
    wheels: a toy car, a buggy or a picture of a bus
    face: a teddy, a doll or the person next to you
    legs: a chair, the table or a teddy
    letter: a book, a box or a T-shirt
    number: a page, a game or the label in your shoe
    animal: a book, a top or a toy
    pocket: trousers, a coat or a bag
    picture: a book, a box or a T-shirt
    pair: socks, shoes or ears
    cuddly: a teddy, a cushion or your grown-up
    floor: a rug, a shoe or a chair
    under: a foot, a rug or a crumb
    behind: a wall, a door or the back of your chair
    knee: a shoe, a rug or your toes
    wearing: a sock, a top or a hair band

# In a room hunt, each of these is said in place of the line of the same name.
room:
  rules: >-
    Take turns to say roll. When the alarm sounds, I name something to hunt for.
    Everyone points at all they can find, and counts on their fingers. The most wins a chip.
    The R2-D2 chip is worth three points and ends the game. Most points wins!
  setup:
    welcome: ["Let's hunt around the room!", "It's room hunt time!", "A room hunt, coming up!"]
    table: "It's {names}."
    rings: Count on your fingers.
    room: Just point, and don't touch or climb.
    rematch: [Rematch!, "Here we go again!", "One more hunt, then!"]
    own_ship: You can pretend to fly it round the room.
  layout:
    step_1: >-
      I'll name something to find. Just point, and count on your fingers.
      No touching, running or climbing! Now say: {wake_word}, ready.
  ask:
    players: "Who's playing? Tell me like this: {wake_word}, Sam and Maya."
    first_turn: "{name} goes first. Say roll!"
    turn: &turn
      - "{name}'s turn. Roll!"
      - "Your turn to roll, {name}."
      - "{name}, you're up! Say roll."
      - "Over to you, {name}. Roll!"
      - "Captain {name}, roll the die!"
      - "Ready to roll, {name}?"
    repair: *turn
    last_turn: "{name}, it's your last turn. Roll!"
    count: ["{name}, how many?", "How many did you find, {name}?", "How many for you, {name}?", "How many did you count, {name}?"]
  advice:
    fly: "Just say: {wake_word}, roll."
    card: "Name the one to swap, or just say: {wake_word}, roll."
  lesson:
    turn: "{name} goes first. I have the die, so say: {wake_word}, roll."
    flip: "Flip! That turns the whole room round."
    asteroid: "Asteroid! Everybody duck! A second one would end your turn, {name}."
    new_card: New card! I have three things to hunt for, and one gets swapped.
    search: "Search! Everyone, find {thing}. Point at as many as you can, and count them."
    count: "{name}, how many did you find?"
    chip: We play until someone draws R2-D2.
  face:
    flip: [Flip!, "It's a flip!", "The die says flip!"]
    asteroid: ["Asteroid! Everybody duck!", "Asteroid! Heads down!", "Asteroid! Curl up small!", "Asteroid! Hands on your head!"]
    new_card: [New card!, A new card!, "It's a new card!"]
    search: ["Search! Find {thing}!", "Search alarm! Look for {thing}!", "Everyone, hunt for {thing}!", "It's a search! Find {thing}!"]
  flip:
    unknown: [Everyone swap places., "Everyone, turn and face the other way.", "Everyone, walk to a new spot."]
    not_now: Nobody needs to move just now.
  turn:
    choices: Say roll!
    repaired: "{name}'s turn."
    may_fly: There's no flying in a room hunt. Just roll!
  mates:
    share: A team gives me one count.
  set:
    swapped: "Our new card is {new}."
    only_after_a_search: I can give a clue while you're searching.
    cannot_see: I can't see your room, so I don't know what's in it.
  label:
    look_at_the_card: "Anything like that will do. For some ideas, say: {wake_word}, give me a clue."
  people:
    take_a_ship: Find a spot to stand.
    rings: Count on your fingers.
  search:
    time_up: ["Time's up!", "Time's up! Freeze!", "Time's up! Hold up your fingers!"]
    done: [Stop searching!, Search over!, Hold up your fingers!]
  count_first: Let's do the counting first.
  damage: {damaged: "{name} is fine. Asteroids only make you duck.", repairing: "{name} is fine."}
  score:
    no_counts: Nothing has been counted yet.
  dispute:
    room: "{name} decides. Be generous, and two of you may count the same thing."
  refused:
    too_many_rings: "{name}, we stop at {count}, when your fingers run out. How many?"
    table_full: Four can play, so a new player can team up with one of you.
    too_many_players: Four can play, so some of you can team up.
    not_counting: We count after a search.
    repairing: There's no flying in a room hunt. Just roll!
  help:
    safety: Stay in this room, and just point. No touching, running or climbing!
    asteroid: Just duck, and roll again.
    damage: An asteroid only makes you duck. Two in one turn end that turn.
    repair: Nothing needs mending in a room hunt.
    damaged_search: You still search after an asteroid, and you lose no points.
    chips: Chips are your points. Whoever finds the most gets one, and I keep them for you.
    rings: Your fingers are your rings. Put one up for each thing that you find.
    flying: There's no flying in a room hunt. Stand where you like, and roll.
    flipping: When the die says flip, everyone moves to get a new view.
    winning: Find the most in a search to win a chip. When R2-D2 is drawn, the most points wins!
    scoring: Whoever finds the most draws one chip. If it's a tie, they draw one each.
    parts: You need nothing at all. I have the cards, the die and the chips.
    setup: There's nothing to set up. Just clear the floor of things to trip on.
    turn: Keep saying roll until you get a search.
    cards: The cards are in my head. I tell you what to find.
    easy_cards: "If a card is too hard, say: {wake_word}, another card."
    new_card: Tell me which of my three cards to swap, or just roll and I'll choose.
    swap_tip: Swap the one that's hardest to find in this room.
    used_card: After each search I deal a new card, so you never get the same one twice running.
    search: I name something. You all point at as many as you can, and count on your fingers.
    who_searches: Everyone searches at the same time, anywhere in this room.
    cant_find: "Look low down, and at your clothes! If there are none, say: {wake_word}, another card."
    out_of_rings: Ten is the most, because then your fingers run out.
    ring_share: You need no rings. Count on your fingers, up to ten.
    judging: The player whose turn it is decides. Two of you may count the same thing.
    sharing: Two of you may count the same thing.
    tips: Turn round slowly, and look at your own clothes too.
    reading: Nobody needs to read. I say it all.
  remark:
    flip:
      - Wheee! I'd move too, if I had legs.
      - Mind the furniture, crew!
      - What a lovely new view.
      - Walk like a droid, please!
      - I'll stay here and guard the table.
      - Tiptoe, like a sneaky Ewok!
    asteroid:
      - Good ducking, crew!
      - That one nearly hit the sofa!
      - I ducked too. Did you see?
      - Phew, it missed my best button.
      - Who let a space rock in here?
      - I think it went out of the window.
