# The room hunt, head starts, teams, and the game against the Empire.
language: en
start:
  - sentences:
      - "[let's|can we|i want to] [play|do|start] [a|the] ((room|treasure|scavenger) hunt|hunt (around|round) the room)"
      - "(let's|can we|i want to) play i spy"
      - "[let's|can we|i want to] (hunt|search) (around|round) the room"
      - "[let's|can we|i want to] [play] (eye|i) found it ((around|round|in) the room|(with no|without the|without a) box)"
    slots: {variant: room}
  - sentences: ["[let's|can we|i want to] [play] (eye|i) found it (together|as a team|against the empire)"]
    slots: {together: true}
  - sentences: ["[let's|can we|i want to] [play|do] [a|the] room hunt (together|as a team|against the empire)"]
    slots: {variant: room, together: true}

list_slots: [finds]

lists:
  finds: {wildcard: true}

expansion_rules:
  efi_lets: "[let's|can we|we want to|i want to|we'll]"
  efi_ship: "[the|a|an] ([millennium] falcon|x wing|y wing|tie fighter|star destroyer|slave 1)"

intents:
  set_variant:
    data:
      - sentences: ["we (don't have|haven't got|have no|lost|can't find) [the|a] box", "no box"]
        slots: {variant: room}
        metadata: {preferred: true}
      - sentences: ["[the] room [1]", "we (don't have|haven't got) (the game|any planets|any cards)"]
        slots: {variant: room}
        requires_context: {awaiting: [variant, players, layout]}
        metadata: {preferred: true}
  other_card:
    data:
      - sentences:
          - "[give us|can we have|we need] (another|a different|a new) card"
          - "(skip|change) this (card|1)"
          - "(there (aren't|isn't)|we (don't have|haven't got)) any [here|in here]"
        requires_context: {awaiting: search}
        metadata: {preferred: true}
  fair_play:
    examples: [make it fair]
    data:
      - sentences:
          - "[can you|let's] make (it|the game|this) (fair|fairer|even) [for (everyone|the little 1|{player})]"
          - "[can you|let's] (use|suggest|set) (handicaps|head starts)"
      - sentences: ["(no [more]|turn off [the]) (handicaps|head starts)", "<efi_everyone> starts together", "[can we] stop the waiting"]
        slots: {wanted: false}
  head_start:
    data:
      - sentences:
          - "give {player} (a|an) {duration:seconds} head start"
          - "give {player} a head start of {duration:seconds}"
          - "(let {player} start|{player} starts) {duration:seconds} (early|earlier)"
      - sentences: ["give {player} a (bigger|longer) head start"]
        slots: {more: true}
      - sentences: ["no [more] head start for {player}", "take away {owner:player} head start"]
        slots: {wanted: false}
  handicap:
    examples: [make Sam wait ten seconds]
    data:
      - sentences:
          - "(make {player} wait|{player} (waits|has to wait)) [for] {duration:seconds}"
          - "(make {player} start|{player} starts) [{duration:seconds}] (late|later)"
          - "give {player} a [{duration:seconds}] handicap"
          - "make it harder for {player}"
      - sentences: ["make {player} wait longer"]
        slots: {more: true}
      - sentences: ["no [more] handicap for {player}", "{player} (doesn't have|does not have) to wait"]
        slots: {wanted: false}
  together:
    examples: ["let's play together"]
    data:
      - sentences:
          - "<efi_lets> [all] (play|work) (together|as (a|1) team)"
          - "<efi_lets> [all] [play] [together] against the empire"
          - "<efi_lets> all be (on the same|a|1) team"
      - sentences: ["<efi_lets> play against each other", "<efi_everyone> for themselves", "no [more] empire"]
        slots: {wanted: false}
        metadata: {preferred: true}
  team_up:
    examples: [Maya and Dad are a team]
    data:
      - sentences:
          - "<efi_several> (are|will be|want to be) (a team|on the same team|partners|playing together|sharing [a ship])"
          - "({player:players} is|put {player:players}) (on a team|playing|sharing|teaming up) with {player:players}"
          - "<efi_lets> (play in|have|do|make|be in) teams"
          - "we're playing in teams"
        metadata: {preferred: true}
      - sentences:
          - "{player:players} and {usual_name:newcomer} are (a team|on the same team|sharing [a ship])"
          - "{usual_name:newcomer} (and {player:players} are a team|is (helping|on a team with|sharing with) {player:players})"
  team_rings:
    data:
      - sentences:
          - "[we (found|got|have)] {ring_number:count} (together|altogether|in all|in total|between us)"
          - "(together|altogether) we (found|got|have) {ring_number:count}"
          - "we (found|got) {ring_number:count}"
        requires_context: {awaiting: [rings, confirmation]}
  named_finds:
    data:
      - sentences: ["i (found|got|saw) (a|an|the|my) {finds} and (a|an|the|my) {finds}"]
        requires_context: {awaiting: rings}
  dont_know:
    data:
      - sentences: ["[i (found|got)] (a lot|lots|loads|so many|tons) [of them]"]
        requires_context: {awaiting: rings}
  all_rings:
    data:
      - sentences: ["we [all|both] (found|got) (them all|all of them)"]
        slots: {everyone: true}
        requires_context: {awaiting: rings}
        metadata: {preferred: true}
  replace_card:
    data:
      - sentences:
          - "[(i|we) don't (mind|care|know) [which [1]]|[i] dunno|any [1|of them]|whichever] you [can] [just] (choose|pick|decide) [1] [for (me|us)]"
          - "(i|we) don't (mind|care) [which [1]]"
          - "(surprise (me|us)|[it's] up to you|whichever you (like|want))"
        requires_context: {awaiting: card}
        metadata: {preferred: true}
      - sentences: ["(we|i) (haven't got|don't have|can't see) [any] {thing:label} [things|here]"]
        requires_context: {awaiting: card}
  which_card:
    data:
      - sentences: ["what (are|were) the [3] (things|choices)"]
  counts:
    data:
      - sentences: ["(how many|what) did {player} (say|find|get)"]
        requires_context: {awaiting: [rings, confirmation]}
  fix_roll:
    data:
      - sentences: ["[no] (it's|it was|it should be|it's (supposed|meant) to be) [card|search] {slot_number:slot} not [card|search] (1|2|3)"]
        slots: {face: search}
        requires_context: {awaiting: search}
        metadata: {preferred: true}
  add_player:
    data:
      - sentences: ["<efi_new> wants in [too|as well]", "(can|could) <efi_new> (jump|get|come) in [too|as well]"]
  set_players:
    data:
      - sentences: ["(put us down as|we'll go by (ships|colours|colors)|we'll be|we've got|we have) {names} and {names}"]
        requires_context: {awaiting: players}
        metadata: {preferred: true}
  target:
    examples: [how many do we need]
    data:
      - sentences: ["how many do we need [to find]", "how many (did the empire (find|get)|does the empire have)"]
  what_if:
    data:
      - sentences:
          - "(what [happens] if|suppose|imagine|pretend|i wish) (i|we|he|she|{player}) (found|find|finds|got|get|gets|had) {ring_number:count} [rings]"
        metadata: {preferred: true}
  pick_ship:
    data:
      - sentences: ["(i (want to|wanna)|can i|i'll|{player} wants to) (be|have|fly) <efi_ship>", "(i want|i'm|bagsy|dibs on) <efi_ship>"]
        requires_context: {awaiting: [same_players, variant, players, youngest, layout, roll]}
        metadata: {preferred: true}
  help:
    data:
      - sentences: ["(who's|who is|what's|what is) the empire"]
        slots: {topic: empire}
      - sentences: ["<efi_what> room hunt"]
        slots: {topic: room}
      - sentences: ["(they're|we're|they are|we are) (twins|the same age)"]
        slots: {topic: twins}
        requires_context: {awaiting: youngest}
      - sentences: ["why (do i|does {player}) have to wait", "how long (do i|does {player}) (get|wait|have to wait)"]
        slots: {topic: head_start}
