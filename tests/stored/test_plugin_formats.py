"""Each kind of value that a plugin stores has its own format, and a newer value is refused."""

from dataclasses import replace

import pytest

from delvebot import SetupError, UnreadableValue
from delvebot._store.plugin_storage import PluginStorage
from delvebot_matrix._boards import _Newest
from delvebot_matrix._cross_signing import _Identity
from delvebot_matrix._sign_in import _Session
from delvebot_matrix._stored import load, save
from delvebot_matrix._sync import _SyncPosition
from delvebot_ratings._bookkeeping import PLAYER_CHATS
from delvebot_ratings._ledger import LEDGERS
from tests.core.club import open_club

NEWER = b'{"event_id":"$new","pinned":true,"format":2}'


@pytest.fixture
async def club(redis_url):
    async with open_club(redis_url) as club:
        yield club


@pytest.fixture
def storage(club):
    return PluginStorage(club.database, "sample")


async def test_matrix_writes_a_value_as_the_first_release_did(storage):
    await save(storage, "key", _Newest("$old"))
    await save(storage, "key", _Newest("$next"))
    assert await storage.get("key") == b'{"event_id":"$next","format":1}'


@pytest.mark.parametrize("kind", [_Identity, _Newest, _Session, _SyncPosition])
async def test_matrix_asks_for_an_upgrade_when_it_meets_a_newer_value(storage, kind):
    await storage.put("key", NEWER)
    with pytest.raises(SetupError, match="upgrade"):
        await load(storage, "key", kind)


async def test_a_later_format_of_one_ratings_kind_holds_up_no_other(storage):
    later = replace(LEDGERS, format=LEDGERS.format + 1)
    await later.edit(storage, "a", lambda ledger: ledger.counted.append("x"))
    await PLAYER_CHATS.edit(storage, "a", lambda listed: listed.chats.update(a="x"))
    written = await storage.get("chat:a")
    with pytest.raises(UnreadableValue):
        await LEDGERS.edit(storage, "a", lambda ledger: ledger.counted.clear())
    assert await storage.get("chat:a") == written
    assert await storage.get("player:a") == b"\x01\x81\xa5chats\x81\xa1a\xa1x"
