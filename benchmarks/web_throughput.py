"""Durable Welcome moves a second in the web app, against boardgame.io's in memory.

python -m benchmarks.web_throughput [--peer PROGRAM] [--whole-deck] [--rounds N] [--seconds S]
"""

import re
import shlex
import subprocess
from contextlib import AsyncExitStack

import click
import uvloop

from benchmarks.rig import pages, servers
from benchmarks.rig.report import verdict
from benchmarks.rig.sides import Side, take_turns


async def own_rate(
    tables: int, rounds: int, seconds: float, fsync: str, under: str, *, whole_deck: bool
) -> float:
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(servers.redis_server(fsync))
        bot = await stack.enter_async_context(servers.delvebot(redis, shlex.split(under), web=True))
        http = await stack.enter_async_context(pages.session())
        lobbies = await pages.lobbies(bot.telegram, "welcome", 2, tables)
        groups = await pages.opened(http, lobbies)
        for group in groups if whole_deck else ():
            group.keenness = 1
        side = Side("delvebot, whole deck" if whole_deck else "delvebot", bot.processes, groups)
        click.echo(f"{tables} tables, {rounds} rounds of {seconds:g} s, appendfsync {fsync}")
        await take_turns([side], rounds, seconds)
        return side.rate


def peers_rate(program: str) -> float:
    printed = subprocess.run([program], stdout=subprocess.PIPE, text=True).stdout
    click.echo(printed, nl=False)
    if not (rate := re.search(r"([\d.]+)/s", printed)):
        raise click.ClickException(f"{program} printed no rate, such as 3100/s.")
    return float(rate[1])


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(150, 450), default=200, help="No window may hurry.")
@click.option("--rounds", type=click.IntRange(1, 100), default=7)
@click.option("--seconds", type=click.FloatRange(0.1, 3), default=2, help="Of a round.")
@servers.fsync_option
@click.option(
    "--peer",
    type=click.Path(exists=True, dir_okay=False, executable=True, resolve_path=True),
    help="A program that measures boardgame.io, and prints its rate as 3100/s.",
)
@click.option(
    "--whole-deck",
    is_flag=True,
    help="Draw and add until the deck is empty, as the peer's players do. Hardly a game ends.",
)
@click.option("--under", default="", help="Run delvebot under this profiler's command.")
def main(
    tables: int, rounds: int, seconds: float, fsync: str, peer: str, under: str, *, whole_deck: bool
) -> None:
    rate = uvloop.run(own_rate(tables, rounds, seconds, fsync, under, whole_deck=whole_deck))
    if peer:
        verdict("Moves to boardgame.io's", rate / peers_rate(peer), at_least=0.2)


if __name__ == "__main__":
    main()
