# Jokes, sound effects, and how much the assistant says.
language: en

lists:
  caller: {values: []}  # who is at the door
  any_words: {wildcard: true}
  # Each has a recipe in content/sounds.yaml, and a line in content/en/common.fun.yaml.
  effect:
    values:
      - {in: (laser|blaster|pew pew), out: laser}
      - {in: (lightsaber|light saber|laser sword), out: laser_sword}
      - {in: (wookiee|monster|dinosaur|lion|roar|roaring), out: roar}
      - {in: (droid|robot|beep), out: droid}
      - {in: (rocket|spaceship|space ship), out: rocket}
      - {in: (explosion|bang|crash), out: explosion}
      - {in: (alarm|siren), out: alarm}
      - {in: (fart|raspberry|rude), out: raspberry}
      - {in: burp, out: burp}
      - {in: (drum roll|drumroll), out: drumroll}
      - {in: (fanfare|trumpet), out: win}
      - {in: (darth vader|breathing), out: breathing}
      - {in: (boing|spring), out: boing}
      - {in: (clap|clapping|applause), out: applause}
      - {in: (snore|snoring), out: snore}
      - {in: (alien|flying saucer), out: saucer}

intents:
  chat:
    data:
      - sentences:
          - "[<would_you>] tell (me|us) (a|another) joke"
          - "(another|one more) joke"
        slots: {topic: joke}
      - sentences: ["[[<would_you>] (tell (me|us)|do)|do you know] (a|another) knock knock joke"]
        slots: {topic: knock_joke}
      - sentences: ["(knock|not) knock"]  # the first "k" is easily lost
        slots: {topic: knock_knock}
      - sentences:
          - "[<would_you>] (make|do|play) (a|an|the|your) {effect:sound} (noise|sound [effect])"
          - "[<would_you>] (do|give (me|us)) (a|an) {effect:sound}"
          - "[<would_you>] (make|do|play) (a|another) [funny|silly] (noise|sound [effect])"
        slots: {topic: sound}
      - sentences: ["(drum roll|drumroll)"]
        slots: {topic: sound, sound: drumroll}
      - sentences: ["who is quibble"]
        slots: {topic: name}
  joke_line:
    data:
      - sentences: ["(who's|who is) (there|that|it)"]
        requires_context: {awaiting: joke_whos_there}
        metadata: {preferred: true}
      - sentences: ["[{caller:words}] who", "{any_words:words} who"]
        requires_context: {awaiting: joke_who}
        metadata: {preferred: true}
      - sentences: ["{any_words:words}"]
        requires_context: {awaiting: joke_anything}
  set_brief:
    data:
      - sentences:
          - "[<would_you>] (be brief|(talk|say|chat) less|keep it (short|brief))"
          - "[turn on] brief mode [on]"
          - "(less|no more) (chat|chatter|chatting)"
          - "(you talk too much|(stop talking|don't talk) so much)"
        slots: {wanted: true}
      - sentences:
          - "[<would_you>] (be [more] chatty [again]|(talk|chat) (more|normally [again])|stop being brief)"
          - "(brief mode off|turn off brief mode)"
        slots: {wanted: false}
