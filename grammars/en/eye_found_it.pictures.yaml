# Cards and planets, called by what they show. Their words are in content/en/ under this name.
language: en
list_slots: [labels]

lists:
  thing:
    values:
      - {in: "(lightsaber|lightsabers|light saber|light sabers|lightsabre|lightsabres|laser sword)", out: lightsaber}
      - {in: "(stormtrooper|stormtroopers|storm trooper|storm troopers|trooper|troopers|clone|clones|clone trooper)", out: stormtrooper}
      - {in: "(droid|droids|robot|robots|battle droid)", out: droid}
      - {in: "(c 3 p o|c 3 po|threepio)", out: c3po}
      - {in: "(bb 8|b b 8)", out: bb8}
      - {in: "yoda", out: yoda}
      - {in: "[darth] vader", out: vader}
      - {in: "luke skywalker", out: luke}
      - {in: "[princess] leia", out: leia}
      - {in: "han solo", out: han}
      - {in: "(chewbacca|chewie)", out: chewbacca}
      - {in: "(wookiee|wookiees|wookie|wookies)", out: wookiee}
      - {in: "(ewok|ewoks)", out: ewok}
      - {in: "(jawa|jawas)", out: jawa}
      - {in: "jabba [the hutt]", out: jabba}
      - {in: "boba fett", out: boba_fett}
      - {in: "jedi", out: jedi}
      - {in: "(x wing|x wings|xwing)", out: x_wing}
      - {in: "(tie fighter|tie fighters)", out: tie_fighter}
      - {in: "[millennium] falcon", out: falcon}
      - {in: "(star destroyer|star destroyers)", out: star_destroyer}
      - {in: "(spaceship|spaceships|starship|starships|space ship)", out: spaceship}
      - {in: "(at at|at ats|atat|walker|walkers)", out: walker}
      - {in: "(speeder|speeders|landspeeder|speeder bike|podracer|pod racer)", out: speeder}
      - {in: "(blaster|blasters|gun|guns)", out: blaster}
      - {in: "(helmet|helmets)", out: helmet}
      - {in: "(bantha|banthas)", out: bantha}
      - {in: "(tauntaun|tauntauns)", out: tauntaun}
      - {in: "(alien|aliens|monster|monsters|creature|creatures)", out: alien}
  # Apart, because he is mostly a chip.
  artoo: {values: [{in: "(r 2 [d 2]|artoo)", out: r2d2}]}
  scene:
    values:
      - {in: "hoth", out: hoth}
      - {in: "tatooine", out: tatooine}
      - {in: "endor", out: endor}
      - {in: "naboo", out: naboo}
      - {in: "coruscant", out: coruscant}
      - {in: "dagobah", out: dagobah}
      - {in: "(bespin|cloud city)", out: bespin}
      - {in: "kamino", out: kamino}
      - {in: "mustafar", out: mustafar}
      - {in: "geonosis", out: geonosis}
      - {in: "kashyyyk", out: kashyyyk}
      - {in: "yavin", out: yavin}
      - {in: "jakku", out: jakku}
      - {in: "alderaan", out: alderaan}
  scenery:
    values:
      - {in: "(snowy|snow|ice|icy|frozen|cold)", out: snowy}
      - {in: "(sandy|sand|desert)", out: sandy}
      - {in: "(forest|jungle|tree|trees|woods|ewok)", out: forest}
      - {in: "(swamp|swampy|muddy)", out: swamp}
      - {in: "(city|town)", out: city}
      - {in: "(cloud|cloudy|clouds)", out: cloud}
      - {in: "(water|watery|sea|ocean)", out: water}
      - {in: "(lava|volcano|fire|fiery)", out: lava}
      - {in: "rocky", out: rocky}
      - {in: "(grass|grassy)", out: grassy}
      - {in: "red", out: red}
      - {in: "orange", out: orange}
      - {in: "yellow", out: yellow}
      - {in: "green", out: green}
      - {in: "blue", out: blue}
      - {in: "purple", out: purple}
      - {in: "brown", out: brown}
      - {in: "white", out: white}
  # Replaced in play by the labels that the players have made up.
  own_thing: {values: []}
  own_scene: {values: []}
  label: {wildcard: true}

expansion_rules:
  efi_thing: "[a|an|the|some] ({thing:label}|{artoo:label}|{own_thing:label})"
  efi_things: "[a|an|the] {thing:labels}"
  efi_scene: "([planet] {scene:planet}|{own_scene:planet}|[the] {scenery:planet} (1|planet|world|place)|the {scenery:planet}|the (1|planet) with [all] the {scenery:planet})"
  efi_scene_label: "({scene:label}|the {scenery:label} [1|planet|world])"
  efi_numbered: "(planet|number|planet number) {planet_number:planet}"
  efi_shows: "(is|shows|has|is a picture of|has a picture of)"

intents:
  fly:
    data:
      - sentences:
          - "[<efi_okay>] ([<efi_ask>] (<efi_travel>|land on|visit)|<efi_travelling>) <efi_scene>"
          - "[<efi_okay>] ([<efi_ask>] <efi_travel>|<efi_travelling>) (<efi_scene_label> [that's] <efi_numbered>|<efi_numbered> [that's] <efi_scene_label>)"
      - sentences: ["[i (want|choose|pick)|to] ({scene:planet}|{own_scene:planet}|the {scenery:planet} (1|planet))"]
        requires_context: {awaiting: [roll, number]}
      - sentences: ["[<efi_okay>] ([<efi_ask>] (<efi_travel>|land on|visit)|<efi_travelling>) the {label:planet} (planet|world)"]
        requires_context: {awaiting: [roll, number]}
  place_ship:
    data:
      - sentences: ["({player} (is|starts)|{owner:player} [ship is]|i'm|i am|he's|she's|my ship is) (on|at) <efi_scene>"]
  replace_card:
    data:
      - sentences: ["[<efi_okay>] ([<efi_ask>] <efi_swap>|i (replaced|swapped|changed)) <efi_thing> [card|1]"]
      - sentences: ["[the] ({thing:label}|{own_thing:label}) [card|1]"]
        requires_context: {awaiting: card}
  label_card:
    examples: [card two is a lightsaber]
    data:
      - sentences:
          - "<efi_card> <efi_shows> <efi_thing>"
          - "(the [new] card|the new 1) <efi_shows> <efi_thing>"
          - "(we're|we are) looking for <efi_thing>"
        metadata: {preferred: true}
      - sentences: ["(it's|it is|it shows|that's|we have to find|we need to find) <efi_thing> [now]"]
        requires_context: {awaiting: [search, card]}
        metadata: {preferred: true}
      - sentences:
          - "(card|slot) [number] {slot_number:slot} ((shows|is a picture of|has a picture of) [a|an|the]|is (a|an|the)) {label}"
          - "the [new] card (shows|is a picture of) [a|an|the] {label}"
      - sentences: ["(we're|we are) looking for [a|an|the] {label}"]
        requires_context: {awaiting: search}
  label_cards:
    data:
      - sentences: ["(the cards are|we have|we've got) <efi_things> [and] <efi_things> and <efi_things>"]
  label_planet:
    examples: [planet two is Hoth]
    data:
      - sentences:
          - "(<efi_numbered>|(this|my) planet) is [called] <efi_scene_label>"
          - "<efi_scene_label> is (<efi_numbered>|{planet_number:planet})"
        metadata: {preferred: true}
      - sentences:
          - "(<efi_numbered>|(this|my) planet) is called {label}"
          - "[let's|we|we'll|i] (call|name) (<efi_numbered>|(this|my) planet) {label}"
          - "(i'm|i am|we're) (calling|naming) (<efi_numbered>|(this|my) planet) {label}"
          - "(<efi_numbered>|(this|my) planet|this|this 1|mine) is the {label} (planet|world)"
  describe:
    data:
      - sentences:
          - "(what's|what is|what are|who's|who is|which 1 is) (<efi_thing>|{scene:label})"
          - "what (does|do) (<efi_thing>|{scene:label}) look like"
        metadata: {preferred: true}
