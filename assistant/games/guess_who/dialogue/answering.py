"""The assistant's turn: the player's answer to its question or guess."""

from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue import asking, dealing, implied, revealing
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import ANSWER, ASK, ASK_CHALLENGE
from assistant.games.guess_who.question import Clue
from assistant.language.intent import Intent
from assistant.reply import Reply

_ANSWERS = {"yes": True, "no": False, "dont_know": None}
_WORDS_IN_A_SENTENCE = 3


@router.on(*_ANSWERS, during={ANSWER})
def _hear_answer(play: Play, request: Request) -> Reply:
    duel, answer = play.duel, _ANSWERS[request.name]
    if duel.state.guess and answer is None:
        return Reply(play.say("guess.check_card"), duel.prompt())
    duel.play(rules.Answer(answer))
    if answer is None:
        duel.take_turn()
        return Reply(play.vary("another_question"), duel.prompt())
    if not duel.over:
        blurted = play.vary("keep_it_secret") if "characters" in request.slots else None
        return Reply(blurted, duel.tell.answer_heard(duel.state))
    if answer:
        return play.ending("me_right")
    if len(hand := asking.named_hand(request.intent)) == duel.state.hands.size:
        return revealing.reveal(play, hand)
    if not duel.state.nobody_fits:
        return play.ending("me_wrong")
    key = "slip.nobody_fits" if duel.state.scorer else "slip.puzzled"
    return Reply(play.vary(key), duel.prompt())


@router.on("yes", "no", during={ASK, ASK_CHALLENGE})
def _nothing_was_asked(play: Play, request: Request) -> Response:
    """A word alone may just mean "okay", but a sentence is likely a change of mind."""
    clues, answer = play.duel.state.assistant.clues, request.name == "yes"
    is_sentence = len(play.table.dialogue.heard.split()) >= _WORDS_IN_A_SENTENCE
    if clues and clues[-1].answer != answer and is_sentence:
        change = Intent("change_answer")
        return Confirm(Reply(play.say(f"correct.check_{request.name}")), change)
    return play.duel.tell.unasked(play.duel.state, answer)


@router.on("just_one")
@router.on("tell_secret", during={ANSWER})
def _no_answer(play: Play, _: Request) -> Reply:
    """Whatever does settle the question has been resolved to yes or no."""
    return Reply(play.vary("just_yes_or_no"), play.prompt())


@router.on("correct", during={ANSWER, ASK, ASK_CHALLENGE})
def _mend_earlier_answer(play: Play, request: Request) -> Reply | None:
    """Hears "I meant yes" a turn late. The session mends an answer that was the last move."""
    clues, last = play.duel.state.assistant.clues, play.table.dialogue.last_change.intent
    if not clues or request.answering or (last and last.name in _ANSWERS):
        return None
    if clues[-1].answer != _ANSWERS[request.slots["answer"]]:
        return _change_answer(play, len(clues) - 1)
    return None if play.duel.phase == ANSWER else Reply(play.say("correct.same"), play.prompt())


@router.on("tell_trait")
def _hear_trait(play: Play, request: Request) -> Reply:
    """Saying "oh wait, he does have a beard" mends the answer that it disagrees with."""
    if (index := implied.answer_gainsaid(play, request.intent)) is not None:
        return _change_answer(play, index)
    if implied.was_asked(play, request.intent):
        return Reply(play.say("correct.same"), play.prompt())
    if play.duel.phase == ANSWER:
        return _no_answer(play, request)
    return dealing.hush(play, request)


@router.on("change_answer")
def _change_answer_about(play: Play, request: Request) -> Reply:
    """With no trait named, it is the latest answer."""
    clues, trait = play.duel.state.assistant.clues, request.slots.get("trait")
    asked = [n for n, clue in enumerate(clues) if trait is None or trait in clue.question.terms]
    if not asked:
        return Reply(play.say("correct.not_asked"), play.prompt())
    return _change_answer(play, asked[-1])


def _change_answer(play: Play, index: int) -> Reply:
    duel, old = play.duel, play.duel.state.assistant.clues[index]
    duel.play(rules.ChangeAnswer(index))
    duel.take_turn()
    fact = play.sentences.stating(Clue(old.question, not old.answer), "your")
    return Reply(play.vary("correct.now", fact=fact), duel.prompt())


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
    return Reply(play.vary(f"heard_briefly.{answer}"), response)
