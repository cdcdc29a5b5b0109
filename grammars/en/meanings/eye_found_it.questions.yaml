# Questions about the game in play, which change nothing.
intents:
  score:
    data:
      - examples: [what's the score, who's (winning|losing|in the lead|last), how many (points|chips) (have i got|do i have),
          "how many (points|chips) (has|does) {player:_} (got|have)", am i winning, "is {player:_} (winning|ahead)", who came (second|last|third),
          who won the game, "did (i|{player:_}) win", what were the final scores, how's everyone doing, is it (a tie|close),
          "{player:_} (won|is the winner)", did i get a (chip|point), "did {player:_} get (his|her) chip", how far behind am i, read out the points,
          who has the most chips]
  counts:
    data:
      - examples: ["how many did (i|{player:_}) (find|get)", who (won|got) (that|the last) (search|round|chip), who found the most,
          what were the counts, did you get my (count|number), "what have you got (me|{player:_}) down for", have we counted everyone,
          "why did {player:_} get the chip", who hasn't said their number yet, how many rings did i say, "did {player:_} (get|find) {ring_number:_}",
          "did i say {ring_number:_}", "what did you say {player:_} (got|had)"]
  whose_turn:
    data:
      - examples: [whose (turn|go) is it, "is it (my|{player:_}'s) (turn|go)", "who's (next|after me|after {player:_})", when is it my turn,
          have i had my (turn|go), who's (meant|supposed) to be (rolling|going), i've lost track of whose go it is, am i next, "did we skip (someone|{player:_})", who (goes|plays) now,
          it's my turn, (should|do) i roll now]
  players:
    data:
      - examples: [who's playing, who's in (the|this) game, what (names|players) have you got, "is {player:_} (playing|still in)",
          how many of us are playing, "did you add (her|him|{player:_})", tell me the players, what order are we (in|playing in), what am i called]
  ships:
    data:
      - examples: [where is everyone, which planets are (free|empty|taken), where (can|could) i (go|fly), where am i,
          (which|what) planet am i on, where are all the ships, "where (is|did we put) {player}'s ship", "(which|what) planet is {player} on",
          "where is {player}", "is planet {planet_number:planet} (free|empty|taken)", "(who's|is anyone) on planet {planet_number:planet}",
          "is (anyone on|someone on) the {death_star:planet}", "is the {death_star:planet} free", "who's on {scene:planet}", did i (fly|move) already]
  damage:
    data:
      - examples: [is my ship (broken|damaged|okay|fixed), whose ship is (broken|damaged), is (anyone|anybody) damaged,
          "is {player}'s ship (broken|damaged|okay|repaired)", am i still (broken|damaged), has my ship been (repaired|fixed) yet,
          should my ship be (red|on the red side), did (i|we) get hit, how many asteroids have i had]
  can_fly:
    data:
      - examples: [can i (fly|move) (now|this turn|yet), am i allowed to (fly|move) now, "can {player} (fly|move) (now|this turn)",
          why can't i (fly|move), is it too late to (fly|move), can i still fly]
  last_roll:
    data:
      - examples: ["what did (i|we|you|{player:_}) roll", what was the last roll, what (does|did) the (die|dice) say,
          did (i|you|we) roll (already|yet), have i rolled yet, was that (an asteroid|a flip|a search),
          did i (get|roll) (an asteroid|a flip|a new card), what did i get on the dice, which face came up]
  which_flip:
    data:
      - examples: [(which|what) planets do we (flip|turn over), which ones get (flipped|turned), do we flip (now|them all|this one),
          what do we turn over, "does planet {planet_number:_} (flip|get turned over)", did we need to flip]
  which_card:
    data:
      - examples: [what are we (looking|searching) for, (which|what) card (is it|do we look at|was it), what do we (have|need) to find,
          which (number|slot) did you say, i forgot (which card|what we're looking for), "what's on card {slot_number:slot}",
          what are the cards just now, "is it card {slot_number:_}", are we searching (now|yet)]
  dispute:
    data:
      - examples: [does (this|that|this one|half of one|a broken one) count, "does a {thing:_} count",
          does a (stick|shadow|picture of one|toy one) count, "does a {thing:_} count as a {thing:_}", "can any {thing:_} count for the {thing:_}",
          "that (one's|is) not a {thing:_} it's a stick", that (one|ring) doesn't count, "(he's|she's|{player:_} is) cheating",
          "{player:_} (cheated|is lying|put a ring on nothing)", we can't agree if (it|this) counts, "(is|isn't) this a {thing:_}",
          it's a different colour does it still count, you can only see (its head|a bit of it) is that okay, we're arguing about one of the rings,
          "{player:_} says mine doesn't count", he put one down after the time was up]
  ring_share:
    data:
      - examples: [how many rings (do we each get|do i get|each|should i have), "{player:_} has got more rings than me",
          how do we (share|split|divide) the rings, how many rings (does each player|should everyone) (get|have),
          i haven't got as many rings as (him|her), how many rings do we take]
  chips_left:
    data:
      - examples: [how many chips (are left|are still in the pile|have been drawn), has artoo (come out|been drawn|been found) yet,
          is artoo still in (there|the pile), are there (many|any) chips left, what are the chances of artoo]
  time_left:
    data:
      - examples: [how (long|much time) (is left|have we got), how many seconds (left|to go), how long (have we got|do we have),
          is (the time|it) nearly up, how much longer is this game, are we nearly (finished|at the end), when will (this|it) be over,
          how many more (turns|rounds|searches) are there, is the timer (running|going), is this the last round, is time up]
  which_timer:
    data:
      - examples: [how long (is|do we get for) (a|each) search, is there a (timer|time limit), is the timer (on|off),
          what's the timer set to, how (long|many seconds) do we (get|have) to (search|look), did you (change|turn off) the timer, is the search timed]
  which_options:
    data:
      - examples: [are we (playing|on) (beginner|expert), (which|what) (mode|level|version) is this, are we using (real|the real) chips,
          who has the head start, "does {player:_} have a head start", what (options|settings) are on, who's drawing the chips]
  clue:
    data:
      - examples: [(give me|can i have|i need) a (clue|hint), help me find one, where should i look for it,
          "can you (help|give a clue to) {player}", "{player} (is stuck|needs help|needs a hint)", tell me where one is, am i getting warm,
          another clue please, a bigger clue]
  missed:
    data:
      - examples: [where were (they|the others) hiding, which ones did i miss, where was the (last|other) one,
          "show me the ones {player} missed", where were the ones i didn't find, "where were they on {player}'s planet", did i find them all,
          "where were the {thing:_}"]
  how_many:
    data:
      - examples: [how many (are there|were there) (on my planet|to find), "how many {thing:_} are there", how many are hidden,
          how many should i be looking for, is that all of them, are there any more]
  describe:
    data:
      - examples: ["what (is|are) a {thing:label}", "what does a {thing:label} look like", "who is {thing:label}",
          "which one is the {thing:label}", "i don't know what a {thing:label} is", "(describe|tell me about) {thing:label}",
          "what's {scene:label} like", "which planet is {scene:label}", what is (that|this) (thing|picture) on the card,
          i don't know what this card is]
