"""`check` names the squares from which a goal's monster can never hit back."""

import pytest

from delvebot_super_fantasy._missions.advice import advice_on
from delvebot_super_fantasy._missions.catalogue import SHIPPED, check, missions
from delvebot_super_fantasy._missions.reader import read

PEN = """
##########
#.....=CC#
#.@...=CC#
#.....=..#
#........#
##########"""
ROUND_THE_BACK = """
##########
#...=....#
#.@.=.CC.#
#...=.CC.#
#...=....#
#...###++#
##++#....#
#...+....#
#...+....#
##########"""


def file(drawing, goal="boss", monster="chief"):
    legend = f'[legend]\nC = "{monster}"\n'
    return f"title = 'Pen'\ngoals = '{goal}'\nrounds = 9\nmap = '''{drawing}'''\n{legend}"


def warnings(*arguments, **how):
    mission = read(file(*arguments, **how).encode(), "pen")
    return [line for line in advice_on(mission) if line.startswith("⚠")]


def test_a_penned_boss_is_named_with_its_squares_and_the_file_still_loads(tmp_path):
    (tmp_path / "pen.toml").write_text(file(PEN))
    good, warning, rounds = check(tmp_path / "pen.toml")
    assert good.startswith("✓ pen.toml")
    assert "The chief at h2" in warning
    assert "from e2, f2, e3, f3, e4, f4, e5, f5." in warning
    assert "Suggested: rounds = [" in rounds


def test_a_boss_with_a_way_out_is_not():
    assert warnings(PEN.replace("#.....=..#", "#........#")) == []


def test_a_way_round_through_shut_doors_is_no_way_out():
    assert "The chief at g3" in warnings(ROUND_THE_BACK)[0]


def test_a_monster_is_named_only_where_it_is_a_goal():
    assert "The ogre at h2" in warnings(PEN, "clear", "ogre")[0]
    assert warnings(PEN.replace(".@.", ".@>"), "escape", "ogre") == []


def test_a_boss_that_shoots_as_far_as_any_hero_always_answers():
    assert warnings(PEN.replace("CC", "C.", 1).replace("CC", ".."), monster="granny") == []


@pytest.mark.parametrize("mission", SHIPPED)
def test_no_shipped_mission_has_one(mission):
    assert [line for line in advice_on(missions()[mission]) if line.startswith("⚠")] == []
