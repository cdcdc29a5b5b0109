# The labels of the live terminal view, and of the "what can I say" card.
product: Tabletop
no_game: "No game yet. Try: {wake_word}, let's play Guess Who."
type_here: "Type here. Try \"help\". Ctrl-C leaves, and keeps the game."
activity:
  typed: Typed play
  deaf: No microphone
  listening: "Listening for \"{wake_word}\""
  awake: Go ahead
  speaking: Speaking
playing: Playing
over: Game over
paused: paused
setting_up: Setting up
death_star: Death Star
"yes": "yes"
"no": "no"

guess_who:
  turn: {player: Your turn, assistant: My turn, red: "Red's turn", blue: "Blue's turn", named: "{name}'s turn"}
  wins: {player: You win!, assistant: I win!, red: Red wins!, blue: Blue wins!, named: "{name} wins!"}
  score: "score: {points}"
  points: {player: "you {count}", assistant: "me {count}", red: "Red {count}", blue: "Blue {count}", named: "{name} {count}"}
  standing: "{yours} up for you, {mine} for me"
  way: {easy: easy, normal: normal, sharp: sharp, standard: "", challenge: challenge}

eye_found_it:
  turn: "{name}'s turn"
  searching: "Search for card {slot}!"
  wins: {one: "{names} wins!", other: "{names} share the win!"}
  face: {flip: Flip, asteroid: Asteroid, new_card: New card, search: Search}
  rings: {one: 1 ring, other: "{count} rings"}
  rings_each: "{count} rings each"
  chips: {one: 1 chip left, other: "{count} chips left"}
  damaged: damaged
  repairing: repairing
  last_round: last round

unlock:
  choosing: Choose an adventure
  hints: {one: 1 hint, other: "{count} hints"}
  penalties: {one: 1 penalty, other: "{count} penalties"}
  wrong_codes: {one: 1 wrong code, other: "{count} wrong codes"}
  cards: Cards
  overtime: overtime
  won: You made it!

# The phrases themselves are the `examples` in the grammars. These lists are not variants.
card:
  title: "{game}: what can I say?"
  how: "Start with \"{wake_word}\". Just after it has asked you something, simply answer."
  footer: These are examples, and your own words often work too. Tabletop is unofficial.
  capitals: [I, Guess Who, Eye Found It, Unlock]
  question_words: [what, "what's", which, who, whose, where, how, is, does, have]
  heading:
    asking: Ask and guess
    board: Help with your board
    ways: Ways to play
    referee: Two people, with a referee
    turn: On your turn
    search: After a search
    questions: Ask
    cards: Cards, codes and machines
    stuck: When you are stuck
    clock: Clock and score
    booklet: With a boxed adventure's booklet
    own: More
    common: In any game
  order:
    guess_who: [asking, board, ways, referee]
    eye_found_it: [turn, search, questions, ways]
    unlock: [cards, stuck, clock, booklet, ways]
  sections:
    guess_who:
      asking: [ask, ask_two, ask_letter, ask_alphabet, ask_list, guess]
      board: [fact, describe, who_has, remaining, flip, suggest]
      ways: [deal, choose_starter, set_level, set_variant, set_championship, score]
      referee: [set_referee, next_turn, won, lost]
    eye_found_it:
      turn: [roll, rolled, fly, stay, place_ship, replace_card]
      search: [search_done, rings, ring_counts, rings_each, most_rings, chip_drawn]
      questions: [whose_turn, score, ships, dispute]
      ways: [set_timer, head_start, real_chips, late_droid, auto_roll, last_round]
    unlock:
      cards: [code, reveal, combine, list_cards, penalty, machine]
      stuck: [hint, solution, hidden_object, review_hints, review_events]
      clock: [time, resume, give_up, score, share_result, history]
      booklet: [code_was_right, code_was_wrong, finish]
      ways: [list_adventures, set_option, list_options]
