# Jokes and facts are told in this order, and all of them before any comes round again.
chat:
  # There is a pause after the first question mark.
  joke:
    - What do you call an Ewok in the bath? A wet-wok!
    - What does a robot say after a big dinner? Beep, boop, burp!
    - Why does Darth Vader never win at hide and seek? You can hear the curtains breathing!
    - How do you know there's an alien in your fridge? The cheese is waving!
    - Why did the alien bring four socks to school? Two for its feet, and two for its other feet!
    - How does a Wookiee get ready for Saturday's party? It starts brushing on Tuesday!
    - Why did the two-headed alien lose at Guess Who? It kept telling itself the answer!
    - What does a polite robot say when it falls downstairs? Excuse me, excuse me, excuse me, excuse me!
    - Why is Saturn so good at Eye Found It? It puts rings on everything!
    - What's the worst thing to eat before you put on a space suit? Beans!
    - What has twenty legs, and is always late? An alien tying its shoelaces!
    - Why can't you trust a black hole with your lunch? What lunch?
    - What do you call a droid who fell in the custard? Pudding!
    - Why did the spaceship sneeze? It flew through the Pepper Way!
    - What did the sun say at bedtime? Who left the light on? Oh. It's me.
    - Why did the astronaut chase her soup? It was getting away!
    - Why do I never lose my shoes? No feet!
    - What's the hardest part of a picnic in space? Getting the sandwiches to sit down!
    - Why did the alien lick the traffic light? It wanted the green flavour!
    - What do you give an alien with ten noses? Ten tissues. Quickly!
    - Why is Jabba no good at hopscotch? He's still looking for his legs!
    - What did the rocket say to the snail? Nothing. It had already gone!
    - Why don't I tell jokes to the toaster? It always pops up before the ending!
    - Why was the little asteroid sad? Everybody it ran to hug said ouch!
    - What does a robot dog bury in the garden? The remote control. Have you checked?
    - Why am I so bad at hide and seek? Someone calls my name, and I answer!
    - Where do space cows go on holiday? Moo-piter!
    - Why did the space pirate not bury his treasure on the sun? He's waiting for it to cool!
    - What's green, and goes up and down? An alien who's found your trampoline!
    - Why did the robot put its head in the freezer? It wanted to think of something cool!
    - How does an alien with six arms wave goodbye? For ages!
    - What do you get if a Wookiee sits on your cake? A pancake with a beard!
    - Why did the moon leave its dinner? It had been eating stars, and they were too pointy!
    - What did the big planet say to the dizzy planet? Well, you have been spinning all day!
    - Why did the droid take a spanner to bed? In case its dream needed fixing!
    - How do you know that a Wookiee has used your hairbrush? You can't find the brush!
    - Why did the robot fail its swimming test? Fizz. Pop. Don't ask.
    - What's an alien's favourite part of a pizza? The box!
    - Why does Yoda hate queues? All he ever sees is knees!
    - How many aliens fit in your school bag? Three. Don't look now!
    - Why did the rocket get sent out of the library? It can't whisper blast-off!
    - What do you say to a monster with three heads? Pardon you, pardon you, and pardon you. They all burped!
    - Why did the stormtrooper wear his helmet in the bath? He thought that was his head!
    - What time is it when a spaceship lands on your trampoline? Time to watch it take off again!
  fact:
    - Footprints on the Moon last for ages, because there's no wind.
    - Astronauts strap their sleeping bags to the wall, so they don't float off.
    - Light from the Sun takes about eight minutes to reach us.
    - On the Moon, you could jump about six times as high.
    - Sunsets on Mars are blue.
    - Saturn's rings are mostly made of ice.
    - Jupiter has a storm that is wider than the whole Earth.
    - Space is silent, because there's no air to carry the sound. I'd hate it.
    - Astronauts grow a little taller in space, and shrink again at home.
    - The Sun is a star. It only looks bigger because it's so close.
    - About a million Earths would fit inside the Sun.
    - Venus takes longer to spin round once than to go round the Sun.
    - Uranus rolls round the Sun on its side, like a ball.
    - The space station goes round the Earth about sixteen times a day.
    - Mars is red because its dust is rusty.
    - In space, tears don't fall. They make a wobbly blob.
  knock_joke: Knock knock!
  knock_knock: Who's there?
  sound: Listen to this.
knock:
  # Who is there / the ending.
  jokes:
    - Comet / Comet once, your dinner's getting cold!
    - Rocket / Rocket gently, the baby's nearly asleep!
    - Saturn / Saturn my sandwich, and now it's flat!
    - Beep / Bless you! Have you got a robot cold?
    - Planet / Planet better next time, and leave the door open!
    - Meteor / Meteor front door, I've brought cake!
    - Wookiee / Wookiee here, I found your socks!
    - Droid / Droid my hair, and now it's all fluffy!
    - Crater / Crater bananas. Where do you want them?
    - Venus / Venus it my turn?
    - Space owl / Yes, that's just what it says!
    - Laser / Laser egg every morning. I'm a space chicken!
  who: "{name} who?"
  who_else: Ooh, who? Tell me the funny bit!
  nobody: Nobody there? They must have run off.
  laugh:
    - Ha! That tickled my wires.
    - Oh, very good. I wish I'd thought of it.
    - Hee hee! You nearly made me drop a bolt.
    - Ha ha! That's almost as good as one of mine.
    - I did not see that coming!
# Said after the sound of that name.
sound_effect:
  laser: [Pew! Missed the lamp., I only aim at broccoli.]
  laser_sword: [Mind the curtains!, Good for toasting bread.]
  roar: [Big voice for a small computer!, Did I scare you? I scared me.]
  droid: [That means hello., That was a joke. Droids love it.]
  rocket: [We have lift-off!, Back in time for tea.]
  explosion: [Oops. Wrong button., I meant to do that.]
  alarm: [Only practising!, Nobody panic!]
  raspberry: [That was the chair., Pardon me! Loose wire.]
  burp: [Excuse me! Too much electricity., Pardon! I ate a battery.]
  drumroll: [Ta-da!, And here it is!]
  win: [That one's for you., I play that when I wake up.]
  breathing: [Somebody needs a tissue., It's stuffy in this helmet.]
  boing: [There goes my best spring., Bouncy!]
  applause: [You've earned it!, "Thank you, thank you. Oh, it's for you."]
  snore: [What? I'm awake!, I was only resting my lights.]
  saucer: [They've come for the biscuits., Just some friends of mine.]
# For "make a noise", in turn.
surprise_sounds: [boing, laser, roar, saucer, raspberry, rocket, snore, droid, explosion, burp]
set_brief:
  brief: "I'll keep it short. To change back, say: {wake_word}, be chatty."
  chatty: Oh good! I have so much to say.
