"""Squares from which a goal's monster can be slain without ever being able to answer."""

from collections.abc import Iterator

from delvebot_super_fantasy._content.mission import MOST_HEROES, Goal, Placement, Sort
from delvebot_super_fantasy._grid import (
    Squares,
    covered,
    each,
    fitting,
    flooded,
    grown,
    nearest,
    overlapping,
)
from delvebot_super_fantasy._missions.initial_map import InitialMap
from delvebot_super_fantasy._rules.terrain import LONGEST_RANGE, Terrain


def safe_squares(layout: InitialMap) -> Iterator[tuple[Placement, Squares]]:
    """Heroes choose which doors to open and which barrels to smash, so each door is tried alone."""
    mission = layout.mission
    passable = layout.passable(MOST_HEROES)
    walkable = flooded(layout.terrain.steps.flood(1 << mission.entrance, passable))
    ground = passable & ~sum(barrel.body for barrel in layout.all(Sort.BARREL))
    doors = layout.terrain.gaps
    shut = [0, doors, *(doors ^ door.body for door in layout.all(Sort.DOOR))]
    terrains = [Terrain(mission.map, each_shut, 0) for each_shut in shut]
    for monster in mission.monsters:
        is_boss = Goal.BOSS in mission.goals and layout.kinds[monster.kind].trick
        if is_boss or Goal.CLEAR in mission.goals:
            found = 0
            for terrain in terrains:
                found |= _unanswered(layout, monster, terrain, ground, walkable & ground & ~found)
            if found:
                yield monster, found


def _unanswered(
    layout: InitialMap, monster: Placement, terrain: Terrain, ground: Squares, among: Squares
) -> Squares:
    """A monster that cannot get at a hero comes as close as it can, and stays there (23)."""
    kind = layout.kinds[monster.kind]
    steps = terrain.big_steps if kind.big else terrain.steps
    stands = flooded(steps.flood(1 << monster.at, fitting(ground) if kind.big else ground))
    bodies = covered(stands) if kind.big else stands
    beyond = among & grown(bodies, LONGEST_RANGE) & ~bodies & ~terrain.touching(bodies)
    found = 0
    for at in each(beyond & terrain.steps.ground):
        seen = terrain.sight(1 << at)
        if not seen & bodies or terrain.in_range(1 << at, kind.reach) & bodies:
            continue
        rings = terrain.steps_through_doors.flood(1 << at)
        rests = nearest(list(map(overlapping, rings)) if kind.big else rings, stands)
        if seen & (covered(rests) if kind.big else rests):
            found |= 1 << at
    return found
