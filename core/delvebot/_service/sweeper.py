"""Finds the work that is due in Redis: timers, queues, and games' ends."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from delvebot._service.clerk import Clerk
from delvebot._store.database import OUTAGES
from delvebot._store.endings import RETRY_SECONDS, Endings
from delvebot._store.keys import SHARDS
from delvebot._store.plugin_storage import PluginStorage
from delvebot._store.uptime import Uptime
from delvebot._tables.clock import LIVELY_SECONDS
from delvebot._tables.sitting import OUTAGE_SECONDS

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.5
_TIMER_RETRY_SECONDS = 10
_TIMERS_A_SWEEP = 100
_ALL = -1
_CATCH_UP_SECONDS = 3  # The moves that a network kept through an outage come first.


@dataclass(frozen=True)
class Sweeper:
    clerk: Clerk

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
                on_sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def sweep(self) -> None:
        clerk, now = self.clerk, time.time()
        clerk.house.downtime, outage = await Uptime(clerk.database).beat(now)
        due, move = clerk.house.now(), clerk.tables.move_timers
        observed = any(clerk.house.plugins.implementations("game_ended"))
        for shard in SHARDS:
            if outage >= OUTAGE_SECONDS:  # Wake the lively tables, to show their boards afresh.
                await move(shard, due + LIVELY_SECONDS, due + _CATCH_UP_SECONDS, _ALL)
            for table_id in await move(shard, due, due + _TIMER_RETRY_SECONDS, _TIMERS_A_SWEEP):
                clerk.wake(table_id)
            for network in clerk.courier.transports:
                for queue in await clerk.outbox.due(shard, network, now):
                    clerk.courier.wake(queue)
            if observed:
                clerk.tasks.start(("endings", shard), partial(self._hand_out_endings, shard))

    async def _hand_out_endings(self, shard: str) -> None:
        database = self.clerk.database
        endings = Endings(database)
        hooks = dict(self.clerk.house.plugins.implementations("game_ended"))
        for notice in await endings.claim(shard):
            try:
                if hook := hooks.get(notice.plugin):
                    async with asyncio.timeout(RETRY_SECONDS):
                        storage = PluginStorage(database, notice.plugin)
                        await hook(ending=notice.ending, storage=storage)
            except Exception:
                log.exception("The plugin %s failed in delvebot_game_ended.", notice.plugin)
            else:
                await endings.finish(notice)
