"""Rate limits that hold across processes.

Each is one number: the time when its bucket will be full again (the generic cell rate algorithm).
"""

from collections.abc import Sequence
from dataclasses import dataclass

from delvebot._contracts.incoming import Chat
from delvebot._contracts.transport import Pace
from delvebot._store.database import Database
from delvebot._store.keys import chat_name

_PAUSES_IN_FORCE = 12
"""A limit on demand holds this many times as long as the pause that the network asked for."""

# KEYS: the limits, then the time until which those on demand hold.
# ARGV: now, then for each limit: every, burst, whether it is shared, whether it is on demand.
# A chat books a shared limit only once its own allow it, so chats are served in turn.
_BOOK = """
local now = tonumber(ARGV[1])
local own, shared, full = now, now, {}
local demanded = tonumber(redis.call('GET', table.remove(KEYS)) or 0) > now
for i, key in ipairs(KEYS) do
  full[i] = (demanded or ARGV[4 * i + 1] == '0') and tonumber(redis.call('GET', key)) or 0
  local free = full[i] - ARGV[4 * i - 2] * (ARGV[4 * i - 1] - 1)
  if ARGV[4 * i] == '1' then shared = math.max(shared, free) else own = math.max(own, free) end
end
if own > now then return {0, tostring(own - now)} end
for i, key in ipairs(KEYS) do
  if demanded or ARGV[4 * i + 1] == '0' then
    local refilled = math.max(full[i], shared) + ARGV[4 * i - 2]
    redis.call('SET', key, tostring(refilled), 'PX', math.ceil((refilled - now) * 1000) + 1)
  end
end
return {1, tostring(shared - now)}
"""

_RAISE = """
if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
end
"""


@dataclass(frozen=True)
class Pacer:
    """Hands out the slots that a network's rate limits allow."""

    database: Database

    async def book(self, chat: Chat, paces: Sequence[Pace], now: float) -> tuple[bool, float]:
        """Whether a slot is booked, and the seconds until that slot or until the next try."""
        limits = self._limits(chat, paces)
        if not limits:
            return True, 0.0
        arguments = [
            number
            for pace in limits.values()
            for number in (pace.every, pace.burst, +(pace.scope == "network"), +pace.on_demand)
        ]
        keys = [*limits, self.database.keys.pace(chat.network, "demanded")]
        booked, wait = await self.database.script(_BOOK, keys, now, *arguments)
        return bool(booked), float(wait)

    async def exhaust(self, chat: Chat, paces: Sequence[Pace], now: float, pause: float) -> None:
        """The network has asked for a pause, so the limits that hold on demand hold now."""
        for key, pace in self._limits(chat, paces).items():
            if pace.on_demand:
                await self._hold(key, now, pause + pace.every * (pace.burst - 1))
                demanded = self.database.keys.pace(chat.network, "demanded")
                await self._hold(demanded, now, pause * _PAUSES_IN_FORCE)

    async def _hold(self, key: str, now: float, seconds: float) -> None:
        await self.database.script(_RAISE, [key], now + seconds, int(seconds * 1000) + 1)

    def _limits(self, chat: Chat, paces: Sequence[Pace]) -> dict[str, Pace]:
        def key(pace: Pace) -> str:
            whose = "all" if pace.scope == "network" else chat_name(chat.group)
            return self.database.keys.pace(chat.network, f"{pace.scope}:{pace.every:g}:{whose}")

        return {key(pace): pace for pace in paces if not (pace.scope == "group" and chat.private)}
