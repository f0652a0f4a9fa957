"""Finds the table that an input is about."""

import re
from dataclasses import dataclass

from delvebot._commands.dispatch import LONGEST_COMMAND
from delvebot._contracts.incoming import Chat, Incoming, Said
from delvebot._contracts.plugin import Player
from delvebot._model.buttons import Tap
from delvebot._model.table import owner_of
from delvebot._service.tables import TableService
from delvebot._store.chats import ChatStore, Lookup
from delvebot._store.tables import stored_table
from delvebot._tables.environment import Environment
from delvebot._tables.session import TableSession
from delvebot._words.matching import fold

# In private these are about the private chat, though its owner sits in a group's game.
_OPENING = ("new", "again", "settings", "language")
_WITH_A_CODE = ("join", "start")
_IN_THE_LOBBY = ("addbot", "addseat", "begin", "option")

_WITH_A_TAG = re.compile(r"at (\S+).*|start ([0-9a-f]{4})")


@dataclass(frozen=True)
class Router:
    """Picks the table that a button names, else the chat's own, else one of its owner's."""

    _environment: Environment
    _chats: ChatStore
    _service: TableService

    async def tables_for(self, incoming: Incoming, lookup: Lookup) -> list[TableSession]:
        """More than one only in private, where a player at several tables must be asked."""
        chat = incoming.chat
        owner = owner_of(chat)
        named_id = table_named_by(incoming)
        if lookup.named and not lookup.route:
            named = self._service.session_of(stored_table(lookup.named))
        else:
            named = await self._service.load(lookup.route or named_id)
        if named and (named.table.is_in(chat) or owner in named.table.members):
            return [named]

        linked = await self._service.load(lookup.chat.state.table)
        own = [linked] if linked and linked.table.is_in(chat) else []
        if owner is None or named_id:
            return own

        text = fold(_text_of(incoming))
        tagged = _WITH_A_TAG.fullmatch(text)
        if not tagged and _is_about_own_table(text, own):
            return own
        elsewhere = await self._seated_at(chat, owner)
        sessions = own + [s for s in elsewhere if not (own and s.table.id == own[0].table.id)]
        if tagged:
            return [session for session in sessions if session.table.tag in tagged.groups()][:1]
        best = max((_priority(session, chat, owner) for session in sessions), default=None)
        return [session for session in sessions if _priority(session, chat, owner) == best]

    async def _seated_at(self, chat: Chat, owner: Player) -> list[TableSession]:
        sessions = [
            await self._service.load(table.id)
            for table, _revision in await self._chats.noted_tables(chat)
            if self._environment.can_play(table) and owner in table.members
        ]
        return [session for session in sessions if session]


def table_named_by(incoming: Incoming) -> str:
    tap = Tap.of(incoming)
    return tap.table if tap else ""


def _text_of(incoming: Incoming) -> str:
    if isinstance(incoming, Said):
        return incoming.text[:LONGEST_COMMAND]
    tap = Tap.of(incoming)
    return tap.move if tap else ""


def _is_about_own_table(text: str, own: list[TableSession]) -> bool:
    command, _space, words = text.partition(" ")
    if command in _IN_THE_LOBBY:
        return any(session.table.phase == "lobby" for session in own)
    return command in _OPENING or (command in _WITH_A_CODE and bool(words))


def _priority(session: TableSession, chat: Chat, owner: Player) -> tuple[bool, bool, bool]:
    """Tables that wait for the owner come first, then open ones, then the chat's own."""
    table = session.table
    waits = session.awaits(owner) and not table.paused
    return waits, table.is_open, not waits and table.is_in(chat)
