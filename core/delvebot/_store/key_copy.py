"""A key as the commands that build it, which any Redis can run."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

from redis import Redis

Command: TypeAlias = list[bytes]

_MOST_ARGUMENTS = 1000  # Lua unpacks 8,000 at most. It is even, so that pairs stay together.

# ARGV: the commands, each as its length and its words. A key that exists is left as it is.
BUILD = """
if redis.call('EXISTS', KEYS[1]) == 1 then return end
local at = 1
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
"""


@dataclass(frozen=True, repr=False)
class KeyCopy:
    """It holds players' secrets, so it shows nothing in a log."""

    name: bytes
    commands: list[Command]
    expires: int | None
    """In milliseconds since 1970."""

    def build_arguments(self) -> list[bytes]:
        """The ARGV of `BUILD`."""
        expiry = [_command("PEXPIREAT", self.name, self.expires)] if self.expires else []
        counted = (_command(len(command), *command) for command in self.commands + expiry)
        return list(chain.from_iterable(counted))


def copy_key(client: Redis, name: bytes) -> KeyCopy | None:
    """None if there is no such key."""
    commands = list(_commands(client, name))
    expires: Any = client.pexpiretime(name)  # type: ignore[arg-type]
    if expires == -2:  # Asked last, since it may have expired while it was read.
        return None
    return KeyCopy(name, commands, None if expires == -1 else expires)


def _commands(client: Any, name: bytes) -> Iterable[Command]:
    match kind := client.type(name):
        case b"none":
            return []
        case b"string":
            return [_command("SET", name, client.get(name))]
        case b"list":
            return _in_parts("RPUSH", name, client.lrange(name, 0, -1))
        case b"set":
            return _in_parts("SADD", name, sorted(client.smembers(name)))
        case b"hash":
            return _in_parts("HSET", name, _flat(client.hgetall(name).items()))
        case b"zset":
            members = client.zrange(name, 0, -1, withscores=True)
            return _in_parts("ZADD", name, _flat((score, member) for member, score in members))
        case b"stream":
            return chain(_entries(client, name), _groups(client, name))
    raise TypeError(f"A key of type {kind!r} cannot be copied.")


def _entries(client: Any, name: bytes) -> Iterator[Command]:
    entries = dict(client.xrange(name))
    for entry, fields in entries.items():
        yield _command("XADD", name, entry, *_flat(fields.items()))
    last_id = client.xinfo_stream(name)["last-generated-id"]
    if last_id not in entries:  # It was deleted, and must not be handed out again.
        yield _command("XADD", name, last_id, "", "")
        yield _command("XDEL", name, last_id)


def _groups(client: Any, name: bytes) -> Iterator[Command]:
    now = int(time.time() * 1000)
    for group in client.xinfo_groups(name):
        yield _command("XGROUP", "CREATE", name, group["name"], group["last-delivered-id"])
        for pending in client.xpending_range(name, group["name"], "-", "+", group["pending"]):
            yield _command(
                *("XCLAIM", name, group["name"], pending["consumer"], 0, pending["message_id"]),
                *("TIME", now - pending["time_since_delivered"]),
                *("RETRYCOUNT", pending["times_delivered"]),
                *("FORCE", "JUSTID"),
            )


def _in_parts(verb: str, name: bytes, arguments: list[bytes | float]) -> Iterator[Command]:
    for start in range(0, len(arguments), _MOST_ARGUMENTS):
        yield _command(verb, name, *arguments[start : start + _MOST_ARGUMENTS])


def _flat(pairs: Iterable[tuple[bytes | float, bytes]]) -> list[bytes | float]:
    return list(chain.from_iterable(pairs))


def _command(*words: bytes | str | float) -> Command:
    return [word if isinstance(word, bytes) else str(word).encode() for word in words]
