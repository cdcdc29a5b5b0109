# What the assistant says in Eye Found It, to players of four to eight. A list gives variants.
title: Eye Found It
planet: "planet {number}"
death_star: the Death Star
sentence: "{words}."
rules: >-
  On your turn, fly to an empty planet, or stay. Then roll, and I'll tell you what to do.
  When the alarm sounds, everyone looks at the card and hunts for it on their own planet.
  Put a ring on each one you find. The most rings wins a chip.
  The R2-D2 chip is worth three points and ends the game. Most points wins!

setup:
  welcome: "Let's play Eye Found It!"
  table: "{names}, take {count} rings each."
  rings: "Take {count} rings each."
  beginner: "Beginners: use just the cards you like."
  expert: "Experts: use all the cards."
  hello: "Hello, {names}!"
  by_colour: "I'll call you {names}. Pick who's who!"
  name_unheard: "One name is tricky for me, so that player is {colour}."
  colour_instead: "The name {name} is tricky for me, so you'll be {colour}."
  name_taken: "We already have a {name}, so the other one is {colour}."
  check_names: If I got a name wrong, say no.
  names_again: "Let's do the names again. Colours are easiest for me."
  starts: "{name} will start."
  skipped: "Okay, no more lessons."
  rematch: ["Rematch! Mix up the cards and chips.", "Here we go again! Mix up the cards and chips."]

layout:
  step_1: >-
    Lay out the six planets and the Death Star. Number the planets one to six.
    Put each ship on a place of its own, red side down. Then say: {wake_word}, ready.
  step_2: "Shuffle the cards, and put one in each of the three slots. Then say: {wake_word}, ready."
  step_3: "Take {count} rings each. Then say: {wake_word}, ready."
  take_your_time: "Take your time. Then say: {wake_word}, ready."

# The next step.
ask:
  same_players: "Is it {names} again?"
  variant: Beginner or expert?
  players: "Who's playing? Go round the table, with names or ship colours, like this: {wake_word}, Red and Blue."
  who_else: "Who else? Or say: that's everyone."
  your_name: "And what's your name?"
  player_total: How many players?
  youngest: "Who's the youngest?"
  first_turn: "{name} goes first. Fly or stay, then roll!"
  turn:
    - "{name}'s turn. Fly or roll!"
    - "Your turn, {name}. Fly or roll!"
    - "{name}, you're up! Fly or roll."
    - "Over to you, {name}. Fly, or just roll."
    - "Captain {name}, fly or roll!"
    - "{name}, it's your turn. Fly or roll?"
    - "Ready, {name}? Fly or roll!"
    - "Now {name}! Pick a planet, or roll."
  last_turn:
    - "{name}, it's your last turn. Fly or roll!"
    - "One last turn, {name}. Fly or roll!"
  repair:
    - "{name}, your ship is repaired! Turn it back over. No flying this turn, just roll."
    - "{name}'s turn. Your ship is repaired, so turn it back over. Stay there and roll."
    - "All repaired, {name}! Turn your ship back over, stay put, and roll."
  roll: [Now roll!, Time to roll!, Roll the die!, "Ready? Roll!", "Let's roll!"]
  roll_again:
    - Roll again!
    - "Roll again, {name}!"
    - Now roll again.
    - "{name}, roll once more!"
    - Time to roll again!
    - "Have another roll, {name}."
  card: "{name}, swap any one card for a new one. Then roll again."
  slot: "Search one, two or three?"
  search: "Keep looking for card {slot}! {name}, say done when it's over."
  count:
    - "{name}, how many rings?"
    - "How many did you find, {name}?"
    - "{name}, how many?"
    - "How many for you, {name}?"
    - "How many rings, {name}?"
  whose_rings: "Who found {count}?"
  chip: "{name}, take a chip! Is it one point, or R2-D2?"
  over: Shall we play again?

# Added to "what do I do?", and offered after words that were not understood.
advice:
  same_players: Say yes or no.
  variant: Beginners pick the cards they like, and experts use them all. Which are you?
  roll: "Just say: {wake_word}, roll."
  layout: "When that's done, say: {wake_word}, ready. Or ask: {wake_word}, what do I do?"
  fly: "Name a planet from one to six, or just say: {wake_word}, roll."
  card: "Swap card one, two or three. Then say: {wake_word}, roll."
  slot: "Say: search one, search two or search three."
  rings: "Say it like this: {wake_word}, {name} found two."
  confirmation: "Say yes, or fix it like this: {name} found two."
help:
  asteroid: Turn your ship red side up.
  damage: An asteroid turns your ship red side up. You still search, and on your next turn it's repaired instead of flying.
  chips: Chips are your points. Whoever rings the most in a search gets one.
  rings: In a search, put a ring on each thing on your planet that matches the card.
  flying: Move your ship to any place with no ship on it, or stay. That's where you'll search.
  flipping: Planets have a picture on each side. When the die says flip, turn over those with no ship.
  winning: The most rings in a search wins a chip. When R2-D2 is drawn, the most points wins!
  sides: Planets can start either side up. Ships start red side down.
  no_die: You don't need a die. I can roll for you.
  skipping: Anyone can roll for a player who's away. If they don't search, say they found none.
  joining: A new player can share a ship for now, and have their own in a new game.

# Said in place of the usual line, the first time in a first game.
lesson:
  turn: >-
    {name} goes first. Move your ship to an empty planet, or stay.
    Then roll your die and tell me what you got, or say: {wake_word}, roll.
  flip: "Flip the planets! Each has another picture underneath."
  asteroid: >-
    Asteroid! {name}, turn your ship red side up. It can't fly next turn.
    A second asteroid would end this turn.
  new_card: >-
    New card! {name}, put one of the three cards under the stack,
    and fill its slot from the top. Then roll again.
  search: >-
    Search! Everyone, look at card {slot}. Find it on your own planet,
    and put a ring on each one. {name}, say done when it's over.
  timer: "You have {time}."
  count: "{name}, count the rings you put down. How many?"
  chip: "Now pick up your rings. We play until someone draws R2-D2."

face:
  flip:
    - Flip the planets!
    - "It's a planet flip!"
    - Flip time!
    - Hold on tight, planet flip!
    - "The die says flip!"
    - "Upside down we go, it's a flip!"
  asteroid:
    - "Asteroid! Turn your ship red side up."
    - "Crash! An asteroid! Ship red side up, {name}."
    - "Look out, asteroid! Turn your ship to red."
    - "Bonk! An asteroid hit your ship. Red side up!"
    - "Uh oh, asteroid! Your ship is damaged. Red side up."
    - "Asteroid storm! Red side up, {name}."
  second_asteroid:
    - "A second asteroid! That ends your turn, {name}."
    - "Oh no, another asteroid! Your turn is over, {name}."
    - "Two asteroids! Bad luck, {name}, your turn is over."
  new_card:
    - "New card! Swap any one card, then roll again."
    - "New card, {name}! Pick one to swap, then roll again."
    - "A new card! Change one of the three, then roll again."
    - "New card time! Swap one, then roll again."
    - "You get a new card! Swap one and roll again."
    - "New card! Send one to the bottom, fill its slot, and roll again."
  search:
    - "Search! Look at card {slot}."
    - "Search alarm! Card {slot}!"
    - "Everyone, search for card {slot}!"
    - "It's a search! Find card {slot}."
    - "Eyes ready! Search for card {slot}."
    - "Search time! It's card {slot}."
    - "Rings ready! Search for card {slot}."
    - "Calling all pilots! Search for card {slot}."
flip:
  known: "Turn over planets {planets}."
  unknown:
    - Turn over every planet with no ship. Not the Death Star.
    - Turn over the empty planets, but not the Death Star.
    - Empty planets turn over. The Death Star stays.
  not_now: No planets flip just now.

turn:
  next: "{name}'s turn."
  now: "It's {name}'s turn."
  repaired: "{name}'s turn. Your ship is repaired: turn it back over."
  whose: "It's {name}'s turn, and then {next}'s."
  whose_last: "It's {name}'s turn, the last of the game."
  choices: Fly or roll!
  flew:
    - "Off to {place}!"
    - "You've landed on {place}."
    - "Welcome to {place}!"
    - "Zoom, to {place}!"
    - "Touchdown on {place}!"
  already_there: "You're already on {place}."
  stayed: [Staying put., Staying right here., "Okay, you stay.", "Engines off, you stay."]
  card_replaced:
    - "Card {slot} goes under the stack. Put a new one there."
    - "Goodbye, card {slot}! Put a new one in its slot."
    - "Card {slot} to the bottom, and a new one in."
ships:
  one: "{name} is on {place}."
  free: "Planets {planets} are free."
  unknown: Any place with no ship on it is free.

search:
  go: ["Go!", "Ready, go!", "Go, go, go!", "Start looking!", "Off you go!"]
  head_start: "{name} has a head start. Go, {name}! Everyone else, wait."
  everyone_else: ["Everyone else, go!", "Now everyone, go!"]
  countdown: {10: Ten seconds left!, 3: Three!, 2: Two!, 1: One!}
  time_up: ["Time's up!", "Time's up! Hands off!", "Time's up! Rings down!"]
  done: [Rings down!, Stop searching!, Good looking!, Search over!, Hands up!]
  paused: "The search is paused. Eyes closed! When you're ready, say: {wake_word}, carry on."
  time_left: "{time} left!"
  more_time: "{count} more seconds. Go!"
  card: "It's card {slot}."
  die_chooses: The die will choose the card.
dispute:
  beginner: "{name} decides. Be generous: anything of the same kind counts."
  expert: "{name} decides. You're experts, so look closely, but be kind."
count_first: "Let's count the rings first."

read_back:
  count: {zero: "{name} none", other: "{name} {count}"}
  counts: ["{counts}. Right?", "{counts}. Is that right?", "So, {counts}. Yes?"]
  most: "{names} found the most. Right?"
  nothing: Nobody found any. Right?
  again: "Let's fix it."

chip:
  tie: ["It's a tie!", "A tie!"]
  nobody: ["No chip this time.", "That was a tricky one! No chip.", "Well hidden! No chip this time."]
  draws:
    - "{name} draws a chip."
    - "A chip for {name}! What will it be?"
    - "{name} wins a chip. Could it be R2-D2?"
    - "Here comes {name}'s chip."
    - "Great spotting, {name}! Your chip is..."
    - "Sharp eyes, {name}! Let's see your chip."
  point:
    one: ["One point! That's {name}'s first.", "One point! {name} is on the board."]
    other:
      - "One point! {name} has {count}."
      - "One point! That makes {count}."
      - "One more point! Now you have {count}."
      - "It's a point! {name} is up to {count}."
  r2d2: "It's R2-D2! Three points for {name}!"
score:
  has: {zero: "{name} has none", one: "{name} has 1 point", other: "{name} has {count} points"}
  until_r2d2: We play until someone draws R2-D2.
  none: Nobody has any points yet.
  chips_left: {one: "Only R2-D2 is left!", other: "There are {count} chips left."}

over:
  r2d2: That ends the game.
  bedtime: That was the last round.
  left_waiting: "So there's no chip for {names}."
  winners:
    one: ["{names} wins! Well played, everyone.", "{names} wins! Great searching, everyone."]
    other: "{names} share the win! Well played, everyone."
  too_soon: "That was quick! Next time, you can say: {wake_word}, make the game longer."
  already: The game is over.
  goodbye: Thanks for playing!

option:
  timer_seconds:
    "on": "Each search lasts {time}."
    "off": The timer is off. Say done to end a search.
    too_long: "The timer goes up to {time}."
  head_start:
    "on": "{name} gets a head start of {count} seconds in each search."
    "off": No more head start.
  real_chips:
    "on": "You draw the real chips. Mix them up, face down."
    "off": "I'll draw the chips."
    catch_up: First give everyone an ordinary chip for each point they have.
  safe_draws:
    "on": "R2-D2 stays out of the first {count} draws."
    "off": R2-D2 could be any chip.
    by_hand: "Put him aside, and mix him in after {count} chips."
  auto_roll:
    "on": "When the die says roll again, I'll wait a moment and roll for you."
    "off": "I'll only roll when you ask."
  last_round:
    "on": "Last round! The game ends after {name}'s turn."
    "off": "Okay, we play until R2-D2."
  real_die: "Roll your own die, and tell me like this: I rolled an asteroid."

refused:
  not_now: "We can't do that just now."
  not_ready: Let's finish setting up first.
  already_playing: "We've already started."
  too_many_players: Only four can play, so some of you can share a ship.
  too_few_players: We need at least two players.
  same_name: Everyone needs a different name.
  no_names: "I didn't catch any names."
  which_name: "I can't see who's talking, so say the name."
  unknown_player: "I don't know that player."
  repairing: "No flying this turn, {name}: your ship is being repaired. Just roll!"
  already_rolled: "You've already rolled, so you can fly next turn."
  occupied: "{name}'s ship is already there. Pick another place, or roll."
  no_such_place: The planets go from one to six.
  no_such_slot: The cards are one, two and three.
  no_card_owed: You swap one card when the die says new card.
  not_counting: We count rings after a search.
  too_many_rings: "{name}, you only have {count} rings! Count again. How many?"
  no_chip_owed: "{name} doesn't draw this time."
  only_r2d2_left: That should be the last chip, R2-D2.

undone:
  roll: "Okay, I took back that roll. Put back anything you moved for it."
  fly: "Okay, fly your ship back."
  replace_card: "Okay, put that card back."
  end_search: "Okay, back to the search."
  count: "Okay, I took back that count."
  accept_counts: "Okay, we're back before the chips."
  draw: "Okay, I took back that chip."
  options: "Okay, I changed that back."
  other: "Okay, I took that back."
