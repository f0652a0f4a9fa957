"""The real core with its web table on loopback, and pages that speak its protocol directly."""

import asyncio
import itertools
import json
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from delvebot._background.supervisor import Supervisor
from delvebot_web._settings import WebSettings
from delvebot_web._site import WebTable
from tests.core.club import open_club
from tests.core.network import words
from tests.servers import free_port
from tests.waiting import patiently

_ids = itertools.count()


class Page:
    """`received` has every message, as it came."""

    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.frames = []
        self.answers = {}
        self.denial = None
        self.pieces = {}
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())
        self._reading.add_done_callback(lambda _task: self._changed.set())

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def text(self):
        return plain(self.frame["text"])

    @property
    def story(self):
        return "\n".join(plain(passage) for frame in self.frames for passage in frame["story"])

    @property
    def moves(self):
        return [move for row in self.frame["choices"] for _label, move in row]

    async def until(self, condition):
        async with patiently(condition, lambda: self.received[-2:]):
            while not (found := condition()):
                self._changed.clear()
                await self._changed.wait()
        return found

    async def closed(self):
        async with patiently("the socket's end"):
            await self._reading
        return self.socket.close_code

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def act(self, move, **fields):
        """Gives the words of the answer."""
        act = {"id": str(next(_ids)), "table": self.frame["table"], "step": self.frame["step"]}
        act |= fields
        self.answers.pop(act["id"], None)
        await self.send("act", move=move, **act)
        answer = await self.until(lambda: self.answers.get(act["id"]))
        return "\n".join(plain(reply["text"]) for reply in answer["replies"])

    async def ask(self, kind, **fields):
        """For a new frame."""
        before = len(self.frames)
        await self.send(kind, **fields)
        await self.until(lambda: len(self.frames) > before)

    async def _read(self):
        async for message in self.socket:
            self.received.append(message.data)
            self._changed.set()
            match json.loads(message.data):
                case {"type": "frame"} as frame:
                    self._apply(frame)
                case {"type": "answer"} as answer:
                    self.answers[answer["id"]] = answer
                case {"type": "denied", "text": text}:
                    self.denial = text

    def _apply(self, frame):
        self.frames.append(frame)
        for stage in filter(None, [*(beat["stage"] for beat in frame["beats"]), frame["stage"]]):
            self.pieces |= {piece["id"]: piece for piece in stage["changed"]}
            for gone in stage["gone"]:
                del self.pieces[gone]


class Web:
    def __init__(self, address, http):
        self.address = address
        self.http = http
        self.club = None
        self.pages = []

    async def connect(self, origin=None):
        socket = await self.http.ws_connect(
            f"{self.address}/socket", origin=origin or self.address, compress=15
        )
        self.pages.append(Page(socket))
        return self.pages[-1]

    async def open(self, key="", **hello):
        page = await self.connect()
        await page.send("hello", key=key, **hello)
        await page.until(lambda: page.frames or page.denial or page.socket.closed)
        return page

    async def page_of(self, person, command="web"):
        return await self.open(await key_of(person, command))

    async def settle(self, person, *pages):
        """Until these pages show the table of the person's chat as it is now."""
        await person.network.host.settle()
        table = await self.club.table(person)
        for page in pages:
            now = table.id, table.step
            await page.until(lambda p=page, now=now: (p.frame["table"], p.frame["step"]) == now)
        return table


def plain(spans):
    return "".join(text for text, _style in spans)


async def key_of(person, command="web"):
    await person.type(command)
    sent = (message for _how, message in reversed(person.in_private.screen.calls))
    return next(words(message) for message in sent if "#" in words(message)).rpartition("#")[2]


@asynccontextmanager
async def open_web(redis_url, most_pages=2000, **how):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    site = WebTable(WebSettings(web_url=address, web_listen=str(port), web_most_pages=most_pages))
    async with AsyncExitStack() as stack:
        club = await stack.enter_async_context(open_club(redis_url, site=site, **how))
        supervisor = Supervisor(club.bot.troubles)
        stack.push_async_callback(supervisor.stop)
        for name, job in club.bot.site_jobs.items():
            supervisor.start(name, job)
        await site._is_listening.wait()
        async with patiently("the subscription"):
            while len(await club.redis.pubsub_channels()) < 16:  # noqa: ASYNC110 (no event)
                await asyncio.sleep(0.005)
        web = Web(address, await stack.enter_async_context(aiohttp.ClientSession()))
        web.club = club
        yield web
        for page in web.pages:
            await page.socket.close()
