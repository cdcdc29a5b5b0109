# Small talk, feelings and things that we cannot do. Each topic has a line in content/en/common.chat.yaml.
intents:
  chat:
    data:
      - slots: {topic: name}
        examples: [what's your name, what (are you called|should i call you|do people call you), who are you, do you have a name, tell me your name, have you got a (name|nickname), what name do you go by, who am i talking to, introduce yourself, is your name computer, how should i address you, what name (should i use for you|were you given|do you like to be called), tell me about yourself]
      - slots: {topic: robot}
        examples: [are you (a robot|a bot|a computer|a machine|an ai), are you (real|alive|human|a real person), am i talking to a (person|robot|real human), is there (a person|somebody) in there, what are you, you sound like a robot, are you a person or a (machine|computer), do you have (feelings|a body|a brain), do you (eat|sleep|dream), is this a bot]
      - slots: {topic: age}
        examples: [how old are you, what's your age, when (were you born|is your birthday|were you made), tell me your age, are you (older than me|a grown up|a kid), how many years old are you, how long have you been (alive|around), what year were you born]
      - slots: {topic: origin}
        examples: [who (made|built|invented|programmed) you, where (do you live|are you from|do you come from), do you have (a family|a mum|any friends|pets), where are you, are you (alexa|siri|google)]
      - slots: {topic: how_are_you}
        examples: [how are you, how are you (doing|feeling|today), how's (it going with you|your day|life), are you (okay|well|happy|tired|having fun), how have you been, did you have a (good|nice) day, how do you do, how are things with you, how do you feel]
      - slots: {topic: joke}
        examples: [tell (me|us) a joke, do you know any (jokes|good jokes|riddles), say something (funny|silly), make (me|us) laugh, i want to hear a joke, (another|one more) joke, got a star wars joke, can you be funny, tell me a (pun|funny one), tell me a joke about (cats|robots), what's the (best|funniest) joke you know, have you heard any good jokes lately]
      - slots: {topic: fact}
        examples: [tell (me|us) a (fun|cool) fact, do you know any (interesting facts|trivia), tell me something (interesting|i don't know|cool), give me a (random fact|bit of trivia), teach me something new, i want to hear a fact about (space|animals), (what's|share|let's hear) an interesting fact about (mountains|music|history), tell me some trivia about (science|sport)]
      - slots: {topic: favourite}
        examples: [who's your favourite, (what's|who's) your (favourite|favorite) (colour|character|game|film|food|animal), do you like (star wars|games|playing), who do you like (best|most), which do you like better, have you seen star wars]
      - slots: {topic: affection}
        examples: [i love you, (i|we) (love|like) you computer, you're (my best friend|the best|so clever|awesome|funny|nice|really smart), will you be my friend, do you (like|love) me, are we friends, (clever|good) computer, can i give you a hug, will you marry me]
      - slots: {topic: insult}
        examples: [you're (stupid|dumb|rubbish|useless|annoying|mean), (i hate|i don't like) you, (stupid|silly|bad) (computer|robot|machine), you (suck|smell|stink), you never understand (me|anything), you're not very (good|clever), go away computer]
      - slots: {topic: silly}
        examples: [poo poo, (poop|bum|fart|wee wee|butt), you're a (poo|poopy head|banana), blah blah blah, la la la, (ha ha ha|hee hee), is it a poo, bottom burp, na na na na]
      - slots: {topic: force}
        examples: [may the force be with you, use the force, i am your father, i'm a jedi, i have a bad feeling about this, do or do not there is no try, these aren't the droids you're looking for, it's a trap, this is the way, come to the dark side]
      - slots: {topic: perform}
        examples: [can you (talk|speak|sound) like (yoda|darth vader|a pirate), do (a funny voice|an impression|your yoda voice), sing (a song|to us|happy birthday|the star wars song), can you (sing|dance|rap|whistle), roar like chewbacca, tell (me|us) a story, pretend to be darth vader]
      - slots: {topic: sad}
        examples: [i'm (sad|upset|cross|angry|so sad now), i (never|don't ever) win, i always lose, i don't (like|want) (losing|to lose), i'm (rubbish|no good|bad) at this, i'm going to cry, (she's|he's) (crying|upset), why do i always lose, i wanted to win, i feel sad, i hate losing, why does (she|he) always win, (he|she) always gets more than me]
      - slots: {topic: unfair}
        examples: [that's not fair, it's (so unfair|not fair), no fair, you (cheated|are cheating|always win), you're a (cheat|cheater|liar), (are you cheating|did you cheat), you (peeked|lied|looked at my card), this game is rigged]
      - slots: {topic: hard}
        examples: [this is (hard|so difficult|tricky|impossible), i can't do (it|this), this is making my (head|brain) hurt, i'm (scared|nervous|worried), we'll never (do it|get this), this is frustrating]
      - slots: {topic: bored}
        examples: [i'm (bored|getting bored), this is (boring|so boring|no fun), this game is (boring|rubbish|stupid), i (don't like|hate) this game, this is taking (forever|ages), i'm (tired|sleepy)]
      - slots: {topic: happy}
        examples: [this is (fun|so much fun|great|exciting), i (love|like) this game, that was (fun|awesome|brilliant|so cool|close), best game ever, (yay|hooray|woohoo), i'm (so good at this|the best|so happy|going to win), high five, yay i (got one|got a point|did it), i'm (gonna|going to) beat you, you'll never (guess|beat me), we're (good at this|on fire|the best team ever), i'm going to (beat you|win) this time, that was easy, it's my birthday, good game]
      - slots: {topic: squabble}
        examples: [(he|she) (took|grabbed|is hogging) my (card|cards|piece|seat), my (brother|sister) is (being annoying|being mean|pushing me|copying me), tell (him|her) to (stop it|share), (he|she) won't (let me see|share|give it back), (he|she) (started it|hit me|keeps poking me),
          (he's|she's) (peeking|looking) at my (card|board), (that's|it was) (his|her|your) fault]
      - slots: {topic: introduction}
        examples: [my name is oscar, my name's lily and i'm six, i'm (five|six and a half|seven) years old, i'm called arthur, this is my (brother|sister|friend|teddy), hello my name is ava]
      - slots: {topic: sorry}
        examples: [i'm sorry computer, sorry (about that|for shouting|i was rude), i apologise, i didn't mean to be (rude|mean), please forgive me]
      - slots: {topic: senses}
        examples: [can you see (me|us|my card|the board|this), look at (this|my card) computer, do you have (eyes|a camera), are you (watching|looking at) us, can you read my mind, what am i (holding|wearing), do you know (who i am|my name)]
      - slots: {topic: privacy}
        examples: [are you (recording|spying on) (us|me), do you (record|save|keep|store) what we say, are you always listening, (are you|is this) (online|on the internet), who can hear (us|this), where does my voice go, is this private]
      - slots: {topic: lore}
        examples: [why does darth vader wear a mask, how old is yoda, who is (luke's|leia's) (dad|father|mother), what happens (in|at the end of) the (film|movie), which star wars (film|movie) is best, who would win in a fight, why is yoda green, how does a lightsaber work, is star wars real]
      - slots: {topic: cannot}
        examples: [what's the weather (like|today|tomorrow), is it going to rain, (tell me|read) the news, play (a song|the radio|spotify|my playlist), turn (on|off) the (lights|tv|telly|heating), (call|text|phone) grandma for me, order (us a pizza|some food), set an alarm for the morning, add milk to (the|my) shopping list, (search the web|google it), what (day|date) is it, can you do my homework, can we play (chess|minecraft|monopoly|hide and seek)]
      - slots: {topic: settings}
        examples: [change your (name|voice|wake word), can i (call you something else|give you a new name), use a (different|nicer|girl's|man's) voice, use the other (speaker|microphone), test the microphone, connect to the wifi, check for updates, update yourself]
