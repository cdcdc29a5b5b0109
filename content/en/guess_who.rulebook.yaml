# For questions about the rules while no game is on the table.
rulebook:
  words: [guess, guessing, character, characters, championship, referee, challenge]
  sections: [help_on]
  rules: rules.standard
