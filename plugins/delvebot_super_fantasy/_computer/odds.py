"""What to expect of a roll, exactly."""

from collections.abc import Iterable
from functools import cache
from math import fsum

from delvebot_super_fantasy._rules.combat import MOST_DAMAGE
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.state import Monster


@cache
def damage(test: Test, dice: int, hearts: int) -> float:
    """The hearts that an attack takes from a monster that has so many."""
    return fsum(test.odds(dice, times) for times in range(1, min(hearts, MOST_DAMAGE) + 1))


@cache
def progress(test: Test, dice: int) -> float:
    """The part of a roll's total that is of use, as a number of average dice."""
    useful = fsum(Test(test.star, n, two=test.two).odds(dice) for n in range(1, test.need + 1))
    return useful / ((1 + test.two + test.star) / 3)


def attacks_of(monsters: Iterable[Monster]) -> tuple[int, ...]:
    """The Attack of each blow that these monsters deal."""
    return tuple(attack for monster in monsters for attack in monster.kind.attacks)


@cache
def blows_taken(attacks: tuple[int, ...], defence: int, shields: int) -> float:
    """How many of these attacks get past the shields, which are rolled one at a time (14)."""
    if not attacks or not shields:
        return len(attacks)
    attack = attacks[0]
    later = attacks[1:]
    left = (later if face >= attack else (attack - face, *later) for face in (1, 2, defence))
    return fsum(blows_taken(each, defence, shields - 1) for each in left) / 3
