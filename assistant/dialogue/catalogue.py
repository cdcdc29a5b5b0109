"""Every declared intent of a table's games, and which of them make sense at a moment."""

import pkgutil
from collections.abc import Mapping
from dataclasses import replace

from assistant.dialogue.care.intents import CARE_INTENTS
from assistant.dialogue.intents import COMMON_INTENTS, MENU, PLAYING
from assistant.dialogue.registry import GAMES, INSTALLED
from assistant.language.declarations import IntentType
from assistant.language.intent import SlotValues
from assistant.messages import UserError
from assistant.wording import Wording

_STARTING = ("start_game", "new_game")


class Catalogue:
    """`games` maps names to hosts. One that is not an installed game has no declarations."""

    def __init__(self, games: Mapping[str, str] = GAMES) -> None:
        self._own = {
            name: {intent.name: intent for intent in game.intents}
            for name, game in INSTALLED.items()
            if games.get(name) == game.host and game.intents is not None
        }
        self._shared = {**COMMON_INTENTS, **{intent.name: intent for intent in CARE_INTENTS}}
        self._start_lists: tuple[str | None, tuple[tuple[str, SlotValues], ...]] | None = None
        # By game, and None for the empty table.
        self.declared: dict[str | None, Mapping[str, IntentType]] = {
            game: self._with_every_start(self._shared | own)
            for game, own in ((None, {}), *self._own.items())
        }

    def changes_game(self, game: str | None, name: str) -> bool:
        intent = self.find(game, name)
        return intent is None or intent.changes_game

    def could_be_said(self, game: str | None, name: str, slots: Mapping[str, object]) -> bool:
        intent = self.find(game, name)
        return intent.accepts(slots) if intent else game not in self.declared

    def find(self, game: str | None, name: str) -> IntentType | None:
        return self.declared.get(game, self.declared[None]).get(name)

    def actions(self, game: str | None, phase: str | None) -> frozenset[str] | None:
        """None for a game that declares no intents."""
        if game not in self.declared:
            return None
        own = self._own.get(game or "", {})
        shared_phase = PLAYING if game else MENU
        return frozenset(
            name
            for name, intent in self.declared[game].items()
            if intent.makes_sense_in(phase if name in own else shared_phase)
        )

    def start_lists(self, on_table: str | None) -> tuple[tuple[str, SlotValues], ...]:
        """Those of the other games. They are asked for again when the table changes games."""
        if self._start_lists is None or self._start_lists[0] != on_table:
            sources = (INSTALLED[game].start_lists for game in self._own if game != on_table)
            lists = (each for name in sources if name for each in pkgutil.resolve_name(name)())
            self._start_lists = (on_table, tuple(lists))
        return self._start_lists[1]

    def forget_start_lists(self) -> None:
        """The user has added a file."""
        self._start_lists = None

    def check_wording(self, game: str | None, words: Wording) -> None:
        """Raises a `UserError` if a declared value of a slot has no line to say."""
        for intent in self.declared.get(game, {}).values():
            for slot in intent.slots.values():
                for key in map(slot.line.format, slot.values if slot.line else ()):
                    if not words.has(key):
                        file = f"{game or 'common'}.yaml"
                        raise UserError("cli.no_line", file=file, key=key, intent=intent.name)

    def _with_every_start(self, intents: dict[str, IntentType]) -> dict[str, IntentType]:
        """Any game can be started from any other, with its own options."""
        for name in _STARTING:
            slots = dict(intents[name].slots)
            for other in (own[name] for own in self._own.values() if name in own):
                slots |= {key: replace(slot, values=()) for key, slot in other.slots.items()}
            intents[name] = replace(intents[name], slots=slots)
        return intents
