"""Tells a group how a player can get the secret that their private chat refused."""

from contextlib import suppress

from delvebot._model import steady_time
from delvebot._model.formats import Unreadable
from delvebot._model.posts import Note
from delvebot._store.chats import ChatStore
from delvebot._store.database import Commit, Database, Outcome
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.tables import TableStore


async def post_fallback(database: Database, shard: str, undelivered: Note) -> Queue | None:
    """Only while the game runs. The commit checks that, so no last board is overtaken."""
    assert undelivered.fallback
    chat, advice = undelivered.fallback
    buttons = undelivered.fallback_shortcuts
    note = Note(advice, "reply" if buttons else "refusal", buttons)
    group = Queue(shard, chat)
    tables = TableStore(database)
    with suppress(Unreadable):
        table_id = undelivered.table or (await ChatStore(database).look(chat)).chat.state.table
        while table_id.startswith(shard) and (found := await tables.load(table_id)):
            table, revision = found
            if table.phase != "playing":
                break
            commit = Commit()
            tables.expect(commit, table_id, revision)
            Outbox(database).post(commit, group, [note], steady_time.now())
            if await database.commit(commit) is Outcome.STORED:
                return group
    return None
