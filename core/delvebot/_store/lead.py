"""Which process leads a network: a key that its holder keeps from expiring."""

import secrets
from dataclasses import dataclass, field

from delvebot._store.database import Database

LEAD_SECONDS = 5

# A lifetime of 0 gives the lead up.
_HOLD = """
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1])
return redis.call('EXPIRE', KEYS[1], ARGV[2])
"""


@dataclass(frozen=True)
class Lead:
    """One process's claim to lead a network."""

    database: Database
    network: str
    _token: str = field(default_factory=lambda: secrets.token_hex(8))

    async def hold(self, seconds: int = LEAD_SECONDS) -> bool:
        """Take the lead or keep it. False while another process has it."""
        keys = [self.database.keys.lead(self.network)]
        return bool(await self.database.script(_HOLD, keys, self._token, seconds))

    async def resign(self) -> None:
        await self.hold(0)
