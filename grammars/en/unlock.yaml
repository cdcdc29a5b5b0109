# What can be said in Unlock. Numbers reach these templates as digits.
language: en
names: [unlock, unlocked, unlock escape, the escape game, escape room]
code_lengths: [4]
sorted_slots: [cards]
list_slots: [parts, left, dials, positions, letters]
repeating_slots: [parts, positions]

start:
  - sentences:
      - "[let's|can we|we want to] (play|start|open|begin|do|switch to) [unlock] [the] [unlock] tutorial"
    slots: {adventure: tutorial}
  - sentences:
      - "[let's|can we|we want to] (play|start|open|begin|do|switch to) [unlock] [escape from] hoth"
    slots: {adventure: hoth}
  - sentences:
      - "[let's|can we|we want to] (play|start|open|begin|do|switch to) [unlock] [an|the] unforeseen delay"
    slots: {adventure: delay}
  - sentences:
      - "[let's|can we|we want to] (play|start|open|begin|do|switch to) [unlock] [[the] secret mission on] (jedha|jeddah)"
    slots: {adventure: jedha}
  - sentences:
      - "[let's|can we|we want to] (play|start|open|begin|do|switch to) [unlock] [the] derelict"
    slots: {adventure: derelict}

expansion_rules:
  ask_to: "(let's|(can|could|will|would) you|(can|could|may) (we|i)|(we|i) want to|(we'd|i'd) like to)"
  give_us: "([(can|could|will|would) you] (give|tell|show|read) [us|me]|(can|could|may) (we|i) (have|get|hear)|(we|i) (need|want)|(we'd|i'd) like|let's (have|get|hear))"
  we_have: "(we|i|we've|i've|we have|i have) [just]"
  we_think: "(we|i) (think|reckon|guess)"
  card: "[the] [card] [number] {number:card}"
  named_card: "[the] {card_name:card} [card|machine|puzzle] [[card|number] {number:card}]"
  any_card: "(<card>|<named_card>)"
  named_piece: "[the|some] {piece_name:cards} [[card|number] {number:cards}]"
  apply: "[<ask_to>] (combine|add|use|mix|put|try|join|give|feed|pour|wind [up]|cut|free|open|plug|fit|water)"
  onto: "(and|with|plus|to|on|onto|in|into|over)"
  ooh: "(oh|ooh|look|okay)"
  listed: "[and] {number:cards}"
  what_is: "(what's|what (is|are|do|does)|explain|tell (us|me) about|what do (we|i|you) do with|how (do|does))"
  mean: "(mean|do|for|work)"
  we_count: "(there's|there (is|are)|(we|i) (count|counted|found|[can] see))"
  hint: "[a|an|another|the|one more|[a|the] (first|second|next|little|small)] (hint|clue|tip|nudge)"
  about: "(for|on|about|with|to)"
  code: "(code|password|passcode|combination|pin)"
  enter: "(enter|try|check|input|dial|(type|punch|put|key) [in])"
  piece: "[the] [card[s]|modifier] [number] [plus] {number:cards} [modifier]"
  red_piece: "[the] red [card|modifier] [plus] {number:cards}"
  blue_piece: "[the] blue [card|modifier] [plus] {number:cards}"
  combine: "[<ask_to>] (combine|add|use|mix|put|try|join|what's|what is)"
  with: "(and|with|plus|to|on)"
  clock: "[the] (clock|timer|countdown)"
  hidden: "hidden (object|number|card|item|thing)[s]"
  work: "[<ask_to>] (press|push|pull|open|stack|put|pick|choose|select|join|connect|link|cut|flip|touch|play|try|use|enter|turn on|it's|it is|it was|it goes|the answer is)"
  thing: "(pin|tap|button|wire|fuse|lever|key|valve|note|cable|light|one|number)[s]"
  part: "[the] [<thing>] {part:parts} [<thing>|switch|switches]"
  then: "[and|then|and then|to|with]"
  more_parts: "<then> <part> [<then> <part> [<then> <part> [<then> <part>]]]"
  but_not: "((but|and) not|not|[but|and] leave) [the] {part:left} [<thing>] [(or|and) [the] {part:left} [<thing>]] [shut|closed|off|out|alone]"
  at_bottom: "[goes] ((on|at) the bottom|first)"
  at_top: "[goes] ((on|at) [the] top|last)"
  layers: "<then> <part> [<more_parts>]"
  word_is: "((the|her|his|its|their) (word|password|answer|name) is|(she's|he's|it's|she is|he is|it is) called)"
  set_dial: "[set|turn|put|switch|move|flip] [the] {dial:dials} [dial|switch|lever|knob] [to|at|is|on] {position:positions}"
  more_dials: "[and] <set_dial> [[and] <set_dial> [[and] <set_dial>]]"

lists:
  # These are filled in play, by the installed adventures, the cards and the machines' words.
  card_name: {values: []}
  piece_name: {values: []}
  machine_name: {values: []}
  lock_name: {values: []}
  any_part: {values: []}
  called: {values: []}
  adventure: {values: []}
  part: {values: []}
  dial: {values: []}
  position: {values: []}
  any_word: {wildcard: true}
  letter:
    values: [a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t, u, v, w, x, "y", z]
  option:
    values:
      - {in: "[background] (music|ambience|soundtrack)", out: music}
      - {in: "(timer|clock|countdown|time limit)", out: timer}
      - {in: "(notifications|[time] warnings|reminders|alerts|announcements)", out: notifications}
      - {in: "[automatic|auto] hidden (object|number)[s] (help|hints)", out: hidden_object_help}
      - {in: "(automatic|auto) (hidden (object|number)[s]|help|hints)", out: hidden_object_help}

intents:
  start_game:
    data:
      - sentences: ["[<ask_to>] [play|start|do|open|choose] [the] {adventure} [adventure|one]"]
        requires_context: {awaiting: adventure}
        metadata: {preferred: true}
        slots: {game: unlock}
      - sentences: ["[<ask_to>] (play|start) [the] {adventure} [adventure]"]
        slots: {game: unlock}
  list_adventures:
    examples: [which adventures are there]
    data:
      - sentences:
          - "(what|which) adventures (are there|do you (have|know)|can we play)"
          - "list [the] adventures"

  code:
    examples: [code four five one oh, try the code eleven thirty eight]
    data:
      - sentences:
          - "[no] [<ask_to>] [<enter>] [the|this] <code> [number] {digits:code}"
          - "[no] [<ask_to>] <enter> {digits:code}"
          - "[no] [<we_think>] ([the|our] (<code>|secret number) is|it's|it is) {digits:code}"
          - "(is it|is the <code>|how about|what about|[no] (i|we) (said|meant)) {digits:code}"
          - "{digits:code} is the <code>"
          - "[no] {digits:code}"
      - sentences: ["[<ask_to>] [<enter>] [a|the] code", "<we_have> [got|found] (a|the) code"]
      - sentences:
          - "[put|add|with|there's] [a] {digits:front} [goes] (in front|first|(at|on) the (front|start|beginning))"
          - "[yes] it (starts|begins) with [a] {digits:front}"
        requires_context: {awaiting: digits}
        metadata: {preferred: true}
  clock_time:
    data:
      - sentences:
          - "[<we_think>] [<enter>|it's|is it|[the] code [is]|the clock says] ([a] quarter (past|to|after)|half past) {number:hour}"
          - "[<we_think>] [<enter>|it's|is it|[the] code [is]|the clock says] ({number:minute} past {number:hour}|{number:hour} o'clock)"
  code_was_right:
    examples: [the code was right]
    data:
      - sentences:
          - "(the|that|our) code (was|is) (right|correct|good)"
          - "[the] [code] {digits:code} (was (right|correct)|worked)"
          - "((the|that|our) code|it|that) worked"
          - "[it was] [the] (right|correct) code"
          - "(it|that) was (right|correct)"
        excludes_context: {awaiting: confirmation}
      - sentences: ["[yes] [it's|it is|that's|it was|that was] (right|correct)"]
        requires_context: {awaiting: verdict}
        metadata: {preferred: true}
  code_was_wrong:
    examples: [the code was wrong]
    data:
      - sentences:
          - "(the|that|our) code ((was|is) (wrong|incorrect|not right)|(wasn't|isn't) right|didn't work)"
          - "[(it|that) was|we (got|had|entered)] [a|the] (wrong|incorrect) code"
          - "[the] [code] {digits:code} (was (wrong|incorrect)|didn't work)"
          - "(it|that) (was (wrong|incorrect)|didn't work)"
        excludes_context: {awaiting: confirmation}
      - sentences:
          - "[no] [it's|it is|that's|it was|that was] (wrong|incorrect|not right)"
          - "[no] (it|that) didn't work"
        requires_context: {awaiting: verdict}
        metadata: {preferred: true}
  # Just after a read-back, the same words say whether the code was heard right.
  "yes":
    data:
      - sentences:
          - "[yes] (that's|that is|it's) (the|our) [right|correct] code"
          - "[yes] (it was|that was|(the|that) code is) (right|correct)"
          - "[yes] (enter|try) (it|that)"
        requires_context: {awaiting: confirmation}
        metadata: {preferred: true}
  "no":
    data:
      - sentences:
          - "[no] [that's|that is|it's] [the] wrong (code|number)"
          - "[no] (that's|that is|it's) not (the|our) [right] code"
          - "[no] (it was|that was|(the|that) code is) wrong"
          - "[no] you (misheard|heard [it] wrong)"
        requires_context: {awaiting: confirmation}
        metadata: {preferred: true}

  hint:
    examples: [hint for card sixty nine, we need a hint]
    data:
      - sentences:
          - "[<give_us>] <hint> [<about>] [machine] <any_card>"
          - "[<give_us>] <hint> <about> card {letter}"
          - "<card> (hint|clue)"
          - "[we're|we are|i'm] stuck (on|with|at) <any_card>"
          - "[<give_us>] help [us|me] (with|on) <any_card>"
          - "[<give_us>] <hint>"
          - "[we're|we are|i'm] stuck"
      - sentences: ["[for|it's] <any_card>", "[for] card {letter}"]
        requires_context: {awaiting: hint_card}
        metadata: {preferred: true}
  one_more:
    data:
      - sentences: ["[<give_us>] (one more|another one|another|the next one)"]
  help:
    data:
      - sentences: ["what (do|should|shall) (i|we) do [now|next]", "(what now|now what|what next|what's next)"]
        slots: {topic: next}
        metadata: {preferred: true}
      - sentences: ["<what_is> [a|the] (red|blue|red and blue) (card[s]|ones) [<mean>]", "how do (we|i|you) combine [cards|things]"]
        slots: {topic: objects}
      - sentences: ["<what_is> ([a|the] green (card[s]|ones)|a machine|[the] machines) [<mean>]"]
        slots: {topic: machines}
      - sentences: ["<what_is> ([a|the] yellow (card[s]|ones)|a code|codes) [<mean>]", "how do (we|i|you) enter (a|the) code"]
        slots: {topic: codes}
      - sentences: ["<what_is> [a|the] (grey|gray) (card[s]|ones) [<mean>]"]
        slots: {topic: grey}
      - sentences: ["<what_is> (a modifier|modifiers|[a|the] plus sign) [<mean>]", "what does [the] [red|blue] plus [{number:modifier}] mean"]
        slots: {topic: modifiers}
      - sentences: ["<what_is> (a penalty [card]|penalties|[the] penalty cards) [<mean>]"]
        slots: {topic: penalties}
      - sentences: ["(what's|what is) a <hidden>", "(what are|explain) hidden (objects|numbers)"]
        slots: {topic: hidden}
      - sentences: ["<what_is> [the] [green] lights [<mean>]", "how does [the] (score|scoring) work"]
        slots: {topic: lights}
      - sentences:
          - "(what|which|where's|where is|what's|what is) [the|our] booklet"
          - "how (do|can) (we|i) (know|tell|check) [if|whether] (it's|it is|the code is) right"
          - "(we|i) (don't have|haven't got|can't find|have no) [a|the] booklet"
        slots: {topic: booklet}
      - sentences:
          - "(which|what) [one|adventure] (is [the] (easiest|best)|should (we|i) (play|pick|choose|start with)|do you recommend)"
          - "(we|i) (don't have|haven't got) (a|the) box"
        slots: {topic: adventures}
  dont_know:
    data:
      - sentences: ["(any [card|one]|anything|you (choose|pick))"]
        requires_context: {awaiting: hint_card}
  cancel:
    data:
      - sentences:
          - "[no] [we|i] (don't|do not) (give (us|me)|tell (us|me)|want|need) [a|any|the|another] (hint|hints|clue|clues|solution|answer) [<about> <card>] [yet]"
          - "no (hint|hints|clue|clues|solution|penalty) [thanks|yet]"
          - "[<ask_to>] (close|leave|exit) [the|this] machine"
  solution:
    examples: [solution for card sixty nine]
    data:
      - sentences:
          - "[<give_us>|what's|what is] [the] solution [<about>|of] [machine] <any_card>"
          - "[<give_us>|what's|what is] [the] answer (for|to|on|of) [machine] <card>"
          - "<card> solution"
          - "[how do (we|you|i)] solve <card>"
          - "[<give_us>|what's|what is] [the] solution"
          - "[just] <give_us> the answer"
      - sentences: ["[for|it's] <any_card>"]
        requires_context: {awaiting: solution_card}
        metadata: {preferred: true}
  took_hint:
    data:
      - sentences: ["<we_have> (took|taken|used|read|looked up) (a|another) hint", "count a hint"]
  hidden_object:
    examples: [hidden object, have we missed anything]
    data:
      - sentences:
          - "[<give_us>|find|where's|where is|where are|is there|are there] [a|the|any|another] <hidden> [hint]"
          - "[<ask_to>] help (us|me) find (a|the) <hidden>"
          - "(have we missed|did we miss|are we missing) (anything|something) [hidden]"
          - "is (anything|something|there anything) hidden"
          - "what (have we missed|did we miss|are we missing)"
  review_hints:
    examples: [review the hints]
    data:
      - sentences:
          - "[<ask_to>] (review|repeat|replay|list|go over) [all] [the|our] [previous|old|past] (hints|clues)"
          - "[<give_us>] [the|our] (previous|old|past|earlier) (hints|clues)"
          - "(what|which) (hints|clues) (have we (had|used|heard)|did we (get|have)) [so far]"
          - "(hint history|review)"
          - "[<ask_to>] (repeat|review|replay) [the|that] [last] (hint|clue)[s] <about> <card>"
          - "[<ask_to>] (repeat|replay) (the|that) [last] (hint|clue)"
          - "what (was|were) the [last] (hint|clue)[s] [<about> <card>] [again]"
          - "[<give_us>|say] (the|that) (hint|clue) [<about> <card>] again"
  review_events:
    examples: [what have we done so far]
    data:
      - sentences:
          - "what (have we done|has happened|happened) so far"
          - "review [the] (events|game|progress)"
          - "recap"

  reveal:
    examples: [we found card sixteen]
    data:
      - sentences:
          - "[<we_have>] (found|got|revealed|drew|took|(turned|flipped) [over|up]|picked up) <card>"
          - "[<we_have>] (found|got|revealed|drew|took|(turned|flipped) [over|up]|picked up) (card|[the] letter) {letter}"
          - "[<ask_to>] (reveal|take|draw|(turn|flip) over) (<card>|card {letter})"
          - "(we|i) have card {number:card}"
          - "card [number] {number:card}"
          - "[<ooh>] (there's|there is|(we|i) [can] see|<we_have> (found|spotted)) (a|an) [hidden|little] [number] {number:card}"
  reveal_several:
    data:
      - sentences:
          - "(we have|i have|<we_have> (got|found|took|drew)) [card[s]] {number:cards} <listed> [<listed> [<listed> [<listed> [<listed> [<listed> [<listed>]]]]]]"
  combine:
    examples: [combine eleven and thirty five, sixteen plus nine]
    data:
      - sentences:
          - "<combine> <piece> <with> <piece> [and <piece>] [together]"
          - "<apply> (<named_piece> <onto> (<named_piece>|<piece>)|<piece> <onto> <named_piece>) [together]"
          - "[<apply>] <named_piece> <onto> <named_piece> [{number:cards} (and|plus) {number:cards}]"
          - "[<ask_to>] [give|feed] <named_piece> (the|some|a) {piece_name:cards}"
          - "[<ask_to>] (combine|feed|wind up|free|cut) <named_piece>"
          - "(combine|add) {number:cards} {number:cards}"
          - "<piece> (plus|with) <piece>"
          - "[<combine>] (<red_piece> [<with>] <blue_piece>|<blue_piece> [<with>] <red_piece>)"
          - "[<combine>] (<piece> <with> (<red_piece>|<blue_piece>)|(<red_piece>|<blue_piece>) <with> <piece>)"
          - "[<ask_to>] (combine|add) (<piece> <with> [card|letter] {letter}|[card|letter] {letter} <with> <piece>)"
      - sentences: ["[<combine>] <red_piece> [<with>] <red_piece>"]
        slots: {colour: red}
      - sentences: ["[<combine>] <blue_piece> [<with>] <blue_piece>"]
        slots: {colour: blue}
  discard:
    data:
      - sentences:
          - "[<we_have>] (discard|discarded|put away) <piece> [[and] <piece> [[and] <piece>]]"
  list_cards:
    examples: [which cards should we have]
    data:
      - sentences:
          - "(what|which) cards (should we have|do we have|are (in play|left|on the table))"
          - "what (do we have|have we got) [now|so far]"
  list_discards:
    data:
      - sentences: ["(what|which) [cards] (can|should|do) we (discard|put away)"]
  recall_number:
    data:
      - sentences:
          - "(what's|what (is|was)|remind (us|me) of) [the] ({piece_name:number}|{card_name:number}) (number|modifier) [again]"
          - "(what number (is|was)|(what's|what (is|was)) the number (of|for)) [the] ({piece_name:number}|{card_name:number}) [again]"
          - "(what's|what (is|was|are|were)) (the|our|that) [red|blue] (modifier[s]|(red|blue|plus) number[s]) [again]"
          - "what was (the|that) number again"

  penalty:
    examples: [we got a penalty]
    data:
      - sentences:
          - "[oops] [<we_have> [got|took|drew|found|hit]|it's|that's] [a|another] penalty [card]"
          - "[<ask_to>] (add|take|press|apply|give us) [a|the|another] penalty [button]"
      - sentences: ["[<we_have> [got|took|drew]|add|that's] {number:count} [more] (penalties|penalty cards)"]
  lose_time:
    data:
      - sentences:
          - "(<we_have> (lost|lose)|the machine (cost us|costs|took)) {number:minutes} minute[s]"
          - "(take off|subtract) {number:minutes} minute[s]"
      - sentences: ["(<we_have> (lost|lose)|lose|take off|the machine (cost us|costs|took)) a minute"]
        slots: {minutes: 1}
  time:
    examples: [how much time is left]
    data:
      - sentences:
          - "how (much time|long|many minutes) [is|are|do we have|have we [got]|is there] [left|remaining|to go]"
          - "how (long have we (been playing|been going|played|taken)|much time (has passed|have we used))"
          - "[what's|what is] [the|our] time [left|remaining|check]"
          - "(remaining|elapsed) time"
          - "(what's [left] on|check) <clock>"
          - "how are we doing (for|on) time"
  resume:
    examples: [start the clock]
    data:
      - sentences: ["[<ask_to>] (start|restart|run) <clock> [again]", "(we're|we are) ready"]
      - sentences: ["[yes] [let's] (start|go|begin) [the game]", "[yes] [we're|we are] ready"]
        requires_context: {awaiting: start}
        metadata: {preferred: true}

  machine:
    examples: [use machine sixty nine]
    data:
      - sentences:
          - "[<ask_to>] [use|open|start|activate|operate|try|run] [the] machine [on] <card>"
          - "[<ask_to>] (use|open|activate|operate|try) [the] {number:card} machine"
          - "[<ask_to>] (operate|activate) <card>"
          - "[<ask_to>] (use|open|start|activate|operate|try|run|do|work|play|blow|sound|ring|turn on|listen to|machine) <named_card>"
          - "[<ask_to>] ([go] back to|return to) (<named_card>|[the] machine <card>)"
          - "[<ask_to>] make [[the] {piece_name:recipient}] (a|the|some) {card_name:card}"
          - "[<ask_to>] [use|open|activate|operate] [the|a] machine"
      - sentences: ["[it's] <any_card>"]
        requires_context: {awaiting: machine_card}
        metadata: {preferred: true}
  describe_machine:
    data:
      - sentences:
          - "[<ask_to>] describe (it|the machine) [again]"
          - "[<ask_to>] ((play|hear) (it|that|the (sound|tune|song))|listen [to it]) again"
          - "[<ask_to>] replay [it|the (sound|tune|song)]"
  operate:
    data:
      - sentences:
          - "[no] [<we_think>] [<work>] <part> [<more_parts> [<more_parts> [<more_parts>]]] [together]"
          - "[no] [<we_think>] [<work>] <part> [<more_parts>] <but_not>"
          - "[no] [<we_think>] [<work>] <part> (<at_bottom> <layers> [<at_top>]|<layers> <at_top>)"
          - "[no] [<work>] [the] (2|both) [<thing>] [(in|on|at) the] {part:parts} [<thing>] [together]"
          - "[no] [<work>] [the] <thing> (in|on|at) the {part:parts} [together]"
          - "[no] [<work>] [the] {part:parts} (2|pair) [<thing>] [together]"
        requires_context: {awaiting: [machine, dials]}
        metadata: {preferred: true}
      - sentences: ["[no] [<we_think>] [<work>] <part> (<at_top> <layers> [<at_bottom>]|<layers> <at_bottom>)"]
        slots: {backwards: true}
        requires_context: {awaiting: machine}
        metadata: {preferred: true}
      # A correction. One word alone, such as "right", would be an answer to the question.
      - sentences: ["(no|[<work>] <part> <then>) <part> [<more_parts> [<more_parts>]]"]
        requires_context: {awaiting: confirmation}
      - sentences:
          - "[no] [<we_think>] [<ask_to>] [say|try|answer|call|shout|it's|it is|is it|<word_is>] [a|an|the] {part:parts}"
        requires_context: {awaiting: word}
        metadata: {preferred: true}
      - sentences: ["<word_is> {any_word:parts}"]
        requires_context: {awaiting: word}
  call_word:
    data:
      - sentences: ["[<ooh>] [<we_think>] (<word_is>|[<ask_to>] (call|shout)) {called:word}"]
        excludes_context: {awaiting: word}
  set_dials:
    data:
      - sentences:
          - "[no] [<ask_to>] <set_dial> [<more_dials> [<more_dials>]]"
          - "[no|<ooh>] [<we_think>] [<ask_to>|<we_count>] [turn|switch] {position:positions} [the] {dial:dials} [[and] {position:positions} {dial:dials} [[and] {position:positions} {dial:dials} [[and] {position:positions} {dial:dials}]]]"
        requires_context: {awaiting: [dials, confirmation]}
        metadata: {preferred: true}
  try_dials:
    data:
      - sentences: ["[<ask_to>] (try|check|test|run) (it|that)", "[we're] done", "(go|submit|that's it)"]
        requires_context: {awaiting: dials}
        metadata: {preferred: true}

  finish:
    examples: [we escaped]
    data:
      - sentences:
          - "<we_have> (escaped|won|finished|made it|did it|got out|solved it)"
          - "<we_have> (finished|completed|won|beat) the (game|adventure|mission|tutorial)"
          - "((we're|we are) (finished|done|out)|(we|i) win)"
          - "[<ask_to>] finish the (game|adventure|mission)"
          - "the (adventure|mission) is (over|finished|complete)"
      - sentences: ["[all] (finished|done)"]
        excludes_context: {awaiting: [machine, dials, word, digits, confirmation]}
  give_up:
    examples: [we give up]
    data:
      - sentences: ["(we|i) (give up|surrender)", "we (lost|failed) [the (game|adventure|mission)]"]
  score:
    examples: [what's our score]
    data:
      - sentences:
          - "[<give_us>|what's|what is|what was|what are] [the|our] (score|result|results)"
          - "how (did we do|are we doing)"
          - "how many (hints|penalties|wrong codes|lights|stars) [(have|did|do) we (had|used|use|get|got|have)]"
  share_result:
    examples: [share our result]
    data:
      - sentences: ["[<ask_to>] (share|save) [the|our] (result|results|score) [card]", "result card", "share [it]"]
  history:
    examples: [show our past games]
    data:
      - sentences:
          - "[<give_us>|what are] [the|our] (past|previous|last) (games|results|scores|adventures)"
          - "[<give_us>|what's] [the|our] [game] history"
          - "how did we do last time"

  set_option:
    examples: [turn the music on, play without a timer, turn on hidden object help]
    data:
      - sentences:
          - "[<ask_to>] [turn|switch|put] [the] {option} [back] on"
          - "[<ask_to>] ((turn|switch|put) on|enable) [the|some] {option}"
          - "[<ask_to>] play with (a|the) {option}"
        slots: {enabled: true}
      - sentences:
          - "[<ask_to>] [turn|switch] [the] {option} off"
          - "[<ask_to>] ((turn|switch) off|disable|mute) [the] {option}"
          - "[<ask_to>] [play] (without|with no|no [more]) [a|the|any] {option}"
        slots: {enabled: false}
      - sentences: ["[<ask_to>] (play|start) [the|some] music"]
        slots: {option: music, enabled: true}
      - sentences: ["[<ask_to>] (stop|pause) the music"]
        slots: {option: music, enabled: false}
  list_options:
    examples: [what are the settings]
    data:
      - sentences: ["[<give_us>|what are] [the|our] (settings|options)"]
