"""Time left, and when to warn of it."""

import math

WARNING_SECONDS = (30 * 60, 10 * 60, 5 * 60, 60, 0)


def seconds_left(limit_seconds: int, played_seconds: float, lost_seconds: int) -> int:
    """Negative in overtime. A second is spent only when all of it has passed."""
    return limit_seconds - lost_seconds - whole_seconds(played_seconds)


def whole_seconds(seconds: float) -> int:
    # Rounding first keeps ten steps of 0.1 from falling just short of 1.
    return math.floor(round(seconds, 4))


def warnings_passed(left_before: int, left_after: int) -> list[int]:
    return [mark for mark in WARNING_SECONDS if left_after <= mark < left_before]
