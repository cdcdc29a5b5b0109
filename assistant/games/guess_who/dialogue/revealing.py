"""After a game: whose character was whose, and which answer was a slip."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue.asking import named_hand
from assistant.games.guess_who.dialogue.gaps import ask_for_name
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import OVER, QUESTIONS, REVEAL
from assistant.games.guess_who.question import Hand
from assistant.reply import Reply

_ONLY_IN_PLAY = (
    *QUESTIONS,
    *("open_question", "give_up", "deal", "should_guess", "whose_turn", "suggest"),
    *("remaining", "flip", "recap", "my_cards", "describe_cards"),
    *("ask_unknown", "is_up", "my_answers"),
)


def reveal(play: Play, hand: Hand) -> Reply:
    duel, had_gambled = play.duel, not play.duel.state.nobody_fits
    duel.play(rules.Reveal(hand))
    if had_gambled:
        return Reply(_false_answer(play, hand), play.ending("me_wrong"))
    if duel.state.winner == "assistant":
        return play.ending("me_right_after_all")
    slip = duel.coach.slip(duel.state, hand) if hand else None
    return Reply(slip, play.ending("your_game"))


def _false_answer(play: Play, hand: Hand) -> Reply | None:
    state = play.duel.state
    if set(hand) == set(state.guess or ()):
        return Reply(play.vary("slip.my_guess"))
    return play.duel.coach.slip(state, hand) if state.misled else None


@router.on("tell_secret", during={REVEAL, OVER})
@router.on("guess", during={REVEAL})
def _hear_secret(play: Play, request: Request) -> Response:
    state, hand = play.duel.state, named_hand(request.intent)
    if len(hand) < state.hands.size:
        words = play.say("slip.and_who", name=play.sentences.names(hand))
        return ask_for_name(play, words, request.intent)
    if len(hand) > state.hands.size:
        return play.prompt()
    if state.nobody_fits:
        return reveal(play, hand)
    duel = play.duel
    if state.guessed_wrong and state.scorer and rules.shows_false_answers(state, hand):
        duel.play(rules.Reveal(hand))
        lost = Reply(play.vary("end.no_point"), duel.tell.score(duel.score))
        return Reply(_false_answer(play, hand), None if duel.state.scorer else lost, play.prompt())
    return Reply(duel.coach.slip(state, hand), play.prompt())


@router.on("no", "dont_know", during={REVEAL})
def _rather_not_say(play: Play, _: Request) -> Reply:
    return reveal(play, ())


@router.on(*_ONLY_IN_PLAY, "choose_starter", "yes", during={REVEAL})
def _ask_again(play: Play, _: Request) -> Reply:
    return play.prompt()


@router.on("guess", "correct", during={OVER})
def _too_late(play: Play, _: Request) -> Reply:
    return Reply(play.vary("too_late"), play.prompt())


@router.on(*_ONLY_IN_PLAY, "dont_know", during={OVER})
def _game_is_over(play: Play, _: Request) -> Reply:
    return Reply(play.vary("game_is_over"), play.duel.tell.secret(play.duel.state), play.prompt())
