"""Tells a group how a player can get the secret that their private chat refused."""

from contextlib import suppress

from delvebot._contracts.text import Span
from delvebot._model import steady_time
from delvebot._model.formats import Unreadable
from delvebot._model.posts import Note
from delvebot._store.chats import ChatStore
from delvebot._store.database import Commit, Database, Outcome
from delvebot._store.keys import table_shard
from delvebot._store.outbox import Outbox, Queue
from delvebot._store.tables import TableStore


async def post_fallback(database: Database, group: Queue, advice: list[Span]) -> None:
    """Only while the group's game runs. The commit checks that, so no last board is overtaken."""
    tables = TableStore(database)
    with suppress(Unreadable):
        table_id = (await ChatStore(database).look(group.chat)).chat.state.table
        if not table_id or table_shard(table_id) != group.shard:
            return
        while found := await tables.load(table_id):
            table, revision = found
            if table.phase != "playing":
                return
            commit = Commit()
            tables.expect(commit, table_id, revision)
            Outbox(database).post(commit, group, [Note(advice, "refusal")], steady_time.now())
            if await database.commit(commit) is Outcome.STORED:
                return
