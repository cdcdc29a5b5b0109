description: An offline voice assistant that hosts Guess Who, Eye Found It and Unlock! With no command, it plays by microphone.
command_play: play by voice, by typing or from a recording
command_understand: show how words or recordings are understood
command_phrases: write a one-page card of what to say in a game
command_demo: hear a synthetic player play each game
command_install: install the Vosk model or the Piper voice
command_doctor: test the set-up, and name the fix for each failure

text: type one utterance a line; opens no audio device
wav: use a recording in place of the microphone
json: print one JSON line for each utterance or announcement
game: start this game at once, with no set-up questions
players: the players' names
seed: fix all chance
simulate_time: with --text, the clock moves only on a line +N, by N seconds
state_dir: where games are kept
understand_game: the game whose words to expect
grammar: a hassil intents file of your own
no_wake: recordings need not start with the wake word
wavs: recordings; without any, lines are read from standard input
settings: the settings file
language: the language pack, such as en
wake_word: the word that starts a command
engine: "the speech recogniser: auto, moonshine or vosk"
model: a folder that holds the recogniser's model
microphone: part of the microphone's name
speaker: part of the speaker's name
voice: auto, espeak or piper
speed: speaking speed, 0.5 to 2
volume: 1 to 10

heard: "> {words}"
wrong_call: "{command}: {cause}. See '{command} --help'."
needs_flag: "{flag} works only together with {needed}."
bad_flag: "--{flag}: {reason}."
unknown_language: "There is no language pack '{name}'. Installed: {known}."
broken_game: "The installed game '{name}' is left out, because it cannot be loaded: {cause}"
not_a_game: "its entry point must be a Game with the same name, which no other game has"
no_line: "The wording in {file} has no line '{key}', which the intent '{intent}' needs."
debug: say on standard error how each utterance was heard and understood
debug_heard: "heard: {words}"
debug_reading: "  reading: {reading}"
debug_hearing: "  decoded in {decode:.0f} ms of CPU, {waited:.2f} s after the speech ended"
debug_why: "  {why}"
debug_result: "  taken as: {intent}, in {took:.1f} ms"
debug_nothing: nothing
