# Who plays Guess Who, and how: names, teams, levels, championships and tournaments.
language: en
start:
  - sentences: ["[let's|can we|i want to|we want to] (play|start|have|do) [the|a] [guess who] tournament"]
    slots: {championship: true, tournament: true}
  - sentences:
      - "[let's|can we|we want to] [play|start|have|do] [a] [guess who] tournament (for|with|between) {names:who}"
      - "{names:who} (want|would like) [to (play|have)] a [guess who] tournament"
    slots: {tournament: true}
  - sentences:
      - "[let's|can we|we want to] [play|start|have|do] [a] guess who [tournament] (for|with) (3|three|4|four|5|five|6|six) [players|people|of us]"
      - "(3|three|4|four|5|five|6|six) of us (want|would like) to play guess who"
    slots: {tournament: true}
    metadata: {preferred: true}
  - sentences: ["[let's|can we|i want to] play guess who with (2|two) (secrets|characters|cards) [each]"]
    slots: {variant: challenge}
  - sentences:
      - "[can you|will you] (referee|be the referee for|keep score for) [our|a|the] (guess who challenge [game]|challenge game [of guess who])"
      - "[can we|let's|we want to] play [the|a] [guess who] challenge [game] ([against|with] (each other|one another)|with you as [the] referee)"
    slots: {referee: true, variant: challenge}
  - sentences: ["[[let's|can we|i want to] play] guess who (best of {number:best_of}|first to {number:first_to})", "[let's|can we|i want to] play best of {number:best_of} [at|games of] guess who"]
    slots: {championship: true}
  - sentences:
      - "{usual_name:who} (wants|would like) to play guess who [(against|with) you]"
      - "(can|could) {usual_name:red} [and {usual_name:blue}] play guess who [(against|with) you]"
      - "{names:red} and {names:blue} (want|would like) to play guess who [(against|with) you]"
  - sentences:
      - "[<gw_gather>] <gw_we> play guess who [and] ({usual_name:who} (is|will be)|{names:who}'s) ((going|playing|up) against|playing|taking on) you [<gw_age>]"
  - sentences: ["{names:who} (want|would like) to play guess who (as a team|together)"]
    slots: {team: true}
  - sentences: ["{names:red} (versus|against) {names:blue} at guess who"]
    slots: {referee: true}

lists:
  players_own: {values: []}  # "Maya's", for each name that is known

expansion_rules:
  gw_name: "({family:names}|{usual_name:names}|{names})"
  # Where any word could stand, as in "I'm hungry", only a likely name will do.
  gw_likely: "({family:names}|{usual_name:names})"
  gw_own: "({players_own:names}|{names}'s)"
  gw_several: "[<gw_likely> [<gw_likely>]] <gw_name> and <gw_name>"
  gw_we: "[let's|can we|could we|we want to|we'd like to|we'll|i want to]"
  gw_gather: "[okay|right] (everybody|everyone|all of you|kids) [sit down|come here|listen]"
  gw_age: "(she's|he's) [only] (4|four|5|five|6|six|7|seven|8|eight|9|nine|10|ten)"
  gw_team: "(as a team|in a team|on the same team|as one team|together)"
  gw_by_turns: "(by turns|in turns|one at a time|one game each|a game each)"
  gw_next_game: "(next (time|game|round)|[in] the next (game|round|one))"
  gw_flip: "(who|which ones) to (flip|put|knock) [down]"

intents:
  name_players:
    data:
      - sentences:
          - "(the players are|our names are|we are|we're) <gw_several>"
          - "<gw_several> (are playing|want to play|will play) [you|against you|today|now]"
          - "(i'm|i am|my name is|my name's) <gw_name> and (this is|that's|he's|she's|my (brother|sister|friend) is) <gw_name>"
          - "(it's|this is) [<gw_likely> [<gw_likely>]] <gw_likely> and <gw_likely> [playing]"
          - "[it's] (just|only) <gw_likely> [is playing|playing] [now|today]"
          - "<gw_likely> is playing [on (his|her) own|alone|by (himself|herself)|today]"
        excludes_context: {awaiting: [turn, side]}
      - sentences: ["[the players are|we are|we're|it's] <gw_likely> [<gw_likely> [<gw_likely> [<gw_likely>]]] <gw_name> and <gw_name> [are playing]"]
        requires_context: {awaiting: turn}
        metadata: {preferred: true}
      - sentences: ["<gw_several> (are|will be|want to be) (a|one|on the same) team", "<gw_several> (are playing|want to play|will play) [you] <gw_team>", "<gw_several> (against|versus) (you|the computer)"]
        slots: {team: true}
        metadata: {preferred: true}
      - sentences: ["<gw_several> (are taking|will take|want to take|take) turns", "<gw_several> (are playing|want to play|will play) [you] <gw_by_turns>"]
        slots: {team: false}
        metadata: {preferred: true}
      - sentences: ["<gw_several>", "<gw_likely> [<gw_likely> [<gw_likely>]]", "{names}"]
        requires_context: {awaiting: players}
      - sentences: ["(there are|there's|we have|we've got) (3|three|4|four|5|five|6|six) (of us|players)", "(can i|can we|let me) tell you our names"]
  add_player:
    examples: [My name is Sam.]
    data:
      - sentences:
          - "[hello|hi] [and] (my name is|my name's|i'm called|i am called|(his|her) name is|(he's|she's) called) <gw_name>"
          - "[hello|hi] [and] (i'm|i am|this is) <gw_likely> [here]"
          - "<gw_name> (wants to|would like to|is going to) (join [in|us]|play (too|as well|now|next)|have a (go|turn))"
          - "<gw_likely> (wants (to play|a go|a turn)|is here)"
          - "<gw_name> is (playing (too|as well|now)|joining [in|us])"
          - "(can|could|let) <gw_name> (join [in|us]|play (too|as well|now|next)|have a (go|turn))"
          - "(can|could|let) <gw_likely> play"
          - "add <gw_name> [to the (game|team|tournament)]"
        excludes_context: {awaiting: side}
      - sentences: ["add (a|another) player", "(someone|somebody) else wants to (play|join [in])", "can i (join in|play too)",
          "my [little|big] (brother|sister|friend|cousin) wants (to (play|join [in]|have a go)|a (go|turn)) [too|as well|now]",
          "can my [little|big] (brother|sister|friend|cousin) ((go|play) after me|join in|play too)"]
        metadata: {preferred: true}
      - sentences: ["<gw_likely> is (on my team|helping me)", "(can|will) <gw_likely> (be on my team|help [me])", "(mummy's|mommy's|mum's|mom's|daddy's|dad's) (on my team|helping me)"]
        slots: {team: true}
  remove_player:
    data:
      - sentences:
          - "{family:names} (has to|needs to|wants to) (go [home|to bed]|leave|stop [playing])"
          - "{family:names} (is leaving|is going (home|to bed)|has (gone [home|to bed]|left)|left|went (home|to bed)|(isn't|is not) playing [any more|anymore]|doesn't want to play [any more|anymore])"
          - "(remove|(play|carry on) without) {family:names}"
          - "take {family:names} out [of the (game|team|tournament)]"
  rename_player:
    data:
      - sentences:
          - "[can you] (rename {family:old_name} [to]|change ({family:old_name}|{players_own:old_name} name) to|call {family:old_name}) <gw_name> [instead]"
          - "({family:old_name} (is called|wants to be called)|{players_own:old_name} name is) <gw_name>"
          - "[no] (it's|i'm|i said|(my|his|her) name is|my name's) <gw_name> not {family:old_name}"
          - "[no] (not|it's not|i'm not|i am not|(my|his|her) name (isn't|is not)) {family:old_name} (it's|i'm|i am|i said) <gw_name>"
          - "[can you] (call me|change my name to) <gw_name> [instead]"
        metadata: {preferred: true}
  tell_age:
    data:
      - sentences: ["(i'm|i am) [only|nearly] {years:ages} [and a half] [years old]", "(he's|she's) [only] {years:ages} [and a half] [years old]"]
        excludes_context: {awaiting: [answer, confirmation]}
      - sentences:
          - "((his|her) (name is|name's)|(he's|she's) called|this is) ({usual_name:people}|{somebody:people}) [and] (he's|she's|he is|she is) [only|nearly] {years:ages} [and a half] [years old]"
          - "(i'm|my name is|my name's) {usual_name:people} (i'm|i am) [only|nearly] {years:ages} [and a half] [years old]"
  set_team:
    data:
      - sentences: ["<gw_we> (play <gw_team>|be a team|team up)", "(we're|we are) (a team|playing <gw_team>|on the same team)"]
        slots: {team: true}
      - sentences: ["<gw_we> (take turns [to play you|playing you]|play [you] <gw_by_turns>|have (a|one) game each)", "(we're|we are) (taking turns|not a team)"]
        slots: {team: false}
  name_turn:
    data:
      - sentences: ["(<gw_own>|<gw_likely> is) up [now|next]"]
      - sentences: ["[now] [it's] <gw_own> (turn|go|game) [now|next]", "<gw_likely> ((is|goes) next|wants to ask [one])"]
        excludes_context: {awaiting: [turn, side]}
      - sentences: ["<gw_likely> (goes first|starts)"]
        excludes_context: {awaiting: [turn, side]}
  name_side:
    data:
      - sentences: ["[no] [it's] [the] other way (round|around) ({names} is|{names}'s) {side}", "[no] {names}'s {side}", "[no] ({names}'s|{names} is) the {side} one"]
        requires_context: {awaiting: turn}
        metadata: {preferred: true}
      # So that the recogniser leans towards names that it has not been told.
      - sentences: ["<gw_likely> (won|wins|guessed right)"]
        requires_context: {awaiting: turn}
        slots: {result: won}
      - sentences: ["<gw_likely> (lost|guessed wrong|got it wrong)"]
        requires_context: {awaiting: turn}
        slots: {result: lost}
      - sentences: ["{names} (beat|beats) {names:winner}", "the winner (is|was) {names}"]
        requires_context: {awaiting: [turn, winner]}
        slots: {result: won}
      - sentences: ["[it was] {family:names} [did|won]"]
        requires_context: {awaiting: winner}
        slots: {result: won}
        metadata: {preferred: true}
      - sentences: ["{family:names} (lost|guessed wrong)"]
        requires_context: {awaiting: winner}
        slots: {result: lost}
  swap_sides:
    data:
      - sentences: ["<gw_we> (swap|switch|change) (colours|colors|sides|boards)", "[no] [it's] [the] other way (round|around)", "we (swapped|have swapped|switched) (colours|colors|sides|boards)"]
  set_championship:
    data:
      - sentences: ["<gw_we> [play|start|have|do] [a|the] [new] tournament [(for|with) (3|three|4|four|5|five|6|six) [players|people|of us]]"]
        slots: {championship: true, tournament: true}
        metadata: {preferred: true}
      - sentences:
          - "<gw_we> [play|do|have|start|make it] [a] [new] [championship] (best [out] of {number:best_of}|first [one] to {number:first_to}) [games|wins|points] [championship]"
          - "<gw_we> [play|do|make it] best [of] {number:first_to} out of (3|three|5|five|7|seven)"
          - "<gw_we> play [up] to {number:first_to} [games|wins|points]"
        slots: {championship: true}
  set_variant:
    data:
      - sentences: ["<gw_we> (do|try|play) the {variant} (one|game|version)"]
      - sentences: ["[can you] (referee|be (our|the) referee for) [the|a] {variant} [game]"]
        slots: {referee: true}
  set_referee:
    data:
      - sentences: ["<gw_we> play (against|with) you (now|instead)", "(we|i) want to play you [now|instead]"]
        slots: {referee: false}
      - sentences: ["[it's] (just|only) me", "[me] against you", "[just] me and you"]
        requires_context: {awaiting: players}
        slots: {referee: false}
        metadata: {preferred: true}
  set_level:
    data:
      - sentences: ["[play|make it] {level} [level] for <gw_likely>", "put <gw_likely> on [the] {level} [level]"]
      - sentences: ["go easy on <gw_likely>"]
        slots: {level: easy}
      - sentences: ["make it easier for <gw_likely>"]
        slots: {level: easier}
      - sentences: ["make it harder for <gw_likely>"]
        slots: {level: harder}
      - sentences: ["((keep|leave) (it|the level) [on]|stay on|always play) {level} [for <gw_likely>]", "(keep|leave) <gw_likely> on {level}"]
        slots: {held: true}
      - sentences: ["you (pick|choose) the level [for <gw_likely>]"]
        slots: {level: auto}
  set_flipping:
    data:
      - sentences: ["(always tell|keep telling) (me|us|her|him) <gw_flip>", "tell (me|us|her|him) <gw_flip> (every time|each time|every turn)", "(i|he|she) can't read [yet]"]
        slots: {name_flips: always}
      - sentences: ["(stop telling|don't tell) (me|us|her|him) <gw_flip>", "stop (saying|reading) [out] [all] the names"]
        slots: {name_flips: never}
  should_guess:
    examples: ["Should I guess now?"]
    data:
      - sentences: ["(should|shall) (i|we) [make a] guess [now|yet]", "(is it time|am i ready|are we ready) to guess [now|yet]"]
  choose_starter:
    data:
      - sentences: ["(i|i'll|we|(i|we) want to|let me|can (i|we)) (start|go first) <gw_next_game>", "<gw_next_game> (i|we|can i) (start|go first)", "me first <gw_next_game>"]
        slots: {starter: player, next_game: true}
      - sentences: ["you [can] (start|go first) <gw_next_game>"]
        slots: {starter: assistant, next_game: true}
  who_starts_next:
    data:
      - sentences: ["who (starts|goes first|will start|will go first|gets to (start|go first)) (<gw_next_game>|next)", "(who's|who is) (starting|going first|first) <gw_next_game>", "(who plays|who's playing|who is playing|whose game is) next"]
  deal:
    data:
      - sentences: ["(can|could) (i|we) (have|get) [some|two] (different|new|other) (cards|characters|ones|people)", "(i|we) don't (want|like) (those|these|them) [ones|two|cards]", "(we want|give us) [some] (different|new|other) (cards|characters|ones)"]
  undo:
    data:
      - sentences: ["take (that|the) point (away|back|off)", "that (one|game|point) (doesn't|didn't|shouldn't) count", "that (doesn't|didn't) count"]
        requires_context: {awaiting: turn}
  who_is_playing:
    data:
      - sentences: ["(who's|who is) (red|blue) [again]", "(what|which) (colour|color) am i"]
        requires_context: {awaiting: turn}
        metadata: {preferred: true}
  change_answer:
    data:
      - sentences: ["[sorry|actually] (i|we) (lied|fibbed|told a (lie|fib))"]
  score:
    data:
      - sentences: ["did (i|we) get (a|the) point"]
  "yes":
    data:
      - sentences: ["[yes|okay] (i|i've|i have|we|we've) (got|picked|chosen|chose|found) (my|our) (guy|person|character|one|card)"]
        requires_context: {awaiting: cards}
  chat:
    data:
      - sentences: ["[wait|hang on] (i'm|we're) [still|just] (picking|choosing|getting|finding|looking for) (my|our) (guy|person|character|one|card)"]
        slots: {topic: picking}
  help:
    data:
      - sentences: ["[do you mean|you mean|are (they|them|those)] the (little|small) ones [with [the] (faces|pictures) on]"]
        requires_context: {awaiting: cards}
        slots: {topic: cards}
        metadata: {preferred: true}
      - sentences: ["(will|does) the score (be kept|be saved|stay|get lost)", "(do i|do we|will i) lose if (i|we) (stop|quit)"]
        slots: {topic: quitting}
      - sentences: ["how do we play <gw_team>"]
        slots: {topic: team}
      - sentences: ["(what's|what is) a tournament", "how does (a|the) tournament work"]
        slots: {topic: tournament}
      - sentences: ["why (didn't|don't) (i|we) get (a|the) point", "where's my point"]
        slots: {topic: no_point}
