"""Picks a Redis: the configured one, else a private server, else an imitation in this process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import redis.exceptions
from redis.asyncio import BlockingConnectionPool, Redis

from delvebot._config import Config
from delvebot._contracts.settings import SetupError
from delvebot._store import private_server
from delvebot._store.database import ANSWER_SECONDS

log = logging.getLogger(__name__)

_INSTALL = "install Redis (`apt install redis-server` or `brew install redis`)"


@asynccontextmanager
async def connect(config: Config) -> AsyncIterator[tuple[Redis, str]]:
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
        await _check(client, where)
        yield client, where


def _client(url: str) -> Redis:
    try:
        return Redis.from_pool(
            # `Database` has the time limit. The client's own can swallow a cancellation.
            BlockingConnectionPool.from_url(
                url, max_connections=32, protocol=2, socket_timeout=None
            )
        )
    except ValueError:
        raise SetupError("DELVEBOT_REDIS_URL must look like redis://localhost:6379/0.") from None


async def _check(client: Redis, where: str) -> None:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            version = str((await client.info("server"))["redis_version"])
    except redis.exceptions.AuthenticationError:
        raise SetupError(f"{where} refused the password: mend DELVEBOT_REDIS_URL.") from None
    except (redis.exceptions.RedisError, OSError):
        raise SetupError(f"Cannot reach {where}: start it, or mend DELVEBOT_REDIS_URL.") from None
    except TypeError:
        raise SetupError("DELVEBOT_REDIS_URL has an unknown parameter after its `?`.") from None
    if int(version.partition(".")[0]) < 7:
        raise SetupError(f"{where} is version {version}: delvebot needs 7.0 or later.")


def _address(url: str) -> str:
    """Where a URL points, without its password."""
    try:
        parts = urlsplit(url)
        return f"{parts.hostname}:{parts.port or 6379}" if parts.hostname else "its socket"
    except ValueError:
        return "that address"
