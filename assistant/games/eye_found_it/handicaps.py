"""When each player starts searching. Everyone stops together."""

from collections.abc import Mapping

from assistant.games.eye_found_it.state import Options, State

HEAD_START_SECONDS = 10
STEP_SECONDS = 5
LONGEST_HEAD_START_SECONDS = 60
GROWN_UP = 18

# Children are taken to get quicker in step with their next birthday, between these two.
_SLOWEST_AGE, _QUICKEST_AGE = 3, 13
_EVEN_MATCH = 1.15  # a smaller difference in pace is left alone
_PACE_PER_POINT = 1.25
_LONGEST_SEARCH = 4 / 3  # of the timer


def suggested(
    ages: Mapping[str, int], timer_seconds: int, points: Mapping[str, int] | None = None
) -> dict[str, int]:
    """Seconds early, or late if below zero, that give each a search as long as they are slow.

    Age is only a guess at pace, so the points so far correct it.
    """
    timer = timer_seconds or Options.timer_seconds
    pace = {
        player: min(max(age, _SLOWEST_AGE), _QUICKEST_AGE) + 1.0 for player, age in ages.items()
    }
    if not pace or max(pace.values()) / min(pace.values()) < _EVEN_MATCH:
        return {}
    pace = {p: each * _PACE_PER_POINT ** (points or {}).get(p, 0) for p, each in pace.items()}
    slowest = min(pace.values())
    spread = max(pace.values()) / slowest
    longest = min(timer * min(spread, _LONGEST_SEARCH), timer + LONGEST_HEAD_START_SECONDS)
    return {
        player: STEP_SECONDS * round((longest * slowest / each - timer) / STEP_SECONDS)
        for player, each in pace.items()
    }


def starts(state: State) -> dict[str, int]:
    """The same for every player. What was asked for by name comes before what the ages give."""
    fairness, timer = state.fairness, state.options.timer_seconds
    ages = {player: age for player, age in fairness.ages.items() if player in state.players}
    by_age = fairness.by_age and not state.together
    seconds = suggested(ages, timer, state.points) if by_age else {}
    if state.options.head_start:
        seconds[state.options.head_start] = HEAD_START_SECONDS
    seconds |= fairness.starts
    latest = latest_start(timer)
    return {player: max(latest, seconds.get(player, 0)) for player in state.players}


def latest_start(timer_seconds: int) -> int:
    """Nobody is left without time to search."""
    return min(0, STEP_SECONDS - timer_seconds) if timer_seconds else -LONGEST_HEAD_START_SECONDS


def waves(state: State) -> dict[int, tuple[str, ...]]:
    """Who starts, by the seconds into the search, earliest first."""
    seconds = starts(state)
    first = max(seconds.values())
    return {
        first - start: tuple(player for player in state.players if seconds[player] == start)
        for start in sorted(set(seconds.values()), reverse=True)
    }
