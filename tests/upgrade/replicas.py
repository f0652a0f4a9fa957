"""The release and this version behind one webhook, as during a rolling upgrade."""

import asyncio

from tests.servers import free_port

NEEDS_A_NEWER_BOT = "This table needs a newer bot"


class Replicas:
    """Updates go to `old` and `new` in turn, unless they are handed to one of them."""

    def __init__(self, telegram, start_old, start_new):
        self._telegram = telegram
        self._urls = {}
        self.old = self._start(start_old)
        self.new = self._start(start_new)

    def _start(self, start):
        port = free_port()
        url = f"http://127.0.0.1:{port}/telegram"
        public_url = next(iter(self._urls.values()), url)
        bot = start(telegram_webhook_url=public_url, telegram_webhook_listen=port)
        self._urls[bot] = url
        return bot

    async def ready(self):
        await asyncio.gather(self.old.ready(), self.new.ready())
        # A bot says that it is ready before it listens, and sets the webhook after.
        telegram = self._telegram
        await telegram.updates.until(lambda: telegram.calls["setwebhook"] >= len(self._urls))
        await self.hand_to(self.old, self.new)
        return self

    async def hand_to(self, *bots):
        """Send the updates from now on to these processes in turn."""
        await self._telegram.updates.confirmed()
        self._telegram.webhook.replicas = [self._urls[bot] for bot in bots]

    def served_by(self, bot):
        return self._telegram.webhook.responses[self._urls[bot], 200]
