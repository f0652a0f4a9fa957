"""Strangers, shared identities and odd names."""

import re

import pytest

from tests.telegram.party import playing, seated

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_stranger_cannot_move_for_someone_else(telegram, ann, bob, cat):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    assert "no seat" in (await cat.tap(group, "Draw")).text
    assert "no seat" in (await cat.tap(group, "My cards")).text
    assert "Not now" in (await party.other(board).tap(group, "Draw")).text
    cat.command(group, "draw")
    await group.message("Cat: You have no seat")
    await party.tap(board, board.key("Draw"))
    assert "Deck 12" in (await party.next_board()).text


@pytest.mark.parametrize("command", ["stop", "kick Bob", "settings clock=fast"])
async def test_a_stranger_cannot_stop_kick_or_change_settings(telegram, ann, bob, cat, command):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    cat.command(group, command)
    await group.message("Cat: Only")
    await party.tap(board, board.key("Draw"))
    assert "🤖" not in (await party.next_board()).text


@pytest.mark.parametrize("mask", ["group", "channel"])
async def test_an_anonymous_admin_or_a_channel_gets_no_seat_but_can_tap_join(
    telegram, ann, bob, mask
):
    group = telegram.group(ann)
    ann.command(group, "new", behind=mask)
    await group.message("anonymously")
    await bob.tap(group, "Play Welcome")
    await group.message("Seats taken: 1")
    ann.command(group, "join", behind=mask)
    await ann.tap(group, "Join")
    assert re.findall("• (.*)", (await group.message("• Ann")).text) == ["Bob", "Ann"]


async def test_an_anonymous_admin_can_stop_a_table_by_a_tap(telegram, ann, bob):
    group = telegram.group(ann)
    await bob.tap(group, "Play Welcome")
    await group.message("Seats taken: 1")
    ann.command(group, "stop", behind="group")
    refusal = await group.message("anonymously")
    assert refusal.keys, refusal
    await ann.press(group, refusal, refusal.keys[0].data)
    await group.message("Ann stopped")


@pytest.mark.parametrize(
    "names",
    [
        ["\u3164", "\u2800\u200b", "\u00a0", "?"],
        ["Ann", "Ann", "ann", "Ann 2"],
        ["W" * 64, "W" * 63 + "x", "🐉" * 32, "e" + "\u0301" * 60],
        ["<b>x</b>", "@admin", "/stop", "example.org"],
        ["\u202eevil", "a\n▶ b", "🏆 wins", "&lt;\x07"],
    ],
    ids=["blank", "identical", "very long", "markup and mentions", "control characters"],
)
async def test_odd_names_stay_text_and_distinct_and_ping_nobody(telegram, names):
    host, *guests = map(telegram.person, names)
    group = (await seated(telegram, [host])).group
    for guest in guests:
        await guest.tap(group, "Join")
    await host.tap(group, "Begin")
    board = await group.board("Draw")

    seats = re.findall("^[•▶] (.+)", board.text, re.MULTILINE)
    assert len(seats) == len({seat.casefold() for seat in seats}) == 4
    assert all(seat.isprintable() and len(seat) <= 20 for seat in seats)
    assert "🏆" not in board.text
    assert {kind for post in group.history for kind, _text in post.marked} == {"bold"}
    assert group.refusals == []


async def test_a_name_changed_in_mid_game_keeps_its_seat_and_takes_no_other(telegram, ann, bob):
    party = await playing(telegram, [ann, bob])
    group, board = party.group, await party.next_board()
    mover, other = party.awaited(board), party.other(board)
    name = mover.name
    other.rename(name)
    mover.rename("Somebody else")
    assert "Not now" in (await other.tap(group, "Draw")).text
    assert "You drew" in (await mover.tap(group, "Draw")).text
    assert f"▶ {name}" in (await group.board("Add to the dungeon")).text
