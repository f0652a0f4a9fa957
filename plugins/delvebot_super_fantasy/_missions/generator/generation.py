"""Grows a mission: a tale, a floor plan to tell it in, loot, traps and monsters."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import cycle

import msgspec
from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import Attribute, Harm, MonsterKind, Piece
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._content.mission import (
    MOST_HEROES,
    MOST_MONSTERS,
    Goal,
    Mission,
    Sort,
    Thing,
)
from delvebot_super_fantasy._grid import Steps, each, fitting, overlapping, together
from delvebot_super_fantasy._missions.generator import tuning
from delvebot_super_fantasy._missions.generator.furnishing import Furnisher, NoRoom
from delvebot_super_fantasy._missions.generator.plan import draw_plan
from delvebot_super_fantasy._missions.generator.round_limit import rounds_for, tour
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom
from delvebot_super_fantasy._missions.initial_map import InitialMap


class Tale(Piece, frozen=True, forbid_unknown_fields=True):
    """A story for a generated mission. `name` is that of the object to fetch."""

    title: str
    briefing: str
    victory: str
    goals: tuple[Goal, ...]
    boss: str = ""
    name: str = ""


@cache
def tales() -> list[Tale]:
    text = (files(__package__) / "tales.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, list[Tale]])["tales"]


def generate(seed: int) -> Mission:
    random = SeededRandom(seed)
    tale = random.pick(tales())
    kinds = {kind.id: kind for kind in library().monsters}
    while True:
        with suppress(NoRoom):
            layout = InitialMap(_attempt(tale, kinds, random), kinds)
            walk = tour(layout)
            if _is_long_enough(layout, len(walk)) and not _boxed_in(layout):
                return replace(layout.mission, seed=seed, rounds=rounds_for(layout, walk))


def _attempt(tale: Tale, kinds: Mapping[str, MonsterKind], random: SeededRandom) -> Mission:
    plan = draw_plan(random)
    if len(plan.rooms) < tuning.ROOMS[0]:
        raise NoRoom
    furnisher = Furnisher(plan, random)
    entrance = furnisher.entrance(plan.rooms[0])
    if tale.boss:
        furnisher.place_monster(kinds[tale.boss], plan.rooms[-1], party=1)
    _set_goals(furnisher, tale)
    for room in plan.rooms:
        furnisher.decorate(room)
    _place_loot_and_traps(furnisher)
    _place_monsters(furnisher, kinds)
    for room in plan.rooms:
        furnisher.litter(room)
    doors = [Thing(Sort.DOOR, tuple(each(door)), trap=_maybe_trap(random)) for door in plan.doors]
    return Mission(
        id="random",
        title=tale.title,
        briefing=tale.briefing,
        victory=tale.victory,
        goals=tale.goals,
        rounds=(1, 1, 1, 1, 1, 1),  # The clock is set from the finished dungeon.
        map=furnisher.rows(),
        entrance=entrance,
        things=tuple(sorted([*doors, *furnisher.things], key=lambda thing: thing.at)),
        monsters=tuple(sorted(furnisher.monsters, key=lambda monster: monster.at)),
    )


def _is_long_enough(layout: InitialMap, steps: int) -> bool:
    """For a hero who knocks down walls, too."""
    if steps < tuning.SHORTEST_WALK:
        return False
    return len(tour(layout, layout.thin_walls)) >= steps * tuning.WALK_THROUGH_WALLS


def _boxed_in(layout: InitialMap) -> bool:
    """Whether a big monster could not get to any doorway."""
    barrels = sum(barrel.body for barrel in layout.all(Sort.BARREL))
    steps = Steps(fitting(layout.passable(MOST_HEROES) & ~barrels))
    doorways = overlapping(layout.terrain.gaps)
    big = (monster for monster in layout.mission.monsters if layout.kinds[monster.kind].big)
    return not all(steps.flood(1 << one.at, until=doorways)[-1] & doorways for one in big)


def _set_goals(furnisher: Furnisher, tale: Tale) -> None:
    """The farthest room has what ends the mission, and the rooms before it the other objectives."""
    random = furnisher.random
    goals = tale.goals

    def test(*attributes: Attribute) -> Attribute | None:
        return random.pick(attributes) if random.chance(tuning.TESTED_CHANCE) else None

    def portal(test: Attribute | None = None) -> Thing:
        return Thing(Sort.PORTAL, (), test=test, spawns=random.pick(tuning.SPAWNS))

    objectives = [Thing(Sort.EXIT, ())] if Goal.ESCAPE in goals else []
    count = 3 if len(goals) == 1 else 2
    if Goal.FETCH in goals:
        objectives.append(Thing(Sort.OBJECT, (), name=tale.name, test=test(Attribute.WITS)))
    if Goal.LEVERS in goals:
        tests = [test(Attribute.STRENGTH, Attribute.WITS) for _lever in range(count)]
        objectives += (Thing(Sort.LEVER, (), test=attribute) for attribute in tests)
    if Goal.PORTALS in goals:
        objectives += (portal(test(Attribute.MAGIC, Attribute.WITS)) for _portal in range(count))
    elif Goal.CLEAR not in goals:  # A portal that cannot be sealed would undo the clearing.
        objectives.append(replace(portal(), party=tuning.ENDLESS_PORTAL_FROM_PARTY))
    rooms = furnisher.plan.rooms[:0:-1]
    if tale.boss and Goal.ESCAPE not in goals:
        rooms = rooms[1:]
    for thing, room in zip(objectives, cycle(rooms)):
        furnisher.put(thing, room)


def _place_loot_and_traps(furnisher: Furnisher) -> None:
    random = furnisher.random
    (start, *beyond) = furnisher.plan.rooms
    things = [
        *(
            Thing(Sort.CHEST, (), _maybe_trap(random))
            for _ in range(random.between(*tuning.CHESTS))
        ),
        *(Thing(Sort.BARREL, ()) for _ in range(random.between(*tuning.BARRELS) - 1)),
        *(
            Thing(Sort.TRAP, (), random.pick(list(Harm)))
            for _ in range(random.between(*tuning.TRAPS))
        ),
    ]
    for thing, room in [
        (Thing(Sort.BARREL, ()), start),
        (Thing(Sort.CHEST, ()), start),
        *zip(things, cycle(random.shuffled(beyond))),
    ]:
        with suppress(NoRoom):
            furnisher.put(thing, room)


def _place_monsters(furnisher: Furnisher, kinds: Mapping[str, MonsterKind]) -> None:
    random = furnisher.random
    rooms = furnisher.plan.rooms[1:]

    def place_monster(choices: tuple[str, ...], party: int) -> None:
        placed = Counter(monster.kind for monster in furnisher.monsters)
        left = [kinds[kind] for kind in choices if placed[kind] < kinds[kind].figures]
        if not left or len(furnisher.monsters) == MOST_MONSTERS:
            return
        kind = random.pick(left)
        crowd = together(monster.at for monster in furnisher.monsters if monster.party <= party)
        for room in sorted(random.shuffled(rooms), key=lambda r: (r.floor() & crowd).bit_count()):
            with suppress(NoRoom):
                furnisher.place_monster(kind, room, party)
                return
        raise NoRoom

    for party in tuning.BIG_FROM_PARTY:
        place_monster(tuning.BIG, party)
    posted = 0
    for party, a_room in enumerate(tuning.SMALL_A_ROOM, 1):
        while posted < round(a_room * len(rooms)):
            place_monster(tuning.SMALL, party)
            posted += 1


def _maybe_trap(random: SeededRandom) -> Harm | None:
    return random.pick(list(Harm)) if random.chance(tuning.TRAPPED_CHANCE) else None
