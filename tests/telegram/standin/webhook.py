"""Delivery of the bot's updates to its webhook."""

import asyncio
import re
import time
from collections import Counter
from itertools import cycle
from urllib.parse import urlsplit

import aiohttp

from tests.telegram.standin.refusal import require

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    """One chat's messages, or one user's taps, come in turn, and all else at once."""

    def __init__(self, updates):
        self.secret = None
        self.replicas = []
        """Addresses that take turns at getting the calls, as behind a proxy. Else the bot's URL."""
        self.retry_seconds = 0.05
        self.responses = Counter()
        """By address and status, which is None where there was no answer."""
        self.last_error = {}
        self._updates, self._task, self._turns = updates, None, cycle(range(720))

    async def set(self, url, secret, connections, kinds):
        require(urlsplit(url).hostname == "127.0.0.1", "bad webhook: Failed to resolve host")
        fits = secret is None or re.fullmatch(r"[\w-]{1,256}", secret, re.ASCII)
        require(fits, "secret token contains unallowed characters")
        require(1 <= connections <= 100, "bad webhook: wrong max_connections")
        updates = self._updates
        updates.webhook, self.secret = url, secret
        updates.kinds = updates.kinds if kinds is None else kinds
        updates.polls += 1  # Ends a waiting poll.
        updates.changed()
        self._task = self._task or asyncio.create_task(self._deliver_all(connections))

    async def delete(self):
        task, self._task, self._updates.webhook = self._task, None, None
        if task:
            task.cancel()
            await asyncio.wait([task])
        self._updates.changed()

    async def _deliver_all(self, connections):
        updates, busy = self._updates, set()
        connector = aiohttp.TCPConnector(limit=connections)
        async with aiohttp.ClientSession(connector=connector) as http, asyncio.TaskGroup() as tasks:
            while True:
                for update in updates.pending:
                    if (line := _line_of(update)) not in busy:
                        busy.add(line)
                        tasks.create_task(self._deliver(http, update, busy))
                await updates.next_change()

    async def _deliver(self, http, update, busy):
        while not 200 <= ((status := await self._post(http, update)) or 0) < 300:
            reason = f"Wrong response from the webhook: {status}" if status else "Connection failed"
            self.last_error = {"last_error_date": int(time.time()), "last_error_message": reason}
            self._updates.changed()
            await asyncio.sleep(self.retry_seconds)
        if update in self._updates.pending:
            self._updates.pending.remove(update)
        busy.remove(_line_of(update))
        self._updates.changed()

    async def _post(self, http, update):
        urls = self.replicas or [self._updates.webhook]
        url, status = urls[next(self._turns) % len(urls)], None
        headers = {SECRET_HEADER: self.secret} if self.secret else {}
        try:
            async with http.post(url, json=update, headers=headers) as response:
                status = response.status
        except (aiohttp.ClientError, TimeoutError):
            pass
        self.responses[url, status] += 1
        return status


def _line_of(update):
    [(kind, payload)] = [item for item in update.items() if item[0] != "update_id"]
    owner = payload.get("from" if kind == "callback_query" else "chat")
    return kind, owner and owner["id"]
