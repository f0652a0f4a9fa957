"""Gathers what a game's last board shows beyond its position."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import dataclass

from delvebot._background.workers import Workers
from delvebot._contracts.game import Game
from delvebot._contracts.incoming import Chat
from delvebot._model.table import Table
from delvebot._records.retelling import ending_screen, summaries_by_round
from delvebot._setup.plugins import Plugins, log_plugin_failure
from delvebot._store.database import Database
from delvebot._store.errors import Outage
from delvebot._store.plugin_storage import PluginStorage
from delvebot._tables import results, viewing
from delvebot._tables.session import TableSession

log = logging.getLogger(__name__)

_REMARK_SECONDS = 2


@dataclass(frozen=True)
class Finishing:
    """A game's own ending, and the plugins' remarks. If one fails, the game ends without it."""

    _plugins: Plugins
    _database: Database
    _workers: Workers

    async def prepare(self, session: TableSession) -> None:
        await self.add_screen(session)
        await self._add_rounds(session)
        await self._add_remarks(session)

    async def add_screen(self, session: TableSession) -> None:
        is_played_out = session.table.forfeit_winners is None
        if session.ending_screen or not is_played_out or type(session.game).ending is Game.ending:
            return
        try:
            session.ending_screen = await self._workers.run(ending_screen, results.record(session))
        except Exception:
            game = session.table.game
            log.exception("The game %s failed to make its ending.", game, extra={"game": game})

    async def _add_rounds(self, session: TableSession) -> None:
        table = session.table
        if not (table.origin and table.origin.wants_rounds) or table.forfeit_winners is not None:
            return
        try:
            session.rounds = await self._workers.run(summaries_by_round, results.record(session))
        except Exception:
            log.exception("The game %s failed to replay.", table.game, extra={"game": table.game})

    async def _add_remarks(self, session: TableSession) -> None:
        for plugin, remark in self._plugins.implementations("remark"):
            storage = PluginStorage(self._database, plugin)
            try:
                async with asyncio.timeout(_REMARK_SECONDS):
                    ending = results.ending(session, plugin)
                    for lasting, chats in _readers(session.table).items():
                        if text := await remark(ending=ending, chat=lasting, storage=storage):
                            for chat in chats:
                                viewing.say_aside(session, chat, text)
            except Outage:
                raise
            except Exception:
                log_plugin_failure(plugin, "delvebot_remark")


def _readers(table: Table) -> dict[Chat, list[Chat]]:
    """Who reads the remarks for each group. Those who play in private read the home's."""
    readers = defaultdict[Chat, list[Chat]](list)
    for venue in table.venues:
        readers[venue.lasting].append(venue.chat)
    for chat in dict.fromkeys([table.home, *table.playing_chats]):
        if not table.is_in(chat):
            readers[table.opened_in.lasting].append(chat)
    return readers
