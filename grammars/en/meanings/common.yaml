# Example sentences for every game. docs/understanding.md explains the format.
negations: [not, never, without, nobody, neither, nothing, none]
denials: ["no"]
question_words: [what, who, whose, which, where, when, why, how, is, are, am, was, were, did, does, has]
refusals: [do not, i do not want to, we are not going to]
padding: [can you, could you, would you, will you, i want you to, i need you to, i would like you to, is there any way you can,
  would you mind, go ahead and, is it possible to, hey, oh, so, well, and, just, computer, okay so, right so, excuse me, you can, mum says, mom says, dad says]
synonyms:
  - up increase increased raise raised rise higher boost greater louder faster quicker
  - down decrease decreased reduce reduced lower lowered less limit quieter softer slower
  - speak speaking speech talk talking voice vocals replies
  - fast faster quick quickly quicker rapid rapidly hurry
  - slow slowly slower
  - speed rate pace tempo fast faster slow slower slowly quickly quicker
  - volume loud louder loudly loudness quiet quieter quietly softer
  - true correct right accurate valid truth affirmative agreed agree
  - false wrong incorrect inaccurate untrue invalid erroneous mistaken negative lie error
  - yes yeah yep yup aye affirmative
  - no nope nah negative
  - sure certain positive confident
  - unsure uncertain undecided unclear torn maybe perhaps possibly possible possibility might either
  - know idea clue knowledge
  - thank thanks thankful grateful gratitude appreciate appreciated appreciation obliged cheers
  - cancel abort halt terminate scrap refrain discontinue cease
  - task action request command process operation
  - repeat repeated again restate reiterate
  - answer response reply
  - big large huge giant
  - little small tiny young
  - kid kids child children toddler
  - start begin starts begins beginning starting
  - finish finished end ends ended done over
  - allowed allow may permitted legal
  - pick choose select picked chose chosen
  - dinner lunch tea supper breakfast
  - toilet loo bathroom wee pee potty
  - joke jokes funny laugh pun
  - fact facts trivia
  - robot bot ai machine computer

intents:
  "yes":
    data:
      - examples: [yes, yes please, yeah that's it, yep that's the one, yes indeed, yes it is, yes we do, yes i did,
          that's (right|correct|true|accurate), that is (absolutely|totally|quite) (right|correct|true),
          that would be (correct|a yes|right), i (think|believe|reckon) that's (right|true|correct), it's true,
          you're (right|correct|not wrong), you are (exactly|dead) right, you got that right, you have it right,
          the answer is yes, my answer's yes, i'd (say|go with|vote) yes, i have to say yes, that's a big yes,
          (affirmative|correct|true|agreed|confirmed|indeed), i agree, i agree with (you|that), we all agree,
          i can confirm that, that's a fact, that statement is true, that checks out, sounds (good|right|great) to me,
          (absolutely|definitely|certainly|positively), most (definitely|certainly), without a doubt, no doubt about it,
          sure thing, sure why not, of course it is, by all means, you bet, spot on, exactly right, precisely so,
          that's not (wrong|false|incorrect), it (seems|appears|looks) so, i should think so, i guess so, looks like it,
          okay go ahead, go on then, alright do it, please do, let's do (it|that), that's fine, fine by me,
          that works for (me|us), that's what (i|we) (want|said|meant), i'd like that, we'd love to, good idea,
          that'd be (great|lovely|good), all correct, ten four, roger that, aye aye captain, thumbs up, that's valid,
          yes that's the truth, a (hundred|million|thousand) percent, yeah that's the one try it, go for it, uh huh he is, he (certainly|sure) (is|does), i'm positive,
          we're (quite|really) sure, what you said is (true|right), true is my answer, it (is|would be) (great|good|awesome), mum says yes, everyone's nodding, he (is|does|has) actually, that's the one]
  "no":
    data:
      - examples: ["no", no thanks, no thank you, no more thanks, nope not that, nah, no it isn't, no we don't, no i didn't, no way,
          that's (wrong|incorrect|false|untrue|inaccurate), that is (completely|totally|plain) (wrong|false|incorrect),
          that's not (right|correct|true|it|accurate), that isn't (so|the case|the one), it's (false|a lie|not true),
          that would be (a no|wrong|incorrect|false), i don't (think|believe) (so|that's right|that's true),
          i (think|believe|reckon) that's (wrong|false|incorrect), you're (wrong|mistaken|not right|way off),
          the answer is no, my answer's no, i'd (say|go with|vote) no, i have to say no, that's a (big no|negative),
          (negative|false|incorrect|wrong|untrue), i disagree, i don't agree, that statement is false,
          (absolutely|definitely|certainly|probably) not, of course not, not at all, not (really|quite|exactly),
          not a chance, never ever, by no means, afraid not, i'd rather not, we'd better not, let's not, please don't,
          not (now|yet|today|this time), not that one, (i|we) don't want (to|that), that's not what (i|we) (want|meant),
          no good, that's an error, you got it wrong, nice try but no, hell no, i doubt it, thumbs down, far from it,
          he (isn't|doesn't|hasn't), it doesn't look like it, mum says no, that's not a fact, wrong answer, i say no to that, what you said is (wrong|false|not true), no that's mistaken]
  dont_know:
    data:
      - examples: [i don't know, we (really|honestly) don't know, i don't know the answer, i wouldn't know,
          i'm not (sure|certain|positive|confident), i'm not (really|too|entirely) sure about that, i'm (unsure|uncertain|undecided|torn),
          i have no (idea|clue), i haven't the (faintest|foggiest|slightest idea), not a clue, i can't (tell|say|decide|remember),
          i couldn't (tell you|say for sure), i can't make up my mind, i don't have an answer, i can't answer that,
          it's hard to (say|tell|know), (maybe|perhaps|possibly), maybe yes maybe no, it (might|could|may) be, might be might not,
          it could (be either|go either way), either one, could be both, one or the other, (sort of|kind of), yes and no,
          that's (possible|a possibility), it depends, who knows, (beats me|search me), your guess is as good as mine,
          i'm on the fence, it's (unclear|a toss up|fifty fifty), i'd have to think about that, my mind's gone blank,
          i'm not sure (how to answer|what to say|which), i don't know (which|what) to (pick|choose|say), we can't agree,
          i can't see from the picture, i wish i knew, i don't mind which, either is fine, i have no opinion, i'm of two minds,
          it may or may not be (true|right), i don't know if that's (right|true), i've no way of knowing, that's beyond me,
          maybe or maybe not, it might be true or it might be false, both (are fine|could work), i'm torn about (it|what to say), i know nothing about that, ask me later, blowed if i know]
  cancel:
    data:
      - examples: [cancel, cancel that, cancel (my|the|that) (last request|command|action|question), please cancel what i (said|asked for),
          i want to cancel, can you cancel it, abort, abort (that|the task|the action|what you're doing), call (it|that) off,
          never mind, never mind (that|about it|what i said), oh forget it, forget (i asked|what i said|about that|my last request),
          (scrap|scratch|ignore|disregard|skip) that, (ignore|disregard) what i just said, pretend i didn't say that,
          i changed my mind, we've changed our minds, don't (bother|do that|do it|go on with that), i don't (need|want) (it|that) anymore,
          it doesn't matter, leave it, drop it, i wasn't talking to you, we didn't mean you, not you computer,
          stop (that request|the process|what you're doing|doing that), (end|terminate|halt) (that|the task|this action), don't (continue|carry on|proceed) with (that|what you're doing), don't (finish|complete) (that|the task), (quit|stop) (this action|what you were doing|working on that), you can stop that, no need, i was only joking]
  stop:
    data:
      - examples: [stop talking, be quiet, please be quiet now, shut up, (shush|hush|silence), stop speaking, that's enough talking,
          can you stop talking, zip it, mute yourself, quit talking, okay okay we get it, stop going on,
          say no more, stop right there, enough now don't say any more, we've heard enough, skip this bit, no more talking]
  thanks:
    data:
      - examples: [thank you, thanks (a lot|a bunch|a million|so much|again), thank you (very much|kindly), many thanks, cheers for that,
          thanks for (that|the help|helping|your help|everything|telling me|the answer|playing|the game|explaining),
          thank you for (your time|answering|doing that|playing with us|the information), i (really|do) appreciate (it|that|your help|you),
          (much|greatly) appreciated, your help is appreciated, i'm (so|very) (grateful|thankful), i'm grateful for (that|your help|the answer),
          you have my (thanks|gratitude), i want to (thank you|say thanks), i can't thank you enough, i owe you one, much obliged,
          that (was|is) (very|really) (helpful|useful|kind), that helps a lot, you've been (a big help|very helpful), how kind of you,
          that's (nice|good) of you, i'm glad you (helped|told me), (gracias|merci|ta very much), you're a (star|lifesaver), good answer,
          (good|great|nice) (job|work) computer, thanks that's all i needed, what would we do without you,
          that's all thanks, (great|lovely|sweet) thanks, why thank you, you were (so|very) (kind|nice|thoughtful) to (do that|help), you make (it|things) so much easier, you've been such a help thank you]
  greet:
    data:
      - examples: [hello, hi there, hey there computer, hello (again|my friend|robot), (hiya|howdy|greetings|yo|hola|bonjour), good (morning|afternoon|evening|day),
          are you (there|awake|listening|on), is (anyone|anybody) (there|home), can you hear (me|us), wake up, nice to (meet|see) you,
          i just wanted to say hello, what's up, hey what's new, long time no see]
  repeat:
    data:
      - examples: [say that again, (can|could|would) you (repeat that|say it again|repeat yourself), repeat (the question|what you said|your answer|the last thing),
          please repeat, i need (that|it) repeated, i'd like to hear (that|it) again, one more time, once more please, tell (me|us) again,
          ask (me|us|it) again, what (did you say|was that|was the question|did you just ask), what were you saying, what was the last thing you said,
          (i|we) didn't (hear|catch|get) (that|you|what you said), i missed (that|the last bit|what you said), (pardon|come again|say what|i beg your pardon),
          run that by me again, go over that again, say it over, sorry i wasn't listening, nobody heard you, we were all talking what was that,
          it was too noisy say it again, which (one|ones) did you say, who did you say, how many did you say, read it out again,
          i forgot (the question|what you said), remind me what you asked, can you (restate|reiterate) that, sorry what, i couldn't make that out]
  undo:
    data:
      - examples: [undo that, undo (the last move|my last turn|what we just did), can we go back, go back (a step|one move|to before that),
          take (that|it|the last one) back, can i take that back, rewind a bit, (reverse|erase|delete|wipe) (that|the last thing|the last move),
          (i|we) made a mistake, that was (a mistake|an accident), (i|we) didn't mean to (do|say) that, i said the wrong thing, i told you wrong,
          we messed (up|that up), put it back how it was, can i (change|fix) my (answer|last answer), can i have that go again, (oops|whoops) wrong one,
          that shouldn't have happened, i did that by accident, my brother said that not me, back up a step, do over, i got that last one wrong]
  misheard:
    data:
      - examples: [you misheard (me|us), you heard (wrong|it wrong|me wrong), you didn't hear (me|us) (right|properly), that's not what (i|we) said,
          (i|we) didn't say that, (i|we) never said that, you got (me|us) wrong, you misunderstood, you've misunderstood (me|what we said),
          hey you misheard, that's not fair you misheard us, nobody said that, you weren't listening properly, i think you heard something else,
          i said something different, i didn't mean that one, that's not the one i meant, no i didn't mean (pause|stop|quit|to do it), (i|we) didn't ask for that, you took that the wrong way]
  correct:
    data:
      - slots: {answer: "yes"}
        examples: [i meant yes, sorry i meant to say yes, it should have been yes, i should have said yes, i was supposed to say yes, change (that|my answer|the last one) to yes,
          my last answer should be yes, the last one was actually a yes, make that a yes, i got it wrong it was yes]
      - slots: {answer: "no"}
        examples: [i meant no, sorry i meant to say no, it should have been no, i should have said no, i was supposed to say no, change (that|my answer|the last one) to no,
          my last answer should be no, the last one was actually a no, make that a no, i got it wrong it was no]
  status:
    data:
      - examples: [where were we, where (had we got to|are we up to|did we get to|did we leave off), what's (going on|happening) in the game, how's the game going,
          catch (me|us) up, give us (an update|a recap|a summary), (i've|we've) lost track, what were we doing, how far have we got, what did i miss,
          is the game (paused|over|still going|finished), are we (paused|still playing), have we started yet, did you pause it, is it on pause,
          (what|which) game (is this|are we playing), what's the state of play, remind us where we are, did the game (start|end), what are you waiting for]
  pause:
    data:
      - examples: [pause the game, can we pause for a bit, pause (grandma needs her glasses|she has to get something), put (it|the game) on hold, freeze everything, (wait|hang on|hold on), wait (a minute|a second|a moment|for me|for us),
          hang on a (sec|minute|tick), (just|give us|give me) a (minute|moment|second), one moment please, give us five minutes, hold your horses, not so fast we're not ready,
          (we're|i'm) not ready yet, wait we're not ready, hang on we're still (setting up|getting ready|sorting the cards|looking), wait we haven't (finished|set up) yet,
          let me think, we need (a moment|time) to think, i'm still thinking, hold on i'm (checking|thinking|getting it), bear with (me|us), don't start yet,
          we need (a break|a rest|a breather), let's (take|have) a (quick|short|snack) break, time out, (be right back|back in a minute|we'll be back soon),
          we (need|have) to stop for (dinner|lunch|tea|a snack|a bit), (dinner|lunch|tea) is ready, it's (dinner|lunch|tea|bath) time, we're going to (eat|have dinner) now,
          we'll (finish|carry on|come back) (later|after dinner|after lunch|tomorrow), can we finish this (later|tomorrow), save (the game|it) for later,
          the (pizza|food) is here hold on, (i need|she needs|he needs) (a wee|the toilet|the loo|the bathroom|to pee|a drink), i have to go to the (toilet|bathroom),
          hold on (someone's at the door|the phone's ringing|the baby's crying), wait (i dropped the cards|we spilled something|till mum comes back), mum needs a minute,
          (hang|hold) on (mum's|dad's|she's) (looking it up|checking|getting something), don't (start|go) yet (dad's|mum's) (not here|getting drinks)]
  resume:
    data:
      - examples: [carry on, let's (carry on|continue|keep going|get back to it|get on with it), resume the game, unpause, we're (back|all back|back now), i'm back, everyone's here again,
          (we're|i'm) ready (now|to carry on|to go on|to play again now), okay we're ready, you can (carry on|go on|continue) now, pick up where we left off, back to the game,
          (dinner|the break|lunch) is (over|finished), we've (finished eating|had our dinner), break's over, start it up again, on with the game, done waiting, keep playing]
  quit_game:
    data:
      - examples: [quit the game, (end|exit|close|stop) this game, let's stop playing, (i|we) don't want to play (anymore|this anymore|this), (i|we) want to (stop|quit|finish) now,
          we've had enough, that's enough for (today|tonight|one day), we're (done|finished) (playing|for today|for the night), let's call it a (day|night),
          we're packing (up|it away), time to pack up, no more playing, no more it's (bath|bed) time, can we stop now, get us out of this game, (goodbye|bye bye|farewell|adios),
          bye for now, see you (later|soon|next time|tomorrow|around), (talk to|catch) you later, (i've got|we have) to go now, thanks bye, it was nice (talking|playing) with you goodbye,
          take care, until next time, i'm (off|leaving) now, we're all going to bed]
  new_game:
    data:
      - examples: [play again, can we (play|go) again, let's have another (game|go at it), one more game, i want (a rematch|another game|to play again), start (over|a new game|from scratch),
          can we start again from the beginning, restart the game, reset everything and start again, let's do it all again, same again, best of three, a fresh game please]
  volume:
    data:
      - slots: {direction: up}
        examples: [louder please, (speak|talk) (up|louder|more loudly), turn (it|the volume|the sound|yourself) up, (increase|raise|boost) (the|your) volume, volume up a bit,
          make (it|your voice|the speaker) louder, i want (it louder|more volume|the volume higher|the volume increased), (we|i) can't hear you, we can (barely|hardly) hear you,
          you're (too|very|a bit) (quiet|soft|faint), the (volume|sound) is too low, it's not loud enough, (crank|pump) it up, full volume, as loud as you can, raise your voice,
          stop (whispering|mumbling), grandpa can't hear you, say it louder]
      - slots: {direction: down}
        examples: [quieter please, (speak|talk) (softer|more quietly|more softly|lower), turn (it|the volume|the sound|yourself) down, (decrease|lower|reduce|drop) (the|your) volume,
          volume down a bit, make (it|your voice|the speaker) quieter, i want (it quieter|less volume|the volume lower|the volume decreased), you're (too|very|a bit) (loud|noisy),
          the (volume|sound) is too high, not so loud, keep (it|your voice|the noise) down, lower your voice, stop (shouting|yelling), can you whisper, you're hurting my ears,
          you'll wake the baby, shh the baby's asleep, use your indoor voice, as quiet as you can]
      - examples: ["volume {number:level}", "(set|change|turn|put|make) (the|your) (volume|sound) (to|at|on) {number:level}", "(increase|raise|lower|decrease) the volume to [level] {number:level}",
          "turn (it|the volume|yourself) (up|down) to {number:level}", "i want the volume (at|on|to be) {number:level}", "the volume should be {number:level}",
          "can you (speak|talk) at (volume|level) {number:level}", "volume level {number:level} please", "set the speaker volume to {number:level} percent"]
  speed:
    data:
      - slots: {direction: down}
        examples: [slow down, slower please, (speak|talk|go|read) (slower|more slowly|slowly), can you slow (down|it down|your voice down) a bit, you're (talking|speaking|going) too (fast|quickly),
          you talk (too|so|really) fast, that's (too|way too) (fast|quick), (not so fast|don't talk so fast|don't speak so quickly), (decrease|reduce|lower) (your|the) (speed|speaking rate|talking speed|pace),
          make your (voice|speech) slower, (i|we) can't keep up, say (it|that) (slower|slowly), say that again more slowly, take your time when you talk, stop rushing, i want you to speak less quickly,
          stop (talking|speaking) so (fast|quickly), you speak too (fast|rapidly) for (me|us) to (follow|understand), (lower|reduce) the speed of your (speech|voice), set your (voice|speech) to be slower, use a slower (speed|voice)]
      - slots: {direction: up}
        examples: [speed up, faster please, (speak|talk|go|read) (faster|quicker|more quickly|fast), can you speed (up|it up|your voice up) a bit, you're (talking|speaking|going) too (slow|slowly),
          you talk (too|so|really) slowly, that's (too|way too) slow, don't talk so slowly, (increase|raise) (your|the) (speed|speaking rate|talking speed|pace), make your (voice|speech) faster,
          pick up the pace, say it (faster|quicker), hurry up and say it, you take too long to talk, i want you to speak more rapidly, use a (faster|quicker) (speed|voice|rate), (raise|increase) the speed of your (speech|voice), speed up your (answers|speech), set your (voice|speech) to be faster]
  set_language:
    data:
      - examples: ["(speak|talk in) {language}", "(can|do) you speak {language}", "can we (play|have it|do this) in {language}", "say (it|that) in {language}", "change the language to {language}",
          "we (speak|want|prefer) {language}", "do you (know|understand) [any] {language}"]
  start_game:
    data:
      - examples: ["let's play {game}", "can we have a (go at|game of) {game}", "(the kids|we all|the children) want to play {game}", "i (fancy|feel like|vote for|choose) {game}",
          "(put|get) {game} (on|going)", "how about [some] {game}", "we've got the {game} box out", "let's (switch|change) to {game} instead", "it's time for {game}", "we'd like to try {game}"]
  help:
    data:
      - examples: [help, (i|we) need some help, what can (i|we) (say|ask you|do), what (can you do|are you able to do|can you help with|do you know about), what (sort|kind) of (things|questions) can i ask you,
          what (commands|words) do you (know|understand), what are (my options|the commands|you good at), tell me what you can do, what do (i|we) (say|do) now, (i|we) don't know what to (do|say),
          what am i (supposed|meant) to (do|say), (i'm|we're) confused, how do (i|we) (use|talk to) you, what (games|else) (have you got|can we play), (i|we) want to play (a game|something),
          let's play a game, can we play (something else|a different game), what are the games, list your (games|skills|features), what happens (now|next), the star wars (one|game)]
      - examples: ["how (do you|do we|to) play {game}", "(tell us about|explain|describe) {game}", "what are the rules (of|for) {game}", "what (do you do|happens) in {game}", "how does {game} work"]
      - slots: {topic: rules}
        examples: [how do (we|you|i) play, (tell|show|teach) (grandma|dad|us) how to play, (explain|tell us|teach us|read us|go through) the rules, what are the rules, how does (this|the) game work, we've never played (this|before),
          (i|we) don't know how to play, we've forgotten how it goes, what's the (aim|point|idea) of the game, teach (me|us) to play, can we have the instructions, it's our first time, i don't get this game]
      - slots: {topic: ages}
        examples: [which (game|one) (suits|is good for|is best for) a five year old, what can a four year old play, what (age|ages) (is it|are the games|is this) for, how old do you (have|need) to be,
          is (it|this) (okay|suitable|too hard) for (little kids|a six year old|young children|a toddler), which (game|one) is (the easiest|easiest for kids|the hardest), what's good for (little ones|teenagers|grown ups),
          my (son|daughter) is six what should we play, (which|what) game (do you recommend|should we play|is best), we have young kids which game, which is (easier|more easy) for the little one she's five, is my little (brother|sister) old enough, you (pick|choose) a game for us,
          "is {game:_} (okay|good|too hard) for a five year old"]
      - slots: {topic: length}
        examples: [how long does (it|a game|this game|each game) (take|last), how long (is a game|are the games), which (game|one) is (the quickest|shortest|the longest), is it a (long|quick|short) game,
          we only have (ten|twenty) minutes what can we play, have you got (a quick game|something short), can we finish before (bed|dinner|bedtime), how much time do we need to play, will this take long,
          "how long does {game:_} take"]
