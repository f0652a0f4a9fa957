"""Tables, their timers and their invitations."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from delvebot._contracts.plugin import Player
from delvebot._model.formats import pack, unpack
from delvebot._model.seconds import DAY, HOUR
from delvebot._model.table import Table
from delvebot._store.database import Commit, Database
from delvebot._store.keys import table_shard

OPEN_TABLE_LIFE = 90 * DAY  # Well past every clock, which ends a table with a word to its chats.
ENDED_TABLE_LIFE = 7 * DAY

REMATCH = "rematch"
_PAGE = "page:"


class StoredTable(NamedTuple):
    """A table, and what its hash holds beside it."""

    table: Table
    revision: int
    on_page: dict[Player, float]
    """Until when each player counts as being on their web page."""
    rematch: str


@dataclass(frozen=True)
class TableStore:
    """Reads and writes tables, with their timers."""

    database: Database

    async def load(self, table_id: str) -> tuple[Table, int] | None:
        """A table and its revision."""
        revision, data = await self.database.read(self.database.keys.table(table_id))
        return (unpack(data, Table), revision) if data else None

    async def read(self, table_id: str) -> StoredTable | None:
        fields = await self.database.call("HGETALL", self.database.keys.table(table_id))
        if not isinstance(fields, dict):  # Only a Cluster's client makes it one.
            fields = dict(zip(fields[::2], fields[1::2], strict=True))
        return stored_table(fields)

    def write(self, commit: Commit, table: Table, revision: int, wake_at: float | None) -> None:
        keys = self.database.keys
        life = OPEN_TABLE_LIFE if table.is_open else ENDED_TABLE_LIFE
        commit.write(keys.table(table.id), revision, pack(table), life)
        timers = keys.timers(table_shard(table.id))
        if wake_at is None:
            commit.run("ZREM", timers, table.id)
        else:
            commit.run("ZADD", timers, wake_at, table.id)

    def expect(self, commit: Commit, table_id: str, revision: int) -> None:
        """The commit then counts only if the table has not changed."""
        commit.expect(self.database.keys.table(table_id), revision)

    def note_input(self, commit: Commit, table_id: str, player: Player, now: float) -> None:
        """Beside the table's data, so that an older process neither refuses nor drops it."""
        commit.run("HSET", self.database.keys.table(table_id), _input_field(player), now)

    async def last_inputs(self, table_id: str, players: list[Player]) -> list[float]:
        """When each of them last did anything at the table; 0 for never."""
        key = self.database.keys.table(table_id)
        times = await self.database.call("HMGET", key, *map(_input_field, players))
        return [float(time or 0) for time in times]

    async def count_failure(self, table_id: str) -> int:
        """How often the table's own work has failed lately."""
        return await self.database.count(self.database.keys.failures(table_id), HOUR)

    async def put_off_timer(self, table_id: str, until: float) -> None:
        timers = self.database.keys.timers(table_shard(table_id))
        await self.database.call("ZADD", timers, "XX", until, table_id)

    async def drop_timer(self, table_id: str) -> None:
        await self.database.call("ZREM", self.database.keys.timers(table_shard(table_id)), table_id)

    async def note_invitation(self, digest: str, table_id: str, seconds: int) -> None:
        """Only a signpost. The table itself knows which of its codes are unused."""
        key = self.database.keys.invitation(digest)
        await self.database.call("SET", key, table_id, "EX", seconds)

    async def invited_to(self, digest: str) -> tuple[Table, int] | None:
        table_id = await self.database.call("GET", self.database.keys.invitation(digest))
        return await self.load(table_id.decode()) if table_id else None


def stored_table(fields: Mapping[bytes, bytes]) -> StoredTable | None:
    if b"data" not in fields:
        return None
    on_page = {
        Player(*field.decode().removeprefix(_PAGE).split(":", 1)): float(until)
        for field, until in fields.items()
        if field.startswith(_PAGE.encode())
    }
    rematch = fields.get(REMATCH.encode(), b"").decode()
    return StoredTable(unpack(fields[b"data"], Table), int(fields[b"revision"]), on_page, rematch)


def page_field(player: Player) -> str:
    return f"{_PAGE}{player.network}:{player.id}"


def _input_field(player: Player) -> str:
    return f"input:{player.network}:{player.id}"
