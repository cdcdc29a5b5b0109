# Bedtime, in any game. A block with `unless` gives way to a game's own clock or last round.
language: en

expansion_rules:
  bed: "(bed|bedtime|bed time|lights out|bath|bath time)"
  stop_for: "(<bed>|dinner|tea|lunch|supper|school|we (go|leave|stop|eat|go to bed)|we have to (go|leave|stop))"
  roughly: "[about|just|only]"
  we_have_time: "((i|we|you|they) [only] (have [got]|got)|(i've|we've|you've) [only] got) [time for]"

intents:
  bedtime:
    examples: [we have ten minutes]
    data:
      - sentences:
          - "[it's|<we_have_time>|there's] <roughly> {duration:seconds} [more|left] (until|till|before|to) <stop_for>"
          - "[it's] (<stop_for>|time for bed|we're (leaving|going to bed|stopping)) [is] in <roughly> {duration:seconds}"
          - "[<we_have_time>] {duration:seconds} [more] [and] then [it's] (<stop_for>|time for bed)"
          - "[<would_you>] (set|make|change|move) [the] (bedtime|bed time) [to|for|in] {duration:seconds}"
          - "[<would_you>|<shall_we>] (finish [up]|wind [it] up|wrap [it] up|stop playing) in <roughly> {duration:seconds}"
          - "(we|i) (have|need) to (finish|be done|be finished) in <roughly> {duration:seconds}"
          - "we have {duration:seconds}"
          - "<we_have_time> {duration:seconds} left to play"
          - "<bed> [is] in {number:minutes}"
      # Before a timed game starts, this sets its length.
      - sentences: ["<we_have_time> <roughly> {duration:seconds}"]
        excludes_context: {awaiting: start}
      - sentences: ["[<we_have_time>|there's] <roughly> {duration:seconds} (left|to play)"]
        metadata: {unless: [set_clock]}
      - sentences: ["[in] <roughly> ({duration:seconds}|{number:minutes})"]
        requires_context: {awaiting: bedtime}
        metadata: {preferred: true}
      - sentences:
          - "[<would_you>] set [a|the] bedtime"
          - "<bed> is at [half past|quarter (past|to)] (6|7|8|9|10) [o'clock]"
          - "it's (nearly|almost) (bedtime|time for bed)"
      - sentences: ["(goodnight|good night|night night) [quibble]"]
        slots: {seconds: 0}
      - sentences: ["[it's] (bedtime|bed time|time for bed|time to go to bed) [now]"]
        slots: {seconds: 0}
        metadata: {unless: [last_round]}
  delay_bedtime:
    data:
      - sentences:
          - "[<would_you>] (make|move) (bedtime|bed time) {duration:seconds} later"
          - "[<would_you>] (add {duration:seconds} to (bedtime|bed time)|(delay|put back) (bedtime|bed time) [by] {duration:seconds})"
          - "(we|they|you) can stay up [for] ((another|an extra) {duration:seconds}|{duration:seconds} (more|longer))"
          - "[<would_you>] (make|move) (bedtime|bed time) {minus_duration:seconds} (earlier|sooner)"
      - sentences: ["[okay|all right] [we can have|you can have|give us|just] ({duration:seconds} more|another {duration:seconds})"]
        excludes_context: {awaiting: [search, rings, bedtime]}
        metadata: {unless: [change_clock]}
  cancel_bedtime:
    data:
      - sentences:
          - "[<would_you>] (cancel|forget [about]|turn off|never mind) [the] (bedtime|bed time) [timer]"
          - "[there's] no (bedtime|bed time) [tonight|today]"
          - "(we|they) can stay up [late] [tonight]"
  time_to_bedtime:
    data:
      - sentences:
          - "how (long|much (time|longer)|many minutes) [is it|is left|is there|do we have|have we got] (until|till|before|to) <stop_for>"
          - "(when is|when's) (bedtime|bed time)"
          - "is it (bedtime|bed time|time for bed) yet"
      - sentences: ["how (long|much time|many minutes) (do we have|have we got|is) left"]
        metadata: {unless: [time, time_left]}
