"""How far a party has come. No rule asks, but a plugin that ranks lost games does."""

from delvebot_super_fantasy._content.mission import Goal, Sort
from delvebot_super_fantasy._rules import opening, quest
from delvebot_super_fantasy._rules.state import Monster, Result, State, Whereabouts

_SHARE_OF_DOORS = 0.3


def percent(state: State) -> int:
    """Each part is bounded by what the mission began with, so that no portal can be farmed."""
    if state.result is Result.WON:
        return 100
    start = opening.lay_out(state.content, state.seats)
    goals = [_share_done(start, state, goal) for goal in set(state.content.mission.goals)]
    doors = 1 - _closed_doors(state) / _closed_doors(start) if _closed_doors(start) else 0
    return int(100 * (_SHARE_OF_DOORS * doors + (1 - _SHARE_OF_DOORS) * sum(goals) / len(goals)))


def goals_done(state: State) -> int:
    """Each lever, portal and object counts, and so does each goal that is about monsters."""
    goals = set(state.content.mission.goals) - {Goal.ESCAPE}
    sorts = {quest.SORT_FOR[goal] for goal in goals if goal in quest.SORT_FOR}
    things = sum(thing.done for thing in state.things if thing.sort in sorts)
    return things + sum(not quest.wanted(state, goal) for goal in goals - set(quest.SORT_FOR))


def cause_of_loss(state: State) -> str:
    """For a mission's author, in English. It is empty unless the mission is lost."""
    if state.result in (None, Result.WON):
        return ""
    how = "wiped out"
    if state.result is Result.OUT_OF_TIME:
        is_down = any(hero.whereabouts is Whereabouts.DOWN for hero in state.heroes)
        after_falls = is_down or state.round < state.content.rounds
        how = "out of time, and a hero fell" if after_falls else "out of time, and no hero fell"
    start = opening.lay_out(state.content, state.seats)
    left = (
        f"{goal} (partly done)" if _share_done(start, state, goal) else goal
        for goal in quest.open_goals(state)
    )
    return f"{how}; not done: {', '.join(left)}"


def _share_done(start: State, state: State, goal: Goal) -> float:
    if goal is Goal.ESCAPE:
        return 0
    return max(0, 1 - _work_left(state, goal) / max(1, _work_left(start, goal)))


def _work_left(state: State, goal: Goal) -> int:
    wanted = quest.wanted(state, goal)
    return sum(each.hearts if isinstance(each, Monster) else 1 for each in wanted)


def _closed_doors(state: State) -> int:
    return sum(thing.sort is Sort.DOOR and not thing.done for thing in state.things)
