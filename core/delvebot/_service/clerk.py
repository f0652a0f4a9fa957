"""Loads tables, stores their changes, and sets in motion what follows from a change."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random

from delvebot._contracts.game import EVERYONE, Event
from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._delivery.courier import Courier
from delvebot._store.chats import ChatStore
from delvebot._store.database import Commit, Database, Outcome
from delvebot._store.endings import Endings
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.tables import TableStore
from delvebot._store.uptime import Uptime
from delvebot._tables import clock
from delvebot._tables.house import House
from delvebot._tables.sitting import Sitting
from delvebot._tables.table import Reach, Table
from delvebot._tables.telling import Mail, tell
from delvebot._tasks import Tasks

log = logging.getLogger(__name__)

_COMPUTER_MOVES_A_COMMIT = 100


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

    async def _tend(self, table_id: str) -> None:
        if not await self.change(table_id, self._play_on):
            await self.tables.drop_timer(table_id)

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
        computers = self.house.plugins.computers(sitting.table.game)
        level = sitting.table.seats[seat].level or sitting.usual_level
        computer = computers.get(level, computers["random"])
        moves = sitting.game.moves(sitting.state, seat)
        random = Random(self.house.random.getrandbits(64))
        try:
            move = await asyncio.to_thread(computer.choose, sitting.view(seat), moves, random)
            if move not in moves:
                raise ValueError("its move is not legal")
        except Exception:
            log.exception("The %s computer of %s failed.", computer.level, computer.game)
            return random.choice(moves)
        return move

    def _announce(self, sitting: Sitting) -> None:
        for plugin, observe in self.house.plugins.implementations("event"):
            try:
                for event in sitting.news:
                    if isinstance(event, Event) and event.audience == EVERYONE:
                        observe(table=sitting.table.id, game=sitting.table.game, fact=event.fact)
            except Exception:
                log.exception("The plugin %s failed in delvebot_event.", plugin)
