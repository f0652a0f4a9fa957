"""`say`."""

import pytest

from tests.community.steps import all_text, side_game
from tests.core.club import begin_game


@pytest.fixture
async def players(club, network):
    cat, dan = network.person("Cat"), network.person("Dan")
    await side_game(club, cat, dan)
    return cat.in_private, dan.in_private


async def test_a_line_rides_on_the_next_board_and_stays_text(players):
    cat, dan = players
    calls = len(dan.screen.calls)
    await cat.type("say <b>ha</b>\n@room")
    assert len(dan.screen.calls) == calls
    await cat.type("strike")
    assert "💬 Cat: <b>ha</b> ＠room" in dan.screen.last
    assert {span.style for span in dan.screen.board.spans if "ha" in span.text} == {"name"}


@pytest.mark.parametrize("length", [141, 5000])
async def test_a_long_line_is_refused_with_its_limit(players, length):
    cat, _dan = players
    await cat.type("say " + "a" * length)
    assert "140 characters" in cat.screen.last


async def test_a_player_has_three_lines_a_move(players):
    cat, dan = players
    await cat.type(*(f"say line{number}" for number in range(4)), "strike")
    assert [f"line{number}" in all_text(dan) for number in range(4)] == [True, True, True, False]


async def test_nothing_is_passed_on_where_all_read_one_chat(network):
    ann, _bob = await begin_game(network, "Ann", "Bob")
    await ann.type("say hello")
    assert "reads this chat already" in ann.screen.last


async def test_a_line_for_the_awaited_player_does_not_wait_for_their_move(players):
    cat, dan = players
    await dan.type("say wake up")
    assert "💬 Dan: wake up" in cat.screen.last
