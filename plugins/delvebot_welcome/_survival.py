"""The exact chance of surviving a dungeon, from one seat's view.

Every card that the seat has not seen is equally likely in every place that it cannot see, and
the runner names the blade's kind and uses the axe and Polymorph as well as can be done.
"""

from collections import Counter
from typing import TypeAlias

from msgspec.structs import replace

from delvebot_welcome._cards import DECK, Monster, Tile
from delvebot_welcome._hero import Hero, beaten_by, equip, fight, offer, spend
from delvebot_welcome._view import View

Dungeon: TypeAlias = tuple[Monster | None, ...]
"""The top card first, with None for each unknown one."""
Unseen: TypeAlias = tuple[Monster, ...]


def chance_after(view: View, move: str) -> float:
    """The seat's chance if it made this move and then ran. `draw` adds an unknown card."""
    hero, ahead, unseen, deck = view.hero, view.face_down, unseen_cards(view), view.deck
    match move.split():
        case ["draw"]:
            return chance(hero, (None, *ahead), unseen, deck - 1)
        case ["add"]:
            return chance(hero, (view.held, *ahead), unseen, deck)
        case ["discard", tile]:
            hero = equip(hero.adventurer, hero.tiles - {Tile.by_id(tile)})
        case ["name", monster]:
            hero = replace(hero, named=Monster.by_id(monster))
        case ["fight"] if view.facing:
            hero = fight(hero, view.facing)
        case ["axe"]:
            hero = spend(hero, Tile.FIRE_AXE)
        case ["polymorph"]:
            return chance(spend(hero, Tile.POLYMORPH), (None, *ahead), unseen, deck - 1)
    return chance(hero, ahead, unseen, deck)


def unseen_cards(view: View) -> Unseen:
    set_aside = [bid.monster for bid in view.bids if bid.tile]
    revealed = [clash.monster for clash in view.clashes]
    seen = Counter([view.held, view.facing, *view.face_down, *set_aside, *revealed])
    return tuple(kind for kind in Monster for _copy in range(DECK.count(kind) - seen[kind]))


def chance(hero: Hero, dungeon: Dungeon, unseen: Unseen, deck: int) -> float:
    """The chance of getting through, with `deck` cards left for Polymorph to take from."""
    if hero.blade and hero.named is None:
        threats = {kind for kind in (*dungeon, *unseen) if kind and not beaten_by(hero, kind)}
        named = (replace(hero, named=kind) for kind in threats or Monster)
        return max(chance(armed, dungeon, unseen, deck) for armed in named)
    # Rounded, so that equal chances compare equal whatever the order of the sums.
    return round(_Search(deck).onward(hero, dungeon, _merge_harmless(hero, unseen)), 12)


def _merge_harmless(hero: Hero, unseen: Unseen) -> Unseen:
    """Count all the kinds that change nothing as one kind, which leaves far fewer cases."""
    hero = replace(hero, pact_owed=False, repeated=False, met=frozenset())
    harmless = [kind for kind in unseen if fight(hero, kind) == hero]
    return tuple(harmless[0] if kind in harmless else kind for kind in unseen)


class _Search:
    """Follows every way that a run can go, and works out each position only once."""

    def __init__(self, deck: int) -> None:
        self._deck = deck
        self._known: dict[tuple[Hero, Dungeon, Unseen], float] = {}

    def onward(self, hero: Hero, dungeon: Dungeon, unseen: Unseen) -> float:
        if hero.lost:
            return 0.0
        if not dungeon:
            return 1.0
        position = (hero, dungeon, unseen)
        if position not in self._known:
            self._known[position] = self._reveal(hero, dungeon[0], dungeon[1:], unseen)
        return self._known[position]

    def _reveal(self, hero: Hero, top: Monster | None, rest: Dungeon, unseen: Unseen) -> float:
        if top is not None:
            return self._meet(hero, top, rest, unseen)
        total = 0.0
        for kind in set(unseen):
            place = unseen.index(kind)
            others = unseen[:place] + unseen[place + 1 :]
            total += unseen.count(kind) * self._meet(hero, kind, rest, others)
        return total / len(unseen)

    def _meet(self, hero: Hero, monster: Monster, rest: Dungeon, unseen: Unseen) -> float:
        fighting = self.onward(fight(hero, monster), rest, unseen)
        tile = offer(hero, monster, self._deck) if fighting < 1 else None
        if tile is None:
            return fighting
        instead = (None, *rest) if tile is Tile.POLYMORPH else rest
        return max(fighting, self.onward(spend(hero, tile), instead, unseen))
