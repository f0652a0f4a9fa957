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
from delvebot._tables.environment import House
from delvebot._tables.posting import Mail, tell
from delvebot._tables.session import Sitting

log = logging.getLogger(__name__)

_COMPUTER_MOVES_A_COMMIT = 100
_MOST_FAILURES = 3
_UNREADABLE_SECONDS = 300  # Another process may be newer, or have the game.


@dataclass(frozen=True)
class Clerk:
    house: House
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

    def sitting(self, table: Table, revision: int) -> Sitting:
        return Sitting(self.house, table, revision)

    async def sit(self, table_id: str) -> Sitting | None:
        found = await self.tables.load(table_id)
        return found and self.sitting(*found)

    async def store(
        self,
        commit: Commit,
        shard: str,
        sitting: Sitting | None,
        mail: Mail,
        tapper: Player | None = None,
    ) -> Outcome:
        """One atomic commit: the table, its timer, its messages and its end."""
        if sitting and sitting.changed:
            clock.remind(sitting)
            tell(sitting, mail, tapper)
            sitting.table.downtime = self.house.downtime
            self.tables.write(commit, sitting.table, sitting.revision, clock.wake_at(sitting))
            if sitting.ended:
                for plugin, _hook in self.house.plugins.implementations("game_ended"):
                    Endings(self.database).add(commit, plugin, sitting.ending())
        elif sitting and mail.posts:
            # A board made from an older table must not be queued after a newer one.
            commit.expect(self.database.keys.table(sitting.table.id), sitting.revision)
        queues = {Queue(shard, chat): posts for chat, posts in mail.posts.items() if posts}
        for queue, posts in queues.items():
            self.outbox.post(commit, queue, posts, time.time())

        outcome = await self.database.commit(commit)
        if outcome is Outcome.STORED:
            for queue in queues:
                self.courier.wake(queue)
            if sitting and sitting.changed:
                self._announce(sitting)
                if sitting.computer_due is not None:
                    self.wake(sitting.table.id)
        return outcome

    def wake(self, table_id: str) -> None:
        self.tasks.start(table_id, lambda: self._tend(table_id))

    def wake_endings(self, shard: str) -> None:
        announce = partial(announce_endings, self.house.plugins, self.database, shard)
        self.tasks.start(("endings", shard), announce)

    async def change(
        self,
        table_id: str,
        work: Callable[[Sitting], Awaitable[None]],
        seen: tuple[Chat, bytes] | None = None,
    ) -> bool:
        """Work on a table, again if somebody else got in first. False if there is no such table."""
        shard = table_shard(table_id)
        while sitting := await self.sit(table_id):
            await work(sitting)
            sitting.changed = True  # At the least, its timer is set again.
            commit = Commit()
            if seen:
                commit.once(self.database.keys.seen(shard, seen[0]), seen[1])
            if await self.store(commit, shard, sitting, Mail()) is not Outcome.OUTDATED:
                return True
        return False

    async def set_aside(self, table_id: str) -> None:
        if sitting := await self.sit(table_id):
            await self.store(Commit(), table_shard(table_id), sitting, failures.set_aside(sitting))

    async def _tend(self, table_id: str) -> None:
        about = {"table": table_id}
        try:
            if not await self.change(table_id, self._play_on):
                await self.tables.drop_timer(table_id)
        except Unreadable as why:
            log.warning("Leaving the table %s alone: %s.", table_id, why, extra=about)
            await self.tables.put_off_timer(table_id, self.house.now() + _UNREADABLE_SECONDS)
        except OUTAGES:
            raise
        except Exception:
            log.exception("The table %s failed.", table_id, extra=about)
            if await self.tables.count_failure(table_id) >= _MOST_FAILURES:
                await self.set_aside(table_id)

    async def _play_on(self, sitting: Sitting) -> None:
        """Do what the table's clock asks for, and let computers move."""
        clock.tick(sitting, await self._reach(sitting) if clock.has_run_out(sitting) else "fine")
        for _move in range(_COMPUTER_MOVES_A_COMMIT):
            if (seat := sitting.computer_due) is None:
                break
            sitting.move(seat, await self._computer_move(sitting, seat))

    async def _reach(self, sitting: Sitting) -> Reach:
        """The best among the chats with players, since one network must not hold up another."""
        table, found = sitting.table, set[Reach]()
        for chat in {table.members[player].chat or table.home for player in table.people}:
            if await Uptime(self.database).is_deaf(chat.network):
                found.add("stalled")
            else:
                found.add(await self.outbox.reach(Queue(table_shard(table.id), chat), time.time()))
        return "fine" if "fine" in found else "stalled" if "stalled" in found else "shut"

    async def _computer_move(self, sitting: Sitting, seat: int) -> str:
        table, random = sitting.table, self.house.random
        level, seed = table.seats[seat].level or sitting.usual_level, random.getrandbits(64)
        try:
            return await self.house.thinkers.run(think, table.game, level, table.state, seat, seed)
        except Exception:
            what = "The %s computer of %s failed."
            log.exception(what, level, table.game, extra={"table": table.id, "game": table.game})
            return random.choice(sitting.game.moves(sitting.state, seat))

    def _announce(self, sitting: Sitting) -> None:
        metrics.MOVES.labels(sitting.table.game).inc(sitting.moves_made)
        if sitting.ended:
            metrics.GAMES.labels(sitting.table.game, sitting.table.phase).inc()
            self.wake_endings(table_shard(sitting.table.id))
        announce_events(sitting)
