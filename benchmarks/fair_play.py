"""Who wins Eye Found It, with handicaps and against the Empire.

Plays seeded games through the real rules: python -m benchmarks.fair_play [--games N]

A player finds each hidden thing independently, after a time that is exponential with the mean in
`SECONDS_TO_FIND`. Those means are assumed, not measured on children, so others are tried too.
"""

import argparse
import math
from collections.abc import Mapping
from random import Random
from statistics import fmean

from assistant.games.eye_found_it import handicaps, luck, moves
from assistant.games.eye_found_it.dialogue.house_rules import load_die
from assistant.games.eye_found_it.parts import ROOM
from assistant.games.eye_found_it.planets.sets import CARDS, PlanetSet
from assistant.games.eye_found_it.rules import apply
from assistant.games.eye_found_it.seating import initial
from assistant.games.eye_found_it.state import Fairness, Setup, State

SECONDS_TO_FIND = {4: 60, 7: 35, 11: 20, 35: 17}  # by age
HIDDEN = {"box": (1, 6), "room": (3, 10)}  # the least and most that one player could find
PLACES = ("box", "printed", "room")
DIE = load_die()


def _begin(seed: int, place: str, fairness: Fairness) -> State:
    variant = ROOM if place == "room" else "beginner"
    state = initial(Setup(seed, DIE, variant=variant, players=(*fairness.ages,), fairness=fairness))
    if place == "box":
        return state
    deck = tuple(Random(seed).sample(CARDS, len(CARDS)))
    hidden = {card: PlanetSet(345).count(card) for card in CARDS} if place == "printed" else {}
    return apply(state, moves.UseSet(345 if hidden else None, deck, hidden=hidden))[0]


def _counts(state: State, place: str, means: Mapping[int, float], random: Random) -> dict[str, int]:
    counts = {}
    for player, early in handicaps.starts(state).items():
        seconds = state.options.timer_seconds + early
        chance = 1 - math.exp(-seconds / means[state.fairness.ages[player]])
        hidden = state.hidden.get(state.sought or "") or random.randint(*HIDDEN[place])
        found = sum(random.random() < chance for _ in range(hidden))
        counts[player] = min(found, state.rings_each)
    return counts


def play(seed: int, place: str, fairness: Fairness, means: Mapping[int, float]) -> State:
    state, random = _begin(seed, place, fairness), Random(f"finds {seed}")
    while state.phase != "over":
        match state.phase:
            case "fly" | "roll":
                move: moves.Move = luck.next_roll(state)
            case "search":
                move = moves.EndSearch()
            case "count":
                move = moves.Count(_counts(state, place, means, random))
            case "read_back":
                move = moves.AcceptCounts()
            case _:
                move = luck.next_draw(state)
        state, _ = apply(state, move)
    return state


def youngest_wins(games, place, ages=(4, 11), means=SECONDS_TO_FIND, *, handicap=True) -> float:
    """A shared win counts as a share of one."""
    fairness = Fairness({f"aged {age}": age for age in ages}, by_age=handicap)
    ends = (play(seed, place, fairness, means) for seed in range(games))
    return fmean((end.players[0] in end.winners) / len(end.winners) for end in ends)


def team_wins(games, place, ages) -> float:
    fairness = Fairness({f"aged {age}": age for age in ages}, together=True)
    return fmean(
        bool(play(seed, place, fairness, SECONDS_TO_FIND).winners) for seed in range(games)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games

    def row(name, measure, *arguments, **options):
        shares = (f"{measure(games, place, *arguments, **options):.0%}" for place in PLACES)
        print(f"| {name} | {' | '.join(shares)} |", flush=True)

    print(f"| | {' | '.join(PLACES)} |\n|---|---|---|---|")
    row("4 beats 11, with no handicap", youngest_wins, handicap=False)
    for mean in (60, 40, 80):
        means = SECONDS_TO_FIND | {4: mean}
        row(f"4 beats 11, taking {mean} s to find a thing", youngest_wins, (4, 11), means)
    row("7 beats 35", youngest_wins, (7, 35))
    for ages in ((4, 7), (4, 11), (4, 7, 11, 35)):
        row(f"{', '.join(map(str, ages))} beat the Empire", team_wins, ages)


if __name__ == "__main__":
    main()
