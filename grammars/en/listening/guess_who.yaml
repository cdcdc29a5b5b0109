# What helps Guess Who to be heard. docs/hearing.md explains each key.
unhurried_intents: [guess, ask_list]
kinds: [character, trait, letter]
