# The host may be called by its name, anywhere in a sentence.
interjections: [quibble]
