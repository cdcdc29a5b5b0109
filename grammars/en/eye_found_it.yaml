names: ["(eye|i) found it"]
start:
  - sentences:
      - "[[let's|can we|i want to] (play|start)] [star wars] (eye|i) found it [for|as|on] {search_variant:variant} [mode|level]"
      - "[let's|can we|i want to] (play|start) {search_variant:variant} [star wars] (eye|i) found it"
list_slots: [players, counts, names]

lists:
  # Replaced in play by the table's own players.
  player:
    values:
      - {in: sam, out: sam}
      - {in: (maya|mya|maia), out: maya}
      - {in: (dad|daddy), out: dad}
      - {in: (mom|mum|mommy|mummy), out: mom}
  speaker: {values: [{in: (i|me|i've|i have|he|she), out: me}]}
  names: {wildcard: true}
  # Added to the names in common.names.yaml.
  usual_name: {values: [blue, green, yellow, orange, red, purple, white, black, grey, pink]}
  player_total: {range: {from: 1, to: 9, words: false}}
  search_variant:
    values:
      - {in: (beginner|beginners|easy), out: beginner}
      - {in: (expert|experts|hard|advanced), out: expert}
  planet_number: {range: {from: 1, to: 6, words: false}}
  planet_ordinal:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}
  death_star: {values: [{in: (death star|big grey ball|deathstar|deaf star|space station), out: death_star}]}
  slot_number: {range: {from: 1, to: 3, words: false}}
  slot_ordinal:
    values:
      - {in: first, out: 1}
      - {in: (second|middle), out: 2}
      - {in: (third|last), out: 3}
  face:
    values:
      - {in: "(flip [[the] (planet|planets)]|planet flip [one]|turn [over] the planets [over])", out: flip}
      - {in: "(asteroid|asteroids|meteor|meteors|meteorite|space rock|space rocks) [storm|field|shower]", out: asteroid}
      - {in: "(new card|new hologram [card]|card swap)", out: new_card}
      - {in: "search [alarm]", out: search}
  ring_number: {range: {from: 0, to: 20, words: false}}
  # Narrow, so that "two, zero and three" is not read as twenty and three.
  ring_digit: {range: {from: 0, to: 9, words: false}}
  no_rings: {values: [{in: (none|nothing|nil|no rings), out: 0}]}
  # Safe only while a count is awaited, and because counts are read back.
  misheard_count:
    values:
      - {in: won, out: 1}
      - {in: (to|too|do|you), out: 2}
      - {in: (free|tree), out: 3}
      - {in: for, out: 4}
      - {in: ate, out: 8}
  no_face: {range: {from: 4, to: 12, words: false}}
  missing_planet: {range: {from: 7, to: 20, words: false}}
  found_none: {values: [{in: "(didn't|did not|couldn't) (find|get|see) (any|anything)", out: 0}]}
  one_ring: {values: [{in: a ring, out: 1}]}
  timer_length: {range: {from: 1, to: 600, words: false}}
  chip:
    values:
      - {in: "(r 2 [d 2]|r two [d two]|artoo [detoo]|are 2 d 2|droid|robot|3 points)", out: r2d2}
      - {in: "(1 point|(normal|ordinary|plain|regular) (chip|one))", out: point}

expansion_rules:
  efi_okay: "(okay|ok|right|now|so)"
  efi_ask: "(can you|could you|will you|can i|can we|let's|i want to|i wanna|i'd like to|i'll|i will|i'm going to|i'm gonna)"
  efi_die: "[the|my] (die|dice)"
  efi_landed: "(i rolled|i've rolled|we rolled|rolled|i threw|it landed on|<efi_die> (says|shows|landed on))"
  efi_got: "(i got|i've got|it's|it is|it says|it shows)"
  efi_oops: "(no|nope|sorry|oops|whoops|wait|hang on|actually|no wait|wait no|no sorry|my mistake)"
  efi_was: "(it was|it's|it is|that was|i rolled|i got|i said|it says|it said)"
  efi_really: "(i meant|i mean|it was (actually|really)|it's (actually|really)|i (actually|really) (rolled|got)|it should (be|have been)|make that|change (it|that) to)"
  efi_some_face: "[a|an|the] (flip|asteroid|new card|search [1|2|3]|[card] (1|2|3))"
  efi_not_rolled: "(it wasn't|it was not|it's not|that wasn't|i didn't (roll|get|say)|not) <efi_some_face>"
  efi_not_that: "not <efi_some_face>"
  efi_search_card: "search [card|number] {slot_number:slot}"
  efi_place: "(planet [number] {planet_number:planet}|[the] {planet_ordinal:planet} planet|[the] [big] {death_star:planet})"
  efi_travel: "(fly|go|move|zoom|travel|jump|head|hyperspace|blast off) [me|my ship] [over] to"
  efi_travelling: "((i'm|i am) (flying|going|moving)|flying|moving|i flew|i moved|i went) to"
  efi_card: "((card|hologram|hologram card|slot) [number] {slot_number:slot}|[the] {slot_ordinal:slot} (card|hologram|one|slot)|the card in slot {slot_number:slot}|number {slot_number:slot})"
  efi_swap: "(replace|swap [out]|change|switch|discard|get rid of|throw away|bin)"
  efi_fix: "(no|nope|actually|sorry|wait|no wait|okay|and)"
  efi_found: "([only] (found|got|has|had|spotted|ringed)|has (found|got)) [only|just]"
  efi_i_found: "(i|i've|i have) [only] (found|got|have|had|spotted) [only|just]"
  efi_count: "({ring_number:count} [ring|rings|of them|things]|{no_rings:count}|{one_ring:count})"
  efi_counts: "({ring_number:counts} [ring|rings]|{no_rings:counts})"
  efi_who: "({player:players}|{speaker:players})"
  efi_pair: "(<efi_who> [found|got|has|had] <efi_counts>|<efi_counts> for <efi_who>|<efi_who> {found_none:counts})"
  efi_several: "{player:players} [[and] {player:players}] [[and] {player:players}] and {player:players}"
  efi_and_name: "[and] {usual_name:names}"
  efi_everyone: "(everyone|everybody)"
  efi_what: "(what's|what is|what are) [a|an|the]"
  efi_our_timer: "(the [search]|[a] search) timer"
  efi_timer: "[the|a] [search] timer"

intents:
  roll:
    examples: [roll, roll again]
    data:
      - sentences:
          - "[<efi_okay>] [<efi_ask>] roll [it|<efi_die>] [again] [for (me|us)] [now]"
          - "[<efi_okay>] [<efi_ask>] (throw|shake|toss) <efi_die> [again] [for (me|us)]"
          - "[<efi_ask>] do my roll"
          - "(my|another|next) roll"
          - "yes [and] roll"
          - "re roll"
          - "reroll"
          - "roll roll [roll]"
          - "[i'll|i will] stay [here] and roll"
      # "Role" is how a recogniser often writes it.
      - sentences: [again, "role [again|<efi_die>]"]
        requires_context: {awaiting: [roll, card]}
  rolled:
    examples: [I rolled an asteroid, I rolled search two]
    data:
      - sentences:
          - "[<efi_okay>] (<efi_landed>|<efi_got>) [a|an|the|another] {face} [again]"
          - "(<efi_landed>|<efi_got>) the {face} (side|face|picture)"
          - "[an|another] {face} [again]"
      - sentences:
          - "[<efi_okay>] [<efi_landed>|<efi_got>] [a|the] search [alarm] [for] [number|card|slot] {slot_number:slot}"
          - "[<efi_okay>] <efi_landed> [a|the] [number] {slot_number:slot}"
        slots: {face: search}
        metadata: {preferred: true}
      - sentences: ["<efi_landed> [a|an] {no_face:slot}"]
        slots: {face: search}
      - sentences: ["(i got|i've got|it's) a {slot_number:slot}"]
        slots: {face: search}
        requires_context: {awaiting: [roll, card]}
      - sentences: ["[it's] [number|card|slot] {slot_number:slot}"]
        slots: {face: search}
        requires_context: {awaiting: slot}
  fix_roll:
    data:
      - sentences:
          - "(<efi_oops> [<efi_not_rolled>] <efi_was>|[<efi_oops>] (<efi_not_rolled> <efi_was>|<efi_really>)) [a|an|the] {face} [<efi_not_that>]"
          - "<efi_was> [a|an|the] {face} <efi_not_that>"
        requires_context: {awaiting: [roll, card, search]}
        metadata: {preferred: true}
      - sentences:
          - "(<efi_oops> [<efi_not_rolled>] <efi_was>|[<efi_oops>] (<efi_not_rolled> <efi_was>|<efi_really>)) [a] <efi_search_card> [<efi_not_that>]"
          - "[<efi_oops>] [<efi_was>] [a] <efi_search_card> <efi_not_that>"
        slots: {face: search}
        requires_context: {awaiting: [roll, card, search]}
        metadata: {preferred: true}
      - sentences: ["(<efi_oops> (it was|it's)|[<efi_oops>] <efi_really>) [a] [card|number] {slot_number:slot} [<efi_not_that>]", "[<efi_oops>] [it was|it's] [card] {slot_number:slot} <efi_not_that>"]
        slots: {face: search}
        requires_context: {awaiting: search}
        metadata: {preferred: true}
  fly:
    examples: [fly to planet three, fly to the Death Star]
    data:
      - sentences:
          - "[<efi_okay>] [<efi_ask>] <efi_travel> (<efi_place>|[number] {planet_number:planet})"
          - "[<efi_okay>] <efi_travelling> (<efi_place>|[number] {planet_number:planet})"
          - "[<efi_okay>] [<efi_ask>] (land on|take|take me to|visit) <efi_place>"
          - "[i (want|choose|pick)|to] <efi_place>"
      - sentences:
          - "[<efi_okay>] [<efi_ask>] <efi_travel> (<efi_place>|[number] {planet_number:planet}) (and [then]|then) roll"
          - "<efi_place> (and [then]|then) roll"
        slots: {then_roll: true}
      - sentences:
          - "[<efi_okay>] ([<efi_ask>] <efi_travel>|<efi_travelling>) (<efi_place>|{planet_number:planet}) [and] [then] (<efi_landed>|<efi_got>|got) [a|an] ({face}|search {slot_number:slot})"
      - sentences: ["<efi_travelling> <efi_place> and [then] rolling"]
        slots: {then_roll: true}
      - sentences: ["[i want to|i'll|let's] (fly|move my ship)", "[a] planet", "[<efi_ask>] <efi_travel> [planet] {missing_planet:planet}"]
        requires_context: {awaiting: roll}
  number:
    data:
      - sentences: ["{ring_digit:count}"]
        requires_context: {awaiting: roll}
      - sentences: ["[it's] [card|slot|number] {ring_digit:count}", "[it's] planet {ring_digit:count}"]
        requires_context: {awaiting: number}
        metadata: {preferred: true}
  stay:
    examples: [stay here]
    data:
      - sentences:
          - "[<efi_okay>] [<efi_ask>] [just] stay [here|put|where i am|on (this|my) planet|on the death star]"
          - "[i'm|i am] staying [here|put|where i am|on (this|my) planet|on the death star]"
          - "(i don't want to|i won't|i'm not going to|don't) (fly|move) [this turn]"
          - "(i'm not|no) (flying|moving) [this turn]"
  place_ship:
    examples: [Maya is on planet two]
    data:
      - sentences:
          - "({player} (is|starts)|{owner:player} [ship is]) (on|at) <efi_place>"
          - "(i'm|i am|he's|she's|my ship is|i start) (on|at) <efi_place>"
  replace_card:
    examples: [replace card one]
    data:
      - sentences:
          - "[<efi_okay>] [<efi_ask>] <efi_swap> (<efi_card>|{slot_number:slot})"
          - "i (replaced|swapped|changed) <efi_card>"
      - sentences: ["[i (choose|pick)] (<efi_card>|{slot_number:slot})"]
        requires_context: {awaiting: card}
  search_done:
    examples: [done]
    data:
      - sentences:
          - "[<efi_okay>] [i'm|i am|i've|i have|we're|we are|we've|we have|everyone's|everybody's] [all] (done|finished) [searching|looking]"
          - "[the] search [is] (done|finished|over)"
          - "(stop|end|finish) (the search|searching|looking)"
          - "time's up"
  rings:
    examples: [I found three, Sam found two]
    data:
      - sentences:
          - "[<efi_fix>] {player} [<efi_found>] <efi_count>"
          - "[<efi_fix>] <efi_i_found> <efi_count>"
          - "[<efi_fix>] <efi_count> for ({player}|me)"
          - "[<efi_fix>] put ({player}|me) down for <efi_count>"
          - "[<efi_fix>] {ring_number:count} (ring|rings)"
      - sentences:
          - "[<efi_fix>] (i|{player}) (didn't|did not|couldn't) (find|get|see) (any|anything|any rings)"
          - "no rings"
        slots: {count: 0}
      - sentences: ["[let me (see|count)|i (found|got)] 1 2 [rings]"]
        slots: {count: 2}
        requires_context: {awaiting: rings}
        metadata: {preferred: true}
      # One digit only, so that counting "one, two" aloud is not read as twelve.
      - sentences:
          - "[<efi_fix>] [only|just|it's|it was] ({ring_digit:count} [ring|rings|of them|things]|{no_rings:count}|{one_ring:count})"
          - "[<efi_fix>] (he|she|they|he's|she's) [only] (found|got|has|had) [only|just] <efi_count>"
          - "[<efi_fix>] {owner:player} [only] (found|got) [only|just] <efi_count>"
        requires_context: {awaiting: [rings, confirmation]}
      - sentences: ["[<efi_fix>] (he|she|they) (didn't|did not|couldn't) (find|get|see) (any|anything|any rings)"]
        slots: {count: 0}
        requires_context: {awaiting: [rings, confirmation]}
      - sentences: ["[i (found|got)] [a] (hundred|100)"]
        slots: {count: 100}
        requires_context: {awaiting: rings}
      - sentences: ["(i|{player}) (found|got) {misheard_count:count}"]
        requires_context: {awaiting: rings}
  # For the player who was counted last.
  fix_count:
    data:
      - sentences: ["[the] last (1 's|1 is|1 was) [a] <efi_count>"]
        requires_context: {awaiting: [rings, confirmation]}
      - sentences: ["[no|sorry|oops|wait] (i (mean|meant|said)|make (that|it)) <efi_count>"]
        requires_context: {awaiting: [rings, confirmation]}
        metadata: {preferred: true}
      - sentences: ["(no|no wait|wait no|oops|actually) [it's|it was|i (found|got|had)] {ring_digit:count}"]
        requires_context: {awaiting: rings}
        metadata: {preferred: true}
  move_count:
    data:
      - sentences: ["[<efi_oops>] (that was|that's|those were|those are) ({owner:player} [count|rings|number]|{player} [talking]) [not (mine|me|his|hers)]"]
        requires_context: {awaiting: rings}
  adjust_rings:
    data:
      - sentences:
          - "[<efi_fix>] ({player}|i|he|she) (found|got|has|had) ({ring_digit:count} more|another [1|ring]) [than {player:like}]"
          - "[<efi_fix>] ({ring_digit:count} more|add {ring_digit:count} [more]) (for|to) {player}"
          - "{ring_digit:count} more than {player:like}"
      - sentences:
          - "[<efi_fix>] take {ring_digit:count} [ring|rings] (off|from|away from) {player}"
          - "[<efi_fix>] [({player}|i|he|she) (found|got|has)] {ring_digit:count} (less|fewer) than {player:like}"
          - "[<efi_fix>] {ring_digit:count} (less|fewer) for {player}"
        slots: {fewer: true}
  ring_counts:
    examples: [Sam found three and Maya found two]
    data:
      - sentences: ["[<efi_fix>] <efi_pair> [and] <efi_pair> [[and] <efi_pair> [[and] <efi_pair>]]"]
      - sentences: ["{ring_digit:counts} [for me] and <efi_pair> [and <efi_pair>]"]
        requires_context: {awaiting: rings}
      - sentences: ["{ring_digit:counts} [and] {ring_digit:counts} [[and] {ring_digit:counts} [[and] {ring_digit:counts}]]"]
        requires_context: {awaiting: rings}
  rings_each:
    examples: [we all found two, nobody found anything]
    data:
      - sentences:
          - "[<efi_fix>] (<efi_everyone>|we all|we both|we each) (found|got|has|have) <efi_count> [each]"
          - "[<efi_fix>] <efi_several> [both|all|each] (found|got|have) <efi_count> [each]"
          - "[<efi_fix>] {player:players} <efi_found> <efi_count> [and] (so (did|has) {player:players}|{player:players} [did] (too|as well))"
          - "<efi_count> each"
      - sentences:
          - "(nobody|no one|none of us) (found|got) (any|anything|any rings)"
          - "we (didn't find (any|anything)|found (none|nothing))"
        slots: {count: 0}
      - sentences: ["(<efi_everyone> else|the rest [of us]|the others) (found|got) <efi_count>"]
        slots: {rest: true}
      - sentences: ["(nobody|no one) else (found|got) (any|anything)"]
        slots: {count: 0, rest: true}
  most_rings:
    examples: [Maya found the most]
    data:
      - sentences:
          - "[<efi_fix>] ({player:players}|<efi_several>) (found|got|has|have) [the] most [rings]"
          - "[<efi_fix>] <efi_several> (tied|are tied|drew)"
      - sentences: ["{player:players} (won|wins) [that one|the search]"]
        requires_context: {awaiting: [rings, confirmation]}
      - sentences: ["[it's|it was] [a] (tie|draw)", "we (tied|drew)"]
        requires_context: {awaiting: rings}
  same_rings:
    data:
      - sentences: ["[i (got|found)|{player} (got|found)] [the] same [here|for me]", "(me|{player}) too", "so did (i|{player})"]
        requires_context: {awaiting: rings}
        metadata: {preferred: true}
      - sentences:
          - "[<efi_fix>] [(i|he|she|{player}) (got|found|has|had)] ([the] same [number|amount]|as many) as {player:like}"
        requires_context: {awaiting: [rings, confirmation]}
  all_rings:
    data:
      - sentences: ["[(i|he|she|{player}) used] all (of them|[of] (my|his|her) rings)", "(i|he|she|{player}) ran out [of rings]"]
        requires_context: {awaiting: rings}
  time_left:
    data:
      - sentences: ["how (long|much time) [is|do (i|we) have|have (i|we) got] left", "how much longer"]
  # The game's own name, but in play it is a child's shout and must not offer to start again.
  found_it:
    data:
      - sentences: ["(i|i've) found it [i found it]"]
        requires_context: {awaiting: [variant, players, youngest, layout, roll, card, slot, search, rings, chip]}
        metadata: {preferred: true}
  chip_drawn:
    examples: [I got R2-D2]
    data:
      - sentences:
          - "(i|i've|{player}) (drew|drawn|picked|pulled) [a|an|the] {chip}"
      - sentences:
          - "[<efi_got>|it's worth|i found|({player}|he|she) (got|found)] [a|an|the] {chip}"
        requires_context: {awaiting: chip}
        metadata: {preferred: true}
      - sentences: ["[just] 1", "[it's] not (r 2 [d 2]|artoo)"]
        slots: {chip: point}
        requires_context: {awaiting: chip}
      - sentences: ["3"]
        slots: {chip: r2d2}
        requires_context: {awaiting: chip}
      - sentences: ["(i got|i've got|{player} got) (r 2 [d 2]|artoo)"]
        slots: {chip: r2d2}
  whose_turn:
    examples: [whose turn is it]
    data:
      - sentences:
          - "(whose|who's) (turn|go) [is it] [now|next]"
          - "(who's|who is) (next|up) [now|next]"
          - "who goes (next|now|first)"
          - "(is it|it's) my (turn|go) [now|yet]"
  score:
    examples: ["what's the score"]
    data:
      - sentences:
          - "[what's|what is|what are|tell (me|us)] [the|my] (score|scores|points)"
          - "(who's|who is|am i) (winning|ahead|in the lead)"
          - "who won [the game]"
          - "how many (points|chips) (do (i|we) have|have (i|we) got|has <efi_everyone> got|does <efi_everyone> have)"
  chips_left:
    data:
      - sentences: ["how many chips are [there] left"]
  ships:
    examples: [where is everyone]
    data:
      - sentences:
          - "where (is <efi_everyone>|are the ships|am i|is my ship)"
          - "(which|what) planets are (free|empty)"
          - "where can i (fly|go)"
  can_fly:
    data:
      - sentences: ["can (i|{player}) [still] (fly|move) [now|yet|this turn]"]
  which_flip:
    data:
      - sentences: ["(which|what) (planets|ones) [do (i|we)|should (i|we)|to] (flip|turn over)"]
  which_card:
    data:
      - sentences: ["(which|what) card [is it]", "what are we (looking|searching) for", "what are (the|our) [3] cards"]
  ring_share:
    data:
      - sentences: ["how many rings (each|do (i|we) [each] get [each])"]
      - sentences: ["how many rings"]
        requires_context: {awaiting: layout}
  dispute:
    examples: [does this one count]
    data:
      - sentences: ["does (this|that|it) [one] count", "who decides", "we (don't|can't) agree"]

  help:
    data:
      - sentences: ["what's the difference"]
        requires_context: {awaiting: variant}
      - sentences: ["<efi_what> (chip|chips) [for]", "how do (i|you|we) get (a chip|chips|points)"]
        slots: {topic: chips}
      - sentences: ["<efi_what> (ring|rings) [for]", "(where do (i|we) put|what do (i|we) do with) (the|my) rings"]
        slots: {topic: rings}
      - sentences: ["<efi_what> (free|empty) planet", "how do (i|you|we) fly", "what does fly mean"]
        slots: {topic: flying}
      - sentences: ["do i have to (fly|move)"]
        slots: {topic: staying}
      - sentences: ["<efi_what> flip", "what does flip mean"]
        slots: {topic: flipping}
      - sentences: ["<efi_what> asteroid", "what does [an|the] asteroid (do|mean)", "[why is] my ship [is] (broken|damaged|red)", "how do i (fix|repair) my ship"]
        requires_context: {awaiting: [layout, roll, card, search, rings]}
        slots: {topic: damage}
      - sentences: ["how do (i|you|we) win", "when does (it|the game) end"]
        slots: {topic: winning}
      - sentences: ["which (side|way) [goes] up", "does it matter which side [is up]"]
        requires_context: {awaiting: [layout, roll]}
        slots: {topic: sides}
      - sentences: ["we (lost|can't find|don't have) (the|a|our) (die|dice)"]
        requires_context: {awaiting: [layout, roll, card]}
        slots: {topic: no_die}
      - sentences: ["(why not|what about|what's|what is|and) the death star [too|as well]"]
        requires_context: {awaiting: [layout, roll, card]}
        slots: {topic: death_star}
        metadata: {preferred: true}
  set_variant:
    data:
      - sentences: ["(we've|we have|i've) never played [this|it] [before]", "it's our first (time|game)"]
        slots: {variant: beginner}
        requires_context: {awaiting: variant}
        metadata: {preferred: true}
      - sentences: ["[actually] (make it|change [it] to|switch to) {search_variant:variant} [mode|instead]"]
      - sentences: ["[let's (play|do)|we're|we are|switch to] [the] {search_variant:variant} [mode|level|game|one]"]
  set_players:
    data:
      - sentences: ["[now] [the] players are [now] {names}"]
      - sentences: ["{names} are playing", "{names} and {names}"]
        requires_context: {awaiting: [same_players, variant, youngest]}
      - sentences: ["and {usual_name:names}"]
        requires_context: {awaiting: youngest}
      - sentences:
          - "{names} and {names}"
          - "(i (want to|wanna)|can i|i'll) be [the] {usual_name:names} [1|ship]"
          - "[it's|i'm|my name is] {usual_name:names} [<efi_and_name> [<efi_and_name> [<efi_and_name>]]]"
        requires_context: {awaiting: [players, name]}
        metadata: {preferred: true}
      - sentences: ["(i'm|my name is) {names}"]
        requires_context: {awaiting: [players, name]}
  # Any words at all would fit, so these count as names only after the wake word.
  other_names:
    data:
      - sentences: ["{names}"]
        requires_context: {awaiting: [players, name]}
  player_total:
    data:
      - sentences:
          - "[we have|there are|there's|we are|we're] {player_total:count} (players|people)"
          - "[there are|there's] {player_total:count} of us"
      - sentences: ["{player_total:count}"]
        requires_context: {awaiting: players}
  use_colours:
    data:
      - sentences: ["[just] use [ship|our|the] (colours|colors)"]
  youngest:
    data:
      - sentences:
          - "({player} is|{owner:player}) [the] (youngest|younger)"
          - "the youngest is {player}"
          - "{player} (starts|goes first)"
          - "can {player} (start|go first)"
  name_player:
    data:
      - sentences: ["[it's|it was|that's|that was] [me] {player} [is|did]", "(me|i am|i did|i'm the youngest)"]
        requires_context: {awaiting: [youngest, confirmation, player]}
  ready:
    data:
      - sentences: ["[<efi_okay>] (it's all|everything's|everything is|we're all) [already] set up [already]"]
        slots: {everything: true}
        requires_context: {awaiting: layout}
      - sentences:
          - "[<efi_okay>] [i'm|we're|we are] ready"
          - "next [step]"
          - "that's (all [of us]|everyone|everybody|it)"
          - "(nobody|no one) else"
          - "[the] same (players|as last time)"
      - sentences: ["[i|we|i've|we've] (got|did|done|flipped|swapped|turned) (it|them|that) [over]"]
        requires_context: {awaiting: [layout, roll, card]}
      - sentences: ["[let's|just] (go|start)"]
        requires_context: {awaiting: [same_players, variant, youngest, layout]}
  skip_lessons:
    data:
      - sentences: ["skip [it|that|this|the (rules|instructions|lesson)]", "we [already] know (how to play|the rules)"]

  set_timer:
    examples: [turn the timer off, set the timer to 45 seconds]
    data:
      - sentences: ["[turn|switch] <efi_timer> off", "(turn off|switch off|no|play without) <efi_timer>"]
        slots: {seconds: 0}
      - sentences: ["[turn|switch] <efi_timer> [back] on", "(turn on|switch on|use|play with) <efi_timer>"]
      - sentences:
          - "[set|change|make] <efi_our_timer> [to|for] {timer_length:seconds} [seconds]"
          - "[set|change|make] <efi_our_timer> [to|for] {timer_length:minutes} (minute|minutes)"
        metadata: {preferred: true}
      - sentences: ["[set|change|make] <efi_our_timer> [to|for] a minute"]
        slots: {minutes: 1}
        metadata: {preferred: true}
      - sentences:
          - "[set|change|make] <efi_our_timer> [to|for] {duration:seconds}"
          - "make (each search|the search|the searches|searches) [last] {duration:seconds} [long]"
          - "[give us|make it] {duration:seconds} (for each|per|a|each) search"
      # It may be for the oven, so a long one is asked about.
      - sentences:
          - "[set|start] [a] timer [to|for] {duration:seconds}"
          - "(set|start) a {duration:seconds} timer"
          - "make it {duration:seconds}"
        slots: {any_timer: true}
      - sentences: ["make (<efi_our_timer>|[the] (search|searches)) [{duration:seconds}|a bit] longer", "add {duration:seconds} to <efi_our_timer>"]
        slots: {direction: up}
      - sentences: ["make (<efi_our_timer>|[the] (search|searches)) [{duration:seconds}|a bit] shorter", "take {duration:seconds} off <efi_our_timer>"]
        slots: {direction: down}
  more_time:
    data:
      - sentences: ["[wait|no] (i'm|we're|we are|i am) not (done|finished) [yet]", "[wait|no] (i|we) (haven't|have not) finished [yet]"]
        requires_context: {awaiting: [search, rings]}
        metadata: {preferred: true}
      - sentences: ["[(i|we) need|give (me|us)|can (i|we) have] more time"]
      - sentences: ["[(i|we) need|give (me|us)|can (i|we) have|add] ({duration:seconds} (more|longer)|(another|an extra) {duration:seconds})"]
        requires_context: {awaiting: [search, rings]}
        metadata: {preferred: true}
  head_start:
    examples: [give Maya a head start]
    data:
      - sentences:
          - "(give {player}|{player} (gets|needs)) a head start"
          - "[a] head start [for {player}]"
          - "give (me|the youngest) a head start"
      - sentences: ["(no [more]|turn off [the]|stop the) head start"]
        slots: {wanted: false}
  real_chips:
    examples: [use real chips]
    data:
      - sentences: ["[let's|we'll|can we] (use|play with) [the|our] (real|own) chips", "real chips", "we'll draw (the|our own) chips"]
      - sentences: ["you draw the chips", "[let's] use (virtual|your|pretend) chips", "no real chips"]
        slots: {wanted: false}
  real_die:
    data:
      - sentences: ["[let's|we'll|can we] (use|roll|play with) (the|our|a) (real|own) (die|dice)"]
  late_droid:
    examples: [keep R2-D2 out of the first draws]
    data:
      - sentences:
          - "(keep|leave) (r 2 [d 2]|artoo) out [of the first (draws|chips)|at first|at the start]"
          - "make the game longer"
      - sentences: ["(put|mix) (r 2 [d 2]|artoo) back [in]"]
        slots: {wanted: false}
  auto_roll:
    examples: [roll again by yourself]
    data:
      - sentences: ["(roll [again]|re roll) (by yourself|automatically)", "keep rolling for us"]
      - sentences: ["(stop rolling|don't roll [again]) (by yourself|automatically|for us)"]
        slots: {wanted: false}
  last_round:
    examples: [last round]
    data:
      - sentences: ["[it's|this is|make this] [the] (last|final) round", "[it's] (bedtime|time for bed)", "1 more round"]
      - sentences: ["(cancel|forget|no) [the] last round", "it's not the last round"]
        slots: {wanted: false}
  finish:
    data:
      - sentences: ["[let's] (finish|stop|end it) (now|here) and (see who (won|wins|has won)|count the (points|chips))"]
