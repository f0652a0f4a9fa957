"""Loads tables, stores their changes, and sets in motion what follows from a change."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from delvebot._background import metrics
from delvebot._background.tasks import Tasks
from delvebot._background.workers import think
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._delivery.courier import Courier
from delvebot._model.formats import Unreadable
from delvebot._model.table import Reach, Table
from delvebot._service.announcing import announce_endings, announce_events
from delvebot._store.chats import ChatStore
from delvebot._store.database import OUTAGES, Commit, Database, Outcome
from delvebot._store.endings import Endings
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.tables import TableStore
from delvebot._store.uptime import Uptime
from delvebot._tables import clock, failures
from delvebot._tables.environment import Environment
from delvebot._tables.posting import Mail, post_changes
from delvebot._tables.session import TableSession

log = logging.getLogger(__name__)

_COMPUTER_MOVES_A_COMMIT = 100
_MOST_FAILURES = 3
_UNREADABLE_SECONDS = 300  # Another process may be newer, or have the game.


@dataclass(frozen=True)
class TableService:
    environment: Environment
    database: Database
    courier: Courier
    tasks: Tasks

    @property
    def tables(self) -> TableStore:
        return TableStore(self.database)

    @property
    def outbox(self) -> Outbox:
        return self.courier.outbox

    @property
    def chats(self) -> ChatStore:
        return ChatStore(self.database)

    def session(self, table: Table, revision: int) -> TableSession:
        return TableSession(self.environment, table, revision)

    async def sit(self, table_id: str) -> TableSession | None:
        found = await self.tables.load(table_id)
        return found and self.session(*found)

    async def store(
        self,
        commit: Commit,
        shard: str,
        session: TableSession | None,
        mail: Mail,
        tapper: Player | None = None,
    ) -> Outcome:
        """One atomic commit: the table, its timer, its messages and its end."""
        if session and session.changed:
            clock.remind(session)
            post_changes(session, mail, tapper)
            session.table.downtime = self.environment.downtime
            self.tables.write(commit, session.table, session.revision, clock.wake_at(session))
            if session.ended:
                for plugin, _hook in self.environment.plugins.implementations("game_ended"):
                    Endings(self.database).add(commit, plugin, session.ending())
        elif session and mail.posts:
            # A board made from an older table must not be queued after a newer one.
            commit.expect(self.database.keys.table(session.table.id), session.revision)
        queues = {Queue(shard, chat): posts for chat, posts in mail.posts.items() if posts}
        for queue, posts in queues.items():
            self.outbox.post(commit, queue, posts, time.time())

        outcome = await self.database.commit(commit)
        if outcome is Outcome.STORED:
            for queue in queues:
                self.courier.wake(queue)
            if session and session.changed:
                self._announce(session)
                if session.computer_due is not None:
                    self.wake(session.table.id)
        return outcome

    def wake(self, table_id: str) -> None:
        self.tasks.start(table_id, lambda: self._do_due_work(table_id))

    def wake_endings(self, shard: str) -> None:
        announce = partial(announce_endings, self.environment.plugins, self.database, shard)
        self.tasks.start(("endings", shard), announce)

    async def change(
        self,
        table_id: str,
        work: Callable[[TableSession], Awaitable[None]],
        seen: tuple[Chat, bytes] | None = None,
    ) -> bool:
        """Work on a table, again if somebody else got in first. False if there is no such table."""
        shard = table_shard(table_id)
        while session := await self.sit(table_id):
            await work(session)
            session.changed = True  # At the least, its timer is set again.
            commit = Commit()
            if seen:
                commit.once(self.database.keys.seen(shard, seen[0]), seen[1])
            if await self.store(commit, shard, session, Mail()) is not Outcome.OUTDATED:
                return True
        return False

    async def set_aside(self, table_id: str) -> None:
        if session := await self.sit(table_id):
            await self.store(Commit(), table_shard(table_id), session, failures.set_aside(session))

    async def _do_due_work(self, table_id: str) -> None:
        about = {"table": table_id}
        try:
            if not await self.change(table_id, self._play_on):
                await self.tables.drop_timer(table_id)
        except Unreadable as why:
            log.warning("Leaving the table %s alone: %s.", table_id, why, extra=about)
            await self.tables.put_off_timer(table_id, self.environment.now() + _UNREADABLE_SECONDS)
        except OUTAGES:
            raise
        except Exception:
            log.exception("The table %s failed.", table_id, extra=about)
            if await self.tables.count_failure(table_id) >= _MOST_FAILURES:
                await self.set_aside(table_id)

    async def _play_on(self, session: TableSession) -> None:
        """Do what the table's clock asks for, and let computers move."""
        clock.tick(session, await self._reach(session) if clock.has_run_out(session) else "fine")
        for _move in range(_COMPUTER_MOVES_A_COMMIT):
            if (seat := session.computer_due) is None:
                break
            session.move(seat, await self._computer_move(session, seat))

    async def _reach(self, session: TableSession) -> Reach:
        """The best among the chats with players, since one network must not hold up another."""
        table, found = session.table, set[Reach]()
        for chat in {table.members[player].chat or table.home for player in table.people}:
            if await Uptime(self.database).is_deaf(chat.network):
                found.add("stalled")
            else:
                found.add(await self.outbox.reach(Queue(table_shard(table.id), chat), time.time()))
        return "fine" if "fine" in found else "stalled" if "stalled" in found else "shut"

    async def _computer_move(self, session: TableSession, seat: int) -> str:
        table, random = session.table, session.random
        level, seed = table.seats[seat].level or session.usual_level, random.getrandbits(64)
        try:
            return await self.environment.computer_workers.run(
                think, table.game, level, table.state, seat, seed
            )
        except Exception:
            what = "The %s computer of %s failed."
            log.exception(what, level, table.game, extra={"table": table.id, "game": table.game})
            return random.choice(session.game.moves(session.state, seat))

    def _announce(self, session: TableSession) -> None:
        metrics.MOVES.labels(session.table.game).inc(session.moves_made)
        if session.ended:
            metrics.GAMES.labels(session.table.game, session.table.phase).inc()
            self.wake_endings(table_shard(session.table.id))
        announce_events(session)
