"""Super Fantasy by numbers alone: the real `delvebot run`, on a real Synapse."""

from tests.matrix.table import Table
from tests.matrix.test_whole_games import EVENTS_A_MOVE
from tests.newcomer import pick_number


async def test_a_person_and_five_computers_play_a_whole_mission(start_bot, account, ann):
    process = await start_bot(**account.settings).ready()
    table = await Table.in_new_room(account, ann)
    await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    for seats in range(2, 7):
        lobby = await table.ask(ann, "!addbot", f"Seats taken: {seats}")

    board, moves = await table.ask(ann, "!begin", "1) "), 0
    while "Play again" not in board.body:
        board = await table.ask(ann, pick_number(board.body), "")
        moves += 1

    events = await ann.history(table.room, account)
    boards = events[[event.id for event in events].index(lobby.id) + 1 :]
    print(f"{len(boards)} events for {moves} moves")
    assert len(boards) / moves <= EVENTS_A_MOVE
    assert {event.content["msgtype"] for event in boards} == {"m.image"}
    assert (await ann.download(board)).startswith(b"\x89PNG")
    assert "Traceback" not in process.log


async def test_without_captions_a_board_is_a_picture_and_then_its_text(start_bot, account, ann):
    await start_bot(**account.settings, matrix_captions=False).ready()
    table = await Table.in_new_room(account, ann)
    await table.ask(ann, "!new super fantasy", "Seats taken: 1")
    board = await table.ask(ann, "!begin", "1) ")

    picture, text = (await ann.messages(table.room, account))[-2:]
    assert (picture.content["msgtype"], picture.body) == ("m.image", "board.png")
    assert (text.id, "url" in text.content) == (board.id, False)
