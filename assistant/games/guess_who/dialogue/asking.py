"""The player's turn: a question or a guess."""

from dataclasses import replace

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue.gaps import ask_for_name, ask_for_slot
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import (
    ANSWER,
    DUEL,
    PLAYERS_TURN,
    PLAYING,
    QUANTIFIERS,
    QUESTIONS,
    TURN,
)
from assistant.games.guess_who.lore import SECRET_RELATIONS
from assistant.games.guess_who.question import Clue, Hand, SecretQuestion
from assistant.language.intent import Intent
from assistant.reply import Reply, silence

FLIPPING_SECONDS = 1.2

# "Is it Luke's sister?" is a guess, but "is it smaller than Wicket?" is a question.
_NAMING_RELATIONS = SECRET_RELATIONS | {"partner"}


def named_hand(intent: Intent) -> Hand:
    return tuple(dict.fromkeys(intent.slots.get("characters", ())))


@router.on(*QUESTIONS, "ask_instead", during=PLAYERS_TURN)
def ask(play: Play, request: Request) -> Response:
    duel, state = play.duel, play.duel.state
    question = play.facts.question(request.intent)
    if question is None:
        return _decline(play, request)
    if state.hands.size > 1:
        if (quantifier := request.slots.get("quantifier")) not in QUANTIFIERS:
            words = play.say("both_or_either")
            asked = ask_for_slot(play, words, request.intent, "quantifier", "quantify")
            why = play.say(f"only_both_or_either.{quantifier}") if quantifier else None
            return replace(asked, lead=Reply(why, words))
        question = replace(question, quantifier=quantifier)
    elif _names_someone(question) and len(question.true_of) == 1:
        return guess(play, Request(Intent("guess", {"characters": list(question.true_of)})))
    if _fits_nobody(play, question):
        clue = Clue(question, question.answer_for(state.secret))
        play.answer = clue.answer
        return Reply(play.sentences.answering(clue), play.vary("nobody_does"))
    if question.form == "or" and len(question.true_of) == len(state.hands.characters):
        return Reply(play.vary("one_at_a_time"))  # "a girl or a boy?" wants to know which
    duel.skip_setup()
    (clue,) = duel.play(rules.Ask(question))
    play.answer = clue.answer
    after = duel.state
    answer, remark = duel.tell.my_answer(after), duel.tell.on_their_question(after)
    if duel.names_flips:
        advice = duel.coach.flip_along(after)
        remark = "" if after.player.possible == after.player.before else remark
    else:
        tip = duel.tell.flipping_tip(after) if duel.is_first_game else None
        advice = Reply(tip, silence(FLIPPING_SECONDS))
    duel.take_turn()
    return Reply(answer, remark, advice, duel.tell.my_move(duel.state))


def _names_someone(question: SecretQuestion) -> bool:
    is_relative = question.form == "relation" and question.terms[0] in _NAMING_RELATIONS
    return question.form == "list" or is_relative


def _fits_nobody(play: Play, question: SecretQuestion) -> bool:
    is_plain = question.form in ("trait", "relation")
    return is_plain and not play.facts.roster.question(question.form, question.terms).true_of


@router.on("ask_unknown")
def _decline(play: Play, request: Request) -> Reply:
    return Reply(play.facts.why_not(request.intent), play.duel.coach.suggest(play.duel.state))


@router.on("ask_instead", during={ANSWER})
def _ask_instead(play: Play, request: Request) -> Response:
    """Saying "I meant Sith" takes back the question that was just answered."""
    duel = play.duel
    if not duel.has_just_answered:
        return _out_of_turn(play, request)
    duel.match.undo()
    response = ask(play, request)
    if isinstance(response, Reply):
        return Reply(play.vary("undo.question"), response)
    return response


@router.on("next_turn", during=PLAYERS_TURN)
def _no_passing(play: Play, _: Request) -> Reply:
    return Reply(play.vary("no_passing"), play.duel.coach.suggest(play.duel.state))


@router.on("next_turn", during={ANSWER})
def _my_question_again(play: Play, _: Request) -> Reply:
    return play.prompt()


@router.on("guess", during=PLAYERS_TURN)
def guess(play: Play, request: Request) -> Response:
    duel, state, hand = play.duel, play.duel.state, named_hand(request.intent)
    if request.confirmed:
        duel.skip_setup()
        duel.play(rules.Guess(hand))
        return play.ending("you_right" if duel.state.winner == "player" else "you_wrong")
    if len(hand) > state.hands.size:
        return Reply(duel.tell.sized("guess.too_many"))
    names = play.sentences.names(hand)
    if len(hand) < state.hands.size:
        return ask_for_name(play, play.say("guess.and_who", name=names), request.intent)
    possible = any({*hand} == {*other} for other in state.hands.listed(state.player.possible))
    key = "guess.confirm" if possible else "guess.confirm_ruled_out"
    return request.confirm(play.vary(key, names=names))


@router.on(*QUESTIONS, "ask_unknown", "guess", "suggest", during={ANSWER})
def _out_of_turn(play: Play, _: Request) -> Reply:
    return Reply(play.vary("out_of_turn"), play.prompt())


@router.on("unclear_name", during=DUEL | {TURN})
def _which_one(play: Play, request: Request) -> Response:
    slots = dict(request.slots)
    meant, choices = slots.pop("meant", "guess"), play.facts.sharing(slots.pop("shared_name"))
    if play.current.phase == ANSWER and meant in ("guess", "ask_list"):
        return _out_of_turn(play, request)
    words = play.say("which_one", names=play.sentences.names(choices, "or"))
    return ask_for_name(play, words, Intent(meant, slots), choices)


@router.on("open_question", during=PLAYING)
def _yes_or_no_only(play: Play, _: Request) -> Reply:
    return Reply(play.vary("yes_or_no_only"), play.prompt())


@router.on("give_up")
def _give_up(play: Play, request: Request) -> Response:
    if not request.confirmed:
        return request.confirm(play.vary("give_up"))
    play.duel.play(rules.GiveUp())
    return play.ending("gave_up")
