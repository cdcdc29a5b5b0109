# Talk about a game that ends with no winner.
intents:
  who_won:
    data:
      - examples: ["does that mean (i|we) (lose|lost)", "did (i|we) win", "have (i|we) won"]
  help:
    data:
      - slots: {topic: tie}
        examples: ["(nobody|neither of us|neither of them) won"]
