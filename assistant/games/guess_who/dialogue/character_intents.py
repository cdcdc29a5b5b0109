"""What players can ask about the 24. None of it costs a turn."""

from assistant.language.declarations import IntentType, Slot

TOPICS = (
    *("age", "size", "home", "weapon", "voice", "food", "ship"),
    *("why", "why_side", "fate", "unmasked", "other"),
)
EXTREMES = ("biggest", "smallest", "oldest", "youngest", "best")

_NEEDED = Slot(required=True)
_DESCRIBED = {"trait": Slot(), "other_trait": Slot(), "relation": Slot(), "of": Slot()}


def _question(name: str, **slots: Slot) -> IntentType:
    return IntentType(name, slots, changes_game=False)


CHARACTER_INTENTS = (
    _question("fact", character=_NEEDED, **_DESCRIBED),
    _question("compare_traits", trait=_NEEDED, other_trait=_NEEDED),
    _question("describe", character=_NEEDED),
    _question("tell_more", character=Slot(), about=Slot(values=TOPICS)),
    _question("list_characters"),
    _question("who_has", negated=Slot(bool), **_DESCRIBED),
    _question("who_is_most", most=Slot(required=True, values=EXTREMES), characters=Slot(many=True)),
    IntentType("explain", {"trait": Slot()}, None, {"answer"}, changes_game=False),
)
