"""A small sample of what `benchmarks/super_fantasy/taps.py` measures in full."""

from dataclasses import replace
from functools import cache

from benchmarks.super_fantasy.taps import GAME, Tally, recorded, tally
from delvebot import Choice, Screen
from delvebot._model.buttons import split_plan


@cache
def sample():
    parties = {"pantry": 4, "drains": 1, "jailbreak": 2, "mould": 1}
    return [recorded(mission, heroes, "sample") for mission, heroes in parties.items()]


def in_all(board):
    return sum((tally(record, len(record.players), board) for record in sample()), Tally())


def without_plans(state, page):
    screen = GAME.board(state, page)
    rows = [[each for each in row if not split_plan(each.move)[1]] for row in screen.choices]
    return replace(screen, choices=rows)


def test_most_of_hards_moves_are_on_the_first_page_and_plans_save_taps():
    total = in_all(GAME.board)
    assert total.percent_on_first_page >= 80  # A sample this small is some 5 points either way.
    assert total.taps < 0.95 * in_all(without_plans).taps


def test_each_page_turn_counts_as_a_tap_and_a_turn_that_the_table_takes_as_none():
    def behind_a_page(state, page):
        moves = [move for seat in GAME.awaited(state) for move in GAME.moves(state, seat)]
        choices = [Choice(move, move) for move in moves] if page else [Choice.page("All", "all")]
        return Screen("", [choices])

    record = sample()[0]
    own = [move for seat, move in record.moves if seat == 0 and not move.startswith("turn ")]
    assert tally(record, 4, behind_a_page).taps == 2 * len(record.moves)
    assert tally(record, 1, behind_a_page) == Tally(2 * len(own), len(own) - 1, len(own) - 1)
