# What families say at particular moments of Unlock. A class's first example is its "did you mean".
intents:
  start_game:
    data:
      - slots: {game: unlock, adventure: tutorial}
        awaiting: [adventure, start]
        examples: [the tutorial, it's our first time, we've never played before, whichever teaches us, the beginner one, something to learn with, the first one in the box,
          we're new to this, the easiest one please, let's warm up with the training one, a quick one, the baby one, we meant the tutorial, the one with only a few cards]
      - slots: {game: unlock, adventure: derelict}
        awaiting: [adventure, start]
        examples: [the derelict, we printed out the derelict, your own one, the homemade one, the paper one, the one dad printed, the broken ship one, we meant the derelict,
          we don't have the box so the printed one, the one that you know the answers to]
      - slots: {game: unlock, adventure: hoth}
        awaiting: [adventure, start]
        examples: [escape from hoth, the hoth one, the wampa one, the frozen planet, the icy one with the walkers, we meant hoth, the first proper one, hoth because it's snowy,
          we've done the tutorial so the first real one, the escape one]
      - slots: {game: unlock, adventure: delay}
        awaiting: [adventure, start]
        examples: [an unforeseen delay, that delay one, the unforeseen one, the star destroyer one, the jail one, we meant the delay one, the middle difficulty one, the jabba one]
      - slots: {game: unlock, adventure: jedha}
        awaiting: [adventure, start]
        examples: [secret mission on jedha, the jedha one, we meant the jedha one, the imperial one, the sandy one, the one where we're the baddies, the crystal one, the toughest one]
      - slots: {game: unlock, adventure: other}
        awaiting: [adventure, start]
        examples: [another box, we have a different unlock, it's not the star wars one, none of those, ours isn't on the list, one from another set]
  new_game:
    data:
      - examples: [play another adventure, can we do the next one now, let's do another adventure, on to the next mission, we want a harder one now, can we try a different story,
          next adventure please, let's have another go at that, pick a different adventure]
  resume:
    data:
      - awaiting: [start]
        examples: [start the clock, okay we read it let's go, we've read the card, go go go, let's begin, you can start now, everyone's sitting down, time us, we've turned it over,
          start it, begin the mission, all ready here, dad's back we can start, three two one go, blast off, punch it, kick it off, we're good to go, get on with it]
      - examples: [carry on, i didn't mean pause, we didn't want to stop, don't pause it, why did you stop keep going, unpause it, break's over, we've had our tea, back to the game,
          turn the clock back on, we're all here again, let's pick up where we left off, keep the time running]
  pause:
    data:
      - awaiting: [start]
        examples: [wait a moment, don't start yet dad's getting snacks, not yet we're still reading, we're not ready, give us a minute to set up, hold on we need a pencil,
          wait for mum, we're still finding the cards, let me read it first, don't start the clock]
  save_game:
    data:
      - examples: [save the game for later, let's save it and finish tomorrow, we'll finish this (tomorrow|later|after dinner|another day), can we carry on at the weekend,
          keep our place, save where we are, it's bedtime we'll do the rest tomorrow, save our progress, remember where we got to, we have to go out now save it]
  thinking:
    data:
      - examples: [we're thinking, hang on i'm still thinking, hold on let me read it, let us think, we're still working it out, we're talking about it, shh we're concentrating, we're just looking at the cards, nearly got it,
          we're working on it, i'm counting, we're adding it up, we're looking for the card]
      - awaiting: [verdict]
        examples: [we're looking it up, hang on mum's looking it up, we're checking, let me find the page, dad's getting the booklet, just typing it in the app, one sec we're finding it,
          i'll go and look, okay we'll check, the app's loading, give us a second to check]
      - awaiting: [machine, dials, word, hint_card]
        examples: [hmm let me think, we're still deciding, hang on we're looking, wait we're counting them, we haven't agreed yet, let me look at the picture again]
  set_option:
    data:
      - slots: {option: timer, enabled: false}
        examples: [turn the timer off, can we do it without the timer, no timer it makes her nervous, we don't like the clock, can we just take our time, no countdown please,
          the kids panic with the timer, don't time us, forget about the clock]
      - slots: {option: timer, enabled: true}
        examples: [turn the timer on, we do want the clock after all, bring the countdown back, let's race the clock]
      - slots: {option: music, enabled: false}
        examples: [turn the music off, the music is annoying, that music is scary, enough music, we can't think with that music]
  "yes":
    data:
      - awaiting: [confirmation]
        examples: [yeah that's the one try it, put it in, type it in, try it, that's our code, give it a go, go for it, enter it, lock it in, fingers crossed try it, that's what we've got,
          press it, see if it works, combine them, put them together, we're sure tell us, we really have it, it's right here in my hand, we've definitely got that card, count it]
  "no":
    data:
      - awaiting: [confirmation]
        examples: [don't put it in yet we're not sure, don't enter it, don't try it yet, wait that's not our code, we're not ready to try it, let us check it first, that's not the number,
          we changed our minds, don't tell us, we want to work it out ourselves, we'll keep trying first, don't spoil it, it's the same one, it was only one penalty, don't count it,
          we don't have that card, those aren't the ones]
  code:
    data:
      - examples: [we have a code, we think we know the code, we want to try a code, can we put a code in, we've cracked the lock, we've got the four numbers, i know what the code is,
          we want to try a different code, "(i|we) (reckon|bet) the (door|lock|safe) is {digits:code}", "can you check {digits:code} for us", "let's go with {digits:code}"]
  mend_code:
    data:
      - examples: ["the {place} digit is {digits:digits}", "no the {place} one's a {digits:digits}", "you got the {place} number wrong it's {digits:digits}",
          "nearly but the {place} bit should be {digits:digits}", "the {place} one needs changing to {digits:digits}"]
      - {slots: {place: -1}, examples: ["it ends in {digits:digits}", "same but with {digits:digits} at the end", "nearly it finishes with a {digits:digits}"]}
  reorder:
    data:
      - {awaiting: [confirmation], examples: [the other way round, it's backwards, we said it back to front, flip the order, reverse that, no the opposite order]}
  code_was_right:
    data:
      - awaiting: [verdict]
        examples: [the code was right, the little book says is good, the book says it's (good|okay|fine), it's good, we crushed it, yes we got it, we got it, we did it, it's a match, that's the same as the book, mum says it's right, spot on, yay it's correct, it says the same,
          bingo, the book has the same numbers, we were correct, it's open, yes it's in the booklet, woohoo it worked, dad checked and it's good]
  code_was_wrong:
    data:
      - awaiting: [verdict]
        examples: [the code was wrong, nope epic fail, total fail, the book says it's (bad|no good), we bombed, that's a bust, nope the book says something different, mum says it's wrong, we messed up, we were one digit out, close but no, that's not what it says, aw it's not right,
          it doesn't match, we got it backwards, dad says no, wrong one, it's not there, way off, we blew it, the book has different numbers]
  penalty:
    data:
      - examples: [we got a penalty, we turned over one of the bad cards, this card says lose time, uh oh it's the bad one, it says press the penalty button, we picked a trap,
          that was a wrong card it has the penalty sign, the card says we lose minutes, oh no we set off the alarm card, we got a naughty card, we have to take a penalty]
  second_penalty:
    data:
      - examples: [we got another penalty, we got another one, and another one, oh no there's another, that's a second one, it happened again, we did it again, make that two]
  refund:
    data:
      - examples: [give us our time back, she was just saying it we didn't really get one, there was no penalty he made it up, that was a mistake give us our time back, we weren't meant to turn that one over, my brother was just being silly, he was only joking about the penalty,
          that wasn't a penalty after all, we didn't really get a penalty, take that penalty away, cancel the penalty, it was an accident don't count it, she said penalty by mistake,
          we read the card wrong it's not a penalty, that one doesn't count, can you take that penalty off, nobody got a penalty]
  combine:
    data:
      - slots: {pronoun: true}
        examples: [put those two together, let's wind him up, use it on (him|her|it|that), combine them, add them together, stick it in (him|there), try these two together,
          "use {piece_name:cards} on (him|her|it|that|them)", "give (him|her|it) {piece_name:cards}", "put {piece_name:cards} in (him|it|there)", "use it on {piece_name:cards}",
          "{piece_name:cards} fits (him|it)"]
      - examples: ["use {piece_name:cards} on {piece_name:cards}", "we want to (put|try) {piece_name:cards} (in|with) {piece_name:cards}", "maybe {piece_name:cards} opens {piece_name:cards}",
          "maybe {piece_name:cards} is for {piece_name:cards}", "{piece_name:cards} goes (in|with|on) {piece_name:cards}", "does {piece_name:cards} fit {piece_name:cards}", "(open|fix|wake up) {piece_name:cards} with {piece_name:cards}",
          "what do {number:cards} and {number:cards} make", "we think {number:cards} belongs with {number:cards}"]
  reveal:
    data:
      - examples: ["we found card {number:card}", "there's a robot it's number {number:card}", "the next card is {number:card}", "i can see a little {number:card} on the floor",
          "look there's {number:card} hiding there", "we've got card {number:card} what now", "she found number {number:card}", "we've found {card_name:card}"]
  machine:
    data:
      - examples: [use a machine, we want to do the green card, let's try the machine, can we press the buttons, "let's (work on|have a go at|look at) the green {number:card}",
          "we want to (do|try|work) {machine_name:card}"]
  hint:
    data:
      - examples: [give us a hint, we need help with this bit, it's too hard give us a clue, we've tried everything, we're getting nowhere, nothing works, help us out a little,
          can you make it easier, "how do we (open|use|fix|wake up|get through) {card_name:card}", "what's {card_name:card} for", "we don't understand {card_name:card}",
          "what goes with {card_name:card}", "what do we do with (card|number) {number:card}"]
      - awaiting: [hint_card]
        examples: ["{card_name:card} please", "{card_name:card} because he won't wake up", "{card_name:card} because we can't open it", "it's {card_name:card} we're stuck on",
          "i think {card_name:card}", "let's do {card_name:card}", "{number:card} is the hard one", "the one with {card_name:card}", "probably number {number:card}"]
  one_more:
    data:
      - examples: [another hint, can we get more help, we can't see it can we get more help, that doesn't make sense to us, we already tried that, we need a better clue, what else,
          go on give us the next bit, that's too cryptic, i don't understand the hint, what does that hint mean, a bit more please, still no idea, say it in an easier way]
  solution:
    data:
      - examples: [tell us the solution, just tell us the code, he's crying just tell us, just tell us what to do, we can't do it tell us, please just say the answer, give it away we don't mind,
          put us out of our misery, can we skip this puzzle, tell us exactly which cards]
  hidden_object:
    data:
      - examples: [find a hidden object, we can't find anything else, we've looked everywhere, we've run out of cards to take, is there a number we can't see, where should we be looking,
          we can't see any more numbers, anything in this picture, did we find them all]
  dont_know:
    data:
      - {awaiting: [hint_card], examples: [any card, any of them you pick, you choose for us, we don't mind, the most useful one, whatever we should do first, everything, surprise us]}
  cancel:
    data:
      - awaiting: [machine, dials, word]
        examples: [leave the machine, we don't know yet let's come back later, we'll do it later, skip this for now, we need more cards first, not this one, stop the machine, go back to the cards,
          we opened the wrong machine, we can't do this yet, let's leave it, forget the machine]
      - awaiting: [hint_card, solution_card]
        examples: [no hint, we figured it out, we don't need one now, actually we've got it, we want to try by ourselves, no hint after all, dad says no hints]
  describe_machine:
    data:
      - awaiting: [machine, dials, word]
        examples: [describe the machine, what does joined mean, what's a (pin|dial|tap|lever), what are pins, what do we have to do here, how many do we pick, how many (pins|buttons|dials) are there, which one is which,
          how do we say our answer, what are we choosing, which end is the first, how are they numbered, explain this machine, i don't understand the machine]
  time:
    data:
      - examples: [how long did we take, how fast were we, how much time was left, have we got ages, is it nearly over, are we going too slowly]
  finish:
    data:
      - examples: [we escaped, we won we won, woohoo we escaped, yay we did it we're out, that's the end of the story, there are no cards left we won, we solved the whole thing]
  score:
    data:
      - examples: [how many lights did we get, are we good at this, did we get full marks, why didn't we get five, how many did we get out of five]
  help:
    data:
      - slots: {topic: wrong_code}
        awaiting: [confirmation, verdict, digits]
        examples: [do we lose time if it's wrong, what if it's wrong, what happens if it's not right, will it cost us, is it risky, do we get another go, how much do we lose if it's wrong,
          can we try again if it's wrong, do we lose if it's wrong]
      - slots: {topic: machine_cost}
        awaiting: [machine, dials, word]
        examples: [what happens if we pick the wrong ones, do we lose time if it's wrong, can we just try them all, what if we get it wrong, is it safe to guess, how many goes do we get]
      - slots: {topic: overtime}
        examples: [what happens if we run out of time, do we lose if we're too slow, what happens at zero, does it blow up when the time ends, what if it takes more than an hour]
      - slots: {topic: penalties}
        examples: [why did we lose time, what did we do wrong, why was that a penalty, is a penalty bad, are we out if we get a penalty, do we lose if we get lots of penalties]
      - slots: {topic: players}
        examples: [he's going to bed so it's just us two, someone has left, my sister wants to join in, does it matter if one of us leaves, there are five of us now]
      - slots: {topic: word}
        examples: [what's a keyhole, what does that word mean, what's a (cylinder|crate|galley|panel|fuse|hatch), what does derelict mean, what is a keypad, what does unforeseen mean]
      - slots: {topic: booklet}
        examples: [where's the booklet, which page is it on, who should look in the booklet, is it the little book, is looking in the booklet cheating]
      - slots: {topic: why_ask}
        awaiting: [verdict]
        examples: [why don't you know the answer, so what exactly are you for, what good are you then, can't you check it, i thought you knew, is it right or not, how are we supposed to know, so did it work]
      - slots: {topic: setup}
        awaiting: [start]
        examples: [which card is the first card, what do we do first, where's the first card, do we turn it over now, who reads it, do we read both sides]
      - slots: {topic: next}
        examples: [what now, we don't know what to do, so what happens now, what do we do with these cards, okay and then what, what are we looking for]
  chat:
    data:
      - slots: {topic: blame}
        examples: [that's your fault, it wasn't my fault he told me to pick it, it's not my fault, i didn't mean to pick it, aw man that's your fault jake, she made us lose time, i told you not to, it wasn't me it was him, i told you that wasn't it, nobody listens to me, i said it was wrong but nobody listened, you ruined it, why did you pick that card, he messed it up]
      - slots: {topic: happy}
        examples: [yay he woke up, it opened, we're so clever, i found it, we're good at this, that was a cool puzzle, hooray the door, i solved that one, we're nearly out]
      - slots: {topic: story}
        examples: [button is a funny name, i have a wind up robot at home, hoth is where the wampa lives, i like the (cat|robot|whale), that picture is funny, poor whale, the robot is cute,
          we won't leave you behind, are you okay ship, i've seen this in the film, it's cold on hoth, is the cat all right, this is like a real escape room,
          this is my first escape room, we did a real escape room once, it's as cold as hoth outside, hoth looks colder than our house, i've got a wind up toy like that]
