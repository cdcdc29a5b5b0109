"""House rules, and what is kept from one game to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator

from assistant.dialogue.host import Table
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.referee import SIDES
from assistant.games.guess_who.rules import Level, Variant
from assistant.games.guess_who.series import champion, other_side
from assistant.messages import UserError
from assistant.schema import FileModel
from assistant.yamlfile import fold_key

LEVELS: tuple[Level, ...] = get_args(Level)

_Folded = BeforeValidator(lambda value: fold_key(value) if isinstance(value, str) else value)


class HouseRules(FileModel):
    level: Annotated[Level, _Folded] = "normal"
    variant: Annotated[Variant, _Folded] = "standard"
    championship: bool = True
    referee: bool = False


def check_options(options: Mapping[str, Any]) -> None:
    for option in options:
        if option not in (*HouseRules.model_fields, *SIDES):
            raise UserError(f"{GAME}.foreign_option", option=option)
    for option, choices in (("level", LEVELS), ("variant", (*get_args(Variant), "mind_reader"))):
        if option in options and options[option] not in choices:
            value, known = options[option], ", ".join(choices)
            raise UserError(f"{GAME}.bad_option", option=option, value=value, choices=known)


class Choices:
    """The house rules, under the level and championship that were last chosen by voice."""

    def __init__(self, table: Table) -> None:
        self.rules = table.configuration.house_rules(GAME, HouseRules)
        self._preferences = table.preferences

    @property
    def level(self) -> Level:
        return self._preferences.get(f"{GAME}.level", self.rules.level, LEVELS)

    @property
    def championship(self) -> bool:
        return self._preferences.get(f"{GAME}.championship", self.rules.championship)

    def keep(self, rule: str, value: str | bool) -> None:
        self._preferences.set(f"{GAME}.{rule}", getattr(self.rules, rule), value)


@dataclass(frozen=True)
class _Kept:
    score: dict[str, int]
    loser: str | None


@dataclass(frozen=True)
class Series:
    """The score between two sides. It outlives games, restarts and quitting."""

    table: Table
    choices: Choices
    role: str
    sides: tuple[str, str]

    def champion(self, score: Mapping[str, int]) -> str | None:
        return champion(score) if self.choices.championship else None

    def next_game(self) -> tuple[dict[str, int], str | None]:
        """The score to start from, and who lost the last game."""
        fresh = dict.fromkeys(self.sides, 0)
        kept = self.table.store.recall_as(self._key, _Kept) or _Kept(fresh, None)
        if set(kept.score) != set(self.sides) or kept.loser not in (*self.sides, None):
            self.table.store.drop_damaged_fact(self._key)
            return fresh, None
        return fresh if self.champion(kept.score) else kept.score, kept.loser

    def record(self, score: Mapping[str, int], winner: str | None) -> None:
        loser = other_side(score, winner) if winner else None
        self.table.store.remember(self._key, {"score": dict(score), "loser": loser})

    def reset(self) -> None:
        self.table.store.remember(self._key, None)

    @property
    def _key(self) -> str:
        return f"{GAME}.series.{self.role}"
