"""Helpers for testing a plugin's commands, hooks and computers, with no Redis and no network."""

import time
from collections.abc import Callable, Mapping, Sequence
from datetime import tzinfo
from typing import Literal
from uuid import uuid4

from delvebot._background.workers import Workers
from delvebot._contracts.actions import Reply, TablePlan
from delvebot._contracts.game import Computer, OptionValue, Setup
from delvebot._contracts.incoming import Chat, User
from delvebot._contracts.plugin import Command, Request
from delvebot._contracts.results import Ending, OpenedTable, Player
from delvebot._contracts.text import Text
from delvebot._model.chats import private_chat
from delvebot._records.simulation import play_out
from delvebot._service.simulating import simulate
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
        self.closed: set[str] = set()
        """The tables that are over. A table's id is its `once`."""
        self.unseated: set[tuple[str, Player]] = set()
        self.away: list[tuple[str, Player]] = []
        self.gone: dict[tuple[str, Player], Literal["left", "resigned"]] = {}
        """By table and player."""
        self.given_time: dict[tuple[str, str], int] = {}
        """By `once` and table."""
        self.cards: dict[tuple[Chat, str], Reply] = {}
        """Each card's last revision."""
        self.unreachable: set[Player] = set()
        self.zones: dict[Chat, tzinfo] = {}
        self.downtime = 0.0

    async def open_table(self, once: str, plan: TablePlan) -> OpenedTable:
        plan = self.tables.setdefault(once, plan)
        seated = {plan.chat: plan.players, **plan.linked_players}
        players = (Player(chat.network, user.id) for chat in seated for user in seated[chat])
        return OpenedTable(once, plan.game, plan.chat.group, plan.chat, tuple(players))

    async def is_seated(self, chat: Chat, player: Player, tag: str) -> bool:
        community = await self.community(chat)
        return any(
            plan.tag == tag
            and plan.chat.group in community
            and player in (Player(plan.chat.network, user.id) for user in plan.players)
            and table not in self.closed
            and (table, player) not in self.gone.keys() | self.unseated
            for table, plan in self.tables.items()
        )

    async def is_open(self, table: str) -> bool:
        return table in self.tables and table not in self.closed

    async def absent(self, table: str) -> tuple[Player, ...]:
        return tuple(player for where, player in self.away if where == table)

    async def leavers(self, table: str) -> Mapping[Player, Literal["left", "resigned"]]:
        return {player: how for (where, player), how in self.gone.items() if where == table}

    async def stop_table(self, table: str, why: Text) -> None:
        self.closed.add(table)

    async def unseat(self, table: str, player: Player) -> None:
        self.unseated.add((table, player))

    async def give_time(self, once: str, table: str, seconds: int) -> None:
        self.given_time.setdefault((once, table), seconds)

    async def simulate(
        self,
        game: str,
        levels: Sequence[str],
        seed: str,
        options: Mapping[str, OptionValue] = {},
        content: object = None,
    ) -> Ending:
        """The game is really played."""
        plugins = Plugins.installed()
        played = plugins.games[game]
        setup = Setup(len(levels), settle_options(played.options, options), content)
        return await simulate(Workers(plugins, 0), game, levels, setup, seed)

    async def post(
        self, once: str, chat: Chat, reply: "Text | Reply", *, urgent: bool = False
    ) -> None:
        self.posts.setdefault(once, (chat, reply if isinstance(reply, Reply) else Reply(reply)))

    async def tell(self, once: str, player: Player, reply: "Text | Reply", *, group: Chat) -> None:
        await self.post(once, private_chat(player), reply)

    async def revise(self, chat: Chat, reply: Reply) -> None:
        self.cards[chat, reply.card] = reply

    async def can_tell(self, player: Player) -> bool:
        return player not in self.unreachable

    async def time_zone(self, chat: Chat) -> tzinfo | None:
        chats = await self.community(chat)
        return next((self.zones[each] for each in chats if each in self.zones), None)

    def table_time(self) -> float:
        return time.time() - self.downtime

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
