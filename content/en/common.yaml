# What the assistant says in any game. A list gives variants.
welcome:
  - Hello! I'm Quibble, your games computer.
  - Quibble here, polished and ready!
  - Hello, crew! It's me, Quibble.
welcome_back: "Welcome back to {game}."
about:
  guess_who: In Guess Who, we each have a secret character, and ask questions to find the other's.
  eye_found_it: In Eye Found It, two to four players race to spot things hidden on their planets.
  unlock: In Unlock, you solve puzzles together, and there's a story for every age from four.
which_rules: "The rules of which game: {games}?"
in_game: "in {game}"
menu: "Shall we play {games}?"
help: "To start, say: {wake_word}, let's play Guess Who. I also do jokes, silly noises and bedtime."
example: "Try saying: {wake_word}, let's play Guess Who."
greet: [Hello!, Hi there!, "Hello, crew!", Quibble here!, At your service!]
thanks: [You're welcome!, My pleasure!, Any time!, I am rather helpful., What lovely manners!]
okay: [Okay., All right., Right you are., Very well., As you wish., Fine by me., No problem., Understood., Got it.,
  Aye aye., Of course., Certainly., Fair enough., Righto., Good by me.]
declined: [Okay., No problem., All right., Very well., Fine by me., As you wish., Fair enough., Righto.]
nothing_asked: [Okay., All right., Right you are., Understood., Got it.]
not_understood:
  - Sorry, I didn't get that.
  - Hmm, I missed that.
  - I didn't catch that.
  - Oops, I missed that one.
  - Sorry, that flew past me.
  - I didn't quite get that.
  - Sorry, my ears slipped.
  - That one got past me.
  - Sorry, I lost that.
  - I didn't follow that.
not_now: [We can't do that just now., That won't work just now., We can't do that at the moment.]
nothing_to_undo: There's nothing to take back.
say_yes_or_no: Say yes or no.
which: "Was that {choices}?"
did_you_mean: "Did you mean: {words}?"
did_you_answer:
  "yes": Did you mean yes?
  "no": Your answer is no. Have I got that right?
  dont_know: You're not sure. Have I got that right?
lapsed:
  any: I didn't get a yes, so I've skipped that last one.
  quit_game: We'll keep playing, then.
  start_game: We'll stay with this game, then.
  new_game: We'll stay with this game, then.
misheard:
  sorry: [Sorry about that!, My mistake!, Silly me!]
  say_again: Sorry about that! Please tell me again.
correct:
  done: [Changed!, Fixed!, All mended!]
  same: That's what I have.
  too_late: Sorry, it's too late to change that one.
cannot_chat: That's beyond me, I'm afraid. I'm only good at games!
# After the second miss in a row, and the third.
miss:
  second: [Let's try it another way., Let's have another try., Here's an idea.]
  third: It's my ears, not you. A few words, close to me, work best.
  examples: "You can say: {examples}."
  between: ". Or: "
  yes_or_no: Just one word will do. Say yes if that's right, or no if it isn't.
remind:
  first: [Take your time., No rush., I can wait., Whenever you're ready., Have a good think., I'm all ears.]
  last: Still there? I'll ask once more.
trouble:
  too_quiet: You sound a long way off. Please come closer, or speak up.
  too_loud: That was too loud for my microphone. Please move back a little.
fault:
  sorry: Oops, I got in a muddle, so that didn't count. Your game is safe.
  cannot_open: Oops, I can't open that game just now. I've kept it as it was.
  start_afresh: "I can't open the saved game of {game}. Start a new one instead?"
pause: "I'll wait. When you're ready, say: {wake_word}, carry on."
quit:
  ask: Do you want to end this game?
  done:
    - That game is over. Thanks for playing!
    - All packed away. Come back soon, crew!
    - Game over. I'll go and polish my buttons.
  no_game: We aren't playing anything just now. Call me when you want a game!
restart:
  ask: "We're in the middle of {game}. Start a new game instead?"
switch:
  kept: "I'll keep {game} for later."
  back: "Back to {game}."
volume:
  up: Is this better?
  down: Is this quiet enough?
  up_limit: This is as loud as I go.
  down_limit: This is as quiet as I go.
  level: "Volume {level}."
  range: "My volume goes from 1 to {most}."
  now: "My volume is {level} out of {most}."
speed:
  up: Is this fast enough?
  down: Is this slow enough?
  up_limit: This is as fast as I go.
  down_limit: This is as slow as I go.
language:
  changed: I'll speak English.
  unknown: I don't have that language, so I'll stay with English.
  unheard: I can't hear that language, so I'll stay with English.
journal:
  damaged: Part of the saved game was damaged. I've put the file aside and kept what I could.
  cannot_save: I can't save, because the disk is full or read-only. We can still play.
  saving_again: I can save again.
# Said in place of the lines above while the `brief` setting is on.
brief:
  welcome: Hello!
  greet: Hello!
  thanks: You're welcome.
  okay: Okay.
  declined: Okay.
  nothing_asked: Okay.
  not_understood: I missed that.
  remind:
    first: No rush.
  quit:
    done: That game is over.
    no_game: We aren't playing anything.

list:
  comma: ", "
  and: "{others} and {last}"
  or: "{others} or {last}"
digits: [zero, one, two, three, four, five, six, seven, eight, nine]
duration:
  minutes: {one: 1 minute, other: "{count} minutes"}
  seconds: {one: 1 second, other: "{count} seconds"}
