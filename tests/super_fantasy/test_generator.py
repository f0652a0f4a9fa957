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
from delvebot_super_fantasy._missions.generator.seeded_random import Luck
from delvebot_super_fantasy._missions.initial_map import Site


@pytest.fixture(scope="module")
def sites():
    kinds = {kind.id: kind for kind in library().monsters}
    return [Site(generate(seed), kinds) for seed in [*range(300), -1, 2**70]]


def test_every_dungeon_passes_the_checks_at_every_size_of_party(sites):
    for site in sites:
        for party in range(1, 7):
            check_content(assemble(site.mission, library().difficulties[0], party))
        assert all(1 <= rounds <= 99 for rounds in site.mission.rounds)


def test_every_free_square_can_be_reached_without_smashing_anything(sites):
    for site in sites:
        free = site.passable(6) & ~sum(barrel.body for barrel in site.all(Sort.BARREL))
        assert flooded(site.terrain.steps.flood(1 << site.mission.entrance, free)) == free


def test_every_big_monster_has_room_to_move(sites):
    for site in sites:
        steps = Steps(fitting(site.passable(6)))
        big = [one for one in site.mission.monsters if site.kinds[one.kind].big]
        assert all(steps.around(1 << one.at) for one in big), site.mission.seed


def test_the_party_starts_in_a_room_with_no_monster_or_trap(sites):
    for site in sites:
        [room] = (room for room in site.terrain.rooms if room >> site.mission.entrance & 1)
        dangers = [*site.mission.monsters, *site.all(Sort.TRAP), *site.all(Sort.PORTAL)]
        assert not {danger.at for danger in dangers} & set(each(room))


def test_larger_parties_meet_more_monsters(sites):
    for site in sites:
        one, two, four, six = (len(site.monsters(party)) for party in (1, 2, 4, 6))
        assert 0 < one < two < four < six


def test_dungeons_vary(sites):
    missions = [site.mission for site in sites]
    assert len({mission.map for mission in missions}) >= 300
    assert {mission.title for mission in missions} == {tale.title for tale in tales()}
    assert {goal for mission in missions for goal in mission.goals} == set(Goal)
    assert {thing.sort for mission in missions for thing in mission.things} == set(Sort)
    with_loops = sum(len(site.all(Sort.DOOR)) >= len(site.terrain.rooms) for site in sites)
    assert 60 < with_loops < 240


def test_a_longer_walk_and_more_hearts_each_earn_more_rounds(sites):
    for site in sites[:50]:
        walk, alone = tour(site), site.mission.rounds[0]
        tougher = {key: replace(kind, hearts=kind.hearts + 9) for key, kind in site.kinds.items()}
        assert rounds_for(site, walk)[0] == alone
        assert rounds_for(site, walk + walk)[0] > alone
        assert rounds_for(Site(site.mission, tougher), walk)[0] > alone


def test_the_same_seed_gives_the_same_dungeon(sites):
    assert generate(7) == sites[7].mission
    assert (sites[7].mission.id, sites[7].mission.seed) == ("random", 7)


def test_a_seed_makes_the_same_choices_on_every_python():
    luck = Luck(1)
    assert [luck.between(1, 6) for _roll in range(4)] == [1, 6, 5, 2]
    assert luck.shuffled("abcd") == ["b", "a", "c", "d"]
