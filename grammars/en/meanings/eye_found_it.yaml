# What players say to move Eye Found It on. Their questions are in the other parts of this file.
stand_ins: {player: sam, thing: lightsaber, scene: hoth, artoo: artoo}
synonyms:
  - ring rings hoop hoops circle circles
  - chip chips token tokens
  - die dice
  - ship ships spaceship starship rocket
  - card cards hologram holograms
  - planet planets world worlds
  - asteroid asteroids meteor meteorite rock rocks
  - damaged broken busted smashed wrecked
  - repair repaired fix fixed mend mended
  - swap replace exchange switch
  - search searching hunt hunting
  - youngest littlest smallest
  - beginner beginners
  - expert experts

intents:
  # Setting up
  set_variant:
    data:
      - slots: {variant: beginner}
        examples: [beginner please, let's do the (easy|easier|beginner) (one|version|game), we're (all|only|just) beginners,
          can we (switch|change|go back) to (beginner|easy), we'd better start with beginner, i meant beginner, not expert beginner]
      - slots: {variant: beginner}
        awaiting: [variant]
        examples: [the (easy|easier|easiest|simple|normal|baby) one, easy please she's only four, we've never played (before|this), it's our first (time|game|go),
          we're (new|new to this|still learning|not very good), the kids are (little|small|young), something (easy|gentle) for the little ones, not (the hard one|expert|too hard),
          keep it simple, the one for (little kids|children), beginner because he's only five, start us off easy, we're not experts, whichever is easier, nice and easy]
      - slots: {variant: expert}
        examples: [expert please, let's do the (hard|harder|expert) (one|version|game), we're (all|total) experts,
          can we (switch|change|move up) to (expert|hard), i meant expert, let's try expert this time, not beginner expert]
      - slots: {variant: expert}
        awaiting: [variant]
        examples: [the (hard|harder|hardest|difficult|tricky|grown up) one, we've played (loads|lots of times|before), we're (really good|pros|brilliant) at this,
          give us a challenge, make it (hard|difficult), we'll use all the cards, not (the easy one|beginner), expert because we're good at it, we're not beginners, beginner is too easy]
  player_total:
    data:
      - awaiting: [players, same_players, youngest, variant]
        examples: ["there are [only|just] {player_total:count} of us [today|playing]", "we've got {player_total:count} (players|people|kids)", "it's a {player_total:count} player game",
          "just the {player_total:count} of us", "{player_total:count} (people|kids|children) are playing", "all {player_total:count} of us want to play"]
  use_colours:
    data:
      - examples: [let's just use (colours|colors), call us by our (ships|colours), we'll go by ship colours, we don't want to (say|use) our names, just give us colours]
  names_again:
    data:
      - examples: [we want to use our real names, you got (the names|our names|my name|her name|his name) wrong, that's not (my|her|his) name, those aren't our names,
          can we (do|say) the names again, let's start the names over, we don't want (colours|to be colours), (the|those) names are wrong, you said my name wrong, i want (a different|to change my) name]
  youngest:
    data:
      - examples: ["{player} is the (youngest|littlest|baby of the family)", "the youngest (one|player) is {player}", "let {player} (go first|start)", "{player} (should|can|wants to) (start|go first)",
          "{player} is younger than {player:_}", "actually {player} is younger"]
      - awaiting: [youngest]
        examples: ["that would be {player}", "that's (our|little) {player}", "(definitely|probably|obviously) {player}", "{player} (he's|she's) only {age:_}", "{player} is he's {age:_}",
          "{player} because (he's|she's) (the smallest|still little|in nursery)", "it's {player} by (a mile|a year|ten minutes)", "{player} by {age:_} (years|months|minutes)", "i think it's {player}",
          "{player} just turned {age:_}", "me i'm {player}", "{player} is the little one", "{player} was born last", "my little (brother|sister) {player}", "it's {player} not {player:_}",
          "they're twins so let's say {player}", "{player} is going to be {age:_} next week", "start with {player}", "{player:_} is (older|bigger) than {player}"]
      - awaiting: [youngest]
        examples: ["me i'm {age:_}", "i'm only {age:_}", i'm the (youngest|littlest), my little (brother|sister) is, (she|he) is, i want to go first, the baby]
  name_player:
    data:
      - awaiting: [confirmation]
        examples: ["{player}'s (is|count is|number is) wrong", "you got {player}'s (wrong|number wrong)", "ask {player} again", "{player} needs to count again"]
  ready:
    data:
      - examples: [we're ready, (okay|all) ready now, what's the next step]
      - awaiting: [layout]
        examples: [(okay|we've) done that, (that's|it's) all (done|set up|laid out|sorted), we're all set, the (planets|cards|ships) are (out|down|ready|in place), we've (laid|put|set) (them|everything|it all) out,
          we've (shuffled|shared them out), everyone's got their rings, we've (got|taken) our rings, the cards are in the slots, did that what's next, finished setting up, good to go, all sorted,
          go on to the next bit, everything's on the table, the ships are on the planets, i've got mine, we already did that]
      - awaiting: [players]
        examples: [that's (everyone|all of us|the lot|everybody playing), (nobody|no one) else is playing, (just|only) us, there's nobody else, that's all the players, no more players, it's just the two of us]
      - awaiting: [roll, card]
        examples: ["we've (flipped|turned) them [all] over", the planets are (flipped|turned over), i've turned my ship over, my ship's red side up now, okay done that, they're all flipped]
      - awaiting: [rings]
        examples: [that's (everyone|everybody|all the counts)]
  skip_lessons:
    data:
      - examples: [skip the (instructions|rules|tutorial|explanation|set up), we (already|all) know how to play, we know (all this|the rules|what to do), you don't (need|have) to explain,
          no more (lessons|instructions), stop explaining everything, just (start|get on with) the game, we've played this before skip ahead, we don't need the rules, we know how to set (it|everything) up, it's all set up already let's just play]
  "yes":
    data:
      - awaiting: [same_players]
        examples: [(same|the same) (players|people|lot|team) (again|as before), it's (us|all of us) again, same as (last time|before|yesterday), still us, nothing's changed, everyone's (still here|playing again)]
      - awaiting: [confirmation]
        examples: [those are the right (numbers|counts), that's what we (got|found), the counts are (right|fine), draw the chip, give (me|her|him) the chip, let's see the chip, that's all correct go on]
  "no":
    data:
      - examples: [no thanks that's enough, no we've had enough for today]
      - awaiting: [same_players]
        examples: [(different|new|other) (players|people) (today|this time), it's somebody (else|different) now, we've got different people, not the same (people|players), we want to change the players]
      - awaiting: [confirmation]
        examples: [those (numbers|counts) are wrong, you've mixed (them|us) up, we (counted wrong|miscounted|need to count again), can we (recount|count again), let's do a recount, it's the other way round, that's not what (i|we) (got|found)]
  dont_know:
    data:
      - awaiting: [rings]
        examples: [(lots|loads|millions|tons), i found (lots|loads|so many|a few|some), i (can't|lost) count, i haven't counted yet, a whole bunch, this many, i got (loads|a lot) of them]
      - awaiting: [variant, youngest]
        examples: [you (choose|pick|decide), we don't (mind|care), whatever you think, not sure what do you (recommend|think), (we're|they're) (twins|the same age)]

  # A turn
  roll:
    data:
      - examples: [roll the (die|dice) for (me|us|her|him), can i roll now, i'm ready to roll, (throw|shake|spin) the dice, you (roll|do the dice), let's see what i get, give it a (roll|whirl),
          roll it again, go again, do another roll, "roll for {player:_}", "{player:_} wants to roll", we've flipped them so roll again, swapped it now roll, i'm not flying just roll,
          come on lucky dice, time for the dice, it's my turn roll please, i'm staying here so roll, no flying this time just roll]
  rolled:
    data:
      - examples: ["i (rolled|got|threw) a {face}", "it landed on {face}", "{player:_} (rolled|got) a {face}", "(he|she) (rolled|got) the {face}", "oh no not another {face}", "the dice is showing {face}", "yay it's a {face}"]
      - slots: {face: flip}
        examples: [i got the one with the arrows, it's the (turny|spinny|flippy) one, the dice shows two arrows going round, i rolled the planet with an arrow]
      - slots: {face: asteroid}
        examples: [i got the (rocks|rocky one|boulders), it's the one with the (rocks|stones), i got hit by a rock, the dice shows (rocks|an explosion)]
      - slots: {face: new_card}
        examples: [i got the (card|cards) picture, it's the one with a card on it, the dice shows a (card|rectangle), i rolled the one where you change a card]
      - slots: {face: search}
        examples: ["i (rolled|threw) a search {slot_number:slot}", "{player:_} rolled a {slot_number:slot}", "(he|she) rolled a {slot_number:slot}", "the dice says search card {slot_number:slot}", "it's the alarm with a {slot_number:slot} on it"]
  fly:
    data:
      - examples: ["i (want|would like) to go to planet {planet_number:planet}", "{player:_} (is going|flies|wants to go) to planet {planet_number:planet}", "take my ship over to number {planet_number:planet}",
          "i think i'll try planet {planet_number:planet} this time", "(no|actually) make that planet {planet_number:planet}", "i changed my mind planet {planet_number:planet} instead", "i'm going on the {death_star:planet}",
          "{player:_} is off to the {death_star:planet}", "i (want|would like) to go to {scene:planet}", "{player:_} (is going|flies|wants to go) to {scene:planet}", "set a course for {scene:planet}", "i'll try {scene:planet} this time",
          "(he's|she's) (flying|moving) to {scene:planet}", "i (want|would like) to go to the {scenery:planet} (one|planet)", "{player:_} is (going|flying) to the {scenery:planet} (one|planet)", "put me on the planet with the {scenery:planet}"]
      - awaiting: [roll]
        examples: [i want to (fly|move) (somewhere|somewhere else|my ship), i'm (going|flying) to (this|that) (one|planet), i'll go over (here|there), i want a different planet]
  stay:
    data:
      - examples: [i'll stay where i am, i like (it here|this planet), i'm not (moving|going anywhere), "{player:_} (is staying|wants to stay) (put|there)", (he's|she's) staying where (he|she) is,
          i don't want to (fly|move) this time, leave my ship where it is, i'm happy on this one, "i'm staying on {scene:_}", no need to fly, i'll keep this planet]
  place_ship:
    data:
      - examples: ["{player}'s ship is (on|at) (planet|number) {planet_number:planet}", "{player} (started|is starting|is sitting) on planet {planet_number:planet}", "{player} is on the {death_star:planet}",
          "{player}'s ship is on {scene:planet}", "{player} is on the {scenery:planet} (one|planet)", "my ship's already on planet {planet_number:planet}"]
  replace_card:
    data:
      - examples: ["get rid of (card|number) {slot_number:slot}", "i'll (swap|change) the {slot_ordinal:slot} (card|one)", "{player:_} wants to (swap|change) card {slot_number:slot}", "card {slot_number:slot} is too hard take it away",
          "let's (get rid of|swap|lose) the {thing:label}", "i don't want the {thing:label} card", "the {thing:label} can go", "(bye bye|goodbye) {thing:label}"]
      - awaiting: [card]
        examples: [i've (swapped|changed|replaced) (it|one|a card), i'll swap (this|that) one, we put a new card (down|in), okay the new card's in]
  skip_turn:
    data:
      - examples: [skip (my|his|her|this) (turn|go), i'll (pass|sit this one out), i don't want (my|a) (turn|go), (move|go) on to the next (player|person), let the next person go, just skip (him|her),
          "skip {player}'s (turn|go)", "{player} is (sitting this one out|missing a turn|going to pass)", "{player} doesn't want (his|her) (go|turn)", "{player} is (in the toilet|on the phone|busy|asleep) so skip (him|her)",
          "{player} will miss this (turn|go|round)", "can we skip {player} [for now|this time]", "{player} has gone to the loo skip (his|her) go", "leave {player} out just this (once|turn)", "pass on {player}'s turn"]
      - awaiting: [rings, roll]
        examples: ["{player} (is|has fallen) asleep", "{player} (wasn't|isn't) (searching|looking|here)", "{player} sat that one out", "{player} is out of the room"]
  set_turn:
    data:
      - examples: ["(it's|it should be) {player}'s (turn|go)", "no it's {player}'s turn not {player:_}'s", "you (skipped|missed|forgot) {player}'s (turn|go)", "{player} hasn't had (his|her) (turn|go)", "let {player} go (now|next)", "(go|skip ahead) to {player}'s turn"]

  # The search
  search_done:
    data:
      - examples: [we're all (done|finished) looking, (stop|end) the search now, everyone stop (looking|searching), that's (enough|long enough) (looking|searching), we've found (them all|all there is), everyone's finished,
          nobody can find any more, time's up everyone, i'm calling it, (let's|time to) count (them|the rings), we're ready to count, hands off everybody, okay that's it stop looking, the search is over]
  player_done:
    data:
      - awaiting: [search]
        examples: ["{player} (is|has) (done|finished) [already]", "{player} has found all of (his|hers)", "{player} says (he's|she's) (done|finished)", "{player} has (stopped looking|given up)",
          "i'm done but {player:_} (isn't|is still looking)", "{player} is finished but the others aren't"]
  found_it:
    data:
      - awaiting: [search]
        examples: [(found|got) one, i (found|got|see) another one, there's (one|another), i can see (one|it), (here|there) it is, look i found it, ooh another, it's (behind|under|next to) the (tree|rock|ship),
          "i (found|see) a {thing:_}", "there's a {thing:_}", "{player:_} found one", i'm finding loads, where (is it|are they), (i'm|we're) still looking, that's mine, move your hand]
  more_time:
    data:
      - examples: [(i|we) need (more time|longer|a bit longer), give us (extra|a bit more) time, "give us another {duration:seconds}", "can we have {duration:seconds} more to (look|search)"]
      - awaiting: [search, rings]
        examples: [(i'm|we're) not (done|finished) yet, wait (i|we) (haven't|hadn't) finished, "{player:_} (isn't finished|needs longer|needs more time)", don't stop (yet|the search), just a (bit|little) longer,
          that wasn't (long enough|enough time), can we keep (looking|searching), add some time, "{duration:seconds} more please", "add {duration:seconds}"]
  rings:
    data:
      - examples: ["{player} (found|got|spotted|has) {ring_number:count} [rings|of them]", "i (found|got|counted) {ring_number:count} [rings|of them]", "i found {ring_number:count} {thing:_}", "{player} found {ring_number:count} {thing:_}",
          "(wait|sorry) {player} actually (had|found) {ring_number:count}", "we (forgot|counted wrong) {player} found {ring_number:count}", "{player} had {ring_number:count} not {ring_number:_}",
          "change {player}'s count to {ring_number:count}", "{player} should have been {ring_number:count}", "in the last search {player} (had|found) {ring_number:count}", "{player} really only had {ring_number:count} last time"]
      - awaiting: [rings]
        examples: ["(he|she) (found|got|has) {ring_number:count}", "i think it's {ring_number:count}", "only {ring_number:count} this time they were hard to see", "{ring_number:count} and they were really well hidden",
          "{ring_number:count} i'm winning", "i've got {ring_number:count} rings on mine", "there were {ring_number:count} on my planet", "(he|she) says {ring_number:count}", "{ring_number:count} if you count the little one", "{ring_number:count} but one might not count", "let me count {ring_number:count}"]
      - slots: {count: 0}
        awaiting: [rings, confirmation]
        examples: [(i|he|she) (didn't|couldn't) (find|see|get) any, i can't find any, there (weren't|aren't) any on (my planet|mine), not a (single one|sausage|thing), (i|he|she) (found|got) (nothing|none), nothing at all this time,
          no luck, none for me, i haven't got any, my planet didn't have any, a big fat zero, "{player} (didn't|couldn't) (find|get) any", "nothing for {player}", "{player} came up empty", "{player} hasn't got any"]
  fix_count:
    data:
      - awaiting: [rings, confirmation]
        examples: ["(sorry|oops) i meant [to say] {ring_number:count}", "no (he|she) was counting (he's|she's) got {ring_number:count}", "i said {ring_number:count} not {ring_number:_}", "that should have been {ring_number:count}",
          "i (miscounted|counted wrong) it's {ring_number:count}", "the last one was {ring_number:count}", "change that to {ring_number:count}"]
  adjust_rings:
    data:
      - examples: ["{player} (found|spotted|has) (another|an extra) (one|ring)", "we missed one of {player}'s", "add (one|a ring) (to|for) {player}", "give {player} (one more|another) ring", "{player} had {ring_number:count} more rings"]
      - slots: {fewer: true}
        examples: ["take (one|a ring) (off|away from) {player}", "one of {player}'s (doesn't count|is wrong|isn't right)", "knock {ring_number:count} off {player}'s count", "{player} (loses a ring|has one less)", "one fewer for {player}"]
  same_rings:
    data:
      - awaiting: [rings]
        examples: [(i|he|she) got the same, same (here|for me|again|number), me as well, (he|she) got the same as (her brother|his sister|me), "(i|he|she) (got|found) the same as {player:like}", "as many as {player:like}", "{player} (got|found) the same as {player:like}", "i tied with {player:like}"]
  all_rings:
    data:
      - awaiting: [rings]
        examples: [i used (all|every one of) my rings, (i've|he's|she's) got no rings left, all of (them|mine), (i|he|she) ran out of rings, "{player} used (them all|all her rings|all his rings)"]
  rings_each:
    data:
      - examples: ["we (all|both|each) (got|found) {ring_number:count}", "it's {ring_number:count} (each|all round|apiece)", "everyone has {ring_number:count} rings"]
      - slots: {count: 0}
        awaiting: [rings, confirmation]
        examples: [(nobody|none of us|neither of us) (found|got|could find) (any|anything), we all got (nothing|none), we couldn't find any, there weren't any on any of the planets, zero all round]
  most_rings:
    data:
      - examples: ["{player:players} (found|got|had) the most [rings]", "{player:players} won (that|the last) (search|round)", "{player:players} and {player:players} (tied|both had the most)", "it (is|was) a tie between {player:players} and {player:players}"]
      - awaiting: [rings, confirmation]
        examples: ["{player:players} (beat us all|wins this one|gets the chip)", "{player:players} found more than (me|anyone)"]
  chip_drawn:
    data:
      - slots: {chip: point}
        awaiting: [chip]
        examples: [(just|only) (a normal|an ordinary|a plain) (one|chip), it's not (him|the droid|the robot), it's worth one, a one pointer, just a point, (he|she) got a normal one, no droid, the boring kind]
      - slots: {chip: r2d2}
        awaiting: [chip]
        examples: [it's (him|the droid|the little robot), i got the (special|three point|blue robot) (one|chip), it's worth three, we found the droid]
      - slots: {chip: point}
        examples: [it (wasn't|was not) artoo after all, "it was only (one point|a normal chip)"]
      - examples: ["(wait|actually) (my|that|the last) chip was {chip}", "{player}'s chip was {chip}", "(he|she) drew {chip}"]
  give_chip:
    data:
      - examples: ["give {player} (a|another|one more) (point|chip)", "{player} should (get|have got) a (chip|point) too", "you forgot {player}'s (chip|point)",
          "that's not right {player} had a (chip|point) too", "{player} (deserves|is owed|is missing) a (chip|point)",
          "add a point to {player}'s score", "(move|give) {player:giver}'s chip to {player}", "that wasn't {player:giver}'s (chip|point) it was {player}'s", "{player:giver} wants to give {player} a chip"]
      - slots: {latest: true}
        examples: ["that (chip|point) (belongs to|was meant for|should have gone to) {player}", "the last (chip|point) was really {player}'s", you gave the (chip|point) to the wrong (person|player), "{player} should have had that chip",
          "the chip should go to {player} not {player:_}"]
  take_chip:
    data:
      - examples: ["take a (point|chip) (off|away from) {player}", "{player} (shouldn't have got|didn't earn) that (chip|point)", "{player} has one (chip|point) too many", "you gave {player} too many (points|chips)", "{player} didn't really win that (one|chip)", "(remove|put back) {player}'s last (chip|point)", "{player} loses a (point|chip)"]
  set_points:
    data:
      - examples: ["{player} should have {ring_number:count} (points|chips)", "{player}'s score (should be|is really) {ring_number:count}", "(change|fix|set) {player}'s score to {ring_number:count}", "{player} has {ring_number:count} points not {ring_number:_}", "i should have {ring_number:count} points"]

  # People
  add_player:
    data:
      - examples: [(someone|somebody) else wants to (play|join in), we've got (another|a new|one more) player, can (my sister|my brother|my friend|another person) (join|play too), we need to add (a player|someone),
          i want to (join in|play too), (deal|count) me in, there's one more of us now, (she|he) wants to join the game, make room for one more, we forgot (somebody|a player),
          "{usual_name:player} (has just got home|is here now|just arrived) and wants to play", "can we (add|include) {usual_name:player}", "{usual_name:player} would like to join us", "(give|get) {usual_name:player} a ship too",
          "we forgot {usual_name:player} (he's|she's) playing too", "put {usual_name:player} in the game"]
  remove_player:
    data:
      - examples: ["{player} (has|needs) to (go to bed|go home|leave|go to work|have a bath)", "{player} (isn't|is not) playing (anymore|now)", "{player} doesn't want to play anymore", "(take|leave|count) {player} out of the game",
          "{player} (has had enough|quit|is giving up|is dropping out)", "{player} has (gone|left|wandered off) and isn't coming back", "we're (carrying on|playing) without {player}", "it's {player}'s bedtime", "{player} is off to (bed|football|make dinner)", "{player} is (going for|having) a (nap|lie down|bath)",
          "(remove|drop|delete) {player}", "{player} is (done|finished) playing", "{player}'s mum is here to pick (him|her) up", "{player} is tired and wants to stop",
          (someone|one of us) (is leaving|has to go), "(take|count) me out [of the game]", (she|he) (isn't playing anymore|has to go to bed), you lot carry on without me, we're down a player]
  rename_player:
    data:
      - examples: ["(change|fix) {player}'s name", "{player} wants a (different|new) name", "you're (saying|getting) {player}'s name wrong", "someone else is taking over from {player}", "stop calling (me|her|him) {player}"]

  # Options
  set_timer:
    data:
      - slots: {seconds: 0}
        examples: [(turn|switch) the timer off, we don't (want|need|like) (a|the) (timer|countdown), can we play without (the timer|a time limit), no (time limit|countdown) please, get rid of the (clock|timer), the timer is (stressing|scaring) (her|him) turn it off, let us search as long as we like]
      - examples: ["(set|change|put) the (timer|countdown) (to|at) {duration:seconds}", "can we have {duration:seconds} (for each search|to search each time)", "(each search|the searches) should (be|last) {duration:seconds}", "make it {duration:seconds} a search", "let's do {duration:seconds} searches",
          (turn|put) the timer back on, we want (a|the) timer again]
      - slots: {direction: up}
        examples: [make the (timer|searches) longer, the timer is too (short|fast|quick), give us more time (for each|in every) search, we never have enough time to search]
      - slots: {direction: down}
        examples: [make the (timer|searches) shorter, the timer is too (long|slow), give us less time to search, the searches go on too long]
      - slots: {any_timer: true}
        examples: ["set a timer for {duration:seconds}", "(start|put on) a {duration:seconds} timer for the (pasta|oven|pizza)", "can you time {duration:seconds} for me"]
  head_start:
    data:
      - examples: ["(give|let) {player} [have] a head start", "let {player} start (looking|searching) (first|early|before us)", "{player} needs (extra time|an advantage) because (he's|she's) little", "make it easier for {player}", give the (little one|youngest) a head start]
      - slots: {wanted: false}
        examples: [no more head starts, (turn off|stop|take away) the head start, "{player:_} doesn't need a head start anymore", everyone starts (together|at the same time) from now on]
  real_chips:
    data:
      - examples: [we want to use (the real|our own) chips, we'll (draw|pick) the chips ourselves, we've got the (actual|real) (chips|tokens) here, let (us|the kids) pick the chips, can we use the chips from the box]
      - slots: {wanted: false}
        examples: [you (draw|do|pick) the chips, we don't want to use the real chips, you keep track of the chips for us, go back to your chips]
  real_die:
    data:
      - examples: [can we (use|roll) (our own|the real) (die|dice), i want to roll it myself, we'll roll the dice ourselves, we've got the dice from the box, do we have to use your dice, how do i tell you what i rolled, don't roll for me i'll do it]
  late_droid:
    data:
      - examples: [make the game (last|go on) longer, we want a longer game, keep (the droid|artoo|artoo) out at the start, don't let artoo come out too (soon|early), put artoo near the bottom]
  auto_roll:
    data:
      - examples: [keep rolling (by yourself|automatically), roll again without (asking|being told), do the rerolls for us automatically]
      - slots: {wanted: false}
        examples: [stop rolling (by yourself|automatically), wait for us before you roll, only roll when we (ask|say)]
  last_round:
    data:
      - examples: [let's make this the (last|final) round, one more (round|turn each|go each) and then (bed|we stop|it's dinner), it's (nearly|almost) bedtime so last round, everyone gets one last (turn|go),
          it's bedtime we have to finish, we need to (wrap|finish) (up|this up) soon, can we (finish|end) after this round, last (turns|goes) everybody]
      - slots: {wanted: false}
        examples: [(cancel|forget) the last round, it's not the last round after all, we can (keep playing|stay up) after all, let's play to the (end|proper end) instead]
  finish:
    data:
      - examples: [let's (stop|finish) (here|now) and see who (won|wins), end (it|the game) now and (count|add up) the (points|scores), we have to stop so who's the winner, (call it|finish) with the scores as they are, just (pick|declare) the winner now]

  pause:
    data:
      - examples: ["wait for {player:_}", "{player:_} (is going to|needs|is in) the (toilet|loo|bathroom)", "hang on {player:_} isn't (here|back|ready)", (hang on|wait) (the dog|the baby|someone) knocked (the rings off|the table|it all over),
          (wait|hold on) (i dropped|i can't find) my rings, (hang on|wait) i'm (counting|still counting|choosing a planet), wait we're still (flipping|turning) the planets]
  chat:
    data:
      - slots: {topic: happy}
        examples: ["well done {player:_}", "(good|great) (job|spotting|game) {player:_}", "(yay|hooray) i got a chip", "(go|come on) {player:_}", that was a (good|fun) game, "congratulations {player:_}"]

  # What is on the table
  label_card:
    data:
      - examples: ["card {slot_number:slot} (is|shows|has) a {thing:label} on it", "the {slot_ordinal:slot} card is the {thing:label}", "the new (card|one) is a {thing:label}"]
      - awaiting: [search]
        examples: ["(oh|ooh) it's the {thing:label} (one|card)", "we (have|need) to (find|look for) the {thing:label}", "it's a picture of a {thing:label}", "everyone look for {thing:label}"]

none: [pass me (that card|the rings|the crisps), don't (touch|knock) the planets, sit down please, whose ring is this, stop throwing the rings, i like your ship,
  get the cat off the table, put your shoes on, we're flying to spain on friday, i found my (socks|keys|glasses), do you want some chips, can i have a sausage roll, the phone is ringing, stay in your seat,
  search for a recipe, have you done your homework, she's coming to play tomorrow, don't roll it yet, don't skip my turn, "{player} is not leaving", "{player} sit still", "{player} stop it", "{player} eat your dinner",
  "{player} is really tall", "where is {player}'s coat", "ask {player}", "don't give {player} a chip", turn the light on, he rolled off the sofa, i'm going to the shop]
