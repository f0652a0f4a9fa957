"""A data folder's store, opened as the bot opens it, and keys of every kind to put there."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

from delvebot._setup.config import Config
from delvebot._store.connection import connect
from delvebot._store.database import Database
from delvebot._store.keys import Keys

FAR_FUTURE = 4_000_000_000_000
EVERY_BYTE = bytes(range(256))

_GROUP = """
redis.call('XGROUP', 'CREATE', KEYS[1], 'plugins', '0')
redis.call('XREADGROUP', 'GROUP', 'plugins', 'bot', 'COUNT', 3, 'STREAMS', KEYS[1], '>')
"""
_SECOND_DELIVERY = "redis.call('XCLAIM', KEYS[1], 'plugins', 'bot', 0, '3-0')"


@asynccontextmanager
async def opened(folder, url=None, *, serving=False, embedded=False):
    config = Config(data_dir=folder, redis_url=url, embedded_store=embedded)
    async with connect(config, serving=serving) as connection:
        yield SimpleNamespace(**vars(connection), database=Database(connection.client, Keys()))


async def fill(database):
    call = database.call
    await call("SET", "delvebot:string", EVERY_BYTE)
    await call("SET", "delvebot:empty", "")
    await call("HSET", "delvebot:{0}:hash:Győző", "revision", 1, "data", EVERY_BYTE)
    await call("PEXPIREAT", "delvebot:{0}:hash:Győző", FAR_FUTURE)
    await call("RPUSH", "delvebot:{1}:list", *range(9000))
    await call("SADD", "delvebot:{2}:set", "a", EVERY_BYTE)
    await call("ZADD", "delvebot:{3}:timers", 1798546823.1234567, "a", 0, EVERY_BYTE, "inf", "b")
    await call("XADD", "delvebot:{4}:sent", "7-1", "post", "gone")
    await call("XDEL", "delvebot:{4}:sent", "7-1")
    await call("PEXPIREAT", "delvebot:{4}:sent", FAR_FUTURE)
    endings = "delvebot:{5}:endings"
    for number in range(1, 6):
        await call("XADD", endings, f"{number}-0", "ratings", EVERY_BYTE)
    await call("XDEL", endings, "5-0")
    await database.script(_GROUP, [endings])
    await call("XACK", endings, "plugins", "1-0")
    await database.script(_SECOND_DELIVERY, [endings])


async def contents(client):
    return {
        name: (await _value(client, name), await client.pexpiretime(name))
        async for name in client.scan_iter()
        if b":replicas:" not in name
    }


async def _value(client, name):
    match await client.type(name):
        case b"string":
            return await client.get(name)
        case b"hash":
            return await client.hgetall(name)
        case b"list":
            return await client.lrange(name, 0, -1)
        case b"set":
            return await client.smembers(name)
        case b"zset":
            return await client.zrange(name, 0, -1, withscores=True)
    last_id = (await client.xinfo_stream(name))["last-generated-id"]
    groups = [
        (group["name"], group["last-delivered-id"], await _pending(client, name, group["name"]))
        for group in await client.xinfo_groups(name)
    ]
    return await client.xrange(name), last_id, groups


async def _pending(client, name, group):
    entries = await client.xpending_range(name, group, "-", "+", 100)
    return [(each["message_id"], each["consumer"], each["times_delivered"]) for each in entries]
