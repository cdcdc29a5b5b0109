# Spoilers: this file holds every answer.
#
# Nothing here needs reading or sums. Every answer is a thing that a four-year-old can name, and
# each list of options holds all that is in the picture, so that any guess gets a kind reply.
format: 1
title: The Moon Picnic
names: [moon picnic, the picnic, space picnic]
author: Tabletop
about: Fly to the moon with a robot and a cat, and find out who took the cake. It's for ages four to seven, with no reading.
guided: true
gentle: true
youngest: 4
minutes: 15
intro:
  - It's Button the robot's birthday, and we're having a picnic on the moon!
  - Put your three sheets of pictures where everyone can see them.
start: [1]

variations:
  hider:
    - {who: the cat, place: box, clue: Look for two pointy ears and a long tail., near: The cat is inside something square., found: "Miaow! She says she wasn't hiding. She was being a parcel."}
    - {who: the teddy bear, place: bed, clue: Look down low for two furry legs., near: Teddy is under the thing that you sleep in., found: "Out you come, Teddy! Oh dear, he's all dusty."}
    - {who: the mouse, place: boot, clue: Look for two round ears and some whiskers., near: The mouse is inside something that goes on your foot., found: "Squeak! He says it smells of cheese in there."}
  rocket:
    - {sign: heart, clue: Ours is the tallest one., look: Which rocket reaches up the highest?}
    - {sign: fish, clue: Ours is the smallest one., look: Which rocket looks like a baby rocket?}
    - {sign: flower, clue: Ours has square windows., look: Most of the windows are round. Find the ones with corners.}
    - {sign: star, clue: Ours has stripes., look: Stripes are lines that go across. Find the stripy rocket.}
    - {sign: key, clue: Ours has a flag on top., look: Look at the very tip of each rocket. One has something waving.}
  trail:
    - {shape: stars, house: boot, like: This house would fit on a giant's foot.}
    - {shape: hearts, house: pumpkin, like: This house is round and grows in a garden.}
    - {shape: circles, house: mushroom, like: This house has a spotty roof.}
    - {shape: triangles, house: teapot, like: This house has a handle and a spout.}
  bell:
    - {count: 2, aloud: "One, two", caption: "(ding, ding)", tones: [[784, 0.4], [0, 0.45], [784, 0.4]]}
    - {count: 3, aloud: "One, two, three", caption: "(ding, ding, ding)", tones: [[784, 0.4], [0, 0.45], [784, 0.4], [0, 0.45], [784, 0.4]]}
    - {count: 4, aloud: "One, two, three, four", caption: "(ding, ding, ding, ding)", tones: [[784, 0.4], [0, 0.45], [784, 0.4], [0, 0.45], [784, 0.4], [0, 0.45], [784, 0.4]]}
  monster:
    - {name: Mumble, holds: drum, eyes: one big eye, coat: spots, head: pointy horns}
    - {name: Wobble, holds: umbrella, eyes: three eyes, coat: stripes, head: long bunny ears}
    - {name: Doodle, holds: kite, eyes: one big eye, coat: stripes, head: long bunny ears}
    - {name: Pickle, holds: carrot, eyes: three eyes, coat: spots, head: pointy horns}
    - {name: Noodle, holds: flower, eyes: three eyes, coat: stripes, head: pointy horns}
    - {name: Tumble, holds: book, eyes: one big eye, coat: spots, head: long bunny ears}
    - {name: Giggle, holds: lollipop, eyes: three eyes, coat: spots, head: long bunny ears}
    - {name: Muddle, holds: fish, eyes: one big eye, coat: stripes, head: pointy horns}

cards:
  - number: 1
    kind: machine
    title: Hide and seek
    picture: pictures/bedroom.svg
    text: Find the picture of the messy bedroom. We can't go without $hider.who!
    ask: Where is $hider.who hiding?
    hints:
      - $hider.clue
      - $hider.near
    solution: "Look at the $hider.place! Now you say it: $hider.place."
    machine:
      kind: word
      options:
        - [box, cardboard box, parcel]
        - [bed, blanket, blankie, covers, duvet]
        - [boot, shoe, welly, wellie, wellington]
        - window
        - pillow
        - [rug, carpet, floor]
        - robot
      answers:
        - {answer: $hider.place, say: $hider.found, reveals: [2]}
      wrong: Peekaboo! No, not there.

  - number: 2
    kind: machine
    title: The shadows
    picture: pictures/bedroom.svg
    text: Now let's pack. Button can't write, so he drew three black shadows on the wall. Find the same shapes on the floor.
    ask: What shall we pack?
    hints:
      - Point at one shadow. Now look on the floor for the same shape.
      - One is a fruit. One is for eating soup. And one says quack!
    solution: We need the banana, the spoon and the duck. Now you tell me!
    machine:
      kind: set
      options:
        - [banana, bananas, nana]
        - spoon
        - [duck, ducky, duckie, rubber duck, bird, chick]
        - [ball, beach ball]
        - [sock, socks]
        - book
        - key
        - carrot
        - [boot, shoe]
        - [teddy, teddy bear]
      answers:
        - answer: [banana, spoon, duck]
          say: A banana, a spoon and a duck. Every picnic needs a duck! I'll bring the birthday cake.
          reveals: [3]

  - number: 3
    kind: machine
    title: The rockets
    picture: pictures/rockets.svg
    text: Find the picture with five rockets. $rocket.clue
    ask: What little picture is on our rocket?
    hints:
      - $rocket.look
      - $rocket.clue Put your finger on it, and slide down to the little picture at the bottom.
    solution: "Our rocket has a $rocket.sign on it. Now you say it: $rocket.sign."
    machine:
      kind: word
      options:
        - [flower, green]
        - [heart, love heart, yellow]
        - [fish, orange]
        - [star, red]
        - [key, blue]
      answers:
        - {answer: $rocket.sign, say: "That's ours! Climb in, everyone. Don't sit on the duck.", reveals: [4]}
      wrong: That one is somebody else's. $rocket.clue

  - number: 4
    kind: machine
    title: The fruit
    picture: pictures/rockets.svg
    text: This rocket eats fruit to make it go! Look at the row of fruit under the rockets. The last one is missing.
    ask: Which fruit comes next?
    hints:
      - Point at each fruit, and say its name out loud. It makes a little song.
      - Sing with me. Apple, apple, banana. Apple, apple, banana. Apple, apple...
    solution: "After two apples comes a banana. Now you say it: banana."
    machine:
      kind: word
      options: [[banana, bananas, nana], [apple, apples], orange, pear, strawberry, grapes]
      answers:
        - answer: banana
          say:
            - Lucky we packed one! Hold on tight. Three, two, one, blast off!
            - tones: [[131, 0.2], [165, 0.2], [196, 0.15], [262, 0.15], [330, 0.12], [392, 0.12], [523, 0.1], [659, 0.1], [784, 0.4]]
          reveals: [5]
      wrong: Hic! That gave the rocket hiccups.

  - number: 5
    kind: machine
    title: The maze
    picture: pictures/maze.svg
    text: Find the maze. It's the picture with lots of twisty walls. Fly your finger from the rocket to the moon, but don't go through a wall! You'll bump into three things on the way.
    ask: What do you bump into?
    hints:
      - Start at the arrow. If a wall stops you, go back and try another way.
      - One floats on a string. One goes on your foot. And one goes on a king's head!
    solution: We bump into the balloon, the sock and the crown. Now you tell me!
    machine:
      kind: set
      options: [[balloon, balloons], [sock, socks, stocking], [crown, hat], fish, key, carrot, drum]
      answers:
        - answer: [balloon, sock, crown]
          say: A balloon, a crown and a smelly sock. Just right for a party!
          reveals: [6]
      wrong: We don't fly past it.

  - number: 6
    kind: machine
    title: The animal
    picture: pictures/maze.svg
    text: Look out! A big animal is floating over the moon. Let's say hello the way that she does.
    ask: What noise does she make?
    hints:
      - Look just above the moon. She lives on a farm, and gives us milk.
      - She's a cow! What does a cow say?
    solution: "A cow says moo. Now you say it: moo!"
    machine:
      kind: word
      options:
        - [moo, moos, mu, move, moon, new]  # as a long moo is often heard
        - cow
        - [baa, bah]
        - woof
        - [meow, miaow]
        - oink
        - quack
        - neigh
        - roar
      answers:
        - answer: moo
          say:
            - She says you speak very good cow! Down we go. Bump! We're on the moon.
            - We put out the picnic. Everyone shuts their eyes for Button's birthday wish. Tiptoe, tiptoe. What was that?
          reveals: [7]
      wrong_answers:
        - {answer: cow, say: "Yes, she's a cow!"}
      wrong: Ha! She doesn't know that noise.

  - number: 7
    kind: machine
    title: The picnic
    picture: pictures/picnic.svg
    text: Find the two picnics, side by side. One is from before we shut our eyes. In the other one, three things have gone!
    ask: What has gone?
    hints:
      - Point at something in the first picnic. Can you find it in the other one too?
      - Look up in the sky. Look on Teddy's head. And look in the middle of the blanket!
    solution: The balloon, the crown and the cake have gone. Now you tell me!
    machine:
      kind: set
      options:
        - [cake, birthday cake, candles]
        - [balloon, balloons]
        - [crown, hat]
        - [duck, ducky, duckie]
        - banana
        - spoon
        - sock
        - apple
        - [teddy, teddy bear, bear]
        - robot
      answers:
        - answer: [cake, balloon, crown]
          say: The balloon, the crown, and the birthday cake! Don't cry, Button, we'll find them. Look, footprints!
          reveals: [8]
      wrong: That's still there.

  - number: 8
    kind: machine
    title: The footprints
    picture: pictures/houses.svg
    text: Find the picture with four funny houses. Our footprints are shaped like $trail.shape. Follow them with your finger.
    ask: Which house do they go to?
    hints:
      - Find the $trail.shape at the bottom. Follow that path all the way up, even under a bridge.
      - $trail.like
    solution: "The $trail.shape go to the $trail.house. Now you say it: $trail.house."
    machine:
      kind: word
      options:
        - [mushroom, toadstool, red, spots, spotty, dots]
        - [teapot, tea pot, kettle, pot, blue, spout, handle]
        - [boot, shoe, brown]
        - [pumpkin, orange]
      answers:
        - {answer: $trail.house, say: "Somebody lives in a $trail.house! Let's ring the bell.", reveals: [9]}
      wrong: Knock, knock. Nobody's home. We're following the $trail.shape.

  - number: 9
    kind: machine
    title: The doorbell
    text: This door only opens for good listeners. Shh! Count the dings.
    lines:
      - {tones: $bell.tones, caption: $bell.caption}
    ask: How many dings?
    hints:
      - "Put up one finger for each ding. To hear them, say: play it again."
      - Count with me. $bell.aloud.
    solution: "There were $bell.count dings. Now you say it: $bell.count."
    machine:
      kind: word
      options: [1, 2, 3, 4, 5, 6]
      answers:
        - answer: $bell.count
          say: Creak! The door opens. It's full of moon monsters, and they're all very friendly.
          reveals: [10]
      wrong:
        - Nearly! Listen again.
        - {tones: $bell.tones, caption: $bell.caption}

  - number: 10
    kind: machine
    title: The monsters
    picture: pictures/monsters.svg
    text: Find the picture of the monsters. The duck peeped, and saw who took the cake!
    lines:
      - The monster has $monster.eyes.
      - It has $monster.coat on its tummy.
      - And it has $monster.head.
    ask: What is that monster holding?
    hints:
      - Find all the monsters with $monster.eyes. Which of those have $monster.coat?
      - Two monsters have $monster.eyes and $monster.coat. Pick the one with $monster.head.
    solution: "It's the monster with the $monster.holds. Now you say it: $monster.holds."
    machine:
      kind: word
      options:
        - [drum, drums, green]
        - [umbrella, pink]
        - [kite, diamond, yellow]
        - [carrot, blue]
        - [flower, purple]
        - [book, orange]
        - [lollipop, lolly, sucker, white]
        - [fish, red]
      answers:
        - answer: $monster.holds
          say:
            - It's little $monster.name! And there's the cake, without one bite missing.
            - $monster.name says, I'm sorry. I've never been to a party, so I tried to make my own. But it's no fun without friends.
            - Button says, then come to mine! Everybody come!
          reveals: [11]
      wrong: Not me, says that monster! Look for $monster.eyes, $monster.coat, and $monster.head.

  - number: 11
    kind: machine
    title: The cake
    text: Help Button blow out the candles. Big breath, and blow! Now you choose who gets the first slice.
    ask: The robot, the monster, or the duck?
    hints: [There's no wrong answer. Pick the one you like best!]
    machine:
      kind: word
      options:
        - [robot, button]
        - [monster, monsters, $monster.name]
        - [duck, ducky, duckie]
        - [me, us, myself]
        - cat
      answers:
        - {answer: robot, say: Button has no tummy for cake. So he wears it as a hat!, ending: party}
        - {answer: monster, say: "$monster.name eats the slice, and the plate, and the spoon. Burp!", ending: party}
        - {answer: duck, say: Quack! The duck dives right in. I told you every picnic needs a duck., ending: party}
        - {answer: me, say: "Quite right, you did all the work! Open wide. Yum!", ending: party}
        - {answer: cat, say: The cat licks off all the icing. Then she sits on the rest., ending: party}

endings:
  - id: party
    say:
      - Then everybody dances, even the cow. Button's wish was for a new friend, and now he has eight.
      - tones: [[392, 0.2], [0, 0.03], [392, 0.12], [440, 0.35], [392, 0.35], [523, 0.35], [494, 0.6]]
      - The end.
