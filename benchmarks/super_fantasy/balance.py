"""How often parties of one level win each mission, and how long they take.

python -m benchmarks.super_fantasy.balance --seed S --level L [--difficulty D] [--games N]
"""

from collections.abc import Sequence
from itertools import product
from multiprocessing import Pool
from statistics import median

import click

from benchmarks.super_fantasy.games import (
    MISSIONS,
    Cell,
    Outcome,
    batch,
    percent_won,
    show,
    with_interval,
)


def length(outcomes: Sequence[Outcome]) -> str:
    return " / ".join(
        f"{median(getattr(outcome, part) for outcome in outcomes):g}"
        for part in ("rounds", "moves", "level")
    )


def boss_attacked(outcomes: Sequence[Outcome]) -> str:
    blows = [game.boss_attacks for game in outcomes if game.won and game.boss_attacks is not None]
    return f"{sum(map(bool, blows))} of {len(blows)}"


@click.command(help=__doc__)
@click.option("--seed", required=True)
@click.option("--level", default="normal", show_default=True, help="Or first-button.")
@click.option("--difficulty", default="normal", show_default=True)
@click.option("--hero", default="", help="`any` draws lots for the heroes.")
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--parties", "sizes", default="1,2,3,4,5,6", show_default=True)
@click.option("--mission", "missions", multiple=True, default=MISSIONS)
def main(
    *,
    seed: str,
    level: str,
    difficulty: str,
    hero: str,
    games: int,
    sizes: str,
    missions: Sequence[str],
) -> None:
    parties = [int(size) for size in sizes.split(",")]
    with Pool() as pool:
        found = {
            (mission, party): batch(
                pool, Cell(level, difficulty, mission, party, hero), seed, games
            )
            for mission, party in product(missions, parties)
        }
    heads = ["Mission", *(f"{party} hero{'es' * (party > 1)}" for party in parties)]
    rows = {m: [f"{percent_won(found[m, p]):.1f}" for p in parties] for m in missions}
    rows["all"] = [with_interval([game for m in missions for game in found[m, p]]) for p in parties]
    show(f"`{level}` heroes, {difficulty} difficulty: % won", heads, rows)
    rows = {m: [length(found[m, p]) for p in parties] for m in missions}
    show("Median rounds / moves / level reached", heads, rows)
    rows = {m: [boss_attacked(found[m, p]) for p in parties] for m in missions}
    show("Wins in which the boss attacked", heads, rows)


if __name__ == "__main__":
    main()
