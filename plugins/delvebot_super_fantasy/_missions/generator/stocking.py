"""Decides what each room holds: goals, loot, traps and monsters."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import cycle

from delvebot_super_fantasy._content.kinds import Attribute, Harm, MonsterKind
from delvebot_super_fantasy._content.mission import Goal, Sort, Thing
from delvebot_super_fantasy._grid import each
from delvebot_super_fantasy._missions.generator import tuning
from delvebot_super_fantasy._missions.generator.furnishing import Furnisher
from delvebot_super_fantasy._missions.generator.plan import NoRoom
from delvebot_super_fantasy._missions.generator.recipes import Recipe
from delvebot_super_fantasy._missions.generator.rooms import TRAP
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom


def objectives(recipe: Recipe, random: SeededRandom) -> list[Thing]:
    """The things that the goals need, apart from an exit."""
    tale = recipe.tale

    def test(*attributes: Attribute) -> Attribute | None:
        return random.pick(attributes) if random.chance(recipe.size.tested) else None

    things = []
    if Goal.FETCH in tale.goals:
        things.append(Thing(Sort.OBJECT, (), name=tale.name, test=test(Attribute.WITS)))
    for _one in range(tuning.LEVERS_OR_PORTALS):
        if Goal.LEVERS in tale.goals:
            things.append(Thing(Sort.LEVER, (), test=test(Attribute.STRENGTH, Attribute.WITS)))
        if Goal.PORTALS in tale.goals:
            sealed_by = test(Attribute.MAGIC, Attribute.WITS)
            spawns = random.pick(tuning.SEALED_SPAWNS)
            things.append(Thing(Sort.PORTAL, (), test=sealed_by, spawns=spawns))
    return things


def place_goals(furnisher: Furnisher, recipe: Recipe, things: list[Thing], *, back: bool) -> None:
    """The lair has the boss, or else the first thing. With `back`, the exit is by the entrance."""
    plan = furnisher.plan
    goals = recipe.tale.goals
    rooms = [*plan.sides, plan.lair] if recipe.tale.boss else [plan.lair, *plan.sides]
    for thing, room in zip(things, cycle(rooms)):
        furnisher.put(thing, room)
    if Goal.ESCAPE in goals:
        furnisher.put(Thing(Sort.EXIT, ()), plan.start if back else [plan.lair, *plan.sides][-1])
    # One that cannot be sealed would undo a clearing.
    if Goal.PORTALS not in goals and Goal.CLEAR not in goals:
        spawns = furnisher.random.pick(tuning.ENDLESS_SPAWNS)
        portal = Thing(Sort.PORTAL, (), spawns=spawns, party=tuning.ENDLESS_PORTAL_FROM_PARTY)
        furnisher.put(portal, furnisher.random.pick([plan.crossing, plan.lair, *plan.sides]))


def place_loot_and_traps(furnisher: Furnisher, recipe: Recipe) -> None:
    """The long way has a chest to make up for its length, and a hoard has two."""
    plan = furnisher.plan
    random = furnisher.random
    furnisher.put(Thing(Sort.CHEST, ()), plan.start)
    if recipe.tale.boss:  # Or the fight would be lost by one chest that held no weapon.
        furnisher.put(Thing(Sort.CHEST, ()), plan.start)
    for room in plan.detour, *plan.hoards, *plan.hoards:
        furnisher.put(Thing(Sort.CHEST, (), maybe_trap(recipe, random)), room)
    for at in each(plan.crossing.marked(TRAP)):
        furnisher.put(Thing(Sort.TRAP, (), random.pick(list(Harm))), plan.crossing, 1 << at)
    furnisher.put(Thing(Sort.TRAP, (), random.pick(list(Harm))), plan.passage)
    for room in plan.start, plan.detour, plan.lair, *plan.sides:
        with suppress(NoRoom):
            furnisher.put(Thing(Sort.BARREL, ()), room)


def place_monsters(furnisher: Furnisher, recipe: Recipe, kinds: Mapping[str, MonsterKind]) -> None:
    """For every size of party, the short way has more than the long one."""
    plan = furnisher.plan
    size = recipe.size
    place = recipe.place
    guards = [kinds[kind] for kind in place.guards]
    others = [kinds[kind] for kind in place.monsters]
    big = [kinds[place.big]]
    if boss := recipe.tale.boss:
        furnisher.post([kinds[boss]], plan.lair, party=1)
    for hoard in plan.hoards:
        furnisher.post(big, hoard, party=1)
    furnisher.post(big, plan.crossing, max(size.big_from_party, tuning.BIG_AND_BOSS * bool(boss)))
    for _guard in range(size.guards):
        furnisher.post(guards, plan.crossing, party=1)
    furnisher.post(others, plan.detour, party=1)
    # A boss's company would wake it early, and is for parties.
    for room in (plan.sides if boss else [plan.lair, *plan.sides])[: size.others]:
        furnisher.post(others, room, party=1)
    beyond = cycle([*plan.sides, plan.lair])
    for party, (in_crossing, in_detour, further) in enumerate(tuning.REINFORCEMENTS, 2):
        rooms = [plan.crossing] * in_crossing + [plan.detour] * in_detour
        for room in *rooms, *(next(beyond) for _one in range(further)):
            furnisher.post(others, room, party)


def maybe_trap(recipe: Recipe, random: SeededRandom) -> Harm | None:
    return random.pick(list(Harm)) if random.chance(recipe.size.trapped) else None
