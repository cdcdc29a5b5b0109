# Questions about the game in hand. They change nothing. Freer wording is in meanings/.
language: en

expansion_rules:
  this_card: "(<any_card>|card {letter}|(this|that|the) (card|one))"
  an_adventure: "({shipped:adventure}|[the] {adventure}|it|this [one|adventure])"

intents:
  tally:
    data:
      - sentences: ["(did|have) (we|i) [just] (get|got|have|had|take|taken) (a|any|the|that) (penalty|penalties) [yet]", "(was that|did you count (the|that|our)) [a] penalty"]
        slots: {about: penalties}
      - sentences: ["(did|have) (we|i) (use|used|take|taken|get|had) (a|any) hint[s] [yet]"]
        slots: {about: hints}
      - sentences: ["(did|have) (we|i) (get|got|have|had) (a|any) (wrong code[s]|code[s] wrong)"]
        slots: {about: wrong_codes}
      - sentences: ["(did|have) (we|i) (lose|lost) [any] time", "how (much time|many minutes) (did|have) we (lose|lost)"]
        slots: {about: time}
  clock_state:
    data:
      - sentences:
          - "(is (<clock>|it|the game)|are we) [still] (paused|running|going|stopped|ticking|on pause)"
          - "(did|have) (we|you) (start|started|pause|paused|stop|stopped) (<clock>|the game) [yet]"
          - "has <clock> (started|stopped) [yet]"
  list_attempts:
    examples: [what have we tried]
    data:
      - sentences: ["(what|which) [codes|answers] (have we [already] tried|did we [already] try) [already|so far|before] [(on|for|with) [machine] <any_card>]"]
  still_needed:
    examples: [do we still need card twelve]
    data:
      - sentences:
          - "(do|will) (we|i) [still] need <this_card> [any more|anymore|again|later]"
          - "(can|should|do) (we|i) (discard|throw away|put away|get rid of|keep) <this_card> [now|yet]"
          - "(can|should) (we|i) (throw|put) <this_card> away [now|yet]"
          - "are we (done|finished) with <this_card> [now|yet]"
          - "is <this_card> [still] (useful|important|needed|any use)"
        metadata: {preferred: true}
      - sentences: ["<any_card>", "[card] {letter}"]
        requires_context: {awaiting: still_needed_card}
        metadata: {preferred: true}
  read_card:
    examples: [read card twelve to us]
    data:
      - sentences:
          - "[<ask_to>] read [us|me|out] <this_card> [out [loud]|aloud] [(to|for) (us|me)] [again]"
          - "(what does <this_card> say|(what's|what is) [written] on <this_card>)"
        metadata: {preferred: true}
      - sentences: ["<any_card>", "[card] {letter}"]
        requires_context: {awaiting: read_card_card}
        metadata: {preferred: true}
  read_intro:
    data:
      - sentences: ["[<ask_to>] (read|repeat|tell) [us|me] the (intro|introduction|story) [again]"]
  check_deck:
    data:
      - sentences: ["is (the|our) deck complete", "how many cards (should there be|are (there|in the deck))"]
  last_cards:
    data:
      - sentences: ["(which|what) card[s] (did you say|(was|were) (that|they|those)|do we take) [again]"]
        metadata: {preferred: true}
  list_choices:
    data:
      - sentences: ["what are (the|our) (choices|options) [again]"]
        requires_context: {awaiting: [machine, dials, word]}
        metadata: {preferred: true}
  progress:
    data:
      - sentences: ["how far [along|through] are we", "are we (halfway|half way|(nearly|almost) (done|finished)) [there|yet]", "how many (cards|puzzles) are left"]
  describe_adventure:
    examples: [how hard is it]
    data:
      - sentences:
          - "how (hard|difficult|easy|long) is <an_adventure>"
          - "how long does <an_adventure> take"
          - "is <an_adventure> (hard|difficult|easy)"
          - "(tell (us|me) about|describe) ({shipped:adventure}|[the] {adventure})"
        metadata: {preferred: true}
