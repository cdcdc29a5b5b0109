"""The die and the options, from the files and from what was last asked for by voice."""

from dataclasses import asdict, replace
from typing import Annotated

from pydantic import Field

from assistant import paths
from assistant.dialogue.host import Table
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.parts import CHIPS, SLOTS, Side, Variant
from assistant.games.eye_found_it.state import Options, Setup
from assistant.messages import UserError
from assistant.schema import FileModel, validate
from assistant.yamlfile import read_yaml

MAX_TIMER_SECONDS = 600

_Sides = Annotated[int, Field(ge=0, le=20)]


class DieFile(FileModel):
    flip: _Sides = 0
    asteroid: _Sides = 0
    new_card: _Sides = 0
    search_1: _Sides = 0
    search_2: _Sides = 0
    search_3: _Sides = 0


class HouseRules(FileModel):
    timer_seconds: int = Field(default=Options.timer_seconds, ge=0, le=MAX_TIMER_SECONDS)
    head_start: str | None = None
    safe_draws: int = Field(default=0, ge=0, lt=CHIPS)
    real_chips: bool = False
    auto_roll: bool = False


def load_die() -> tuple[Side, ...]:
    path = paths.require(f"content/{GAME}/die.yaml")
    sides = validate(DieFile, read_yaml(path)).model_dump()
    searches = [Side("search", slot) for slot in SLOTS for _ in range(sides[f"search_{slot}"])]
    if not searches:
        raise UserError("eye_found_it.no_search", path=path)
    others = (Side("flip"), Side("asteroid"), Side("new_card"))
    return (*(side for side in others for _ in range(sides[side.face])), *searches)


def configured_options(table: Table) -> Options:
    rules = table.configuration.house_rules(GAME, HouseRules)
    head_start = rules.head_start and rules.head_start.strip().lower()
    return replace(Options(**rules.model_dump()), head_start=head_start)


def preferred_options(table: Table) -> Options:
    configured = asdict(configured_options(table))
    return Options(**{k: table.preferences.get(f"{GAME}.{k}", v) for k, v in configured.items()})


def prefer_options(table: Table, options: Options) -> None:
    """Keeps the options for later games."""
    for name, configured in asdict(configured_options(table)).items():
        table.preferences.set(f"{GAME}.{name}", configured, getattr(options, name))


def new_setup(table: Table, variant: Variant | None, *, teach: bool) -> Setup:
    die, preferred = load_die(), preferred_options(table)
    return Setup(table.new_seed(), die, preferred, variant, teach=teach)
