"""Whether a mission can be set up and won, wherever it came from."""

from collections import Counter
from collections.abc import Iterator, Mapping

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.mission import (
    MOST_HEROES,
    MOST_MONSTERS,
    Mission,
    Sign,
    Sort,
    Thing,
)
from delvebot_super_fantasy._grid import (
    LARGEST_MAP,
    ROW,
    covered,
    each,
    first,
    flooded,
    marked,
    square,
)
from delvebot_super_fantasy._missions.goals import goal_mistakes
from delvebot_super_fantasy._missions.initial_map import InitialMap
from delvebot_super_fantasy._missions.mistakes import MOST_THINGS, Mistake, unknown

_WIDEST_EXIT = 4


def mistakes_in(mission: Mission, kinds: Mapping[str, MonsterKind]) -> list[Mistake]:
    """Those of the first stage that has any, since each stage relies on the ones before."""
    if mistakes := [*_map(mission), *_numbers(mission, kinds)]:
        return mistakes
    layout = InitialMap(mission, kinds)
    for stage in (_walls, _places, _doors, _start, goal_mistakes):
        if mistakes := list(stage(layout)):
            return mistakes
    return []


def _map(mission: Mission) -> Iterator[Mistake]:
    rows = mission.map
    if not rows or max(len(rows), *map(len, rows)) > LARGEST_MAP:
        yield Mistake(f"a map has from 1 to {LARGEST_MAP} squares a side")
    elif len(set(map(len, rows))) > 1:
        yield Mistake("the rows of the map differ in length")
    elif not set("".join(rows)) <= set(Sign):
        yield Mistake("the map has a sign that is not terrain")


def _numbers(mission: Mission, kinds: Mapping[str, MonsterKind]) -> Iterator[Mistake]:
    things = mission.things
    monsters = mission.monsters
    if len(things) > MOST_THINGS:
        yield Mistake(f"the map has {len(things)} things, and {MOST_THINGS} is the most")
        return
    if len(monsters) > MOST_MONSTERS:
        yield Mistake(f"the map has {len(monsters)} monsters, and {MOST_MONSTERS} is the most")
        return
    placed = Counter[str]()
    for monster in monsters:
        placed[monster.kind] += 1
        if monster.kind not in kinds:
            yield Mistake(unknown("monster", monster.kind, kinds))
        elif placed[monster.kind] == (most := kinds[monster.kind].figures) + 1:
            yield Mistake(f"one {monster.kind} too many: a map may have {most}", at=monster.at)
    for thing in things:
        if cause := _misshapen(thing):
            yield Mistake(cause, at=thing.at if thing.squares else None)
        for kind in thing.spawns.values():
            if kind not in kinds:
                yield Mistake(unknown("monster", kind, kinds))
            elif kinds[kind].trick and thing.squares:
                yield Mistake(f"a portal cannot bring a boss such as the {kind}", at=thing.at)


def _misshapen(thing: Thing) -> str | None:
    squares = thing.squares
    sort = thing.sort
    if not squares:
        return f"the {sort} has no squares"
    if sort is Sort.EXIT and len(squares) > _WIDEST_EXIT:
        return f"an exit may have {_WIDEST_EXIT} squares at most"
    at = thing.at
    shapes: dict[Sort, list[tuple[int, ...]]] = {
        Sort.DOOR: [(at, at + 1), (at, at + ROW)],
        Sort.PORTAL: [tuple(each(covered(1 << at)))],
        Sort.EXIT: [tuple(sorted(set(squares)))],
    }
    if squares not in shapes.get(sort, [(at,)]):
        return f"the {sort} has the wrong shape"
    if thing.done:
        return f"the {sort} is dealt with before the game begins"
    if (sort is Sort.TRAP and not thing.trap) or (sort is Sort.OBJECT and not thing.name):
        return f"the {sort} does not say what it is"
    return None


def _walls(layout: InitialMap) -> Iterator[Mistake]:
    rows = layout.mission.map
    floor = layout.terrain.floor
    known = floor | layout.terrain.walls
    leaks = floor & ~(known << 1 & known >> 1 & known << ROW & known >> ROW)
    for y in range(len(rows)):
        if in_row := leaks & (1 << square(0, y + 1)) - (1 << square(0, y)):
            cause = "the map is open here: close it with # (floor is . and a space is solid rock)"
            yield Mistake(cause, at=first(in_row))


def _places(layout: InitialMap) -> Iterator[Mistake]:
    mission = layout.mission
    doorways = layout.terrain.gaps
    floor = marked(mission.map, Sign.FLOOR + Sign.BONES)
    pieces = [
        ("entrance", 1 << mission.entrance, floor),
        *((t.sort, t.body, doorways if t.sort is Sort.DOOR else floor) for t in mission.things),
        *((monster.kind, layout.body(monster), floor) for monster in mission.monsters),
    ]
    taken = 0
    for what, body, ground in pieces:
        if body & ~ground:
            yield Mistake(f"the {what} is off the floor", at=first(body))
        elif body & taken:
            yield Mistake(f"the {what} shares its square", at=first(body))
        taken |= body
    if doorways & ~taken:
        yield Mistake("the doorway has no door", at=first(doorways & ~taken))


def _doors(layout: InitialMap) -> Iterator[Mistake]:
    terrain = layout.terrain
    inside = flooded(terrain.rooms)
    for door in layout.all(Sort.DOOR):
        body = door.body
        along = door.squares[1] - door.at
        across = ROW + 1 - along
        sides = body >> across, body << across
        if (body >> along | body << along) & inside or any(side & ~inside for side in sides):
            cause = "a door lies along a wall one square thick, with floor on both its sides"
            yield Mistake(cause, at=door.at)
        elif terrain.rooms_at(sides[0]) == terrain.rooms_at(sides[1]):
            cause = "the door has the same room on both sides: close the gap that goes round it"
            yield Mistake(cause, at=door.at)


def _start(layout: InitialMap) -> Iterator[Mistake]:
    mission = layout.mission
    terrain = layout.terrain
    taken = sum(thing.body for thing in mission.things) + sum(map(layout.body, mission.monsters))
    free = flooded(terrain.rooms) & ~(taken | terrain.columns | terrain.furniture)
    room = flooded(terrain.steps.flood(1 << mission.entrance, free)).bit_count()
    if room < MOST_HEROES:
        cause = f"{MOST_HEROES} heroes need as many free squares by the entrance, and it has {room}"
        yield Mistake(cause, at=mission.entrance)
