values:
  {zero: 0, oh: 0, o: 0, nought: 0, naught: 0, nil: 0, one: 1, two: 2, three: 3, four: 4, five: 5,
   six: 6, seven: 7, eight: 8, nine: 9, niner: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13,
   fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {hundred: 100, thousand: 1000}
repeats: {double: 2, triple: 3, treble: 3, quadruple: 4}
joiners: [and]
signs: {"+": plus, "&": and}

# "A thousand".
articles: [a]
# Numbers only beside another number.
weak: [oh, o]
# "Three nines".
plurals:
  {zeros: 0, zeroes: 0, noughts: 0, ohs: 0, ones: 1, twos: 2, threes: 3, fours: 4, fives: 5,
   sixes: 6, sevens: 7, eights: 8, nines: 9}
# Digits where they complete a code, or end the sentence after a label or a word for tens.
sound_alikes: {to: 2, too: 2, for: 4, fore: 4, ate: 8, won: 1, tree: 3, free: 3, fife: 5, sicks: 6}
# "We found card twenty too."
afterthoughts: [too]
# In a game without codes, "four, one was a rock" is not forty-one.
pronouns: [one]
after_pronouns: ["'s", of, is, "isn't", was, "wasn't", has, had, fell, got, went, rolled, slipped,
                 "doesn't", "didn't", turned, ring, more]
labels: [card, planet, number, machine, slot, hologram, code]

# Between two numbers: these are passed over,
fillers: [um, umm, uh, uhh, er, erm, hmm, ah, like]
# these carry on a code,
links: [and, then, a, an, followed, by, dash, comma, next, another, finally, wait, hang, hold, "on"]
# these put the second number in place of the first,
corrections: ["no", nope, sorry, mean, meant, actually, oops, whoops, rather, correction, scratch,
              make, wait, hang, hold]
# helped by these,
correction_padding: [a, i, that, it, it's, that's, its, is, or, oh, "on", wrong, try, the,
                     should, be, not, my, bad, mistake, with, plus, to, for, start, again, code]
# and these keep the first: "thirteen, not thirty".
rejections: [not]

# Below zero, for `{signed_number}`.
minus: [minus, negative]
# Lengths of time, for `{duration}`: seconds in each unit, with its singular and its plural first,
time_units: {second: 1, seconds: 1, sec: 1, secs: 1, minute: 60, minutes: 60, min: 60, mins: 60,
             hour: 3600, hours: 3600, hr: 3600, hrs: 3600}
# units only after typed digits ("90s"),
time_letters: {s: 1, m: 60, h: 3600}
# and what else may count them.
time_articles: [a, an]
points: [point]
fractions: {half: 0.5, a half: 0.5, half a: 0.5, half an: 0.5, half of a: 0.5, half of an: 0.5,
            a quarter: 0.25, quarter of an: 0.25, a quarter of an: 0.25, a quarter of a: 0.25,
            three quarters: 0.75, three quarters of an: 0.75, three quarters of a: 0.75,
            a couple of: 2}
# "Ten more minutes" is also read as "ten minutes more".
more: [more, extra]
# For hearing to expect, besides whole numbers of seconds and minutes.
usual_durations: [a minute, half a minute, a minute and a half, one minute thirty, an hour,
                  one minute and thirty seconds, two and a half minutes, half an hour,
                  a quarter of an hour, an hour and a half]
