"""Picks a Redis: the configured one, else a private server, else an imitation in this process."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import redis.exceptions
from redis.asyncio import Redis, RedisCluster

from delvebot._contracts.settings import SetupError
from delvebot._setup.config import Config
from delvebot._store import private_server, sentinel
from delvebot._store.errors import sorted_error
from delvebot._store.pipeline import ANSWER_SECONDS

log = logging.getLogger(__name__)

_INSTALL = "install Redis 7 or later (`apt install redis-server` or `brew install redis`)"

# `Database` has the time limit. The client's own can swallow a cancellation.
_OPTIONS: dict[str, Any] = {"protocol": 2, "socket_timeout": None}


@dataclass(frozen=True)
class Connection:
    """A client that Redis has answered, and the job that keeps it usable, if it needs one."""

    client: Redis | RedisCluster
    where: str
    """Where it keeps the games, in words."""
    upkeep: Callable[[], Awaitable[None]] | None = None


@asynccontextmanager
async def connect(config: Config) -> AsyncIterator[Connection]:
    async with AsyncExitStack() as stack:
        url = config.redis_url.get_secret_value() if config.redis_url else ""
        if url.startswith(f"{sentinel.SCHEME}://"):
            yield await _through_sentinels(url, stack)
        elif url:
            yield await _at(url, f"Redis at {_address(url)}", stack)
        else:
            yield await _own(config.data_dir / "redis", stack)


async def _through_sentinels(url: str, stack: AsyncExitStack) -> Connection:
    primary = sentinel.SentinelRedis(url, _OPTIONS)
    stack.push_async_callback(primary.close)
    where = f"the Sentinels' Redis {primary.name}"
    await _mode(primary.client, where)
    return Connection(primary.client, where, primary.follow_failovers)


async def _at(url: str, where: str, stack: AsyncExitStack) -> Connection:
    client = await stack.enter_async_context(_client(url))
    mode = await _mode(client, where)
    if mode == "sentinel":
        raise SetupError(f"{where} is a Sentinel: write {sentinel.SCHEME}://host:port/name.")
    if mode != "cluster":
        return Connection(client, where)
    cluster = await _cluster(url, where)
    stack.push_async_callback(cluster.aclose)
    return Connection(cluster, f"the Cluster of {where}")


async def _own(folder: Path, stack: AsyncExitStack) -> Connection:
    if program := private_server.find_program():
        server = stack.enter_context(private_server.running(program, folder))
        connection = await _at(server.url, f"a private Redis in {folder}", stack)
        return replace(connection, upkeep=server.keep_running)
    if private_server.holds_games(folder):
        raise SetupError(f"{folder} holds games, and no redis-server is on PATH: {_INSTALL}.")
    from fakeredis import FakeAsyncRedis  # Slow to import, and seldom needed.

    log.warning("Games will end with this process. To keep them, %s.", _INSTALL)
    return Connection(FakeAsyncRedis(protocol=2), "this process alone")


def _client(url: str) -> Redis:
    try:
        return Redis.from_url(url, **_OPTIONS)
    except ValueError:
        raise SetupError("DELVEBOT_REDIS_URL must look like redis://localhost:6379/0.") from None


async def _cluster(url: str, where: str) -> RedisCluster:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await RedisCluster.from_url(url, **_OPTIONS).initialize()
    except (redis.exceptions.RedisClusterException, redis.exceptions.RedisError, OSError):
        raise SetupError(
            f"{where} is part of a Cluster that is not whole, or DELVEBOT_REDIS_URL names a socket"
            " or a database other than 0."
        ) from None


async def _mode(client: Redis, where: str) -> str:
    """The server's mode, if it answers and is new enough."""
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            server = await client.info("server")
    except (redis.exceptions.RedisError, OSError) as error:
        why = sorted_error(error)
        raise SetupError(f"Cannot use {where}: {why}. Mend it, or DELVEBOT_REDIS_URL.") from None
    except TypeError:
        raise SetupError("DELVEBOT_REDIS_URL has an unknown parameter after its `?`.") from None
    version = str(server["redis_version"])
    if int(version.partition(".")[0]) < 7:
        raise SetupError(f"{where} is version {version}: delvebot needs 7.0 or later.")
    return str(server.get("redis_mode") or server.get("server_mode"))  # The latter is Valkey's.


def _address(url: str) -> str:
    """Where a URL points, without its password."""
    try:
        parts = urlsplit(url)
        return f"{parts.hostname}:{parts.port or 6379}" if parts.hostname else "its socket"
    except ValueError:
        return "that address"
