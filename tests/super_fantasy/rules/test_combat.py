"""Rules 12 to 14: attacking, facing and defending."""

import pytest

from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.mission import Facing
from delvebot_super_fantasy._grid import each, name
from delvebot_super_fantasy._rules.dungeon import is_behind
from delvebot_super_fantasy._rules.facts import Rolled, Struck
from tests.super_fantasy.rules.table import BOW, CLUB, MACE, WAND, Table, snout


def armed(weapon, *rows, **options):
    table = Table(*rows, **options)
    table.ann.equipped = (weapon,)
    return table


def ranges(weapon):
    tables = {gap: armed(weapon, f"1{'.' * (gap - 1)}a") for gap in range(1, 6)}
    return [
        gap
        for gap, table in tables.items()
        if any(offer.verb == "attack" and offer.source == weapon for offer in table.offers())
    ]


def test_rule_12_melee_reaches_one_ranged_two_or_three_and_magic_one_to_three():
    assert [ranges(CLUB), ranges(BOW), ranges(WAND)] == [[1], [2, 3], [1, 2, 3]]


@pytest.mark.parametrize(
    ("weapon", "row", "total"), [(CLUB, "1a", 1 + 2), (BOW, "1.a", 2), (WAND, "1.a", 4)]
)
def test_rule_12_each_style_has_its_attribute_and_the_weapon_its_bonus(weapon, row, total):
    table = armed(weapon, row, strength=1, aim=2, magic=4).do("attack a 1", "*")
    assert table.told(Rolled)[0].roll.total == total


@pytest.mark.parametrize(
    ("faces", "damage"), [("12", 0), ("22", 1), ("*12", 1), ("**", 2), ("***", 3), ("*****", 3)]
)
def test_rule_12_each_full_multiple_of_protection_deals_one_up_to_three(faces, damage):
    table = Table("1a", kinds={"a": snout(protection=4)}, strength=4)
    assert table.do(f"attack a {len(faces)}", faces)["a"].hearts == 9 - damage


def test_rule_12_the_player_chooses_the_weapon_and_bare_hands_always_serve():
    assert armed(BOW, "1a").do("attack a 2", "22")["a"].hearts == 8
    table = armed(CLUB, "1a")
    assert table.after("attack a 1", "2")["a"].hearts == 8
    assert table.after("attack a 1 fists", "2")["a"].hearts == 9


def test_rule_12_a_weapon_in_the_backpack_does_nothing():
    table = Table("1.a")
    table.ann.backpack = (BOW,)
    assert not table.moves("attack")


def test_rule_12_range_counts_a_diagonal_as_one():
    assert armed(BOW, "1...", "....", "....", "...a").moves("attack")


@pytest.mark.parametrize("sign", "#+o=%$2b'")
def test_rule_12_only_walls_shut_doors_and_columns_block_the_line(sign):
    table = armed(BOW, f"1{sign}a", ".+." if sign == "+" else "...")
    assert bool(table.moves("attack a")) == (sign not in "#+o")


@pytest.mark.parametrize(("faces", "stunned"), [("*1", True), ("22", False), ("*", False)])
def test_rule_12_a_weapons_effect_needs_a_hit_with_a_star(faces, stunned):
    assert armed(MACE, "1a").do(f"attack a {len(faces)}", faces)["a"].stunned == stunned


@pytest.mark.parametrize(
    ("facing", "small", "big"),
    [
        (Facing.SOUTH, "a1 b1 c1", "e1 f1 g1 h1"),
        (Facing.NORTH, "a3 b3 c3", "e4 f4 g4 h4"),
        (Facing.EAST, "a1 a2 a3", "e1 e2 e3 e4"),
        (Facing.WEST, "c1 c2 c3", "h1 h2 h3 h4"),
    ],
)
def test_rule_13_the_rear_is_three_squares_of_eight_or_four_of_twelve(facing, small, big):
    table = Table("........", ".a...BB.", ".....BB.", "1.......")
    for monster, rear in ((table["a"], small), (table["b"], big)):
        monster.facing = facing
        zone = each(table.dungeon.zone(monster))
        assert [name(at) for at in zone if is_behind(at, monster)] == rear.split()


def test_rule_13_protection_is_one_lower_from_the_rear_but_never_under_one():
    assert Table("1", "a").do("attack a 2", "12")["a"].hearts == 8
    assert Table("a", "1").do("attack a 2", "12")["a"].hearts == 9
    assert Table("1", "a", kinds={"a": snout(protection=1)}).do("attack a 1", "2")["a"].hearts == 7


def test_rule_13_a_monster_faces_the_hero_it_approached_or_attacked():
    assert Table("1", "a").do("attack a 1", "1")["a"].facing is Facing.SOUTH
    assert Table("1", "a").end_round()["a"].facing is Facing.NORTH
    assert Table("1....a", kinds={"a": snout(speed=1)}).end_round()["a"].facing is Facing.WEST
    assert Table("AA.", "AA1").end_round()["a"].facing is Facing.EAST


def test_rule_14_each_kept_die_becomes_a_shield():
    assert Table("1a.2").do("attack a 2", "11").do("end").ann.shields == 4


def test_rule_14_an_attack_on_a_hero_without_defence_deals_one_damage():
    assert Table("1a", kinds={"a": snout(attack=9)}).end_round().ann.hearts == 4


@pytest.mark.parametrize(("faces", "hearts"), [("*", 5), ("22", 5), ("121", 5), ("111", 4)])
def test_rule_14_shields_are_rolled_one_at_a_time_until_they_reach_the_attack(faces, hearts):
    table = Table("1a", kinds={"a": snout(attack=4)}, defence=4)
    table.ann.shields = 3
    assert table.end_round(faces).ann.hearts == hearts


def test_rule_14_rolled_shields_are_spent():
    table = Table("a1b", ".c.")
    table.ann.shields = 3
    outcomes = [blow.outcome for blow in table.end_round("12", "*").told(Struck)]
    assert outcomes == ["shields", "shields", "heart"]


def test_rule_14_armour_is_lost_in_place_of_a_heart_once_shields_fail():
    table = Table("1a", kinds={"a": snout(inflicts=Harm.POISON)})
    table.ann.shields, table.ann.armour = 1, 1
    assert table.end_round("*").ann.armour == 1
    table.ann.shields = 1
    assert (table.end_round("1").ann.armour, table.ann.hearts) == (0, 5)
