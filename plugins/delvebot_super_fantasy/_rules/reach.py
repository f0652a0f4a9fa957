"""Where a monster could strike in one activation, were no figure in its way (23)."""

from functools import lru_cache

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._grid import Square, Squares, covered, fitting, flooded
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.terrain import Terrain


def reach(dungeon: Dungeon, kind: MonsterKind, at: Square) -> Squares:
    return _reach(dungeon.terrain, dungeon.ground, at, kind.speed, kind.reach, big=kind.big)


@lru_cache(maxsize=2048)
def _reach(
    terrain: Terrain, ground: Squares, at: Square, speed: int, most: int, *, big: bool
) -> Squares:
    if big:
        stands = covered(flooded(terrain.big_steps.flood(1 << at, fitting(ground), most=speed)))
    else:
        stands = flooded(terrain.steps.flood(1 << at, ground, most=speed))
    return (stands | terrain.in_range(stands, most)) & ground
