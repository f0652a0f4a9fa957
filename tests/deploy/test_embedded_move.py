"""The embedded store's games move into the first real Redis, whole and once."""

import asyncio
import shutil

import pytest
from redis.asyncio import Redis

from delvebot import SetupError
from delvebot._store.database import Database
from delvebot._store.embedded_folder import EmbeddedFolder
from tests.bot_process import delvebot
from tests.cli.test_setup import BEGIN
from tests.deploy.stores import contents, fill, opened
from tests.servers import Cluster, Sentinels


class Crash(BaseException):
    """Nothing catches it, as nothing catches `kill -9`."""


@pytest.fixture
async def stored(tmp_path, no_redis_server):
    """What the folder's embedded store holds. By now redis-server is on PATH."""
    async with opened(tmp_path) as store:
        await fill(store.database)
        no_redis_server()
        return await contents(store.client)


@pytest.fixture
async def redis(redis_url):
    async with Redis.from_url(redis_url, protocol=2) as client:
        yield client


async def found(folder, url=None):
    async with opened(folder, url) as store:
        return await contents(store.client)


async def crash_after_keys(count, folder, url, monkeypatch):
    script = Database.script
    built = []

    async def build_some(database, source, keys, *arguments):
        built.append(keys)
        if len(built) <= count:
            await script(database, source, keys, *arguments)

    def crash(_folder):
        raise Crash

    with monkeypatch.context() as patch:
        patch.setattr(Database, "script", build_some)
        patch.setattr(EmbeddedFolder, "set_aside", crash)
        with pytest.raises(Crash):
            await found(folder, url)


async def test_they_move_into_the_private_redis_once(stored, tmp_path):
    async with opened(tmp_path) as store:
        assert "a private Redis" in store.where
        assert await contents(store.client) == stored
        await store.client.delete("delvebot:string")

    assert set(await found(tmp_path)) == set(stored) - {b"delvebot:string"}
    assert len(list(tmp_path.glob("embedded-moved-*/games.sqlite"))) == 1


@pytest.mark.parametrize("kind", [Cluster, Sentinels])
@pytest.mark.slow
async def test_they_move_into_a_cluster_and_through_sentinels(stored, tmp_path, kind):
    (servers := tmp_path / "servers").mkdir()
    target = await asyncio.to_thread(kind, servers)
    try:
        assert await found(tmp_path, target.url) == stored
    finally:
        target.kill()


@pytest.mark.parametrize("keys", [0, 3, 100])
async def test_a_move_that_was_cut_short_goes_on(stored, tmp_path, redis_url, monkeypatch, keys):
    await crash_after_keys(keys, tmp_path, redis_url, monkeypatch)

    assert await found(tmp_path, redis_url) == stored


async def test_half_a_move_is_never_mixed_with_later_games(
    stored, tmp_path, redis_url, monkeypatch
):
    await crash_after_keys(100, tmp_path, redis_url, monkeypatch)
    monkeypatch.setenv("PATH", "")
    async with opened(tmp_path) as store:
        await store.client.set("delvebot:string", "later")

    with pytest.raises(SetupError, match="games both in"):
        await found(tmp_path, redis_url)


@pytest.mark.parametrize("key", ["delvebot:string", "delvebot:{7}:table:7"])
async def test_a_redis_with_other_games_is_refused_and_untouched(
    stored, tmp_path, redis, redis_url, key
):
    await redis.set(key, "theirs")
    with pytest.raises(SetupError, match="give me an empty Redis"):
        await found(tmp_path, redis_url)
    assert await contents(redis) == {key.encode(): (b"theirs", -1)}

    await redis.flushall()
    assert await found(tmp_path, redis_url) == stored


async def test_other_programs_and_terminals_are_no_obstacle(stored, tmp_path, redis, redis_url):
    await redis.mset({"shop:basket": 1, "delvebot-console-0-1:uptime": 1})
    theirs = await contents(redis)

    assert await found(tmp_path, redis_url) == stored | theirs


async def test_an_empty_store_leaves_nothing_behind(tmp_path, no_redis_server, redis, redis_url):
    await found(tmp_path)
    await redis.set("delvebot:uptime", 1)

    assert set(await found(tmp_path, redis_url)) == {b"delvebot:uptime"}
    assert not list(tmp_path.glob("embedded*/"))


async def test_they_do_not_move_from_under_a_running_bot(tmp_path, no_redis_server, redis_url):
    async with opened(tmp_path, serving=True) as running:
        no_redis_server()
        async with opened(tmp_path) as terminal:
            assert terminal.where == running.where
        with pytest.raises(SetupError, match="Stop it, so that they can move"):
            await found(tmp_path, redis_url)


async def test_without_the_url_it_does_not_start_empty(stored, tmp_path, redis_url):
    await found(tmp_path, redis_url)
    with pytest.raises(SetupError, match="have moved into a Redis"):
        await found(tmp_path)

    (aside,) = tmp_path.glob("embedded-moved-*")
    aside.rename(tmp_path / "embedded")
    assert await found(tmp_path) == stored


@pytest.mark.slow
def test_a_terminals_game_follows_its_folder_and_then_into_redis(tmp_path, no_redis_server):
    first = delvebot(tmp_path, "play", stdin=BEGIN)
    assert first.stderr == ""
    renamed = shutil.move(tmp_path / "data", tmp_path / "renamed")
    assert "round 1" in delvebot(tmp_path, "play", data_dir=renamed).stdout

    no_redis_server()
    moved = delvebot(tmp_path, "play", data_dir=renamed)
    assert "round 1" in moved.stdout
    assert "The games have moved into a private Redis" in moved.stderr
