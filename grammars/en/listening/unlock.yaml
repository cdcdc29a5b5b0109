# What helps Unlock! to be heard. docs/hearing.md explains each key.
unfinished: [card, cards, code, gives, hides]
unhurried_intents: [hint, code, teach_code, teach_machine]
whole_lengths: {code: 4}
read_back: [code, parts]
usual_limits: {card: 99, cards: 99, count: 8}
kinds: [letter]
one_digit_answers: [digit]
often_said: ["{part}", "{part}", "{part}", "{part}", "the {part}", "the {part}", "a {part}", "it's {part}", "it's the {part}", "it's a {part}",
  "in the {part}", "under the {part}", "the {part} one", "she says {part}", "the one with the {part}", "and a {part}", "and the {part}",
  "{part} and {part}", "the {part} and the {part}", "{part} {part} {part}", "{part} {part} and {part}", "{part} {part} {part} {part} {part}",
  "a {part} a {part} and a {part}", "the {part} the {part} and the {part}", "{part} then {part} then {part}",
  "{dial} {position}", "{dial} to {position} and {dial} to {position}", "{dial} {position} {dial} {position} {dial} {position}",
  "the {dial} is {position} and the {dial} is {position}", "{position} is the {dial}", "{position} is {dial} and {position} {dial}",
  "{dial} seven {dial} four {dial} two", "{dial} three {dial} five and {dial} nine", "{dial} to six and {dial} to eight", "the {dial} is two the {dial} is six",
  "record a hint for card twelve", "record a hint for card forty two", "record a hint",
  "the {line_words} again", "read the {line_words} again", "{line_word} two", "{line_word} three again"]
