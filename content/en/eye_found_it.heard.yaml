# Words by which a rambling sentence is read again. These lists are not variants.
heard:
  language: en  # of these words, and so of the numbers among them
  # A sentence that opens with one of the first, or holds one of the second, tells of nothing.
  asking: [what, "what's", why, how, who, "who's", which, does, do, did, is, are, was, should, would, has]
  wondering: [if, wish, last time, last game, next time, yesterday, pretend, imagine, bet, hope]
  negation: [not, no not, "isn't", "wasn't", "ain't", "don't", "doesn't", "can't be", never]

  # Counts
  agreement: ["yes", yeah, yep, yup, aye, right, correct, "that's right"]
  doubt: [but, except, though, actually, wait, wrong, hang on, hold on]
  second_thought: ["no", nope, wait, hang on, hold on, sorry, oops, actually]
  lead_in: [um, er, uh, oh, ooh, aw, well, okay, ok, so, and, hmm, "let's see", i think, look, yay]
  speaker: [i, "i've", he, "he's", she, "she's"]
  found: [got, found, has, had, have, spotted, managed, used, used up, put down, ringed, counted, saw]
  padding: [only, just, the, all, really, sadly, also, still]
  none: [none, nothing, no rings]
  rings: [ring, rings, of them, of mine, of hers, of his, of my rings, of her rings, of his rings, things]
  # What may follow a count: a reason, or the start of a remark.
  reason: [because, cos, cause, cuz, coz, since, bless, all by, this time]
  remark: [one, that, "that's", there, "there's", it, "it's", they, "they're", my, mine, his, her, hers,
           i, "i'm", he, "he's", she, "she's", the other, the rest, and i, and he, and she, and they, which]
  # After a number, these show that it is no count of rings.
  unit: [point, points, chip, chips, year, years, more, less, fewer, left, extra, of, wrong, too many,
         twice, second, seconds, minute, minutes]
  only_one: [just the 1, only the 1, just 1, only 1]
  the_one_that: [1 that, 1 which, 1 i missed, 1 i wanted]
  found_none: ["didn't find any", "didn't get any", "didn't see any", "didn't find anything", "didn't get anything",
               "couldn't find any", "couldn't see any", "hasn't got any", "never found any", did not find any,
               did not get any, zero, nil]
  tally:
    filler: [who, each, both, that, those, a total of]
    joiner: [and]
    me: [i, "i've", me, mine]
    them: [he, "he's", she, "she's", him, her]
    everyone: [we all, "we've all", we each, we both, all of us, everyone, everybody, "everyone's", everyone else,
               everybody else, the rest, the rest of us, the others, the other 2]
    others: [else, the rest, the others, the other 2]
    except: [except, except for, apart from, but, other than]
    same: [same as, same number as, same amount as, as many as]
    more: [more than]
    fewer: [less than, fewer than]
    belongs: [was, were, is, are, for, was for, belongs to, belonged to]
  sad: [sad, upset, crying, in tears, gutted, disappointed, sulking, unhappy, miserable, heartbroken, teary]

  # Who is youngest
  younger: [younger, littler, smaller]
  older: [older, bigger]
  born: [born, came, arrived]
  later: [after, later]
  earlier: [before, earlier]
  youngest: [youngest, littlest, smallest, the baby, starts, goes first]
  it_is: ["it's", it is, "that's", must be, "it'll be", "it'd be", "that'd be", "that'll be"]

  # Which card to swap
  swap: [swap, swap out, change, switch, replace, rid of, lose, bin, ditch, dump, drop, chuck, scrap,
         remove, take out, take away, throw out, throw away, hate, bye bye, goodbye, no more,
         "haven't got", "don't have", "can't see", "can't find", "there's nothing", "there's no"]
  keep: [keep, keeping, leave, save, like, love]
  can_go: [can go, should go, has to go, must go, is too hard, is too tricky, is impossible]
  can_stay: [can stay, should stay, stays, stay]
  around_a_card: [the, "1", one, ones, card, thing, things, stuff, something, anything, any, with, and,
                  please, "let's", "we'll", "i'll", to, want, wanna]
  that_card: [that, it]
  your_choice: [you, your, mind, care, whichever, surprise]

  # A roll that was misread
  faces:
    flip: [flip]
    asteroid: [asteroid, rock]
    new_card: [new card]
  article: [a, an, the, really, actually]
  next_roll: [this time, another, again, phew, now, thank goodness, at least, yay]

  # Rolls and flights that are told in a rush
  die:
    asteroid: [asteroid, asteroids, meteor, meteors, space rock, space rocks]
    flip: [flip, flips]
    new_card: [new card, new cards]
    search: [search, searching, search card, search number]
    filler: [i, "i've", he, "he's", she, "she's", we, "we've", it, that, this, just, first, ugh, argh, great,
             oh no, stupid, silly, rotten, blooming, flipping, please, in a row, yet]
    rolled: [rolled, got, threw, had, landed on, was, "it's", "that's"]
    roll: [roll]
    didnt: ["didn't", did not, "hasn't", "haven't", was not, "it's not", "that's not", "shouldn't be"]
    another: [another, again, a second]
    then: [and, then, followed by, after that]
    twice: [twice, 2 times]
    call_off: [cancel, undo, scrap, forget, take back, call off]
    mistake: [mistake, accident, "didn't mean to", "didn't mean it", never happened]
    on_a_planet: [asteroid here, asteroid there, on mine, on my planet]
    longer: [longer, more time, extra time, more seconds, extra seconds, seconds more, seconds extra, an extra]
  in_a_length: [more, extra]  # "twenty more seconds"
  flight:
    filler: [i, "i'm", "i'll", am, will, to, the, planet, number, then, instead, make it, make that, already,
             is, "let's", want, wanna, can, please]
    going: [go, going, gonna, fly, flying, move, moving]
    death_star: [death star]
    taken: [on that, on that 1, on it, on there, there, "that's taken", "it's taken", taken, has that, got that,
            has that 1, got that 1, "that's full"]

  # Waiting, and leaving
  give_us: [give us, give me, give him, give her, give them, gimme, just, we need, i need]
  a_moment: [a minute, a sec, a second, a moment, a mo, a tick, a wee minute, a wee second, a few minutes]
  regret: [love to but, like to but, love another but, wish we could, would but, tempting but]
