# Example sentences for Guess Who. docs/understanding.md explains the format.
stand_ins: {character: yoda}
synonyms:
  - character person guy figure
  - flip knock tip fold
  - pick choose select
  - picked chose chosen
  - brother sister sibling cousin
  - cheat lie fib
  - referee umpire judge ref
  - film movie films movies
  - picture drawing photo

intents:
  "yes":
    data:
      - awaiting: [cards]
        examples: [we've got (the box|them|the cards|the real game), (we|i) have (them|the cards|the boards) (right here|out|already), they're (right here|on the table|in the box),
          got them, we (printed|cut) them out, i've (drawn|picked|taken) (a card|mine|my character), i'm holding (one|my card), everything's (set up|out and ready),
          the boards are (up|set up), we have our own, i already know who i'm being, no need to deal we have some, (daddy's|mum's|she's) (getting|fetching) them]
      - awaiting: [confirmation]
        examples: [final answer, that's my final (answer|guess), lock it in, i'll (risk it|take the chance|stick with it)]
      - awaiting: [answer]
        examples: [(he|she) (sure|really|totally) (is|does|has), (they both|both of them|the two of them) (are|do|have), both, how did you (know|guess|get that), you (got|guessed|found) (me|him|her|it|mine),
          aw you win, that's (him|her|my one|my card|who i've got), lucky guess, (mum|dad|my sister) says (he|she) (is|does), i think (he|she) (is|does|has), it looks like (he|she) (is|does),
          (lots|loads) of it, a (big|really big) one, very much so, i already (said|told you) yes]
  "no":
    data:
      - awaiting: [cards]
        examples: [we haven't got (any|them|the box|the game), (we|i) don't (own|have) (it|the game|any of those), (we|i) (lost|can't find) (them|the cards|the box), they're (lost|missing|at grandma's|all gone),
          we left (them|the box) at (home|school), the dog (ate|chewed) them, there (aren't any|are none), we've got nothing, we never bought it, we only have you, can we play without (them|cards), none at all,
          we've only got the (board|boards), i think they're (upstairs|in the loft|somewhere)]
      - awaiting: [answer]
        examples: [(he|she) (isn't|doesn't|hasn't) at all, not (mine|my one|my character|this one|him|her), (neither|none) of (them|mine) (is|does|has|are), (wrong|bad) guess, you guessed wrong, guess again, that's not (him|her|who i've got|my card),
          it's (someone|somebody) else, not even close, nowhere near, (missed|you missed), i don't think (he|she) (is|does|has), (mum|dad|my sister) says (he|she) (isn't|doesn't), i can't see (one|any),
          the opposite, i already (said|told you) no, they're both wrong]
  dont_know:
    data:
      - awaiting: [answer]
        examples: [i can't tell (he's got a mask on|from the picture|from my card), the (card|picture) doesn't (say|show it), you can't see (that|it) in the picture, ask (me|us) (something else|another one|an easier one|a different question),
          that's (too hard|a tricky one) to answer, i don't know (him|her|this character) very well, i haven't seen the films, (pass|skip this question), it only shows (his|her) (face|head), i can't read what it says]
  just_one:
    data:
      - awaiting: [answer]
        examples: [(only|just) one of (them|mine) (is|does|has), one (is|does) (and|but) the other (isn't|doesn't), one yes and one no, one of them but not both, you got one (right|of them), one is right and one is wrong,
          half right, one of each, half and half, the first one (is|does) but not the (second|other), one out of two]
  deal:
    data:
      - examples: [deal (me|us) (some cards|in|a character), can you (pick|choose) (one|a character|someone) for (me|us), give (me|us) (some|two) (cards|characters) to (choose|pick) from, i need (someone to be|a secret character),
          i don't like (those|these) (two|ones|cards), can i have (different|other|new) (ones|cards|characters), shuffle and deal again, who can i be, you hand out the cards, (can you|just) give (us|me) (some|one), can i be (somebody|someone) else]
  skip_setup:
    data:
      - awaiting: [cards]
        examples: [let's (just go|get on with it|get started|go), skip (the set up|all that), we're all (set|ready), i'll just think of (one|someone), i've got one in my head]
  my_cards:
    data:
      - examples: [(which|what) (cards|characters|two) did you (say|give me|deal us), (say|tell me) (my|our) (cards|characters|choices) again, who (could|can) i (choose|pick) from, i (forgot|can't remember) (who i am|my character|which ones i got),
          what were (my|the) two (names|options|cards), who am i (being|meant to be), remind me (of my cards|who i picked), do you know who (mine is|i have), what were they again, say the names again (slowly|more slowly), (sorry|wait) which two, who were the two]
  describe_cards:
    data:
      - examples: [i don't know (those two|either of those|who those are), what do (they|those two|my cards) look like, i've never heard of (them|those), tell me about (my cards|those two|my character), who are those people]
  choose_starter:
    data:
      - slots: {starter: player}
        examples: [(i|we) want to (go first|start|ask first), can (i|we|she|he) (go first|start|ask the first question), let (me|her|him|the little one) (start|go first), i'm the youngest so i start, (lily|ben|my sister) goes first, (i'm|we're) (going|asking) first]
      - slots: {starter: assistant}
        examples: [you (go|ask) first, you (can|should) start, (ask|you ask) (me|us) (first|the first question), we'll go second, after you, the computer (starts|goes first)]
  set_level:
    data:
      - slots: {level: easy}
        examples: [(can you|please) go easy on (her|him|us|me), (she's|he's) only (four|little) so (go easy|be gentle), let (her|him|me) win, put it on (easy|the easiest level), (set|change) the difficulty to easy, we're beginners so be kind, don't try too hard, the level for little kids]
      - slots: {level: easier}
        examples: [make it (a bit|a lot) easier, you're too (good|clever) for (me|us), stop being so good, turn the difficulty down, can you play (worse|less well), give (me|us) a chance]
      - slots: {level: harder}
        examples: [make it (a bit|a lot) harder, you're too easy to beat, try harder, turn the difficulty up, stop letting me win, don't go easy on me, make it (trickier|tougher)]
      - slots: {level: normal}
        examples: [(put|set) it (back to|on) (normal|medium), (normal|medium) difficulty please]
      - slots: {level: sharp}
        examples: [play (your very best|as well as you can), put it on the hardest (level|setting), maximum difficulty, show no mercy, (set|change) the difficulty to (hard|sharp)]
  set_variant:
    data:
      - slots: {variant: challenge}
        examples: [let's do the one with two (cards|characters|people), can we (each have|play with) two (secrets|characters|cards), (switch|change) to the challenge, i want to try the (double|two card|advanced) (game|version), let's do the both or either one, two characters each this time]
      - slots: {variant: standard}
        examples: [(go|change) back to the (normal|ordinary) game, (just|only) one (character|card) each this time, let's do the one with one (card|character), no more challenge game, play it the (usual|normal) way]
  set_championship:
    data:
      - slots: {championship: true}
        examples: [let's (have|do) a (championship|series), (reset|clear|wipe) the (score|scores|points), (start|put) the score (again|back to zero), let's see who can be champion]
      - slots: {championship: false}
        examples: [(we|i) don't want a (championship|tournament), turn the championship off, let's just play for fun with no points, call off the (tournament|championship)]
  set_referee:
    data:
      - slots: {referee: false}
        examples: [(i|we) want to play (against you|you) (now|instead), you be (my|our) opponent, (my brother|she|he) has gone so you play me, stop refereeing and play, it's me against the computer now]
  new_game:
    data:
      - examples: [(i want|can i have) another (go|guess|try), let's (go|do it) again, (one more|another) round, next (game|round), i want (revenge|a rematch), pick (a new character|someone new) and we'll go again, one more, (can|let) my (sister|brother) (have a go|play you) now]
  give_up:
    data:
      - examples: [(i|we) give (up|in), (i'm|we're) giving up, (just|go on) tell (me|us) who (it is|you've got|yours is), (i|we) (surrender|concede|resign|forfeit), you win just tell (me|us), (i|we) will never get it so tell us the answer, show (me|us) your card, reveal your character]
  suggest:
    data:
      - examples: [what (should|shall|could) (i|we) ask, (i|we) can't think of (a question|anything to ask), (i'm|we're) stuck, (give me|can i have) (a clue|an idea|a hint), help me (think of|pick) a question, what would you ask,
          what's a (good|clever) (question|one) to ask now, any (ideas|suggestions), i don't know what to ask]
  remaining:
    data:
      - examples: [who (have i|have we) (got left|still got), how many (are|should be) (still up|standing), (read|tell) me (who's|the ones) (left|still standing), who could it still be, i (knocked|dropped|bumped) my board, (they all|my people) fell (down|over),
          i think i flipped the wrong ones, i've lost track of who's up, (my brother|the cat) messed up my board, check my board for me, (i've got|there's) (nobody|no one) left, is there only one left]
  my_remaining:
    data:
      - examples: [how many (have you got|do you have) (left|up), are you (close|nearly there|getting close), do you know (mine|who it is) yet, how's your board looking, how many have you (flipped|knocked down), are you about to (win|guess)]
  flip:
    data:
      - examples: [(who|which ones) (do|should) (i|we) (put|flip|knock) down, who does that (rule out|get rid of), (help me|tell me who to) flip, who (goes|comes) (down|off) now, so who's out, which (ones|people) (stay up|do i keep), do i (put|flip) (anyone|anybody) down, what do i do with my board now]
  is_up:
    data:
      - examples: ["(do|should) (i|we) (put|flip|knock) {character} down", "so {character} (goes down|stays up|is out)", "is {character} still (in the game|a possibility|on my board)", "should {character} be (up|down|standing)",
          "have (i|we) ruled out {character}", "can i get rid of {character}", "{character} up or down", "do i (keep|leave) {character} (up|standing)"]
  recap:
    data:
      - examples: [what (have i|have we|did we) (asked|found out) (so far|already), what do (i|we) know about (yours|your character), (remind me of|go over) (the clues|your answers), what have you told (me|us), what was my last question, what did you (answer|say to my question)]
      - examples: ["(did i|have i|have we) (ask|asked) (about|if it's) {trait} (yet|already|before)", "did you say (it was|yours is|he has) [a] {trait}", "what did you say about {trait}"]
  my_answers:
    data:
      - examples: [what have (i|we) told you, what did (i|we) (answer|tell you), did i say yes or no, what do you know about (mine|my character), what (have you|did you) (asked|ask) (me|us) so far, what was my last answer, did you get my answer, read back my answers]
  count_questions:
    data:
      - examples: [how many questions (have i|have we|did i|did you) (asked|ask), how many (turns|goes) (have i had|did that take|has it been), what number question is this]
  whose_turn:
    data:
      - examples: [whose (turn|go) is it, is it (my|our|your) (turn|go), (am i|are you) next, can i ask (now|mine|my question), who's (asking|next|up), have i had my (turn|go), are you waiting for (me|us), i've (flipped|put) them (all|down), (i'm|we're) (done|finished) flipping,
          i've (picked|chosen|got) (one|mine|someone) now, my turn, i have a question, (got|picked) one, (right|okay) i'm ready]
  next_turn:
    data:
      - examples: [(it's|now it's) your (turn|go), (i|we) pass, skip my (turn|go), you ask one now, over to you]
      - awaiting: [turn]
        examples: [(i've|she's|he's) (asked|had a go|finished), (swap|switch|change) (turns|over|players), it's the other (one's|player's) (turn|go), that turn is over, move on to the next person, (her|his) turn now]
  won:
    data:
      - awaiting: [turn]
        examples: [(i|she|he) (got|guessed) it (right|correct), that (guess was|was the) right (one|answer), (i|she|he) (won|just won) (that|this) (game|round|one), the guess was correct]
  lost:
    data:
      - awaiting: [turn]
        examples: [(i|she|he) (got|guessed) it wrong, that was (the wrong guess|a wrong guess), (i|she|he) (lost|just lost) (that|this) (game|round|one), the guess was wrong, (she|he) guessed the wrong (person|one)]
  score:
    data:
      - examples: [what's the score, how many (games|points) (have i|have we|have you) (won|got), who's (ahead|in the lead|winning overall), how many more (wins|games) do i need, is anyone the champion yet, are we (level|tied), how many games have we played]
  who_won:
    data:
      - examples: [did (i|we|you) (win|lose), (have|has) (i|we|anyone) won, is (it|the game) (over|finished), who won (that|the last) (game|one|round), (we won we won|i won i won|i beat you), does that mean (i|you) win, was (i|my guess) right, so who's the winner]
  last_secret:
    data:
      - examples: [who (was yours|did you have|were you|was it), what was your (character|card|person), who did you (pick|have) last (time|game), say who yours was again, "i knew (yours|it) was {character:_}", which ones were yours]
  how_close:
    data:
      - examples: [(was i|were we) (close|near|nearly there), (am i|are we) (close|getting warm|nearly there), did i (nearly|almost) (get it|win), how (close|far off) (was i|am i), how (am i|are we) doing, i (nearly|almost) had (it|you), i was so close]
  protest:
    data:
      - examples: [you (cheated|lied|peeked), (you're|you are) (cheating|lying|a cheater|fibbing), you looked at my card, you (changed|swapped) your (character|card), you gave me (a|the) wrong answer, that's not what you (said|told me) before, are you telling the truth, (he|she) (is cheating|lied|peeked at my card)]
  which_level:
    data:
      - examples: [(what|which) (level|difficulty) (is this|are we on), is (it|this) on (easy|hard), are you (going easy on me|trying your best|letting me win), did you make it (easier|harder)]
  which_variant:
    data:
      - examples: [is this the (challenge|normal) game, (which|what) (version|kind of game|mode) are we playing, how many (characters|secrets|cards) do you have, are we (in|playing) a championship, are you (the referee|playing too), do you have one or two, have you (picked|chosen) (yours|one|your character)]
  list_characters:
    data:
      - examples: [who (are all the|are the) characters, (name|list|read out) (everyone|all the characters), who's (in this game|on the board), which (characters|people) (are there|are in it)]
  explain:
    data:
      - awaiting: [answer]
        examples: [what does that (word|even) mean, i don't (understand|get) (the|your) question, "how (do|would) i (know|find out) [that]", where (does it say that|do i look), what's one of those, can you explain (that|the question)]
      - examples: ["what (is|are) [a|the] {trait} (exactly|anyway|again)", "i don't know what [a] {trait} (is|means)", "what counts as [a] {trait}", "explain {trait} to (me|her|him)"]
  who_has:
    data:
      - examples: ["(tell me|name|list|read out) (all the|the|everyone with) {trait}", "which of them (are|have) {trait}", "how many (are|have) {trait}", "(is|are) there (any|a) {trait} in the game", "does anyone (have|wear) {trait}"]
  fact:
    data:
      - examples: ["i thought {character} was [a] {trait}", "(my brother|dad) (says|thinks) {character} is [a] {trait}", "(settle this|we can't agree) is {character} [a] {trait}", "on your cards is {character} [a] {trait}",
          "is {character} [a] {trait} because (ben|my sister) (says|thinks) he's [a] {trait:_}"]
  tell_trait:
    data:
      - awaiting: [answer]
        examples: ["(my|the) (card|picture) (says|shows) [a] {trait}", "i can see [a] {trait} [in the picture]", "i think (he's|she's|mine is|he has) [a] {trait}", "(he's|she's) (obviously|clearly|more like) [a] {trait}", "(looks like|looks) [a] {trait} to me"]
  describe:
    data:
      - examples: ["i don't know (who|which one) {character} is", "(which one|where) is {character} on (my|the) board", "i can't find {character}", "remind me what {character} looks like", "what (kind|sort) of (alien|creature|thing) is {character}", "what does {character} (wear|do|have)"]
  tell_more:
    data:
      - examples: ["tell (me|us) something (fun|interesting) about {character}", "what else do you know about {character}", "do you know any facts about {character}", "what's special about {character}"]
      - slots: {about: why}
        examples: ["why does {character} (wear a mask|talk like that|breathe like that|look like that|have a helmet)", "why is {character} (green|so small|a baddie|a goodie|a robot)", "how come {character} is like that"]
  open_question:
    data:
      - examples: [what (colour|color) (is|are) (his|her) (hat|cape|face|sword), what (is|does) (he|she|yours) (wearing|wear|holding), what (kind|sort) of (alien|creature|weapon) (is it|does he have), what's (his|her|your character's) name, how many (arms|legs|letters) (does he have|has it got), where (does he live|is she from), which (film|side) is (he|she) (in|on)]
  # A question about the secret that names nothing that we know.
  ask_unknown:
    data:
      - examples: [is (he|she) (looking sideways|facing left|standing up|sitting down|waving|asleep|ticklish|left handed|rich|lonely), does (he|she|it) (like pizza|eat bugs|have a pet|have a job|drive a car|go to school|live in a cave|sing|swim|smell|snore),
          (has he|has she|does yours have) (got a|a) (handbag|scarf|bow tie|watch|spaceship|badge|umbrella|whiskers|shield), is (it|yours|your person) a (poo|banana|dinosaur|ghost|wizard|ninja|pirate|vampire|superhero|doctor|fish|cat|frog),
          is (it|yours) (donald duck|the hulk|sonic|shrek|my teacher|paddington), can (he|she|your character) (swim|jump high|dance|cook|turn invisible|drive), is the (background|card|picture) (dark|bright|at the top|in the first row), is (he|she) (in|on) the (top|bottom|middle) row,
          is your (character|person) (wearing a scarf|holding something|from a desert|popular|important|a main character), (do they both|does either of them|are they both) (like cheese|live in space|asleep|have pets), does (his|her) name (rhyme with cat|have five letters|sound funny), is (he|she) (bigger|taller|older) than (me|my dad|a house)]
  # One that may mean a trait without naming it. It is always checked.
  ask_like:
    data:
      - {slots: {trait: droid}, examples: [does (he|it) (run on batteries|need charging|have wires and buttons|need plugging in), was (he|it) built in a factory, is (he|it) made of (nuts and bolts|computer parts)]}
      - {slots: {trait: human}, examples: [is (he|she|it) (like us|one of us|the same species as me), does (he|she|it) look like (a normal person|you and me|people do)]}
      - {slots: {trait: alien}, examples: [is (he|she|it) from (another planet|outer space), is (he|it) some (weird|strange) (species|beast)]}
      - {slots: {trait: light_side}, examples: [does (he|she) (help|save|rescue) people, is (he|she) on our (side|team), would (he|she) be (kind to me|my friend)]}
      - {slots: {trait: dark_side}, examples: [does (he|she) (hurt people|do horrible things|want to rule the galaxy), is (he|she) (up to no good|one of the enemies)]}
      - {slots: {trait: helmet}, examples: [is (his|her|their) (face|head) (covered|hidden), does (he|she) (cover|hide) (his|her) face, is there something over (his|her) face]}
      - {slots: {trait: lightsaber}, examples: [does (he|she) (have|fight with) (a glowing stick|a light up blade|one of those glowy things), does (he|she) have a (saber|life saver)]}
      - {slots: {trait: beard}, examples: [does he (have whiskers on his chin|need a shave|have a hairy chin), is there hair on his (chin|face)]}
      - {slots: {trait: force}, examples: [can (he|she) (do magic|move things with his mind|do mind tricks|make things float), does (he|she) have (magic|special|super) powers]}
  help:
    data:
      - {slots: {topic: setup}, examples: [how do (we|i) set (it|the game|the boards) up, what do (we|i) do (first|before we start|to get ready), do all the (faces|doors|people) start (up|standing), where (does everything|do the boards) go, help us get set up, how should the board look at the start]}
      - {slots: {topic: parts}, examples: [what (comes|should be) in the box, what (do we|things do i) need to play, what do we need, (a card|one of the pieces|a door) is (missing|broken), how many boards are there, do we each (get|need) a board]}
      - {slots: {topic: cards}, examples: [(what|which) cards, what (are|do you mean by) (the character cards|cards), do (we|i) (need|have to have) (the cards|the box|them), what do the cards look like, what are the cards for, where do (we|i) get the cards, what if we (haven't got|don't have) cards]}
      - {slots: {topic: drawing}, examples: [how many cards do (i|we) (draw|take|get|keep), how do i (pick|choose|get) (my|a) (character|person), do i keep both cards, what do i do with the (other|spare) card, can i (choose|be) (anyone|whoever i like), do (we|i) shuffle the cards]}
      - {slots: {topic: hiding}, examples: [where do i put my (card|secret card), (do|should) i (tell|show) you (my card|who i picked), can i look at my (own card|card again), can (mum|my sister) see my card, does my card have to be secret]}
      - {slots: {topic: no_board}, examples: [(we|i) (don't have|haven't got) a board, can (we|i) play without (a|the) board, (can|how do) (we|i) print (a board|the cards), do i need a board]}
      - {slots: {topic: count}, examples: ["how many characters are there [altogether]", how many (people|faces) are (on the board|in the game) at the start, do (we|both boards) have the same (characters|people)]}
      - {slots: {topic: players}, examples: [how many (people|players) can play, can (three|four|all) of us play, can i play (by myself|on my own), is it (only|just) for two, who (am i|are we) playing against, can (mum|my brother) (join in|play too|help me)]}
      - {slots: {topic: team}, examples: [(lily and ben|the kids|we) are playing together, (we're|we are|they're) (a|one|on the same) team, (can we|we'll) play as a team, (me and my sister|we) are sharing a board, it's (both|all) of us against you]}
      - {slots: {topic: taking_turns}, examples: [now it's (ben's|lily's|my brother's|my sister's) turn to (play you|ask), it's my turn to ask not yours, (my sister|he|she) wants (a go|to ask one|a turn), (he|she) (keeps asking|took my turn|won't let me ask), which of us (asks|gets to ask)]}
      - {slots: {topic: first}, examples: [who (is supposed to|gets to|should) (start|go first), does the (youngest|oldest) (start|go first), how do (we|you) decide who starts, why do (you|i) (go first|get to start)]}
      - {slots: {topic: next_game}, examples: [does the (winner|loser) (start|go first), do (i|we) (pick|get) a new (character|card) (each|next) (game|time), do i put them all back up]}
      - {slots: {topic: turn}, examples: [what (can|do) i do on my (turn|go), (can|may) i ask (two questions|another question) in (a row|one turn), can i ask (two questions|more than one question|another one), how many questions (do i get|can i ask) (each|per) (turn|go), can i ask and guess (in|on) the same (turn|go), do i (go again|get another go) (if|when) you say yes, does (a guess|guessing) (use up|take|count as) (my|a) turn]}
      - {slots: {topic: questions}, examples: [what (kind|sort) of (questions|things) can i ask, (does it|do they) have to be (a yes or no question|yes or no), what am i allowed to ask, (can i|am i allowed to) ask (anything|about colours|about their clothes|what they look like), can i ask the same (question|thing) (twice|as you)]}
      - {slots: {topic: two_traits}, examples: [can i ask (about|for) two things (at once|together), "(are|can i ask) double questions [allowed]", can a question have (or|and) in it]}
      - {slots: {topic: names}, examples: [(can i|am i allowed to) ask about (the name|letters|their names|spelling), can i ask what letter it starts with, can i (ask about|say) (a few|several|a list of) (names|people) at once]}
      - {slots: {topic: limit}, examples: [is there a (time limit|timer|limit on questions), how many questions (do i get|am i allowed|can i ask) (altogether|in total), how long (do i have|can i take) to (think|answer), can i run out of (questions|turns)]}
      - {slots: {topic: passing}, examples: [(can i|am i allowed to) (pass|skip a turn|miss my go), do i have to ask (something|a question) every (turn|time)]}
      - {slots: {topic: guessing}, examples: [(how|when) (do|can|should) i (make a guess|guess), what do i say (to|when i want to) guess, can i guess (straight away|whenever i like|on my first turn|on your turn), do i have to (wait until one is left|be sure) to guess]}
      - {slots: {topic: naming}, examples: [i (think i know|know|have worked out) who (it is|you've got), (i'm ready|i'd like|it's time) to (guess|make my guess), i've (got it|figured it out), i think i know, i only have one left]}
      - {slots: {topic: wrong_guess}, examples: [what (happens|if) (if i|i) (guess wrong|get it wrong), do i lose if (i'm|my guess is) wrong, how many (guesses|tries|chances) do (i|we|you) (get|have), (can i|do i get to) guess (again|twice) if i'm wrong, do i get (more than one guess|to guess more than once), what if you guess wrong, why did i lose]}
      - {slots: {topic: is_a_guess}, examples: [does (saying|asking) a name count as (a guess|guessing), (is|was) that a guess or a question, can i (ask|say) a name without guessing, "can i take (back my|a) guess [back]"]}
      - {slots: {topic: winning}, examples: [how (do|does) (i|you|someone) win, what (am i|are we) trying to do, when (does the game end|is it over), what happens (if|when) i guess right, do i win when there's one left]}
      - {slots: {topic: tie}, examples: [can (it|there) be a (draw|tie), what if we both (know|get it) at the same time, do i get (a last|one more) (turn|go) if you guess first]}
      - {slots: {topic: flipping}, examples: [how does flipping work, (when|why) do i (flip|put) (them|people) down, do i flip the ones that (fit|match|don't match), if you say (yes|no) (who|which ones) go down, do i flip when you ask (a question|me), what's the board for, what do the flaps do]}
      - {slots: {topic: answering}, examples: [how do i answer, (whose|which) (character|card) are you asking about, do you mean (mine|my card) or yours, what (do|should) i say when you ask, can i say maybe, i'm not telling (you|you that), (do i have to|i don't want to) (answer|tell you)]}
      - {slots: {topic: lying}, examples: [(can i|am i allowed to|is it okay to) (lie|fib|bluff|trick you), do i have to (tell the truth|be honest), what (happens if|if) (i|someone) (lie|lies|cheats), (can|do) you ever lie]}
      - {slots: {topic: not_sure}, examples: [what if i (don't know|can't tell|am not sure of) the answer, do i lose (my|a) turn if i don't know, what (do|should) i (say|do) (if|when) i'm not sure]}
      - {slots: {topic: mistake}, examples: ["what (happens if|if) i (answer wrong|give the wrong answer|say the wrong thing) [by mistake]", (can|how do) i (change|fix) (an|my) answer, (can we|is it allowed to) (undo|go back) after the game ends, what if nobody (fits|is left)]}
      - {slots: {topic: lost_place}, examples: [what if i (flip|put down) the wrong (one|person), can i (put|stand|flip) (one|someone|them) back up, what if i forget to flip]}
      - {slots: {topic: unanswerable}, examples: [(did|does) that (count as|use up|cost) my (turn|go|question), do i lose my (turn|go) if you can't answer, why (can't|won't) you answer (that|my question)]}
      - {slots: {topic: swapping}, examples: ["(can i|am i allowed to) (change|swap|switch) my (character|card|person) [in the middle]", is it too late to (swap|pick another)]}
      - {slots: {topic: same_character}, examples: [(can|could) (we both|you and i) have the same (character|person|one), "what if (we pick|you have) the same (one|character) [as me]", do i (flip|put) my own (character|person) down]}
      - {slots: {topic: peeking}, examples: [can you see (my card|who i picked), how do you (know|work out) who i have, do you (cheat|peek|change your character), will you (listen|hear) if i say my character]}
      - {slots: {topic: challenge}, examples: [(what's|explain) the challenge (game|version), how (does the challenge game work|do you play with two characters), is there (a harder|another) (version|way to play), what's different (in|about) the challenge, why do i have two characters]}
      - {slots: {topic: both_either}, examples: [what does (either|both|both or either) mean, what's the difference between both and either, (do i|why do i) have to say both or either, what (if|do i say if) only one of (mine|them) (fits|is), can i ask about just one of (them|your two), does either count if (both|they both) (are|fit)]}
      - {slots: {topic: either_yes}, examples: [why (does nobody|doesn't anyone) go down, (who|what) do i flip after (an either|a both) question, how do i flip (with two characters|in the challenge game), what does a yes to either tell me]}
      - {slots: {topic: half_guess}, examples: [do i have to guess both (at once|together|at the same time), can i guess (one at a time|just one of them), what if i (only get|get just) one (of them|of the two) right]}
      - {slots: {topic: championship}, examples: [(what's|explain) (a|the) championship, how (do you|do i) become (the champion|champion), how many (games|points|wins) (to win|does it take to be champion), how does (the scoring|the championship) work, how many points (is a win|do you get for winning), what are we playing (up to|to)]}
      - {slots: {topic: levels}, examples: [(what|which) (levels|difficulties) are there, (is there|do you have) an (easy|easier) (level|mode), what does (sharp|the level) mean, how do i change the (level|difficulty)]}
      - {slots: {topic: referee}, examples: [what does (the|a) referee do, how does (refereeing|referee mode) work, what do (we|i) (tell|say to) the referee, do we have to tell you every turn]}
      - {slots: {topic: pictures}, examples: [(my|the) (card|picture) (looks different|doesn't match), (on my card|in the picture) he (has|hasn't got) one, do (we|you) go by the picture, what if the picture (doesn't show it|is different), how do you know what they look like]}
      - {slots: {topic: films}, examples: [do (we|you) go by the (films|movies) or the cards, but in the (film|movie) he (turns bad|is a baddie|was good), what about someone who (changes|switches) sides, do i need to (have seen|know) (the films|star wars)]}
      - {slots: {topic: aliens}, examples: [who counts as an alien, (do|are) (droids|robots|wookiees) (count as aliens|aliens), can someone be (an alien and a droid|two species), what if the species is unknown]}
      - {slots: {topic: droids}, examples: [are (droids|robots|the droids) (boys or girls|boys|male), do (droids|robots) count as (boys|girls|male)]}
      - {slots: {topic: groups}, examples: [what (are the|do you mean by) (groups|teams), can (someone|a character) be in (two|both) groups, what if (the|my|his) group (is|says) unknown, (my|the) card says (two groups|republic and rebel alliance)]}
      - {slots: {topic: strategy}, examples: [what's the (best way|trick|secret) to (win|winning), (any|got any) tips for (winning|this game), how (do i|can i) get better at this, what makes a good question]}
      - {slots: {topic: giving_up}, examples: [what happens if (i|we) give up, (can i|am i allowed to) give up, do you get a point if i give up]}

none: [don't (tell|show) (it|him|her) (your card|who you've got), (which|who) (one|do you) (do you want|think it is), ask (it|him) (something|a question) darling, (go on|come on) ask it, you (ask|answer) this one (lily|sweetheart),
  "(i like|i love|my favourite is) {character}", "{character} is (so cool|the best|really scary|my favourite)", "i was {character} (for halloween|last time|at the party)", "we saw {character} (at the cinema|on telly)", "my friend has a {character} (toy|lunchbox)",
  put (that one|him|her|those) down, (no|not) that one leave it up, flip (them|those|the others) down, hold your card (up|still|so he can't see), (look at|check) your card, stop (flicking|banging) the (doors|board), (whisper|show) it to me,
  is (it|he) (raining|bedtime|time for tea|home yet|coming for dinner), does (he|she) (want a drink|need the toilet|have school tomorrow), (i'm|we're) not giving up, don't (give up|guess yet)]
