from collections import Counter
from random import Random

import pytest

from delvebot_welcome._computer.features import INPUTS, active_inputs
from delvebot_welcome._computer.hard import hard
from delvebot_welcome._computer.network import WEIGHTS
from delvebot_welcome._computer.policy import WEIGHTS_FILE, trained
from delvebot_welcome._computer.search import search
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import Phase
from tests.welcome.table import GAME, Table, run, steps


def shares(table):
    return trained().shares(table.view, table.moves)


def questions(seats, games):
    states = [step.state for seed in range(games) for step in steps(seed, seats=seats)]
    asked = [state for state in states if GAME.awaited(state)]
    return [(GAME.view(state, state.turn), GAME.moves(state, state.turn)) for state in asked]


def test_the_weights_fit_the_networks_and_stay_under_a_megabyte():
    assert [len(weights) for weights in trained().networks.values()] == [WEIGHTS] * 4
    assert len(trained().prospects) == 2 * 16 * len(Adventurer)
    assert all(0 < chance < 1 for chance in trained().prospects)
    assert len(WEIGHTS_FILE.read_bytes()) < 1_000_000


def test_every_position_has_inputs_in_range_and_shares_of_legal_moves():
    for view, moves in questions(seats=2, games=8):
        if view.phase in (Phase.BID, Phase.PLACE, Phase.NAME):
            assert max(active_inputs(view)) < INPUTS
            found = trained().shares(view, moves)
            assert set(found) <= set(moves)
            assert sum(found.values()) == pytest.approx(1)


def test_it_mixes_its_moves_by_their_shares():
    table = Table(deck="orc").play("draw")
    made = Counter(hard(table.view, table.moves, Random(seed)) for seed in range(300))
    assert len(made) > 1
    assert {move: count / 300 for move, count in made.items()} == pytest.approx(
        shares(table), abs=0.08
    )


def test_it_leaves_a_dungeon_that_it_has_made_deadly():
    table = Table(deck="dragon").add().discard("vorpal-sword dragon-spear plate-armor")
    assert shares(table) == {"pass": 1}


@pytest.mark.parametrize("adventurer", Adventurer)
def test_it_never_gives_away_an_empty_dungeon(adventurer):
    assert shares(Table(adventurer.id)) == {"draw": 1}


def test_it_names_no_kind_that_other_equipment_beats():
    assert set(shares(run("warrior", "orc goblin"))) <= {"name golem", "name demon"}


@pytest.mark.parametrize("seats", [3, 4])
def test_with_more_than_two_players_hard_is_the_search(seats):
    for view, moves in questions(seats, games=1)[:30]:
        assert hard(view, moves, Random(3)) == search(view, moves, Random(3))
