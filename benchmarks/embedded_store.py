"""What one move's commit costs in the embedded store, as its tables grow in number."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import click

from delvebot._store.database import Commit, Database
from delvebot._store.embedded import EmbeddedStore
from delvebot._store.embedded_file import create
from delvebot._store.keys import SHARDS, Keys

_MOVES = 200
_TABLE = bytes(4000)
_POST = bytes(500)


def _table_id(number: int) -> str:
    return f"{SHARDS[number % len(SHARDS)]}{number}"


def _saving(table_id: str, revision: int) -> Commit:
    commit = Commit()
    commit.write(Keys().table(table_id), revision, _TABLE, 86400)
    commit.run("ZADD", Keys().timers(table_id[0]), time.time(), table_id)
    return commit


async def _move(database: Database, table_id: str) -> float:
    started = time.perf_counter()
    revision, _data = await database.read(database.keys.table(table_id))
    commit = _saving(table_id, revision)
    commit.once(f"delvebot:seen:{table_id}", b"%d" % revision)
    commit.run("XADD", f"delvebot:queue:{table_id}", "MAXLEN", 1, "*", "post", _POST)
    await database.commit(commit)
    return time.perf_counter() - started


async def _measure(folder: Path, tables: int) -> float:
    create(folder)
    store = EmbeddedStore(folder)
    database = Database(store.client, Keys())
    await asyncio.gather(*(database.commit(_saving(_table_id(n), 0)) for n in range(tables)))
    seconds = [await _move(database, _table_id(number % 10)) for number in range(_MOVES)]
    await store.close()
    return statistics.median(seconds)


if __name__ == "__main__":
    for count in (10, 1000, 10_000):
        with tempfile.TemporaryDirectory() as scratch:
            median = asyncio.run(_measure(Path(scratch, "embedded"), count))
        click.echo(f"{count:,} open tables: {median * 1000:.1f} ms a move")
