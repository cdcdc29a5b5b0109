# What can be said in Unlock. Numbers reach these templates as digits.
language: en
names: [unlock, unlocked, unlock escape, the escape game, escape room]
code_lengths: [4]
sorted_slots: [cards, discards]
list_slots: [parts, left, places, dials, positions, letters]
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
  - sentences:
      - "[let's|can we|we want to] (play|start|switch to|continue|resume|carry on with|[go] back to) [the] {own_adventure:adventure} [again]"
      - "[let's|can we|we want to] (continue|resume|finish|carry on [with]|[go] back to) {shipped:adventure} [game|adventure]"
  - sentences:
      - "[let's|can we] (restart {shipped:adventure}|start {shipped:adventure} (again|over|from the beginning))"
      - "[let's|can we] [start|play] [a] new game of {shipped:adventure}"
    slots: {afresh: true}

expansion_rules:
  ask_to: "(let's|(can|could|will|would) you|(can|could|may) (we|i)|(we|i) want to|(we'd|i'd) like to)"
  give_us: "([(can|could|will|would) you] (give|tell|show|read) [us|me]|(can|could|may) (we|i) (have|get|hear)|(we|i) (need|want)|(we'd|i'd) like|let's (have|get|hear))"
  we_have: "(we|i|we've|i've|we have|i have) [just]"
  we_think: "(we|i) (think|reckon|guess)"
  card: "[the] [card] [number] {number:card}"
  named_card: "[the] {card_name:card} [card|machine|puzzle|1] [[card|number] {after_name:card}]"
  any_card: "(<card>|<named_card>)"
  named_piece: "[the|some] {piece_name:cards} [[card|number] {number:cards}]"
  apply: "[<ask_to>|<we_have>] (combined|added|used|combine|add|use|mix|put|try|join|give|feed|pour|wind [up]|cut|free|open|plug|fit|water)"
  onto: "(and|with|plus|to|on|onto|in|into|over)"
  ooh: "(oh|ooh|look|okay)"
  listed: "[and] [card] {number:cards}"
  what_is: "(what's|what (is|are|do|does)|explain|tell (us|me) about|what do (we|i|you) do with|how (do|does))"
  mean: "(mean|do|for|work)"
  we_count: "(there's|there (is|are)|(we|i) (count|counted|found|[can] see))"
  hint: "[a|an|another|the|one more|[a|the] (first|second|next|little|small)] (hint|clue|tip|nudge)"
  about: "(for|on|about|with|to)"
  code: "(code|password|passcode|combination|pin)"
  enter: "(enter|try|check|input|dial|(type|punch|put|key) [in])"
  piece: "[the] [card[s]|modifier] [number] [plus] {number:cards} [modifier]"
  red_piece: "[the|a] red [card|modifier] [plus] {number:cards}"
  blue_piece: "[the|a] blue [card|modifier] [plus] {number:cards}"
  combine: "[<ask_to>] (combine|add|use|mix|put|try|join|what's|what is)"
  with: "(and|with|plus|to|on)"
  clock: "[the] (clock|timer|countdown)"
  lost: "(<we_have> (lost|lose)|(it|that|[the] <app>|the machine) (cost us|costs [us]|cost|took [off|away]|docked us))"
  off_clock: "(off [of] [<clock>|our time]|from (<clock>|our time))"
  app: "(app|phone|tablet|ipad)"
  hidden: "hidden (object|number|card|item|thing)[s]"
  work: "[<ask_to>] (press|push|pull|open|stack|put|pick|choose|select|join|connect|link|cut|flip|touch|play|try|use|enter|turn on|it's|it is|it was|it goes|the answer is)"
  thing: "(pin|tap|button|wire|fuse|lever|key|valve|note|cable|light|one|number)[s]"
  part: "[first|second|third|next|finally] [the] [<thing>] {part:parts} [<thing>|switch|switches]"
  then: "[again] [and|then|and then|to|with]"
  more_parts: "<then> <part> [<then> <part> [<then> <part> [<then> <part>]]]"
  a_part: "[the] {any_part:parts} [<thing>]"
  and_a_part: "[and] [then] <a_part>"
  some_parts: "<a_part> [<and_a_part> [<and_a_part> [<and_a_part> [<and_a_part> [<and_a_part> [<and_a_part> [<and_a_part>]]]]]]]"
  the_machine: "([the] machine ([number] {number:card}|{letter})|[the] {machine_name:card})"
  the_lock: "([the] {lock_name:card}|(card|lock|door) ({number:card}|{letter:card}))"
  left_out: "[the] {part:left} [<thing>] [[or|and] [the] {part:left} [<thing>] [[or|and] [the] {part:left} [[or|and] [the] {part:left}]]]"
  oops: "[no|nope|sorry|oops|wait|no wait|no sorry|actually|oh] [(i|we) (said|meant|mean)|<we_think>]"
  digit: "(1|one|1 's|one's|digit|digit's|number|number's)"
  is_a: "(is|was|are|were|should be|should have been|needs to be|to) [actually] [a|an]"
  but_not: "((but|and) not|not|[but|and] leave) [the] {part:left} [<thing>] [(or|and) [the] {part:left} [<thing>]] [shut|closed|off|out|alone]"
  at_place: "[the] {place:places} [1|<thing>]"
  at_bottom: "[goes] ((on|at) the bottom|first)"
  at_top: "[goes] ((on|at) [the] top|last)"
  layers: "<then> <part> [<more_parts>]"
  over: "(on top of|on|over|above)"
  word_is: "((the|her|his|its|their) (word|password|answer|name) is|(she's|he's|it's|she is|he is|it is) called)"
  set_dial: "[set|turn|put|switch|move|flip] [the] {dial:dials} [dial|switch|lever|knob] [to|at|is|on] {position:positions} [degrees]"
  more_dials: "[and] <set_dial> [[and] <set_dial> [[and] <set_dial>]]"

lists:
  # These are filled in play, by the installed adventures, the cards and the machines' words.
  card_name: {values: []}
  piece_name: {values: []}
  machine_name: {values: []}
  lock_name: {values: []}
  bare_name: {values: []}
  product: {values: []}
  any_part: {values: []}
  called: {values: []}
  adventure: {values: []}
  own_adventure: {values: []}
  after_name: {range: {from: 2, to: 999, words: false}}  # "the key one" is not card 1
  shipped:
    values:
      - {in: "[the] tutorial", out: tutorial}
      - {in: "[escape from] hoth", out: hoth}
      - {in: "([an|the] unforeseen delay|the delay)", out: delay}
      - {in: "[[the] secret mission on] (jedha|jeddah)", out: jedha}
      - {in: "[the] derelict", out: derelict}
      - {in: "[the] [moon] picnic", out: picnic}
      - {in: "[the] [dark] lighthouse", out: lighthouse}
  place:
    values:
      - {in: (first|1 st), out: 1}
      - {in: (second|2 nd), out: 2}
      - {in: (third|3 rd), out: 3}
      - {in: (fourth|4 th), out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}
      - {in: seventh, out: 7}
      - {in: eighth, out: 8}
      - {in: (last|final|end), out: -1}
      - {in: "(second [to|from] last|last but 1)", out: -2}
  # Alone, these words are digits only when one has been asked for.
  lone_digit:
    values:
      - {in: (oh|o|nought|nil), out: "0"}
      - {in: won, out: "1"}
      - {in: (to|too), out: "2"}
      - {in: (free|tree), out: "3"}
      - {in: (for|fore), out: "4"}
      - {in: ate, out: "8"}
  part: {values: []}
  dial: {values: []}
  position: {values: []}
  any_word: {wildcard: true}
  # Each stands for more of the part before it.
  times:
    values: [{in: (twice|2 times), out: "x2"}, {in: 3 times, out: "x3"}, {in: 4 times, out: "x4"}]
  letter:
    values: [a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t, u, v, w, x, "y", z]
  option:
    values:
      - {in: "[background] (music|ambience|soundtrack)", out: music}
      - {in: "(timer|clock|countdown|time limit)", out: timer}
      - {in: "(notifications|[time] warnings|reminders|alerts|announcements)", out: notifications}
      - {in: "[automatic|auto] hidden (object|number)[s] (help|hints)", out: hidden_object_help}
      - {in: "(automatic|auto) (hidden (object|number)[s]|help|hints)", out: hidden_object_help}
      - {in: "(automatic|auto) (help|hints) (for|with|on) hidden (object|number)[s]", out: hidden_object_help}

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
          - "[<ask_to>] [<enter>] [the] [<code>] {digits:code} (for|on|in|into) <the_lock>"
          - "[<we_think>] [the] <code> (for|on|to) (<the_lock>|{number:card}) is {digits:code}"
          - "[<we_think>] [the] {lock_name:card} [<code>] [is] {digits:code}"
          - "[<ask_to>] (open|unlock|set|try) <the_lock> (with|to) [the] [<code>] {digits:code}"
      - sentences: ["[it's] [a|an] ({lone_digit:code}|{digits:code})", "(then|next|and) [a|an] {digits:code}"]
        requires_context: {awaiting: digit}
        metadata: {preferred: true}
      - sentences: ["[<ask_to>] (open|unlock) [the] {lock_name:card}", "[<ask_to>] [<enter>] [a|the] code", "<we_have> [got|found] (a|the) code"]
      - sentences:
          - "[put|add|with|there's] [a] {digits:front} [goes] (in front|first|(at|on) the (front|start|beginning))"
          - "[yes] it (starts|begins) with [a] {digits:front}"
        requires_context: {awaiting: digits}
        metadata: {preferred: true}
  mend_code:
    data:
      - sentences:
          - "<oops> [but] [change|make] [the] {place} ([2|3] [<digit>|digits|numbers] <is_a>|<digit> [a|an]|a|an) {digits:digits} [not [a|an] {digits:old}]"
          - "<oops> [it's|it is|with|put] [a|an] {digits:digits} [not [a|an] {digits:old}] ((is|for|as) the {place} [<digit>]|in [the] {place} (place|spot)) [not [a|an] {digits:old}]"
          - "<oops> (that|the) {place} [<digit>] [<is_a>|a|an] {digits:digits} not [a|an] {digits:old}"
          - "<oops> (change|swap|make) the {digits:old} (to|for|into) [a|an] {digits:digits}"
          - "<oops> the {digits:old} (is|was|should be) [actually] [a|an] {digits:digits}"
          - "<oops> [it's|it is|it was] [a|an] {digits:digits} instead of [a|an|the] {digits:old}"
          - "<oops> (it's|it is|it was|that's) (a|an) {digits:digits} not (a|an) {digits:old}"
      - sentences:
          - "<oops> [it's|it is|with|put|there's|there should be] [a|an] {digits:digits} (at|on) the end [not [a|an] {digits:old}]"
          - "<oops> [it|[the] same but] (ends|ending|finishes|should end) (with|in) [a|an] {digits:digits} [not [a|an] {digits:old}]"
        slots: {place: -1}
      - sentences:
          - "<oops> [it's|it is|with|put] [a|an] {digits:digits} (at|on) the (front|start|beginning) [not [a|an] {digits:old}]"
          - "<oops> [it|[the] same but] (starts|starting|begins|should start) with [a|an] {digits:digits} [not [a|an] {digits:old}]"
        slots: {place: 1}
        excludes_context: {awaiting: digits}
      - sentences: ["[oh|sorry] ((and|plus) [then] (a|an)|(i|we) (forgot|missed) (the|a|an)) {digits:digits} [(at|on) the end]"]
        slots: {place: -1}
        requires_context: {awaiting: digits}
        metadata: {preferred: true}
      - sentences: ["[oh|sorry] (and|there's|(i|we) (forgot|missed)) (the|a|an) {digits:digits} ((at|on) the (front|start|beginning)|in front|first)"]
        slots: {place: 1}
        requires_context: {awaiting: digits}
        metadata: {preferred: true}
      - sentences: ["(no|sorry|no sorry) [(i|we) (said|meant)] [a|an] ({digits:digits}|{lone_digit:digits})"]
        requires_context: {awaiting: digit}
        metadata: {preferred: true}
  reorder:
    data:
      - sentences:
          - "<oops> [<ask_to>] [try|do] [it|that|it's|it is] (backwards|in reverse|[the] other way (round|around))"
          - "<oops> [<ask_to>] reverse (it|them|the order)"
          - "<oops> [<ask_to>] (swap|switch) the {place:first} [<digit>] (and|with) [the] {place:second} [<digit>|digits|ones] [over|round|around]"
      - sentences: ["<oops> [<ask_to>] (swap|switch) the last 2 [digits|numbers] [over|round|around]"]
        slots: {first: -2, second: -1}
      - sentences: ["<oops> [<ask_to>] (swap|switch) the first 2 [digits|numbers] [over|round|around]"]
        slots: {first: 1, second: 2}
      - sentences: ["<oops> [<ask_to>] (swap|switch) the middle (2|ones) [digits|numbers] [over|round|around]"]
        slots: {first: 2, second: 3}
  clock_time:
    data:
      - sentences:
          - "(set [the] {lock_name:card} to|[the] {lock_name:card} is) ([a] quarter (past|to|after)|half past) {number:hour}"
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
      - sentences:
          - "[yes|yay] [the] <app> (says|said|shows) [that] [it's|it is|it was|that's|[the] [code] {digits:code} [is|was]|the code (is|was)] (right|correct|good|yes|okay)"
          - "[yes|yay] [the] <app> (accepted|took|likes|liked) (it|that|the code|{digits:code})"
          - "[yes|yay] (it|that|[the] [code] {digits:code}) (worked|was right) (in|on) the <app>"
          - "[yes|yay] (it|the <app>) (dinged|chimed|went green|turned green)"
        slots: {app: true}
        metadata: {preferred: true}
      - sentences: ["[yes] [the] (booklet|book) (says|said) [it's|it is|that's] (right|correct|yes)"]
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
          - "[no|nope] [the] <app> (says|said|shows) [that] [it's|it is|it was|that's|[the] [code] {digits:code} [is|was]|the code (is|was)] (wrong|incorrect|not right|no)"
          - "[no|nope] [the] <app> (rejected|refused|didn't (like|take|accept)) (it|that|the code|{digits:code})"
          - "[no|nope] (it|that|[the] <app>|[the] [code] {digits:code}) [just] (buzzed|went red|turned red) [at us|again]"
          - "[no|nope] <we_have> got (a|the) (buzz|buzzer)"
        slots: {app: true}
        metadata: {preferred: true}
      - sentences: ["[no] [the] (booklet|book) (says|said) [it's|it is|that's] (wrong|incorrect|no)"]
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
          - "[yes|yeah|yep] that's (the (1|one)|it) [so] (enter|try) it"
        requires_context: {awaiting: confirmation}
        metadata: {preferred: true}
      - sentences: ["(that's (all|it)|done|finished)"]
        requires_context: {awaiting: digit}
        metadata: {preferred: true}
  "no":
    data:
      - sentences:
          - "[no] [that's|that is|it's] [the] wrong (code|number)"
          - "[no] (that's|that is|it's) not (the|our) [right] code"
          - "[no] (it was|that was|(the|that) code is) wrong"
          - "[no] you (misheard|heard [it] wrong)"
          - "[no|wait] don't (enter|try|put|type) (it|that) [in] [yet] [we're not sure]"
        requires_context: {awaiting: confirmation}
        metadata: {preferred: true}

  hint:
    examples: [hint for card sixty nine, we need a hint]
    data:
      - sentences:
          - "[<give_us>] <hint> [<about>] [machine] <any_card>"
          - "[<give_us>] <hint> <about> [card|[the] letter] {letter}"
          - "<card> (hint|clue)"
          - "[we're|we are|i'm] stuck (on|with|at) <any_card>"
          - "[<give_us>] help [us|me] (with|on) <any_card>"
          - "[<give_us>] <hint>"
          - "[we're|we are|i'm] stuck"
      - sentences: ["[no] (we|i) (wanted|meant|asked for) (1|one|a hint|the hint) <about> <any_card>"]
      - sentences: ["[[<give_us>] <hint> <about>] the ((1|one|card) we just (got|found|took)|(new|newest|latest) (1|one|card))"]
        slots: {latest: true}
        metadata: {preferred: true}
        requires_context: {awaiting: hint_card}
      - sentences: ["[for|it's|do] <any_card>", "[for] card {letter}"]
        requires_context: {awaiting: hint_card}
        metadata: {preferred: true}
  one_more:
    data:
      - sentences: ["[<give_us>] (one more|another one|another|the next one)", "that (didn't|doesn't|did not) help [much|us]", "[we're|we are] still stuck"]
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
      - sentences: ["<we_have> [got|found] a [red|blue] plus {number:modifier}"]
        slots: {topic: modifiers}
      - sentences: ["<what_is> (a penalty [card]|penalties|[the] penalty cards) [<mean>]"]
        slots: {topic: penalties}
      - sentences: ["(what's|what is) a <hidden>", "(what are|explain) hidden (objects|numbers)"]
        slots: {topic: hidden}
      - sentences: ["<what_is> [the] [green] lights [<mean>]", "how does [the] (score|scoring) work"]
        slots: {topic: lights}
      - sentences: ["(why (is [it|that|the score|our score]|do you (say|call it))|what do you mean [by]) unofficial", "what does unofficial mean"]
        slots: {topic: unofficial}
      - sentences: ["(were we|was (it|that)|was i|are we) (close|nearly right|warm)", "how (close|many digits) (were we|was (it|that)|were right)"]
        slots: {topic: close}
      - sentences: ["how many hints (do we get|can we (have|use)|are we allowed)"]
        slots: {topic: hints}
        metadata: {preferred: true}
      - sentences: ["[make|turn] [the] music [a bit] (quieter|louder|softer|down|up)", "turn (down|up) the music"]
        slots: {topic: music_volume}
        metadata: {preferred: true}
      - sentences:
          - "(what|which|where's|where is|what's|what is) [the|our] booklet"
          - "how (do|can) (we|i) (know|tell|check) [if|whether] (it's|it is|the code is) right"
          - "(we|i) (don't have|haven't got|can't find|have no) [a|the] booklet"
        slots: {topic: booklet}
      - sentences:
          - "(which|what) [one|adventure] (is [the] (easiest|best)|should (we|i) (play|pick|choose|start with)|do you recommend)"
          - "(we|i) (don't have|haven't got) (a|the) box"
        slots: {topic: adventures}
  choose:
    data:
      - sentences: ["the {place:ordinal} (1|one|card) [that] you (said|mentioned|named)"]
  second_penalty:
    data:
      - sentences: ["[oops|oh no|and] <we_have> got another (1|one)"]
  save_game:
    data:
      - sentences: ["[<ask_to>] save (it|the game|our (game|place|progress)) [for (later|tomorrow)]"]
  dont_know:
    data:
      - sentences: ["(any [card|one|of them]|anything) [you (choose|pick)]", "you decide", "you (choose|pick)"]
        requires_context: {awaiting: hint_card}
  cancel:
    data:
      - sentences:
          - "[no] [we|i] (don't|do not) (give (us|me)|tell (us|me)|want|need) [a|any|the|another] (hint|hints|clue|clues|solution|answer) [<about> <card>] [yet]"
          - "no (hint|hints|clue|clues|solution|penalty) [thanks|yet]"
          - "[<ask_to>] (close|leave|exit) [the|this] machine"
  no_hints:
    examples: [no more hints]
    data:
      - sentences: ["(no more|stop [giving us|the]|that's enough|enough|(we|i) (don't|do not) (want|need) any more|don't give us any more) (hints|clues) [thanks|now]"]
        metadata: {preferred: true}
      - sentences: ["no (hints|clues) [yet|thanks|for now|for us]"]
        excludes_context: {awaiting: [confirmation, hint_card, solution_card]}
        metadata: {preferred: true}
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
          - "(is [there] (anything|something) hidden|[is there|are there] [a|any] <hidden>) (on|in) <any_card>"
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
          - "[<ooh>] ((we're|we are) (in|at|on)|<we_have> (found|got|reached)) <named_card>"
          - "[<ooh>] (got it|found it|there it is) [it's] <card>"
      - sentences: ["[<ooh>|yes] ([<we_have>] found it|(it's here|here it is|there it is)|<we_have> (flipped|turned) (it|that [1|one|card]) over)"]
        excludes_context: {awaiting: [confirmation, verdict]}
      - sentences: ["[<ooh>|and] [it's|that's|here's|there's|we have|i have|look at] [the|a|that|this] {bare_name:card} [card|1]"]
        metadata: {preferred: true}
        excludes_context: {awaiting: [confirmation, hint_card, solution_card, machine_card, read_card_card, still_needed_card, machine, dials, word]}
      - sentences: ["[it's|on|for] [the] (<any_card>|[card] {letter})"]
        requires_context: {awaiting: lock}
        metadata: {preferred: true}
  not_found:
    data:
      - sentences:
          - "[no|oops|sorry] [actually] (we|i) (don't have|do not have|haven't got|haven't found|didn't find|never found|can't find) (<card>|card {letter}) [yet|after all|in the deck]"
          - "[no|oops|sorry] (forget [about]|put back) card {number:card}"
          - "[no|oops|sorry] [<we_have>] put <card> back"
          - "[no|oops|sorry] <card> was (a mistake|the wrong card)"
          - "[no|oops|sorry] (that was|that's|we took|i said) the wrong card"
      - sentences:
          - "[no|oops|sorry] (i|we) (meant|said) ([card] {number:instead}|[the] {card_name:instead} [card|1] [not [the] {card_name:card}])"
          - "[oh|oops|sorry|no] [wait] (it's|it is|it was|(i|we) had it) upside down [it's|it is] [card] {number:instead}"
          - "(oops|sorry|no sorry|[oops|sorry] (i|we) (read|said) it wrong) (it's|it is|it was|that's) [card] {number:instead}"
        excludes_context: {awaiting: [confirmation, digits, digit, hint_card, solution_card, machine_card, machine, dials, lesson]}
  reveal_several:
    data:
      - sentences:
          - "(we have|i have|<we_have> (got|found|took|drew)) [card[s]] {number:cards} [<listed> [<listed> [<listed>]]] [and] [card|letter] {letter:letters} [[and] {letter:letters}]"
          - "(we have|i have|<we_have> (got|found|took|drew)) [the] {card_name:cards} [and] [the] {card_name:cards} [[and] [the] {card_name:cards}]"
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
          - "<apply> <named_piece> <onto> [the] {lock_name:cards}"
          - "<piece> (plus|with) <piece>"
          - "[<combine>] (<red_piece> [<with>] <blue_piece>|<blue_piece> [<with>] <red_piece>)"
          - "[<combine>] (<piece> <with> (<red_piece>|<blue_piece>)|(<red_piece>|<blue_piece>) <with> <piece>)"
          - "[<ask_to>] (combine|add) (<piece> <with> [card|letter] {letter}|[card|letter] {letter} <with> <piece>)"
      - sentences: ["<apply> (<named_piece> <onto> (him|her|it|them)|(it|that|this) <onto> (<named_piece>|<piece>)|(them|those [2]) [together])"]
        slots: {pronoun: true}
      - sentences: ["<we_have> (wound up|fed|freed|fixed) <named_piece>"]
        slots: {pronoun: true}
      - sentences: ["(no|sorry|[no] (i|we) meant) [with|on] [the] {piece_name:cards} [instead]"]
        slots: {pronoun: true}
        requires_context: {awaiting: confirmation}
      - sentences: ["[<combine>|<we_have> [got]] <red_piece> [<with>] <red_piece>"]
        slots: {colour: red}
      - sentences: ["[<combine>|<we_have> [got]] <blue_piece> [<with>] <blue_piece>"]
        slots: {colour: blue}
  discard:
    data:
      - sentences:
          - "[<we_have>] (discard|discarded|put away) <piece> [[and] <piece> [[and] <piece>]]"
          - "(can|should|shall|do) (we|i) (discard|throw away|put away|get rid of) <piece> and <piece> [now|yet]"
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
          - "<lost> [another] {number:minutes} minute[s] [more] [<off_clock>|(on|at|to) (the|a|that) machine]"
          - "[<ask_to>] (take off|subtract|remove|deduct|take away|knock off|minus) {number:minutes} minute[s] [<off_clock>]"
          - "([<ask_to>] (take|knock)|(it|[the] <app>) took) {number:minutes} minute[s] (away|<off_clock>)"
        metadata: {preferred: true}
      - sentences: ["(<we_have> (lost|lose)|lose|take off|the machine (cost us|costs|took)) a minute"]
        slots: {minutes: 1}
  change_clock:
    examples: [add five minutes]
    data:
      - sentences:
          - "[<ask_to>] (add [on]|put on|plus) [another|an extra] {duration:seconds} [more|extra] [(to|on|onto) (<clock>|our time)]"
          - "[<give_us>] ((another|an extra) {duration:seconds}|{duration:seconds} (more|extra|longer|back)) [on <clock>]"
          - "[<ask_to>] put [another] {duration:seconds} [more] (back [on]|back on <clock>)"
          - "[<ask_to>] put (another {duration:seconds}|{duration:seconds} more) on <clock>"
          - "[<ask_to>] (extend (<clock>|the time|the game) by {duration:seconds}|make (it|<clock>) {duration:seconds} longer)"
          - "(<we_have> (won|gained|earned)|(it|[the] <app>|the card) (gave us|gives us|added)) [an extra] {duration:seconds} [more|extra]"
          - "<lost> [another] {minus_duration:seconds} [more] [<off_clock>|(on|at|to) (the|a|that) machine]"
          - "[<ask_to>] (take off|subtract|remove|deduct|take away|knock off|shorten (<clock>|the time) by) {minus_duration:seconds} [<off_clock>]"
          - "([<ask_to>] (take|knock)|(it|[the] <app>) took) {minus_duration:seconds} (away|<off_clock>)"
          - "(we|i) forgot to (pause|stop) [it|<clock>] for {duration:seconds} [while we (ate|were (away|eating)|had (dinner|tea|lunch|a break))]"
          - "(<give_us>|add) [some|a bit] (more|extra) time"
  set_clock:
    examples: [set the clock to forty minutes]
    data:
      - sentences:
          - "[<ask_to>] (set|change|put|reset|make|match|sync) (<clock>|[the|our] time [limit]|a timer) [to|for|at|back to] {duration:seconds} [left]"
          - "[<ask_to>] (put {duration:seconds} on <clock>|make it {duration:seconds}|play for {duration:seconds})"
          - "([the] <app> [clock|timer] (says|shows|has|is (at|on))|(the|our) (other|real) (clock|timer) says) [we have|we've got|there's|there are] {duration:seconds} [left|remaining|to go]"
          - "(we|i) ([actually|only|should] have|only [have] got) {duration:seconds} (left|remaining|to play)"
          - "[<ask_to>] (set|change|match|sync) (<clock>|the time) [(to|with) the <app>]"
      - sentences: ["(<give_us>|we only have) {duration:seconds} [instead]"]
        requires_context: {awaiting: start}
  remind:
    data:
      - sentences: ["[<ask_to>] (remind|nudge|warn) (us|me) (in|after) {duration:seconds}"]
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
      - sentences: ["[yes] [let's] (start|go|begin) [the game]", "[yes] [we're|we are] ready", "[okay] go for it"]
        requires_context: {awaiting: start}
        metadata: {preferred: true}

  machine:
    examples: [use machine sixty nine]
    data:
      - sentences:
          - "[<ask_to>] [use|open|start|activate|operate|try|run] [the] machine [on] <card>"
          - "[<ask_to>] (use|open|activate|operate|try) [the] {number:card} machine"
          - "[<ask_to>] [use|open|start|activate|operate|try|run] [the] machine [card|letter] {letter}"
          - "[the] {machine_name:card}"
          - "[<ask_to>] [use|do|try] the green [1|one|card] {number:card}"
          - "how do (we|i) (work|use|operate) machine <card>"
          - "[<ask_to>] (operate|activate) <card>"
          - "[<ask_to>] (use|open|start|activate|operate|try|run|do|work|play|blow|sound|ring|turn on|listen to|machine) <named_card>"
          - "[<ask_to>] ([go] back to|return to) (<named_card>|[the] machine <card>)"
          - "[<ask_to>] make [[the] {piece_name:recipient}] (a|the|some) ({card_name:card}|{product:card})"
          - "[<ask_to>] [use|open|activate|operate] [the|a] machine"
      - sentences: ["[it's] <any_card>"]
        requires_context: {awaiting: machine_card}
        metadata: {preferred: true}
  describe_machine:
    data:
      - sentences:
          - "((which|what) [<thing>|1|end|side] is|where is|where's) [the] [<thing>] {part:part}"
          - "(how|which way) are (they|the <thing>) numbered"
        requires_context: {awaiting: machine}
        metadata: {preferred: true}
      - sentences:
          - "[<ask_to>] describe (it|the machine) [again]"
          - "[<ask_to>] ((play|hear) (it|that|the (sound|tune|song))|listen [to it]) again"
          - "[<ask_to>] replay [it|the (sound|tune|song)]"
          - "[<ask_to>] [just] (play|hear|replay) [us] [just|only] the {place:sound} (1|one|sound|word|bit|part) [again]"
      - sentences: ["[<ask_to>] (play|replay) (it|that|them|the (sound|tune|song)) [again] [a bit] (slower|slowly|more slowly)"]
        slots: {slowly: true}
        metadata: {preferred: true}
  operate:
    data:
      - sentences:
          - "[no] [<we_think>] [<work>] <part> [<more_parts> [<more_parts> [<more_parts>]]] [together]"
          - "[no] [<we_think>] [<work>] <part> [<more_parts>] <but_not>"
          - "[no] [<we_think>] [<work>] <part> (<at_bottom> <layers> [<at_top>]|<layers> <at_top>)"
          - "[no] [<work>] [the|them|those|these] (2|both) [<thing>] [(in|on|at) the] {part:parts} [<thing>] [together]"
          - "[no] [<work>] [the] <thing> (in|on|at) the {part:parts} [together]"
          - "[no] [<work>] [the] {part:parts} (2|pair) [<thing>] [together]"
        requires_context: {awaiting: [machine, dials]}
        metadata: {preferred: true}
      - sentences: ["[no] [<we_think>] [<work>] <part> (<at_top> <layers> [<at_bottom>]|<layers> <at_bottom>)"]
        slots: {backwards: true}
        requires_context: {awaiting: machine}
        metadata: {preferred: true}
      - sentences: ["[no] [<work>] [starting] (from the top [down]|top to bottom|top down) [it's|it goes] <part> [<more_parts> [<more_parts>]]", "[no] [<work>] <part> [<more_parts> [<more_parts>]] (from the top [down]|[from] top to bottom|top down)", "[no] [<work>] <part> <over> <part> [<over> <part> [<over> <part> [<over> <part>]]]"]
        slots: {backwards: true}
        requires_context: {awaiting: [machine, confirmation]}
        metadata: {preferred: true}
      - sentences: ["[no] [<work>] [starting] (from the bottom [up]|bottom to top|bottom up) [it's|it goes] <part> [<more_parts> [<more_parts>]]", "[no] [<work>] <part> [<more_parts> [<more_parts>]] (from the bottom [up]|[from] bottom to top|bottom up)"]
        requires_context: {awaiting: [machine, confirmation]}
        metadata: {preferred: true}
      - sentences: ["[no] [<work>] (all [of] [them|the <thing>]|everything|every <thing>|them all) [(except [for]|but [not]|apart from|other than) <left_out>]"]
        slots: {everything: true}
        requires_context: {awaiting: [machine, confirmation]}
        metadata: {preferred: true}
      - sentences: ["[<work>] the (first {number:first}|last {number:last}) [<thing>]"]
        requires_context: {awaiting: machine}
      - sentences: ["[no] [<work>] [the|them|those|these] (middle {number:middle} [<thing>]|{number:middle} [<thing>] in the (middle|centre|center)) [together]"]
        requires_context: {awaiting: machine}
      - sentences: ["[no] [<work>] <at_place> (and|with|to|then) <at_place> [[and|then] <at_place>] [together]"]
        requires_context: {awaiting: machine}
        metadata: {preferred: true}
      - sentences: ["[no] [<work>] ([the] [2] (outside|outer|end) (ones|2|<thing>)|[the] (2|ones|<thing>) (at|on) the ends|both ends)"]
        slots: {places: [1, -1]}
        requires_context: {awaiting: machine}
      - sentences: ["[no] [<work>] [<part> [<more_parts>] <then>] <part> {times:parts} [<more_parts> [{times:parts} [<more_parts>]]]"]
        requires_context: {awaiting: [machine, confirmation]}
        metadata: {preferred: true}
      # Beside a read-back, these say more of the answer or all of it again.
      - sentences: ["[<work>] <part> [<more_parts> [<more_parts>]]"]
        requires_context: {awaiting: confirmation}
      - sentences: ["(no|sorry|[no] (i|we) (said|meant)) [<work>] <part> [<more_parts> [<more_parts>]]"]
        slots: {afresh: true}
        requires_context: {awaiting: confirmation}
      - sentences: ["(and [then|also]|then|next|also|plus|after that) <part> [<more_parts>] [too|as well|on top]"]
        slots: {more: true}
        requires_context: {awaiting: confirmation}
        metadata: {preferred: true}
      - sentences: ["[no] [but] (not|without|take out|leave out|lose) <left_out>"]
        requires_context: {awaiting: confirmation}
        metadata: {preferred: true}
      # In one breath with the machine's name, or with words that only one machine knows.
      - sentences:
          - "[<ask_to>] [use|open|try|on|for] <the_machine> [and|with] [<work>] <some_parts>"
          - "[<work>|<ask_to> (shout|call|say)|shout|call|say] <some_parts> (on|in|into|for|at) <the_machine>"
      - sentences: ["[<ask_to>] (press|pull|open|stack|connect|turn on) <a_part> <and_a_part> [<and_a_part> [<and_a_part>]]"]
        excludes_context: {awaiting: [machine, dials, word, confirmation]}
      - sentences:
          - "[no] [<we_think>] [<ask_to>] [say|try|answer|call|shout|it's|it is|is it|<word_is>] [a|an|the] {part:parts} [{part:left} [{part:left}]]"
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
      - sentences: ["[<ask_to>] [use|open|on|for] <the_machine> [and] <set_dial> [<more_dials>]"]
      - sentences:
          - "[<ask_to>] (set|turn) [the] {dial:dials} [dial] to {position:positions} [<more_dials>]"
          - "<we_count> {position:positions} {dial:dials} [[and] {position:positions} {dial:dials} [[and] {position:positions} {dial:dials}]]"
        excludes_context: {awaiting: [dials, confirmation]}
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
      - sentences: ["[<ask_to>] [make <clock>] count (up|upwards) [instead]"]
        slots: {option: count_up, enabled: true}
      - sentences: ["[<ask_to>] [make <clock>] count down [instead|again]"]
        slots: {option: count_up, enabled: false}
      - sentences: ["(we're|we are|we'll be) (using|playing with) the [official] app [too|as well]", "we (have|have got|use) the [official] app [too|open]"]
        slots: {option: beside_app, enabled: true}
      - sentences: ["((we're|we are) not using|we aren't using|we don't have|we haven't got) the [official] app [any more]"]
        slots: {option: beside_app, enabled: false}
      - sentences: ["[<ask_to>] (play|start) [the|some] music"]
        slots: {option: music, enabled: true}
      - sentences: ["[<ask_to>] (stop|pause) the music"]
        slots: {option: music, enabled: false}
  list_options:
    examples: [what are the settings]
    data:
      - sentences: ["[<give_us>|what are] [the|our] (settings|options)"]
