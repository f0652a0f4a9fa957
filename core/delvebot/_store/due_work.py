"""The work that is due in a shard, found with one call."""

from collections.abc import Sequence
from dataclasses import dataclass

from delvebot._store.database import Database
from delvebot._store.keys import named_chat
from delvebot._store.outbox import Queue

_RETRY_SECONDS = 10

# Pushing a timer back is the claim on it: if the claimant dies, the timer fires again.
# KEYS: timers, endings, each network's due set. ARGV: tables' time, retry time, the clock.
_CLAIM = """
local tables = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 100)
for _, table_id in ipairs(tables) do redis.call('ZADD', KEYS[1], ARGV[2], table_id) end
local networks = {}
for i = 3, #KEYS do
  local due = redis.call('ZRANGE', KEYS[i], '-inf', ARGV[3], 'BYSCORE', 'LIMIT', 0, 100)
  table.insert(networks, {due, redis.call('ZCARD', KEYS[i])})
end
return {tables, redis.call('XLEN', KEYS[2]), networks}
"""

_MOVE_TIMERS = """
for _, table_id in ipairs(redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE')) do
  redis.call('ZADD', KEYS[1], ARGV[2], table_id)
end
"""


@dataclass(frozen=True)
class Due:
    """What one look at a shard has found."""

    tables: list[str]
    queues: list[Queue]
    endings: int
    backlog: dict[str, int]
    """Each network's queues that have posts, due or not."""


@dataclass(frozen=True)
class DueWork:
    """One shard's timers, queues and games' ends."""

    database: Database
    shard: str

    async def claim(self, networks: Sequence[str], table_time: float, now: float) -> Due:
        keys = self.database.keys
        shard = self.shard
        names = [keys.timers(shard), keys.endings(shard), *(keys.due(shard, n) for n in networks)]
        tables, endings, found = await self.database.script(
            _CLAIM, names, table_time, table_time + _RETRY_SECONDS, now
        )
        return Due(
            [table_id.decode() for table_id in tables],
            [Queue(shard, named_chat(name.decode())) for due, _all in found for name in due],
            endings,
            {network: waiting for network, (_due, waiting) in zip(networks, found, strict=True)},
        )

    async def move_timers(self, due_by: float, to: float) -> None:
        await self.database.script(
            _MOVE_TIMERS, [self.database.keys.timers(self.shard)], due_by, to
        )
