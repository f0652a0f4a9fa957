"""Whether each part of the game matters: weapons, shields, loot, sleep, each action, each hero.

python -m benchmarks.super_fantasy.choices --seed S [--difficulty D] [--games N] [--part P]
"""

from collections import Counter
from collections.abc import Callable, Sequence
from multiprocessing import Pool

import click

from benchmarks.super_fantasy.games import (
    LATER_MISSIONS,
    Cell,
    Outcome,
    batch,
    percent_won,
    show,
    with_interval,
)
from benchmarks.super_fantasy.handicaps import HANDICAPS
from delvebot_super_fantasy._content.library import library

ACTIONS = {
    "Move": ("move", "walk", "flank", "stalk"),
    "Pick a door or a chest": ("pick",),
    "Break a door": ("break",),
    "Smash a barrel": ("smash",),
    "Attack": ("attack",),
    "Defend": ("defend",),
    "Recharge": ("recharge",),
    "Disarm a trap": ("disarm",),
}

Games = Callable[[Cell], list[Outcome]]


def power_share(outcomes: Sequence[Outcome]) -> float:
    """The percentage of damage that is not an attack roll's. All poison counts, a weapon's too."""
    by_attacks = sum(outcome.attack_damage for outcome in outcomes)
    return 100 - 100 * by_attacks / sum(outcome.damage for outcome in outcomes)


def parts(games: Games, cell: Cell) -> None:
    whole = games(cell)
    rows = {"nothing": [with_interval(whole), ""]}
    for name in HANDICAPS:
        outcomes = games(cell._replace(without=name))
        rows[name] = [with_interval(outcomes), f"{percent_won(whole) - percent_won(outcomes):.1f}"]
    show("What each part is worth", ["Without", "% won", "Points lost"], rows)
    counts = sum((outcome.verbs for outcome in whole), Counter[str]())
    rows = {
        action: [f"{sum(counts[verb] for verb in verbs) / len(whole):.2f}"]
        for action, verbs in ACTIONS.items()
    }
    show("Actions", ["Action", "Times a game"], rows)
    click.echo(f"Abilities and items deal {power_share(whole):.1f}% of the damage.\n")


def heroes(games: Games, cell: Cell) -> None:
    rows = {}
    for kind in library().heroes:
        outcomes = games(cell._replace(party=1, hero=kind.id))
        fastest = min((each.rounds / each.limit for each in outcomes if each.won), default=1)
        rows[kind.id] = [with_interval(outcomes), f"{power_share(outcomes):.0f}", f"{fastest:.0%}"]
    show(
        "Lone heroes", ["Hero", "% won", "% of damage by powers", "Fastest win, of the clock"], rows
    )


@click.command(help=__doc__)
@click.option("--seed", required=True)
@click.option("--level", default="hard", show_default=True)
@click.option("--difficulty", default="heroic", show_default=True)
@click.option("--party", default=2, show_default=True)
@click.option("--games", "count", type=click.IntRange(min=1), default=100, help="A mission.")
@click.option("--part", type=click.Choice(["parts", "heroes"]), default="parts", show_default=True)
def main(*, seed: str, level: str, difficulty: str, party: int, count: int, part: str) -> None:
    with Pool() as pool:

        def games(cell: Cell) -> list[Outcome]:
            cells = (cell._replace(mission=mission) for mission in LATER_MISSIONS)
            return [outcome for each in cells for outcome in batch(pool, each, seed, count)]

        measure = parts if part == "parts" else heroes
        measure(games, Cell(level, difficulty, mission="", party=party))


if __name__ == "__main__":
    main()
