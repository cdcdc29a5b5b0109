# Ways to ask for Guess Who that work at the empty table too.
intents:
  start_game:
    data:
      - slots: {game: guess_who, referee: true}
        examples: [we want to play guess who against each other, can the (kids|children|two of us|girls|boys) play (each other|one another),
          (me and my (brother|sister)|the twins|my two) want to play against each other, i want to play guess who against my (brother|sister|dad|mum),
          we'd like to play each other and not you, two of us are playing guess who so just keep score, can you (referee|umpire|be the judge) while we play guess who,
          it's me (versus|against) my (brother|sister|friend) at guess who, guess who with two people and you keep the score, we need a referee,
          (you|can you) just keep score for us, can two of us play against each other instead, (me and my sister|the kids) will play and you be the judge]
