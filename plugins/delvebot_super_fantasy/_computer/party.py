"""What `hard` does for the party: its pick of hero, its share of the goals, and the way there."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from delvebot_super_fantasy._computer import goal_sharing, item_values
from delvebot_super_fantasy._content.kinds import JUMPS, Effect
from delvebot_super_fantasy._content.mission import Sort, Thing
from delvebot_super_fantasy._grid import Squares, Steps
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import Hero, Monster, State, Whereabouts

DOOR_IN_STEPS = 6

# A healer and ways past doors come first: falls and the clock are what lose missions.
_WANTED = (Effect.TELEPORT, Effect.HEAL, Effect.BREACH, Effect.LEAP, Effect.LUNGE, Effect.POISON)
_WANTED_ALONE = (Effect.BREACH,)  # With nobody else to heal, speed is worth more.


def pick(state: State, moves: Sequence[str]) -> str:
    """The hero with the most wanted ability of those that the party lacks."""
    had = {ability.effect for hero in state.heroes for ability in hero.kind.abilities}
    wanted = _WANTED_ALONE if state.seats == 1 else _WANTED
    lacking = [effect for effect in wanted if effect not in had]

    def brings(move: str) -> list[bool]:
        abilities = state.content.heroes[move.split()[1]].abilities
        return [any(ability.effect is effect for ability in abilities) for effect in lacking]

    return max(moves, key=brings)


def way(dungeon: Dungeon, hero: Hero, goal: Thing | Monster | None) -> list[Squares]:
    """The squares by their distance from a goal, where a door or a barrel counts as many steps."""
    spots = goal_sharing.spots(dungeon, goal) if goal else dungeon.ground
    if isinstance(goal, Monster):
        spots |= dungeon.firing_spots(goal, item_values.best_reach(hero)) & dungeon.ground
    barriers = sum(thing.body for thing in dungeon.state.things if is_barrier(thing))
    return _flood(dungeon.terrain.steps_through_doors, spots, dungeon.ground | barriers, barriers)


def is_barrier(thing: Thing) -> bool:
    return thing.sort in (Sort.DOOR, Sort.BARREL) and not thing.done


@lru_cache(maxsize=256)
def _flood(steps: Steps, start: Squares, through: Squares, slow: Squares) -> list[Squares]:
    rings = [start]
    left = through & ~start
    delayed = defaultdict[int, Squares](int)
    while rings[-1] or delayed:
        reached = steps.around(rings[-1]) & left
        left ^= reached
        if reached & slow:
            delayed[len(rings) + DOOR_IN_STEPS] = reached & slow
        rings.append(reached & ~slow | delayed.pop(len(rings), 0))
    return rings


def is_awaited(dungeon: Dungeon, hero: Hero, way_out: list[Squares]) -> bool:
    """A hero who can fetch friends stays by the exit while any of them is far from it."""
    state = dungeon.state
    if state.rounds_left == 1 or all(track.ability.effect not in JUMPS for track in hero.tracks):
        return False
    return any(
        other.whereabouts is Whereabouts.DOWN
        or (other.on_map and goal_sharing.steps_along(way_out, other.body) > DOOR_IN_STEPS)
        for other in state.heroes
    )
