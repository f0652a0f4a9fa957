"""The calls that are owed to plugins, by the time at which each is due."""

import zlib
from dataclasses import dataclass

from delvebot._model.formats import pack
from delvebot._model.jobs import PluginJob
from delvebot._store.database import Commit, Database
from delvebot._store.keys import SHARDS

AT_ONCE = 0
"""The time of a job that people are waiting for. It goes ahead of all that were scheduled."""

# A job that has been given a new time meanwhile keeps it. With no time to go on to, it is done.
_SETTLE = """
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then return end
if ARGV[3] == '' then return redis.call('ZREM', KEYS[1], ARGV[1]) end
return redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
"""


@dataclass(frozen=True)
class ClaimedJob:
    """A job that is due. It comes due again at `claimed_until`, unless it is settled."""

    shard: str
    job: PluginJob
    claimed_until: bytes


@dataclass(frozen=True)
class Schedule:
    """One sorted set in each shard."""

    database: Database

    def add(self, commit: Commit, shard: str, job: PluginJob, at: float) -> None:
        commit.run("ZADD", self.database.keys.schedule(shard), at, pack(job))

    async def set(self, job: PluginJob, at: float | None) -> None:
        key = self.database.keys.schedule(SHARDS[zlib.crc32(pack(job)) % len(SHARDS)])
        if at is None:
            await self.database.call("ZREM", key, pack(job))
        else:
            await self.database.call("ZADD", key, at, pack(job))

    async def settle(self, claimed: ClaimedJob, again_at: float | None = None) -> None:
        keys = [self.database.keys.schedule(claimed.shard)]
        arguments = pack(claimed.job), claimed.claimed_until, again_at or ""
        await self.database.script(_SETTLE, keys, *arguments)
