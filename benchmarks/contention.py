"""The answer to a Welcome tap, when the bot is quiet and when it also draws and thinks.

python -m benchmarks.contention [--tables N] [--rounds N] [--seconds S]
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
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
WELCOME_TABLES = 16
BOT_RATE = 30  # Telegram allows a bot 30 messages a second.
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
    other_rate: float
    """Taps a second at the other tables."""
    answers: list[float] = field(default_factory=list)
    other_answers: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        beside = report.answers(self.other_answers) if self.other_answers else "none"
        cpu = report.shares(self.cpu, self.seconds)
        return f"{self.name:6}{report.answers(self.answers)}; others: {beside}; CPU: {cpu}"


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
        other_rate = count / BOARD_SECONDS
        welcome_rate = BOT_RATE - other_rate
        quiet = Phase("quiet", 0)
        busy = Phase("busy", other_rate)
        await flat_out(tables, seconds / 4)
        for seed in range(rounds):
            for phase in quiet, busy:
                meter, began = Meter(bot.processes), perf_counter()
                answers, other_answers = await asyncio.gather(
                    steady(tables, welcome_rate, seconds, seed),
                    steady(others, phase.other_rate, seconds, rounds + seed),
                )
                phase.answers += answers
                phase.other_answers += other_answers
                phase.seconds += perf_counter() - began
                phase.cpu.update(meter.read())

    click.echo(f"{welcome_rate:.0f} Welcome taps/s beside {count} tables, appendfsync {fsync}")
    click.echo(f"{quiet}\n{busy}")
    ratio = median(busy.answers) / median(quiet.answers)
    report.verdict("Median answer, busy to quiet", ratio, at_most=TARGET)


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(1, 75), default=30, help="In the background.")
@click.option("--rounds", type=click.IntRange(1, 100), default=4)
@click.option("--seconds", type=click.FloatRange(0.1, 60), default=3, help="A phase, a round.")
@servers.fsync_option
def main(tables: int, rounds: int, seconds: float, fsync: str) -> None:
    asyncio.run(compare(tables, rounds, seconds, fsync))


if __name__ == "__main__":
    main()
