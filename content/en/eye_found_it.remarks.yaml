# Quibble's remarks. Each is said once in three games at most, and none when brief.
remark:
  flip:
    - Wheee! That makes my wires dizzy.
    - Just like pancakes!
    - Hold on to your hats!
    - Sorry, everyone who lives there!
    - Ooh, what's underneath?
    - Upside down we go!
  asteroid:
    - Bonk!
    - Ouch, I felt that!
    - Who left that rock there?
    - Only a scratch, Captain {name}.
    - That rock came from nowhere!
    - Crunch! There goes the paint.
    - Space is so untidy.
  second_asteroid:
    - Never mind, {name}, you'll have another go soon.
    - Bad luck, but very brave flying.
    - Oh, those naughty rocks!
    - Even I couldn't dodge that one.
    - I shall have a word with those rocks.
  escape:
    - Phew, no more rocks!
    - No more bumps, {name}!
    - Out of the rocks at last!
  new_card:
    - Something new to find!
    - Ooh, I love a surprise.
    - Choose wisely, Captain {name}.
    - Nice and fresh!
    - You're the boss, {name}.
    - I wonder what it will be.
  nobody:
    - That one is very good at hiding.
    - I couldn't see any either. But then, I have no eyes.
    - Sneaky things!
    - We can try again soon.
  tie:
    - You all looked so hard!
    - Snap!
    - I do like it when we share.
    - Have you been practising together?
    - Clever crew!
    - My counting lights are flashing!
  chip:
    - Good finding, {name}!
    - Nothing hides from {name}!
    - Great spotting, {name}!
    - You did that all by yourself, {name}!
    - Shiny! I polished that chip myself.
    - You spot things so fast, {name}!
    - Even quicker than me!
    - R2-D2 is still hiding, the rascal.
    - Don't eat it, it's not that kind of chip.
    - What a crew I have!
  first_chip:
    - Hooray, {name} is in the race!
    - I knew you'd get one, {name}!
    - Here comes {name}!
  streak:
    - Three in a row for {name}!
    - Is there no stopping {name}?
    - That's three chips, one after another!
  uneven:
    - "If you'd like head starts, say: {wake_word}, make it fair."
  behind:
    - Keep looking, {name}, R2-D2 is worth three!
    - I'm cheering for you too, {name}.
    - The next one could be yours, {name}.
  level:
    - Ooh, {name} has caught up!
    - It's neck and neck, and I haven't even got a neck!
    - All even at the top!
    - This is too exciting for my wires.
  haul:
    - So many, {name}!
    - Did you leave any behind, {name}?
    - What a lot! I nearly lost count.
  few_chips:
    - R2-D2 must be close now!
    - I think I can hear beeping.
    - Only a few chips are left!
  team_chip:
    - Teamwork!
    - Take that, Empire!
    - The Empire is stamping its feet.
    - What a team I picked!
    - High fives all round! I'll just beep.
    - The Empire needs new glasses.
    - I can hear the Empire grumbling.
    - Best crew in the galaxy!
  team_just_enough:
    - Just enough, phew!
    - Every single one counted!
    - Exactly what we needed!
    - Spot on, crew!
  team_streak:
    - Three in a row, crew!
    - The Empire is getting worried.
    - Nobody can stop this team!
  team_just_missed:
    - We needed just one more!
    - So near! We'll get the next.
    - Ooh, one more would have done it.
    - They only just beat us there.
  empire_chip:
    - Boo!
    - Never mind, we'll show them.
    - I bet they peeked.
    - Chins up, crew!
    - They won't be smiling for long.
  team_won:
    - I'm so proud, my lights have gone pink.
    - Medals for everyone, and a small one for me.
    - The galaxy can sleep well tonight.
  team_lost:
    - You were a lovely team, and I'd pick you again.
    - They were lucky, and they know it.
    - We'll be ready for them next time.
  first_win:
    - That's your very first win, {name}!
  winning_streak:
    - You keep on winning, {name}!
    - I'm running out of medals, {name}.
  comeback:
    - R2-D2 came just in time, {name}!
    - What a finish, {name}!
    - I didn't see that coming, and I'm very clever.
  shared_win:
    - Take a bow together!
    - A big cheer for each of you!
    - Winning is nicer with company.
  lost:
    - "{name}, I loved hunting with you."
    - Well tried, {name}, I had fun with you.
    - "{name}, you can be on my ship any day."
    - Next time could be yours, {name}.
  lost_narrowly:
    - You were just one point away, {name}!
    - "{name}, that was ever so close."
  lost_again:
    - "{name}, your day is coming, I can feel it in my wires."
    - "{name}, shall we all take on the Empire next? Just say: let's play together."
  own_ship:
    - Ooh, good choice!
    - That's my favourite too.
    - A very fine ship!

# Said in place of the line of the same name, when the table has asked for fewer words.
brief:
  setup: {welcome: Eye Found It!, rematch: Rematch!}
  ask:
    turn: "{name}'s turn."
    last_turn: "{name}'s last turn."
    repair: "{name}, you're repaired. No flying, just roll."
    roll: Roll!
    roll_again: Roll again.
    count: "{name}, how many?"
  face:
    flip: Flip!
    asteroid: Asteroid! Red side up.
    second_asteroid: Second asteroid! Turn over.
    new_card: New card! Swap one, then roll.
    search: "Search card {slot}!"
  flip: {unknown: Turn over the empty planets.}
  turn: {flew: "To {place}.", stayed: Staying., card_replaced: "Card {slot} swapped."}
  search: {go: Go!, time_up: "Time's up!", done: Stop!}
  read_back: {counts: "{counts}. Right?"}
  chip: {draws: "{name} draws.", point: "{name} has {count}."}
  empire: {draws: The Empire draws., point: "It has {count}."}
  team: {target: "You need {count}."}
  fair: {first_wave: "Wait, {waiting}. Go, {names}!"}
  together: {chip: {draws: "{name} draws.", point: "You have {count}."}}
  printed: {face: {search: "Find {thing}!"}}
  room: {ask: {turn: "{name}'s turn.", repair: "{name}'s turn.", count: "{name}, how many?"}, face: {search: "Find {thing}!"}}
