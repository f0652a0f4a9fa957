import pytest

from delvebot_welcome._computer.judge import chances, worths
from delvebot_welcome._rules.state import Phase
from tests.welcome.table import GAME, Table, run, steps

STATES = [step.state for seed in range(6) for step in steps(seed)]


def test_the_seats_chances_share_out_one_win_and_a_seat_that_is_out_has_none():
    for state in STATES:
        found = chances(state)
        assert sum(found) == pytest.approx(1, abs=0.002)
        assert all(0 <= chance <= 1 for chance in found)
        assert all(found[seat] == 0 for seat, score in enumerate(state.scores) if score.out)
        if state.phase is Phase.OVER:
            assert found[state.winner] == 1


def test_every_legal_move_has_a_worth():
    for state in STATES:
        if moves := GAME.moves(state, state.turn):
            found = worths(GAME.view(state, state.turn), moves)
            assert list(found) == moves
            assert all(0 <= worth <= 1 for worth in found.values())


def test_giving_away_an_empty_dungeon_costs_much():
    table = Table()
    found = worths(table.view, table.moves)
    assert found["draw"] - found["pass"] > 0.1


def test_the_name_that_saves_the_runner_is_worth_most():
    table = run("warrior", "demon", without="plate-armor knight-shield")
    found = worths(table.view, table.moves)
    assert max(found, key=found.get) == "name demon"


def test_a_hidden_card_moves_the_chances_but_not_what_a_rivals_moves_are_worth():
    deadly, harmless = (
        Table(deck=f"{card} goblin goblin").add().discard("vorpal-sword plate-armor")
        for card in ("demon", "orc")
    )
    assert worths(deadly.view, deadly.moves) == worths(harmless.view, harmless.moves)
    assert abs(chances(deadly.state)[0] - chances(harmless.state)[0]) > 0.02
