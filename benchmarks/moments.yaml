# The moments of a game at which blind lines are typed. `said` leads there; `+N` waits.
hello: {where: The assistant has just been switched on}
gw_cards: {where: Guess Who is starting, said: [let's play guess who], shown: 1}
gw_dealt: {where: Guess Who without the box, seed: 5, said: [let's play guess who, "no"]}
gw_first_question: {where: "Guess Who, the child's first turn", game: guess_who, seed: 3}
gw_answer: {where: "Guess Who; the child holds Chewbacca", game: guess_who, seed: 3, said: [is it a jedi], shown: 1}
gw_answer_later:
  {where: "Guess Who; the child holds Chewbacca", game: guess_who, seed: 8, said: [is it a droid, "no", is it human], shown: 3}
gw_just_answered:
  {where: "Guess Who, the child's turn again", game: guess_who, seed: 3, said: [is it a jedi, "no"]}
gw_late:
  {where: "Guess Who, with few characters left", game: guess_who, seed: 3, said: [is it a jedi, "no", is it a baddie, "no", is it human, "no", who is left], shown: 3}
gw_read_back: {where: "Guess Who, after a guess", game: guess_who, seed: 3, said: [is it yoda], shown: 1}
gw_which_darth: {where: Guess Who, game: guess_who, seed: 3, said: [is it darth], shown: 1}
gw_over: {where: Guess Who has ended, game: guess_who, seed: 3, said: [is it yoda, "yes"], shown: 1}
gw_challenge: {where: "The challenge game, the child's turn", game: guess_who, seed: 2, options: {variant: challenge}}
gw_challenge_answer:
  {where: "The challenge game; the child holds Yoda and Darth Vader", game: guess_who, seed: 2, options: {variant: challenge}, said: [is either a jedi], shown: 1}
gw_referee:
  {where: Two children play each other with the box, said: [let's play guess who, be our referee, lily is red and ben is blue]}
efi_variant: {where: Eye Found It is starting, said: [let's play eye found it], shown: 1}
efi_players: {where: Eye Found It is starting, said: [let's play eye found it, beginner], shown: 1}
efi_youngest: {where: Eye Found It is starting, said: [let's play eye found it, beginner, "leo, priya and dad"], shown: 1}
efi_layout: {where: Laying out Eye Found It, said: [let's play eye found it, beginner, "leo, priya and dad", leo], shown: 1}
efi_turn: &table {where: "Eye Found It, the first turn", game: eye_found_it, seed: 2, options: {players: [sam, maya, dad]}}
efi_new_card: {<<: *table, where: "Eye Found It, with their own die", said: [i rolled new card], shown: 1}
efi_flip: {<<: *table, where: "Eye Found It, with their own die", said: [i rolled flip], shown: 1}
efi_search: {<<: *table, where: "Eye Found It, during a search", said: [i rolled search two, "+5"], shown: 1}
efi_count: {<<: *table, where: "Eye Found It, after a search", said: [i rolled search two, done], shown: 1}
efi_count_next: {<<: *table, where: "Eye Found It, after a search", said: [i rolled search two, done, three]}
efi_read_back: {<<: *table, where: "Eye Found It, after a search", said: [i rolled search two, done, three, two, one], shown: 1}
efi_next_turn:
  {<<: *table, where: "Eye Found It, with Sam, Maya and Dad", said: [i rolled search two, done, three, two, one, "yes"]}
unlock_choose: {where: Unlock is starting, said: [let's play unlock], shown: 1}
unlock_ready: {where: Unlock is starting, said: [let's play escape from hoth], shown: 1}
unlock_box: &hoth {where: "Ten minutes into a boxed adventure, whose codes and hints the assistant lacks", game: unlock, options: {adventure: hoth}, said: ["+600", time], shown: 1}
unlock_code: {<<: *hoth, said: ["+600", code four one seven five]}
unlock_verdict: {<<: *hoth, said: ["+600", code four one seven five, "yes"]}
unlock_penalty: {<<: *hoth, said: ["+600", penalty]}
unlock_paused: {<<: *hoth, said: ["+600", pause]}
unlock_tutorial: &tutorial {where: "The tutorial, with cards 11, 35, 69 and 21 on the table", game: unlock, options: {adventure: tutorial}, shown: 1}
unlock_machine: {<<: *tutorial, said: [machine sixty nine]}
unlock_own: &derelict {where: "An adventure whose answers the assistant knows; the team has a robot (24), a wind-up key (23) and a door with a keypad", game: unlock, options: {adventure: derelict}, said: [we found card twenty three], shown: 1}
unlock_which_hint: {<<: *derelict, said: [we found card twenty three, hint]}
unlock_hinted: {<<: *derelict, said: [we found card twenty three, hint for card twenty four]}
unlock_over: {<<: *hoth, where: A boxed adventure has ended, said: ["+2400", we finished, "yes"]}
gw_quitting: {where: Guess Who, game: guess_who, seed: 3, said: [is it a jedi, "no", quit the game], shown: 1}
gw_guessed:
  {where: "Guess Who; the child holds Yoda", game: guess_who, seed: 3, options: {level: sharp}, said: [is it a jedi, "no", is it a baddie, "yes", is it human, "yes", is it a boy], shown: 1}
efi_asteroid: {<<: *table, where: "Eye Found It, with their own die", said: [i rolled asteroid], shown: 1}
efi_flown: {<<: *table, where: "Eye Found It, with Sam, Maya and Dad", said: [fly to planet three], shown: 1}
efi_paused: {<<: *table, where: "Eye Found It, during a search", said: [i rolled search two, "+5", pause], shown: 1}
efi_over:
  {<<: *table, where: Eye Found It has ended, said: [i rolled search two, done, three, two, one, "yes", finish now and see who won, "yes"], shown: 1}
unlock_late: {<<: *hoth, where: "A boxed adventure, whose codes and hints the assistant lacks, near the end of its hour", said: ["+3400", time]}
unlock_summed: {<<: *hoth, said: ["+600", combine eleven and thirty five]}
unlock_wrong_code:
  {where: "An adventure whose answers the assistant knows; the team has a robot (24), a wind-up key (23) and a door with a keypad (37)", game: unlock, options: {adventure: derelict}, said: [we found card twenty three, code one two three four, "yes"], shown: 1}
gw_mind: {where: "The mind reader; the child thinks of Darth Vader", said: [read my mind], shown: 1}
efi_room: {where: "A hunt around the room, with Sam and Maya", said: [let's play a room hunt, sam and maya, sam, roll], shown: 1}
