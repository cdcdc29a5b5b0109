folder: "{path} is a folder, not a recording."
empty: "{path} is empty: it holds no audio."
not_audio: "{path} is not an audio file that I can read, or it is cut short. WAV, FLAC, Ogg, MP3 and AIFF work."
cut: "{path} is cut short or damaged: part of its audio is missing."
odd_rate: "{path} claims a sample rate of {rate} Hz, which no recording of speech has."
no_music: "{path} holds no music that I can play, so you get my own."
unknown_sound: "There is no sound '{name}' in sounds.yaml."

input_open: "Microphone: {name}"
input_lost: "The microphone is missing: {name}"
output_open: "Speaker: {name}"
output_lost: "The speaker is missing: {name}"
no_microphone: "No microphone was found{reason}. Plug one in, or play by typing: tabletop play --text"
type_instead: "No microphone was found{reason}. You can play by typing here instead, such as: let's play Guess Who. Plug one in at any time; Ctrl-D ends."
no_speaker: "No speaker was found{reason}, so replies are only written until one is plugged in."
speak_needs_speaker: "--speak needs a speaker, and none was found{reason}."
unknown_input: "No microphone named '{name}' can be opened{reason}. Found: {known}. To play by typing: tabletop play --text"
unknown_output: "No speaker named '{name}' can be opened{reason}. Found: {known}."
reason: " ({problem})"
none: none
default: default
device_fault: A sound device failed, and will be opened again.
reply_fault: A reply could not be spoken.
how_to_play: "Say \"{wake_word}\" and then what you want, or type it. Ctrl-C ends, and keeps the game."
defaults_used: "{cause}\nThe default settings are used instead."
own_file_left_out: "{cause}\nThat file is left out until it is mended."

unknown_voice: "There is no voice '{name}'. Choose from: {known}."
no_piper_voice: "No Piper voice is installed for the language '{language}'. Run: tabletop install piper"
espeak_failed: "The espeak voice does not work: {reason}. Install it with: sudo apt install espeak-ng"
piper_failed: "The Piper voice does not work: {reason}. Install it again with: tabletop install piper"
too_slow: "This computer is too slow for the Piper voice. To have it all the same, set 'voice: piper'."
no_answer: it hangs or crashes
voice_fallback: "{cause}\nThe espeak voice is used instead."

speak: with --wav, say the replies aloud
service: "run unattended: wait for the devices for ever, and log nothing that is said"
