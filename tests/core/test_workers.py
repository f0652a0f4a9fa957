import os
import signal

import pytest

from delvebot._background import workers
from delvebot._setup.plugins import Plugins


def process_id(_plugins):
    return os.getpid()


def games(plugins):
    return list(plugins.games), list(plugins.transports)


def hang(_plugins):
    signal.pause()


@pytest.fixture
def pool():
    pool = workers.Workers(Plugins.installed(), 1)
    yield pool
    pool.close()


async def test_a_worker_has_the_games_alone_and_is_replaced_if_it_dies_or_hangs(pool, monkeypatch):
    assert await pool.run(games) == (["welcome", "super-fantasy"], [])
    first = await pool.run(process_id)
    os.kill(first, signal.SIGKILL)
    second = await pool.run(process_id)
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):  # noqa: PT012
        patch.setattr(workers, "_JOB_SECONDS", 0.1)
        await pool.run(hang)
    assert len({os.getpid(), first, second, await pool.run(process_id)}) == 4
