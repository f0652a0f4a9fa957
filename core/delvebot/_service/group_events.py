"""What happens to a whole group, and so to the table of each of its topics."""

from collections.abc import Callable
from functools import partial

from delvebot._contracts.incoming import Arrived, Chat, Incoming, Left, Moved
from delvebot._contracts.plugin import Player
from delvebot._model.table import Table
from delvebot._service.tables import TableService
from delvebot._store.chats import mark_of
from delvebot._tables import seating
from delvebot._tables.session import TableSession

_FORMER_IDS_KEPT = 20


async def arrived(service: TableService, arrival: Arrived) -> None:
    """The chat's own table is resumed at the desk."""
    for table, chat in await _tables_in(service, arrival.chat.group):
        if chat != arrival.chat and not arrival.chat.topic:
            await _change(service, arrival, table, seating.resume)


async def left(service: TableService, departure: Left) -> None:
    player = Player(departure.chat.network, departure.user_id)

    def leave(session: TableSession) -> None:
        seat = session.table.members.get(player)
        if seat and seat.chat and seat.chat.group == departure.chat.group:
            seating.leave(session, player)

    for table, _chat in await _tables_in(service, departure.chat.group):
        await _change(service, departure, table, leave)


async def moved(service: TableService, move: Moved) -> None:
    """Topics do not outlive an upgrade, so the new chat takes the first table that there is."""
    old, new = move.chat.group, move.to.group
    tables = await _tables_in(service, old)
    before = (await service.chats.look(old)).group.state
    while True:
        lookup = await service.chats.look(new)
        chat, group = lookup.chat.state, lookup.group.state
        if old.id not in group.former_ids:
            group.settings = before.settings | group.settings
            group.language = before.language or group.language
            first, *later = [*before.former_ids, old.id]
            group.former_ids = [first, *later[-_FORMER_IDS_KEPT:]]
        if any(venue == new for _table, venue in await _tables_in(service, new)):
            tables = []
        if tables:
            chat.table = tables[0][0].id
        if await service.chats.save(lookup):
            break
    for table, venue in tables[:1]:
        await _change(service, move, table, partial(seating.move_venue, old=venue, new=new))


async def _tables_in(service: TableService, group: Chat) -> list[tuple[Table, Chat]]:
    """Each open table with its chat, the topics' last."""
    linked = (await service.chats.look(group)).chat.state.table
    own = await service.tables.load(linked) if linked else None
    return [
        (table, chat)
        for table, _revision in [*filter(None, [own]), *await service.chats.noted_tables(group)]
        for chat in table.chats
        if table.is_open and chat.group == group
    ]


async def _change(
    service: TableService, incoming: Incoming, table: Table, change: Callable[[TableSession], None]
) -> None:
    async def if_open(session: TableSession) -> None:
        if session.table.is_open:
            change(session)

    await service.change(table.id, if_open, (incoming.chat, mark_of(incoming, table.id)))
