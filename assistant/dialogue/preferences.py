"""Settings changed by voice, laid over those in the file."""

from typing import TypeVar, cast

from assistant.store import Store

Value = TypeVar("Value", bound=str | int | float | bool | None)


class Preferences:
    """The later change wins: a spoken one holds until the file's own value is changed."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, key: str, configured: Value) -> Value:
        spoken = self._store.recall(f"preference.{key}")
        if spoken and spoken["over"] == configured:
            return cast(Value, spoken["value"])
        return configured

    def set(self, key: str, configured: Value, value: Value) -> None:
        self._store.remember(f"preference.{key}", {"value": value, "over": configured})
