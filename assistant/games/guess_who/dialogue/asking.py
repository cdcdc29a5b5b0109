"""The player's turn: a question or a guess."""

from dataclasses import replace

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue.gaps import ask_for_name, ask_for_slot
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import ANSWER, DUEL, PLAYERS_TURN, PLAYING, QUESTIONS, TURN
from assistant.games.guess_who.question import Clue, Hand
from assistant.language.intent import Intent
from assistant.reply import Reply, silence

FLIPPING_SECONDS = 1.2


def named_hand(intent: Intent) -> Hand:
    return tuple(dict.fromkeys(intent.slots.get("characters", ())))


@router.on(*QUESTIONS)
def ask(play: Play, request: Request) -> Response:
    duel, state = play.duel, play.duel.state
    question = play.facts.question(request.intent)
    if question is None:
        return Reply(play.say("cannot_answer"), duel.coach.suggest(state))
    if state.hands.size > 1:
        if "quantifier" not in request.slots:
            words = play.say("both_or_either")
            return ask_for_slot(play, words, request.intent, "quantifier", "quantify")
        question = replace(question, quantifier=request.slots["quantifier"])
    elif question.form == "list" and len(question.true_of) == 1:
        return guess(play, Request(Intent("guess", {"characters": list(question.true_of)})))
    if question.form == "trait" and not play.facts.roster.traits[question.terms[0]]:
        clue = Clue(question, question.answer_for(state.secret))
        play.answer = clue.answer
        return Reply(play.sentences.answering(clue), play.say("nobody_does"))
    if question.form == "or" and len(question.true_of) == len(state.hands.characters):
        return Reply(play.say("one_at_a_time"))  # "a girl or a boy?" wants to know which
    duel.skip_setup()
    (clue,) = duel.play(rules.Ask(question))
    play.answer = clue.answer
    duel.take_turn()
    answer = play.sentences.answering(clue)
    tip = duel.tell.flipping_tip(duel.state) if duel.is_first_game else None
    return Reply(answer, tip, silence(FLIPPING_SECONDS), duel.tell.my_move(duel.state))


@router.on("guess", during=PLAYERS_TURN)
def guess(play: Play, request: Request) -> Response:
    duel, state, hand = play.duel, play.duel.state, named_hand(request.intent)
    if request.confirmed:
        duel.skip_setup()
        duel.play(rules.Guess(hand))
        return duel.ending("you_right" if duel.state.winner == "player" else "you_wrong")
    if len(hand) > state.hands.size:
        return Reply(duel.tell.sized("guess.too_many"))
    names = play.sentences.names(hand)
    if len(hand) < state.hands.size:
        return ask_for_name(play, play.say("guess.and_who", name=names), request.intent)
    possible = any({*hand} == {*other} for other in state.hands.listed(state.player.possible))
    key = "guess.confirm" if possible else "guess.confirm_ruled_out"
    return request.confirm(play.say(key, names=names))


@router.on(*QUESTIONS, "guess", "suggest", during={ANSWER})
def _out_of_turn(play: Play, _: Request) -> Reply:
    return Reply(play.say("out_of_turn"), play.prompt())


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
    return Reply(play.say("yes_or_no_only"), play.prompt())


@router.on("give_up")
def _give_up(play: Play, request: Request) -> Response:
    if not request.confirmed:
        return request.confirm(play.say("give_up"))
    play.duel.play(rules.GiveUp())
    return play.duel.ending("gave_up")
