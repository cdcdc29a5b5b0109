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
  welcome: ["Let's play Eye Found It!", "Eye Found It, my favourite!", "Eyes ready for Eye Found It!"]
  table: "{names}, take {count} rings each."
  rings: "Take {count} rings each."
  beginner: "Beginners: leave out any cards that are too hard."
  expert: "Experts: use all the cards."
  room: Now we hunt around the room.
  hello: ["Hello, {names}!", "Welcome aboard, {names}!", "Good to have you, {names}!"]
  own_ship: Pick any ship that's free, and it can be that one.
  by_colour: "I'll call you {names}. Pick who's who!"
  name_unheard: "One name is tricky for me, so that player is {colour}."
  colour_instead: "The name {name} is tricky for me, so you'll be {colour}."
  name_taken: "We already have a {name}, so the other one is {colour}."
  check_names: If I got a name wrong, say no.
  names_again: "Let's do the names again. Colours are easiest for me."
  starts: "{name} will start."
  skipped: "Okay, no more lessons."
  rematch: [Rematch!, Here we go again!, Another game!]
  mix: Mix up the cards and chips.

layout:
  step_1: >-
    Lay out the six planets and the Death Star. Number the planets one to six.
    Put each ship on a place of its own, red side down. Then say: {wake_word}, ready.
  step_2: "Shuffle the cards, and put one in each of the three slots. Then say: {wake_word}, ready."
  easy_cards: Pick easy cards, like droids and lightsabers.
  step_3: "Take {count} rings each. Then say: {wake_word}, ready."
  when_ready: "When you're done, say: {wake_word}, ready."
  take_your_time: "Take your time. Then say: {wake_word}, ready."

# The next step.
ask:
  same_players: "Is it {names} again?"
  variant: Beginner or expert?
  players: "Who's playing? Go round the table, with names or ship colours, like this: {wake_word}, Red and Blue."
  players_briefly: "Who's playing?"
  who_else: "Who else? Or say: that's everyone."
  your_name: "And what's your name?"
  player_total: How many players?
  youngest: "Who's the youngest?"
  first_turn: "{name} goes first. Fly or stay, then roll!"
  turn:
    - "{name}'s turn. Fly or stay, then roll!"
    - "Your turn, {name}. Fly if you like, then roll!"
    - "{name}, you're up! Fly or stay, and roll."
    - "Over to you, {name}. Fly, or just roll."
    - "Captain {name}, fly or stay, then roll!"
    - "Ready, {name}? Fly if you like, and roll!"
    - "Now {name}! Pick a planet, then roll."
  last_turn:
    - "{name}, it's your last turn. Fly or stay, then roll!"
    - "One last turn, {name}. Fly if you like, then roll!"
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
  after_swap: "Then roll again, {name}."
  slot: "Search one, two or three?"
  search: "Keep looking for card {slot}! {name}, say done when it's over."
  count:
    - "{name}, how many rings?"
    - "How many did you find, {name}?"
    - "{name}, how many?"
    - "How many for you, {name}?"
    - "How many rings, {name}?"
  whose_rings: "Who found {count}?"
  end_and_count: Shall I end the search, and take those counts?
  stop_search: Shall I end the search?
  whose_count: "Whose count is that: {names}?"
  who_tied: "If that search was a tie, tell me everyone's count."
  place: "Where to? Say a planet, or the Death Star."
  planet_or_search: "Is that planet {number}, or search {number}?"
  finish: Shall we stop here, and see who has won?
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
  age: "Say it like this: {wake_word}, six."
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
  skipping: "Anyone can sit out a turn. Just say: {wake_word}, skip this turn."
  joining: "Up to four can play, and they can join at any time. Say: {wake_word}, add a player."
  leaving: "Anyone can leave, as long as two are left. Say: {wake_word}, someone is leaving."
  players: Two to four can play. If there are more of you, some can share a ship.
  alone: It needs at least two players, and I can't search. You could play two ships yourself!
  names: Use your own names, or the colours of your ships. Either is fine.
  variants: Beginners pick the cards they like. Experts use them all, and judge finds more strictly.
  parts: You need six planets, the Death Star, four ships, sixty cards, sixteen rings and the card board. I can do the die and the twenty chips.
  setup: Lay out the planets and the Death Star, and put each ship on a place of its own. Fill the three card slots, and share out the rings.
  planets: There are six planets, with a picture on each side, and the Death Star. That's seven places.
  layout: Put the planets anywhere that everyone can reach them.
  numbering: You choose the planets' numbers, one to six. Or just call them by their pictures.
  death_star: The Death Star has just one side, so it never flips. You can fly there and search it like any planet.
  start_place: Start your ship on any place you like, as long as no other ship is there.
  ship_choice: There are four ships, and they're all as good as each other. Take one each, and leave the rest in the box.
  sharing: Only one ship fits on each place, so pick one that's empty.
  distance: You can fly to any empty place, however far, once a turn, before you roll.
  staying: You don't have to fly. If you just roll, you stay where you are.
  telling: You don't have to tell me where you fly. If you do, I can say which planets to flip.
  forgot_to_fly: You can fly until you roll. After that, it waits for your next turn.
  change_flight: You can pick another place until you roll.
  where_to_fly: Pick a planet where you can already spot the things on the three cards.
  order: The youngest goes first. After that, take turns in any order you agree on.
  turn: First fly to an empty place, or stay. Then keep rolling until you get a search.
  cards: The hologram cards show what to look for. There are sixty, and three lie face up in the slots.
  slots: The board has three slots, numbered one, two and three. Each holds one card, face up, and the rest make a stack.
  no_hand: Nobody holds any cards. Three lie face up in the slots, and you only draw one when the die says new card.
  easy_cards: Beginners, pick things that you all know and that are easy to spot, like lightsabers, droids and stormtroopers. Experts use every card.
  new_card: Put any one of the three cards under the stack, and fill its slot from the top.
  swap_tip: Swap a card that's hard to find on your planet, and keep the ones that you can see lots of.
  must_swap: When the die says new card, the player who rolled must swap just one, and can choose which.
  used_card: The card stays in its slot after a search. Cards only change when the die says new card.
  stack: The stack never runs out, because swapped cards go to the bottom of it.
  die: The die has twelve sides. They show flip, asteroid, new card, and search one, two or three.
  odds: The box doesn't say, so my die has two of each face. That makes half of all rolls a search.
  dropped_die: If the die falls off or lands crooked, just roll it again.
  roll_again: You roll again after a flip, a new card or one asteroid. A search or a second asteroid ends the rolling.
  flip_occupied: A planet with a ship on it never flips, and nor does the Death Star.
  second_asteroid: A second asteroid in the same turn ends that turn with no search, whatever you rolled in between.
  repair: At the start of your next turn, turn your ship back over. It's repaired, but it can't fly in that turn. You still roll.
  damaged_search: A damaged ship still searches and wins chips, and you lose no points. It just can't fly on its next turn.
  search: Everyone looks at the card that the die names. Then you all hunt for it at once, and put a ring on each one you find.
  search_number: The number on the die says which card to look for, in slot one, two or three.
  who_searches: Everyone searches at the same time, each on the planet where their own ship is.
  search_end: The player whose turn it is says done. If the timer runs out first, that ends it too.
  helping: Everyone searches their own planet, but it's fine to help a little one if you all agree.
  cant_find: Look in the corners and behind things! If it isn't there, you just have none this time.
  out_of_rings: If all your rings are down, that's the most you can get. Well spotted!
  ring_share: There are sixteen rings. Two players get eight each, three get five, and four get four.
  spare_rings: Everyone gets the same number of rings. Any left over stay in the box.
  rings_back: After each search, everyone takes their own rings back.
  wrong_ring: A ring on the wrong thing just doesn't count. You lose nothing for it.
  whole_rings: Only whole rings count, one for each thing. The player whose turn it is decides the tricky ones.
  judging: The player whose turn it is decides, and should be generous. A card can stand for its whole kind, like any starship.
  scoring: Whoever has the most correct rings draws one chip. If it's a tie, they draw one each.
  tie: Tied players draw one chip each, starting from the player whose turn it is.
  none_found: If nobody finds anything, nobody draws a chip, and it's the next player's turn.
  chip_count: There are twenty chips. Nineteen are worth one point, and R2-D2 is worth three.
  chip_setup: Real chips are mixed up face down. I draw for you, unless you ask to use the real ones.
  r2d2: The R2-D2 chip is worth three points, and ends the game at once. Then whoever has the most points wins.
  r2d2_tie: R2-D2 ends the game at once, so tied players who are still waiting draw nothing.
  all_chips: The chips can't run out, because R2-D2 is one of them and he ends the game.
  where_is_r2d2: Even I don't know when R2-D2 will come. He could be any chip!
  shared_win: If players have the same points at the end, they share the win.
  head_start: "Little ones can start each search early, and big ones late. Say: {wake_word}, make it fair."
  empire: "You can all be one team against the Empire. I play its side, and I say how many you need in each search. To try it, say: {wake_word}, let's play together."
  own_count: Count only your own finds, and tell me that number.
  twins: Twins, or the same age? Then pick either one to start.
  safety: Stay in your seat, and search your own planet.
  room: "In a room hunt I name things to find around you, so you need no box. Say: {wake_word}, room hunt."
  last_round: "Say: {wake_word}, last round. Everyone gets one more turn, and then the most points wins."
  options: You can hunt around the room, play together against the Empire, make it fair for little ones, change the timer, or use the real chips.
  fixing: "Just tell me what's right, like this: Red found three. Or say: {wake_word}, undo."
  missing: That's fine. Coins or buttons will do for rings or chips, and any small toy for a ship. You can play with fewer planets or cards, too.
  everyone: Lovely! I need everyone's name, or the colour of their ship.
  reading: Nobody needs to read. The cards are pictures, and I say the rest.
  forgot_rings: Only rings count, but the player whose turn it is can be generous.
  tips: Fly to a planet that has lots of the things on the cards. Then search it bit by bit, from corner to corner.
chat:
  unfair: ["Some planets are trickier than others. Your luck will turn!", "It can feel that way. I'm cheering for you!"]
  sad: ["Oh, that's a rotten feeling. The next chip could be yours.", "It's all right to be sad. Let's find the next one."]
  sad_at_the_end:
    - It's sad to lose. I'm very glad you played.
    - "Losing is hard. To be on the same side next time, say: {wake_word}, let's play together."
lapsed:
  fair_play: ""  # an offer, which needs no answer
help_on:
  length: "It lasts until someone draws R2-D2, which takes about ten searches. To finish sooner, say: {wake_word}, last round."

# Said in place of the usual line, the first time in a first game.
lesson:
  goal: Find the most hidden things to win a chip. The most points wins the game!
  no_box: "No box? We can hunt around the room. Just say: {wake_word}, room hunt."
  turn: >-
    {name} goes first. Move your ship to an empty planet, or stay.
    Then roll your die and tell me what you got, or say: {wake_word}, roll.
  flip: "Flip the planets! Each has another picture underneath."
  asteroid: >-
    Asteroid! {name}, turn your ship red side up. It can't fly next turn.
    A second asteroid would end this turn.
  new_card: >-
    New card! {name}, put the hardest of the three cards under the stack,
    and fill its slot from the top. Then roll again.
  search: >-
    Search! Everyone, look at card {slot}. Find it on your own planet,
    and put a ring on each one. Big or small, they all count. {name}, say done when it's over.
  timer: "You have {time}."
  count: "{name}, count the rings you put down. How many?"
  chip: "Now pick up your rings. We play until someone draws R2-D2."

face:
  flip: [Flip the planets!, "It's a planet flip!", Time to flip the planets!, "The die says flip!"]
  asteroid:
    - "Asteroid! Turn your ship red side up."
    - "An asteroid! Turn your ship red side up, {name}."
    - "Look out, asteroid! Turn your ship to red."
    - "An asteroid hit your ship! Red side up."
    - "Asteroid! Red side up, {name}."
  second_asteroid:
    - "A second asteroid! That ends your turn, {name}."
    - "Another asteroid! Your turn is over, {name}."
  new_card:
    - "New card! Swap any one card, then roll again."
    - "New card, {name}! Pick one to swap, then roll again."
    - "A new card! Change one of the three, then roll again."
    - "A new card! Swap one, then roll again."
    - "You get a new card! Swap one and roll again."
  search:
    - "Search! Look at card {slot}."
    - "Search alarm! Card {slot}!"
    - "Everyone, search for card {slot}!"
    - "It's a search! Find card {slot}."
    - "Time to search for card {slot}!"
    - "Let's search for card {slot}!"
    - "All pilots, search for card {slot}!"
flip:
  known: "Turn over planets {planets}."
  unknown:
    - Turn over every planet with no ship. Not the Death Star.
    - Turn over the empty planets, but not the Death Star.
    - Flip each empty planet, but leave the Death Star.
  not_now: No planets flip just now.

turn:
  next: "{name}'s turn."
  now: "It's {name}'s turn."
  repaired: "{name}'s turn. Your ship is repaired: turn it back over."
  whose: "It's {name}'s turn, and then {next}'s."
  whose_last: "It's {name}'s turn, the last of the game."
  choices: Fly or stay, then roll!
  flew:
    - "Off to {place}!"
    - "You've landed on {place}."
    - "Welcome to {place}!"
    - "Zoom, to {place}!"
    - "Touchdown on {place}!"
  may_fly: "{name}, you can still fly. Pick an empty place, or roll."
  some_card_replaced: The old card goes under the stack.
  roll_changed: "Okay, forget that roll."
  already_there: "You're already on {place}."
  stayed: ["{name} stays put.", "{name} stays right there.", "Okay, {name} stays.", "Engines off, {name} stays.", "{name} is staying."]
  card_replaced:
    - "Card {slot} goes under the stack. Put a new one there."
    - "Out goes card {slot}. Put a new one in its slot."
    - "Card {slot} to the bottom, and a new one in."
ships:
  one: "{name} is on {place}."
  free: "Planets {planets} are free."
  empty: No ship is there.
  not_told: "Nobody has told me where {name}'s ship is."
  unknown: Any place with no ship on it is free.
damage:
  none: No ships are damaged.
  fine: "{name}'s ship is fine."
  damaged: "{name}'s ship is damaged, so it will be repaired instead of flying."
  repairing: "{name}'s ship has just been repaired, so it stays put this turn."
rolled:
  nothing: Nobody has rolled yet.
  not_this_turn: "{name} hasn't rolled yet."
  flip: The last roll was a flip.
  asteroid: The last roll was an asteroid.
  new_card: The last roll was a new card.
  search: "The last roll was search {slot}."

people:
  playing: "We have {names}."
  joined: ["Welcome aboard, {name}!", "Hello, {name}, you're in!", "Hooray, {name} is playing!"]
  take_a_ship: Put a ship on an empty place.
  left: ["Bye, {name}! Thanks for playing.", "Okay, we'll go on without {name}."]
  rings: "Now it's {count} rings each."
  renamed: "Okay, {old} is now {name}."
  sits_out: "{name} sits this turn out."
  will_sit_out: "Okay, I'll skip {name}'s next turn."
  is_their_turn: "That's right."
  ask_newcomer: "What's the new player's name?"
  ask_if_a_player: "Is {name} a new player?"
  # After "add", these are more likely for the cook or the shopping list. This list is not variants.
  things:
    - salt pepper sugar flour butter oil water milk cream egg cheese bread rice pasta sauce ketchup
    - garlic onion tomato potato carrot bean pea lemon lime apple banana ice juice tea coffee jam
    - biscuit cookie crisp cereal chicken bacon ham fish yoghurt yogurt vinegar spice herb soap
    - shampoo nappy nappies tissue battery batteries paper list basket cart song reminder alarm
  ask_to_add: "Shall I add {name}?"
  ask_to_rename: "Shall I change the name {old} to {name}?"
  ask_leaver: "Who's leaving: {names}?"
  ask_skipper: "Who's sitting out: {names}?"
  ask_who_is: "Which player is {name}: {names}?"
  ask_whose_name: "Whose name shall I change: {names}?"
  ask_new_name: "What shall I call {name}?"
  ask_line_up: "So now it's {names}. Right?"
  ask_turn: "I have it as {active}'s turn. Shall we go on with {name} instead?"
  ask_finish: "That leaves only {name}, and we need two. Shall we stop here, and see who has won?"

amend:
  count: {zero: "Okay, {name} found none.", other: "Okay, {name} found {count}."}
  no_change: The chips stay as they are.
  chips_move: That changes the chips.
  given: "A chip for {name}."
  taken: "One chip back from {name}."
  moved: "That chip goes from {old} to {name}."
  chip: {one: "Okay, {name}'s chip was one point.", other: "Okay, {name}'s chip was {count} points."}
  ask_taker: "Who gets the chip: {names}?"
  ask_giver: "Who gives one back: {names}?"
  ask_whose_points: "Who should have {count}: {names}?"
  ask_points: "By my count, {has}. Shall I make it {count}?"
  ask_r2d2: "Was {name}'s last chip R2-D2? That ends the game."

label:
  own: "the {label}"
  card: "Card {slot} shows {thing}."
  planet: "Planet {number} is {place}."
  find: ["Find {thing}!", "Look for {thing}!", "Hunt for {thing}!"]
  searching: "Find {thing}!"
  keep_looking: "Keep looking for {thing}! {name}, say done when it's over."
  unknown: "I can't see card {slot}, but you can tell me what it shows."
  look_at_the_card: "I can't see the cards. Look for anything that's like the picture."
  some_card: ["Ooh, {thing}!", "Aha, {thing}!"]
  ask_planet: "Which number is {place}?"
  # Words that show that a sentence gives no label. This list is not variants.
  never: [not, "no", to, too, is, what, where, which, who, why, how, i, we, you, it, bit, hard, easy,
          hardest, easiest, best, worst, boring, tricky, same, wrong, right, "1", mine, again, card, cards]

search:
  go: ["Go!", "Ready, go!", "Go, go, go!", "Start looking!", "Off you go!"]
  head_start: "{name} has a head start. Go, {name}! Everyone else, wait."
  everyone_else: ["Everyone else, go!", "Now everyone, go!"]
  countdown: {10: Ten seconds left!, 3: Three!, 2: Two!, 1: One!}
  time_up: ["Time's up!", "Time's up! Hands off!", "Time's up! No more rings!"]
  done: [No more rings!, Stop searching!, Search over!, Hands up!]
  count_later: Keep going, and tell me when the search is over.
  pretend: "I won't count that one."
  paused: "The search is paused. Eyes closed! When you're ready, say: {wake_word}, carry on."
  time_left: "{time} left!"
  more_time: "{count} more seconds. Go!"
  extra_time: "Another {time}. Go!"
  longer: "And you get {time} extra this time!"
  no_hurry: There's no timer, so take as long as you like.
  one_done: ["Well done, {name}! The others may need longer.", "Quick work, {name}! Wait for the others."]
  not_all_done: Wait for the others.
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
  so_far: "So far I have {counts}."
  no_count: "I don't have a count for {name} yet."

chip:
  tie: ["It's a tie!", "{names} tie!", "A tie for {names}!", "{names} found the same!", "{names} are tied!"]
  nobody: No chip this time.
  draws:
    - "{name} draws a chip."
    - "A chip for {name}!"
    - "{name} wins a chip."
    - "Here comes {name}'s chip."
    - "Let's see your chip, {name}."
    - "This chip is {name}'s."
    - "{name} picks a chip."
    - "Chip time, {name}!"
    - "{name} gets a chip."
    - "What's on your chip, {name}?"
    - "Could this be R2-D2, {name}?"
    - "Drum roll for {name}'s chip!"
    - "{name} has earned a chip."
    - "One chip for {name}, coming up."
    - "I'm flipping {name}'s chip."
    - "A shiny chip goes to {name}."
  point:
    one: ["One point, {name}'s first!", "One point for {name}!", "That's a first point for {name}!"]
    other:
      - "One point, so {name} has {count}!"
      - "One point, and now {name} has {count}!"
      - "One more, and {name} has {count}!"
      - "A point, so {name} is up to {count}!"
  r2d2: ["It's R2-D2, and three points for {name}!", "{name} found R2-D2, worth three points!", "Here is R2-D2, so three points to {name}!"]
score:
  has: {zero: "{name} has none", one: "{name} has 1 point", other: "{name} has {count} points"}
  ahead: {one: "{names} is ahead.", other: "{names} are level."}
  until_r2d2: We play until someone draws R2-D2.
  most: "{names} found the most."
  no_counts: No rings have been counted yet.
  none: Nobody has any points yet.
  chips_left: {one: "Only R2-D2 is left!", other: "There are {count} chips left."}

over:
  r2d2: That ends the game.
  bedtime: That's the end of the game.
  left_waiting: "R2-D2 came first, so there's no chip for {names} this time."
  winners:
    one: ["{names} wins!", "The winner is {names}!", "{names} is the champion!"]
    other: ["{names} share the win!", "The winners are {names}!", "{names} win together!"]
  too_soon: "That was quick! Next time, you can say: {wake_word}, make the game longer."
  already: The game is over.
  goodbye: [Thanks for playing!, "Bye for now, crew!", "Come back soon, I'll keep the chips warm."]

option:
  timer_seconds:
    "on": "Each search lasts {time}."
    "off": The timer is off. Say done to end a search.
    too_long: "The timer goes up to {time}."
    kitchen: "My only timer is the one for searches, and it goes up to {time}."
    ask: "My only timer is the one for searches. Do you want every search to last {time}?"
    ask_longer: "Shall I make each search last {time}?"
  you_draw: You're drawing the real chips.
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
  damaged: "Your ship is damaged, {name}, so it can't fly next turn. It gets repaired instead."
  who_is_playing: First tell me who's playing.
  one_team: "You're one team, so nobody needs to wait."
  no_planets: There are no planets in a room hunt.
  one_by_one: Tell me each player's count.
  all_count: You're one team, so I need everyone's count.
  too_many_together: "Between you, the most is {count}."
  no_such_set: I don't know that set. Its number is printed on every planet.
  wrong_scene: That picture is on another planet.
  no_such_card: That isn't one of our three cards.
  assistant_deals: I'm dealing the cards in this game.
  finish_the_search: Let's finish this search first.
  already_in: "{name} is already playing."
  table_full: All four ships are taken, so a new player can share one, or take someone's place.
  tricky_name: "That name is tricky for me, so I'll keep calling you {name}."
  no_such_face: The die only has search one, two and three.
  no_counts: I have no counts for that search. Tell me who found the most.
  no_chips: "{name} has no chip like that to give back."
  no_chips_yet: Nobody has drawn a chip yet.
  not_enough_chips: There aren't that many chips.
  assistant_draws: "I'm drawing the chips in this game. To draw your own, say: {wake_word}, use real chips."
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
  fairness: "Okay, I changed that back."
  join: "Okay, we're back to the players we had."
  leave: "Okay, we're back to the players we had."
  rename: "Okay, back to the old name."
  skip_turn: "Okay, no skipping."
  visit: "Okay, put that ship back."
  rescore: "Okay, the counts and chips are as they were."
  move_chip: "Okay, the chips are as they were."
  other: "Okay, I took that back."
