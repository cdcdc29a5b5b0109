# What helps Unlock! to be heard. docs/hearing.md explains each key.
unfinished: [card, code]
unhurried_intents: [hint, code]
whole_lengths: {code: 4}
read_back: [code, parts]
usual_limits: {card: 99, cards: 99, count: 8}
kinds: [letter]
