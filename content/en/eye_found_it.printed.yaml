# Playing with a printed set of planets.
set:
  dealt: "Planet set {number}! Start with the sun sides up. Our cards are {things}."
  cards: "Our cards are {things}."
  box: Okay, we'll use the planets and cards from the box.
  ask_number: What number is printed on your planets?
  ask_card: "{name}, which shall I swap: {things}?"
  or_roll: Or just roll, and I'll choose.
  swapped: ["Out go {old}, and in come {new}.", "No more looking for {old}. Now we have {new}!"]
  too_many: "{names}, each planet has only {count} {thing}. Watch out for look-alikes!"
  there_are: "There are {count} {thing} on each planet."
  there_were: ["There were {count} {thing} on each planet.", "Each planet had {count} {thing}.", "Every planet hid {count} {thing}."]
  tricky_one: ["{name}, a tricky one was {where}.", "Did you see the one {where}, {name}?"]
  another_one: ["Another was {where}.", "There was one {where}."]
  found_all: "{name} found them all!"
  ask_me_where: "You can ask me: {wake_word}, where were the others?"
  only_after_a_search: I can give clues in a search, and say where things were just after it.
  cannot_see: I can't see those planets, so I don't know what's hidden where.
  ask_who_is_stuck: "Who needs a clue: {names}?"
  ask_whose_planet: "On whose planet: {names}?"
  ask_planet: "Which planet are you on, {name}?"
  ask_side: "Is there a sun or a moon on planet {number}?"
  # What else each scene may be called, as in "the snowy one". These lists are not variants.
  called:
    jungle: [jungle, forest, elephant]
    cave: [cave, dragon]
    beach: [beach, seaside, sandcastle]
    sea: [sea, water, underwater, ocean]
    farm: [farm, tractor]
    camp: [camp, camping, tent]
    valley: [valley, dinosaur, dinosaurs, volcano]
    snow: [snow, snowy, ice, snowman]
    sweets: [pudding, sweets, sweetie, candy, cake]
    fair: [fair, funfair, circus]
    desert: [desert, cactus, sandy]
    town: [town, crater, city]

# With a printed set, each of these is said in place of the line of the same name.
printed:
  death_star: the space station
  setup:
    beginner: "Beginners: be generous about what counts."
    expert: "Experts: watch out for look-alikes!"
  layout:
    step_1: >-
      Lay out the six planets, sun side up, and the space station.
      Put each ship on a place of its own. Then say: {wake_word}, ready.
    step_2: "I deal the cards. If it helps, lay out the ones that I name. Then say: {wake_word}, ready."
  ask:
    place: Where to? Say a planet, or the space station.
  lesson:
    new_card: New card! One of our three cards makes way for another.
    search: >-
      Search! Everyone, find {thing} on your own planet, and put a ring on each one.
      If you're stuck, ask me for a clue. {name}, say done when it's over.
  face:
    new_card: [New card!, A new card!, "It's a new card!"]
    search: ["Search! Find {thing}!", "Search alarm! Look for {thing}!", "Everyone, hunt for {thing}!", "It's a search! Find {thing}!"]
  flip:
    unknown: [Turn over every planet with no ship. Not the space station., "Flip each empty planet, but leave the space station."]
  label:
    look_at_the_card: Look at its picture card. Any colour and any size counts.
  dispute:
    beginner: "{name} decides. Any colour and size counts, even half hidden."
    expert: "{name} decides. Any colour and size counts, but look-alikes don't."
  help:
    parts: You need six planets, the space station, a ship each and sixteen rings. I have the cards, the die and the chips.
    setup: Lay out the planets, sun side up, and the space station. Put each ship on a place of its own, and share out the rings.
    planets: There are six planets, each with a sun side and a moon side, and the space station.
    numbering: Each planet has its number printed on it. You can also call it by its picture.
    sides: Planets start with the sun side up. A ship's plaster shows only when it's damaged.
    death_star: The space station has just one side, so it never flips. You can fly there and search it like any planet.
    flip_occupied: A planet with a ship on it never flips, and nor does the space station.
    cards: The cards show what to look for. I deal three at a time, and tell you what they are.
    easy_cards: I deal the cards, and they're all on every planet.
    new_card: Tell me which of our three cards to swap, and I'll deal another. Then roll again.
