# Spoilers: this file holds every answer.
#
# The team climbs the tower one puzzle at a time. Each puzzle draws its clues from a group of its
# own under `variations`, at the end of the file.
format: 1
title: The Dark Lighthouse
names: [dark lighthouse, the lighthouse, the light house, the dark light house]
author: Tabletop
about: A lighthouse in space has gone out, and a ferry is heading for the rocks. It's for ages ten and up, and its answers change every time.
difficulty: 2
youngest: 10
printed: false
guided: true
minutes: 45
wrong_code_minutes: 2
intro:
  - sound: alarm
  - Crew, we have a problem. For ninety years, the lighthouse on Gull Rock has steered spaceships round the asteroids. Tonight it went out.
  - Its keeper, Mabel Finch, isn't answering. And the night ferry is on its way, with four hundred people asleep on board.
  - It will be pitch dark in there, so we'll do this by ear. Everyone needs a pencil and paper. Think before you answer, because a mistake costs a minute or two.
start: [1]

cards:
  - number: 1
    kind: code
    title: The doormat
    say: Clunk. We've docked. The front door is locked, but the doormat clears its throat.
    text: The doormat says, Mabel thinks that a code should be heard and not seen. So she taught me four things to say.
    lines: $mat.lines
    ask: What's the door's four digit code?
    hints:
      - What the sentences mean doesn't matter. Say them aloud, slowly, and listen to each word.
      - In each sentence, one word sounds just like a number.
      - In the first, the word $mat.word sounds like the number $mat.digit. Do the same for the rest.
    solution: The words that sound like numbers give $mat.aloud.

  - number: 2
    kind: machine
    title: The boiler
    text: The boiler has five valves, made of copper, iron, glass, rubber and gold. They must be opened in the right order. I can feel four rules scratched on the tank.
    lines: $valves.lines
    ask: In what order do we open the five valves?
    hints:
      - Draw five boxes in a row. Or tear off five scraps of paper, and slide them about.
      - Keep $valves.pair together, as one block. Try that block in each place, and test the other rules.
      - The first valve is $valves.first, and the third is $valves.middle.
    solution: The order is $valves.order.
    machine:
      kind: sequence
      options: [copper, iron, glass, rubber, [gold, golden]]
      answers:
        - answer: $valves.order
          say: The boiler coughs, burps, and begins to purr. Warm air at last! But still no light. Something small bumps into your ankle.
          reveals: [3]
      wrong: The boiler blows a raspberry. Test your order against each rule.
      minutes: 1

  - number: 3
    kind: code
    title: The floor polisher
    text: It's the floor polisher. It knows the code for the stairs, but it can't speak. So it makes four little trips across the dusty floor. I'll call out each step, as if the floor were your page.
    lines: $tracks.lines
    ask: What's the four digit code for the stairs?
    hints:
      - The polisher leaves a clean line in the dust. Follow it with your pencil.
      - Start each trip in a fresh space. Make every step the same length, and don't lift your pencil, even when you go back along a line.
      - Each trip draws a square digit, like those on an alarm clock. The first is a $tracks.digit.
    solution: The four trips draw $tracks.aloud.

  - number: 4
    kind: code
    title: The pipe
    text: Someone is tapping the store room's code on a pipe. A chart on the wall gives just two examples. Six is a low boom, then a high ping. Four is a ping, then a boom. Here come the four digits.
    lines: $pipe.lines
    ask: What's the store room's four digit code?
    hints:
      - A boom is worth one number, and a ping another. Who else wrote four and six with the same two signs, swapped round?
      - They're Roman numerals. A boom is five, and a ping is one. A ping before a boom takes one away.
      - The first digit is $pipe.digit. Pings with no boom just count up.
    solution: A boom is five and a ping is one, so the code is $pipe.aloud.

  - number: 5
    kind: machine
    title: The shopping list
    text: Mabel says, I've forgotten the cupboard's password, but I hid it in my shopping list. All I remember is my old saying. Never mind how things begin, it's how they end that counts. Here's the list.
    lines: $list.lines
    ask: What's the password?
    hints:
      - Write the five things down, one under another, and think about her old saying.
      - Most people would take the first letter of each word. Mabel would not.
      - Take the last letter of each word. The first thing is $list.first, which gives $list.letter.
    solution: The last letters spell $list.word.
    machine:
      kind: word
      options: [comet, storm, whale, north, pearl, shark, ocean, light, beach, coral, shell, south]
      answers:
        - answer: $list.word
          say:
            - Out tumbles Mabel Finch, with a mop on her head. Thank you, she says. I came in for a candle, and the door blew shut.
            - But that lamp didn't fail. Somebody switched it off! We'll find out who. First, to the radio. We must warn the ferry.
          reveals: [6]
      wrong: The cupboard stays shut. Mabel sneezes.
      minutes: 1

  - number: 6
    kind: machine
    title: The radio
    text: The ferry only answers to her name. Her radio turns letters into numbers, in its own way. She is sending two words. Mabel says that the first is always hello, and the second is her name.
    lines: $radio.lines
    ask: What's the ferry called?
    hints:
      - Write hello under the first five numbers. Then write out the alphabet, and number it from 1.
      - H is letter 8, but she sends it as $radio.h. Every letter has moved by the same amount.
      - Take $radio.shift away from each number in the second word. Then A is 1, B is 2, and so on.
    solution: Take away $radio.shift each time, and the numbers spell $radio.name.
    machine:
      kind: word
      options: [puffin, walrus, dolphin, lobster, penguin, oyster, seagull, turtle, mermaid, pelican]
      answers:
        - answer: $radio.name
          say:
            - Crackle. This is the $radio.name, says a sleepy captain. Rocks? What rocks? We're far too heavy to stop, but I'll slow her down. I can steer round them, if only I can see that light!
          reveals: [7]
          bonus_minutes: 10
      wrong: Only crackles. That isn't her name.
      minutes: 1

  - number: 7
    kind: machine
    title: The rotten floor
    text: Up we go, but tread carefully. The next floor is rotten. It has nine rooms, in three rows of three. Draw them, with north at the top. The only safe path runs from the north west corner, through the middle, to the south east corner. Mabel remembers this much.
    lines: $deck.lines
    ask: Which three rooms do we cross, starting in the north west?
    hints:
      - Draw each clue as a little jigsaw piece, and join pieces that share a room. West is on the left. Between means three in a straight line.
      - The room in the very middle is the $deck.middle.
      - "From west to east, the top row is: $deck.top."
    solution: "The safe way is: $deck.route."
    machine:
      kind: sequence
      options: [kitchen, library, garden, laundry, office, workshop, bedroom, gym, cinema]
      answers:
        - answer: $deck.route
          say: Creak. Creak. Across! At the foot of the last stairs stand Mabel's four robots, all looking at their feet. One of them put out the light.
          reveals: [8]
      wrong: Crack! Back, everyone, back! Check your map.
      minutes: 1

  - number: 8
    kind: machine
    title: The four robots
    text: The robots are Pepper, Biscuit, Domino and Marble. Mabel whispers, exactly one of them is faulty, and always lies. The others tell the truth. The culprit, who put out the light, could be any of them.
    lines: $robots.lines
    ask: Who is the liar, and who is the culprit?
    hints:
      - Suppose that Pepper put out the light, and count how many robots would then be lying. Try each robot in turn. You need exactly one liar.
      - $robots.honest is innocent, and is telling the truth.
      - The liar is $robots.liar. Turn those words round, and believe the rest.
    solution: The liar is $robots.liar, and the culprit is $robots.culprit.
    machine:
      kind: dials
      dials:
        - name: [liar, lying, fibbing, fibber, lies, lied]
          positions: &robots [Pepper, Biscuit, Domino, Marble]
        - name: [culprit, guilty, did it, put out the light, switched it off, turned it off]
          positions: *robots
      answers:
        - answer: [$robots.liar, $robots.culprit]
          say:
            - $robots.culprit begins to drip oil. It was me. I've polished that lamp for ninety years, and it's so bright that I have never once seen the stars.
            - I only wanted a minute. But they were so lovely that I scrambled the lamp room's lock. And now I can't remember the code.
          reveals: [9]
      wrong: The robots all beep at once. That doesn't fit what they said.
      minutes: 2

  - number: 9
    kind: code
    title: The lamp room
    text: The code has four different digits, from one to nine. Mabel makes five guesses, and each time the lock tells her how close she came.
    lines: $lock.lines
    ask: What's the lamp room's code?
    hints:
      - Start with the guess where nothing is right, and cross those digits out everywhere. Five digits are left, and you need four.
      - The other digit that you don't need is $lock.unused. Now note where each of the four can and cannot go.
      - The code starts with $lock.digit.
    solution: The only code that fits all five guesses is $lock.aloud.

  - number: 10
    kind: machine
    title: The great lamp
    text: The lamp has three dials, called mirror, lens and flame. Each goes from one to nine. The instructions were written by somebody who liked to be difficult.
    lines: $lamp.lines
    ask: What do we set the mirror, the lens and the flame to?
    hints:
      - Guess a number for the mirror, and see whether the rest fit. Or add all three totals together. How many times have you counted each dial?
      - The three dials together make $lamp.total.
      - Take the mirror and the lens away from $lamp.total, and you have the flame. It's $lamp.flame.
    solution: Set the mirror to $lamp.mirror, the lens to $lamp.lens, and the flame to $lamp.flame.
    machine:
      kind: dials
      dials:
        - {name: mirror, positions: &nine [1, 2, 3, 4, 5, 6, 7, 8, 9]}
        - {name: lens, positions: *nine}
        - {name: flame, positions: *nine}
      answers:
        - answer: [$lamp.mirror, $lamp.lens, $lamp.flame]
          say: The lamp begins to hum. $robots.culprit takes one last look out of the window, and whispers, goodbye, stars.
          reveals: [11]
      wrong: Fizz, pop. Try your numbers in all three sums.
      minutes: 1

  - number: 11
    kind: machine
    title: The last word
    text: The lamp is waiting for one word of command. Mabel always says, shine. But she hesitates. Ships need the light, she says, and $robots.culprit needs the dark. If only they could both have some.
    ask: What do you tell the lamp to do?
    hints:
      - The light and the dark could take turns.
      - What do your eyes do every few seconds? What does a lighthouse on Earth do?
    solution: Tell the lamp to blink.
    machine:
      kind: word
      options:
        - [blink, blinking, flash, flashing, flicker, wink, twinkle, pulse, strobe, alternate, take turns, on and off, spin, rotate, revolve, sweep, turn, go round, turn around]
        - [shine, glow, light, light up, burn, stay on]
        - [dim, half, fade]
        - [dark, sleep, stay off]
      answers:
        - {answer: blink, ending: stars}
        - {answer: shine, ending: light}
      wrong_answers:
        - {answer: dim, say: "Too faint for the ferry, and still too bright for the stars. Think again."}
      wrong: Mabel shakes her head. The ferry must have its light.

codes:
  - code: $mat.code
    card: 1
    say: Do wipe your feet, says the doormat. Inside, it's so cold that your breath tinkles. Nothing will work until we start the boiler.
    reveals: [2]
  - code: $tracks.code
    card: 3
    say: The gate rattles open, and the polisher does a little twirl. Up we go. Forty steps, forty one. Wait. Do you hear that?
    reveals: [4]
  - code: $pipe.code
    card: 4
    say: The store room opens. Hello, calls a voice. It's Mabel! I'm in the broom cupboard, and I've been tapping that pipe for hours.
    reveals: [5]
  - code: $lock.code
    card: 9
    say: The hatch swings up. We're at the very top, under a glass roof full of stars. And there's the ferry, much too close. Quickly, the lamp!
    reveals: [10]

endings:
  - id: stars
    title: Light and stars
    in_overtime: scrape
    say:
      - Flash! The beam leaps out, and the $radio.name swings round the rocks. Four hundred people turn over in their sleep.
      - Then dark, and all the stars come out. Flash. Stars. Flash. Stars. $robots.culprit holds Mabel's hand, and counts them.
      - And that, crew, is why lighthouses blink.
  - id: light
    title: The light is back
    lights: 4
    say:
      - The beam leaps out, and the $radio.name swings round the rocks. Four hundred people never know a thing.
      - The stars are gone. $robots.culprit picks up a duster, and quietly starts to polish. I wonder if there was another way.
  - id: scrape
    title: By a coat of paint
    lights: 4
    say:
      - Flash! The $radio.name swerves, and scrapes past the rocks with a long squeak. She loses some paint, and one man falls out of bed.
      - Then dark, and all the stars come out. $robots.culprit counts them between the flashes. And that, crew, is why lighthouses blink.

# Each entry has exactly one answer. tests/stories works every one out from its lines alone.
variations:
  mat:
    - code: 8142
      aloud: eight, one, four, two
      word: ate
      digit: eight
      lines:
        - The goat ate my map.
        - Nobody won the raffle.
        - The biscuits are for visitors.
        - Your boots are too muddy.
    - code: 2814
      aloud: two, eight, one, four
      word: too
      digit: two
      lines:
        - This soup is too salty.
        - A moth ate my scarf.
        - The snail won the race.
        - It is time for a nap.
    - code: 4281
      aloud: four, two, eight, one
      word: for
      digit: four
      lines:
        - Thank you for calling.
        - I am going to bed.
        - Who ate the last pickle?
        - My turnip won a prize.
    - code: 1824
      aloud: one, eight, two, four
      word: won
      digit: one
      lines:
        - Nobody won the raffle.
        - The goat ate my map.
        - Your boots are too muddy.
        - The biscuits are for visitors.
    - code: 8421
      aloud: eight, four, two, one
      word: ate
      digit: eight
      lines:
        - A moth ate my scarf.
        - It is time for a nap.
        - This soup is too salty.
        - The snail won the race.
    - code: 4128
      aloud: four, one, two, eight
      word: for
      digit: four
      lines:
        - Thank you for calling.
        - My turnip won a prize.
        - I am going to bed.
        - Who ate the last pickle?
  valves:
    - order: [gold, rubber, copper, iron, glass]
      pair: iron and glass
      first: gold
      middle: copper
      lines:
        - Glass comes straight after iron.
        - Gold comes somewhere before rubber.
        - Copper is neither first nor last.
        - Exactly one valve comes between copper and gold.
    - order: [glass, copper, gold, iron, rubber]
      pair: gold and iron
      first: glass
      middle: gold
      lines:
        - Copper is neither first nor last.
        - Rubber is not next to copper.
        - Exactly one valve comes between rubber and gold.
        - Iron comes straight after gold.
    - order: [glass, iron, gold, rubber, copper]
      pair: rubber and copper
      first: glass
      middle: gold
      lines:
        - Gold is neither first nor last.
        - Iron comes somewhere before rubber.
        - Copper comes straight after rubber.
        - Exactly one valve comes between gold and glass.
    - order: [copper, gold, glass, rubber, iron]
      pair: copper and gold
      first: copper
      middle: glass
      lines:
        - Glass comes somewhere before iron.
        - Gold comes straight after copper.
        - Exactly one valve comes between glass and iron.
        - Glass is neither first nor last.
    - order: [copper, iron, rubber, glass, gold]
      pair: rubber and glass
      first: copper
      middle: rubber
      lines:
        - Gold is not next to iron.
        - Glass comes straight after rubber.
        - Iron is neither first nor last.
        - Exactly one valve comes between rubber and gold.
    - order: [copper, gold, rubber, glass, iron]
      pair: gold and rubber
      first: copper
      middle: rubber
      lines:
        - Exactly one valve comes between rubber and copper.
        - Rubber comes straight after gold.
        - Glass is neither first nor last.
        - Copper comes somewhere before glass.
  tracks:
    - code: 2597
      aloud: two, five, nine, seven
      digit: two
      lines:
        - Right, down, left, down, right.
        - Left, down, right, down, left.
        - Left, up, right, down, down, left.
        - Right, down, down.
    - code: 5230
      aloud: five, two, three, zero
      digit: five
      lines:
        - Left, down, right, down, left.
        - Right, down, left, down, right.
        - Right, down, left, right, down, left.
        - Down, down, right, up, up, left.
    - code: 3752
      aloud: three, seven, five, two
      digit: three
      lines:
        - Right, down, left, right, down, left.
        - Right, down, down.
        - Left, down, right, down, left.
        - Right, down, left, down, right.
    - code: 2964
      aloud: two, nine, six, four
      digit: two
      lines:
        - Right, down, left, down, right.
        - Left, up, right, down, down, left.
        - Left, down, down, right, up, left.
        - Down, right, up, down, down.
    - code: 5073
      aloud: five, zero, seven, three
      digit: five
      lines:
        - Left, down, right, down, left.
        - Down, down, right, up, up, left.
        - Right, down, down.
        - Right, down, left, right, down, left.
    - code: 3426
      aloud: three, four, two, six
      digit: three
      lines:
        - Right, down, left, right, down, left.
        - Down, right, up, down, down.
        - Right, down, left, down, right.
        - Left, down, down, right, up, left.
  pipe:
    - code: 7358
      aloud: seven, three, five, eight
      digit: seven
      lines:
        - &tap7 {caption: "(boom, ping, ping)", tones: [[262, 0.55], [0, 0.3], [1175, 0.15], [0, 0.3], [1175, 0.15]]}
        - &tap3 {caption: "(ping, ping, ping)", tones: [[1175, 0.15], [0, 0.3], [1175, 0.15], [0, 0.3], [1175, 0.15]]}
        - &tap5 {caption: "(boom)", tones: [[262, 0.55]]}
        - &tap8 {caption: "(boom, ping, ping, ping)", tones: [[262, 0.55], [0, 0.3], [1175, 0.15], [0, 0.3], [1175, 0.15], [0, 0.3], [1175, 0.15]]}
    - code: 8527
      aloud: eight, five, two, seven
      digit: eight
      lines:
        - *tap8
        - *tap5
        - &tap2 {caption: "(ping, ping)", tones: [[1175, 0.15], [0, 0.3], [1175, 0.15]]}
        - *tap7
    - code: 7283
      aloud: seven, two, eight, three
      digit: seven
      lines:
        - *tap7
        - *tap2
        - *tap8
        - *tap3
    - code: 8315
      aloud: eight, three, one, five
      digit: eight
      lines:
        - *tap8
        - *tap3
        - &tap1 {caption: "(ping)", tones: [[1175, 0.15]]}
        - *tap5
    - code: 7852
      aloud: seven, eight, five, two
      digit: seven
      lines:
        - *tap7
        - *tap8
        - *tap5
        - *tap2
    - code: 8473
      aloud: eight, four, seven, three
      digit: eight
      lines:
        - *tap8
        - &tap4 {caption: "(ping, boom)", tones: [[1175, 0.15], [0, 0.3], [262, 0.55]]}
        - *tap7
        - *tap3
  list:
    - word: comet
      first: garlic
      letter: C
      lines: ["Garlic.", "Tomato.", "Jam.", "Cheese.", "Biscuit."]
    - word: storm
      first: peas
      letter: S
      lines: ["Peas.", "Salt.", "Potato.", "Sugar.", "Ham."]
    - word: whale
      first: straw
      letter: W
      lines: ["Straw.", "Fish.", "Banana.", "Towel.", "Rice."]
    - word: north
      first: lemon
      letter: N
      lines: ["Lemon.", "Mango.", "Butter.", "Toast.", "Squash."]
    - word: pearl
      first: soap
      letter: P
      lines: ["Soap.", "Cake.", "Pizza.", "Pepper.", "Oil."]
    - word: shark
      first: eggs
      letter: S
      lines: ["Eggs.", "Spinach.", "Pasta.", "Flour.", "Milk."]
  radio:
    - name: Puffin
      shift: 3
      h: 11
      lines:
        - 11, 8, 15, 15, 18.
        - 19, 24, 9, 9, 12, 17.
    - name: Walrus
      shift: 2
      h: 10
      lines:
        - 10, 7, 14, 14, 17.
        - 25, 3, 14, 20, 23, 21.
    - name: Dolphin
      shift: 5
      h: 13
      lines:
        - 13, 10, 17, 17, 20.
        - 9, 20, 17, 21, 13, 14, 19.
    - name: Lobster
      shift: 4
      h: 12
      lines:
        - 12, 9, 16, 16, 19.
        - 16, 19, 6, 23, 24, 9, 22.
    - name: Penguin
      shift: 6
      h: 14
      lines:
        - 14, 11, 18, 18, 21.
        - 22, 11, 20, 13, 27, 15, 20.
    - name: Oyster
      shift: 1
      h: 9
      lines:
        - 9, 6, 13, 13, 16.
        - 16, 26, 20, 21, 6, 19.
  deck:
    - route: [laundry, bedroom, kitchen]
      middle: bedroom
      top: [laundry, office, workshop]
      lines:
        - The cinema is just east of the gym.
        - The garden is between the laundry and the gym.
        - The kitchen is in a corner, just south of the library.
        - The bedroom is just south of the office, and just west of the library.
        - The room left over is the workshop.
    - route: [bedroom, office, workshop]
      middle: office
      top: [bedroom, library, laundry]
      lines:
        - The laundry is just north of the cinema, and just east of the library.
        - The gym is just south of the kitchen.
        - The office is between the cinema and the kitchen.
        - The garden is just south of the office, and just west of the workshop.
        - The room left over is the bedroom.
    - route: [cinema, laundry, garden]
      middle: laundry
      top: [cinema, library, office]
      lines:
        - The laundry is just east of the kitchen, and just north of the gym.
        - The workshop is just south of the office.
        - The garden is in a corner, just east of the gym.
        - The library is between the cinema and the office.
        - The room left over is the bedroom.
    - route: [garden, kitchen, cinema]
      middle: kitchen
      top: [garden, bedroom, gym]
      lines:
        - The bedroom is just north of the kitchen, and just west of the gym.
        - The kitchen is between the laundry and the office.
        - The cinema is just south of the laundry, and just east of the library.
        - The garden is just north of the office.
        - The room left over is the workshop.
    - route: [office, workshop, laundry]
      middle: workshop
      top: [office, bedroom, cinema]
      lines:
        - The workshop is just west of the kitchen, and just north of the garden.
        - The gym is in a corner, just west of the garden.
        - The library is just south of the office.
        - The bedroom is between the cinema and the office.
        - The room left over is the laundry.
    - route: [laundry, workshop, cinema]
      middle: workshop
      top: [laundry, bedroom, library]
      lines:
        - The gym is just south of the garden, and just west of the office.
        - The bedroom is just north of the workshop, and just east of the laundry.
        - The library is just north of the kitchen.
        - The workshop is between the garden and the kitchen.
        - The room left over is the cinema.
  robots:
    - liar: Marble
      culprit: Biscuit
      honest: Domino
      lines:
        - "Pepper says: It was Biscuit or Marble."
        - "Biscuit says: It wasn't Pepper."
        - "Domino says: It was Biscuit or Pepper."
        - "Marble says: Pepper is lying."
    - liar: Marble
      culprit: Domino
      honest: Biscuit
      lines:
        - "Pepper says: It was Marble or Domino."
        - "Biscuit says: It was Marble or Domino."
        - "Domino says: Biscuit is telling the truth."
        - "Marble says: It wasn't Domino."
    - liar: Domino
      culprit: Biscuit
      honest: Marble
      lines:
        - "Pepper says: It was Biscuit or Marble."
        - "Biscuit says: It wasn't Marble."
        - "Domino says: Marble is lying."
        - "Marble says: It was Biscuit or Domino."
    - liar: Biscuit
      culprit: Domino
      honest: Marble
      lines:
        - "Pepper says: It wasn't Biscuit."
        - "Biscuit says: It wasn't Domino."
        - "Domino says: Biscuit is lying."
        - "Marble says: It was Domino or Biscuit."
    - liar: Marble
      culprit: Pepper
      honest: Biscuit
      lines:
        - "Pepper says: It wasn't Marble."
        - "Biscuit says: It was Marble or Pepper."
        - "Domino says: It was Pepper or Marble."
        - "Marble says: It was Biscuit or Domino."
    - liar: Biscuit
      culprit: Marble
      honest: Domino
      lines:
        - "Pepper says: It was Marble or Biscuit."
        - "Biscuit says: It was Pepper or Domino."
        - "Domino says: Pepper is telling the truth."
        - "Marble says: It wasn't Biscuit."
  lock:
    - code: 5842
      aloud: five, eight, four, two
      unused: seven
      digit: five
      lines:
        - 5, 9, 6, 3. One digit is right, and in the right place.
        - 7, 9, 8, 4. Two digits are right, but both are in the wrong place.
        - 1, 9, 7, 8. One digit is right, but in the wrong place.
        - 3, 9, 6, 1. Nothing is right.
        - 6, 3, 8, 5. Two digits are right, but both are in the wrong place.
    - code: 6129
      aloud: six, one, two, nine
      unused: five
      digit: six
      lines:
        - 6, 5, 4, 8. One digit is right, and in the right place.
        - 2, 8, 9, 3. Two digits are right, but both are in the wrong place.
        - 5, 9, 3, 7. One digit is right, but in the wrong place.
        - 9, 8, 1, 5. Two digits are right, but both are in the wrong place.
        - 8, 7, 3, 4. Nothing is right.
    - code: 2167
      aloud: two, one, six, seven
      unused: four
      digit: two
      lines:
        - 3, 1, 8, 4. One digit is right, and in the right place.
        - 1, 4, 2, 3. Two digits are right, but both are in the wrong place.
        - 4, 5, 7, 3. One digit is right, but in the wrong place.
        - 7, 5, 9, 6. Two digits are right, but both are in the wrong place.
        - 3, 9, 5, 8. Nothing is right.
    - code: 1729
      aloud: one, seven, two, nine
      unused: five
      digit: one
      lines:
        - 4, 7, 6, 8. One digit is right, and in the right place.
        - 7, 5, 6, 2. Two digits are right, but both are in the wrong place.
        - 9, 8, 3, 6. One digit is right, but in the wrong place.
        - 2, 9, 8, 6. Two digits are right, but both are in the wrong place.
        - 6, 3, 4, 8. Nothing is right.
    - code: 9583
      aloud: nine, five, eight, three
      unused: two
      digit: nine
      lines:
        - 1, 6, 8, 2. One digit is right, and in the right place.
        - 6, 4, 3, 9. Two digits are right, but both are in the wrong place.
        - 7, 5, 8, 2. Two digits are right, and both are in the right place.
        - 4, 7, 6, 1. Nothing is right.
        - 8, 7, 3, 4. Two digits are right, but both are in the wrong place.
    - code: 3961
      aloud: three, nine, six, one
      unused: four
      digit: three
      lines:
        - 8, 5, 6, 2. One digit is right, and in the right place.
        - 1, 6, 2, 4. Two digits are right, but both are in the wrong place.
        - 9, 5, 7, 8. One digit is right, but in the wrong place.
        - 2, 5, 7, 8. Nothing is right.
        - 8, 4, 3, 9. Two digits are right, but both are in the wrong place.
  lamp:
    - mirror: 4
      lens: 7
      flame: 2
      total: 13
      lines:
        - The mirror and the lens add up to 11.
        - The lens and the flame add up to 9.
        - The flame and the mirror add up to 6.
    - mirror: 8
      lens: 3
      flame: 6
      total: 17
      lines:
        - The mirror and the lens add up to 11.
        - The lens and the flame add up to 9.
        - The flame and the mirror add up to 14.
    - mirror: 5
      lens: 9
      flame: 3
      total: 17
      lines:
        - The mirror and the lens add up to 14.
        - The lens and the flame add up to 12.
        - The flame and the mirror add up to 8.
    - mirror: 2
      lens: 6
      flame: 9
      total: 17
      lines:
        - The mirror and the lens add up to 8.
        - The lens and the flame add up to 15.
        - The flame and the mirror add up to 11.
    - mirror: 7
      lens: 4
      flame: 8
      total: 19
      lines:
        - The mirror and the lens add up to 11.
        - The lens and the flame add up to 12.
        - The flame and the mirror add up to 15.
    - mirror: 9
      lens: 5
      flame: 2
      total: 16
      lines:
        - The mirror and the lens add up to 14.
        - The lens and the flame add up to 7.
        - The flame and the mirror add up to 11.
