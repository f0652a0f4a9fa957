"""No answer from Redis tells of anything that a failover can undo."""

import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial

import pytest

from delvebot._setup.config import Config
from delvebot._store import replicas
from delvebot._store.connection import connect
from delvebot._store.database import Database
from delvebot._store.errors import Outage
from delvebot._store.keys import Keys
from tests.servers import Cluster, RedisServer, Sentinels, are_in_step, primary_among
from tests.waiting import patiently, until

LOBBIES_A_SECOND = 25


@asynccontextmanager
async def database_at(url):
    async with connect(Config(redis_url=url)) as connection:
        upkeep = connection.upkeep and asyncio.create_task(connection.upkeep())
        try:
            yield Database(connection.client, Keys())
        finally:
            if upkeep:
                upkeep.cancel()


async def in_the_end(database, *command):
    async with patiently(f"an answer to {command}"):
        while True:
            with suppress(Outage):
                return await database.call(*command)
            await asyncio.sleep(0.1)


@pytest.fixture
def sentinels(tmp_path):
    servers = Sentinels(tmp_path)
    yield servers
    servers.kill()


@pytest.fixture
def cluster(tmp_path):
    servers = Cluster(tmp_path)
    yield servers
    servers.kill()


@pytest.fixture
async def pair(tmp_path, redis):
    """A primary and its replica, with nothing to watch them."""
    redis.client().config_set("repl-diskless-sync-delay", 0)
    replica = RedisServer(tmp_path, "--replicaof", "127.0.0.1", str(redis.port))
    try:
        await until(lambda: are_in_step([redis, replica]))
        yield redis, replica
    finally:
        replica.kill()


@pytest.fixture
def quick_to_refuse(monkeypatch):
    monkeypatch.setattr(replicas, "_HOLD_SECONDS", 0.5)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(replicas, "PATIENCE_SECONDS", 0.1)


@pytest.mark.parametrize("kind", ["sentinels", pytest.param("cluster", marks=pytest.mark.slow)])
async def test_every_lobby_that_was_shown_outlives_a_failover(request, start, telegram, kind):
    servers = request.getfixturevalue(kind)
    fail_over = servers.fail_over
    if kind == "cluster":
        fail_over = partial(fail_over, servers.group_of(Keys().timers("0")))
    bot = await start(redis_url=servers.url).ready()
    groups = []

    async def open_lobbies(seconds):
        for _lobby in range(seconds * LOBBIES_A_SECOND):
            host = telegram.person("Ann")
            groups.append(telegram.group(host))
            host.command(groups[-1], "new welcome")
            await asyncio.sleep(1 / LOBBIES_A_SECOND)

    await open_lobbies(seconds=1)
    failover = asyncio.create_task(asyncio.to_thread(fail_over, by_crash=False))
    while not failover.done():
        await open_lobbies(seconds=1)
    await failover
    await telegram.updates.confirmed()

    boards = [await group.board("Join") for group in groups]
    shown = {board.key("Join").data.partition(":")[0] for board in boards}
    with servers.client() as client:
        kept = {key.decode().rpartition(":")[2] for key in client.scan_iter("*:table:*", 1000)}
    assert len(shown) == len(groups)
    assert kept == shown
    assert "Traceback" not in bot.log


@pytest.mark.usefixtures("quick_to_refuse")
async def test_what_a_replica_lacks_is_neither_acknowledged_nor_read(pair):
    primary, replica = pair
    async with database_at(primary.url) as writer, database_at(primary.url) as reader:
        with replica.frozen():
            with pytest.raises(Outage, match="replica"):
                await writer.call("SET", "move", "draw")
            assert primary.client().get("move") == b"draw"
            with pytest.raises(Outage, match="replica"):
                await reader.call("GET", "move")
        assert await in_the_end(reader, "GET", "move") == b"draw"


@pytest.mark.slow
@pytest.mark.usefixtures("quick_to_refuse")
async def test_on_a_cluster_one_late_replica_of_two_holds_up_its_own_primary_alone(cluster):
    group = cluster.group_of("move")
    elsewhere = next(key for key in "abcdef" if cluster.group_of(key) is not group)
    async with database_at(cluster.url) as database:
        await in_the_end(database, "SET", "move", "draw")
        with group[-1].frozen():
            with pytest.raises(Outage, match="replica"):
                await database.call("SET", "move", "pass")
            assert await in_the_end(database, "GET", elsewhere) is None


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("falls_silent", [False, pytest.param(True, marks=pytest.mark.slow)])
async def test_a_dead_replica_is_given_up_on(pair, caplog, falls_silent):
    primary, replica = pair
    async with database_at(primary.url) as database:
        await database.call("SET", "move", "draw")
        with replica.frozen():
            if not falls_silent:
                replica.kill()
            assert await in_the_end(database, "GET", "move") == b"draw"
    assert "Redis has lost a replica. Going on with 0." in caplog.messages


@pytest.mark.usefixtures("quick_to_refuse")
async def test_a_promoted_replica_serves_at_once_and_its_old_primary_does_not(pair):
    primary, replica = pair
    async with database_at(primary.url) as database:
        await database.call("SET", "move", "draw")
        replica.client().replicaof("no", "one")
        with pytest.raises(Outage, match="replica"):
            await database.call("SET", "move", "pass")
    async with database_at(replica.url) as database:
        assert await database.call("GET", "move") == b"draw"


@pytest.mark.slow
@pytest.mark.usefixtures("quick_to_refuse")
async def test_a_process_that_starts_late_still_misses_a_replica(sentinels):
    async with database_at(sentinels.url) as database:
        await in_the_end(database, "SET", "move", "draw")
    for replica in sentinels.nodes[1:]:
        replica.kill()
    async with database_at(sentinels.url) as database:
        with pytest.raises(Outage, match="replica"):
            await database.call("GET", "move")


@pytest.mark.slow
@pytest.mark.usefixtures("impatient", "quick_to_refuse")
async def test_a_primary_that_most_sentinels_do_not_vouch_for_never_goes_on_alone(sentinels):
    async with database_at(sentinels.url) as database:
        await in_the_end(database, "SET", "move", "draw")
        for server in (*sentinels.nodes[1:], *sentinels.sentinels[1:]):
            server.kill()
        for _try in range(3):
            with pytest.raises(Outage, match="replica"):
                await database.call("GET", "move")
        sentinels.sentinels[1].start()
        assert await in_the_end(database, "GET", "move") == b"draw"


@pytest.mark.slow
async def test_a_cluster_primary_that_falls_silent_is_left_for_its_replica(cluster):
    async with database_at(cluster.url) as database:
        await in_the_end(database, "HSET", "table", "move", "draw")
        with primary_among(cluster.group_of("table")).frozen():
            assert await in_the_end(database, "HGETALL", "table") == [b"move", b"draw"]


async def test_a_single_redis_gets_no_extra_write_and_no_wait(redis):
    async with database_at(redis.url) as database:
        await database.call("GET", "move")
        with redis.client() as client:
            client.config_resetstat()
            for _read in range(3):
                await database.call("GET", "move")
            assert set(client.info("commandstats")) == {"cmdstat_config|resetstat", "cmdstat_get"}
