# Freer questions about the 24.
intents:
  tell_more:
    data:
      - examples: [tell me something about star wars, do you know any star wars facts, (what|anything) else about (him|her)]
      - slots: {about: age}
        examples: ["what age is {character}", "do you know how old {character} is", "when was {character} born", "{character} is how old"]
      - slots: {about: size}
        examples: ["what size is {character}", "do you know how (tall|big) {character} is", "how (high|little|long) is {character}"]
      - slots: {about: home}
        examples: ["(what|which) planet (is {character} from|does {character} live on)", "where was {character} born", "where did {character} grow up"]
      - slots: {about: voice}
        examples: ["how does {character} (talk|sound|speak)", "(can you|please) (do|talk like|sound like) {character}", "do a {character} (voice|noise|impression)"]
      - slots: {about: food}
        examples: ["what does {character} have for (dinner|breakfast|tea)", "what food does {character} like"]
      - slots: {about: ship}
        examples: ["what (kind|sort) of (ship|spaceship) does {character} have", "what does {character} (drive|ride in|travel in)"]
      - slots: {about: fate}
        examples: ["does {character} (survive|get killed|win in the end|turn good|come back)", "is {character} (okay|all right) (in|at) the end", "what becomes of {character}",
          "how does it end for {character}", "tell me what happens to {character} in the (film|movie)", "(when|where) does {character} die"]
      - slots: {about: unmasked}
        examples: ["what does {character} look like (without|under) (the|his) (mask|helmet)", "who is {character} (underneath|secretly|in disguise)", "who did {character} (use|used) to be",
          "who does {character} (turn into|become)", "does {character} ever take (his|the) (mask|helmet) off"]
      - slots: {about: other}
        examples: ["(how|where|when) does {character} (sleep|wash|go to the toilet|go to bed)", "what does {character} (do all day|like doing|do for fun)", "who (plays|played) {character}",
          "does {character} (like|go to) (school|football|pizza)", "when is {character} having a birthday"]
  who_is_most:
    data:
      - examples: ["which of (them|the characters|these people) is the {most}", "who's the {most} (person|guy|alien) in (star wars|the game)", "tell me who the {most} one is",
          "do you know who is {most}", "out of (everyone|all of them) who's {most}", "i wonder which is the {most} character", "who do you think is the {most}",
          "is {character:characters} or {character:characters} {most}", "(which|who) is {most} out of {character:characters} and {character:characters}"]
      - slots: {most: best}
        examples: ["could {character:characters} beat {character:characters}", "who wins if {character:characters} fights {character:characters}", who is the best (fighter|jedi)]
  help:
    data:
      - slots: {topic: spoilers}
        examples: [(we|they|the kids) haven't seen the (films|movies) yet, please don't tell (us|her|him) what happens, will you spoil the (film|story), keep the ending a secret]
