"""What happens to a whole group, and so to the table of each of its topics."""

from collections.abc import Callable
from functools import partial

from delvebot._contracts.incoming import Arrived, Chat, Incoming, Left, Moved
from delvebot._contracts.plugin import Player
from delvebot._model.table import Table
from delvebot._service.tables import Clerk
from delvebot._store.chats import mark_of
from delvebot._tables import seating
from delvebot._tables.session import Sitting

_FORMER_IDS_KEPT = 20


async def arrived(clerk: Clerk, arrival: Arrived) -> None:
    """The chat's own table is resumed at the desk."""
    for table, chat in await _tables_in(clerk, arrival.chat.group):
        if chat != arrival.chat and not arrival.chat.topic:
            await _change(clerk, arrival, table, seating.resume)


async def left(clerk: Clerk, departure: Left) -> None:
    player = Player(departure.chat.network, departure.user_id)

    def leave(sitting: Sitting) -> None:
        seat = sitting.table.members.get(player)
        if seat and seat.chat and seat.chat.group == departure.chat.group:
            seating.leave(sitting, player)

    for table, _chat in await _tables_in(clerk, departure.chat.group):
        await _change(clerk, departure, table, leave)


async def moved(clerk: Clerk, move: Moved) -> None:
    """Topics do not outlive an upgrade, so the new chat takes the first table that there is."""
    old, new = move.chat.group, move.to.group
    tables = await _tables_in(clerk, old)
    before = (await clerk.chats.look(old)).group.state
    while True:
        lookup = await clerk.chats.look(new)
        chat, group = lookup.chat.state, lookup.group.state
        if old.id not in group.former_ids:
            group.settings = before.settings | group.settings
            group.language = before.language or group.language
            first, *later = [*before.former_ids, old.id]
            group.former_ids = [first, *later[-_FORMER_IDS_KEPT:]]
        if any(venue == new for _table, venue in await _tables_in(clerk, new)):
            tables = []
        if tables:
            chat.table = tables[0][0].id
        if await clerk.chats.save(lookup):
            break
    for table, venue in tables[:1]:
        await _change(clerk, move, table, partial(seating.move_venue, old=venue, new=new))


async def _tables_in(clerk: Clerk, group: Chat) -> list[tuple[Table, Chat]]:
    """Each open table with its chat, the topics' last."""
    linked = (await clerk.chats.look(group)).chat.state.table
    own = await clerk.tables.load(linked) if linked else None
    return [
        (table, chat)
        for table, _revision in [*filter(None, [own]), *await clerk.chats.noted_tables(group)]
        for chat in table.chats
        if table.is_open and chat.group == group
    ]


async def _change(
    clerk: Clerk, incoming: Incoming, table: Table, change: Callable[[Sitting], None]
) -> None:
    async def if_open(sitting: Sitting) -> None:
        if sitting.table.is_open:
            change(sitting)

    await clerk.change(table.id, if_open, (incoming.chat, mark_of(incoming, table.id)))
