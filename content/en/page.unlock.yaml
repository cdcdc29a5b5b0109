page:
  upload:
    adventure:
      heading: Add an adventure
      about: It is played through on trial first, and any fault is listed here.
      choose: Choose an adventure
  unlock:
    about: Solve puzzles together, and escape before time runs out.
    printout: "{title}, to print"
    choose: Choose an adventure
    kind: {box: Needs its box, cards: Cards on screen or paper, story: Told aloud}
    difficulty: {"1": Easy, "2": Medium, "3": Hard}
    minutes: "{count} minutes"
    paused: Paused
    tally:
      hints: {one: 1 hint, other: "{count} hints"}
      penalties: {one: 1 penalty, other: "{count} penalties"}
      wrong_codes: {one: 1 wrong code, other: "{count} wrong codes"}
    won: You did it!
    lost: Not this time
    lights: {one: 1 green light, other: "{count} green lights"}
    history:
      won: {one: "Won in {time}, with 1 green light.", other: "Won in {time}, with {count} green lights."}
      lost: Ended after {time}.
    card: Card {card}
    colour:
      {red: red, blue: blue, object: object, machine: machine, code: code, place: grey,
       result: grey, penalty: penalty}
    picture: The picture of {title}
    zoom: Zoom
    use_with: Use it with
    use_machine: Use the machine
    hidden: Anything hidden?
    read: Read it
    discard: Discard
    take_back: Take it back
    discards: Discarded ({count})
    hints: Hints so far
    options: Options
    tool: {draw: Card, combine: Combine, code: Code}
    keypad:
      heading: {draw: "Which number have you found?", combine: Add red and blue, code: Enter the code}
      draw: Take the card
      combine: Combine
      code: Try the code
      hint: Hint for it
      machine: Use its machine
      rub: Rub out
    machine:
      label: Machine {card}
      go: Try it
      next: Turn {name} on
      before: Turn {name} back
      sequence: Tap them in order
      word: Your answer
      sound: What did you hear?
    switch:
      timer: Play against the clock
      notifications: Warn us about the time
      hidden_object_help: Point out hidden numbers
      music: Music
      count_up: Count the time upwards
      beside_app: We use the box's app too
    heard:
      code: Code {what}
      combine: Combine {what}
      hint: Hint for {what}
      machine: Machine {what}
      operate: "{what}"
      name_box: "{what}"
      teach_code: Code {what}
      teach_hidden: Hidden number {what}
      teach_machine: Machine {what}
    button:
      start: Start
      resume: Carry on
      pause: Pause
      hint: Hint
      hint_for: Hint for {card}
      hidden_on: Is anything hidden on {card}?
      machine: Machine {card}
      read_card: Read card {card}
      describe_machine: Tell us again
      leave: Leave the machine
      penalty: Penalty
      finish: We finished
      code_was_right: It was right
      code_was_wrong: It was wrong
      again: Play again
      teach: Teach a box
      undo: Undo
      end_lesson: That's all
    teach:
      about: Copy in the answers from a box's booklet, and Quibble can check its codes.
      which: Which box?
      other_box: Or the name of another
      begin: Start teaching
      heading: Teaching {title}
      what: What to teach
      kind: {code: Code, hidden: Hidden, machine: Machine, hint: Hint}
      count:
        code: {one: 1 code, other: "{count} codes"}
        hidden: {one: 1 hidden number, other: "{count} hidden numbers"}
        machine: {one: 1 machine, other: "{count} machines"}
        hint: {one: 1 hint, other: "{count} hints"}
      digits: The code
      lock: Its card, if known
      gives: It gives
      gives_example: 12, B, red +9
      discards: It discards
      ends: It ends the adventure
      hidden_number: The hidden number
      holder: On which card, if known
      its_card: Its card
      answer: Its answer
      answer_example: left, left, up
      words: The hint
      save: Save it
      complete: Every code is in, so any other is wrong
