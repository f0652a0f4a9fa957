"""Rules 21 to 24, and the bosses' tricks."""

from collections import Counter

import pytest

from delvebot_super_fantasy._content.kinds import Fate, Harm, Trick
from delvebot_super_fantasy._content.mission import Goal
from delvebot_super_fantasy._grid import named
from delvebot_super_fantasy._rules.dice import FATE_DIE
from delvebot_super_fantasy._rules.facts import Alarm, Spawned, Struck, Wounded
from tests.super_fantasy.rules.table import BOW, Table, snout

THREE_ROOMS = ("1a+b+c", "..+.+.")


def portal(*rows, at, kinds=None, **options):
    """A drop brings an imp, and a skull a big hulk."""
    spawns = {Fate.DROP: "imp", Fate.SKULL: "hulk"}
    kinds = {"imp": snout(id="imp", figures=2), "hulk": snout(id="hulk", big=True)} | (kinds or {})
    return Table(*rows, kinds=kinds, things={at: {"spawns": spawns}}, **options)


def victims(table):
    return [blow.hero.kind.id for blow in table.end_round().told(Struck)]


def test_the_monster_phase_wakes_spawns_attacks_and_removes_tokens_in_that_order():
    table = portal("1a*", at="c1").asleep_again()
    table["a"].poison = 1
    facts = table.end_round("drop").told(Alarm | Spawned | Struck | Wounded)
    assert [type(fact) for fact in facts] == [Alarm, Spawned, Struck, Wounded, Wounded]
    assert facts[-1].cause == "poison"


def test_rule_21_monsters_start_asleep_and_sleepers_do_nothing():
    table = Table("1'.a", kinds={"a": snout(speed=5)}).end_round()
    assert (table.asleep("a"), table.where("a")) == (True, "d1")


def test_rule_21_a_room_that_a_hero_entered_wakes_in_the_monster_phase():
    table = Table("1'...a").do("move 1", "2").do("go c1").do("move 1", "2").do("go a1")
    assert table.asleep("a")
    assert not table.end_round().asleep("a")


def test_rule_21_a_doorway_belongs_to_no_room():
    assert Table("1'.a").do("move 1", "1").do("go b1").end_round().asleep("a")


def test_rule_21_the_fate_die_has_three_bolts_two_drops_and_a_skull():
    assert Counter(FATE_DIE) == {"red": 1, "green": 1, "blue": 1, "drop": 2, "skull": 1}


@pytest.mark.parametrize("fate", Fate)
def test_rule_21_noise_wakes_the_next_room_through_a_shut_door_on_its_alarm_symbol(fate):
    table = Table(*THREE_ROOMS).do("attack a 2", "22").end_round(fate)
    assert (table.asleep("b"), table.asleep("c")) == (fate is not Fate.RED, True)


def test_rule_21_a_room_rolls_once_for_a_rounds_noise_and_never_for_a_miss():
    table = Table(*THREE_ROOMS).do("attack a 1", "1").end_round()
    table.do("attack a 2", "22").do("attack a 2", "22").end_round("blue").end_round()
    assert table.asleep("b")


def test_rule_21_each_connected_room_rolls_but_none_behind_a_plain_wall():
    table = Table("b'1a'c", "######", "..d...").do("attack a 2", "22").end_round("blue", "red")
    assert [table.asleep(letter) for letter in "bcd"] == [True, False, True]


def test_rule_21_damage_wakes_the_victims_room_and_the_noise_is_made_there():
    table = Table("c'1'a'b")
    table.ann.equipped = (BOW,)
    table.do("attack a 2", "22").end_round("red")
    assert [table.asleep(letter) for letter in "abc"] == [False, False, True]


def test_rule_21_a_big_monster_in_a_doorway_makes_noise_in_the_room_that_it_is_half_in():
    table = Table("1'AA'b", ".'AA'.")
    table["a"].at = named("b1")
    assert not table.do("attack a 2", "22").end_round("red").asleep("b")


@pytest.mark.parametrize("fate", ["red", "skull"])
def test_rule_21_any_of_a_mixed_rooms_symbols_wakes_it(fate):
    table = Table("1a'bc", kinds={"c": snout(alarm=Fate.SKULL)}).do("attack a 2", "22")
    assert not table.end_round(fate).asleep("b")
    assert not table.asleep("c")


@pytest.mark.parametrize(("fate", "kinds"), [("drop", ["imp"]), ("skull", ["hulk"]), ("red", [])])
def test_rule_22_the_fate_die_decides_what_a_portal_brings(fate, kinds):
    table = portal("1.**", "..**", at="c1").end_round(fate)
    assert [monster.kind.id for monster in table.state.monsters] == kinds


def test_rule_22_a_hero_on_any_square_of_a_portal_stops_it():
    table = portal("**.", "**1", at="a1").do("move 1", "1").do("go b2")
    assert not table.end_round().state.monsters


def test_rule_22_a_sealed_portal_brings_nothing():
    table = portal("1*./", at="b1", goals=(Goal.PORTALS, Goal.LEVERS))
    assert not table.do("seal b1").end_round().state.monsters


def test_rule_22_nothing_comes_to_a_full_portal():
    assert len(portal("1.*", at="c1").end_round("drop").end_round("drop").state.monsters) == 1
    table = portal("1.**", "..**", at="c1").end_round("drop").end_round("skull")
    assert len(table.state.monsters) == 1


def test_rule_22_nothing_comes_when_no_figure_is_left():
    table = portal("1.**", "..**", at="c1").end_round("drop").end_round("drop").end_round("drop")
    assert len(table.state.monsters) == 2


def test_rule_22_a_newcomer_sleeps_in_a_sleeping_room_and_acts_in_a_waking_one():
    assert portal("1'*", at="c1").end_round("drop").asleep("a")
    assert portal("1*", at="b1").end_round("drop").ann.hearts == 4


def test_rule_22_an_active_monster_wakes_a_room_that_it_enters_at_once():
    table = Table("1.'b.'a", kinds={"a": snout(speed=2), "b": snout(speed=2)})
    table.state.awake = table.dungeon.terrain.rooms_at(table["a"].body)
    assert (table.end_round().where("b"), table.ann.hearts) == ("b1", 4)


def test_rule_23_the_nearest_monster_acts_first():
    table = Table("a...1..b", kinds={"a": snout(speed=5), "b": snout(speed=5)})
    assert [blow.monster.letter for blow in table.end_round().told(Struck)] == ["b", "a"]


@pytest.mark.parametrize(
    ("speed", "reach", "end", "hearts"), [(2, 1, "e1", 5), (9, 1, "b1", 4), (9, 3, "d1", 4)]
)
def test_rule_23_a_monster_goes_up_to_its_speed_stops_in_range_and_attacks_once(
    speed, reach, end, hearts
):
    table = Table("1.....a", kinds={"a": snout(speed=speed, reach=reach)}).end_round()
    assert (table.where("a"), table.ann.hearts) == (end, hearts)


def test_rule_23_the_closest_hero_is_the_closest_by_path():
    assert victims(Table("1#a..2", ".#....", ".#....", "......", kinds={"a": snout(speed=9)})) == [
        "bob"
    ]


def test_rule_23_ties_go_to_the_fewest_hearts_and_then_the_lowest_seat():
    kinds = {"a": snout(speed=3)}
    assert victims(Table("2.a.1", kinds=kinds)) == ["ann"]
    table = Table("2.a.1", kinds=kinds)
    table["bob"].hearts = 4
    assert victims(table) == ["bob"]


def test_rule_23_a_shooter_with_two_heroes_in_range_takes_the_closer():
    assert victims(Table("1..a.2", kinds={"a": snout(reach=3)})) == ["bob"]


def test_rule_23_a_hero_with_no_free_side_is_passed_over():
    table = Table("1ab...2", kinds={"b": snout(speed=5)})
    assert victims(table) == ["ann", "bob"]


def test_rule_23_monsters_pass_each_other_but_share_no_square():
    assert Table("1.ab", kinds={"b": snout(speed=2)}).end_round().where("b") == "b1"
    assert Table("1a..b", kinds={"b": snout(speed=5)}).end_round().where("b") == "c1"


def test_rule_23_monsters_open_no_doors_but_get_as_near_as_they_can():
    table = Table("1+...a", ".+....", kinds={"a": snout(speed=9)})
    table.state.awake = frozenset({0, 1})
    assert (table.end_round().where("a"), table.ann.hearts) == ("c1", 5)
    assert not table.thing("b1").done


def test_rule_23_a_big_monster_needs_a_gap_of_two():
    for row, hearts in (("..'....", 4), ("..#....", 5)):
        table = Table("1.'..AA", row[:5] + "AA", kinds={"a": snout(speed=9)})
        table.state.awake = frozenset({0, 1})
        assert table.end_round().ann.hearts == hearts


def test_rule_23_monsters_set_off_no_traps():
    table = Table("1.^a", kinds={"a": snout(speed=2)}).end_round()
    assert (table.where("a"), table["a"].hearts, table.thing("c1").trap) == ("b1", 9, Harm.WOUND)


def test_rule_24_unspent_shields_go():
    assert Table("1.").do("end").ann.shields == 0


def test_rule_24_each_poison_token_deals_one_damage_past_armour_and_goes():
    table = Table("1.a")
    table.ann.poison, table.ann.armour, table["a"].poison = 1, 1, 2
    table.end_round().end_round()
    assert (table.ann.hearts, table["a"].hearts) == (4, 7)


def test_rule_24_stun_costs_a_monster_one_activation():
    table = Table("1.a", kinds={"a": snout(speed=1)})
    table["a"].stunned = True
    assert (table.end_round().where("a"), table.ann.hearts) == ("c1", 5)
    assert table.end_round().ann.hearts == 4


def test_rule_24_stun_costs_a_hero_two_dice_of_one_turn():
    table = Table("1a", kinds={"a": snout(inflicts=Harm.STUN, hearts=1)})
    assert table.end_round().dice == 4
    assert table.do("attack a 2", "22").end_round().dice == 6


def test_trick_sweep_attacks_every_hero_that_the_boss_touches():
    table = Table("1AA2.4", ".AA#..", "...3..", kinds={"a": snout(trick=Trick.SWEEP)})
    assert victims(table) == ["ann", "bob"]


def test_trick_regrow_heals_a_heart_whenever_the_boss_acts():
    table = Table("1.a", kinds={"a": snout(trick=Trick.REGROW)})
    table["a"].hearts, table["a"].stunned = 7, True
    assert [table.end_round()["a"].hearts for _round in range(4)] == [7, 8, 9, 9]


SUMMONER = {"a": snout(trick=Trick.SUMMON, minion="imp"), "imp": snout(id="imp", figures=2)}


def test_trick_summon_brings_a_minion_beside_the_boss_while_figures_last():
    table = Table("1.a.", "....", kinds=SUMMONER).end_round()
    assert table["b"].body & table.dungeon.zone(table["a"])
    assert table.ann.hearts == 5
    assert len(table.end_round().end_round().state.monsters) == 3


def test_trick_summon_leaves_a_minion_asleep_in_a_sleeping_room():
    table = Table("a'.1", kinds=SUMMONER)
    table["a"].at = named("b1")
    assert table.end_round().asleep("b")
