# How speech is addressed to the assistant, and how it ends. Each game adds its own hints, in
# listening/GAME.yaml.

# May come before the wake word.
lead_ins: [hey, hi, hello, ok, okay, oh, um, uh, er, erm, so, right, now, and, well, yes, yeah, "no", please, alright, a]
# Before the wake word, these show talk about it, not to it.
mentions: [the, a, that, this, my, your, our, his, her, their, on, to, at, of, with, stupid, silly, new, old, ask, tell, say, said, says, is, "it's", word, called, by, for]
# After the wake word, these interrupt a reply.
interruptions: [stop, be quiet, quiet, skip, that's enough]

# What a recogniser writes for a clatter.
phantoms: [you, thank you, mm hmm, uh huh, hmm, okay, yeah, oh, uh, um, i, so, right]

# A reading that loses one of these is not believed.
negations: [not, never, "don't", "isn't", "doesn't", "didn't", "can't", "won't"]

# A speaker who pauses after one of these has more to say.
unfinished: [a, an, the, and, or, in, end, at, about, from, into, by, for, to, with, of, on, is, um, uh, er, erm, number, double, triple, plus, sorry, actually, mean, your]

# After a miss, a second try needs no wake word, except for these intents.
never_retried: [chat]

# Words that are not said as espeak-ng reads them, or not always. In the phonetic alphabet, with the
# usual way first.
said_as:
  a: [ə, eɪ]
  record: [ɹɪkɔɹd, ɹəkɔɹd, ɹɪkɔd, ɹɛkɚd]
  three: [θɹi, fɹi]
  thirteen: [θɜtin, fɜtin]
  thirty: [θɜti, fɜti]

# Other ways in which a recogniser writes a word.
written:
  okay: [ok]
  ounce: [oz]
  pound: [lb]
  mister: [mr]
  doctor: [dr]

# A mishearing that starts like this is never shown at a family table.
rude: [fuck, shit, bitch, cunt, asshole, bastard, dick, cock, nigg, fag, whore, slut, porn, pussy]
