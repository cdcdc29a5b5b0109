# Winding up in time. `stopping` is used for dinner and the like, by the `words` that were said.
bedtime:
  words: [bed, bedtime, goodnight, night, lights, pyjamas, pajamas, sleep, stay]
  # Just after talk of bedtime, these words show whether a length of time is meant for it.
  more: [more, another, extra, longer]
  instead: [make, actually, instead, mean, meant]
  game_clock: [clock, timer, app, search, searches]
  set:
    - "Bedtime in {time}. I'll watch the clock."
    - "{time} until bedtime. Leave the clock to me."
    - "Bedtime is {time} away. I'm very good at counting."
  left: "{time} until bedtime."
  warning: ["Bedtime in {time}.", "{time} until bedtime.", "Bedtime is {time} away.", "Just {time} before bed."]
  cancelled: [No bedtime. I won't argue!, Bedtime is off. Lucky us!]
  how_long: How many minutes until bedtime?
  now: [It's bedtime., Time for bed., That's bedtime.]
  saved:
    - I've tucked the game in, just as it is. We can finish it tomorrow.
    - The game is saved for next time. I promise not to peek.
    - I'll keep the game safe, right where we stopped.
  farewell:
    - Goodnight, crew! Sleep tight.
    - Goodnight! I shall dream of winning.
    - Goodnight, everyone! Brush those teeth until they shine like me.
    - Goodnight! I'll keep an eye on the stars.
    - Goodnight! Last one into bed is a space slug.
  play_on: It's past bedtime. Does a grown-up say we can play on?
  for_everyone: Is it bedtime for everyone?
  none: "No bedtime is set. You can say: {wake_word}, bedtime in ten minutes."
  too_far: "That's a long way off. Tell me again when it's under {hours} hours."
stopping:
  words: [dinner, tea, lunch, supper, breakfast, school, leave, leaving, out, eat, bath, pack, timer, remind]
  set: ["We'll stop in {time}. I'll watch the clock.", "{time} to play. Leave the clock to me."]
  left: "We stop in {time}."
  warning: ["We stop in {time}.", "{time} before we stop.", "Just {time} more to play."]
  cancelled: No need to stop. Lucky us!
  how_long: How many minutes do we have?
  now: [It's time to stop., That's our time up.]
  saved: [The game is saved for later., "I'll keep the game safe, right where we stopped."]
  farewell: ["Off you go, crew! See you soon.", Bye for now! I'll be here.]
  play_on: It was time to stop. Does a grown-up say we can play on?
  for_everyone: Is everyone stopping now?
brief:
  bedtime:
    set: "Bedtime in {time}."
    cancelled: No bedtime.
    saved: The game is saved.
    farewell: Goodnight!
  stopping:
    set: "We'll stop in {time}."
    cancelled: No need to stop.
    saved: The game is saved.
    farewell: Bye for now!
