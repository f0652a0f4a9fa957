"""Rules 7 and 8, and the walks that one tap makes."""

import pytest

from tests.super_fantasy.rules.table import BOW, Table


def test_rule_07_a_hero_moves_up_to_the_total_with_speed_for_a_star():
    table = Table("1.......", speed=4)
    assert table.ends("1*") == {"b1", "c1", "d1", "e1", "f1"}
    assert table.do("move 2", "1*").do("go c1").where("ann") == "c1"
    assert not table.moves("go")
    assert table.do("move 1", "2").do("stay").where("ann") == "c1"


@pytest.mark.parametrize("sign", "#2=o%$")
def test_rule_07_walls_heroes_furniture_columns_barrels_and_chests_block(sign):
    assert Table(f"1.{sign}.").ends("22") == {"b1"}


def test_rule_07_shut_doors_and_monsters_block():
    assert Table("1+.", ".+.").ends("22") == {"a2"}
    assert Table("1.a.").ends("22") == {"b1"}


@pytest.mark.parametrize("sign", "/,!*>^'")
def test_rule_07_levers_bones_and_such_do_not_block(sign):
    assert Table(f"1{sign}.").ends("2") == {"b1", "c1"}


def test_rule_07_a_diagonal_step_passes_furniture_but_no_corner_of_a_wall_or_shut_door():
    assert Table("1=", "o.").ends("1") == {"b2"}
    assert Table("1#", "..").ends("1") == {"a2"}
    assert Table("1++", "...").ends("1") == {"a2"}
    assert "b2" in Table("1''", "...").ends("1")


def test_rule_08_a_zone_is_eight_squares_or_twelve():
    table = Table("1.......", "..a..BB.", ".....BB.", "........")
    assert [table.dungeon.zone(table[letter]).bit_count() for letter in "ab"] == [8, 12]


def test_rule_08_entering_a_zone_ends_the_move():
    assert Table("1.....", "###a##").ends("222") == {"b1", "c1", "d1"}


def test_rule_08_a_hero_in_a_zone_takes_one_step_within_it_and_cannot_leave():
    table = Table(".....", ".1a..", ".....")
    assert table.ends("***") == {"b1", "c1", "b3", "c3"}


def test_rule_08_a_hero_in_two_zones_leaves_neither():
    assert Table("...", "a1b", "...").ends("2") == {"b1", "b3"}


def test_rule_08_a_slain_monster_frees_the_hero():
    table = Table(".1a")
    table["a"].hearts = 1
    assert not table.moves("move")
    assert table.do("attack a 2", "22").ends("1") == {"a1", "c1"}


def test_rule_08_sleeping_monsters_have_zones():
    table = Table("1.'a", "..'.")
    assert table.asleep("a")
    assert table.ends("222") == {"b1", "c1", "a2", "b2", "c2"}


@pytest.mark.parametrize(
    ("rows", "touches"),
    [
        (("1.", ".a"), True),
        (("1o", "=a"), True),
        (("1#", ".a"), False),
        (("1++", ".a."), False),
        (("1+a", ".+."), False),
        (("AA.", "AA#", "..1"), False),
        (("AA.", "AA.", "..1"), True),
    ],
)
def test_rule_08_one_test_of_touching_serves_zones_and_melee(rows, touches):
    table = Table(*rows)
    assert bool(table.dungeon.pinning(table.ann)) == touches
    assert bool(table.moves("attack")) == touches
    table.state.awake = frozenset(range(len(table.dungeon.terrain.rooms)))
    assert table.end_round().ann.hearts == 5 - touches


def test_a_walk_stops_beside_its_target_or_as_far_as_the_roll_goes():
    table = Table("1....$")
    assert table.after("walk f1 3", "222").where("ann") == "e1"
    assert table.after("walk f1 1", "2").where("ann") == "c1"


def test_a_walk_goes_round_traps_and_zones():
    table = Table("1^..$", ".#.##", "...##")
    assert (table.do("walk e1 4", "2222").where("ann"), table.ann.hearts) == ("d1", 5)
    table = Table("1......$", "...a....", "........", "........")
    assert table.do("walk h1 6", "222222").where("ann") in ("g1", "g2", "h2")


def test_a_walk_warns_of_a_trap_that_it_cannot_avoid():
    table = Table("1^..$")
    assert [offer.trapped for offer in table.offers() if offer.move() == "walk e1"] == [True]
    assert table.do("walk e1 2", "22").ann.hearts == 3


def test_a_flank_ends_behind_the_monster_and_a_stalk_in_bowshot():
    table = Table(".......", ".......", ".....a.", ".......", "1......")
    table.ann.equipped = (BOW,)
    assert table.after("flank a 3", "222").where("ann") in ("e2", "f2", "g2")
    assert table.do("stalk a 1", "2").moves("attack a")
    assert not table.dungeon.pinning(table.ann)
