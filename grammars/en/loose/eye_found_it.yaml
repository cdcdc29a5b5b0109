# Freer wording for Eye Found It. The players and faces are those of ../eye_found_it.yaml.

ranges: {place: [1, 6], card_slot: [1, 3], ring_count: [0, 20]}

rules:
  die: die|dice|cube
  ship: ship|spaceship|starship|rocket|falcon|x wing|piece|counter|me|us|it
  travel: >-
    fly|flying|flew|go|going|went|move|moving|moved|zoom|zooming|travel|travelling|traveling|jump|jumping
    |head|heading|headed|hyperspace|blast|blasting|warp|whizz|zip|hop|land|landing|park|visit|visiting
    |take|taking|send|put|pick|picking|choose|chose|want|off|set course|sail|race|switch|speed|zap|beam|scoot|pop|nip|shift|drive|steer|fire|launch|bring|lightspeed|have
  planet: planet|world|moon
  place: >-
    <planet> [number] {place:planet}|{planet_ordinal:planet} <planet>|{death_star:planet}|number {place:planet} <planet>
  card: card|cards|hologram [card]|holo|slot|picture|pic
  which_card: >-
    <card> [in slot] [number] {card_slot:slot}|{card_place:slot} (<card>|one)|number {card_slot:slot} [<card>]
    |(<card>|one) (on|in|at) {card_place:slot}
  swap: >-
    replace|replacing|replaced|swap|swapping|swapped|change|changing|changed|switch|discard|bin|ditch|dump|chuck|toss
    |trash|scrap|out with|bye bye|goodbye|skip|not want|exchange|remove|lose|trade|rid of|throw (away|out)|take (away|out|off)|redraw|refresh|swop|junk
  landed: >-
    rolled|threw|thrown|(landed|lands|stopped|fell) [on]|came up [with|as|on]|(it|<die>) (says|said|shows|showed|is showing|is on|reads|gave me)
    |<die> is|roll (is|was)
  got: got|have|it is|it was|that is|there is|get|hit|hit by
  search: search|searching|alarm|siren|robot|droid|artoo|r two [d two]|magnifying glass
  found: found|got|has|have|had|spotted|ringed|circled|saw|scored|managed|gets|counted|placed|used|put down|finds|with|find|did|collected|marked|is on|ended up with|came up with|gets|wins|won|caught|picked out|managed to (find|get|spot)|got up to
  rings: ring|rings|things|matches|of them|of those|circles|hoops|items|objects|finds
  count: "[only|just|all] [1 2 [3 [4 [5 [6 [7 [8]]]]]]] ({ring_count:count}|{count_word:count}) [<rings>]"
  counts: "[only] ({ring_count:counts}|{count_word:counts}) [<rings>]"
  who: "{player:players}|{speaker:players}"
  said: "[and] <who> [only] [is|has|have] [<found>] <counts>"
  said_for: "[and] <counts> for <who>"
  aged: "{player:players} is [only] {age:counts} [years old]"
  not_any: (did|could|has|have) not (find|get|see|spot|found|got|ring|manage) [to find] (any [<rings>]|anything|single (1|one|thing|ring)|thing|1)

lists:
  face:
    - [flip, "([planet|planets] (flip|flips|flipping|flippy|flipper) [[all] [the] (planet|planets)] [over]|(turn|turns|turning) [over] [all] [the] planets [over]|planet (turning|turn over)|turn over|arrows)"]
    - [asteroid, "(rock|rocks|meteorites|meteoroid|comet|boulder|boulders|asteroid belt|storm|damage)"]
    - [new_card, "((new|fresh|another|different) (card|cards|hologram|holograms|picture) [card]|(swap|change|replace|switch|draw|swapping|changing) [a|the] [new] (card|hologram) [card]|(card|hologram) (swap|swapping|change|changing|switch)|picture of (a|the) card|(hologram|card|hologram card) (side|face|symbol|picture))"]
  card_place:
    - [1, "(first|left|left hand|leftmost)"]
    - [2, "(second|middle|centre|center)"]
    - [3, "(third|last|right hand|rightmost)"]
  misheard_count: [[2, "(to|too)"], [4, "(for|fore)"], [8, ate], [3, "(tree|free)"]]
  count_word:
    - [0, "(none|nothing|no rings|zilch|nada|zip|not (one|any|a single one)|a big fat zero)"]
    - [2, "a (couple|pair) [of rings]"]
  search_variant: [[beginner, (easier|easiest)], [expert, (harder|hardest)]]
  player:
    - [dad, "(daddy|papa|dada|father|my dad)"]
    - [mom, "(mum|mummy|mommy|mama|mam|mother|mamma|momma|my (mum|mom))"]
    - [sam, "sammy"]
guarded_lists: [player, face, death_star]
mendable: [planet, hologram, replace, finished, rolled, search]

interjections: ["whoosh|zoom zoom|vroom|pew|beep|boop|wheee|this (turn|round|go)|here i come"]
openers: ["[it is] my (turn|go)"]
not_numbers:
  - r 2 [d 2]
  - (flip|flipping|flippy|asteroid|rock|rocks|meteor|planet flip|(flip|flippy|flipping) planet|planets|swap|swapping|searching|left|hand|centre|center) 1 $
  - (new|the [change|swap|replace|switch|draw] [a|the]) (card|hologram) 1 $
keywords: [roll|rolled|rings|chips]
talk:
  - does not count|stay (still|calm|awake|close|safe|quiet|out|away)|(can|may) (i|we) have 1 of|sausage|bread|toilet roll

intents:
  roll:
    allows: ["<die>|turn|go|big|good|lucky|luck|shake|throw|roll|away|ahead|baby|for {player:_}|{player:_} (wants|needs|is (turn|go))|stay|staying|here|done|flipped|them|planets"]
    data:
      - cues:
          - roll|reroll|rolling (time|<die>)|(start|get|do) rolling
          - (throw|toss|shake|spin|chuck|do|cast|rattle) <die>|<die> (time|throw)|give (it|<die>) (throw|shake|spin|toss|whirl)
          - (throw|spin|shake) (it|again|for me) $|(my|another) (throw|spin)
      - {cues: ["not (fly|flying|move|moving) [just] roll"], preferred: true}
      - {cues: ["roll [*] [*] <die>"], spare: 1}
      - {cues: ["^ <die> $"], alone: true}
  rolled:
    allows:
      - <die>|<landed>|<got>|side|face|symbol|picture|icon|sign|where|which|means|makes|lets|roll|top|showing|says|number|stupid|time|mine|second|{player:_}
    data:
      - {cues: ["(<landed>|<got>) ... {face}"], spare: 2}
      - {cues: ["<landed> <search> $"], slots: {face: search}}
      - {cues: ["(<landed>|<got>) the (card|hologram) one $"], slots: {face: new_card}}
      - {cues: ["^ [no] {face}|{face} (side|face|symbol|one|again|time)"], asides: false}
      - {cues: ["{face} (came up|is showing|is on top)"], spare: 2}
      - {cues: ["(<die>|says|shows|crashed|smashed|bashed|into|by) ... {face}"], spare: 2}
      - cues:
          - <search> ... [number|card|slot] {card_slot:slot}|<landed> [number] {card_slot:slot}
          - "{card_slot:slot} <search>|<search> ... {card_place:slot} (<card>|one)|{card_slot:slot} on <die>"
          - (it is|got) number {card_slot:slot}|(it is|i [have] got) a {card_slot:slot} $|<die> (has|gave|got) {card_slot:slot}|it is on {card_slot:slot}
        slots: {face: search}
        extras: ["<search>"]
        spare: 1
  fly:
    allows: ["<travel>|<ship>|<planet>|onto|over|across|off|away|way|course|straight|big|speed|light|turn|there|number|{player:_} is on {place:_}|{player:_}|wants|flies|goes|moves"]
    data:
      - {cues: ["<travel> ... <place>"], spare: 2}
      - cues: ["<travel> [<ship>] [over|off|across|on] (to|on|onto|for) ([number] {place:planet}|{planet_ordinal:planet} one)"]
        spare: 1
      - {cues: ["{place:planet} ... (want|going|like) to (go|fly|be)|{place:planet} is where"], asides: false}
      - {cues: ["not [want to] stay <travel> to (<place>|{place:planet})"]}
      - {cues: ["(to|on) <place> $|^ <place> (for me|it is|next|is mine)"], spare: 2}
      - {cues: ["<place>|(choose|pick|take|want|try|fly) [number] {place:planet} $"], asides: false}
  stay:
    allows: ["<ship>|<planet>|where|put|right|turn|round|same|spot|place|happy|fine|like it|(on|at) (<planet> [number] {place:_}|{death_star:_}|{place:_})|rather|mine|{player:_}|wants"]
    data:
      - cues:
          - stay|staying|stays|remain|remaining|(stick|sticking|stop|stopping) (here|with|where|on)|sit tight
          - (keep|keeping|leave|leaving) <ship> (here|there|where|on)|(happy|fine|good|okay) (here|where i am|on <planet>)|like it here|^ same <planet> [again] $|not going to go
          - not [want to|going to|need to|feel like] (fly|flying|move|moving|go anywhere|going anywhere|leave|leaving|budging) [anywhere]
          - (no|skip|without) (flying|moving|fly|move|flight)
  undo:
    allows: ["roll|<die>|flight|count|rings|chip|swap|card"]
    data: []
  place_ship:
    data:
      - cues: ["{player} [is <ship>] (is|starts|is starting) (on|at) <place>"]
  replace_card:
    allows: ["<swap>|<card>|new|different|fresh|away|bottom|pile|stack|deck|hard|boring|rubbish|tricky|difficult|not like|not want|one|number|put|send"]
    data:
      - cues:
          - <swap> ... <which_card>|<which_card> ... (<swap>|(can|should|has to|must|needs to|got to) go|(to|at|on) bottom)|<swap> [out] {card_slot:slot} $
          - (new|different|fresh|another) (<card>|one) [for|in|instead of|at] ([slot|number] {card_slot:slot}|<which_card>)
          - (throw|take|put|send) <which_card> (away|out|back)|(not (like|want)|hate) <which_card>
        spare: 2
      - {cues: ["<which_card>|{card_slot:slot}|{card_place:slot}"], awaiting: [card], asides: false}
  search_done:
    allows: ["stopped|everyone|searching|looking|search|finding|hunting|over|stop|done|finished|now|found (them all|everything)|mine|{player:_}"]
    data:
      - cues:
          - (done|finished|finish) [with] [searching|looking|search|finding|hunting] [here|now|over here] $|through (searching|looking)|that is (all|everything) (i|we) (can|could) (find|see)|time is up|times up|(everyone|we) [is|has|have] [all] stopped $|everyone stop $
          - (stop|end|finish|stopped|ended|close|call off|enough|no more|quit|complete|completed) [of] (search|searching|looking|hunt|hunting)
          - "[that is it] (search|searching|hunt|looking) [is|has] [all] (over|done|finished|complete|completed|ended)|(rings|hands) (down|off) $"
          - (found|got) (them all|everything|all of them|ours|mine|all (ours|mine|rings)|all (i|we) can)|can not (find|see) (anymore|anything else)|nothing (else|more|left) to find
  rings:
    allows: ["<found>|<rings>|only|total|altogether|whole|down|put|mark|write|record|count|score|mine|planet|done|finished|correct|make|myself|he|she|round|poor|little|well done"]
    data:
      - cues:
          - "{player} [only] [[is|has|[thinks|says|reckons] (he|she)] [only] <found>] <count>|<count> [down] (for|to|from|by) {player}"
          - (put|mark|write|give|score|record) [down] {player} [down] [for|with|as] <count>|{player} is (count|total|score) (is|was) <count>
          - (i|me|mine) [only] [have|is|was|could] [only] [<found>] <count>|<count> for (me|myself)|(put|mark) me down (for|with|as) <count>|(count|total) is <count>
        spare: 1
      # No spare word here, since it could be the name of somebody else.
      - cues: ["([1 2 [3 [4 [5 [6 [7 [8]]]]]]] {ring_count:count}|{count_word:count}) [whole] (ring|rings)|^ (found|got|spotted) <count>|no rings|^ none $"]
        slots: {count: 0}
      - {cues: ["{player} ... {ring_count:count} (ring|rings)|{ring_count:count} (ring|rings) ... {player}"], spare: 3}
      - cues: ["(i|^|{player}) <not_any>|no rings for {player}|{player} <found> no <rings>"]
        slots: {count: 0}
        spare: 1
      - cues: ["(^|(i|{player}) <found>) {misheard_count:count} $"]
        awaiting: [rings]
        alone: true
      - {cues: ["(he|she) [is|has] [only] <found> <count>|^ <count> because"], awaiting: [rings], spare: 1}
      - {cues: ["<count>"], awaiting: [rings, confirmation], asides: false}
  fix_count:
    data:
      - {cues: ["^ no ... (he|she) [is|has] [only] <found> <count> $|^ [no] not {ring_digit:_} [it was] <count> [i counted (1|one) twice]"], awaiting: [rings], spare: 3, preferred: true}
  what_if:
    data:
      - cues: ["(^ [but|and|so] if|what [happens|would happen] if|suppose|supposing|imagine|pretend|wish|wished) (i|we|he|she|someone|{player:_}) [had|have] [only] (<found>|finds|get) {ring_count:count} [<rings>]"]
        spare: 6
        preferred: true
      - cues: ["^ (did|has) {player:_} (find|get|got|found) {ring_count:count}|(last time|last game|yesterday|next time) (i|{player:_}) [will] (<found>|get) {ring_count:count}"]
        spare: 2
        preferred: true
  ring_counts:
    allows: ["<rings>|only|done|finished"]
    data:
      - cues: ["<said> [but] <said> [<said> [<said>]]|<said_for> <said_for> [<said_for> [<said_for>]]|<said> <said_for>|<said_for> <said>"]
        spare: 1
  rings_each:
    allows: [each|both|all|<rings>]
    data:
      - cues:
          - (everyone|we (all|both|each)|(all|both|each) of us) [has|have|is] <found> <count>|<count> (each|apiece|for everyone)
          - "{player:players} [{player:players}] and {player:players} [both|each|all] [have] <found> <count>"
      - cues: ["(nobody|none of us) [has] <found> (any|anything)"]
        slots: {count: 0}
  most_rings:
    allows: [<rings>]
    data:
      - cues: ["{player:players} [and {player:players}] [has|is] <found> most"]
  set_variant:
    allows: ["{age:_} year old|<parent> says|never [*] played|first (time|game)"]
    data:
      - {cues: ["(go for|pick|choose|want|says|so) {search_variant:variant} [1|one|version|mode|game] $|^ {search_variant:variant} ($|i think|because|mode|one|1|we|she|he)"], awaiting: [variant], spare: 4}
  ages:
    data:
      - {cues: ["<aged> [and] <aged> [[and] <aged>] [[and] {player:_} is * $]"], awaiting: [youngest], spare: 2, preferred: true}
  youngest:
    data:
      - cues: ["{player} is (youngest|littlest|smallest)|youngest [player|one] is {player}"]
  name_player:
    data:
      - cues: ["^ [(it|that) (is|was|would be)] {player} $|^ me [me] [me] $|i am (youngest|littlest|smallest) [1]"]
        awaiting: [youngest]
  player_total:
    data:
      - cues: ["{player_total:count} (of us|players|people|kids)"]
        awaiting: [players, same_players]
  chip_drawn:
    allows: [<got>|drew|picked|pulled|chip|worth]
    data:
      - {cues: ["{chip}"], awaiting: [chip], preferred: true}
  set_timer:
    allows: [set|make|change|search|searches]
    data:
      - {cues: ["timer ... {timer_length:seconds} seconds|{timer_length:seconds} second timer"]}
      - {cues: ["(not (want|need|like)|get rid of|turn off|switch off|without|no) timer|timer off"], slots: {seconds: 0}, spare: 3}
  more_time:
    data:
      - cues: ["(more|extra) time|[bit|little] longer $|[{player:_} is] not (done|finished) [yet] $|longer to (look|search)"]
  dispute:
    data:
      - {cues: ["^ (does|do) * [*] [*] count $"], awaiting: [search, rings], spare: 3}
  head_start:
    allows: ["little|small|young|he|she|is [only] {ring_count:_}"]
    data:
      - cues: ["{player} ... head start|head start (for|to) {player}"]
  add_player:
    data:
      - {cues: ["(wants to|can (he|she)) (play|join [in]) [too|as well] $|and wants go $"], spare: 5, weak: true}
  last_round:
    allows: [make|bed|bedtime|nearly]
    data:
      - cues: ["(last|final) round|make (this|it) last (go|turn|one)|bedtime ... (finish|stop)"]
