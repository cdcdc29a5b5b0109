# What the synthetic player of `tabletop demo` says, and how the dialogue is printed.
heading: "== {game} =="
player: "Player:    {line}"
heard: "  (heard:  {words})"
unheard: "  (not heard)"
assistant: "Assistant: {line}"
again: "{wake_word}, {line}"

guess_who:
  ask:  # by trait
    human: "{wake_word}, is your character human?"
    dark_side: Are they on the dark side?
    droid: Is your character a robot?
    helmet: Do they wear a helmet?
    beard: Does your character have a beard?
    lightsaber: Do they have a lightsaber?
    jedi: Is it a Jedi?
    bounty_hunter: Is it a bounty hunter?
    empire: Is your character in the Empire?
  fits: ["Yes.", "Yes, that's right."]
  does_not_fit: ["No.", "No, sorry."]
  guess: "{wake_word}, is it {name}?"
  sure: "Yes, I'm sure."

eye_found_it:
  fly: "{wake_word}, fly to planet five."
  roll: ["{wake_word}, roll for me.", "{wake_word}, roll the dice."]
  done: "We're done!"
  more: I found three.
  fewer: I found two rings.
  right: "Yes, that's right."

unlock:
  combine: "{wake_word}, combine eleven and thirty five."
  hint: "{wake_word}, give us a hint for card eleven."
  machine: ["{wake_word}, open machine sixty nine.", "{wake_word}, let's try machine sixty nine."]
  pins: Three and four.
  sure: "Yes, please."
  modifier: "{wake_word}, sixteen plus nine."
  time: "{wake_word}, how much time is left?"
