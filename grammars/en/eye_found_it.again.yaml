# Words that lean on the last roll, or on the counts that were just given.
language: en
intents:
  same_roll:
    data:
      - sentences: ["[i (got|rolled)|it's] [the] same [thing|one|1] again", "i (got|rolled) the same [thing]"]
        requires_context: {awaiting: [roll, card]}
        metadata: {preferred: true}
  swap_counts:
    data:
      - sentences:
          - "[no] (you've got|you got|you have) {player:players} and {player:players} (the wrong way (round|around)|mixed up|muddled [up]|back to front|(switched|swapped) [round|around|over]|backwards)"
          - "[no] (you|you've) (mixed up|swapped|switched|muddled [up]) {player:players} and {player:players} [round|around|over]"
          - "[no] {player:players} and {player:players} are (the wrong way (round|around)|mixed up|the other way (round|around))"
          - "swap {player:players} and {player:players}"
        requires_context: {awaiting: [rings, confirmation]}
        metadata: {preferred: true}
  fix_count:
    data:
      - sentences: ["no not (1|2|3|4|5|6|7|8) [it was|it's] {ring_number:count}"]
        requires_context: {awaiting: rings}
