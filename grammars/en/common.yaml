language: en
language_names: [english]
skip_words: [please, um, uh, er, erm]
lists:
  choice: {values: []}
intents:
  start_game:
    data:
      - sentences: ["[let's|can we|i want to] (play|start|open) [star wars] {game}", "[star wars] {game}"]
  new_game:
    data:
      - sentences: ["[start a] new game", "play again", "rematch", "start (over|again)"]
  help:
    data:
      - sentences: [help, "what (do|can) i (do|say) [now]"]
      - sentences: ["(explain|teach us) the rules", "how do (i|you|we) play"]
        slots: {topic: rules}
  repeat: {data: [{sentences: ["repeat [that]", "say that again", "what did you say"]}]}
  undo: {data: [{sentences: ["undo [that]", "go back"]}]}
  status: {data: [{sentences: [status, where were we]}]}
  "yes": {data: [{sentences: ["yes", yeah, yep, correct]}]}
  "no": {data: [{sentences: ["no", nope]}]}
  dont_know: {data: [{sentences: ["i don't know"]}]}
  cancel: {data: [{sentences: [cancel, never mind]}]}
  stop: {data: [{sentences: [stop]}]}
  thanks: {data: [{sentences: [thank you, thanks]}]}
  greet: {data: [{sentences: [hello]}]}
  quit_game: {data: [{sentences: ["quit [the game]"]}]}
  pause: {data: [{sentences: ["pause [the game]"]}]}
  resume: {data: [{sentences: [resume, carry on, continue]}]}
  set_language: {data: [{sentences: ["speak {language}"]}]}
  choose:
    data:
      - sentences: ["{choice}"]
        requires_context: {awaiting: choice}
        metadata: {preferred: true}
  volume:
    data:
      - {sentences: [louder, volume up], slots: {direction: up}}
      - {sentences: [quieter, volume down], slots: {direction: down}}
