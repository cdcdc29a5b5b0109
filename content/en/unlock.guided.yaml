# What the assistant says around a guided adventure's own story.
guided:
  how: "I'll set one puzzle at a time. You can always say: read the clues again. Or: clue two. Or ask for a hint."
  how_gentle: "When you know an answer, say {wake_word}, and tell me. If you're stuck, say: {wake_word}, help."
  or_hint: Or ask for a hint.
  ask: What's your answer?
  line: "Clue {number}."
  lines: {one: There's only one clue., other: "There are {count} clues."}
  leader: ["{name}, this one's yours.", "Your turn, {name}.", "Over to you, {name}."]
  right: [That's it!, Exactly right!, Yes!, Spot on!, You've cracked it!, Just so!, Well worked out!]
  well_done: [Yes!, Hooray!, You got it!, Well done!, That's right!, Clever you!, Brilliant!, Super!, Wonderful!, Good finding!]
  not_quite: [Good try! Not that one., "Hmm, not that one.", Nearly! Have another look.]
  not_it: ["Not the {thing}.", "Good try, but not the {thing}."]
  name_it: ["I can't see your pictures, so tell me what it's called.", "I don't know that word for it. Try another!"]
  name_it_or_help: "Try just one word. Or say: help."
  ways: "Give me just your answer. Or say: read the clues again. Or: hint."
  want_a_hint: Would you like a hint?
  not_there: I can't find that one.
  found: ["Yes, the {things}!", "The {things}, yes!", "You found the {things}!"]
  found_already: "You've found the {things} already."
  what_else: What else?
  dial_next: "{dials}. And the {dial}?"
  no_code: This puzzle doesn't need a code.
  old_code: That was the code for an earlier lock.
  confirm_solution: This gives away the answer. Are you sure?
  only_solution: All I have left is the answer. Do you want it?
  not_yet: "The story isn't over yet. To stop early, say: we give up."
  tried: "At {title}, these didn't work:"
  solved: "solving {title}"
  slip: "a wrong answer at {title}"
  progress:
    zero: "You're on the first puzzle of {puzzles}."
    one: "You've solved 1 puzzle out of {puzzles}."
    other: "You've solved {count} puzzles out of {puzzles}."
  # The rest are not said, but listened for.
  words_for_a_line: [clue, line, rule, guess, trip, sentence, statement, message, item, thing, digit, sum, sound, word]
  words_for_lines: [clues, lines, guesses, trips, sentences, statements, messages, list, shopping list, numbers, directions, steps, sums, sounds, taps, dings]
  words_for_the_story: [story]
  words_for_a_hint: [hint, hints]
  calls_for_help: [help, stuck, tricky, hard, difficult, hint]
  guessing: [is it, maybe, try, how about]
  ruling_out: ["not", "isn't"]
  asking_again: [again, what, "what's", where, "where's", which, read, repeat, hear, say, give, does]
  too_fast: [slower, slowly, too fast, too quick]
  one_at_a_time: [one at a time, one by one]
  next_line: [next one, next clue, next]
  line_after: [came after, comes after, was after]
  last_line: [last, final]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth]

suggest:
  for_age: "For age {age}, I'd pick {title}."
  for_player: "For {name}, I'd pick {title}."
  by_ear: "With no printer, I'd pick {title}."
  ask: Shall we play it?

describe:
  untimed: "It takes about {time}, and there's no clock."
  needs_sheets: It uses a few sheets of pictures, which a grown-up prints.

# TOPIC_drawn (it has variations), TOPIC_gentle, TOPIC_sheets or TOPIC_guided wins for that kind of adventure, in that order.
explain:
  setup_sheets: Lay the printed sheets side by side, where everyone can see. There's nothing to cut out.
  setup_guided: All you need is a pencil and paper each. I tell you the rest.
  parts_sheets: You need the printed sheets of pictures, and nothing else.
  parts_guided: You need only a pencil and paper. There are no cards.
  print_sheets: "A grown-up can print the pictures with the command: tabletop adventure print {id}."
  print_guided: There's nothing to print. I tell you everything.
  goal_guided: You all win together, by solving my puzzles, one after another, to the end of the story.
  hints_gentle: Just say help. You can have as much as you like.
  hints_guided: Say hint. Each tells a little more. They cost no time, but every 3 lose a green light. Hearing the clues again is always free.
  solutions_guided: "Say: tell us the answer. It counts as one hint."
  no_spoilers_guided: That would spoil the fun! Ask for a hint instead.
  codes_guided: Say code, and its digits. I read it back before it counts.
  machines_guided: Just tell me your answer. Nothing here needs a card's number.
  lights_gentle: There's no score in this story. Everybody wins!
  time_limit_gentle: There's no clock. Take all the time you like.
  overtime_gentle: There's no clock, so you can't run out of time.
  wrong_code_gentle: Nothing bad happens. You just have another go.
  machine_cost_gentle: Nothing bad happens. You just have another go.
  machine_cost_guided: A wrong answer can cost a little time, so I read yours back first.
  scary_gentle: Nothing bad happens in this story, and everyone in it is friendly.
  replay_drawn: Yes! The story is the same, but the answers change each time.
  writing_guided: Yes, do! Write or draw as much as you like.
  notes_guided: "I can't take notes, but you can always say: read the clues again."
  word_guided: I'm no dictionary, I'm afraid. Ask a grown-up, or ask me for a hint.
