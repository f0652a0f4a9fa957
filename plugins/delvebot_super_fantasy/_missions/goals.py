"""Whether each size of party has goals that it can meet."""

from collections.abc import Iterator

from delvebot_super_fantasy._content.mission import MOST_HEROES, Goal, Sort
from delvebot_super_fantasy._grid import first, flooded
from delvebot_super_fantasy._missions.initial_map import SORT_FOR, InitialMap
from delvebot_super_fantasy._missions.mistakes import Mistake

_GOALS = ("goals",)


def goal_mistakes(layout: InitialMap) -> Iterator[Mistake]:
    goals = layout.mission.goals
    if not goals:
        yield Mistake(f"the mission needs a goal: one of {', '.join(Goal)}", _GOALS)
    elif len(set(goals)) < len(goals):
        yield Mistake("a goal is given twice", _GOALS)
    else:
        yield from _idle(layout)
        yield from _lacking(layout)
        parties = range(1, MOST_HEROES + 1)
        yield from dict.fromkeys(one for party in parties for one in _out_of_reach(layout, party))


def _idle(layout: InitialMap) -> Iterator[Mistake]:
    for goal, sort in SORT_FOR.items():
        things = layout.all(sort)
        if things and goal not in layout.mission.goals and sort is not Sort.PORTAL:
            yield Mistake(f'the {sort} does nothing without the goal "{goal}"', at=things[0].at)


def _lacking(layout: InitialMap) -> Iterator[Mistake]:
    for goal in layout.mission.goals:
        what = SORT_FOR.get(goal) or ("monster" if goal is Goal.CLEAR else "boss")
        if not layout.targets(goal, MOST_HEROES):
            yield Mistake(f'the goal is "{goal}", but the map has no {what}', _GOALS)
        elif not layout.targets(goal, 1):
            cause = f'the goal is "{goal}", but a lone hero finds no {what}: take party off one'
            yield Mistake(cause, _GOALS)


def _out_of_reach(layout: InitialMap, party: int) -> Iterator[Mistake]:
    steps = layout.terrain.steps
    reached = flooded(steps.flood(1 << layout.mission.entrance, layout.passable(party)))
    within_reach = reached | steps.around(reached)
    for goal in layout.mission.goals:
        targets = layout.targets(goal, party)
        if goal is Goal.CLEAR:  # What a portal brings must be slain too.
            targets += layout.targets(Goal.PORTALS, party)
        cut_off = [(what, body) for what, body in targets if not body & within_reach]
        if goal is Goal.ESCAPE and len(cut_off) < len(targets):
            continue
        for what, body in cut_off:
            cause = f"heroes cannot reach the {what}: walls, columns, furniture or chests bar it"
            yield Mistake(cause, at=first(body))
