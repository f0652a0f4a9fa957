"""Helpers for testing a plugin's commands, hooks and computers, with no Redis and no network."""

from collections.abc import Callable, Mapping, Sequence
from uuid import uuid4

from delvebot._contracts.actions import Reply, TablePlan
from delvebot._contracts.game import Computer, OptionValue
from delvebot._contracts.incoming import Chat, User
from delvebot._contracts.plugin import Command, Request
from delvebot._contracts.text import Text
from delvebot._records.simulation import play_out
from delvebot._setup.plugins import Plugins
from delvebot._words.options import settle_options

__all__ = ["MemoryActions", "MemoryStorage", "ask", "count_wins"]

_GROUP = Chat("test", "group")
_ANN = User("ann", "Ann")


class MemoryStorage:
    """A `Storage`. Nothing expires, since no test lasts that long."""

    def __init__(self) -> None:
        self._values: dict[str, bytes | None] = {}

    async def get(self, key: str) -> bytes | None:
        return self._values.get(key)

    async def put(self, key: str, value: bytes | None, *, seconds: int | None = None) -> None:
        self._values[key] = value

    async def update(
        self,
        key: str,
        change: Callable[[bytes | None], bytes | None],
        *,
        seconds: int | None = None,
    ) -> None:
        self._values[key] = change(self._values.get(key))


class MemoryActions:
    """`Actions` that are only noted, each under its `once` or its name."""

    def __init__(self) -> None:
        self.tables: dict[str, TablePlan] = {}
        self.posts: dict[str, tuple[Chat, Reply]] = {}
        self.times: dict[str, float | None] = {}
        self.admins: set[str] = set()
        self.banned: set[tuple[Chat, str]] = set()
        """Groups, each with a user's id."""
        self.linked: list[Chat] = []
        """The chats that are one community."""

    async def open_table(self, once: str, plan: TablePlan) -> None:
        self.tables.setdefault(once, plan)

    async def post(self, once: str, chat: Chat, reply: "Text | Reply") -> None:
        self.posts.setdefault(once, (chat, reply if isinstance(reply, Reply) else Reply(reply)))

    async def community(self, chat: Chat) -> tuple[Chat, ...]:
        linked = self.linked if chat.group in self.linked else []
        return tuple(dict.fromkeys([chat.group, *linked]))

    async def schedule(self, name: str, at: float | None) -> None:
        self.times[name] = at

    async def is_admin(self, chat: Chat, user_id: str) -> bool:
        return chat.private or user_id in self.admins

    async def is_banned(self, chat: Chat, user_id: str) -> bool:
        return (chat.group, user_id) in self.banned


async def ask(
    command: Command,
    words: str = "",
    *,
    storage: MemoryStorage,
    actions: MemoryActions | None = None,
    user: User = _ANN,
    chat: Chat = _GROUP,
) -> Reply:
    """Run a command twice, as a crash can make the core do, and give its second reply."""
    games = Plugins.installed().games
    actions = actions or MemoryActions()
    home, *linked = await actions.community(chat)
    request = Request(
        home, user, words, storage, None, games, uuid4().hex, chat, actions, (*linked,)
    )
    await command.run(request)
    reply = await command.run(request)
    return reply if isinstance(reply, Reply) else Reply(reply)


def count_wins(
    computer: Computer,
    others: Sequence[str],
    games: int,
    options: Mapping[str, OptionValue] | None = None,
) -> int:
    """How many seeded games it wins in seat 0, beside the installed computers of these levels."""
    plugins = Plugins.installed()
    game = plugins.games[computer.game]
    seats = [computer, *(plugins.computers(game.id)[level] for level in others)]
    settled = settle_options(game.options, options or {})
    ends = (play_out(game, seats, settled, str(seed))[0] for seed in range(games))
    return sum(0 in (game.winners(end) or ()) for end in ends)
