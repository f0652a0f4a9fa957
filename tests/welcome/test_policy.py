from collections import Counter
from random import Random

import pytest

from delvebot_welcome._computer.features import ALL_INPUTS, SEEN_INPUTS, seen_inputs
from delvebot_welcome._computer.hard import hard
from delvebot_welcome._computer.network import weight_count
from delvebot_welcome._computer.policy import trained
from delvebot_welcome._computer.weights import SHIPPED, WEIGHTS_FOLDER
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import Phase, Score
from tests.welcome.table import GAME, Table, run, steps


def shares(table):
    return trained().shares(table.view, table.moves)


def questions(seats, games):
    states = [step.state for seed in range(games) for step in steps(seed, seats=seats)]
    asked = [state for state in states if GAME.awaited(state)]
    return [(GAME.view(state, state.turn), GAME.moves(state, state.turn)) for state in asked]


def test_the_weights_fit_the_networks_and_stay_under_two_megabytes():
    for job, inputs in {"duel": SEEN_INPUTS, "crowd": SEEN_INPUTS, "judge": ALL_INPUTS}.items():
        for adventurer in Adventurer:
            assert len(SHIPPED.network(job, adventurer).weights) == weight_count(inputs)
    assert sum(len(file.read_bytes()) for file in WEIGHTS_FOLDER.iterdir()) < 2_000_000


def test_the_prospects_share_out_one_win():
    for standing, rows in SHIPPED.prospects.table.items():
        for row in rows.values():
            assert len(row) == len(standing.scores)
            assert sum(row) == pytest.approx(1, abs=0.002)


def test_a_death_matters_more_to_a_seat_that_has_died_once():
    def cost(own):
        stakes = SHIPPED.prospects.stakes(False, (own, Score(0, 0), Score(0, 0)))
        return stakes[0, False][0] / stakes[1, False][0]

    assert 0 == cost(Score(0, 1)) < cost(Score(0, 0)) < 1


def test_a_rival_who_needs_one_more_success_must_not_get_it():
    stakes = SHIPPED.prospects.stakes(False, (Score(0, 0), Score(1, 0), Score(0, 0)))
    assert 0 == stakes[1, True][0] < stakes[2, True][0] < stakes[0, True][0]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_position_has_inputs_in_range_and_shares_of_legal_moves(seats):
    for view, moves in questions(seats, games=4):
        found = trained().shares(view, moves)
        assert set(found) <= set(moves)
        assert sum(found.values()) == pytest.approx(1)
        if view.phase in (Phase.BID, Phase.PLACE, Phase.NAME):
            assert max(seen_inputs(view)) < SEEN_INPUTS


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
