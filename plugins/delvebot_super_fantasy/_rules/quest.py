"""The mission's goals, and the way to them (2)."""

from collections.abc import Sequence
from typing import NamedTuple

from delvebot_super_fantasy._content.mission import Goal, Sort, Thing
from delvebot_super_fantasy._grid import Square, first, flooded, nearest, together
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import Hero, Monster, State, Whereabouts

SORT_FOR = {
    Goal.LEVERS: Sort.LEVER,
    Goal.PORTALS: Sort.PORTAL,
    Goal.FETCH: Sort.OBJECT,
    Goal.ESCAPE: Sort.EXIT,
}


class Lead(NamedTuple):
    """A way to a goal. `next` is the first door or barrel in that way, or else `wanted` itself."""

    steps: int
    wanted: Thing | Monster
    next: Thing | Monster


def wanted(state: State, goal: Goal) -> list[Thing | Monster]:
    """What is still to be dealt with for a goal."""
    if goal is Goal.ESCAPE and all(h.whereabouts is Whereabouts.ESCAPED for h in state.heroes):
        return []
    if goal in SORT_FOR:
        return [thing for thing in state.things if thing.sort is SORT_FOR[goal] and not thing.done]
    return [monster for monster in state.monsters if monster.kind.trick or goal is Goal.CLEAR]


def open_goals(state: State) -> list[Goal]:
    goals = dict.fromkeys(state.content.mission.goals)
    # Once a hero has left, a monster that appears later does not shut the exit on the others.
    if any(hero.whereabouts is Whereabouts.ESCAPED for hero in state.heroes):
        goals = {Goal.ESCAPE: None}
    return [goal for goal in goals if wanted(state, goal)]


def leads(dungeon: Dungeon, hero: Hero) -> list[Lead]:
    """The nearest first. Figures do not count as being in the way, and the exit comes last."""
    state = dungeon.state
    steps = dungeon.terrain.steps_through_doors
    barriers = [t for t in state.things if t.sort in (Sort.DOOR, Sort.BARREL) and not t.done]
    barred = together(at for thing in barriers for at in thing.squares)
    barrels = together(thing.at for thing in barriers if thing.sort is Sort.BARREL)
    doors = barred & ~barrels
    by_doors = steps.flood(hero.body, dungeon.ground | doors)
    found = []
    for goal in _next_goals(state):
        for target in wanted(state, goal):
            spots = dungeon.beside(target)
            rings = by_doors
            if not spots & flooded(rings):
                rings = steps.flood(hero.body, dungeon.ground | barred)
            if ends := nearest(rings, spots):
                path = steps.path(rings, first(ends))
                found.append(Lead(len(path), target, _first_barrier(path, barriers) or target))
    return sorted(found, key=lambda lead: lead.steps)


def _next_goals(state: State) -> list[Goal]:
    goals = open_goals(state)
    before_escaping: list[Goal] = [goal for goal in goals if goal is not Goal.ESCAPE]
    return before_escaping or goals


def _first_barrier(path: Sequence[Square], barriers: Sequence[Thing]) -> Thing | None:
    for at in path:
        for barrier in barriers:
            if at in barrier.squares:
                return barrier
    return None
