"""Whether a Redis can serve the bot, and whether it can lose games."""

from contextlib import suppress
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import RedisError

from delvebot._store.database import Database

_PROBE = "return redis.call('SET', KEYS[1], '', 'PX', 1)"


async def try_a_write(database: Database) -> None:
    """Raises the `Outage` that a move would meet."""
    await database.script(_PROBE, [database.keys.probe()])


async def eviction_risk(client: Redis | RedisCluster) -> str | None:
    memory = await _info(client, "memory")
    policy = memory.get("maxmemory_policy", "noeviction")
    if policy == "noeviction" or not memory.get("maxmemory"):
        return None
    return f"Redis throws games away when it is full ({policy}): set maxmemory-policy noeviction."


async def crash_risk(client: Redis | RedisCluster) -> str | None:
    if (await _info(client, "persistence")).get("aof_enabled") == 0:
        return "Redis loses games in a crash: set appendonly yes and appendfsync always."
    with suppress(RedisError):
        if (await client.config_get("appendfsync")).get("appendfsync", "always") != "always":
            return "Redis can lose the last moves in a crash: set appendfsync always."
    return None


async def _info(client: Redis | RedisCluster, section: str) -> dict[str, Any]:
    with suppress(RedisError):  # Hosted servers may keep their settings to themselves.
        return dict(await client.info(section))
    return {}
