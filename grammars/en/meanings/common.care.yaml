# Example sentences for looking after the device.
intents:
  next_speaker:
    data:
      - examples: [(use|try) (another|a different|the other) (speaker|loudspeaker|output), the sound is coming (out of|from) the wrong (speaker|place), (talk|speak|play) through the (other|big|usb) speaker, (change|switch) the (sound|audio) output, no sound is coming out, nothing is coming out of the speaker]
  test_microphone:
    data:
      - examples: [(test|check) (the|your) (microphone|mic|hearing), is (the|your) (microphone|mic) (working|okay|in the right place), (do|run) a (sound|microphone) check, how well can you hear (me|us), am i close enough to the microphone]
  change_voice:
    data:
      - examples: [(change|switch) your voice, (use|can we have|i want) (another|a different|a new) voice, i don't like (your|this) voice, do you have any other voices, speak with your other voice]
      - slots: {voice: natural}
        examples: [(use|speak with) (your|the) (natural|human|nice|real) voice, can you sound more (human|natural)]
      - slots: {voice: plain}
        examples: [(use|speak with|go back to) (your|the) (plain|basic|simple) voice]
  set_wake_word:
    data:
      - examples: [(change|i want to change) (your name|the wake word), can (i|we) (call you something else|give you a new name|rename you), (pick|choose) a (new|different) wake word]
  usual_wake_word:
    data:
      - examples: [(go back to|use) your (old|usual|original) (name|wake word), (change|put) your name back, reset (your name|the wake word)]
  shut_down:
    data:
      - examples: [(shut|power) down, power off, (switch|turn) yourself off, (shut down|turn off) the (raspberry pi|system|whole thing), it's time to (shut down|switch you off), i want to (unplug you|turn you off)]
