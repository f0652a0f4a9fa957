"""Rules 9 to 11, 16 and 19: doors, barrels, chests, traps and items."""

import pytest

from delvebot_super_fantasy._content.kinds import Attribute, Harm, Pile
from delvebot_super_fantasy._content.mission import Goal
from delvebot_super_fantasy._grid import each, name
from delvebot_super_fantasy._rules.facts import Done, Sprung
from delvebot_super_fantasy._rules.state import Result
from tests.super_fantasy.rules.table import BOW, CLUB, DART, MACE, SALVE, WAND, Table

DOOR = ("1+.a", ".+..")


def test_rule_09_a_door_is_two_wide_and_opens_from_four_squares():
    table = Table(".#.", "1+.", ".+.", ".#.")
    squares = table.dungeon.beside(table.thing("b2"))
    assert set(map(name, each(squares))) == {"a2", "a3", "c2", "c3"}
    assert not Table("1#.", ".+.", ".+.").moves(("pick", "break"))


def test_rule_09_picking_takes_six_with_wits_and_wakes_nobody():
    table = Table(*DOOR, wits=4, strength=1)
    assert not table.after("pick b1 2", "*1").thing("b1").done
    assert table.do("pick b1 2", "*2").ends("1") == {"a2", "b1", "b2"}
    assert table.end_round().asleep("a")


def test_rule_09_breaking_takes_six_with_strength_and_wakes_the_room():
    table = Table(*DOOR, wits=1, strength=4)
    assert table.after("break b1 2", "*1").end_round().asleep("a")
    assert table.do("break b1 2", "*2").thing("b1").done
    assert not table.end_round().asleep("a")


def test_rule_10_six_with_strength_smashes_an_adjacent_barrel_for_a_small_item():
    table = Table("1%%", strength=4, wits=1)
    assert not table.moves(("smash c1", "pick"))
    assert not table.after("smash b1 2", "*1").thing("b1").done
    assert table.do("smash b1 2", "*2", "dart").ann.backpack == (DART,)
    assert table.state.piles[Pile.SMALL] == ("salve", "salve")
    assert table.ends("1") == {"b1"}


def test_rule_10_the_backpack_holds_two():
    table = Table("1%")
    table.ann.backpack = (SALVE, CLUB)
    table.do("smash b1 2", "**", "dart")
    assert table.moves() == ["swap dart salve", "swap dart club", "drop dart"]
    assert table.do("swap dart salve").ann.backpack == (CLUB, DART)


def test_rule_11_six_with_wits_picks_a_chest_for_an_item_to_equip_stow_or_discard():
    table = Table("1$", wits=4, strength=1)
    assert not table.moves(("smash", "break"))
    table.do("pick b1 2", "*2", "mace")
    places = {m: (table.after(m).ann.equipped, table.after(m).ann.backpack) for m in table.moves()}
    assert places == {
        "equip mace": ((MACE,), ()),
        "stow mace": ((), (MACE,)),
        "drop mace": ((), ()),
    }
    assert not table.do("drop mace").moves("pick")


def test_rule_11_stowing_needs_one_free_place_or_else_the_player_chooses_what_to_drop():
    table = Table("1$")
    table.ann.backpack = (SALVE,)
    assert "stow mace" in table.after("pick b1 2", "**", "mace").moves()
    table.ann.backpack = (SALVE, DART)
    assert "stow mace" not in table.do("pick b1 2", "**", "mace").moves()
    assert table.do("swap mace dart").ann.backpack == (SALVE, MACE)


def test_rule_11_an_empty_pile_gives_nothing():
    table = Table("$1$").do("pick a1 2", "**", "mace").do("drop mace").do("pick c1 2", "**")
    assert table.thing("c1").done
    assert (table.state.turn.found, table.ann.backpack) == (None, ())


def test_rule_11_a_failed_test_leaves_no_progress():
    assert not Table("1$").do("pick b1 3", "221").do("pick b1 2", "*2").thing("b1").done


def test_rule_11_an_item_found_with_the_last_die_is_still_placed():
    assert "equip mace" in Table("1$2").do("pick b1 6", "111111", "mace").moves()


def test_rule_16_six_with_wits_disarms_an_adjacent_trap():
    table = Table("1^^", wits=4, strength=1)
    assert not table.moves("disarm c1")
    assert table.do("disarm b1 2", "*1").thing("b1").trap
    assert table.do("disarm b1 2", "*2").do("move 1", "1").do("go b1").ann.hearts == 5


@pytest.mark.parametrize(
    ("harm", "after"),
    [(Harm.WOUND, (3, 0, False)), (Harm.POISON, (5, 2, False)), (Harm.STUN, (5, 0, True))],
)
def test_rule_16_a_crossed_trap_deals_two_damage_or_a_status_once(harm, after):
    table = Table("1^.", things={"b1": {"trap": harm}})
    for end in ("c1", "a1"):
        ann = table.do("move 1", "2").do(f"go {end}").ann
        assert (ann.hearts, ann.poison, ann.stunned) == after


def test_rule_16_a_chests_trap_fires_when_it_is_opened_and_not_before():
    table = Table("1$", things={"b1": {"trap": Harm.WOUND}})
    assert table.do("pick b1 1", "1").ann.hearts == 5
    assert table.do("pick b1 2", "**", "mace").ann.hearts == 3


def test_rule_16_a_doors_trap_is_dealt_with_before_the_door():
    table = Table(*DOOR, things={"b1": {"trap": Harm.WOUND}})
    facts = table.after("break b1 2", "**").told(Sprung | Done)
    assert [type(fact) for fact in facts] == [Sprung, Done]
    disarmed = table.after("disarm b1 2", "**")
    assert not disarmed.thing("b1").done
    assert disarmed.do("pick b1 2", "**").ann.hearts == 5
    table.ann.hearts = 1
    door = table.do("pick b1 2", "**").thing("b1")
    assert (door.trap, door.done) == (None, False)


def test_rule_17_a_hero_has_three_equipment_places():
    table = Table("1.")
    table.ann.equipped, table.ann.backpack = (CLUB, BOW, WAND), (MACE, SALVE)
    assert not table.moves(("equip", "stow", "swap salve"))
    ann = table.do("swap mace bow").ann
    assert (ann.equipped, ann.backpack) == ((CLUB, WAND, MACE), (SALVE, BOW))


def test_rule_19_using_equipping_and_handing_over_cost_no_dice():
    table = Table("21.a3")
    table.ann.backpack = (DART, CLUB)
    assert table.moves("give club") == ["give club bob"]
    table.do("use dart a").do("equip club").do("give club bob")
    assert (table.ann.backpack, table.ann.equipped, table["bob"].backpack) == ((), (), (CLUB,))
    assert table.dice == 6


def test_rule_19_a_full_backpack_takes_no_gift():
    table = Table("12")
    table.ann.backpack, table["bob"].backpack = (CLUB,), (SALVE, SALVE)
    assert not table.moves("give")


ERRANDS = [
    ("/", Goal.LEVERS, "pull"),
    ("!", Goal.FETCH, "take"),
    (">", Goal.ESCAPE, "escape"),
    ("*", Goal.PORTALS, "seal"),
]


@pytest.mark.parametrize(("sign", "goal", "verb"), ERRANDS)
def test_rule_19_a_missions_thing_takes_no_dice_from_on_or_beside_it(sign, goal, verb):
    table = Table(f"1.{sign}", goals=(goal,))
    assert not table.moves(verb)
    for end in ("b1", "c1"):
        there = table.after("move 6", "111111").do(f"go {end}")
        assert there.do(f"{verb} c1").state.result is Result.WON


@pytest.mark.parametrize(("sign", "goal", "verb"), ERRANDS)
def test_rule_19_the_mission_may_set_a_test(sign, goal, verb):
    table = Table(f"1{sign}", goals=(goal,), things={"b1": {"test": Attribute.MAGIC}}, magic=4)
    assert f"{verb} b1" not in table.moves()
    assert table.do(f"{verb} b1 2", "*1").state.result is None
    assert table.do(f"{verb} b1 2", "*2").state.result is Result.WON


def test_rule_19_a_missions_object_takes_no_place_and_outlasts_a_fall():
    table = Table("!1a.!", goals=(Goal.FETCH,))
    table.ann.backpack, table.ann.hearts = (CLUB, BOW), 1
    assert table.do("take a1").end_round().thing("a1").done
    assert table.ann.backpack == (CLUB, BOW)
