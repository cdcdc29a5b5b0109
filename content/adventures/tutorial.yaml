# All that is known of the boxed tutorial. The door's code is not known, nor are the colours of
# 11 and 35. The hints are our own, and only restate these facts.
format: 1
title: The Tutorial
names: [tutorial, training, practice]
companion: true
minutes: 60
intro: Take the ten tutorial cards, and read the first one aloud.
hidden:
  - {card: 16, hint: "Look closely at the pictures for a wire. Its number is 16."}
cards:
  - number: 11
    kind: object
    title: Code cylinder
    hints: [The code cylinder can open something that is locked.]
    solution: Add the code cylinder, 11, to the locked crate, 35, and take card 46.
  - number: 35
    kind: object
    title: Locked crate
    hints: [Another object can open the crate.]
    solution: Add the code cylinder, 11, to the locked crate, 35, and take card 46.
  - number: 46
    sums: [11 + 35]
    discards: [11, 35]
  - number: 16
    kind: blue  # since it is added to a red modifier
    title: Wire
    hints: [The wire needs a red modifier from a machine.]
    solution: Machine 69 gives a red plus 9. Add it to the wire, 16, and take card 25.
  - number: 69
    kind: machine
    title: Panel
    hints: [Two of the six pins have to be joined.]
    solution: Join the two pins in the centre. That gives a red plus 9.
    machine:
      kind: set
      describe: A panel of six pins. I'll call them 1 to 6, from left to right. Two of them have to be joined.
      options:
        - [1, left]
        - [2, left]
        - [3, centre, center, middle, central, top centre, top center, top middle]
        - [4, centre, center, middle, central, bottom centre, bottom center, bottom middle]
        - [5, right]
        - [6, right]
      answers:
        - {answer: [3, 4], modifiers: [red +9]}
  - number: 25
    sums: [16 + 9]
    say: The power is back.
    modifiers: [blue +6]
  - number: 21
    kind: code
    title: Door
