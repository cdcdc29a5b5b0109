# The lines of wording that count as rules, and so may be said again: they tell what the rules have
# just done, or what the table must do next.
guess_who: []
mind_reader: []
eye_found_it: &search
  - setup.table
  - setup.beginner
  - layout.*
  - ask.*
  - turn.*
  - face.*
  - flip.*
  - search.*
  - read_back.*
  - chip.draws
  - chip.nobody
  - over.r2d2
room_hunt: *search
unlock:
  - start.*
  - card.*
  - sum.*
  - modifier.*
  - code.read_back
  - machine.how_*
  - machine.read_back
  - cost.time
  - clock.warning
  - hint.which_of
  - end.lights
  - end.mistakes
  - end.penalties_free
  - prompt
