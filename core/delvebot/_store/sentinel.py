"""A Redis whose primary is named by Sentinels."""

import asyncio
from contextlib import suppress
from typing import Any, NoReturn
from urllib.parse import parse_qs, unquote, urlsplit

from redis.asyncio import Redis
from redis.asyncio.sentinel import Sentinel
from redis.exceptions import RedisError

from delvebot._contracts.settings import SetupError

SCHEME = "redis+sentinel"
_USUAL_PORT = 26379
_ASKING_SECONDS = 0.25
_ANSWER_SECONDS = 2


class SentinelRedis:
    """A client for the present primary, from `redis+sentinel://host:port,host:port/name`."""

    def __init__(self, url: str, options: dict[str, Any]) -> None:
        try:
            parts = urlsplit(url)
            hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
            addresses = [(host.hostname or "", host.port or _USUAL_PORT) for host in hosts]
            name, _slash, number = parts.path.strip("/").partition("/")
            database = int(number or 0)
        except ValueError:
            name = ""
        if not (name and all(host for host, _port in addresses)):
            raise SetupError(f"DELVEBOT_REDIS_URL must look like {SCHEME}://a:26379,b:26379/name.")
        own = {
            "password": parse_qs(parts.query).get("sentinel_password", [None])[0],
            "socket_timeout": _ANSWER_SECONDS,
            "retry": None,  # The next Sentinel is asked instead.
        }
        self.name = unquote(name)
        self._sentinel: Any = Sentinel(addresses, sentinel_kwargs=own)
        self.client: Redis = self._sentinel.master_for(
            self.name,
            username=unquote(parts.username or "") or None,
            password=unquote(parts.password or "") or None,
            db=database,
            **options,
        )

    async def follow_failovers(self) -> NoReturn:
        """A demoted primary takes writes for seconds more, and then throws them away."""
        known = None
        while True:
            with suppress(RedisError, OSError):
                primary = await self._sentinel.discover_master(self.name)
                if known and primary != known:
                    await self.client.connection_pool.disconnect()
                known = primary
            await asyncio.sleep(_ASKING_SECONDS)

    async def close(self) -> None:
        for client in (self.client, *self._sentinel.sentinels):
            await client.aclose()
