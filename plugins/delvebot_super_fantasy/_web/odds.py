"""The rules' own odds, as the whole percentages that the board shows."""

from dataclasses import replace
from functools import lru_cache

from delvebot_super_fantasy._rules.dice import MOST_DICE, Test, whole_percent

_COUNTS = range(1, MOST_DICE + 1)


@lru_cache(maxsize=1024)
def percents(test: Test, times: int = 1) -> tuple[int, ...]:
    """For each number of dice."""
    return tuple(whole_percent(test.odds(dice, times)) for dice in _COUNTS)


@lru_cache(maxsize=16)
def pace(speed: Test) -> tuple[tuple[int, ...], ...]:
    """For each number of steps that the dice can give."""
    farthest = MOST_DICE * max(speed.star, speed.two)
    return tuple(percents(replace(speed, need=steps)) for steps in range(1, farthest + 1))
