names: [stones]
lists:
  count: {range: {from: 1, to: 3, words: false}}
intents:
  take:
    data:
      - sentences: ["take {count} [stone|stones]"]
