"""The answer to a tap, and idle CPU, with few open tables and with many.

python -m benchmarks.scale [--few N] [--many N] [--rate R] [--rounds N] [--seconds S]
"""

import asyncio
import gc
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from time import perf_counter

import click
from redis.asyncio import Redis

from benchmarks.rig import core, idle_tables, report, servers
from benchmarks.rig.load import flat_out, steady
from benchmarks.rig.players import WelcomeTable, welcome_tables
from benchmarks.rig.processes import Meter
from delvebot import User
from delvebot._store.keys import SHARDS, Keys
from delvebot_telegram._address import chat_at
from tests.telegram.standin import StandIn
from tests.telegram.standin.chats import Post

TARGET = 1.3


@dataclass
class Side:
    timers: int
    memory: int
    service: servers.Service
    tables: list[WelcomeTable]
    answers: list[float] = field(default_factory=list)
    cpu: Counter[str] = field(default_factory=Counter)
    seconds: float = 0


async def open_side(stack: AsyncExitStack, count: int, playing: int, fsync: str) -> Side:
    redis = await stack.enter_async_context(servers.redis_server(fsync))
    # Each stand-in gives out the same ids, so one of the idle tables can be played later.
    chat, people = (rehearsal := StandIn()).empty_group("supergroup", []), ["Ann", "Bob"]
    first = chat_at(chat.id), [User(str(rehearsal.person(name).id), name) for name in people]
    async with core.running(redis.url) as writer:
        await idle_tables.store(writer, [first, *map(core.addresses, range(count - playing - 1))])

    bot = await stack.enter_async_context(servers.delvebot(redis))
    await play_an_idle_table(bot.telegram, people)
    tables = await welcome_tables(bot.telegram, playing)
    async with Redis.from_url(redis.url) as client:
        while (await client.info("persistence"))["aof_rewrite_in_progress"]:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        timers = sum([await client.zcard(Keys().timers(shard)) for shard in SHARDS])
        return Side(timers, (await client.info("memory"))["used_memory"], bot, tables)


async def play_an_idle_table(telegram: StandIn, names: list[str]) -> None:
    """The proof that the copies are tables like any other."""
    chat = telegram.empty_group("supergroup", [])
    people = [telegram.person(name) for name in names]
    chat.bot_status = "member"
    chat.add(Post("The old board"))
    people[0].command(chat, "board")
    await WelcomeTable(chat, people, await chat.board("My cards")).move()


async def compare(
    counts: list[int], playing: int, rate: float, rounds: int, seconds: float, fsync: str
) -> None:
    async with AsyncExitStack() as stack:
        few, many = sides = [await open_side(stack, count, playing, fsync) for count in counts]
        for side in sides:
            await flat_out(side.tables, seconds)
        gc.collect()
        gc.freeze()  # A full collection here would pass for a slow answer.
        for seed in range(rounds):
            for side in reversed(sides) if seed % 2 else sides:
                meter, began = Meter(side.service.processes), perf_counter()
                side.answers += await steady(side.tables, rate, seconds, seed)
                side.seconds += perf_counter() - began
                side.cpu.update(meter.read())
        meters = [Meter(side.service.processes) for side in sides]
        await asyncio.sleep(rest := 5 * seconds)
        idle = [meter.read() for meter in meters]

    click.echo(f"{rate:g} taps/s at {playing} of the tables, appendfsync {fsync}")
    for side, cpu in zip(sides, idle, strict=True):
        del cpu["players"]
        click.echo(f"{side.timers} open tables with timers, in {side.memory / 1e6:.0f} MB of Redis")
        click.echo(f"  {report.answers(side.answers)}")
        click.echo(f"  CPU under load: {report.shares(side.cpu, side.seconds)}")
        click.echo(f"  CPU when idle: {report.shares(cpu, rest)}")
    ratio = report.p99(many.answers) / report.p99(few.answers)
    report.verdict("p99, many tables to few", ratio, at_most=TARGET)


@click.command(help=__doc__)
@click.option("--few", type=click.IntRange(2, 10**6), default=1000)
@click.option("--many", type=click.IntRange(2, 10**6), default=100_000)
@click.option("--playing", type=click.IntRange(1, 500), default=32, help="Tables that get taps.")
@click.option("--rate", type=click.FloatRange(20, 2000), default=100, help="Taps a second.")
@click.option("--rounds", type=click.IntRange(1, 1000), default=30)
@click.option("--seconds", type=click.FloatRange(0.1, 60), default=1, help="A side, a round.")
@servers.fsync_option
def main(
    few: int, many: int, playing: int, rate: float, rounds: int, seconds: float, fsync: str
) -> None:
    asyncio.run(compare([few, many], playing, rate, rounds, seconds, fsync))


if __name__ == "__main__":
    main()
