"""Rules 15, 17, 18 and 20: charges, levels and falls."""

import pytest
from msgspec.structs import replace

from delvebot import Setup
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._rules.state import Result
from tests.super_fantasy.rules.table import GAME, Script, Table, snout


def test_rule_15_each_die_recharges_the_named_ability_by_one_and_a_star_by_two():
    table = Table("1.").do("recharge hook 3", "12*")
    assert (table.charges, table.dice) == ([0, 4, 0], 3)


def test_rule_15_a_full_ability_is_not_recharged_and_overflow_goes_to_the_next():
    table = Table("1.").do("recharge kick 3", "***")
    assert table.charges == [1, 0, 5]
    assert not table.moves("recharge kick")


@pytest.mark.parametrize("kind", library().heroes, ids=lambda kind: kind.id)
def test_rule_17_a_hero_starts_with_three_empty_tracks_and_three_items(kind):
    start = GAME.start(Setup(1, {"mission": "pantry", "difficulty": "normal"}), Script([]))
    hero = GAME.apply(start.state, 0, f"hero {kind.id}", Script([])).state.heroes[0]
    assert [(track.level, track.charge) for track in hero.tracks] == [(1, 0)] * 3
    assert tuple(item.id for item in hero.equipped + hero.backpack) == kind.items
    assert [bool(item.power) for item in hero.equipped + hero.backpack] == [False, False, True]
    assert len(hero.backpack) == 1
    assert (hero.hearts, hero.armour) == (kind.hearts, kind.armour)


@pytest.mark.parametrize(
    "move", ["move", "attack a", "smash a1", "pick b1", "disarm a2", "walk bob"]
)
def test_rule_17_a_star_in_another_action_adds_one_charge(move):
    rows = ("%$...", "^1a.2", ".....") if "attack" in move else ("%$...", "^1..2")
    assert Table(*rows).do(f"{move} 2", "*1").charges == [1, 0, 0]


def test_rule_17_a_star_on_a_shield_adds_one_charge():
    assert Table("1a").do("end", "1*").charges == [1, 0, 0]


def test_rule_17_the_choice_stands_changes_for_free_and_overflows_to_the_next():
    table = Table("1a").do("focus hook")
    assert table.dice == 6
    assert table.do("attack a 3", "***").end_round().charges == [0, 3, 0]
    assert table.do("attack a 3", "***").charges == [0, 5, 1]


def test_rule_17_only_a_full_ability_works_and_it_costs_its_charges_but_no_dice():
    table = Table("1a").do("recharge jab 2", "**")
    assert not table.moves("use")
    table.do("recharge jab 1", "1").do("use jab a")
    assert (table.dice, table.charges, table["a"].hearts) == (3, [0, 0, 0], 8)


def test_rule_18_kills_fill_one_track_and_each_level_improves_one_ability_of_every_hero():
    kinds = {"a": snout(hearts=1, experience=2), "b": snout(hearts=1, experience=1)}
    table = Table("1a.b2", kinds=kinds).do("attack a 2", "22").do("end")
    assert (table.state.level, table.moves("improve")) == (1, [])
    assert table.do("attack b 2", "22").moves() == ["improve jab", "improve hook", "improve kick"]
    table.do("improve hook").end_round().do("turn ann").do("improve kick")
    levels = [[track.level for track in hero.tracks] for hero in table.state.heroes]
    assert levels == [[1, 1, 2], [1, 2, 1]]
    assert not table.moves("improve")


def test_rule_18_abilities_stop_at_level_three():
    table = Table("1a", kinds={"a": snout(hearts=1, experience=30)}).do("attack a 2", "22")
    assert "improve jab" not in table.do("improve jab").do("improve jab").moves()
    table.do("improve hook").do("improve hook")
    assert [track.level for track in table.ann.tracks] == [3, 3, 3]
    assert "end" in table.moves()


def test_rule_18_a_full_ability_stays_full_when_improved():
    table = Table("1a")
    table.fill(replace(table.ann.tracks[0].ability, charges=(2, 4, 6))).ann.improvements = 1
    assert table.do("improve jab").do("use jab a")["a"].hearts == 7


def test_rule_20_a_fallen_hero_returns_healed_near_the_entrance_and_costs_a_round():
    table = Table("1...2^.")
    table["bob"].hearts = 1
    table.ann.has_played, table.state.turn = False, None
    table.do("turn bob", seat=1).do("move 1", "2").do("go g1")
    assert (table["bob"].on_map, table.awaited, table.state.rounds_left) == (False, [0], 9)
    table.end_round()
    assert (table.where("bob"), table["bob"].hearts, table.state.rounds_left) == ("b1", 5, 8)


def test_rule_20_all_down_at_once_loses_but_not_for_a_lone_hero():
    for row, result in (("1a.b2", Result.WIPED_OUT), ("1a", None)):
        table = Table(row)
        for hero in table.state.heroes:
            hero.hearts = 1
        assert table.end_round().state.result is result


def test_rule_20_a_fall_in_the_last_round_loses_at_once():
    table = Table("1^.2", rounds=1)
    table.ann.hearts = 1
    assert table.do("move 1", "1").do("go b1").state.result is Result.OUT_OF_TIME
