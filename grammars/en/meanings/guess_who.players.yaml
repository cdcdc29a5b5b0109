# Examples for who plays Guess Who, and how.
intents:
  should_guess:
    data:
      - examples: [(should|shall) (i|we) (just|go for a) guess, do you think (i|we) should guess, is it (safe|too soon|too early) to guess, do (i|we) know enough to guess,
          would you guess now, (should|shall) (i|we) risk it, (do i|should we) guess or ask another one, is now a good time to guess, should (i|we) take a chance,
          (have i|have we) got enough clues yet, is it worth guessing, do i have to guess now]
  set_flipping:
    data:
      - slots: {name_flips: always}
        examples: [(she|he) can't read so say who goes down (each|every) time, always say which ones to put down, read out the names to flip after every question,
          can you say who to flip every time, keep helping with the flipping, help (her|him|me) flip every turn, say the names every go, tell us each time who goes down,
          i want the flipping help back, turn on the flipping help]
      - slots: {name_flips: never}
        examples: [(i|we) can (flip|do the flipping) (by myself|ourselves|on my own), you don't need to say who to flip, stop reading out who goes down, no more lists of names,
          let me work out who to flip, don't say who goes down, stop helping with the flipping, i don't need help flipping, turn off the flipping help, quit telling me who to put down]
  set_team:
    data:
      - slots: {team: true}
        examples: [we're both playing against you together, (can we|let's) all be on one side, it's all of us against you, we want to gang up on you, put us on the same team,
          we're going to help each other, we'll share one character, make us a team, (me and my sister|the kids) are a team, let's both play you at once]
      - slots: {team: false}
        examples: [we each want our own game, we don't want to be a team, one of us at a time against you, we'll take it in turns to play you, split the team up,
          i want to play on my own and then it's (her|his) game, we'll play you one after the other, no teams, we want a game each, let's play separately]
  swap_sides:
    data:
      - awaiting: [turn]
        examples: [we want to (swap|switch|trade) (colours|colors), you've got the colours (wrong|mixed up|backwards), the colours are the wrong way round, i want (his|her|the other) colour,
          can i have the other colour, we changed (seats|boards), swap (us|red and blue) (over|round), red should be blue, we've swapped over, switch us around, you've got us the wrong way round]
  who_starts_next:
    data:
      - examples: [who (starts|goes first in) the next (game|round), who (starts|goes first) next, do i (go first|start) next time, whose turn is it to (start|go first) next game,
          is it me first next time, who's going to start the next one, who has the next game, who do i play next, which two are next, when is it my game, who's on after this game]
  who_is_playing:
    data:
      - examples: [who's in the tournament, who's on (my|our) team, who (is|was) (red|blue) again, what colour am i, whose game is this]
  add_player:
    data:
      - examples: ["{usual_name:names} has come to play", "{usual_name:names} would like a go as well", "count {usual_name:names} in", "don't forget {usual_name:names}", "you forgot {usual_name:names}",
          "my (brother|sister|friend) {usual_name:names} wants to play", "{usual_name:names} is going to play you", "say hello to {usual_name:names}", "we have a new player called {usual_name:names}",
          we have a new player, can my friend join in]
  remove_player:
    data:
      - examples: ["{family:names} has had enough", "{family:names} is off to bed", "{family:names} is dropping out", "{family:names} gave up and went away", "leave {family:names} out",
          "{family:names} can't play any more", "{family:names} has gone for a bath", "{family:names} is out of the tournament", "we'll go on without {family:names}", "{family:names} quit"]
  rename_player:
    data:
      - examples: ["you got my name wrong it's {usual_name:names}", "that's not my name i'm {usual_name:names}", "my real name is {usual_name:names}", "i want to be called {usual_name:names}",
          "please call me {usual_name:names} from now on", "you heard my name wrong i said {usual_name:names}", "{family:old_name} should be {usual_name:names}", "{family:old_name} is really {usual_name:names}",
          "swap the name {family:old_name} for {usual_name:names}", "stop calling me {family:old_name} i'm {usual_name:names}"]
  set_championship:
    data:
      - slots: {championship: true, tournament: true}
        examples: [can we all have a tournament, let's do a tournament with everyone, (three|four|all) of us want to play each other, can everybody play everybody,
          let's have a family tournament, run a tournament for us, we want a knockout, organise a competition for the whole family, set up a league]
      - slots: {championship: true}
        examples: ["let's make it the best of {number:best_of} instead", "how about best of {number:best_of}", "whoever gets {number:first_to} wins first is the champion",
          "can the championship just go to {number:first_to}", "we only have time for best of {number:best_of}", "the first person to win {number:first_to} games"]
  set_level:
    data:
      - slots: {level: auto}
        examples: [you decide how hard it is, match the level to how i play, make the level automatic, let the level change by itself]
  deal:
    data:
      - examples: [we don't (like|want) (those|these) cards, can we swap (these|those) for other ones, (i|we) had (those|that one) last time, give us two more to pick from]
