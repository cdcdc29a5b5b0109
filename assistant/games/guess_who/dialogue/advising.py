"""Questions about how a duel stands. None costs a turn."""

from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.intents import ASK, ASK_CHALLENGE, DUEL, PLAYERS_TURN, PLAYING
from assistant.reply import Reply


@router.on("remaining")
def _remaining(play: Play, _: Request) -> Reply:
    return play.aside(
        play.duel.coach.remaining(play.duel.state, with_looks=play.duel.helps_to_read)
    )


@router.on("my_remaining")
def _my_remaining(play: Play, _: Request) -> Reply:
    return play.aside(play.duel.coach.my_remaining(play.duel.state))


@router.on("flip")
def _flip(play: Play, _: Request) -> Reply:
    return play.aside(play.duel.coach.flip(play.duel.state, explains=heard_any(play, "why_words")))


@router.on("recap")
def _recap(play: Play, request: Request) -> Reply:
    return play.aside(play.duel.coach.recap(play.duel.state, request.slots.get("trait")))


@router.on("my_answers")
def _my_answers(play: Play, _: Request) -> Reply:
    return play.aside(play.duel.coach.answers_given(play.duel.state))


@router.on("is_up")
def _is_up(play: Play, request: Request) -> Reply:
    """Answers "do I put Yoda down?", and "do I put the droids down?"."""
    if "character" in request.slots and heard_any(play, "why_words"):
        return play.aside(play.duel.coach.why(play.duel.state, request.slots["character"]))
    if "character" in request.slots:
        return play.aside(play.duel.coach.up_or_down(play.duel.state, [request.slots["character"]]))
    question = play.facts.question(request.intent)
    if question is None or not question.true_of:
        return _flip(play, request)
    return play.aside(play.duel.coach.up_or_down(play.duel.state, question.true_of))


@router.on("count_questions")
def _count_questions(play: Play, _: Request) -> Reply:
    state = play.duel.state
    yours, mine = len(state.player.clues), len(state.assistant.clues)
    return play.aside(play.say("questions_asked", count=yours, mine=mine))


@router.on("which_variant")
def _which_variant(play: Play, _: Request) -> Reply:
    state = play.current.public_state()
    if isinstance(game := play.current, Refereeing):
        return play.aside(game.way_of_playing())
    return play.aside(play.say(f"playing.{state['variant']}"), play.duels.target())


@router.on("suggest", during=PLAYERS_TURN)
@router.on("dont_know", during={ASK, ASK_CHALLENGE})
def _suggest(play: Play, _: Request) -> Reply:
    return play.duel.coach.suggest(play.duel.state)


@router.on("should_guess", during=PLAYING)
def _should_guess(play: Play, _: Request) -> Reply:
    return play.aside(play.duel.coach.whether_to_guess(play.duel.state))


@router.on("set_flipping")
def _set_flipping(play: Play, request: Request) -> Reply:
    wish = request.slots["name_flips"]
    play.choices.keep("name_flips", wish)
    return Reply(play.say(f"flip_along.{wish}"), play.prompt())


@router.on("whose_turn", during=PLAYING)
def _whose_turn(play: Play, _: Request) -> Reply:
    return Reply(play.duel.tell.starter(play.duel.state), play.prompt())


@router.on("which_level")
def _which_level(play: Play, _: Request) -> Reply:
    return play.aside(play.vary(f"level.{play.duel.state.level}"))


@router.on("score", during=DUEL)
def _score(play: Play, _: Request) -> Reply:
    target = play.duels.target() if heard_any(play, "target_words") else None
    return play.aside(play.duel.tell.score(play.duel.score), target)
