# Names, ages and the scoreboard. `{at}` is `at_game`, or nothing.
family:
  at_game: " at {game}"
  top: {one: "{names} has won the most{at}: 1 game.", other: "{names} has won the most{at}: {count} games."}
  top_shared:
    one: "{names} share the top spot{at}, with 1 win each."
    other: "{names} share the top spot{at}, with {count} wins each."
  next: "{names} has won {count}."
  next_shared: "{names} have won {count} each."
  wins:
    zero: "{name} is still waiting for a first win{at}. I can feel it coming."
    one: "{name} has won 1 game{at}, out of {played}."
    other: "{name} has won {count} games{at}, out of {played}."
  never_played: "{name} hasn't finished a game{at} yet."
  no_wins: "Nobody is on the scoreboard{at} yet."
  how_to_join: "Tell me who's here, like this: {wake_word}, Sam and Maya are playing."
  nobody: I don't know who's playing yet.
  playing: {one: "{names} is playing.", other: "{names} are playing."}
  hello: ["Welcome aboard, {names}!", "Hello, {names}! What a fine crew.", "Good to have you, {names}!"]
  renamed: "{name}! Sorry, I have it now."
  too_many: "That's a big crew! I can only take {most} names."
  age: "{name} is {age}"
  age_kept: [I'll remember that., "Noted, in my very best memory.", I won't forget.]
  whose_age: "Who is {age}? Tell me like this: {wake_word}, Sam is {age} years old."
  no_age: "I don't know how old {name} is. You can tell me."
  not_names: [my, the, our, his, their, this, it, "it's", "that's"]
  clear:
    ask: That wipes everyone's wins, in every game. Shall I?
    done: The scoreboard is clean.
  forget:
    ask: That erases everyone's names, ages, scores and saved games, for ever. Shall I?
    done: All forgotten. Hello, strangers! I'm Quibble.
    failed: I've forgotten you for now, but I couldn't wipe the disk. It may be full or read-only. Ask me again once that's mended.
brief:
  family:
    hello: "Hello, {names}."
    age_kept: Noted.
    forget:
      done: All forgotten.
