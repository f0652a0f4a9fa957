"""How the `hard` computer hero plans its dice, and what it does for the party."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from delvebot_super_fantasy._computer import odds, plans, risks
from delvebot_super_fantasy._computer.levels import hard, normal
from delvebot_super_fantasy._computer.outlook import Outlook
from delvebot_super_fantasy._content.kinds import Effect
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._content.mission import Goal
from delvebot_super_fantasy._rules import dice
from tests.super_fantasy.rules.table import Table, snout
from tests.super_fantasy.test_normal import CLEAR, LEVERS, TWO_ROOMS, ability

ESCAPE = (Goal.ESCAPE,)


def choice(table, held=None):
    if held is not None:
        table.state.turn.dice = held
    move = hard(table.state, table.moves(), Random(0))
    assert move in table.moves()
    return move


def with_only(table, effect, amount=1, reach=1, charge=0):
    track = replace(table.ann.tracks[0], ability=ability(effect, amount, reach), charge=charge)
    table.ann.tracks = (track,)
    return table


def test_a_plan_is_worth_what_trying_every_roll_gives():
    test = dice.Test(star=3, need=4, bonus=1)
    stages = tuple(tuple(3.0 * done + 0.4 * held for held in range(5)) for done in range(4))

    def rolling(done, held, count):
        totals = [sum(faces) + 1 for faces in product((1, 2, 3), repeat=count)]
        after = [worth(min(3, done + total // 4), held - count) for total in totals]
        return sum(after) / len(after) - plans._TAP

    def worth(done, held):
        rolls = [rolling(done, held, count) for count in range(1, held + 1) if done < 3]
        return max([stages[done][held], *rolls])

    found, count = plans.first_roll(plans.Task(test, stages, most=3))
    assert found == pytest.approx(worth(0, 4)) == pytest.approx(rolling(0, 4, count))


@pytest.mark.parametrize("shields", range(6))
def test_the_chances_of_wounds_agree_with_their_mean(shields):
    chances = risks.wounds((3, 5), 3, shields)
    assert sum(chances) == pytest.approx(1)
    mean = sum(blows * chance for blows, chance in enumerate(chances))
    assert mean == pytest.approx(odds.blows_taken((3, 5), 3, shields))


def test_it_walks_with_few_dice_so_that_enough_are_left_for_the_door():
    table = Table("#########", "#1..+..##", "#...+../#", "#########", goals=LEVERS)
    assert choice(table) == "walk e2 1"


def test_it_charges_and_fires_an_ability_when_that_beats_its_weapon():
    table = Table("1a", kinds={"a": snout(protection=9, attack=1)}, goals=CLEAR)
    with_only(table, Effect.STRIKE, amount=3)
    assert normal(table.state, table.moves(), Random(0)).startswith("attack")
    assert choice(table) == "recharge trick 3"
    assert choice(table.do("recharge trick 3", "111")) == "use trick a"


def test_it_charges_a_jump_and_goes_through_a_wall():
    table = Table("1#./", ".#..", *[".#.."] * 6, "....", goals=LEVERS)
    with_only(table, Effect.TELEPORT, amount=4)
    assert choice(table) == "recharge trick 2"
    table.do("recharge trick 2", "**").do(choice(table))
    assert choice(table) == "pull d1"


def test_it_keeps_shields_on_its_last_heart_and_attacks_when_healthy():
    table = Table("1a", "2.", kinds={"a": snout(attack=4)}, goals=CLEAR)
    table["bob"].hearts, table["bob"].has_played = 5, True
    assert choice(table, held=2) == "attack a 2"
    table.ann.hearts = 1
    assert choice(table, held=2) == "end"


def test_it_keeps_no_shields_in_the_last_round():
    table = Table("1a", kinds={"a": snout(attack=4)}, goals=CLEAR, rounds=1)
    table.ann.hearts = 1
    assert choice(table, held=2) == "attack a 2"


def test_it_finishes_the_monster_that_a_friend_has_wounded():
    table = Table("a1b", "..2", "/..", goals=LEVERS)
    table["b"].hearts = 1
    table.state.things = [replace(t, squares=(t.at + 19,)) for t in table.state.things]
    assert choice(table).startswith("attack b")


def test_two_heroes_split_two_errands():
    table = Table("/.....12......./", "................", goals=LEVERS)
    assert choice(table).startswith("walk a1")
    assert choice(table.do("end")).startswith("walk p1")


def test_it_fears_less_while_a_friend_nearby_has_yet_to_play():
    def danger(table):
        return risks.Risk(Outlook(table.state, table.state.turn)).shielded([table["a"]])[0]

    table = Table("a1.2")
    with_help = danger(table)
    table["bob"].has_played = True
    assert danger(table) < with_help < 0


def test_it_does_not_stop_in_a_doorway_that_friends_need():
    table = Table("...#....", "21.'....", "...'....", "...#....", "########", "/.......")
    table.ann.at += 2
    table.ann.tracks = ()
    assert choice(table, held=1) == "move 1"
    table.do("move 1", "2").do(choice(table))
    assert not table.ann.body & table.dungeon.terrain.gaps


def test_it_fetches_a_straggler_before_it_leaves():
    table = Table(">1" + "." * 14 + "2", goals=ESCAPE)
    with_only(table, Effect.TELEPORT, amount=4, charge=3)
    assert choice(table) == "use trick bob"
    assert choice(table.do("use trick bob")) == "escape a1"


def test_it_heals_the_friend_who_is_about_to_fall():
    table = with_only(Table("213"), Effect.HEAL, amount=2, charge=3)
    table["bob"].hearts, table["cat"].hearts = 3, 1
    assert choice(table) == "use trick cat"


def test_it_opens_only_the_door_that_is_on_its_way():
    assert choice(Table(*TWO_ROOMS, goals=LEVERS)).startswith("pick e2")
    assert choice(Table("/..1+..", "....+..", goals=LEVERS)).startswith("walk a1")


def test_it_picks_the_hero_that_the_party_lacks():
    table = Table("123")
    state = table.state
    heroes = {kind.id: kind for kind in library().heroes}
    items = {item.id: item for item in library().items}
    state.content = replace(state.content, heroes=heroes, items=state.content.items | items)
    state.round, state.turn, state.heroes = 0, None, []
    table.do("hero wizard")
    assert choice(table) == "hero cook"
    table.do("hero cook")
    assert choice(table) == "hero bouncer"


def test_it_crosses_a_trap_only_if_there_is_no_way_round():
    assert choice(Table("1^..../", goals=LEVERS)).startswith("walk g1")
    table = Table("1^..../", ".......", goals=LEVERS)
    table.do(move := choice(table), "*" * int(move[-1]))
    assert (table.where("ann") != "a1", table.ann.hearts) == (True, 5)
