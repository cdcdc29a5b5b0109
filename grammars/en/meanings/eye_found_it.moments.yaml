# More of what is said at each moment of the game: implied answers, pronouns, corrections, remarks.
intents:
  set_variant:
    data:
      - slots: {variant: beginner}
        awaiting: [variant]
        examples: [this is our first time playing, we only got it (today|yesterday|for christmas), we don't know the game yet,
          nobody's played it before, she can't read yet, he's only little so the easy way, the simple version, the kiddie one, go easy on us,
          start with the basics, the normal way, the starter one, we'd better not do expert, just the regular game, we're rubbish at it,
          we've only played once, the kids are four and six so beginner]
      - slots: {variant: expert}
        awaiting: [variant]
        examples: [we play (all the time|every day), we know it really well, the big kids one, the super hard one, bring it on, we're jedi masters,
          the toughest you've got, the easy one is boring, we did beginner last time, we're ready for the hard level, pro mode, the proper full game,
          i'm really good at finding things]
      - slots: {variant: beginner}
        awaiting: [variant]
        examples: [(he|she) wants expert but let's do beginner]
      - slots: {variant: expert}
        awaiting: [variant]
        examples: [i'm not a baby i want the hard one]
      - slots: {variant: beginner}
        awaiting: [variant]
        examples: [it's my first time, take it easy on us]
      - slots: {variant: beginner}
        awaiting: [variant]
        examples: [expert no no beginner (he'll|she'll) cry, is my first time, we got a five year old so take it easy]
      - slots: {variant: expert}
        examples: [wait go back we want expert, we changed our minds we want expert]
      - slots: {variant: beginner}
        examples: [wait go back we want beginner, we changed our minds we want beginner]
  youngest:
    data:
      - examples: ["{player} is (supposed|meant) to (go first|start)", "no {player} (goes first|starts)", "{player} should be first",
          "can {player} have the first (go|turn)", "we said {player} was first", "it's {player}'s birthday so (he|she) starts",
          "actually {player} is the youngest", "make {player} go first"]
      - awaiting: [youngest]
        examples: ["{player} of course", "{player} is our baby", "{player} is still (a toddler|in preschool)", "{player} is the tiniest",
          "it's {player} (he's|she's) {age:_} and a half", "{player} is only {age:_} so (him|her)", "i'm {player} and i'm {age:_}",
          "{player} but only just", "{player} i guess", "mum says {player}", "that's easy it's {player}"]
      - awaiting: [youngest]
        examples: [can i go first anyway, "{player} (he's|she's) {age:_} and three quarters"]
  oldest:
    data:
      - awaiting: [youngest]
        examples: ["{player} is the oldest (he's|she's) {age:_}", "{player} is really old", "{player} is the (grown up|big one)",
          "definitely not {player}", "it isn't {player}"]
  add_player:
    data:
      - examples: ["{usual_name:player} is playing (too|as well)", "(wait|oh) {usual_name:player} wants to play as well",
          "we left out {usual_name:player}", "can {usual_name:player} have a ship", "{usual_name:player} is going to join in",
          "{usual_name:player} just came in can (he|she) play", my friend's here can (he|she) join in, "let's have {usual_name:player} in as well",
          we've got an extra person now, (my sister|my brother|my cousin) wants a turn too]
  remove_player:
    data:
      - examples: ["{player} (isn't|is not) going to play after all", "{player} changed (his|her) mind about playing",
          "{player} is just (watching|helping)", "{player} has to (cook dinner|take a call|go out) so count (him|her) out",
          "{player} doesn't want to do it anymore", "{player} is leaving us", "{player} has stormed off", "{player} went to bed so it's just us",
          "we've lost {player}", "{player} says (he's|she's) out", "say bye to {player}"]
  ready:
    data:
      - awaiting: [layout]
        examples: [all done, yes that's done, okay they're all out, "we've all got {ring_number:_}", "everyone has {ring_number:_} rings",
          we've done the (planets|cards|rings), the ships are on, we've numbered them, cards are shuffled, three cards are out,
          we've all got (ours|our rings), it's ready, okay go ahead we've done it, what comes after that, we've put them in a circle,
          everyone has a ship, done and done, right that's sorted]
      - slots: {everything: true}
        awaiting: [layout]
        examples: [we've set (everything|it all) up already, the whole (thing|game) is set up, planets cards and rings are all done,
          we did all the set up before, everything is ready let's play]
      - awaiting: [roll]
        examples: [(flipped|turned) them, they're all turned over now, we did the planets, my ship is upside down now, okay it's on the red side,
          i've moved my ship, i've landed, i fixed my ship, all the empty ones are flipped]
      - awaiting: [roll]
        examples: [i (flew|moved) already, i've already moved my ship]
      - examples: [okay we've done that, we did that already]
      - awaiting: [layout]
        examples: [we've been ready for ages]
      - awaiting: [layout]
        examples: [we been ready for like a year, all the planets are on the table]
  roll:
    data:
      - examples: [can you do it for me, you do the rolling, (shake|roll) it for (him|her), ready for the next roll, okay next roll,
          let's have another throw, come on give me a search, roll and no asteroids please, i've moved now roll, i've landed so roll the dice,
          do the dice, my go roll it, just roll already, "{player:_} is ready to roll", "{player:_} rolls", (he|she) wants you to roll, spin it,
          one more roll, let her roll, card's changed go ahead and roll]
  rolled:
    data:
      - slots: {face: flip}
        examples: [i got the (turn over|flip over|swirly) (one|thing), it says (flip|turn) the planets, it's the planet one,
          i got the (round|circle) arrow, the one that turns the planets over, it came up with the planets picture]
      - slots: {face: asteroid}
        examples: [i got the rock thingy, oh no i got (hit|crashed), it's the (space rocks|crashy one|bad one with rocks),
          i crashed into an asteroid, an asteroid hit (me|my ship), another rock, the one that breaks your ship, i got the meteor shower]
      - slots: {face: new_card}
        examples: [i got the card thingy, it says (change|swap) a card, i get to (change|swap) a card, it's the (hologram|card swap) one,
          i got the little card picture, the one with the blue card]
      - slots: {face: search}
        examples: ["i got (a|the) search [one]", it's search time, i rolled the (alarm|looking one|magnifying glass), it says we have to search,
          "{player:_} got search {slot_number:slot}", "it's a search for card {slot_number:slot}", "yay search number {slot_number:slot}",
          "it landed on the number {slot_number:slot}", "we're searching card {slot_number:slot}"]
      - examples: ["oh (goody|great|look) {face} again"]
  fix_roll:
    data:
      - awaiting: [roll, card, search]
        examples: ["(oops|sorry) i read it wrong it's {face}", "i said the wrong thing it was {face}", "you heard wrong i said {face}",
          "my mistake the dice says {face}", "i looked again and it's actually {face}", "that was meant to be {face}", "change my roll to {face}"]
      - slots: {face: search}
        awaiting: [roll, card, search]
        examples: ["(oops|sorry) i read it wrong it's search {slot_number:slot}", "wrong card it was search {slot_number:slot}",
          "no i said search {slot_number:slot}", "we should be looking for card {slot_number:slot}",
          "it's supposed to be card {slot_number:slot} not {slot_number:_}"]
  stay:
    data:
      - examples: [i'm fine here, i'm keeping my planet, this planet's good, i'm not leaving, no i'll stay, "{player:_} isn't (moving|flying)",
          (he|she) doesn't want to move, i'll stick with this one, same place as before, "i'm staying on the {death_star:_}",
          "i'm staying on planet {planet_number:_}", we'll leave it there, no thanks i like this one]
  fly:
    data:
      - examples: ["{player:_} picks planet {planet_number:planet}", "(he|she) wants planet {planet_number:planet}",
          "i moved over to planet {planet_number:planet}", "whoosh planet {planet_number:planet} here i come",
          "no i meant planet {planet_number:planet}", "i said planet {planet_number:planet} not {planet_number:_}",
          "(he|she) flew to the {death_star:planet}", "i choose {scene:planet}", "{scene:planet} here i come",
          "i'm landing on the {scenery:planet} planet", "i want the one with the {scenery:planet}"]
      - awaiting: [roll]
        examples: [i want (that|this) one, that one over there, i'm going there, "the one next to {player:_}"]
  replace_card:
    data:
      - awaiting: [card]
        examples: [okay i swapped it, we took one out, i changed the hard one, new card is out, i picked one, this one can go,
          i put it at the bottom, (he|she) swapped one, swapped, we've changed the card, that one's gone now]
      - awaiting: [card]
        examples: ["i'm taking out (card|number) {slot_number:slot}", "{slot_number:slot} is going",
          "(he|she) picks (card|number) {slot_number:slot}", "we swapped the {slot_ordinal:slot} one", "the {slot_ordinal:slot} one is too hard",
          "take away the {thing:label}", "i hate the {thing:label} one", "we took out the {thing:label}"]
      - awaiting: [card]
        examples: ["i got rid of the {thing:label} because it's too hard"]
  label_card:
    data:
      - awaiting: [card, roll]
        examples: ["this one's got a {thing:label} on it", "the new card has a {thing:label}", "we got a {thing:label} card",
          "ooh the new one's {thing:label}"]
  search_done:
    data:
      - awaiting: [search]
        examples: [i didn't mean pause i meant done, i meant to say done not pause, just go to the counting]
      - awaiting: [search]
        examples: [okay stop, that's it we're finished, i can't find any more so stop, i've got them all you can stop, pencils down,
          we've all stopped, that's all of them, everybody's got theirs, no more looking, we give up on this one, stop the timer we're done,
          you can stop now, let's see how many we got, okay that's time, i say it's over, finished finished, end it now]
      - awaiting: [search]
        examples: [we can't find any let's stop, there's none left let's count]
  found_it:
    data:
      - awaiting: [search]
        examples: [i see it, got it got it, that's two, i've got three already, there there there, one more over here, ha found you, it's so tiny,
          is that one, look (mum|dad) there's one, oh it's in the corner, i spotted one by the door, i'm going to win this, quick quick,
          come on where are you, i'm looking, hmm where could it be, i've got loads]
      - awaiting: [search]
        examples: ["{player:_} move your (arm|hand|head) i can't see", get out of the way, stop pushing, shh i'm concentrating, don't tell me,
          "no peeking {player:_}", "look {player:_} it's right there", "keep looking {player:_}", pass me a ring, "hurry up {player:_}",
          "good spot {player:_}"]
      - awaiting: [search]
        examples: [quit bumping me, you're on my side]
  more_time:
    data:
      - awaiting: [search]
        examples: [slow the timer down, we need a few more seconds, wait wait i'm still looking, she needs a bit longer,
          can (he|she) have extra time, it's going too fast, don't count down yet, give us a bit more, longer please]
  rings:
    data:
      - awaiting: [rings]
        examples: ["(he|she) only found {ring_number:count} but (he|she) tried really hard", "i got {ring_number:count} that was easy",
          "{ring_number:count} of them look", "i put down {ring_number:count}", "looks like {ring_number:count}",
          "(he's|she's) holding up {ring_number:count} fingers", "we counted {ring_number:count}", "mine's {ring_number:count}",
          "that makes {ring_number:count}", "{ring_number:count} altogether", "only {ring_number:count} sadly", "{ring_number:count} good ones",
          "i spotted {ring_number:count} but ran out of time", "{ring_number:count} for (him|her)", "about {ring_number:count}",
          "{player} found loads like {ring_number:count}", "(he|she) got lots i think {ring_number:count}",
          "{player} managed {ring_number:count} which is brilliant", "i have {ring_number:count} how many have you got"]
      - slots: {count: 0}
        awaiting: [rings]
        examples: [i didn't get a single one, mine was too hard i got none, (he|she) didn't put any down, no rings down, i couldn't see any,
          not even one, my planet was empty, i missed them all, nothing here, (he|she) has none sadly, i didn't have time to find any, no i didn't]
      - awaiting: [rings]
        examples: ["only {ring_number:count} because my planet's too hard", "{ring_number:count} because i ran out of time",
          "just {ring_number:count} it's not fair", "{ring_number:count} but i nearly had another", "{ring_number:count} yay"]
      - awaiting: [rings]
        examples: ["i got {ring_number:count} and i'm only {age:_}", "{ring_number:count} that one's just a rock",
          "{ring_number:count} the other one isn't real"]
  adjust_rings:
    data:
      - slots: {fewer: true}
        examples: ["one of {player}'s rings is on the wrong thing", "{player} counted one twice", "{player}'s last one wasn't a real one",
          "we're not counting one of {player}'s", "minus one for {player}"]
      - examples: ["{player} just spotted one more", "{player} forgot to count one", "let {player} have the extra one", "plus one for {player}",
          "{player}'s other one counts too"]
  "yes":
    data:
      - awaiting: [confirmation]
        examples: ["yep {player:_} wins (again|it)", can i have my chip now, that's what we had, you've got them all right,
          perfect give out the chip, "{player:_} gets the chip then", sounds about right, go ahead and draw]
      - awaiting: [confirmation]
        examples: [very good, that's it exactly, you got it]
  skip_turn:
    data:
      - examples: ["{player} has gone to the (toilet|kitchen) skip (him|her)", (he|she) isn't here so move on, "come back to {player} later",
          "go on without {player} this turn", i'll miss this go, (he|she) doesn't want a go, "jump over {player}",
          "{player} is getting a drink so next person"]
      - awaiting: [rings]
        examples: [(he|she) wasn't (playing|searching) that time, (he|she) missed that one]
  give_chip:
    data:
      - slots: {latest: true}
        examples: ["that chip was supposed to be {player}'s", "no {player} won that chip", "the point should be {player}'s",
          "wrong person the chip is {player}'s", "let {player} have that chip instead"]
  dispute:
    data:
      - examples: [is half of one allowed, does it count if it's (only half showing|tiny|upside down|a statue), can we count this one,
          i think that one should count, that's not fair that isn't one, is a baby one okay, "{player:_} ringed the same one twice",
          "{player:_} (moved|bumped|knocked) my rings", "{player:_} started looking early", "{player:_} was peeking",
          "{player:_} kept looking after the time", should we let (him|her) have it]
      - awaiting: [search]
        examples: [is this one, "{player:_} is (blocking|covering) my planet", "{player:_} is looking at mine"]
  score:
    data:
      - examples: [how many have i got now, who's got more, "am i (beating|ahead of) {player:_}", what's everybody on,
          how many chips has everyone got, is anyone winning yet, have i got any points, who's going to win, am i losing, score check,
          "did {player:_} get any points", who has the least]
  whose_turn:
    data:
      - examples: [is it me, me next, who's on, who has the dice, is it still my (go|turn), do i go now, "has {player:_} finished (his|her) turn",
          who's up after this, "why is it {player:_}'s turn"]
      - examples: ["{player:_}'s turn to (fly|roll)", "your turn {player:_}", "go on {player:_} it's you"]
  which_card:
    data:
      - awaiting: [search]
        examples: [which one are we finding, what number card, what was it again, what's the thing, is it the (first|middle|last) card,
          what am i looking for, which picture]
  help:
    data:
      - slots: {topic: new_card}
        awaiting: [card]
        examples: [which card do i take out, how do i do the swap, what do i do with this card, where do i get the new one,
          do i take it from the top, what does swap mean]
      - slots: {topic: must_swap}
        awaiting: [card]
        examples: [can i pick any of them, does it matter which one, can i leave them as they are, i like all of these, do i get to choose,
          can we skip the swap]
      - slots: {topic: swap_tip}
        awaiting: [card]
        examples: [which one should i pick, i don't know which to swap, you choose one, which is the hardest]
      - slots: {topic: death_star}
        examples: [why not the death star, can i put my ship on the death star, do we turn the death star too, is the death star allowed,
          there's nothing on the back of the death star, does the death star count as a place]
      - slots: {topic: sharing}
        examples: ["can i go on the same planet as {player:_}", "i want to go where {player:_} is", "{player:_} is on the one i want",
          "can we both be on the {death_star:_}", "{player:_} took my planet", why can't i go there]
      - slots: {topic: r2d2}
        examples: [how many points is artoo, what's artoo worth, is artoo good, what if i get artoo, is artoo the winning chip,
          what happens when someone finds artoo, do we stop when artoo comes out, can you lose even with artoo]
      - slots: {topic: ship_choice}
        awaiting: [layout, players, youngest]
        examples: [i want the (red|blue) ship, we both want the same ship,
          which ship is mine, who gets which ship]
      - slots: {topic: damaged_search}
        examples: [do i lose if my ship (is broken|gets hit), am i out now that i'm damaged, is my ship dead, does an asteroid take away my points,
          can i still play with a broken ship]
      - slots: {topic: winning}
        examples: [do we lose if (the time runs out|nobody finds artoo), is it first to (five|ten), how many rounds do we play,
          do we play until the chips are gone, are we playing against each other]
      - slots: {topic: none_found}
        examples: [do i lose a point if i find none, what happens if i don't find any, is it bad if you get zero]
      - slots: {topic: flipping}
        awaiting: [roll]
        examples: [how do we flip them, which way do they turn, do we turn all of them, why are we flipping, what's on the other side]
      - slots: {topic: second_asteroid}
        awaiting: [roll]
        examples: [what if i get another one, is my turn over now, does that end my go]
      - slots: {topic: search_end}
        awaiting: [search]
        examples: [when do we stop, what do i do when i've found them all, how do i finish]
      - slots: {topic: rings}
        awaiting: [search, rings]
        examples: [do i put a ring on it, what do i do when i find one, do i count my rings, how do i count them, which rings do i count]
      - slots: {topic: tie}
        awaiting: [rings]
        examples: ["what happens if i (have|get) the same as {player:_}"]
      - slots: {topic: reading}
        examples: [do we need to (read|be able to read), she can't read is that okay, is there any reading]
      - slots: {topic: forgot_rings}
        examples: [i forgot to put (rings|a ring) on, i saw one but didn't ring it, does it count if i only pointed,
          i found one but the time ran out]
      - slots: {topic: numbering}
        awaiting: [layout, roll]
        examples: [there's no numbers on them, what numbers, which one's number one]
      - slots: {topic: missing}
        examples: [we can't find one of the (planets|ships|rings), there's a planet missing]
      - slots: {topic: order}
        examples: [why do i have to go first, "why does {player:_} get to go first", why can't i start]
      - slots: {topic: flip_occupied}
        awaiting: [roll]
        examples: ["should i flip {player:_}'s", do we do mine, what about the one i'm on]
      - slots: {topic: death_star}
        awaiting: [roll]
        examples: [there's nothing on the back of this one, the big one doesn't have another side]
      - slots: {topic: must_swap}
        awaiting: [card]
        examples: [do i have to, why, must i]
      - slots: {topic: scoring}
        examples: [can i have a chip too, why didn't i get a chip, "why does only {player:_} get one"]
      - slots: {topic: rules}
        awaiting: [variant, players]
        examples: [what's this game about, what do you do in this game]
      - slots: {topic: everyone}
        awaiting: [players]
        examples: [all of us, everybody, the whole family, us, we all are, everyone's playing, me and everyone]
      - slots: {topic: damaged_search}
        awaiting: [roll]
        examples: [is (he|she) out now, am i out]
      - slots: {topic: second_asteroid}
        awaiting: [roll]
        examples: [why does (he|she) miss (his|her) go, why is it not my turn anymore]
      - slots: {topic: start_place}
        awaiting: [layout]
        examples: ["i want the {scenery:_} planet", "i want to start on {scene:_}", can i have this planet]
      - slots: {topic: setup}
        awaiting: [layout]
        examples: [where does this (bit|piece|thing) go, what's this bit for]
  dont_know:
    data:
      - awaiting: [rings]
        examples: ["(less|fewer|more) than {player:_}", "i got (more|less) than {player:_}", not (many|very many), quite a lot, i'm not telling]
  last_round:
    data:
      - examples: [let's stop after this (one|round|go), this is the last one okay, one more each and that's it]
  most_rings:
    data:
      - examples: [that (should have been|was) a tie]
  describe:
    data:
      - awaiting: [search]
        examples: [what does it look like, what is that thing, i don't know what that is]
  counts:
    data:
      - examples: [was it artoo, what was the chip, "what chip did (i|{player:_}) get", so who gets the chip]
  pause:
    data:
      - examples: [hang on we're counting again, give us a minute we've lost a planet, slow down we're still turning them over]
      - examples: ["wait for {player:_}", "wait wait {player:_} is still (turning|flipping) (hers|his)",
          "hang on we're still looking for the {death_star:_}", hold on we can't find the (ships|cards|rings),
          "hang on {player:_} is still (deciding|counting|choosing)", one second (he's|she's) moving (his|her) ship,
          wait (he|she) hasn't picked a card yet, hold on i'm getting the new card, wait let me take my rings off, hang on the planet slipped]
      - awaiting: [search]
        examples: ["pause {player:_} needs (her|his) glasses", pause it i need a drink]
  fix_count:
    data:
      - awaiting: [rings, confirmation]
        examples: ["no it's {ring_number:count} i counted one twice", "oops there's another so {ring_number:count}",
          "wait i had it wrong it's {ring_number:count}"]
  ring_share:
    data:
      - examples: [do we get all the rings, are all these rings mine]
  chat:
    data:
      - slots: {topic: happy}
        examples: [my ship is the prettiest, i named my ship, ooh this side has (snow|trees|a castle), look at my planet]
      - slots: {topic: happy}
        examples: [the new side looks cool, ooh i like this picture]
      - slots: {topic: happy}
        examples: [yay i got a point, i got the most, i'm winning, (woohoo|hooray) my first chip, i'm the best at this, "good finding {player:_}",
          (he's|she's) so good at this, i love this game, i won i won, i won i won i never usually win, high five, that was so quick, i love this planet, "nice one {player:_}",
          ha ha i beat you]
      - slots: {topic: sad}
        examples: [oh no my poor ship, i never get any chips, i always lose, i wanted that chip, (he's|she's) crying now, i'm rubbish at this,
          aw i only got one, i hate asteroids, i didn't win, "{player:_} is upset", "{player:_} is sad (he|she) didn't get one"]
      - slots: {topic: unfair}
        examples: ["{player:_} always wins", it's not fair (his|her) planet is easier, "{player:_} always gets searches", my planet's too hard,
          that's so unfair]
