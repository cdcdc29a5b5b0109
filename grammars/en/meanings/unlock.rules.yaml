# Questions about Unlock's rules. Each topic has its answer under `explain` in content/en/.
intents:
  help:
    data:
      - slots: {topic: setup}
        examples: ["how do we set (it|this|the game|the cards) up", what do we do with the deck at the start, do we shuffle the cards,
          should i shuffle the deck first, which card do we (start with|turn over first), how do we lay the cards out,
          do the cards go face (up|down), where do we put the deck, how do we get (ready|started), what's the set up,
          do we deal the cards out, which way up does the deck go, do we have to cut the cards out, what do we do before we start the clock,
          do we read the first card before starting, what order do the cards go in]
      - slots: {topic: parts}
        examples: [what do we need to play, what (comes|is) in the box, what (pieces|things) do we need, do we need anything else to play,
          is there a board, do we need dice, which deck do we use, what equipment does it take]
      - slots: {topic: print}
        examples: [print the cards, where do (i|we) get the cards, how do (i|we) print the deck, can you print them for us,
          we don't have the cards, where are the derelict cards, do we need a printer, we haven't printed anything]
      - slots: {topic: goal}
        examples: [how do we win, what's the (goal|point|aim) of the game, what are we (trying|supposed|meant) to do, how does it end,
          how do we know when we've (won|finished|escaped), who wins, can we lose, how do we escape, when is the game over, what's the object of this]
      - slots: {topic: players}
        examples: [how many (people|players) can play, can i play (on my own|by myself|alone), is it okay with two players,
          are we all on the same team, do we play against each other, can someone else join in, is it cooperative, can grandma play too]
      - slots: {topic: turns}
        examples: [whose turn is it, do we take turns, who goes first, who (holds|gets) the cards, can we all look at the cards,
          who is allowed to talk to you, is it my go, can we split the cards between us, are we allowed to talk to each other]
      - slots: {topic: colours}
        examples: [what do the (colours|colors) mean, what (kinds|types|sorts) of cards are there, why are the cards different colours,
          explain the card colors, what are all the different cards, which colour is which]
      - slots: {topic: objects}
        examples: [how do we (combine|add|use) two (things|cards|objects), what are the (red|blue) (cards|numbers) for, how does combining work,
          what do we do with a (red|blue) card, why is this card (red|blue), how do we use an (object|item), how does the adding up work,
          do we add the numbers together, how do i use one thing on another, what's an object card]
      - slots: {topic: same_colour}
        examples: [can we (add|combine) two (red|blue) cards, can you put two (reds|blues) together, can a red go with (a red|another red|a green|a yellow),
          can we add three cards together, does it have to be a red and a blue, can we combine a (grey|green|yellow) card, what if they're both (red|blue|the same colour),
          can i add blue to blue, which colours can be added, can we combine more than two, can we subtract the numbers]
      - slots: {topic: no_card}
        examples: [what if there's no card with that number, the total isn't in the deck, we added them and there's no such card,
          what happens if the sum doesn't exist, does a wrong (sum|combination) cost time, there isn't a card for our total, what if we combine the wrong things]
      - slots: {topic: modifiers}
        examples: [what's a modifier, what do we do with (a|the) plus number, there's a number with a plus in front, is there a card for the modifier,
          do we take a card for the plus number, how do modifiers work, what does the plus (sign|mean), what do we add the modifier to, why does it have a plus on it]
      - slots: {topic: letters}
        examples: [what do the letters mean, what do we do with a letter card, can we (add|combine) a (letter|lettered card), this card has a letter on it instead of a number,
          how do we get a hint for a (letter|lettered) card, what's the little number under the letter, we see a letter in the picture what now]
      - slots: {topic: machines}
        examples: [what are the green cards, how do machines work, what do we do with a green card, we've got a green one what now,
          how do we (use|work|operate) a machine, what does green mean, what's a machine card, why is this card green]
      - slots: {topic: machine_cost}
        examples: [what happens if we get the machine wrong, does a machine cost time, can we lose time on a machine, can we just guess on the machine,
          why won't the machine work yet, can we come back to a machine later, is there a penalty for messing up a machine]
      - slots: {topic: codes}
        examples: [what are the yellow cards, how do we (enter|put in|give you|try) a code, what does yellow mean, we've got a yellow one what now,
          how do codes work, where do we type the code, how do we open a lock, why is this card yellow]
      - slots: {topic: digits}
        examples: [how many (digits|numbers) (is|are in) a code, how long is (a|the) code, can a code (start|begin) with (zero|0), does the zero count,
          do we say the card number with the code, are codes always four digits, what if we only have three digits, can a code have letters]
      - slots: {topic: wrong_code}
        examples: [what happens if (the code is wrong|we get a code wrong), how much (time|many minutes) does a wrong code cost, do we lose time for a wrong code,
          can we just guess codes, how many (tries|guesses|goes) do we get, what if we say the same wrong code twice, is there a penalty for a wrong code,
          does it cost anything to try a code, what if you mishear the code, do we get charged again for the same code]
      - slots: {topic: grey}
        examples: [what are the (grey|gray) cards, what does (grey|gray) mean, what do we do with a (grey|gray) one, why is this card (grey|gray), what's a place card]
      - slots: {topic: penalties}
        examples: [what's a penalty, what do we do with a penalty card, why do you get penalties, what happens (if|when) we (get|draw) a penalty,
          how do penalties work, where's the penalty button, what does the skull mean, how do you get a penalty]
      - slots: {topic: penalty_cost}
        examples: [how (much|many minutes) does a penalty cost, how long is a penalty, how much time do you lose for a penalty,
          what's a penalty worth, do we (keep|discard) the penalty card, how bad is a penalty]
      - slots: {topic: hidden}
        examples: [what are hidden (objects|numbers), how do hidden numbers work, can numbers be hidden in the pictures, what do hidden numbers look like,
          what do we do (if|when) we find a hidden number, does hidden object help count as a hint, what does the hidden object button do]
      - slots: {topic: taking}
        examples: [when (can|do) we (take|turn over|flip) a card, how do we get (new|more) cards, what do we do when we see a number,
          what are the numbers on the picture for, how do we know which card to take, what do the numbers in circles mean]
      - slots: {topic: peeking}
        examples: [can we look through the deck, are we allowed to (peek|look at the other cards), can we spread the cards out, is it cheating to look at the backs,
          can i turn over any card, may we search the deck, can we look at the next card, i saw a card by accident]
      - slots: {topic: telling}
        examples: [do we have to tell you every card, do you know which cards we have, do you need to know what we find, should we tell you when we take a card,
          how do you know where we are, do we have to say the sums out loud]
      - slots: {topic: discarding}
        examples: [what does discard mean, when do we discard cards, what do the crossed out numbers mean, where do discarded cards go,
          how do we know what to throw away, why are some numbers crossed out, do we ever need discarded cards again]
      - slots: {topic: reuse}
        examples: [can we use a card twice, can (a card|an object) be used more than once, do we keep cards after using them, can we use the same thing again,
          how long do we keep a card]
      - slots: {topic: time_limit}
        examples: [what's the time limit, how long do we get altogether, how much time do you get at the start, is there a time limit, is it always an hour,
          can we change the time limit, how many minutes does the game give you]
      - slots: {topic: overtime}
        examples: [what happens (when|if) (the time runs out|we run out of time|the clock hits zero), do we lose when time is up, can we keep playing after the time,
          what's overtime, is it game over at zero, what if we don't finish in time, can we go over the hour, do we have to stop when the timer ends]
      - slots: {topic: pausing}
        examples: [are we allowed to pause, is pausing (allowed|cheating), how do we pause, does the clock stop if we take a break, does pausing cost anything,
          is it possible to take breaks]
      - slots: {topic: saving}
        examples: [will you remember our game, does it save, can we finish this tomorrow, what happens if (we unplug you|the power goes off),
          will we lose our place, is the game saved, what if we switch you off]
      - slots: {topic: undoing}
        examples: [how does undo work, what if we make a mistake, can a (hint|penalty) be undone, do we get the time back if we undo, what if we said something by accident]
      - slots: {topic: hints}
        examples: [how do hints work, do hints cost (time|anything|points), how many hints (can we have|are we allowed|do we get), is there a penalty for hints,
          how do we ask for a hint, does a hint lose us lights, are hints free, does hearing a hint again count, does every card have a hint,
          is it bad to use hints, what happens if we take a hint, will a hint give it away]
      - slots: {topic: solutions}
        examples: [what's the difference between a hint and a solution, how do solutions work, does the solution count as a hint,
          what if the hints aren't enough, what does asking for the solution cost, what if we're totally stuck]
      - slots: {topic: no_spoilers}
        examples: ["(what's|tell us) the (door|secret) code", do you know the code, what's the password, what is the code,
          whisper the code to me, "what's the {card_name:_} code", "{card_name:_} what's the {card_name:_} code", tell us how it ends, what's the first digit of the code]
      - slots: {topic: lights}
        examples: [what are the green lights, how (is the score|are the stars) worked out, how do we get five (lights|stars), how does scoring work,
          what's the best score you can get, is the score official, why did we lose a light, what makes the score go down]
      - slots: {topic: booklet}
        examples: [where's the solution booklet, what booklet, how do we check (it|the code), where do we look it up, we lost the booklet,
          how can we tell if the code is right, where are the answers]
      - slots: {topic: why_ask}
        examples: [that's why we're asking you, why can't you check (it|the code), why don't you know the code, you tell us, you have all the codes so is it wrong,
          aren't you supposed to know, don't you know the answers, we're asking you if it's right, why don't you have hints for this]
      - slots: {topic: app}
        examples: [do we need the app, can we use the app as well, are you the app, do we need a phone or tablet, what does the app do, can we play without the app,
          do you replace the app]
      - slots: {topic: teach}
        examples: [how do i teach you the codes, can you learn the answers, is there a way to give you the codes, how do we add our own box, can you be taught]
      - slots: {topic: advantage}
        examples: [what are advantage cards, how many advantage cards do we pick, what do we do with the advantages, do we choose advantage cards]
      - slots: {topic: replay}
        examples: [can you play an adventure twice, is it replayable, do the cards get destroyed, do we have to (cut|tear|fold) the cards, will it be the same next time]
      - slots: {topic: writing}
        examples: [can we use (a pen|paper|a calculator), are we allowed to write things down, do we need a pencil, can we write on the cards]
      - slots: {topic: notes}
        examples: [take a note, make a note that the star is four, write this down, read our notes, remember this for us, what did we note down, note that down]
      - slots: {topic: read_backs}
        examples: [stop asking us to confirm, why do you keep asking if that's right, do we have to say yes every time, stop repeating everything back, don't check every time]
      - slots: {topic: sharing}
        examples: [send it to my phone, email us the result, can you post our score, text the result to grandma, where is the result card saved, how do we share our score]
      - slots: {topic: music_volume}
        examples: [music (quieter|louder), the music is too (loud|quiet), turn the music (down|up) a bit, lower the music]
      - slots: {topic: adventures}
        examples: [which (one|adventure) is (easiest|best for beginners|best for kids), which should we (start with|do first), what do you recommend,
          we've never played before which one, we don't own the box, is there an easy one, which is the simplest]
      - slots: {topic: next}
        examples: [what do we do (now|next), where do we go from here, what should we (look at|try|work on) next, we don't know what to do, now what,
          where do we (start|begin), what's the next step, what are we meant to be doing now]
