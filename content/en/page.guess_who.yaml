page:
  guess_who:
    about: Ask clever questions, and find the secret character first.
    printout: Guess Who board and cards
    board: Your board. A pressed character is flipped down.
    ask: Ask
    ask_heading: Pick a question
    name: {guess: Guess, reveal: Tell me who}
    name_heading:
      guess: {one: "Who is it?", other: "Which two are they?"}
      reveal: {one: "Who was it?", other: "Which two were they?"}
    more: More
    my_card: My secret card, and who is who
    follows: Flip them down for me
    level: How hard Quibble tries
    cards: Your secret cards
    deal_here: Deal me a secret card
    who: Who is that?
    side: {player: You, assistant: Quibble, red: Red, blue: Blue}
    to_play: to play
    left: "{count} left"
    points: points
    standings: Tournament
    asked: {zero: Think of a character, one: 1 question so far, other: "{count} questions so far"}
    wins: "{name} wins!"
    champion: "{name} is the champion!"
    you_wins: You win!
    you_champion: You are the champion!
    heard:
      ask: "{sign}?"
      guess: Is it {names}?
      reveal: It was {names}
      about: Who is {name}?
    button:
      "yes": "Yes"
      "no": "No"
      dont_know: I don't know
      deal: Deal me cards
      own_cards: I have a character
      suggest: What should I ask?
      next_turn: Next turn
      won: "{name} won"
      again: Play again
      easy: Easy
      normal: Normal
      sharp: Sharp
      mind_reader: Read my mind
      challenge: Two secrets
      tournament: Tournament
      referee: Two players
