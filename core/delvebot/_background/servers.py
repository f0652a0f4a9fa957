"""One HTTP server for each address, for as long as anybody serves on it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from delvebot._contracts.http import Handler

_LARGEST_BODY = 2**20
_CLOSING_SECONDS = 0.4
_BACKLOG = 1024  # Every page reconnects at once after a restart.

# aiohttp's own report of a malformed request quotes its headers, and so maybe a secret.
_unheard = logging.Logger(__name__, logging.CRITICAL)


class Servers:
    """A process's `Http`."""

    def __init__(self) -> None:
        self._servers: dict[tuple[str, int], _Server] = {}
        self._changing = asyncio.Lock()

    @asynccontextmanager
    async def serve(
        self, address: tuple[str, int], method: str, prefix: str, handler: Handler
    ) -> AsyncIterator[int]:
        async with self._changing:
            if address not in self._servers:
                self._servers[address] = await _Server().start(address)
            server = self._servers[address]
            server.handlers[prefix, method] = handler
        try:
            yield server.port
        finally:
            del server.handlers[prefix, method]
            async with self._changing:
                if not server.handlers and self._servers.get(address) is server:
                    del self._servers[address]
                    await server.stop()


class _Server:
    """Has routes of its own, since aiohttp's cannot change once it runs."""

    def __init__(self) -> None:
        self.handlers: dict[tuple[str, str], Handler] = {}
        app = web.Application(client_max_size=_LARGEST_BODY)
        app.router.add_route("*", "/{path:.*}", self._dispatch)
        self._runner = web.AppRunner(
            app,
            logger=_unheard,
            access_log=None,
            auto_decompress=False,
            handler_cancellation=True,
            shutdown_timeout=_CLOSING_SECONDS,
        )

    @property
    def port(self) -> int:
        return int(self._runner.addresses[0][1])

    async def start(self, address: tuple[str, int]) -> "_Server":
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, *address, backlog=_BACKLOG).start()
        except BaseException:
            await self.stop()
            raise
        return self

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _dispatch(self, request: web.Request) -> web.StreamResponse:
        routes = [route for route in self.handlers if request.path.startswith(route[0])]
        if not routes:
            raise web.HTTPNotFound
        if own := [route for route in routes if route[1] == request.method]:
            return await self.handlers[max(own)](request)
        raise web.HTTPMethodNotAllowed(request.method, {method for _prefix, method in routes})
