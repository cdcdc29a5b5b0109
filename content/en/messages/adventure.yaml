not_found: 'There is no adventure "{name}". Give the path of its file, or one of: {known}.'
none_in: "{path} holds no adventure: it has no file such as adventure.yaml."
several_in: "{path} holds several adventures ({names}). Name one file, or give each its own folder."
bad_zip: "{path} is damaged, locked with a password, or not a zip file. Unpack it by hand."
zip_too_large: "{path} is too large: the limits are {files:,} files and {size:,} bytes unpacked."
same_name: "{path} is not used, because {other} has the same name. Rename or remove one."
broken: "The adventure {path} is left out. {cause}"
broken_at: "The adventure {path} is left out. Line {line}: {cause}"
unknown_format: this version of Tabletop reads format {known}
bad_card: a card is a number up to 999, or one letter
bad_letter: it must be one letter, A to Z
bad_code: a code is three to eight digits, such as 0451
bad_minutes: write a time such as 3, 45 min, 90 seconds or 1:00:00
hours_or_minutes: that could be hours or minutes. Write it as 60 min or 1:00:00
tied_to_nothing: a tied code needs the 'card' that it is tied to
variation_lacks: "entry {place} of the variations '{group}' has no '{key}'. Give every entry the same keys."
no_such_variation: "'{name}' names nothing under 'variations'."
variation_not_text: "'{name}' is not text, so it must stand alone as a whole value."
variation_in_variation: "'{name}' refers to another variation. Write its value out."
variations_too_long: "'{name}' is used so often that the adventure grows too large."
bad_modifier: write a modifier as its colour and number, such as "red +9"
bad_sum: write a sum as its two numbers, such as "11 + 35"
mixed_line: each step holds only one of text, sound, file and tones
unnamed_card: each card needs a number or a letter

duplicate_number: duplicate card number {value}, first used on line {first}.
duplicate_letter: duplicate card letter {value}, first used on line {first}.
duplicate_code: duplicate code {value}, first used on line {first}.
duplicate_id: duplicate ending '{value}', first used on line {first}.
duplicate_answer: this machine already lists the same answer.
machine_lacks: a machine of kind {kind} needs '{key}'.
bad_answer: the answer '{answer}' uses something that is not among the machine's options.
bad_dial_answer: the answer '{answer}' must give one position of each dial, in the dials' order.
no_answer: "'answer' is missing."
no_such_file: "'{name}' is not a file inside the adventure's folder."
no_such_ending: there is no ending '{name}' under 'endings'.
no_such_card: there is no card {card}.
wrong_total: "impossible sum: {sum} makes {total}, not {card}."
no_such_piece: "impossible sum: {sum} needs a card or modifier {number}, and there is none."
not_red_and_blue: "impossible sum: {sum} is not one red number and one blue."
discarded_too_soon: "impossible sum: card {card} is always discarded before it can be made."
used_too_late: "card {card} is always discarded before this can be tried on it."
no_machine: card {card} is a machine, but has no 'machine' section.
no_code: "'code' is missing."
no_endings: "there is no ending. Add 'endings', or 'companion: true' if this file covers only part of a box."
no_start: no card can be reached, because 'start' names none.
unreachable_card: "card {card} is unreachable: no chain of cards, sums, codes and machines leads to it."
unreachable_ending: the ending '{name}' cannot be reached.
unsayable: "nobody can say '{name}'. Give it a name in words too, such as [round, '{name}']."
variations_printed: "printed cards cannot change from game to game, so 'variations' needs 'printed: false' or 'guided: true'."
variation_in_picture: "a printed picture cannot change from game to game, so it cannot use {name}."
needs_a_deck: "'{key}' needs printed cards, but this adventure has 'printed: false'."
needs_a_guide: "'{key}' works only in an adventure with 'guided: true'."
not_when_guided: "'{key}' needs a deck of cards, but this adventure has 'guided: true'."
not_when_gentle: "a gentle adventure has no codes. Use a machine whose answer is a word."
bad_sound: "this sound cannot be played. {cause}"
silent_sound: "'{name}' holds only silence."
long_sound: "'{name}' would be cut short: a sound may last {limit:g} seconds."
in_variation: "{cause} (With the variations {drawn}.)"
split_at_comma: "warning: between [ and ], a comma starts a new item, so this sentence is split. Put quotes around it."
merged_hints: "warning: these lines make one hint. Start each hint with a hyphen and a space."
unused_entry: "warning: this entry is passed over, because its '{key}' is blank."
unused_caption: "warning: '{key}' is used only with a sound."
unused_penalty: "warning: '{key}' is used only on a card of kind penalty."
unused_by_kind: "warning: a machine of this kind does not use '{key}'."
unused_names: "warning: '{key}' is used only with 'modifiers'."
accidental_sum: "warning: red {red} and blue {blue} add up to card {card}, which does not list that sum."

# How symbols in a name are said
say_minus: minus
say_negative: negative
say_plus: plus
say_and: and
say_equals: equals
say_star: star
say_hash: hash
say_percent: percent

stamp: "Written by Tabletop ({checksum}). You may edit it: a copy is kept before it is written again."
command_new: write a commented template
command_check: play an adventure to every ending, and find its faults
command_print: write an adventure's cards as a PDF
command_graph: draw what leads to what in an adventure
new_path: "a .yaml file, or a folder to hold adventure.yaml (default: my-adventure.yaml)"
new_box: a template to fill in from the booklet of this boxed adventure; with no path, it goes in your adventures folder
check_source: an adventure's id, file or folder
exists: "{path} already exists, so it was left alone. Give another path."
cannot_write: "Cannot write {path}: {reason}."
written: |-
  Wrote {path}. Edit it, then:
    tabletop adventure check {quoted}
    tabletop play --adventure {quoted}
  To choose it by voice, keep it in {folder}.
passed: "{path}: no faults. Cards: {cards}. Codes: {codes}. Machines: {machines}. Endings: {endings}."
