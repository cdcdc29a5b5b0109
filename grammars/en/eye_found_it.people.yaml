# Players who come, go or change their name, and chips that are put right.
language: en

lists:
  # Replaced in play, like `player`.
  owner: {values: [{in: "sam's", out: sam}, {in: "maya's", out: maya}]}
  # The host refuses words that are no name.
  newcomer: {wildcard: true}
  age: {range: {from: 1, to: 99, words: false}}

expansion_rules:
  efi_new: "({usual_name:player}|{newcomer:player})"
  efi_name: "({usual_name:name}|{newcomer:name})"
  efi_named_loosely: "([can you] (call {player}|(swap|replace) {player} (for|with))|{player} is (now|really|actually)|(it's not|i'm not) {player} (it's|it is|i'm))"
  efi_join: "(play|join|join in|join us|join the game|play with us|have a go|come back [in]) [too|as well|now|again]"
  efi_leave: "(go|leave|go to bed|go home|stop [playing]|drop out|quit)"
  efi_is: "({player} is|{owner:player})"
  efi_age: "({player:players} [is|he's|she's|who's]|{owner:players}) [only|just|nearly] {age:counts} [and a half] [years old]"
  efi_point: "(chip|point)"

intents:
  add_player:
    examples: [Zoe wants to play too]
    data:
      - sentences:
          - "<efi_new> (wants to|want to|would like to|is going to) <efi_join>"
          - "(can|could|may|let) <efi_new> <efi_join>"
          - "{newcomer:player} playing (too|as well)"
          - "<efi_new> (is|are) (joining [in|us|the game]|playing (too|as well|now))"
          - "[can (we|you)|let's] add [a [new] player [called]|in] <efi_new> [to the game|as a player|in|too|as well]"
          - "(we have|we've got|there's) (a new|another) player [called|named] <efi_new>"
          - "(new player|the new player is) <efi_new>"
          - "(deal|count) <efi_new> in"
          - "(you|we) forgot {usual_name:player}"
      - sentences:
          - "[can (we|you)|let's] add (a [new]|another|1 more) player"
          - "(someone|somebody) [else] wants to <efi_join>"
          - "can i (join [in]|play too)"
        metadata: {preferred: true}
      - sentences: ["[yes] (and|plus|but with|but add|but) <efi_new> (too|as well)", "[yes] (and|plus|but with|but add) <efi_new>"]
        requires_context: {awaiting: same_players}
  remove_player:
    examples: [Maya has to go to bed]
    data:
      - sentences:
          - "{player} (has to|needs to|has got to|wants to|must) <efi_leave> [now]"
          - "<efi_is> (leaving [the game]|out [of the game]|going (to bed|home)|not playing [anymore|any more|today]|dropping out) [now]"
          - "{player} (left|has left|has gone [to bed|home]|went (to bed|home)|(isn't playing|doesn't want to play) [anymore|any more])"
          - "[can (we|you)|let's] (remove {player} [from the game]|take {player} out [of the game]|(carry on|go on|play) without {player})"
      - sentences: ["(someone|somebody) (is leaving|has to <efi_leave>)", "remove a player"]
      - sentences: ["[yes] [but] (without|not|no) {player} [this time|today]"]
        requires_context: {awaiting: same_players}
  rename_player:
    examples: [change Maya to Zoe]
    data:
      - sentences:
          - "[can you] (rename {player} [to|as]|change ({player}|{owner:player} name) to) <efi_name> [instead|from now on]"
          - "({player} is called|{owner:player} ([real] name is|called)|{player} wants to be called) <efi_name> [now]"
          - "[can] <efi_name> (take|takes|is taking|will take) ({owner:player} (place|ship)|over (from|for) {player})"
          - "[can] <efi_name> (play|plays|is playing) instead of {player}"
          - "((my|his|her) name is|(my|his|her) name's) <efi_name> not {player}"
          - "(my|his|her) name (isn't|is not) {player} (it's|it is) <efi_name>"
          - "<efi_named_loosely> {usual_name:name} [instead|now]"
          - "[no|sorry] (it's|it is|i'm|i said) {usual_name:name} not {player}"
          - "(no|sorry) (it's not|i'm not) {player} (it's|it is|i'm) {usual_name:name}"
      # In these, a rare name could be any word: "it's plainly not Dad".
      - sentences:
          - "<efi_named_loosely> {newcomer:name} [instead|now]"
          - "(it's|it is|i'm|i said) {newcomer:name} not {player}"
        slots: {doubtful: true}
      - sentences: ["[can you] (call me|change my name to) <efi_name> [instead]", "[actually] (my name is|my name's|i want to be called) <efi_name>"]
        requires_context: {awaiting: [same_players, youngest, layout, roll, card, rings]}
      - sentences: ["rename {player}", "change {owner:player} name"]
        metadata: {preferred: true}
  names_again:
    data:
      - sentences: ["[we want to|can we|let's] use our (real|own) names", "[can we|let's] (change|redo) the names"]
  skip_turn:
    examples: [skip this turn]
    data:
      - sentences:
          - "[<efi_ask>] (skip|miss|pass) (my|his|her|this|their|a|the|{owner:player}) [next] (turn|go)"
          - "[<efi_ask>] skip ({player}|me|him|her)"
          - "({player} (sits|will sit)|<efi_is> sitting|i'll sit|i'm sitting) (out [this (turn|1|round)]|this (turn|1|round) out)"
          - "{player} passes"
      - sentences: ["[i|i'll] pass", "next player"]
        requires_context: {awaiting: roll}
        metadata: {preferred: true}
  set_turn:
    data:
      - sentences: ["[no|actually] (it's|it is|it should be) {owner:player} (turn|go) [now]"]
  ages:
    data:
      - sentences: ["<efi_age> [[and] <efi_age> [[and] <efi_age> [[and] <efi_age>]]]"]
        requires_context: {awaiting: [youngest, age]}
        metadata: {preferred: true}
      - sentences: ["[he's|she's|he is|she is|i'm|i am] [only|just|nearly] {age:counts} [and a half|and 3 quarters] [years old]"]
        requires_context: {awaiting: age}
        metadata: {preferred: true}
  oldest:
    data:
      - sentences: ["({player} is|{owner:player}) [the] (oldest|older|eldest|biggest)", "[well] [it's] [definitely|certainly|obviously] not {player}"]
        requires_context: {awaiting: youngest}
  player_done:
    data:
      - sentences: ["({player} [is|has]|{owner:player}|he's|she's) [all] (done|finished) [searching|looking|already]"]
        requires_context: {awaiting: search}
  give_chip:
    examples: [give Maya a point]
    data:
      - sentences:
          - "(give {player}|{player} (gets|should get|should have got)) (a|1|another|an extra|1 more) <efi_point>"
          - "(add|give) (a|1) <efi_point> (to|for) {player}"
          - "(give|move) ({owner:giver} [last] <efi_point>|(a|1) <efi_point> from {player:giver}) to {player}"
          - "(it|that) wasn't {owner:giver} <efi_point> it was {owner:player}"
          - "(that|the|the last) <efi_point> (was|is|should be) {owner:player} not {owner:giver}"
          - "(it|that) was {owner:player} <efi_point> not {owner:giver}"
      - sentences:
          - "(that|the|the last) <efi_point> (was|is|should be) ({owner:player}|for {player})"
          - "(it|that) was {owner:player} <efi_point>"
          - "give (that|the|the last) <efi_point> to {player} [instead]"
        slots: {latest: true}
  take_chip:
    data:
      - sentences: ["(take [away|back]|remove) (a|1) <efi_point> (off|from|away from|back from) {player}"]
  set_points:
    data:
      - sentences:
          - "[no|actually] {player} (has|has got|should have|should be on|is on) {ring_number:count} (points|chips)"
          - "[no|actually] {player} (should have|should be on) {ring_number:count} (point|chip)"
          - "(set|change|make) {owner:player} (score|points) [to] {ring_number:count}"
