"""Takes each input to its table, and stores what it did exactly once."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from delvebot._background import metrics
from delvebot._background.tasks import backoff
from delvebot._commands import dispatch
from delvebot._commands.context import Visit
from delvebot._contracts.incoming import Arrived, Chat, Incoming, Left, Moved, Said, Tapped, User
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Answer, Transport
from delvebot._model.table import ChatState, GroupState
from delvebot._service import failures, group_events, routing
from delvebot._service.tables import Clerk
from delvebot._store.chats import Lookup, mark_of
from delvebot._store.database import OUTAGES, Commit, Outcome
from delvebot._store.keys import chat_shard, table_shard
from delvebot._store.outbox import Queue
from delvebot._tables.buttons import Tap
from delvebot._words import fitting
from delvebot._words.wording import plain

_BRIEF_ANSWER = 60


@dataclass
class Desk:
    clerk: Clerk
    closed: bool = False
    _busy: int = 0

    async def receive(self, transport: Transport, incoming: Incoming) -> Answer:
        if self.closed:
            await asyncio.Future()  # Left unacknowledged, it goes to the next process.
        self._busy += 1
        try:
            with metrics.LATENCY.labels(transport.network).time():
                async with self.clerk.tasks.in_turn(incoming.chat.group):
                    return await self._persevere(transport, incoming)
        finally:
            self._busy -= 1

    async def close(self, grace: float) -> None:
        """Take no more inputs, and give those in hand a moment to be stored."""
        self.closed, deadline = True, time.monotonic() + grace
        while self._busy and time.monotonic() < deadline:  # noqa: ASYNC110 (once, at the end)
            await asyncio.sleep(0.02)

    async def allows(self, chat: Chat, user_id: str) -> bool:
        """Someone who sits at a table may open a private chat, for their secrets."""
        group = (await self.clerk.chats.look(chat)).group.state
        if self.clerk.house.config.lists([chat.id, *group.former_ids], user_id):
            return True
        tables = await self.clerk.chats.noted_tables(chat) if chat.private else []
        return any(Player(chat.network, user_id) in table.members for table, _revision in tables)

    async def _persevere(self, transport: Transport, incoming: Incoming) -> Answer:
        failures = 0
        while True:
            try:
                return await self._settle(transport, incoming)
            except OUTAGES:
                failures += 1
                await asyncio.sleep(backoff(min(failures, 3)))

    async def _settle(self, transport: Transport, incoming: Incoming) -> Answer:
        try:
            match incoming:
                case Left():
                    await group_events.left(self.clerk, incoming)
                    return Answer()
                case Moved():
                    await group_events.moved(self.clerk, incoming)
                    return Answer()
                case Arrived():
                    await group_events.arrived(self.clerk, incoming)
            while (answer := await self._attempt(transport, incoming)) is None:
                pass  # Somebody else changed the table first: look again.
            return answer
        except OUTAGES:
            raise
        except Exception as error:
            visit = self._visit(transport, incoming, ChatState(), GroupState())
            await failures.explain(self.clerk, visit, incoming, error)
            await self._store(visit, incoming, Commit())
            return _answer(visit)

    async def _attempt(self, transport: Transport, incoming: Incoming) -> Answer | None:
        lookup = await self.clerk.chats.look(incoming.chat, mark_of(incoming))
        if lookup.seen:
            return Answer()
        visit = self._visit(transport, incoming, lookup.chat.state, lookup.group.state)
        tap = Tap.parse(incoming.data) if isinstance(incoming, Tapped) else None
        typed = incoming.text[: dispatch.LONGEST_COMMAND] if isinstance(incoming, Said) else ""
        named, text = (tap.table, tap.move) if tap else ("", typed)
        found = await routing.tables_for(self.clerk, incoming.chat, lookup, named, text)
        visit.sitting, visit.rivals = (found[0], []) if len(found) == 1 else (None, found)
        await dispatch.handle(visit, incoming, tap)
        if not (visit.sitting or visit.mail.posts):
            return _answer(visit)
        if (commit := await self._link(visit, incoming, lookup, named)) is None:
            return None
        outcome = await self._store(visit, incoming, commit)
        if visit.sat_down and visit.at_table().game.has_secrets:
            self.clerk.tasks.start(visit.player, partial(_open_private, transport, visit.user.id))
        return {Outcome.STORED: _answer(visit), Outcome.REPEATED: Answer()}.get(outcome)

    def _visit(
        self, transport: Transport, incoming: Incoming, chat: ChatState, group: GroupState
    ) -> Visit:
        return Visit(
            self.clerk.house,
            self.clerk.database,
            transport,
            time.time(),
            incoming.chat,
            chat,
            group,
            _sender(incoming),
            popups=isinstance(incoming, Tapped) and transport.can.popup > 0,
        )

    async def _link(
        self, visit: Visit, incoming: Incoming, lookup: Lookup, named_table: str
    ) -> Commit | None:
        """The chat's part of the commit. For a table in another shard it is stored beforehand."""
        chat, sitting = visit.chat, visit.sitting
        if not sitting or table_shard(sitting.table.id) == chat_shard(chat):
            return lookup.changes()
        if named_table != sitting.table.id and (sitting.changed or visit.mail.posts):
            await self.clerk.chats.pin_route(chat, mark_of(incoming), sitting.table.id)
        return Commit() if await self.clerk.chats.save(lookup) else None

    async def _store(self, visit: Visit, incoming: Incoming, commit: Commit) -> Outcome:
        clerk, chat, sitting = self.clerk, visit.chat, visit.sitting
        shard = table_shard(sitting.table.id) if sitting else chat_shard(chat)
        commit.once(clerk.database.keys.seen(shard, chat), mark_of(incoming))
        if isinstance(incoming, Said) and visit.can.edits:
            clerk.outbox.count_talk(commit, Queue(shard, chat))
        return await clerk.store(
            commit, shard, sitting, visit.mail, visit.player if visit.popups else None
        )


async def _open_private(transport: Transport, user_id: str) -> None:
    with suppress(Exception):  # The first secret tries again, and tells the player if it fails.
        await transport.open_private(user_id)


def _sender(incoming: Incoming) -> User | None:
    return incoming.user if isinstance(incoming, Said | Tapped | Arrived) else None


def _answer(visit: Visit) -> Answer:
    if visit.mail.popup:
        return Answer(visit.mail.popup, alert=True)
    if not visit.toast:
        return Answer()
    text = plain(fitting.split([Span(visit.toast)], visit.can.popup)[0])
    return Answer(text, alert=len(text) > _BRIEF_ANSWER)
