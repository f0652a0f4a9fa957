"""Generated dungeons."""

import pytest
from msgspec.structs import replace

from delvebot_super_fantasy._content.library import assemble, library
from delvebot_super_fantasy._content.mission import Goal, Sort
from delvebot_super_fantasy._grid import Steps, each, fitting, flooded
from delvebot_super_fantasy._missions.checks import check_content
from delvebot_super_fantasy._missions.generator import generate
from delvebot_super_fantasy._missions.generator.generation import tales
from delvebot_super_fantasy._missions.generator.round_limit import rounds_for, tour
from delvebot_super_fantasy._missions.generator.seeded_random import SeededRandom
from delvebot_super_fantasy._missions.initial_map import InitialMap


@pytest.fixture(scope="module")
def layouts():
    kinds = {kind.id: kind for kind in library().monsters}
    return [InitialMap(generate(seed), kinds) for seed in [*range(300), -1, 2**70]]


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
    assert len({mission.map for mission in missions}) >= 300
    assert {mission.title for mission in missions} == {tale.title for tale in tales()}
    assert {goal for mission in missions for goal in mission.goals} == set(Goal)
    assert {thing.sort for mission in missions for thing in mission.things} == set(Sort)
    with_loops = sum(len(layout.all(Sort.DOOR)) >= len(layout.terrain.rooms) for layout in layouts)
    assert 60 < with_loops < 240


def test_a_longer_walk_and_more_hearts_each_earn_more_rounds(layouts):
    for layout in layouts[:50]:
        walk, alone = tour(layout), layout.mission.rounds[0]
        tougher = {key: replace(kind, hearts=kind.hearts + 9) for key, kind in layout.kinds.items()}
        assert rounds_for(layout, walk)[0] == alone
        assert rounds_for(layout, walk + walk)[0] > alone
        assert rounds_for(InitialMap(layout.mission, tougher), walk)[0] > alone


def test_the_same_seed_gives_the_same_dungeon(layouts):
    assert generate(7) == layouts[7].mission
    assert (layouts[7].mission.id, layouts[7].mission.seed) == ("random", 7)


def test_a_seed_makes_the_same_choices_on_every_python():
    random = SeededRandom(1)
    assert [random.between(1, 6) for _roll in range(4)] == [1, 6, 5, 2]
    assert random.shuffled("abcd") == ["b", "a", "c", "d"]
