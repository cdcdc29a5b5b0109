# What follows "Did you mean:". The format is in common.meant.yaml.
meant:
  set_variant:
    variant=room: a hunt around the room
    any: "the {variant} game"
  set_players: {any: "the players are {names}"}
  other_names: {any: "the players are {names}"}
  player_total: {any: "there are {count} of you"}
  use_colours: {any: go by your ships' colours}
  names_again: {any: give me your names again}
  youngest: {any: [you are the youngest, "{player} is the youngest"]}
  oldest: {any: "{player} is the oldest"}
  name_player: {any: "{player}"}
  ready: {any: you're ready, everything=yes: it's all set up}
  skip_lessons: {any: you know how to play}
  roll: {any: I should roll the die}
  rolled:
    face=search: [you rolled a search, "you rolled search {slot}"]
    any: ["you rolled {face}", "you rolled {before}, and then {face}", "you rolled search {slot}"]
  fix_roll:
    face=search: [it was really a search, "it was really search {slot}"]
    any: "it was really {face}"
  same_roll: {any: you rolled the same again}
  fly:
    then_roll=yes: "fly to {planet}, and then I roll"
    face=search: "you flew to {planet} and rolled search {slot}"
    any: [you want to fly, "fly to {planet}", "fly to the {label} planet", "you flew to {planet} and rolled {face}",
          "you flew to {planet} and rolled search {slot}"]
  stay: {any: your ship stays where it is}
  place_ship: {any: ["your ship is on {planet}", "{player} is on {planet}"]}
  replace_card: {any: [I should choose the card to swap, "swap card {slot}", "swap the {label}"]}
  other_card: {any: try another card}
  search_done: {any: the search is over}
  more_time: {any: [you need more time, "add {seconds}"]}
  number: {any: "{count}"}
  rings:
    count=0: [you found none, "{player} found none"]
    any: ["you found {count}", "{player} found {count}"]
  adjust_rings:
    fewer=yes: ["{player} found {count} fewer", "you found {count} fewer"]
    any: ["{player} found another", "{player} found {count} more", "you found {count} more"]
  fix_count: {any: "change that count to {count}"}
  move_count: {any: "that count was for {player}"}
  swap_counts: {any: "swap the counts of {players}"}
  rings_each:
    count=0: [nobody found any, "{players} found none"]
    count=0+rest=yes: nobody else found any
    rest=yes: "everyone else found {count}"
    any: ["everyone found {count}", "{players} found {count} each"]
  team_rings: {any: "together you found {count}"}
  most_rings: {any: [it's a tie, "{players} found the most"]}
  same_rings: {any: [the same number again, "the same as {like}", "{player} found the same as {like}", "{player} found the same"]}
  all_rings:
    any: [you used all your rings, "{player} used every ring"]
    everyone=yes: everyone used all their rings
  chip_drawn: {any: ["you drew {chip}", "{player} drew {chip}"]}
  give_chip:
    latest=yes: [that chip went to the wrong player, "that chip should go to {player}"]
    any: ["give {player} a chip", "move a chip from {giver} to {player}"]
  take_chip: {any: "take a chip from {player}"}
  set_points: {any: ["change your points to {count}", "change {player}'s points to {count}"]}
  set_timer:
    seconds=0: turn the timer off
    direction=up: [make the timer longer, "add {seconds} to the timer"]
    direction=down: [make the timer shorter, "take {seconds} off the timer"]
    any_timer=yes: "set the timer to {seconds}"
    minutes=1: set the timer to a minute
    any: [turn the timer on, "set the timer to {seconds}", "set the timer to {minutes} minutes"]
  head_start:
    wanted=no: [no head start, "no head start for {player}"]
    more=yes: "a bigger head start for {player}"
    any: [give someone a head start, "a head start for {player}", "a head start of {seconds} for {player}"]
  handicap:
    wanted=no: "{player} needn't wait"
    more=yes: "{player} should wait longer"
    any: ["{player} should start late", "{player} should wait {seconds}"]
  fair_play: {any: make it fair for all ages, wanted=no: everyone starts at once}
  together: {any: play as one team, wanted=no: play against each other}
  real_chips: {any: you draw real chips, wanted=no: I draw the chips}
  late_droid: {any: keep R2-D2 out of the first draws, wanted=no: R2-D2 can come at any time}
  auto_roll: {any: I should roll again unasked, wanted=no: I should wait before I roll again}
  last_round: {any: make this the last round, wanted=no: it's not the last round after all}
  add_player: {any: [someone is joining, "{player} wants to join"]}
  remove_player: {any: [someone is leaving, "{player} is leaving the game"]}
  rename_player: {any: ["change {player}'s name", "{player} is called {name}", "your name is {name}"]}
  team_up: {any: [play in teams, "{players} are a team", "{players} and {newcomer} are a team"]}
  skip_turn: {any: [skip this turn, "{player} sits out a turn"]}
  set_turn: {any: "it's {player}'s turn"}
  label_card: {any: ["the card shows {label}", "card {slot} shows {label}"]}
  label_planet: {any: ["your planet is called {label}", "{planet} is called {label}"]}
  planet_set: {any: [you have my printed planets, "you have planet set {number}"], wanted=no: you're using the box}
  side: {any: "the {side} side is up"}
meant_value:
  planet: {death_star: the Death Star, any: "planet {value}"}
  face: {flip: a flip, asteroid: an asteroid, new_card: new card, search: a search}
  before: {flip: a flip, asteroid: an asteroid, new_card: new card}
  chip: {point: a one-point chip, r2d2: R2-D2}
  player: {any: "{name}"}
  players: {any: "{name}"}
  names: {any: "{name}"}
  name: {any: "{name}"}
  like: {any: "{name}"}
  giver: {any: "{name}"}
  newcomer: {any: "{name}"}
