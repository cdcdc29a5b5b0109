# What the assistant says in Guess Who. `one` and `other` often mean one secret or two.
title: Guess Who

welcome_to:
  standard: ["Guess Who! I've picked my secret character.", "Let's play! I have my secret character."]
  challenge: "The challenge game! I've picked two secret characters."
deal:
  own: {one: "Pick yours, and keep it secret.", other: "Pick your two, and keep them secret."}
  cards:
    one: "Your cards are {names}. Choose one, and don't tell me which."
    other: "Your cards are {names}. Choose two, and don't tell me which."
  none: "I don't know who you have. Have a peek at your own card!"
  too_late: "You've already answered about your character, so let's keep that one."
first:
  player: [You start., You go first.]
  example:
    one: "Ask me something like: is it a Jedi?"
    other: "Ask with both or either, like: is either of them a Jedi?"
  assistant: ["I'll start.", "I go first."]
already_begun: We've already started.
prompt:
  cards: Do you have the character cards?
  ask: ["Your turn. Ask me a question, or make a guess.", "It's your turn to ask or guess."]
  ask_challenge: "Your turn. Ask with both or either, or guess my two."
  reveal: {one: "Who was your character?", other: "Who were your two characters?"}
  over: ["Play again?", "Another game?", "Shall we play again?"]
your_turn: [Your turn., Your go., Now you., Over to you., Your turn to ask.]
standing: "You have {yours} still up, and I have {mine}."

answer:
  "yes": "Yes, {fact}."
  "no": "No, {fact}."
  right: "That's right, {fact}."
# Words that show what kind of sentence was heard. These lists are not variants.
question_openings: [is he, is she, is it, is your, is yours, is his, is her, is either, is one of,
                    does he, does she, does it, does your, does yours, does his, does her,
                    does either, has he, has she, has it, has your, has yours, can he, can she,
                    are they, are both, do they, do both, do either, have they]
statement_openings: ["he's", "she's", "it's", "mine's", "they're", he is, she is, it is, mine is, he has, she has]
suppositions: [what if, "if he's", "if she's", "if it's", if he, if she, if mine, count, counts]
looking_back: [again, was that, was it, was yours, was he, was she, already]
wrong_answers: [last one, last answer, my answer, answered, told you]
picking_words: [i pick, i choose, i picked, i chose, "i'll pick", "i'll have", "i'll take"]
protests: [fair, cheat, cheated, cheating, cheater]
no_words: ["no", nope, nah]
asking_words: [which]
near_misses: [nearly, almost, never, if, would, could, might]
second_thoughts: ["no", oops, sorry, actually, wait, meant, not]
# After "Play again?", these ask for a game and not for the words again. This list is not variants.
again_words: [again, again please, once more, one more time, one more]
are_you_saying: "Are you telling me that {fact}?"
are_you_asking: "Are you asking if {fact}?"
# Why a question cannot be answered for all 24. A question that can be follows each.
cannot:
  eyes: "That eye colour changes from picture to picture, but I know yellow eyes and big eyes. It's still your turn."
  mood: "That depends on the picture, and I can't see yours. It's still your turn."
  opinion: ["Ooh, that depends who you ask, and I don't want to hurt their feelings! It's still your turn.", "Their mother might not agree with me, so I'd better not say! It's still your turn."]
  other_clothes: "They change their clothes too often for that one. I do know helmets, cloaks and belts. It's still your turn."
  other_features: "That depends on the picture. I do know beards, horns and big ears. It's still your turn."
  story: "That's from the story, and I only go by the cards. It's still your turn."
  part_of_name: "Not everyone has two names, but I know the first letter. It's still your turn."
  likeness: "People never agree on who looks alike. Ask what they have, like green skin or a beard. It's still your turn."
  older: "I don't know everyone's birthday, but I know who looks old. It's still your turn."
  other: "I know their families, friends and teachers, but not that. It's still your turn."
outsider: ["{name} isn't one of the 24 on this board.", "Good thought, but {name} isn't on this board."]
no_passing: "It's your turn first, and a question can only help!"
only_both_or_either:
  exactly_one: I can't do exactly one, because every question says both or either.
  other: I can't pick out one of my two, because every question says both or either.
just_yes_or_no: "Shh, no extra clues! Just say yes or no."
correct:
  now: "Changed! So {fact}."
  check_yes: Do you want to change your last answer to yes?
  check_no: Do you want to change your last answer to no?
  not_asked: I haven't asked you about that.
  offer_yes: "To change your last answer, say: I meant yes."
  offer_no: "To change your last answer, say: I meant no."
spoiler: That's a big surprise in the films. Do you want me to spoil it?
lapsed:
  guess: I won't count that guess.
  give_up: We'll play on, then.
  set_variant: We'll stay with this game, then.
  set_championship: The score stands, then.
  change_answer: Your answer stands, then.
  who_has: I'll keep the surprise, then.
questions_asked:
  one: "You've asked 1 question, and I've asked {mine}."
  other: "You've asked {count} questions, and I've asked {mine}."
playing:
  standard: This is the standard game, with one secret character each.
  challenge: This is the challenge game, with two secret characters each.
  referee: You're playing each other, and I'm the referee.
everyone: "There are {count}: {names}."
review:
  still_secret: That's still a secret!
  last_secret: {one: "Last game, mine was {names}.", other: "Last game, mine were {names}."}
  won: Closer than close. You won it!
  close: {one: "So close! You had just one left.", other: "So close! You had only {count} left."}
  far: "You still had {count} up. A few more questions and you'd have had me."
  my_last: "I still had {count} up."
  my_last_few: "I had it down to {names}."
  winner_player: You won that one!
  winner_assistant: I won that one.
  last_winner_player: You won the last game.
  last_winner_assistant: I won the last game.
  no_winner: Nobody has won this one yet.
  honest: I promise I play fair. I can't see your card, and I never swap mine.
  check_later: When the game ends, you can check every answer.
nobody_does: That goes for everyone, so have another go.
cannot_answer: ["I can't answer that one for every card, so it's still your turn.", "That one's too tricky for me. It's still your turn."]
yes_or_no_only: Nice try! I can only answer yes or no.
one_at_a_time: "Everyone is one or the other! Ask about just one. It's still your turn."
both_or_either: Both of them, or either one?
which_one: "Which one: {names}?"
out_of_turn: ["Hold that thought! Answer mine first.", "In a moment. My question comes first."]
keep_it_secret: "Shh, keep it secret! I'll pretend I didn't hear."
heard:
  "yes": ["Yes? Aha!", "That's a yes.", "Ooh, a yes!", "Yes. Got it."]
  "no": ["No? Okay.", "That's a no.", "Hmm, a no.", "No. Got it."]
  close: ["I'm getting close!", "I'm closing in!"]
heard_briefly: {"yes": "That's a yes to mine.", "no": "That's a no to mine."}
another_question: ["No problem, here's another.", "That's okay, try this one."]

guess:
  confirm: ["You guess {names}. Is that your final answer?", "Your guess is {names}. Are you sure?"]
  confirm_ruled_out: "Careful, my answers rule that out. Do you still guess {names}?"
  too_many:
    one: "I have only one character. Guess one name, or ask about several, like: is it Luke or Leia?"
    other: I have only two characters, so guess two names.
  and_who: "A guess names both of mine. {name} and who else?"
  sure: ["I think I know!", "I've got it!", "Time for my guess!"]
  gamble: ["You're so close that I'll take a chance!", "I'll have to risk a guess!"]
  mine: {one: "Is it {names}?", other: "Are they {names}?"}
  check_card: Have a look at the name on your card.
give_up: "Do you give up? That would be my point."
end:
  you_right: ["Yes, I had {names}! You win!", "You got it: {names}! You win!", "{names} is right! You win. Well played!"]
  you_wrong: ["Oh no, that's not it, so I win this one.", "Good try, but no. This game is mine."]
  me_right: ["I win! Good game.", "Hooray, I win this one!", "I win! That was fun."]
  me_wrong: ["Oh no, I guessed wrong. You win!", "My gamble failed. You win!"]
  me_right_after_all: "That was my guess, so I win after all!"
  your_game: This game is yours.
  gave_up: Okay, I win this one.
  secret: {one: "My character was {names}.", other: "My characters were {names}."}
too_late: "Oh, bad luck! The secret is out now, so it's too late to change."
game_is_over: That game is over.
goodbye: ["Okay. Thanks for playing!", "All right. That was fun!"]
slip:
  nobody_fits: "Then you win! But nobody fits all your answers."
  and_who: "{name} and who else?"
  found: "Ah, I see the mix-up. I heard that {said}, but on my cards {truth}."
  more:
    zero: [That's easily done!, It happens to everyone.]
    one: "One more answer differed too. It's easily done!"
    other: "{count} more answers differed too. It's easily done!"
  none: "{names}! Good choice."
undo:
  question: Okay, I've taken back your question. Put those characters back up.
  answer: Okay, I've forgotten that answer.
  offer: "To change your last answer, say: {wake_word}, undo."
  revealed: The secret is out, so we can't go back.

remaining:
  all: "All {count} are still up."
  some: {one: "Just one is left: {names}.", other: "{count} are left: {names}."}
  pairs: "It's {pairs}."
  mine: "I have {count} still up."
pair_joiner: ", or else "
flip:
  tip: Flip down anyone who doesn't fit.
  too_soon: Nobody yet. Ask me a question first.
  these: {zero: "Nobody goes down this time.", other: "Flip down {names}."}
  keep: "Keep {names} up."
  keep_all: Keep them all up.
  them_all: Flip them all down.
  all_but: "Flip down everyone except {names}."
recap:
  not_that: You haven't asked me that yet.
  no_answers: You haven't answered any of mine yet.
  answers: "You've told me that {facts}."
  none: You haven't asked me anything yet.
  some: "I've told you that {facts}."
suggest:
  ask: ["Try asking me: {question}", "You could ask me: {question}"]
  guess: "You know enough now. Make your guess!"
fact:
  only_some: "Not always. Here, that goes only for {names}."
  not_known: I don't know that, but I do know this.
  unknown: I can't tell that from my cards.
  who: {zero: Nobody., one: "Only {names}.", other: "That's {names}."}
  all_but: "That's everyone except {names}."

level:
  try_easier: "If you like, say: make it easier."
  try_harder: "If you dare, say: make it harder."
  easy: "Easy level."
  normal: "Normal level."
  sharp: "Sharp level. I'll play my very best!"
championship:
  none: There's no championship, so I just count the games.
  begun: "A championship! First to five games wins."
  ended: "Okay, no championship. I'll just count the games."
  reset: Start a new championship, and set the score back to zero?
score:
  level: "The score is {yours} to {mine}."
  you_lead: "You lead {yours} to {mine}."
  i_lead: "I lead {mine} to {yours}."
  target: First to five is the champion.
  champion_player: "You are the champion, {yours} games to {mine}!"
  champion_assistant: "I'm the champion, {mine} games to {yours}!"

referee:
  welcome: "I'll be the referee."
  by_colour: "The younger player is Red, and the other is Blue."
  how: "Say next turn, or tell me who won."
  named: "{name} is {side}."
  whose_side: "Is {name} Red or Blue?"
  no_names: "I didn't catch that. Try: next turn, or: Red won."
  score_kept: "The score stands. To clear it, say: reset the score."
  side: {red: Red, blue: Blue}
  turn: ["{side}'s turn.", "It's {side}'s turn.", "Over to {side}."]
  won: ["{side} wins the game!", "That game goes to {side}!"]
  next_game: "Draw new characters. {side} starts."
  score: "{red}, {blue}."
  points: "{side} {count}"
  champion: "{side} is the champion!"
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

rules:
  standard: >-
    We each have a secret character. We take turns asking yes or no questions, and flip down
    everyone who doesn't fit. When you know mine, use your turn to guess. A right guess wins, but a
    wrong guess loses!
  challenge: >-
    We each have two secret characters. Every question says both or either, like: are they both
    human? When you know my two, guess them together. A right guess wins, but a wrong guess loses!
  referee: >-
    You each draw two cards and keep one secret. Take turns asking yes or no questions, and flip
    down everyone who doesn't fit. A guess takes a turn: right wins, wrong loses. The loser starts
    the next game.
help_now:
  cards: "Say yes if you have cards, or no and I'll deal. You can also say: play easy, challenge game, or be our referee."
  ask: "Ask me something like: is it a Jedi? Or guess, like: is it Yoda? You can also say: who's left, what should I ask, or deal me a character."
  ask_challenge: "Ask with both or either, like: is either of them a droid? Or guess both, like: Yoda and Darth Maul. You can also say: who's left, or what should I ask."
  answer: "Look at your secret character, and say yes, no, or I don't know."
  quantifier: Say both, or either.
  name: Say the character's name, or say cancel.
  reveal: "Tell me who you had, like: it was Yoda."
  over: "Say play again. Or try: make it harder, make it easier, or play the challenge game."
  turn: "Say next turn, Red won, or Blue guessed wrong. You can also tell me your names, or ask about a character, like: is Yoda an alien?"
  side: Say Red, or Blue.
help_on:
  guessing: "On your turn, say the name, like: is it Yoda? Be sure first, because a wrong guess loses!"
  naming: "Ooh! Who do you think it is? Say the name on your turn."
  characters: "Ask me about anyone, like: who is Kit Fisto?"
  flipping: "Characters who could still be mine stay up, and the rest go down. After my answer, you can ask: who do I flip?"
  winning: Guess the secret character first, and you win. But a wrong guess loses!
  swapping: You can swap your character until you've answered a question about it. After that, it stays.
  setup: "Stand all 24 characters up on your board. Draw two cards, keep one as your secret, and put the other back without showing it."
  parts: "The box has two boards with the same 24 characters, and the secret cards. If anything is missing, we can still play: I can deal, and tell you who's left."
  cards: "The cards from the Guess Who box, with one character on each. You don't need them: I can name two characters, and you pick one."
  drawing: "Draw two cards and keep one secret. In the challenge game, you keep two secrets."
  hiding: Keep your card where only you can see it, and peek whenever you like.
  no_board: "We can play with no board. Just ask me: who's left? A grown-up can also print one, with the command tabletop board."
  count: There are 24 characters, and both boards have the same ones.
  players: "It's for two sides. Play against me, alone or as a team, or say: be our referee, and play each other."
  team: "A team, lovely! Choose one secret together, and take turns to ask me."
  taking_turns: "Take it in turns to ask me, one question each. I'm ready for whoever is next!"
  first: "The younger player starts, and against me that's you. After that, the loser starts the next game."
  next_game: The loser starts the next game, and you both pick new characters.
  turn: "A turn is one question or one guess, never both. Then it's the other player's turn, even after a yes."
  questions: "Ask anything with a yes or no answer: who they are, how they look, or the letters in their name."
  two_traits: "You can join two things with and, or with or, like: is it a Jedi or a Sith? You get one answer for the whole question."
  names: "You can ask about the name, like: does it start with A? Or about a few at once, like: is it Luke or Han?"
  limit: "There's no clock, and no limit on questions. Take all the time you need."
  passing: "There's no passing: each turn is a question or a guess. If you're stuck, say: what should I ask?"
  wrong_guess: "You get one guess. If it's wrong, you lose straight away, so wait until you're sure!"
  is_a_guess: "Saying just one name counts as your guess. I always check that you're sure first."
  tie: "There are no ties. The first right guess wins at once, with no last turn for the other player."
  answering: "Look at your secret character, and answer yes or no, truthfully."
  lying: "No fibbing! Answers must be true. If you slip, just say: I meant yes, or: I meant no."
  not_sure: "If you can't tell, say: I don't know. I'll ask something else, and it costs you nothing."
  mistake: "Just tell me, like: I meant yes. Or say undo. Once the secret is out, it's too late."
  lost_place: "No harm done. Ask me: who's left? Then stand just those up."
  unanswerable: "If I can't answer a question for all 24, it doesn't cost your turn, and I suggest another."
  same_character: "We can both have the same character, because I draw from my own deck. So keep yours up on your board."
  peeking: "I can't see your card, and I never swap mine. I go only by your answers."
  challenge: "In the challenge game we each have two secrets. Every question says both or either, and a guess names the two together."
  both_either: "Both means the two of them, and either means at least one. So if just one fits, say no to both, and yes to either."
  either_yes: "After a yes to either, nobody goes down. After a no to either, flip down everyone who fits. After a yes to both, flip down everyone who doesn't."
  half_guess: "A guess must name both characters in one turn. If just one is right, it's still a wrong guess."
  championship: Each game is worth one point, and the first to five is the champion.
  levels: "I can play easy, normal or sharp. Say: make it easier, or: make it harder."
  referee: "As referee, I keep your turns and score, and settle questions about the characters. Say: be our referee."
  pictures: "I go by each character's best-known costume, so a picture may differ. If in doubt, ask me, like: does Yoda wear a cloak?"
  films: "The cards win over the films. So Anakin is on the light side, and Darth Vader is not a Jedi."
  aliens: "Anyone who isn't a human or a droid is an alien. That includes Yoda, and Grievous counts as alien and droid."
  droids: The droids count as boys in this game.
  groups: "The groups are the Republic, the Rebels, the Empire and the Separatists. Some characters are in two, and Boba Fett and Jabba are in none."
  strategy: Ask something that fits about half of your board. Then half go down, whatever the answer.
  giving_up: "You can say: I give up. Then I tell you who I had, and it's my point."
  ages: "The box is for about six and up. Younger children do well with a helper, on the easy level."
  length: A game takes about five minutes, and a championship about half an hour.
chat:
  boast: ["We'll see about that!", "Ooh, big talk! Show me."]
  picking: "Take your time. Tell me when you're ready."
  unfair: "I'm sorry it feels that way. I promise I can't see your card. You can always say: make it easier."
  hard: "It is tricky! Ask me: what should I ask? Or say: make it easier."
  lore: "I only know the 24 on this board. Try: tell me a fact about Yoda."
example_now:
  cards: "Say yes if you have cards, or no and I'll deal."
  ask:
    - "It's still your turn. Try: is it a Jedi?"
    - "It's still your turn. Try: does it wear a helmet?"
    - "It's still your turn. Try: is it human?"
  ask_challenge: "It's still your turn. Try: is either of them a Jedi?"
  answer: "Say yes, no, or I don't know."
  quantifier: Say both, or either.
  name: Say the character's name.
  reveal: "Try: it was Yoda."
  over: "Try: play again."
  turn: "Try: next turn, or: Red won."
  side: Say Red, or Blue.

# Sentences about a trait, for each of the three verbs that traits use.
secret: {my_one: my character, my_two: mine, your_one: your character, your_two: yours, again_one: it, everyone: everyone here who, nobody: nobody here who}
frame:
  be:
    ask_one: ["Is your character {what}?", "Is yours {what}?"]
    ask_both: "Are both of yours {plural}?"
    ask_either: "Is either of yours {what}?"
    "true": "{who} is {what}"
    "false": "{who} is not {what}"
    both_true: "both of {who} are {plural}"
    both_false: "{who} are not both {plural}"
    either_true: "at least one of {who} is {what}"
    either_false: "neither of {who} is {what}"
    someone: "{what}"
    people: "{plural}"
  have:
    ask_one: ["Does your character have {what}?", "Does yours have {what}?"]
    ask_both: "Do both of yours have {plural}?"
    ask_either: "Does either of yours have {what}?"
    "true": "{who} has {what}"
    "false": "{who} does not have {what}"
    both_true: "both of {who} have {plural}"
    both_false: "{who} do not both have {plural}"
    either_true: "at least one of {who} has {what}"
    either_false: "neither of {who} has {what}"
    someone: "someone with {what}"
    people: "characters with {plural}"
  wear:
    ask_one: ["Does your character wear {what}?", "Does yours wear {what}?"]
    ask_both: "Do both of yours wear {plural}?"
    ask_either: "Does either of yours wear {what}?"
    "true": "{who} wears {what}"
    "false": "{who} does not wear {what}"
    both_true: "both of {who} wear {plural}"
    both_false: "{who} do not both wear {plural}"
    either_true: "at least one of {who} wears {what}"
    either_false: "neither of {who} wears {what}"
    someone: "someone wearing {what}"
    people: "characters wearing {plural}"
two_traits:
  and: "both {first} and {second}"
  and_plural: "{first} and also {second}"
  or: "{first} or {second}"
  or_plural: "{first} or {second}"
relation:
  father: "{name}'s father"
  mother: "{name}'s mother"
  child: "{name}'s child"
  son: "{name}'s son"
  daughter: "{name}'s daughter"
  twin: "{name}'s twin"
  brother: "{name}'s brother"
  sister: "{name}'s sister"
  partner: "married to {name}"
  family: "related to {name}"
  teacher: "{name}'s teacher"
  pupil: "{name}'s pupil"
  droid: "a droid of {name}'s"
  friend: "friends with {name}"
  best_friend: "best friends with {name}"
  enemy: "on the other side from {name}"
  side: "on the same side as {name}"
  bigger: "bigger than {name}"
  smaller: "smaller than {name}"
among: "from this list: {names}"
spelling:
  letter: "a name that starts with the letter {letters}"
  last_letter: "a full name that ends with the letter {letters}"
  contains: "a name with the letter {letters} in it"
  before: "a name that comes before {letters} in the alphabet"
  after: "a name that comes after {letters} in the alphabet"

# Each trait has one verb (be, have or wear). Those with a label are on the printed board.
trait:
  female: {be: female, label: Female}
  male: {be: male, label: Male}
  human: {be: human, label: Human}
  droid: {be: a droid, plural: droids, label: Droid}
  alien: {be: an alien, plural: aliens, label: Alien}
  wookiee: {be: a Wookiee, plural: Wookiees, label: Wookiee}
  ewok: {be: an Ewok, plural: Ewoks, label: Ewok}
  hutt: {be: a Hutt, plural: Hutts, label: Hutt}
  twilek: {be: a Twi'lek, plural: Twi'leks, label: Twi'lek}
  togruta: {be: a Togruta, plural: Togruta, label: Togruta}
  rattataki: {be: a Rattataki, plural: Rattataki, label: Rattataki}
  zabrak: {be: a Zabrak, plural: Zabraks, label: Zabrak}
  kaleesh: {be: a Kaleesh, plural: Kaleesh, label: Kaleesh}
  nautolan: {be: a Nautolan, plural: Nautolans, label: Nautolan}
  jedi: {be: a Jedi, plural: Jedi, label: Jedi}
  sith: {be: a Sith, plural: Sith, label: Sith}
  bounty_hunter: {be: a bounty hunter, plural: bounty hunters, label: Bounty hunter}
  clone_trooper: {be: a clone trooper, plural: clone troopers, label: Clone trooper}
  rebel_pilot: {be: a Rebel pilot, plural: Rebel pilots, label: Rebel pilot}
  criminal: {be: a criminal, plural: criminals, label: Criminal}
  leader: {be: a leader, plural: leaders}
  separatist_leader: {be: a Separatist leader, plural: Separatist leaders, label: Separatist leader}
  republic_leader: {be: a Republic leader, plural: Republic leaders, label: Republic leader}
  rebel_leader: {be: a Rebel leader, plural: Rebel leaders, label: Rebel leader}
  warrior: {be: a warrior, plural: warriors, label: Warrior}
  light_side: {be: on the light side, label: Light side}
  dark_side: {be: on the dark side, label: Dark side}
  republic: {be: with the Republic, label: Republic}
  separatist: {be: a Separatist, plural: Separatists, label: Separatist}
  empire: {be: with the Empire, label: Empire}
  rebel_alliance: {be: in the Rebel Alliance, label: Rebel Alliance}

  furry: {be: furry, label: furry}
  helmet: {wear: a helmet or mask, label: helmet or mask}
  hat: {wear: "a hat, hood or helmet"}
  hood: {wear: a hood, label: hood}
  cloak: {wear: a cloak or robe, label: cloak or robe}
  armour: {wear: armour}
  jetpack: {wear: a jetpack, label: jetpack}
  glasses: {wear: glasses}
  dress: {wear: a dress, label: dress}
  wears_black: {wear: mostly black}
  wears_white: {wear: mostly white}
  wears_brown: {wear: mostly brown}
  beard: {have: a beard, label: beard}
  moustache: {have: a moustache}
  bald: {be: bald, label: bald}
  hair: {have: hair or fur that you can see}
  brown_hair: {have: brown hair or fur, label: brown hair}
  blond_hair: {have: blond hair, label: blond hair}
  white_hair: {have: white or grey hair, label: white hair}
  black_hair: {have: black hair that you can see}
  red_hair: {have: red hair}
  long_hair: {have: long hair or fur}
  short_hair: {have: short hair or fur}
  horns: {have: horns, label: horns}
  head_tails: {have: head-tails, label: head-tails}
  big_ears: {have: big ears, label: big ears}
  tattoos: {have: face markings}
  tail: {have: a tail, label: tail}
  legs: {have: legs}
  green: {be: green, label: green skin}
  blue: {be: blue, label: blue}
  red: {be: red, label: red skin}
  orange: {be: orange, label: orange skin}
  gold: {be: gold, label: gold}
  dark_skin: {have: dark brown skin}
  metal: {be: made of metal, label: metal}
  lightsaber: {have: a lightsaber}
  blue_lightsaber: {have: a blue lightsaber, label: blue lightsaber}
  green_lightsaber: {have: a green lightsaber, label: green lightsaber}
  red_lightsaber: {have: a red lightsaber, label: red lightsaber}
  purple_lightsaber: {have: a purple lightsaber, label: purple lightsaber}
  several_blades: {have: more than one lightsaber blade}
  blaster: {have: a blaster, label: blaster}
  weapon: {have: a weapon}
  force: {be: able to use the Force}
  tall: {be: very tall}
  big: {be: very big}
  short: {be: very small, label: very small}
  old: {be: old-looking, label: looks old}
  young: {be: young}
  child: {be: a teenager, plural: teenagers}
  royal: {be: a princess or queen, plural: princesses or queens}
  princess: {be: a princess, plural: princesses, label: princess}
  queen: {be: a queen, plural: queens, label: queen}
  animal: {be: a bit like an animal}
  stormtrooper: {be: a stormtrooper, plural: stormtroopers}
  speaks: {be: able to speak our language}

  visible_eyes: {have: eyes that you can see}
  yellow_eyes: {have: "yellow, orange or red eyes"}
  black_eyes: {have: all-black eyes}
  big_eyes: {have: big eyes}
  one_eye: {have: just one eye}
  visible_face: {have: a face that you can see}
  nose: {have: a nose that you can see}
  teeth: {have: teeth that can show}
  sharp_teeth: {have: sharp teeth}
  scar: {have: a scar that you can see}
  wrinkly: {be: wrinkly}
  stripes: {have: stripes}
  buns: {have: hair in buns}
  headgear: {have: "horns, head-tails, a hood or a helmet"}
  crown: {wear: a crown}
  silver: {be: silver or grey}
  purple: {be: pink or purple}
  arms: {have: arms and hands}
  four_arms: {have: four arms}
  robot_hand: {have: a robot hand}
  claws: {have: claws}
  wheels: {have: wheels}
  wings: {have: wings}
  round: {be: round in the middle}
  slimy: {be: slimy}
  clothes: {wear: clothes}
  belt: {wear: a belt}
  boots: {wear: boots or shoes}
  gloves: {wear: gloves}
  black_helmet: {wear: a black helmet or mask}
  white_helmet: {wear: a white helmet or mask}
  green_helmet: {wear: a green helmet}
  black_cloak: {wear: a black cloak or robe}
  brown_cloak: {wear: a brown cloak or robe}
  white_beard: {have: a white beard}
  brown_beard: {have: a brown beard}
  white_armour: {wear: white armour}
  mandalorian: {wear: Mandalorian armour}
  crossbow: {have: a crossbow}
  stick: {have: a stick or spear}
  beeps: {have: a voice made of beeps}
  roars: {have: a voice made of roars}
  loud_breathing: {have: noisy breathing}
  odd_speech: {have: a funny way of talking}
  flies: {be: able to fly without a ship}
  lightning: {be: able to shoot lightning}
  grown_up: {be: grown up}
  baby: {be: a baby, plural: babies}
  king: {be: a king or emperor, plural: kings or emperors}
  clone_wars: {be: in the Clone Wars cartoon}
  old_films: {be: in the three oldest films}
  prequels: {be: in the prequel films}

# For a child who has not seen the films. Any other trait is explained by naming who has it.
meaning:
  human: A human is a person like you, not an alien or a robot.
  droid: A droid is a robot.
  alien: An alien is any creature that isn't a human or a robot.
  wookiee: A Wookiee is a tall, furry alien.
  ewok: An Ewok is a small alien, like a teddy bear.
  hutt: A Hutt is an alien like a giant slug.
  female: Female means a girl or a woman.
  male: Male means a boy or a man. The droids count as male too.
  jedi: A Jedi is a good knight with a lightsaber, like Luke or Yoda.
  sith: A Sith is a baddie who uses the Force.
  bounty_hunter: A bounty hunter catches people for money.
  clone_trooper: A clone trooper is a soldier in white armour.
  criminal: A criminal breaks the law.
  light_side: The light side are the goodies, like Luke and Yoda.
  dark_side: The dark side are the baddies, like Darth Vader and Jabba.
  separatist: The Separatists are baddies who fight the Republic.
  empire: The Empire are the baddies who rule the galaxy.
  rebel_alliance: The Rebel Alliance are the goodies who fight the Empire, like Luke, Leia, Han and their friends.
  republic: The Republic are the goodies from before the Empire, like Yoda, Obi-Wan and Padmé.
  helmet: A helmet or mask covers the face.
  cloak: A cloak or robe is long and flowing, like a cape or a dressing gown.
  furry: Furry means covered in hair, like a teddy bear.
  blond_hair: Blond hair is yellow.
  bald: Bald means no hair on the head.
  lightsaber: A lightsaber is a glowing laser sword.
  blaster: A blaster is a laser gun.
  head_tails: Head-tails hang from the head, where hair would be.
  force: The Force is the magic power of the Jedi and the Sith.

about:
  aayla_secura: "{name} is a Jedi of the Republic. She's a Twi'lek, with blue skin and two head-tails."
  ahsoka_tano: "{name} is a young Jedi of the Republic. She's a Togruta, with orange skin and striped head-tails."
  anakin_skywalker: "{name} is a young human Jedi of the Republic, with brown hair and dark robes. In this game he's on the light side."
  asajj_ventress: "{name} is a Separatist Sith. She's a Rattataki, pale and bald, with two red lightsabers."
  boba_fett: "{name} is a human bounty hunter on the dark side, with a green helmet and a jetpack."
  c3po: "{name} is the gold droid who worries a lot. He's with the Republic and the Rebels."
  captain_rex: "{name} is a human clone trooper of the Republic, in white and blue armour and a helmet."
  chewbacca: "{name} is a tall, furry Wookiee. He's a Rebel pilot, and he's with the Republic too."
  count_dooku: "{name} is a Separatist Sith. He's an old human with a white beard and a cape."
  darth_maul: "{name} is a Separatist Sith. He's a Zabrak, with horns and a red and black face."
  darth_vader: "{name} is a human Sith of the Empire, with a black helmet and cape."
  emperor_palpatine: "{name} is the Sith who rules the Empire. He's an old human in a black hood."
  general_grievous: "{name} is a Separatist leader with four lightsabers. He counts as both an alien and a droid."
  han_solo: "{name} is a human Rebel pilot, with brown hair and a blaster."
  jabba_the_hutt: "{name} is a criminal on the dark side. He looks like a giant green slug."
  kit_fisto: "{name} is a Jedi of the Republic. He's a Nautolan, with green skin, big black eyes and head-tails."
  luke_skywalker: "{name} is a young human Jedi with the Rebels. He has blond hair."
  mace_windu: "{name} is a human Jedi of the Republic. He's bald, with a purple lightsaber."
  obi_wan_kenobi: "{name} is a human Jedi of the Republic, with a beard and a blue lightsaber."
  padme_amidala: "{name} is a human leader of the Republic who was once a queen. She has long brown hair."
  princess_leia: "{name} is a human Rebel leader, with a white dress and her hair in two buns."
  r2d2: "{name} is the little blue and white droid who beeps. He's with the Republic and the Rebels."
  wicket: "{name} is a small, furry Ewok warrior who helps the Rebels. He wears a hood."
  yoda: "{name} is a small, old, green Jedi of the Republic, with big ears. He counts as an alien."

# Things that a child would enjoy knowing. None spoils a film.
trivia:
  aayla_secura: ["Aayla can send secret signals by wiggling her head-tails.", "Aayla was in a comic before she was ever in a film.", "Aayla is a general, and leads her own clone troopers."]
  ahsoka_tano: ["Anakin calls Ahsoka Snips, because she answers back.", "Ahsoka likes to hold her lightsaber backwards.", "The horns on Ahsoka's head help her feel what is moving around her."]
  anakin_skywalker: ["Anakin built C-3PO out of spare parts when he was a boy.", "Anakin won a podrace when he was only nine.", "Anakin grew up in a desert, and he can't stand sand."]
  asajj_ventress: ["Asajj can join her two lightsabers into one long one.", "Asajj was born into a family of witches.", "Asajj's lightsabers have curved handles."]
  boba_fett: ["There's a rocket on top of Boba Fett's jetpack.", "Boba Fett's helmet has a dent in it, and he has never had it mended.", "Boba Fett's ship lands lying down, and flies standing up."]
  c3po: ["C-3PO knows more than six million languages, and worries in all of them.", "One of C-3PO's legs is silver below the knee.", "The Ewoks once thought that C-3PO was a god."]
  captain_rex: ["Rex has millions of brothers, who all look just like him.", "Rex carries two blasters, one for each hand.", "Rex scratches a mark on his armour for the battles he wins."]
  chewbacca: ["Chewbacca's roar was made from bears, a walrus and a badger.", "Chewbacca grew up in a giant tree house.", "Chewbacca hates losing at board games. I'm much better behaved."]
  count_dooku: ["Count Dooku's spaceship has an enormous sail.", "Count Dooku can shoot lightning from his fingers.", "Count Dooku is one of the richest people in the galaxy."]
  darth_maul: ["Darth Maul's lightsaber has a blade at each end.", "Darth Maul has two hearts.", "The black pattern on Darth Maul's face is a tattoo."]
  darth_vader: ["Darth Vader's breathing was recorded with a diver's air tank.", "Darth Vader has a castle on a planet of lava.", "The buttons on Darth Vader's chest work his suit."]
  emperor_palpatine: ["The Emperor's guards dress all in red.", "The Emperor has a walking stick that he doesn't really need.", "The Emperor's throne spins round, like an office chair."]
  general_grievous: ["General Grievous can split his two arms into four.", "General Grievous has a terrible cough.", "General Grievous rides about in one giant wheel."]
  han_solo: ["Han won his ship, the Millennium Falcon, in a card game.", "Han understands every one of Chewbacca's roars.", "Han sometimes mends his ship by thumping it."]
  jabba_the_hutt: ["Jabba's favourite snack is live frogs.", "It took three people inside the Jabba puppet to make him move.", "Jabba keeps a pet monster under his floor."]
  kit_fisto: ["Kit Fisto can breathe under water.", "Kit Fisto is famous for his enormous grin.", "Kit Fisto's lightsaber works even in the sea."]
  luke_skywalker: ["Luke grew up on a farm that gets water out of the air.", "Luke drinks blue milk.", "Luke's home has two suns."]
  mace_windu: ["Hardly any Jedi but Mace Windu has a purple lightsaber.", "Mace Windu invented his own way of sword fighting.", "Mace Windu sits beside Yoda on the Jedi Council."]
  obi_wan_kenobi: ["Obi-Wan is a fine pilot, but he hates flying.", "Obi-Wan once rode into battle on a giant lizard.", "When Obi-Wan is old, people call him Ben."]
  padme_amidala: ["Padmé became a queen when she was only fourteen.", "Padmé sometimes swaps clothes with her maid, to fool people.", "Padmé's spaceship is as shiny as a mirror."]
  princess_leia: ["Leia once hid a secret message inside R2-D2.", "Leia escaped from prison down a rubbish chute.", "Leia made friends with an Ewok by sharing a snack."]
  r2d2: ["R2-D2 has a saw, a zapper and a fire extinguisher hidden inside him.", "R2-D2 can mend a spaceship while it's flying.", "R2-D2 was once swallowed by a swamp monster, who spat him out."]
  wicket: ["Wicket lives in a village high up in the trees.", "Wicket once hit himself on the head with his own sling.", "Wicket's people fight with logs, ropes and rocks."]
  yoda: ["Yoda can lift a whole spaceship with his mind.", "Nobody knows what Yoda's kind of alien is called.", "Yoda lives in a swamp, and cooks stew from roots."]
size:
  any: "{name} is about {count} centimetres tall."
  jabba_the_hutt: "{name} is about {count} centimetres long, like a small car."
age:
  ahsoka_tano: Ahsoka is fourteen when we first meet her.
  anakin_skywalker: Anakin is about twenty in the Clone Wars.
  captain_rex: Rex is only about twelve, because clones grow up twice as fast!
  chewbacca: Chewbacca is about two hundred, which is young for a Wookiee.
  count_dooku: Count Dooku is about eighty.
  darth_vader: Darth Vader is in his forties.
  emperor_palpatine: The Emperor is over eighty.
  han_solo: Han is about thirty when he meets Luke.
  jabba_the_hutt: Jabba is about six hundred years old.
  luke_skywalker: Luke is nineteen when his adventure begins.
  obi_wan_kenobi: Obi-Wan is about thirty-five in the Clone Wars.
  padme_amidala: Padmé is about twenty-five in the Clone Wars.
  princess_leia: Leia is nineteen when we first meet her.
  yoda: Yoda is nine hundred years old!
home:
  aayla_secura: Aayla comes from the planet Ryloth.
  ahsoka_tano: Ahsoka comes from the planet Shili.
  anakin_skywalker: Anakin grew up on the desert planet Tatooine.
  boba_fett: Boba Fett grew up on the rainy planet Kamino.
  c3po: C-3PO was put together on the desert planet Tatooine.
  captain_rex: Rex grew up on the rainy planet Kamino.
  chewbacca: Chewbacca comes from the forest planet Kashyyyk.
  darth_maul: Darth Maul comes from the spooky planet Dathomir.
  darth_vader: Darth Vader's castle is on the lava planet Mustafar.
  han_solo: Han comes from the planet Corellia.
  jabba_the_hutt: Jabba's palace is on the desert planet Tatooine.
  luke_skywalker: Luke grew up on the desert planet Tatooine.
  padme_amidala: Padmé comes from the planet Naboo.
  princess_leia: Leia grew up on the planet Alderaan.
  r2d2: R2-D2 comes from the planet Naboo.
  wicket: Wicket lives on the forest moon of Endor.
  yoda: Yoda lives on the swamp planet Dagobah.
# The answer to the "why" that children most often ask about each.
why:
  darth_vader: Darth Vader was badly hurt long ago, and his mask and suit help him breathe.
  yoda: Nobody knows why Yoda looks and talks as he does. He's one of a very rare kind of alien.
  general_grievous: General Grievous was an alien who had most of his body swapped for robot parts.
  anakin_skywalker: This game shows Anakin as he is in the Clone Wars, a Jedi on the light side.

# As printed on the cards. Questions about a name use its first letter.
name:
  aayla_secura: Aayla Secura
  ahsoka_tano: Ahsoka Tano
  anakin_skywalker: Anakin Skywalker
  asajj_ventress: Asajj Ventress
  boba_fett: Boba Fett
  c3po: C-3PO
  captain_rex: Captain Rex
  chewbacca: Chewbacca
  count_dooku: Count Dooku
  darth_maul: Darth Maul
  darth_vader: Darth Vader
  emperor_palpatine: Emperor Palpatine
  general_grievous: General Grievous
  han_solo: Han Solo
  jabba_the_hutt: Jabba the Hutt
  kit_fisto: Kit Fisto
  luke_skywalker: Luke Skywalker
  mace_windu: Mace Windu
  obi_wan_kenobi: Obi-Wan Kenobi
  padme_amidala: Padmé Amidala
  princess_leia: Princess Leia
  r2d2: R2-D2
  wicket: Wicket W. Warrick
  yoda: Yoda

board:
  title: Guess Who?
  subtitle: Cover a character with a coin, or cross one box each game.
  cards_title: Secret cards
  cards_subtitle: Cut them out and shuffle. Draw two, and keep one hidden.
  separator: " · "
  phrases: "Say: “{wake_word}, let's play Guess Who.”   “Is it a Jedi?”   “Does the name start with A?”   “Who do I flip?”   “Is it Yoda?”"
  notice: Unofficial. Star Wars is a trademark of Lucasfilm, and Guess Who? of Hasbro. Looks follow each character's best-known costume.
