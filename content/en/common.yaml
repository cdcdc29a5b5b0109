# What the assistant says in any game. A list gives variants.
welcome: Hello!
welcome_back: "Welcome back to {game}."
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
language:
  name: English
  changed: I'll speak English.
  unknown: I don't have that language, so I'll stay with English.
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
