# Freer wording for Guess Who. The names and traits are those of ../guess_who.yaml.

# "My guy" is the player's character, and no question about boys.
rewrites:
  my guy|my man|my dude|our guy: my character

rules:
  yours: >-
    your [secret|mystery|hidden|chosen] (character|person|one|1|guy|card|dude|pick|figure|fella|man)|yours
    |(character|person|one|1|card) [that] you (have [got]|picked|chose|are thinking of|got)|(character|person)
  it: it|he|she|they|you|<yours>|this one|he or she
  them: them|yours|your [2] (characters|people|ones|guys|cards|2)|2|characters
  mine: mine|my (character|person|one|1|guy|card)
  stated: (he|she|it|this (one|1)|<mine>) (is|has|does|wears|looks)
  pair: they|you|<them>
  is_it: (is|are|was|would|could|might|will) <it> [by any chance] [happen to] [be]|am i (looking for|after)|do i need|are we (talking [about]|looking for)
  does_it: (does|do|did|has|have|can|would) <it>
  whether: (if|whether) <it> (is|are|has|have)
  # Words that may stand between the subject and a trait without changing the question.
  link: >-
    on|in|with|from|of|part|member|members|1|one|those|them|these|kind|sort|type|any|team|side|be|being
    |belong|belongs|work|works|working|fight|fights|fighting|for|to|serve|serves|support|supports|follow|train
    |count|counts|counted|considered|classed|class|as|have|has|got|wear|wears|wearing|carry|carries|carrying
    |use|uses|using|hold|holding|wield|own|look|looks|gone|over|turned|turn|joined|join|fallen|all|very
    |someone|somebody|(who|that) (is|has)|something|happen|by any chance|proper|real|actual|technically|officially|belonging|allied|lots|lot
    |into|come|play|plays|supposed|meant|playing|aligned|ever|loyal|sided|picked|chosen|pick|choose|covered
    |become|employed|by|help|helps|defend|alongside|stand|signed|involved|identify|normal|ordinary|plain|real life|also
  links: "[<link> [<link> [<link> [<link> [<link>]]]]]"
  described: (a|an|those|them|these|the|some) <adjective> [<adjective> [<adjective>]]
  adjective: "*"
  # Any other word before a trait may change it ("a broken lightsaber"), so is checked.
  colourless: super|cool|mighty|great|wise|proper|real|actual|true|fancy|lovely|silly|funny|scary|nasty|glowing|glowy|star wars|weird|strange|spooky|yucky|gooey|(plain|clanky) old
  a_trait: <links> [<colourless> [<colourless>]] {trait}
  other_trait: <links> {trait:other_trait}
  many: "{quantity:quantifier} [of] [<them>]"
  who: "{character:characters}"
  whos: <who> [[and|plus|with|and other [one] is] <who>]
  options: <who> [or] [<who> [or] [<who> [or] [<who> [or] [<who> [or] [<who>]]]]]
  letters: "[letter] {letter:letters} [or {letter:letters} [or {letter:letters}]]"
  its_name: "[its|his|her|their|your|<yours> [is]] [first] name"

lists:
  quantity:
    - [both, "(both|each|all|the (two|pair) of (them|you))"]
    - [either, "(either [one]|any [one] of|any of|at least one|one of (them|yours|your [two] (characters|people|cards|guys)|your two|the two)|one or both)"]
  doubt: [[dont_know, "((can|do) not (tell|know|see)|not sure|hard to (tell|say))"]]
  denial:
    - [true, "(not|non|no|[something|anything|someone|anyone|somebody|anybody] (outside|other than|except|besides|apart from|different (to|from|than))|(something|anything|someone|anyone|all) but)"]
  trait:
    - [female, "(a miss|a missus|gal|lass|lassie|chick|girlie|girly|girl one|a her|feminine)"]
    - [male, "(a mister|a mr|fella|fellow|lad|chap|gentleman|gent|a dude|a him|males|guys|blokes)"]
    - [human, "(a people|(normal|regular|ordinary|actual|human) (person|people)|people like us|person like (me|us))"]
    - [droid, "([shiny] metal (robot|droid|man)|robot (guy|man)|bot|androids|astromech|machine|robotic|mechanical|robot (that (goes beep|beeps)|with wires)|(protocol|astromech|battle|robot) droid)"]
    - [alien, "(alien (guy|man)|little green (man|men)|extraterrestrial|extra terrestrial|space (alien|creature|monster)|alien (species|race|monster)|creatures|monsters)"]
    - [wookiee, "[big|giant|huge] [tall|old] [brown] [furry|hairy|fluffy|shaggy|fuzzy] (wookiee|wookie|wookiees|wookies|wooky)"]
    - [wookiee, "((furry|hairy) (big|tall) (wookiee|wookie)|wookiee that roars)"]
    - [ewok, "[little|small|tiny] [cute|cuddly] [furry|fluffy|fuzzy|hairy] [little] (ewok|ewoks|e wok|teddy [bear] [ewok]|teddy bears)"]
    - [hutt, "[big|giant|huge] [fat] [slimy] [green] (hutt|hutts|huts|slug [hutt]|hutt (slug|family|clan))"]
    - [animal, "((big|giant) (dog|monkey|gorilla|bear)|doggy|doggie|puppy)"]
    - [jedi, "jedi (order|council|masters|warrior|knights)"]
    - [sith, "(sith (order|warrior|apprentice|baddie|master)|[dark] lord of the sith|(evil|bad|dark) sith [lord])"]
    - [bounty_hunter, "(bounty|bounty hunting|bountyhunter|mercenary|hunt (bounties|for bounties|people for money)|hunts bounties|hunter)"]
    - [clone_trooper, "(clone (soldier|soldiers|army|captain|commander)|clonetrooper)"]
    - [rebel_pilot, "(rebel (who|that) flies [ships|spaceships|a ship]|(fly|flies|flying|pilot|pilots) [a starfighter|starfighters|a fighter|planes|a starship|space ships|a space ship|a ship|ships|a spaceship|spaceships|a plane|an x wing|x wings|starships] for the (rebels|rebellion|[rebel] alliance))"]
    - [rebel_pilot, "(pilot (for|with|in) the (rebels|rebellion|[rebel] alliance)|(x wing|rebellion|alliance|fighter|rebels|rebellion's|rebel alliance) (pilot|pilots))"]
    - [criminal, "(lawbreaker|law breaker|felon|bandit|crime|underworld|[evil|bad|big] (crime boss|gangster)|crook|crooks|outlaw|gangsters|mobster|mob boss|crime lords|crimelord|robber|thief|(do|commit|does|commits) (crime|crimes)|(break|breaks) the law|crim|gang (boss|leader))"]
    - [light_side, "((goodie|goody) two shoes|(nice|bright|goodie|goody) (side|guy|guys|team|one)|good jedi side|lightside|light [sider]|goodie goodie|good (person|one|ones|people|team|character|characters)|side of (good|the light|light)|heroic|goodies side)"]
    - [dark_side, "((nasty|mean|baddie|baddy) (side|guy|guys|team|one)|[big] (bad|evil) (baddie|villain|guy)|darkside|dark [sider]|(bad|evil) (person|one|ones|people|team|character|characters|side|guy|guys)|side of evil|wicked|meanie|big (baddie|baddy)|naughty|villainous|baddies side)"]
    - [republic, "(old republic|republican|republic army)"]
    - [separatist, "(separatist (baddie|villain)|separatist (army|alliance|movement)|confederacy|seppie|seppies)"]
    - [empire, "(evil empire|imperial (army|forces|navy))"]
    - [rebel_alliance, "(rebel (army|forces|fighter|scum)|rebel side)"]
    - [bald, "(baldies|bald headed|(baldy|baldie) (head|man|one)|slaphead|hairless|egghead)"]
    - [beard, "(beardie|(beardy|beardie) (face|man|one)|goatee|(hairy|furry|fuzzy) chin|stubble)"]
    - [helmet, "[big|hard|metal] (hat|thing|something) ([(on|over|covering|that covers) (his|her|their|its|the) [whole] (head|face)] like a (helmet|mask)|(over|covering|that covers) (his|her|their|its|the) (whole head|[whole] face))"]
    - [furry, "(fur all over|shaggy|floofy)"]
    - [horns, "(horned|spikey|(spiky|pointy|jaggy) (head|bits|horns))"]
    - [short, "(teeny [tiny|weeny]|titchy|shorty|itty bitty)"]
    - [old, "(oldie|oldies|ancient)"]
    - [round, "(fatty|tubby|podgy|chunky)"]
    - [big, "(ginormous|humongous|massive|enormous|gigantic)"]
    - [green, "(greeny|greenie|greenish)"]
    - [blond_hair, "(blondie|blondy)"]
    - [lightsaber, "((glowy|glowing|light up|laser|lazer) (sword|stick)|saber|sabre)"]
    - [blaster, "(pew pew [gun]|zapper|shooty (thing|gun))"]
  character:
    - [anakin_skywalker, "(ani|annie|young anakin)"]
    - [c3po, "(c three pio|three pio|c 3 p oh|cthreepio|see three pio|goldenrod)"]
    - [chewbacca, "(chewbacca the wookiee|chew bacca|chewey)"]
    - [captain_rex, "(commander|clone captain) rex"]
    - [darth_maul, "(lord maul|darth (mole|moll))"]
    - [emperor_palpatine, "((senator|emperor) (palpatine|palpy)|palpy)"]
    - [obi_wan_kenobi, "((master|general) obi wan [kenobi]|obi|general kenobi)"]
    - [luke_skywalker, "master luke"]
    - [mace_windu, "master mace [windu]"]
    - [padme_amidala, "(senator|princess) padme [amidala]"]
    - [princess_leia, "([general|princess] (leia|lea|leya|layer) [organa|skywalker])"]
    - [r2d2, "(are (two|too) d (two|too)|artoo d two|r two detoo|r two dee two|ar two [d two])"]
guarded_lists: [character, trait, shared_name]
asked: [ask, ask_two, ask_letter, ask_alphabet, ask_list, ask_relation, ask_like, ask_instead, answer_and_go, guess, unclear_name]
# "Is it Luke's dad" does not guess Luke.
qualifiers: ["{character:_} is (<parent>|{trait:_}|team|side|ship|pet|master|boss|teacher|twin|uncle|aunt|pal|child|kid|baby|turn|go)", "<is_it> [1 of] {character:_} is *"]

interjections:
  - (it is|is it) my (turn|go) $|[it is] my (turn|go)|my [next|first|last] question [is]|here is my question|question
fillers:
  - 1|2|he|she|they|him|her|mine|yours|who|character|characters|person|people|ones|things|guys|ask|wonder|wondering
  - under there|underneath|yes or no|have not you $|has not (he|she) $|(does|do) not (he|she|it|they|you) $
# Words of the trait list that ask nothing when another trait is named.
harmless:
  - guy|guys|dude|a person|creature|creatures|monster|cute|scary|funny|nice|ugly|cool|brave|pretty|famous|naughty
  - good (guess|question|one|job)|little bit|hunter
not_numbers: [1 of (those|these)]
turns: ["(is|does) {character}"]
clauses: ["(is|are|does|do) (it|he|she|they|yours|your|both|either|{character})"]
# These make it a question about something other than the trait.
keywords:
  - afraid|scared|frightened|hate|hates|against|enemy|enemies|kill|kills|killed|beat|beats|defeat|destroy|betray|betrayed
  - father|mother|son|daughter|brother|sister|wife|husband|friends|friend|related|boyfriend|girlfriend|meet|met
  - twin|uncle|teacher|padawan|apprentice|pet|family
  - taller|shorter|bigger|smaller|older|younger|stronger|former|ex|pretend|pretending|disguised|favourite|favorite
  - both|either|neither|why|opposite|unlike|except|rather than|instead of|(fly|flies) ... (for|with)
talk:
  - not asking|no (way|chance) <it> (is|are) {character}|want to be|(right|eh|is not it|does not he|does not she) <parent> $|left (these|this|the|that|it|my|your)|that is a good question
  - do not (tell|say|show|let)|(looks|sounds) [a] [bit|lot] like {character}|(does|do) <it> (like|love|know|eat|hunt|fight|chase) [a|the] {trait}
  - not (know|sure|tell|remember) (if|whether) (he|she|it|they|mine)|^ (does|is|has) the (dog|cat|baby)|actor|actress|^ (he|she) is not ... is (he|she)
  - "* (and|or) (is|are|does|do) (it|he|she|they)"
  - "{trait} (and|or|with|but|who) [a|an|the] *"

intents:
  ask:
    allows: ["<link>|<yours>|star wars|species|gender|thing|creature|of the force|is not (it|he|she)|yes or no|like ({character:_}|<parent>|(dog|cat) [*]|beep [boop|beep])|or|question mark|right in|(on|over) (his|her|their|its) (face|head)|gang|tribe|variety|for a living|from [outer] space|from another planet|(call|describe) <it>|asking|check|<parent> says"]
    data:
      - cues:
          - (<is_it>|<does_it>|<whether>) [<links> {denial:negated}] <a_trait>
          - <it> (is|are) [{denial:negated}] <a_trait> (is not (it|he|she)|are not (you|they)|right|yes or no|is (it|he|she)) $
          - ^ <yours> (is|are) <it> <a_trait>|(would you (say|call)|i (bet|think|reckon|guess)) <it> [is|are] <a_trait>
          - so <it> (is|are) [{denial:negated}] <a_trait> $|(is|are) not <it> <a_trait>|is (his|her|their|its|your|<yours> is) (species|gender|side|job|role|group|skin) <a_trait>
      # What it is likened to asks nothing more, and one character's "all" is not "both".
      - cues: ["(is|does|has) (it|he|she|<yours>) <a_trait> [all over] like [our|my|your|a|an] [big|little] ({character:_}|<parent>|dog|doggy|puppy|bear|monkey|gorilla|cat|rabbit|hamster|frog|teddy|carpet|me|us) $"]
        preferred: true
      - {cues: ["^ [how about|what about] [a|an] {trait} [or not|yes or no|question mark] $"], alone: true}
      - cues:
          - (<is_it>|<does_it>|<whether>|is (his|her|their)|(thinking|saying|guessing) <it> (is|are)) ... [{denial:negated} ...] {trait}
          - (is|are|does|do|has|have|would) [<pair>|there] <many> ... [{denial:negated} ...] {trait}|(<is_it>|<does_it>) ... {trait} ... (in|of|for) <many>
          - (<it>|i (think|bet|reckon|guess) <it>) (is|are) [{denial:negated}] ... {trait} ... (is [not] (it|he|she)|are [not] (you|they)) $
        spare: 3
        checks_spared: true
      - cues: ["^ (is|are|does|has|was|am i right) ... [{denial:negated} ...] {trait}"]
        spare: 1
        checks_spared: true
      - cues: ["(is|are|do|does) <pair> <a_trait> <many> $"]
      - {cues: ["(is there|have you got|do you have) ... {trait} (among|in|out of|between) (your 2|them|yours|2|your (characters|pair))"], slots: {quantifier: either}}
      - cues:
          - (is|are|does|do|has|have|would|if|whether) [<pair>] [are] <many> [is|are] [<links> {denial:negated}] <a_trait>
          - (have you got|do you have|is there|did you pick) <many> <a_trait>|^ <many> <a_trait>
      - {cues: ["(are|do|have) <pair> [got|have] 2 <a_trait>"], slots: {quantifier: both}}
      - {cues: ["(is|are|does|do) neither [one|1] [of] [<them>] <a_trait>"], slots: {quantifier: both, negated: true}}
  ask_two:
    allows: ["<link>|<yours>"]
    data:
      - cues:
          - (<is_it>|<does_it>|<whether>) [either|both] <links> {trait} {joiner} [else] [<is_it>|<does_it>] <other_trait>
          - (is|are|does|do) <many> <links> {trait} {joiner} <other_trait>
      - {cues: ["(<is_it>|<does_it>) <links> {trait} (with|who (is|has)|that (is|has)|wearing|in|on|from) <other_trait>"], slots: {joiner: and}}
      - {cues: ["^ {trait} {joiner} {trait:other_trait} $"], alone: true}
      - {cues: ["^ {describing:trait} {described:other_trait} $"], alone: true, slots: {joiner: and}}
  ask_letter:
    data:
      - cues:
          - (does <its_name>|<does_it>) (start|begin) with <letters> $
          - is first letter [of <its_name>] <letters> $|name (starts|begins|starting|beginning) with <letters> $
      - {cues: ["^ (starts|begins) with <letters> $"], alone: true}
      - {cues: ["^ [name] (ends|ending) (with|in) <letters> $"], alone: true, slots: {where: last_letter}}
  explain:
    data:
      - {cues: ["what does {trait} mean|what do you mean [by] {trait}|what (is|are) {trait} $"], preferred: true}
      - {cues: ["^ (is that|does that mean|[do] you mean|are those) [like] <links> {trait:_} $"], awaiting: [answer], preferred: true}
  ask_alphabet:
    allows: [alphabet|alphabetically|letter|come|comes|start|its|his|her|their]
    data: [{cues: ["(name|letter) ... {order} [letter] {letter}"]}]
  ask_list:
    allows: ["<yours>|either|out of|among"]
    data:
      - cues:
          - (<is_it>|<does_it> [got|have]|<whether>) [either] <options> or <who>
          - <is_it> (1|one) of [these] <options> [and] <who>
  quantify:
    allows: [mean|meant|said]
    data: [{cues: ["{quantity:quantifier}"], awaiting: [quantifier], asides: false}]
  guess:
    allows:
      - <yours>|guess|guessing|final|answer|must|be|sure|certain|positive|bet|say|pick|picked|chose|choose|going|make
      - <who> (the|that) {trait:_} [{trait:_} [{trait:_}]]
      - lock|locking|in|old|master|little|mister|got it|worked it out|figured it out|gotcha|right|secret|other|hiding|money|name|himself|herself|(he|she) is <links> {trait:_}
    data:
      - cues:
          - (<is_it>|<does_it> [got|have|pick|choose|picked|chosen]|<whether>|are <them>|are you (hiding|thinking of)) [<described>] <whos>
          - <is_it> (the|that) {trait:_} [{trait:_} [{trait:_}]] [one] <whos>|(change (it|that|guess) to|make (it|that)) <whos>|(only|last) (1|one|person) [i have] left is <whos>|that leaves <whos>|i (said|meant|mean) <whos> $|(is|are) <whos> (<yours>|<them>|who you have [got]) $|<is_it> (big|old) (fat|bad|ugly) <whos>|(accuse|plump for|punt on|bet on|settle on|opt for|vote for) <whos>|<whos> is (only|last) (1|one) [i have [got]] [left|up|standing]|only [got|have] <whos> left|<is_it> (little|old|big|young|tiny) <whos>
          - (<it>|<them>) (is|are|must be|has to be|have to be|(has|is|have) got to be|have [got|picked|chosen]|got|picked|chose|(is|are) (hiding|thinking of)|must have|can only be) <whos>
          - (guess|guessing|answer|bet|say|pick|choose|reckon|think|(go|going) (with|for)|money is on|lock in|locking in|(must|has to|got to|have to) be) [is|are|will be] <whos>
          - <whos> [is|are|that is] [final] (guess|answer)|<whos> (is|are) (<it>|who you (have [got]|are|picked)|one) $
          - guess (at|of) <whos>|(1|one) is <who> and other [one] is <who>|<whos> (for (win|sure)|is not it|i (think|reckon|guess|bet))
        spare: 2
      - {cues: ["^ [how about|what about] <whos> $"], alone: true}
      - {cues: ["(guess|think|thinking|reckon|bet|say|sure|be|answer|you|your|yours) ... <whos> $"], asides: false}
      - {cues: ["guess ... <whos>|<whos> ... guess"], spare: 1}
  unclear_name:
    data: [{cues: ["(<is_it>|<it> is|guess [is]) {shared_name} $"], slots: {meant: guess}}]
  tell_secret:
    allows: ["(he|she) (is|has) <links> {trait:_}"]
    data: [{cues: ["(i (am going to|will|want to) be|i am being|(it|mine|my (character|person|one|card)) was|(they|mine) were|i (had|picked|chose)|(mine|my (character|person|card)) (is|are)) <whos>"]}]
  fact:
    allows: ["<link>|or|remind|check|checking|according|remember|forget|forgot|rules|card|cards|star wars|version|creature"]
    data:
      - cues:
          - (is|was|does|did|has|would|can|(do|would) you (count|call|say|class|consider)) {character} [is] <a_trait>
          - (if|whether) {character} [is|was] <a_trait>|{character} (is|does) (he|she|it) <a_trait>
          - "{character} (is|counts as|has) <a_trait> (is not (he|she|it)|does not (he|she|it)|right|yes|is (that|it|he|she) (right|true)) $"
          - (says|said|thinks|reckons|but) {character} (is|counts as|has|wears) [not] <a_trait> [is (that|it|he|she) (right|true)] $
        spare: 2
      - {cues: ["(is|was|does|has|if|whether) {character} [is] <a_trait> or [is (he|she)] <other_trait>"], spare: 2, preferred: true}
      - cues: ["{character} (is|does) not <a_trait> (is|does) (he|she|it) $|(is|does) not {character} <a_trait>|is {character} not <a_trait>", "(not (remember|sure|know)|no idea) (if|whether|is) {character} [is] <a_trait>"]
      - {cues: ["^ (is|does|would|was|did|has) {character} ... {trait}|(if|whether|count|consider|what about) {character} ... {trait}"], spare: 2}
  describe:
    allows: [remind|exactly|again|supposed]
    data:
      - cues:
          - (who|which [one|character]|what) [on earth] is {character} [again] $|(who|which one|what) {character} is $
          - (tell (me|us) [more] about|describe|never heard of|know about) {character}|what does {character} look like
          - (what|which) (side|species|group|team|kind of *) is {character}
  who_has:
    allows: ["<link>"]
    data:
      - cues: ["(who|which (ones|characters|people|of them)) (is|are|has|have|wears|wear|counts|count) <links> {trait}"]
      - {cues: ["(who|which [one]) (is|has) ... {trait} ... {trait:other_trait}"], spare: 1}
      - {cues: ["{trait} [... {trait:other_trait}]", "{owner:of} {relation}"], awaiting: [name], spare: 2, weak: true}
  remaining:
    allows:
      - list|read|name|names|remind|board|faces|cards|standing|left|remaining|remain|possible|options|choose|pick|which|running|play|many|how|through|run
    data:
      - cues:
          - (who|how many) (are there|is that|have i [got]|do i have) [up|still] $|who is not (out|down|gone|flipped|eliminated) [yet]
          - (who|whom|which|what (characters|people|ones|faces|cards|names|options)|how many) ... (left|remaining|remain|remains|standing|still (up|in|there|on)|in running|possible|on board|in play|contention)
          - (remaining|leftover|possible|surviving) (characters|people|ones|faces|cards|names|suspects|options|candidates)|possibilities|candidates|suspects
          - (characters|people|ones|faces|cards|names|everyone|options) ... (left|remaining|standing|still (up|in))
          - (who [else]|how many [people|characters]) (could|can|might) (it|yours|you|<yours>) be|who (it|you) (could|can|might) be|what (is|have i got|do i have) left|(who|how many) [faces|people|characters|cards] (have i got|do i have) up|who (is|has) survived|(who|what faces|which ones) should (be|i have) up
          - (who|which [ones|characters|people]) (have|has|is) not [i|we] [been] (flipped|knocked|put|ruled|eliminated|crossed) [down|out|off|over] [yet]
          - ^ [show|list] remaining $|(list|name|read out) [all] (characters|people|names) $
          - (narrowed it|am i|are we) down to|what are my options
        spare: 1
  flip:
    allows: [down|over|off|out|board|then|supposed|meant|faces|cards]
    data:
      - cues:
          - (who|whom|which|what) ... (flip|knock|eliminate|(put|turn|push|fold) (down|over)|get rid of|rule out|cross off|take (off|out))
          - (do|should) (i|we) (put|flip|knock) ... {trait:_} ... or ... {trait:_}
  suggest:
    allows: [think|ask|idea|ideas|stuck|help]
    data:
      - cues:
          - what [question] ... (should|shall|can|could|to|would) [i|we|you] ask $|(good|best) (question|thing) to ask
          - (suggest|give me|need|think of|what is) [good] question|(give (me|us)|need|have|want|any) (hint|hints|clue|tip|tips|suggestion|suggestions)
          - (not (know|sure)|no idea) what to ask|can not think of (question|anything)
  score:
    allows: ["games|rounds|points|wins|won|so far|overall|each|total|current|championship|than|many|how|read|remind|match|moment"]
    data:
      - cues:
          - score|scores|scoreboard|tally|running total|games (won|each)|where do we stand on (games|wins|points)|points|standings|leaderboard
          - (who is|am i|are (you|we)) (winning|ahead|leading|in (lead|front)|losing|behind|beating (you|me|who)|champion|tied|level|drawing)
          - how many ... (won|wins|points|win|lost|beaten (you|me))|(who|i|you) [has|is|have] (won|got) (more|most)
        spare: 1
  set_championship:
    allows: [doing|playing|make|games|wins|instead|person|championship]
    data:
      - {cues: ["best [out] of {number:best_of}", "first [1|one|person] to [win] {number:first_to}"], preferred: true, slots: {championship: true}}
  set_variant:
    data: [{cues: ["(do|play|want|back to) (normal|ordinary|regular|usual) (one|game|version|way) $"], preferred: true, slots: {variant: standard}}]
  won:
    allows: ["hooray|winner|it (was|is) {character:_}"]
    data: [{cues: ["({side}|{named_side:side}) [player] [has|is] (won|wins|winner|(guessed|got) (right|it [right]|correctly))", "{named_side:side} (won|is point) not {named_side:_} [is]"], spare: 2}]
  name_turn:
    allows: ["(he|she) [should] (start|starts|(go|goes) first)"]
    data: [{cues: ["{named_side:side} (is (younger|youngest) [1|one]|should (start|go first)|is (turn|go))"], awaiting: [turn]}]
  lost:
    allows: ["it (was|is) [not] {character:_}"]
    data: [{cues: ["({side}|{named_side:side}) [player] [has] (lost|loses|(guessed|got it) wrong)"]}]
  tell_trait:
    allows: ["<link>|<mine>|bit|look|like|wrong|before|earlier|mistake|said"]
    data:
      - cues: ["[^ {yes_or_no:answer} ...] <stated> [<links> {denial:negated}] [like] <a_trait> [... {yes_or_no:last_answer} $|... {doubt:last_answer}]", "<stated> not <links> {trait:_} [but] <stated> <a_trait>"]
        weak: true
        spare: 1
        checks_spared: true
      - {cues: ["^ [{denial:negated}] {trait} $"], awaiting: [answer], alone: true, preferred: true}
      - {cues: ["not (think|believe) <stated> <a_trait> $"], awaiting: [answer], slots: {negated: true}}
      - {cues: ["<stated> <links> {trait:_} not {trait} $"], preferred: true, slots: {negated: true, own: true}}
      - {cues: ["1 (is|has) <a_trait> [and|but] (1|other) [one] (is|has) <other_trait> $"], awaiting: [answer], preferred: true}
  recap:
    allows: ["or not|<link>|<it>"]
    data: [{cues: ["(did|have) (you|i|we) (say|said|tell (me|us)|ask|asked) ... {trait}"], preferred: true, spare: 2}]
  correct:
    data: [{cues: ["(that was|meant to be|misheard [me|us] (i|we) said|meant to say) {yes_or_no:answer} $"], preferred: true}]
  answer_and_go:
    allows: ["<link>|<yours>|(he|she|it|mine) (is|does|has) [not]"]
    data:
      - cues: ["^ {yes_or_no:answer} ... (<is_it>|<does_it>) <a_trait> $"]
        awaiting: [answer]
        preferred: true
  just_one:
    data:
      - cues: ["{character:_} is right [but] [not] {character:_} [is (not|wrong)]|({character:_}|1) (is|does|has) [but|and] (({character:_}|other [one]) (is|does|has) not|not ({character:_}|other [one]))"]
        awaiting: [answer]
        preferred: true
  "yes":
    allows: ["(is|are|does|has) <links> {trait:_}|both|of them|(it|mine) (is|was) {character:_}|1"]
    data: [{cues: ["^ (yes|yeah|yep|yup) (it|he|she|they|<mine>) (is|are|has|does) <links> {trait:_} $"]}]
  "no":
    allows: ["([is|are|does|has] not|no) <links> {trait:_}|(is|are) not {character:_}|neither|of them|him|her"]
    data: [{cues: ["^ (no|nope|nah) [(it|he|she|they|<mine>) (is|are|has|does)] not <links> {trait:_} $"]}]
  dont_know:
    allows: ["(if|whether) (he|she|it|they|mine) (is|are|has|counts) <links> [{trait:_}]|what {trait:_} (is|means)|what (that|it) means"]
    data: [{cues: ["ask [me] (another|something else|different)"], weak: true}]
