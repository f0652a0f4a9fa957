"""Finds the table that an input is about."""

from delvebot._contracts.incoming import Chat
from delvebot._contracts.plugin import Player
from delvebot._service.tables import TableService
from delvebot._store.chats import Lookup
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold

# In private these are about the private chat, though its owner sits in a group's game.
_OPENING = ("new", "again", "settings", "language")
_WITH_A_CODE = ("join", "start")
_IN_THE_LOBBY = ("addbot", "addseat", "begin", "option")


async def tables_for(
    service: TableService, chat: Chat, lookup: Lookup, named_table: str, text: str
) -> list[TableSession]:
    """More than one only in private, where a player at several tables must be asked."""
    owner = Player(chat.network, chat.id) if chat.private else None
    if table_id := lookup.route or named_table:
        named = await service.sit(table_id)
        if named and (named.table.is_in(chat) or owner in named.table.members):
            return [named]
    linked = await service.sit(lookup.chat.state.table) if lookup.chat.state.table else None
    own = [linked] if linked and linked.table.is_in(chat) else []
    if owner is None or named_table:
        return own
    command, _space, words = fold(text).partition(" ")
    in_lobby = command in _IN_THE_LOBBY and any(s.table.phase == "lobby" for s in own)
    if command in _OPENING or in_lobby or (command in _WITH_A_CODE and words):
        return own

    games, found = service.environment.plugins.games, await service.chats.noted_tables(chat)
    noted = [service.session(table, revision) for table, revision in found if table.game in games]
    tables = own + [s for s in noted if owner in s.table.members and not s.table.is_in(chat)]
    if command == "at":
        return [s for s in tables if s.table.tag == words.partition(" ")[0]][:1]

    def claim(session: TableSession) -> tuple[bool, bool, bool]:
        table = session.table
        waits = not table.paused and bool(set(table.seats_of(owner)) & set(session.awaited))
        return waits, table.is_open, not waits and table.is_in(chat)

    best = max(map(claim, tables), default=None)
    return [session for session in tables if claim(session) == best]
