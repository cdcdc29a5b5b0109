# Ways to ask for Guess Who's mind reader. They work at the empty table too.
intents:
  start_game:
    data:
      - slots: {game: guess_who, variant: mind_reader}
        examples: [(try and|i bet you can't|see if you can|please) read my (mind|brain|thoughts), do (the|your) mind reading (trick|thing), be (a|the) mind reader,
          i'll think of (someone|somebody|one|a character) and you (guess|work out who), i'm thinking of (someone|somebody|a star wars person) can you guess, guess who's in my head,
          you (do all the guessing|ask all the questions) and i (answer|just say yes or no), i want you to guess (mine|my person|who i picked), (now you|you have to|you try to) guess (mine|my one|who i am),
          (let's play|can we do|i want) the (one|game) where you (guess|read my mind|read minds), can you (tell|work out|guess) (who|what) i'm thinking (of|about),
          (let's play|can we play) (twenty|20) questions, read (her|his|my sister's|my brother's|daddy's|mummy's) mind, do (my|the) mind (one|game), the magic guessing game]
