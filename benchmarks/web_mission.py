"""What the largest mission costs in the web app: bytes and CPU a move, and a lone window's memory.

python -m benchmarks.web_mission [--tables N] [--moves N] [--windows N] [--under PROFILER]
"""

import asyncio
import shlex
from random import Random
from statistics import median

import aiohttp
import click
import uvloop
from redis.asyncio import Redis

from benchmarks.rig import pages, servers
from benchmarks.rig.pages import Page
from benchmarks.rig.report import verdict
from benchmarks.rig.wire import counted, first_load
from delvebot._model.formats import decode, unpack
from delvebot._model.table import Table
from delvebot._store.keys import Keys
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._rules import moves
from delvebot_super_fantasy._rules.state import State

LARGEST_MISSION = "super mission=leftovers"
_HEROES = 6
_MOVE_SECONDS = 0.11  # Within a window's limit.
_WARMING_MOVES = 12
_AT_ONCE = 10


class Party:
    """One person who leads every hero from one window, as `normal` would."""

    def __init__(self, page: Page, redis: Redis, seed: int) -> None:
        self._page = page
        self._redis = redis
        self._random = Random(seed)

    async def move(self) -> bool:
        """False once the mission is over."""
        page = self._page
        move = "begin" if page.info.phase == "lobby" else await self._choice()
        if move is None:
            return False
        step = page.frame.step
        await page.act(move)
        await page.shows_more_than(step)
        await asyncio.sleep(_MOVE_SECONDS)
        return True

    async def play(self, count: int) -> None:
        for _move in range(count):
            await self.move()

    async def _choice(self) -> str | None:
        stored = await self._redis.hget(Keys().table(self._page.frame.table), "data")
        assert isinstance(stored, bytes)
        state = decode(unpack(stored, Table).state, State)
        awaited = moves.awaited(state)
        return normal(state, moves.legal(state, awaited[0]), self._random) if awaited else None


async def six_heroes(
    bot: servers.Service, http: aiohttp.ClientSession, redis: Redis, seed: int, count: int
) -> list[int]:
    """The bytes of each move."""
    [link] = await pages.links_to_lobby(bot.telegram, LARGEST_MISSION, humans=1, seats=_HEROES)
    sizes: list[int] = []
    async with counted(link) as proxy:
        party = Party(await Page.open(http, link, proxy.port), redis, seed)
        await party.play(1 + _HEROES)
        before = proxy.bytes
        while len(sizes) < count and await party.move():
            sizes.append(proxy.bytes - before)
            before = proxy.bytes
    return sizes


async def lone_windows(
    bot: servers.Service, http: aiohttp.ClientSession, redis: Redis, count: int
) -> float:
    """The bytes of the bot's memory that one takes with its table, after a few moves."""
    lobbies = await pages.lobbies(bot.telegram, LARGEST_MISSION, 1, count)
    before = bot.processes["bot"].memory()
    for batch in range(0, count, _AT_ONCE):
        links = [link for [link] in lobbies[batch : batch + _AT_ONCE]]
        parties = [Party(await Page.open(http, link), redis, batch) for link in links]
        await asyncio.gather(*(party.play(5) for party in parties))
    return (bot.processes["bot"].memory() - before) / count


async def measure(tables: int, count: int, windows: int, under: str) -> None:
    async with (
        servers.redis_server("always") as server,
        servers.delvebot(server, shlex.split(under), web=True) as bot,
        pages.session() as http,
        Redis.from_url(server.url) as redis,
    ):
        await six_heroes(bot, http, redis, 0, _WARMING_MOVES)
        cpu = bot.processes["bot"].cpu()
        games = (six_heroes(bot, http, redis, seed, count) for seed in range(tables))
        sizes = [size for game in await asyncio.gather(*games) for size in game]
        cpu = bot.processes["bot"].cpu() - cpu
        what = f"Median KB of {len(sizes)} moves (most {max(sizes) / 1000:.1f})"
        verdict(what, median(sizes) / 1000, at_most=2)
        click.echo(f"The bot's CPU a move, its workers' included: {cpu / len(sizes) * 1000:.2f} ms")

        [link] = await pages.links_to_lobby(bot.telegram, LARGEST_MISSION, humans=1)
        await Party(await Page.open(http, link), redis, 0).play(2)
        verdict("KB of a first load", await first_load(http, link) / 1000, at_most=300)
        if windows:
            each = await lone_windows(bot, http, redis, windows)
            verdict("KB of memory for a lone window with its table", each / 1000, at_most=120)


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(1, 20), default=4, help="Of six heroes.")
@click.option("--moves", "count", type=click.IntRange(1, 1000), default=250, help="At each.")
@click.option("--windows", type=click.IntRange(0, 1000), default=200, help="For the memory.")
@click.option("--under", default="", help="Run delvebot under this profiler's command.")
def main(tables: int, count: int, windows: int, under: str) -> None:
    uvloop.run(measure(tables, count, windows, under))


if __name__ == "__main__":
    main()
