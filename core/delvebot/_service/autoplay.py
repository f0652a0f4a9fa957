"""What happens at a table without any input."""

import logging
import time
from dataclasses import dataclass

from delvebot._background.workers import Workers, think
from delvebot._contracts.incoming import Chat
from delvebot._model.table import Reach, Table
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.uptime import Uptime
from delvebot._tables import clock
from delvebot._tables.session import TableSession

log = logging.getLogger(__name__)

_COMPUTER_MOVES_A_COMMIT = 100


@dataclass(frozen=True)
class Autoplay:
    """Runs a table's clock, and makes its computers' moves."""

    _workers: Workers
    _outbox: Outbox
    _uptime: Uptime

    async def play_on(self, session: TableSession) -> None:
        reach = await self._best_reach(session.table) if clock.has_run_out(session) else "fine"
        clock.tick(session, reach)
        for _move in range(_COMPUTER_MOVES_A_COMMIT):
            if clock.has_run_out(session):
                clock.time_out(session)  # The next of those who were choosing at the same time.
            seat = session.computer_due
            if seat is None:
                break
            session.move(seat, await self._computer_move(session, seat))

    async def _best_reach(self, table: Table) -> Reach:
        """The best among the chats with players, since one network must not hold up another."""
        chats = {table.members[player].chat or table.home for player in table.people}
        found = {await self._reach(table, chat) for chat in chats}
        if "fine" in found:
            return "fine"
        return "stalled" if "stalled" in found else "shut"

    async def _reach(self, table: Table, chat: Chat) -> Reach:
        if await self._uptime.is_deaf(chat.network):
            return "stalled"
        return await self._outbox.reach(Queue(table_shard(table.id), chat), time.time())

    async def _computer_move(self, session: TableSession, seat: int) -> str:
        table = session.table
        level = table.seats[seat].level or session.usual_level
        seed = session.random.getrandbits(64)
        try:
            return await self._workers.run(think, table.game, level, table.state, seat, seed)
        except Exception:
            what = "The %s computer of %s failed."
            log.exception(what, level, table.game, extra={"table": table.id, "game": table.game})
            return session.random.choice(session.moves(seat))
