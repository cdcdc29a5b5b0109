"""The assistant's turn: the player's answer to its question or guess."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue import asking, dealing, revealing
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import ANSWER, ASK, ASK_CHALLENGE
from assistant.language.intent import Intent
from assistant.reply import Reply

_ANSWERS = {"yes": True, "no": False, "dont_know": None}


@router.on(*_ANSWERS, during={ANSWER})
def _hear_answer(play: Play, request: Request) -> Reply:
    duel, answer = play.duel, _ANSWERS[request.name]
    if duel.state.guess and answer is None:
        return Reply(play.say("guess.check_card"), duel.prompt())
    duel.play(rules.Answer(answer))
    if answer is None:
        duel.take_turn()
        return Reply(play.say("another_question"), duel.prompt())
    if not duel.over:
        return duel.tell.answer_heard(duel.state)
    if not duel.state.nobody_fits:
        return duel.ending("me_right" if answer else "me_wrong")
    if len(hand := asking.named_hand(request.intent)) == duel.state.hands.size:
        return revealing.reveal(play, hand)
    return Reply(play.say("slip.nobody_fits"), duel.prompt())


@router.on("yes", "no", during={ASK, ASK_CHALLENGE})
def _nothing_was_asked(play: Play, request: Request) -> Reply:
    return play.duel.tell.unasked(play.duel.state, request.name == "yes")


@router.on("just_one")
def _hear_just_one(play: Play, _: Request) -> Reply:
    """One of two is yes to an "either" question, and no to "both" or to a guess."""
    state = play.duel.state
    if state.hands.size == 1:
        return play.prompt()
    either = state.question is not None and state.question.quantifier == "either"
    return _hear_answer(play, Request(Intent("yes" if either else "no")))


@router.on("tell_trait")
def _hear_trait(play: Play, request: Request) -> Reply:
    """Saying "he's a droid" is an answer if it settles the open question."""
    asked, told = play.duel.state.question, play.facts.question(request.intent)
    if asked and told and play.duel.state.hands.size == 1:
        answers = {who in asked.true_of for who in told.true_of}
        if len(answers) == 1:
            return _hear_answer(play, Request(Intent("yes" if answers.pop() else "no")))
    return dealing.hush(play, request)


@router.on("answer_and_go")
def _answer_and_go(play: Play, request: Request) -> Response:
    """An answer with the player's own question or guess in the same breath."""
    slots = dict(request.slots)
    was_guess, answer = play.duel.state.guess is not None, slots.pop("answer")
    heard = _hear_answer(play, Request(Intent(answer)))
    if was_guess:
        return heard
    name, take_turn = ("guess", asking.guess) if "characters" in slots else ("ask", asking.ask)
    response = take_turn(play, Request(Intent(name, slots)))
    if not isinstance(response, Reply):  # its question may be asked again, so stays bare
        return response
    return Reply(play.say(f"heard_briefly.{answer}"), response)
