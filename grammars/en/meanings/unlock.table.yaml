# Questions and remarks from the middle of an adventure, often about one card.
intents:
  help:
    data:
      - slots: {topic: no_card}
        examples: ["there isn't a card {number:_}", "there's no {number:_} in the deck", "is {number:_} a real card", that number doesn't exist, we can't find the card for our sum,
          what if the number is too big, it makes a number that isn't there]
      - slots: {topic: peeking}
        examples: [does it matter that i looked at a card, he peeked, i saw the next one is that okay, she turned one over too early, we dropped the deck and saw some, is looking ahead cheating]
      - slots: {topic: warnings}
        examples: ["tell me when there's {duration:_} left", will you warn us before the end, do you tell us when time is nearly up, let us know at half time, will there be an alarm,
          can you count down for us at the end]
      - slots: {topic: app}
        examples: [are you going to tell us if we're wrong, can you check our answers, what can you do for this box, do you know this adventure, do you know all the puzzles]
      - slots: {topic: scary}
        examples: [i don't like this it's scary, is it scary, is anything going to jump out, the clock makes me nervous, i'm frightened, will something bad happen, do we die if we lose]
      - slots: {topic: codes}
        examples: [where do we find the code, where does the code come from, how do we work out a code, is the code written on a card, what do we say when we have a code, the door has a keypad what do we do]
      - slots: {topic: objects}
        examples: [what if we have a red one and no blue, do we times them or add them, which number do we add, what do we do with the total, how do we know which two go together]
      - slots: {topic: hidden}
        examples: [how small are the hidden numbers, is every picture hiding something, do we need a magnifying glass, is that smudge a number]
      - slots: {topic: hints}
        examples: [did that hint cost us time, will we lose a light for that, can we have as many clues as we like, can we hear a hint twice, is asking for help cheating]
      - slots: {topic: penalty_cost}
        examples: ["how come that was {duration:_}", why so many minutes, does that count against us, that's a lot of time, will the penalty spoil our score]
      - slots: {topic: adventures}
        awaiting: [adventure]
        examples: [whichever you like, you pick one, we can't decide, which is the most fun, which is best for little ones, what would you choose,
          do we need the box for all of them, which of those need a box, do they all need cards, which one is easiest for small children]
      - slots: {topic: taking}
        examples: [do we flip the card now, can we turn it over yet, are we allowed to take it, shall i get that card out]
      - slots: {topic: lights}
        examples: [is five the best you can get, do penalties lose us lights, what do we get for finishing fast, do we win anything]
      - slots: {topic: pausing}
        examples: [can we look at the cards while it's paused, does the time stop when we pause, how long can we pause for, do we lose time for a break]
      - slots: {topic: discarding}
        examples: [what do we do with the penalty card now, do we put used cards back in the deck, where do the old cards go, what does the bin symbol mean]
  score:
    data:
      - examples: [who's winning, are we winning, are we doing well, is that good so far, have we still got five lights]
  describe_adventure:
    data:
      - {awaiting: [adventure], examples: [how hard are they, what's the difference between them, what are they like, which is the shortest, tell us about them]}
  progress:
    data:
      - examples: [we're nearly at the last card, how many more puzzles, is there much more, are we close, how many more codes are there, are we almost out]
  time:
    data:
      - examples: [how much time did that leave us, what's the clock on now, what are we down to, how long have we got when we start again]
  still_needed:
    data:
      - examples: ["we don't need {card_name:card} any more do we", "we're done with {number:card} right", "is {card_name:card} finished with", "shall i put {card_name:card} away",
          "does {number:card} stay on the table", can i put this one back in the box]
  read_card:
    data:
      - examples: ["what is {card_name:card}", "can we (take|have) a closer look at {card_name:card}",
          "what's card {number:card}", "tell us about {card_name:card}", "describe {card_name:card}", i can't read yet, read it again for my sister]
  recall_number:
    data:
      - examples: ["what number is {card_name:number}", "which card is {card_name:number}", "what's the number for {piece_name:number}",
          "what (colour|color) is {card_name:number}", "is {card_name:number} red or blue", "where's {card_name:number}"]
  hint:
    data:
      - examples: ["a hint for {card_name:card}", "what does {card_name:card} do", "is there a clue on {card_name:card}", "where does {card_name:card} go", "why won't {card_name:card} work"]
  took_hint:
    data:
      - examples: [we took a hint, we used the hint on the app, mum read us a clue from the booklet, we got a hint from the book, dad looked one up for us]
  lose_time:
    data:
      - {slots: {minutes: 1}, examples: [we lost a minute, we did the machine wrong and it took a minute off, the machine cost us a minute, that mistake was a minute]}
      - examples: ["we lost {number:minutes} minutes", "we messed up the machine and lost {number:minutes} minutes", "the booklet says lose {number:minutes} minutes"]
  machine:
    data:
      - examples: ["use {machine_name:card}", "we want to count {machine_name:card}", "let's fix {machine_name:card}", "can we have another go at {machine_name:card}", "we're ready for {machine_name:card}"]
  pause:
    data:
      - examples: [the baby's awake can you wait, the phone's ringing hang on, we spilled a drink, the dog's got the cards wait, stop the time while we tidy up, freeze everything]
  refund:
    data:
      - examples: [i said penalty twice by accident, you counted it twice, that was the same penalty, we only meant one penalty]
  undo:
    data:
      - examples: [undo that, wait we haven't actually finished, there's one more card, we're not done after all, we said we'd finished too early, we didn't really escape yet,
          we didn't mean to give up, we want to keep going after all, that wasn't the last card, un-finish it, we didn't really use a hint, that code wasn't wrong after all]
  resume:
    data:
      - {awaiting: [start], examples: [start the clock, ready or not here we come, we were born ready, let's escape, may the force be with us go]}
  cancel:
    data:
      - awaiting: [machine, dials, word]
        examples: [leave the machine, oops we didn't want the machine, let's come back to it, we didn't mean to open this, we only wanted to look, can we do this one last]
  chat:
    data:
      - slots: {topic: story}
        examples: ["{card_name:_} is so (cute|funny|cool|silly|weird)", "i (love|like) {card_name:_}", "look at {card_name:_}", "poor {card_name:_}", "i want {card_name:_} as a pet",
          "{card_name:_} is a funny name", "i have {card_name:_} at home", "{card_name:_} looks (sad|sleepy|angry|like dad)"]
      - slots: {topic: hope}
        examples: [we're not going to make it, we're never gonna get out in time, my heart is pounding, this is so tense, i'm panicking, we're doomed, i can't take the pressure,
          hurry up everyone, it's going to be so close, my hands are shaking, this is nail biting, we'll never finish in time, the suspense is killing me]
      - slots: {topic: sums}
        examples: [you're quick at sums, you're faster at adding up than my teacher, you're good at maths, i worked it out in my head, i can add faster than you, we do adding at school,
          you're better than a calculator, i got that sum before you did, how do you add so fast, i could have added that myself, you should do my math homework]
      - slots: {topic: grumble}
        examples: [that's harsh, that's so mean, you're so strict, you're a hard taskmaster, "{duration:_} that's so mean", "ouch {duration:_} gone", three whole minutes that's cruel,
          i hate penalties, that one hurt, you're a tough referee]
      - slots: {topic: so_sure}
        examples: [i was so sure about that one, i really thought that was it, i was certain that was the code, aw i thought we had it, that should have worked, it was worth a try, back to the drawing board]
      - slots: {topic: puzzler}
        examples: [are you any good at puzzles, do you like puzzles, could you escape from here, have you ever done an escape room, could you solve this yourself, are you clever at riddles]
      - slots: {topic: insight}
        examples: [ohhh i knew that, don't tell us any more, we'll take it from here, oh now i get it, of course that's it, that makes sense, oh i see, why didn't we think of that, that was obvious, i was just about to say that,
          i told you it was that, aha, oh that's clever, now we understand, that's sneaky, i think i know]
      - slots: {topic: happy}
        examples: [we're the best team in the galaxy, we smashed it, high five, we're geniuses, that was brilliant, best escape ever, we beat the empire, we were so fast]
