# Questions about the 24 that go beyond their cards, and about those who are not on the board.
language: en
lists:
  outsider:
    values:
      - {in: "sabine [wren]", out: Sabine}
      - {in: hera, out: Hera}
      - {in: kanan, out: Kanan}
      - {in: chopper, out: Chopper}
      - {in: "k (2|two) (so|s o)", out: K-2SO}
      - {in: "maz [kanata]", out: Maz Kanata}
      - {in: "[grand moff] tarkin", out: Tarkin}
      - {in: "[grand admiral] thrawn", out: Thrawn}
      - {in: cad bane, out: Cad Bane}
      - {in: plo koon, out: Plo Koon}
      - {in: bo katan, out: Bo-Katan}
      - {in: nubs, out: Nubs}
      - {in: "(a|the) porg", out: a porg}
      - {in: "(a|the) jawa", out: a Jawa}
      - {in: "(a|the) rancor", out: a rancor}
      - {in: "(a|the) wampa", out: a wampa}
      - {in: "(a|the) (tusken raider|sand person)", out: a Tusken Raider}
      - {in: "the (ball|rolling) (robot|droid)", out: BB-8}
      - {in: mickey mouse, out: Mickey Mouse}
      - {in: iron man, out: Iron Man}
      - {in: pikachu, out: Pikachu}
      - {in: bluey, out: Bluey}
      - {in: "[super] mario", out: Mario}
  most:
    values:
      - {in: "(biggest|bigger|tallest|taller|largest)", out: biggest}
      - {in: "(smallest|smaller|shortest|shorter|littlest|tiniest)", out: smallest}
      - {in: "(oldest|older)", out: oldest}
      - {in: "(youngest|younger)", out: youngest}
      - {in: "(strongest|stronger|most powerful|more powerful|toughest)", out: best}

intents:
  tell_more:
    data:
      - sentences: ["tell (me|us) (more|a star wars fact)", "[tell (me|us)] (another|one more) (fact|thing) about (him|her|them|<someone>)", "tell (me|us) (more|a fact|something [else]) about (him|her|them)"]
      - sentences: ["what (colour|color) (lightsaber (does <someone> have|has <someone> got)|is {owner:character} (lightsaber|light saber|sword))", "what weapon does <someone> (have|use)"]
        slots: {about: weapon}
        metadata: {preferred: true}
      - sentences: ["what does <someone> (sound like|say)", "what (noise|sound) does <someone> make"]
        slots: {about: voice}
      - sentences: ["what does <someone> (eat|drink|like to eat)"]
        slots: {about: food}
      - sentences: ["(what|which) [ship|spaceship] does <someone> fly", "(what's|what is) {owner:character} (ship|spaceship) [called]"]
        slots: {about: ship}
      - sentences: ["what (happens|happened) to <someone> [in the end|at the end]", "who (kills|killed|beats) <someone>", "how (does|did) <someone> die"]
        slots: {about: fate}
      - sentences: ["(what's|what is|who's|who is) (under|behind|inside) {owner:character} (mask|helmet)", "(who's|who is) <someone> really"]
        slots: {about: unmasked}
      - sentences: ["why (is <someone> [so|a]|did <someone> (turn|go)) (bad|evil|mean|naughty|baddie|good|goodie)"]
        slots: {about: why_side}
  fact:
    data:
      - sentences: ["is {character} [really|the same (person|man) as|the same as] {character:of}", "does {character} (become|turn into) {character:of}", "are {character} and {character:of} the same [person]"]
        slots: {relation: same}
  who_has:
    data:
      - sentences: ["(does {character:of} have|has {character:of} got) [a|an|any] {relation}", "tell (me|us) about {owner:of} {relation}", "(who's|who is) in {owner:of} {relation}"]
      - sentences: ["(who's|who is) {character:of} {relation} (to|with)"]
  who_is_most:
    examples: ["Who is the biggest?"]
    data:
      - sentences: ["(who's|who is|which (one|character) is) [the] {most} [one|character|of them all|on the board]", "(who's|who is) [the] {most} <who> or <who>"]
      - sentences: ["who would win [in a fight] [between] <who> (or|and|against) <who>"]
        slots: {most: best}
  outsider:
    data:
      - sentences:
          - "(where's|where is|what's|what is|do you know) {outsider:who}"
          - "why (isn't|is there no) {outsider:who} [here|in it|in (this|the) game|on the board]"
  help:
    data:
      - sentences: ["no spoilers", "don't (spoil|give away) (it|anything|the (film|films|movie|movies|story|ending))"]
        slots: {topic: spoilers}
