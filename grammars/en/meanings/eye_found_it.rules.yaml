# Questions about the rules. Each topic has its answer under `help` in the wording.
intents:
  help:
    data:
      - slots: {topic: winning}
        examples: [how do (i|you|we) win, who wins (in the end|at the end), what's the (goal|aim|object), how is the winner (decided|chosen),
          what are we trying to do, (when|how) does the game (end|finish), how many points do you need to win, how do we know when it's over]
      - slots: {topic: players}
        examples: [how many (people|players) can play, can (five|six) (people|of us) play,
          what's the (most|maximum|minimum) number of players, can (two|three) people play, is it okay with only two,
          what if there are more than four of us, how many players do we need]
      - slots: {topic: alone}
        examples: [can i play (by myself|on my own|alone), can one person play, it's (just|only) me,
          can (you|the computer) play (too|against me), is there a one player game, are you playing as well]
      - slots: {topic: joining}
        examples: [can (someone|people) join (in the middle|later|halfway), is it too late (to join|for someone to join),
          how do we add (a|another) player, what if someone else wants to play, does a new player start with no points]
      - slots: {topic: leaving}
        examples: [what (happens|do we do) if someone (leaves|has to go), can (someone|a player) (drop out|leave) in the middle,
          how do we take a player out, what happens to their (chips|points) if they leave]
      - slots: {topic: skipping}
        examples: [are you allowed to (skip|miss|pass) a turn, what if someone (isn't here|is away) for their turn,
          how do we skip (someone|a turn), do i have to take my turn]
      - slots: {topic: names}
        examples: [do we have to (use|say) our (real|own) names, can we use (nicknames|made up names), do you want names or colours,
          why do you need our names]
      - slots: {topic: variants}
        examples: [what's the difference between beginner and expert, what does (expert|beginner) mean, what's (beginner|expert) mode,
          how is expert (different|harder), should we (pick|play) beginner or expert, is there an (easier|harder) (way|version),
          which is better for little kids beginner or expert]
      - slots: {topic: parts}
        examples: [what (do we need|comes in the box|pieces are there), what's (meant|supposed) to be in the box,
          which (bits|pieces|parts) do we (need|get out), have we got everything, what are all these pieces, list the components]
      - slots: {topic: setup}
        examples: [how do we set (it|the game|everything) up, what goes where at the start, what do we do (before we start|to get ready),
          explain the set up, how do we (get started|lay it out), help us set up the table]
      - slots: {topic: planets}
        examples: [how many planets (are there|do we need|do we use), do we use all the planets, how many (places|boards) are there,
          do we put out every planet with two players, are there six or seven planets, what are the (planets|big round things) for]
      - slots: {topic: layout}
        examples: [where do the planets go, does it matter (where|what order) we put the planets, do the planets go in a (circle|line|row),
          how do we (arrange|lay out) the planets, where does the death star go]
      - slots: {topic: numbering}
        examples: [which planet is (number one|which), how do we (number|know the numbers of) the planets,
          the planets (don't have|haven't got) numbers on, "which one is planet {planet_number:_}", do the planets have (names|numbers),
          what number is my planet]
      - slots: {topic: sides}
        examples: [which (side|way) up do the (planets|ships) go, does it matter which side is (up|showing),
          which side do we start (on|with), why do the planets have two sides, should the red side be (up|down) at the start]
      - slots: {topic: death_star}
        examples: [(does|do we|can you) (the death star flip|flip the death star|turn the death star over),
          is the death star (a planet|special|different), (can|are you allowed to) (you|anyone) (land on|fly to|search) the death star,
          why doesn't the death star (flip|turn over), what's the death star for, does the death star have two sides, can i start on the death star]
      - slots: {topic: start_place}
        examples: [where do (the ships|we|i) start, where do i put my ship (at the start|to begin with),
          can i start (anywhere|on any planet), (which|what) planet do i start on, where do the ships go]
      - slots: {topic: ship_choice}
        examples: [how many ships (are there|do we each get), which ship (should i|do i) (take|have|pick),
          are the ships (different|all the same), is one ship better, what do we do with the (spare|extra) ships, what are the ships for,
          "(can i|i want to) be the {thing:_}"]
      - slots: {topic: sharing}
        examples: [can (two ships|two people|we both) (be on|share|go to) the same planet,
          "can i (go|land|fly) where (someone else|{player:_}) is", what if someone is already (there|on that planet),
          can i (push|kick|bump) someone off their planet, can we (share|swap) planets, can we start on the same planet]
      - slots: {topic: flying}
        examples: [how do (i|you) (fly|move), what does (fly|flying) mean, what's (a free|an empty) planet, how does (flying|moving) work,
          why (would|should) i fly, what's the point of (flying|moving)]
      - slots: {topic: distance}
        examples: [how far can (i|you) (fly|move), does it have to be the (next|nearest) planet, can i (fly|go) to any planet,
          how many (spaces|times) can i (move|fly), do i (fly|move) before or after (i roll|rolling), do i roll to move,
          can you fly after (you roll|rolling), can i fly twice]
      - slots: {topic: staying}
        examples: [do (i|you) have to (fly|move), (am i allowed to|can you) stay on the same planet, what if i don't want to move,
          is it okay to stay where i am, must we move every turn, what happens if i just roll]
      - slots: {topic: telling}
        examples: [do (i|we) (have|need) to tell you where (i|we) (fly|go), do you need to know (which planet i'm on|where the ships are),
          do we have to say (the planet|where we are), can i just move my ship without saying]
      - slots: {topic: forgot_to_fly}
        examples: [(we|i) forgot to (fly|move), oops i didn't move my ship first, i (meant|wanted) to fly before (i rolled|rolling),
          "{player:_} forgot to (fly|move)", what if you forget to fly]
      - slots: {topic: change_flight}
        examples: [can i change my mind about (where i flew|my planet), can i pick a different planet after i've flown,
          am i allowed to move again before i roll]
      - slots: {topic: where_to_fly}
        examples: [(where|which planet) should i (fly|go) to, (which|what) is the best planet, should i (fly or stay|move),
          which planet has the most, where's a good place to go]
      - slots: {topic: all_chips}
        examples: [what (happens|do we do) (when|if) all the chips are gone, can we run out of chips, what if there are no chips left]
      - slots: {topic: order}
        examples: [who (goes first|starts), how do we (decide|choose) who (starts|goes first), which way round do we (go|play),
          do we (go|play) clockwise, why does the youngest (start|go first), does the (oldest|youngest) go first, can we choose the turn order,
          what if we're the same age]
      - slots: {topic: turn}
        examples: [what do (i|you) do on (my|your|a) turn, how does a turn (work|go), what are the steps of a turn,
          when (is my turn over|does a turn end), what (comes|happens) after (flying|i fly), what do i do first on my go]
      - slots: {topic: cards}
        examples: [what are the (cards|hologram cards) for, what's a hologram, how many cards (are there|are in the box),
          what do the cards (do|mean|show)]
      - slots: {topic: slots}
        examples: [where do the cards go, what's a slot, how many cards (do we put out|go on the board), do the cards go face (up|down),
          what's the (board|little board) for, which slot is (number one|which), where do (the rest of the|the other) cards go,
          do we shuffle the cards]
      - slots: {topic: no_hand}
        examples: [how many cards (do i|do we each) (draw|get|take), do we (deal|hold) the cards, do i get my own card,
          when do (i|we) (draw|pick up) a card, do we each have a (different|secret) card]
      - slots: {topic: easy_cards}
        examples: [which cards should we use, (which|what) are the easy cards, which cards are (good|best) for (beginners|little ones),
          do we use all the cards, can we take (out|away) the hard cards, how many cards should beginners pick]
      - slots: {topic: new_card}
        examples: [what does new card mean, what (happens|do i do) (when|if) i (roll|get) new card, how do (i|you) (swap|change) a card,
          where does the old card go, where do i put the old one, when can we (change|swap) (a|the) card, where does the new card come from]
      - slots: {topic: swap_tip}
        examples: [which card should i (swap|change|get rid of), which (card|one) is best to (swap|lose), what should i swap,
          how do i choose which card to (replace|change), any tips on which card goes]
      - slots: {topic: must_swap}
        examples: [do i have to (swap|change) a card, can i keep all (three|the) cards,
          can i (swap|change) (two|all the|more than one) cards, who (chooses|picks) which card (goes|to swap), what if i don't want to swap,
          i don't want to (change|swap) any, can i swap any card i like]
      - slots: {topic: used_card}
        examples: [do we (change|replace|swap) the card after (a|the) search, what happens to the card after we've (searched|found it),
          does the winner (keep|get) the card, can the same card come up (again|twice), we already (did|searched for) this card,
          does the card stay there]
      - slots: {topic: stack}
        examples: [what if we run out of cards, what happens when the (stack|deck|pile of cards) is empty,
          do we (reshuffle|ever shuffle again)]
      - slots: {topic: die}
        examples: [what's on the (die|dice), how many sides does the (die|dice) have,
          what do the (pictures|symbols|faces) on the (die|dice) mean, what can (you|i) roll, how does the (die|dice) work, which dice do we use]
      - slots: {topic: odds}
        examples: [how many (asteroids|searches|flips) are on the (die|dice), what are the (odds|chances) of (an asteroid|a search),
          is (your|the) (die|dice) (fair|random|rigged), why do i (always|keep) (get|getting) asteroids, how often does a search come up]
      - slots: {topic: no_die}
        examples: [we (lost|can't find|haven't got) the (die|dice), do we need (a|the|our own) (die|dice), the (die|dice) is missing,
          who rolls the dice you or us, there's no dice in the box]
      - slots: {topic: dropped_die}
        examples: [it fell on the floor, the (die|dice) (fell|rolled|went) (off the table|under the sofa),
          it landed (crooked|wonky|on its edge), i dropped the dice, does it count if the dice falls off]
      - slots: {topic: roll_again}
        examples: [do i roll again, when do (i|you) (get to|have to) roll again, how many times (do|can) i roll,
          why (do i|does he|does she) (get to|have to) roll again, do i go again after (a flip|a new card|an asteroid|a search),
          is my turn over after a flip]
      - slots: {topic: flipping}
        examples: [what does flip mean, what (happens|do we do) (on|when you roll) a flip, how does flipping work,
          why do we (flip|turn over) the planets, what do the arrows mean, when do the planets (flip|get turned over)]
      - slots: {topic: flip_occupied}
        examples: [do (i|we) flip (my planet|the one i'm on) too, does a planet with a ship on it (flip|turn over),
          do we flip the (ones|planets) (we're on|with ships), does my planet get (flipped|turned over), why (doesn't|didn't) my planet flip,
          do i (turn|flip) mine over too, can you flip an occupied planet]
      - slots: {topic: damage}
        examples: [what does (an|the) asteroid do, what happens (if|when) (i|you) (roll|get|hit) an asteroid,
          what does (damaged|the red side) mean, why is my ship (red|upside down), are asteroids bad, what's an asteroid, my ship is broken]
      - slots: {topic: second_asteroid}
        examples: [what (happens|if i get) (with|if i roll) (two asteroids|another asteroid), what does a second asteroid do,
          do the (two|2) asteroids have to be in a row, does an asteroid from last turn count, why (did my turn end|is my turn over),
          can my ship (blow up|be destroyed), what if i'm already damaged and get hit again]
      - slots: {topic: repair}
        examples: [how do (i|you) (fix|repair) (my|a) ship, when (does my ship get|is it) (fixed|repaired),
          how long (is my ship|am i|does it stay) (broken|damaged), can (a damaged ship|you) (fly|move) (when damaged|after a repair),
          when do i turn my ship back over, do i miss a turn (for|after) an asteroid, do i still roll when i'm being repaired]
      - slots: {topic: damaged_search}
        examples: [can i (still search|still look|join the search) (with a broken ship|if i'm damaged),
          does a damaged ship (still search|get chips), do i lose (points|a chip|rings) for an asteroid, can you win a chip when your ship is red]
      - slots: {topic: search}
        examples: [how does (a|the) search work, what do we do (in|during) a search, what does search mean, how do (we|i) search,
          what happens when the alarm goes, when do we start (looking|searching)]
      - slots: {topic: search_number}
        examples: [what does the number on the (die|dice) mean, what does search (one|two|three) mean, how do we know which card to look for,
          do we look for all three cards, can i choose which card we search for]
      - slots: {topic: who_searches}
        examples: [does everyone search or just me, do we all (look|search) at the same time, (which|what) planet do i (search|look on),
          can i look on (other|someone else's|a different) (planet|planets), where (do|should) i look, "can i (look|search) on {player:_}'s planet",
          do i search when it's not my turn, do we all look for the same thing, can i move during a search]
      - slots: {topic: search_end}
        examples: [(when|how) does (a|the) search (end|stop), who (says|decides) when (we stop|the search is over),
          how do we (stop|end) a search, what do i say when i'm (done|finished), what happens when the time runs out,
          can we stop before the timer ends, can anyone say done]
      - slots: {topic: helping}
        examples: ["can (i|we|grown ups) help (each other|the little one|{player:_})", is helping allowed, can mummy help me look,
          are we allowed to (point|give clues), do we work together]
      - slots: {topic: cant_find}
        examples: [there aren't any on (my planet|mine), what if there (aren't any|are none) on my planet, where (is it|are they) hiding,
          is it on every planet]
      - slots: {topic: out_of_rings}
        examples: [what if i (run out of|need more) rings, can i (borrow|have) more rings, what if i find more than i have rings,
          what's the most i can (find|ring), i found more but i've no rings left]
      - slots: {topic: rings}
        examples: [what are the rings for, where do (i|we) put the rings, what do (i|we) do with the (rings|little circles),
          how do (i|you) mark what (i|you) (find|found), what's a ring]
      - slots: {topic: ring_share}
        examples: [how many rings are (there|in the box) altogether, how many rings (would we get|do you get) with (two|three|four) players,
          how many rings come with the game]
      - slots: {topic: spare_rings}
        examples: [there's (one|a) ring left over, what do we do with the (extra|spare|leftover) (ring|rings),
          who gets the (extra|last) ring, the rings don't (divide|share out) evenly]
      - slots: {topic: rings_back}
        examples: [do (we|i) (get|take) (our|my) rings back, do the rings stay on the planet, when do we pick up the rings,
          do we (take|clear) the rings off (now|after a search), do i lose my rings]
      - slots: {topic: wrong_ring}
        examples: [what if i (ring|put a ring on) the wrong thing, is there a penalty for a wrong ring,
          do (i|you) lose points for (a mistake|wrong ones), can i move a ring (once it's down|after i put it down), do wrong rings count]
      - slots: {topic: whole_rings}
        examples: [one and a half, "{ring_number:_} and a half", can i put two rings on (one|the same) thing, what if two are in one ring,
          can one ring count (twice|for two)]
      - slots: {topic: judging}
        examples: [who decides (what counts|if a find counts|arguments), what (if|happens when) we (disagree|argue),
          does it have to (look|be) exactly (like the card|the same), do similar things count, how strict (should we be|are the rules),
          who checks the rings, who's the judge, does it have to be the same colour]
      - slots: {topic: scoring}
        examples: [how (do you|do i|do we) (score|get points|get a chip), who (gets|wins) (a|the) chip, how does (scoring|counting) work,
          do i get a (point|chip) for (each|every) ring, what happens after (a|the) search, does second place get anything,
          how many chips does the winner (get|draw), can i win a chip when it's not my turn]
      - slots: {topic: chips}
        examples: [what's a chip, what are the (chips|tokens) for, what do the chips do, what do i do with my chip,
          are chips the same as points]
      - slots: {topic: tie}
        examples: [what (happens|do we do) (if|when) (we tie|there's a tie|it's a draw),
          what if (we both|two people) (find|get|have) the same (number|amount), who gets the chip (in|if it's) a tie, do we both get a chip,
          who draws first in a tie, is there a tie breaker for a search]
      - slots: {topic: none_found}
        examples: [what (if|happens if) nobody finds (any|anything), does anyone get a chip if we all (get zero|find none),
          what if we all have nothing, do you get a chip for (zero|nothing)]
      - slots: {topic: chip_count}
        examples: [how many chips are (there|in the box) (altogether|in all), how (much|many points) is a chip worth,
          what are the chips worth, what's the most points you can get, are all the chips (the same|worth one), how many artoo chips are there]
      - slots: {topic: chip_setup}
        examples: [where do the chips go, do we (need|shuffle|get out) the chips, do the chips go face (up|down),
          do we draw the chips or do you, what do we do with the chips at the start]
      - slots: {topic: r2d2}
        examples: [what (happens|does it mean) (if|when) (you|someone) (get|gets|draws) artoo, (how much|how many points) is artoo worth,
          what does (artoo|the droid chip|the robot chip) do, do you (win|automatically win) if you get artoo, why did the game (end|stop),
          what's special about artoo, does artoo end the game]
      - slots: {topic: r2d2_tie}
        examples: [what if artoo comes (out|up) (in|during) a tie, do the (others|other tied players) still draw after artoo,
          why didn't i get (my|a) chip when we tied, does everyone get a last turn after artoo]
      - slots: {topic: where_is_r2d2}
        examples: [(where|which chip) is artoo, when (will|does) artoo (come|come out|turn up), is artoo (next|the next chip),
          do you know where artoo is hiding, i (want|hope i get) artoo]
      - slots: {topic: shared_win}
        examples: [what if (we|two people) (have the same points|are tied|tie) at the end, can (two people|we both|more than one person) win,
          can the game end in a (draw|tie), is there a tie breaker at the end]
      - slots: {topic: head_start}
        examples: [what's a head start, how does the head start work, "why does {player:_} never win",
          "(the little one|{player:_}) (never finds any|keeps losing|can't keep up)", how (can|do) we make it fairer for (the youngest|little ones),
          it's not fair the grown ups always win]
      - slots: {topic: last_round}
        examples: [what (does last round mean|happens in the last round), how (can|do) we (finish early|make the game shorter),
          what if we have to stop before artoo, is there a way to end it sooner]
      - slots: {topic: options}
        examples: [what (options|settings|house rules) are there, what can we change, can we change the rules, how do i change the timer,
          are there other ways to play]
      - slots: {topic: fixing}
        examples: [how do (i|we) (fix|correct|change) a (count|score|wrong number), what if (i|we) (count|counted|say it) wrong,
          can we change (a count|the score) afterwards, the (score|count) is wrong, you've got the (points|scores) wrong]
      - slots: {topic: missing}
        examples: [(we've lost|we are missing) (a ring|some rings|some chips|a ship|a card), (a ring|a ship|one of the pieces) is missing,
          we (only have|haven't got all) (fifteen|the) rings, we've only got five planets, the dog ate a (ring|chip),
          can we use something else for rings]
      - slots: {topic: tips}
        examples: [(any|have you got any) (tips|advice), what's (a good|the best) (strategy|way to search),
          how (can|do) i (get better|find more|find them faster), is there a trick to it]
      - slots: {topic: variants}
        awaiting: [variant]
        examples: [what's the difference, which is (easier|better), what do (they|those) mean]
      - slots: {topic: order}
        awaiting: [youngest]
        examples: [why does (it|that) matter, why do you (ask|want to know)]
      - slots: {topic: cant_find}
        awaiting: [search]
        examples: [i can't (find|see) (any|it|one), there's (nothing|none) here, i don't see any, it's not on my planet,
          "{player:_} can't find any", this one's too hard to find, it's too hard]
      - slots: {topic: out_of_rings}
        awaiting: [search]
        examples: [i've (run out of|used all my|got no more) rings, i need more rings, "{player:_} is out of rings"]
