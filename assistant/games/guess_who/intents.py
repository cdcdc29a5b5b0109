"""What players can mean in Guess Who, and when."""

from collections.abc import Collection
from dataclasses import replace

from assistant.dialogue.intents import common
from assistant.games.guess_who.dialogue.character_intents import CHARACTER_INTENTS
from assistant.games.guess_who.mind_reader.intents import MIND_OVER, with_mind_reader
from assistant.language.declarations import IntentType, Slot

# The phases of a game against the assistant.
CARDS = "cards"
ASK = "ask"
ASK_CHALLENGE = "ask_challenge"
ANSWER = "answer"
REVEAL = "reveal"
OVER = "over"
# Those of a match that it referees.
TURN = "turn"
MATCH_OVER = "match_over"

PLAYERS_TURN = frozenset({CARDS, ASK, ASK_CHALLENGE})
PLAYING = PLAYERS_TURN | {ANSWER}
DUEL = PLAYING | {REVEAL, OVER}
REFEREED = frozenset({TURN, MATCH_OVER})
FINISHED = frozenset({OVER, MATCH_OVER, MIND_OVER})

QUESTIONS = ("ask", "ask_two", "ask_letter", "ask_alphabet", "ask_list", "ask_relation")

_YES_OR_NO = FINISHED | {CARDS, ANSWER}
_ONLY_AS_AN_ANSWER = ()
_NEEDED = Slot(required=True)
_NAMES = Slot(many=True)
_NEEDED_NAMES = Slot(required=True, many=True)
QUANTIFIERS = ("both", "either")
_QUANTIFIER = Slot(values=(*QUANTIFIERS, "exactly_one", "other"))
_ASKED = {"quantifier": _QUANTIFIER, "negated": Slot(bool)}
_DESCRIBED = {"trait": Slot(), "other_trait": Slot(), "relation": Slot(), "of": Slot()}
_TOLD = {"other_trait": Slot(), "answer": Slot(), "last_answer": Slot()}
_CHAMPIONSHIP = {
    **dict.fromkeys(("championship", "tournament"), Slot(bool)),
    **dict.fromkeys(("first_to", "best_of"), Slot(int)),
}
_OPTIONS = {
    **dict.fromkeys(("level", "variant", "who"), Slot()),
    **dict.fromkeys(("referee", "team"), Slot(bool)),
    **_CHAMPIONSHIP,
}
_SIDE = Slot(values=("red", "blue"))


def _move(name: str, phases: Collection[str], **slots: Slot) -> IntentType:
    """What is expected in those phases, so needs no wake word."""
    return IntentType(name, slots, phases, without_wake_word=phases)


def _aside(
    name: str, phases: Collection[str] | None, freely: Collection[str] = (), **slots: Slot
) -> IntentType:
    return IntentType(name, slots, phases, without_wake_word=freely, changes_game=False)


_INTENTS = (
    # Starting.
    common("start_game", None, (), red=Slot(), blue=Slot(), **_OPTIONS),
    common("new_game", None, FINISHED, **_OPTIONS),
    IntentType("set_variant", _OPTIONS),
    IntentType("set_referee", _OPTIONS),
    IntentType("set_championship", _CHAMPIONSHIP),
    IntentType("set_level", {"level": _NEEDED, "names": _NAMES, "held": Slot(bool)}),
    IntentType("set_flipping", {"name_flips": Slot(required=True, values=("always", "never"))}),
    _move("deal", PLAYERS_TURN),
    IntentType("skip_setup", {}, PLAYERS_TURN, {CARDS}),
    IntentType(
        "choose_starter",
        {"starter": _NEEDED, "next_game": Slot(bool)},
        PLAYERS_TURN | {OVER, TURN},
        PLAYERS_TURN,
    ),
    _aside("who_starts_next", DUEL | REFEREED),
    # Who is playing.
    IntentType("name_players", {"names": _NAMES, "side": _SIDE, "team": Slot(bool)}),
    IntentType("add_player", {"names": _NAMES, "team": Slot(bool)}),
    IntentType("remove_player", {"names": _NEEDED_NAMES}),
    IntentType("rename_player", {"names": _NEEDED_NAMES, "old_name": Slot()}),
    common("tell_age"),
    IntentType("set_team", {"team": Slot(bool, required=True)}, DUEL),
    common("who_is_playing"),
    # The player's turn.
    _move("ask", PLAYERS_TURN, trait=_NEEDED, letter=Slot(), **_ASKED),
    _move("ask_two", PLAYERS_TURN, trait=_NEEDED, other_trait=_NEEDED, joiner=_NEEDED, **_ASKED),
    _move("ask_letter", PLAYERS_TURN, letters=_NEEDED_NAMES, where=Slot(), **_ASKED),
    _move("ask_alphabet", PLAYERS_TURN, order=_NEEDED, letter=_NEEDED, **_ASKED),
    _move("ask_list", PLAYERS_TURN, characters=_NEEDED_NAMES, **_ASKED),
    _move("ask_relation", PLAYERS_TURN, relation=_NEEDED, of=_NEEDED, **_ASKED),
    IntentType("ask_instead", {"trait": _NEEDED, **_ASKED}, PLAYING, {ANSWER}),
    _aside("ask_unknown", PLAYERS_TURN),
    IntentType("ask_like", {"trait": _NEEDED}, PLAYERS_TURN),
    _aside("outsider", None, PLAYERS_TURN, who=_NEEDED),
    IntentType("quantify", {"quantifier": _QUANTIFIER}, _ONLY_AS_AN_ANSWER),
    replace(
        _move("guess", PLAYERS_TURN | {REVEAL}, characters=_NEEDED_NAMES, character=Slot()),
        read_back=True,
    ),
    _move(
        "unclear_name",
        PLAYERS_TURN | {REVEAL},
        shared_name=_NEEDED,
        meant=Slot(),
        characters=_NAMES,
        trait=Slot(),
    ),
    IntentType("rule_out", {"character": _NEEDED}, _ONLY_AS_AN_ANSWER),
    _aside("open_question", PLAYERS_TURN),
    IntentType("give_up", phases=PLAYING, read_back=True),
    # The assistant's turn.
    common("yes", _YES_OR_NO, _YES_OR_NO, trait=Slot(), characters=_NAMES),
    common("no", _YES_OR_NO | {REVEAL}, _YES_OR_NO, trait=Slot(), characters=_NAMES),
    common("dont_know", PLAYING | {REVEAL}, {CARDS, ANSWER, REVEAL}),
    common("repeat", None, PLAYING),
    _move("just_one", {ANSWER}, characters=_NAMES),
    IntentType(
        "tell_trait", {"trait": _NEEDED, "own": Slot(bool), **_TOLD, **_ASKED}, PLAYING, {ANSWER}
    ),
    common("correct", PLAYING, PLAYING),
    IntentType("change_answer", {"trait": Slot()}, PLAYING),
    common("choose", (), ()),
    _move("answer_and_go", {ANSWER}, answer=_NEEDED, trait=Slot(), characters=_NAMES, **_ASKED),
    IntentType("tell_secret", {"characters": _NEEDED_NAMES}, DUEL, {ANSWER, REVEAL}),
    # How the game stands.
    _aside("remaining", PLAYING, PLAYING),
    _aside("flip", PLAYING, PLAYING),
    _aside("suggest", PLAYERS_TURN | {TURN}, PLAYING),
    _aside("should_guess", PLAYING, PLAYERS_TURN),
    _aside("my_remaining", PLAYING | {OVER}),
    _aside("is_up", PLAYING, PLAYING, character=Slot(), **_DESCRIBED),
    _aside("recap", PLAYING, trait=Slot()),
    _aside("my_answers", PLAYING),
    _aside("count_questions", DUEL),
    _aside("which_variant", None),
    _aside("who_won", None),
    _aside("last_secret", DUEL, {OVER}),
    _aside("how_close", DUEL),
    _aside("protest", DUEL),
    _aside("my_cards", PLAYING),
    _aside("describe_cards", PLAYING),
    _aside("whose_turn", PLAYING | {TURN}),
    _aside("which_level", DUEL),
    _aside("score", None),
    *CHARACTER_INTENTS,
    # With the assistant as referee.
    _move("next_turn", {TURN}, names=_NAMES),
    _move("won", {TURN}, side=_SIDE),
    _move("lost", {TURN}, side=_SIDE),
    IntentType("swap_sides", phases={TURN}),
    IntentType("name_turn", {"names": _NAMES, "side": _SIDE}, DUEL | {TURN}),
    IntentType(
        "name_side",
        {"names": _NAMES, "side": _SIDE, "result": Slot(), "winner": Slot(), "characters": _NAMES},
        {TURN},
    ),
)
INTENTS = with_mind_reader(_INTENTS)
