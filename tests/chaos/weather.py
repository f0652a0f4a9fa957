"""The Telegram stand-in on a bad day."""

import asyncio
import time
from collections import Counter, deque

from aiohttp import web

from tests.telegram.standin import StandIn
from tests.telegram.standin.faults import Faults
from tests.telegram.standin.refusal import Refusal
from tests.telegram.standin.updates import Updates
from tests.telegram.standin.webhook import Webhook

FAULTY_CALLS = 0.04
FAULTY_POLLS = 0.01
REPEATING_POLLS = 0.1
TAP_LIFETIME = 15
TIMEOUT = 14
"""Seconds: a little less than the bot waits for an answer."""


class BadTelegram(StandIn):
    def __init__(self, random):
        super().__init__()
        self.taps.lifetime = TAP_LIFETIME
        self.faults = Weather(random)
        self.updates = RepeatedUpdates(self.faults)
        self.webhook = Webhook(self.updates)


class Weather(Faults):
    """Strikes calls at random. Once `hurry` is set, none is left to time out."""

    def __init__(self, random):
        super().__init__()
        self.random, self.hurry, self.tally = random, asyncio.Event(), Counter()
        self.silence_wanted = False
        """The next message gets no answer."""

    def next_for(self, method):
        faults = [self._429, self._5xx, self._error_page, self._hang_up, self._lose, self._dawdle]
        # An unanswered poll takes 40 s to time out, and holds up every table at once.
        polling = method == "getupdates"
        if self.silence_wanted and method.startswith(("send", "edit")):
            self.silence_wanted = False
            return self._fall_silent
        if not self.strikes(FAULTY_POLLS if polling else FAULTY_CALLS):
            return None
        return self.random.choice(faults if polling else [*faults, self._fall_silent])

    def strikes(self, odds):
        return self.random.random() < odds

    async def _429(self, _request, _serve):
        self.tally["429s"] += 1
        raise Refusal(429, "retry after 1", retry_after=1)

    async def _5xx(self, _request, _serve):
        self.tally["5xx"] += 1
        raise Refusal(self.random.choice([500, 502, 503]))

    async def _error_page(self, request, _serve):
        self.tally["5xx"] += 1
        return web.Response(status=502, text=f"<h1>No upstream for {request.path}</h1>")

    async def _hang_up(self, request, _serve):
        self.tally["hang-ups"] += 1
        return _abort(request)

    async def _lose(self, request, serve):
        await serve()
        self.tally["lost answers"] += 1
        return _abort(request)

    async def _dawdle(self, _request, serve):
        self.tally["slow calls"] += 1
        await asyncio.sleep(self.random.uniform(0, 2))
        return await serve()

    async def _fall_silent(self, request, serve):
        """The call may take effect, but the bot has to give up waiting."""
        if self.random.random() < 0.5:
            await serve()
        started = time.monotonic()
        try:
            await self.hurry.wait()
        finally:  # The bot's hanging up cancels this.
            self.tally["timeouts" if time.monotonic() - started > TIMEOUT else "hang-ups"] += 1
        return _abort(request)


class RepeatedUpdates(Updates):
    """Hands out updates again that were confirmed long ago."""

    def __init__(self, weather):
        super().__init__()
        self._weather, self._served = weather, deque(maxlen=500)

    async def poll(self, offset, limit, seconds, kinds):
        batch = await super().poll(offset, limit, seconds, kinds)
        repeats = []
        if batch and self._weather.strikes(REPEATING_POLLS):
            old = [u for u in self._served if u["update_id"] < batch[0]["update_id"]]
            repeats = self._weather.random.sample(old, min(len(old), 5))
            self._weather.tally["repeated updates"] += len(repeats)
        self._served += batch
        return sorted(repeats, key=lambda update: update["update_id"]) + batch


def _abort(request):
    if request.transport:
        request.transport.abort()
    return web.Response()
