"""What asynchronous replication drops in a failover: it is counted, and may double nothing."""

from delvebot._model.formats import unpack
from delvebot._model.table import Table
from delvebot._store.keys import Keys
from tests.chaos.checks import SECRET


def stored(redis, table_id):
    data = redis.hget(Keys().table(table_id), "data")
    return unpack(data, Table) if data else None


def peoples_moves(table):
    seats = table.seats if table else []
    return [(seats[n].name, move) for n, move in (table.moves if table else []) if seats[n].player]


def dropped_moves(before, after):
    """How many moves the new primary lacks; None if it lacks nothing of this table at all."""
    made, kept = peoples_moves(before), peoples_moves(after)
    if after and after.step == before.step and after.waiting_since != before.waiting_since:
        return max(0, len(made) - len(kept))  # It was set back, and its computers have caught up.
    if after and after.step >= before.step and kept[: len(made)] == made:
        return None
    pairs = enumerate(zip(made, kept, strict=False))
    common = next((place for place, (a, b) in pairs if a != b), min(len(made), len(kept)))
    return len(made) - common


def check_damaged_table(evidence):
    """Its players have given up. What it has must be some of their moves, in their order."""
    made = iter(evidence.moves)
    if not all(move in made for move in peoples_moves(evidence.stored)):
        yield f"A move was doubled: {peoples_moves(evidence.stored)} of {evidence.moves}"
    for chat in evidence.chats:
        if chat.owner is None and SECRET.search("\n".join(chat.ever_shown)):
            yield "A secret went astray, to a group."
