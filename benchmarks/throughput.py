"""Welcome moves a second, against the taps a second of two bots that store nothing.

python -m benchmarks.throughput [--rounds N] [--seconds S] [--alone] [--under PROFILER]
"""

import asyncio
import shlex
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from statistics import median
from time import perf_counter

import click

from benchmarks.rig import servers
from benchmarks.rig.load import flat_out
from benchmarks.rig.players import Group, Tappers, welcome_tables
from benchmarks.rig.processes import Meter
from benchmarks.rig.report import verdict
from tests.peers import aiogram_python

_PTB_AT_ONCE = "4"  # Its fastest. The default is 1, and concurrent_updates(True) means 256.


@dataclass
class Side:
    name: str
    service: servers.Service
    groups: Sequence[Group]
    rates: list[float] = field(default_factory=list)
    taps: int = 0
    seconds: float = 0
    cpu: Counter[str] = field(default_factory=Counter)

    async def measure(self, seconds: float) -> None:
        meter, began = Meter(self.service.processes), perf_counter()
        taps = len(await flat_out(self.groups, seconds))
        took = perf_counter() - began
        self.cpu.update(meter.read())
        self.rates.append(taps / took)
        self.taps += taps
        self.seconds += took

    def __str__(self) -> str:
        rate = f"{median(self.rates):5.0f}/s ({min(self.rates):.0f} to {max(self.rates):.0f})"
        costs = ", ".join(
            f"{name} {cpu / self.taps * 1000:.2f} ms ({cpu / self.seconds:.0%})"
            for name, cpu in self.cpu.items()
        )
        return f"{self.name:20}{rate:24} CPU a tap (and of a core): {costs}"


def peers() -> dict[str, list[str]]:
    return {
        "aiogram": [aiogram_python(), "aiogram_bot.py"],
        "python-telegram-bot": [sys.executable, "ptb_bot.py", "--concurrent", _PTB_AT_ONCE],
    }


async def compare(
    groups: int, rounds: int, seconds: float, fsync: str, alone: bool, under: str
) -> None:
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(servers.redis_server(fsync))
        bot = await stack.enter_async_context(servers.delvebot(redis, shlex.split(under)))
        sides = [Side("delvebot", bot, await welcome_tables(bot.telegram, groups))]
        for name, command in {} if alone else peers().items():
            bot = await stack.enter_async_context(servers.peer_bot(*command))
            sides.append(Side(name, bot, [Tappers(bot.telegram) for _ in range(groups)]))
        for side in sides:
            await flat_out(side.groups, seconds / 4)
        for _round in range(rounds):
            for side in sides:
                await side.measure(seconds)

        click.echo(f"{groups} groups, {rounds} rounds of {seconds:g} s, appendfsync {fsync}")
        click.echo("\n".join(map(str, sides)))
        ours, *others = sides
        for peer in others:
            ratio = median(ours.rates) / median(peer.rates)
            verdict(f"Moves to the taps of {peer.name}", ratio, at_least=1)


@click.command(help=__doc__)
@click.option("--groups", type=click.IntRange(1, 1000), default=32)
@click.option("--rounds", type=click.IntRange(1, 100), default=7)
@click.option("--seconds", type=click.FloatRange(0.1, 60), default=2, help="A side, a round.")
@servers.fsync_option
@click.option("--alone", is_flag=True, help="Leave out the peers.")
@click.option("--under", default="", help="Run delvebot under this profiler's command.")
def main(groups: int, rounds: int, seconds: float, fsync: str, alone: bool, under: str) -> None:
    asyncio.run(compare(groups, rounds, seconds, fsync, alone, under))


if __name__ == "__main__":
    main()
