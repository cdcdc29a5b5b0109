# The words on the printed board.
board:
  title: Guess Who?
  subtitle: Cover a character with a coin, or cross one box each game.
  cards_title: Secret cards
  cards_subtitle: Cut them out and shuffle. Draw two, and keep one hidden.
  separator: " · "
  phrases: "Say: “{wake_word}, let's play Guess Who.”   “Is it a baddie?”   “Does it have a lightsaber?”   “Who do I flip?”   “Is it Yoda?”   “Read my mind!”"
  notice: Unofficial. Star Wars is a trademark of Lucasfilm, and Guess Who? of Hasbro. Looks follow each character's best-known costume.

# The caption of each picture sign: a word that a child can ask about.
sign:
  female: girl
  male: boy
  human: human
  alien: alien
  droid: robot
  light_side: goodie
  dark_side: baddie
  blue_lightsaber: blue saber
  green_lightsaber: green saber
  red_lightsaber: red saber
  purple_lightsaber: purple saber
  blaster: blaster
  jedi: Jedi
  sith: Sith
  helmet: helmet
  furry: furry
  beard: beard
  blond_hair: blond hair
  head_tails: head-tails
  horns: horns
  hood: hood
  green: green
  blue: blue
  red: red
  orange: orange
  gold: gold
  short: small
  old: old
  princess: princess
  jetpack: jetpack
  tail: tail
  four_arms: four arms
