"""Grows a mission from a recipe, and draws it again until it is a good one."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import MonsterKind
from delvebot_super_fantasy._content.library import monster_kinds
from delvebot_super_fantasy._content.mission import MOST_HEROES, Goal, Mission, Sort, Thing
from delvebot_super_fantasy._grid import Squares, Steps, each, fitting, flooded, steps_to
from delvebot_super_fantasy._missions.generator import stocking, tuning
from delvebot_super_fantasy._missions.generator.furnishing import Furnisher
from delvebot_super_fantasy._missions.generator.plan import NoRoom, Plan, draw_plan
from delvebot_super_fantasy._missions.generator.recipes import Recipe, any_recipe, recipe_of
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom
from delvebot_super_fantasy._missions.initial_map import InitialMap
from delvebot_super_fantasy._missions.round_limit import rounds_for, tour
from delvebot_super_fantasy._missions.safe_squares import safe_squares


@lru_cache(maxsize=8)  # Everyone plays the daily.
def generate(seed: int, day: date | None = None) -> Mission:
    """A `day` decides the tale, the kind of place and the size. Otherwise the seed does."""
    mission, _plan = generate_with_plan(seed, day)
    return mission


def generate_with_plan(seed: int, day: date | None = None) -> tuple[Mission, Plan]:
    random = SeededRandom(seed)
    recipe = recipe_of(day) if day else any_recipe(random)
    kinds = monster_kinds()
    while True:
        with suppress(NoRoom):
            mission, plan = _attempt(recipe, kinds, random)
            layout = InitialMap(mission, kinds)
            if _is_open(layout) and _poses_a_choice(layout, plan) and _is_fair(layout, recipe):
                return replace(mission, seed=seed, rounds=rounds_for(layout)), plan


def _attempt(
    recipe: Recipe, kinds: Mapping[str, MonsterKind], random: SeededRandom
) -> tuple[Mission, Plan]:
    tale = recipe.tale
    objectives = stocking.objectives(recipe, random)
    stops = len(objectives) + bool(tale.boss)
    back = stops > 0 and random.chance(tuning.BACK_CHANCE)
    stops += Goal.ESCAPE in tale.goals and not back
    sides = min(max(0, stops - 1), recipe.size.most_sides)
    hoards = recipe.size.hoards * (Goal.CLEAR not in tale.goals)
    plan = draw_plan(recipe.place, sides, hoards, random)

    furnisher = Furnisher(plan, random)
    entrance = furnisher.entrance(plan.start)
    stocking.place_goals(furnisher, recipe, objectives, back=back)
    stocking.place_loot_and_traps(furnisher, recipe)
    stocking.place_monsters(furnisher, recipe, kinds)
    for room in plan.rooms:
        furnisher.litter(room)
    doors = [
        Thing(Sort.DOOR, tuple(each(door)), stocking.maybe_trap(recipe, random))
        for door in plan.doors
    ]
    mission = Mission(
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
        look=recipe.place.look,
        rumour=recipe.place.rumour,
    )
    return mission, plan


def _is_open(layout: InitialMap) -> bool:
    """Heroes can get everywhere without smashing anything, and big monsters to their doors."""
    terrain = layout.terrain
    free = layout.passable(MOST_HEROES) & ~sum(barrel.body for barrel in layout.all(Sort.BARREL))
    if flooded(terrain.steps.flood(1 << layout.mission.entrance, free)) != free:
        return False
    steps = Steps(fitting(free))
    doorways = fitting(free) & ~fitting(terrain.inside)
    big = (monster for monster in layout.mission.monsters if layout.kinds[monster.kind].big)
    return all(steps.flood(1 << one.at, until=doorways)[-1] & doorways for one in big)


def _poses_a_choice(layout: InitialMap, plan: Plan) -> bool:
    """The quiet way to the lair is longer, but not so long that nobody would take it."""

    def steps_without(room: Squares) -> int:
        passable = layout.passable(1) & ~room
        rings = layout.terrain.steps.flood(1 << layout.mission.entrance, passable)
        return steps_to(rings, plan.lair.middle) or 0

    least, most = tuning.DETOUR
    return least <= steps_without(plan.crossing.floor) - steps_without(plan.passage.floor) <= most


def _is_fair(layout: InitialMap, recipe: Recipe) -> bool:
    """It has its weekday's length, also for a hero who knocks down walls, and no helpless goal."""
    least, most = recipe.size.walk
    steps = len(tour(layout))
    if not least <= steps <= most:
        return False
    if len(tour(layout, layout.thin_walls)) < steps * tuning.WALK_THROUGH_WALLS:
        return False
    return not any(safe_squares(layout))
