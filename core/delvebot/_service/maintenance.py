"""Tells the chats that have open tables of maintenance."""

from dataclasses import dataclass
from hashlib import blake2b

from delvebot._contracts.incoming import Chat
from delvebot._contracts.text import lines
from delvebot._model.formats import Unreadable
from delvebot._model.posts import Note
from delvebot._model.seconds import HOUR
from delvebot._model.table import Table
from delvebot._store.bulk import BulkStore
from delvebot._store.census import Census, chats_at
from delvebot._store.chats import ChatStore
from delvebot._store.database import Commit, Database, Outcome
from delvebot._words.wording import Reader, _

_AT_ONCE = 0
"""As a time: ahead of the chats that wait for a plugin's post."""


@dataclass(frozen=True)
class Announcement:
    """It joins the bulk posts, which a running bot sends as each network has room to spare."""

    database: Database
    words: str

    async def audience(self) -> set[Chat]:
        tables = Census(self.database).open_tables()
        return {
            chat
            async for _table_id, table in tables
            if isinstance(table, Table)
            for chat in chats_at(table)
        }

    async def post(self, chat: Chat) -> bool:
        """False if the chat has had the same words within an hour."""
        text = lines(
            _("🔧 Maintenance: {words}", words=self.words),
            _("Your games are kept, and no clock runs while I am away."),
        )
        digest = blake2b(self.words.encode(), digest_size=8).hexdigest()
        commit = Commit()
        commit.write(self.database.keys.announced(chat, digest), 0, b"", HOUR)
        note = Note(Reader(await self._language(chat)).spans(text))
        BulkStore(self.database).add(commit, chat, note, _AT_ONCE)
        return await self.database.commit(commit) is Outcome.STORED

    async def _language(self, chat: Chat) -> str:
        try:
            return (await ChatStore(self.database).look(chat)).group.state.language or "en"
        except Unreadable:
            return "en"
