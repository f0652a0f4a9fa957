"""Holds Redis's answers back until a failover can no longer undo what they tell of."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from delvebot._store.errors import Outage
from delvebot._store.pipeline import ANSWER_SECONDS, Command, Send

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20
"""A missing replica may have been promoted. By now its old primary is no longer used, and one that
is cut off from its Cluster has stopped itself, at the usual `cluster-node-timeout` of 15 s."""

_WAIT_MILLISECONDS = 250
_HOLD_SECONDS = ANSWER_SECONDS / 2
_LOOKING_SECONDS = 60

# Gives the primary's replication id, and how many replicas it has and should have. The latter is
# kept in Redis, so that a process which starts during a failover knows it too. A replica that has
# been promoted has its old primary's id as its second one, and should have one fewer: itself.
# The write also gives WAIT something to wait for, which comes after all that the batch has read.
# ARGV: the id of a primary whose missing replicas are given up on, if any.
_COUNT = """
local info = redis.call('INFO', 'replication')
local id, former_id = info:match('master_replid:(%x+)'), info:match('master_replid2:(%x+)')
local present = 0
for silent_seconds in info:gmatch('state=online,offset=%d+,lag=(%d+)') do
  if tonumber(silent_seconds) < 3 then present = present + 1 end
end
local noted_id, noted = (redis.call('GET', KEYS[1]) or ' 0'):match('(%x*) (%d+)')
local expected = tonumber(noted)
if noted_id == former_id then expected = expected - 1 end
if present > expected or ARGV[1] == id then expected = present end
if expected > 0 or noted ~= '0' then
  redis.call('SET', KEYS[1], id .. ' ' .. expected, 'EX', 86400)
end
return {id, present, expected}
"""


@dataclass(frozen=True)
class _Check:
    """Which primary was asked, and whether all its replicas have all that it had."""

    primary: bytes
    is_safe: bool


async def _always() -> bool:
    return True


class Replicas:
    """Sends to a primary, and waits for every replica, since any of them may be promoted.

    Reads wait too: they can see what another process has written and is still waiting for.
    """

    def __init__(
        self, send: Send, key: str, is_still_primary: Callable[[], Awaitable[bool]] = _always
    ) -> None:
        self._send = send
        self._key = key
        self._is_still_primary = is_still_primary
        self._expected = 0
        self._short_since: dict[bytes, float] = {}
        """By primary, so that the wait for one never counts for the next."""

    async def send(self, commands: list[Command]) -> list[Any]:
        deadline = time.monotonic() + _HOLD_SECONDS
        results, first = await self._send_and_check(commands)
        check = first
        while not check.is_safe:
            if time.monotonic() > deadline:
                raise Outage("one of its replicas is missing or behind")
            give_up_on = first.primary if await self._has_waited_enough(first.primary) else b""
            _nothing, check = await self._send_and_check([], give_up_on)
            if check.primary != first.primary:
                raise Outage("it has failed over")
        return results

    async def _send_and_check(
        self, commands: list[Command], give_up_on: bytes = b""
    ) -> tuple[list[Any], _Check]:
        count = b"EVAL", _COUNT, 1, self._key, give_up_on
        wait = b"WAIT", self._expected, _WAIT_MILLISECONDS
        *results, counted, in_step = await self._send([*commands, count, wait])
        for answer in (counted, in_step):
            if isinstance(answer, Exception):
                raise answer
        primary, present, expected = counted
        if give_up_on == primary and expected < self._expected:
            log.warning("Redis has lost a replica. Going on with %d.", expected)
        self._expected = expected
        if present < expected:
            self._short_since.setdefault(primary, time.monotonic())
        else:
            self._short_since.clear()
        return results, _Check(primary, is_safe=in_step >= expected)

    async def _has_waited_enough(self, primary: bytes) -> bool:
        now = time.monotonic()
        waited = now - self._short_since.get(primary, now)
        return waited > PATIENCE_SECONDS and await self._is_still_primary()


class PossibleReplicas:
    """For a plain address. It asks once a minute, and adds nothing until there is a replica."""

    def __init__(self, send: Send, key: str) -> None:
        self._send = send
        self._key = key
        self._replicas: Replicas | None = None
        self._next_look = 0.0

    async def send(self, commands: list[Command]) -> list[Any]:
        if not self._replicas and time.monotonic() >= self._next_look:
            await self._look()
        return await (self._replicas.send if self._replicas else self._send)(commands)

    async def _look(self) -> None:
        (info,) = await self._send([(b"INFO", b"replication")])
        if isinstance(info, Outage):
            raise info
        if isinstance(info, bytes) and b"state=online" in info:
            self._replicas = Replicas(self._send, self._key)
        self._next_look = time.monotonic() + _LOOKING_SECONDS
