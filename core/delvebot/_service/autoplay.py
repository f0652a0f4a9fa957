"""What happens at a table without any input."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from delvebot._background.workers import Workers, think
from delvebot._contracts.incoming import Chat
from delvebot._model import steady_time
from delvebot._model.table import Reach, Table
from delvebot._store.errors import Outage
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.uptime import Uptime
from delvebot._tables import clock, playing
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
        reach = await self._reach_of(session) if clock.has_run_out(session) else "fine"
        clock.tick(session, reach)
        for _move in range(_COMPUTER_MOVES_A_COMMIT):
            if session.table.reach == "fine" and clock.has_run_out(session):
                clock.time_out(session)  # The next of those who were choosing at the same time.
            seat = session.computer_due
            if seat is None:
                break
            playing.choose(session, seat, await self._computer_move(session, seat))

    async def _reach_of(self, session: TableSession) -> Reach:
        """The best among the chats with players, since one network must not hold up another."""
        table = session.table
        if session.environment.was_lately_out(table_shard(table.id)):
            return "stalled"
        chats = set(map(table.chat_of, table.people))
        found = {await self._reach(table, chat) for chat in chats}
        if "fine" in found:
            return "stalled" if await self._awaits_a_board(session) else "fine"
        if "stalled" in found:
            return "stalled"
        return "fine" if table.is_refereed else "shut"

    async def _reach(self, table: Table, chat: Chat) -> Reach:
        with suppress(Outage):  # In a Cluster that key's node may be down, and this shard's up.
            if await self._uptime.is_deaf(chat.network):
                return "stalled"
        return await self._outbox.reach(Queue(table_shard(table.id), chat), steady_time.now())

    async def _awaits_a_board(self, session: TableSession) -> bool:
        """Whether a late player's choices are still queued, for a chat that is not failing."""
        table = session.table
        if session.is_hidden:
            return False  # The delay would tell whose board is late.
        for seat in (table.seats[number] for number in session.awaited_people):
            chat = table.chat_of(seat.player) if seat.player else table.home
            queue = Queue(table_shard(table.id), chat)
            delivered = (await self._outbox.shown(queue)).delivered
            prompt = delivered.prompt_of(table.id)
            has_seen = prompt and prompt.step >= seat.prompt
            if not (has_seen or delivered.failures) and await self._outbox.has_board_waiting(queue):
                return True
        return False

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
