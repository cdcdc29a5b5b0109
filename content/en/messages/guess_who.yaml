unknown_character: "there is no character '{name}'. Did you mean '{near}'?"
unknown_look: "there are no words for the look '{look}'. Check its spelling, or add it under 'trait' in content/en/guess_who.yaml."
fixed_trait: "'{look}' comes from the game's table, so it cannot be changed here."
bad_option: "Guess Who has no {option} '{value}'. Choose from: {choices}."
bad_players: "--players needs 1 to {most} different names of up to {length} letters. In Guess Who a colour cannot be one."
foreign_option: "--{option} does not apply to Guess Who."
board_out: the PDF to write
board_written: "Wrote {path}: the board on page 1, and secret cards to cut out on page 2."
flag_variant: "Guess Who: standard, challenge or mind_reader"
flag_level: "Guess Who: easy, normal or sharp"
flag_players: "Guess Who: who takes turns to play the assistant"
command_board: write a printable Guess Who board
