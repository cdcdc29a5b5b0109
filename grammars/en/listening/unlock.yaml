# What helps Unlock! to be heard. docs/hearing.md explains each key.
unfinished: [card, cards, code, gives, hides]
unhurried_intents: [hint, code, teach_code, teach_machine]
whole_lengths: {code: 4}
read_back: [code, parts]
usual_limits: {card: 99, cards: 99, count: 8}
kinds: [letter]
one_digit_answers: [digit]
