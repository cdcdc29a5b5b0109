# The lines of wording that count as rules, and so may be said again: they tell what the rules have
# just done, or what the table must do next.
guess_who: []
mind_reader: []
eye_found_it:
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
room_hunt: [room.setup.room, room.ask.*, room.turn.*, room.face.*, room.lesson.*, room.flip.*, room.search.*, room.set.swapped,
  set.ask_card, ask.*, face.*, search.*, read_back.*, chip.draws, chip.nobody]
unlock:
  - start.*
  - card.*
  - sum.*
  - modifier.*
  - code.read_back
  - machine.how_*
  - machine.read_back
  - cost.time
  - clock.started
  - advice.say
  - clock.warning
  - hint.which_of
  - end.lights
  - end.mistakes
  - end.penalties_free
  - prompt
