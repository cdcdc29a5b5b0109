# For questions about the rules while no game is on the table.
rulebook:
  words: [asteroid, asteroids, chip, chips, ring, rings, planet, planets, death star, die, dice, search, ship, ships]
  sections: [help, help_on]
  rules: rules
