"""Seconds played. They are counted from ticks, so the wall clock has no say."""

from assistant.store import Store

SAVE_EVERY_SECONDS = 5

_FACT = "unlock.clock"


class Stopwatch:
    """Kept as a fact rather than as moves, so that undo never winds it back."""

    def __init__(self, store: Store) -> None:
        """Takes up the saved time, paused."""
        self._store = store
        saved = store.recall(_FACT, {})
        self.played_seconds = self._saved_seconds = float(saved.get("played_seconds", 0))
        self.started = bool(saved.get("started"))
        self.paused = True
        self.suspended = False  # while the table cannot be heard

    @classmethod
    def new(cls, store: Store) -> "Stopwatch":
        store.remember(_FACT, None)
        return cls(store)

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
        self._store.remember(_FACT, saved)
