"""A tournament for three or more, who are numbered from 0. Two play at a time."""

from dataclasses import dataclass, replace
from itertools import combinations

ENTRANTS = range(3, 9)
ALL_PLAY_ALL = 5  # with more entrants that would take all night, so each plays two games

Pair = tuple[int, int]


@dataclass(frozen=True)
class Tournament:
    wins: tuple[int, ...]
    fixtures: tuple[Pair, ...]  # still to be played, the next one first
    present: tuple[int, ...]
    # Once the fixtures are played: those who may still be champion, in the order that they play.
    contenders: tuple[int, ...] = ()

    @property
    def champion(self) -> int | None:
        return self.contenders[0] if len(self.contenders) == 1 else None

    @property
    def in_play_off(self) -> bool:
        return len(self.contenders) > 1

    @property
    def ranking(self) -> list[int]:
        """Everyone who entered, from the best placed."""
        everyone = range(len(self.wins))
        return sorted(everyone, key=lambda who: (who != self.champion, -self.wins[who]))

    @property
    def pair(self) -> Pair:
        """Who is playing; at the end, the champion and the runner-up."""
        if self.fixtures:
            return self.fixtures[0]
        first, second, *_ = self.contenders if self.in_play_off else self.ranking
        return first, second


def begin(entrants: int) -> Tournament:
    if entrants not in ENTRANTS:
        raise ValueError(entrants)
    everyone = tuple(range(entrants))
    ring = [(who, (who + 1) % entrants) for who in everyone]
    pairs = list(combinations(everyone, 2)) if entrants <= ALL_PLAY_ALL else ring
    return Tournament((0,) * entrants, _in_fair_order(pairs), everyone)


def after_win(before: Tournament, winner: int) -> Tournament:
    if before.champion is not None or winner not in before.pair:
        raise ValueError(winner)
    wins = tuple(count + (who == winner) for who, count in enumerate(before.wins))
    if before.in_play_off:  # the loser is out, and the winner goes to the back of the queue
        return replace(before, wins=wins, contenders=(*before.contenders[2:], winner))
    return _settled(replace(before, wins=wins, fixtures=before.fixtures[1:]))


def without(before: Tournament, leaver: int) -> Tournament:
    """Games already won stand, and the leaver's others are not played."""
    if before.champion is not None or leaver not in before.present:
        raise ValueError(leaver)
    return _settled(
        Tournament(
            before.wins,
            tuple(pair for pair in before.fixtures if leaver not in pair),
            tuple(who for who in before.present if who != leaver),
            tuple(who for who in before.contenders if who != leaver),
        )
    )


def _settled(tournament: Tournament) -> Tournament:
    if tournament.fixtures or tournament.contenders:
        return tournament
    most = max(tournament.wins[who] for who in tournament.present)
    leaders = tuple(who for who in tournament.present if tournament.wins[who] == most)
    return replace(tournament, contenders=leaders)


def _in_fair_order(pairs: list[Pair]) -> tuple[Pair, ...]:
    """Those who have waited longest play next, and whoever has started less often starts."""
    order: list[Pair] = []

    def last_game(who: int) -> int:
        return max((index for index, pair in enumerate(order) if who in pair), default=-1)

    def starts(who: int) -> int:
        return sum(1 if first == who else -1 for first, second in order if who in (first, second))

    while pairs:
        pair = min(pairs, key=lambda each: sorted(map(last_game, each), reverse=True))
        pairs.remove(pair)
        first, second = sorted(pair, key=starts)
        order.append((first, second))
    return tuple(order)
