# Freer wording for Unlock.

rules:
  card: "[card|cards] [number] {number:card}"
  piece: "[red|blue] [*] [card|cards|modifier] [number] [plus] {number:cards}"
  plain_piece: "[red|blue] [card|cards|modifier] [number] [plus] {number:cards} [card|modifier]"
  code: code|codes|password|passcode|pass code|combination|combo|pin|keycode|digits|(secret|magic) number
  enter: >-
    enter|entering|try|trying|check|test|input|dial|type|typing|punch|put|key|tap|submit|plug|bung|pop|stick|feed|run|use
    |send|guess|press|go with|go for|give
  hint: hint|hints|clue|clues|tip|tips|nudge|pointer|pointers|suggestion|(push|point us) in right direction|throw us bone|steer|shove|prod|leg up|guidance|advice
  wish: >-
    (give|get|show|tell|read|throw|send|offer|slip|drop|spare) [us|me]|have|need|want|like|love|use|do with|take|fancy
    |any|another|more|for|of|about|is there|what is|got
  stuck: stuck|stumped|struggling|baffled|lost|confused|puzzled|trouble|clueless
  figure: (figure|work) out|solve|do|crack|get|understand|make sense of|get (past|through|into|by)|open|deal with|handle
  solution: solution|solutions|answer|answers|spoiler|spoilers|walkthrough
  combine: >-
    combine|combining|combined|add|adding|added|mix|mixing|merge|join|joining|connect|attach|link|pair|match
    |smush|smoosh|squish|mash|fuse|sum|total|blend|marry|glue|hook
  put: put|putting|use|using|try|stick|plug|insert|apply|fit|slot|shove|pop|place|push|feed
  named_piece: "[(the|our|this|that) * [*]] <plain_piece> [*]"
  with: and|with|plus|to|on|onto|into|in|together with|up with|up to|goes (with|in|on|into)|go (with|in|on|into)|added to
  machine: machine|machines|contraption|device|gadget|mechanism|green card
  use: >-
    use|using|open|start|activate|operate|try|run|launch|load|access|enter|work|play|do|fire up|boot up|power up|bring up|pull up
    |turn on|switch on|show|look at|go|select|call up|check|tackle|crank up|interact|fiddle|examine
  found: >-
    found|find|got|have|revealed|reveal|revealing|drew|draw|drawn|drawing|took|take|taken|taking|turned|turn|turning|flipped|flip|flipping
    |picked|pulled|pulling|uncovered|uncover|discovered|spotted|grabbed|grab|opened|unlocked|fished|dug|fetched|getting|looking at|holding|got hold of|adding|come across|came across
  hidden: hidden|hiding|concealed|secret (object|objects|thing|things|item|items)|invisible|camouflaged
  findable: object|objects|number|numbers|thing|things|item|items|card|cards|stuff|bit|bits|clue|clues|one|ones
  missed: missed|miss|missing|overlooked|overlook|overlooking|not (spotted|seen|noticed|found|seeing)
  penalty: penalty|penalties|penalise|penalize|penalised|penalized
  earlier: old|previous|past|earlier|last|other|used|prior|all
  next_part: "... {part:parts}"
  minutes: time|minutes|mins|seconds

asked: [code, combine, operate, hint, solution, hidden_object]
keywords: ["hint|hints|clue|clues|solution|machine|penalty|hidden|combine|discard"]
mendable: [solution, machine, penalty, combine, hidden, object, reveal]
not_numbers: [1 of (those|these|the|them|your)|(green|yellow|grey|gray|big|little|small) 1|(red|blue|get|got) 1 $]
openers: [let us try]
fillers: [card|cards|number|puzzle]
talk:
  - (i|we|you|he|she|they) (have|has|is) hidden|it is a clue|(save|keep|waste|wasting) [the|our|a] (hint|hints|clues)|(hint|clue) is in|that is what the (hint|clue)
  - no [more] (<hint>|solution|spoilers) $|no [more] (penalty|penalties)|^ no (<hint>|solution) (for|on|to|about)
  - (hand|pass|show) me {number:_}|(her|his|phone|house) number|herring|(ends|born) in

intents:
  code:
    allows: ["<code>|<enter>|answer|door|lock|keypad|safe|into|might|must|maybe|right|correct|worked it out|cracked it|figured it out|got it|solved it|work|works|if|whether|final|reads|says|how|numbers|4 digit|open|opens|unlock"]
    data:
      - {cues: ["(<code>|<enter>|answer is|number is|numbers are) ... {digits:code}", "{digits:code} ... (<code>|answer)"], spare: 3}
      - {cues: ["(it is|is it|be|about|got|think|reckon|does|would|if) {digits:code}"], spare: 1}
      - {cues: ["{digits:code}"], asides: false}
      - {cues: ["^ * (in|out) {digits:code} $|^ {digits:code} (should|might|will|could|must) *"], spare: 1}
      - cues: ["<code> (for|on|to) [card] {number:_} is {digits:code}|{digits:code} (for|on) card {number:_}"]
        spare: 1
      - cues: ["(enter|try|type in|put in|input|have|got|know|found|cracked) code $"]
  code_was_right:
    data:
      - cues: ["code (was|is) (right|correct)|code worked"]
      - {cues: ["we (got|did) it [right] $|it (worked|matches|opened)"], awaiting: [verdict], preferred: true}
  code_was_wrong:
    data:
      - cues: ["code (was|is) (wrong|incorrect|not (right|correct))|code did not work"]
  hint:
    allows:
      - <hint>|<stuck>|help|hand|small|gentle|quick|wee|second|third|extra|further|bigger|better|regarding|use|machine {number:_}
      - no spoilers|(not|without) (spoil|spoiling|spoilers|give it away|giving it away|[whole|full] (answer|solution)|tell (us|me) answer)
      - not (want|need) [whole|full] (answer|solution)|would not (go amiss|hurt)|no idea|completely|totally|well and truly|found|hit|press|button|offer|spare|please|drop|throw
    data:
      - {cues: ["<hint>"], extras: ["{number:card}"]}
      - {cues: ["<hint> (for|on|about|with) {card_name:card}"], spare: 2, preferred: true}
      - cues: ["<wish> [*] [*] <hint>|<hint> (would|might|could|time|now|for us)"]
        extras: ["{number:card}"]
        spare: 2
      - {cues: ["<hint> ... <card>|<card> ... <hint>"], spare: 3}
      - cues:
          - (help|hand|assistance|<stuck>) ... <card>|<card> ... (help|<stuck>|stumping us|has us stumped|too hard|makes no sense)
          - (can not|not know how to) <figure> <card>|can not (figure|work) <card> out|(do not|not) (get|understand) <card>|what does <card> mean|not make (head (nor|or) tail|sense|anything) of <card>|what is (deal|trick|story) (with|to) <card>|<card> is (doing [our] heads in|driving us *|beyond us|impossible)|how (do|can) we get (past|through|into|by) <card>|(how|where) do we (start|begin) (with|on) <card>
          - what (do|should|are) we [supposed to|meant to] do (with|on|about|for) <card>|(not know|no idea|not sure) what to do (with|on|about|for) <card>
        spare: 2
      - {cues: ["<card>"], awaiting: [hint_card], asides: false, preferred: true}
      - {cues: ["^ {card_name:card}"], awaiting: [hint_card], spare: 2, preferred: true}
      - cues: ["<we> (am|are) [so|completely|totally|all|bit|well and truly|very] (stuck|stumped) [give us something|help] $"]
  solution:
    allows:
      - <solution>|whole|full|complete|entire|actual|straight|give (up|in)|<stuck>|reveal|show|read|spoil|solve|how|done|machine {number:_}
      - (not|no more|enough|forget|skip) [want|need] [another|any|more] <hint>|<hint> (did|do|does|is|are) not (help|helping|work|working)
    data:
      - cues:
          - <solution> ... <card>|<card> ... <solution>|(spoil|solve|cheat|spill beans) ... <card>|<card> ... (spoil|solve) it
          - (tell|show) (us|me) [exactly] how ... <card>|how (is|do (we|you|i)) <card> (solved|done)|(walk|talk) (us|me) through <card>
          - give (up|in) (on|with|what is|tell us) <card>|out of misery ... <card>|(tell|show) (us|me) exactly what ... <card>|give away <card>|give <card> away
        spare: 3
      - {cues: ["<card>"], awaiting: [solution_card], asides: false, preferred: true}
      - cues: ["solution|(tell|give|show) (us|me) [whole|full] answer|spoil it"]
  machine:
    allows: ["<use>|<machine>|green|found|got|reached|button|press"]
    data:
      - {cues: ["<machine> ... <card>|<card> ... <machine>|(operate|activate|fire up|power up|boot up) <card>"], spare: 2}
      - {cues: ["<card>"], awaiting: [machine_card], asides: false, preferred: true}
      - cues: ["<use> machine $"]
  reveal:
    allows: ["<found>|deck|pile|stack|box|over|face|table|new|picture|corner|says|told|tells|play|just|log|note|mark|add|says to"]
    data:
      - cues:
          - <found> [over|up|out] [new] card [number] {number:card}
          - (found|revealed|reveal|revealing|drew|drawn|uncovered|discovered|spotted) ... <card>
          - <card> [is|has] [been|now|is now] (revealed|face up|out|on table|in play|turned over|flipped|found|uncovered|showing|came up|turned up|drawn)
          - new card [is|it is] <card>|(add|log|mark|note|open|show) card {number:card} $
        spare: 2
      - cues: ["<found> [over|up|out] <card>|card [number] {number:card}"]
        asides: false
      - {cues: ["(give us|gives us|leads to|takes us to|means|says|get|need) card [number] {number:card}"], spare: 1}
      - cues: ["(there is|<we> [can] see) <card> (on|in|under|behind|inside|next to) * [*] $"]
      - cues: ["(found|spotted|discovered) hidden (number|card) [it is] <card>"]
  combine:
    allows: ["what if|if we|<combine>|<put>|<with>|together|red|blue|modifier|happens|happen|if|make|makes|work|works|equals|equal|how|both|items|objects|would|check|fits"]
    data:
      - cues:
          - <combine> ... {number:cards} ... <with> ... {number:cards} [(and|plus) <plain_piece>]
          - (combine|add|mix|merge|join) <plain_piece> <plain_piece>
          - "{number:cards} ... (combined|added|mixed|joined|used|go|goes|work|works|fit|fits) <with> ... {number:cards}"
        spare: 5
      - cues: ["<put> <named_piece> <with> <named_piece>"]
        spare: 1
      - cues: ["<plain_piece> [red|blue] (and|with|plus|(goes|go) (with|in|on|into)) <plain_piece>"]
        asides: false
      - cues: ["<plain_piece> (and|plus) <plain_piece> (is|makes|make|equals|gives) [card] {number:_}"]
      - {cues: ["{piece_name:cards} ... <with> ... {piece_name:cards}"], spare: 2}
      - {cues: ["<put> {piece_name:cards} <with> (him|her|it) $"], slots: {pronoun: true}}
      - cues: ["{number:cards} ... {number:cards} ... (together|combined|combine|add (them|up))"]
        spare: 1
      - cues: ["(red <piece> ... blue <piece>|blue <piece> ... red <piece>)|{number:cards} [is] (red|blue) ... {number:cards} [is] (red|blue)"]
        spare: 2
  discard:
    data:
      - cues: ["(discard|discarded|discarding|(threw|throw|thrown|put) away|got rid of) <plain_piece> [[and] <plain_piece> [[and] <plain_piece>]]"]
  penalty:
    allows:
      - <penalty>|<found>|button|press|hit|push|apply|add|log|count|record|mark|says|said|skull|grey|gray|wrong|lose|deserve|owe|earned|due
      - (lose|take off|dock [us]) {number:_} minutes|{number:_} minute|1 penalty|card {number:_} (is|was)|{number:_} (is|was) penalty|messed up|mistake
    data:
      - {cues: ["<penalty>"], spare: 1}
      - {cues: ["(<found>|<wish>|it is|that is|press|hit|add|apply|says) ... <penalty>|penalty (card|button)"], spare: 3}
      - cues: ["(dock|punish) us|(card|it) says [we|to] lose (time|minutes)|take [some] time off [clock]"]
  lose_time:
    allows: [clock|timer|machine|says|off|failed|wrong]
    data:
      - cues: ["(lost|lose|cost us|take off|subtract|deduct|dock us|knock off|minus) {number:minutes} (minute|minutes)"]
      - {cues: ["(lost|lose|cost us|take off|deduct|dock us) minute"], slots: {minutes: 1}}
  change_clock:
    data:
      - {cues: ["(give us|have|add) {duration:seconds} (more|extra|longer)|add [another] {duration:seconds}"], spare: 2, preferred: true}
  took_hint:
    data:
      - {cues: ["we [have] (took|used|read|looked at|got) <hint> (in|on|from) (app|booklet|book)"], preferred: true}
  operate:
    data:
      - cues: ["{part:parts} <next_part> [<next_part> [<next_part> [<next_part> [<next_part>]]]]"]
        awaiting: [machine]
        spare: 4
      - {cues: ["{thing:parts}"], awaiting: [machine, word], spare: 4}
  help:
    data:
      - {cues: ["what (happens|will happen|if) ... ((run|runs) out|time is up)"], slots: {topic: overtime}, spare: 2, preferred: true}
      - {cues: ["(tell|warn) (us|me) when ... left"], slots: {topic: warnings}, extras: ["{duration:_}"], preferred: true}
      - {cues: ["(smaller|shorter|longer|fewer) <penalty>|<penalty> (smaller|shorter|longer)"], slots: {topic: penalty_cost}, spare: 2, preferred: true}
      - {cues: ["not know what to do [next] $"], slots: {topic: next}, preferred: true}
  time:
    allows: ["<clock>|<minutes>|left|remaining|remain|before|until|run out|runs out|over|ends|lose|escape|finish|exactly|roughly|check|read|much|how|nearly|almost|yet|played|playing"]
    data:
      - cues:
          - how (much (time|longer)|long|many [more] (minutes|mins|seconds))|<minutes> (left|remaining|remains|check|update|to go)|remaining <minutes>
          - (what|how) (is|does|about) ... <clock>|(check|read|tell (me|us)) <clock>|give (me|us) <clock> [left|check|remaining] $|(on|for|with) time $|on (clock|timer)|<clock> (check|status|say|says|update)
          - (running|run|ran|nearly|almost|we) (out of|low on|short (of|on)) time|is <clock> [nearly|almost] (up|out|running out|over)
          - (do we have|have we [got]|is there|got) [much|enough|any|lots of|loads of|plenty of|lot of] (time|long)|what time (is it|are we (on|at)|have we)
        spare: 2
      - {cues: ["^ <clock> $"], alone: true}
  hidden_object:
    allows: ["<hidden>|<missed>|<hint>|object|objects|numbers|item|items|things|anything|something|somewhere|anywhere|where|find|look|looking|spot|show|point|help|picture|pictures|room|button|press|search|nearest|can not (find|see|spot)|which|if"]
    data:
      - {cues: ["<hidden>"]}
      - {cues: ["<hidden> <findable>|(<findable>|anything|something|what is) ... <hidden>"], spare: 3}
      - cues:
          - (have|did|are|what (have|did|are)) we <missed>|what we [have|are] <missed>|(anything|something|number|numbers|object|objects|card|cards) [that] we [have|are|might have] <missed>
          - (if|think) we [have|are|must have] <missed> (anything|something|number|object|card)|(anything|something) we should have (spotted|seen|found|noticed)|search (room|picture|area) $|where (should|do) we (look|search)
        spare: 2
  review_hints:
    allows: ["<hint>|<earlier>|so far|already|before|earlier|gave|given|told|said|asked|heard|used|read|back|list|through|remind|hear|show|review|recap|repeat|every|forgot|forgotten|received"]
    data:
      - cues:
          - (review|recap|repeat|replay|reread|list|rundown|summary|summarise|summarize|revisit|remind|go (over|through|back over|back through)|run through|read (back|out)|look back) ... <hint>
          - go (over|through) (old|previous|earlier) ones|(old|previous|past|earlier|prior|last|used) <hint>|<hint> (history|log|list|review|recap|so far)|history of <hint>|(read|say|play) [us|me] <hint> back
          - (what|which) [have|has|did] (hints|clues|tips) ... (been|say|had|got|get|given|give|gave|used|use|heard|asked|ask|seen|unlocked|taken)|what (was|were) ... <hint>|what [did] <hint> (said|say|was|were)
          - <hint> [that] (you|we) [have] (gave|given|had|told|used|heard|said|asked for|got)|(hints|clues|tips|(that|the) <hint>) ... again
        preferred: true
        extras: ["{number:card}"]
        spare: 2
  cancel:
    allows: ["<hint>|solution|answer|yet|after all|thanks"]
    data:
      - cues: ["(cancel|forget|scrap|scratch|never mind) [about] (<code>|<hint>|solution|machine|combine)"]
      - {cues: ["come back [to it] [later]|not (want|mean) machine"], awaiting: [machine, dials, word], spare: 2, preferred: true}
  undo:
    data:
      - cues: ["(undo|take back|remove|reverse|cancel|take (off|away)) [last] penalty|take penalty (back|off|away) $|undo [last] (<code>|<hint>|combine)"]
  start_game:
    data:
      - cues: ["<play> {adventure} [one|adventure|mission] $"]
        slots: {game: unlock}
      - {cues: ["{adventure:_} (no|wait|sorry|actually) [actually] {adventure} [1]"], slots: {game: unlock}, awaiting: [adventure]}
  set_option:
    allows: [turn|switch|put|play|back]
    data:
      - {cues: ["(turn|switch|put|have|want|get|leave) {option} [back] on $|(turn|switch|put) on {option}"], slots: {enabled: true}}
      - {cues: ["{option} off $|((turn|switch) off|get rid of|not (want|need|like)|kill|mute) [any] {option}"], slots: {enabled: false}}
