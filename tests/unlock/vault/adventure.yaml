# A small adventure that uses every feature of the format.
format: 1
title: The Vault
names: [vault, the bank job]
author: Tabletop
difficulty: 1
minutes: 45
clock: countdown
penalty_minutes: 2
wrong_code_minutes: 1
intro:
  - sound: alarm
  - The door has shut behind you. Add a red number to a blue one to use two things together.
start: [1]

cards:
  - number: 1
    kind: place
    title: Lobby
    text: |
      A marble hall.
      Someone left in a hurry.
    picture: lobby.svg
    reveals: [10, 12, 13, 30, A]
    hidden:
      - {card: 14, hint: Look under the rug in the lobby., after_minutes: 4}

  - {number: 10, kind: red, title: Brass key, hints: [A key wants a keyhole.]}
  - number: 12
    kind: blue
    title: Locked desk
    hints: [The desk has a keyhole., Something red would fit it.]
    solution: Add the key, 10, to the desk, 12, and take card 22.
  - {number: 13, kind: blue, title: Wall socket}
  - {number: 14, kind: blue, title: Loose cable}
  - {letter: A, number: 91, kind: place, title: Notice, hints: [The notice names two fuses.]}

  - number: 23
    kind: penalty
    title: A nasty shock
    sums: [10 + 13]
    say: Never put a key in a socket.

  - number: 22
    kind: result
    title: Open desk
    sums: [10 + 12]
    say: The drawer slides open.
    reveals: [40, 41]
    discards: [10, 12, 13]

  - number: 30
    kind: machine
    title: Fuse box
    hints: [Read the notice.]
    solution: Pull the red fuse and the green fuse.
    machine:
      kind: set
      describe: Four fuses, red, green, blue and yellow.
      options: [[red, crimson], green, blue, yellow]  # a list gives other names
      answers:
        - answer: [red, green]
          say: The power hums.
          modifiers: [red +5]
          discards: [30]
      wrong_answers:
        - {answer: [blue, yellow], say: That only rings the doorbell., minutes: 0}
      wrong: Sparks fly.
      minutes: 1

  - number: 19
    kind: result
    title: Lights on
    text: The lampshade is stamped 44.
    sums: [14 + 5]  # the cable and the modifier
    modifiers: [blue +70]
    reveals: [42]
    discards: [14]
    hidden:
      - {card: 44, hint: Look at the lampshade.}

  - number: 40
    kind: machine
    title: Keypad of shapes
    machine:
      kind: sequence
      describe: Three buttons, a star, a moon and a sun.
      options: [star, moon, sun]
      needs: [19]
      not_yet: The keypad is dark.
      answers:
        - {answer: [moon, star, moon], say: A panel swings out., reveals: [43]}
      minutes: 2

  - number: 41
    kind: code
    title: Strongbox
    hints: [The drawer holds a date., Read it backwards.]
    solution: The code is zero four five one.

  - number: 42
    kind: machine
    title: Boiler
    machine:
      kind: dials
      describe: A pressure dial from one to four, and a fan switch.
      dials:
        - {name: [pressure, dial], positions: [1, 2, 3, 4]}
        - {name: fan, positions: [off, on]}
      answers:
        - {answer: [3, on], say: The steam clears., reveals: [45]}  # in the order of the dials
      minutes: 1

  - number: 43
    kind: machine
    title: Guard robot
    machine:
      kind: word
      describe: The robot asks what has keys but opens no door.
      options: [monkey, map, pirate]  # wrong words that it should be able to hear
      answers:
        - {answer: [piano, keyboard], say: The robot steps aside., reveals: [60]}  # either will do

  - number: 44
    kind: machine
    title: Music box
    machine:
      kind: sound  # with no options, listening is all there is to do
      describe:
        - The music box plays.
        - {file: chime.wav, caption: (two chimes)}
      answers:
        - {reveals: [46]}

  - number: 45
    kind: machine
    title: Pipes
    machine:
      kind: sound
      describe:
        - The pipes sing. Sing it back, in highs and lows.
        - tones: [[880, 0.3], [0, 0.1], [220, 0.3], [0, 0.1], [220, 0.3]]  # hertz, seconds
          caption: (high, low, low)
      options: [high, low]
      answers:
        - {answer: [high, low, low], say: A hatch opens., reveals: [61]}

  - {number: 46, kind: red, title: Crowbar}
  - {number: 50, kind: result, title: Bank papers, text: The vault's code is on the back.}
  - {number: 60, kind: code, title: Vault door, hints: [The papers and the hatch each hold half.]}
  - {number: 61, kind: result, title: Hatch}
  - {number: 116, kind: result, title: Broken window, sums: [46 + 70], ending: caught}

codes:
  - code: 0451
    card: 41
    say: The strongbox clicks open.
    reveals: [50]
    discards: [41]
  - {code: 7290, card: 60, needs: [50, 61], say: The wheel turns., ending: free}

wrong_codes:
  - {code: 1540, say: Nearly. Try it the other way round., minutes: 0}
  - {code: 1234, say: The bank is not that careless.}

endings:
  - {id: free, title: Clean away, say: You stroll out into the sun., in_overtime: late}
  - {id: late, title: Out at last, say: You get out just as the guards arrive.}
  - {id: caught, title: Caught, say: The crash brings every guard running., won: false}
