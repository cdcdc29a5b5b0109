# What the assistant says while an owner teaches it a box.
teach:
  hello: "Let's learn {title}. Anyone who wants to play it should leave the room now."
  resumed: "You were teaching me {title}."
  ask_name: What's the box called?
  prompt: "Read me a code, like this: code, its digits, gives cards, and their numbers. At the end, say: that's all the codes."
  guide: >-
    Read from the booklet, one line at a time. Say code, its digits, gives cards, and their numbers.
    Or say: card 8 hides 16. Machine 30 gives card 40. Record a hint for card 12.
    If I read one back wrongly, say no. To finish, say: that's all the codes, and then: stop teaching.
  how: "To teach me a box, say: learn this box. I'll keep your game for later."
  knows_all: I already know all of this adventure, so there's nothing to teach me.
  next: [Next one?, Go on.]
  code: "Code {digits}."
  code_for: "Code {digits}, for card {card}."
  gives: "It gives {gives}."
  cards: {one: "card {cards}", other: "cards {cards}"}
  no_cards: no cards
  modifier: {red: "a red plus {value}", blue: "a blue plus {value}"}
  discards: "It discards {cards}."
  ends: It ends the adventure.
  bad_code: "A code has {least} to {most} digits. Say that line again."
  keep_it: Shall I keep that as a right code?
  kept: I'll remember it.
  hidden: "There's a hidden {card}."
  hidden_on: "Card {holder} hides number {card}."
  machine: "Machine {card} gives {gives}."
  machine_answer: "Its answer is {answer}."
  machine_on_trust: "I know what this machine gives, but not how it works. Solve it in the app or with the booklet, and then say: solved."
  cannot_mend: "I'm not sure what to change. Say: remove that. Then say the whole line again."
  taken_back: I've taken that one out. Say it again, or go on.
  removed: Removed.
  not_there: I don't have that one.
  what_to_remove: "Tell me which, like this: remove code, and its digits."
  confirm_no_codes: "Remove every code of {title}?"
  no_codes_yet: I have no codes for this box yet.
  complete:
    one: "That's 1 code. From now on, any other is wrong, and costs time. Go on with hidden numbers, machines or hints, or say: stop teaching."
    other: "That's {count} codes. From now on, any other is wrong, and costs time. Go on with hidden numbers, machines or hints, or say: stop teaching."
  incomplete: Okay. I won't call a code wrong just because I don't have it.
  not_complete: I won't call other codes wrong, because you didn't say that's all the codes.
  summary: "For {title}, I have {counts}."
  count:
    codes: {zero: no codes, one: 1 code, other: "{count} codes"}
    hidden: {one: 1 hidden number, other: "{count} hidden numbers"}
    machines: {one: 1 machine, other: "{count} machines"}
    hints: {one: 1 hint, other: "{count} hints"}
  goodbye: "It's all saved. To try it, say: {wake_word}, let's play {title}."
  # These two lists are not variants. A machine offers every family of words that its answer uses.
  machine_words:
    - 0 1 2 3 4 5 6 7 8 9
    - red orange yellow green blue purple white black
    - left right up down
    - top middle bottom
    - on off
  solved_words: [solved, solved it, we solved it]

record:
  cue: "Recording hint {tier} for card {card}. Speak after the sound, for up to {most} seconds. I'll stop when you go quiet."
  caption: "(Recorded hint {tier} for card {card}.)"
  saved: I've stopped recording. Here it is.
  if_wrong: "If you don't like it, say: erase that."
  silence: I heard nothing, so I've kept nothing.
  failed: I couldn't save that recording, because I can't write to the disk.
  no_microphone: Recording a hint needs a microphone. You can also type hints into the box's file.
  too_many: "Card {card} has {most} hints already, which is the most."
  none: I have no such recording.
  confirm_erase: {one: "Erase the 1 recording for good?", other: "Erase all {count} recordings for good?"}
  erased: {one: I've erased 1 recording., other: "I've erased {count} recordings."}
