plain: print plain lines, even in a terminal

phrases_game: "the game whose card to make (default: all, a page each)"
phrases_out: "the PDF to write; without it, the phrases are printed as text"
phrases_written: "Wrote {path}."
too_many_phrases: "The grammar has too many examples for one page ({title})."

demo_game: "the game to hear (default: all, about a minute each)"
demo_out: save the demo as a WAV file instead of playing it
demo_written: "Wrote {path}: {duration}."
demo_silent: "No speaker was found, so the demo is only printed. To hear it elsewhere, add --out demo.wav."
demo_unheard: "The synthetic player could not make itself understood. Installing flite gives it a clearer voice."
flite_failed: "flite could not speak: {reason}. Without flite, the demo uses espeak-ng."
no_folder: "Cannot write {path}: there is no folder {folder}."
