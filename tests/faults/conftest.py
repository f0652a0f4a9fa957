"""What goes wrong on servers: the real `delvebot run`, a real Redis and the Telegram stand-in."""

import asyncio
import contextlib

import aiohttp
import pytest

from tests.servers import RedisServer, free_port
from tests.telegram.standin import StandIn
from tests.waiting import patiently


@pytest.fixture
async def telegram():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")


@pytest.fixture
def bob(telegram):
    return telegram.person("Bob")


@pytest.fixture
def redis(tmp_path):
    """One of the test's own, to break."""
    (folder := tmp_path / "redis").mkdir()
    server = RedisServer(folder)
    yield server
    server.kill()


@pytest.fixture
def monitor():
    return Monitor()


@pytest.fixture
def start(start_bot, telegram, monitor):
    def start(**settings):
        usual = {"telegram_token": telegram.token, "telegram_api_url": telegram.url}
        return start_bot(**usual | {"pacing": "off", "monitor": monitor.port} | settings)

    return start


class Monitor:
    def __init__(self):
        self.port = free_port()

    async def says(self, page, status, words=""):
        """Wait for this status and these words, and give the page's text."""
        text = ""
        async with (
            patiently(f"{status} from /{page}", lambda: text),
            aiohttp.ClientSession() as http,
        ):
            while True:
                with contextlib.suppress(aiohttp.ClientConnectionError):
                    async with http.get(f"http://127.0.0.1:{self.port}/{page}") as response:
                        text = await response.text()
                    if response.status == status and words in text:
                        return text
                await asyncio.sleep(0.1)
