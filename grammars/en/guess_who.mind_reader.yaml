# Asking for the mind reader, and telling it who it was.
language: en
start:
  - sentences:
      - "[can you|will you|try to|i want you to] read (my|our) (mind|minds) [again]"
      - "[[let's|can we|i want to] (play|do)] [the|a] mind (reader|reading) [game]"
      - "[can you|you] guess (mine|my character|who i'm thinking of|who i am thinking of)"
    slots: {variant: mind_reader}

lists:
  variant:
    values:
      - {in: "mind (reader|reading)", out: mind_reader}

intents:
  tell_secret:
    data:
      - sentences: ["(i'm|i am|i was|we were) thinking of (<who>|{nickname:characters})"]
  outsider:
    data:
      - sentences: ["(it was|mine (is|was)|i had|(i'm|i am|i was) thinking of) {outsider:who}", "[no] it's {outsider:who}"]
      - sentences: ["(can (i|we) (pick|choose|have|do|use|think of)|can it be|(i|i've) (picked|chose|chosen)|i want) {outsider:who}", "(is {outsider:who} (allowed|okay)|does {outsider:who} count)"]
      - sentences: ["{outsider:who}"]
        requires_context: {awaiting: reveal}
  "yes":
    data:
      - sentences: ["(right|correct) guess"]
        requires_context: {awaiting: answer}
        metadata: {preferred: true}
  "no":
    data:
      - sentences: [wrong guess]
        requires_context: {awaiting: answer}
        metadata: {preferred: true}
      - sentences: ["(i'm not|not) telling [you]", "it's a secret"]
        requires_context: {awaiting: reveal}
  explain:
    data:
      - sentences: ["(who's|who is) (that|he|she)"]
        requires_context: {awaiting: answer}
  my_cards:
    data:
      - sentences: ["(i forgot|i've forgotten|i can't remember) who i (was thinking of|picked|chose)"]
        metadata: {preferred: true}
  list_characters:
    data:
      - sentences: ["who can (i|we) (pick|choose|think of)"]
  help:
    data:
      - sentences: ["how (did|do) you (know|do) (that|it)", "how did you (know|guess)", "can you really read (minds|my mind)"]
        slots: {topic: peeking}
        metadata: {preferred: true}
