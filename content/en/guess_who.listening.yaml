# Words that Guess Who listens for in a sentence. These lists are not variants.
pointing:
  # What tells apart two who share a name. Whatever both have is left out.
  telltales:
    darth_maul: [maul, mall, red one, red guy, red man, red face, face is red, red head, red skin, red and black,
                 black and red, horn, horns, spike, spikes, spiky, spikey, tattoo, tattoos, face paint, stripes,
                 stripy, devil, double, two ends, both ends, yellow eyes, alien, in half, phantom menace]
    darth_vader: [vader, helmet, mask, breathes, breathe, breathing, breath, father, dad, daddy, buttons,
                  all black, black one, big one, tall one, deep voice, death star, anakin, famous]
    luke_skywalker: [luke, son, blond, blonde, yellow hair, brother, twin, green, rebel, x wing, farm]
    anakin_skywalker: [anakin, father, dad, daddy, brown hair, dark hair, long hair, scar, vader, husband,
                       clone wars, turns bad, goes bad]
  denials: [not, not the, not darth, "no", without, without a, without the, not the one with, not the one with the]
  either: [either, one of them, one of those, any of them, any darth, one of the darths]
  refusals: ["no", nah, not, "don't", "didn't", "doesn't", "isn't", "hasn't", "can't", "won't", never, without,
             neither, forget, another, different, else, instead, already]
  enquiries: [which, "what's", what is, what does, what was, why, how, "who's the", who is the, who has, mean by]
  acceptances: [yes that one, yeah that one, okay that one, ok that one, that one please, that one then, like that one,
                ask that, that question, with that, for that, do that, try that, use that,
                have that, take that, what you said, your question, your idea, "that's my question", "that'll do"]
reports:
  colour_links: [is, was, wants, wanted, would, like, should, will, can, has, got, going, gonna, meant, supposed,
                 to, be, being, playing, as, "on", the, now, actually, really]
  colour_endings: [and, not, one, side, team, board, player, now, instead, actually, please, this, today, so, because]
  guessed: [guessed, just guessed, has guessed, made a guess, had a guess, took a guess, guess, went for, thought it was]
  wrong: [wrong, incorrect, missed, "wasn't right", not right, "wasn't", was not, "isn't", "it's not", but it was,
          "didn't get it"]
  right: [was right, is right, it right, "that's right", "it's right", "he's right", "she's right", correct,
          correctly, got it right, spot on]
  so_it_was: [and it was, and it is, and it was him, and it was her, and got it, and he got it, and she got it]
  no_result: [turn, her go, his go, allowed, fair, last, before, yesterday, says, what, does, did, sure, know, count, ready]
