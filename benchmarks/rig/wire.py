"""Counts the bytes that the web app sends."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from importlib.resources import files
from importlib.resources.abc import Traversable

import aiohttp
from yarl import URL

from benchmarks.rig.pages import Page
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_welcome._game import Welcome

_BOARDS = {game.id: game.web_board for game in (Welcome(), SuperFantasy())}


class CountingProxy:
    """Listens on `port`, and counts the bytes that a server sends."""

    def __init__(self, servers_port: int) -> None:
        self.bytes = 0
        self.port = 0
        self._servers_port = servers_port

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._servers_port)
        await asyncio.gather(
            self._copy(reader, to_server, counts=False),
            self._copy(from_server, writer, counts=True),
        )

    async def _copy(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, counts: bool
    ) -> None:
        while data := await reader.read(2**16):
            self.bytes += len(data) * counts
            writer.write(data)
        writer.close()


@asynccontextmanager
async def counted(link: str) -> AsyncIterator[CountingProxy]:
    proxy = CountingProxy(URL(link).port or 0)
    server = await asyncio.start_server(proxy.relay, "127.0.0.1")
    proxy.port = server.sockets[0].getsockname()[1]
    yield proxy
    server.close()


async def first_load(http: aiohttp.ClientSession, link: str) -> int:
    """The bytes of a running game's first frame, and of every file of the shell and its board."""
    async with counted(link) as proxy:
        game = (await Page.open(http, link, proxy.port)).info.game
        board = _BOARDS[game]
        assert board
        own = [*_names_in(board.files), "words/en.json", "art.json"]
        names = [*_names_in(files("delvebot_web") / "static"), "words/en.json"]
        for name in names + [f"games/{game}/{name}" for name in own]:
            address = f"http://127.0.0.1:{proxy.port}/{name}"
            async with http.get(address, raise_for_status=True) as response:
                await response.read()
        return proxy.bytes


def _names_in(folder: Traversable, prefix: str = "") -> Iterator[str]:
    for file in folder.iterdir():
        if file.is_dir():
            yield from _names_in(file, f"{prefix}{file.name}/")
        else:
            yield prefix + file.name
