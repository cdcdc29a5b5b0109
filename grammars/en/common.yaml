# What can be said in every game. Freer wording is in loose/common.yaml.
language: en
language_names: [english]
skip_words: [please, um, umm, uh, er, erm, hmm]

expansion_rules:
  would_you: "(can|could|will|would) you"
  shall_we: "(let's|(can|could) (we|i)|(i|we) (want to|wanna)|(i'd|we'd) like to)"
  this_game: "(the|this|our) game"

lists:
  choice: {values: []}
  nth:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}
      - {in: last, out: -1}
      - {in: middle, out: 0}
  option_number: {range: {from: 1, to: 6, words: false}}
  yes_or_no_meant:
    values: [{in: (yes|yeah), out: "yes"}, {in: "no", out: "no"}]
  # Those that somebody may ask for. Any that is installed adds its own `language_names`.
  language:
    values:
      - {in: french, out: "fr"}
      - {in: spanish, out: "es"}
      - {in: german, out: "de"}
      - {in: italian, out: "it"}
      - {in: portuguese, out: "pt"}
      - {in: dutch, out: "nl"}
      - {in: polish, out: "pl"}
      - {in: welsh, out: "cy"}
      - {in: swedish, out: "sv"}
      - {in: russian, out: "ru"}
      - {in: turkish, out: "tr"}
      - {in: arabic, out: "ar"}
      - {in: hindi, out: "hi"}
      - {in: (chinese|mandarin), out: "zh"}
      - {in: japanese, out: "ja"}
      - {in: korean, out: "ko"}

intents:
  start_game:
    examples: [let's play guess who, let's play eye found it, let's play unlock]
    data:
      - sentences:
          - "[<shall_we>|<would_you>] (play|start|open|begin|set up|switch to) [a [new] game of] [star wars] {game} [now|again|instead]"
          - "[star wars] {game}"
  new_game:
    examples: [play again, new game]
    data:
      - sentences:
          - "[<shall_we>] [start|play|have] [a] (new game|rematch)"
          - "[<shall_we>] [start|play|have] (another|one more) game"
          - "again again [again]"
          - "[<shall_we>] (play again|start (over|again)|restart [<this_game>])"
  help:
    examples: [what can i say, how do we play]
    data:
      - sentences:
          - "help [me|us]"
          - "(i|we) need help"
          - "<would_you> help [me|us]"
          - "what (do|can|should) (i|we) (do|say) [now|next]"
          - "what can you do"
          - "(what|which) games (do you (know|have)|are there|can we play)"
          - "what (commands are there|are the commands)"
      - sentences:
          - "[<would_you>] (explain|(teach|tell) (me|us)) (the rules|how to play)"
          - "[what are the] rules"
          - "instructions"
          - "how (do (i|you|we)|to) play [this game]"
          - "how does (it|<this_game>) work"
        slots: {topic: rules}
      - sentences: ["(what's|what is) {game} [about]"]
  repeat:
    examples: [say that again]
    data:
      - sentences:
          - "[sorry] [<would_you>] repeat [that|it|the question]"
          - "[sorry] [<would_you>] say [that|it] (again|one more time)"
          - "[sorry] what (did you [just] say|was (that|the question))"
          - "[sorry] (i|we) didn't (hear|catch) (that|you)"
          - "pardon [me]"
          - "[come] again"
  undo:
    examples: [undo that]
    data:
      - sentences:
          - "[oops] [<would_you>|<shall_we>] undo [that|it|the last (move|one|step|turn)]"
          - "[oops] [<shall_we>] go back [a step|one [step]]"
          - "[oops] [i] take (that|it) back"
          - "[oops] (i|we) made a mistake"
  status:
    examples: [where were we]
    data:
      - sentences:
          - "[game] status [update|report]"
          - "what's (the status|going on|happening)"
          - "where (were|are) we [up to|in the game]"
  "yes":
    data:
      - sentences:
          - "(yes|yeah|yep|yup) [(it|he|she|mine) (is|does)|they (are|do)|that's (right|it|correct)|i am|i'm sure]"
          - "[that's|that is] (right|correct)"
          - "(okay|ok|sure|uh huh|of course|definitely|absolutely|confirm|go ahead|do it)"
          - "(that's|that is) not (wrong|false|incorrect)"
          - "((it|he|she|mine) (is|does|has)|they (are|do)|i (am|do)|we (are|do))"
  "no":
    data:
      - sentences:
          - "(no|nope|nah) [(it|he|she|mine) (isn't|is not|doesn't)|(it's|he's|she's|they're) not|they (aren't|don't)|thanks|thank you]"
          - "[no] [that's|that is] (wrong|incorrect|not (right|it))"
          - "(no way|uh uh|not yet)"
          - "(it|he|she) (isn't|is not|doesn't)"
  dont_know:
    data:
      - sentences:
          - "[i|we] (don't know|do not know|dunno|can't tell)"
          - "[i'm|we're] not sure"
          - "[(i|we) have] no idea"
  cancel:
    examples: [never mind]
    data:
      - sentences: ["cancel [that|it]", "(never mind|nevermind)", "forget (it|that)"]
  stop:
    data:
      - sentences: ["stop [talking]", "be quiet", "(shush|hush)"]
  thanks:
    data:
      - sentences: ["[okay] (thank you|thanks) [very much|so much|a lot|again]"]
  greet:
    data:
      - sentences: ["(hello|hi) [there]", "good (morning|afternoon|evening)", "are you there"]
  quit_game:
    examples: [quit the game]
    data:
      - sentences:
          - "[<shall_we>] (quit|exit) [<this_game>]"
          - "[<shall_we>] (end|stop|leave|close) <this_game>"
          - "[<shall_we>] stop playing"
          - "(i|we) don't want to play (anymore|any more)"
          - "goodbye"
  pause:
    examples: [pause the game]
    data:
      - sentences:
          - "[<would_you>|<shall_we>] pause [it|<this_game>|the (clock|timer)]"
          - "[<would_you>] (stop|freeze) the (clock|timer)"
          - "[<shall_we>] take a break"
          - "(wait|hang on|hold on) [a (minute|moment|second)]"
  resume:
    examples: [carry on]
    data:
      - sentences:
          - "[<would_you>|<shall_we>] (resume|unpause|continue) [<this_game>|the (clock|timer)|playing]"
          - "[<shall_we>] (carry on|keep (going|playing))"
          - "we're back"
  set_language:
    data:
      - sentences: ["[<would_you>] (speak [in]|switch to|(change|set) [the] language to) {language}"]
  choose:
    data:
      - sentences: ["[i (said|meant)] {choice}"]
        requires_context: {awaiting: choice}
        metadata: {preferred: true}
      - sentences: ["[i (said|meant)] the {nth:ordinal} [one|1] [you said]", "number {option_number:ordinal}"]
        requires_context: {awaiting: choice}
      # From the menu of games.
      - sentences: ["[<shall_we> play] (the {nth:ordinal} (one|1|game) [you said]|number {option_number:ordinal})"]
        metadata: {unless: [score]}
  correct:
    examples: [i meant yes]
    data:
      - sentences:
          - "[no] [no] [oops|sorry|wait] (i|we) (meant [to say]|should have said) {yes_or_no_meant:answer}"
          - "(change (that|it|my answer) to|(that|it) should have been) [a] {yes_or_no_meant:answer}"
  misheard:
    data:
      - sentences: ["you (misheard|misunderstood) (me|us)", "(i|we) (didn't say|never said) that"]
        excludes_context: {awaiting: confirmation}
  speed:
    examples: [talk slower]
    data:
      - sentences:
          - "[<would_you>] [speak|talk|say (it|that) [again]] [a (bit|little)] (slower|[more] slowly)"
          - "[<would_you>] slow down"
        slots: {direction: down}
      - sentences:
          - "[<would_you>] [speak|talk] [a (bit|little)] (faster|quicker|more quickly)"
          - "[<would_you>] speed up"
        slots: {direction: up}
  volume:
    examples: [louder, quieter]
    data:
      - sentences:
          - "[<would_you>] [speak|talk|be] [a (bit|little)] louder"
          - "[<would_you>] (volume up|speak up|turn (it|the (volume|sound)) up|turn up the (volume|sound))"
          - "[you're|it's] too quiet"
        slots: {direction: up}
      - sentences:
          - "[<would_you>] [speak|talk|be] [a (bit|little)] (quieter|softer)"
          - "[<would_you>] (volume down|turn (it|the (volume|sound)) down|turn down the (volume|sound))"
          - "[you're|it's] too loud"
        slots: {direction: down}
      - sentences:
          - "[<would_you>] [set|make|turn|change] [the] volume [up|down] [to|at] [level] {number:level} [percent]"
