"""A small sample of what `benchmarks/super_fantasy_balance.py` measures in full."""

from functools import cache
from statistics import mean, median

from delvebot._records.simulation import play_out
from delvebot._setup.plugins import Plugins
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._missions.catalogue import RANDOM, SHIPPED

GAME = SuperFantasy()
COMPUTERS = Plugins.installed().computers(GAME.id)
FIRST, *LATER = (*SHIPPED, RANDOM)


@cache
def played(mission, party, games, level="normal", difficulty="normal"):
    seats = [COMPUTERS[level]] * party
    options = {"mission": mission, "difficulty": difficulty}
    return [play_out(GAME, seats, options, f"{mission}/{number}") for number in range(games)]


def won(games):
    return mean(bool(GAME.winners(state)) for state, _record in games)


def later(party, games, **how):
    return [game for mission in LATER for game in played(mission, party, games, **how)]


def test_a_lone_hero_nearly_always_wins_the_first_mission_and_in_at_most_60_moves():
    games = played(FIRST, 1, 30)
    assert won(games) >= 0.8
    assert median(len(record.moves) for _state, record in games) <= 60


def test_later_missions_are_won_often_but_not_always():
    assert 0.45 <= won(later(1, 6) + later(2, 2) + later(4, 1)) <= 0.85


def test_each_difficulty_is_harder_than_the_last():
    heroic, epic = (won(later(1, 6, difficulty=each)) for each in ("heroic", "epic"))
    assert won(later(1, 6)) > heroic > epic


def test_random_heroes_lose():
    assert won(later(1, 4, level="random")) < 0.05


def test_computer_heroes_waste_no_moves_on_rearranging():
    chores = ("equip", "stow", "swap", "drop", "give", "focus")
    moves = [move for _state, record in later(4, 1) for _seat, move in record.moves]
    assert mean(move.startswith(chores) for move in moves) < 0.1
