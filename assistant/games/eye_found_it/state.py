"""How a game is set up, and where it stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from assistant.games.eye_found_it.parts import (
    CHIP_POINTS,
    CHIPS,
    EMPIRE,
    FINGERS,
    PLANETS,
    RINGS,
    ROOM,
    Chip,
    Face,
    Place,
    Side,
    Variant,
)

Phase = Literal[
    # Before play:
    "same_players",
    "variant",
    "players",
    "youngest",
    "layout",
    # A turn:
    "fly",  # the ship may still fly; rolling means staying
    "roll",
    "search",
    "count",
    "read_back",
    "draw",
    "over",
]
SETTING_UP: tuple[Phase, ...] = ("same_players", "variant", "players", "youngest", "layout")
PLAYING: tuple[Phase, ...] = ("fly", "roll", "search", "count", "read_back", "draw")
SEARCHING: tuple[Phase, ...] = ("search", "count", "read_back")  # until the counts are agreed
PHASES: tuple[Phase, ...] = get_args(Phase)
LAYOUT_STEPS = 3  # planets and ships, cards, rings


@dataclass(frozen=True)
class Options:
    timer_seconds: int = 30  # 0 is no timer
    head_start: str | None = None  # who begins each search before the others
    safe_draws: int = 0  # how many of the first chips cannot be R2-D2
    real_chips: bool = False
    auto_roll: bool = False


@dataclass(frozen=True)
class Fairness:
    """What evens a table out. It goes with the players, not with the house."""

    ages: Mapping[str, int] = field(default_factory=dict)
    by_age: bool = False  # whether the ages set when each starts searching
    starts: Mapping[str, int] = field(default_factory=dict)  # seconds early; below zero is late
    together: bool = False  # against the Empire
    mates: Mapping[str, str] = field(default_factory=dict)  # to the player whose ship they share


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...]  # in turn order
    variant: Variant
    planet_set: int | None = None
    fairness: Fairness = field(default_factory=Fairness)


@dataclass(frozen=True)
class Setup:
    """Whatever is left out is asked for. This is a saved format."""

    seed: int
    die: tuple[Side, ...]
    options: Options = Options()
    variant: Variant | None = None
    players: tuple[str, ...] = ()
    last_table: Seating | None = None  # offered first
    teach: bool = False
    fairness: Fairness = field(default_factory=Fairness)


@dataclass(frozen=True)
class Scored:
    """A search whose counts were accepted, kept so that they can still be put right."""

    order: tuple[str, ...]  # in which its leaders draw
    counts: Mapping[str, int]
    leaders: tuple[str, ...]
    first_chip: int  # where its chips begin in `State.chips`


@dataclass(frozen=True)
class State:
    setup: Setup
    phase: Phase
    options: Options
    variant: Variant | None
    players: tuple[str, ...]
    teaching: bool
    layout_step: int = 0

    turns_played: int = 0
    final_turn: int | None = None  # the value of `turns_played` in the last turn of a last round
    ships: Mapping[str, Place] = field(default_factory=dict)  # only those whose place was said
    damaged: frozenset[str] = frozenset()
    repairing: bool = False  # the active ship was repaired this turn, so it cannot fly
    landed: bool = False  # the active player has said that they fly or stay
    asteroids: int = 0  # in this turn
    card_owed: bool = False

    last_roll: Side | None = None
    real_die: bool = False  # whether the latest roll was the players' own
    assistant_rolls: int = 0
    faces_seen: frozenset[Face] = frozenset()

    searches: int = 0
    counts: Mapping[str, int] = field(default_factory=dict)
    uncounted: tuple[str, ...] = ()  # still to be asked, in order
    leaders: tuple[str, ...] = ()  # found the most; while drawing, those still to draw
    chips: tuple[tuple[str, Chip], ...] = ()  # in the order drawn
    last_counted: str | None = None
    scored: Scored | None = None
    interrupted: Phase | None = None  # by a draw that a corrected count brought
    winding_up: bool = False  # the last round was called by the clock, not by the players

    seat_shift: int = 0  # keeps the turn with its player when others join or leave
    standing_in: bool = False  # the turn is that of one who left, and the active player's is next
    sitting_out: frozenset[str] = frozenset()  # of their next turn

    # The players' own labels.
    cards: Mapping[int, str] = field(default_factory=dict)
    planets: Mapping[int, str] = field(default_factory=dict)
    undersides: Mapping[int, str] = field(default_factory=dict)
    visiting: Mapping[str, str] = field(default_factory=dict)  # ships with no planet number

    # With a printed set, or in the room, the assistant deals, and the labels are its own.
    planet_set: int | None = None
    stack: tuple[str, ...] = ()
    sought: str | None = None  # the card of the latest roll, if that was a search
    hidden: Mapping[str, int] = field(default_factory=dict)  # of each card, on a printed planet

    fairness: Fairness = field(default_factory=Fairness)
    target: int = 0  # the Empire's rings in the latest search
    team_rings: int = 0  # everyone's together, once they are all counted
    form: tuple[float, ...] = ()  # how well the team did in each search, which the Empire follows

    @property
    def active(self) -> str:
        return self.players[(self.turns_played + self.seat_shift) % len(self.players)]

    @property
    def from_active(self) -> tuple[str, ...]:
        """Everyone in turn order, starting with the active player."""
        first = self.players.index(self.active)
        return self.players[first:] + self.players[:first]

    @property
    def last_turns(self) -> tuple[str, ...]:
        """In a last round, whose turns are left, starting with the one under way."""
        if self.final_turn is None:
            return ()
        turns = (self.active,) * self.standing_in + self.from_active * 2
        return turns[: self.final_turn - self.turns_played + 1]

    @property
    def r2d2_drawn(self) -> bool:
        return any(chip == "r2d2" for _, chip in self.chips)

    @property
    def rings_each(self) -> int:
        return FINGERS if self.variant == ROOM else RINGS // len(self.players)

    @property
    def most_together(self) -> int:
        most = min(self.rings_each, self.hidden.get(self.sought or "", self.rings_each))
        return most * len(self.players)

    @property
    def chips_left(self) -> int:
        return CHIPS - len(self.chips)

    @property
    def points(self) -> dict[str, int]:
        points = dict.fromkeys(self.players, 0)
        for player, chip in self.chips:
            if player in points:
                points[player] += CHIP_POINTS[chip]
        return points

    @property
    def together(self) -> bool:
        return self.fairness.together

    def with_mates(self, players: Iterable[str]) -> tuple[str, ...]:
        mates = self.fairness.mates
        return tuple(each for p in players for each in (p, *(m for m in mates if mates[m] == p)))

    @property
    def empire_points(self) -> int:
        return sum(CHIP_POINTS[chip] for owner, chip in self.chips if owner == EMPIRE)

    @property
    def team_points(self) -> int:
        return sum(CHIP_POINTS[chip] for owner, chip in self.chips if owner != EMPIRE)

    @property
    def winners(self) -> tuple[str, ...]:
        """A team wins as one, and a draw is theirs."""
        if self.phase != "over":
            return ()
        if self.together:
            return self.players if self.team_points >= self.empire_points else ()
        return highest(self.points)

    @property
    def free_planets(self) -> tuple[int, ...] | None:
        """None unless the place of every ship is known."""
        if not self.players or len(self.ships) < len(self.players):
            return None
        return tuple(planet for planet in PLANETS if planet not in self.ships.values())


def highest(numbers: Mapping[str, int]) -> tuple[str, ...]:
    best = max(numbers.values())
    return tuple(player for player, number in numbers.items() if number == best)
