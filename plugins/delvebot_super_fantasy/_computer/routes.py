"""The few walks that are worth planning, out of all the squares in reach."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from delvebot_super_fantasy._computer import plans
from delvebot_super_fantasy._computer.goal_sharing import steps_along
from delvebot_super_fantasy._computer.plans import Task
from delvebot_super_fantasy._computer.prospects import Prospects
from delvebot_super_fantasy._content.kinds import Attribute
from delvebot_super_fantasy._content.mission import Thing
from delvebot_super_fantasy._grid import Square, Squares, each, first, flooded, nearest, together
from delvebot_super_fantasy._rules.dice import Test
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.items import has_loot
from delvebot_super_fantasy._rules.state import Monster
from delvebot_super_fantasy._rules.walking import Ways

_LONGEST = 16
_TO_FIGHT = 9
_TO_LOOT = 5
_MOST_FOES = 3


class Purpose(Enum):
    """Why a walk is worth making."""

    ADVANCE = auto()
    FIGHT = auto()
    LOOT = auto()
    SHELTER = auto()
    MAKE_WAY = auto()


class Route(NamedTuple):
    """A walk, with its purpose and its target."""

    purpose: Purpose
    path: list[Square]
    target: Thing | Monster | None
    verb: str
    """Of the one-tap walk to the target, which may go the same way."""


def routes(prospects: Prospects) -> Iterator[Route]:
    dungeon = prospects.dungeon
    ways = Ways(dungeon, prospects.hero)
    rings = ways.safe
    if nearest(prospects.way, ways.reachable) & prospects.hero.body and not ways.pinned:
        onward = nearest(prospects.way, flooded(ways.over_traps))
        rings = rings if onward & prospects.hero.body else ways.over_traps  # Traps bar the way.
    seen = {prospects.hero.at}
    for purpose, verb, target, squares in _destinations(prospects, rings):
        if (ends := nearest(rings, squares)) and (end := first(ends)) not in seen:
            seen.add(end)
            path = dungeon.terrain.steps.path(rings, end, dungeon.zones)
            yield Route(purpose, path[:_LONGEST], target, verb)


def walk(prospects: Prospects, route: Route) -> Task:
    """A short roll leaves the hero on the way, and that square's danger counts too."""
    *before, end = prospects.hero.at, *route.path
    stages = [plans.plus(prospects.resting(at), prospects.place(at)) for at in before]
    stages.append(plans.plus(prospects.staying(end), prospects.place(end)))
    return Task(Test(prospects.hero.value(Attribute.SPEED), len(route.path)), tuple(stages))


def _destinations(
    prospects: Prospects, rings: list[Squares]
) -> Iterator[tuple[Purpose, str, Thing | Monster | None, Squares]]:
    dungeon = prospects.dungeon
    hero = prospects.hero
    reachable = flooded(rings)
    clear = ~dungeon.zones
    near = flooded(rings[: _TO_FIGHT + 1])
    foes = [m for m in prospects.state.monsters if dungeon.terrain.sight(m.body) & near]
    foes.sort(key=lambda m: (m is not prospects.goal, steps_along(prospects.around, m.body)))
    for monster in foes[:_MOST_FOES]:
        zone = dungeon.zone(monster) & near
        if prospects.shoots:
            sight = dungeon.firing_spots(monster, prospects.reach) & clear & near
            yield Purpose.FIGHT, "stalk", monster, sight
            rear = sight
        else:
            yield Purpose.FIGHT, "walk", monster, zone
            rear = zone
        rear = together(at for at in each(rear) if is_behind(at, monster))
        yield Purpose.FIGHT, "flank", monster, rear
    ahead = prospects.assignment.next if prospects.assignment else None
    for squares in (reachable & clear, reachable):
        yield Purpose.ADVANCE, "walk", ahead, nearest(prospects.way, squares)
    for thing in prospects.state.things:
        if has_loot(prospects.state, hero, thing):
            spots = dungeon.beside(thing) & clear & flooded(rings[: _TO_LOOT + 1])
            yield Purpose.LOOT, "walk", thing, spots
    if prospects.risk.attackers(hero.at):
        yield Purpose.SHELTER, "", None, clear & ~prospects.risk.hunted
    if hero.body & dungeon.terrain.gaps:
        yield Purpose.MAKE_WAY, "", None, clear & ~dungeon.terrain.gaps
