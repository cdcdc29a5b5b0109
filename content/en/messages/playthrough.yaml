# What `adventure check` says as it plays
found: we found card {card}
add: add {first} and {second}
code: code {digits}
tied_code: code {digits} for card {card}
machine: use machine {card}
answer: "{answer}"
then: then
dial: "{dial} to {position}"
"yes": "yes"
undo: undo that

# What it reports
exchange: '[Said: "{said}". Reply: "{reply}"]'
stuck_given: "in play, this card is not taken as found.{talk}"
stuck_hidden: "in play, this card is not taken as found.{talk}"
stuck_sum: "in play, the sum does not lead to this card.{talk}"
stuck_code: "in play, this code is not taken as right.{talk}"
stuck_machine: "in play, this answer does not work when it is said. Check the card's kind, and try plainer names.{talk}"
stuck_event: "in play, this event never happens: check its 'unless'.{talk}"
stuck_too_late: "in play, the game is over before the team gets here.{talk}"
never_read: "in play, the text of card {card} is never read aloud."
always_over: "the ending '{name}' cannot be reached, because another ending always comes first."
other_ending: "in play, this brings the ending '{other}', not '{name}'.{talk}"
no_ending: "in play, this does not bring the ending '{name}'.{talk}"
