# What the assistant says in Guess Who. `one` and `other` often mean one secret or two.
title: Guess Who

already_begun: We've already started.
standing: "You have {yours} still up, and I have {mine}."

answer:
  "yes": "Yes, {fact}."
  "no": "No, {fact}."
  right: "That's right, {fact}."
  plain: "{fact}."
# Words that show what kind of sentence was heard. These lists are not variants.
question_openings: [is he, is she, is it, is your, is yours, is his, is her, is either, is one of,
                    does he, does she, does it, does your, does yours, does his, does her,
                    does either, has he, has she, has it, has your, has yours, can he, can she,
                    are they, are both, do they, do both, do either, have they]
statement_openings: ["he's", "she's", "it's", "mine's", "they're", he is, she is, it is, mine is, he has, she has]
suppositions: [what if, "if he's", "if she's", "if it's", if he, if she, if mine, count, counts]
looking_back: [again, was that, was it, was yours, was he, was she, already]
wrong_answers: [last one, last answer, my answer, answered, told you]
picking_words: [i pick, i choose, i picked, i chose, "i'll pick", "i'll have", "i'll take", for me]
own_cards_words: [cards, box]
protests: [fair, cheat, cheated, cheating, cheater]
no_words: ["no", nope, nah]
family_score_words: [most, scoreboard, leaderboard, have i won, altogether]
afresh_words: [new, start, reset, fresh]
result_words: [lost, loses, guessed, wins, beat]
several_things: [ones, them, those, these]
one_of_several: [one of, is it, is he, is she, is your, is yours, either, both]
own_turn: [my turn, my go]
target_words: [need, more, champion]
checking_words: [is it, is this, are we, was it]
next_words: [next]
first_person: [i, "i'm"]
asking_words: [which]
why_words: [why, how come]
alternatives: [or]
bets: [i bet, bet you, betcha, i hope, hope you, hope it]
hunches: ["i reckon it's", "i think it's", "i bet it's", i reckon you, i think you, i bet you, it must be, yours is]
own_secret_words: [mine, "mine's", my card, my character, my person, my secret, i had, i picked, i chose, "i've got"]
mercy_words: [go easy, easier, be gentle, let me win, let her win, let him win]
rule_questions: [if, can i, can we, allowed]
challenge_words: [either, both, challenge, two]
whole_board_words: [all three, all four, all five, all six, all the names, them all again, all of them again, "who's left"]
near_misses: [nearly, almost, never, if, would, could, might]
second_thoughts: ["no", oops, sorry, actually, wait, meant, not]
# After "Play again?", these ask for a game and not for the words again. This list is not variants.
again_words: [again, again please, once more, one more time, one more]
still_your_turn: It's still your turn.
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
only_both_or_either:
  exactly_one: I can't do exactly one, because every question says both or either.
  other: I can't pick out one of my two, because every question says both or either.
correct:
  now: ["Changed! So {fact}.", "Thanks for telling me: {fact}.", "All mended, so {fact}."]
  same: "Yes, that's what I have."
  check_yes: Do you want to change your last answer to yes?
  check_no: Do you want to change your last answer to no?
  not_asked: I haven't asked you about that.
  offer_yes: "To change your last answer, say: I meant yes."
  offer_no: "To change your last answer, say: I meant no."
lapsed:
  guess: I won't count that guess.
  quit_game: I won't end it yet, then.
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
  tournament: This is a tournament, and I'm the referee.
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
  winner_without_point: An answer got muddled, so nobody had the point.
  last_winner_player: You won the last game.
  last_winner_assistant: I won the last game.
  no_winner: Nobody has won this one yet.
  honest: I promise I play fair. I can't see your card, and I never swap mine.
  check_later: When the game ends, you can check every answer.
cannot_answer: ["I can't answer that one for every card, so it's still your turn.", "That one's too tricky for me. It's still your turn."]
both_or_either: Both of them, or either one?
which_one: "Which one: {names}?"

undo:
  question:
    - "Okay, I've taken back your question. Put those characters back up."
    - "I've taken back that question, so stand those characters up again."
    - "Your question is taken back, so put those ones back up."
  answer: ["Okay, I've forgotten that answer.", "Whoosh, that answer is forgotten.", "I've forgotten you ever said it."]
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
  why_nobody: Everyone who is still up fits my answer, so nobody goes down this time.
  keep: "Keep {names} up."
  why_down: "{name} is down because {said}, and {truth}."
  why_up: "{name} fits all my answers so far, so stays up."
  after: {zero: "{name} was the last one.", other: "After {name}, I said {names}."}
  keep_all: Keep them all up.
  them_all: Flip them all down.
  all_but: "Flip down everyone except {names}."
recap:
  not_that: You haven't asked me that yet.
  no_answers: You haven't answered any of mine yet.
  answers: "You've told me that {facts}."
  none: You haven't asked me anything yet.
  some: "I've told you that {facts}."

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
  referee_challenge: >-
    You each keep two secret characters. Take turns asking questions with both or either, like: are
    they both human? A guess names the two together: right wins, wrong loses. The loser starts the
    next game.
help_now:
  players: "Say everyone's name, like: Sam, Maya and Dad. Or say cancel."
  tournament: "Tell me who won, by name. You can also ask: what's the score, or: who plays next?"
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
  cards: "I mean the little cards from the Guess Who box, with one character on each. You don't need them: I can name two characters, and you pick one."
  drawing: "Draw two cards and keep one secret. In the challenge game, you keep two secrets."
  hiding: Keep your card where only you can see it, and peek whenever you like.
  no_board: "We can play with no board. Just ask me: who's left? A grown-up can also print one, with the command tabletop board."
  count: There are 24 characters, and both boards have the same ones.
  players: "It's for two sides. Play against me, alone or as a team, or say: be our referee, and play each other. Three or more can have a tournament."
  team: "A team, lovely! Choose one secret together, and take turns to ask me. Tell me your names, and I'll say whose turn it is."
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
  lying: "No fibbing! Answers must be true. A win by wrong answers gets no point. If you slip, just say: I meant yes, or: I meant no."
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
  championship: "Each game is worth one point, and you can choose the length, like: best of three."
  tournament: "In a tournament, three to eight of you play each other, two at a time, and I say who's next. Say: let's have a tournament."
  no_point: "A point needs true answers. If one was wrong, I can't find your character, so nobody gets that point."
  levels: "I can play easy, normal or sharp. Say: make it easier, or: make it harder. If I know your name, the level follows how you do."
  referee: "As referee, I keep your turns and score, and settle questions about the characters. Say: be our referee."
  pictures: "I go by each character's best-known costume, so a picture may differ. If in doubt, ask me, like: does Yoda wear a cloak?"
  films: "The cards win over the films. So Anakin is on the light side, and Darth Vader is not a Jedi."
  aliens: "Anyone who isn't a human or a droid is an alien. That includes Yoda, and Grievous counts as alien and droid."
  droids: The droids count as boys in this game.
  groups: "The groups are the Republic, the Rebels, the Empire and the Separatists. Some characters are in two, and Boba Fett and Jabba are in none."
  strategy: Ask something that fits about half of your board. Then half go down, whatever the answer.
  quitting: "Stopping is no loss. Nobody gets the point, and I keep the score for next time."
  giving_up: "You can say: I give up. Then I tell you who I had, and it's my point."
  ages: "The box is for about six and up. For a younger child I play easy, and say who to flip. Just tell me, like: Sam is four."
  length: A game takes about five minutes, and a championship about half an hour.
chat:
  boast: ["We'll see about that!", "Ooh, big talk! Show me."]
  household: ["I'll wait. Carry on when you're ready.", "No hurry. The game will keep."]
  treat: ["That's one for a grown-up. The game can wait.", "Ask a grown-up, and I'll wait right here."]
  picking: "Take your time. Tell me when you're ready."
  unfair: "I'm sorry it feels that way. I promise I can't see your card. You can always say: make it easier."
  hard: ["It is tricky! I can help. Just say: give me a hint.", "That's a hard one. To get a question from me, say: give me a hint.",
         "You're doing well. For a gentler game, say: make it easier."]
  lore: "I only know the 24 on this board. Try: tell me a fact about Yoda."
example_now:
  players: "Try: Sam, Maya and Dad."
  tournament: Say the winner's name, and then the word won.
  winner: Say the winner's name.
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
secret: {my_one: my character, my_two: mine,
         also_my_one: [mine, my one, my secret one, my choice], also_my_two: [my characters, my secrets, my cards],
         your_one: your character, your_two: yours, again_one: it, everyone: everyone here who, nobody: nobody here who}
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
among: "from this list: {names}"
spelling:
  letter: "a name that starts with the letter {letters}"
  last_letter: "a full name that ends with the letter {letters}"
  contains: "a name with the letter {letters} in it"
  before: "a name that comes before {letters} in the alphabet"
  after: "a name that comes after {letters} in the alphabet"
