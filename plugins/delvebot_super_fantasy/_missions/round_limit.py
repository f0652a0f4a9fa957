"""How many rounds a dungeon is worth, from the walk through it and the work on the way."""

from delvebot_super_fantasy._content.mission import Goal, Sort
from delvebot_super_fantasy._grid import Square, Squares, Steps, first, nearest, together
from delvebot_super_fantasy._missions.initial_map import InitialMap

# These are fitted so that `normal` heroes win about three games in five.
SQUARES_A_ROUND = 12.0
DICE_A_DOOR = 4.5
DICE_A_TEST = 4.5
DICE_A_HEART = 2.2
DICE_A_PORTAL = 10.0
DICE_A_ROUND = (5.0, 9.0, 12.0, 15.0, 19.0, 23.0)
"""What 1 to 6 heroes put to good use."""
SPARE_ROUNDS = (1.2, 0.4, 0.2, 0.4, 1.2, 2.3)
"""For 1 to 6 heroes."""


def rounds_for(layout: InitialMap) -> tuple[int, int, int, int, int, int]:
    walk = tour(layout)
    trail = together(walk)
    walking = len(walk) / SQUARES_A_ROUND
    visited = sum(room for room in layout.terrain.rooms if room & trail)
    doors = sum(bool(door.body & trail) for door in layout.all(Sort.DOOR))
    tests = sum(bool(thing.test) for thing in layout.mission.things)

    def rounds(party: int) -> int:
        met = (layout.kinds[one.kind] for one in layout.monsters(party) if visited >> one.at & 1)
        hearts = sum(kind.hearts + kind.hearts_per_hero * (party - 1) for kind in met)
        dice = doors * DICE_A_DOOR + tests * DICE_A_TEST
        dice += hearts * DICE_A_HEART
        dice += len(layout.all(Sort.PORTAL, party)) * DICE_A_PORTAL
        working = dice / DICE_A_ROUND[party - 1]
        return round(walking + working + SPARE_ROUNDS[party - 1])

    return rounds(1), rounds(2), rounds(3), rounds(4), rounds(5), rounds(6)


def tour(layout: InitialMap, breaches: Squares = 0) -> list[Square]:
    """A walk to each nearest target in turn, and the exit last."""
    goals = layout.mission.goals
    steps = Steps(layout.terrain.floor | breaches)
    passable = layout.passable(1) | breaches
    objectives = [
        body for goal in goals if goal is not Goal.ESCAPE for _, body in layout.targets(goal, 1)
    ]
    exits = [thing.body for thing in layout.all(Sort.EXIT)]
    walk = [layout.mission.entrance]
    for targets in (objectives, exits):
        while targets:
            rings = steps.flood(1 << walk[-1], passable)
            end = first(nearest(rings, sum(targets)))
            walk += steps.path(rings, end)
            targets[:] = [body for body in targets if not body >> end & 1]
    return walk
