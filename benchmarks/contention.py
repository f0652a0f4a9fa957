"""The answer to a Welcome tap, when the bot is quiet and when it also draws and thinks.

python -m benchmarks.contention [--tables N] [--rounds N] [--seconds S]
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import median
from time import perf_counter

import click

from benchmarks.rig import report, servers
from benchmarks.rig.load import flat_out, steady
from benchmarks.rig.players import FantasyTable, Table, WelcomeTable, welcome_tables
from benchmarks.rig.processes import Meter
from tests.telegram.standin import StandIn

TARGET = 2
WELCOME_TABLES, WELCOME_RATE = 16, 20
BOARD_SECONDS = 3  # Telegram allows a group 20 messages a minute.

# The kind of table, its game, its people and its computers.
NEIGHBOURS: Sequence[tuple[type[Table], str, int, list[str]]] = (
    (FantasyTable, "super mission=leftovers", 1, ["normal"] * 5),
    (FantasyTable, "super mission=mould", 6, []),
    (FantasyTable, "super mission=random", 3, ["normal"] * 3),
    (WelcomeTable, "welcome", 1, ["normal"] * 3),
)


@dataclass
class Phase:
    name: str
    background: Callable[[int], Awaitable[list[float]]]
    answers: list[float] = field(default_factory=list)
    boards: int = 0
    seconds: float = 0
    cpu: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        beside = f"{self.boards / self.seconds:.1f} other boards/s"
        cpu = report.shares(self.cpu, self.seconds)
        return f"{self.name:19}{report.answers(self.answers)}; {beside}; CPU: {cpu}"


async def neighbours(telegram: StandIn, count: int) -> list[Table]:
    kinds = islice(cycle(NEIGHBOURS), count)
    tables = [
        await kind.begun(telegram, game, people, levels) for kind, game, people, levels in kinds
    ]
    for table in tables:  # Past the choice of heroes, which is cheap.
        for _move in range(len(table.people) + 1):
            await table.move()
    return tables


async def compare(count: int, rounds: int, seconds: float, fsync: str) -> None:
    async with servers.redis_server(fsync) as redis, servers.delvebot(redis) as bot:
        tables = await welcome_tables(bot.telegram, WELCOME_TABLES)
        others = await neighbours(bot.telegram, count)
        missions = [table for table in others if isinstance(table, FantasyTable)]
        quiet, *loaded = phases = [
            Phase("quiet", lambda _seed: flat_out([], seconds)),
            Phase(
                "busy", lambda seed: steady(others, count / BOARD_SECONDS, seconds, rounds + seed)
            ),
            Phase("missions flat out", lambda _seed: flat_out(missions, seconds)),
            Phase("all flat out", lambda _seed: flat_out(others, seconds)),
        ]
        await flat_out(tables, seconds / 4)
        for seed in range(rounds):
            for phase in phases:
                meter, began = Meter(bot.processes), perf_counter()
                answers, boards = await asyncio.gather(
                    steady(tables, WELCOME_RATE, seconds, seed), phase.background(seed)
                )
                phase.answers += answers
                phase.boards += len(boards)
                phase.seconds += perf_counter() - began
                phase.cpu.update(meter.read())

    click.echo(f"{WELCOME_RATE} Welcome taps/s beside {count} other tables, appendfsync {fsync}")
    click.echo("\n".join(map(str, phases)))
    for phase in loaded:
        ratio = median(phase.answers) / median(quiet.answers)
        report.verdict(f"Median answer, {phase.name} to quiet", ratio, at_most=TARGET)


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(1, 200), default=32, help="In the background.")
@click.option("--rounds", type=click.IntRange(1, 100), default=4)
@click.option("--seconds", type=click.FloatRange(0.1, 60), default=3, help="A phase, a round.")
@servers.fsync_option
def main(tables: int, rounds: int, seconds: float, fsync: str) -> None:
    asyncio.run(compare(tables, rounds, seconds, fsync))


if __name__ == "__main__":
    main()
