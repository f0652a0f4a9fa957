"""Finds the work that is due in Redis: timers, queues, and games' ends."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from delvebot._background import metrics
from delvebot._delivery.courier import Courier
from delvebot._service.tables import TableService
from delvebot._store.database import OUTAGES, Database
from delvebot._store.due_work import DueWork
from delvebot._store.keys import SHARDS
from delvebot._store.uptime import Uptime
from delvebot._tables.clock import LIVELY_SECONDS
from delvebot._tables.environment import Environment
from delvebot._tables.session import OUTAGE_SECONDS

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.5
_CATCH_UP_SECONDS = 3  # The moves that a network kept through an outage come first.


@dataclass
class Sweeper:
    """Twice a second, wakes whatever is due, which covers the work of a process that died."""

    _environment: Environment
    _database: Database
    _service: TableService
    _courier: Courier
    swept: asyncio.Event = field(default_factory=asyncio.Event)
    swept_at: float = 0.0

    async def run(self, on_sweep: Callable[[], None]) -> None:
        away = False
        while True:
            try:
                await self.sweep()
            except OUTAGES as error:
                if not away:
                    log.warning("Lost Redis (%s). Inputs wait until it is back.", error)
                away = True
            else:
                if away:
                    log.info("Redis is back.")
                away = False
                self.swept_at = time.monotonic()
                self.swept.set()
                on_sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def sweep(self) -> None:
        """Note this sign of life, and then sweep every shard, even if one of them fails."""
        downtime, outage = await Uptime(self._database).beat(time.time())
        self._environment.downtime = downtime
        shards = (self._sweep_shard(shard, outage) for shard in SHARDS)
        backlog = Counter[str]()
        for found in await asyncio.gather(*shards, return_exceptions=True):
            if isinstance(found, BaseException):
                raise found
            backlog.update(found)
        for network in self._courier.transports:
            metrics.BACKLOG.labels(network).set(backlog[network])

    async def _sweep_shard(self, shard: str, outage: float) -> dict[str, int]:
        work = DueWork(self._database, shard)
        now = self._environment.now()
        if outage >= OUTAGE_SECONDS:  # Wake the lively tables, to show their boards afresh.
            await work.move_timers(now + LIVELY_SECONDS, now + _CATCH_UP_SECONDS)
        due = await work.claim(list(self._courier.transports), now, time.time())
        for table_id in due.tables:
            self._service.wake_table(table_id)
        for queue in due.queues:
            self._courier.wake(queue)
        if due.endings:
            self._service.wake_endings(shard)
        return due.backlog
