"""Tells plugins what has happened at the tables."""

import asyncio

from delvebot._contracts.game import EVERYONE, Event
from delvebot._setup.plugins import Plugins, log_plugin_failure
from delvebot._store.database import OUTAGES, Database
from delvebot._store.endings import RETRY_SECONDS, Endings
from delvebot._store.plugin_storage import PluginStorage
from delvebot._tables.session import TableSession


def announce_events(session: TableSession) -> None:
    for plugin, observe in session.environment.plugins.implementations("event"):
        try:
            for event in session.news:
                if isinstance(event, Event) and event.audience == EVERYONE:
                    observe(table=session.table.id, game=session.table.game, fact=event.fact)
        except Exception:
            log_plugin_failure(plugin, "delvebot_event")


async def announce_endings(plugins: Plugins, database: Database, shard: str) -> None:
    endings, hooks = Endings(database), dict(plugins.implementations("game_ended"))
    for notice in await endings.claim(shard):
        try:
            if hook := hooks.get(notice.plugin):
                async with asyncio.timeout(RETRY_SECONDS):
                    await hook(ending=notice.ending, storage=PluginStorage(database, notice.plugin))
        except OUTAGES:
            raise
        except Exception:
            log_plugin_failure(notice.plugin, "delvebot_game_ended")
        else:
            if hook or notice.is_old:  # Until then, another process may have the plugin.
                await endings.finish(notice)
