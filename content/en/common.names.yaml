# Words that pick out the players' names. These lists are not variants.
names:
  colours: [blue, green, yellow, orange, red, purple, white, black, grey, gray, pink]
  joiners: [and, plus, then, with]
  unheard: [unk]  # a recogniser's mark for a word that it lacks
  selves: [me, myself]
  fillers: [i, "i'm", am, we, "we're", are, is, has, it, "it's", this, "that's", there, "there's",
            the, my, our, name, "name's", names, called, player, players, playing, ship, ships,
            be, "i'll", just, also, too, okay, ok, so, well, oh, hi, hello, "no", "yes", today,
            "he's", "she's", aged, years, old]
  before_age: ["i'm", am, is, "he's", "she's", aged]
  titles: [uncle, aunt, auntie, aunty, cousin, baby, little, big, mr, mrs, miss, captain,
           princess, darth]
  nicknames:
    - mom mum mommy mummy mama
    - dad daddy papa
    - grandma granny nana
    - grandpa grandad granddad
  never: [what, "what's", who, "who's", how, why, where, when, which, do, does, did, "don't",
          not, can, "can't", could, you, your, to, of, for, in, "on", at, want, need, have,
          that, know, play, game, help, wait, roll, "let's", again, get, go, a, was, they,
          turn, first, next, mine, us, all, ready, done, stop, start, fly, planet, star, card, cards,
          chip, chips, ring, rings, dice, die, found, like, wanna, "won't", "didn't", fair, nobody,
          everyone, everybody, someone, he, she, him, her, them, here, now, sorry, hungry, bored]
