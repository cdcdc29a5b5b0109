# What the assistant says while it is looked after by voice.
care:
  speaker:
    can_you_hear: Say yes if you can hear me.
    kept: Good. I'll speak from here.
    none_heard: That's all my speakers, so I'll stay with this one.
    only_one: This is the only speaker I can find. Plug in another, and ask me again.
    no_sound: I'm not using a speaker just now, so there's none to change.
  microphone:
    speak: Sit where you play, and count to five in your usual voice.
    fine: I heard you loud and clear. There's nothing to change.
    quiet: You sound very far away. Move my microphone to the middle of the table, and check that nothing covers it.
    clipped: That was too loud for my microphone. Move it a little further from you.
    noisy: The room is almost as loud as you are. Turn down any music or television, or move my microphone closer to you.
    silent: I didn't hear anyone. Move my microphone closer, and check that it isn't muted.
    none: I'm not listening through a microphone just now, so I can't test one.
  voice:
    changed: How about this voice?
    already: That's the voice I'm using.
    only_one: This is the only voice I have here.
    no_sound: I'm not speaking aloud just now, so I have no voice to change.
  name:
    how: "Tell me the new name, like this: {wake_word}, change your name to Commander."
    try: "Let's try it. To keep that name, say: {wake_word}, yes."
    kept: "From now on, call me {wake_word}. To change back, say: {wake_word}, go back to your old name."
    not_heard: "I didn't hear that name, so keep calling me {wake_word}."
    unchanged: "Okay, I'm still {wake_word}."
    usual: "Okay, call me {wake_word} again."
    already: "{wake_word} is my name already."
    unsuitable: That name would be hard for me to pick out. Try a longer one, like Commander.
    no_microphone: I need a microphone to try a new name. You can set one in my settings file.
  power:
    ask: Do you want me to switch off?
    goodbye: Goodbye! Wait twenty seconds before you unplug me.
    refused: I couldn't switch off. It's safe to unplug me anyway.
    not_a_service: I can't switch this computer off. You can just close me, and I'll remember where we were.
