"""Action dice, the fate die, and exact odds."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from delvebot_super_fantasy._content.kinds import Fate

STAR = 0
FACES = (1, 1, 2, 2, STAR, STAR)
FATE_DIE = (Fate.RED, Fate.GREEN, Fate.BLUE, Fate.DROP, Fate.DROP, Fate.SKULL)

MOST_DICE = 6
"""In one action, however many a hero has."""
TO_PASS = 6
"""The total that opens, smashes and disarms."""


@dataclass(frozen=True, slots=True)
class Test:
    """What a roll must reach, and what its faces are worth (5)."""

    star: int
    need: int
    bonus: int = 0
    two: int = 2
    """A two is worth only 1 when recharging."""
    die_bonus: int = 0

    def added(self, dice: int) -> int:
        """What a weapon adds to a roll of so many dice."""
        return self.bonus + self.die_bonus * dice

    def worth(self, face: int) -> int:
        return (self.star, 1, self.two)[face]

    def odds(self, dice: int, times: int = 1) -> float:
        """The chance of reaching `need`, or a multiple of it."""
        return _at_least(self.star, self.two, dice, self.need * times - self.added(dice))


@dataclass(frozen=True, slots=True)
class Roll:
    """The faces that were rolled, and the test that they were rolled for."""

    faces: tuple[int, ...]
    test: Test

    @property
    def total(self) -> int:
        return sum(map(self.test.worth, self.faces)) + self.test.added(len(self.faces))

    @property
    def stars(self) -> int:
        return self.faces.count(STAR)

    @property
    def passed(self) -> bool:
        return self.total >= self.test.need


def whole_percent(odds: float) -> int:
    """Only what is certain reads 0 or 100."""
    rounded = round(odds * 100)
    return min(99, max(1, rounded)) if 0 < odds < 1 else rounded


@cache
def _at_least(star: int, two: int, dice: int, total: int) -> float:
    ways = Counter({0: 1})
    for _die in range(dice):
        ways = sum(
            (Counter({so_far + face: n for so_far, n in ways.items()}) for face in (1, two, star)),
            Counter[int](),
        )
    return sum(n for reached, n in ways.items() if reached >= total) / ways.total()
