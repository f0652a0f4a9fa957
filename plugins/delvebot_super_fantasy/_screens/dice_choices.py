"""The few numbers of dice that get a button beside an action's name."""

from typing import NamedTuple

from delvebot_super_fantasy._rules.combat import MOST_DAMAGE
from delvebot_super_fantasy._rules.dice import MOST_DICE, Test
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._rules.walking import WALKS

LONG_SHOT = 0.3

_LIKELY = 0.6
_SAFE_BET = 0.9


class Stake(NamedTuple):
    """A number of dice, and for an attack the damage that it is meant to do."""

    dice: int
    damage: int = 1


def sensible(offer: Offer, held: int, room: int = 3) -> list[Stake]:
    """The fewest dice first, and no more than there is `room` for."""
    assert offer.test
    counts = range(1, min(held, MOST_DICE) + 1)
    if offer.verb == "attack" and isinstance(offer.target, Monster):
        stakes = _for_each_damage(offer.test, counts, min(offer.target.hearts, MOST_DAMAGE))
        if len(stakes) > 1:
            return [*stakes[:-1][: room - 1], stakes[-1]]
    fair = [Stake(dice) for dice in _fair(offer.test, counts)]
    most = counts[-1]
    # A walk or a charge that falls short is not wasted, so it may as well take few dice.
    if offer.verb in WALKS:
        return fair[:room] or [Stake(dice) for dice in sorted({(most + 1) // 2, most})]
    return (fair[:room] if offer.verb == "recharge" else fair[-room:]) or [Stake(most)]


def _fair(test: Test, counts: range) -> list[int]:
    """From the first with a fair chance to the first that is nearly sure."""
    fair = []
    for dice in counts:
        if (odds := test.odds(dice)) >= LONG_SHOT:
            fair.append(dice)
        if odds >= _SAFE_BET:
            break
    return fair


def _for_each_damage(test: Test, counts: range, hearts: int) -> list[Stake]:
    """The fewest dice that are likely to do it, and all of them for the first that is unlikely."""
    damage_by_dice: dict[int, int] = {}
    for damage in range(1, hearts + 1):
        likely = [dice for dice in counts if test.odds(dice, damage) >= _LIKELY]
        if not likely:
            if test.odds(counts[-1], damage):
                damage_by_dice.setdefault(counts[-1], damage)
            break
        damage_by_dice[likely[0]] = damage
    return [Stake(dice, damage) for dice, damage in damage_by_dice.items()]
