# Quibble's patter in Guess Who. The lists are long so that no sentence comes twice in three games,
# and each sentence is in one variant only, because a variant waits while any of its sentences is stale.
welcome_to:
  standard:
    - "Guess Who! I've picked my secret character."
    - "My best game! I have my secret character."
    - "Guess Who it is! My secret is hidden."
    - "Lovely! I've chosen my character."
  challenge:
    - "The challenge game! I've picked two secret characters."
    - "Double trouble! I have two secrets this time."
    - "A challenge, how brave! My two secrets are hidden."
again:
  standard:
    - I've picked someone new.
    - I have a new secret, and it's a good one.
    - Boards up, I've chosen again!
    - You'll never get this one.
    - My new character is hiding already.
  challenge:
    - I've picked two new secrets.
    - Boards up, I have two characters!
    - You'll never get these two.
    - Two new characters are hiding already.
deal:
  own:
    one: ["Pick yours, and keep it secret.", "Choose yours in secret.", "Now pick your secret one.", "Take a card, and hide it."]
    other: ["Pick your two, and keep them secret.", "Choose two, and don't let me see.", "Now pick your two secret ones.", "Take two cards, and hide them from me."]
  cards:
    one:
      - "Your cards are {names}. Choose one, and don't tell me which."
      - "Your cards are {names}. Pick one, but keep it to yourself."
      - "Your cards are {names}. Keep one as your secret."
      - "Your cards are {names}. Which will you secretly be?"
    other:
      - "Your cards are {names}. Choose two, and don't tell me which."
      - "Your cards are {names}. Pick two, but keep them to yourself."
      - "Your cards are {names}. Keep two as your secrets."
  none: "I don't know who you have. Have a peek at your own card!"
  too_late: "You've already answered about your character, so let's keep that one."
first:
  player: [You start., You go first., After you!, The first question is yours., You begin.]
  by_name: ["{name}, you start.", "{name}, you ask first.", "You first, {name}!", "{name} begins."]
  example:
    one: "Ask me something like: is it a Jedi?"
    other: "Ask with both or either, like: is either of them a Jedi?"
  assistant: ["I'll start.", "I go first.", "Me first this time!", "The first question is mine."]
prompt:
  cards: Do you have the character cards?
  ask:
    - "Your turn: ask me a question, or make a guess."
    - It's your turn to ask or guess.
    - What's your question?
    - What will you ask me?
    - Have you got a question for me?
  ask_challenge:
    - "Your turn: ask with both or either, or guess my two."
    - What's your question, with both or either?
    - What will you ask about my two?
  reveal: {one: "Who was your character?", other: "Who were your two characters?"}
  over: ["Play again?", "Another game?", "Shall we play again?", "One more game?"]
  next_player: ["{name}, are you ready for your game?", "Shall I play {name} now?", "{name}, do you want a game?"]

your_turn:
  [Your turn., Your go., Now you., Over to you., Your turn to ask., Ask away!, Go ahead and ask., You next.,
   Now ask me., Your question?, Your go now., It's your turn., It's your go., Back to you., Ask me one.,
   Your turn again., Your go again., Now you ask., Now it's your turn., Ask your question., You ask now., Ask me something.,
   What's your question?, Your turn now., "Go on, ask!", "Your question, please.", Your turn next., Have your go.,
   Take your turn., Now it's your go., Ask me a question now., You're next., What will you ask?, You can ask now.,
   Ask me another., "Your turn, detective.", "Your go, captain.", Time to ask me., Now your question., "Next question, please."]
your_turn_by_name:
  ["Your turn, {name}.", "Your go, {name}.", "Now you, {name}.", "Over to {name}.", "Ask away, {name}!",
   "You're up, {name}.", "{name}, you next.", "{name}, ask me.", "Your question, {name}?", "{name}'s turn.",
   "{name}'s go.", "Your turn now, {name}.", "Go on, {name}.", "Now {name} asks.", "Back to {name}.",
   "Ask me one, {name}.", "Your go now, {name}.", "{name}, you ask.", "You're next, {name}.", "Ready, {name}?"]
# Each echoes the player's answer, so that a mishearing shows.
heard:
  "yes":
    ["Aha, a yes!", That's a yes., "Ooh, a yes!", "Yes, got it.", "A yes, lovely.", "Yes, I thought so.", "Yes, eh?",
     I like a yes., "Yes, how handy.", "A yes, thank you.", "Yes, noted.", "Oho, a yes!", Yes it is., "Yes, good.",
     "Yes, I see.", "A yes, hooray!", "Yes, very useful.", "So, a yes.", "Okay, a yes.", "Yes, splendid.",
     A big yes!, "Yes, I knew it.", "Well, well, a yes.", "Yes, good to know.", "Right, a yes.", "Yes, how exciting.",
     "Yes, that helps.", "Goody, a yes."]
  "no":
    ["No, okay.", That's a no., "Hmm, a no.", "No, got it.", "A no, I see.", "No, eh?", "No, noted.", "Oho, a no!",
     No it is., "No, that helps.", "A no, thank you.", "So, a no.", "Okay, a no.", "No, how curious.", A big no!,
     "No, I thought not.", "Well, well, a no.", "No, on we go then.", "Right, a no.", "No, fair enough.", "Ooh, a no.",
     "No, all right.", "A no is handy.", "No, very sneaky.", "Aha, a no.", "No, on we go.", "No, good to know.",
     "No, fancy that.", "A no, how odd.", "No, never mind.", "No, right then.", "Dear me, a no.", "No, too bad.",
     "No, how mysterious.", "Gosh, a no.", "No, understood."]
  close: ["I'm getting close!", "I'm closing in!", "Nearly got you!", "I'm getting warm!"]
heard_briefly:
  "yes": ["That's a yes to mine.", "A yes for me, thanks.", "I heard your yes.", "Yes to mine, good.", "Got your yes."]
  "no": ["That's a no to mine.", "A no for me, thanks.", "I heard your no.", "No to mine, okay.", "Got your no."]
# Echoes of an answer about one trait.
quip:
  female: {"yes": ["A girl, aha!", "Yes, a girl!"], "no": ["Not a girl, then.", "So it's a boy."]}
  male: {"yes": ["A boy, aha!", "Yes, a boy!"], "no": ["Not a boy, then.", "So it's a girl!"]}
  human: {"yes": ["A human, good to know.", "Human, with elbows and everything."], "no": ["Not human, like me!", "Not human, how exciting."]}
  droid: {"yes": ["A droid, such good taste!", "A droid, maybe my cousin!"], "no": ["No droid, what a pity.", "Not a droid, sniff."]}
  alien: {"yes": ["An alien, ooh!", "An alien, hello there!"], "no": ["No alien, then.", "Not an alien, I see."]}
  wookiee: {"yes": ["A Wookiee, mind the fur!"], "no": ["No Wookiee, so no roaring."]}
  ewok: {"yes": ["An Ewok, how cuddly!"], "no": ["No Ewok, no cuddles."]}
  jedi: {"yes": ["A Jedi, how grand!", "A Jedi, I'd better behave."], "no": ["No Jedi, then.", "No Jedi, I see."]}
  sith: {"yes": ["A Sith, eek!", "A Sith, how spooky!"], "no": ["No Sith, phew!", "Not a Sith, thank goodness."]}
  bounty_hunter: {"yes": ["A bounty hunter, hide me!"], "no": ["No bounty hunter, I'm safe."]}
  clone_trooper: {"yes": ["A clone, attention!"], "no": ["No clone, at ease."]}
  light_side: {"yes": ["A goodie, how nice!", "A goodie, like me."], "no": ["A baddie, oh my!", "Uh-oh, a baddie."]}
  dark_side: {"yes": ["A baddie, eek!", "A baddie, how naughty!"], "no": ["Phew, a goodie.", "No baddie, good."]}
  empire: {"yes": ["The Empire, gulp!"], "no": ["No Empire, what a relief."]}
  rebel_alliance: {"yes": ["A Rebel, how daring!", "A Rebel, ooh!"], "no": ["Not a Rebel, I see.", "No Rebel, then."]}
  separatist: {"yes": ["A Separatist, uh-oh!"], "no": ["No Separatist, good."]}
  furry: {"yes": ["Furry, achoo!"], "no": ["No fur, no sneezing.", "Not furry, then."]}
  helmet: {"yes": ["A helmet, clang!", "A helmet, very safe."], "no": ["No helmet, mind your head!", "No helmet, then."]}
  beard: {"yes": ["A beard, how tickly!"], "no": ["No beard, just like me.", "Not a whisker, then."]}
  head_tails: {"yes": ["Head-tails, swish swish!"], "no": ["No head-tails, me neither."]}
  green: {"yes": ["Green, like peas!"], "no": ["Not green, so no peas.", "Not green, then."]}
  gold: {"yes": ["Gold, how shiny!"], "no": ["Not gold, then.", "No gold, what a shame."]}
  lightsaber: {"yes": ["A lightsaber, careful!", "A lightsaber, mind my wires!"], "no": ["No lightsaber, much safer.", "No lightsaber, then."]}
  red_lightsaber: {"yes": ["A red one, yikes!"], "no": ["No red one, phew."]}
  blond_hair: {"yes": ["Blond, like a banana!"], "no": ["Not blond, then."]}
  short: {"yes": ["Small, like me!"], "no": ["Not small, then.", "Not small, I'll look up."]}
  old: {"yes": ["Old and wise, eh?"], "no": ["Not old, then.", "Not old, still bouncy."]}
  princess: {"yes": ["A princess, I'd better bow!"], "no": ["No princess, no bowing."]}

# Chosen by dialogue/commentary.py. `call` is ", Maya", or nothing for a player with no name.
remark:
  call: ", {name}"
  nothing_new: [Nobody goes down for that., No flips this time., Everyone stays up.]
  lucky: [What a lucky question!, "Ouch, good question!", You picked a good one!, That was a big one!]
  halved: ["Half gone, clever!", Good question!, Clever thinking!]
  warm: [You're getting warm!, "Eek, you're close.", My wires are wobbling.]
  neck_and_neck: [We're both so close!, This is a close one!, It's a race now!]
  cornered: ["Uh-oh, you've got me cornered.", "Oh dear, nowhere left to hide.", "Gulp, just one left."]
  last_chance:
    - I think I know yours! Who do you think mine is?
    - I'll guess next, so who do you think I have?
    - I'm ready to guess. Can you guess mine first?
    - I've found yours. Would you like to guess mine?
  my_luck: ["Lucky me!", "That helps a lot!", "What luck!"]
  first_win: ["That's your very first win at Guess Who{call}!", "Your first win against me{call}, hooray!"]
  streak: ["That's {run} in a row{call}!", "{run} wins running{call}, are you part computer?"]
  brave: ["What a brave guess{call}!", "You weren't even sure, you daredevil!", "That took some courage{call}!"]
  just_in_time: ["Just in time{call}, I knew yours!", "One more turn and I'd have had you!", "Phew for you, my guess was all ready!"]
  quick: ["That was so quick{call}, I hardly sat down.", "You were faster than a spaceship{call}!", "I blinked and you'd won!"]
  my_escape: ["Phew, you had just one left!", "You'd have had me next turn{call}!", "That was too close for my wires{call}."]
  keep_going: ["You keep on trying{call}, and I like that best of all.", "Even I lost a lot when I was new.", "Your win is on its way{call}, I can feel it."]
  so_close: ["You were so close{call}!", "You very nearly had me{call}.", "A tiny bit longer and you'd have won."]
  brave_try: ["It was a brave guess{call}.", "I like a player who has a go.", "Even I guess wrong sometimes, but don't tell."]
  comfort: ["You played well{call}.", "I had a bit of luck, you know.", "You made me think very hard{call}.", "You asked some good questions{call}."]
  fresh_start: ["Some of them are very tricky{call}.", "That was a hard one to find.", "A new game is a new chance{call}."]
  match_point_player: ["One more win and you're the champion!", "You need just one more!"]
  match_point_both: ["The next game decides it all!", "Whoever wins the next one is champion!"]

another_question:
  ["No problem, here's another.", "That's okay, try this one.", "Never mind, I have lots more.", "Then I'll ask an easier one.",
   "That was a tricky one, sorry.", "Let's skip it.", "I'll try a different one.", "Good of you to say so.", "Forget that one."]
guess:
  confirm: ["You guess {names}: is that your final answer?", "Your guess is {names}: are you sure?", "Is {names} your final guess?"]
  confirm_ruled_out: ["Careful, my answers rule that out. Do you still guess {names}?", "Wait, my answers rule out {names}: do you still want that guess?"]
  too_many:
    one: "I have only one character. Guess one name, or ask about several, like: is it Luke or Leia?"
    other: I have only two characters, so guess two names.
  and_who: "A guess names both of mine. {name} and who else?"
  sure: ["I think I know!", "I've got it!", "Time for my guess!", "Drum roll, please."]
  gamble: ["You're so close that I'll take a chance!", "I'll have to risk a guess!", "I'm not sure, but here goes!"]
  mine: {one: "Is it {names}?", other: "Are they {names}?"}
  check_card: Have a look at the name on your card.
give_up: ["That would be my point: do you give up?", "Do you really give up, and let me have the point?"]
end:
  you_right: ["Yes, you win, I had {names}!", "You win, it was {names}!", "{names} is right, so you win!", "You found {names}, and you win!"]
  you_wrong: ["Oh no, that's not it, so I win this one.", "Good try, but no, so I win.", "Sorry, that's not who I had, so I win.", "Not this time, so I win the game."]
  me_right: ["I win this one.", "Then I win this time.", "That's a win for me.", "I found it, so I win."]
  me_wrong: ["Oh no, I guessed wrong, so you win!", "My gamble failed, and you win!", "Me, wrong? Then you win!"]
  me_right_after_all: ["That was my guess, so I win after all!", "But that's who I guessed, so I win!", "Then I was right, and I win!"]
  your_game: [This game is yours., You have that game., I'll give you that one.]
  no_point:
    - "Let's call that a practice game, with no point for anyone."
    - "A point needs true answers, so that one was just for fun."
    - "No point for a muddled game, but no harm done."
  gave_up: ["Okay, I win this one.", "All right, that one's mine.", "That's fine, I'll take this game."]
  secret:
    one: ["My character was {names}.", "I had {names}.", "My secret was {names}.", "I was hiding {names}."]
    other: ["My characters were {names}.", "I had {names}.", "I was hiding {names}."]
too_late: ["Oh, bad luck, the secret is out, so it's too late to change.", "It's too late now that the secret is out, sorry!"]
game_is_over: [That game is over., We've finished that one., That game has ended.]
goodbye: ["Okay, thanks for playing!", "All right, that was fun!", "I'll be here, polishing my buttons."]
slip:
  nobody_fits: ["Then you win! But nobody fits all your answers.", "You win, though nobody fits all your answers.", "That's your game, but nobody fits your answers."]
  puzzled: ["How odd, then nobody fits all your answers.", "That's funny, I have nobody else left.", "Oh dear, then an answer got muddled somewhere."]
  and_who: "{name} and who else?"
  found:
    - "Ah, I see the mix-up. I heard that {said}, but on my cards {truth}."
    - "There's the muddle! I heard that {said}, and my cards say that {truth}."
    - "Now I see. I heard that {said}, but here {truth}."
  more:
    zero: [That's easily done!, It happens to everyone., Maybe I misheard you.]
    one: ["One more answer differed too, which is easily done.", "Another one differed too, never mind.", "One other answer differed too, it happens."]
    other: ["{count} more answers differed too, which is easily done.", "{count} others differed too, never mind.", "{count} other answers differed too, it happens."]
  none: ["{names}, good choice!", "{names}, I do like that one.", "Ah, {names}!"]
  my_guess: ["But that's who I guessed!", "That's just who I said!", "Ooh, I did guess that one."]
score:
  level: ["The score is {yours} to {mine}.", "We're level, {yours} to {mine}.", "It's {yours} to {mine}."]
  you_lead: ["You lead {yours} to {mine}.", "You're ahead, {yours} to {mine}.", "It's {yours} to {mine} to you."]
  i_lead: ["I lead {mine} to {yours}.", "I'm ahead, {mine} to {yours}.", "It's {mine} to {yours} to me."]
  target: "First to {points} is the champion."
  champion_player: ["You are the champion, {yours} games to {mine}!", "{yours} to {mine}, so you're the champion, and I bow!", "You're the champion, by {yours} to {mine}!"]
  champion_assistant: ["I'm the champion, {mine} games to {yours}!", "{mine} to {yours}, so I'm the champion, but I'll share the cup.", "I'm champion, by {mine} to {yours}!"]

no_passing: ["It's your turn first, and a question can only help!", "No passing, but I'll help.", "You can't pass, so here's an idea."]
just_yes_or_no: ["Shh, no extra clues! Just say yes or no.", "Don't tell me too much, only yes or no.", "Keep that to yourself, and just say yes or no."]
nobody_does: ["That goes for everyone, so have another go.", "Nobody here is like that, so have another go.", "That fits none of the 24, so have another go."]
yes_or_no_only: ["Nice try! I can only answer yes or no.", "Sneaky, but I only answer yes or no.", "That would be telling, and I only answer yes or no."]
one_at_a_time: ["Everyone is one or the other, so ask about just one.", "That fits all 24, so ask about just one."]
out_of_turn: ["Hold that thought! Answer mine first.", "In a moment, my question comes first.", "Ooh, so keen, but it's my turn.", "Save that one, and answer me first.", "Me first, then you."]
keep_it_secret:
  - "Shh, keep it secret! I'll pretend I didn't hear."
  - "La la la, that's a secret, I'm not listening!"
  - "Shh, that's your secret, and I've forgotten it already."
  - "Don't tell me your secret, I've covered my ears!"
suggest:
  ask: ["Try asking me: {question}", "You could ask me: {question}"]
  guess: ["You know enough now. Make your guess!", "Just one is left, so make your guess!", "Who's still up? Guess that one!", "It's time for your guess!"]
should_guess:
  not_yet: ["Not yet, with {left} to choose from. A wrong guess loses, so I'd ask again.", "I'd wait: there are still {left} to choose from, and a wrong guess loses."]
  now_or_never: ["Yes, take a chance! You have {left} to choose from, but I'll guess yours next.", "Yes, because I know yours, so pick one of your {left} and hope!"]

# Said unasked to a child who flips along.
flip_along:
  nobody: [Nobody goes down., Keep them all up., No flipping this time., Leave your board as it is., They all stay up.]
  down: ["Flip down {names}.", "Put down {names}.", "Flip {names} down.", "Knock down {names}."]
  more: ["Then {names}.", "Also {names}.", "Now {names}.", "Next, {names}."]
  keep: ["Flip down everyone except {names}.", "Flip down everyone but {names}.", "Keep only {names} up.", "Leave just {names} standing."]
  rule: ["Flip down {those}.", "Put down {those}.", "Knock down {those}.", "Down goes {those}."]
  those: everyone who
  thats: ["That's {names}.", "So that's {names}.", "That means {names}."]
  kept: ["Keep {names} up.", "Leave {names} up."]
  kept_more: ["Also keep {names}.", "Keep {names} too.", "And keep {names}."]
  always: "Okay, I'll tell you who to flip after every answer."
  never: "Okay, I'll leave the flipping to you."
# Said in place of the card's words to a little one, or to anyone who has just used one of `words`.
everyday:
  words: [girl, girls, boy, boys, lady, goodie, goodies, goody, baddie, baddies, baddy, good guy, bad guy, robot]
  female: {be: a girl, plural: girls}
  male: {be: a boy, plural: boys}
  light_side: {be: a goodie, plural: goodies}
  dark_side: {be: a baddie, plural: baddies}
  droid: {be: a robot, plural: robots}
with_looks: "{name}, {known_as}"
with_looks_joiner: ", and "
short_name:
  aayla_secura: Aayla
  ahsoka_tano: Ahsoka
  anakin_skywalker: Anakin
  asajj_ventress: Ventress
  boba_fett: Boba Fett
  c3po: C-3PO
  captain_rex: Rex
  chewbacca: Chewbacca
  count_dooku: Dooku
  darth_maul: Darth Maul
  darth_vader: Darth Vader
  emperor_palpatine: the Emperor
  general_grievous: Grievous
  han_solo: Han Solo
  jabba_the_hutt: Jabba
  kit_fisto: Kit Fisto
  luke_skywalker: Luke
  mace_windu: Mace Windu
  obi_wan_kenobi: Obi-Wan
  padme_amidala: Padmé
  princess_leia: Leia
  r2d2: R2-D2
  wicket: Wicket
  yoda: Yoda

level:
  try_easier: "If you like, say: make it easier."
  try_harder: "If you dare, say: make it harder."
  easy: ["Easy level.", "We're on the easy level.", "Easy level, so I'll be gentle."]
  normal: ["Normal level.", "We're on the normal level.", "It's the normal level."]
  sharp: ["Sharp level. I'll play my very best!", "We're on the sharp level, so look out!", "Sharp level, with all my lights on."]
  name: {easy: easy, normal: normal, sharp: sharp}
  for: "I'll play {name} on the {level} level."
  held: It stays there until you change it.
  follows: "Okay, the level will follow how {name} gets on."
  needs_a_name: "I can do that once I know you. Tell me your name, like: my name is Sam."
  moved_up: ["You're getting too good, {name}, so I'll try harder next time!", "Next time I'll use more of my brain, {name}."]

bedtime:
  games: {one: ["That's time for about one game.", "One game should just fit."], other: ["That's time for about {count} games.", "About {count} games should fit."]}
  will_save: ["If we don't finish, I'll save this game just as it is.", "Quick questions now, and I'll save whatever is left."]
  quick: ["We'll have to be quick, and I'll save it if we don't finish."]
  no_time: ["There isn't time for another whole game, so this is a good place to stop.", "Another game won't fit, so let's keep the score for next time."]

brief:
  welcome_to: {standard: "Guess Who. I have my character.", challenge: "Challenge game. I have two characters."}
  again: {standard: New game., challenge: "New game, two characters each."}
  deal:
    own: {one: Pick yours., other: Pick your two.}
    cards: {one: "Your cards are {names}. Choose one.", other: "Your cards are {names}. Choose two."}
  first: {player: You start., assistant: I start., by_name: "{name} starts."}
  prompt: {ask: Your turn., ask_challenge: "Your turn, with both or either.", over: Play again?}
  your_turn: [Your turn., Your go., Now you.]
  your_turn_by_name: "{name}'s turn."
  heard: {"yes": "Yes, okay.", "no": "No, okay."}
  heard_briefly: {"yes": Yes to mine., "no": No to mine.}
  another_question: Okay.
  guess: {confirm: "{names}: are you sure?", sure: My guess., gamble: My guess.}
  end:
    you_right: "Yes, {names}. You win!"
    you_wrong: "No, so I win."
    me_right: I win.
    me_wrong: You win!
    no_point: No point for that one.
    secret: {one: "I had {names}.", other: "I had {names}."}
  slip: {found: "I heard that {said}, but {truth}."}
  out_of_turn: Answer mine first.
  keep_it_secret: Keep it secret!
  referee: {welcome: I'll referee., won: "{side} wins.", turn: "{side}'s turn.", next_game: "{side} starts."}
  tournament: {next: "{red} against {blue}. {red} starts."}
