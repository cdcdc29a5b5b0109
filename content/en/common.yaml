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
journal:
  damaged: Part of the saved game was damaged. I've put the file aside and kept what I could.
  cannot_save: I can't save, because the disk is full or read-only. We can still play.
  saving_again: I can save again.

# Words that pick out the players' names. These lists are not variants.
names:
  colours: [blue, green, yellow, orange, red, purple, white, black, grey, gray, pink]
  joiners: [and, plus, then, with]
  unheard: [unk]  # a recogniser's mark for a word that it lacks
  selves: [me, myself]
  fillers: [i, "i'm", am, we, "we're", are, is, has, it, "it's", this, "that's", there, "there's",
            the, my, our, name, "name's", names, called, player, players, playing, ship, ships,
            be, "i'll", just, also, too, okay, ok, so, well, oh, hi, hello, "no", "yes", today,
            "he's", "she's", aged, years, old]
  before_age: ["i'm", am, is, "he's", "she's", aged]
  titles: [uncle, aunt, auntie, aunty, cousin, baby, little, big, mr, mrs, miss, captain,
           princess, darth]
  nicknames:
    - mom mum mommy mummy mama
    - dad daddy papa
    - grandma granny nana
    - grandpa grandad granddad
  never: [what, "what's", who, "who's", how, why, where, when, which, do, does, did, "don't",
          not, can, "can't", could, you, your, to, of, for, in, "on", at, want, need, have,
          that, know, play, game, help, wait, roll, "let's", again, get, go, a, was, they,
          turn, first, next, mine, us, all, ready, done, stop, start, fly, planet, star, card, cards,
          chip, chips, ring, rings, dice, die, found, like, wanna, "won't", "didn't", fair, nobody,
          everyone, everybody, someone, he, she, him, her, them, here, now, sorry, hungry, bored]

list:
  comma: ", "
  and: "{others} and {last}"
  or: "{others} or {last}"
digits: [zero, one, two, three, four, five, six, seven, eight, nine]
duration:
  minutes: {one: 1 minute, other: "{count} minutes"}
  seconds: {one: 1 second, other: "{count} seconds"}
