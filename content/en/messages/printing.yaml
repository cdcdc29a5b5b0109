# The command line
help_adventure: an adventure's id, such as derelict, or its file or folder
help_out: the PDF of cards to write
help_graph_out: the picture to write, a .pdf or .svg file
help_solutions: "the solution booklet to write (default: beside the cards, as NAME-solutions.pdf)"
help_paper: "the paper size (default: a4)"
help_layout: "duplex for two-sided printing, fold for a one-sided printer (default: duplex)"
help_size: "large is 90 x 126 mm, small is 63 x 88 mm (default: large)"
help_font: a TrueType font, for alphabets that the usual one lacks
booklet_name: "{stem}-solutions"
wrote_cards: "Wrote {path}. Cards: {cards}. Sheets of paper: {sheets}."
wrote_sheets: "Wrote {path}. Sheets of paper: {sheets}. Print them one-sided. There is nothing to cut out."
how_duplex: Print at actual size, two-sided, flipping on the long edge. Cut with the backs up, so that you see no clues.
how_fold: Print at actual size, one-sided. Fold each sheet on the dashed line, glue it, and cut with the backs up.
wrote_booklet: "Wrote {path}. It holds every answer, and you do not need it to play."
wrote_graph: "Wrote {path}. It gives away the whole adventure."

# Faults
companion: "'{title}' is played with the cards from its box, so there are none to print or draw. For an adventure to print, try: tabletop adventure print derelict --out derelict.pdf"
not_printed: "'{title}' is played by ear, so it has no cards to print."
no_pictures: "'{title}' is guided, and none of its cards has a picture, so there is nothing to print."
no_cards: "'{title}' has no cards yet. Add some under 'cards'."
wrong_suffix: "Cannot write {path}: its name must end in {suffixes}."
same_file: The cards and the solutions need different files.
unwritable: "Cannot write {path}: {reason}."
warning: "warning: {cause}"
card_fault: "card {card}: {cause}"
outside_folder: "its picture needs '{name}', which is not a file inside the adventure's folder."
bad_picture: "'{name}' is damaged, or is not an SVG, PNG, JPEG, WebP, GIF, BMP or TIFF picture."
heic: "'{name}' is in a phone's format, which cannot be printed. Export it as a JPEG."
too_many_pixels: "'{name}' is too large: the limit is {limit:,} pixels. Save it smaller, or as a JPEG."
not_drawn: "'{name}' has {what}, which printing leaves out. Export it as a PNG, or turn that part into plain paths."
not_drawn_marker: arrowheads or other markers
not_drawn_pattern: a pattern fill
not_drawn_mask: a mask
not_drawn_filter: a blur, shadow or other filter
not_drawn_flowed_text: text flowed into a box
not_drawn_embedded: an embedded picture that is not a sound PNG or JPEG
hidden_nowhere: "the hidden number {number} is printed nowhere. Draw it in a picture, or work it into the card's text."
hidden_unseen: "the hidden number {number} is not among the text of its picture. If it is drawn as shapes, all is well."
booklet_fault: "the backs or the solution booklet cannot be printed. {cause}"
nested_link: "'{name}' is used by another picture, so its own links must name it: write '{name}{link}' for '{link}'."
picture_too_large: "'{name}' is too large: the limit is {limit:,} bytes."
text_too_long: its text does not fit, even in small type. Shorten it, or share it between two cards.
title_too_long: its title does not fit, even in small type. Shorten it.
back_too_long: The adventure's title does not fit on the back of a card, even in small type. Shorten it.
bad_font: "Cannot read {path} as a TrueType font."
missing_letters: "The font has no {letters}. Name a TrueType font that does with --font FILE.ttf."
right_to_left: "Right-to-left writing cannot be printed: {letters}. Put it in the card's picture, as shapes."

# On the cards and sheets
kind_red: RED OBJECT
kind_blue: BLUE OBJECT
kind_machine: MACHINE
kind_code: CODE
kind_place: PLACE
kind_result: STORY
kind_penalty: PENALTY
kind_plain: CARD
number_of_letter: "number {number}"
take: "Take {cards}."
discard: "Discard {cards}."
say_machine: Say “Computer, machine {card}.”
say_code: Say “Computer, code” and {digits} digits.
say_tied_code: Say “Computer, code”, {digits} digits, and “for card {card}.”
digits: "three four five six seven eight"
some_digits: its
say_penalty: Say “Computer, card {card}.”
sheet_fronts: "Sheet {sheet} of {sheets}, fronts. No peeking!"
sheet_backs: "Sheet {sheet} of {sheets}, backs. Cut from this side."
sheet_of_pictures: "Sheet {sheet} of {sheets}. Lay them side by side, and say “Computer, let's play {title}.”"
sheet_folded: "Sheet {sheet} of {sheets}. Fold on the dashes, glue, then cut."

# The solution booklet
booklet_title: "{title}: solutions"
booklet_warning: Stop! Every answer is on the following pages, in the order of the card numbers. While you play, ask the assistant for a hint instead. It gives away only one step at a time.
heading: "Card {card}  {title}"
other_codes: Other codes
hint: "Hint {tier}: {text}"
solution: "Solution: {text}"
hidden: "Hidden here: {card}. {text}"
sum: "Reached by {first} + {second}."
code: "Code: {code}. {then}"
answer: "Answer: {answer}. {then}"
gain_red: "You get a red +{value}."
gain_blue: "You get a blue +{value}."
bonus: "You gain {minutes:g} min."
sound: a recording
ending: "End: {title}"

# The puzzle graph
modifier: modifier
event: "After {minutes:g} min"
way_given: shows
way_hidden: hides
way_sum: adds up to
way_solved: when solved
way_needs: is needed first
