# What the mind reader says.
rules:
  mind_reader: >-
    Think of one of the 24 characters, and keep it secret. I ask, and you say yes, no, or I don't
    know. I get three guesses. If they're all wrong, you win!
help_now:
  mind_answer: "Think of your character, and say yes, no, or I don't know. You can also say: who are the characters, or: undo."
  mind_reveal: "Tell me who you were thinking of, like: it was Yoda."
example_now:
  mind_answer: "Say yes, no, or I don't know."
  mind_reveal: "Try: it was Yoda."

brief:
  mind:
    think: Think of one of the 24.
    again: Think of another.
    guess: "Is it {name}?"
    guess_again: "Is it {name} after all?"
    found: {quickly: "Got it!", plainly: "Got it!", streak: "Got it!", at_last: "Got it!"}
    beaten: You win!
    who_was_it: Who was it?
    mix_up: "On my cards {truth}."
    was_guessed: I did guess that.
    kept_secret: Okay.
    play_again: Again?
    blurted: Shh!
    no_clues: Just yes or no.
    undone: Undone.

mind:
  title: mind reader
  welcome:
    - Quibble the Magnificent will now read your mind!
    - Mind reading, my very best trick!
    - Stand back, I've polished my mind-reading aerial!
    - One mind reading, coming right up!
  think: Think of one of my 24 Star Wars characters, like Yoda or Leia, but don't say who.
  again:
    - Think of someone new, and don't tell me.
    - Pick another one, and hide it deep in your head.
    - New character, please, and make it a tricky one.
    - Shake that one out of your head, and think of another.
    - Think of somebody else, as quietly as you can.
  first_yes:
    - A yes, and my aerial is tingling already.
    - Yes? The mist begins to clear.
    - Ooh, a yes to start with.
    - Yes, I thought I felt a yes coming.
  first_no:
    - A no, and that's a clue too.
    - No? What a tidy mind you have.
    - No, I thought not.
    - A no to start with, how mysterious.
  closing_in:
    - I can nearly see them.
    - A picture is coming through.
    - My circuits are getting warm.
    - Keep thinking, it's working!
    - Ooh, I just saw a shape.
    - Your thoughts are getting louder.
  skipped:
    - No matter.
    - That was a hard one.
    - Never mind, I have plenty more.
    - We'll skip that.
    - Not to worry.
    - I'll go another way.
    - That one can stay a mystery.
    - Who needs that question anyway?
    - Let's try a different one.
    - Fair enough.
    - I'll manage without.
    - On we go, then.
  guessing:
    - I see it now!
    - Here it comes!
    - The mist has cleared!
    - Hold on to your hat!
    - I'm getting a name!
    - Prepare to be amazed!
    - Oh, I can see them from here!
    - My aerial is pointing right at it!
  last_guess:
    - This is my last guess, and my bolts are shaking.
    - One guess left, so here goes.
    - Last try, and I'm crossing all my wires.
    - It all comes down to this.
  missed:
    - Oops, I had your mind upside down.
    - No? There must be dust on my aerial.
    - Oh! Let me look a little deeper.
    - Bother, that was the cat's mind.
    - Wrong? Me? You're good at this.
    - Hmm, I was only warming up.
    - Whoops, I'll give my wires a wiggle.
    - Ooh, you've hidden this one well.
  guess: ["Is it {name}, {looks}?", "Are you thinking of {name}, {looks}?"]
  guess_again: "I keep seeing the same face. Is it {name} after all?"
  found:
    quickly:
      - "{name}, in only {count} questions!"
      - "Just {count} questions, and there's {name}!"
      - "I found {name} in {count} questions, without even wobbling!"
    plainly:
      - "Ta-da, {name}!"
      - "I knew it was {name}!"
      - "{name}, as clear as my own shiny lid!"
      - "There's {name}, right in the middle of your head!"
    streak: ["{name}, and that's three minds in a row!", "{name} makes three in a row!"]
    at_last:
      - "{name} at last, and you nearly had me!"
      - "Phew, {name} was hiding right at the back!"
      - "So it's {name}, and what a chase that was!"
  beaten:
    - You win, and I take my lid off to you!
    - You've beaten me, you marvellous mind!
    - You win, and my aerial has gone all droopy!
    - The great Quibble is stumped, so you win!
  who_was_it: ["Who was it?", "Who were you thinking of?", "Will you tell me who it was?"]
  told: ["{name}, of course!", "So it was {name}!", "{name}, what a good choice!"]
  mix_up:
    - "On my cards {truth}, so that's where I got lost."
    - "I went the wrong way because on my cards {truth}."
    - "My cards say that {truth}, and that muddled me."
  was_guessed:
    - "I did wonder about {name}, but the win is yours."
    - "{name} was one of my guesses, but you keep the win."
    - "I was so near with {name}, and it's still your game."
  kept_secret:
    - A mystery for ever, then.
    - Quite right, a champion never tells.
    - Then I shall wonder all night.
  was_outsider:
    - "{name}! No wonder, that's not one of my 24."
    - "Sneaky! {name} isn't one of my 24."
    - "Aha, {name} isn't on my board, so I was looking in the wrong place."
  outsider: "{name} isn't one of my 24, so think of someone else. To hear them all, say: who are the characters?"
  outsider_late: "{name} isn't one of my 24. To pick someone else, say: new game."
  play_again: ["Shall I read your mind again?", "Another one?", "Do you want to try to fool me again?"]
  blurted:
    - Shh, I'll pretend I didn't hear that name!
    - La la la, I heard no name at all.
    - Oops, I'll wipe that name from my lovely memory.
  no_clues:
    - No clues, I want to do it by magic!
    - Shh, just a yes or a no.
    - Don't help me, I'm showing off!
    - A yes or a no is all I need.
  i_ask: "In this game I do all the asking. To ask me too, say: play the standard game."
  forgotten: "I haven't found them yet either! To pick someone new, say: new game."
  no_giving_up: "No need, I do all the hard work! To pick someone new, say: new game."
  no_levels: Mind reading has no levels. To make it harder for me, think of someone tricky!
  undone: ["I've forgotten that answer.", "That answer is rubbed out.", "Back we go, one answer."]
  changed: ["Changed, so {fact}.", "Right, so {fact}.", "Now I have it that {fact}."]
  not_asked: I haven't asked you about that.
  asked:
    zero: This is my first question.
    one: You've answered one question.
    other: "You've answered {count} questions."
  guesses_left: {one: I have one guess left., other: "I have {count} guesses left."}
  many_suspects: "There are {count} who fit so far."
  few_suspects: "I'm wondering about {names}."
  answers: {zero: You haven't told me anything yet., other: "You've told me that {facts}."}
  times: {zero: no times, one: once, other: "{count} times"}
  twice: twice
  on_the_scoreboard: ["That's a win on the scoreboard for {names}.", "One more win for {names}!", "I'm writing {names} on the scoreboard."]
  just_for_fun: ["That one was just for fun, so it's not on the scoreboard.", "We'll call that a practice, and leave the scoreboard alone.", "No scoreboard point for that one, but I enjoyed it."]
  no_score: Nobody has won yet.
  just_this_one: [We have time for just this one., I'd better read fast., This is my last trick before we stop.]
  last_tonight: [That was my last trick., My aerial is folding itself up., No more minds for now.]
  bedtime:
    - I've run out of time, so you win, and your secret is safe.
    - Saved by the clock, so you win!
    - You win, because even mind readers have to rest.
  score: "I've read your mind {read}, and you've fooled me {fooled}."
  help_on:
    cards: You need no cards for this. Just think of someone, like Yoda, Leia or Darth Vader.
    choices: "Try Luke, Leia, Han, Chewbacca, Yoda, R2-D2 or Darth Vader. To hear all 24, say: who are the characters?"
    no_board: You need no board for this. Just think of one of the 24.
    peeking: "Between you and me, it's a trick. I can't see inside your head. I just remember every answer, and work out who fits best."
    not_sure: "If you can't remember, say: I don't know. I'll ask something else."
    mistake: "One slip is fine, and I can usually still find them. Or say: undo."
    lying: Do your best to tell the truth. If one answer slips, I can usually still find them.
    swapping: "Keep the same one until I guess. To pick someone else, say: new game."
  # These lists are not variants. The topics of help are those shared with the standard game.
  choosing_words: [pick, choose, think of]
  everyone_words: [twenty four, "24", all the, all of them, them all]
  who_words: [who, which, names, list, tell, say, read]
  inside_words: [inside my, into my, see in my, look in my, my brain, my thoughts, really read, really magic, real magic]
  supposing_words: [if he, "if he's", if she, "if she's", if they, "if they're", if mine, if his, if her, if their]
  ready_words: [ready, "i've got one", i got one, i have one, got someone, got somebody, thought of, picked, chosen, thinking of someone, thinking of one]
  unready_words: [not, "haven't", "hasn't", "isn't", yet, wait, hang on, hold on, "yes", yeah, yep, "no", wrong, forgot, forgotten, remember, who, he, she, "he's", "she's"]
  shared_topics: [characters, count, pictures, films, aliens, droids, groups, challenge, referee]

  # In words that a four-year-old knows.
  ask:
    female: ["Is it a girl?", "Are you thinking of a girl or a lady?"]
    dark_side: ["Is it a baddie?", "Is it one of the baddies?"]
    lightsaber: ["Do they have a lightsaber?", "Does yours have a lightsaber?"]
    droid: ["Is it a robot?", "Are you thinking of a robot?"]
    furry: ["Are they furry all over?", "Is yours covered in fur?"]
    helmet: ["Is their face hidden by a helmet or a mask?", "Do they wear a helmet or a mask?"]
    hair: ["Do they have hair on their head?", "Can you see hair on their head?"]
    short: ["Are they very small?", "Is yours really little?"]
    animal: ["Do they look like an animal?", "Is yours a bit like an animal?"]
    green: ["Do they have green skin?", "Is their face green?"]
    blue: ["Are they blue?", "Is yours blue?"]
    red: ["Do they have a red face?", "Is their face red?"]
    orange: ["Do they have an orange face?", "Is their face orange?"]
    gold: ["Are they shiny and gold?", "Is yours gold all over?"]
    beard: ["Do they have a beard?", "Does yours have a beard?"]
    horns: ["Do they have horns on their head?", "Does yours have horns?"]
    big_ears: ["Do they have big pointy ears?", "Does yours have great big ears?"]
    head_tails: ["Do they have long tails on their head?"]
    princess: ["Is it a princess?", "Are you thinking of a princess?"]
    buns: ["Is their hair rolled up in two big buns?"]
    blond_hair: ["Do they have yellow hair?", "Is their hair yellow?"]
    wears_black: ["Are they dressed in black?", "Does yours wear lots of black?"]
    beeps: ["Do they go beep, boop?", "Does yours talk in beeps?"]
    roars: ["Do they roar instead of talking?", "Does yours talk in roars?"]
    hutt: ["Do they look like a giant slug?", "Is yours like a great big slug?"]
    four_arms: ["Do they have four arms?", "Does yours have four arms?"]
    black_helmet: ["Do they wear a shiny black helmet?"]
    green_helmet: ["Do they wear a green helmet?"]
    white_armour: ["Do they wear hard white armour?"]
    purple_lightsaber: ["Do they have a purple lightsaber?"]
    human: ["Is it a person, like you?", "Is yours a human, like you?"]
    old: ["Do they look very old?", "Does yours look really old?"]
    bald: ["Do they have a bald head?", "Is yours bald?"]
    brown_hair: ["Do they have brown hair?", "Does yours have brown hair?"]
    white_hair: ["Do they have white hair?", "Does yours have white hair?"]
    hood: ["Do they wear a hood on their head?"]
    wears_white: ["Are they dressed in white?", "Does yours wear lots of white?"]
    red_lightsaber: ["Do they have a red lightsaber?"]
    blue_lightsaber: ["Do they have a blue lightsaber?"]
    green_lightsaber: ["Do they have a green lightsaber?"]
    blaster: ["Do they have a blaster that goes pew, pew?"]
    jetpack: ["Do they fly with a rocket on their back?"]
    queen: ["Is it a queen?", "Are you thinking of a queen?"]
    lightning: ["Can they shoot lightning from their fingers?"]
    big_eyes: ["Do they have great big eyes?"]
    stick: ["Do they carry a wooden stick?"]
