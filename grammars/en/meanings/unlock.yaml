# Example sentences for Unlock. Questions about its rules are in unlock.rules.yaml.
stand_ins: {card_name: card, piece_name: card, machine_name: card}
synonyms:
  - hint hints clue clues nudge tip pointer
  - code codes password combination passcode
  - clock timer countdown stopwatch
  - penalty penalties
  - adventure adventures mission story scenario
  - hard difficult tricky tough
  - discard bin chuck toss ditch
  - app phone tablet ipad
  - lights stars score rating
  - stuck stumped baffled

intents:
  start_game:
    data:
      - {slots: {game: unlock, adventure: derelict}, awaiting: [adventure], examples: [the derelict, the spaceship one, the one we printed, the one with the (whale|cat|robot), the free one]}
      - {slots: {game: unlock, adventure: hoth}, awaiting: [adventure], examples: [escape from hoth, the (snow|snowy|ice|cold) one, the one in the snow, the one with the tauntaun, the rebel one]}
      - {slots: {game: unlock, adventure: tutorial}, awaiting: [adventure], examples: [the tutorial, the (practice|short|little|learning) one, the one that teaches you, the ten card one]}
      - {slots: {game: unlock, adventure: delay}, awaiting: [adventure], examples: [an unforeseen delay, the smuggler one, the medium one, the one in the prison cell]}
      - {slots: {game: unlock, adventure: jedha}, awaiting: [adventure], examples: [secret mission on jedha, the (hardest|hard|spy|desert) one, the secret mission]}
  list_adventures:
    data:
      - examples: [(what|which) (adventures|stories|missions) (are there|have you got|do you know), is there another adventure like that, what else can we play in unlock,
          what are the choices of adventure, are there any more adventures, read us the list of adventures, what other ones are there]
  describe_adventure:
    data:
      - examples: [how hard is (it|this one|this adventure), is this a difficult one, what (level|difficulty) is (it|this), is it too hard for (kids|beginners),
          which (one|adventure) is (hardest|the most difficult), how tough are they, "how (hard|long) is {adventure}", "what's {adventure} (like|about)", "what is {adventure} what does that mean",
          "is {adventure} any good for children"]
  resume:
    data:
      - examples: [start the (timer|countdown) now, get the clock going, we're back start the time again, unfreeze the clock, set the timer running, we're back from dinner]
      - awaiting: [start]
        examples: [we're all set, ready when you are, everyone's ready, let's (get going|do this), off we go, the cards are all laid out, ready steady go, hit it, bring it on]
  pause:
    data:
      - examples: [(stop|freeze|hold) the (clock|timer|time), pizza's here hold on, someone's at the door, wait we're not ready yet, hang on we haven't set up yet, wait we haven't (cut|sorted|found) the cards yet,
          don't start yet, time out, we need a quick break, the baby's crying stop the time]
  time:
    data:
      - examples: [how long have we got, how's the clock looking, are we running out of time, how many minutes (left|to go), is there much time left,
          how long has it been, is the time nearly up, what does the timer say, do we need to hurry, have we gone over time, how long did that take us]
  clock_state:
    data:
      - examples: [is the (game|clock|timer) (paused|stopped|running|still going), are we (paused|on a break), did you (pause|stop|start) (it|the clock),
          has the (timer|game) started, is time still ticking, did the clock stop, are you timing us, is the timer on, have we started yet, did we unpause]
  change_clock:
    data:
      - examples: [we need more time, can we add time while it's paused, can we have a bit longer, give us some extra time, an hour isn't enough for us,
          "(can we have|give us|we need|we'd like) {duration:seconds} (more|extra|longer)", "stick {duration:seconds} more on the clock",
          "we won't make it (can|could) you give us {duration:seconds}", "we're so close please give us {duration:seconds}",
          "add {duration:seconds} because we were interrupted", "we get a bonus of {duration:seconds}", "bump the timer up by {duration:seconds}",
          "(that cost us|we just lost|dock us|the card says lose|the app docked) {minus_duration:seconds}", "cut the time by {minus_duration:seconds}",
          "make it harder and take {minus_duration:seconds} off"]
  set_clock:
    data:
      - examples: ["can we have {duration:seconds} we have little kids", "make the (clock|timer|time limit) {duration:seconds}", "we only have {duration:seconds} before (bed|dinner)",
          "the app is showing {duration:seconds}", "the clock should (say|be) {duration:seconds}", "change the time to {duration:seconds}", "let's do it in {duration:seconds}",
          "start us at {duration:seconds}", "our timer has {duration:seconds} left so match it", "we want {duration:seconds} instead of an hour", your clock is wrong]
  refund:
    data:
      - examples: [give us our time back, give us (that minute|those minutes|our time|the time) back, we want our (time|minutes) back, that shouldn't have cost us anything,
          put the time back on, can we have that time back, refund the penalty, that penalty wasn't fair take it off, that wasn't really a penalty,
          we didn't deserve to lose that time]
  penalty:
    data:
      - examples: [we got a penalty, we drew a penalty card, the card says press penalty, oh no it's a penalty, we walked into a trap card, it says we lose time, hit the penalty button,
          that one was a penalty, we turned over the skull card, another penalty for us]
  tally:
    data:
      - slots: {about: penalties}
        examples: [did we (get|just get) a penalty, was that a penalty, have we had any penalties, did you count (that|the) penalty, did that count as a penalty,
          how many penalties is that, did you give us a penalty, has the penalty gone through]
      - slots: {about: hints}
        examples: [did we use a hint, have we had any hints yet, did that count as a hint, how many (hints|clues) is that now, was that a hint, how many clues have we asked for]
      - slots: {about: wrong_codes}
        examples: [how many codes did we get wrong, have we had any wrong codes, how many wrong guesses so far, did that count as a wrong code]
      - slots: {about: time}
        examples: [did we lose (any time|time for that), how much time have we lost, did that cost us (anything|time), how many minutes did that cost,
          why did the clock go down, how much did we lose to mistakes, did you take time off]
  code:
    data:
      - examples: ["(oh|wait) it's (upside down|backwards) {digits:code}", "the way (home|out) is {digits:code}", "we worked it out {digits:code}",
          "the (clock|picture|card) (shows|says|reads) {digits:code}", "that makes {digits:code}", "mum (thinks|says) {digits:code}", "see if {digits:code} does anything"]
  code_was_right:
    data:
      - examples: [the code was right, the code (worked|opened it|was correct), we got the code right, the booklet says that code is right, we checked and the code's good]
      - awaiting: [verdict]
        examples: [it (worked|opened|matches|checks out), we got it right, that was it, it's the right one, the door opened, yes it was, yep that's what the book says,
          we were right, it's correct hooray, we nailed it, it let us in, the booklet agrees, we're through, it accepted it]
      - slots: {app: true}
        examples: [the app (says we got it|let us through|is happy with it), it worked on the (phone|tablet|app), the app gave us a green tick, the app says well done,
          the app unlocked it, the app says correct take a card]
  code_was_wrong:
    data:
      - examples: [the code was wrong, the code (failed|was no good), we got the code wrong, the booklet says that code is wrong, we checked and it's a different code, that code didn't open it]
      - awaiting: [verdict]
        examples: [it didn't (work|open|match), we got it wrong, that wasn't it, it's not in the booklet, no it wasn't, the book says something else, we were wrong,
          no luck, it failed, it's a different one, no good, bad code, not even close]
      - slots: {app: true}
        examples: [the app (buzzed at us|made the bad noise|says try again|flashed red), it didn't work on the (phone|tablet|app), the app gave us a red cross,
          the app says incorrect code, we got the buzzer, the app won't take it, it made the wrong noise]
  list_attempts:
    data:
      - examples: [what (have we|did we) (tried|try) already, which codes (were wrong|have we used|didn't work), have we tried that (before|code already), remind us of our wrong guesses,
          what was the last code we (tried|said), what did we guess before, was (that|our last) code right, did the code work, list our attempts, what didn't work on the machine,
          "did we already try {digits:_}", "what did we try on {card_name:card}"]
  hint:
    data:
      - examples: [give us a hint, we're (completely|really|so) stuck, we could use some help with this puzzle, point us in the right direction, just a tiny nudge don't spoil it,
          we can't work this out, this puzzle is impossible help, give us something to go on, we have no idea how to solve this,
          "we can't (work out|figure out|crack) {number:card}", "what's the trick with card {number:card}", "a little push on {number:card}",
          "we need a hint but not the answer for {card_name:card}", "we're stuck on {card_name:card}", "what do we do with {card_name:card}", "how do we (open|get past) {card_name:card}"]
  one_more:
    data:
      - examples: [another hint, that didn't help, we still don't get it, we knew that already, tell us a bit more, is there a bigger hint, we need more than that, that hint was useless,
          anything else on that card, we're still stuck on it, make it easier]
  solution:
    data:
      - examples: [just tell us the answer, we give up on this card tell us how, spoil this one for us, show us how it's done, skip the hints and give the answer,
          "we give up on card {number:card}", "just tell us how to do {number:card}", "what's the answer to {card_name:card}"]
  took_hint:
    data:
      - examples: [we looked at a hint in the (app|booklet), we had a peek at the booklet, we used a clue from the book, the app gave us a hint, count one hint for us,
          we read the hint ourselves, add a hint to our score, we cheated and looked it up]
  hidden_object:
    data:
      - examples: [are we missing a number somewhere, is there something we haven't spotted, where's the hidden number, help us look, did we overlook anything in the pictures,
          we can't find any more cards, we think we've missed a card, "is there anything hiding on card {number:card}"]
  review_hints:
    data:
      - examples: [what was that hint again, remind us what the clue said, say the last hint again, we forgot the hint, go through the hints we've had, what did you tell us earlier about that card]
  review_events:
    data:
      - examples: [what have we done so far, give us a recap, catch (me|dad) up, what's happened up to now, what did i miss while i was away, sum up the game so far, what have we solved]
  reveal:
    data:
      - examples: ["we found card {number:card}", "we just turned up card {number:card}", "i spotted a {number:card} in the corner", "there's a tiny {number:card} in the picture", "now we're looking at card {number:card}",
          "it told us to take {number:card}", "we've arrived at {card_name:card}"]
  not_found:
    data:
      - examples: [we took the wrong card, that's not the card we have, "we don't actually have card {number:card}", "we shouldn't have taken {number:card}",
          "we turned over {number:card} by mistake", "we never got card {number:card}", "card {number:card} isn't in the deck"]
  still_needed:
    data:
      - examples: [do we still need this (card|one), can we (throw this away|get rid of this one), is this card any use now, are we finished with this,
          "do we (still need|have to keep) (card|number) {number:card}", "can {number:card} go in the (box|discard pile)", "is {number:card} used up",
          "should we hang on to {number:card}", "will we need {card_name:card} later", "have we used {number:card} yet", "is {card_name:card} still good for anything"]
  read_card:
    data:
      - examples: [read (it|the card|this one) (to us|out loud|for me), i can't read what does it say, what does the card say, the writing is too small to read,
          can you read out the words, "read out (card|number) {number:card}", "what's written on {number:card}", "tell us what {card_name:card} says"]
  read_intro:
    data:
      - examples: [read the (intro|introduction|opening), tell us the story again, what's the story, what was our mission, how did the story begin, we missed the beginning]
  check_deck:
    data:
      - examples: [is (our|the) deck complete, how many cards should (there be|we have in the deck), are any cards missing, have we got all the cards,
          check the deck for us, i think we've lost a card from the deck, how many cards are in this adventure, how big is the deck]
  last_cards:
    data:
      - examples: [which cards did you say, what (cards|numbers) were those again, which ones do we take, what did you say to (take|discard), sorry which card,
          i missed the card numbers, what did we just get, take which ones]
  list_cards:
    data:
      - examples: [which cards should (we have|be on the table), what's in play, what should be face up right now, list our cards, which cards do we (need|keep|have out), what have we got out, check our cards for us]
  list_discards:
    data:
      - examples: [what can we (throw away|get rid of|put back in the box), which cards are we done with, the table's full what can go, which ones don't we need any more, anything to discard, which cards (can|do|should) we discard now]
  recall_number:
    data:
      - examples: [what was the plus number, what modifier did we get, remind us of the (red|blue) number, what number did the machine give us, plus what]
  progress:
    data:
      - examples: [how far (along|through) are we, are we (halfway|near the end|getting close), how much (is left to do|more is there), how many (puzzles|cards|rooms) are left,
          is this the last puzzle, are we on track, is there a lot still to go]
  describe_machine:
    data:
      - examples: [what does the machine look like, describe the machine again, how does this machine go again, let us hear the (sound|tune|song) once more, what's on the machine]
  list_choices:
    data:
      - awaiting: [machine, dials, word]
        examples: [what are the (choices|options|buttons), what can we (pick|press|choose from), which ones are there, what can the dials be set to, list them again]
  cancel:
    data:
      - awaiting: [machine, dials, word]
        examples: [leave the machine for now, we'll come back to (it|this) later, let's do something else first, get out of the machine, we're not ready for this one, close it]
  finish:
    data:
      - examples: [we (got out|escaped|beat it), we reached the last card, the card says (the end|we won|congratulations), the app says we won, mission (complete|accomplished),
          that was the final card, we've completed the adventure, stop the clock we've finished, we made it off the planet]
  give_up:
    data:
      - examples: [we give up on the whole thing, we surrender, we can't do it end the adventure, we admit defeat, it's too hard we quit, count it as a loss, we're throwing in the towel]
  score:
    data:
      - examples: [how (did we do|are we doing), how many (lights|stars) (did|would) we get, what's our (score|rating) so far, was that a good score, tell us our results again,
          what was our (final|total) time, did we win, did we beat the clock]
  history:
    data:
      - examples: [who has the best time, what's (our|the) (record|best time|high score), how did we do last time, have we played this before, which adventures have we finished,
          did we beat our record, show the leaderboard]
  list_endings:
    data:
      - examples: [what was the other ending, is there another ending, how many endings are there, was that the (best|good) ending, could it have ended differently]
  share_result:
    data:
      - examples: [save our result, make us a (certificate|result card), we want to show people our score, keep a copy of the score]
  list_options:
    data:
      - examples: [what settings are (there|on), what can we change, is the music on, are the (warnings|notifications) on, is hidden object help switched on]
  set_option:
    data:
      - {slots: {option: timer, enabled: false}, examples: [we don't want to be timed, play with no time limit, the timer is stressing us out get rid of it, let's go at our own pace]}
      - {slots: {option: notifications, enabled: false}, examples: [stop telling us the time, no more time warnings, stop interrupting us about the clock, quit reminding us how long is left]}
      - {slots: {option: hidden_object_help, enabled: true}, examples: [tell us if we miss a hidden number, speak up when we overlook something, point out hidden things automatically]}
      - {slots: {option: music, enabled: true}, examples: [can we have some (spooky|background) music, put the soundtrack on, it's too quiet play some tunes]}
  dont_know:
    data:
      - {awaiting: [hint_card], examples: [any of them, whichever you think, you decide, all of them really, whatever helps most, doesn't matter which]}
  codes_complete:
    data:
      - {slots: {complete: true}, awaiting: [lesson], examples: [that's every code in the booklet, you've got them all now, there aren't any more codes, i've read you all of them, that was the final code]}
  end_lesson:
    data:
      - {awaiting: [lesson], examples: [that's enough teaching, i've finished reading, nothing more to add, we can stop there, lesson over, save it and finish]}

none: [i need two more minutes with this card, give me a minute with that one, pass me that card, let me see that one, give it here, what's that in the corner, i think it's upside down, look at this picture, put it on the table,
  that looks like a door, who's got the blue one, don't bend the cards, maybe it's the robot, hold it up to the light, i found it first, move your elbow,
  it might be something to do with the stars, you read it, i've got an idea, these two look the same, count them again, turn it round]
