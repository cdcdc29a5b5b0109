# Freer ways to ask for the room hunt, head starts, teams, and the game against the Empire.
intents:
  set_variant:
    data:
      - slots: {variant: room}
        examples: [we don't own the board game, we haven't bought it, can we play without the pieces, we've got nothing to play with,
          the box is at (grandma's|home), can we look for real things instead, let's find things in the (room|house|kitchen), do the one where we look round the room,
          can we do a (scavenger|treasure) hunt, we have no planets or cards, the one with no box]
  other_card:
    data:
      - awaiting: [search]
        examples: [we haven't got anything like that, there's nothing like that in here, give us a different one, can we look for something else,
          pick something else, we don't have any of those, not that one another one, there are none in this room, do an easier one, we did that one already]
  fair_play:
    data:
      - examples: [can you even things (out|up), make it (fair|fairer) for the little one, the big one always wins can you fix that, can we have handicaps,
          level the playing field, go by our ages, give the little ones a chance, can you balance it for their ages, make it so everyone can win,
          they're different ages can you make it fair, yes make it fair, sort out the head starts for us]
      - slots: {wanted: false}
        examples: [take the handicaps off, nobody has to wait anymore, stop making it fair, we don't want handicaps]
  handicap:
    data:
      - examples: ["{player} needs a handicap", "slow {player} down", "{player} is too good make (him|her) wait", "give {player} less time",
          "{player} should start after us", "hold {player} back a bit", "can {player} start last", "make {player} close (his|her) eyes at the start",
          "{player} has to count to ten first", "{player} should wait {duration:seconds} before (looking|searching)"]
      - slots: {more: true}
        examples: ["{player} still wins make (him|her) wait more", "give {player} a bigger handicap"]
  together:
    data:
      - examples: [can we all be on the same side, let's do the (cooperative|co op|team) (one|game|version), can we play so nobody loses, we want to beat the empire,
          all of us against you, i don't want to play against (him|her), can we help each other instead, let's fight the baddies together,
          can we all win together, add all our rings together, us against the bad guys, cooperative mode]
      - slots: {wanted: false}
        examples: [i don't want to be a team anymore, go back to the normal way with one winner, let's stop playing together, i want to win by myself,
          turn off the empire]
  team_up:
    data:
      - examples: [can we play in (teams|pairs), we're doing teams, two against two, kids against grown ups, boys against girls, can we share a ship,
          "{player:players} is going with {player:players}", "{player:players} and {player:players} go together",
          "{player:players} wants to be on {player:players}'s team", "put {player:players} and {player:players} in one team",
          "i want to be on {player:_}'s team", how do teams work]
  team_rings:
    data:
      - awaiting: [rings]
        examples: ["that's {ring_number:count} all together", "between us we've got {ring_number:count}", "the team found {ring_number:count}",
          "our total is {ring_number:count}", "it adds up to {ring_number:count}", "{ring_number:count} for the whole team",
          "all together it's {ring_number:count}", "we counted {ring_number:count} between us", "our team has {ring_number:count}", "that makes {ring_number:count} for us"]
  dispute:
    data:
      - awaiting: [search, rings]
        examples: [does my (jumper|sock|hair|teddy) count, do (socks|cushions|pictures) count, is (a|the) (cushion|door|picture) allowed, can i count (my hair|the dog|the same one),
          (he|she) took mine, i saw that one first]
  found_it:
    data:
      - awaiting: [search]
        examples: [i found a (cushion|sock|teddy|book|ball), i can see (a|the) (chair|door|rug), my (sock|jumper|top) is one]
  target:
    data:
      - examples: [what do we have to beat, how many have we got to (get|find), what's the (target|number to beat), how many to beat the empire, what did the empire get,
          how many more do we need, is that enough, what number do we need, how many was it we needed, have we got enough]
  what_if:
    data:
      - examples: ["would i win if i (found|had) {ring_number:count}", "if i (find|get) {ring_number:count} do i get a chip", "what would happen if {player:_} got {ring_number:count}",
          "would {ring_number:count} be enough", "say i found {ring_number:count} what then", "i (nearly|almost) (got|found) {ring_number:count}",
          "i could have found {ring_number:count}", "i'm going to find {ring_number:count} next time", "i bet i can find {ring_number:count}", "last time i (got|found) {ring_number:count}", "what if we both (get|find) {ring_number:count}"]
  pick_ship:
    data:
      - awaiting: [variant, players, youngest, layout]
        examples: ["i want the {thing:_}", "(bagsy|dibs on) the {thing:_}", "i'm having the {thing:_}", "mine's the {thing:_}", "my ship is the {thing:_}",
          "{player:_} wants the {thing:_}", "can i fly the {thing:_}", "i (choose|pick) the {thing:_}", i want the fastest ship, "i get the {thing:_} this time"]
  help:
    data:
      - slots: {topic: empire}
        examples: [how does the empire (play|find things|get chips), is there a way to play together, who are we playing against, does the empire cheat,
          make the empire easier, the empire is too (good|hard|strong), why does the empire get so many]
      - slots: {topic: head_start}
        examples: [why does (he|she) get to start early, why do i have to (shut|close) my eyes, why do we have to (close|shut) our eyes, who has a head start, what's a handicap, what are the handicaps,
          "why does {player:_} get more time", how much of a head start does (he|she) get]
      - slots: {topic: safety}
        awaiting: [search, layout, card, roll]
        examples: [can i go (upstairs|outside|to my room|in the kitchen), can i pick it up, do i have to (touch|fetch|bring) it, can i (climb|stand) on the (sofa|chair),
          can i (get up|walk around|run), it's too high to reach, can we look in the (cupboard|garage|garden|other room), am i allowed to move]
      - slots: {topic: own_count}
        examples: [do i count only mine, do i (count|add) (his|hers|everyone's) too, is it just my own rings, just mine or all of them]
      - slots: {topic: room}
        examples: [do we need the box, how does the room hunt work, what if we don't have the game]
