"""Picks a Redis: the configured one, else a private server, else an imitation in this process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import redis.exceptions
from redis.asyncio import Redis, RedisCluster

from delvebot._contracts.settings import SetupError
from delvebot._setup.config import Config
from delvebot._store import private_server
from delvebot._store.pipeline import ANSWER_SECONDS

log = logging.getLogger(__name__)

_INSTALL = "install Redis (`apt install redis-server` or `brew install redis`)"

# `Database` has the time limit. The client's own can swallow a cancellation.
_OPTIONS: dict[str, Any] = {"protocol": 2, "socket_timeout": None}


@asynccontextmanager
async def connect(config: Config) -> AsyncIterator[tuple[Redis | RedisCluster, str]]:
    """A working client, and words for where it keeps the games."""
    folder = config.data_dir / "redis"
    async with AsyncExitStack() as stack:
        if config.redis_url:
            url = config.redis_url.get_secret_value()
            where = f"Redis at {_address(url)}"
        elif program := private_server.find_program():
            url = stack.enter_context(private_server.running(program, folder))
            where = f"a private Redis in {folder}"
        elif private_server.holds_games(folder):
            raise SetupError(f"{folder} holds games, and no redis-server is on PATH: {_INSTALL}.")
        else:
            from fakeredis import FakeAsyncRedis  # Slow to import, and seldom needed.

            log.warning("Games will end with this process. To keep them, %s.", _INSTALL)
            yield FakeAsyncRedis(), "this process alone"
            return
        client = await stack.enter_async_context(_client(url))
        if await _check(client, where) != "cluster":
            yield client, where
            return
        cluster = await _cluster(url, where)
        stack.push_async_callback(cluster.aclose)
        yield cluster, f"the Cluster of {where}"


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


async def _check(client: Redis, where: str) -> str:
    """The server's mode."""
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            server = await client.info("server")
    except redis.exceptions.AuthenticationError:
        raise SetupError(f"{where} refused the password: mend DELVEBOT_REDIS_URL.") from None
    except (redis.exceptions.RedisError, OSError):
        raise SetupError(f"Cannot reach {where}: start it, or mend DELVEBOT_REDIS_URL.") from None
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
