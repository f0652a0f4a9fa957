"""Tells plugins what has happened at the tables."""

import asyncio
import logging

from delvebot._contracts.game import EVERYONE, Event
from delvebot._plugins import Plugins
from delvebot._store.database import Database
from delvebot._store.endings import RETRY_SECONDS, Endings
from delvebot._store.plugin_storage import PluginStorage
from delvebot._tables.sitting import Sitting

log = logging.getLogger(__name__)


def announce_events(sitting: Sitting) -> None:
    for plugin, observe in sitting.house.plugins.implementations("event"):
        try:
            for event in sitting.news:
                if isinstance(event, Event) and event.audience == EVERYONE:
                    observe(table=sitting.table.id, game=sitting.table.game, fact=event.fact)
        except Exception:
            _blame(plugin, "delvebot_event")


async def announce_endings(plugins: Plugins, database: Database, shard: str) -> None:
    endings, hooks = Endings(database), dict(plugins.implementations("game_ended"))
    for notice in await endings.claim(shard):
        try:
            if hook := hooks.get(notice.plugin):
                async with asyncio.timeout(RETRY_SECONDS):
                    await hook(ending=notice.ending, storage=PluginStorage(database, notice.plugin))
        except Exception:
            _blame(notice.plugin, "delvebot_game_ended")
        else:
            await endings.finish(notice)


def _blame(plugin: str, hook: str) -> None:
    log.exception("The plugin %s failed in %s.", plugin, hook, extra={"plugin": plugin})
