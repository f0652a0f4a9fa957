"""Welcome moves a second on the web table, against a bare WebSocket server's messages a second.

python -m benchmarks.web_throughput [--rounds N] [--seconds S] [--alone] [--under PROFILER]
"""

import shlex
from contextlib import AsyncExitStack
from time import perf_counter

import aiohttp
import click
import uvloop

from benchmarks.rig import pages, servers
from benchmarks.rig.report import verdict
from benchmarks.rig.sides import Side, take_turns


class BareClient:
    """Sends the bare server a move's worth of JSON, and waits for its answer."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse, table: str) -> None:
        self._socket = socket
        self._act = {"type": "act", "id": "0", "move": "draw", "table": table, "step": 0}

    async def move(self) -> float:
        sent = perf_counter()
        await self._socket.send_json(self._act)
        self._act |= await self._socket.receive_json()
        return perf_counter() - sent


async def compare(
    tables: int, rounds: int, seconds: float, fsync: str, alone: bool, under: str
) -> None:
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(servers.redis_server(fsync))
        bot = await stack.enter_async_context(servers.delvebot(redis, shlex.split(under), web=True))
        http = await stack.enter_async_context(pages.session())
        lobbies = await pages.lobbies(bot.telegram, "welcome", 2, tables)
        sides = [Side("delvebot", bot.processes, await pages.opened(http, lobbies))]
        if not alone:
            url, server = await stack.enter_async_context(servers.bare_server(redis))
            clients = [BareClient(await http.ws_connect(url), f"t{n}") for n in range(tables)]
            sides.append(Side("bare server", {"bot": server, "redis": redis.process}, clients))
        click.echo(f"{tables} tables, {rounds} rounds of {seconds:g} s, appendfsync {fsync}")
        await take_turns(sides, rounds, seconds)
        if not alone:
            verdict("Moves to bare messages", sides[0].rate / sides[1].rate, at_least=0.3)


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(150, 450), default=200, help="A page may not hurry.")
@click.option("--rounds", type=click.IntRange(1, 100), default=7)
@click.option("--seconds", type=click.FloatRange(0.1, 3), default=2, help="A side, a round.")
@servers.fsync_option
@click.option("--alone", is_flag=True, help="Leave out the bare server.")
@click.option("--under", default="", help="Run delvebot under this profiler's command.")
def main(tables: int, rounds: int, seconds: float, fsync: str, alone: bool, under: str) -> None:
    uvloop.run(compare(tables, rounds, seconds, fsync, alone, under))


if __name__ == "__main__":
    main()
