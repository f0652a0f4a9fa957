"""A job that dies is started again, and one that keeps dying ends the bot with its cause."""

import asyncio

import pytest

from delvebot import SetupError
from delvebot._background import supervisor
from delvebot._background.troubles import Troubles
from delvebot._store.errors import Outage


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(supervisor, "backoff", lambda _deaths: 0.001)


async def supervise(errors):
    async def job():
        if errors:
            raise errors.pop(0)

    watching = supervisor.Supervisor(Troubles())
    watching.start("the job", job)
    watching.start("another", asyncio.Future)
    try:
        await watching.wait()
    finally:
        await watching.stop()


async def test_a_job_is_started_again_however_it_dies():
    errors = [ValueError(), asyncio.CancelledError(), *[Outage("away")] * 20]
    await supervise(errors)
    assert errors == []


async def test_one_that_keeps_dying_ends_the_bot_with_its_cause():
    with pytest.raises(SetupError, match=r"the job keeps failing: KeyError\('why'\)"):
        await supervise([KeyError("why")] * 100)
