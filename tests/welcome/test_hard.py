import os
import subprocess
import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest

from benchmarks.welcome_strength import interval, play
from delvebot_welcome._computer.hard import hard
from delvebot_welcome._computer.simple import easy
from tests.welcome.table import GAME, Table, run, steps


def choices(table, computer, seeds):
    return Counter(computer(table.view, table.moves, Random(seed)) for seed in range(seeds))


def decisions(order):
    """What `hard` does early in games of four and of two, worked out in the given order."""
    states = [step.state for seed in (5, 6) for step in islice(steps(seed), 30)]
    states = [state for state in states if GAME.awaited(state)]
    asked = [(GAME.view(state, state.turn), GAME.moves(state, state.turn)) for state in states]
    return [hard(view, moves, Random(7)) for view, moves in asked[::order]][::order]


@pytest.mark.parametrize(
    ("pairing", "games", "least", "most"),
    [
        ("hard,trap", 32, 0.5, 1),
        ("hard,normal", 16, 0.65, 1),
        ("hard,random", 16, 0.85, 1),
        ("normal,easy", 64, 0.65, 0.9),
        ("hard,normal,normal,normal", 16, 0.5, 1),
        ("trap,hard,hard", 96, 0, 0.3),
        ("hard,always-adds", 32, 0.55, 1),
        ("hard,always-strips", 16, 0.55, 1),
        ("hard,passes-early", 16, 0.55, 1),
    ],
)
def test_a_sample_of_the_manuals_table(pairing, games, least, most):
    assert least <= play(pairing, games, "sample").wins / games <= most


def test_the_tables_interval_is_wilsons():
    assert interval(81, 263) == "25.5 to 36.6"


def test_a_view_and_a_seed_settle_the_move_whatever_the_caches_and_the_hash_seed():
    script = "from tests.welcome.test_hard import decisions; print(decisions(-1))"
    environment = {**os.environ, "PYTHONHASHSEED": "99", "PYTHONPATH": os.pathsep.join(sys.path)}
    fresh = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert fresh.strip() == str(decisions(1))


@pytest.mark.parametrize("computer", [easy, hard])
def test_every_move_is_legal_in_positions_that_it_would_never_have_chosen(computer):
    states = [step.state for seed in range(6) for step in steps(seed) if GAME.awaited(step.state)]
    for state in states[::2]:
        moves = GAME.moves(state, state.turn)
        assert computer(GAME.view(state, state.turn), moves, Random(0)) in moves


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (run("warrior", "demon", without="plate-armor knight-shield"), "name demon"),
        (run("barbarian", "vampire orc dragon", without="chainmail healing-potion"), "fight"),
        (run("barbarian", "dragon", without="chainmail healing-potion"), "axe"),
        (run("mage", "dragon", without="bracelet omnipotence"), "polymorph"),
    ],
)
def test_it_uses_the_blade_the_axe_and_polymorph_where_they_save_it(table, move):
    assert set(choices(table, hard, seeds=5)) == {move}


def test_easy_sometimes_forgets_the_monster_that_it_added():
    made = choices(run("warrior", "demon", without="plate-armor knight-shield"), easy, 40)
    assert 20 <= made["name demon"] < 40


def test_easy_sometimes_gets_cold_feet_but_never_at_an_empty_dungeon():
    assert set(choices(Table().add(2), easy, 20)) == {"draw", "pass"}
    assert set(choices(Table(), easy, 20)) == {"draw"}
