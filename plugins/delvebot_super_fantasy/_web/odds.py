"""The rules' own odds, as the whole percentages that the board shows."""

from dataclasses import replace
from functools import lru_cache

from delvebot_super_fantasy._rules.dice import MOST_DICE, Test, whole_percent

_COUNTS = range(1, MOST_DICE + 1)
_ROUNDING = 1e-9


@lru_cache(maxsize=1024)
def percents(test: Test, times: int = 1) -> tuple[int, ...]:
    """For each number of dice."""
    return tuple(whole_percent(test.odds(dice, times)) for dice in _COUNTS)


@lru_cache(maxsize=16)
def pace(speed: Test) -> tuple[tuple[int, ...], ...]:
    """For each number of steps that the dice can give."""
    farthest = MOST_DICE * max(speed.star, speed.two)
    return tuple(percents(replace(speed, need=steps)) for steps in range(1, farthest + 1))


@lru_cache(maxsize=4096)
def splits(walk: Test, act: Test | None, dice: int) -> tuple[tuple[int, int, int], ...]:
    """The best way to share each total of dice, until more would add nothing."""
    found = []
    best_so_far = 0.0
    for total in range(1, dice + 1):
        shares = [(n, total - n) for n in _COUNTS if total - n in (_COUNTS if act else (0,))]
        rated = [(walk.odds(n) * (act.odds(rest) if act else 1), n, rest) for n, rest in shares]
        odds, walking, acting = max(rated, default=(0, 0, 0))
        if odds > best_so_far + _ROUNDING:
            best_so_far = odds
            found.append((walking, acting, whole_percent(odds)))
    return tuple(found)
