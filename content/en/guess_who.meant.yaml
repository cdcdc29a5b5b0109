# What follows "Did you mean:". The format is in common.meant.yaml.
meant:
  deal: {any: I should deal you new characters}
  skip_setup: {any: you have your own cards}
  just_one: {any: only one of yours is}
  change_answer: {any: [change your last answer, "change your answer about {trait}"]}
  choose_starter:
    starter=player: you go first
    starter=assistant: I go first
    starter=player+next_game=yes: you go first next time
    starter=assistant+next_game=yes: I go first next time
  set_level:
    level=easy: ["I should go easy", "I should go easy on {names}"]
    level=easier: ["make it easier", "make it easier for {names}"]
    level=harder: ["make it harder", "make it harder for {names}"]
    level=normal: ["play at the normal level", "the normal level for {names}"]
    level=sharp: ["I should play my very best", "I should play my very best against {names}"]
    level=auto: ["I pick the level", "I pick the level for {names}"]
  set_variant:
    variant=challenge: play with two characters each
    variant=standard: play with one character each
  set_referee:
    referee=yes: I should be the referee
    referee=no: you play against me
  set_championship:
    championship=yes: ["start a championship", "best of {best_of}", "first to {first_to}"]
    championship=no: no championship
    championship=yes+tournament=yes: start a tournament
    any: ["best of {best_of}", "first to {first_to}"]
  set_flipping:
    name_flips=always: I should always say who to flip
    name_flips=never: I should stop saying who to flip
  set_team:
    team=yes: play as a team
    team=no: take turns against me
  name_players:
    any: "the players are {names}"
    team=yes: "{names} are a team"
    team=no: "{names} take turns against me"
  add_player:
    any: [someone is joining, "{names} wants to join"]
    team=yes: [someone is joining your team, "{names} joins your team"]
  remove_player: {any: "we go on without {names}"}
  rename_player: {any: ["your name is {names}", "{old_name} is called {names}"]}
  next_turn: {any: it's the next player's turn}
  name_turn: {any: "it's {names}'s turn"}
  name_side: {result=won: "{names} won", result=lost: "{names} lost", any: "{names} is {side}"}
  won: {any: [the guess was right, "{side} won"]}
  lost: {any: [the guess was wrong, "{side} lost"]}
  swap_sides: {any: swap colours}
meant_value:
  side: {any: "{name}"}
  names: {any: "{name}"}
  old_name: {any: "{name}"}
