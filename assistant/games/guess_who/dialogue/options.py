"""House rules, and what is kept from one game to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from assistant.dialogue.host import Table
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.form import LEVELS
from assistant.games.guess_who.referee import SIDES
from assistant.games.guess_who.rules import Level, Variant
from assistant.games.guess_who.series import LENGTHS, POINTS_TO_WIN, champion, first_to, other_side
from assistant.messages import UserError
from assistant.schema import FileModel
from assistant.yamlfile import fold_key

NameFlips = Literal["easy", "always", "never"]

# Of a new game, besides the house rules. `who` is the players' names as they were said.
OTHER_OPTIONS = ("players", "who", "team", "best_of", "tournament", *SIDES)

_Folded = BeforeValidator(lambda value: fold_key(value) if isinstance(value, str) else value)


class HouseRules(FileModel):
    level: Annotated[Level, _Folded] = "normal"
    variant: Annotated[Variant, _Folded] = "standard"
    championship: bool = True
    first_to: Annotated[int, Field(ge=LENGTHS[0], le=LENGTHS[-1])] = POINTS_TO_WIN
    fair_play: bool = True
    level_follows: bool = True
    name_flips: Annotated[NameFlips, _Folded] = "easy"
    referee: bool = False


def check_options(options: Mapping[str, Any]) -> None:
    for option in options:
        if option not in (*HouseRules.model_fields, *OTHER_OPTIONS):
            raise UserError(f"{GAME}.foreign_option", option=option)
    for option, choices in (("level", LEVELS), ("variant", (*get_args(Variant), "mind_reader"))):
        if option in options and options[option] not in choices:
            value, known = options[option], ", ".join(choices)
            raise UserError(f"{GAME}.bad_option", option=option, value=value, choices=known)


def points_to_win(options: Mapping[str, Any]) -> int | None:
    """The length of championship that these options ask for, if any."""
    return first_to(options["best_of"]) if "best_of" in options else options.get("first_to")


class Choices:
    """The house rules, under whatever was last chosen by voice."""

    def __init__(self, table: Table) -> None:
        self.rules = table.configuration.house_rules(GAME, HouseRules)
        self._preferences = table.preferences

    @property
    def level(self) -> Level:
        return self._preferences.get(f"{GAME}.level", self.rules.level, LEVELS)

    @property
    def championship(self) -> bool:
        return self._preferences.get(f"{GAME}.championship", self.rules.championship)

    @property
    def first_to(self) -> int:
        return self._preferences.get(f"{GAME}.first_to", self.rules.first_to, LENGTHS)

    @property
    def name_flips(self) -> NameFlips:
        key = f"{GAME}.name_flips"
        return self._preferences.get(key, self.rules.name_flips, get_args(NameFlips))

    def keep(self, rule: str, value: str | int) -> None:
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
        return champion(score, self.choices.first_to) if self.choices.championship else None

    def target(self) -> str:
        key = "score.target" if self.choices.championship else "championship.none"
        return self.table.words.say(key, points=self.choices.first_to)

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

    @property
    def promised_start(self) -> str | None:
        """The side that was told that it may start the next game, whoever loses."""
        side = self.table.store.recall_as(f"{self._key}.starter", str)
        return side if side in self.sides else None

    def promise_start(self, side: str | None) -> None:
        self.table.store.remember(f"{self._key}.starter", side)

    def reset(self) -> None:
        self.table.store.remember(self._key, None)

    @property
    def _key(self) -> str:
        return f"{GAME}.series.{self.role}"
