"""Finds the work that is due in Redis: timers, queues, and games' ends."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from delvebot._background import metrics
from delvebot._service.tables import TableService
from delvebot._store.database import OUTAGES
from delvebot._store.due_work import DueWork
from delvebot._store.keys import SHARDS
from delvebot._store.uptime import Uptime
from delvebot._tables.clock import LIVELY_SECONDS
from delvebot._tables.session import OUTAGE_SECONDS

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.5
_CATCH_UP_SECONDS = 3  # The moves that a network kept through an outage come first.


@dataclass
class Sweeper:
    service: TableService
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
        """A Cluster's node that is down holds up only its own shards."""
        service = self.service
        service.environment.downtime, outage = await Uptime(service.database).beat(time.time())
        shards = (self._sweep_shard(shard, outage) for shard in SHARDS)
        backlog = Counter[str]()
        for found in await asyncio.gather(*shards, return_exceptions=True):
            if isinstance(found, BaseException):
                raise found
            backlog.update(found)
        for network in service.courier.transports:
            metrics.BACKLOG.labels(network).set(backlog[network])

    async def _sweep_shard(self, shard: str, outage: float) -> dict[str, int]:
        service, work, now = (
            self.service,
            DueWork(self.service.database, shard),
            self.service.environment.now(),
        )
        if outage >= OUTAGE_SECONDS:  # Wake the lively tables, to show their boards afresh.
            await work.move_timers(now + LIVELY_SECONDS, now + _CATCH_UP_SECONDS)
        due = await work.claim(list(service.courier.transports), now, time.time())
        for table_id in due.tables:
            service.wake(table_id)
        for queue in due.queues:
            service.courier.wake(queue)
        if due.endings:
            service.wake_endings(shard)
        return due.backlog
