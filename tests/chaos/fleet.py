"""Identical `delvebot run` processes, and a supervisor that starts another when one ends."""

import asyncio
import signal

from tests.bot_process import BotProcess


class Fleet:
    def __init__(self, folder, size, **settings):
        self._folder, self._settings = folder, settings
        self.bots = []
        """Every process that was ever started."""
        self.signals = {}
        self.running = [self._start() for _place in range(size)]

    async def supervise(self):
        while True:
            self.running = [b if b.process.poll() is None else self._start() for b in self.running]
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

    def _start(self):
        self.bots.append(BotProcess(self._folder, f"bot{len(self.bots)}", **self._settings))
        return self.bots[-1]


def _leading_since(bot):
    """A log's lines begin with the time."""
    return max((line for line in bot.log.splitlines() if "Leading telegram" in line), default="")
