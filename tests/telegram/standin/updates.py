"""The bot's queue of updates, as getUpdates serves it."""

import asyncio
import contextlib
import time
from collections import deque
from itertools import islice

from tests.telegram.standin.refusal import require
from tests.telegram.standin.watched import Watched

MAX_BATCH = 100
REPEAT_SECONDS = 0.5


class Updates(Watched):
    def __init__(self):
        super().__init__()
        self.pending = deque()
        self.next_id = 1000
        self.kinds = []
        """What the bot asked for; when empty, all but changes of other members."""
        self.longest_poll = 50
        self.polls = 0
        self._newest_fetched = 0
        self.webhook = None
        self._last_poll = None, 0

    def __str__(self):
        return f"Unconfirmed: {list(self.pending)}"

    def push(self, kind, payload):
        if kind in self.kinds if self.kinds else kind != "chat_member":
            self.pending.append({"update_id": self.next_id, kind: payload})
            self.next_id += 1
            self.changed()

    async def confirmed(self):
        """Wait until the bot has confirmed all that happened so far."""
        await self.until(lambda: not self.pending, "the bot to confirm its updates")

    async def fetched(self):
        """Wait until a poll has been given all that happened so far."""
        await self.until(lambda: self._newest_fetched == self.next_id - 1, "the bot to poll")

    async def poll(self, offset, limit, seconds, kinds):
        require(not self.webhook, "can't use getUpdates method while webhook is active", 409)
        self.kinds = self.kinds if kinds is None else kinds
        while self.pending and self.pending[0]["update_id"] < offset:
            self.pending.popleft()
        last_offset, last_time = self._last_poll
        self._last_poll = offset, time.monotonic()
        if offset and offset == last_offset and time.monotonic() - last_time < REPEAT_SECONDS:
            limit = 1
        self.polls = this_poll = self.polls + 1
        self.changed()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(min(seconds, self.longest_poll)):
                while not self.pending and self.polls == this_poll:
                    await self._change.wait()
        require(self.polls == this_poll, "terminated by other getUpdates request", 409)
        batch = list(islice(self.pending, min(limit, MAX_BATCH)))
        if batch:
            self._newest_fetched = batch[-1]["update_id"]
            self.changed()
        return batch
