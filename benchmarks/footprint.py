"""The Redis memory of one table at the end of a long game, with its chat's and players' keys.

python -m benchmarks.footprint [--games N] [--mission ID]...
"""

import asyncio
from collections.abc import Sequence

import click

from benchmarks.rig import keys, report, servers
from benchmarks.rig.players import FantasyTable, Table, welcome_tables

WELCOME_TARGET, FANTASY_TARGET = 8, 64
MOST_MOVES = 5000


async def play_out(table: Table) -> tuple[int, set[str]]:
    """The number of moves, and the ids that the table's keys end in."""
    table_id = table.board.keys[0].data.partition(":")[0]
    ids = {table_id, str(table.chat.id), *(str(person.id) for person in table.people)}
    for moves in range(1, MOST_MOVES):
        await table.move()
        if table.is_over:
            return moves, ids
    raise RuntimeError(f"This game does not end:\n{table.board}")


async def weigh(title: str, tables: Sequence[Table], url: str, target: int) -> None:
    games = await asyncio.gather(*map(play_out, tables))
    await asyncio.sleep(keys.QUEUE_SECONDS)
    stored = keys.stored(url)
    owned = [
        (moves, [key for key in stored if ids.intersection(key.name.split(":"))])
        for moves, ids in games
    ]
    moves, largest = max(owned, key=lambda game: _size(game[1]))
    parts = ", ".join(f"{kind} {_size(own)}" for kind, own in keys.by_kind(largest).items())
    click.echo(f"{title}: the longest of {len(games)} had {max(n for n, _ids in games)} moves")
    click.echo(f"  The largest, of {moves} moves, in bytes: {parts}")
    report.verdict("  KB in all", _size(largest) / 1000, at_most=target)


def _size(stored: Sequence[keys.Key]) -> int:
    return sum(key.size for key in stored)


async def measure(games: int, missions: Sequence[str], heroes: int) -> None:
    async with servers.redis_server("always") as redis, servers.delvebot(redis) as bot:
        welcome = await welcome_tables(bot.telegram, games, humans=4)
        await weigh("Welcome, 4 people", welcome, redis.url, WELCOME_TARGET)
        fantasy = [
            await FantasyTable.begun(bot.telegram, f"super mission={mission}", heroes)
            for mission in missions
        ]
        await weigh(f"Super Fantasy, {heroes} people", fantasy, redis.url, FANTASY_TARGET)


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1, 1000), default=50, help="Of Welcome.")
@click.option("--mission", "missions", multiple=True, default=["leftovers"])
@click.option("--heroes", type=click.IntRange(1, 6), default=6)
def main(games: int, missions: tuple[str, ...], heroes: int) -> None:
    asyncio.run(measure(games, missions, heroes))


if __name__ == "__main__":
    main()
