names: [race, the hopping race]
lists:
  squares: {range: {from: 1, to: 3, words: false}}
intents:
  hop:
    examples: [hop two squares]
    data:
      - sentences: ["hop [{squares} [square|squares]]"]
      - sentences: ["{squares}"]
        requires_context: {awaiting: squares}
  give_up:
    examples: [i give up]
    data:
      - sentences: [i give up]
  where:
    examples: [how far is it]
    data:
      - sentences: [how far is it]
