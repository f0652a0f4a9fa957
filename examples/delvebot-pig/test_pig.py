from unittest.mock import Mock

import delvebot_pig
from delvebot_pig import Pig, State

from delvebot.testing.games import GameSuite


class TestPig(GameSuite):
    """What every game must do, checked on Pig."""

    plugin = delvebot_pig
    game = "pig"


def after(state, move, *dice):
    return Pig().apply(state, state.turn, move, Mock(pick=Mock(side_effect=dice))).state


def test_a_roll_goes_into_the_pot():
    assert after(State((10, 20), 0, pot=5), "roll", 4) == State((10, 20), 0, pot=9)


def test_a_one_loses_the_pot_and_the_next_turn_opens_with_a_roll():
    assert after(State((10, 20), 0, pot=5), "roll", 1, 3) == State((10, 20), 1, pot=3)


def test_holding_banks_the_pot():
    assert after(State((10, 20), 1, pot=5), "hold", 6) == State((10, 25), 0, pot=6)


def test_reaching_the_goal_wins_at_once():
    assert Pig().winners(after(State((99, 90), 1, pot=5), "roll", 4)) is None
    assert Pig().winners(after(State((99, 90), 1, pot=5), "roll", 5)) == [1]
