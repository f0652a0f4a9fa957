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
from delvebot_super_fantasy._missions.generator.furnishing import Cramped, Fittings
from delvebot_super_fantasy._missions.generator.plan import draw_plan
from delvebot_super_fantasy._missions.generator.round_limit import rounds_for, tour
from delvebot_super_fantasy._missions.generator.seeded_random import Luck
from delvebot_super_fantasy._missions.initial_map import Site


class Tale(Piece, frozen=True, forbid_unknown_fields=True):
    """`name` is that of the object to fetch."""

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
    luck = Luck(seed)
    tale = luck.pick(tales())
    kinds = {kind.id: kind for kind in library().monsters}
    while True:
        with suppress(Cramped):
            site = Site(_attempt(tale, kinds, luck), kinds)
            walk = tour(site)
            if len(walk) >= tuning.SHORTEST_WALK and not _boxed_in(site):
                return replace(site.mission, seed=seed, rounds=rounds_for(site, walk))


def _attempt(tale: Tale, kinds: Mapping[str, MonsterKind], luck: Luck) -> Mission:
    plan = draw_plan(luck)
    if len(plan.rooms) < tuning.ROOMS[0]:
        raise Cramped
    fittings = Fittings(plan, luck)
    entrance = fittings.entrance(plan.rooms[0])
    if tale.boss:
        fittings.post(kinds[tale.boss], plan.rooms[-1], party=1)
    _set_goals(fittings, tale)
    for room in plan.rooms:
        fittings.decorate(room)
    _stock(fittings)
    _garrison(fittings, kinds)
    for room in plan.rooms:
        fittings.litter(room)
    doors = [Thing(Sort.DOOR, tuple(each(door)), trap=_maybe_trap(luck)) for door in plan.doors]
    return Mission(
        id="random",
        title=tale.title,
        briefing=tale.briefing,
        victory=tale.victory,
        goals=tale.goals,
        rounds=(1, 1, 1, 1, 1, 1),  # The clock is set from the finished dungeon.
        map=fittings.rows(),
        entrance=entrance,
        things=tuple(sorted([*doors, *fittings.things], key=lambda thing: thing.at)),
        monsters=tuple(sorted(fittings.monsters, key=lambda monster: monster.at)),
    )


def _boxed_in(site: Site) -> bool:
    """Whether a big monster could not get to any doorway."""
    barrels = sum(barrel.body for barrel in site.all(Sort.BARREL))
    steps = Steps(fitting(site.passable(MOST_HEROES) & ~barrels))
    doorways = overlapping(site.terrain.gaps)
    big = (monster for monster in site.mission.monsters if site.kinds[monster.kind].big)
    return not all(steps.flood(1 << one.at, until=doorways)[-1] & doorways for one in big)


def _set_goals(fittings: Fittings, tale: Tale) -> None:
    """The farthest room has what ends the mission, and the rooms before it the other errands."""
    luck, goals = fittings.luck, tale.goals

    def test(*attributes: Attribute) -> Attribute | None:
        return luck.pick(attributes) if luck.chance(tuning.TESTED_CHANCE) else None

    def portal(test: Attribute | None = None) -> Thing:
        return Thing(Sort.PORTAL, (), test=test, spawns=luck.pick(tuning.SPAWNS))

    errands = [Thing(Sort.EXIT, ())] if Goal.ESCAPE in goals else []
    count = 3 if len(goals) == 1 else 2
    if Goal.FETCH in goals:
        errands.append(Thing(Sort.OBJECT, (), name=tale.name, test=test(Attribute.WITS)))
    if Goal.LEVERS in goals:
        tests = [test(Attribute.STRENGTH, Attribute.WITS) for _lever in range(count)]
        errands += (Thing(Sort.LEVER, (), test=attribute) for attribute in tests)
    if Goal.PORTALS in goals:
        errands += (portal(test(Attribute.MAGIC, Attribute.WITS)) for _portal in range(count))
    elif Goal.CLEAR not in goals:  # A portal that cannot be sealed would undo the clearing.
        errands.append(portal())
    rooms = fittings.plan.rooms[:0:-1]
    if tale.boss and Goal.ESCAPE not in goals:
        rooms = rooms[1:]
    for thing, room in zip(errands, cycle(rooms)):
        fittings.put(thing, room)


def _stock(fittings: Fittings) -> None:
    luck, (start, *beyond) = fittings.luck, fittings.plan.rooms
    things = [
        *(Thing(Sort.CHEST, (), _maybe_trap(luck)) for _ in range(luck.between(*tuning.CHESTS))),
        *(Thing(Sort.BARREL, ()) for _ in range(luck.between(*tuning.BARRELS) - 1)),
        *(Thing(Sort.TRAP, (), luck.pick(list(Harm))) for _ in range(luck.between(*tuning.TRAPS))),
    ]
    for thing, room in [
        (Thing(Sort.BARREL, ()), start),
        *zip(things, cycle(luck.shuffled(beyond))),
    ]:
        with suppress(Cramped):
            fittings.put(thing, room)


def _garrison(fittings: Fittings, kinds: Mapping[str, MonsterKind]) -> None:
    luck, rooms = fittings.luck, fittings.plan.rooms[1:]

    def post(choices: tuple[str, ...], party: int) -> None:
        placed = Counter(monster.kind for monster in fittings.monsters)
        left = [kinds[kind] for kind in choices if placed[kind] < kinds[kind].figures]
        if not left or len(fittings.monsters) == MOST_MONSTERS:
            return
        kind = luck.pick(left)
        crowd = together(monster.at for monster in fittings.monsters if monster.party <= party)
        for room in sorted(luck.shuffled(rooms), key=lambda r: (r.floor() & crowd).bit_count()):
            with suppress(Cramped):
                fittings.post(kind, room, party)
                return
        raise Cramped

    for party in tuning.BIG_FROM_PARTY:
        post(tuning.BIG, party)
    posted = 0
    for party, a_room in enumerate(tuning.SMALL_A_ROOM, 1):
        while posted < round(a_room * len(rooms)):
            post(tuning.SMALL, party)
            posted += 1


def _maybe_trap(luck: Luck) -> Harm | None:
    return luck.pick(list(Harm)) if luck.chance(tuning.TRAPPED_CHANCE) else None
