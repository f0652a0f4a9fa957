"""A table that uses something new is left alone by the release, which still runs beside it."""

import re

import pytest

from tests.upgrade.parties import Mission, Welcome, move_of
from tests.upgrade.replicas import NEEDS_A_NEWER_BOT

pytestmark = pytest.mark.slow


async def open_private_board(person):
    person.command(person.private, "board")
    return await person.private.board("Rules")


async def edited(chat, board):
    """Wait until this very message looks different, and give it."""

    def changed():
        now = chat.posts.get(board.id)
        return now if now != board else None

    return await chat.until(changed)


async def next_tap(party):
    """A board, whose move it is, and a button that is a legal move of theirs."""
    if isinstance(party, Mission):
        board = await party.play_into_a_turn()
        return board, party.last_mover, board.key("End turn")
    board = await party.play(2)
    return board, party.awaited(board), board.key("Draw")


@pytest.mark.parametrize("game", [Welcome, Mission])
async def test_the_release_leaves_a_table_with_a_private_board_to_this_version(
    replicas, telegram, gather, stored, tmp_path, game
):
    party = gather(game)
    ann = party.people[0]
    await party.set_out()
    await party.play(2)
    assert stored.format(party.table_id) == 1

    await replicas.hand_to(replicas.new)
    private_board = await open_private_board(ann)
    assert stored.format(party.table_id) == 2
    # These moves also restart the clock, so that no reminder rewrites the table meanwhile.
    board, person, key = await next_tap(party)

    await replicas.hand_to(replicas.old)
    before = stored.data(party.table_id)
    assert NEEDS_A_NEWER_BOT in await party.press(person, board, key)
    await replicas.hand_to(replicas.new)
    assert stored.data(party.table_id) == before
    private_board = await edited(ann.private, private_board)

    earlier_moves = stored.moves(party.table_id)
    await party.tap(board, key)
    this_move = [party.people.index(person), move_of(key)]
    assert stored.moves(party.table_id) == [*earlier_moves, this_move]
    await party.play(2)
    await edited(ann.private, private_board)

    await party.finish(tmp_path)
    assert telegram.refusals == []
    assert "Traceback" not in replicas.new.log
    # The release may complain of the private board's posts, and of nothing else.
    await replicas.old.stop()
    complaints = re.findall(r"^\S*Unreadable: it is stored in format 2", replicas.old.log, re.M)
    assert replicas.old.log.count("Traceback") == len(complaints)
