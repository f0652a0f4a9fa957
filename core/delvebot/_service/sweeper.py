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

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.5
_TIMER_RETRY_SECONDS = 10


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
        observed = any(clerk.house.plugins.implementations("game_ended"))
        for shard in SHARDS:
            for table_id in await clerk.tables.claim_timers(shard, now, now + _TIMER_RETRY_SECONDS):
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
