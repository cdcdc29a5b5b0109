# What players may say in Guess Who.
names: [guess who]
list_slots: [characters, letters, names]

start:
  - sentences: ["[let's|can we|i want to] (play|start) [an|a] easy [game of] guess who", "[[let's|can we|i want to] (play|start)] guess who [on] [the] (easy|easiest) [level|mode]"]
    slots: {level: easy}
  - sentences: ["[[let's|can we|i want to] (play|start)] guess who [on] (normal|medium) [level|mode]"]
    slots: {level: normal}
  - sentences: ["[let's|can we|i want to] (play|start) [a] (sharp|hard) [game of] guess who", "[[let's|can we|i want to] (play|start)] guess who [on] [the] (sharp|hard|hardest|expert) [level|mode]"]
    slots: {level: sharp}
  - sentences: ["[[let's|can we|i want to] (play|start)] [the|a] (guess who challenge [game]|challenge [game of] guess who)"]
    slots: {variant: challenge}
  - sentences: ["[let's|can we|i want to] (play|start) [the|a] guess who (championship|tournament)"]
    slots: {championship: true}
  - sentences: ["[can you|will you] (referee|be the referee for|keep score for) [our|a] [game of] guess who"]
    slots: {referee: true}

expansion_rules:
  lead: "[okay|so|my question is]"
  it: "(it|he|she|they|you|yours|your (character|person|one|guy|card))"
  is_it: "(is (it|he|she|yours|your (character|person|one|guy|card))|are (they|you))"
  does_it: "(does (it|he|she|yours|your (character|person|one|guy|card))|do (they|you))"
  has_it: "(has (it|he|she|yours|your (character|person))|have (they|you)) got"
  both: "((they|yours|your characters) both|both [of (them|yours|your characters)|characters|your characters])"
  either: "((either [one]|any|at least one) [of (them|yours|your characters)]|one of (them|yours|your characters)|either character)"
  neither: "(neither|none) [one] [of (them|yours|your characters)]"
  # What joins "is it" to a trait, and "does it" to a trait.
  being: "[a|an|one of the|(on|in|with|from|part of|a member of) the|holding [a]|someone with [a]]"
  doing: "[(have|use|carry|hold) [a|an|any|the]|(belong to|work for|fight for) the|count as [a|an]|look [like (a|an)]]"
  a_trait: "<being> {trait}"
  and_other: "{joiner} [<is_it>|<does_it>|is|does] [have|has|with] <being> {trait:other_trait}"
  its_name: "(the|its|his|her|their|your|your character's|your person's) [first] name"
  letters: "[a|an|the letter] {letter:letters} [[or] {letter:letters} [[or] {letter:letters} [[or] {letter:letters}]]]"
  starts: "(start|begin) with <letters>"
  whole_name: "(the|its|his|her|their|your|your character's|your person's) [full|whole] name"
  spelt: "({ending:where} (with|in)|{containing:where}) <letters> [in it|in them]"
  ordered: "[come] {order} [the letter] {letter} [in the alphabet]"
  who: "{character:characters}"
  more: "[or] <who>"
  several: "<who> [<more> [<more> [<more> [<more> [<more> [<more> [<more> [<more> [<more> [<more>]]]]]]]]]]"
  i_guess: "(<is_it>|i guess [it's|it is]|my guess is|i think (it's|it is|you have|you've got|you're|you are|they're|they are|yours is)|(it|they) must be|it's|it is|you're|you are|you have|your (character is|characters are)|i'll go with|have you got|do you have|are your characters|are yours)"
  mine_is: "(it's|he's|she's|they're|(it|he|she|mine|my character) (is|has))"
  side: "({side}|{named_side:side})"
  lets: "[let's|can we|i want to]"

lists:
  character:
    values:
      - {in: "(aayla|ayla|aila|isla) [secura]", out: aayla_secura}
      - {in: "secura", out: aayla_secura}
      - {in: "(ahsoka|asoka|ashoka) [tano]", out: ahsoka_tano}
      - {in: "(snips|tano)", out: ahsoka_tano}
      - {in: "(anakin|annakin) [skywalker|sky walker]", out: anakin_skywalker}
      - {in: "([asajj|assage] ventress|asajj)", out: asajj_ventress}
      - {in: "((boba|bobba) [fett|fet]|fett)", out: boba_fett}
      - {in: "((c|see) (3|three) (po|p o|p 0|pee oh)|[c|see] threepio|(3|three) (po|p o))", out: c3po}
      - {in: "[captain] rex", out: captain_rex}
      - {in: "(chewbacca|chewie|chewy|chewbaca)", out: chewbacca}
      - {in: "[count] (dooku|doku|duku)", out: count_dooku}
      - {in: "([darth] maul|darth mall)", out: darth_maul}
      - {in: "[darth|lord|dark] (vader|vadar)", out: darth_vader}
      - {in: "([the] emperor [palpatine]|[chancellor] palpatine|[darth] sidious)", out: emperor_palpatine}
      - {in: "[general] (grievous|grevious|grievious)", out: general_grievous}
      - {in: "((han|hans) [solo]|solo)", out: han_solo}
      - {in: "(jabba|jaba) [the (hutt|hut)]", out: jabba_the_hutt}
      - {in: "(kit [fisto]|fisto)", out: kit_fisto}
      - {in: "luke [skywalker|sky walker]", out: luke_skywalker}
      - {in: "(mace [windu]|[master] windu)", out: mace_windu}
      - {in: "((obi wan|obiwan|obi one) [kenobi]|[old] ben kenobi|old ben|[master] kenobi)", out: obi_wan_kenobi}
      - {in: "([queen] (padme|padmay) [amidala]|[queen|senator] amidala)", out: padme_amidala}
      - {in: "[princess] (leia|leah|laya) [organa]", out: princess_leia}
      - {in: "(r (2|two) [d (2|two)]|artoo [detoo|deetoo])", out: r2d2}
      - {in: "wicket [[w] warrick|the ewok]", out: wicket}
      - {in: "[master] yoda", out: yoda}
  shared_name:
    values:
      - {in: darth, out: darth}
      - {in: "(skywalker|sky walker)", out: skywalker}
  trait:
    values:
      # The table.
      - {in: "(female|females|girl|girls|woman|women|lady|ladies)", out: female}
      - {in: "a she", out: female}
      - {in: "(male|males|boy|boys|man|men|bloke|guy|a he)", out: male}
      - {in: "(human|humans|human being|human beings|real person|a person)", out: human}
      - {in: "(droid|droids|robot|robots|android)", out: droid}
      - {in: "(alien|aliens|alien creature|creature|monster)", out: alien}
      - {in: "(wookiee|wookie|wookiees|wookies)", out: wookiee}
      - {in: "(ewok|ewoks)", out: ewok}
      - {in: "(hutt|hutts|hut|slug)", out: hutt}
      - {in: "(twi'lek|twilek|twi lek|twi'leks)", out: twilek}
      - {in: togruta, out: togruta}
      - {in: rattataki, out: rattataki}
      - {in: zabrak, out: zabrak}
      - {in: kaleesh, out: kaleesh}
      - {in: nautolan, out: nautolan}
      - {in: "(jedi|jedis|jedi knight|jedi knights|jedi master|jet eye)", out: jedi}
      - {in: "(sith|siths|sith lord|sith lords)", out: sith}
      - {in: "bounty (hunter|hunters)", out: bounty_hunter}
      - {in: "(clone|clones|[clone] (trooper|troopers))", out: clone_trooper}
      - {in: "([rebel] (pilot|pilots)|fly [spaceships|a spaceship] for the rebels)", out: rebel_pilot}
      - {in: "(criminal|criminals|crime (boss|lord)|gangster)", out: criminal}
      - {in: "(leader|leaders)", out: leader}
      - {in: "separatist (leader|leaders)", out: separatist_leader}
      - {in: "republic (leader|leaders)", out: republic_leader}
      - {in: "rebel (leader|leaders)", out: rebel_leader}
      - {in: "(warrior|warriors)", out: warrior}
      - {in: "(light side [of the force]|good [side|guy|guys]|goodie|goody|goodies|hero|heroes)", out: light_side}
      - {in: "(dark side [of the force]|bad [side|guy|guys]|baddie|baddy|baddies|evil|villain|villains)", out: dark_side}
      - {in: "[galactic] republic", out: republic}
      - {in: "(separatist|separatists)", out: separatist}
      - {in: "([galactic] empire|imperial|imperials)", out: empire}
      - {in: "(rebel|rebels|[rebel] alliance|rebellion)", out: rebel_alliance}
      # Looks, answered from content/guess_who/looks.yaml.
      - {in: "(furry|fur|hairy|fluffy|fuzzy|covered in fur)", out: furry}
      - {in: "[(wear|wears|wearing) [a]] (helmet|helmets|mask|masks)", out: helmet}
      - {in: "([(wear|wears|wearing) [a]] (hat|hats)|[wear|wearing] (something|anything) on (their|his|her|its|your) head)", out: hat}
      - {in: "[(wear|wears|wearing) [a]] (hood|hoods)", out: hood}
      - {in: "[(wear|wears|wearing) [a]] (cloak|cloaks|cape|capes|robe|robes)", out: cloak}
      - {in: "[wear|wears|wearing] (armour|armor)", out: armour}
      - {in: "[(wear|wears|wearing) [a]] (jetpack|jet pack)", out: jetpack}
      - {in: "[wear|wears|wearing] (glasses|spectacles|sunglasses)", out: glasses}
      - {in: "[(wear|wears|wearing) [a]] (dress|gown)", out: dress}
      - {in: "(beard|beards|bearded|facial hair)", out: beard}
      - {in: "(moustache|mustache)", out: moustache}
      - {in: "(bald|bald head)", out: bald}
      - {in: "hair", out: hair}
      - {in: "(brown (hair|fur)|hair brown|dark hair|brunette)", out: brown_hair}
      - {in: "((blond|blonde) [hair]|hair (blond|blonde)|(yellow|fair|gold|golden) hair)", out: blond_hair}
      - {in: "((white|grey|gray|silver) hair|hair (white|grey|gray))", out: white_hair}
      - {in: "(black hair|hair black)", out: black_hair}
      - {in: "((red|ginger|orange) hair|ginger|redhead)", out: red_hair}
      - {in: "(long hair|hair long)", out: long_hair}
      - {in: "(short hair|hair short)", out: short_hair}
      - {in: "(horns|horn|spikes) [on (their|his|her|its) head]", out: horns}
      - {in: "(head tails|tentacles|lekku)", out: head_tails}
      - {in: "(big|pointy|long|large) ears", out: big_ears}
      - {in: "tail", out: tail}
      - {in: "(legs|feet)", out: legs}
      - {in: "(tattoos|tattoo|face paint|markings|face markings)", out: tattoos}
      - {in: "green [skin|face]", out: green}
      - {in: "blue [skin|face]", out: blue}
      - {in: "red [skin|face]", out: red}
      - {in: "orange [skin|face]", out: orange}
      - {in: "(gold|golden|yellow)", out: gold}
      - {in: "(dark|brown|black) skin", out: dark_skin}
      - {in: "([made of] metal|shiny)", out: metal}
      - {in: "([wear|wears|wearing|dressed in] [all] black [clothes])", out: wears_black}
      - {in: "([wear|wears|wearing|dressed in] [all] white [clothes])", out: wears_white}
      - {in: "([wear|wears|wearing|dressed in] [all] brown [clothes])", out: wears_brown}
      - {in: "(lightsaber|lightsabers|lightsabre|light saber|light sabre|laser sword|sword)", out: lightsaber}
      - {in: "(blue (lightsaber|lightsabers|lightsabre|light saber)|lightsaber blue)", out: blue_lightsaber}
      - {in: "(green (lightsaber|lightsabers|lightsabre|light saber)|lightsaber green)", out: green_lightsaber}
      - {in: "(red (lightsaber|lightsabers|lightsabre|light saber)|lightsaber red)", out: red_lightsaber}
      - {in: "(purple (lightsaber|lightsabers|lightsabre|light saber)|lightsaber purple)", out: purple_lightsaber}
      - {in: "(two lightsabers|more than one lightsaber|double [bladed] lightsaber)", out: several_blades}
      - {in: "(blaster|blasters|gun|guns|laser gun)", out: blaster}
      - {in: "(weapon|weapons)", out: weapon}
      - {in: "(force|force user|force powers)", out: force}
      - {in: "[very|really] tall", out: tall}
      - {in: "[very|really] (big|huge|large)", out: big}
      - {in: "[very|really] (short|small|little|tiny)", out: short}
      - {in: "[very|really] (old|elderly)", out: old}
      - {in: "young", out: young}
      - {in: "(child|kid|teenager)", out: child}
      - {in: "((a|the) princess|princesses)", out: princess}
      - {in: "(a queen|queens)", out: queen}
      - {in: "(royal|royalty)", out: royal}
      - {in: "(animal|animals)", out: animal}
      - {in: "(stormtrooper|storm trooper)", out: stormtrooper}
      - {in: "(speak|speaks|talk) (english|basic|in words)", out: speaks}
      # Understood, but they depend on the picture or on opinion, so the answer is "ask another".
      - {in: "(blue|brown|green|yellow|red|black|big) eyes", out: eyes}
      - {in: "(smiling|smile|happy|sad|angry|grumpy|frowning)", out: mood}
      - {in: "(scary|cute|funny|nice|ugly|pretty|cool|strong|clever|smart|brave|fat|thin|famous)", out: opinion}
      - {in: "((wear|wears|wearing|dressed in) (red|blue|green|orange|yellow|grey|gray|purple|pink)|[(wear|wears|wearing) [a]] (boots|shoes|gloves|belt|earrings|necklace|jewellery|jewelry|trousers|pants))", out: other_clothes}
      - {in: "((big|small|little|long|short) (nose|mouth|head|face|neck|hands|arms|legs|feet|tummy|belly)|freckles|scar|curly hair|teeth|(white|pale|light) skin)", out: other_features}
      - {in: "(dead|alive|die|married|fly|in the (movies|films|clone wars))", out: story}
  # The halves of "a tall girl" or "a human Jedi", which ask about two traits.
  describing:
    values:
      - {in: "(female|girl|lady)", out: female}
      - {in: "(male|boy)", out: male}
      - {in: good, out: light_side}
      - {in: bad, out: dark_side}
      - {in: "(small|little|short)", out: short}
      - human
      - alien
      - tall
      - old
      - young
      - bald
      - furry
      - green
      - blue
      - gold
  described:
    values:
      - {in: "(girl|woman|lady|female)", out: female}
      - {in: "(boy|man|male)", out: male}
      - human
      - alien
      - droid
      - jedi
      - sith
  joiner:
    values: [and, or, {in: "(but|with)", out: and}]
  ending: {values: [{in: (end|finish), out: last_letter}]}
  containing: {values: [{in: (have|contain), out: contains}]}
  yes_or_no:
    values:
      - {in: (yes|yeah|yep), out: "yes"}
      - {in: (no|nope|nah), out: "no"}
  names: {wildcard: true}
  # The referee's two players, once they have given their names.
  named_side: {values: []}
  order:
    values: [before, after]
  letter:
    values:
      - {in: "(a|ay)", out: a}
      - {in: "(b|bee|be)", out: b}
      - {in: "(c|see|sea)", out: c}
      - {in: "(d|dee)", out: d}
      - {in: "(e|ee)", out: e}
      - {in: "(f|eff)", out: f}
      - {in: "(g|gee)", out: g}
      - {in: "(h|aitch)", out: h}
      - {in: "(i|eye)", out: i}
      - {in: "(j|jay)", out: j}
      - {in: "(k|kay)", out: k}
      - {in: "(l|el)", out: l}
      - {in: "(m|em)", out: m}
      - {in: "(n|en)", out: "n"}
      - {in: "(o|oh)", out: o}
      - {in: "(p|pee|pea)", out: p}
      - {in: "(q|cue|queue)", out: q}
      - {in: "(r|are)", out: r}
      - {in: "(s|ess)", out: s}
      - {in: "(t|tee|tea)", out: t}
      - {in: "(u|you)", out: u}
      - {in: "(v|vee)", out: v}
      - {in: "(w|double you)", out: w}
      - {in: "(x|ex)", out: x}
      - {in: "(y|why)", out: "y"}
      - {in: "(z|zed|zee)", out: z}
  quantifier:
    values:
      - {in: "both [of them]", out: both}
      - {in: "(either [one] [of them]|at least one|one of them)", out: either}
  level:
    values:
      - {in: "(easy|beginner)", out: easy}
      - {in: "(normal|medium)", out: normal}
      - {in: "(sharp|hard|expert|hardest)", out: sharp}
  variant:
    values:
      - {in: challenge, out: challenge}
      - {in: "(standard|regular|classic|ordinary)", out: standard}
  side:
    values:
      - {in: "(red|player (1|one))", out: red}
      - {in: "(blue|player (2|two))", out: blue}

intents:
  ask:
    examples: ["Is it a Jedi?", "Does your character wear a helmet?", "Is either of them a droid?"]
    data:
      - sentences:
          - "<lead> <is_it> <a_trait>"
          - "<lead> <does_it> <doing> {trait}"
          - "<lead> <has_it> [a|an|any|one of the] {trait}"
          - "is (his|her|their|its|your character's) [skin] {trait}"
          - "can <it> [use the] {trait}"
      - sentences:
          - "<lead> <is_it> (not|[a] non|something other than) <a_trait>"
          - "<lead> <does_it> (not <doing>|have no) {trait}"
        slots: {negated: true}
      - sentences: ["<lead> (are|is) <both> <a_trait>", "<lead> do <both> <doing> {trait}"]
        slots: {quantifier: both}
      - sentences: ["<lead> (is|are) <either> <a_trait>", "<lead> (does|do) <either> <doing> {trait}"]
        slots: {quantifier: either}
      - sentences:
          - "are <both> (not|non) <a_trait>"
          - "(is|are) <neither> <a_trait>"
          - "(does|do) <neither> <doing> {trait}"
        slots: {quantifier: both, negated: true}
      - sentences: ["(is|are) <either> (not|non) <a_trait>"]
        slots: {quantifier: either, negated: true}
      # Not everyone has two names, so these are understood and declined.
      - sentences:
          - "does (the|its|his|her|their|your) ((last|second) name|surname) (start|begin|end) with [a|an|the letter] {letter}"
          - "does (the|its|his|her|their|your) first name end (with|in) [a|an|the letter] {letter}"
        slots: {trait: part_of_name}
  ask_two:
    examples: ["Is it a Jedi or a Sith?"]
    data:
      - sentences: ["(<is_it> [either|both] <being>|<does_it> <doing>) {trait} <and_other>"]
      - sentences: ["<is_it> (a|an) {describing:trait} {described:other_trait}"]
        slots: {joiner: and}
      - sentences: ["(are <both> <being>|do <both> <doing>) {trait} <and_other>"]
        slots: {quantifier: both}
        metadata: {preferred: true}
      - sentences: ["(is <either> <being>|does <either> <doing>) {trait} <and_other>"]
        slots: {quantifier: either}
  ask_letter:
    examples: ["Does the name start with A?"]
    data:
      - sentences: ["<lead> (does <its_name>|<does_it>) <starts>", "is the first letter [a|an] {letter:letters}"]
      - sentences: ["do both [of] [the|their|your] names <starts>", "do <both> <starts>"]
        slots: {quantifier: both}
      - sentences: ["does (either [of (the|their|your)] (name|names)|<either>) <starts>"]
        slots: {quantifier: either}
      - sentences: ["<lead> does <whole_name> <spelt>"]
      - sentences: ["is the last letter <letters>", "<does_it> (end|finish) (with|in) <letters>"]
        slots: {where: last_letter}
      - sentences: ["is there <letters> in <whole_name>", "<does_it> have <letters> in <whole_name>"]
        slots: {where: contains}
      - sentences: ["do both [of] [the|their|your] names <spelt>"]
        slots: {quantifier: both}
      - sentences: ["does either [of (the|their|your)] (name|names) <spelt>"]
        slots: {quantifier: either}
  ask_alphabet:
    examples: ["Does the name come before M?"]
    data:
      - sentences: ["(does|is) (<its_name>|it|the first letter) [start with a letter] <ordered>"]
      - sentences: ["(do|are) both [of] [the|their|your] names <ordered>"]
        slots: {quantifier: both}
      - sentences: ["(does|is) either [of (the|their|your)] (name|names) <ordered>"]
        slots: {quantifier: either}
  ask_list:
    examples: ["Is it Luke or Han or Leia?"]
    data:
      - sentences: ["<lead> <is_it> ([either] <several> or|one of [these] <several> [or|and]) <who>"]
      - sentences: ["(is|are) <either> <several> [or <who>]"]
        slots: {quantifier: either}
      - sentences: ["are <both> [among|one of] <several> or <who>"]
        slots: {quantifier: both}
  open_question:
    data:
      - sentences:
          - "(what|which) (colour|color|side|species) (is|are) (<it>|(his|her|their|its|your) (hair|skin|lightsaber|eyes|clothes|helmet)) [on]"
          - "how (old|tall|big) (is|are) <it>"
          - "(who|what) (are you|is it|is yours|is your character|have you got|do you have)"
          - "what (does <it> look like|(does|letter does) <its_name> (start|begin) with)"
  quantify:
    data:
      - sentences: ["[i (mean|meant)] {quantifier}"]
        requires_context: {awaiting: quantifier}
  guess:
    examples: ["Is it Yoda?", "My guess is Yoda and Darth Maul."]
    data:
      - sentences:
          - "<lead> [<i_guess>] <who> [and <who>] [final answer|isn't it|aren't you]"
          - "<who> [and <who>] is my guess"
  unclear_name:
    data:
      - sentences: ["[<i_guess>] [a] {shared_name} [and <who>]", "[<i_guess>] <who> and {shared_name}"]
        slots: {meant: guess}
      - sentences: ["<is_it> (<who> or {shared_name}|{shared_name} or <who>)"]
        slots: {meant: ask_list}
      - sentences: ["is {shared_name} <a_trait>", "does {shared_name} <doing> {trait}"]
        slots: {meant: fact}
      - sentences: ["(who is|who's|tell me about) {shared_name}"]
        slots: {meant: describe}
      - sentences: ["((it|mine|my character) was|i had) {shared_name}"]
        slots: {meant: tell_secret}
  tell_secret:
    data:
      - sentences: ["((it|mine|my character) was|(they|mine) were|i (had|have|was|picked|got)|i've got|mine (is|are)|my (character|one|person) is) <who> [and <who>]"]
  "yes":
    data:
      - sentences: ["(yes|yeah|yep) <mine_is> <a_trait>"]
        requires_context: {awaiting: answer}
      - sentences: ["[yes] you got (it|me)", "[yes] (they both (are|do)|both [of them] [are|do])"]
        requires_context: {awaiting: answer}
      - sentences: ["[yes] (i|we) (have|do have) [the] (cards|box|game|a card|one)", "[yes|okay] (i|i've|i have) (picked|chosen|chose|got) (one|mine|a (card|character)|someone)"]
        requires_context: {awaiting: cards}
        metadata: {preferred: true}
  "no":
    data:
      - sentences: ["(no|nope) <mine_is> [not] <a_trait>", "[no] (neither|none) [of them] [is|does|are|do]", "no (it's|it was|mine is|they're|they were) <who> [and <who>]"]
        requires_context: {awaiting: answer}
  tell_trait:
    data:
      - sentences: ["<mine_is> <a_trait>"]
        requires_context: {awaiting: answer}
      - sentences: ["(<mine_is> (not|no)|(it|he|she|mine) (isn't|doesn't have)) <a_trait>"]
        requires_context: {awaiting: answer}
        slots: {negated: true}
  answer_and_go:
    data:
      - sentences:
          - "{yes_or_no:answer} [and|now|so] (<is_it> <a_trait>|<does_it> <doing> {trait})"
          - "{yes_or_no:answer} [and|now|so] (<is_it>|my guess is) <who> [and <who>]"
        requires_context: {awaiting: answer}
      - sentences: ["{yes_or_no:answer} [and|now|so] (are <both> <a_trait>|do <both> <doing> {trait})"]
        requires_context: {awaiting: answer}
        slots: {quantifier: both}
      - sentences: ["{yes_or_no:answer} [and|now|so] (is <either> <a_trait>|does <either> <doing> {trait})"]
        requires_context: {awaiting: answer}
        slots: {quantifier: either}
  explain:
    examples: ["What is a Sith?"]
    data:
      - sentences:
          - "(what's|what is|what are) [a|an|the] {trait}"
          - "what does [a|an|the] {trait} mean"
          - "what do you mean [by] [a|an|the] {trait}"
      - sentences: ["what (does that mean|do you mean)", "(what's|what is) that", "how (do|can) i tell"]
        requires_context: {awaiting: answer}
  help:
    data:
      - sentences: ["(how|when) (do|can) (i|you|we) [make a] guess", "what (happens|happens if i|if i) guess wrong"]
        slots: {topic: guessing}
      - sentences: ["(i want to|i wanna|can i|i'm ready to|i'm going to) [make a] guess [now]", "i know who (it is|you are|you have)"]
        slots: {topic: naming}
      - sentences: ["[wait] [do (i|they) (flip|go|put) [them]] up or down", "what does flip [down] mean", "how do i flip [them] [down]"]
        slots: {topic: flipping}
      - sentences: ["how do (i|you|we) win"]
        slots: {topic: winning}
      - sentences: ["(can i|i want to|i wanna) (change|swap) my (character|person|card|one|guy)"]
        slots: {topic: swapping}
  just_one:
    data:
      - sentences: ["[yes|no] [only|just] one [of (them|mine)] [is|does|has]", "one (is|does) (and|but) (one|the other) (isn't|doesn't)"]
        requires_context: {awaiting: answer}
  dont_know:
    data:
      - sentences: ["(kind|sort) of", "sometimes", "a [little] bit", "skip [that|it|that one]"]
        requires_context: {awaiting: answer}
  fact:
    examples: ["Is Boba Fett a bounty hunter?"]
    data:
      - sentences:
          - "[wait|hang on|remind me] is {character} <a_trait> [in this game]"
          - "[wait|hang on|remind me] does {character} <doing> {trait} [in this game]"
          - "has {character} got [a|an] {trait}"
  describe:
    examples: ["Who is Kit Fisto?"]
    data:
      - sentences:
          - "(who is|who's|tell (me|us) about|describe|which one is|what is) {character}"
          - "what does {character} look like"
          - "what (side|species|group) is {character} [on|in]"
  who_has:
    examples: ["Who has a beard?"]
    data:
      - sentences: ["(who|which ones|which characters) (is|are|has|have) [the] <a_trait>", "(who's|who) <a_trait>"]
  remaining:
    examples: ["Who's left?"]
    data:
      - sentences:
          - "(who's|who is|who do i have|who have i got) [still] (left|up|standing)"
          - "how many [characters|people] (are|do i have|have i got) [still] (left|up)"
          - "who (could|can) it [still] be"
          - "i (knocked (my|the) board over|flipped the wrong (one|ones|people))"
          - "(i have|i've got) (nobody|no one) left"
          - "[can you] list the remaining characters"
  my_remaining:
    data:
      - sentences: ["how many (do you have|have you got) [still] (left|up)", "how close are you"]
  recap:
    data:
      - sentences: ["what (have i asked|did i ask|do i know) [so far]", "[tell me] my clues", "what (are|were) my clues"]
  which_level:
    data:
      - sentences: ["(what|which) level (is (this|it)|are (we|you) [on|playing])"]
  flip:
    examples: ["Who do I flip?"]
    data:
      - sentences:
          - "(who|whom|which ones|which characters|what) (do|should|can) (i|we) (flip|put|knock|turn) [down|over]"
          - "(who's|who is) out"
          - "who goes down"
  suggest:
    examples: ["What should I ask?"]
    data:
      - sentences:
          - "what [question] (should|can|could|shall|do) (i|we) ask [next|now]"
          - "[give me|i need|can i have|suggest|what's|what is] a (hint|clue|[good] question) [to ask]"
          - "hint"
  score:
    examples: ["What's the score?"]
    data:
      - sentences: ["[what's|what is|tell (me|us)] [the] [championship] score", "(who's|who is) winning", "who won"]
  whose_turn:
    data:
      - sentences: ["(whose|who's) (turn|go) [is it] [now]", "is it my (turn|go)", "who (goes first|starts)", "is it me [now]", "(i've|i have) (chosen|picked) [one|mine]"]
  deal:
    examples: ["Deal me a character."]
    data:
      - sentences:
          - "deal [me] [in|a card|a character|cards|characters|two|again]"
          - "(give me|pick me|i need) a (character|card)"
          - "(i want|can i have|give me) (a different (one|character|card)|different (ones|characters|cards))"
          - "[no] (i|we) (don't have|haven't got|have no) [a|any|the] (card|cards|box|character)"
  my_cards:
    data:
      - sentences: ["(what|who) (were|are) my (cards|characters|choices)", "(who|what) did you deal [me]", "i forgot (my character|who i am)", "who (am i|is mine)", "who's mine"]
  describe_cards:
    data:
      - sentences: ["who are (they|those)", "i don't know (who they are|those characters)"]
        excludes_context: {awaiting: answer}
  choose_starter:
    examples: ["You go first."]
    data:
      - sentences: ["you [can] (start|begin|(go|ask) first)", "you first"]
        slots: {starter: assistant}
      - sentences: ["(i|i'll|i want to|let me|can i) (start|begin|(go|ask) first)", "me first"]
        slots: {starter: player}
      - sentences: ["({side:starter}|{named_side:starter}) (starts|goes first)"]
  skip_setup:
    data:
      - sentences: ["skip [that|it]", "just (play|start)", "[i'm|we're] ready"]
        requires_context: {awaiting: cards}
  give_up:
    data:
      - sentences: ["i give up", "i surrender"]
  set_level:
    examples: ["Play easy.", "Make it harder."]
    data:
      - sentences: ["[<lets> play [on]|make it|(switch|change) to|set the level to|level] {level} [level|mode]"]
      - sentences: ["go easy [on me]"]
        slots: {level: easy}
      - sentences: ["[make it|play] easier", "(it's|this is|you're) too (hard|good)"]
        slots: {level: easier}
      - sentences: ["[make it|play] harder", "(it's|this is) too easy"]
        slots: {level: harder}
  set_variant:
    examples: ["Play the challenge game."]
    data:
      - sentences: ["<lets> [play|start|switch to] [the|a] {variant} [game|mode|version]"]
      - sentences: ["<lets> play with two (characters|secrets|cards) [each]"]
        slots: {variant: challenge}
  set_championship:
    examples: ["Start a championship."]
    data:
      - sentences: ["<lets> [play|start|have] [a|the] [new] (championship|tournament)", "<lets> [play] first to (5|five)", "reset the score"]
        slots: {championship: true}
      - sentences: ["(no|(stop|end) the) (championship|tournament)"]
        slots: {championship: false}
  set_referee:
    examples: ["Be our referee."]
    data:
      - sentences: ["[can you|will you] [be (our|the)] referee [for us|us|mode]", "keep score for us", "[we have|there are] (2|two) players", "we want to play each other"]
        slots: {referee: true}
      - sentences: ["<lets> play (against|with) (you|me|the computer)", "stop (refereeing|being the referee)"]
        slots: {referee: false}
  next_turn:
    examples: ["Next turn."]
    data:
      - sentences: ["next (turn|player)", "(end of|end my) turn"]
      - sentences: ["next", "[i'm] done"]
        requires_context: {awaiting: turn}
  name_players:
    data:
      - sentences: ["[the players are|we are|we're|it's] {names} and {names} [are playing]"]
        requires_context: {awaiting: turn}
  name_side:
    data:
      - sentences: ["{names} is {side}"]
        requires_context: {awaiting: turn}
      - sentences: ["{names} (won|wins|has won|guessed right)"]
        requires_context: {awaiting: turn}
        slots: {result: won}
      - sentences: ["{names} (lost|loses|guessed wrong)"]
        requires_context: {awaiting: turn}
        slots: {result: lost}
      - sentences: ["[he's|she's|i'm] {side}"]
        requires_context: {awaiting: side}
        metadata: {preferred: true}
  won:
    examples: ["Red won."]
    data:
      - sentences: ["<side> (won|wins|has won|guessed right|got it [right])", "[a] point (to|for) <side>"]
      - sentences: ["(right|correct) guess", "(i|he|she|they) (won|guessed right|guessed it)"]
  lost:
    examples: ["Blue guessed wrong."]
    data:
      - sentences: ["<side> (lost|loses|guessed wrong|got it wrong)"]
      - sentences: ["wrong guess", "(i|he|she|they) (lost|guessed wrong)"]
