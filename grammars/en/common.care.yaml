# Looking after the device by voice, in any game.
language: en

expansion_rules:
  your_name: "(your (name|wake word)|the wake word)"
  the_mic: "[the|your|my] (microphone|mic)"

lists:
  # Any word will do, but these are the easiest to recognise when they are first asked for.
  good_name:
    values: [robot, hey robot, commander, navigator, hey droid, game master, tabletop, computer]
  new_name: {wildcard: true}

intents:
  next_speaker:
    data:
      - sentences:
          - "[<would_you>] (use|try|switch to|change to) (another|a different|the (other|next)) speaker"
          - "[<would_you>] (change|switch|test) [the|your] (speaker|speakers)"
          - "(another|next|wrong) speaker"
          - "(i|we) can't hear (anything|you at all)"
          - "there's no sound"
  test_microphone:
    data:
      - sentences:
          - "[<would_you>|<shall_we>] (test|check) <the_mic>"
          - "[(do|run) a] (microphone|mic) (test|check)"
          - "how well (can|do) you hear (me|us)"
  change_voice:
    data:
      - sentences:
          - "[<would_you>] (change|switch) (your|the) voice"
          - "[<would_you>] (use|try|switch to) (another|a different|(your|the) other) voice"
      - sentences:
          - "[<would_you>] (use|try|switch to) (a|the|your) (natural|human|piper) voice"
        slots: {voice: natural}
      - sentences:
          - "[<would_you>] (use|try|switch to) (a|the|your) (plain|robot|quick) voice"
        slots: {voice: plain}
  set_wake_word:
    data:
      - sentences:
          - "[<would_you>|<shall_we>] (change|set) <your_name> to {good_name:word}"
        metadata: {preferred: true}
      - sentences:
          - "[<would_you>|<shall_we>] (change|set) <your_name> to {new_name:word}"
          - "your new (name|wake word) is {new_name:word}"
          - "[<would_you>|<shall_we>] change <your_name>"
  usual_wake_word:
    data:
      - sentences:
          - "[<would_you>] (go back to|use) (your|the) (old|usual|normal) (name|wake word)"
          - "[<would_you>] (change <your_name> back|reset <your_name>)"
  shut_down:
    data:
      - sentences:
          - "[<would_you>] (shut down|shutdown|power (off|down)) [now]"
          - "[<would_you>] (switch|turn|shut) yourself (off|down) [now]"
          - "[<would_you>] (switch off|turn off|shut down) the (raspberry pi|pi)"
          - "switch off [now]"
