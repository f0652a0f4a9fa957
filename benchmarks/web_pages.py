"""What a page of the web table costs: bytes on the wire, memory, and time among many.

python -m benchmarks.web_pages [--pages N] [--rounds N] [--rate TAPS]
"""

import asyncio
import gc
import resource
from contextlib import AsyncExitStack
from importlib.resources import files
from statistics import median

import aiohttp
import click
from yarl import URL

from benchmarks.rig import pages, servers
from benchmarks.rig.load import steady
from benchmarks.rig.pages import Page, WebTable
from benchmarks.rig.report import answers, p99, verdict

LARGEST_MISSION = "super mission=leftovers"
FEW_PAGES = 10
_MOVE_SECONDS = 0.11  # Within a page's limit.


class CountingProxy:
    """Counts the bytes that a server sends."""

    def __init__(self, port: int) -> None:
        self.bytes = 0
        self._port = port

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._copy(reader, to_server, counts=False),
            self._copy(from_server, writer, counts=True),
        )

    async def _copy(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, counts: bool
    ) -> None:
        while data := await reader.read(2**16):
            self.bytes += len(data) * counts
            writer.write(data)
        writer.close()


async def bytes_on_the_wire(bot: servers.Service, http: aiohttp.ClientSession, moves: int) -> None:
    """One person leads six heroes on the largest map."""
    [link] = await pages.links_to_lobby(bot.telegram, LARGEST_MISSION, humans=1, seats=6)
    [table] = await pages.opened(http, [[link]])
    for _hero in range(6):
        await table.move()
    proxy = CountingProxy(URL(link).port or 0)
    server = await asyncio.start_server(proxy.relay, "127.0.0.1")
    port = server.sockets[0].getsockname()[1]
    for file in (files("delvebot_web") / "static").iterdir():
        async with http.get(f"http://127.0.0.1:{port}/{file.name}") as response:
            await response.read()
    table = WebTable([await Page.open(http, link, port)], seed=0)
    verdict("KB of a first load", proxy.bytes / 1000, at_most=300)
    sizes = []
    while len(sizes) < moves and not table.is_over:
        before = proxy.bytes
        await table.move()
        await asyncio.sleep(_MOVE_SECONDS)
        sizes.append((proxy.bytes - before) / 1000)
    verdict(f"Median KB of {len(sizes)} moves (most {max(sizes):.1f})", median(sizes), at_most=10)
    server.close()


async def in_play(
    bot: servers.Service, http: aiohttp.ClientSession, game: str, humans: int, count: int
) -> tuple[list[WebTable], float]:
    """So many pages, each after a few moves, and the KB of the bot's memory that one takes."""
    lobbies = await pages.lobbies(bot.telegram, game, humans, count // humans + 1)
    [warming] = await pages.opened(http, [lobbies.pop()])
    for _move in range(10):
        await warming.move()
    before = bot.processes["bot"].memory()
    tables = await pages.opened(http, lobbies)
    for table in tables * 3:
        await table.move()
    return tables, (bot.processes["bot"].memory() - before) / count / 1000


async def measure(count: int, rounds: int, rate: float, moves: int) -> None:
    async with AsyncExitStack() as stack:

        async def new_bot() -> servers.Service:
            redis = await stack.enter_async_context(servers.redis_server("always"))
            return await stack.enter_async_context(servers.delvebot(redis, web=True))

        crowded, quiet = await new_bot(), await new_bot()
        http = await stack.enter_async_context(pages.session())
        many, kilobytes = await in_play(crowded, http, "welcome", 2, count)
        verdict("KB of memory a page, two to a Welcome table", kilobytes, at_most=200)
        few, _kilobytes = await in_play(quiet, http, "welcome", 2, FEW_PAGES)
        times: dict[int, list[float]] = {FEW_PAGES: [], count: []}
        gc.disable()  # This process's own pauses would count against the bot.
        for seed in range(rounds):
            times[FEW_PAGES] += await steady(few, rate, 1, seed)
            times[count] += await steady(many, rate, 1, seed)
        gc.enable()
        for open_pages, seconds in times.items():
            click.echo(f"{open_pages} pages, from tap to screen: {answers(seconds)}")
        verdict("99th percentiles' ratio", p99(times[count]) / p99(times[FEW_PAGES]), at_most=2)

        await bytes_on_the_wire(quiet, http, moves)
        _tables, kilobytes = await in_play(quiet, http, LARGEST_MISSION, 1, count // 5)
        verdict("KB of memory a page, alone at the largest mission", kilobytes, at_most=200)


@click.command(help=__doc__)
@click.option("--pages", "count", type=click.IntRange(12, 1900), default=1000)
@click.option("--rounds", type=click.IntRange(1, 300), default=30, help="Of a second, each side.")
@click.option("--rate", type=click.FloatRange(2, 40), default=30, help="Taps a second.")
@click.option("--moves", type=click.IntRange(1, 1000), default=150, help="On the largest map.")
def main(count: int, rounds: int, rate: float, moves: int) -> None:
    _soft, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    asyncio.run(measure(count, rounds, rate, moves))


if __name__ == "__main__":
    main()
