# Pairing phones and tablets with the table's page, in any game.
language: en

expansion_rules:
  a_phone: "(phone|tablet|device)"

intents:
  connect_phone:
    data:
      - sentences:
          - "[<would_you>|<shall_we>] (connect|pair) (a|my|another|the) <a_phone>"
          - "what's the pairing code"
  forget_phones:
    data:
      - sentences:
          - "[<would_you>] (forget|disconnect) (all [the]|the|our) (phones|tablets|devices)"
          - "[<would_you>] (forget|disconnect) (my|the|every) <a_phone>"
