"""A small sample of what `benchmarks/super_fantasy` measures in full."""

from functools import cache
from statistics import mean, median

import pytest

from benchmarks.super_fantasy import rushes
from benchmarks.super_fantasy.games import Cell, percent_won, play
from delvebot._records.simulation import play_out
from delvebot._setup.plugins import Plugins
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._missions.catalogue import RANDOM, SHIPPED, missions
from tests.super_fantasy.first_content import FIRST_CONTENT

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


@pytest.mark.slow
def test_later_missions_are_won_often_but_not_always():
    assert 0.45 <= won(later(1, 6) + later(2, 2) + later(4, 1)) <= 0.85


@pytest.mark.slow
def test_each_difficulty_is_harder_than_the_last():
    heroic, epic = (won(later(1, 6, difficulty=each)) for each in ("heroic", "epic"))
    assert won(later(1, 6)) > heroic > epic


def test_random_heroes_lose():
    assert won(later(1, 4, level="random")) < 0.05


@pytest.mark.slow
def test_a_pair_that_taps_the_first_button_mostly_loses():
    cells = [Cell("first-button", "normal", mission, party=2, hero="any") for mission in LATER]
    assert percent_won(play(cell, str(seed)) for cell in cells for seed in range(8)) <= 25


def test_the_search_for_rushes_finds_the_wizards_under_version_1_and_not_under_version_2(
    monkeypatch,
):
    pantry = missions()[FIRST]
    assert rushes.quickest_win(pantry, "wizard", width=4) is None
    monkeypatch.setattr(rushes, "assemble", lambda *_chosen: FIRST_CONTENT)
    assert rushes.quickest_win(pantry, "wizard", width=4) <= 2


@pytest.mark.slow
@pytest.mark.parametrize("mission", SHIPPED)
def test_no_hero_rushes_a_mission_on_abilities_alone(mission):
    mission = missions()[mission]
    wins = [rushes.quickest_win(mission, hero.id, width=4) for hero in library().heroes]
    assert all(2 * won >= rushes.limit(mission) for won in wins if won)


def test_computer_heroes_waste_no_moves_on_rearranging():
    chores = ("equip", "stow", "swap", "drop", "give", "focus")
    moves = [move for _state, record in later(4, 1) for _seat, move in record.moves]
    assert mean(move.startswith(chores) for move in moves) < 0.1
