# The family, in any game. A block with `unless` gives way to a game that asks for names itself.
language: en
list_slots: [people, ages]

expansion_rules:
  at_game: "(at|in|of) {game}"
  anyone: "({usual_name:people}|{somebody:people})"
  years_old: "[and a half] years old"
  known_age: "{family:people} is [only|nearly] {years:ages} [and a half] [years old]"
  any_age: "<anyone> is [only|nearly] {years:ages} [and a half] [years old]"

lists:
  family: {values: []}  # the names that are known
  somebody: {wildcard: true}
  years: {range: {from: 1, to: 110, words: false}}

intents:
  scoreboard:
    examples: [who has the most wins]
    data:
      - sentences: ["(who has|who's) won [the] most [games]"]
        metadata: {unless: [set_championship]}
      - sentences:
          - "(who has|who's) won [the] most [games] (<at_game>|ever|altogether|overall|of all)"
          - "(who has|who's got) [the] most wins [<at_game>]"
          - "(who is|who's) ([the] best at {game}|the (family|overall) champion)"
          - "[what's|what is|read|tell (me|us)] (the|our) family (scoreboard|scores|score)"
          - "[what's|what is|read|tell (me|us)] [the] ({game} scoreboard|scoreboard for {game})"
          - "how many (games|times) (has|did) {family:people} (won|win) [<at_game>|{game}]"
          - "how many (games of {game} has {family:people} won|wins (does|has) {family:people} (have|got) [<at_game>])"
      - sentences:
          - "[what's|what is|read|tell (me|us)] [the|our] scoreboard"
          - "how many (games|times) has <anyone> won [<at_game>]"
        metadata: {unless: [set_championship]}
      - sentences: ["how many (games|times) have i won [<at_game>]"]
        slots: {mine: true}
        metadata: {unless: [set_championship]}
      - sentences: ["(what's|what is) the score", "(who's|who is) winning"]
        metadata: {unless: [score]}
  who_is_playing:
    data:
      - sentences: ["(who's|who is) playing [today|tonight]", "who are the players"]
        metadata: {unless: [players]}
      - sentences: ["(do you (know|remember)|what are) our names", "do you remember us"]
  set_family:
    data:
      - sentences:
          - "<anyone> and <anyone> are playing [today|tonight]"
          - "(the players are|our names are) (<anyone>|{usual_name:people} [{usual_name:people}] and {usual_name:people})"
        metadata: {unless: [set_players, name_players]}
      - sentences:
          - "<anyone> (is playing|wants to play) (too|as well)"
          - "my (name is|name's) <anyone>"
        slots: {too: true}
        metadata: {unless: [set_players, name_players]}
  tell_age:
    data:
      - sentences:
          - "<known_age> [[and] <known_age> [[and] <known_age>]]"
          - "<anyone> is [only|nearly] {years:ages} <years_old>"
          - "(my (name is|name's)|i'm) <anyone> and (i'm|i am) {years:ages} [and a half] [years old]"
        excludes_context: {awaiting: [players, name, youngest, search, rings, confirmation]}
      - sentences: ["<any_age> and <any_age> [and <any_age>]"]
        metadata: {unless: [operate, rings]}
  fix_name:
    data:
      - sentences:
          - "[no] (it's|i said|(my|her|his) name is) <anyone> not {family:old}"
          - "[no] (not {family:old} it's|{family:old} is called|change {family:old} to) <anyone>"
        metadata: {unless: [rename_player]}
  ask_age:
    data:
      - sentences: ["how old is {family:people}"]
  clear_scoreboard:
    data:
      - sentences: ["[<would_you>|<shall_we>] (clear|reset|erase|wipe|delete) (the|our) [family] scoreboard"]
  forget_us:
    data:
      - sentences:
          - "[<would_you>] forget ([all] about|all of) (us|me)"
          - "[<would_you>] forget (us [all]|me|everyone|everybody|our (names|family))"
          - "[<would_you>] (erase|delete|wipe) (our (names|data)|everything you know about us)"
