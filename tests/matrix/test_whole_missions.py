"""Super Fantasy by numbers alone: the real `delvebot run`, on a real Synapse."""

import pytest

from tests.matrix.table import Table
from tests.newcomer import pick_number

EVENTS_A_MOVE = 1.4
MOVES_A_PICTURE = 3


async def play_a_mission(table, computers):
    """Gives the bot's events from `begin` on, and the number of moves."""
    (ann,) = table.people
    lobby = await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    for seats in range(2, 2 + computers):
        lobby = await table.ask(ann, "!addbot", f"Seats taken: {seats}")
    board, moves = await table.ask(ann, "!begin", "1) "), 0
    while "Play again" not in board.body:
        board = await table.ask(ann, pick_number(board.body), "Rules: ", "Play again")
        moves += 1
    events = await ann.history(table.room, table.bot)
    return events[[event.id for event in events].index(lobby.id) + 1 :], moves


@pytest.mark.slow
async def test_whole_missions_have_text_boards_and_a_picture_now_and_then(start_bot, account, ann):
    process = await start_bot(**account.settings).ready()
    table = await Table.in_new_room(account, ann)
    events, moves = [], 0
    for computers in (5, 0):
        more_events, more_moves = await play_a_mission(table, computers)
        events += more_events
        moves += more_moves

    pictures = [event for event in events if event.content["msgtype"] == "m.image"]
    print(f"{len(events)} events and {len(pictures)} pictures for {moves} moves")
    assert len(events) / moves <= EVENTS_A_MOVE
    assert 0 < len(pictures) <= moves / MOVES_A_PICTURE
    assert {picture.body for picture in pictures} == {"board.png"}
    assert (await ann.download(pictures[-1])).startswith(b"\x89PNG")
    assert "Traceback" not in process.log


@pytest.mark.slow
async def test_with_captions_a_board_is_one_picture_unless_the_room_chooses(
    start_bot, account, ann
):
    await start_bot(**account.settings, matrix_captions=True).ready()
    table = await Table.in_new_room(account, ann)
    await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    assert (await table.ask(ann, "!begin", "1) ")).content["msgtype"] == "m.image"

    await table.ask(ann, "!settings pictures=apart", "now and then")
    assert (await table.ask(ann, "1", "End turn")).content["msgtype"] == "m.notice"
