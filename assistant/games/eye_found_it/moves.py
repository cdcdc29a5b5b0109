"""Everything that can happen, with its outcome. This is a saved format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from assistant.games.eye_found_it.parts import Chip, Place, Side, Variant
from assistant.games.eye_found_it.state import Fairness, Options


@dataclass(frozen=True)
class ReuseTable:
    wanted: bool
    kind: Literal["reuse_table"] = "reuse_table"


@dataclass(frozen=True)
class ChooseVariant:
    variant: Variant
    kind: Literal["variant"] = "variant"


@dataclass(frozen=True)
class Seat:
    players: tuple[str, ...]  # everyone named so far
    complete: bool
    kind: Literal["seat"] = "seat"


@dataclass(frozen=True)
class ChooseYoungest:
    player: str
    kind: Literal["youngest"] = "youngest"


@dataclass(frozen=True)
class NextLesson:
    kind: Literal["next_lesson"] = "next_lesson"


@dataclass(frozen=True)
class SkipLayout:
    keep_teaching: bool
    kind: Literal["skip_layout"] = "skip_layout"


@dataclass(frozen=True)
class SetOptions:
    options: Options
    kind: Literal["options"] = "options"


@dataclass(frozen=True)
class SetFairness:
    fairness: Fairness
    kind: Literal["fairness"] = "fairness"


@dataclass(frozen=True)
class LastRound:
    wanted: bool
    kind: Literal["last_round"] = "last_round"
    even: bool = False  # ends with the round under way, so that all have had as many turns


@dataclass(frozen=True)
class Fly:
    place: Place
    kind: Literal["fly"] = "fly"


@dataclass(frozen=True)
class Stay:
    kind: Literal["stay"] = "stay"


@dataclass(frozen=True)
class PlaceShip:
    """Says where a ship already is, which is no flight."""

    player: str
    place: Place
    kind: Literal["place_ship"] = "place_ship"


@dataclass(frozen=True)
class Roll:
    side: Side
    real: bool = False
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True)
class ReplaceCard:
    slot: int | None  # None if nobody said which
    kind: Literal["replace_card"] = "replace_card"


@dataclass(frozen=True)
class EndSearch:
    kind: Literal["end_search"] = "end_search"


@dataclass(frozen=True)
class Count:
    rings: Mapping[str, int]
    kind: Literal["count"] = "count"


@dataclass(frozen=True)
class CountTogether:
    """Gives a team's rings, in place of everyone's count."""

    rings: int
    kind: Literal["count_together"] = "count_together"


@dataclass(frozen=True)
class NameLeaders:
    """Says who found the most, in place of everyone's count."""

    players: tuple[str, ...]
    kind: Literal["leaders"] = "leaders"


@dataclass(frozen=True)
class Recount:
    players: tuple[str, ...]
    kind: Literal["recount"] = "recount"


@dataclass(frozen=True)
class AcceptCounts:
    kind: Literal["accept_counts"] = "accept_counts"


@dataclass(frozen=True)
class Draw:
    chip: Chip
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True)
class Join:
    player: str
    kind: Literal["join"] = "join"


@dataclass(frozen=True)
class Leave:
    player: str
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Rename:
    player: str
    name: str
    kind: Literal["rename"] = "rename"


@dataclass(frozen=True)
class SkipTurn:
    """The turn under way, or else this player's next."""

    player: str
    kind: Literal["skip_turn"] = "skip_turn"


@dataclass(frozen=True)
class GiveTurn:
    player: str
    kind: Literal["give_turn"] = "give_turn"


@dataclass(frozen=True)
class Finish:
    """Ends the game with the points as they stand."""

    kind: Literal["finish"] = "finish"


@dataclass(frozen=True)
class SearchOn:
    """Goes back to a search whose time had run out."""

    kind: Literal["search_on"] = "search_on"


@dataclass(frozen=True)
class Rescore:
    """Puts the last search right, by some of its counts or by who found the most."""

    rings: Mapping[str, int]
    leaders: tuple[str, ...] = ()
    kind: Literal["rescore"] = "rescore"


@dataclass(frozen=True)
class MoveChip:
    """None is the pile."""

    giver: str | None
    taker: str | None
    kind: Literal["move_chip"] = "move_chip"


@dataclass(frozen=True)
class ChangeChip:
    player: str
    chip: Chip
    kind: Literal["change_chip"] = "change_chip"


@dataclass(frozen=True)
class Visit:
    """Puts a ship on a planet that is known by its label, and not by its number."""

    player: str
    label: str
    flight: bool
    kind: Literal["visit"] = "visit"


@dataclass(frozen=True)
class LabelCard:
    slot: int
    label: str
    kind: Literal["label_card"] = "label_card"


@dataclass(frozen=True)
class LabelPlanet:
    planet: int
    label: str
    underside: str | None = None
    kind: Literal["label_planet"] = "label_planet"


@dataclass(frozen=True)
class UseSet:
    """Plays on with a printed set. With no number it is the box, or the room if there is a deck."""

    number: int | None
    deck: tuple[str, ...] = ()  # shuffled
    planets: Mapping[int, str] = field(default_factory=dict)
    undersides: Mapping[int, str] = field(default_factory=dict)
    kind: Literal["use_set"] = "use_set"
    hidden: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Redeal:
    """Starts the search again with another card, for a room that has no such thing."""

    kind: Literal["redeal"] = "redeal"


Move = (
    ReuseTable
    | ChooseVariant
    | Seat
    | ChooseYoungest
    | NextLesson
    | SkipLayout
    | SetOptions
    | LastRound
    | Fly
    | Stay
    | PlaceShip
    | Roll
    | ReplaceCard
    | EndSearch
    | Count
    | NameLeaders
    | Recount
    | AcceptCounts
    | Draw
    | Join
    | Leave
    | Rename
    | SkipTurn
    | GiveTurn
    | Finish
    | SearchOn
    | Rescore
    | MoveChip
    | ChangeChip
    | Visit
    | LabelCard
    | LabelPlanet
    | UseSet
    | SetFairness
    | CountTogether
    | Redeal
)
