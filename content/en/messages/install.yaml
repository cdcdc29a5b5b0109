vosk: Vosk's small English model (40 MB)
source: a model that you already have; without it, the model is downloaded
piper: a more natural voice (64 MB)

vosk_done: "Vosk's model is in {path}. It is used once it has beaten the bundled recogniser on your own voice (run: tabletop doctor), or with 'engine: vosk' in the settings."
piper_done: "The Piper voice is in {path}."
piper_needs_package: |-
  It also needs the Piper package (GPL-3.0). Run the line that fits how you installed Tabletop:
    in a checkout:  ./play install piper
    as a service:   scripts/install-service --piper
    with pip:       {python} -m pip install 'piper-tts>=1.3,<2'

unreachable: "Cannot download {url}: {reason}. Check the network and try again."
untrusted: "Cannot download {url}: its certificate is not trusted ({reason}). Either this computer's date is wrong, or the fault is the site's."
or_a_zip: "{cause}\nYou can also get the zip some other way, and run: tabletop install vosk FILE.zip"
interrupted: The installation was interrupted. Run it again to finish.
cut_short: "The download of {url} was cut short. Try again."
wrong_checksum: "{url} is not the expected file (its SHA-256 is {found}), so nothing was installed."
too_large: "{name} is too large: the limit is {limit:,} bytes."
too_many_files: "{name} holds too many files: the limit is {limit:,}."
escapes: "{archive} would write outside its folder ('{name}'), so nothing was installed."
not_a_zip: "{path} is not a zip file, or is damaged or password-protected."
no_source: "There is no file or folder {path}."
no_model: "There is no Vosk model in {path}. A model is a folder that holds am/, conf/ and graph/."
not_allowed: "No permission to use {path}. If Tabletop is installed as a service, put sudo before the command."
failed: "Cannot install into {path}: {reason}."
