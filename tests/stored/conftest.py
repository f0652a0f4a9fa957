from random import Random

import pytest

from delvebot._store.tables import TableStore
from tests.stored import samples
from tests.stored.playing import seated


@pytest.fixture
async def club(folder, redis_url):
    """A bot that starts on the Redis of the test's `folder`."""
    async with samples.open_full_club(redis_url, Random(0)) as club:
        await samples.restore(club, folder)
        yield club


@pytest.fixture
def find(club, folder):
    """A stored table, and the person who opened it."""

    async def find(game, name):
        table_id = samples.expected(folder)["tables"][f"{game}/{name}"]
        table, _revision = await TableStore(club.database).load(table_id)
        return table, seated(club, table.seats[0])

    return find
