"""What the `normal` computer hero does, in small positions."""

from random import Random

import pytest
from msgspec.structs import replace

from delvebot_super_fantasy._computer import odds
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._computer.scores import choices
from delvebot_super_fantasy._content.kinds import Ability, Effect, Harm, Item, Power, Style
from delvebot_super_fantasy._content.mission import Goal
from tests.super_fantasy.rules.table import BOW, CLUB, DART, GAME, SALVE, Table, snout

LEVERS, CLEAR = (Goal.LEVERS,), (Goal.CLEAR,)
TWO_ROOMS = ("#########", "#..1+..##", "#...+../#", "#########")


def choice(table, dice=None):
    if dice is not None:
        table.state.turn.dice = dice
    move = normal(table.state, table.moves(), Random(0))
    assert move in table.moves()
    return move


def ability(effect, amount=1, reach=1):
    return Ability("trick", "Trick", effect, (3,) * 3, (amount,) * 3, (reach,) * 3)


def test_it_picks_its_hero_at_random():
    state = Table("1").state
    state.round, state.turn, state.heroes = 0, None, []
    moves = GAME.moves(state, 0)
    assert {normal(state, moves, Random(seed)) for seed in range(60)} == set(moves)


def test_every_offer_gets_a_score_and_a_legal_number_of_dice():
    table = Table("1a.%", "..$/", goals=LEVERS).fill()
    scored = list(choices(table.state))
    assert len(scored) == len(table.offers())
    assert {each.move for each in scored} <= set(table.moves())


def test_it_walks_to_the_goal_with_more_dice_the_further_it_is():
    near, far = (choice(Table(f"1{'.' * gap}/", goals=LEVERS)).split() for gap in (1, 9))
    assert (near[:2], far[:2]) == (["walk", "c1"], ["walk", "k1"])
    assert int(near[2]) == 1 < int(far[2])


def test_it_pulls_a_lever_before_it_fights():
    assert choice(Table("/1a", goals=LEVERS)) == "pull a1"


def test_it_opens_the_door_on_its_way_with_its_better_attribute():
    assert choice(Table(*TWO_ROOMS, goals=LEVERS)) == "pick e2 4"
    brute = Table(*TWO_ROOMS, goals=LEVERS, wits=1, strength=4)
    assert choice(brute, dice=4).startswith("break e2")


def test_it_leaves_alone_a_door_that_leads_nowhere():
    assert choice(Table("/..1+..", "....+..", goals=LEVERS)).startswith("walk a1")


def test_dice_too_few_to_open_a_door_go_to_recharging():
    assert choice(Table(*TWO_ROOMS, goals=LEVERS), dice=1) == "recharge jab 1"


@pytest.mark.parametrize(
    ("trap", "verb"), [(Harm.WOUND, "disarm"), (Harm.POISON, "disarm"), (Harm.STUN, "pick")]
)
def test_it_disarms_a_door_only_when_the_trap_would_cost_hearts(trap, verb):
    table = Table(*TWO_ROOMS, goals=LEVERS, things={"e2": {"trap": trap}})
    assert choice(table).startswith(f"{verb} e2")


def test_it_rolls_more_dice_against_more_protection():
    soft, hard = (
        choice(Table("a1", goals=CLEAR, kinds={"a": snout(hearts=1, protection=protection)}))
        for protection in (1, 6)
    )
    assert (soft, hard) == ("attack a 1", "attack a 4")


def test_it_finishes_off_the_wounded_first():
    table = Table("a1b", goals=CLEAR)
    table["b"].hearts = 1
    assert choice(table).startswith("attack b")


def test_it_steps_behind_a_monster_that_will_take_many_blows():
    assert choice(Table("...", "1a.", goals=CLEAR)) == "flank a 1"
    assert choice(Table("...", "1a.", goals=CLEAR), dice=3).startswith("attack a")


def test_a_shooter_goes_no_nearer_than_it_must():
    far, near = Table("1......a", goals=CLEAR), Table("1..a", goals=CLEAR)
    far.ann.equipped = near.ann.equipped = (BOW,)
    assert choice(far).startswith("stalk a")
    assert choice(near).startswith("attack a")


def test_it_keeps_shields_only_when_it_will_be_attacked():
    table = Table("a1", goals=CLEAR, kinds={"a": snout(protection=9)})
    assert choice(table, dice=2) == "end"
    table["a"].stunned = True
    assert choice(table).startswith("recharge")


def test_shields_are_shared_among_the_attacks_as_the_rules_roll_them():
    assert odds.blows_taken((3,), defence=3, shields=1) == pytest.approx(2 / 3)
    assert odds.blows_taken((2, 2), defence=2, shields=2) == pytest.approx(5 / 9)


def test_it_goes_for_a_chest_only_if_it_is_near_and_there_is_time():
    assert choice(Table("$..1.....", "......../", goals=LEVERS)).startswith("walk a1")
    assert choice(Table("$......1.../", goals=LEVERS)).startswith("walk l1")
    assert choice(Table("$..1.../", goals=LEVERS, rounds=2)).startswith("walk h1")


def test_it_equips_a_better_weapon_and_does_not_change_back():
    table = Table("1.../", goals=LEVERS)
    sticks = [Item(word, word, "", style=Style.MELEE) for word in ("ash", "elm", "oak")]
    table.ann.equipped, table.ann.backpack = tuple(sticks), (CLUB,)
    assert (move := choice(table)).startswith("swap club")
    assert choice(table.do(move)).startswith("walk")


def test_it_hands_on_a_weapon_that_only_a_friend_needs():
    table = Table("21.../", goals=LEVERS)
    table.ann.equipped, table.ann.backpack = (replace(CLUB, id="maul", bonus=3),), (CLUB,)
    assert choice(table) == "give club bob"


def test_it_saves_a_cure_until_it_is_hurt_enough():
    table = Table("1.../", goals=LEVERS)
    table.ann.backpack = (replace(SALVE, power=Power(Effect.HEAL, amount=2)),)
    table.ann.hearts = 4
    assert choice(table).startswith("walk")
    table.ann.hearts = 3
    assert choice(table) == "use salve ann"


def test_it_uses_free_blows_before_its_dice():
    assert choice(Table("1a", goals=CLEAR).fill()) == "use jab a"
    table = Table("1..a", goals=CLEAR)
    table.ann.backpack = (DART,)
    assert choice(table) == "use dart a"


def test_it_aims_a_blast_at_the_crowd():
    table = Table("a.1.bc", goals=CLEAR).fill(ability(Effect.BLAST, reach=2))
    assert choice(table) == "use trick b"


def test_it_teleports_past_a_shut_door():
    table = Table(*TWO_ROOMS, goals=LEVERS).fill(ability(Effect.TELEPORT, amount=3))
    assert choice(table) in ("use trick g2", "use trick g3")


def test_it_improves_what_does_damage_first():
    table = Table("1.../", goals=LEVERS).fill(ability(Effect.SLIP))
    table.ann.improvements = 1
    assert choice(table) == "improve hook"


def test_a_party_shares_out_its_goals():
    rows = ("/...21....../", ".............")
    assert choice(Table(*rows, goals=LEVERS)).startswith("walk m1")
    assert choice(Table(rows[0].replace("2", "."), goals=LEVERS)).startswith("walk a1")


def test_it_does_not_stop_at_the_mouth_of_a_doorway():
    rows = ("2#..", ".'1.", ".'..", "##..", "##..", "##..", "##/.")
    party, alone = (Table(top, *rows[1:], goals=LEVERS) for top in (rows[0], ".#.."))
    party.state.turn.steps = alone.state.turn.steps = 1
    assert (choice(party), choice(alone)) == ("go d3", "go c3")
