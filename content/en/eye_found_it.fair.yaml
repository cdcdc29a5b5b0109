# Head starts, teams, the game against the Empire, and winding up for bedtime.
fair:
  offer: "For head starts to suit your ages, say: {wake_word}, make it fair."
  ask: Shall I set head starts to suit your ages?
  ask_age: "How old is {name}?"
  ask_who_waits: "Who should wait: {names}?"
  by_hand: "No matter. You can say: {wake_word}, give {name} a head start."
  follows: "I'll adjust that if someone gets ahead."
  why: Big eyes are quicker, so this gives everyone a fair chance.
  could_be: Oh, that doesn't feel nice. Shall I give out some head starts?
  even: You're well matched, so everyone starts together.
  "off": Everyone starts together now.
  early: {one: "{names} starts {time} early.", other: "{names} start {time} early."}
  late: {one: "{names} waits an extra {time}, with eyes shut.", other: "{names} wait an extra {time}, with eyes shut."}
  on_time: "{names} starts at the usual time."
  too_early: "A head start can be up to {time}."
  too_late: "That would leave {name} no time to search. The longest wait is {time}."
  first_wave: ["Eyes shut, {waiting}. Go, {names}!", "No peeking, {waiting}. Go, {names}!", "Wait for it, {waiting}. Off you go, {names}!"]
  wave: ["Now you, {names}, go!", "Eyes open, {names}, and go!", "Your turn, {names}, go!"]

mates:
  against: [against, versus, vs]  # these part the sides, and are not variants
  made: "{names} are a team, and I'll call you {name}."
  share: A team shares one ship, and gives me one count.
  how_at_first: "Name the sides like this: {wake_word}, Sam and Dad against Maya and Mum. Or, for one big team, say: let's play together."
  how: "Tell me who's with whom, like this: {wake_word}, {name} and {other} are a team. Or, for one big team, say: let's play together."

team:
  "on": "You're one team against the Empire! Find enough between you, and the chip is yours."
  "off": It's everyone for themselves.
  target: ["We need {count} between us.", "The Empire has {count}. Match it!", "Find {count} together!"]
  read_back: ["{counts}. That makes {count}. Right?", "{counts}, so {count} in all. Is that right?"]
  read_back_total: "{count} in all. Right?"
  ask_chip: "The {name} draws this time. Take its chip: is it one point, or R2-D2?"
  score: "You have {team}, and the Empire has {empire}."
  board: "team {team}, Empire {empire}"
  won: [You beat the Empire!, "The Empire is beaten, and you all win!", "Everybody wins, except the Empire!", Your team wins!]
  lost: [The Empire wins this time., This one goes to the Empire., The Empire got away with it today., It's a win for the Empire.]

empire:
  draws:
    - The Empire draws a chip.
    - That chip goes to the Empire.
    - Not enough, so the Empire draws.
    - The Empire takes this one.
    - The Empire grabs a chip.
    - This chip is the Empire's.
    - The Empire found more, and draws.
    - A chip for the Empire.
  point: ["The Empire has {count}.", "That's {count} for the Empire.", "One point, so the Empire is on {count}."]
  r2d2: ["Oh no, the Empire has R2-D2, and three points!", "The Empire caught R2-D2, for three points!", "It's R2-D2, so three points to the Empire!"]

# Against the Empire, each of these is said in place of the line of the same name.
together:
  rules: >-
    You're one team against the Empire. Take turns to roll. When the alarm sounds, I say how many
    you need, and everyone hunts. Find that many between you, and you draw a chip. If not, the Empire does.
    The R2-D2 chip is worth three points and ends the game. Most points wins!
  chip:
    draws:
      - "{name} draws for the team."
      - "That's enough, so {name} draws!"
      - "You did it, and {name} draws!"
      - "The chip is yours, and {name} picks it."
      - "{name} takes the team's chip."
      - "Here comes the team's chip, {name}."
      - "Pick a good one for us, {name}!"
      - "A chip for the team, drawn by {name}."
    point: ["Your team has {count}!", "That's {count} for the team!", "One point, so you're on {count}!"]
    r2d2: ["You found R2-D2, for three points!", "It's R2-D2, and three points for the team!", "R2-D2 is safe with you, and that's three points!"]
  help:
    empire: I play the Empire's side. In each search I say how many it found, and you try to match that. When you fall behind, it slows down.
    chips: Chips are points. Find enough between you, and your team draws one. If not, the Empire does.
    winning: When R2-D2 is drawn, you win if you have at least as many points as the Empire.
    scoring: I add up what you all find. Match the Empire's number, and the chip is yours.
    tie: If you match the Empire, the chip is yours. A tie at the end is your win too.
    shared_win: You all win together, even if it's a tie with the Empire.
    none_found: If nobody finds anything, the Empire draws the chip.
    helping: You're one team, so help each other all you like!

wind_up:
  last_round: "Bedtime is near, so the game ends after {name}'s turn."
  play_on: There's time to play on, so it isn't the last round after all.
