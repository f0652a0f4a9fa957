"""Long clocks: their nights, their last reminder, and a missed day."""

from dataclasses import replace
from datetime import timedelta

import pytest

from delvebot import Undeliverable
from tests.core.network import RICH, words
from tests.core.slow_play import (
    DAY,
    HOUR,
    MINUTE,
    begin_aside,
    begin_with,
    go_to,
    local_time,
    next_year,
    own_table,
    times_shown,
    wait_until,
)


async def begin_at(club, hour, clock, network=None, begin=begin_with):
    """On the 10th of June."""
    club.rich.can = replace(RICH, local_times=True)
    await go_to(club, next_year(6, 10, hour))
    return await begin(f"clock={clock} timezone=Madrid", network or club.rich, "Ann", "Bob")


@pytest.mark.parametrize(
    ("clock", "hour", "deadline"),
    [
        ("2h", 12, "10 14:00"),
        ("2h", 21, "11 09:00"),
        ("2h", 3, "10 10:00"),
        ("90m", 23, "11 09:30"),
        ("slow", 15, "11 15:00"),
        ("slow", 3, "11 08:00"),
        ("20h", 15, "11 15:00"),
        ("30m", 23, "10 23:30"),
    ],
)
async def test_the_board_shows_the_deadline_that_is_kept(club, clock, hour, deadline):
    ann, _bob = await begin_at(club, hour, clock)
    assert times_shown(ann.screen.board) == [deadline]
    day, hour, minute = map(int, deadline.replace(":", " ").split())
    shown = local_time().replace(day=day, hour=hour, minute=minute, second=0)
    await go_to(club, shown - timedelta(seconds=2))
    assert (await club.table(ann)).moves == []
    await club.wait(5)
    assert (await club.table(ann)).moves


async def test_where_readers_have_no_zone_of_their_own_the_tables_is_named(club):
    ann, _bob = await begin_at(club, 21, "2h", club.plain)
    assert "Jun 11, 9:00\u202fAM (Madrid)" in words(ann.screen.board)


async def test_a_turn_that_comes_at_night_is_called_in_the_morning(club, network):
    ann, _bob = await begin_at(club, 23, "slow", network)
    await ann.type("draw", "add")
    await wait_until(club, 7, 59)
    assert ann.screen.mentions == []
    await wait_until(club, 8)
    assert ann.screen.mentions == ["bob"]


async def test_at_a_side_table_a_sleepers_board_waits_for_the_morning(club, network):
    ann, bob = await begin_at(club, 20, "slow", network, begin_aside)
    await wait_until(club, 23)
    sent = len(bob.screen.messages), bob.screen.mentions
    await ann.type("draw", "add")
    await wait_until(club, 7, 59)
    assert (len(bob.screen.messages), bob.screen.mentions) == sent
    await wait_until(club, 8)
    assert (bob.screen.calls[-1][0], bob.screen.board.awaited) == ("send", ["bob"])


async def test_so_does_that_of_one_who_plays_a_groups_game_in_private(club):
    ann, bob = await begin_at(club, 20, "slow", club.plain)
    await ann.type("draw", "add")
    await bob.in_private.type("draw", "add")
    await wait_until(club, 23)
    sent = len(bob.in_private.screen.calls)
    await ann.type("draw", "add")
    assert len(bob.in_private.screen.calls) == sent
    await wait_until(club, 8)
    await bob.in_private.say(str(bob.in_private.screen.number_of("Draw")))
    assert (await club.table(ann)).moves[-1] == (1, "draw")


async def test_those_who_are_up_play_on_at_night_at_a_slow_table(club, network):
    ann, bob = await begin_at(club, 23, "slow", network, begin_aside)
    await ann.type("draw", "add")
    assert bob.screen.board.awaited == ["bob"]
    await bob.type("draw", "add")
    assert len((await own_table(club, ann)).moves) == 4


async def test_whoever_cannot_be_reached_in_private_is_called_in_the_group_by_day(club):
    ann, bob = await begin_at(club, 20, "slow", begin=begin_aside)
    group = club.rich.person("Bob").screen
    await wait_until(club, 23)
    club.rich.faults[bob.chat] += [Undeliverable()] * 9
    await ann.type("draw", "add")
    await wait_until(club, 7, 59)
    assert group.mentions == []
    await wait_until(club, 8)
    assert group.mentions == ["bob"]


async def test_a_live_game_keeps_its_clock_and_its_mentions_at_night(club, network):
    ann, _bob = await begin_at(club, 2, "normal", network)
    await club.wait(MINUTE + 1)
    assert ann.screen.mentions == ["ann"]
    await club.wait(4 * MINUTE)
    assert (await club.table(ann)).moves


@pytest.mark.parametrize(
    ("clock", "hour", "reminder", "deadline"),
    [
        ("slow", 15, [(8, 0), (12, 59), (13, 0)], "11 15:00"),
        ("slow", 9, [(20, 59), (21, 0)], "11 09:00"),
        ("2h", 21, [(8, 29), (8, 30)], "11 09:00"),
        ("20m", 12, [(12, 2), (12, 14), (12, 15)], "10 12:20"),
    ],
)
async def test_one_last_reminder_comes_in_waking_hours(club, clock, hour, reminder, deadline):
    ann, _bob = await begin_at(club, hour, clock)
    for stop in reminder:
        assert "last reminder" not in ann.screen.last
        await wait_until(club, *stop)
    assert "Ann, a last reminder" in ann.screen.last
    assert set(times_shown(ann.screen.board)) == {deadline}
    await club.wait(4 * MINUTE)
    assert ann.screen.mentions == ["ann", "ann"]


async def test_without_a_zone_the_clock_runs_all_day_and_still_gives_a_last_reminder(club):
    ann, _bob = await begin_with("slow", club.rich, "Ann", "Bob")
    await club.wait(22 * HOUR + 1)
    assert "Ann, a last reminder" in ann.screen.last
    await club.wait(2 * HOUR)
    assert (await club.table(ann)).moves


async def test_an_outage_by_day_takes_no_time_from_a_turn_that_came_at_night(club):
    ann, _bob = await begin_at(club, 22, "2h")
    await wait_until(club, 7)
    await club.start()
    await club.wait(10 * HOUR, down=True)
    await wait_until(club, 18, 59)
    assert (await club.table(ann)).moves == []
    await wait_until(club, 20, 1)
    assert (await club.table(ann)).moves


async def test_a_deadline_that_is_noticed_only_at_night_waits_for_the_morning(club):
    ann, _bob = await begin_at(club, 19, "2h")
    await wait_until(club, 23)
    assert (await club.table(ann)).moves == []
    await wait_until(club, 8)
    assert (await club.table(ann)).moves


@pytest.mark.parametrize(("clock", "misses"), [("slow", 1), ("8h", 2), ("2h", 3)])
async def test_a_missed_day_hands_the_seat_to_a_computer_until_its_player_returns(
    club, clock, misses
):
    ann, bob = await begin_at(club, 12, clock)
    for _miss in range(misses):
        assert not (await club.table(ann)).seats[0].level
        await club.wait(DAY + MINUTE)
        await bob.type("draw", "add")
    assert "🤖 Ann" in words(ann.screen.board)
    assert ann.screen.board.awaited == ["bob"]
    await ann.type("board")
    await bob.type("draw", "add")
    assert ann.screen.board.awaited == ["ann"]


async def test_a_pause_that_is_asked_at_night_is_put_to_the_rival_in_the_morning(club):
    ann, bob = await begin_at(club, 21, "2h")
    await wait_until(club, 23)
    called = len(ann.screen.mentions)
    await ann.type("pause")
    assert len(ann.screen.mentions) == called
    await wait_until(club, 9)
    assert "bob" in ann.screen.mentions[called:]
    await bob.type("pause")
    table = await club.table(ann)
    assert (table.pause, table.moves) == ("agreed", [])


async def test_a_game_that_everyone_has_left_says_how_long_it_is_kept(club):
    ann, _bob = await begin_at(club, 15, "slow")
    for _day in range(2):
        await club.wait(DAY + 1)
    assert "I keep it until" in words(ann.screen.board)
    assert times_shown(ann.screen.board) == ["19 15:00"]
