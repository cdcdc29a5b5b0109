"""The time of one search, or of the wait before the assistant rolls by itself."""

from dataclasses import dataclass

from assistant.games.eye_found_it import handicaps
from assistant.games.eye_found_it.state import State

AUTO_ROLL_SECONDS = 8  # long enough to turn over planets or swap a card
MORE_TIME_SECONDS = 15
COUNTDOWN_SECONDS = (1, 2, 3, 10)


@dataclass
class Clock:
    """This is a saved format."""

    occasion: str  # a new occasion gets a new clock
    length: float | None  # None runs for ever
    head_start: float = 0  # until the last player starts
    elapsed: float = 0
    paused: bool = False

    @classmethod
    def wanted_by(cls, state: State) -> "Clock | None":
        options = state.options
        if state.phase == "search":
            lead, early = max(handicaps.waves(state)), max(handicaps.starts(state).values())
            length = early + options.timer_seconds if options.timer_seconds else None
            return cls(f"search:{state.searches}:{length}:{lead}", length, lead)
        if state.phase == "roll" and options.auto_roll and not state.real_die:
            return cls(f"roll:{state.assistant_rolls}", AUTO_ROLL_SECONDS)
        return None

    @property
    def seconds_left(self) -> float | None:
        return None if self.length is None else max(0, round(self.length - self.elapsed, 3))

    def run(self, seconds: float) -> int | None:
        """Gives the countdown's number if one fell due: only the latest, after a long step."""
        before = self.seconds_left
        self.elapsed += seconds
        after = self.seconds_left
        if before is None or after is None:
            return None
        return next((mark for mark in COUNTDOWN_SECONDS if after <= mark < before), None)
