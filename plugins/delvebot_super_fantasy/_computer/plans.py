"""The best way to split a turn's dice among tasks, by exact odds.

A plan is worked out backwards, from the shields that end it. What comes after a task is one row of
`Values`, so plans of any length are made by putting one task before another.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from delvebot_super_fantasy._rules.dice import MOST_DICE, Test

Values: TypeAlias = tuple[float, ...]
"""What a position is worth with 0, 1, 2 … dice in hand."""

_TAP = 0.15  # Of two splits that are as good, the one with fewer rolls is less to read.


class Task(NamedTuple):
    """Something to roll for, perhaps more than once."""

    test: Test
    stages: tuple[Values, ...]
    """The worth of leaving off after 0, 1, 2 … units: steps, hearts, charges or the one deed."""
    most: int = 0
    """Units are multiples of the test's need, this many a roll at most. With 0 they are pips."""


def first_roll(task: Task) -> tuple[float, int]:
    """What the task is worth with every die in hand, and how many of them to roll now."""
    held = len(task.stages[0]) - 1
    table = pursued(task)
    return max((_rolling(task, table, 0, held, dice), dice) for dice in _counts(held))


@lru_cache(maxsize=1024)
def pursued(task: Task) -> list[list[float]]:
    """The task's stages, for a hero who goes on with it whenever that pays."""
    table = [list(stage) for stage in task.stages]
    for done in reversed(range(len(table) - 1)):
        row = table[done]
        for held in range(1, len(row)):
            for dice in _counts(held):
                row[held] = max(row[held], _rolling(task, table, done, held, dice))
    return table


def best(*options: Sequence[float]) -> Values:
    return tuple(map(max, zip(*options, strict=True)))


def plus(values: Values, gain: float) -> Values:
    return tuple([value + gain for value in values])


def spending(values: Values, rate: float, most: float) -> Values:
    """The same, if any of the dice may first earn `rate` each, up to `most` in all."""
    return tuple(
        max([values[held - dice] + min(most, rate * dice) for dice in range(held + 1)])
        for held in range(len(values))
    )


def _counts(held: int) -> range:
    return range(1, min(held, MOST_DICE) + 1)


def _rolling(task: Task, table: list[list[float]], done: int, held: int, dice: int) -> float:
    worth = -_TAP
    left = held - dice
    for units, chance in _outcomes(task.test, task.most, dice, len(table) - 1 - done):
        worth += chance * table[done + units][left]
    return worth


@cache
def _outcomes(test: Test, most: int, dice: int, wanted: int) -> list[tuple[int, float]]:
    """Each number of units that a roll can give, with its chance. Spare ones do not count."""
    unit = test if most else Test(test.star, 1, two=test.two)
    beyond = 0.0
    outcomes = []
    for units in range(min(wanted, most or wanted), -1, -1):
        at_least = unit.odds(dice, units) if units else 1
        if at_least > beyond:
            outcomes.append((units, at_least - beyond))
        beyond = at_least
    return outcomes
