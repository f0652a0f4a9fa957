"""Chooses the part of the map that matters now, since a whole one is too small on a phone."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from delvebot_super_fantasy._content.mission import Sign
from delvebot_super_fantasy._grid import Squares, grown, marked, steps_to, together
from delvebot_super_fantasy._picture.frame import Frame, frame_around
from delvebot_super_fantasy._rules import quest, turns
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.state import Hero, Monster, State

CLOSE_UP = 9
"""Squares a side."""

_WIDER = 11, 13, 15  # Only a few, since all the art is drawn anew for each size of square.


def framed(dungeon: Dungeon, choices: Squares) -> tuple[Frame | None, Squares]:
    """The frame, or None for the whole map, and the goal that its heroes are heading for."""
    state = dungeon.state
    heroes = _protagonists(state)
    if not heroes:
        return None, 0
    needed = choices | together(hero.at for hero in heroes)
    frames = _frames_holding(state.content.mission.map, needed, may_widen=bool(choices))
    if not frames:
        return None, 0
    leads = quest.leads(dungeon, heroes[0])
    for wish in _wishes(dungeon, heroes, leads[:1]):
        if granting := {frame: shown for frame, shown in frames.items() if not wish & ~shown}:
            frames = granting
            needed |= wish
    middle = frame_around(needed).middle
    giants = [monster.body for monster in state.monsters if monster.kind.big]
    best = min(frames, key=lambda one: (_cut(giants, frames[one]), dist(one.middle, middle)))
    return best, leads[0].wanted.body if leads else 0


def _cut(bodies: list[Squares], shown: Squares) -> int:
    """How many would stick out of a frame, and over its coordinates."""
    return sum(1 for body in bodies if body & shown and body & ~shown)


def _protagonists(state: State) -> list[Hero]:
    """The hero whose turn it is, or else those who may take the next."""
    if state.result or not state.round:
        return []
    heroes = [state.heroes[state.turn.seat]] if state.turn else turns.waiting(state)
    return [hero for hero in heroes if hero.on_map]


def _frames_holding(
    rows: tuple[str, ...], needed: Squares, *, may_widen: bool
) -> dict[Frame, Squares]:
    """All of the smallest size that will do. There are none if that would show everything."""
    bounds = frame_around(_within_walls(rows) | needed)
    least = frame_around(needed)
    for span in (CLOSE_UP, *_WIDER) if may_widen else (CLOSE_UP,):
        if max(least.across, least.down) <= span < max(bounds.across, bounds.down):
            return {frame: shown for frame, shown in _frames(bounds, span) if not needed & ~shown}
    return {}


@lru_cache(maxsize=64)
def _within_walls(rows: tuple[str, ...]) -> Squares:
    return marked(rows, "".join(set(Sign) - {Sign.ROCK, Sign.WALL}))


@lru_cache(maxsize=64)
def _frames(bounds: Frame, span: int) -> list[tuple[Frame, Squares]]:
    across = min(span, bounds.across)
    down = min(span, bounds.down)
    frames = (
        Frame(left, top, across, down)
        for top in bounds.rows[: bounds.down - down + 1]
        for left in bounds.columns[: bounds.across - across + 1]
    )
    return [(frame, frame.squares) for frame in frames]


def _wishes(dungeon: Dungeon, heroes: list[Hero], leads: list[quest.Lead]) -> Iterator[Squares]:
    """What else should be in the frame, the most important first."""
    bodies = together(hero.at for hero in heroes)
    floor = dungeon.terrain.floor
    yield grown(bodies) & floor
    for monster in _threats(dungeon, bodies):
        yield monster.body
    for lead in leads:
        yield lead.next.body
        yield lead.wanted.body
    yield grown(bodies, 2) & floor
    for monster in dungeon.state.monsters:
        if not dungeon.asleep(monster):
            yield monster.body
    for hero in dungeon.state.standing:
        yield hero.body


def _threats(dungeon: Dungeon, heroes: Squares) -> list[Monster]:
    """The nearest come first."""
    rings = dungeon.terrain.steps.flood(heroes, dungeon.ground)
    return sorted(dungeon.threats(rings), key=lambda monster: steps_to(rings, monster.body) or 0)
