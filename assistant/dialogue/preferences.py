"""Settings changed by voice, laid over those in the file."""

from collections.abc import Container
from typing import TypeVar, cast

from assistant.store import Store

__all__ = ["Preferences"]

Value = TypeVar("Value", bound=str | int | float | bool | None)


class Preferences:
    """The later change wins: a spoken one holds until the file's own value is changed."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, key: str, configured: Value, allowed: Container[object] | None = None) -> Value:
        """A saved value that is not `allowed`, or not of the configured one's type, is damage."""
        fact = f"preference.{key}"
        match self._store.recall(fact):
            case None:
                return configured
            case {"value": value, "over": over} if _could_replace(configured, value, allowed):
                return cast(Value, value) if over == configured else configured
        self._store.drop_damaged_fact(fact)
        return configured

    def set(self, key: str, configured: Value, value: Value) -> None:
        self._store.remember(f"preference.{key}", {"value": value, "over": configured})


def _could_replace(configured: object, value: object, allowed: Container[object] | None) -> bool:
    kind = int | float if isinstance(configured, float) else type(configured)
    fits = None in (configured, value) or isinstance(value, kind)
    return fits and (allowed is None or value in allowed)
