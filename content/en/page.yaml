# The words of the table's page. Each game's are in page.GAME.yaml.
page:
  host: Quibble
  switched_on: "{name}: on"
  switched_off: "{name}: off"
  close: Close
  working: One moment…
  away: Looking for the table…
  unreachable: The table is not answering.
  tabs: {label: Screens, play: Play, games: Games, care: Settings}
  activity:
    typed: Tap or type
    deaf: No microphone
    listening: Say “{wake_word}”
    awake: Listening…
    speaking: Speaking
  talk:
    label: Conversation
    you: "Heard:"
    hello: Hello! You are connected.
    type: Say something…
    send: Send
    more: More to say
    earlier: Show what was said
    examples: Or say
  menu:
    heading: What shall we play?
    play: Play
    back: Carry on
    wins: Family scoreboard
    won: {one: 1 win, other: "{count} wins"}
  button:
    "yes": "Yes"
    "no": "No"
    dont_know: I don't know
    cancel: Never mind
    undo: Undo
    repeat: Say that again
    help: Help
    new_game: New game
    quit_game: Stop playing
    volume: Volume {level}
    speed_down: Slower
    speed_up: Faster
    set_language: Language {language}
    usual_wake_word: Go back to the old name
    test_microphone: Test the microphone
    next_speaker: Try another speaker
    change_voice: Change the voice
    connect_phone: Connect a phone
    brief: Use fewer words
    chatty: Be chatty again
    bedtime: Bedtime in {count} minutes
    cancel_bedtime: Call it off
    forget_us: Forget us
    shut_down: Shut down
  care:
    heading: Looking after the table
    voice: Voice
    volume: Volume
    speed: Speed
    times: "{speed}×"
    language: Language
    name: It answers to “{wake_word}”.
    brief: Use fewer words
    bedtime: Bedtime
    bedtime_about: Quibble winds the game up in time, and says goodnight.
    bedtime_in: Bedtime in {count} min
    minutes: "{count} min"
    sound: Speaker and microphone
    test_speaker: Test the speaker
    power: Switching off
    power_about: Games are saved after every move, so nothing is lost.
  doctor:
    heading: Check-up
    run: Run the check-up
    ok: Fine
    note: Note
    failed: Needs mending
  print:
    heading: Things to print
    paper: Paper
    a4: A4
    letter: US Letter
    phrases: What can I say?
  upload:
    limits: "{suffixes}, up to {megabytes} MB."
    kept: "{name} is added."
    refused: "{name} was not added."
    checking: Checking {name}…
    music:
      heading: Add music
      about: It plays in games that have music switched on.
      choose: Choose a piece of music
  history:
    heading: Past games
    none: No game has been finished yet.
    card: Result card
    result:
      zero: "{players} played."
      one: "{players} played. {winners} won."
      other: "{players} played. {winners} won."
  devices:
    heading: Phones and tablets
    this: "{kind} (this one)"
    forget: Forget
    forget_it: Forget {kind}
    kind:
      {iphone: iPhone, ipad: iPad, android: Android, cros: Chromebook, windows: Windows PC,
       macintosh: Mac or iPad, linux: Linux computer, other: Another device}
