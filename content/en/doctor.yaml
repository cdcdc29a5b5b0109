# What `tabletop doctor` asks the user to say, after the wake word, under each game's grammar.
guess_who:
  - is your character a Jedi?
  - is it Han Solo?
eye_found_it:
  - roll the die
  - whose turn is it?
unlock:
  - the code is four seven one nine
  - give me a hint for card thirteen
