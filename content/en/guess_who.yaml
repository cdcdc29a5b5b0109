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
  all_but: "Flip down everyone except {names}."
recap:
  none: You haven't asked me anything yet.
  some: "I've told you that {facts}."
suggest:
  ask: ["Try asking me: {question}", "You could ask me: {question}"]
  guess: "You know enough now. Make your guess!"
fact:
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
  undone: Okay, I've taken that back.
  which_side: Say Red starts, or Blue starts.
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
secret: {my_one: my character, my_two: mine, your_one: your character, your_two: yours}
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
