"""A Redis connection, and the atomic commit that every change goes through."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from hashlib import sha1
from typing import Any

import redis.exceptions
from redis.asyncio import Redis, RedisCluster

from delvebot._model.seconds import DAY
from delvebot._store.keys import Keys
from delvebot._store.pipeline import ClusterCalls, Pipeline

OUTAGES = (
    redis.exceptions.ConnectionError,
    redis.exceptions.TimeoutError,
    redis.exceptions.ReadOnlyError,
    redis.exceptions.OutOfMemoryError,
    redis.exceptions.ClusterError,
    redis.exceptions.RedisClusterException,
    redis.exceptions.TryAgainError,
    redis.exceptions.AskError,
)
"""Errors that say nothing about the work in hand, which is to be tried again."""

# A network repeats only what it holds as unacknowledged: far fewer inputs, and younger, than this.
_MARKS_KEPT = 500
_MARK_LIFE = 3 * DAY

# KEYS: the documents to guard, then the list of seen marks (without a mark, any key written).
# ARGV: the mark, each document's expected revision, then commands, each led by its length.
_COMMIT = """
local mark, guarded = ARGV[1], #KEYS - 1
if mark ~= '' and redis.call('LPOS', KEYS[#KEYS], mark) then return 2 end
for i = 1, guarded do
  if (redis.call('HGET', KEYS[i], 'revision') or '0') ~= ARGV[i + 1] then return 1 end
end
local at = guarded + 2
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return 0
"""

_COUNT = """
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[2], 'NX')
return count
"""


class Outcome(Enum):
    """A commit was stored, met a newer revision, or carried a mark that had been seen."""

    STORED = 0
    OUTDATED = 1
    REPEATED = 2


@dataclass
class Commit:
    """Commands on keys of one hash tag, run all or not at all."""

    revisions: dict[str, int] = field(default_factory=dict)
    commands: list[str | bytes | float] = field(default_factory=list)
    seen: tuple[str, bytes] | None = None

    def run(self, *command: str | bytes | float) -> None:
        self.commands += (len(command), *command)

    def expect(self, key: str, revision: int) -> None:
        """Only if the document is still at this revision; 0 is for one that does not exist."""
        self.revisions[key] = revision

    def write(self, key: str, revision: int, data: bytes, seconds: int | None) -> None:
        self.expect(key, revision)
        self.run("HSET", key, "revision", revision + 1, "data", data)
        self.run(*(("EXPIRE", key, seconds) if seconds else ("PERSIST", key)))

    def once(self, key: str, mark: bytes) -> None:
        """Only if this mark is not in the list yet."""
        self.seen = key, mark
        self.run("LPUSH", key, mark)
        self.run("LTRIM", key, 0, _MARKS_KEPT - 1)
        self.run("EXPIRE", key, _MARK_LIFE)


class Database:
    """Commands, scripts and commits, on one Redis or a Cluster."""

    def __init__(self, client: Redis | RedisCluster, keys: Keys) -> None:
        self.keys = keys
        self._line = ClusterCalls(client) if isinstance(client, RedisCluster) else Pipeline(client)

    async def call(self, *command: str | bytes | float) -> Any:
        return await self._line.call(command)

    async def script(self, source: str, keys: list[str], *arguments: str | bytes | float) -> Any:
        try:
            return await self._line.call(("EVALSHA", _sha(source), len(keys), *keys, *arguments))
        except redis.exceptions.NoScriptError:
            return await self._line.call(("EVAL", source, len(keys), *keys, *arguments))

    async def read(self, key: str) -> tuple[int, bytes | None]:
        """A document's revision and data."""
        revision, data = await self.call("HMGET", key, "revision", "data")
        return int(revision or 0), data

    async def count(self, key: str, seconds: int, more: int = 1) -> int:
        """How often something has happened, in a stretch that starts with its first time."""
        return int(await self.script(_COUNT, [key], more, seconds))

    async def commit(self, commit: Commit) -> Outcome:
        # A Cluster finds the node by the keys, so there must be one even with nothing to guard.
        last, mark = commit.seen or (str(commit.commands[2]), b"")
        keys = [*commit.revisions, last]
        revisions = commit.revisions.values()
        return Outcome(await self.script(_COMMIT, keys, mark, *revisions, *commit.commands))


@cache
def _sha(source: str) -> str:
    return sha1(source.encode(), usedforsecurity=False).hexdigest()
