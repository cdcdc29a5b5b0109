"""What was meant, and what the dialogue expects to hear."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

__all__ = ["Expectation", "Intent", "SlotValues"]

CONFIRMATION = "confirmation"  # what is awaited before something that is costly to get wrong

SlotValues = tuple[tuple[str, str | int], ...]  # (plain phrase, slot value)


@dataclass(frozen=True)
class Intent:
    name: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    exact: bool = field(default=True, compare=False)  # by a template, not the tolerant matcher
    unsure: bool = field(default=False, compare=False)  # likely, but worth asking back about
    paraphrase: str = field(default="", compare=False)  # an unsure intent in plain words
    # On a `cancel` that withdrew words of its own sentence: "we got a penalty, never mind".
    same_breath: bool = field(default=False, compare=False)

    @property
    def is_repetitive(self) -> bool:
        """Whether the slots name one thing twice, as in "a girl or a lady"."""
        values = (each if isinstance(each, list) else [each] for each in self.slots.values())
        names = [value for value in chain(*values) if isinstance(value, str)]
        return len(set(names)) < len(names)

    @property
    def public_slots(self) -> dict[str, Any]:
        """The slots for JSON output, where `help` is released as having none."""
        return {} if self.name == "help" else dict(self.slots)


@dataclass(frozen=True)
class Expectation:
    """Narrows understanding and hearing to the moment. Hashable, so both can cache by it."""

    game: str | None = None
    # Templates select on this with `requires_context: {awaiting: ...}`.
    awaiting: str | None = None
    # Slot lists known only in play (the players, a machine's parts), replacing the grammar's.
    lists: tuple[tuple[str, SlotValues], ...] = ()
    # Intents that need no wake word just after the assistant has spoken.
    follow_ups: frozenset[str] = frozenset()
    follow_up_seconds: float = 8.0
    # Nothing but the follow-ups is heard without the wake word, and misses get no reply.
    shouting: bool = False
    # The intents that make sense now. Empty means unknown.
    actions: frozenset[str] = frozenset()
    # How many digits a code usually has just now. Empty means as the grammar's `code_lengths`.
    code_lengths: tuple[int, ...] = ()
    # Whether the words that a template's wildcard took can be what it stands for, such as a name.
    fits_wildcard: Callable[[Intent], bool] | None = field(default=None, compare=False)
