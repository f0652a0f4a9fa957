"""What goes wrong in real chats: the real `delvebot run`, a real Redis and the stand-in.

The tests of a file share one bot, and each has groups and people of its own.
"""

import os
import zlib

import pytest
import pytest_asyncio

from tests.bot_process import BotProcess
from tests.servers import RedisServer
from tests.telegram.standin import StandIn


class Stage:
    def __init__(self, telegram, folder, redis_url, settings):
        self.telegram, self.redis_url = telegram, redis_url
        self.bots = []
        self._folder = folder
        self._settings = {"redis_url": redis_url, "pacing": "off"} | settings
        self._settings |= {"telegram_token": telegram.token, "telegram_api_url": telegram.url}

    async def start(self, **settings):
        name = f"bot{len(self.bots)}"
        self.bots.append(BotProcess(self._folder, name, **self._settings | settings))
        await self.bots[-1].ready()

    def kill(self):
        self.bots[-1].kill()


@pytest.fixture(scope="module")
def settings():
    """A file can override this."""
    return {}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(tmp_path_factory, settings):
    folder = tmp_path_factory.mktemp("situations")
    redis = RedisServer(folder)
    with pytest.MonkeyPatch.context() as patch:
        for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
            patch.delenv(variable)
        async with StandIn() as telegram:
            stage = Stage(telegram, folder, redis.url, settings)
            try:
                await stage.start()
                yield stage
            finally:
                for bot in stage.bots:
                    bot.kill()
                redis.kill()


@pytest.fixture
def telegram(stage, request):
    # A table's luck depends on its chat's id, which must be the same when the test runs alone.
    stage.telegram.number_from(zlib.crc32(request.node.name.encode()) * 100)
    stage.telegram.privacy_mode = True
    bot = stage.bots[-1]
    logged = len(bot.log)
    yield stage.telegram
    log = bot.log[logged:] + "".join(new.log for new in stage.bots[stage.bots.index(bot) + 1 :])
    assert "Traceback" not in log, log


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")


@pytest.fixture
def cat(telegram):
    return telegram.person("Cat")


@pytest.fixture
def group(telegram, ann):
    return telegram.group(ann, topics=[7, 8])


@pytest.fixture
def said_since(telegram):
    """All that the bot has written in a group since its history had this length.

    To show that nothing more is on its way, someone asks for help and waits for the answer.
    """

    async def said_since(group, length):
        await telegram.updates.confirmed()
        telegram.person("Reader").command(group, "help")
        answer = await group.message("Commands")
        return [post for post in group.history[length:] if post is not answer]

    return said_since
