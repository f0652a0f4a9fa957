"""People on the web table, who speak its protocol without a browser."""

import asyncio
import itertools
from collections.abc import Sequence
from random import Random
from time import perf_counter
from typing import Any, Self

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


class Page:
    """One socket, and the newest frame that it has had."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.frame: dict[str, Any] = {}
        self._socket = socket
        self._changed = asyncio.Event()
        self._tasks = asyncio.create_task(self._read()), asyncio.create_task(self._ping())

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, link: str, port: int = 0) -> Self:
        """`port` is that of a proxy."""
        url = URL(link)
        address = url.with_path("socket").with_port(port or url.port)
        page = cls(await http.ws_connect(address, origin=str(url.origin()), compress=15))
        await page._socket.send_json({"type": "hello", "key": url.fragment})
        await page.shows_other_than(None)
        return page

    @property
    def position(self) -> tuple[str, int] | None:
        return (self.frame["table"], self.frame["step"]) if self.frame else None

    @property
    def moves(self) -> list[str]:
        rows = self.frame["choices"]
        return [move for row in rows for _label, move in row if not move.startswith("page ")]

    async def act(self, move: str) -> None:
        """Until its result is on this page."""
        old = self.position
        act = {"type": "act", "id": str(next(_ids)), "move": move}
        await self._socket.send_json(act | {key: self.frame[key] for key in ("table", "step")})
        await self.shows_other_than(old)

    async def shows_other_than(self, old: tuple[str, int] | None) -> None:
        async with asyncio.timeout(_PATIENCE):
            while self.position == old:
                self._changed.clear()
                await self._changed.wait()

    async def _read(self) -> None:
        async for message in self._socket:
            received = msgspec.json.decode(message.data)
            if received["type"] == "frame":
                self.frame = received
                self._changed.set()

    async def _ping(self) -> None:
        await asyncio.sleep(Random().uniform(0, _PING_SECONDS))
        while not self._socket.closed:
            await self._socket.send_json({"type": "ping"})
            await asyncio.sleep(_PING_SECONDS)


class WebTable:
    """People who play game after game on their pages. Starting again is no move."""

    def __init__(self, pages: Sequence[Page], seed: int) -> None:
        self.pages = pages
        self._random = Random(seed)

    @property
    def is_over(self) -> bool:
        return bool(self.pages[0].frame["length"])

    async def move(self) -> float:
        """The seconds from the tap until every page shows it."""
        host = self.pages[0]
        while onward := "again" if self.is_over else "begin" if "begin" in host.moves else None:
            await self._act(host, onward)
        page = next(page for page in self.pages if page.frame["awaited"])
        first, *others = page.moves
        is_keen = not others or self._random.random() < KEENNESS
        tapped = perf_counter()
        await self._act(page, first if is_keen else self._random.choice(others))
        return perf_counter() - tapped

    async def _act(self, page: Page, move: str) -> None:
        old = page.position
        await page.act(move)
        for each in self.pages:
            await each.shows_other_than(old)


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
    return [
        WebTable([await Page.open(http, link) for link in links], seed)
        for seed, links in enumerate(lobbies)
    ]


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
