"""Seconds played. They are counted from ticks, so the wall clock has no say."""

from pydantic import BaseModel, Field

from assistant.store import Store

SAVE_EVERY_SECONDS = 5

CLOCK_FACT = "unlock.clock"
_A_YEAR_SECONDS = 365 * 24 * 3600


class _Saved(BaseModel):
    played_seconds: float = Field(default=0.0, ge=0, le=_A_YEAR_SECONDS)
    started: bool = False


class Stopwatch:
    """Kept as a fact rather than as moves, so that undo never winds it back."""

    def __init__(self, store: Store) -> None:
        """Takes up the saved time, paused."""
        self._store = store
        saved = store.recall_as(CLOCK_FACT, _Saved) or _Saved()
        self.played_seconds = self._saved_seconds = saved.played_seconds
        self.started = saved.started
        self.paused = True
        self.suspended = False  # while the table cannot be heard

    @property
    def running(self) -> bool:
        return not (self.paused or self.suspended)

    def run(self) -> None:
        self.started, self.paused, self.suspended = True, False, False

    def advance(self, seconds: float) -> None:
        self.played_seconds += seconds
        if self.played_seconds - self._saved_seconds >= SAVE_EVERY_SECONDS:
            self.save()

    def save(self) -> None:
        self._saved_seconds = self.played_seconds
        saved = {"played_seconds": self.played_seconds, "started": self.started}
        self._store.remember(CLOCK_FACT, saved)
