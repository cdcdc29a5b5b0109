# What `tabletop doctor` asks the user to say, after the wake word, under each game's grammar.
guess_who:
  - is your character a Jedi?
  - is it Count Dooku?
  - is your character a Wookiee?
eye_found_it:
  - whose turn is it?
unlock:
  - the code is four seven one nine
  - give me a hint for card thirteen
