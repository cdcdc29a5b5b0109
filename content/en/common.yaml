# What the assistant says in any game. A list gives variants.
welcome: Hello!
welcome_back: "Welcome back to {game}."
about:
  guess_who: In Guess Who, we each have a secret character, and ask questions to find the other's.
  eye_found_it: In Eye Found It, two to four players race to spot things hidden on their planets.
  unlock: In Unlock, you solve puzzles together, to escape before the time runs out.
menu: "Shall we play {games}?"
help: "Start with my name, like this: {wake_word}, let's play Guess Who."
example: "Try saying: {wake_word}, let's play Guess Who."
greet: [Hello!, Hi there!]
thanks: [You're welcome!, My pleasure!, Any time!]
okay: [Okay., All right.]
declined: [Okay., No problem.]
not_understood: ["Sorry, I didn't get that.", "Hmm, I missed that.", "I didn't catch that."]
not_now: We can't do that just now.
nothing_asked: Okay.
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
  sorry: Sorry about that!
  say_again: Sorry about that! Please tell me again.
correct:
  done: Changed!
  same: That's what I have.
  too_late: Sorry, it's too late to change that one.
cannot_chat: That's beyond me, I'm afraid. I'm only good at games!
# After the second miss in a row, and the third.
miss:
  second: Let's try it another way.
  third: This is my fault, not yours. A few words, close to me, work best.
  examples: "You can say: {examples}."
  between: ". Or: "
  yes_or_no: Just one word will do. Say yes if that's right, or no if it isn't.
remind:
  first: [Take your time., No rush.]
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
  done: "That game is over. Thanks for playing!"
  no_game: We aren't playing anything just now.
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

list:
  comma: ", "
  and: "{others} and {last}"
  or: "{others} or {last}"
digits: [zero, one, two, three, four, five, six, seven, eight, nine]
duration:
  minutes: {one: 1 minute, other: "{count} minutes"}
  seconds: {one: 1 second, other: "{count} seconds"}
