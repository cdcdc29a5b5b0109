penalty_minutes: 3
wrong_code_minutes: 3
codes_complete: false  # true once every code is listed below, so that any other is called wrong

# Fill in as much as you like from your own booklet. Each entry works by itself, and blank ones
# are passed over. Copy an entry to add another. Put quotes around text that holds a colon or a #.

codes:
  - code:      # its digits, such as 0451
    say:       # what happens, in your own words
    reveals:   # the cards to take, such as 12, 30
    ending:    # write won here if this code ends the adventure

cards:
  - number:    # for a lettered card, the small number under the letter
    hints:     # in order, gentlest first
      -
      -
    solution:

hidden:
  - card:      # the hidden number
    hint:      # where to look

endings:
  - id: won
    say: You made it!

# A card can also hold a machine, its colour and its sums. To see how: tabletop adventure new
