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
# Besides each character's name and short name.
also_called:
  anakin_skywalker: [annie, ani]
  asajj_ventress: [asajj]
  boba_fett: [boba]
  c3po: [threepio, c three po, see three po, c three p o]
  chewbacca: [chewie, chewy]
  darth_maul: [maul]
  darth_vader: [vader]
  emperor_palpatine: [emperor, palpatine]
  han_solo: [han]
  kit_fisto: [kit, fisto]
  mace_windu: [mace, windu]
  obi_wan_kenobi: [obi, kenobi]
  r2d2: [r2, artoo, r two]
catching_up:
  after: [after, got to, got up to, got as far as]
  got_to: [i got to, only got to, got up to, got as far as]
  slower: [slow, slower, slowly, too fast, so fast]
  again: [was after, came after, comes after, is after, "who's after", who after, what after, was before, came before,
          who was that, who was next, who else, who were, who did you say, i got to, only got to, got up to, got as far as,
          i missed, keep up, the last one, the last ones, the rest, say them, say those, say that, again]
  places: [still in, not in, still up, not up, down, out, gone, still there, not there, left, on the list, in the list,
           it be, flip, standing]
  owning: ["i've", i have, i got, i only, "we've", we have, we only, "there's", "i'm", "we're", only, just]
  left: [left, still up, standing, down to]
chatter:
  "yes": ["yes", yeah, yep, yup, aye]
  sighs: [aw, aww, awww, oh, ugh, argh, ah, um, well, okay, fine, man]
  subjects: [he, she, mine, they, it is, it does, it has, you got, you guessed, you win, "that's him", "that's her",
             "that's right", not him, not her, not mine, wrong]
  not_a_no: [oh no, aw no, aww no, no fair, no way, no idea, no more, no one]
  no_answer: [said, say, meant, if, or, maybe, know if, not sure, "don't know", yeah right, yeah but, yes but]
  your_secret: [who you had, who you have, "who you've got", who you picked, who you chose, who you were, who yours, who was yours,
                who did you have, who did you pick, who it was, who it is, who was it, "who's yours", your character, your card, the answer]
  not_now: ["don't", not, last time, last game]
  enough: [no more, no thanks, no thank you, "we'll stop", "let's stop", stop there, stop now, stop here, time to stop, "that's enough",
           had enough, "we're done", "i'm done", "we're finished", all done, leave it there, call it a day, call it a night,
           "that'll do", "that's it for", pack up, pack away, not today, not tonight, another day]
  not_enough: ["don't", "can't", "haven't", never, one more, last one, again, another one, another game, another go, rematch, "yes",
               but, instead, then, easy, hard, challenge]
  game_words: [flip, who, "who's", which, card, cards, board, character, question, guess, yours, mine, hint, clue, turn, game, play]
  wishes: [can i, can we, could i, may i, i want, i need, "i'd like", is there any, get me]
  treats: [juice, drink, water, milk, squash, snack, biscuit, biscuits, cookie, cookies, crisps, sweet, sweets, candy, chocolate,
           apple, banana, toast, popcorn, ice cream, cake, pudding, to eat]
  orders: [get down, get off, come down, climb down, sit down, sit still, sit up, sit nicely, sit properly, calm down, settle down,
           off the table, off the chair, off the sofa, off the floor, feet down, come here, come back here, your mouth, your nose,
           your hands, your feet, your shoes, your brother alone, your sister alone, the dog alone, the cat alone, stop kicking,
           stop climbing, stop jumping, stop poking, stop hitting, stop fighting, stop wriggling, shut the door, close the door]
