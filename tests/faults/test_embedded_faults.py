"""The real `delvebot run` on the embedded store, when its disk fails it."""

import resource
import shutil
import sys

import pytest

from tests.telegram.party import playing

pytestmark = pytest.mark.slow


@pytest.fixture
async def bot(start, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    return await start(redis_url="").ready()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process.")
async def test_a_move_waits_out_a_full_disk(bot, telegram, ann, bob):
    party = await playing(telegram, [ann, bob])
    board = await party.next_board()
    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)

    # The log still fits, and no page of the store does.
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (4000, limits[1]))
    await bot.logs("games.sqlite cannot be written")
    party.answered(board)
    party.awaited(board).command(party.group, "draw")
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)

    assert (await party.next_board()).key("Add")
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("folder", ["data", "data/embedded"])
async def test_a_removed_folder_ends_the_bot_with_one_line(bot, tmp_path, folder):
    await bot.logs("Leading")
    shutil.rmtree(tmp_path / folder)

    assert await bot.exit_code() == 1
    assert "Error: The data folder" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
