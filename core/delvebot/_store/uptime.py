"""How long the bot has been down, and which networks it cannot hear."""

import math
from dataclasses import dataclass

from delvebot._model import steady_time
from delvebot._store.database import Database

_LONGEST_SILENCE = 5

# Whichever process beats first after a silence adds it to the total. Returns that total, the
# silence, and the last beat.
_BEAT = """
local stored = redis.call('HMGET', KEYS[1], 'beat', 'downtime')
local silence = ARGV[1] - (stored[1] or ARGV[1])
if silence >= 1 or not stored[1] then redis.call('HSET', KEYS[1], 'beat', ARGV[1]) end
if silence < tonumber(ARGV[2]) then return {stored[2] or '0', '0', stored[1] or '0'} end
return {redis.call('HINCRBYFLOAT', KEYS[1], 'downtime', silence), tostring(silence), '0'}
"""


@dataclass(frozen=True)
class Uptime:
    """The processes' shared record of outages."""

    database: Database

    async def beat(self) -> tuple[float, float]:
        """All downtime so far, and that of an outage which this beat ends."""
        keys = [self.database.keys.uptime()]
        downtime, outage, last = await self.database.script(
            _BEAT, keys, steady_time.now(), _LONGEST_SILENCE
        )
        steady_time.catch_up(float(last))
        return float(downtime), float(outage)

    async def tables_time(self) -> float:
        """At the last beat. It is for a process that must not beat, as it serves no table."""
        key = self.database.keys.uptime()
        beat, downtime = await self.database.call("HMGET", key, "beat", "downtime")
        return float(beat or 0) - float(downtime or 0)

    async def note_deaf(self, network: str, seconds: float) -> None:
        await self.database.call(
            "SET", self.database.keys.deaf(network), 1, "EX", math.ceil(seconds)
        )

    async def is_deaf(self, network: str) -> bool:
        return bool(await self.database.call("EXISTS", self.database.keys.deaf(network)))
