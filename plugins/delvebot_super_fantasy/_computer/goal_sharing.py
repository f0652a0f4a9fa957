"""Sharing out the mission's goals among the party."""

from collections import Counter
from functools import lru_cache

from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import ROW, Squares, Steps, steps_to
from delvebot_super_fantasy._rules import quest
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import Hero, Monster

FAR = ROW * ROW

# In steps: how much further a hero goes rather than tag along, or face a boss before its time.
_TAGGING_ALONG = 7
_BOSS_LAST = 10


def assignment(dungeon: Dungeon, hero: Hero) -> quest.Lead | None:
    """The nearest hero and goal are paired first, and a goal with takers appeals less."""
    leads = quest.leads(dungeon, hero)
    if len(leads) < 2:
        return leads[0] if leads else None
    ways = [way_to(dungeon, spots(dungeon, lead.wanted)) for lead in leads]
    costs = {
        (other.seat, number): steps_along(way, other.body)
        + _BOSS_LAST * _is_boss(leads[number].wanted)
        for other in dungeon.state.standing
        for number, way in enumerate(ways)
    }
    takers = Counter[int]()
    while True:
        # The place on the map breaks a tie, so that every hero works out the same shares.
        seat, number = min(
            costs,
            key=lambda pair: (
                costs[pair] + _TAGGING_ALONG * takers[pair[1]],
                pair[0],
                leads[pair[1]].wanted.at,
            ),
        )
        if seat == hero.seat:
            return leads[number]
        takers[number] += _is_for_one(leads[number].wanted)
        costs = {pair: cost for pair, cost in costs.items() if pair[0] != seat}


def spots(dungeon: Dungeon, target: Thing | Monster) -> Squares:
    """Where to stand to deal with something."""
    around = dungeon.beside(target) if isinstance(target, Thing) else dungeon.zone(target)
    return around & dungeon.ground


def way_to(dungeon: Dungeon, goal: Squares) -> list[Squares]:
    """The squares 0, 1, 2 … steps from a goal, were every door open."""
    return _flood(dungeon.terrain.steps_through_doors, goal, ~dungeon.obstacles)


def steps_along(way: list[Squares], squares: Squares) -> int:
    return FAR if (steps := steps_to(way, squares)) is None else steps


@lru_cache(maxsize=256)
def _flood(steps: Steps, start: Squares, through: Squares) -> list[Squares]:
    return steps.flood(start, through)


def _is_boss(target: Thing | Monster) -> bool:
    return isinstance(target, Monster) and bool(target.kind.trick)


def _is_for_one(target: Thing | Monster) -> bool:
    return not _is_boss(target) if isinstance(target, Monster) else target.sort is not Sort.EXIT
