"""The ways in which people bid. The search uses them to read its rivals, and to imagine a round."""

from enum import IntEnum
from functools import lru_cache
from math import exp
from typing import NamedTuple

from delvebot_welcome._odds.estimate import Cards, Kit, guess


class Temper(IntEnum):
    """What a player does with a drawn card."""

    CAREFUL = 1  # keeps the dungeon as safe as can be
    CUNNING = 2  # spoils it while rivals seem likely to stay in, and else keeps it safe
    ADDS = 3
    STRIPS = 4
    ANYTHING = 5


class Style(NamedTuple):
    """One way of bidding: what a player does with cards, and how much they dare."""

    temper: Temper
    nerve: float | None
    """The lowest chance at which the player draws. With None they toss a coin."""


_TEMPERS = {
    Temper.CAREFUL: 0.45,
    Temper.CUNNING: 0.2,
    Temper.ADDS: 0.15,
    Temper.STRIPS: 0.1,
    Temper.ANYTHING: 0.1,
}
_NERVES = {0.5: 0.65, 0.1: 0.1, 0.9: 0.1, None: 0.15}

PRIOR = {
    Style(temper, nerve): _TEMPERS[temper] * _NERVES[nerve]
    for temper in _TEMPERS
    for nerve in _NERVES
}
"""How common each style is taken to be among strangers."""
OWN = Style(Temper.CUNNING, 0.5)
"""How the search imagines its own later turns."""

_SLIPS = 0.12
"""How often anyone acts out of character."""


def with_card(known: Cards, card: int) -> Cards:
    return tuple(sorted((*known, card)))


@lru_cache(maxsize=1 << 16)
def placings(temper: Temper, kit: Kit, known: Cards, unknown: int, card: int) -> tuple[Kit, ...]:
    """The kits that a player might leave. `kit` itself means that the card is added."""
    if temper is Temper.ADDS or not kit.without:
        return (kit,)
    if temper is Temper.STRIPS:
        return tuple(kit.without.values())
    if temper is Temper.ANYTHING:
        return (kit, *kit.without.values())
    worth = {less: guess(less, known, unknown) for less in kit.without.values()}
    worth[kit] = guess(kit, with_card(known, card), unknown)
    if temper is Temper.CUNNING:
        for left, chance in worth.items():
            size = len(known) + unknown + (left is kit)
            stays = _drawing(0.5, guess(left, (), size + 1))
            worth[left] = stays * max(1 - chance, 0.55) + (1 - stays) * chance
    best = max(worth.values())
    return tuple(left for left, value in worth.items() if value >= best - 0.02)


def likelihood(
    style: Style, kit: Kit, known: Cards, unknown: int, card: int, left: Kit | None, forced: bool
) -> float:
    """How likely this style is to draw `card` and leave `left`, or with None to pass."""
    draws = 0.5 if style.nerve is None else _drawing(style.nerve, guess(kit, known, unknown + 1))
    draws = draws * (1 - _SLIPS) + _SLIPS / 2
    if left is None:
        return 1 - draws
    if forced:
        return draws
    usual = placings(style.temper, kit, known, unknown, card)
    return draws * ((1 - _SLIPS) * (left in usual) / len(usual) + _SLIPS / (len(kit.without) + 1))


def _drawing(nerve: float, chance: float) -> float:
    return 1 / (1 + exp((nerve - chance) * 12))
