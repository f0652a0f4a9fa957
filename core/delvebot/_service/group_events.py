"""What happens to a whole group, and so to its tables and to those that its people are at."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from delvebot._background.retries import answer_to
from delvebot._contracts.incoming import Arrived, Chat, Incoming, Left, Moved, Tapped
from delvebot._contracts.results import Player
from delvebot._contracts.transport import Transport
from delvebot._live.links import Links
from delvebot._model.chats import GroupState, private_chat
from delvebot._model.formats import Unreadable
from delvebot._model.table import Table
from delvebot._service.people_hooks import PeopleHooks
from delvebot._service.routing import table_named_by
from delvebot._service.tables import TableService
from delvebot._store.chats import ChatStore, mark_of
from delvebot._tables import seating, viewing
from delvebot._tables.session import TableSession


@dataclass(frozen=True)
class GroupEvents:
    """Handles the bot's arrival, a person's departure, and a group's new id."""

    _chats: ChatStore
    _people: PeopleHooks
    _service: TableService
    _links: Links

    async def handle(self, transport: Transport, incoming: Incoming) -> None:
        match incoming:
            case Arrived():
                await self._arrived(incoming)
            case Left():
                await self._left(transport, incoming)
            case Moved():
                await self._moved(incoming)

    async def follow_button(self, incoming: Incoming, found: TableSession | None) -> bool:
        """When topics are turned off, a topic's board turns up in the group. True if it follows."""
        chat = incoming.chat
        named = table_named_by(incoming)
        if not named or chat.topic or chat.private or (found and found.table.id == named):
            return False
        assert isinstance(incoming, Tapped)
        tapper = Player(chat.network, incoming.user.id)
        for table, topic in await self._boards_in(chat):
            if table.id == named and topic.topic and tapper in table.members:
                return await self._moved(Moved(incoming.id, topic, chat))
        return False

    async def _arrived(self, arrival: Arrived) -> None:
        """The chat's own table is resumed by `dispatch`, which also greets."""
        for table, chat in await self._boards_in(arrival.chat.group):
            if chat != arrival.chat and not arrival.chat.topic:
                await self._change(arrival, table, seating.resume)

    async def _left(self, transport: Transport, departure: Left) -> None:
        group = departure.chat.group
        player = Player(group.network, departure.user_id)

        def leave(session: TableSession) -> None:
            seat = session.table.members.get(player)
            if seat and seat.chat and seat.chat.group == group:
                # Or an admin could win a game by throwing the rival out of the group.
                is_unfair = departure.removed and session.is_rated
                (seating.kick if is_unfair else seating.leave)(session, player)
            elif not seat:
                viewing.turn_out_onlooker(session, player)

        def ban(session: TableSession) -> None:
            if session.table.seats_of(player):
                seating.kick(session, player)

        await self._links.leave_group(player, group)  # Before any window is shown what follows.
        for table in await self._chats.tables_of(group):
            seat = table.members.get(player)
            is_guest = seat and seat.chat and seat.chat.group != group == table.home.group
            is_banned = is_guest and await answer_to(partial(transport.is_banned, group, player.id))
            await self._change(departure, table, ban if is_banned else leave)
        await self._leave_past_tables(departure, player)
        await self._links.leave_group(player, group)  # Their seat may have brought it back.
        await self._people.left(group, player.id)

    async def _leave_past_tables(self, departure: Left, player: Player) -> None:
        """A rematch leads back to the group, and a contest's table lets them watch the others."""
        group = departure.chat.group
        own = private_chat(player)

        async def part(session: TableSession) -> None:
            seating.part_from_group(session, player)

        noted = [table.id for table, _revision in await self._chats.noted_tables(own)]
        on_board = (await self._chats.look(departure.chat)).chat.state.table
        for table_id in dict.fromkeys([*noted, *await self._chats.ended_tables(own), on_board]):
            with suppress(Unreadable):
                session = await self._service.load(table_id)
                if session is None or (session.table.is_open and player in session.table.members):
                    continue
                table = session.table
                groups = {table.home.group, *(s.chat.group for s in table.seats if s.chat)}
                if table.is_refereed and group in groups:
                    await self._chats.forget_table(own, table_id)
                seat = table.members.get(player)
                if seat and seat.chat and seat.chat.group == group:
                    await self._service.change(table_id, part)

    async def _moved(self, move: Moved) -> bool:
        """Topics do not outlive an upgrade, so the new chat takes the first table that there is."""
        old = move.chat.group
        new = move.to.group
        boards = await self._boards_in(old)
        following = [(table, chat) for table, chat in boards if old != new or chat == move.chat][:1]
        former = (await self._chats.look(old)).group.state
        while True:
            lookup = await self._chats.look(new)
            if old != new:
                _inherit(lookup.group.state, former, old.id)
            if any(chat == new for _table, chat in await self._boards_in(new)):
                following = []
            for table, _chat in following:
                lookup.chat.state.table = table.id
            if await self._chats.save(lookup):
                break
        if old != new:
            await self._move_group(move, {table.id: chat for table, chat in following})
        elif following:
            change = partial(seating.move_chat, old=move.chat, new=new)
            await self._change(move, following[0][0], change)
        return bool(following)

    async def _move_group(self, move: Moved, boards: dict[str, Chat]) -> None:
        old = move.chat.group
        new = move.to.group
        for table in await self._chats.tables_of(old):
            await self._chats.note_table(new, table.id)
            change = partial(seating.move_group, old=old, new=new, keeps_board=boards.get(table.id))
            await self._change(move, table, change)
        await self._chats.note_successor(old, new.id)

    async def _boards_in(self, group: Chat) -> list[tuple[Table, Chat]]:
        """Each open table that the group shows, with its chat, the topics' last."""
        tables = await self._chats.tables_of(group)
        return [(table, chat) for table in tables for chat in table.chats if chat.group == group]

    async def _change(
        self, incoming: Incoming, table: Table, change: Callable[[TableSession], None]
    ) -> None:
        async def if_open(session: TableSession) -> None:
            if session.table.is_open:
                change(session)

        await self._service.change(table.id, if_open, (incoming.chat, mark_of(incoming, table.id)))


def _inherit(new: GroupState, old: GroupState, old_id: str) -> None:
    """News of a chain can come out of order. Plugins know the group by its first id of all."""
    if old.former_ids and old.former_ids[0] not in new.former_ids:
        new.former_ids = []
    new.inherit(old, old_id)
