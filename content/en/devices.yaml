# What the assistant says about itself, since nobody may be looking at a screen.
lost:
  plain: I can't hear you. Please check my microphone.
  clock: I can't hear you, so I've stopped the clock. Please check my microphone.
found:
  plain: I can hear you now.
  clock: I can hear you now. The clock is running again.
broken_settings: There's a mistake in my settings file, so I'm using the usual settings.
broken_settings_at: "There's a mistake on line {line} of my settings file, so I'm using the usual settings."
broken_own_file: There's a mistake in one of your own files, so I'm leaving it out.
broken_own_file_at: "There's a mistake on line {line} of your {name} file, so I'm leaving that file out."
renamed: "My name is {wake_word}."
no_chosen_voice: The voice in my settings doesn't work, so I'm using this one.
no_chosen_engine: The recogniser in my settings doesn't work, so I'm using the usual one.
no_controls: My button and light don't work, but you can still call me.
cannot_start: I can't start, but I'll keep trying. To find out why, run tabletop doctor.
games_in_use: Another program is using my saved games. I'll keep trying.
keeps_stopping: Something keeps stopping me. Try switching me off and on. If that doesn't help, run tabletop doctor.
