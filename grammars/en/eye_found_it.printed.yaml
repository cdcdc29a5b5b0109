# Playing with a printed set of planets.
language: en
start:
  - sentences: ["[we have|we've got|let's play [with]] planet set [number] {set_number:planet_set}"]

lists:
  set_number: {range: {from: 0, to: 9999, words: false}}
  planet_side: {values: [{in: (sun|sunny), out: sun}, {in: moon, out: moon}]}

intents:
  planet_set:
    examples: [we have planet set 345]
    data:
      - sentences:
          - "[we have|we've got|we're (using|playing with)|let's (use|play [with])|use|it's|this is] (planet set|set of planets|set) [number] {set_number:number}"
          - "(our|the) (planet set|set|planets) (is|are|say) [number|set] {set_number:number}"
        metadata: {preferred: true}
      - sentences: ["[it's|it says] [number] {set_number:number}"]
        requires_context: {awaiting: set}
      - sentences: ["(we have|we've got|we're using) [the|our] (printed|paper) planets", "we printed (the|our [own]) planets"]
      - sentences: ["(we're using|let's use|we have|use) the (box|boxed game|real planets)"]
        slots: {wanted: false}
  side:
    data:
      - sentences: ["[it's|there's] [a|the] {planet_side:side} [side]"]
        requires_context: {awaiting: side}
  clue:
    examples: [give Maya a clue]
    data:
      - sentences:
          - "[(give (me|us)|can i have|i need|i want) (a|another)|a|another] (clue|hint)"
          - "(give {player}|can {player} have|{player} (needs|wants)) (a|another) (clue|hint)"
          - "[a|another] (clue|hint) for {player}"
      - sentences: ["({player} is|{owner:player}|i'm) stuck"]
        requires_context: {awaiting: search}
  how_many:
    data:
      - sentences: ["how many (are|were) there [to find|on (my|each) planet]"]
        requires_context: {awaiting: [search, rings, confirmation]}
  missed:
    examples: [where were the others]
    data:
      - sentences:
          - "where (were|was) (they|the (others|rest|other (ones|1)|last 1)|{owner:player} [others])"
          - "(what|which [ones|1]) did (i|we|{player}) miss"
