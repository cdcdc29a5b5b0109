# What follows "Did you mean:". Under an intent, a key fixes some slots, joined by +, or none (any).
# Of its lines, the one whose placeholders are the other slots is said. `seconds<0` asks for a sign.
meant:
  start_game:
    game=guess_who+variant=mind_reader: I should read your mind
    game=guess_who+variant=challenge: the challenge game, with two characters each
    game=guess_who+referee=yes: I should referee Guess Who
    game=eye_found_it+variant=room: a hunt around the room
    game=eye_found_it+together=yes: play Eye Found It as one team
    game=eye_found_it+together=yes+variant=room: a hunt around the room, as one team
    game=unlock+adventure=other: play another box
    game=unlock: "play {adventure}"
    any: ["play {game}", "play {game}, {variant}", "play {game}, {level}"]
  new_game: {any: play again}
  pause: {any: I should wait}
  resume: {any: carry on}
  undo: {any: take that back}
  cancel: {any: never mind}
  misheard: {any: I misheard you}
  correct: {any: "change your answer to {answer}"}
  choose:
    ordinal=-1: the last one
    ordinal=0: the middle one
    any: ["number {ordinal}", "number {choice}"]
# How a slot's value is said, where that is not as it is written. `{name}` is `{value}` with capitals.
meant_value:
  game: {guess_who: Guess Who, eye_found_it: Eye Found It, unlock: Unlock}
  adventure: {tutorial: The Tutorial, derelict: The Derelict, picnic: The Moon Picnic, lighthouse: The Dark Lighthouse,
              hoth: Escape from Hoth, delay: An Unforeseen Delay, jedha: Secret Mission on Jedha}
