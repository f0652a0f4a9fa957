"""The HTTP servers that transports and plugins share."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    from aiohttp import web

Handler: TypeAlias = Callable[["web.Request"], Awaitable["web.StreamResponse"]]


class Http(Protocol):
    """One aiohttp server for each address. It logs no request, and takes bodies of up to 1 MB."""

    @property
    def most_files(self) -> int:
        """The process's limit on open files, of which each connection is one."""

    def serve(
        self, address: tuple[str, int], method: str, prefix: str, handler: Handler
    ) -> AbstractAsyncContextManager[int]:
        """Take this method's requests, unless a longer prefix does. Gives the port.

        Raises `OSError` if it cannot listen there.
        """
