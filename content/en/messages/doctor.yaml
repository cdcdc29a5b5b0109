listen: ask for a few spoken commands and compare the recognisers (the default at a terminal)
wav: recordings of those commands, in order, in place of the microphone
no_devices: leave out the recognisers, voice, speaker and microphone, which a running game holds
json: print one JSON line for each finding
too_many_recordings: "--wav takes at most {limit} recordings, one for each command that 'tabletop doctor --listen' asks for."

ok: ok
note: note
failed: FAIL
well: "\nNo faults found."
unwell: "\nFaults found: {count}. The fix for each is above."

settings: Settings
settings.fine: "{path}"
settings.both: "{boot}, laid over {path}"
settings.absent: "The defaults, since there is no {path}"
settings.broken: "{cause}\nFix: mend that line, or move the file away to use the defaults."

service: Service
service.running: Running, and starts at boot.
service.absent: "Not installed. To start at boot, run scripts/install-service in a checkout."
service.stopped: "Stopped for now; it starts at boot. To start it: sudo systemctl start tabletop"
service.deaf: "It is running, but has no microphone.\nFix: plug in a USB microphone, or correct 'microphone' in the settings and restart it."
service.disabled: "It will not start at boot.\nFix: sudo systemctl enable --now tabletop"
service.failing: "It has failed ({result}).\nFix: mend the faults below or in 'journalctl -u tabletop', then: sudo systemctl restart tabletop"

state: Saved games
state.fine: "{path}, with {free:,} MB free"
state.in_use: "{path} is in use by another Tabletop."
state.damaged: "Part of the journal in {path} is damaged. The next start sets it aside and keeps what it can."
state.unusable: "{cause}"
state.unwritable: "Cannot write in {path}: {reason}.\nFix: free some space, or make the folder writable, or choose another --state-dir."
state.nearly_full: "The disk that holds {path} has only {free} MB free.\nFix: free some space."

log: Log
log.kept: "Past faults are in {path}"

pins: Pins
pins.fine: The button and light can be used.
pins.held: "The service has them. To test them: sudo systemctl stop tabletop"
pins.unusable: "{cause}"

grammars: Grammars
grammars.fine: "Language '{language}'"
grammars.broken: "{cause}\nFix: mend that file, or remove it if it is your own copy."

games: Your files
games.broken: "{cause}\nFix: mend that file, or move it away."

model: Recogniser
model.in_use: "{name} loads, and is the one in use."
model.spare: "{name} loads."
model.no_vosk: "vosk is optional and not installed. To get it: tabletop install vosk"
model.has_all_words: vosk has all of the games' words.
model.lacks_words: "vosk cannot hear these words: {words}.\nTo add one, spell it in common words in your own content/en/sound_alikes.yaml."
and_more: "{words} and {count} more"
model.unusable: "{cause}"

voice: Voice
voice.fine: "{name}"
voice.none: "No voice can speak here.\nFix: sudo apt install espeak-ng"
voice.unusable: "{cause}"
voice.own_file: "{cause}\nFix: mend that file. Until then it is left out."
spoken_line: If you can hear this, the speaker works.

speaker: Speaker
speaker.fine: "{name}. You should have heard: \"{line}\"\nIf not, set 'speaker' to part of one of these: {known}"
speaker.opened: "{name}. Choices: {known}"
speaker.typed: Play is typed, so no speaker or microphone is in use.
speaker.lost: "{name} stopped in mid-sentence.\nFix: check its cable and the power supply, or restart the sound server."
speaker.held: &held "None is free; the service may have it. To test it, first run: sudo systemctl stop tabletop\nSeen: {known}"
speaker.no_library: &no_library "PortAudio is missing.\nFix: sudo apt install libportaudio2"
speaker.unknown: "None named '{name}' can be opened{reason}.\nFix: plug it in, or set 'speaker' to part of one of these: {known}"
speaker.absent: "None found{reason}.\nFix: plug one in, and check that you are in the audio group: sudo usermod -aG audio $USER"

microphone: Microphone
microphone.fine: "{name}. The room is at {level:.0f} dBFS.\nChoices: {known}"
microphone.listening: It is listening.
microphone.silent: "{name} gives pure silence.\nFix: unmute it (its own switch, or alsamixer, F4), or set 'microphone' to part of one of these: {known}"
microphone.monitor: "The sound server is recording the speaker instead of a microphone.\nFix: plug one in, and choose it as the input in the sound settings."
microphone.held: *held
microphone.no_library: *no_library
microphone.unknown: "None named '{name}' can be opened{reason}.\nFix: plug it in, or set 'microphone' to part of one of these: {known}"
microphone.absent: "None found{reason}.\nFix: plug in a USB microphone (a Pi's own jack has no input). Or play by typing: tabletop play --text"

how_to_speak: "\nSit where you will play, and say each line as it appears. Nothing is stored."
say: "  {number}/{total}  {wake_word}, {text}"

level: Level
level_figures: "Speech {speech:.0f} dBFS, noise {noise:.0f} dBFS."
level.fine: "{figures}"
level.quiet: "{figures} That is too quiet.\nFix: move the microphone closer, or raise its gain (alsamixer, F4)."
level.clipped: "{figures} Loud words are distorted.\nFix: lower the microphone's gain (alsamixer, F4)."
level.noisy: "{figures} The voice hardly stands out.\nFix: move the microphone closer, and away from fans, music and the television."

heard: Heard
heard.right: "{name}: \"{heard}\""
heard.wrong: "{name}: \"{heard}\" for \"{said}\""
heard.nothing: "{name}: nothing for \"{said}\""
heard.skipped: "To test hearing with your own voice: tabletop doctor --listen"

advice: Advice
score: "{name} understood {right} of {total} in {seconds:.1f} s of CPU"
advice.choose: "{results}.\nUse {name}: 'engine: auto', the default, takes it from the next start."
advice.poor: "{results}.\nFix: start each line with the wake word, move the microphone closer, and try again."

rehearsed: "It spoke and heard: {said}"
rehearsal_mute: "It cannot speak. Install the voice with: sudo apt install espeak-ng"
rehearsal_deaf: It understood none of its own test lines.
