player_count: "Eye Found It needs {least} to {most} players, and --players names {count}."
bad_name: "'{name}' cannot be a player's name: use a word that can be said aloud."
long_name: "The player's name '{name}...' is too long: the limit is {limit} characters."
same_name: "Two players are called '{name}'. Give each a different name."
variant: "Eye Found It has no variant '{name}'. Choose from: {known}."
foreign_flag: "--{flag} does not apply to Eye Found It."
no_search: "{path}: the die needs at least one search side, or no game could end."
flag_variant: "Eye Found It: beginner, expert or room; add ,together to play against the Empire"
flag_players: Eye Found It's players, in turn order
