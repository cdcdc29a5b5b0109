# For questions about the rules while no game is on the table.
rulebook:
  words: [code, codes, machine, machines, penalty, penalties, hint, hints, modifier, modifiers, deck, hidden, red cards, blue cards, green cards, yellow cards, grey cards]
  sections: [explain]
  rules: guide.rules
