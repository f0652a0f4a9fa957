"""`easy`, `hard` and the hints over whole games: a small sample of the balance benchmark."""

from random import Random

import msgspec
import pytest

from delvebot import Setup, say
from delvebot._records.chance import RecordingChance
from delvebot_super_fantasy._computer.hints import explain
from delvebot_super_fantasy._computer.levels import easy, normal
from delvebot_super_fantasy._content.kinds import Effect
from delvebot_super_fantasy._rules.state import State
from tests.super_fantasy.rules.table import Table, snout
from tests.super_fantasy.test_balance import COMPUTERS, GAME, later, won
from tests.super_fantasy.test_normal import CLEAR, LEVERS, TWO_ROOMS, ability

LONGEST_HINT = 120


def positions(level, mission, party):
    chance, random = RecordingChance(Random(mission), []), Random(0)
    state = GAME.start(Setup(party, {"mission": mission, "difficulty": "heroic"}), chance).state
    while awaited := GAME.awaited(state):
        moves = GAME.moves(state, awaited[0])
        move = COMPUTERS[level].choose(state, moves, random)
        yield state, moves, move
        state = GAME.apply(state, awaited[0], move, chance).state


@pytest.mark.slow
@pytest.mark.parametrize(("party", "games"), [(1, 6), (2, 6)])
def test_hard_parties_win_more_than_normal_ones_at_heroic_difficulty(party, games):
    hard, usual = (later(party, games, level=x, difficulty="heroic") for x in ("hard", "normal"))
    assert won(hard) >= won(usual) + 0.1


@pytest.mark.slow
def test_easy_heroes_win_less_than_normal_ones_but_do_win():
    assert 0.1 < won(later(1, 6, level="easy")) < won(later(1, 6))


def test_easy_makes_mistakes_but_no_hopeless_roll():
    table = Table(*TWO_ROOMS, goals=LEVERS)
    moves = {easy(table.state, table.moves(), Random(seed)) for seed in range(40)}
    assert normal(table.state, table.moves(), Random(0)) == "pick e2 4"
    assert moves == {f"pick e2 {dice}" for dice in (3, 4, 5, 6)}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_move_depends_on_the_view_and_the_seed_alone(level):
    choose = COMPUTERS[level].choose
    for state, moves, _move in positions(level, "birthday", 2):
        stored = msgspec.msgpack.encode(state)
        twin = msgspec.msgpack.decode(stored, type=State)
        assert choose(state, moves, Random(1)) == choose(twin, moves, Random(1))
        assert msgspec.msgpack.encode(state) == stored


@pytest.mark.parametrize(("level", "mission"), [("hard", "leftovers"), ("random", "mould")])
def test_hard_has_a_legal_move_and_a_short_reason_wherever_play_leads(level, mission):
    for state, moves, move in positions(level, mission, 3):
        advice = COMPUTERS["hard"].choose(state, moves, Random(0))
        assert advice in moves
        for each in {move, advice}:
            assert 20 < len(say(explain(state, each))) <= LONGEST_HINT


@pytest.mark.parametrize("effect", Effect)
def test_every_effect_has_a_short_reason(effect):
    table = Table("#####", "1a...", "$2...", "#####", ".....").fill(ability(effect, 2, 3))
    table.ann.hearts = 1
    for move in table.moves("use"):
        assert 20 < len(say(explain(table.state, move))) <= LONGEST_HINT
    table.ann.tracks = (msgspec.structs.replace(table.ann.tracks[0], charge=0),)
    assert say(explain(table.state, "recharge trick 2")).startswith("56% to fill it now")
    assert len(say(explain(table.state, "recharge trick 3"))) <= LONGEST_HINT


def test_hints_give_the_exact_odds():
    door = Table(*TWO_ROOMS, goals=LEVERS).state
    assert say(explain(door, "pick e2 3")).startswith("63% to open the door")
    fight = Table("1a", kinds={"a": snout(hearts=2, protection=3)}, goals=CLEAR).state
    assert say(explain(fight, "attack a 2")) == "89% to wound it, and 11% to slay it outright."
    fight.turn.dice = 1
    assert "33% to block" in say(explain(fight, "end"))
