# Talk about a game that ends with no winner.
intents:
  who_won:
    data:
      - examples: ["does that mean (i|we) (lose|lost)"]
  help:
    data:
      - slots: {topic: tie}
        examples: ["(nobody|neither of us|neither of them) won"]
