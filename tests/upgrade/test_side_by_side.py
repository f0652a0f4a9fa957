"""The release and this version serve one Redis at once, and take the updates in turn."""

import pytest

from tests.upgrade.parties import Mission, Welcome
from tests.upgrade.replicas import NEEDS_A_NEWER_BOT

pytestmark = pytest.mark.slow

FAR_FUTURE_FORMAT = 255


def assert_no_errors(telegram, replicas):
    assert telegram.refusals == []
    assert "Traceback" not in replicas.old.log
    assert "Traceback" not in replicas.new.log


@pytest.mark.parametrize(("game", "computers"), [(Welcome, 0), (Welcome, 1), (Mission, 0)])
async def test_every_tap_counts_once_whichever_version_takes_it(
    replicas, telegram, gather, stored, tmp_path, game, computers
):
    party = gather(game)
    await party.set_out(computers)

    await party.finish(tmp_path)

    await telegram.updates.confirmed()
    assert abs(replicas.served_by(replicas.old) - replicas.served_by(replicas.new)) <= 1
    assert stored.format(party.table_id) == 1
    assert_no_errors(telegram, replicas)


async def test_a_menu_that_one_version_opened_is_closed_by_the_other(replicas, telegram, gather):
    party = gather(Mission)
    await party.set_out()
    board = await party.play_into_a_turn()

    for opener, closer in [(replicas.old, replicas.new), (replicas.new, replicas.old)]:
        await replicas.hand_to(opener)
        menu = await party.turn_page(board, "More")
        assert not menu.key("More")
        await replicas.hand_to(closer)
        board = await party.turn_page(menu, "Back")
        assert board.key("More")

    assert_no_errors(telegram, replicas)


async def test_a_table_too_new_for_both_versions_is_left_alone(
    replicas, telegram, gather, stored, tmp_path
):
    party = gather(Welcome)
    await party.set_out()
    board = await party.play(2)
    readable = stored.data(party.table_id)
    too_new = bytes([FAR_FUTURE_FORMAT]) + readable[1:]
    stored.overwrite(party.table_id, too_new)

    for bot in (replicas.old, replicas.new):
        await replicas.hand_to(bot)
        answer = await party.press(party.awaited(board), board, board.key("Draw"))
        assert NEEDS_A_NEWER_BOT in answer
        assert stored.data(party.table_id) == too_new

    stored.overwrite(party.table_id, readable)
    await party.finish(tmp_path)
    assert_no_errors(telegram, replicas)
