"""Rough odds and rough runs, a hundred times quicker than the exact ones of `survival`.

Monsters are plain strengths here. No number from this file is shown to a player.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import erf, sqrt
from typing import TypeAlias

from delvebot_welcome._rules.cards import DECK, EQUIPMENT, OWN_HP, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import beaten_by, equip

Cards: TypeAlias = tuple[int, ...]

CARDS: Cards = tuple(map(int, DECK))
_COPIES = {kind: CARDS.count(kind) for kind in CARDS}
_DEMON = int(Monster.DEMON)


class Kit:
    """An adventurer with some tiles, boiled down to numbers. `kit_of` makes each just once."""

    def __init__(self, adventurer: Adventurer, tiles: frozenset[Tile]) -> None:
        hero = equip(adventurer, tiles)
        self.hp = hero.hp
        self.blade = hero.blade is not None
        self.axe = Tile.FIRE_AXE in tiles
        self.pact = Tile.DEMONIC_PACT in tiles
        self.polymorph = Tile.POLYMORPH in tiles
        self.omnipotence = Tile.OMNIPOTENCE in tiles
        self.potion = OWN_HP[adventurer] if Tile.HEALING_POTION in tiles else 0
        self.harm = {
            int(kind): int(kind) * {None: 1, Tile.RING_OF_POWER: -1}.get(beaten_by(hero, kind), 0)
            for kind in Monster
        }
        self.total = sum(self.harm[card] for card in CARDS)
        self.squares = sum(self.harm[card] ** 2 for card in CARDS)
        self.without = {tile: kit_of(adventurer, tiles - {tile}) for tile in sorted(tiles)}


@cache
def kit_of(adventurer: Adventurer, tiles: frozenset[Tile]) -> Kit:
    return Kit(adventurer, tiles)


def full_kit(adventurer: Adventurer) -> Kit:
    return kit_of(adventurer, frozenset(EQUIPMENT[adventurer]))


@lru_cache(maxsize=1 << 15)
def guess(kit: Kit, known: Cards, unknown: int) -> float:
    """About the chance of surviving, taking the unknown cards' harm for a bell curve."""
    harms = [kit.harm[card] for card in known]
    harm: float = sum(harms)
    total = kit.total - harm
    squares = kit.squares - sum([each * each for each in harms])
    if named := likely_name(kit, known, unknown):
        seen = known.count(named)
        cut = kit.harm[named]
        harm -= seen * cut
        total -= (_COPIES[named] - seen) * cut
        squares -= (_COPIES[named] - seen) * cut * cut
    pool = max(len(CARDS) - len(known), 2)
    mean = total / pool
    variance = unknown * (squares / pool - mean * mean) * (pool - unknown) / (pool - 1)
    spread = sqrt(max(variance, 0.1))
    if kit.axe or kit.polymorph:
        worst = max([*harms, mean + spread * 0.6 if unknown else 0])
        harm -= worst if kit.axe else max(0, worst - mean)
    if kit.potion:
        harm -= kit.potion + 2  # The killing blow's excess is forgiven too.
    chance = (1 + erf((kit.hp - 0.5 - harm - unknown * mean) / spread / sqrt(2))) / 2
    if kit.omnipotence and len(set(known)) == len(known):
        chance += (1 - chance) * _all_different(known, unknown, spare=kit.polymorph)
    return chance


def _all_different(known: Cards, unknown: int, *, spare: bool) -> float:
    chance = 1.0
    twins = float(sum(_COPIES[card] - 1 for card in known))
    for drawn in range(len(known), min(len(known) + unknown, len(CARDS))):
        chance *= max(0, 1 - twins / (len(CARDS) - drawn))
        twins += 0.75
    return chance ** (0.5 if spare else 1)


@lru_cache(maxsize=1 << 14)
def likely_name(kit: Kit, known: Cards, unknown: int) -> int:
    """The kind that a runner expects the most harm from, or 0 with no blade."""
    if not kit.blade:
        return 0
    share = unknown / max(len(CARDS) - len(known), 1)
    return max(
        (harm * (known.count(kind) * (1 - share) + _COPIES[kind] * share), kind)
        for kind, harm in kit.harm.items()
    )[1]


def survives(kit: Kit, dungeon: Sequence[int], named: int, spare: int) -> bool:
    """Run a known dungeon, top card last. `spare` is the deck's top card, or 0 if it is empty.

    The runner cannot see ahead: the axe and Polymorph go on the first big or deadly monster.
    """
    hp = kit.hp
    harms = kit.harm
    potion = kit.potion
    axe = kit.axe
    polymorph = kit.polymorph and spare > 0
    omnipotent = kit.omnipotence
    owed = False
    met: list[int] = []
    for card in reversed(dungeon):
        if polymorph and (card in met if omnipotent else not owed and harms[card] >= min(hp, 7)):
            card = spare
            polymorph = False
        harm = 0 if owed or (card == named and harms[card] > 0) else harms[card]
        owed = kit.pact and card == _DEMON
        if axe and (harm >= 7 or (harm >= hp and not potion)):
            harm = 0
            axe = False
        hp -= harm
        if omnipotent:
            omnipotent = card not in met
            met.append(card)
        if hp <= 0 and not omnipotent:
            if not potion:
                return False
            hp = potion
            potion = 0
    return True
