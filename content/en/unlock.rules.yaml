# Answers to questions about one rule, by the `topic` of `help`. Any may use {penalty},
# {wrong_code} and {limit}. TOPIC_box, TOPIC_deck or TOPIC_by_ear wins for that kind of adventure.
explain:
  setup: Put the deck face down, without shuffling or peeking. Read the top card aloud, then start the clock and turn it over.
  setup_deck: Cut out the printed cards, and spread them face down, so that you can see their numbers. Turn one over only when you're told to.
  setup_by_ear: There's nothing to set up. I read every card to you, and a pencil may help.
  parts: You need one adventure's deck, and me in place of the app. A pencil and paper help. Boxed adventures also have a solution booklet.
  print: "A grown-up can print The Derelict's cards with the command: tabletop adventure print derelict. For The Moon Picnic, end it with picnic. The Star Wars cards come only in the box."
  goal: You all win together, by solving the puzzles and reaching the last card before the time runs out.
  players: Any number can play, from one to about six. You're all one team, and people can come and go.
  turns: There are no turns. Everyone looks and talks at once, and anyone can speak to me.
  colours: Red and blue cards are things to add together. Green ones are machines, yellow ones need a code, and grey ones are places, story or penalties.
  taking: When you see a number or a letter on a card, find the card with that on its back, and turn it over.
  peeking: You may look through the backs of the cards, but turn one over only when a number, a sum or I tell you to.
  telling: You don't have to tell me every card, but it helps my hints. I do need to hear your codes, machines and penalties.
  same_colour: No, a sum takes exactly two numbers, one red and one blue. Other colours and letters can't be added.
  no_card: If the deck has no card with your total, those two don't go together. It costs nothing.
  letters: A lettered card is taken when you see its letter, and is never added. For its hint, use the small number under the letter. With no number, it has no hint.
  discarding: Crossed-out numbers on a card tell you what to discard. Put those cards away, because you won't need them again.
  reuse: Keep every card until you're told to discard it. Some are used more than once.
  digits: A code has four digits, and can start with zero. Say just the digits, without the card's number. I read it back before it counts.
  digits_any: "Here a code has {lengths} digits, and can start with zero. I read it back before it counts."
  codes_any: "Yellow cards are locks. Work out {lengths} digits from your other cards, then say code, and the digits."
  wrong_code: "A wrong code costs {wrong_code}. Trying the same wrong code again is free, and so is one that I mishear, if you say no."
  penalty_cost: "A penalty costs {penalty}. Say penalty, then discard the card."
  machine_cost: A wrong try at a machine can cost time, so think first. Some machines make sense only later, when you have more cards.
  time_limit: "You have {limit}. To change that, say: add ten minutes."
  overtime: When the time runs out, you can keep playing in overtime. You just earn fewer green lights.
  pausing: Yes, you can stop at any time. Say pause, and later, resume.
  saving: I save every step, and each adventure keeps its own game. It comes back paused, even after I'm switched off.
  undoing: Say undo to take back the last step, with any time that it cost. A hint that you've heard stays counted.
  hints: Say hint, and a card's number. Each hint tells a little more. They cost no time, but every 3 lose a green light. Hearing one again is free.
  solutions: Say solution, and a card's number. I check that you're sure first, and it counts as one hint.
  no_spoilers: "That would spoil the fun! Ask for a hint on a card, or if you're really stuck, its solution."
  no_spoilers_box: I can't tell you that. If you're really stuck, let one player look in the solution booklet.
  app_deck: You need no app. I know all of this adventure, and check everything myself.
  app: You don't need the app for the clock, penalties or score. For a box's codes, use the app or the booklet, or teach them to me.
  teach: "Someone who isn't playing can read me a box's codes from its booklet. They say: learn, and the adventure's name."
  advantage: Some Star Wars adventures let you pick advantage cards at the start. Their first card says how. I don't need to know which you chose.
  replay: You can play an adventure again, though you'll know its answers. Nothing gets torn or written on, so you can pass it on.
  writing: Paper and a pencil are allowed, and a good idea. Just don't write on the cards.
  notes: I can't take notes, so grab a pencil. I do remember your cards, hints and the codes that you've tried.
  read_backs: I check anything that could cost you time, in case I've misheard. A quick yes is all I need.
  sharing: "I can't send anything, but when the adventure ends I save a result card, which a grown-up can copy from my results folder."
  music_volume: "The music follows my volume, and can't be changed by itself. You can say: music off."
  warnings: I warn you when there are 30, 10, 5 and 1 minutes left, and again at zero.
  scary: "Nothing bad happens, even if the time runs out. If the clock worries you, say: play without a timer."
  word: I'm no dictionary, I'm afraid. Look at the picture on the card, or ask a grown-up.

chat:
  blame: [No harm done. You're one team!, Every crew slips up. On you go!]
  story: [I like that! Keep your eyes on the cards., "Good thinking, crew. What else can you see?"]
  hope: [Deep breath! You can play on even after the time runs out., "Steady, crew. One card at a time."]
  sums: [Sums are my favourite. You do the clever part!, We make a good pair of adders!]
  grumble: ["I know, it stings. You can still do it!", I don't make the rules. I'm on your side!]
  so_sure: [It was worth a try. Have another look at the clues., Never mind. That's one ruled out!]
  puzzler: [I love a puzzle. But this one is all yours!, I'm better at counting than at escaping. No legs!]
  insight: [That's the spirit! Try it out., Good thinking!]
