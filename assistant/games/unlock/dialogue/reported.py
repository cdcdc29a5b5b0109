"""The verdicts that players have reported for a box's codes, kept for the next team."""

from assistant.games.unlock.dialogue.library import ANY_OTHER_BOX
from assistant.store import Store


class ReportedCodes:
    def __init__(self, store: Store, adventure: str | None) -> None:
        self._store = store
        self._fact = f"unlock.reported.{adventure}"
        # "Another box" may be a different one each time.
        self._is_kept = adventure != ANY_OTHER_BOX

    def all(self) -> dict[str, bool]:
        """Whether each was right, by its digits."""
        return self._store.recall_as(self._fact, dict[str, bool]) or {}

    def keep(self, digits: str, *, right: bool) -> None:
        if digits and self._is_kept:
            self._store.remember(self._fact, self.all() | {digits: right})

    def forget(self, digits: str | None = None) -> None:
        """One, or else all."""
        kept = {code: right for code, right in self.all().items() if digits not in (None, code)}
        self._store.remember(self._fact, kept or None)
