"""Takes each input to its table, and stores what it did exactly once."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from delvebot._background import metrics
from delvebot._background.tasks import backoff
from delvebot._commands import dispatch
from delvebot._commands.context import CommandContext
from delvebot._contracts.incoming import Arrived, Chat, Incoming, Left, Moved, Said, Tapped, User
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Answer, Transport
from delvebot._model.table import ChatState, GroupState
from delvebot._service import failures, group_events, routing
from delvebot._service.tables import TableService
from delvebot._store.chats import Lookup, mark_of
from delvebot._store.database import OUTAGES, Commit, Outcome
from delvebot._store.keys import chat_shard, table_shard
from delvebot._store.outbox import Queue
from delvebot._tables.buttons import Tap
from delvebot._words import fitting
from delvebot._words.wording import plain

_BRIEF_ANSWER = 60


@dataclass
class InputHandler:
    service: TableService
    closed: bool = False
    _busy: int = 0

    async def receive(self, transport: Transport, incoming: Incoming) -> Answer:
        if self.closed:
            await asyncio.Future()  # Left unacknowledged, it goes to the next process.
        self._busy += 1
        try:
            with metrics.LATENCY.labels(transport.network).time():
                async with self.service.tasks.in_turn(incoming.chat.group):
                    return await self._retry_outages(transport, incoming)
        finally:
            self._busy -= 1

    async def close(self, grace: float) -> None:
        """Take no more inputs, and give those in hand a moment to be stored."""
        self.closed, deadline = True, time.monotonic() + grace
        while self._busy and time.monotonic() < deadline:  # noqa: ASYNC110 (once, at the end)
            await asyncio.sleep(0.02)

    async def allows(self, chat: Chat, user_id: str) -> bool:
        """Someone who sits at a table may open a private chat, for their secrets."""
        group = (await self.service.chats.look(chat)).group.state
        if self.service.environment.config.lists([chat.id, *group.former_ids], user_id):
            return True
        tables = await self.service.chats.noted_tables(chat) if chat.private else []
        return any(Player(chat.network, user_id) in table.members for table, _revision in tables)

    async def _retry_outages(self, transport: Transport, incoming: Incoming) -> Answer:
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
                    await group_events.left(self.service, incoming)
                    return Answer()
                case Moved():
                    await group_events.moved(self.service, incoming)
                    return Answer()
                case Arrived():
                    await group_events.arrived(self.service, incoming)
            while (answer := await self._attempt(transport, incoming)) is None:
                pass  # Somebody else changed the table first: look again.
            return answer
        except OUTAGES:
            raise
        except Exception as error:
            context = self._visit(transport, incoming, ChatState(), GroupState())
            await failures.explain(self.service, context, incoming, error)
            await self._store(context, incoming, Commit())
            return _answer(context)

    async def _attempt(self, transport: Transport, incoming: Incoming) -> Answer | None:
        lookup = await self.service.chats.look(incoming.chat, mark_of(incoming))
        if lookup.seen:
            return Answer()
        context = self._visit(transport, incoming, lookup.chat.state, lookup.group.state)
        tap = Tap.parse(incoming.data) if isinstance(incoming, Tapped) else None
        typed = incoming.text[: dispatch.LONGEST_COMMAND] if isinstance(incoming, Said) else ""
        named, text = (tap.table, tap.move) if tap else ("", typed)
        found = await routing.tables_for(self.service, incoming.chat, lookup, named, text)
        context.session, context.candidates = (found[0], []) if len(found) == 1 else (None, found)
        await dispatch.handle(context, incoming, tap)
        if not (context.session or context.mail.posts):
            return _answer(context)
        if (commit := await self._link(context, incoming, lookup, named)) is None:
            return None
        outcome = await self._store(context, incoming, commit)
        if context.sat_down and context.at_table().game.has_secrets:
            self.service.tasks.start(
                context.player, partial(_open_private, transport, context.user.id)
            )
        return {Outcome.STORED: _answer(context), Outcome.REPEATED: Answer()}.get(outcome)

    def _visit(
        self, transport: Transport, incoming: Incoming, chat: ChatState, group: GroupState
    ) -> CommandContext:
        return CommandContext(
            self.service.environment,
            self.service.database,
            transport,
            time.time(),
            incoming.chat,
            chat,
            group,
            _sender(incoming),
            popups=isinstance(incoming, Tapped) and transport.can.popup > 0,
        )

    async def _link(
        self, context: CommandContext, incoming: Incoming, lookup: Lookup, named_table: str
    ) -> Commit | None:
        """The chat's part of the commit. For a table in another shard it is stored beforehand."""
        chat, session = context.chat, context.session
        if not session or table_shard(session.table.id) == chat_shard(chat):
            return lookup.changes()
        if named_table != session.table.id and (session.changed or context.mail.posts):
            await self.service.chats.pin_route(chat, mark_of(incoming), session.table.id)
        return Commit() if await self.service.chats.save(lookup) else None

    async def _store(self, context: CommandContext, incoming: Incoming, commit: Commit) -> Outcome:
        service, chat, session = self.service, context.chat, context.session
        shard = table_shard(session.table.id) if session else chat_shard(chat)
        commit.once(service.database.keys.seen(shard, chat), mark_of(incoming))
        if isinstance(incoming, Said) and context.can.edits:
            service.outbox.count_talk(commit, Queue(shard, chat))
        return await service.store(
            commit, shard, session, context.mail, context.player if context.popups else None
        )


async def _open_private(transport: Transport, user_id: str) -> None:
    with suppress(Exception):  # The first secret tries again, and tells the player if it fails.
        await transport.open_private(user_id)


def _sender(incoming: Incoming) -> User | None:
    return incoming.user if isinstance(incoming, Said | Tapped | Arrived) else None


def _answer(context: CommandContext) -> Answer:
    if context.mail.popup:
        return Answer(context.mail.popup, alert=True)
    if not context.toast:
        return Answer()
    text = plain(fitting.split([Span(context.toast)], context.can.popup)[0])
    return Answer(text, alert=len(text) > _BRIEF_ANSWER)
