"""The real core and Redis in this process, behind a bare transport with Telegram's limits."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from delvebot import Button, Chat, Host, Message, Said, Tapped, Transport, User
from delvebot._background.tasks import cancel_all
from delvebot._service.bot import Bot
from delvebot._setup.config import Config
from delvebot._setup.plugins import Plugins
from delvebot._store.connection import connect
from delvebot._store.database import Database
from delvebot._store.keys import Keys
from delvebot._tables.environment import Environment
from delvebot_telegram._address import NETWORK
from delvebot_telegram._limits import CAPABILITIES

_PATIENCE = 30


class Bare(Transport):
    """It hands each board to the `Party` that waits for it, and keeps nothing."""

    network, can = NETWORK, CAPABILITIES
    host: Host

    def __init__(self) -> None:
        self.waiting: dict[Chat, asyncio.Future[Message]] = {}
        self.listening = asyncio.Event()
        self.ids = count(1)

    @classmethod
    def configure(cls) -> None:
        return None

    async def connect(self, host: Host) -> str:
        self.host = host
        return "bot"

    async def listen(self, host: Host) -> None:
        self.listening.set()
        await asyncio.Future()

    async def send(self, chat: Chat, message: Message) -> str:
        await self.edit(chat, "", message)
        return str(next(self.ids))

    async def edit(self, chat: Chat, message_id: str, message: Message) -> None:
        if message.buttons and chat in self.waiting:
            self.waiting.pop(chat).set_result(message)

    async def delete(self, chat: Chat, message_id: str) -> None:
        pass


@dataclass
class Party:
    """People in a group, who wait for the board after each input."""

    transport: Bare
    chat: Chat
    people: Sequence[User]
    board: Message | None = None

    @property
    def choices(self) -> list[Button]:
        """Those of the awaited player. There are none once the game is over."""
        rows = self.board.buttons[:-1] if self.board and self.board.awaited else []
        return [button for row in rows for button in row]

    async def begin(self, game: str, computers: int = 0) -> None:
        host, *guests = self.people
        commands = [(host, f"/new {game}"), *((guest, "/join") for guest in guests)]
        for user, text in [*commands, *[(host, "/addbot")] * computers, (host, "/begin")]:
            await self._do(Said(str(next(self.transport.ids)), self.chat, user, text))

    async def tap(self, button: Button) -> None:
        awaited = (self.board and self.board.awaited) or ()
        user = next(user for user in self.people if user.id in awaited)
        await self._do(Tapped(str(next(self.transport.ids)), self.chat, user, button.data))

    async def _do(self, incoming: Said | Tapped) -> None:
        board = self.transport.waiting[self.chat] = asyncio.Future()
        async with asyncio.timeout(_PATIENCE):
            await self.transport.host.receive(incoming)
            self.board = await board


@dataclass(frozen=True)
class Core:
    transport: Bare
    environment: Environment
    database: Database


def addresses(number: int, people: int = 2) -> tuple[Chat, list[User]]:
    """A group and its people, with ids as long as Telegram's."""
    users = [User(str(7 * 10**9 + 10 * number + n), f"Player{n}") for n in range(people)]
    return Chat(NETWORK, str(-1_002_000_000_000 - number)), users


@asynccontextmanager
async def running(redis_url: str) -> AsyncIterator[Core]:
    with TemporaryDirectory(prefix="delvebot-bench-") as folder:
        # Built without validation, which is what would read the environment and .env.
        config = Config.model_construct(
            redis_url=SecretStr(redis_url), data_dir=Path(folder), pacing=False
        )
        async with connect(config) as redis:
            database, plugins, bare = Database(redis.client, Keys()), Plugins.installed(), Bare()
            bot = Bot(config, database, plugins, [bare])
            async with bot.connected():
                serving = asyncio.create_task(bot.serve(lambda: None))
                try:
                    await asyncio.wait_for(bare.listening.wait(), _PATIENCE)
                    yield Core(bare, bot.environment, database)
                finally:
                    await cancel_all([serving])
