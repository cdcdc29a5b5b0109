# The tolerant matcher's English, for every game. docs/understanding.md explains each key.
# Cues are written as the rewrites leave a sentence ("do not", "want to"), without soft words.

endings: {"n't": not, "'s": is, "'re": are, "'ve": have, "'ll": will, "'m": am, "'d": would}
# Further words to listen for: those with such endings, and those of requests known by meaning.
contractions:
  - don't doesn't didn't isn't aren't wasn't weren't haven't hasn't couldn't wouldn't shouldn't
  - i've i'll i'd we're we've we'll we'd you're you've you'll they're he's she's it's that's there's
  - here's what's who's who've where's how's mine's everyone's time's
  - allowed altogether answered barely bigger call confused crank day decrease dial ditch else faint full happen happened hardly higher hiya increase less
  - list loudly lower messed number object options pack point pump quietly raise reduce rest shh shout situation softly stand started state story told
  - walk works
rewrites:
  can't|cant|cannot: can not
  won't|wont: will not
  shan't: shall not
  ain't|aint|isnt: is not
  dont: do not
  doesnt: does not
  didnt: did not
  arent: are not
  havent: have not
  wasnt: was not
  let's|lets: let us
  im|i'm: i am
  ive: i have
  weve: we have
  youre: you are
  youve: you have
  theyre: they are
  whats: what is
  whos: who is
  wheres: where is
  hows: how is
  thats: that is
  theres: there is
  hes: he is
  shes: she is
  wanna: want to
  gonna: going to
  gotta: have to
  gimme|gimmie|gis: give me
  lemme: let me
  dunno: do not know
  d'you: do you
  innit: is not it
  kinda: kind of
  sorta: sort of
  outta: out of
  ya: you
  em: them
  cos|cause|cuz|coz: because
  til|till: until
  ok|okey|kay: okay
  all right|alrighty: alright
  any more: anymore
  nevermind: never mind
  pls|plz: please
  everybody: everyone
  somebody: someone
  anybody: anyone
  no 1|noone: nobody
  un pause: unpause
  re roll: reroll
  mm hmm|mm hm|mmm hmm|mhmm|um hum|uh hum: mhm
  no clue|not a clue: no idea
  haven't a clue|haven't got a clue|have not got a clue|don't have a clue: have no idea
  1 st: first
  2 nd: second
  3 rd: third
  4 th: fourth
  5 th: fifth
  6 th: sixth

# Tried in turn on a word that no cue knows: a regular expression and its replacement.
inflections:
  - ["(?<=...)(s|ed|ing|ly)$", ""]
  - ["(?<=...)es$", ""]
  - ["(?<=..)(ed|ing)$", e]
  - ['(.)\1+', '\1\1']  # "oooooh"
  - ['(.)\1\1+', '\1']  # "nooo"

# Spellings that sound the same, as regular expressions applied in order.
sounds:
  - [ph, f]
  - ["c(?=[eiy])", s]
  - ["ck|c(?!h)|q", k]
  - [z, s]
  - [wh, w]
  - ["(?<=[^aeiou])e$", ""]
  - ["ee|ea|ie|ey|y", i]
  - ["oo|ou|ew", u]
  - ["(er|ah|uh)$", a]
  - ["(?<![cst])h(?![aeiou])", ""]
  - ['(.)\1+', '\1']
mendable: [repeat, resume, unpause, continue, cancel, status, volume, louder, quieter]

hesitations: [um, umm, ummm, uhh, er, err, erm, hmm, hmmm, hm, please]
soft: [the, a, an, my, our, your, this, that, some, just, really, actually, maybe, quickly, like, uh,
       still, even, perhaps, possibly, definitely, probably, kindly, also, totally, already,
       only, very, quite, whole, nice, good, big, little, quick, now, then, finally, simply, exactly]

interjections:
  - okay|alright|right|righto|so|well|now|then|and|but|hey|yo|oi|oh|ooh|ooo|ohh|ohhh|ah|aha|aw|aww|uh|eh|huh
  - yay|wow|whoa|woo|woohoo|hoo|hooray|hurray|whee|wheee|phew|ugh|argh|ha|haha|hehe|hee|boo|yikes
  - oops|whoops|oopsie|sorry|oh no|uh oh|oh dear|oh man|oh my|gosh|blimey|crikey|darn|dang|drat|rats
  - cool|great|brilliant|awesome|fine|lovely|mate|dude|computer|mister|mr|sir|boss|pal|pretty|here $|today|tonight|bye $|then $|please|asap|quickly|fingers crossed|here goes|here we go|straight away|real quick
  - (mum|mom|mummy|mommy|dad|daddy|grandma|grandpa) (says|said)|thanks|thank you|cheers|ta|no no [no]|yeah yeah|excuse me|go on|come on|look|listen|quick|hurry up|hang on|hold on|wait
  - actually|just|maybe|perhaps|anyway|basically|honestly|seriously|obviously|apparently|though|like
  - i think|i reckon|i am afraid|i suppose|i believe|you know|by any chance|if you (can|could|would)
  - if (you do not mind|that is okay|possible|it is okay)|for (me|us)|(right|for) now|this time|at all
  - wait (a|1) (sec|second|minute|moment)|hang on a (sec|second|minute|mo|tick)|just a (sec|second|minute)|to be honest|in that case|after all|anyhow|yippee|yahoo|hurrah|oof|eek|aargh|grr|bother $|goodness|good grief|my goodness|oh my (gosh|god|word)|oh well|of course|for (goodness|heaven is) sake
  - let me (think|see|check|look)|i [have] (checked|looked|had a look)|let us see|guess what|by the way|(quick|another|next|1 more) question
openers:
  - (can|could|would|will|may|might) (you|we|i)|shall we|let us|let me
  - (i|we) (want|need|would like|would love|have|have got|am going|are going|am ready|are ready) to
  - (i|we) (will|shall)|(i|we) (want|need|would like) you to|how about [we]|what about|time to
  - (would|do) you mind|is it (okay|possible|alright) (to|if (we|i))|would it be (okay|possible|alright) (to|if (we|i))|why (do not (we|you)|not)|go ahead and
  - do you think you (could|can)|any chance (of|you could|we could)|are you able to
  - (i|we) (was|were|am|are) wondering if [(you|we|i) (could|can)]|(can not|could not) (you|we)
fillers:
  - i|me|we|us|you|it|is|are|am|be|was|were|have|has|had|got|do|does|did|will|would|can|could|should
  - to|of|for|on|in|at|with|up|out|there|here|these|those|them|one|again|now|today|first|next|time
  - want|need|get|give|tell|say|let|try|go|going|think|reckon|know|see|what|all|more|another|any|too
  - yes|yeah|yep|no|nope|nah|hi|hello|bit|little|tiny|teeny|weeny|very|super|instead|thing|thingy|stuff
  - kind of|sort of|i mean|or (not|what|something)|your|ready|about|better|game|sure|good|nice|as well
  - (not (know|remember|understand|get|sure)|no idea|forgot|forgotten|forget|remind (me|us)|lost track of) (how|what|who|whose|which|where)
  - must|might|may|shall|been|being|doing|having|getting|wants|needs|wanted|needed|make|take|put|come|supposed|meant
  - seems|seem|looks|sounds|bet|guess|wonder|wondering|fancy|mind|rather|quite|fairly|super|finally|once|yet|ever
  - whole|proper|properly|exactly|simply|soon|straight|away|back|off|down|into|onto|around|along|through|as|than
  - lot|lots|much|way|something|anything|everything|everyone|its|own|myself|ourselves|only|best|last|other
  - (for|tell|teach|show) <parent>|for (me and|us and) *
  - fun|silly|stupid|old|new|big|magic|special|secret|sneaky|tricky|pesky|blasted|wee|small|dear|kind|ones|s
  - is not (it|he|she) $|are not (you|they) $|(would|do) you mind|<moment>|from|by|over|real
# Fillers even where they hold a game's word or a sign of table talk.
harmless:
  - for (kids|children)|for (my|the|our) [little|big|baby] (brother|sister|kids|children|son|daughter|boy|girl|family|friend)
not_numbers:
  - (this|that|which|last|next|wrong|right|other|another|same|previous|each|every|any) 1
  - (first|second|third|fourth|fifth|sixth|middle|easy|hard|tricky|new|old|good) 1
  - that is the 1|1 (more|last|moment|second|sec|step|move|turn|where)|the 1 (that|with|about|we|you|i|in|on the|at|before|called)|(it|who|unlock|game) 1 $|back 1 $|back 1 (i|we|step|turn|move)|(escape|puzzle|code|guessing|finding|spotting|searching|looking|things|stuff) 1
likely_pronouns: ["the * 1|{number:_} [million] percent"]
clauses:
  - turn it|(pause|stop|start|roll) the|over (the|all)|with all (the|this|that)|i|we|because|so|but|while|until|since|let (us|me)|do not|someone|everyone|nobody
  - (can|could|would|will) (you|we|i)|shall we
  - (it|that|this|there|he|she|they|you) (is|are|was|were|has|have|will|keep|keeps|said|sound|went)
  - (the|my|our) * (is|are|was|were|has|have|needs|wants|keeps|just|can|did)
  - <someone> (is|was|has|needs|wants|keeps|did|can|does)
  - (what|how|where|who|whose|which) (is|are|was|were|do|did|much|many|long|turn|go)
negations: [not|never|without|nobody|neither|nor|non|none|nothing|refuse|avoid|doubt]
corrections: ["no|nope|sorry|wait|actually|oops|i (mean|meant)|(scratch|make) that|or rather|hang on"]
# Where a command may follow a preamble, unless that ends unfinished.
turns:
  - so|but|just|(what|how|who|whose|where) (is|are|can|do|did|much|many|long|turn|go)
  - can (you|we|i)|let us|(is|are|does) (it|he|she|they|yours|your|there)|(pause|stop|start|roll) the
unfinished:
  - and|or|if|why|when|unless|until|not|never|do|to|that|ever
  - (think|want|need|say|sure|tell|care|ask|asking|believe|mind|matter|dare|let) [me|us|you|it]
# Where what is wanted follows what is not.
contrasts: ["i|we|it (is|must)|just|only|but|instead|let us|can (you|we|i)"]
# How a question about the game opens. It gives no intent that acts, except those under `asked`.
questions:
  - ^ (did|was|were|has|had|does|is|are|am) [not] (i|we|you|he|she|it|they|that|this|there|the|my|our|a|someone|anyone|<parent>)
  - ^ (do|have|should|would|will|must) [not] (i|we|they|he|she|that)|^ have you|^ (why|when)|^ what (happens|would happen|does)
  - ^ how (come|do|does|did|many|much|often)|^ who (said|did)
asked: [start_game, choose]
# A cue that takes a value from one of these must take all its words.
qualifiers:
  - "{duration:_}|{number:_} (percent|o'clock|point {number:_}|and a half)|(minus|negative) {number:_} $"
  - (is|are|does|do|has|have) (exactly|only|just) 1|(more|less|fewer) than {number:_}
# At the end of a sentence, these take back the rest of it.
withdrawals:
  - (never mind|forget (it|that)|(cancel|scratch|scrap|ignore) that|[just|only] (kidding|joking)) $
  - ((no|actually|wait) do not [bother]|do not bother|does not matter|changed (my|our) (mind|minds)) $
# Answers with anything around them, where the last one counts. Consent comes first.
answers:
  "yes":
    - ^ <agree>|^ (si|oui|ja) $|yes|yeah|yep|yup|(that|it|you) (is|are|was|were) (right|correct|true)|you [have] (got|guessed) it $
    - no (problem|doubt)|(think|guess|suppose|believe|afraid) so $|not (false|wrong|incorrect)|(says|said) (okay|fine)|<second_thought> $
  "no":
    - ^ <disagree>|nope|nah|no $|(yeah|yes|ay) no|no not|(that|it|you) (is|are|was|were) (wrong|false|incorrect)|not (think|believe) so|<second_thought> not $
    - not [be|(think|believe) (that|it) is] (right|correct|true|accurate)|(definitely|absolutely|certainly|totally|course|probably|afraid|sadly|better) not|think not $|^ not (really|now|today)
  dont_know:
    - (do|can) not (know|tell|remember) ($|if|whether|what (that|it))|not (sure|certain)|no idea|hard to (tell|say)|^ maybe $
not_answers: ["yes or no|not (say|mean) (yes|no)|[oh] no (more|one|1|longer|matter)|oh no (i|we|the|my)|(if|whether|make) (sure|(that|it) is (right|correct|wrong))|not (yes|no) $"]
remarks: [chat, thanks, greet]  # beside an answer, these are only asides
statements: ["(i|we|he|she|it|that|this|they|you|(my|the) * [*]|<parent>) (knew|am|is|are|was|were|have|has|had|got|found|like|likes|love|went|saw|did) *"]
# Where a sentence may be cut in two, to find a request beside its reason.
part_openings: [never because cause cos cuz since then i i'm i've i'll we we're we've we'll he he's she she's they they're it it's that's you you're my our mum's mom's dad's let's can could how what who]
conclusions: [so but]
retractions: ["no nope nah wait sorry actually mean meant oops scratch says said reckons"]
# After a yes, these show that it may not be a whole one.
reservations: [but|except|apart from|although|unless|if|not|wait|hang on|hold on]
# Without the wake word, an answer with other words around it counts only beside one of these.
reasons:
  - ^ (<agree>|<disagree>) [because] ((he|she|mine) (is|has|does|wears)|(we|they) (have|do) [not] (got|have))
  - ^ <parent> (says|said|thinks) (yes|no) $|^ i (said|say|mean|meant) (yes|no) $

rules:
  second_thought: (wait|but|think|reckon|sorry|mean|actually) (he|she|it|they|mine) (is|are|does|do|has)
  someone: >-
    mum|mom|mummy|mommy|mama|dad|daddy|papa|grandma|granny|gran|nana|nan|grandpa|grandad|granddad
    |sam|maya|dinner|tea|lunch|supper|pizza|food|baby
  parent: mum|mom|mummy|mommy|dad|daddy|grandma|granny|gran|nana|grandpa|grandad|sam|maya
  pet_name: >-
    darling|sweetie|sweetheart|honey|hun|buddy|kiddo|poppet|pumpkin|champ|muppet|young (man|lady)
    |you (2|lot|wally|numpty|dummy|plonker|cheat|cheater|goose)
  moment: >-
    [for] (a|1|2|5|10|a few|a couple of|a little)
    (moment|mo|sec|secs|second|seconds|minute|minutes|min|mins|bit|while|tick|jiffy)
  clock: clock|timer|time|countdown|stopwatch
  play: >-
    play|playing|played|start|starting|begin|open|load|launch|run|do|try|set up|setup|fire up|boot up|bring up
    |put on|switch|change|swap|move on|pick|choose|fancy|want|would like|go|game|round|host|kick off
    |doing|opponent|against|like|put|set|challenge|bash|crack|vote|feel like|up for|mood for|time for|have|get
  hear: hear|catch|get|understand|listen|listening|make out
  sound: volume|sound|voice|yourself|it|that|speaker|noise
  last_thing: >-
    [last|previous] (move|turn|step|thing|one|bit|answer|go|action|question)|what (i|we) (said|did)
  rules: rules|instructions|directions
  we: i|we
  agree: >-
    yes|yeah|yea|yeh|yep|yup|yah|aye|yessir|uh huh|mhm|sure [thing]|correct|affirmative|absolutely
    |definitely|certainly|exactly|indeed|of course|you bet|spot on|bang on|bingo|true|confirm|confirmed
    |totally|for sure|okey dokey|okay dokey|roger|yes it is|perfect|yeppers|yessiree|yepp|yas|yah huh|righto|precisely|positive|indeedy|yus
  disagree: >-
    no|nope|nah|naw|nay|nuh uh|uh uh|negative|wrong|incorrect|false|no (way|chance|siree|sirree|dice)|not a chance

# Signs that the words are meant for another person, or are about some other time.
talk:
  - <pet_name>|(love|dear|silly|son|pal|pet|babe) $|^ (guys|kids|children|folks|team|boys|girls)
  - (you guys|kids) $|the computer|ask (him|her|your|it|<parent>)|tell (him|her|your|it)|no help|not yours|do not you $|(get|fetch) the * you (keep|carry)
  - your (brother|sister|father|mother|dad|mum|mom|room|homework|seat|fault|mouth|hands|shoes|teeth)
  - ^ <parent> (you|your|can (i|we|you)|do (you|we)|are you|have you|did you|what|stop|look|do not|let|is it|should)
  - yesterday|tomorrow|last (year|week|night|summer)|(was|were) in [the year] {digits:_}|next (week|year)|at school|when i was|used to
  - you (should|would|could) have (asked|said|done|gone|used|guessed|tried|picked)|told you|if you (guess|get|keep|roll|do|had|ask|use)|if (we|i) (guess|keep|roll|had|ask)
  - i (hope|wish|love)|i hate it when|^ should we|(no|wait) do not $|do you (want|reckon|remember|fancy|think (we|i) (need|should))
  - (this|it|that) is like|film|films|episode|lego|costume|halloween|christmas|birthday|next month|in bed

# Things of the house and not of the game. They may be in an aside, but not in the command.
elsewhere:
  - brush brushed wash washed eat ate eaten cook clean tidy buy bought sleep
  - outside bath bed bedroom kitchen garden garage bathroom toilet stairs upstairs downstairs sofa couch chair floor
  - cupboard fridge oven microwave kettle dishwasher washing laundry dishes sink tap bins window curtains lamp
  - heating radio telly tv television tablet ipad phone charger wifi internet remote video youtube song car bus
  - train school homework teacher class office shop shops shopping park holiday party football soccer match
  - breakfast lunch dinner supper tea coffee milk juice water wine beer drink drinks snack snacks food pizza pasta
  - sweets candy chocolate biscuit biscuits cookie cookies crisps popcorn cake toast sandwich cheese peas sauce
  - pancake pancakes lemonade pudding sugar salt apple banana cream plate plates cup glass bowl spoon fork napkin tissue towel soap
  - sock socks shoe shoes coat jumper sweater shirt sleeves pyjamas pajamas pocket bag keys wallet glasses scissors
  - pen pencil paper book toy toys ball dog cat puppy hamster spider friend friends cousin uncle aunt auntie neighbour
  - elbow knee knees tummy nose finger fingers pounds dollars quid bucks o'clock weather rain raining
  - monday tuesday wednesday thursday friday saturday sunday weekend week month year years

lists:
  game:
    - [guess_who, "(guess (whom|hoo|you)|guessing (game|one)|guess (your|the) (character|person)|(face|faces|character|question) [flipping|guessing] (game|one))"]
    - [eye_found_it, "((eye|i|aye|i've|i have) (found|find) it|eye found|i spy|eye spy)"]
    - [eye_found_it, "(finding|spotting|searching|looking|(looking for|finding|spotting) (things|stuff)|hidden picture) (game|one)"]
    - [eye_found_it, "(planet|planets|dice|search) game"]
    - [unlock, "(un lock|unlocking|escape [room] [game|one]|(puzzle|code|codes) (game|one))"]
guarded_lists: [game]

intents:
  start_game:
    allows: ["<play>|star wars|new|called|named|together|tonight|us|off|back|lot|family|box|with you|(2|3|4|5|6) (of us|players|people)"]
    data:
      - {cues: ["<play> ... {game}", "{game} ... (time|game|next|instead|good|fun|it is|want|like|sounds)"], spare: 2}
      - {cues: ["{game}"], alone: true}
      - {cues: ["(about|to|with|for|of|it is|how|can|like) {game}"], asides: false}
      - cues: ["(game|one) (where|with|about|that) ... (guess|guessing|questions|faces|characters|ask|secret (person|character))"]
        weak: true
        slots: {game: guess_who}
        spare: 6
      - cues:
          - (game|one) (where|with|about|that) ... (spot|find|finding|search|hunt|look for|planets|rings|dice|spaceships)
        slots: {game: eye_found_it}
        weak: true
        spare: 6
      - cues: ["(game|one) (where|with|about|that) ... (escape|codes|puzzles|clues|locked|timer|solve)"]
        slots: {game: unlock}
        weak: true
        spare: 6
  new_game:
    allows: ["<play>|whole|all"]
    data:
      - cues:
          - (new|another|fresh|one more) (game|match)|rematch|play (again|another)|best of 3
          - (start|begin) [all] (over|again|afresh|from (scratch|beginning))|(restart|reset) game|restart $
  help:
    allows: ["explain|teach|remind|show|read|describe|through|<rules>|play|playing"]
    data:
      - cues: ["(explain|teach|tell|read|remind|go (over|through)|what are) ... <rules> [again] $|how [do <we>|to] play [this|game|it] $"]
        slots: {topic: rules}
        preferred: true
      - cues: ["not (know|sure) what ([<we> (am|are) (supposed|meant)] to (do|say)|games [you have]) $"]
  repeat:
    allows: ["<hear>|quite|properly|last|part|said|once|question|missed|loud|noisy|talking"]
    data:
      - cues:
          - repeat|(say|ask|read|tell (me|us)|hear|run|give (me|us) (that|it)|have (that|it)|play (that|it)) ... (again|one more time|once more) $
          - what (did you|was it you|was that you|have you|were you) (say|said|ask|asked|saying)
          - what (was|is) [your|last] question|what was (that|it|last (bit|thing|part)|you said)|what did (it|that) say
        spare: 1
      - cues:
          - (did|could) not [quite] (hear|catch) [what you (said|asked|were saying)|question|you|it|word|thing|any of]|<we> missed (that|it|what you said|last (bit|part)|question)
          - (was|were) not (listening|paying attention)|did not [quite] get that|nobody heard
          - ^ (pardon|beg your pardon|come again|say what|you what|one more time|once more)
        weak: true
      - {cues: ["^ (what|huh|eh|sorry|excuse me) $"], alone: true, weak: true}
  undo:
    allows: ["by (mistake|accident)|<last_thing>|back|wrong|mistake|accident|said|pressed|gave|meant|mean|off|by"]
    data:
      - cues:
          - undo|rewind|backtrack|(go|going|step|move|roll it|wind it) back $|go back (<last_thing>|to before)|back [up] (one|<last_thing>) $|back up $|(go|put it|get it) back (to how|to what|to where|way)
          - take [it|that|<last_thing>] back|back <last_thing>|^ (and do that $|do over|takeback|take backs|backsies)
          - (erase|delete|remove|reverse|scrap|scratch|cancel|strike|wipe|revert|forget|ignore) last [<last_thing>]
          - (erase|delete|reverse|revert) (that|it)|(change|fix|correct) [last] answer
        spare: 1
      - {cues: ["(oops|whoops|sorry) wrong (answer|button|one|thing|number)|<we> [have] made mistake|<we> did not mean (to|that) $"], weak: true}
  status:
    allows: ["remind|current|so far|game|update"]
    data:
      - {cues: ["status|recap|where (are we|were we) $"], spare: 1}
  "yes":
    allows:
      - <agree>|it|he|she|they|mine|that|is|are|does|do|has|am|i|we|you|one|indeed|very much|so|sir|quite
      - how did you (know|guess|get it)|(that|it) is (him|her|them|the 1)|very|good|too|right|there|nailed it|got it|be|would|will|can|did|was|should|same|you (did|do)|clever|sadly|unfortunately|correct|as it happens|in fact
      - well done|good (guess|job|one)|you (win|got (it|me))|(my|the) (character|person|one|guy)|go for it
    data:
      - cues:
          - <agree>|(that|it) is (right|it|true|the one)|(you are|quite|dead) right|you [have] got (it|me)|you guessed it
          - ^ (it|he|she|they|mine|i|we) (sure|certainly) (is|are|does|do|has|am) $|(i think|i guess|i believe|i suppose|afraid) so
          - ^ (right|okay|alright|fine|go on|do it|go for it|go ahead|sounds (good|right)|lock it in|why not) $
          - <we> (am|are) (sure|certain|positive)|well done|good guess|you win
        alone: true
        weak: true
      - {cues: ["^ (yes|yeah|yep|yup|correct|affirmative) * [*] $|(that|it) (is|would be|will be) (yes|yep|yeah)|answer is yes|(say|big) yes"], alone: true, weak: true}
      - {cues: ["^ <agree> (he|she|they|mine|my (character|person)) (is|are|does|do|has)"], spare: 2, weak: true}
  "no":
    allows:
      - <disagree>|it|he|she|they|mine|that|is|are|does|do|has|am|i|we|you|one|not|really|even|close|afraid
      - bad luck|unlucky|nice try|(try|guess) again|(my|the) (character|person|one|guy)|sir|way|quite|good guess
      - not what <we> said|you (heard|got) [it|that|me|us] wrong|misheard|totally|completely|all|yet
    data:
      - cues:
          - <disagree>|^ (it|he|she|they|mine|i|we) (is|are|does|do|has|am) not $|is not (right|it|correct|true|him|her)
          - ^ not (really|quite|at all|even close|right|correct|true|yet|this time|mine|him|her|even) $|i do not think so|^ never $
          - (definitely|absolutely|certainly|course|sadly|afraid|think|unfortunately) not $|not what <we> said|you misheard|guess again
        alone: true
        weak: true
      - {cues: ["^ (nope|nah|negative|no way|wrong) *|(that|it) (is|would be|will be) (no|nope)|way off|miles off|answer is no|(say|big) no $"], alone: true, weak: true}
      - {cues: ["^ <disagree> (he|she|they|mine|my (character|person)) (is|are|does|do|has) not"], spare: 2, weak: true}
  dont_know:
    allows:
      - picture|card|tell|hard|honest|to be honest|sure|answer|if|whether|he|she|they|mine|that|one|about|either
      - who|looking|idea|clue|remember|exactly|quite|totally|absolutely|pass|skip|ask|different|question
    data:
      - cues:
          - (do|would) not (know|remember)|not [too|quite|very|so|entirely|exactly|100 percent|completely] (sure|certain)|unsure|no idea
          - (can|could) not (tell|say|remember|decide|see|answer|make it out|work it out|figure it out)|have not [got] (foggiest|faintest|any idea)
          - (hard|difficult|impossible) to (tell|say|know)|who knows|beats me|how (should|would|do) i know|not got clue|your guess is as good|could be either|(god|goodness) knows|search me|^ (maybe|pass|i forget) $
          - (picture|card|it) does not (say|show)
        asides: false
        weak: true
  cancel:
    allows: ["bother|worry|about|matter|said|asked|changed (my|our) (mind|minds)|after all|whole|leave it|stop"]
    data:
      - cues:
          - cancel|abort|never mind|forget [about] (it|that|i (said|asked) [anything])|(scrap|scratch|ignore|disregard|nix) (that|it|me)
          - changed (my|our) (mind|minds)|do not (bother|worry)|does not matter|leave it $|^ (nothing|drop it|skip it|not that) $
          - (do not|let us not) (do|enter|send) (that|it)|not talking to you|on second (thought|thoughts) (no|do not)
        weak: true
  quit_game:
    allows: ["{game:_}|playing|play|whole|completely|for (good|today|tonight)|done|finished|enough|bored|boring|stop"]
    data:
      - cues:
          - (quit|exit) (game|{game:_}|playing|out|it|this|$)|(stop|finish|quit|done|finished) playing
          - (end|stop|close|leave|abandon|finish|cancel|abort|shut down|turn off|get [me|us] out of|give up on) [whole] (game|{game:_}|adventure|mission)
          - not want to (play|carry on|keep playing|continue) [anymore|game|{game:_}] $|(had enough of|done with|no more) (game|{game:_})
  pause:
    allows: ["<clock>|everything|things|break|back|hold|stop|wait|short|quick|toilet|loo|bathroom|snack|potty|wee|pee|dinner|lunch|tea|button|press|hit"]
    data:
      - cues: ["pause|pausing|(freeze|hold|halt|suspend) (game|<clock>|everything)|stop <clock>|on (hold|pause)|(stop|hold|freeze) [game|it|playing] <moment>"]
        spare: 1
      - cues: ["(take|taking|have|having|need|want|time for) [*] (break|breather|timeout|time out)|^ (time out|timeout) $"]
      - {cues: ["(wait|hang on|hold on) * (am|is|are) still"], spare: 4, weak: true}
      - {cues: ["^ (wait|hold on|hang on|<moment>) $"], alone: true, weak: true}
  resume:
    allows: ["where were we|<clock>|{game:_}|playing|play|back|where we (left off|were|stopped)|break|over|done|running|ticking|everyone|off|start|on with"]
    data:
      - cues:
          - resume|unpause|unfreeze|continue|carry on|keep (going|playing)|(take|turn) [it|game] off (pause|hold)|(end|stop|finish|cancel) (pause|break)
          - (start|restart|get|set|turn|put|switch) <clock> [back] (again|going|running|ticking|on again|up)|restart <clock>|start playing again|(start|go) again ... back
  set_language:
    data:
      - cues: ["(speak|talk|language|switch|change) ... {language}"]
  choose:
    allows: [said|meant|mean]
    data:
      - {cues: ["{choice}"], awaiting: [choice], asides: false}
      - {cues: ["^ {nth:ordinal} (one|game) $"], alone: true, weak: true}
  volume:
    allows: ["<sound>|speak|talk|speaking|talking|turn|make|much|lot|way|notch|touch|tad|smidge|slightly|loud|quiet|hear|ears|being|bring|put"]
    data:
      - cues: ["louder|(speak|talk) up|(volume|sound) [back] up|(turn|put) <sound> [back|way|right] up|(turn|put) up (<sound>|$)"]
        slots: {direction: up}
        spare: 1
      - cues: ["quieter|softer|(volume|sound) [back] down|(turn|put) <sound> [back|way|right] down|(turn|put) down (<sound>|$)"]
        slots: {direction: down}
        spare: 1
      - {cues: ["(down|quieter) ... (no|mean|meant|sorry) up $"], slots: {direction: up}, preferred: true}
      - {cues: ["(up|louder) ... (no|mean|meant|sorry) down $"], slots: {direction: down}, preferred: true}
