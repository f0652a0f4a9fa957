"""Generated dungeons."""

from datetime import date, timedelta
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from delvebot import Setup
from delvebot._records.chance import RecordingChance
from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Goal, Look, Sort
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._grid import Steps, each, fitting, flooded, name, steps_to
from delvebot_super_fantasy._missions.checks import check_content
from delvebot_super_fantasy._missions.generator import generate
from delvebot_super_fantasy._missions.generator.generation import generate_with_plan
from delvebot_super_fantasy._missions.generator.recipes import recipe_of, tales
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom
from delvebot_super_fantasy._missions.initial_map import InitialMap
from delvebot_super_fantasy._missions.round_limit import rounds_for, tour

KINDS = {kind.id: kind for kind in library().monsters}
DATES = [date(2027, 1, 1) + timedelta(days) for days in range(3650)]


@pytest.fixture(scope="module")
def generated():
    """Sixty dailies come last."""
    others = [generate_with_plan(seed) for seed in [*range(100), -200, 2**70]]
    return others + [generate_with_plan(seed, day) for seed, day in enumerate(DATES[:60], 100)]


@pytest.fixture(scope="module")
def layouts(generated):
    return [InitialMap(mission, KINDS) for mission, _plan in generated]


def test_every_dungeon_passes_the_checks_at_every_size_of_party(layouts):
    for layout in layouts:
        for party in range(1, 7):
            check_content(assemble(layout.mission, library().difficulties[0], party))
        assert all(1 <= rounds <= 99 for rounds in layout.mission.rounds)


def test_every_free_square_can_be_reached_without_smashing_anything(layouts):
    for layout in layouts:
        free = layout.passable(6) & ~sum(barrel.body for barrel in layout.all(Sort.BARREL))
        assert flooded(layout.terrain.steps.flood(1 << layout.mission.entrance, free)) == free


def test_every_big_monster_has_room_to_move(layouts):
    for layout in layouts:
        steps = Steps(fitting(layout.passable(6)))
        big = [one for one in layout.mission.monsters if layout.kinds[one.kind].big]
        assert all(steps.around(1 << one.at) for one in big), layout.mission.seed


def test_the_party_starts_in_a_room_with_no_monster_or_trap(layouts):
    for layout in layouts:
        [room] = (room for room in layout.terrain.rooms if room >> layout.mission.entrance & 1)
        dangers = [*layout.mission.monsters, *layout.all(Sort.TRAP), *layout.all(Sort.PORTAL)]
        assert not {danger.at for danger in dangers} & set(each(room))


def test_larger_parties_meet_more_monsters(layouts):
    for layout in layouts:
        one, two, four, six = (len(layout.monsters(party)) for party in (1, 2, 4, 6))
        assert 0 < one < two < four < six


def test_dungeons_vary(layouts):
    missions = [layout.mission for layout in layouts]
    assert len({mission.map for mission in missions}) == len(missions)
    assert {mission.title for mission in missions} == {tale.title for tale in tales()}
    assert {goal for mission in missions for goal in mission.goals} == set(Goal)
    assert {thing.sort for mission in missions for thing in mission.things} == set(Sort)
    assert {mission.look for mission in missions} == set(Look) - {Look.CELLAR}


def test_the_short_way_is_the_better_guarded_and_the_long_way_has_a_chest(generated, layouts):
    for (mission, plan), layout in zip(generated, layouts, strict=True):
        short, long = plan.crossing.floor, plan.detour.floor | plan.passage.floor
        flood = layout.terrain.steps.flood
        by_short, by_long = (
            steps_to(flood(1 << mission.entrance, layout.passable(1) & ~shut), plan.lair.middle)
            for shut in (long, short)
        )
        assert by_short < by_long
        assert any(chest.body & long for chest in layout.all(Sort.CHEST))
        for party in range(1, 7):
            on_short, on_long = (
                sum(way >> one.at & 1 for one in layout.monsters(party)) for way in (short, long)
            )
            assert on_short > on_long, mission.seed


def test_no_daily_tale_comes_twice_in_four_weeks_and_no_place_twice_running():
    recipes = [recipe_of(day) for day in DATES]
    for first in range(len(recipes) - 28):
        assert len({recipe.tale.title for recipe in recipes[first : first + 28]}) == 28
    assert all(one.place is not other.place for one, other in pairwise(recipes))


def test_a_lone_hero_meets_every_kind_of_monster_in_sixty_dailies(layouts):
    assert {one.kind for layout in layouts[-60:] for one in layout.monsters(1)} == set(KINDS)


def test_mondays_are_short_and_have_no_boss_and_weekends_have_one(layouts):
    by_weekday = {}
    for day, layout in zip(DATES, layouts[-60:], strict=False):
        by_weekday.setdefault(day.weekday(), []).append(layout.mission)
    mondays, weekends = by_weekday[0], by_weekday[5] + by_weekday[6]
    assert not any(Goal.BOSS in mission.goals for mission in mondays)
    assert all(Goal.BOSS in mission.goals for mission in weekends)
    assert 1.5 * mean(m.rounds[0] for m in mondays) < mean(m.rounds[0] for m in weekends)


def test_more_hearts_earn_more_rounds(layouts):
    tougher = {key: replace(kind, hearts=kind.hearts + 9) for key, kind in KINDS.items()}
    for layout in layouts[:30]:
        assert rounds_for(layout) == layout.mission.rounds
        assert rounds_for(InitialMap(layout.mission, tougher))[0] > layout.mission.rounds[0]


def test_longer_walks_earn_more_rounds(layouts):
    rounds = [one.mission.rounds[0] for one in sorted(layouts, key=lambda one: len(tour(one)))]
    assert mean(rounds[:30]) < mean(rounds[-30:])


def test_the_same_seed_gives_the_same_dungeon(layouts):
    assert generate(7) == layouts[7].mission
    assert (layouts[7].mission.id, layouts[7].mission.seed) == ("random", 7)


def test_a_seed_makes_the_same_choices_on_every_python():
    random = SeededRandom(1)
    assert [random.between(1, 6) for _roll in range(4)] == [1, 6, 5, 2]
    assert random.shuffled("abcd") == ["b", "a", "c", "d"]


def test_the_first_page_offers_both_doors_out_of_the_first_room():
    game = SuperFantasy()
    for seed in range(20):
        chance = RecordingChance(Random(seed), [])
        setup = Setup(1, {"mission": "random", "difficulty": "normal"}, {"seed": seed})
        state = game.apply(game.start(setup, chance).state, 0, "hero knight", chance).state
        doors = {name(thing.at) for thing in state.things if thing.sort is Sort.DOOR}
        moves = [choice.move for row in game.board(state, "").choices for choice in row]
        assert len(doors.intersection(" ".join(moves).split())) >= 2, seed
