"""Things that go wrong between a bot and Telegram."""

import asyncio
from collections import defaultdict, deque

from aiohttp import web

from tests.telegram.standin.refusal import Refusal


class Faults:
    """Each fault strikes the next calls of one method, such as "sendMessage", in turn."""

    def __init__(self):
        self._planned = defaultdict(deque)

    def next_for(self, method):
        planned = self._planned.get(method)
        return planned.popleft() if planned else None

    def inject(self, method, fault, times=1):
        """`await fault(request, serve)` gives the response; `await serve()` is the usual one."""
        self._planned[method.lower()] += [fault] * times

    def refuse(self, method, status, reason="", times=1, **parameters):
        """Answer with an error, such as a 500, or a 429 with `retry_after`."""

        async def fault(_request, _serve):
            raise Refusal(status, reason, **parameters)

        self.inject(method, fault, times)

    def error_page(self, method, times=1):
        """Answer as a reverse proxy might, quoting the path and the token in it."""

        async def fault(request, _serve):
            return web.Response(status=502, text=f"<h1>No upstream for {request.path}</h1>")

        self.inject(method, fault, times)

    def disconnect(self, method, times=1, served=False):
        """Hang up without an answer; if `served`, after the call has taken effect."""

        async def fault(request, serve):
            if served:
                await serve()
            request.transport.abort()
            return web.Response()

        self.inject(method, fault, times)

    def hold(self, method):
        """Keep the next call waiting until the returned event is set."""
        release = asyncio.Event()

        async def fault(_request, serve):
            await release.wait()
            return await serve()

        self.inject(method, fault)
        return release
