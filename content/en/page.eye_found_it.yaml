page:
  eye_found_it:
    about: Race to spot what is hiding, on the planets or round the room.
    printout: {easy: "Eye Found It planets, easy", hard: "Eye Found It planets, hard"}
    setting_up: Getting ready
    turn: "{name}'s turn"
    find: Find {name}!
    how_many: How many, {name}?
    paused: Paused
    wait: Wait for it…
    last_round: Last round
    chips: {one: 1 chip left, other: "{count} chips left"}
    points: {one: point, other: points}
    rings: {one: 1 found, other: "{count} found"}
    seconds: {one: 1 second left, other: "{count} seconds left"}
    count: "{name} {count}"
    damaged: damaged
    planet: Planet {number}
    station: Death Star
    card: Card {slot}
    die: The die
    face: {flip: "Rolled: flip", asteroid: "Rolled: asteroid", new_card: "Rolled: new card", search: "Rolled: search {slot}"}
    beat: Find {count} together
    team: Our team
    empire: The Empire
    wins: {one: "{names} wins!", other: "{names} win!"}
    team_wins: You beat the Empire!
    empire_wins: The Empire wins this time
    names: Who is playing?
    names_example: Sam, Maya and Dad
    names_done: That's us
    scene: "Your planet: {name}. Move with the arrow keys, and press Enter to put a ring."
    bigger: Bigger
    smaller: Smaller
    clue: Clue
    options: Options
    timer: Seconds to search
    no_timer: No timer
    switch:
      together: Play together against the Empire
      fair_play: Head starts by age
      auto_roll: Roll without being asked
      real_chips: Use the box's chips
    screens:
      heading: No box? Play on screens
      about: Each player searches a planet on a phone or tablet, and taps what they find.
      easy: Easy planets
      hard: Hard planets
      whose: Whose screen is this?
      nobody: Shared
      land: Land my ship
    heard:
      land: "{name} is on {place}"
      all_found: We found them all
    option: {fly: "Planet {planet}", rolled: "Search {slot}", side: "{side}"}
    button:
      same: Same players
      others: New players
      beginner: Beginner
      expert: Expert
      room: Room hunt
      team: As a team
      colours: "{count} players, by colour"
      everyone: That's everyone
      ready: Ready
      skip_lessons: We know how
      roll: Roll the die
      fly: Fly to {place}
      swap: Swap {name}
      done: Done
      other_card: Something else
      more_time: More time
      pause: Pause
      resume: Carry on
      clue: A clue for {name}
      point: One point
      r2d2: R2-D2!
      again: Play again
      timer: {zero: No timer, other: "{count} seconds"}
