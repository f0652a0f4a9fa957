"""Tells plugins what has happened at the tables."""

import asyncio
from functools import partial

from delvebot._background.tasks import Tasks
from delvebot._contracts.game import EVERYONE, Event
from delvebot._setup.plugins import Plugins, log_plugin_failure
from delvebot._store.database import Commit, Database
from delvebot._store.endings import RETRY_SECONDS, Endings, Notice
from delvebot._store.errors import Outage
from delvebot._store.plugin_storage import PluginStorage
from delvebot._tables import results
from delvebot._tables.session import TableSession


class Announcer:
    """Calls the hooks for events, which may be missed, and for games' ends, which may not."""

    def __init__(self, plugins: Plugins, database: Database, tasks: Tasks) -> None:
        self._tasks = tasks
        self._plugins = plugins
        self._database = database
        self._endings = Endings(database)

    def announce_events(self, session: TableSession) -> None:
        table = session.table
        for plugin, observe in self._plugins.implementations("event"):
            try:
                for event in session.news:
                    if isinstance(event, Event) and event.audience == EVERYONE:
                        observe(table=table.id, game=table.game, fact=event.fact)
            except Exception:
                log_plugin_failure(plugin, "delvebot_event")

    def add_ending(self, commit: Commit, session: TableSession) -> None:
        for plugin, _hook in self._plugins.implementations("game_ended"):
            self._endings.add(commit, plugin, results.ending(session))

    async def announce_endings(self, shard: str) -> None:
        for notice in await self._endings.claim(shard):
            self._tasks.start((shard, notice.entry), partial(self._announce, notice))

    async def _announce(self, notice: Notice) -> None:
        """A plugin hears of one chat's games in order, and one that hangs delays nothing else."""
        hook = dict(self._plugins.implementations("game_ended")).get(notice.plugin)
        try:
            if hook:
                storage = PluginStorage(self._database, notice.plugin)
                in_order = self._tasks.in_turn((notice.plugin, notice.ending.chats[:1]))
                async with in_order, asyncio.timeout(RETRY_SECONDS):
                    await hook(ending=notice.ending, storage=storage)
        except Outage:
            raise
        except Exception:
            log_plugin_failure(notice.plugin, "delvebot_game_ended")
        else:
            if hook or notice.is_old:  # Until then, another process may have the plugin.
                await self._endings.finish(notice)
