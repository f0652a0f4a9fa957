"""People in the web app, who speak its protocol without a browser."""

import asyncio
import itertools
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import Self

import aiohttp
import msgspec
from yarl import URL

from tests.telegram.party import KEENNESS
from tests.telegram.standin import StandIn
from tests.web.deployment import link_for, open_table

_PING_SECONDS = 10
_PATIENCE = 60
_AT_ONCE = 25
_ids = itertools.count()


class Info(msgspec.Struct):
    game: str = ""
    phase: str = ""


class Message(msgspec.Struct):
    """What a player needs of any message. Skipping the rest leaves more CPU to the bot."""

    type: str = ""
    id: str = ""
    table: str = ""
    step: int = 0
    moves: list[str] = []
    info: Info | None = None
    replies: list[object] = []


_MESSAGE = msgspec.json.Decoder(Message)


class Page:
    """One window's socket, and the newest frame that it has had."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.frame = Message()
        self.info = Info()
        self._said = Message()
        """The last greeting or answer."""
        self._socket = socket
        self._changed = asyncio.Event()
        self._tasks = asyncio.create_task(self._read()), asyncio.create_task(self._ping())

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, link: str, port: int = 0) -> Self:
        """`port` is that of a proxy."""
        url = URL(link)
        address = url.with_path("socket").with_port(port or url.port)
        socket = await http.ws_connect(address, origin=str(url.origin()), compress=15)
        page = cls(socket)
        await socket.send_json({"type": "hello", "key": url.fragment})
        await page.until(lambda: page._said.type)
        await page.enter(page._said.table)
        return page

    async def enter(self, table: str) -> None:
        await self._socket.send_json({"type": "enter", "table": table})
        await self.until(lambda: self.frame.table == table)

    async def act(self, move: str) -> str:
        """Until it is answered. Gives the table that it leads to, if any."""
        act = {"type": "act", "id": str(next(_ids)), "move": move}
        data = msgspec.json.encode({**act, "table": self.frame.table, "step": self.frame.step})
        await self._socket.send_frame(data, aiohttp.WSMsgType.TEXT)
        await self.until(lambda: self._said.id == act["id"])
        if self._said.replies and not self._said.table:
            raise RuntimeError(f"{move} was refused: {self._said}")
        return self._said.table

    async def shows_more_than(self, step: int) -> None:
        await self.until(lambda: self.frame.step > step)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            async with asyncio.timeout(_PATIENCE):
                await self._changed.wait()

    async def _read(self) -> None:
        async for message in self._socket:
            received = _MESSAGE.decode(message.data)
            if received.type == "frame":
                self.frame = received
                self.info = received.info or self.info
            elif received.type != "pong":
                self._said = received
            self._changed.set()

    async def _ping(self) -> None:
        await asyncio.sleep(Random().uniform(0, _PING_SECONDS))
        while not self._socket.closed:
            with suppress(ConnectionError):  # The run is over.
                await self._socket.send_json({"type": "ping"})
            await asyncio.sleep(_PING_SECONDS)


class WebTable:
    """People who play game after game in their windows. Starting again is no move."""

    def __init__(self, pages: Sequence[Page], seed: int) -> None:
        self.pages = pages
        self.keenness = KEENNESS
        """How often a player takes the first move, which is to draw or to add."""
        self._random = Random(seed)

    @property
    def is_over(self) -> bool:
        return self.pages[0].info.phase in ("finished", "stopped")

    async def move(self) -> float:
        """The seconds from the tap until every window shows it."""
        host = self.pages[0]
        if self.is_over:
            rematch = await host.act("again")
            for page in self.pages:
                await page.enter(rematch)
        if host.info.phase == "lobby":
            await self._act(host, "begin")
        page = next(page for page in self.pages if page.frame.moves)
        first, *others = page.frame.moves
        is_keen = not others or self._random.random() < self.keenness
        tapped = perf_counter()
        await self._act(page, first if is_keen else self._random.choice(others))
        return perf_counter() - tapped

    async def _act(self, page: Page, move: str) -> None:
        step = page.frame.step
        await page.act(move)
        for each in self.pages:
            await each.shows_more_than(step)


async def links_to_lobby(telegram: StandIn, game: str, humans: int, seats: int = 0) -> list[str]:
    """The host takes any `seats` beyond the humans' own."""
    host, *guests = people = [telegram.person(f"P{number}") for number in range(humans)]
    group = await open_table(telegram, host, game)
    commands = [(guest, "join") for guest in guests] + [(host, "addseat")] * (seats - humans)
    for taken, (person, command) in enumerate(commands, 2):
        person.command(group, command)
        await group.message(f"Seats taken: {taken}")
    return [await link_for(person, group) for person in people]


async def lobbies(telegram: StandIn, game: str, humans: int, count: int) -> list[list[str]]:
    """Each lobby's links."""
    links: list[list[str]] = []
    while len(links) < count:
        batch = range(min(_AT_ONCE, count - len(links)))
        links += await asyncio.gather(*(links_to_lobby(telegram, game, humans) for _table in batch))
    return links


async def opened(http: aiohttp.ClientSession, lobbies: Sequence[Sequence[str]]) -> list[WebTable]:
    room = asyncio.Semaphore(_AT_ONCE)

    async def table(seed: int, links: Sequence[str]) -> WebTable:
        async with room:
            return WebTable([await Page.open(http, link) for link in links], seed)

    return await asyncio.gather(*itertools.starmap(table, enumerate(lobbies)))


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
