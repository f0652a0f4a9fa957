"""One HTTP server for each address, for as long as anybody serves on it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from delvebot._background import open_files
from delvebot._contracts.http import Handler

log = logging.getLogger(__name__)

_LARGEST_BODY = 2**20
_CLOSING_SECONDS = 0.4
_BACKLOG = 1024  # Every page reconnects at once after a restart.
_SHARE_OF_FILES = 0.75  # The rest is for Redis, the chats and the workers.
_QUIET_SECONDS = 60

# aiohttp's own report of a malformed request quotes its headers, and so maybe a secret.
_unheard = logging.Logger(__name__, logging.CRITICAL)


class Servers:
    """A process's `Http`."""

    def __init__(self) -> None:
        self._servers: dict[tuple[str, int], _Server] = {}
        self._changing = asyncio.Lock()

    @property
    def most_files(self) -> int:
        return open_files.limit()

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


class _Refusal(asyncio.Protocol):
    """Ends a connection at once."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class _Server:
    """Has routes of its own, since aiohttp's cannot change once it runs."""

    def __init__(self) -> None:
        self.handlers: dict[tuple[str, str], Handler] = {}
        self._listener: asyncio.Server | None = None
        self._quiet_until = 0.0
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
        assert self._listener
        return int(self._listener.sockets[0].getsockname()[1])

    async def start(self, address: tuple[str, int]) -> "_Server":
        await self._runner.setup()
        try:
            loop = asyncio.get_running_loop()
            self._listener = await loop.create_server(self._accept, *address, backlog=_BACKLOG)
        except BaseException:
            await self.stop()
            raise
        return self

    async def stop(self) -> None:
        if self._listener:
            self._listener.close()
        await self._runner.cleanup()

    def _accept(self) -> asyncio.Protocol:
        """A connection takes a file even if it never asks for anything."""
        server = self._runner.server
        assert server
        if len(server.connections) < open_files.limit() * _SHARE_OF_FILES:
            return server()
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            log.warning("Refusing connections, to keep files for the chats. Raise ulimit -n.")
        return _Refusal()

    async def _dispatch(self, request: web.Request) -> web.StreamResponse:
        routes = [route for route in self.handlers if request.path.startswith(route[0])]
        if not routes:
            raise web.HTTPNotFound
        if own := [route for route in routes if route[1] == request.method]:
            return await self.handlers[max(own)](request)
        raise web.HTTPMethodNotAllowed(request.method, {method for _prefix, method in routes})
