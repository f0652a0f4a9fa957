"""A running bot with an account, a Redis and a proxy of its own."""

import asyncio
import contextlib
import signal

import aiohttp

from tests.bot_process import BotProcess
from tests.matrix.people import Person
from tests.matrix.situations.proxy import Proxy
from tests.servers import RedisServer
from tests.waiting import until


class Deployment:
    def __init__(self, folder, homeserver):
        self._folder, self._homeserver = folder, homeserver
        self._processes = []
        self.account = asyncio.run(self._register())
        self.redis = RedisServer(folder)
        self.proxy = Proxy(homeserver)

    async def _register(self):
        async with aiohttp.ClientSession() as http:
            return await Person(http, self._homeserver, "Delve").register()

    async def start(self, **settings):
        usual = self.account.settings | {
            "matrix_homeserver": self.proxy.url,
            "matrix_encryption": "off",
            "redis_url": self.redis.url,
        }
        name = f"bot{len(self._processes)}"
        self._processes.append(BotProcess(self._folder, name, **usual | settings))
        await self._processes[-1].ready()

    def kill(self):
        for process in self._processes:
            process.kill()

    @property
    def log(self):
        return "".join(process.log for process in self._processes)

    @contextlib.contextmanager
    def frozen(self):
        """All that is said meanwhile was said before the bot answered any of it."""
        process = self._processes[-1].process
        process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            process.send_signal(signal.SIGCONT)

    async def has_asked(self, part, times):
        """Wait until the bot has made so many requests with `part` in their path."""
        await until(
            lambda: self.proxy.count(part) >= times,
            f"{times} requests for {part}",
            lambda: self.proxy.count(part),
        )

    def close(self):
        self.kill()
        self.proxy.close()
        self.redis.kill()
