"""Who plays the assistant, by turns or as a team, and at what level."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from assistant.dialogue.host import Table
from assistant.dialogue.names import spoken
from assistant.games.guess_who import form
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.options import Choices
from assistant.games.guess_who.rules import Level

# Kept with the family's facts, so that they are forgotten with them.
_LINEUP = f"family.{GAME}.lineup"
_WISHES = f"family.{GAME}.levels"
_NO_POINT = "no_point"  # in place of the level, for a result that says nothing about skill


@dataclass(frozen=True)
class _Seats:
    names: list[str] = field(default_factory=list)
    team: bool = False
    now: list[str] = field(default_factory=list)  # those whose game is on the table
    next: str | None = None  # by turns, who has the next game


@dataclass(frozen=True)
class _Wish:
    """A level that was asked for. Unless it is held, the level follows on from it."""

    level: Level
    games: int  # played by then
    held: bool = False


class Lineup:
    """With nobody named, it is empty, and the level is the table's."""

    def __init__(self, table: Table, choices: Choices) -> None:
        self._table = table
        self._choices = choices

    @property
    def names(self) -> list[str]:
        return self._seats.names

    @property
    def team(self) -> bool:
        return self._seats.team and len(self.names) > 1

    @property
    def now(self) -> list[str]:
        return self._seats.now

    @property
    def next(self) -> list[str]:
        """Those who would have a game that began now."""
        seats = self._seats
        if self.team:
            return seats.names
        staying = [name for name in (seats.next, *seats.now) if name in seats.names]
        return [name for name in (*staying, *seats.names) if name][:1]

    @property
    def after_this_game(self) -> list[str]:
        """The same, once the game on the table has been played to its end."""
        seats = self._seats
        if self.team or seats.next or not (seats.now and seats.now[0] in seats.names):
            return self.next
        return [seats.names[(seats.names.index(seats.now[0]) + 1) % len(seats.names)]]

    def spoken(self, names: Sequence[str]) -> str:
        return self._table.words.listing(map(spoken, names))

    def seat(self, names: Sequence[str], *, team: bool = False) -> None:
        """The first of them has the next game. The one on the table stays whose it was."""
        self._table.family.seat(names)
        self._keep(_Seats(list(names), team, self.now, names[0] if names else None))

    def clear(self) -> None:
        self._keep(_Seats())

    def rename(self, old: str, new: str) -> None:
        def renamed(names: Sequence[str]) -> list[str]:
            return [new if name == old else name for name in names]

        seats = self._seats
        coming = new if seats.next == old else seats.next
        self._keep(_Seats(renamed(seats.names), seats.team, renamed(seats.now), coming))
        wishes = {_key(renamed(key.split(","))): asdict(each) for key, each in self._wishes.items()}
        self._table.store.remember(_WISHES, wishes or None)

    def put_next(self, name: str | None) -> None:
        self._keep(replace(self._seats, next=name))

    def follow_the_family(self) -> None:
        """Other players may have been named in another game."""
        if set(playing := self._table.family.playing) != set(self.names):
            self.seat(playing)

    def hand_over(self) -> None:
        """Gives the game on the table to those who were next."""
        self._keep(replace(self._seats, now=self.next, next=None))

    def record(self, level: Level, *, won: bool, counts: bool = True) -> None:
        """Puts the game's result on the scoreboard, and moves the turn on."""
        winners = self.now if won else ()
        self._table.family.record(GAME, self.now, winners, detail=level if counts else _NO_POINT)
        self.put_next(next(iter(self.after_this_game), None))

    def level(self, players: Sequence[str]) -> Level:
        """That of their next game."""
        if not players:
            return self._choices.level
        games, wish = self._games(players), self._wishes.get(_key(players))
        follows = self._choices.rules.level_follows
        if wish and (wish.held or wish.games == len(games) or not follows):
            return wish.level
        if not follows:
            return self._choices.level
        first = "easy" if self.has_a_little_one(players) else self._choices.level
        return form.level_after(first, games)

    def has_a_little_one(self, players: Sequence[str]) -> bool:
        ages = map(self._table.family.age, players)
        return form.has_a_little_one(age for age in ages if age is not None)

    def wish(self, players: Sequence[str], level: Level | None, *, held: bool = False) -> None:
        """With None, only their results count."""
        wishes = {key: asdict(each) for key, each in self._wishes.items() if key != _key(players)}
        if level:
            wishes[_key(players)] = asdict(_Wish(level, len(self._games(players)), held))
        self._table.store.remember(_WISHES, wishes or None)

    def _games(self, players: Sequence[str]) -> list[tuple[Level, bool]]:
        return [
            (level, bool(result.winners))
            for result in self._table.family.results(players[0], GAME)
            for level in form.LEVELS
            if result.detail == level and set(result.players) == set(players)
        ]

    @property
    def _wishes(self) -> dict[str, _Wish]:
        return self._table.store.recall_as(_WISHES, dict[str, _Wish]) or {}

    @property
    def _seats(self) -> _Seats:
        return self._table.store.recall_as(_LINEUP, _Seats) or _Seats()

    def _keep(self, seats: _Seats) -> None:
        self._table.store.remember(_LINEUP, asdict(seats) if seats.names or seats.now else None)


def _key(players: Sequence[str]) -> str:
    return ",".join(sorted(players))
