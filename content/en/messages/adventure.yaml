not_found: 'There is no adventure "{name}". Give the path of its file, or one of: {known}.'
unknown_format: this version of Tabletop reads format {known}
bad_card: a card is a number up to 999, or one letter
bad_letter: it must be one letter, A to Z
bad_code: a code is exactly four digits, such as 0451
bad_modifier: write a modifier as its colour and number, such as "red +9"
bad_sum: write a sum as its two numbers, such as "11 + 35"
mixed_line: each step holds only one of text, sound, file and tones
unnamed_card: each card needs a number or a letter
