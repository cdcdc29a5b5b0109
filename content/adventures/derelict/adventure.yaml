# Spoilers: this file holds every answer.
#
# After the first, card numbers have two digits and are never a teen or a round ten, which sound
# alike. A red and a blue number add up to a card only where `sums` says so.
format: 1
title: The Derelict
names: [derelict, the drifting ship, the marigold]
author: Tabletop
difficulty: 1
youngest: 7
minutes: 45
penalty_minutes: 1
wrong_code_minutes: 1
intro:
  - sound: alarm
  - Wake up, crew! This is the computer of your ship, the Marigold. Something went bump, and now we are drifting.
  - The bump broke my cameras, so you must be my eyes. I will be your ears.
  - Keep the cards face down until you are told to take one, and read each one aloud.
start: [1]

cards:
  # The sleep bay teaches hidden numbers, sums and codes.
  - number: 1
    kind: result
    title: Wake up, crew!
    picture: pictures/wake-up.svg
    text: |
      See a number in a white tag? Take that card.
      To use two things together, tell me a red and a blue number. Take the card with their sum.
      Stuck? Say “Computer, hint for” and the card.
    reveals: [36]
    hints:
      - A number in a white tag is a card that you may take.
      - There is a tag pointing at our ship.
    solution: Find card 36 in the deck, and turn it over.

  - number: 36
    kind: place
    title: Sleep bay
    picture: pictures/sleep-bay.svg
    text: |
      Good morning! Sorry about the socks.
      Some cards hide a small two-digit number with no tag. There is one here. Find it, and take that card too!
    say: Tell me whenever you find a card, and I will tell you what I know.
    reveals: [24, 37]
    hidden:
      - {card: 23, hint: "In the sleep bay, look closely at the pillow on the floor.", after_minutes: 3}
    hints:
      - One small number is hiding in this picture.
      - Look for something soft that fell out of bed.
    solution: The pillow has a 23 on it. Take cards 23, 24 and 37.

  - number: 24
    kind: red
    title: Button the robot
    names: [robot, button]
    picture: pictures/robot.svg
    text: |
      Button looks after the door code, but he has run right down.
      His number is red. Find a blue thing that fits him, then say “Computer, combine 24 and...”
    say: Is that Button snoring? He only needs winding up.
    hints: &winding
      - Button the robot has a star-shaped keyhole.
      - His key is the hidden number in the sleep bay. Add its number to his.
    solution: &wound Add the robot, 24, to the key, 23, and take card 47.

  - number: 23
    kind: blue
    title: Wind-up key
    names: [key, wind up key, winder, wind up thing, wind up thingy]
    picture: pictures/key.svg
    text: Well spotted! Somebody has been sleeping on this. Its tip is shaped like a star.
    say: So that is where the key went!
    hints: *winding
    solution: *wound

  - number: 47
    kind: result
    title: Button wakes up
    picture: pictures/robot-awake.svg
    sums: [24 + 23]
    text: |
      Whirr! Button springs into the air, turns a somersault, and gets stuck half way. The door code lights up on his tummy.
      “Discard” means put those cards away.
    say: Click, click, whirr! Good morning, Button. Please do not do your somersault. Oh dear.
    discards: [23, 24]
    hints: &door
      - The door code is on Button's tummy, once he is awake.
      - Button is upside down. Turn his card around.
    solution: &door_code With Button the right way up, the code is one, eight, zero, six.

  - number: 37
    kind: code
    title: Sleep bay door
    names: [door, keypad]
    picture: pictures/door.svg
    text: A yellow card needs a code of four digits. I knew this one before the bump. Button the robot always keeps a copy.
    hints: *door
    solution: *door_code

  # The garden deck has three threads (water, cat, engine) that meet at the lift.
  - number: 77
    kind: place
    title: Garden
    picture: pictures/garden.svg
    text: |
      All our food grows here, and plenty of small passengers have moved in.
      Green cards are machines. Give me the number, and we will work it together.
    say: I can hear something munching my lettuces.
    reveals: [22, 27]
    hints:
      - The garden has no hidden number, but it is full of little creatures.
      - The engine is very interested in those creatures.
    solution: Take cards 22 and 27. Keep the garden, and count its bugs for the engine, 55.

  - number: 82
    kind: place
    title: Galley
    picture: pictures/galley.svg
    text: When the Big Bump came, everything in here stopped dead. Except the cat, who had stopped already. Look carefully, and keep this card until the very end.
    say: Nobody has touched a thing since the bump.
    reveals: [29, 52, 55, 63]
    hidden:
      - {card: 74, hint: "In the galley, read the box of oats on the table."}
    hints:
      - There is a hidden number in the galley.
      - Look at the things on the breakfast table.
    solution: The box of oats has a 74 on it. Take card 74.

  - number: 22
    kind: machine
    title: Tangled hoses
    names: [hoses, hose, taps]
    picture: pictures/taps.svg
    text: To fill the bucket, open every tap that leads to it, and no others. But we cannot spare a drop, so leave a tap shut if its hose leaks!
    hints:
      - Put a finger on each funnel of the bucket, and follow its hose up to the tap.
      - Three hoses reach the bucket, but one of those has a split in it.
    solution: Open the star and the moon. The heart's hose leaks.
    machine:
      kind: set
      describe: Five taps. Star, moon, heart, diamond and circle.
      options: [[star, stars], moon, [heart, hearts], [diamond, diamonds], [circle, round]]
      answers:
        - answer: [star, moon]
          say: Glug, glug, glug. One bucket of plain water!
          modifiers: [blue +7]
          modifier_names: [water, bucket, bucket of water]
          discards: [22]
      wrong_answers:
        - answer: [star, moon, heart]
          say: Good tracing! But I hear dripping. One of those three hoses leaks.
          minutes: 0
      wrong: Splosh. That did not sound like a full bucket.
      minutes: 1

  - number: 27
    kind: red
    title: Thirsty vines
    names: [vines, plants]
    picture: pictures/dry-pots.svg
    text: The gardener trained these vines to remember something important. One good drink, and they will shoot straight back up.
    say: Poor things. They have not had a drink since the bump.
    hints:
      - The vines want plain water, and nothing fizzy.
      - The tangled hoses, 22, give you a blue number to add to the vines.
    solution: Fill the bucket at machine 22. Then add its 7 to the vines, 27, and take card 34.

  - number: 29
    kind: blue
    title: Fizzy pop
    names: [pop, bottle, soda]
    picture: pictures/pop.svg
    text: Purple, sticky, and very well shaken. It is certainly wet. But is it good for anybody?
    say: Careful. That bottle has been through a bump.
    hints:
      - Read the sign above the vines before you pour this anywhere.
      - Not everything on a ship is useful.
    solution: You never need the fizzy pop. Leave it alone.

  - number: 56
    kind: penalty
    title: Foam everywhere
    picture: pictures/foam.svg
    sums: [27 + 29]
    text: The vines burp, and droop even lower. The sign did say plain water! Keep the vines.
    say: Fizz! I did not know that a plant could burp. Have a look at card 56.
    discards: [29, 56]

  - number: 34
    kind: result
    title: The vines shoot up
    names: [flowers]
    picture: pictures/vines.svg
    sums: [27 + 7]
    text: Slurp! Up they go, twisting and curling just as the gardener taught them. Each one opens a different flower.
    say: I can hear them growing! What funny shapes they must be.
    discards: [27]
    hints: &flowers
      - Hold the vines at arm's length. Do their shapes remind you of anything?
      - Each vine is a digit. The flowers on the lift's keypad give their order.
    solution: &lift_code Bluebell, daisy, tulip, star flower. The lift's code is eight, two, six, three.

  - number: 52
    kind: red
    title: Admiral Biscuit
    names: [cat, admiral]
    picture: pictures/cat.svg
    text: The ship's cat is asleep on the lift's power box, and he outranks all of us. Find a kind way to make him move.
    say: That rumble is not the engine. That is the Admiral.
    hints:
      - The Admiral hates baths, but he will always get up for food.
      - The snack stacker, 63, gives you a blue number to add to the cat.
    solution: Make his snack at machine 63. Then add its 6 to the cat, 52, and take card 58.

  - number: 59
    kind: penalty
    title: One wet Admiral
    picture: pictures/wet-cat.svg
    sums: [52 + 7]
    text: He glares at you, shakes himself, and lies down in exactly the same place. Keep the cat. Luckily, you still have some water.
    say: Oh no. You did not. You did! I shall have to put this in the log. Have a look at card 59.
    discards: [59]

  - number: 63
    kind: machine
    title: Snack stacker
    names: [snack machine, snack, stacker]
    picture: pictures/snack-machine.svg
    text: Tell me the layers, from the bottom to the top. The Admiral is very fussy, so the cook left a note somewhere in the galley.
    hints: &snack
      - You need the cook's note, a hidden number in the galley. Chicken and fish go together.
      - Only the toast can keep the cheese away from the chicken and the fish. Now, which end is the bottom?
    solution: &recipe From the bottom, stack cheese, toast, fish, chicken.
    machine:
      kind: sequence
      describe: I can stack fish, broccoli, toast, chicken and cheese. Start with the bottom layer.
      options: [fish, broccoli, [toast, bread], chicken, cheese]
      answers:
        - answer: [cheese, toast, fish, chicken]
          say: Ping! One disgusting snack, just the way he likes it.
          modifiers: [blue +6]
          modifier_names: [snack, sandwich, food]
          discards: [63, 74]
      wrong_answers:
        - answer: [chicken, fish, toast, cheese]
          say: That one is upside down, like Button. Start from the bottom.
          minutes: 0
        - answer: [fish, chicken, toast, cheese]
          say: So close! Read the last rule on the note again.
          minutes: 0
      wrong: The Admiral sniffs once, and goes back to sleep.
      minutes: 1

  - number: 74
    kind: result
    title: The cook's note
    names: [cook's note, note, recipe]
    picture: pictures/cook-note.svg
    text: It was tucked inside the box of oats. Only one stack obeys all four rules.
    say: I remember that it had a lot of rules.
    hints: *snack
    solution: *recipe

  - number: 58
    kind: red
    title: Empty power box
    names: [power box, box]
    picture: pictures/socket.svg
    sums: [52 + 6]
    text: The Admiral graciously steps down to dine. No wonder the lift is not working. Something is missing from its power box!
    say: Munch, munch, purr. The Admiral has left his post.
    discards: [52]
    hints: &power
      - The lift's power box needs a battery.
      - The engine, 55, charges the battery. The cat, 52, is lying on the box.
    solution: &powered Add the power box, 58, to the battery, 41, and take card 99.

  - number: 55
    kind: machine
    title: Buggy engine
    names: [engine, bugs]
    picture: pictures/engine.svg
    text: Every computer has a few bugs, but mine have legs. Before the engine will charge a battery, it wants to know how many live in the garden.
    hints:
      - Count the snails, the spiders and the butterflies on the garden card, 77.
      - There are twelve bugs in all. Check the tree, the water tank, and under the bench.
    solution: Set snails to five, spiders to three, and butterflies to four.
    machine:
      kind: dials
      describe: Three dials. Snails, spiders and butterflies.
      dials:
        - {name: [snails, snail], positions: &digits [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
        - {name: [spiders, spider], positions: *digits}
        - {name: [butterflies, butterfly], positions: *digits}
      answers:
        - answer: [5, 3, 4]
          say: Twelve bugs, all counted. I feel much better! The engine hums, and out pops a battery.
          reveals: [41]
          discards: [55]
      wrong: Cough, splutter. I still feel itchy. Count again, and look everywhere in the garden.

  - number: 41
    kind: blue
    title: Charged battery
    picture: pictures/battery.svg
    text: Still warm, and fizzing with power. There is enough in here to lift a whole crew.
    hints: *power
    solution: *powered

  - number: 99
    kind: code
    title: Lift to the bridge
    names: [lift, elevator]
    picture: pictures/lift.svg
    sums: [58 + 41]
    text: The lift lights up! The gardener chose its code. She never wrote anything down. She said that she would rather grow it.
    say: Power to the lift! Now it wants a code.
    discards: [41, 58]
    hints: *flowers
    solution: *lift_code

  # The bridge has three threads (song, chest, chart). The chart alone leads to the lifeboat.
  - number: 94
    kind: place
    title: Bridge
    picture: pictures/bridge.svg
    text: From here we can find the way home. But the radio is singing, and something keeps knocking on the window. Is that a tail?
    say: Welcome to the bridge. Did you say a tail? Ships do not have tails.
    reveals: [43, 51, 72, 85, 89]
    hidden:
      - {card: 26, hint: "On the bridge, look at the little screen below my face."}
    hints:
      - There is a hidden number on the bridge.
      - Look along the front of the control desk.
    solution: The little screen on the desk shows 26. Take card 26.

  - number: 85
    kind: machine
    title: Singing radio
    picture: pictures/radio.svg
    text: Someone outside is singing three words, over and over. I can play them as often as you like, but I do not speak the language. Hush, everyone, and listen!
    hints: &song
      - You need the phrasebook, a hidden number on the bridge. Draw each sound in the air as you listen.
      - A line that climbs is a sound that gets higher. The first word goes up, and then comes down again.
    solution: &song_words The three words are stuck, hungry, mother.
    machine:
      kind: sound
      describe:
        - Listen to these three words.
        - caption: (One sound slides up and back down. Three short beeps. One sound slides up.)
          tones: [
            [0, 0.5],
            [330, 0.09], [370, 0.09], [415, 0.09], [466, 0.09], [523, 0.09], [587, 0.09],
            [659, 0.09], [740, 0.09], [831, 0.14], [740, 0.09], [659, 0.09], [587, 0.09],
            [523, 0.09], [466, 0.09], [415, 0.09], [370, 0.09], [330, 0.2],
            [0, 1.2],
            [523, 0.14], [0, 0.2], [523, 0.14], [0, 0.2], [523, 0.14],
            [0, 1.2],
            [330, 0.14], [370, 0.14], [415, 0.14], [466, 0.14], [523, 0.14], [587, 0.14],
            [659, 0.14], [740, 0.14], [831, 0.25],
          ]
        - What do they mean?
      options: [[frightened, scared], [mother, mummy, mommy], hungry, lonely, stuck, sleepy]
      answers:
        - answer: [stuck, hungry, mother]
          say: Oh! It is a baby star whale, calling for her mother! So that is what bumped us.
          reveals: [25]
          discards: [26, 85]
      wrong: She sings it again, more slowly. I do not think that was it.

  - number: 26
    kind: result
    title: Phrasebook
    picture: pictures/phrasebook.svg
    text: “Star whales have no letters. They draw each word just the way that it sounds.”
    say: Well spotted! I always thought that star whales were made up.
    hints: *song
    solution: *song_words

  - number: 25
    kind: red
    title: Tangled baby whale
    names: [baby whale, whale, net]
    picture: pictures/tangled-whale.svg
    text: She swam into our cargo net and cannot get out. Button will take a tool outside for you. Be gentle. She is scared of loud noises.
    say: Hold still, little one. My crew is very clever.
    hints: &rescue
      - You need something quiet that cuts rope.
      - The captain keeps her scissors in the chest, 72.
    solution: &rescued Add the whale, 25, to the scissors, 21, and take card 46.

  - number: 51
    kind: blue
    title: Signal rocket
    picture: pictures/flare.svg
    text: It is hot enough to burn through almost anything, and you can hear it from three planets away.
    say: Please do not point that at me.
    hints:
      - The rocket is very loud. Would a baby like that?
      - There is a gentler tool on the bridge.
    solution: You never need the rocket. Leave it alone.

  - number: 76
    kind: penalty
    title: Much too loud
    picture: pictures/fright.svg
    sums: [25 + 51]
    text: She is not hurt, but the net pulls tighter. Keep the whale, and try something quieter.
    say: Bang! Ow, my microphones! Have a look at card 76.
    discards: [51, 76]

  - number: 72
    kind: code
    title: Captain's chest
    picture: pictures/chest.svg
    text: The captain keeps her tools in here. Its lock has two digits, two dots, and two more digits. Where have I seen that before?
    hints:
      - The code is a time of day. What stopped when the bump came?
      - Read the clock in the galley, 82. Write its time as four digits, starting with zero.
    solution: The clock stopped at a quarter past eight. The code is zero, eight, one, five.

  - number: 21
    kind: blue
    title: Rope scissors
    picture: pictures/scissors.svg
    text: Sharp enough for the toughest rope. No running on the bridge!
    hints: *rescue
    solution: *rescued

  - number: 46
    kind: result
    title: Free at last!
    picture: pictures/free-whale.svg
    sums: [25 + 21]
    text: She threads some floating cargo on a rope, and points at herself. She is telling you her name! She has only learned how our words begin.
    say: Snip, snip, hooray! She is free! I think that she wants to tell you something.
    discards: [21, 25]
    hints:
      - Say the six things on her rope aloud, starting from her nose.
      - &initials Take the first letter of each thing. Pencil gives you the first one.
    solution: &her_name Pencil, egg, balloon, banana, leaf, egg. Her name is Pebble. Call it with the horn, 67.

  - number: 43
    kind: result
    title: Ship's log
    names: [log, diary]
    picture: pictures/log.svg
    text: One line of the log is one jump on the star chart. I wrote down how we got here. I never thought about getting back.
    say: My diary! Please skip the poems.
    hints: &course
      - The log tells how we came from home. How would you retrace your steps?
      - Undo the last jump first. It was three left, so go three right from the ship. That planet is the first digit.
    solution: &course_code Go three right, two up, two left, one up. The code is five, nine, four, seven.

  - number: 89
    kind: code
    title: Star chart
    names: [chart, map, star map]
    picture: pictures/star-chart.svg
    text: I have forgotten which planet is home! Take us back the way we came. One line of the log is one jump. The code is the four planets where your jumps end.
    hints: *course
    solution: *course_code

  - number: 39
    kind: code
    title: Lifeboat
    picture: pictures/lifeboat.svg
    text: It holds you and the cat, but not me, or anyone outside. Its launch code ENDS the adventure at once. Or can you get everybody home?
    hints:
      - The lifeboat is the quick ending. It leaves some of us behind.
      - For the happiest ending, free whoever is outside, and then use the horn, 67.
    solution: To leave now, the code is three, five, seven, eight. To save everyone, use the horn instead.

  - number: 67
    kind: machine
    title: The great horn
    picture: pictures/horn.svg
    text: Our engine is too weak, but someone enormous could tow us. She will only turn round if we call the name of the one she has lost.
    hints:
      - The baby whale tells you her name when you free her. Look at the six things on her rope.
      - *initials
    solution: *her_name
    machine:
      kind: word
      needs: [46]
      not_yet: First we must help whoever is knocking outside. Try the radio, and the captain's chest.
      describe: The horn is ready to call out a name.
      options: [bubble, people, purple, pencil, peanut, banana, balloon, biscuit, button, marigold]
      answers:
        - answer: [pebble, pebbles]
          say:
            - Pebble! Pebble is here!
            - caption: (Far away, a huge, deep voice sings back.)
              tones: [[0, 0.6], [165, 0.4], [196, 0.3], [247, 0.3], [330, 0.9], [0, 0.4]]
          reveals: [92]
          ending: everyone
      wrong: I called, but nobody turned round. Her name has six letters.

  - number: 61
    kind: result
    title: Home by lifeboat
    picture: pictures/ending-lifeboat.svg
    text: |
      You land in time for tea, and start planning a rescue. Far away, a small light blinks goodnight.
      THE END. But there is another one...

  - number: 92
    kind: result
    title: Everybody home
    picture: pictures/ending-whales.svg
    text: |
      Pebble's mother tows the Marigold all the way home, with Pebble turning somersaults in front. The Admiral takes the credit.
      THE END. Well done, crew!

codes:
  - code: 1806
    card: 37
    needs: [47]
    say: The door slides open! There are two rooms ahead, and plenty to do, so share out the cards.
    reveals: [77, 82]
    discards: [1, 36, 37, 47]
  - code: 8263
    card: 99
    needs: [34]
    say: Ding! Going up. Bring the galley card with you.
    reveals: [94]
    discards: [29, 34, 77, 99]
  - code: 0815
    card: 72
    say: A quarter past eight. I remember now! The chest creaks open.
    reveals: [21]
    discards: [72]
  - code: 5947
    card: 89
    needs: [43]
    say: Home! I would know it anywhere. There are two ways to get there, so read both cards before you choose.
    reveals: [39, 67]
    discards: [43, 89]
  - code: 3578
    card: 39
    say: Three, two, one, whoosh!
    reveals: [61]
    ending: lifeboat

# Good thinking that is one step short costs nothing.
wrong_codes:
  - {code: 9081, minutes: 0, say: "Nearly! Tell me, which way up is that robot?"}
  - {code: 6081, minutes: 0, say: "Nearly! Turn the whole card around, and read it again."}
  - {code: 6283, minutes: 0, say: "Those are the right digits, but the lift wants its flowers in another order."}
  - {code: 2015, minutes: 0, say: "That is the evening. The captain was having breakfast."}
  - {code: 8150, minutes: 0, say: "Nearly! The hour comes first, and it needs two digits."}
  - {code: 0803, minutes: 0, say: "Nearly! How many minutes is it when the long hand points at three?"}
  - {code: 0340, minutes: 0, say: "Right clock, wrong hands. The short hand tells the hour."}
  - {code: 7495, minutes: 0, say: "Those are the right planets, but start with the first one that we land on."}

wrong_sums:
  - {sums: 52 + 29, say: "The Admiral opens one eye. Admirals do not burp. He closes it again."}

endings:
  - id: everyone
    title: Everybody home
    say:
      - Her mother, as big as a moon, tows us all the way home.
      - You saved the ship, the cat, the whale, and me.
  - id: lifeboat
    lights: 3
    title: Home by lifeboat
    say:
      - You are safe, crew, and so is the cat. I will stay here with Button, and keep our visitor company.
      - Come back for us one day. There is a way to bring everybody home.
