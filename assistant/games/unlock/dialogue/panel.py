"""Which machine is open, and where every machine's dials stand."""

from dataclasses import asdict, dataclass, field

from assistant.games.unlock.adventures.machines import setting
from assistant.games.unlock.adventures.schema import Adventure, Machine
from assistant.store import Store

PANELS_FACT = "unlock.panels"


@dataclass(frozen=True)
class _Saved:
    open: str | None = None
    positions: dict[str, list[str]] = field(default_factory=dict)
    turned: dict[str, list[int]] = field(default_factory=dict)


class Panel:
    def __init__(self, card: str, machine: Machine) -> None:
        self.card = card
        self.machine = machine
        self.positions = self._first_positions()
        self.turned: set[int] = set()  # the dials set since the last try
        self.gathered: set[str] = set()  # of a gentle adventure's set, the things named so far
        self.last_said: tuple[str, ...] = ()  # for "swap the last two"

    @property
    def is_untouched(self) -> bool:
        return self.positions == self._first_positions()

    def takes_digits(self, digits: str) -> bool:
        """Whether bare digits, which sound like a code, are meant for this machine."""
        machine = self.machine
        fits = any(len(each.answer) == len(digits) for each in machine.answers)
        return fits and machine.kind != "word" and bool(setting(machine, digits))

    def _first_positions(self) -> list[str]:
        return [dial.positions[0][0] for dial in self.machine.dials]


class Panels:
    """Kept as a fact rather than as moves, since turning a dial is nothing to undo."""

    def __init__(self, store: Store, adventure: Adventure) -> None:
        self._store = store
        self.by_card = {c.id: Panel(c.id, c.machine) for c in adventure.cards if c.machine}
        saved = store.recall_as(PANELS_FACT, _Saved) or _Saved()
        self.open = self.by_card.get(saved.open or "")
        for card, positions in saved.positions.items():
            panel = self.by_card.get(card)
            # The file may have been edited since.
            if panel and panel.machine.dials and (found := setting(panel.machine, positions)):
                panel.positions = list(found)
                panel.turned = set(saved.turned.get(card, ())) & set(range(len(found)))

    def save(self) -> None:
        touched = [p for p in self.by_card.values() if p.turned or not p.is_untouched]
        saved = _Saved(
            self.open.card if self.open else None,
            {panel.card: list(panel.positions) for panel in touched},
            {panel.card: sorted(panel.turned) for panel in touched},
        )
        self._store.remember(PANELS_FACT, None if saved == _Saved() else asdict(saved))
