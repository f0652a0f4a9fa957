"""Identical `delvebot run` processes, and a supervisor that starts another when one ends."""

import asyncio
import signal

from tests.bot_process import BotProcess
from tests.servers import free_port


class Fleet:
    def __init__(self, folder, size, *, webhook, **settings):
        self._folder, self._settings = folder, settings
        self._ports = [free_port() for _place in range(size)] if webhook else []
        self.addresses = [f"http://127.0.0.1:{port}/telegram" for port in self._ports]
        """Those of the webhook, if there is one."""
        self.bots = []
        """Every process that was ever started."""
        self.signals = {}
        self.running = [self._start(place) for place in range(size)]

    async def supervise(self):
        while True:
            for place, bot in enumerate(self.running):
                if bot.process.poll() is not None:
                    self.running[place] = self._start(place)
            await asyncio.sleep(0.1)

    def ready(self):
        return [bot for bot in self.running if bot not in self.signals and "Ready" in bot.log]

    def leader(self):
        """The process that last took the lead, if it is still there."""
        since = {bot: _leading_since(bot) for bot in self.ready()}
        return max(filter(since.get, since), key=since.get, default=None)

    def send(self, bot, number):
        self.signals[bot] = number
        bot.process.send_signal(number)

    def bad_exits(self):
        """Once ready, a process ends only when it is told to, and on SIGTERM with 0."""
        allowed = {None: [None], signal.SIGTERM: [None, 0], signal.SIGKILL: [None, -9]}
        return [
            f"bot{number} exited with {bot.process.returncode}"
            for number, bot in enumerate(self.bots)
            if "Ready" in bot.log and bot.process.poll() not in allowed[self.signals.get(bot)]
        ]

    def close(self):
        for bot in self.bots:
            bot.kill()

    def _start(self, place):
        settings = dict(self._settings)
        if self._ports:
            settings["telegram_webhook_url"] = self.addresses[0]
            settings["telegram_webhook_listen"] = self._ports[place]
        self.bots.append(BotProcess(self._folder, f"bot{len(self.bots)}", **settings))
        return self.bots[-1]


def _leading_since(bot):
    """A log's lines begin with the time."""
    return max((line for line in bot.log.splitlines() if "Leading telegram" in line), default="")
