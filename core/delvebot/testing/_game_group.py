"""A group at one position of a game, served by the whole core over a Redis in memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from itertools import count
from types import SimpleNamespace
from typing import Any, Self

from fakeredis import FakeAsyncRedis, FakeServer

from delvebot._contracts.game import Chance, Setup, Step
from delvebot._contracts.hooks import hookimpl
from delvebot._contracts.incoming import Chat, Said, User
from delvebot._contracts.transport import Capabilities, Host, Message, Transport, Undeliverable
from delvebot._service.bot import Bot
from delvebot._setup.config import Config
from delvebot._setup.plugins import Plugins
from delvebot._store.database import Database
from delvebot._store.keys import Keys
from delvebot._words.wording import plain
from delvebot.testing._game_play import AnyGame, require

_CHAT = Chat("suite", "group")


class Group(Transport):
    """Notes what its one group receives. Private chats are shut, so that it hears of that too."""

    network = _CHAT.network

    def __init__(self, can: Capabilities) -> None:
        self.can = can
        self.has_begun = False
        self.moves_made: list[str] = []
        self._received: set[str] = set()
        self._ids = map(str, count())

    @classmethod
    def configure(cls) -> Self | None:
        return None

    async def connect(self, host: Host) -> str:
        self._host = host
        return "bot"

    async def listen(self, host: Host) -> None:
        """Inputs come through `hear`."""

    async def send(self, chat: Chat, message: Message) -> str:
        if chat.private:
            raise Undeliverable
        self._received.update(plain(message.spans).splitlines())
        self._received.update(f"[{button.label}]" for row in message.buttons for button in row)
        return next(self._ids)

    async def edit(self, chat: Chat, message_id: str, message: Message) -> None:
        await self.send(chat, message)

    async def delete(self, chat: Chat, message_id: str) -> None:
        """What the group has read, it has read."""

    async def hear(self, seat: int, text: str) -> list[str]:
        """The lines and buttons that the group gets. Their order depends on timing."""
        user = User(f"player{seat + 1}", f"Player {seat + 1}")
        self._received = set()
        await self._host.receive(Said(next(self._ids), _CHAT, user, text))
        await self._host.settle()
        return sorted(self._received)


@asynccontextmanager
async def group_at(
    game: AnyGame, state: Any, seats: int, can: Capabilities
) -> AsyncIterator[Group]:
    """Its moves are noted and change nothing, since a move may rightly reveal a secret."""
    group = Group(can)

    def start(_setup: Setup, _chance: Chance) -> Step[Any, Any]:
        group.has_begun = True
        return Step(state)

    def note_move(state: Any, _seat: int, move: str, _chance: Chance) -> Step[Any, Any]:
        group.moves_made.append(move)
        return Step(state, free=True)

    held_still = copy(game)
    vars(held_still).update(start=start, apply=note_move)
    plugin = SimpleNamespace(delvebot_games=hookimpl(lambda: [held_still]))
    config = Config.model_construct(workers=0, commands_a_minute=1000)
    async with FakeAsyncRedis(server=FakeServer()) as redis:
        bot = Bot(config, Database(redis, Keys()), Plugins({game.id: lambda: plugin}), [group])
        async with bot.connected():
            await group.hear(0, f"{can.prefix}new {game.id}")
            for seat in range(1, seats):
                await group.hear(seat, f"{can.prefix}join")
            answer = await group.hear(0, f"{can.prefix}begin")
            require(group.has_begun, f"The game does not begin in a group, which is told {answer}")
            yield group
