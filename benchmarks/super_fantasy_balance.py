"""How often computer parties win, as Markdown tables. The games are those of `delvebot simulate`.

python benchmarks/super_fantasy_balance.py --seed S [--games N] [--parties 1,2,4,6] [--mission ID]
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import sqrt
from multiprocessing import Pool
from statistics import mean, median
from typing import Any, NamedTuple

import click

from delvebot import Computer, Game
from delvebot._records.simulation import play_out
from delvebot._setup.plugins import Plugins
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._missions.catalogue import RANDOM, SHIPPED

DIFFICULTIES = [difficulty.id for difficulty in library().difficulties]
TABLES = {difficulty: ("normal", difficulty) for difficulty in DIFFICULTIES} | {
    "random": ("random", "normal"),
    "easy": ("easy", "normal"),
    "hard": ("hard", "heroic"),
}
"""The level and the difficulty of each."""


class Cell(NamedTuple):
    level: str
    difficulty: str
    mission: str
    party: int


class Outcome(NamedTuple):
    won: bool
    heroes: list[str]
    moves: int
    rounds: int
    level: int


@cache
def installed() -> tuple[Game[Any, Any, Any], dict[str, Computer]]:
    plugins = Plugins.installed()
    return plugins.games["super-fantasy"], plugins.computers("super-fantasy")


def play(cell: Cell, seed: str) -> Outcome:
    game, computers = installed()
    options = {"mission": cell.mission, "difficulty": cell.difficulty}
    state, record = play_out(game, [computers[cell.level]] * cell.party, options, seed)
    heroes = [hero.kind.id for hero in state.heroes]
    return Outcome(bool(game.winners(state)), heroes, len(record.moves), state.round, state.level)


def percent_won(outcomes: Iterable[Outcome]) -> float:
    return 100 * mean(outcome.won for outcome in outcomes)


def with_interval(outcomes: Sequence[Outcome]) -> str:
    """The percentage won, and the half width of its 95% interval."""
    won = percent_won(outcomes)
    return f"{won:.1f} ± {1.96 * sqrt(won * (100 - won) / len(outcomes)):.1f}"


def lift(hero: str, outcomes: Sequence[Outcome]) -> str:
    """The points by which parties with a hero beat all parties."""
    with_hero = [outcome for outcome in outcomes if hero in outcome.heroes]
    return f"{percent_won(with_hero) - percent_won(outcomes):+.1f}" if with_hero else "-"


def length(outcomes: Sequence[Outcome]) -> str:
    return " / ".join(
        f"{median(getattr(outcome, part) for outcome in outcomes):g}"
        for part in ("rounds", "moves", "level")
    )


def show(title: str, corner: str, parties: Sequence[int], rows: dict[str, list[str]]) -> None:
    heads = [f"{party} hero{'es' * (party > 1)}" for party in parties]
    lines = [[corner, *heads], ["---", *["---:"] * len(heads)]]
    lines += [[name, *cells] for name, cells in rows.items()]
    click.echo(f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines))


@click.command()
@click.option("--seed", required=True)
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--parties", "sizes", default="1,2,4,6", show_default=True)
@click.option("--mission", "missions", multiple=True, default=(*SHIPPED, RANDOM))
@click.option(
    "--table",
    "tables",
    multiple=True,
    type=click.Choice(list(TABLES)),
    default=tuple(TABLES),
    help="A difficulty for `normal` heroes, or a level: `hard` at heroic, others at normal.",
)
def main(seed: str, games: int, sizes: str, missions: Sequence[str], tables: Sequence[str]) -> None:
    parties = [int(size) for size in sizes.split(",")]
    with Pool() as pool:
        for table in tables:
            level, difficulty = TABLES[table]
            found = {}
            for mission, party in product(missions, parties):
                cell = Cell(level, difficulty, mission, party)
                found[mission, party] = pool.starmap(
                    play, [(cell, f"{seed}/{number}") for number in range(games)], chunksize=4
                )
            rows = {m: [f"{percent_won(found[m, p]):.1f}" for p in parties] for m in missions}
            pooled = [[outcome for m in missions for outcome in found[m, p]] for p in parties]
            rows["all"] = [with_interval(each) for each in pooled]
            show(f"`{level}` heroes, {difficulty} difficulty: % won", "Mission", parties, rows)
            if table != "normal":
                continue
            rows = {m: [length(found[m, p]) for p in parties] for m in missions}
            show("Median rounds / moves / level reached", "Mission", parties, rows)
            rows = {hero.id: [lift(hero.id, each) for each in pooled] for hero in library().heroes}
            show("Points that a hero adds to the win rate", "Hero", parties, rows)


if __name__ == "__main__":
    main()
