# What the assistant says in Unlock. A list gives variants.
title: Unlock
prompt: Tell me when you have a code, or ask for a hint.
advice:
  say: "You can ask me to {ways}."
  combine: combine two numbers
  machine: open a machine
  code: try a code
  hint: give a hint
nudge:
  machine: "There's a machine waiting: {name}. Say: machine {card}."
  hidden: "Look closely at card {name}, and tell me any new number that you find."
  combine: Do any of your red and blue cards belong together?
  code: "Card {name} needs a code. Look over your other cards."
  look: Look closely at every card, for hidden numbers and things that belong together.
  hint: Or ask me for a hint.

start:
  hello: [Let's play Unlock!, Time for Unlock!, "Unlock, my favourite!"]
  which: "Which adventure: {titles}?"
  which_again: "Name an adventure, such as the tutorial. Or ask: which adventures are there?"
  adventures: "I have {titles}."
  title: "{title}."
  companion: I don't know this box's secrets, but I'll keep your time, sums, penalties and score. Read the first card aloud.
  limit: "You have {time}."
  when_ready: "When you're ready, say: {wake_word}, start."
  from_copy: I can't read its file any more, so I'm using the copy that I saved.
  knows_codes: I know this box's codes, and I'll keep your time, penalties and score. Read the first card aloud.
  back: [Here's where you left off., I kept your place., Just as you left it.]
  half_played: "I've kept your place in {titles}."
  switch: "I'll keep {old} for later. Start a new game of {new}?"
  broken: "I can't use your file for {title}: {cause}."
  broken_at: "Your file for {title} has a mistake on line {line}: {cause}."

describe:
  level: "{title} is {level}"
  all: "For difficulty, out of 3: {levels}. Most take an hour. The Tutorial and The Moon Picnic are the shortest."
  difficulty:
    1: "{title} is level 1 of 3, the easiest."
    2: "{title} is level 2 of 3, medium."
    3: "{title} is level 3 of 3, the hardest."
    unrated: "{title} has no difficulty rating."
  time: "Its clock gives you {time}."
  needs_box: It uses the cards from the box.
  needs_deck: It uses a deck that you print yourselves.
  needs_nothing: It needs no cards, because I read it all to you.

guide:
  rules: >-
    You are one team, racing the clock. When you see a number or a letter on a card, take that card
    from the deck. Look closely, because some are hidden in the pictures.
    To use two things together, add a red number to a blue number, and take the card with the total.
    A number with a plus sign is a modifier: add it to a number of the other colour.
    Green cards are machines: say machine, and its number.
    Yellow cards need a code: say code, and four digits.
    Wrong codes and penalty cards cost you minutes. If you're stuck, ask me for a hint.
  commands: >-
    Say code and four digits, or machine and its number. Ask for a hint on any card, a hidden
    object, or the time. Tell me about cards that you find or combine. You can also say penalty, or pause.
  companion: "When you get out, say: we escaped."
  commands_any: >-
    Say code and its digits, or machine and its number. Ask for a hint on any card, a hidden
    object, or the time. Tell me about cards that you find or combine. You can also say penalty, or pause.
  more: "To learn the game, say: how do we play?"

# Answers to questions about one rule, by the `topic` of `help`.
explain:
  objects: Red and blue cards are things. If a red one and a blue one belong together, add their numbers, and take the card with the total.
  machines: Green cards are machines. Say machine, and the card's number, and I'll tell you what to do.
  codes: Yellow cards are locks. Work out four digits from your other cards, then say code, and the digits.
  grey: Grey cards are places and bits of story. Read them aloud, and look closely for numbers.
  modifiers: A number with a plus sign is a modifier. It has no card of its own. Add it to a number of the other colour, and take the card with the total.
  penalties: "A penalty card means a wrong turn, and costs a little time. If you take one, say: penalty."
  hidden: "Some pictures hide a small number. If you spot one, take that card. For help, say: hidden object."
  lights: Green lights are your score, and 5 is the best. You lose one for every 3 hints, and some for going over time.
  close: I only say right or wrong. For more, ask for a hint.
  unofficial: The makers of Unlock keep their way of scoring secret, so I made up my own. Their app might give you different lights.
  booklet: For a boxed adventure, the answers are in the solution booklet that came in the box, or in the publisher's app. Let one player look.
  adventures: If you have the box, start with The Tutorial. With no box, print The Moon Picnic for ages four to seven, or The Derelict from seven. The Dark Lighthouse is for ten and up, and needs no printer.
  why_ask: I don't have that code, so I can't judge it. Try it in the publisher's app, or let one player look in the solution booklet.

clock:
  go: [Go!, Begin!, Off you go!]
  go_untimed: Off you go. Take all the time you like.
  started: The clock is running.
  resumed: The clock is running again.
  already_running: The clock is running.
  paused: Paused.
  is_paused: The clock is paused.
  still_paused: By the way, the clock is still paused.
  how_on: "To go on, say: {wake_word}, resume."
  left: "{time} left."
  used: "You've used {time}."
  used_over: "You've used over {time}."
  overtime: "You're {time} into overtime."
  untimed: There's no timer.
  warning: "{time} left!"
  time_up: Time is up! You can keep playing, in overtime.
  not_started: The clock hasn't started yet.
  set: "The clock is set to {time}."
  added: "I've added {time}."
  shortened: "I've taken off {time}."
  bonus: "You win {time} extra!"
  how_to_change: "Tell me how long, like this: add five minutes. Or: set the clock to forty minutes."
  out_of_range: "My clock takes anything from 1 second to {time}."
  will_remind: "I'll give you a nudge in {time}."
  saved: "It's saved, and the clock is stopped. Next time, say: {wake_word}, resume."
  thinking: [Take your time., No rush., I'll just hum quietly., Think away.]
  reminder: Here's the reminder that you asked for.

cost:
  time: "That costs {time}."
  free: No time lost.
  repeated: You've tried that before, so it's free.
  confirm: "Take {time} off the clock, for a machine?"
  out_of_range: "I can take off 1 to {most} minutes."

penalty:
  taken: [Penalty!, "Ouch, a penalty!", "Oops, a penalty!", "Oh no, a penalty!", That's a penalty., "Bother, a penalty!"]
  again: I've just counted a penalty. Is this another one?
  confirm: Shall I add a penalty?
  discard: Yes, a penalty card is discarded once it's counted.
  counted: I've already counted that penalty.
  confirm_several: "Shall I add {penalties}?"
  several: "Ouch, {penalties}!"
  out_of_range: "I can add 1 to {most} penalties at a time."

code:
  ask: What's the code?
  short: "I heard {digits}, but a code has four digits, and can start with zero. What's the whole code?"
  or_card: "I heard {digits}, but a code has four digits. Say the rest, or if it's a card, say: card {card}."
  time: That's a time of day. Make it four digits, two for the hour and two for the minutes. What's the code?
  long: "I heard {count} digits, but a code has four. What's the code?"
  read_back: "I heard {digits}. Is that right?"
  say_again: Nothing was entered. Say the code again when you're ready.
  right: [That's the code!, The code is right!, "Click, it opens!", Right code!, Cracked it!, That opens it!, The lock gives in!, Perfect code!, That's the one!, The lock says yes!, Open at last!, Every digit right!, Unlocked!, That code works!, Bullseye!]
  wrong: [That code is wrong., Wrong code., That's the wrong code., "Wrong, I'm afraid.", "Oh no, wrong code.", "Sadly, that's wrong."]
  cannot_check: "I can't check that code, because I don't have the answer. Look in your booklet, then tell me how it went, like this: the code was right."
  ask_verdict: Was the code right or wrong?
  reported_right: Carry on as the booklet says.
  reported_wrong: [Bad luck., Oh dear., What a shame., Never mind.]
  confirm_wrong: Shall I count a wrong code?
  confirm_right: So the code was right?
  i_judge: "I can check this adventure's codes myself. Say: code, then four digits."
  i_judge_any: "I can check this adventure's codes myself. Say: code, then its digits."
  short_any: "I heard {digits}, but a code here has {lengths} digits. What's the whole code?"
  or_card_any: "I heard {digits}, but a code here has {lengths} digits. Say the rest, or if it's a card, say: card {card}."
  long_any: "I heard {count} digits, but a code here has {lengths}. What's the code?"
  whole_again: I'm not sure which digit you mean. What's the whole code?
  which_lock: Which card are you trying it on?
  one_at_a_time: Let's take it one digit at a time.
  first_digit: What's the first digit?
  next_digit: Next digit?
  next_digit_or_done: "Next digit? Or say: that's all."
  digit_dropped: I've taken that one off.
  carry_on: Carry on as the booklet says.
  known_right: That code is right, as I was told before. Carry on as the booklet says.
  known_wrong: That code is wrong, as I was told before.
  ask_the_app: "{digits}. What does the app say?"
  app_right: Carry on as the app says.
  nothing_to_forget: I haven't kept anything like that from your games.
  confirm_forget: {one: "Forget the 1 code that players have reported?", other: "Forget all {count} codes that players have reported?"}
  forgotten: Forgotten.

card:
  which: "Say: we found card, then its number."
  unknown: "There's no card {card} in this adventure."
  noted: ["Card {card}, got it.", "Okay, card {card}."]
  titled: "Card {card}: {title}."
  label: "{card} {title}"
  number: "That's card {name}."
  read_back: "I heard card {card}. Is that right?"
  several: {one: "Card {cards}, got it.", other: "Cards {cards}, got them."}
  alone: "Tell me card {card} on its own, so that I'm sure of it."
  none_gone: I know of nothing to discard yet.
  use_machine: "To use it, say: machine {card}."
  use_code: It needs a four digit code.
  last: That card ends the adventure. Turn it over?
  take: {one: "Take card {cards}.", other: "Take cards {cards}."}
  discard: "Discard {cards}."
  already_discarded: {one: "Card {cards} should be discarded by now.", other: "Cards {cards} should be discarded by now."}
  may_go: "You can discard {cards}."
  keep: "As far as I know, you still need {cards}."
  in_play: {one: "From what I've heard, you have card {cards}.", other: "From what I've heard, you have cards {cards}."}
  gone: "You can discard {cards}."
  none_known: I can't see the table, and I know of no cards yet.
  plain: "Card {card}."
  kind: {red: It's red., blue: It's blue., machine: It's a machine., code: It's a lock.}
  use_code_any: "It needs a code of {lengths} digits."
  far_ahead: "Card {card} comes much later, and I don't want to spoil it. Do you really have card {card}?"
  say_again: Good thing I asked. Tell me again, with the card's number.
  not_reached: "You haven't come to card {card} yet."
  which_one: Which card? Tell me its number.
  which_not: "Tell me which, like this: we don't have card twelve."
  retracted: "Okay, I've forgotten card {card}. Put it back, face down."
  not_yet: "That's fine. I know of nothing that gives you card {card} yet."
  should_have: "You can take card {card} now. Look for it in the deck."
  done_with: "You've finished with card {card}, so you can discard it."
  still_needed: "Keep card {card} for now. Nothing has told you to discard it."
  needed_unknown: Keep it until another card tells you to discard it.
  cannot_read: I don't have the words of the box's cards, so one of you will have to read it out.
  no_text: It has no more words on it.
  no_intro: The story is on the adventure's first card. One of you can read it out.

deck:
  count: "A whole deck has {count} cards."
  cards: "Check the backs only, for {cards}."
  box: The tutorial has 10 cards. I don't have a list for the others, so check the count in the box's rules, by their backs only.
  none: This adventure needs no cards.
progress:
  counts:
    one: "You've solved 1 puzzle out of {puzzles}, with {unseen} cards still to see."
    other: "You've solved {count} puzzles out of {puzzles}, with {unseen} cards still to see."
  unknown: I can't tell how far along you are in a box, but the thinner the deck, the closer you are.
tried:
  nothing: I know of nothing that you've tried yet.
  machine: "These didn't work on machine {card}:"
  wrong_codes: {one: "The code {codes} was wrong.", other: "These codes were wrong: {codes}."}
  right_codes: {one: "The code {codes} was right.", other: "These codes were right: {codes}."}
lapsed:
  code: I didn't get a yes, so I haven't entered that code.
  code_was_wrong: I didn't get a yes, so I haven't counted that wrong code.
  lose_time: I didn't get a yes, so I haven't taken those minutes off.
  penalty: I didn't get a yes, so I haven't counted those penalties.
  second_penalty: I didn't get a yes, so I haven't counted another penalty.
  combine: I didn't get a yes, so I haven't combined those two.
  operate: I haven't tried that yet.
  reveal: I didn't get a yes, so I haven't counted that card.
  solution: I'll keep the solution to myself, then.
  hint: I'll keep the solution to myself, then.
  hint_anyway: We'll skip that hint, then.
  finish: We'll keep playing, then.
  give_up: We'll keep playing, then.

modifier:
  red:
    get: "You get a red modifier: plus {value}."
    have: "You have a red modifier: plus {value}."
    named: "The {name} is a red number: plus {value}."
    use: "Just add {value} to a blue card's number."
  blue:
    get: "You get a blue modifier: plus {value}."
    have: "You have a blue modifier: plus {value}."
    named: "The {name} is a blue number: plus {value}."
    use: "Just add {value} to a red card's number."
  none: I know of no plus number that you still need.

sum:
  total: "{first} and {second} make {total}."
  read_back: "{first} and {second}. Shall I combine them?"
  look_for: "If one is red and the other blue, look for card {total}."
  nothing: "{first} and {second} don't go together. No time lost."
  both_red: Those are both red. You need one red and one blue.
  both_blue: Those are both blue. You need one red and one blue.
  not_object: "Card {card} isn't red or blue, so it can't be combined."
  letter: Lettered cards can't be combined. You need one red number and one blue.
  with_what: "With what? Say: combine {number}, and the other number."
  needs_two: "Combine two numbers at a time: one red and one blue."
  which_two: "Which two? Say: combine, and their numbers."

hint:
  which: For which card?
  that_one: "I could help with {cards}. Is that the one?"
  which_of: "I could help with {cards}. Which card?"
  solved: "You've already finished with card {card}. Do you still want its hint?"
  first: "Hint for card {card}."
  next: "Another hint for card {card}."
  last_again: "That's all I have for card {card}. Here it is again."
  only_solution: "All I have left for card {card} is the solution. Do you want it?"
  none: "There's no hint for card {card}."
  not_in_file: "I don't have anything for card {card}. If you look it up in your booklet, say: we took a hint."
  lettered: For a lettered card, ask with the small number under the letter. If there's none, it has no hint.
  no_idea: I have no new hint for the cards that I know of. Try asking for a hidden object.
  no_more: No more hints, unless you ask. My lips are sealed!
  counted: {one: That's 1 hint so far., other: "That's {count} hints so far."}
solution:
  confirm: "This gives away the answer for card {card}. Are you sure?"
  lead: "The solution for card {card}."
  only_hints: "Card {card} has no solution, but you can ask for a hint."

hidden:
  offer: You may have missed something.
  on_card: "Look closely at card {holder}, for a hidden {card}."
  somewhere: "Look closely at the pictures, for a hidden {card}."
  tell_me: If you already have that one, tell me the cards you've found.
  none_on: "Nothing is still hidden on card {card}."
  none: Nothing is still hidden on the cards that I know of. If you've found more, tell me their numbers.
  not_in_file: I don't know where this box hides its numbers. Look closely at each picture, or check your booklet.

machine:
  which: Which machine? Tell me its number.
  none: "Card {card} isn't a machine in this adventure."
  not_in_file: "I don't have machine {card}, so look it up in your booklet. If it costs time, tell me, like this: we lost 2 minutes."
  is_code: "Card {card} needs a code. Say: code, then four digits."
  is_code_any: "Card {card} needs a code. Say: code, then its digits."
  no_choices: Working out the choices is part of this puzzle.
  sounds: {zero: This machine makes no sound., one: There's only one sound., other: "There are {count} sounds."}
  one_sound: Listen.
  closed: "Closed. To go back, say: machine {card}."
  later: "No problem, it can wait. When you know more, say: machine {card}."
  not_yet: You can't work this machine yet.
  tell_progress: Come back later, or tell me any new cards you've found.
  not_open: "First say: machine, then its number."
  choices: "The choices are {choices}."
  how_set: Which do you choose?
  how_sequence: Tell me the whole order.
  how_sound: "Tell me in order, or say: play it again."
  how_word: What's the word?
  how_dials: "Tell me each setting, like this: {dial} to {position}."
  dial_at: "{dial} {position}"
  dials_now: "{dials}. Change another, or say: try it."
  no_position: "The {dial} can be {positions}."
  cannot_do: The machine can't do that.
  read_back: "{attempt}. Shall I try that?"
  trying: "{attempt}."
  works: [It works!, That did it!, It's working!, That does the trick!, Success!, It whirrs to life!, Nicely done!, You fixed it!, There it goes!, Just right!, That woke it up!, Perfectly set!, It hums happily!, Bang on!, Working nicely!]
  wrong: [Nothing happens., That doesn't work., Not a flicker., No luck.]

review:
  no_hints: I haven't given you any hints yet.
  none_for: "You've had no hint for card {card}."
  card: "For card {card}:"
  older: "For an earlier one, say: repeat the hint for card, then its number."
  hidden: {one: "A hidden object:", other: "Hidden objects:"}
  events: "So far: {events}."
  latest_events: "Most recently: {events}."
  no_events: Nothing has happened yet that I know of.
event:
  card: "card {label}"
  sum: "the sum that made {label}"
  code: "the code {label}"
  code_unnamed: a right code
  machine: "machine {label}"
  lost_penalty: a penalty
  lost_code: "the wrong code {label}"
  lost_code_unnamed: a wrong code
  lost_machine: "a slip at machine {label}"
  lost_machine_unnamed: a slip at a machine
  clock: that change to the clock
  bonus: some extra time
  retracted: "putting card {label} back"
undo:
  event: "I've taken back {event}."
  time: "You get {time} back."
  hint: A hint that you've heard stays counted. Say undo again to go further back.
  ending: The adventure goes on.
  no_refund: "The last thing that happened cost no time. To change the clock, say: add one minute."
count:
  so_far: "So far, {counts}."
  time_lost: "You've lost {time} so far."
  no_time_lost: You haven't lost any time.
  hints: {zero: no hints, one: 1 hint, other: "{count} hints"}
  penalties: {zero: no penalties, one: 1 penalty, other: "{count} penalties"}
  wrong_codes: {zero: no wrong codes, one: 1 wrong code, other: "{count} wrong codes"}

end:
  confirm_won: Have you finished the adventure? I'll stop the clock.
  confirm_lost: Do you want to give up, and end the adventure?
  not_yet: "I'll know when you're out. Give me your last code or card. To stop early, say: we give up."
  won: [You did it!, You made it!, You've won!]
  won_titled: ["You did it! Your ending: {ending}.", "You made it! This ending is called {ending}.", "You've won! That ending was {ending}."]
  lost: [Not this time., No escape today., That one got away.]
  lost_titled: "Not this time. Your ending: {ending}."
  time_and_hints:
    zero: "Total time {time}, with no hints."
    one: "Total time {time}, with 1 hint."
    other: "Total time {time}, with {count} hints."
  penalties:
    one: "{time} lost to 1 penalty."
    other: "{time} lost to {count} penalties."
  penalties_free:
    zero: No penalties.
    one: 1 penalty, but no time lost.
    other: "{count} penalties, but no time lost."
  mistakes_free:
    zero: No time lost to machines or wrong codes.
    one: 1 wrong code, but no time lost.
    other: "{count} wrong codes, but no time lost."
  mistakes:
    zero: "{time} lost to machines, and no wrong codes."
    one: "{time} lost to machines and codes, with 1 wrong code."
    other: "{time} lost to machines and codes, with {count} wrong codes."
  lights:
    one: "Your unofficial score is 1 green light out of {most}."
    other: "Your unofficial score is {count} green lights out of {most}."
  on_course:
    one: Finish now, and you'd get 1 green light.
    other: "Finish now, and you'd get {count} green lights."
  over: This adventure is over.
  endings:
    one: This adventure has just one ending.
    other: "This adventure has {count} endings. I won't spoil them, but you can play again to find another."
  endings_unknown: Only the box knows how its adventures end.
  took: "You took {time}."
  again: "For another, say: play again."
share:
  too_soon: I'll make your result card when the adventure ends.
  saved: Your result card is saved, in the results folder with your games.
  failed: I couldn't save the result card, because I can't write to the disk.
  footer: Hosted by Tabletop, an unofficial companion. The score is our own.
history:
  played:
    zero: You haven't finished an adventure yet.
    one: You've finished 1 adventure.
    other: "You've finished {count} adventures. Here are the latest."
  won:
    one: "{title}: won in {time}, with 1 green light."
    other: "{title}: won in {time}, with {count} green lights."
  lost: "{title}: lost after {time}."
  best: "Your fastest win is {title}, in {time}."

options:
  enabled: "on"
  disabled: "off"
  all: "The timer is {timer}, notifications are {notifications}, hidden object help is {hidden_object_help}, and music is {music}."
  timer: {enabled: The timer is on., disabled: The timer is off. Take all the time you like.}
  notifications: {enabled: Notifications are on. I'll warn you as time runs down., disabled: Notifications are off. I won't give time warnings.}
  hidden_object_help: {enabled: Hidden object help is on. I'll speak up if you miss one., disabled: Hidden object help is off.}
  music: {enabled: Music is on. It plays while the clock runs., disabled: Music is off.}
  count_up: {enabled: The clock counts up now., disabled: The clock counts down now.}
  beside_app:
    enabled: "Okay. Try your codes in the app, and just tell me: the app says it's right. Or: it buzzed."
    disabled: Okay, we'll play without the app.
