flag: say what matched and from which file and line, or why a sentence was declined
too_long: "Declined: the sentence is longer than {limit} characters."
read_as: "Read as '{text}'."
template: "Matched {intent} by the template '{template}' at {source}."
no_template: No template matches the whole sentence.
cue: "Matched {intent} by the words '{words}', with the cue at {source}."
no_cue: No cue is in the sentence.
no_source: an unknown line
declined: "Declined {intent} (the words '{words}', with the cue at {source}): {reason}."
second_value: "'{words}' names something else too"
dropped: "'{words}' would be dropped"
unexplained: "nothing explains '{words}'"
elsewhere: "'{words}' is about the house, not the game"
negated: "'{words}' turns it round"
talk: "'{words}' sounds like talk between the players"
repetitive: it names one thing twice
rival: "'{words}' is another command, or as good a reading"
