"""Where figures can get to, with no other in their way. Most moves leave that as it was."""

from functools import lru_cache

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._grid import (
    Square,
    Squares,
    covered,
    each,
    first,
    fitting,
    flooded,
    grown,
)
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import Hero, Monster
from delvebot_super_fantasy._rules.terrain import Terrain
from delvebot_super_fantasy._web.naming import square_set


def monster_reach(dungeon: Dungeon, monster: Monster) -> str:
    return _reach(dungeon.terrain, dungeon.ground, monster.kind, monster.at)


def barriers(dungeon: Dungeon, hero: Hero) -> dict[str, str]:
    """What each shut door or barrel is the first to keep a hero from."""
    things = dungeon.state.things
    shut = tuple(t.body for t in things if t.sort in (Sort.DOOR, Sort.BARREL) and not t.done)
    open_ground = flooded(dungeon.terrain.steps.flood(hero.body, dungeon.ground))
    return _barriers(dungeon.terrain, dungeon.ground, open_ground, shut)


@lru_cache(maxsize=2048)
def _reach(terrain: Terrain, ground: Squares, kind: MonsterKind, at: Square) -> str:
    if kind.big:
        stands = covered(
            flooded(terrain.big_steps.flood(1 << at, fitting(ground), most=kind.speed))
        )
    else:
        stands = flooded(terrain.steps.flood(1 << at, ground, most=kind.speed))
    reached = stands | terrain.touching(stands)
    if kind.reach > 1:
        for spot in each(stands):
            reached |= terrain.sight(1 << spot) & grown(1 << spot, kind.reach)
    return square_set(reached & ground)


@lru_cache(maxsize=256)
def _barriers(
    terrain: Terrain, ground: Squares, open_ground: Squares, shut: tuple[Squares, ...]
) -> dict[str, str]:
    """All of them spread a step at a time, so each square goes to the nearest. Barrels wait."""
    steps = terrain.steps_through_doors
    doors = sum(body for body in shut if body.bit_count() > 1)
    beside = steps.around(open_ground)
    regions = {first(body): body for body in shut if body & beside}
    taken = open_ground | sum(regions.values())
    for passable in (ground | doors, ground | sum(shut)):
        before = 0
        while taken != before:
            before = taken
            for at, region in regions.items():
                if region & doors or passable != ground | doors:
                    regions[at] |= steps.around(region) & passable & ~taken
                    taken |= regions[at]
    near = open_ground | terrain.touching(open_ground)
    beyond = {at: (region | steps.around(region)) & ~near for at, region in regions.items()}
    return {str(at): square_set(squares) for at, squares in beyond.items() if squares}
