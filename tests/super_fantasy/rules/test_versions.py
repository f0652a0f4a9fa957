"""The house rules in which versions 1 and 2 differ, and what version 2 added."""

import pytest
from msgspec.structs import replace

from delvebot_super_fantasy._content.kinds import Ability, Effect, Harm, Trick
from delvebot_super_fantasy._rules.facts import Dazed, Startled, Struck
from tests.super_fantasy.rules.table import BOW, CLUB, MACE, WAND, Table, snout

DAZE = Ability("daze", "Daze", Effect.STUN, charges=(1, 1, 1))
NEXT_DOOR = ("1+.a", ".+..")


def in_versions(one, two):
    return pytest.mark.parametrize(("rules", "expected"), [(1, one), (2, two)])


@in_versions([4, 3], [2, 2])
def test_rule_13_a_sleeper_has_two_less_protection_from_any_side(rules, expected):
    tables = (Table(*rows, rules=rules).asleep_again() for rows in (("a", "1"), ("1", "a")))
    attacks = [next(o for o in table.offers() if o.verb == "attack") for table in tables]
    assert [attack.test.need for attack in attacks] == expected


def test_rule_13_a_wounded_sleeper_can_be_ambushed_until_the_monster_phase():
    table = Table("a", "1").asleep_again().do("attack a 1", "2").do("attack a 1", "2")
    assert table["a"].hearts == 7
    assert table.end_round().do("attack a 1", "2")["a"].hearts == 7


@in_versions(True, False)
def test_rule_9_a_broken_door_wakes_the_room_at_once(rules, expected):
    table = Table(*NEXT_DOOR, rules=rules).do("break b1 2", "**")
    assert table.asleep("a") == expected
    assert bool(table.told(Startled)) != expected
    assert not table.end_round().asleep("a")


@in_versions((4, True), (3, False))
def test_rule_16_a_trap_deals_two_and_wakes_the_room_at_once(rules, expected):
    table = Table(*NEXT_DOOR, things={"b1": {"trap": Harm.WOUND}}, rules=rules)
    table.do("pick b1 2", "**")
    assert (table.ann.hearts, table.asleep("a")) == expected


def test_rule_16_a_disarmed_door_is_picked_in_silence():
    table = Table(*NEXT_DOOR, things={"b1": {"trap": Harm.STUN}})
    assert table.do("disarm b1 2", "**").do("pick b1 2", "**").end_round().asleep("a")


@in_versions(True, False)
def test_rule_17_an_ability_works_once_a_turn(rules, expected):
    table = Table("1a", rules=rules).fill().do("use jab a").do("recharge jab 3", "***")
    assert bool(table.moves("use jab")) == expected
    assert table.end_round().moves("use jab")


@in_versions([True, True, True, True], [True, False, True, False])
def test_rule_24_a_boss_is_not_stunned_two_rounds_running(rules, expected):
    table = Table("1a", kinds={"a": snout(trick=Trick.SWEEP)}, rules=rules)
    dazed = []
    for _round in range(4):
        if table.fill(DAZE).moves("use daze"):
            table.do("use daze")
        dazed.append(bool(table.end_round().told(Dazed)))
    assert dazed == expected


@pytest.mark.parametrize(("trick", "stunned"), [(Trick.SWEEP, False), (None, True)])
def test_rule_24_a_weapon_stuns_anything_but_a_boss_again_at_once(trick, stunned):
    table = Table("1a", kinds={"a": snout(trick=trick)})
    table.ann.equipped = (MACE,)
    table.do("attack a 2", "**").end_round()
    assert table.do("attack a 2", "**")["a"].stunned == stunned


@pytest.mark.parametrize(("weapon", "ranges"), [(BOW, [2]), (WAND, [1, 2]), (CLUB, [1])])
def test_rule_12_a_weapon_has_its_own_reach(weapon, ranges):
    short = replace(weapon, reach=2)
    reached = []
    for gap in (1, 2, 3):
        table = Table(f"1{'.' * (gap - 1)}a")
        table.ann.equipped = (short,)
        reached += (
            gap for offer in table.offers() if (offer.verb, offer.source) == ("attack", short)
        )
    assert reached == ranges


def test_a_hero_stalks_as_near_as_the_weapon_needs():
    table = Table("1.....a")
    table.ann.equipped = (replace(BOW, reach=2),)
    assert table.do("stalk a 3", "222").where("ann") == "e1"


def test_rule_23_shields_are_rolled_against_each_blow():
    table = Table("1a", kinds={"a": snout(blows=2, attack=2)})
    table.ann.shields = 1
    assert [blow.outcome for blow in table.end_round("2").told(Struck)] == ["shields", "heart"]


def test_rule_23_a_fallen_hero_takes_no_second_blow():
    table = Table("1a", kinds={"a": snout(blows=2)})
    table.ann.hearts = 1
    assert len(table.end_round().told(Struck)) == 1
    assert table.state.rounds_left == 8
