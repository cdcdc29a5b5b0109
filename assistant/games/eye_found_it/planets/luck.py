"""Chance that never changes: Python promises the same numbers only from `Random.random`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Luck:
    def __init__(self, number: int, occasion: str) -> None:
        self._random = Random()
        self._random.seed(f"planets:{number}:{occasion}", version=2)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._random.random() * (high - low + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random.random())
