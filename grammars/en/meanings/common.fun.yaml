# Example sentences for knock-knock jokes, sound effects and brief replies.
intents:
  chat:
    data:
      - slots: {topic: knock_joke}
        examples: [tell (me|us) a knock knock joke, do you know any knock knock jokes, can we have a knock knock one, (another|one more) knock knock joke, you do a knock knock, i want a knock knock joke]
      - slots: {topic: knock_knock}
        examples: [knock knock, knock knock knock, i've got a joke for you knock knock, listen to this knock knock]
      - slots: {topic: sound}
        examples: ["(make|do) a {effect:sound} (noise|sound)", "what does a {effect:sound} sound like", "can you (sound|go) like a {effect:sound}", "i want to hear a {effect:sound}", "let's have a big {effect:sound}",
          "can you {effect:sound} for us", make (a funny noise|some silly sounds), do you know any sound effects, what (noises|sounds) can you make, do another noise]
  set_brief:
    data:
      - slots: {wanted: true}
        examples: [keep your (answers|replies) short, (use|give us) (fewer words|shorter answers), cut the (chatter|chit chat|jokes), just the (facts|basics) from now on, (fewer|no more) (comments|remarks),
          don't be so chatty, be less (chatty|wordy), get to the point from now on, switch to short replies, say as little as you can]
      - slots: {wanted: false}
        examples: [you can (chat|be chatty) again, bring back the (chatter|comments|remarks), be your (usual|chatty|funny) self, we miss your chatter, turn brief (off|mode off), give us (longer|full) (answers|replies),
          you don't have to keep it short, stop being so brief, go back to being chatty, switch the chatter back on]
  quit_game:
    data:
      - examples: [(bye|bye bye|goodbye|see you later) quibble]
