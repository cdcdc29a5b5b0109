# Guess Who with named players: against the assistant, against each other, and in a tournament.
players:
  alone: ["Hello, {name}!", "Lovely to have you, {name}.", "{name}, what a fine name!", "Welcome aboard, {name}!"]
  turn: ["This game is yours, {name}.", "{name}, it's you against me.", "Your game, {name}!", "Now I'm playing {name}."]
  team: ["{name}, all against little me!", "It's {name} against me.", "What a team: {name}!"]
  teamed: ["{name}, a team! Share one secret, and take turns to ask me.", "A team of {name}: pick one secret together, and ask in turn."]
  taking_turns: ["Hello, {name}! You get a game each, and {first} is first.", "{name}, one game each, starting with {first}."]
  other_ways: "You can also say: we're a team, or: we want to play each other."
  next: "{name} has the next game."
  goodbye: ["Bye for now, {name}!", "See you soon, {name}.", "Thanks for playing, {name}!"]
  play_me_instead: "Tell me who plays instead, or say: play against you."
  who: Who's playing? Tell me everyone's name.
  who_joins: Of course! What's the name?
  not_caught: "I didn't catch that name. A short nickname may be easier for me."
  renamed: "Okay, {old} is now {new}."
  rename_whom: "Tell me whose name to change, like: change {old} to {new}."
  nobody: "I don't know your names yet. Try: my name is Sam."
  just: "It's {names} against me."
  by_turns: "{names} take turns to play me."
  as_a_team: "{names} are a team against me."
  age: ["{age}, what a good age!", "{age} already, goodness!", "I wish I were {age}."]
  tip: "I can remember your wins if you tell me your name, like: my name is Sam."
next_start:
  player: You start the next game.
  assistant: I start the next game.
championship:
  none: There's no championship, so I just count the games.
  begun: {one: "A championship! One game decides it.", other: "A championship! First to {count} games wins."}
  length: {one: "Okay, one game decides it.", other: "Okay, first to {count} games wins."}
  range: "A championship can go up to {most} wins. Try: best of three."
  ended: "Okay, no championship. I'll just count the games."
  reset: Start a new championship, and set the score back to zero?

referee:
  welcome: ["I'll be the referee.", "I'm the referee, and a very fair one.", "Referee Quibble, at your service!"]
  by_colour: "The younger player is Red, and the other is Blue."
  how: "Say next turn, or tell me who won."
  variant:
    standard: "The standard game, with one secret character each."
    challenge: "It's the challenge game: two secrets each, and every question says both or either."
  named: "{name} is {side}."
  whose_side: "Is {name} Red or Blue?"
  no_names: "I didn't catch that. Try: next turn, or: Red won."
  score_kept: "The score stands. To clear it, say: reset the score."
  swapped: You've swapped colours.
  side: {red: Red, blue: Blue}
  turn:
    ["{side}'s turn.", "It's {side}'s turn.", "Over to {side}.", "Your go, {side}.", "Now {side}.", "{side} asks.",
     "You're up, {side}.", "Ask away, {side}!", "{side}'s go.", "Your turn, {side}.", "Now you, {side}.", "Go on, {side}.",
     "{side}, you ask.", "Your question, {side}?", "You next, {side}.", "Your move, {side}.", "It's {side}'s go.", "{side} to ask."]
  won: ["{side} wins the game!", "That game goes to {side}!", "Well done, {side}, you win!", "A win for {side}!", "{side} has done it!"]
  remark:
    first_win: ["That's {winner}'s very first win!", "A first win for {winner}, and I saw it!"]
    streak: ["Can anyone stop {winner}?", "{winner} just keeps on winning!"]
    caught_up: ["{winner} has caught up!", "All level, how exciting!"]
    comfort: ["Good game, {loser}.", "Well played too, {loser}.", "Chin up, {loser}, I was cheering for you both.", "Next time, {loser}!"]
  next_game: ["Draw new characters, and {side} starts.", "New secrets, please, and {side} goes first.", "Boards up and pick again: {side} starts.", "Take new cards, and {side} asks first."]
  score: "{red}, {blue}."
  points: "{side} {count}"
  champion: ["{side} is the champion!", "Three cheers for {side}, the champion!", "That makes {side} the champion!"]
  point_moved: I've moved that point.
  undone: Okay, I've taken that back.
  which_side: Say Red starts, or Blue starts.
  only_they_know: Only the other player knows that. Ask them!
  quarrel: "Play fair, you two: no peeking, and true answers only! To settle an answer, ask me, like: is Yoda an alien?"
  ask_each_other: Only the other player knows, but I can say who fits.
  cannot_see: "As referee, I can't see your cards. To play me instead, say: play against you."
  suggest:
    - "Ask something that fits about half of your board, like: is it human?"
    - "Ask something that fits about half of your board, like: does it have a lightsaber?"

tournament:
  who: Who's playing in the tournament?
  every_name: "I need everyone's name, all in one go, like: Sam, Maya and Dad."
  too_many: "I can keep track of {most} players at most."
  welcome: ["A tournament for {names}!", "{names}, welcome to my tournament!"]
  all_play_all: "Everyone plays everyone, and the most wins takes the cup."
  two_each: "Everyone plays two games, and the most wins takes the cup."
  how: After each game, tell me who won.
  entrants: "The tournament has {names}."
  versus: "{red} against {blue}"
  now: "It's {pair}, and it's {side}'s turn."
  next: ["Next is {red} against {blue}, and {red} starts.", "Now {red} plays {blue}, and {red} goes first.", "Up you come, {red} and {blue}: {red} starts."]
  later: {one: "After this game there's just {games}.", other: "There are {count} more games after this one: first {games}."}
  then: ", then "
  last_game: No more games are planned after this one.
  who_won: "Who won this game, {red} or {blue}?"
  standing: "Wins: {points}."
  final: ["It's down to {names}, so here's the final!", "{names}, one last game decides it!"]
  play_off: ["{names} are level, so it's a play-off: lose, and you're out!", "The play-off has {names} left."]
  champion: ["{name} wins the tournament, and well played, everyone!", "The cup goes to {name}, so give a big cheer!"]
  one_game_each: "In a tournament, each pair plays just one game."
  offer: "{name} makes three. Shall we have a tournament?"
  next_time: "{name} will be in the next tournament."
  end: The tournament isn't finished. Shall I end it?
