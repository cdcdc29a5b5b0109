# Freer wording for our guided adventures, for choosing one, and for a few things said at machines.
intents:
  start_game:
    data:
      - slots: {game: unlock, adventure: picnic}
        awaiting: [adventure]
        examples: [the moon picnic, the picnic one, the moon one, the one with the cake, the birthday one, the one with the monsters, the one with no reading,
          the one with the three sheets, the cow one, we meant the picnic]
      - slots: {game: unlock, adventure: lighthouse}
        awaiting: [adventure]
        examples: [the dark lighthouse, the lighthouse one, the dark one, the listening one, the one you read to us, the pencil and paper one, the one for big kids,
          the one with the ferry, the one with nothing to print, we meant the lighthouse]
  list_adventures:
    data:
      - examples: ["is there one that a {number:age} year old can do", "what would suit a child of {number:age}", "my daughter is {number:age} which should we pick",
          "anything for {number:age} year olds", "he's only {number:age} what can he play", "recommend one for a {number:age} year old"]
      - slots: {by_ear: true}
        examples: [our printer is broken what can we play, is there one we don't have to print, which one needs no printing, we can't print anything, is there one without cards]
  describe_machine:
    data:
      - examples: [can we hear the puzzle again, what were we supposed to work out, i didn't get all that written down, go through it all once more, i forgot what to look for,
          which picture do we look at, which sheet is it on, which end do you count from, which way round are they numbered]
      - slots: {slowly: true}
        examples: [i can't write that fast, give us time to write it down, read it out bit by bit]
  reveal:
    data:
      - examples: ["{card_name:card}", "this is {card_name:card}", "i'm holding {card_name:card}", "i've got {card_name:card} here", "here is {card_name:card}",
          "{card_name:card} is on the table", "it's a picture of {card_name:card}", "this one is called {card_name:card}", "mum has {card_name:card}", "we turned over {card_name:card}"]
  chat:
    data:
      - slots: {topic: story}
        examples: ["{card_name:_} has a (hole|star|mark) (in|on) (it|him|her)", "{card_name:_} looks (funny|broken|sad)", "{card_name:_} is (locked|asleep|empty|shut)"]
  no_hints:
    data:
      - examples: [no more hints, stop giving us hints, that's enough clues thanks, we want to do the rest ourselves, don't help us any more, we've had enough hints,
          keep your hints to yourself, let us work it out on our own from now on, no more help please, stop telling us the answers, i want to do it all by myself]
  help:
    data:
      - slots: {topic: unofficial}
        examples: [why is it unofficial, what does unofficial mean, why isn't it the official score, is that not the real score, would the app give the same score,
          why did you say unofficial, is the score made up, how come it's not official, does our score not count, what's unofficial about it]
