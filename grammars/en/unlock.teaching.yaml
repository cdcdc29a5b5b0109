# What an owner says to teach a box. `awaiting` is `lesson` all the while.
language: en

start:
  - sentences:
      - "<learn> ({shipped:teach}|[the] {own_adventure:teach}) [<first_code>]"
      - "<learn> (a [new]|another|the|my|our) (box|adventure) (called|named) {box_name:teach}"
  - sentences: ["<learn> (this (box|adventure|one)|the (codes|answers)|some codes|a code)", "add (a|some) code[s]"]
    slots: {teach: this}
  - sentences: ["<learn> (a [new|different]|another) (box|adventure)"]
    slots: {teach: other}

expansion_rules:
  learn: "([can you|let's|i want you to] learn|(let me|can i|i want to|i'd like to|i'll|let's) teach you|teach) [the codes (for|of|to)]"
  first_code: "code {digits:code} [gives [card[s]] {number:gives} [[and] {number:gives_2} [[and] {number:gives_3}]]]"
  gives: "(gives [you|us]|reveals|leads to|means|[and] [then] [you] take[s]|unlocks|opens)"
  a_gain: "([card[s]] ({number:cards}|{letter:letters})|[a] {modifier_colour:colour} [modifier] [plus] {number:modifier})"
  gains: "<a_gain> [[and] <a_gain> [[and] <a_gain> [[and] <a_gain> [[and] <a_gain> [[and] <a_gain>]]]]]"
  discarding: "[and] [then] discard[s] [card[s]] {number:discards} [[and] {number:discards} [[and] {number:discards} [[and] {number:discards}]]]"
  wins: "[and] [it] (ends|wins|finishes) [the (game|adventure)]"
  next_code: "[and] [then|next] [the] [next|first|second|third|last] code [is]"
  taught_code: "(<next_code> {digits:code} [(for|on) card {number:card}]|[the] code (for|on|of) [card] {number:card} is {digits:code})"
  remove: "[<ask_to>] (remove|delete|forget|erase|take out)"
  recordings: "(recording|recorded hint|hint)[s]"
  a_word: "[and] [then] {machine_word:parts}"
  machine_answer: "[[the] answer [is]|is|with] ({digits:answer}|<a_word> [<a_word> [<a_word> [<a_word> [<a_word> [<a_word>]]]]])"

lists:
  box_name: {wildcard: true}
  modifier_colour: {values: [red, blue]}
  machine_word:
    values: [red, orange, yellow, green, blue, purple, white, black, left, right, up, down, top, middle, bottom, "on", "off"]

intents:
  name_box:
    data:
      - sentences: ["[it's [called]|it is [called]|call it|the box is called|its name is] {box_name:name}"]
        requires_context: {awaiting: box_name}
  teach_code:
    data:
      - sentences:
          - "[remember [that]] (<taught_code>|{digits:code}) [and] [it] <gives> <gains> [<discarding>]"
          - "remember [that] <taught_code> [is right]"
        metadata: {preferred: true}
      - sentences: ["<taught_code> [<discarding>]", "[no] [and] [it] <gives> <gains> [<discarding>]"]
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
      - sentences: ["[remember [that]] (<taught_code>|{digits:code}) [[and] [it] <gives> <gains>] <wins>"]
        slots: {ends: true}
        metadata: {preferred: true}
  redo_code:
    data:
      - sentences: ["(no|sorry|[no|sorry] i (said|meant)) [it's|it is|it was] [code] {digits:code} [<gives> <gains>]"]
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
  teach_hidden:
    data:
      - sentences:
          - "card {number:card} (hides|has [a|the] hidden) [a] [card|number] {number:hidden}"
      - sentences:
          - "[there's|there is] [a|the] hidden [number|object|card] [is] {number:hidden} [[is] (on|in) [card] {number:card}]"
          - "[card|number] {number:hidden} is hidden [(on|in) [card] {number:card}]"
          - "[the] hidden (number|object|card) (on|in) [card] {number:card} is {number:hidden}"
          - "(on|in) card {number:card} (there's|there is) a hidden [number] {number:hidden}"
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
  teach_machine:
    data:
      - sentences: ["[for] machine {number:card} [<machine_answer>] [and] [it|which] <gives> <gains>"]
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
  codes_complete:
    data:
      - sentences:
          - "(that's|that is|those are|that was) (all [of] the codes|every code|the last code|it for [the] codes)"
          - "([there are] no more codes|you (have|know) all the codes now|the codes are (complete|done|finished))"
        slots: {complete: true}
      - sentences: ["(there are more codes|that's not all the codes|that wasn't all the codes|some codes are missing)"]
        slots: {complete: false}
  forget_codes:
    data:
      - sentences:
          - "<remove> [about] [the] code {digits:code}"
          - "<remove> {digits:code}"
          - "<remove> (all [of]|[all] the|every|our|all our) [reported|remembered|saved] (code|codes|verdicts) [we (told|gave) you|you (learned|learnt|remember)]"
          - "<remove> (what|everything) (you (learned|learnt|remember)|you've (learned|learnt)|we told you) [about [the|our] codes]"
  unteach:
    data:
      - sentences:
          - "[no] <remove> (that [one|code]|it|the last (1|one|code))"
          - "<remove> machine {number:card}"
          - "<remove> [the] hidden [number|object] {number:hidden}"
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
  record_hint:
    data:
      - sentences: ["[<ask_to>|let me] record [a|another|the|my] [first|second|third|next] (hint|clue) [(for|on) <card>]"]
        metadata: {preferred: true}
      - sentences: ["[for] <card>"]
        requires_context: {awaiting: record_card}
        metadata: {preferred: true}
  erase_hints:
    data:
      - sentences: ["[<ask_to>] (erase|delete|remove) [all] [the|my] <recordings> [(for|on|of) <card>]"]
        metadata: {preferred: true}
      - sentences: ["[<ask_to>] (erase|delete|remove) (that|the last) <recordings> [(for|on|of) <card>]"]
        slots: {last: true}
        metadata: {preferred: true}
  review_lesson:
    data:
      - sentences: ["what (have i taught you|have you (got|learned|learnt)|do you (have|know)) [so far]", "how many codes (do you have|have you got|is that)"]
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
  end_lesson:
    data:
      - sentences:
          - "(stop|finish|finished|done|end [the]) (teaching|learning|lesson)"
          - "[i'm|i am|we're|we are|all] (done|finished) [teaching]"
          - "that's (all|it|everything) [for now]"
        requires_context: {awaiting: lesson}
        metadata: {preferred: true}
