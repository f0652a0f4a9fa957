"""Choices that a seed makes the same on every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """Random choices that a seed makes the same on every Python.

    Built on `random()` alone, the one method whose results Python promises to keep.
    """

    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def chance(self, likelihood: float) -> bool:
        return self._next() < likelihood

    def between(self, least: int, most: int) -> int:
        return least + int(self._next() * (most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        return sorted(choices, key=lambda _choice: self._next())
