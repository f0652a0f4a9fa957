"""What a Redis holds."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import redis

QUEUE_SECONDS = 1.5  # An emptied queue lingers for a second.

_KIND = re.compile(r"delvebot:(?:\{\w+\}:)?(plugin:[^:]+:[a-z-]*|count:[^:]+|[^:]+)")


class Key(NamedTuple):
    name: str
    size: int
    """By MEMORY USAGE, with every element counted."""
    life: int
    """Seconds until it expires; -1 if it never does."""

    @property
    def kind(self) -> str:
        found = _KIND.match(self.name)
        return found[1] if found else self.name


def stored(url: str) -> list[Key]:
    with redis.Redis.from_url(url, decode_responses=True) as client:
        names = sorted(set(client.scan_iter(count=10_000)))
        pipeline = client.pipeline(transaction=False)
        for name in names:
            pipeline.memory_usage(name, samples=0).ttl(name)
        replies = pipeline.execute()
    return [key for key in map(Key, names, replies[::2], replies[1::2]) if key.size]


def by_kind(keys: Iterable[Key]) -> dict[str, list[Key]]:
    kinds: dict[str, list[Key]] = {}
    for key in keys:
        kinds.setdefault(key.kind, []).append(key)
    return dict(sorted(kinds.items()))
