"""What an intent is: its slots, and when it can be said."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

__all__ = ["IntentType", "Slot"]


@dataclass(frozen=True)
class Slot:
    """One named value of an intent, such as `Slot(int, required=True)`.

    type: the type of a value, or a tuple of types.
    required: whether every sentence must give it.
    many: whether it is a list of such values.
    values: if not empty, the only values allowed.
    line: the wording that each of `values` needs, such as `"volume.{}"`.
    """

    type: type | tuple[type, ...] = str
    required: bool = False
    many: bool = False
    values: tuple[object, ...] = ()
    line: str = ""

    def accepts(self, value: object) -> bool:
        """Whether one value, not a list of them, may fill this slot."""
        return isinstance(value, self.type) and (not self.values or value in self.values)


@dataclass(frozen=True)
class IntentType:
    """Something that players can mean.

        IntentType("take", {"count": Slot(int, required=True)}, phases={"playing"})

    name: as in the grammar and the JSON line.
    slots: by name.
    phases: those of the game in which it makes sense; None is all of them.
    without_wake_word: the phases in which it is heard without the wake word, just after a reply.
    changes_game: False for a question or a remark, which leaves an open question open.
    read_back: True if its handler always asks for a yes before it acts.
    """

    name: str
    slots: Mapping[str, Slot] = field(default_factory=dict)
    phases: Collection[str] | None = None
    without_wake_word: Collection[str] = ()
    changes_game: bool = True
    read_back: bool = False

    def makes_sense_in(self, phase: str | None) -> bool:
        return self.phases is None or phase in self.phases

    def accepts(self, slots: Mapping[str, object]) -> bool:
        """Whether these are all the slots that it needs, each of the right type."""
        if any(slot.required and name not in slots for name, slot in self.slots.items()):
            return False
        for name, value in slots.items():
            slot = self.slots.get(name)
            if slot is None or slot.many != isinstance(value, list):
                return False
            if not all(map(slot.accepts, value if isinstance(value, list) else [value])):
                return False
        return True
