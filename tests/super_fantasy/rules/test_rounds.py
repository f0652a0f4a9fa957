"""Rules 1 to 6: rounds and dice."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import astuple

from delvebot_super_fantasy._content.kinds import Ability, Effect
from delvebot_super_fantasy._content.library import Difficulty, assemble, library
from delvebot_super_fantasy._content.mission import Goal, Mission
from delvebot_super_fantasy._rules import dice
from delvebot_super_fantasy._rules.facts import MonsterPhase, Rolled, RoundBegan, Struck
from delvebot_super_fantasy._rules.state import Result
from tests.super_fantasy.rules.table import CLUB, DART, GAME, SALVE, Script, Table, snout


def test_rule_01_the_monster_phase_follows_the_last_heros_turn():
    table = Table("1a.2")
    table.state.turn.dice = 0
    assert not table.do("end").told(MonsterPhase)
    kinds = [type(fact) for fact in table.do("end").facts]
    assert kinds.index(MonsterPhase) < kinds.index(Struck) < kinds.index(RoundBegan)
    assert table.state.round == 2


def test_rule_02_the_party_wins_by_meeting_the_goal_even_in_the_last_round():
    table = Table("1/2", goals=(Goal.LEVERS,), rounds=1)
    assert GAME.winners(table.state) is None
    assert GAME.winners(table.do("pull b1").state) == [0, 1]
    assert not table.awaited


def test_rule_02_the_marker_advances_after_the_monster_phase_and_loses_at_the_limit():
    table = Table("1.", rounds=2).end_round()
    assert (table.state.rounds_left, table.state.result) == (1, None)
    assert table.end_round().state.result is Result.OUT_OF_TIME
    assert GAME.winners(table.state) == []


def test_rule_02_a_goal_met_in_the_last_monster_phase_is_in_time():
    table = Table("1.a", kinds={"a": snout(hearts=1)}, goals=(Goal.CLEAR,), rounds=1)
    table["a"].poison = 1
    assert table.end_round().state.result is Result.WON


def test_rule_02_the_limit_depends_on_the_partys_size():
    mission = Mission("x", "", "", (), (16, 15, 14, 13, 12, 11), (".",), 0, (), ())
    limits = [assemble(mission, Difficulty("x", ""), party).rounds for party in range(1, 7)]
    assert limits == [16, 15, 14, 13, 12, 11]


def test_rule_02_a_boss_goal_leaves_lesser_monsters_out():
    table = Table("a1b", kinds={"a": snout(hearts=1, trick="regrow")}, goals=(Goal.BOSS,))
    assert table.do("attack a 2", "22").state.result is Result.WON


def test_rule_02_the_exit_opens_after_the_other_goals_and_every_hero_must_leave():
    table = Table("/1>2", goals=(Goal.LEVERS, Goal.ESCAPE))
    assert not table.moves("escape")
    assert table.do("pull a1").do("escape c1").state.result is None
    assert table.do("escape c1").state.result is Result.WON


def test_rule_03_any_waiting_hero_may_take_the_turn_and_the_last_has_no_choice():
    table = Table("123", begin=False)
    assert table.awaited == [0, 1, 2]
    assert table.do("turn cat", seat=2).awaited == [2]
    assert table.do("end").awaited == [0, 1]
    assert table.do("turn bob", seat=1).do("end").state.turn.seat == 0


def test_rule_03_one_player_may_lead_several_heroes_but_no_hero_is_taken_twice():
    assert GAME.several_seats
    table = Table("12")
    table.state.round, table.state.turn, table.state.heroes = 0, None, table.state.heroes[:1]
    assert table.moves() == ["hero bob", "hero cat", "hero dan", "hero eve", "hero fay"]


def test_rule_04_six_dice_are_declared_as_the_player_likes_and_actions_repeat():
    table = Table("1a2")
    assert table.moves("attack") == [f"attack a {n}" for n in range(1, 7)]
    table.do("attack a 2", "11").do("attack a 3", "111")
    assert table.moves("attack") == ["attack a 1"]
    assert table.do("attack a 1", "1").awaited == [1]


@pytest.mark.parametrize("move", ["attack a 5", "attack a", "attack a 0", "end 1", "fly", ""])
def test_rule_04_dice_that_the_hero_lacks_cannot_be_declared(move):
    table = Table("1a").do("attack a 2", "11")
    with pytest.raises(ValueError, match="is not a legal move"):
        GAME.apply(table.state, 0, move, Script(["11111"]))


def test_rule_04_the_turn_stays_open_for_an_ability_or_item_that_would_have_an_effect():
    assert Table("1a2").fill().do("attack a 6", "111111").moves("use") == ["use jab a"]
    assert Table("1.a2").fill().do("recharge hook 6", "111111").awaited == [1]
    for item, seat in ((DART, 0), (SALVE, 1)):
        table = Table("1a2")
        table.ann.backpack = (item,)
        assert table.do("attack a 6", "111111").awaited == [seat]


def test_rule_04_free_actions_do_not_restart_the_clock():
    table = Table("1a2").fill()
    assert table.do("focus hook").step.free
    assert table.do("use jab a").step.free
    assert not table.do("attack a 1", "1").step.free
    assert not table.do("end").step.free


def test_rule_04_a_turn_has_twelve_free_rearrangements():
    table = Table("1.")
    table.ann.equipped = (CLUB,)
    for move in ("stow club", "focus hook", "equip club", "focus jab") * 3:
        table.do(move)
    assert not table.moves(("stow", "focus", "drop"))


@pytest.mark.parametrize("effect", [Effect.DICE, Effect.FEAST])
def test_rule_04_an_ability_gives_dice_once_a_turn_so_that_the_turn_ends(effect):
    table = Table("1.").fill(Ability("rush", "", effect, (2, 2, 2), amount=(3, 3, 3)))
    assert not table.do("use rush").do("recharge rush 1", "*").moves("use")
    assert table.moves("move")[-1] == "move 6"
    assert table.end_round().moves("use") == ["use rush"]


def test_rule_05_a_die_shows_two_ones_two_twos_and_two_stars():
    assert sorted(map(dice.Test(star=9, need=1).worth, dice.FACES)) == [1, 1, 2, 2, 9, 9]


def test_rule_05_a_star_is_worth_the_actions_attribute():
    table = Table("1+", ".+", strength=4, wits=2, speed=1)
    for move, total in (("break b1 3", 7), ("pick b1 3", 5), ("move 3", 4)):
        assert table.after(move, "12*").told(Rolled)[0].roll.total == total


@pytest.mark.parametrize(("count", "odds"), [(2, 1 / 9), (3, 17 / 27), (4, 76 / 81)])
def test_rule_05_odds_have_the_check_values(count, odds):
    assert dice.Test(star=3, need=6).odds(count) == pytest.approx(odds)


@pytest.mark.parametrize(("star", "two"), [(1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (2, 1)])
def test_odds_equal_plain_enumeration(star, two):
    for count in range(1, 7):
        totals = [sum(faces) for faces in product((1, two, star), repeat=count)]
        for need, bonus, times in product(range(1, 12), (0, 3), (1, 2, 3)):
            odds = Fraction(sum(total + bonus >= need * times for total in totals), len(totals))
            assert dice.Test(star, need, bonus, two).odds(count, times) == float(odds)


@pytest.mark.parametrize("hero", library().heroes, ids=lambda hero: hero.id)
def test_rule_06_six_attributes_start_between_one_and_four(hero):
    names = ("strength", "wits", "aim", "magic", "speed", "defence")
    assert hero.attributes.__struct_fields__ == names
    assert set(astuple(hero.attributes)) <= {1, 2, 3, 4}
