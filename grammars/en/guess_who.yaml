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
  - sentences: ["[let's|can we|i want to] (play|start) [the|a] guess who championship"]
    slots: {championship: true}
  - sentences: ["[can you|will you] (referee|be the referee for|keep score for) [our|a] [game of] guess who"]
    slots: {referee: true}
  - sentences:
      - "[can we|could we|let's|(we|they) (want|would like) to|we wanna] play [guess who] <each_other>"
      - "[can you|will you] be (our|the) referee"
      - "[[let's|can we|we want to] play] (guess who (for|with) (2|two) [players|people]|(2|two) player guess who)"
      - "{names:red} and {names:blue} (want to|wanna|would like to|are going to|will) play [guess who] <each_other>"
      - "{names:red} and {names:blue} are playing [guess who] <each_other>"
      - "(can|could) {names:red} and {names:blue} play [guess who] <each_other>"
      - "{names:red} (wants to|would like to|is going to) play guess who against {names:blue}"
      - "[let's play] guess who (it's|with) {names:red} (against|versus) {names:blue}"
      - "{names:red} (wants|would like) to play {names:blue} at guess who"
      - "(the|my|our) [2|two] (kids|children|boys|girls|twins) (want|would like) to play [guess who] <each_other>"
      - "(referee|keep score for) [a game of] guess who (for|between) {names:red} and {names:blue}"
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
  each_other: "([against|with] (each other|one another)) [at guess who]"
  someone: "({character}|{nickname:character})"
  # "The blue lady", "the one with the red face".
  the_one: "the ({describing:trait} {described:other_trait}|{trait} [one|ones]|(one|ones|guy|person) (with|in|wearing) [a|the] {trait}|{described:other_trait} (with|in|wearing) [a|the] {trait})"
  kin: "({owner:of} {relation}|[a|the] {relation} (of|with|to) {character:of}|{comparison:relation} {character:of}|on {owner:of} {team:relation})"
  hold_on: "[oh|oops|no|sorry] (wait|actually)"
  oh_wait: "(<hold_on>|[oh|no] (hang on|hold on)|sorry|oops|oh) [no|yes|actually]"
  my_mistake: "[oh|oops|sorry|wait] i (told you|said it|answered|got (it|that)|was) wrong [before]"
  mine: "(mine|my (character|person|one|guy|card))"
  he: "(it|he|she|<mine>)"
  affirmed: "((it's|he's|she's|mine's) [got|wearing]|<he> (is|has [got]|wears|does (have|wear))) [sort of|kind of|a bit|more of]"
  denied: "((it's|he's|she's|mine's) [got] (not|no)|<he> (isn't|is not|hasn't got|has no|(doesn't|does not) (have|wear)))"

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
  # What a child who cannot read calls them.
  nickname:
    values:
      - {in: "[the] (teddy [bear]|little bear|ewok) [one]", out: wicket}
      - {in: "the (wookiee|big (furry|hairy) (one|guy)|dog [one|man]|gorilla|monkey [one])", out: chewbacca}
      - {in: "the blue (lady|girl|woman|alien)", out: aayla_secura}
      - {in: "the (orange|stripy) (lady|girl|woman|one)", out: ahsoka_tano}
      - {in: "the bald (lady|girl|woman)", out: asajj_ventress}
      - {in: "the (gold|golden|yellow) (robot|droid|one|man|guy)", out: c3po}
      - {in: "the ((little|small|blue|beepy|beeping) (robot|droid)|[dust] bin [one]|trash can [one])", out: r2d2}
      - {in: "the (red (man|guy|one|face [one])|devil [one]|spiky one)", out: darth_maul}
      - {in: "the ([big|giant] (slug|worm|blob) [one]|fat one)", out: jabba_the_hutt}
      - {in: "the (little green (man|guy|one)|goblin)", out: yoda}
      - {in: "the (octopus|squid) [one|man|guy]", out: kit_fisto}
      - {in: "the skeleton [one|robot]", out: general_grievous}
      - {in: "the (princess [with the (buns|cinnamon roll hair|funny hair)]|(lady|girl|one) with the buns)", out: princess_leia}
      - {in: "the bald (man|guy)", out: mace_windu}
  owner:
    values:
      - {in: "(aayla's|aayla secura's)", out: aayla_secura}
      - {in: "(ahsoka's|ahsoka tano's)", out: ahsoka_tano}
      - {in: "(anakin's|anakin skywalker's)", out: anakin_skywalker}
      - {in: "[asajj] ventress's", out: asajj_ventress}
      - {in: "(boba's|boba fett's)", out: boba_fett}
      - {in: "(c (3|three) po's|threepio's)", out: c3po}
      - {in: "[captain] rex's", out: captain_rex}
      - {in: "(chewbacca's|chewie's|chewy's)", out: chewbacca}
      - {in: "[count] dooku's", out: count_dooku}
      - {in: "[darth] maul's", out: darth_maul}
      - {in: "[darth] vader's", out: darth_vader}
      - {in: "([the] emperor's|[emperor] palpatine's)", out: emperor_palpatine}
      - {in: "[general] grievous's", out: general_grievous}
      - {in: "(han's|han solo's)", out: han_solo}
      - {in: "(jabba's|jabba the hutt's)", out: jabba_the_hutt}
      - {in: "kit fisto's", out: kit_fisto}
      - {in: "(luke's|lukes|luke skywalker's)", out: luke_skywalker}
      - {in: "(mace's|mace windu's)", out: mace_windu}
      - {in: "obi (wan's|wan kenobi's)", out: obi_wan_kenobi}
      - {in: "padme's", out: padme_amidala}
      - {in: "[princess] (leia's|leias)", out: princess_leia}
      - {in: "(r (2|two) [d (2|two)] s|r two d two's|artoo's)", out: r2d2}
      - {in: "wicket's", out: wicket}
      - {in: "(yoda's|yodas)", out: yoda}
  relation:
    values:
      - {in: "(father|dad|daddy|papa)", out: father}
      - {in: "(mother|mum|mom|mummy|mommy|mama)", out: mother}
      - {in: "(son|little boy)", out: son}
      - {in: "(daughter|little girl)", out: daughter}
      - {in: "(child|children|kid|kids|baby)", out: child}
      - {in: "[twin] brother", out: brother}
      - {in: "[twin] sister", out: sister}
      - {in: twin, out: twin}
      - {in: "(wife|husband|girlfriend|boyfriend|married|in love)", out: partner}
      - {in: "(family|related|relative|relation)", out: family}
      - {in: "(teacher|master|trainer)", out: teacher}
      - {in: "(pupil|student|padawan|apprentice)", out: pupil}
      - {in: "(droid|droids|robot|robots)", out: droid}
      - {in: "(friend|friends|buddy|pal|mate)", out: friend}
      - {in: "(best (friend|friends)|sidekick|co pilot|copilot)", out: best_friend}
      - {in: "(enemy|enemies)", out: enemy}
      # Understood, and declined.
      - {in: "(pet|dog|boss|uncle|aunt|cousin|grandad|grandpa|grandma|grandfather|neighbour|servant|helper|guard)", out: other}
  comparison:
    values:
      - {in: "(bigger|taller|larger) than", out: bigger}
      - {in: "(smaller|shorter|littler|tinier) than", out: smaller}
      - {in: "on the same (side|team) as", out: side}
      - {in: "(older|younger) than", out: older}
      - {in: "([a bit] like|similar to|the same (colour|color|size) as)", out: likeness}
      - {in: "(stronger|faster|better|nicer|scarier|fatter|cooler) than", out: opinion}
  team: {values: [{in: (team|side), out: side}]}
  # Those whom children expect, and who are not among the 24. Each is said back as it is here.
  outsider:
    values:
      - {in: "(rey|ray) [skywalker]", out: Rey}
      - {in: "(bb|b b) (8|eight)", out: BB-8}
      - {in: "(baby yoda|grogu)", out: Baby Yoda}
      - {in: "(mando|din djarin)", out: Mando}
      - {in: "kylo [ren]", out: Kylo Ren}
      - {in: finn, out: Finn}
      - {in: "poe dameron", out: Poe}
      - {in: "jar jar [binks]", out: Jar Jar}
      - {in: "(qui gon|quigon) [jinn]", out: Qui-Gon}
      - {in: "lando [calrissian]", out: Lando}
      - {in: "jango [fett]", out: Jango Fett}
      - {in: "[admiral] ackbar", out: Admiral Ackbar}
      - {in: "[commander] cody", out: Commander Cody}
      - {in: "[captain] phasma", out: Captain Phasma}
      - {in: snoke, out: Snoke}
      - {in: "ezra [bridger]", out: Ezra}
      - {in: greedo, out: Greedo}
      - {in: "(spider man|spiderman)", out: Spider-Man}
      - {in: "(batman|bat man)", out: Batman}
      - {in: superman, out: Superman}
      - {in: "harry potter", out: Harry Potter}
      - {in: elsa, out: Elsa}
      - {in: "peppa pig", out: Peppa Pig}
      - {in: "buzz lightyear", out: Buzz Lightyear}
      - {in: "(santa [claus]|father christmas)", out: Santa}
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
      - {in: "(human|humans|you man|human being|human beings|real person|a person)", out: human}
      - {in: "(droid|droids|robot|robots|android)", out: droid}
      - {in: "(alien|aliens|alien creature|creature|monster)", out: alien}
      - {in: "(wookiee|wookie|wookiees|wookies)", out: wookiee}
      - {in: "(ewok|ewoks|teddy [bear]|bear)", out: ewok}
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
      - {in: "(clone|clones|soldier|[clone] (trooper|troopers))", out: clone_trooper}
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
      - {in: "(furry|fur|hairy|fluffy|fuzzy|covered in (fur|hair)|(hair|fur|hairy|furry) all over [(their|his|her|its|your) (body|bodies)]|(hair|fur) everywhere|lots of (hair|fur))", out: furry}
      - {in: "[(wear|wears|wearing) [a]] (helmet|helmets|mask|masks)", out: helmet}
      - {in: "([(wear|wears|wearing) [a]] (hat|hats)|[wear|wearing] (something|anything) on (their|his|her|its|your) head)", out: hat}
      - {in: "[(wear|wears|wearing) [a]] (hood|hoods)", out: hood}
      - {in: "[(wear|wears|wearing) [a]] (cloak|cloaks|cape|capes|robe|robes|dressing gown)", out: cloak}
      - {in: "[wear|wears|wearing] (armour|armor)", out: armour}
      - {in: "[(wear|wears|wearing) [a]] (jetpack|jet pack)", out: jetpack}
      - {in: "[wear|wears|wearing] (glasses|spectacles|sunglasses)", out: glasses}
      - {in: "[(wear|wears|wearing) [a]] (dress|gown)", out: dress}
      - {in: "(beard|beards|bearded|beardy|facial hair|hair on (his|their|its) (face|chin))", out: beard}
      - {in: "(moustache|mustache)", out: moustache}
      - {in: "(bald|bald head|baldy|baldie)", out: bald}
      - {in: "hair", out: hair}
      - {in: "(brown (hair|fur)|hair brown|dark hair|brunette)", out: brown_hair}
      - {in: "((blond|blonde) [hair]|hair (blond|blonde)|(yellow|fair|gold|golden) hair)", out: blond_hair}
      - {in: "((white|grey|gray|silver) hair|hair (white|grey|gray))", out: white_hair}
      - {in: "(black hair|hair black)", out: black_hair}
      - {in: "((red|ginger|orange) hair|ginger|redhead)", out: red_hair}
      - {in: "(long hair|hair long)", out: long_hair}
      - {in: "(short hair|hair short)", out: short_hair}
      - {in: "(horns|horn|spikes|spiky) [on (their|his|her|its) head]", out: horns}
      - {in: "(head tails|tentacles|lekku|(tentacles|tentacle things) on (their|his|her|its) head)", out: head_tails}
      - {in: "(big|pointy|long|large|pointed|sticky (out|up)) ears", out: big_ears}
      - {in: "tail", out: tail}
      - {in: "(legs|feet)", out: legs}
      - {in: "(tattoos|tattoo|face paint|markings|face markings)", out: tattoos}
      - {in: "green [skin|face]", out: green}
      - {in: "blue [skin|face]", out: blue}
      - {in: "(red [skin|face]|red and black (face|skin))", out: red}
      - {in: "orange [skin|face]", out: orange}
      - {in: "([shiny] (gold|golden)|yellow)", out: gold}
      - {in: "(dark|brown|black) skin", out: dark_skin}
      - {in: "([made [out] of] metal|shiny)", out: metal}
      - {in: "([wear|wears|wearing|dressed in] [all] black [clothes])", out: wears_black}
      - {in: "([wear|wears|wearing|dressed in] [all] white [clothes])", out: wears_white}
      - {in: "([wear|wears|wearing|dressed in] [all] brown [clothes])", out: wears_brown}
      - {in: "(lightsaber|lightsabers|lightsabre|light saber|light sabre|laser sword|light sword|sword)", out: lightsaber}
      - {in: "(blue (lightsaber|lightsabers|lightsabre|light saber|sword|saber|laser sword)|lightsaber blue)", out: blue_lightsaber}
      - {in: "(green (lightsaber|lightsabers|lightsabre|light saber|sword|saber|laser sword)|lightsaber green)", out: green_lightsaber}
      - {in: "(red (lightsaber|lightsabers|lightsabre|light saber|sword|saber|laser sword)|lightsaber red)", out: red_lightsaber}
      - {in: "(purple (lightsaber|lightsabers|lightsabre|light saber|sword|saber|laser sword)|lightsaber purple)", out: purple_lightsaber}
      - {in: "(two lightsabers|more than one lightsaber|double [bladed] lightsaber)", out: several_blades}
      - {in: "(blaster|blasters|gun|guns|laser gun|shooter|pistol)", out: blaster}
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
      - {in: "(animal|animals|dog|monkey|gorilla)", out: animal}
      - {in: "(stormtrooper|storm trooper)", out: stormtrooper}
      - {in: "(speak|speaks|talk) (english|basic|in words)", out: speaks}
      # Finer looks, answered from content/guess_who/features.yaml.
      - {in: "(eyes|two eyes)", out: visible_eyes}
      - {in: "((yellow|orange|red|glowing) eyes|eyes (yellow|orange|red))", out: yellow_eyes}
      - {in: "([big] black eyes|eyes black)", out: black_eyes}
      - {in: "(big|huge|large|round|googly) eyes", out: big_eyes}
      - {in: "[just|only] (one|1) eye", out: one_eye}
      - {in: "a face", out: visible_face}
      - {in: nose, out: nose}
      - {in: teeth, out: teeth}
      - {in: ears, out: visible_ears}
      - {in: "(mouth|lips)", out: mouth}
      - {in: fingers, out: fingers}
      - {in: "(spots|spotty)", out: spots}
      - {in: "(backpack|rucksack)", out: backpack}
      - {in: "(antenna|aerial)", out: antenna}
      - {in: "(buttons|flashing lights)", out: buttons}
      - {in: "[wear|wears|wearing] (trousers|pants)", out: trousers}
      - {in: "(bigger|taller) than (me|us|a (child|kid))", out: outgrows_child}
      - {in: "(bigger|taller) than ([my] (dad|daddy|mum|mummy|mom|mommy)|a (grown up|man|person)|an adult)", out: outgrows_adult}
      - {in: "(smaller|shorter|littler) than (me|us|a (child|kid))", out: short}
      - {in: "((sharp|pointy|big) teeth|fangs)", out: sharp_teeth}
      - {in: "(scar|scars)", out: scar}
      - {in: "(wrinkly|wrinkles|wrinkled) [face|skin]", out: wrinkly}
      - {in: "(stripes|stripy|striped)", out: stripes}
      - {in: "((buns|bun) [in (her|their|his) hair]|hair (in buns|buns)|cinnamon (bun|roll) hair)", out: buns}
      - {in: "(things|stuff|thingies) (on|coming out of) (their|his|her|its|your) head", out: headgear}
      - {in: "(crown|tiara)", out: crown}
      - {in: "(silver|grey|gray)", out: silver}
      - {in: "(purple|pink) [skin|face]", out: purple}
      - {in: "[two] (arms|hands)", out: arms}
      - {in: "(four|4|lots of|extra|more than two) (arms|hands)", out: four_arms}
      - {in: "(robot|metal|mechanical) (hand|arm|hands|arms)", out: robot_hand}
      - {in: claws, out: claws}
      - {in: wheels, out: wheels}
      - {in: wings, out: wings}
      - {in: "(fat|chubby|(big|fat) (tummy|belly))", out: round}
      - {in: slimy, out: slimy}
      - {in: "[wear|wears|wearing] clothes", out: clothes}
      - {in: "[(wear|wears|wearing) [a]] (belt|belts)", out: belt}
      - {in: "[wear|wears|wearing] (boots|shoes)", out: boots}
      - {in: "[(wear|wears|wearing) [a]] (gloves|glove)", out: gloves}
      - {in: "[(wear|wears|wearing) [a]] black (helmet|mask)", out: black_helmet}
      - {in: "[(wear|wears|wearing) [a]] white (helmet|mask)", out: white_helmet}
      - {in: "[(wear|wears|wearing) [a]] green (helmet|mask)", out: green_helmet}
      - {in: "[(wear|wears|wearing) [a]] black (cloak|cape|robe|robes)", out: black_cloak}
      - {in: "[(wear|wears|wearing) [a]] brown (cloak|cape|robe|robes)", out: brown_cloak}
      - {in: "(white|grey|gray) beard", out: white_beard}
      - {in: "(brown|ginger) beard", out: brown_beard}
      - {in: "[wear|wears|wearing] white (armour|armor)", out: white_armour}
      - {in: mandalorian, out: mandalorian}
      - {in: "(crossbow|bowcaster)", out: crossbow}
      - {in: "([walking] stick|spear|cane|staff)", out: stick}
      - {in: "[go|goes|say|says] (beep [beep|boop]|beeps|bleep)", out: beeps}
      - {in: "([go|goes] (roar|rawr)|roars|growl|growls)", out: roars}
      - {in: "(breathe|breathes) (funny|loudly|heavily)", out: loud_breathing}
      - {in: "((talk|talks|speak|speaks) (funny|backwards|weird)|funny voice)", out: odd_speech}
      - {in: fly, out: flies}
      - {in: "[shoot] lightning", out: lightning}
      - {in: "(grown up|grownup|adult)", out: grown_up}
      - {in: "a baby", out: baby}
      - {in: "(king|an emperor)", out: king}
      - {in: "clone wars", out: clone_wars}
      - {in: "(old|original|first) (films|movies|trilogy)", out: old_films}
      - {in: "(prequels|prequel (films|movies))", out: prequels}
      # Understood, but they depend on the picture or on opinion, so the answer is "ask another".
      - {in: "((blue|brown|green|grey|dark|small|little) eyes|eyes (blue|brown|green))", out: eyes}
      - {in: "(smiling|smile|happy|sad|angry|grumpy|frowning|serious|laughing)", out: mood}
      - {in: "(scary|cute|funny|nice|ugly|pretty|cool|strong|clever|smart|brave|thin|famous|handsome|beautiful|smelly|creepy|weird|powerful|funny face)", out: opinion}
      - {in: "((wear|wears|wearing|dressed in) (red|blue|green|orange|yellow|grey|gray|purple|pink)|[(wear|wears|wearing) [a]] (skirt|jacket|waistcoat|vest|uniform|earrings|necklace|jewellery|jewelry))", out: other_clothes}
      - {in: "((big|small|little|long|short) (nose|mouth|head|face|neck|hands|arms|legs|feet)|freckles|curly hair|straight hair|eyebrows|ponytail|(lots of|four) legs|(white|pale|light) skin)", out: other_features}
      - {in: "(dead|alive|die|married|in the (movies|films))", out: story}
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
      - red
      - orange
      - {in: golden, out: gold}
      - {in: hairy, out: furry}
  described:
    values:
      - {in: "(girl|woman|lady|female)", out: female}
      - {in: "(boy|man|male)", out: male}
      - {in: robot, out: droid}
      - {in: "(human|humans)", out: human}
      - {in: "(alien|aliens)", out: alien}
      - {in: "(droid|droids)", out: droid}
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
          - "can (you|i|we) see (his|her|their|its|your character's) {trait}"
          - "are (his|her|their|its|your character's) {trait}"
          - "<lead> <is_it> the ({trait} (one|guy)|one (with|in|wearing|that|who|that's|who's) [has|is] [a|the] {trait})"
      - sentences: ["the one with [a|the] {trait}"]
        excludes_context: {awaiting: [answer, name, reveal, cards, confirmation, turn]}
      - sentences: ["(he|she|it) got [a|an|any] {trait}"]
        excludes_context: {awaiting: answer}
      - sentences: ["<is_it> (nice|kind|friendly)"]
        slots: {trait: light_side}
        metadata: {preferred: true}
      - sentences: ["can <it> (talk|speak)"]
        slots: {trait: speaks}
      - sentences: ["<is_it> (mean|nasty|horrible)"]
        slots: {trait: dark_side}
      - sentences: ["<is_it> a (grandad|grandpa|granny|grandma)"]
        slots: {trait: old}
      - sentences: ["can (you|i|we) see (his|her|their|its) face"]
        slots: {trait: visible_face}
      - sentences: ["(is|are|does|do|has) (exactly|only|just) (one|1) [of (them|yours|your characters)] [got] (<being>|<doing>) {trait}"]
        slots: {quantifier: exactly_one}
      - sentences: ["(is|does|has) (the|your) (other|first|second) [one|character] [got] (<being>|<doing>) {trait}"]
        slots: {quantifier: other}
      - sentences:
          - "<lead> <is_it> (not|[a] non|something other than) <a_trait>"
          - "<lead> <does_it> (not <doing>|have no) {trait}"
        slots: {negated: true}
      - sentences: ["<lead> (are|is) <both> <a_trait>", "<lead> do <both> <doing> {trait}"]
        slots: {quantifier: both}
      - sentences: ["the (two|2) of them (are|have) <a_trait>"]
        slots: {quantifier: both}
        excludes_context: {awaiting: answer}
      - sentences: ["tell me (at least|that) (one|1) [of them] (is|has) <a_trait>"]
        slots: {quantifier: either}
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
      - sentences: ["<is_it> (a|an|the) {describing:trait} {described:other_trait} [one]", "<is_it> the {describing:trait} {describing:other_trait} (one|guy)", "<is_it> the {described:trait} (with|in|wearing) [a|the] {trait:other_trait}"]
        slots: {joiner: and}
      - sentences: ["(are <both> [either] <being>|do <both> <doing>) {trait} <and_other>"]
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
      - sentences: ["it's either <several> or <who>", "<lead> <is_it> ([either] <several> or|one of [these] <several> [or|and]) <who>"]
      - sentences: ["(is|are) <either> <several> [or <who>]", "is <who> one of (them|yours|your (two|2|characters))"]
        slots: {quantifier: either}
      - sentences: ["are <both> [among|one of] <several> or <who>"]
        slots: {quantifier: both}
  ask_relation:
    examples: ["Is it Luke's friend?", "Is it bigger than Yoda?"]
    data:
      - sentences: ["<lead> <is_it> [one of|in] <kin>", "<does_it> look {comparison:relation} {character:of}"]
      - sentences: ["(is|are) <either> [one of|in] <kin>"]
        slots: {quantifier: either}
      - sentences: ["are <both> [in] <kin>"]
        slots: {quantifier: both}
  ask_instead:
    data:
      - sentences:
          - "[no] [wait|sorry] i (meant|mean|said) [to (ask|say)] (<is_it> <a_trait>|<does_it> <doing> {trait})"
          - "[no] [wait|sorry] i (meant|said) [a|an] {trait}"
  outsider:
    data:
      - sentences:
          - "(<i_guess>|who is|who's|what about|can i be|i want to be|tell me about|is <either>) {outsider:who}"
          - "is {outsider:who} (in (this|the) game|in it|in this|on the board|here|one of them)"
  open_question:
    data:
      - sentences:
          - "(what|which) (colour|color|side|species) (is|are) (<it>|(his|her|their|its|your) (hair|skin|lightsaber|eyes|clothes|helmet)) [on]"
          - "how (old|tall|big) (is|are) <it>"
          - "(what's|what is) (your (guy's|person's|character's)|his|her) name"
          - "(who|what) (are you|is it|is yours|is your character|have you got|do you have)"
          - "what (does <it> look like|(does|letter does) <its_name> (start|begin) with)"
  quantify:
    data:
      - sentences: ["[i (mean|meant)] {quantifier}"]
        requires_context: {awaiting: quantifier}
      - sentences: ["[just|only] (one|1)", "any [of them]"]
        requires_context: {awaiting: quantifier}
        slots: {quantifier: either}
      - sentences: ["the (other|first|second) one"]
        requires_context: {awaiting: quantifier}
        slots: {quantifier: other}
        metadata: {preferred: true}
  rule_out:
    data:
      - sentences: ["[no] [it's] not {character}", "[the one that's|the one who is] not {character}"]
        requires_context: {awaiting: name}
  guess:
    examples: ["Is it Yoda?", "My guess is Yoda and Darth Maul."]
    data:
      - sentences:
          - "<lead> [<i_guess>] <who> [and <who>] [final answer|isn't it|aren't you]"
          - "<who> [and <who>] is my guess"
          - "(i guess [it's]|my guess is|i think (it's|it is|yours is)|it must be|it's (gotta|got to) be|it has to be) {nickname:characters}"
      - sentences: ["(no|no wait|sorry) [it's|i (mean|meant|said)] <who> [and <who>]", "[no] not {character} [it's|i (mean|meant|said)] <who>"]
        requires_context: {awaiting: confirmation}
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
      - sentences: ["(i want to|i wanna|can i|i'll|i'm going to) be (<who>|{nickname:characters})", "(mine's|mine is|i've got|i have) (<who>|{nickname:characters})"]
      - sentences: ["(it's|it is|he's|she's|they're|i'm|i am) (<who> [and <who>]|{nickname:characters})"]
        requires_context: {awaiting: answer}
        metadata: {preferred: true}
      - sentences: ["[it's|it was] {nickname:characters}"]
        requires_context: {awaiting: reveal}
        metadata: {preferred: true}
  correct:
    data:
      - sentences: ["(<hold_on>|[oh|oops|sorry] [no] [no] [wait|sorry] i ((mean|meant) [to say]|was (supposed|meant) to say)) {yes_or_no:answer}"]
        excludes_context: {awaiting: [answer, cards, confirmation, choice]}
      - sentences: ["(<hold_on> [no]|[sorry] i (got (that|it)|was) wrong|i said no but) <he> (is|does|has) [have one|after all|actually]"]
        excludes_context: {awaiting: [answer, cards, confirmation, choice]}
        slots: {answer: "yes"}
      - sentences: ["(<hold_on> [no]|[sorry] i (got (that|it)|was) wrong|i said yes but) (<he> (isn't|doesn't|hasn't)|(he's|she's|it's) not) [have one|got one|after all|actually]"]
        excludes_context: {awaiting: [answer, cards, confirmation, choice]}
        slots: {answer: "no"}
  choose:
    data:
      - sentences: ["(i'll (have|take|be)|i (want|pick|choose)) the first [one]"]
        slots: {ordinal: 1}
      - sentences: ["(i'll (have|take|be)|i (want|pick|choose)) the second [one]"]
        slots: {ordinal: 2}
  "yes":
    data:
      - sentences: ["(yes|yeah|yep) [it's|it is|it was|mine is|they're|i had|i have] <who> [and <who>]"]
        requires_context: {awaiting: [answer, confirmation]}
        metadata: {preferred: true}
      - sentences: ["(yes|yeah|yep) <mine_is> <a_trait>"]
        requires_context: {awaiting: answer}
      - sentences: ["[yes] you got (it|me)", "[yes] (<he> (has|does have|is)|(he's|she's) got) (one|some)", "[yes] (they both (are|do)|both [of them] [are|do])"]
        requires_context: {awaiting: answer}
      - sentences: ["[yes] (i|we) (have|do have) [the] (cards|box|game|a card|one)", "[yes|okay] (i|i've|i have) (picked|chosen|chose|got) (one|mine|a (card|character)|someone)"]
        requires_context: {awaiting: cards}
        metadata: {preferred: true}
  "no":
    data:
      - sentences: ["(no|nope) <mine_is> [not] <a_trait>", "[no] (neither|none) [of them] [is|does|are|do]", "[no] <he> (doesn't have|hasn't got|isn't) (one|any)", "[ha [ha]] (no|nope|wrong) (it's|it was|mine is|mine's|mine was|i had|i have|they're|they were) (<who> [and <who>]|{nickname:characters})"]
        requires_context: {awaiting: answer}
      - sentences: ["[no] (i|we) (don't have|haven't got|haven't|have no|don't|lost) [a|any|the|them|it] [card|cards|box]"]
        requires_context: {awaiting: cards}
        metadata: {preferred: true}
  tell_trait:
    data:
      - sentences: ["[<mine_is>|<affirmed>] <a_trait> [one]", "(it|(my|the) card) says <a_trait> [on (my|the) card|here]"]
        requires_context: {awaiting: answer}
        metadata: {preferred: true}
      - sentences: ["(<mine_is> (not|no)|<denied>|not) <a_trait>"]
        requires_context: {awaiting: answer}
        slots: {negated: true}
      - sentences: ["(they're both|they both (are|have|wear)|both [of them] (are|have|wear)|they've both got) <a_trait>"]
        requires_context: {awaiting: answer}
        slots: {quantifier: both}
      - sentences: ["(one's|one [of (them|mine)] (is|has|wears)) <a_trait>"]
        requires_context: {awaiting: answer}
        slots: {quantifier: either}
      - sentences: ["[i've got|i have|they're|mine are] (a|an|one) {trait} and (a|an|one) {trait:other_trait}"]
        requires_context: {awaiting: answer}
      - sentences: ["<neither> (is|are|has|have|wears) <a_trait>"]
        requires_context: {awaiting: answer}
        slots: {quantifier: both, negated: true}
      - sentences: ["<affirmed> (nice|kind|friendly)"]
        slots: {trait: light_side}
        requires_context: {awaiting: answer}
        metadata: {preferred: true}
      - sentences: ["<affirmed> <a_trait>"]
      - sentences: ["<denied> <a_trait>"]
        slots: {negated: true}
      - sentences: ["<oh_wait> <affirmed> <a_trait>", "<affirmed> <a_trait> (actually|after all|really)", "(<mine> (is|has [got]|wears)|mine's [got]|<he> does (have|wear)) <a_trait>"]
        slots: {own: true}
        excludes_context: {awaiting: answer}
        metadata: {preferred: true}
      - sentences: ["<oh_wait> <affirmed> <a_trait>", "<affirmed> <a_trait> (actually|after all|really)"]
        slots: {own: true}
      - sentences: ["<my_mistake> (<affirmed>|<he> (actually|really) (is|has)) <a_trait>"]
        slots: {own: true}
      - sentences: ["<my_mistake> <denied> <a_trait>", "<oh_wait> <denied> <a_trait>", "<denied> <a_trait> (actually|after all|really)"]
        slots: {own: true, negated: true}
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
          - "(what does|what's) [a|an|the] {trait} mean"
          - "what do you mean [by] [a|an|the] {trait}"
      - sentences: ["what (does that mean|do you mean)", "(what's|what is) that", "how (do|can) i (tell|know)"]
        requires_context: {awaiting: answer}
  help:
    data:
      - sentences: ["(how|when) (do|can) (i|you|we) [make a] guess"]
        slots: {topic: guessing}
      - sentences: ["what [happens] if (i|we|you) guess wrong"]
        slots: {topic: wrong_guess}
      - sentences: ["(i want to|i wanna|can i|i'm ready to|i'm going to) [make a] guess [now]", "i know who (it is|you are|you have)"]
        slots: {topic: naming}
      - sentences: ["[wait] [do (i|they) (flip|go|put) [them]] up or down", "what does flip [down] mean", "how do i flip [them] [down]"]
        slots: {topic: flipping}
      - sentences: ["how do (i|you|we) win"]
        slots: {topic: winning}
      - sentences: ["what (do i say|should i say|happens) if (it's|it is) (just|only) (one|1) [of them]"]
        slots: {topic: both_either}
      - sentences: ["(can i|i want to|i wanna) (change|swap) my (character|person|card|one|guy)"]
        slots: {topic: swapping}
  just_one:
    data:
      - sentences: ["[yes|no] [only|just] one [of (them|mine)] [is|does|has]", "one (is|does) (and|but) (one|the other) (isn't|doesn't)"]
        requires_context: {awaiting: answer}
      - sentences: ["(only|just) <who> [is|does|has]", "<who> (is|does)", "you got one [of them] right", "[yeah|yes] [no|but] not both [of them]", "(only|just) {nickname:characters}"]
        requires_context: {awaiting: answer}
  dont_know:
    data:
      - sentences: ["(kind|sort) of", "sometimes", "a [little] bit", "skip [that|it|that one]"]
        requires_context: {awaiting: answer}
  fact:  # No template puts a trait right after a name: Vosk would need every such pair. Cues do.
    examples: ["Is Boba Fett a bounty hunter?"]
    data:
      - sentences:
          - "[wait|hang on|remind me] is <someone> (a|an|one of the|(on|in|with|from) the) {trait} [in this game]"
          - "[wait|hang on|remind me] does <someone> (have|wear|use|carry|hold) [a|an] {trait} [in this game]"
          - "has <someone> got [a|an] {trait}"
          - "is <someone> <kin>"
          - "is <someone> (a|an|on the) {trait} or [a|an|[on] the] {trait:other_trait}"
  compare_traits:
    examples: ["Does a Wookiee count as human?"]
    data:
      - sentences: ["(does|do|would) [a|an|the] {trait} count as <being> {trait:other_trait}", "(is (a|an)|are [all] [the]) {trait} ((a|an) {trait:other_trait}|{described:other_trait})"]
  describe:
    examples: ["Who is Kit Fisto?"]
    data:
      - sentences:
          - "(who is|who's|tell (me|us) about|describe|which one is|what is) <someone>"
          - "what does {character} look like"
          - "what (side|species|group) is {character} [on|in]"
          - "what (colour|color) is ({character}|{owner:character} (hair|skin|lightsaber|helmet))"
          - "what's {nickname:character} called"
  tell_more:
    examples: ["Tell me a fact about Yoda."]
    data:
      - sentences: ["tell (me|us) (more|a [fun] fact|something [else|cool|funny]) about <someone>"]
      - sentences: ["how old is <someone>"]
        slots: {about: age}
      - sentences: ["how (tall|big|small) is <someone>"]
        slots: {about: size}
      - sentences: ["where (does <someone> (live|come from)|is <someone> from)"]
        slots: {about: home}
  is_up:
    examples: ["Do I put Yoda down?"]
    data:
      - sentences:
          - "[so] [do|should|can|shall] (i|we) (flip|put|knock|turn|keep|leave) [down|over] (<someone>|<the_one>) [down|over|up]"
          - "[so] (does|do|should) (<someone>|<the_one>) (go down|stay [up])"
          - "is <someone> (still (up|in|standing|left)|out|down)"
  who_has:
    examples: ["Who has a beard?"]
    data:
      - sentences: ["(who|which ones|which characters) (is|are|has|have) [the] <a_trait>", "(tell me|list|name) [all] the {trait}", "(who's|who) <a_trait>", "(who's|who is|who are|which one is|which one's|which is) (<the_one>|<kin>)"]
      - sentences: ["the one (who is|who's|that's) <kin>"]
        requires_context: {awaiting: name}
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
      - sentences: ["how many (do you (have|got)|have you got|you got) [still] (left|up)", "how close are you"]
  recap:
    data:
      - sentences: ["what (have i asked|did i ask|do i know) [so far]", "remind me what (i|we) asked", "[tell me] my clues", "what (are|were) my clues"]
      - sentences: ["did you say (<it> (is|was|has|had|wears)|it's|he's|she's) [not] <a_trait>", "(did|have) (i|we) [already] (ask|asked) (about|if <it> (is|was|has)|if it's) <a_trait> [yet|already]"]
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
      - sentences: ["(whose|who's) (turn|go) [is it] [now]", "is it my (turn|go)", "who (goes first|starts)", "is it me [now]", "[okay|ok] (i've|i have|i) (chosen|picked|chose) [one|mine]"]
      - sentences: ["let's go"]
        requires_context: {awaiting: turn}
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
      - sentences: ["(what|who) (were|are) my (cards|characters|choices)", "(who|what) did you deal [me]", "(which|what) (cards|characters) did you say", "i forgot (my character|who i am)", "who (am i|is mine)", "(general|captain|count|princess|emperor) who", "who's mine"]
  describe_cards:
    data:
      - sentences: ["who are (they|those)", "i don't know (who they are|those characters|them)", "who's the (first|second|other) one"]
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
      - sentences: ["[hang on|wait|oh|actually] (we|i) (have got|do have|have|found) [the|our] (cards|box) after all"]
        metadata: {preferred: true}
      - sentences: ["skip [that|it]", "just (play|start)", "[i'm|we're] ready"]
        requires_context: {awaiting: cards}
  give_up:
    data:
      - sentences: ["(i|we) (give up|surrender)"]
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
      - sentences: ["<lets> [play|start|have] [a|the] [new] championship", "reset the score"]
        slots: {championship: true}
      - sentences: ["(no|(stop|end) the) (championship|tournament)"]
        slots: {championship: false}
  set_referee:
    examples: ["Be our referee."]
    data:
      - sentences: ["[can you|will you] [be (our|the)] referee [for us|us|mode]", "keep score for us", "[we have|there are] (2|two) players", "[can we|we want to] play <each_other>"]
        slots: {referee: true}
        metadata: {preferred: true}
      - sentences: ["<lets> play (against|with) (you|me|the computer)", "stop (refereeing|being the referee)"]
        slots: {referee: false}
  next_turn:
    examples: ["Next turn."]
    data:
      - sentences: ["next (turn|player)", "(end of|end my) turn"]
      - sentences: ["next", "[i'm] done", "{names} (has|is) (finished|done) [(his|her|their) (turn|go)]", "{names}'s (finished|done|had) [(his|her|their) (turn|go)]"]
        requires_context: {awaiting: turn}
  name_players:
    data:
      - sentences: ["[the players are|we are|we're|it's] {names} and {names} [are playing]"]
        requires_context: {awaiting: turn}
      - sentences: ["({names} is|i'm {names} and i'm) {side} [and] {names} is (red|blue)", "{names}'s {side} and {names}'s (red|blue)", "{names} (will be|wants to be) {side} and {names} (will be|wants to be) (red|blue)"]
        requires_context: {awaiting: turn}
        metadata: {preferred: true}
  change_answer:
    data:
      - sentences: ["[sorry|oops] (the|my) {trait} (one|answer) was wrong", "[sorry|oops] i was wrong about [the] {trait}", "change my answer about [the] {trait}"]
  name_turn:
    data:
      - sentences: ["[now] [it's] {names}'s (turn|go) [now]", "{names} (goes first|starts|is next|goes next)"]
        requires_context: {awaiting: turn}
  name_side:
    data:
      - sentences: ["{names} (is|wants to be|will be) {side}"]
        requires_context: {awaiting: turn}
      - sentences: ["[no] i (want to|wanna) be (red|blue) and {names} (is|can be) {side}"]
        requires_context: {awaiting: turn}
        metadata: {preferred: true}
      - sentences: ["{names} is (younger|[the] youngest)"]
        requires_context: {awaiting: turn}
        slots: {side: red}
      - sentences: ["{names} (won|wins|has won|guessed (right|it|correctly)|got it [right]|is the winner) [that one|that game|again]", "{names} (guessed|said) <who> and (it was|that was|he was|she was|it's|that's) right", "[give] [a] point to {names}", "give {names} a point"]
        requires_context: {awaiting: turn}
        slots: {result: won}
      - sentences: ["{names} (lost|loses|guessed wrong|got it wrong) [that one|that game|again]", "{names} (guessed|said) <who> (and|but) (it was|that was|he was|she was|it's|that's) wrong"]
        requires_context: {awaiting: turn}
        slots: {result: lost}
      - sentences: ["{names} guessed wrong so {names:winner} (wins|won|gets the point)"]
        requires_context: {awaiting: turn}
        slots: {result: lost}
        metadata: {preferred: true}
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
