"""Redis refuses writes, fails over, dies, or is not there."""

import asyncio
import os
import shutil
import signal

import pytest
from redis import Redis

from delvebot import Chat
from delvebot._store.keys import Keys, chat_shard
from delvebot._store.private_server import _socket_path
from tests.bot_process import delvebot
from tests.chaos.stores import refusing_writes
from tests.servers import Cluster, RedisServer, Sentinels
from tests.telegram.party import playing
from tests.waiting import block_until, until

pytestmark = pytest.mark.slow

REFUSALS = {
    "MISCONF": "cannot write to its disk",
    "NOREPLICAS": "too few replicas",
    "OOM": "it is full",
    "READONLY": "read-only replica",
}


@pytest.mark.parametrize("refusal", REFUSALS)
async def test_while_writes_are_refused_the_bot_waits_says_why_and_goes_on(
    start, redis, monitor, telegram, ann, bob, refusal
):
    bot = await start(redis_url=redis.url).ready()
    party = await playing(telegram, [ann, bob])
    board = await party.next_board()
    with refusing_writes(redis, refusal):
        move = asyncio.create_task(party.move(board))
        assert REFUSALS[refusal] in await monitor.says("readyz", 503)
    await move
    await party.next_board()
    await monitor.says("readyz", 200)
    assert REFUSALS[refusal] in bot.log
    assert "Traceback" not in bot.log


async def test_started_then_it_is_neither_ready_nor_healthy_until_it_can_write(
    start, redis, monitor, telegram, ann, tmp_path
):
    with refusing_writes(redis, "NOREPLICAS"):
        bot = start(redis_url=redis.url)
        await monitor.says("healthz", 503, "too few replicas")
        await until(lambda: "too few replicas" in delvebot(tmp_path, "health").stderr)
        assert "Ready" not in bot.log
    await telegram.group(ann).message("I host")
    await monitor.says("healthz", 200)


@pytest.mark.parametrize("by_crash", [False, pytest.param(True, marks=pytest.mark.slow)])
async def test_a_game_goes_on_after_a_failover_by_sentinels(
    start, telegram, ann, bob, tmp_path, by_crash
):
    sentinels = await asyncio.to_thread(Sentinels, tmp_path)
    try:
        bot = await start(redis_url=sentinels.url).ready()
        party = await playing(telegram, [ann, bob])
        await party.play_until("Add")
        await asyncio.to_thread(sentinels.fail_over, by_crash=by_crash)
        await until(lambda: is_served_by(sentinels.primary))
        assert await party.play_out()
    finally:
        sentinels.kill()
    assert "Traceback" not in bot.log


def is_served_by(server):
    return any(client["cmd"] == "wait" for client in server.client().client_list())


async def test_a_name_that_leads_to_a_new_primary_is_followed(
    start, redis, telegram, ann, tmp_path
):
    """As with a hosted Redis: the old primary keeps its connections, and refuses their writes."""
    new = RedisServer(tmp_path)
    leads_to = [redis.port]

    async def forward(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", leads_to[-1])
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    try:
        async with await asyncio.start_server(forward, "127.0.0.1", 0) as proxy:
            bot = await start(
                redis_url=f"redis://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
            ).ready()
            leads_to.append(new.port)
            redis.client().replicaof("127.0.0.1", new.port)
            await telegram.group(ann).message("I host")
            bot.kill()
    finally:
        new.kill()


async def pipe(reader, writer):
    try:
        while data := await reader.read(2**16):
            writer.write(data)
    except ConnectionError:
        pass
    finally:
        writer.close()


async def test_a_tap_on_a_board_that_redis_has_lost_brings_the_right_one(
    start, redis, telegram, ann, bob
):
    await start(redis_url=redis.url).ready()
    party = await playing(telegram, [ann, bob])
    kept = await party.next_board()
    (key,) = redis.client().keys("*:table:*")
    saved = redis.client().dump(key)
    await party.tap(kept, kept.key("Draw"))
    lost = await party.next_board()
    redis.client().restore(key, 0, saved, replace=True)
    await party.tap(lost, lost.key("Add"))
    assert (await party.next_board()).keyboard == kept.keyboard


async def test_the_private_redis_is_started_again(start, telegram, ann, bob, tmp_path):
    bot = await start(redis_url="").ready()
    party = await playing(telegram, [ann, bob])
    await party.play_until("Add")
    socket = str(_socket_path(tmp_path / "data/redis"))
    os.kill(Redis(unix_socket_path=socket).info()["process_id"], signal.SIGKILL)
    assert await party.play_out()
    assert "The private Redis has stopped" in bot.log
    bot.process.terminate()
    assert await bot.exit_code() == 0


@pytest.mark.parametrize("own_redis", [False, True])
async def test_a_removed_data_folder_ends_the_bot_with_one_line(start, redis, tmp_path, own_redis):
    bot = await start(redis_url="" if own_redis else redis.url).ready()
    await bot.logs("Leading")
    shutil.rmtree(tmp_path / "data")
    assert await bot.exit_code() == 1
    assert "Error: The data folder" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


async def test_with_no_redis_server_at_all_a_game_reaches_stats(
    start, telegram, ann, bob, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", str(tmp_path))
    bot = await start(redis_url="").ready()
    party = await playing(telegram, [ann, bob])
    await party.play_out()
    while not party.group.newest(lambda post: "of 1 game" in post.text):
        ann.command(party.group, "stats")
        await telegram.updates.confirmed()
    assert "the embedded store" in bot.log


@pytest.mark.slow
async def test_while_one_cluster_node_is_down_the_other_shards_timers_run(
    start, telegram, ann, bob, tmp_path
):
    store = await asyncio.to_thread(Cluster, tmp_path, replicas=0)
    try:
        cluster = store.client()

        def node_of(key):
            port = cluster.get_node_from_key(key).port
            return next(node for node in store.nodes if node.port == port)

        dying = node_of(Keys().uptime())
        await start(redis_url=store.url).ready()
        while True:
            party = await playing(telegram, [ann, bob])
            timers = Keys().timers(chat_shard(Chat("telegram", str(party.group.id))))
            if node_of(timers) is not dying:
                break
        await party.next_board()
        table = cluster.zrange(timers, 0, -1)[-1]
        skip_time_in(cluster, 295)
        dying.kill()
        await until(lambda: b"missed" in cluster.hget(Keys().table(table.decode()), "data"))
    finally:
        store.kill()


def skip_time_in(cluster, seconds):
    """The bot has read it by the time that it gives its next sign of life."""
    cluster.hincrbyfloat(Keys().uptime(), "downtime", -seconds)
    for _beat in range(2):
        beat = cluster.hget(Keys().uptime(), "beat")
        block_until(lambda beat=beat: cluster.hget(Keys().uptime(), "beat") != beat)
