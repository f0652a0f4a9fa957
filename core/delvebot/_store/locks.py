"""Keys that one holder at a time keeps from expiring, such as the lead of a network."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from delvebot._store.database import Database
from delvebot._store.errors import Outage

LOCK_SECONDS = 5
_RETRY_SECONDS = 0.02

# A lifetime of 0 gives the lock up. LT undoes what a step back of Redis's clock has added.
_HOLD = """
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then
  redis.call('EXPIRE', KEYS[1], ARGV[3], 'LT')
  return 0
end
redis.call('SET', KEYS[1], ARGV[1])
return redis.call('EXPIRE', KEYS[1], ARGV[2])
"""


@dataclass(frozen=True)
class Lock:
    """One holder's claim to a key. Processes that give the same `holder` share it."""

    database: Database
    key: str
    holder: str = field(default_factory=lambda: secrets.token_hex(8))

    async def hold(self, seconds: int = LOCK_SECONDS) -> bool:
        """Take the lock or keep it. False while another holder has it."""
        arguments = self.holder, seconds, LOCK_SECONDS
        return bool(await self.database.script(_HOLD, [self.key], *arguments))

    async def release(self) -> None:
        with suppress(Outage):  # It expires by itself.
            await self.hold(0)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """For a block that takes less than `LOCK_SECONDS`."""
        while not await self.hold():  # noqa: ASYNC110 (another process sets no event)
            await asyncio.sleep(_RETRY_SECONDS)
        try:
            yield
        finally:
            await self.release()
