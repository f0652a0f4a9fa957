import asyncio
import os

import pytest

from delvebot_telegram._transport import Telegram
from tests.telegram.fake_host import FakeHost
from tests.telegram.standin import StandIn


@pytest.fixture
async def telegram(monkeypatch, tmp_path):
    """The stand-in, with settings that point at it and at nothing else."""
    monkeypatch.chdir(tmp_path)  # Away from a developer's .env.
    for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    async with StandIn() as standin:
        monkeypatch.setenv("DELVEBOT_TELEGRAM_TOKEN", standin.token)
        monkeypatch.setenv("DELVEBOT_TELEGRAM_API_URL", standin.url)
        yield standin


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann", language_code="en-GB")


@pytest.fixture
def bob(telegram):
    return telegram.person("Bob")


@pytest.fixture
def group(telegram, ann):
    """Ann's group, where the bot's arrival is old news."""
    group = telegram.group(ann, topics=[7, 8])
    telegram.updates.pending.clear()
    return group


@pytest.fixture
def host():
    return FakeHost()


@pytest.fixture
async def transport(telegram, host):
    transport = Telegram.configure()
    await transport.connect(host)
    yield transport
    await transport.close()


@pytest.fixture
async def listening(telegram, transport, host):
    """The task in which the transport listens."""
    task = asyncio.create_task(transport.listen(host))
    await telegram.updates.until(lambda: telegram.updates.polls)
    yield task
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
