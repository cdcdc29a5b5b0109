"""The family: who is known, how old they are, and one scoreboard for all the games."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, replace
from itertools import takewhile

from assistant.store import Store

_RESULT = "family.result."
_AGES = "family.ages"
_KNOWN = "family.known"
_PLAYING = "family.playing"


@dataclass(frozen=True)
class Result:
    """One finished game. There are no `winners` if the host, or the clock, won it."""

    game: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    detail: str = ""  # the game's own note, such as the level
    round: int = 0
    # While its game is still saved: under what name, and how many steps it had at the end.
    saved_as: str | None = None
    steps: int = 0


class Family:
    """Names are in lower case, as they are heard. `stand_ins`, such as colours, are nobody's."""

    def __init__(self, store: Store, stand_ins: Collection[str] = ()) -> None:
        self._store = store
        self._stand_ins = stand_ins

    @property
    def known(self) -> tuple[str, ...]:
        return self._store.recall_as(_KNOWN, tuple[str, ...]) or ()

    @property
    def playing(self) -> tuple[str, ...]:
        """Who was last said to be at the table, in any game."""
        return self._store.recall_as(_PLAYING, tuple[str, ...]) or ()

    def seat(self, names: Iterable[str]) -> None:
        self._store.remember(_PLAYING, list(self._meet(names)) or None)

    def age(self, name: str) -> int | None:
        return self._ages().get(name)

    def set_age(self, name: str, age: int) -> None:
        if self._meet([name]):
            self._store.remember(_AGES, self._ages() | {name: age})

    def rename(self, old: str, new: str) -> None:
        """For a misheard name, which keeps its age and its wins."""

        def renamed(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(new if name == old else name for name in names))

        if old in self._stand_ins or new in self._stand_ins:
            return
        self._store.remember(_KNOWN, list(renamed(self.known)) or None)
        self._store.remember(_PLAYING, list(renamed(self.playing)) or None)
        if old in (ages := self._ages()):
            age = ages.pop(old)
            self._store.remember(_AGES, {new: age} | ages)
        for fact, was in self._results().items():
            self._keep(
                fact, replace(was, players=renamed(was.players), winners=renamed(was.winners))
            )

    def record(
        self,
        game: str,
        players: Iterable[str],
        winners: Iterable[str],
        *,
        detail: str = "",
        round: int = 0,
    ) -> None:
        """Call it after the move that ends the game. Undoing that move takes the result back.

        A second call for the same saved game and `round` replaces the first.
        """
        named, won = self._meet(players), set(winners)
        if not named:
            return
        steps = sum(map(bool, self._store.games[game].steps))
        winning = tuple(name for name in named if name in won)
        result = Result(game, named, winning, detail, round, game, steps)
        results = self._results()
        for fact, earlier in results.items():
            if (earlier.saved_as, earlier.round) == (game, round):
                self._keep(fact, replace(result, steps=earlier.steps))
                return
        numbers = (fact.removeprefix(_RESULT) for fact in results)
        last = max((int(each) for each in numbers if each.isdecimal()), default=0)
        self._keep(f"{_RESULT}{last + 1}", result)

    def results(self, name: str | None = None, game: str | None = None) -> list[Result]:
        """Oldest first; of one player or one game, if given."""
        return [
            result
            for result in self._results().values()
            if game in (None, result.game) and name in (None, *result.players)
        ]

    def recent(self, name: str, game: str | None = None, most: int = 5) -> list[bool]:
        """Whether they won each of their last games, oldest first."""
        return [name in result.winners for result in self.results(name, game)[-most:]]

    def wins(self, name: str, game: str | None = None) -> int:
        return self.scoreboard(game)[name]

    def streak(self, name: str, game: str | None = None) -> int:
        """Wins in a row, up to their last game."""
        won = (name in result.winners for result in reversed(self.results(name, game)))
        return len(list(takewhile(bool, won)))

    def is_first_win(self, name: str, game: str | None = None) -> bool:
        """Whether their last game is the only one that they have won."""
        return self.wins(name, game) == self.streak(name, game) == 1

    def scoreboard(self, game: str | None = None) -> Counter[str]:
        return Counter(name for result in self.results(game=game) for name in result.winners)

    def clear_scoreboard(self) -> None:
        for fact in self._store.facts(_RESULT):
            self._store.remember(fact, None)

    def game_moved(self, game: str, to: str | None) -> None:
        """The store's word that a saved game was renamed, or is gone, so its results stand."""
        for fact, result in self._results().items():
            if result.saved_as == game:
                self._keep(fact, replace(result, saved_as=to))

    def step_undone(self, game: str, steps_left: int) -> None:
        for fact, result in self._results().items():
            if result.saved_as == game and result.steps > steps_left:
                self._store.remember(fact, None)

    def _meet(self, names: Iterable[str]) -> tuple[str, ...]:
        named = tuple(dict.fromkeys(name for name in names if name not in self._stand_ins))
        self._store.remember(_KNOWN, list(dict.fromkeys((*self.known, *named))) or None)
        return named

    def _ages(self) -> dict[str, int]:
        return self._store.recall_as(_AGES, dict[str, int]) or {}

    def _results(self) -> dict[str, Result]:
        found = ((fact, self._store.recall_as(fact, Result)) for fact in self._store.facts(_RESULT))
        return {fact: result for fact, result in found if result}

    def _keep(self, fact: str, result: Result) -> None:
        names = {"players": list(result.players), "winners": list(result.winners)}
        self._store.remember(fact, asdict(result) | names)
