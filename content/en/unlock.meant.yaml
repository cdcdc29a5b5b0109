# What follows "Did you mean:". The format is in common.meant.yaml.
meant:
  code_was_right: {any: [the code was right, "{code} was right"], app=yes: the app says it's right}
  code_was_wrong: {any: [the code was wrong, "{code} was wrong"], app=yes: the app says it's wrong}
  mend_code:
    place=-1: ["the last digit is {digits}", "the last digit is {digits}, not {old}"]
    any: ["change it to {digits}", "change the {old} to {digits}", "digit {place} is {digits}", "digit {place} is {digits}, not {old}"]
  reorder:
    first=-2+second=-1: swap the last two digits
    first=1+second=2: swap the first two digits
    first=2+second=3: swap the middle two digits
    any: turn the code back to front
  hint:
    latest=yes: a hint for your newest card
    any: [you want a hint, "a hint for {card}", "a hint for card {letter}"]
  one_more: {any: one more}
  no_hints: {any: I should stop offering hints}
  solution: {any: [you want the answer, "the answer for {card}", "the answer for card {letter}"]}
  took_hint: {any: [you took a hint from the booklet, "you took {count} hints from the booklet"]}
  hidden_object: {any: [you want help with hidden numbers, "is anything hidden on {card}"]}
  reveal: {any: ["you have {card}", "you have card {letter}"]}
  reveal_several: {any: ["you have cards {cards}", "you have cards {cards}, and {letters}"]}
  not_found: {any: [that was the wrong card, "you don't have {card}", "you don't have card {letter}", "it was card {instead}",
                    "it was card {instead}, not {card}"]}
  combine:
    pronoun=yes: [combine those two, "combine that with {cards}"]
    any: ["combine {cards}", "combine {cards} and {letter}"]
  penalty: {any: [take a penalty, "take {count} penalties"]}
  set_clock: {any: [set the clock, "set the clock to {seconds}"]}
  change_clock:
    any: you want more time
    seconds>0: "add {seconds} to the clock"
    seconds<0: "take {seconds} off the clock"
  refund: {any: you want that time back}
  save_game: {any: save the game}
  machine: {any: [use a machine, "use the machine on {card}", "use machine {letter}"]}
  operate:
    everything=yes: all of them
    any: ["{parts}", "the first {first}", "the last {last}", "the middle {middle}"]
  try_dials: {any: try the dials as they are}
  end_lesson: {any: that's the end of my lesson}
meant_value:
  card: {any: "card {value}"}
