# Our guided adventures, and choosing an adventure by age. Freer wording is in meanings/.
language: en

start:
  - sentences:
      - "[hey|okay] [let's|can we|we want to|i want to] (play|start|open|begin|do|switch to) [unlock] [the] [moon] picnic [adventure|story|game|one|1]"
      - "[the] moon picnic"
    slots: {adventure: picnic}
  - sentences:
      - "[hey|okay] [let's|can we|we want to|i want to] (play|start|open|begin|do|switch to) [unlock] [the] [dark] (lighthouse|light house) [adventure|story|game|one|1]"
      - "[the] dark (lighthouse|light house)"
    slots: {adventure: lighthouse}
  - sentences: ["[let's|can we|we want to|i want to] [play|do|have|start] <a_story> for <an_age>", "<which_story> for <an_age>"]
  - sentences: ["[let's|can we|we want to] [play|do|have|start] <a_story> for <little_ones>", "<which_story> for <little_ones>"]
    slots: {age: 4}
  - sentences: ["[let's|can we|we want to] [play|do|have|start] <a_story> <without_printing>"]
    slots: {by_ear: true}
  - sentences: ["(let's|can we|we want to|i want to) (play|do|have|go on) an adventure"]

expansion_rules:
  a_story: "(an adventure|a story|unlock)"
  which_story: "((which|what) (adventure|story) [is] [best|good|right]|(is there|do you have|have you got) (an adventure|a story))"
  an_age: "([a|an|my|our] {number:age} year old[s]|age {number:age})"
  little_ones: "(little|small|young) (ones|kids|children)"
  without_printing: "(without|with no) [a] (printer|printing|cards)"
  read_out: "[<ask_to>] (read|say|repeat|tell|give|hear|have|play) [us|me|out]"
  the_lines: "[all] [the|those] {line_words:lines}"
  one_line: "([the] {line_word:lines} [number] {number:sound}|[the] {place:sound} {line_word:lines})"
  slower: "[a bit] (slower|slowly|more slowly)"
  who_is: "({position:positions} [is|was|'s] [the] {dial:dials}|[the] {dial:dials} (is|was) {position:positions})"
  a_thing: "[a|an|the|some] {thing:parts}"
  child_says: "[<ooh>|yes|no] [<we_think>|i know|i (see|found)] [(it's|it is|she's|she is|he's|he is|there's|is it|is she|is he|it has|it's got|she says|it says|she goes|we need|you need) [hiding|holding]]"

lists:
  # These are filled only in a guided adventure.
  line_word: {values: []}
  line_words: {values: []}
  story_word: {values: []}
  thing: {values: []}

intents:
  list_adventures:
    data:
      - sentences: ["(<which_story>|(which|what) [one] (is|would be) (best|good|right)|what (do you suggest|have you got)) for <an_age>"]
        metadata: {preferred: true}
      - sentences: ["(for <an_age>|(the|our) youngest is {number:age}|(i'm|i am|she's|he's|we're) {number:age} [years old])"]
        requires_context: {awaiting: adventure}
        metadata: {preferred: true}
      - sentences: ["(<which_story>|(which|what) [one] is (best|good|right)) for <little_ones>"]
        slots: {age: 4}
        metadata: {preferred: true}
      - sentences: ["(we|i) (don't have|haven't got|have no) [a] printer", "(what|which) [one|adventure] can we play <without_printing>"]
        slots: {by_ear: true}
        metadata: {preferred: true}
  describe_machine:
    data:
      - sentences:
          - "(<read_out>|what (was|were|are|is)) (<the_lines>|<one_line>) [again]"
          - "(<the_lines> again|<one_line> [again])"
        metadata: {preferred: true}
      - sentences:
          - "what did ({position:part}|{part:part}) say [again]"
          - "(<read_out>|what (was|were)) the ({line_word:lines}|{line_words:lines}) (about|with) [the] {part:part} [again]"
        requires_context: {awaiting: [machine, dials]}
        metadata: {preferred: true}
      - sentences: ["[<read_out>] (<the_lines>|<one_line>) [again] <slower>"]
        slots: {slowly: true}
        metadata: {preferred: true}
      - sentences: ["[<ask_to>] (do|ring) (it|that|them) again"]
        requires_context: {awaiting: [machine, dials, word]}
        metadata: {preferred: true}
      - sentences: ["[<ask_to>] (read|say) (it|that|them) [again] <slower>"]
        slots: {slowly: true}
      - sentences: ["(<read_out>|what (was|is)) (the|this) [whole] (puzzle|riddle) [again]", "[<ask_to>] read (it|them) [all] again"]
  read_intro:
    data:
      - sentences: ["<read_out> [the|that] [last (bit|part) of the] {story_word:part} again", "what just happened in the {story_word:part}"]
        metadata: {preferred: true}
      - sentences: ["(<read_out>|what's) the (whole {story_word:part} [again]|{story_word:part} (so far|from the (start|beginning)))"]
        slots: {whole: true}
        metadata: {preferred: true}
  operate:
    data:
      - sentences:
          - "<child_says> [in|inside|under|behind|on] <a_thing> [1|one|house|rocket|monster|dings|times]"
          - "[it's] the (1|one|rocket|monster) (with|holding) <a_thing>"
        requires_context: {awaiting: word}
        metadata: {preferred: true}
      - sentences: ["<child_says> [and] <a_thing> [[and] <a_thing> [[and] <a_thing>]] [(is|has|are|have) (gone|missing)]"]
        requires_context: {awaiting: machine}
        metadata: {preferred: true}
      - sentences: ["[<ask_to>] (tell it to|make it|it should) {part:parts}", "(she's|she is|it's) [called] the {part:parts}"]
        requires_context: {awaiting: word}
        metadata: {preferred: true}
  set_dials:
    data:
      - sentences: ["[no] [<we_think>] <who_is> [[and] <who_is> [[and] <who_is>]]"]
        requires_context: {awaiting: [dials, confirmation]}
        metadata: {preferred: true}
