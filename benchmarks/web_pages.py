"""What a window at Welcome costs: bytes on the wire, memory, and time among many.

python -m benchmarks.web_pages [--pages N] [--rounds N] [--rate TAPS]
"""

import asyncio
import gc
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

import aiohttp
import click
import uvloop

from benchmarks.rig import pages, servers, timed_collections
from benchmarks.rig.load import steady
from benchmarks.rig.pages import WebTable
from benchmarks.rig.report import answers, verdict
from benchmarks.rig.wire import first_load
from delvebot._background import open_files

_SEATS = 2
_AT_ONCE = 25


async def in_play(
    bot: servers.Service, http: aiohttp.ClientSession, count: int
) -> tuple[list[WebTable], float]:
    """So many windows, each after a few moves, and the KB of the bot's memory that one takes."""
    lobbies = await pages.lobbies(bot.telegram, "welcome", _SEATS, count // _SEATS)
    [warming] = await pages.opened(http, [lobbies.pop()])
    for _move in range(10):
        await warming.move()
    before = bot.processes["bot"].memory()
    tables = await pages.opened(http, lobbies)
    for _move in range(3):
        for first in range(0, len(tables), _AT_ONCE):
            await asyncio.gather(*(table.move() for table in tables[first : first + _AT_ONCE]))
    each = (bot.processes["bot"].memory() - before) / (count - _SEATS) / 1000
    return [warming, *tables], each


async def crowd(count: int, rounds: int, rate: float) -> None:
    with NamedTemporaryFile("r") as notes:
        under = [sys.executable, "-P", str(Path(timed_collections.__file__)), notes.name]
        async with (
            servers.redis_server("always") as redis,
            servers.delvebot(redis, under, web=True) as bot,
            pages.session() as http,
        ):
            links = await pages.links_to_lobby(bot.telegram, "welcome", humans=2)
            [table] = await pages.opened(http, [links])
            await table.move()
            verdict("KB of a first load", await first_load(http, links[0]) / 1000, at_most=300)
            tables, kilobytes = await in_play(bot, http, count)
            verdict("KB of memory a window, two to a Welcome table", kilobytes, at_most=60)
            times = []
            gc.disable()  # This process's own pauses would count against the bot.
            for seed in range(rounds):
                times += await steady(tables, rate, 1, seed)
            gc.enable()
            click.echo(f"{count} windows, from tap to screen: {answers(times)}")
            longest = max(float(line.split()[1]) for line in notes)
            verdict("Milliseconds of the longest garbage collection", longest * 1000, at_most=100)


@click.command(help=__doc__)
@click.option("--pages", "count", type=click.IntRange(12, 2000), default=2000)
@click.option("--rounds", type=click.IntRange(1, 300), default=10, help="Of a second.")
@click.option("--rate", type=click.FloatRange(2, 200), default=30, help="Taps a second.")
def main(count: int, rounds: int, rate: float) -> None:
    open_files.raise_limit()
    uvloop.run(crowd(count, rounds, rate))


if __name__ == "__main__":
    main()
