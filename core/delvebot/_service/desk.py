"""Takes each input to its table, and stores what it did exactly once."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count

from msgspec import structs

from delvebot._commands import dispatch, looking
from delvebot._commands.visit import Visit
from delvebot._contracts.incoming import Arrived, Incoming, Said, Tapped, User
from delvebot._contracts.plugin import Player
from delvebot._contracts.text import Span
from delvebot._contracts.transport import Answer, Transport
from delvebot._delivery import fitting
from delvebot._service.clerk import Clerk
from delvebot._store.database import OUTAGES, Commit, Outcome
from delvebot._store.formats import NewerFormat
from delvebot._store.keys import chat_name, chat_shard, table_shard
from delvebot._store.outbox import Queue
from delvebot._store.tables import Lookup, mark_of
from delvebot._tables.buttons import Tap
from delvebot._tables.sitting import MissingGame, Sitting
from delvebot._tables.table import ChatState
from delvebot._tables.telling import tell
from delvebot._tasks import backoff
from delvebot._wording import _, plain

log = logging.getLogger(__name__)

_BRIEF_ANSWER = 60


@dataclass(frozen=True)
class Desk:
    clerk: Clerk

    async def receive(self, transport: Transport, incoming: Incoming) -> Answer:
        async with self.clerk.tasks.in_turn(incoming.chat):
            for failures in count():
                try:
                    return await self._settle(transport, incoming)
                except OUTAGES:
                    await asyncio.sleep(backoff(min(failures, 3)))
        raise AssertionError("count() has no end")

    async def _settle(self, transport: Transport, incoming: Incoming) -> Answer:
        try:
            while (answer := await self._attempt(transport, incoming)) is None:
                pass  # Somebody else changed the table first: look again.
            return answer
        except OUTAGES:
            raise
        except (NewerFormat, MissingGame) as error:
            log.warning("Leaving the table in %s alone: %s.", chat_name(incoming.chat), error)
            why = _("This table needs a newer bot or a missing game. I have left it untouched.")
        except Exception:
            log.exception("Setting aside an input from %s.", chat_name(incoming.chat))
            why = _("Something went wrong, and nothing was changed. The bot's log says what.")
        visit = self._visit(transport, incoming, ChatState(), None)
        if not isinstance(incoming, Said) or dispatch.is_meant(visit, incoming):
            visit.refuse(why)
        await self._store(visit, incoming, Lookup(ChatState(), 0, seen=False, route=""))
        return _answer(visit)

    async def _attempt(self, transport: Transport, incoming: Incoming) -> Answer | None:
        lookup = await self.clerk.tables.look(incoming.chat, mark_of(incoming))
        if lookup.seen:
            return Answer()
        tap = Tap.parse(incoming.data) if isinstance(incoming, Tapped) else None
        sitting = await self._sitting(incoming, lookup, tap)
        visit = self._visit(transport, incoming, structs.replace(lookup.state), sitting)
        match incoming:
            case Tapped():
                await dispatch.answer(visit, dispatch.tapped(visit, tap))
            case Said():
                await dispatch.answer(visit, dispatch.said(visit, incoming))
            case Arrived():
                await dispatch.answer(visit, looking.start(visit, ""))
        if visit.sitting:
            tell(visit.sitting, visit.mail, visit.player if visit.popups else None)
        elif not visit.mail.posts:
            return _answer(visit)
        outcome = await self._store(visit, incoming, lookup)
        if visit.sat_down and visit.at_table().game.has_secrets:
            self.clerk.tasks.start(visit.player, partial(_open_private, transport, visit.user.id))
        return {Outcome.STORED: _answer(visit), Outcome.REPEATED: Answer()}.get(outcome)

    def _visit(
        self, transport: Transport, incoming: Incoming, state: ChatState, sitting: Sitting | None
    ) -> Visit:
        return Visit(
            self.clerk.house,
            self.clerk.tables,
            transport,
            time.time(),
            incoming.chat,
            state,
            _sender(incoming),
            sitting,
            popups=isinstance(incoming, Tapped) and transport.can.popup > 0,
        )

    async def _sitting(self, incoming: Incoming, lookup: Lookup, tap: Tap | None) -> Sitting | None:
        """The table that an input is about."""
        chat, clerk = incoming.chat, self.clerk
        owner = Player(chat.network, chat.id) if chat.private else None
        if table_id := lookup.route or (tap and tap.table):
            named = await clerk.sit(table_id)
            allowed = named and (named.table.is_in(chat) or (owner and named.table.seats_of(owner)))
            return named if allowed else None
        own = await clerk.sit(lookup.state.table) if lookup.state.table else None
        if owner is None:
            return own

        def claim(sitting: Sitting) -> tuple[bool, bool, bool, float]:
            table = sitting.table
            waits = bool(set(table.seats_of(owner)) & set(sitting.awaited))
            return waits, table.is_open, table.is_in(chat), table.waiting_since

        if (isinstance(incoming, Said) and dispatch.opens_table(incoming.text)) or tap:
            return own
        seated = [clerk.sitting(*found) for found in await clerk.tables.seats(chat)]
        mine = [sitting for sitting in seated if sitting.table.seats_of(owner)]
        return max([*mine, *filter(None, [own])], key=claim, default=None)

    async def _store(self, visit: Visit, incoming: Incoming, lookup: Lookup) -> Outcome:
        clerk, chat, sitting, mark = self.clerk, visit.chat, visit.sitting, mark_of(incoming)
        shard = table_shard(sitting.table.id) if sitting else chat_shard(chat)
        if sitting and shard != chat_shard(chat) and isinstance(incoming, Said):
            await clerk.tables.pin_route(chat, mark, sitting.table.id)
        commit = Commit()
        commit.once(clerk.database.keys.seen(shard, chat), mark)
        if visit.chat_state != lookup.state:
            clerk.tables.write_chat(commit, chat, visit.chat_state, lookup.revision)
        if isinstance(incoming, Said) and visit.can.edits:
            clerk.outbox.count_talk(commit, Queue(shard, chat))
        return await clerk.store(commit, shard, sitting, visit.mail)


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
