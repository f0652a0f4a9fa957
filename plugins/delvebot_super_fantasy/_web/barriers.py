"""Which shut door or barrel keeps a hero from each part of the map."""

from functools import lru_cache

from delvebot_super_fantasy._content.mission import Sort
from delvebot_super_fantasy._grid import Square, Squares, Steps, first, flooded
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.terrain import Terrain
from delvebot_super_fantasy._web.naming import square_set


def barriers(dungeon: Dungeon) -> dict[int, dict[str, str]]:
    """For each seat on the map: what each barrier, by its square, is the first to shut away."""
    shut = [thing for thing in dungeon.state.things if not thing.done]
    doors = tuple(thing.body for thing in shut if thing.sort is Sort.DOOR)
    barrels = tuple(thing.body for thing in shut if thing.sort is Sort.BARREL)
    found = {}
    open_ground = 0
    for hero in dungeon.state.standing:
        if not hero.body & open_ground:
            open_ground = flooded(dungeon.terrain.steps.flood(hero.body, dungeon.ground))
        found[hero.seat] = _beyond(dungeon.terrain, dungeon.ground, open_ground, doors, barrels)
    return found


@lru_cache(maxsize=256)
def _beyond(
    terrain: Terrain,
    ground: Squares,
    open_ground: Squares,
    doors: tuple[Squares, ...],
    barrels: tuple[Squares, ...],
) -> dict[str, str]:
    """A barrel is named only for what no door leads to."""
    steps = terrain.steps_through_doors
    beside = steps.around(open_ground)
    regions = {first(door): door for door in doors if door & beside}
    _spread(steps, regions, (ground | sum(doors)) & ~open_ground)
    regions |= {first(barrel): barrel for barrel in barrels if barrel & beside}
    _spread(steps, regions, (ground | sum(doors) | sum(barrels)) & ~open_ground)
    at_hand = open_ground | terrain.touching(open_ground)
    beyond = {at: (region | steps.around(region)) & ~at_hand for at, region in regions.items()}
    return {str(at): square_set(squares) for at, squares in beyond.items() if squares}


def _spread(steps: Steps, regions: dict[Square, Squares], passable: Squares) -> None:
    """A step at a time, so that each square goes to the nearest."""
    left = passable & ~sum(regions.values())
    before = None
    while left != before:
        before = left
        for at, region in regions.items():
            regions[at] |= steps.around(region) & left
            left &= ~regions[at]
