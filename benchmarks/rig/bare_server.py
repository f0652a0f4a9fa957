"""A peer: an aiohttp WebSocket server on uvloop that makes one Redis commit a message."""

import asyncio

import click
import msgspec
import uvloop
from aiohttp import web
from redis.asyncio import Redis

_COMMIT = """
redis.call('HSET', KEYS[1], 'data', ARGV[1])
return redis.call('HINCRBY', KEYS[1], 'revision', 1)
"""


async def serve(redis_url: str, port: int) -> None:
    commit = Redis.from_url(redis_url, max_connections=10_000).register_script(_COMMIT)

    async def connection(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for message in socket:
            table = msgspec.json.decode(message.data)["table"]
            revision = await commit([table], [message.data])
            await socket.send_json({"step": revision})
        return socket

    app = web.Application()
    app.router.add_get("/", connection)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    click.echo("Ready")
    await asyncio.Future()


@click.command()
@click.argument("redis_url")
@click.argument("port", type=int)
def main(redis_url: str, port: int) -> None:
    uvloop.run(serve(redis_url, port))


if __name__ == "__main__":
    main()
