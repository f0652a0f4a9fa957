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
Outcomes: TypeAlias = list[tuple[int, float]]
"""How many units a roll can leave a task short of its end, each with its chance."""

_TAP = 0.2  # Of two splits that are as good, the one with fewer rolls is less to read.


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
    return max((_rolling(table, rolls, held - dice), dice) for dice, rolls in _rolls(task, 0, held))


@lru_cache(maxsize=1024)
def pursued(task: Task) -> list[list[float]]:
    """The task's stages, for a hero who goes on with it whenever that pays."""
    table = [list(stage) for stage in task.stages]
    for done in reversed(range(len(table) - 1)):
        row = table[done]
        choices = _rolls(task, done, len(row) - 1)
        for held in range(1, len(row)):
            for dice, rolls in choices[:held]:
                row[held] = max(row[held], _rolling(table, rolls, held - dice))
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


def _rolls(task: Task, done: int, held: int) -> list[tuple[int, Outcomes]]:
    """Each number of dice that can be rolled, with its outcomes."""
    return _all_outcomes(task.test, task.most, len(task.stages) - 1 - done)[:held]


def _rolling(table: list[list[float]], outcomes: Outcomes, dice_left: int) -> float:
    worth = -_TAP
    for short, chance in outcomes:
        worth += chance * table[-1 - short][dice_left]
    return worth


@cache
def _all_outcomes(test: Test, most: int, wanted: int) -> list[tuple[int, Outcomes]]:
    return [(dice, _outcomes(test, most, dice, wanted)) for dice in range(1, MOST_DICE + 1)]


def _outcomes(test: Test, most: int, dice: int, wanted: int) -> Outcomes:
    unit = test if most else Test(test.star, 1, two=test.two)
    beyond = 0.0
    outcomes = []
    for units in range(min(wanted, most or wanted), -1, -1):
        at_least = unit.odds(dice, units) if units else 1
        if at_least > beyond:
            outcomes.append((wanted - units, at_least - beyond))
        beyond = at_least
    return outcomes
