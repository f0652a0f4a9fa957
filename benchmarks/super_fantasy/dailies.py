"""Vets the coming daily dungeons as the bot does, and then plays each with fresh dice.

python -m benchmarks.super_fantasy.dailies --seed S [--first DATE] [--days N] [--games N]
"""

import asyncio
import time
from datetime import datetime
from functools import partial
from multiprocessing import Pool
from statistics import mean, median
from typing import NamedTuple

import click

from benchmarks.super_fantasy.games import show
from delvebot.testing.plugins import MemoryActions, MemoryStorage
from delvebot_club._daily import dungeon, scoring, vetting
from delvebot_club._daily.dates import date_of, day_of
from delvebot_club._daily.trial import Trial


class Daily(NamedTuple):
    """One date's dungeon, the CPU seconds of its vetting, and the share that each level won."""

    day: int
    trial: Trial
    seconds: float
    normal: float
    hard: float


async def _measure(day: int, seed: str, games: int) -> Daily:
    storage = MemoryStorage()
    actions = MemoryActions()
    began = time.process_time()
    while not (trial := await vetting.TRIALS.read(storage, str(day))).passed:
        await vetting.go_on(day, storage, actions)
    seconds = time.process_time() - began
    content = dungeon.content_of(day, trial)

    async def share_won(level: str) -> float:
        endings = [
            await actions.simulate(
                dungeon.GAME, [level], f"{seed} {day} {n}", dungeon.OPTIONS, content
            )
            for n in range(games)
        ]
        return mean(map(scoring.is_won, endings))

    return Daily(day, trial, seconds, await share_won("normal"), await share_won("hard"))


def measure(day: int, seed: str, games: int) -> Daily:
    return asyncio.run(_measure(day, seed, games))


def _spread(shares: list[float]) -> str:
    return f"{100 * mean(shares):.0f} ({100 * min(shares):.0f} to {100 * max(shares):.0f})"


@click.command(help=__doc__)
@click.option("--seed", required=True)
@click.option("--first", type=click.DateTime(["%Y-%m-%d"]), default="2027-01-01", show_default=True)
@click.option("--days", type=click.IntRange(min=1), default=60, show_default=True)
@click.option("--games", type=click.IntRange(min=1), default=40, help="For each date and level.")
def main(seed: str, first: datetime, days: int, games: int) -> None:
    start = day_of(first.date())
    with Pool() as pool:
        dailies = pool.map(partial(measure, seed=seed, games=games), range(start, start + days), 1)
    by_weekday: dict[str, list[Daily]] = {}
    for daily in sorted(dailies, key=lambda daily: date_of(daily.day).weekday()):
        by_weekday.setdefault(f"{date_of(daily.day):%A}", []).append(daily)
    rows = {
        weekday: [
            f"{median(daily.trial.limit for daily in its):g}",
            _spread([daily.normal for daily in its]),
            _spread([daily.hard for daily in its]),
        ]
        for weekday, its in by_weekday.items()
    }
    heads = ["Weekday", "Median limit", "`normal`", "`hard`"]
    show("% won by a lone hero (from the worst date to the best)", heads, rows)
    seconds = [daily.seconds for daily in dailies]
    drafts = [daily.trial.draft + 1 for daily in dailies]
    click.echo(f"CPU seconds to vet a date: median {median(seconds):.1f}, most {max(seconds):.1f}")
    click.echo(f"Drafts for a date: median {median(drafts):g}, most {max(drafts)}")


if __name__ == "__main__":
    main()
