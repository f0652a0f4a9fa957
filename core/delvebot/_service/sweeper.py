"""Finds the work that is due in Redis: timers, queues, parked inputs, and games' ends."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import NoReturn

from delvebot._background import metrics
from delvebot._background.troubles import Troubles
from delvebot._contracts.settings import SetupError
from delvebot._delivery.bulk import BulkSender
from delvebot._delivery.courier import Courier
from delvebot._model import steady_time
from delvebot._service.barring import Barring
from delvebot._service.reception import Reception
from delvebot._service.tables import TableService
from delvebot._store.database import Database
from delvebot._store.due_work import DueWork
from delvebot._store.errors import Outage, Remedy
from delvebot._store.keys import SHARDS
from delvebot._store.uptime import Uptime
from delvebot._tables.clock import LIVELY_SECONDS
from delvebot._tables.environment import Environment
from delvebot._tables.session import OUTAGE_SECONDS

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.5
_SLOWEST_BEAT = 2
_CATCH_UP_SECONDS = 3  # The moves that a network kept through an outage come first.


@dataclass
class Sweeper:
    """Twice a second, wakes whatever is due, which covers the work of a process that died.

    Each shard has a job of its own, so a Cluster's node that is down holds up only its shards.
    """

    _environment: Environment
    _database: Database
    _service: TableService
    _courier: Courier
    _bulk: BulkSender
    _reception: Reception
    _barring: Barring
    _troubles: Troubles
    has_beaten: asyncio.Event = field(default_factory=asyncio.Event)
    """The tables' time is not known before."""
    has_asked_for_bars: asyncio.Event = field(default_factory=asyncio.Event)
    _next_round: asyncio.Event = field(default_factory=asyncio.Event)
    _to_refresh: set[str] = field(default_factory=set)
    _backlogs: dict[str, dict[str, int]] = field(default_factory=dict)
    _open_tables: dict[str, int] = field(default_factory=dict)
    _outages: dict[str, str] = field(default_factory=dict)

    async def keep_beating(self) -> NoReturn:
        """Note a sign of life, and then start the shards' round, even if that takes too long."""
        loop = asyncio.get_running_loop()
        while True:
            late = loop.call_later(_SLOWEST_BEAT, self._start_round)
            try:
                await self._reporting_outage("the heartbeat", self._beat())
            finally:
                late.cancel()
            self._start_round()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def keep_sweeping(self, shard: str) -> NoReturn:
        await self.has_beaten.wait()
        while True:
            if not await self._reporting_outage(f"shard {shard}", self._sweep_shard(shard)):
                self._environment.shard_outages[shard] = steady_time.now()
            await self._next_round.wait()

    async def keep_following_bars(self) -> NoReturn:
        await self.has_beaten.wait()
        while True:
            await self._reporting_outage("the bars", self._barring.catch_up())
            self.has_asked_for_bars.set()
            await self._next_round.wait()

    async def sweep(self) -> None:
        """One whole round, for those who do not run the jobs."""
        await self._beat()
        await asyncio.gather(self._barring.catch_up(), *map(self._sweep_shard, SHARDS))

    def _start_round(self) -> None:
        """All at once, so that a single Redis gets them as one pipeline."""
        self._next_round.set()
        self._next_round = asyncio.Event()
        backlog = Counter[str]()
        for found in self._backlogs.values():
            backlog.update(found)
        for network in self._courier.transports:
            metrics.BACKLOG.labels(network).set(backlog[network])

    async def _beat(self) -> None:
        self._environment.downtime, outage = await Uptime(self._database).beat()
        if outage >= OUTAGE_SECONDS:
            self._to_refresh = set(SHARDS)
        self.has_beaten.set()

    async def _sweep_shard(self, shard: str) -> None:
        work = DueWork(self._database, shard)
        now = self._environment.now()
        if shard in self._to_refresh:  # Wake the lively tables, to show their boards afresh.
            await work.move_timers(now + LIVELY_SECONDS, now + _CATCH_UP_SECONDS)
            self._to_refresh.discard(shard)
        due = await work.claim(list(self._courier.transports), now, steady_time.now())
        for parked in due.inputs:
            self._reception.take_up(parked)
        for table_id in due.tables:
            self._service.wake_table(table_id)
        for queue in due.queues:
            self._courier.wake(queue)
        for network in due.bulk:
            self._bulk.wake(shard, network)
        for job in due.jobs:
            self._service.wake_job(job)
        if due.endings:
            self._service.wake_endings(shard)
        self._backlogs[shard] = due.backlog
        self._open_tables[shard] = due.open_tables
        metrics.OPEN_TABLES.set(sum(self._open_tables.values()))

    async def _reporting_outage(self, part: str, work: Awaitable[None]) -> bool:
        """Whether it worked. The log gets each cause once, and the end of the last."""
        try:
            await work
        except Outage as outage:
            if outage.remedy is Remedy.GIVE_UP:
                raise SetupError(f"Cannot use Redis: {outage}.") from None
            if str(outage) not in self._outages.values():
                log.warning("Cannot use Redis: %s. Inputs wait until it is back.", outage)
            self._outages[part] = str(outage)
            self._troubles.report(part, f"no Redis: {outage}")
            return False
        if self._outages.pop(part, None):
            self._troubles.clear(part)
            if not self._outages:
                log.info("Redis is back.")
        return True
