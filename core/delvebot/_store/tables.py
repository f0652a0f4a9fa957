"""Tables, the chats that they are in, and their timers."""

from dataclasses import dataclass
from hashlib import blake2b

from delvebot._contracts.incoming import Chat, Incoming
from delvebot._store.database import Commit, Database
from delvebot._store.formats import pack, unpack
from delvebot._store.keys import DAY, chat_shard, table_shard
from delvebot._tables.table import ChatState, Table

OPEN_TABLE_LIFE = 30 * DAY
ENDED_TABLE_LIFE = 7 * DAY
CHAT_LIFE = 365 * DAY

_LOOK = """
local chat = redis.call('HMGET', KEYS[1], 'revision', 'data')
return {chat[1], chat[2], redis.call('LPOS', KEYS[2], ARGV[1]), redis.call('GET', KEYS[3])}
"""

# Pushing a timer back is the claim on it: if the claimant dies, the timer fires again.
_CLAIM_TIMERS = """
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 100)
for _, table_id in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], table_id) end
return due
"""

_COUNT_TAP = """
local taps = redis.call('INCR', KEYS[1])
redis.call('EXPIRE', KEYS[1], 60)
return taps
"""


def mark_of(incoming: Incoming) -> bytes:
    return blake2b(incoming.id.encode(errors="replace"), digest_size=8).digest()


@dataclass
class Lookup:
    """What an input's own shard knows about it."""

    state: ChatState
    revision: int
    seen: bool
    route: str
    """The table that it was sent to before, if that is in another shard."""


@dataclass(frozen=True)
class TableStore:
    database: Database

    async def look(self, chat: Chat, mark: bytes = b"") -> Lookup:
        keys = self.database.keys
        names = [keys.chat(chat), keys.seen(chat_shard(chat), chat), keys.route(chat, mark)]
        revision, data, place, route = await self.database.script(_LOOK, names, mark)
        state = unpack(data, ChatState) if data else ChatState()
        return Lookup(state, int(revision or 0), place is not None, (route or b"").decode())

    async def pin_route(self, chat: Chat, mark: bytes, table_id: str) -> None:
        """Make a repeat of this input go to the same table, whose shard has its seen mark."""
        await self.database.call("SET", self.database.keys.route(chat, mark), table_id, "EX", DAY)

    async def load(self, table_id: str) -> tuple[Table, int] | None:
        """A table and its revision."""
        revision, data = await self.database.read(self.database.keys.table(table_id))
        return (unpack(data, Table), revision) if data else None

    def write(self, commit: Commit, table: Table, revision: int, wake_at: float | None) -> None:
        keys = self.database.keys
        life = OPEN_TABLE_LIFE if table.is_open else ENDED_TABLE_LIFE
        commit.write(keys.table(table.id), revision, pack(table), life)
        timers = keys.timers(table_shard(table.id))
        if wake_at is None:
            commit.run("ZREM", timers, table.id)
        else:
            commit.run("ZADD", timers, wake_at, table.id)

    def write_chat(self, commit: Commit, chat: Chat, state: ChatState, revision: int) -> None:
        commit.write(self.database.keys.chat(chat), revision, pack(state), CHAT_LIFE)

    async def claim_timers(self, shard: str, now: float, retry_at: float) -> list[str]:
        timers = [self.database.keys.timers(shard)]
        due = await self.database.script(_CLAIM_TIMERS, timers, now, retry_at)
        return [table_id.decode() for table_id in due]

    async def drop_timer(self, table_id: str) -> None:
        await self.database.call("ZREM", self.database.keys.timers(table_shard(table_id)), table_id)

    async def count_tap(self, private_chat: Chat) -> int:
        """How often a player has turned a pop-up's page in the last minute."""
        key = self.database.keys.popup(private_chat)
        return int(await self.database.script(_COUNT_TAP, [key])) - 1

    async def note_seat(self, private_chat: Chat, table_id: str) -> None:
        """Call this before seating a player. The list may say too much, but never too little."""
        key = self.database.keys.seats(private_chat)
        await self.database.call("SADD", key, table_id)
        await self.database.call("EXPIRE", key, CHAT_LIFE)

    async def seats(self, private_chat: Chat) -> list[tuple[Table, int]]:
        """The open tables that a player may be seated at."""
        key = self.database.keys.seats(private_chat)
        tables = []
        for table_id in sorted(await self.database.call("SMEMBERS", key)):
            found = await self.load(table_id.decode())
            if found and found[0].is_open:
                tables.append(found)
            else:
                await self.database.call("SREM", key, table_id)
        return tables
