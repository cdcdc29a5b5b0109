# What helps Eye Found It to be heard. docs/hearing.md explains each key.
unfinished: [card, planet]
unhurried_intents: [ring_counts]
usual_limits: {count: 8}
kinds: [player, usual_name]
