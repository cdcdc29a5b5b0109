"""The intents that every game shares."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from assistant.language.declarations import IntentType, Slot

__all__ = ["COMMON_INTENTS", "common"]

# The session's own phases.
MENU, PLAYING = "menu", "playing"

ANSWERS = ("yes", "no", "dont_know")
# These are no turn of their own: "repeat" goes back past them.
PASSING = frozenset({"repeat", "volume", "speed", "stop", "thanks"})

_DIRECTION = ("up", "down")
_ONLY_AS_AN_ANSWER = ()

_PEOPLE = Slot(many=True)

BEDTIME_INTENTS = (
    IntentType("bedtime", {"seconds": Slot(int), "minutes": Slot(int)}, changes_game=False),
    IntentType("delay_bedtime", {"seconds": Slot(int)}, changes_game=False),
    IntentType("cancel_bedtime", changes_game=False),
    IntentType("time_to_bedtime", changes_game=False),
)
FAMILY_INTENTS = (
    IntentType(
        "scoreboard", {"game": Slot(), "people": _PEOPLE, "mine": Slot(bool)}, changes_game=False
    ),
    IntentType("who_is_playing", changes_game=False),
    IntentType(
        "set_family",
        {"people": replace(_PEOPLE, required=True), "too": Slot(bool)},
        changes_game=False,
    ),
    IntentType(
        "tell_age",
        {"people": _PEOPLE, "ages": Slot(int, required=True, many=True)},
        changes_game=False,
    ),
    IntentType("fix_name", {"old": Slot(required=True), "people": _PEOPLE}, changes_game=False),
    IntentType("ask_age", {"people": replace(_PEOPLE, required=True)}, changes_game=False),
    IntentType("clear_scoreboard", read_back=True),
    IntentType("forget_us", read_back=True),
)

COMMON_INTENTS: Mapping[str, IntentType] = {
    intent.name: intent
    for intent in (
        IntentType("start_game", {"game": Slot()}, without_wake_word={MENU}),
        IntentType("new_game", {"game": Slot()}, {PLAYING}),
        IntentType("quit_game", phases={PLAYING}, read_back=True),
        IntentType("pause", phases={PLAYING}),
        IntentType("resume", phases={PLAYING}),
        IntentType("undo", phases={PLAYING}),
        IntentType("yes", phases=_ONLY_AS_AN_ANSWER),
        IntentType("no", phases=_ONLY_AS_AN_ANSWER),
        IntentType("dont_know", phases=_ONLY_AS_AN_ANSWER),
        IntentType("choose", {"choice": Slot(int), "ordinal": Slot(int)}, _ONLY_AS_AN_ANSWER),
        IntentType("cancel", phases={PLAYING}),
        IntentType("correct", {"answer": Slot(required=True, values=("yes", "no"))}, {PLAYING}),
        IntentType("misheard"),
        IntentType("help", {"topic": Slot(), "game": Slot()}, changes_game=False),
        IntentType("status", changes_game=False),
        IntentType("repeat", changes_game=False),
        IntentType("chat", {"topic": Slot(required=True), "sound": Slot()}, changes_game=False),
        IntentType("joke_line", {"words": Slot()}, _ONLY_AS_AN_ANSWER, changes_game=False),
        IntentType("set_brief", {"wanted": Slot(bool, required=True)}, changes_game=False),
        IntentType(
            "volume",
            {"direction": Slot(values=_DIRECTION, line="volume.{}"), "level": Slot(int)},
            changes_game=False,
        ),
        IntentType(
            "speed",
            {"direction": Slot(required=True, values=_DIRECTION, line="speed.{}")},
            changes_game=False,
        ),
        IntentType("set_language", {"language": Slot()}),
        IntentType("stop", changes_game=False),
        IntentType("thanks", changes_game=False),
        IntentType("greet", changes_game=False),
        *BEDTIME_INTENTS,
        *FAMILY_INTENTS,
    )
}


def common(
    name: str,
    phases: Collection[str] | None = None,
    without_wake_word: Collection[str] = (),
    **more_slots: Slot,
) -> IntentType:
    """A common intent as one game takes it, such as `common("yes", {"setup"}, {"setup"})`."""
    shared = COMMON_INTENTS[name]
    slots = {**shared.slots, **more_slots}
    return replace(shared, slots=slots, phases=phases, without_wake_word=without_wake_word)
