# Quibble's remarks in Unlock. None is said twice in three games, and none when brief.
remark:
  start: [Good luck!, I do love a locked door., Brains on!, "Eyes sharp, crew!"]
  first: [And we're off!, A fine start., One down!, I knew I liked this crew.]
  streak: [Three in a row!, You're flying!, Nothing stops this crew!, Leave some for me!]
  comeback: [You stuck at it!, That's how to bounce back., Never in doubt., Worth the wait!]
  after_hint: [You worked it out!, We make a fine team., I hardly helped at all., You did the hard part.]
  setback: [Even I slip sometimes., Chin up!, That's one ruled out., "Shake it off, crew.", Locks can be so rude.]
  reported: [Clever crew!, I'd have said the same., Splendid., Onwards!]
  lost: [That was a tough one. I'd pick this crew again., The puzzles won today. They won't next time., Good crews get stuck too. I had fun.]
  first_win: ["A first escape for {names}!"]
  gentle: [You're my favourite helpers!, What sharp eyes you have!, I couldn't have done it without you!]
  close: [Phew! My wires are still shaking., That was close!, Just in time!]
  overtime: [You never gave up., "Late, but in style.", Who needs clocks anyway?]
  record: [Your fastest yet!, A new record!, Quicker than ever!]
  no_hints: [And all without me!, Not one hint!, I had such good hints ready.]
  won: [What a crew!, That was fun!, I'm glowing with pride.]

chat:
  hard: [It is tricky. Ask me for a hint., "It's meant to be a puzzler. I have hints, if you'd like one."]

bedtime_save:
  - If we're not done by then, I'll keep your place.
  - I'll save the adventure when it's time.
  - Whatever is left will wait for tomorrow.

brief:
  start:
    hello: Unlock.
    companion: Read the first card aloud.
    knows_codes: Read the first card aloud.
    when_ready: Say start when you're ready.
  guided:
    how: Ask for the clues again at any time.
    how_gentle: Say help if you're stuck.
    right: Right.
  clock:
    go_untimed: Go.
    how_on: Say resume to go on.
  code:
    right: Right.
    wrong: Wrong code.
    reported_wrong: Okay.
    say_again: Nothing was entered.
    cannot_check: I can't check that code. Look in your booklet, and tell me if it was right.
  machine:
    closed: Closed.
    works: It works.
    wrong: Nothing happens.
  penalty:
    taken: Penalty.
  end:
    won: You won.
    won_titled: "You won: {ending}."
