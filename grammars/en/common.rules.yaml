# Asking for the rules of a game by its name.
language: en

intents:
  help:
    data:
      - sentences:
          - "(how do (i|you|we)|[<would_you>] (teach|tell) (me|us) how to) play {game}"
          - "(what are|[<would_you>] (explain|(teach|tell) (me|us))) the rules (of|for|to) {game}"
          - "how does {game} work"
        slots: {topic: rules}
      - sentences: ["[the rules (of|for)] {game}"]
        slots: {topic: rules}
        requires_context: {awaiting: rules_of}
        metadata: {preferred: true}
