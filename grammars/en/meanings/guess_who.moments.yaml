# More examples for Guess Who, in the words that come up at each moment of a family's game.
intents:
  "yes":
    data:
      - awaiting: [cards]
        examples: [we've got (everything|the whole set|all of them), they're in my hand, i'm getting them out now, (mum|dad) (just|has) (bought|found|printed) them, we got it for (christmas|my birthday), here they are, we found them, all twenty four of them, i'm shuffling them, it's all laid out, we each took one, got mine, we have most of them,
          (mum|dad|grandma) (fetched|brought|got) them (down|out) and they're all here, they're right here and (grandma|dad) is shuffling them]
      - awaiting: [confirmation]
        examples: [a (million|thousand|hundred|hundred million) percent, (super|totally|really really|pretty|dead) sure, i'm certain, i know it is, it (has|has got) to be, it's the only one left, (he's|she's) my last one, go for it, final, that's my guess, i said so didn't i, cross my heart, i'm sticking with (him|her|that), just tell me if i'm right, duh, obviously,
          it has to be (him|her) there's nobody else left]
      - awaiting: [answer]
        examples: [(he|she) is one, (he's|she's) the (boss|leader|best) of them, (he's|she's) got (one|two of them|loads), it's one of (those|them), that's (exactly|just) what (he|she) is, it says so on (my|the) card, i can see (it|one) in the picture, all over, you're getting warm, you're too good at this, oh you got it, afraid so, sadly yes, course (he|she) (is|does), (he|she) must be, both of mine (are|do), they all (are|do), how do you always know]
  "no":
    data:
      - awaiting: [cards]
        examples: [we left them at (grandma's|my cousin's|the other) house, they're (at dad's|in the car|in the attic|packed away), (my brother|the baby) (lost|ripped|hid) them, we've never (had|owned) it, we gave (it|them) away, we threw them out, we haven't bought it yet, we don't have anything, we're in the car with nothing, what we have is the wrong game, we couldn't find any, not with us, not here, the printer's broken, we've got the (normal|ordinary) one not star wars,
          we left the (whole box|game) at (grandma's|the cottage|my friend's), the box is at (nana's|my dad's) so you'll have to give me someone, we have the boards but the cards (are lost|have gone missing),
          these are the (wrong cards|cards from another game)]
      - awaiting: [confirmation]
        examples: [i (want|need) to ask (another|one more) question first, i don't want to guess yet, i was (just|only) (asking|wondering|thinking out loud), that wasn't (a|my) guess, i'm too scared, it's too risky, now you're making me nervous, i'm not ready to guess, let me think again, i take it back, i didn't say that name, keep playing, can i change (it|my guess),
          don't listen to (her|him), (i'm|we're) not (finished|done) yet, (mum|dad) says we have (time to finish|five more minutes), don't (end|stop) it, that was (only|just) my (brother|sister) being silly,
          let me ask (something else|some more things) first]
      - awaiting: [answer]
        examples: [(he|she) hasn't got (one|any), there (isn't one|aren't any) in the picture, (he's|she's) nothing like that, not (even|one) (a bit|little bit), (he's|she's) the other (kind|thing|side), you're (cold|way off|miles off), ha ha tricked you, that's not mine, try again, you lose, bad luck computer, not this time, neither of them, mine (isn't|doesn't|hasn't), (he|she) never (is|does|has), as if]
  dont_know:
    data:
      - awaiting: [answer]
        examples: [(he|she) might be, (he|she) sort of (is|does), only (sometimes|a little bit|in one film), (mum|dad) doesn't know either, (we|i) can't (agree|work it out), i never heard of that, the picture's too (small|dark), (he's|she's) (hidden|covered up) so i can't see, can i have a different question, next question please, i forget, (he|she) used to be, (he's|she's) half and half]
  just_one:
    data:
      - awaiting: [answer]
        examples: [only one, just (the one|one of mine), one of mine (is|does) but not the other, (this|that) one (is|does) but (that|the other) one (isn't|doesn't), they're different, (yes|no) for one and (no|yes) for the other, "only {character:_} (is|does)", you only got one of them, one is good and the other (is not|is very bad), not both of them, the (first|second) one (is|does)]
  choose_starter:
    data:
      - {slots: {starter: assistant}, examples: [i don't want to (go first|start), i don't want to be first so you do it]}
  cancel:
    data:
      - awaiting: [name, quantifier]
        examples: [neither i don't want to guess yet, neither of them, i wasn't guessing, i'll ask something else instead, i don't know which so forget it, i want to ask a different question]
  quit_game:
    data:
      - examples: [not now it's (bath time|bedtime|time for tea), no more (for today|tonight), no more it's time for (the bath|bed), that's enough guess who, we've had enough games for today, maybe (later|tomorrow) we have to go,
          it's (bath time|dinner time) so we'll play again tomorrow]
  skip_setup:
    data:
      - examples: [(oh wait|actually) we found (the cards|them|the box), we do have the cards after all, (can|let) (we|us) use our own cards, i'll use (my own|a real) card instead, (mum|dad) just found the box]
  chat:
    data:
      - slots: {topic: boast}
        examples: [i (bet i'm|am) going to (beat you|win), you'll never (guess|get) (mine|it|who i am), you're going down, mine's a really hard one, i'm (really|very) good at this game, i always win at this, you can't beat (me|us), bet you can't guess, (i'm going to|i'll) (beat you|win) this time, i won't lose next time, i'm going to get it in three goes, i picked a (good|tricky) one]
  pause:
    data:
      - examples: [(hang on|wait) i haven't (picked|chosen) yet, i'm still (choosing|picking|deciding|flipping|thinking), (wait|hold on) i'm (putting|flipping) them down, let me (look at|find|check) my card, i need to stand them all up first, (wait|hold on) we're (setting up|not ready), (my brother|she|he) needs the (toilet|potty), i dropped my card, go (get|fetch) the cards (they're|they are) in the (closet|cupboard), someone's (going to get|looking for) the box, slow down i'm not done flipping, give me a second to think]
  whose_turn:
    data:
      - examples: [i (picked|chose|know who i'm being), we've (both|all) (picked|chosen), (done|finished) (choosing|picking), they're all (up|down) now, (okay|right) i (did it|flipped them|put them down), do i (ask|go) now, is it me (asking|next), are you going to ask me one, what happens now that i've answered, ready when you are, done, all done]
  tell_secret:
    data:
      - examples: ["i'm (gonna be|going to be|being|picking|having) {character:characters}", "i (chose|took|drew|got) {character:characters} because he's my favourite", "my (secret|card) is {character:characters}", "don't tell anyone but i've got {character:characters}", "(ours|mine) was {character:characters} all along"]
  guess:
    data:
      - examples: ["(change|switch|swap) (it|my guess) to {character:characters}", "i've worked it out it's {character:characters}", "the only one i have left is {character:characters}", "we (both|all) think it's {character:characters}", "(could|might) yours be {character:characters}", "i'll (take a chance on|risk|try) {character:characters}"]
  new_game:
    data:
      - examples: [again again, one more (and then|before) (bed|dinner|we stop), (just|only) one more, (let's|can we) have another (one|turn at it), i want to (try|guess) again, (go|deal) again, let's keep playing more games, now it's my (sister's|brother's) turn to play a game, new characters please, i need to win one, can (ben|my sister) play now, do it again,
          i want to get you back for that, go on then one last (one|game)]
  set_variant:
    data:
      - slots: {variant: standard}
        examples: [this is too hard can we do the normal one, two is too (hard|confusing|many), this is too hard i want the regular one, can we (just|only) have one (each|character), i don't like (the challenge|having two), go back to the (first|easy|old) way with one card]
      - slots: {variant: challenge}
        examples: [can we try the (challenge|hard) (one|version) with two, one character is too easy let's have two, let's do (doubles|two at once), i want two secret people]
  remaining:
    data:
      - examples: [(my brother|the baby|the dog|teddy) knocked them (all over|down), oh no (they all fell|my board fell over|i dropped it), who should (i|we) still have up, (is|have i got) my board right, i (put|flipped) (too many|them all|the wrong people) down, i've got (three|four|five) (left|up) is that right, i forgot to flip last time, (say|tell me) the ones that are left again, how many (have i|should i have) (got|left)]
  flip:
    data:
      - examples: [so (what|who) do i put down, do (they|those ones) go (up or down|down), do i put down the ones (with|without) (it|one), which way round do i flip, (what|who) does that (mean i flip|leave out), tell (me|her|him) (which doors to shut|who to put down), who can i (get rid of|cross out|close), i don't know who to (flip|put down), does anyone go down]
  is_up:
    data:
      - examples: ["(but|oh) i (already|just) (flipped|put|knocked) {character} down", "i've still got {character} up is that right", "should i put {character} back up", "what about {character} does he (stay|go down)", "why is {character} still up"]
  recap:
    data:
      - examples: [(was that|did you say) (a yes or a no|yes or no), what was (your|the) answer (again|to my question), i (forgot|can't remember) what (you said about yours|i asked), (which|what) questions (have i|did we) (done|ask|used), have i asked that (already|before)]
  my_remaining:
    data:
      - examples: [did you know who (mine|ours|i) was, (were|are) you close to (guessing|getting) (mine|ours), who did you think (i had|mine was), how many did you have left, do you know who (i am|we have) yet, who do you think (it is|i've got)]
  last_secret:
    data:
      - examples: [so who was it (really|then), what was the (right answer|answer in the end), (my brother|teddy|dad) was right all along, "i was going to (say|guess) {character:_} next", who should i have (guessed|said), but i knew it was (him|her)]
  how_close:
    data:
      - examples: [i only had (two|three|a few) left, i was about to get it]
  protest:
    data:
      - examples: [(ben's|she's|he's|my brother's) (peeking at|looking at|trying to see) my (card|board), (he|she) (saw|looked at) my card, (he|she) (won't answer|gave the wrong answer|changed his card|said no but it was yes), tell (him|her) to stop (peeking|cheating), you heard me say who i had, how did you get it so (fast|quickly), how did you guess, but you said (no|yes) before, no fair you cheated, you cheated i'm telling (mom|mum)]
  explain:
    data:
      - awaiting: [answer]
        examples: [what's that (mean|word), (is|are) (that|they) the (good|bad) (guys|ones), which ones are (those|they), who (are they|counts as that), i don't know what (that is|you mean|that word means), what does (it|one) look like, like who, can you give me an example, does (mine|a robot|that) count]
  change_answer:
    data:
      - examples: ["i (said|got|answered) the {trait} (one|question) wrong", "i made a mistake (on|about) the {trait} question", "my answer about {trait} (wasn't right|was a mistake)", "i (lied|fibbed) about the {trait}"]
  my_answers:
    data:
      - examples: [what did you ask me (before|earlier|last time), why did you ask that, what did i say to your last question]
  next_turn:
    data:
      - awaiting: [turn]
        examples: [(she|he) (asked|has asked) (hers|his|a question), (we|they) did that (question|turn), (okay|right) (other|next) (person|one), (now me|me next|my go now), (she|he) answered so swap, pass it (on|over)]
  help:
    data:
      - {slots: {topic: team}, examples: [can my (little brother|sister|mum|friend) be on my team, can (we|the two of us) (share|play together) against you, (mum|dad|grandma) is helping (me|her|him), me and (my brother|dad|teddy) are a team, we're doing it together]}
      - {slots: {topic: turn}, examples: [how many questions do (i|we) get, (is it|do i get) (just|only) one question, do we take (turns|it in turns), can i (keep asking|ask again|go again), why (can't i ask another|is it your turn), do you get to ask too, (ben|she|he) asked two questions, can (lily|she|he) guess and ask, can i guess (right after|straight after) (asking|my question)]}
      - {slots: {topic: wrong_guess}, examples: [do (i|we) lose if it's not (him|her|right), what if it (isn't|is not) (him|her), will i (lose|be out) if (i'm wrong|i get it wrong), is (it|the game) over if i'm wrong, do i (only|just) get one (guess|try), (can|do) i carry on after a wrong guess, what happens if (that's|it's) wrong, do you (win|get the point) if i'm wrong, (how come|why do) you get (a|the) point, why did you win]}
      - {slots: {topic: both_either}, examples: [what do i say if (it's just|it's only|only) one, (is it|do i say) yes or no if only one (is|does), one is and one isn't so what do i say, (does|do) (it|they) have to be both, is either the same as (one|both), how do i ask with two]}
      - {slots: {topic: drawing}, examples: [(which|how many) of (them|these|the two) do i (pick|keep|choose), do i (pick|choose) (one|just one|in my head), i don't want to be a (baddie|girl|boy), can i (pick|be) (my favourite|someone you didn't say), do i (look at|peek at) both, what do i do with (these|those) two]}
      - {slots: {topic: hiding}, examples: [do i (say|tell you) which one (i picked|out loud), (should|do) i keep it (a secret|hidden), can i (whisper it to|show) (mum|dad), does (it|the card) go in the (slot|front)]}
      - {slots: {topic: questions}, examples: [what (can|do) (i|we) ask you about, can i ask (about their hair|if it's a boy or a girl|what colour it is|where they live), (does|do) my (question|questions) have to be about (looks|the picture), is that (an allowed|a fair) question, how do i ask]}
      - {slots: {topic: guessing}, examples: [(am i allowed to|can i|can we) guess (yet|now|already|early), do i have to ask (a question|some questions) before i guess, when (do i|am i meant to) say who it is, can i guess with (two|three) left]}
      - {slots: {topic: rules}, examples: [(we've|i've|she's) never played (guess who|this one), how does guess who (go|work), explain it for a (four|five) year old, it's (our|her|his) first time]}
      - {slots: {topic: peeking}, examples: [can you (really|actually) see (inside|into) my (head|brain), do you ever (peek|look) at (my card|people's cards), no (peeking|looking) at my card]}
      - {slots: {topic: same_character}, examples: [(what if|could) (yours is|you have) the same as mine, can you have (my|the same) (character|one) too, is mine on your board]}
      - {slots: {topic: championship}, examples: [what (does first to five mean|do i get if i win), how many (do i|do we) (need|have) to win, what's a champion, do we have to play five (games|times)]}
      - {slots: {topic: no_board}, examples: [what do (i|we) flip if (i|we) (have no|don't have a) board, how do (i|we) keep track without (a board|the box), can (i|we) (use paper|just remember), how do i know who's left without a board]}
