"""A Redis whose primary is named by Sentinels."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NoReturn
from urllib.parse import parse_qs, unquote, urlsplit

from redis.asyncio import Redis
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel
from redis.exceptions import RedisError

from delvebot._contracts.settings import SetupError

SCHEME = "redis+sentinel"
_USUAL_PORT = 26379
_ASKING_SECONDS = 0.25
_ANSWER_SECONDS = 2
_LATELY_MILLISECONDS = 3000  # A Sentinel pings once a second.


class SentinelClient(Redis):
    """A client for whichever server the Sentinels name."""

    is_still_primary: Callable[[], Awaitable[bool]]


class _PromptSentinel(Sentinel):
    """redis-py's own names the old primary until every other replica has followed the new one."""

    async def discover_master(self, service_name: str) -> tuple[str, int]:
        for sentinel in list(self.sentinels):
            with suppress(RedisError, OSError):
                address: Any = await sentinel.sentinel_get_master_addr_by_name(service_name)
                if address:
                    self.sentinels.sort(key=lambda other: other is not sentinel)  # Ask it first.
                    return address[0].decode(), address[1]
        raise MasterNotFoundError(f"No master found for {service_name!r}")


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
        self._sentinel: Any = _PromptSentinel(addresses, sentinel_kwargs=own)
        self.client: SentinelClient = self._sentinel.master_for(
            self.name,
            redis_class=SentinelClient,
            username=unquote(parts.username or "") or None,
            password=unquote(parts.password or "") or None,
            db=database,
            **options,
        )
        self.client.is_still_primary = self._most_sentinels_hear_the_primary

    async def follow_failovers(self) -> NoReturn:
        """A demoted primary keeps its connections for seconds more, and can confirm nothing."""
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

    async def _most_sentinels_hear_the_primary(self) -> bool:
        """If not, it is the primary that is cut off, and its replicas may be alive and well."""
        primary = await self._sentinel.discover_master(self.name)
        asked = [sentinel.sentinel_master(self.name) for sentinel in self._sentinel.sentinels]
        states = await asyncio.gather(*asked, return_exceptions=True)
        hearing = [
            state
            for state in states
            if isinstance(state, dict)
            and (state["ip"], state["port"]) == primary
            and state["last-ok-ping-reply"] < _LATELY_MILLISECONDS
        ]
        return len(hearing) > len(states) / 2
