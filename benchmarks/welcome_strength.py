"""How often each Welcome computer wins, and what its decisions cost, as a Markdown table.

python benchmarks/welcome_strength.py --seed S [--games N] [--pairing hard,normal]
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

import click

from delvebot import Computer
from delvebot._records.simulation import play_out
from delvebot._setup.plugins import Plugins
from delvebot_welcome._computer.simple import normal
from delvebot_welcome._game import Welcome
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View

PAIRINGS = (
    "hard,normal",
    "hard,random",
    "normal,easy",
    "hard,normal,normal,normal",
    "hard,always-adds",
    "hard,always-strips",
    "hard,passes-early",
)


def always_adds(view: View, moves: Sequence[str], random: Random) -> str:
    return "add" if view.phase is Phase.PLACE else normal(view, moves, random)


def always_strips(view: View, moves: Sequence[str], random: Random) -> str:
    """Gives up the tile that it misses least."""
    return normal(view, [move for move in moves if move != "add"], random)


def passes_early(view: View, moves: Sequence[str], random: Random) -> str:
    """Draws twice a round at most."""
    if view.phase is Phase.BID and sum(bid.seat == view.turn for bid in view.bids) >= 2:
        return "pass"
    return normal(view, moves, random)


COMPUTERS = {
    **Plugins.installed().computers(Welcome.id),
    "always-adds": Computer(Welcome.id, "always-adds", always_adds),
    "always-strips": Computer(Welcome.id, "always-strips", always_strips),
    "passes-early": Computer(Welcome.id, "passes-early", passes_early),
}


class Tally(NamedTuple):
    wins: int
    seconds: list[float]
    """The CPU time of each decision."""


def play(pairing: str, games: int, seed: str) -> Tally:
    """How the first level does. It takes each seat with each first adventurer in turn."""
    level, *rivals = pairing.split(",")
    wins, seconds = 0, list[float]()

    def timed(view: View, moves: Sequence[str], random: Random) -> str:
        began = process_time()
        move = COMPUTERS[level].choose(view, moves, random)
        seconds.append(process_time() - began)
        return move

    for number in range(games):
        lap, seat = divmod(number, len(rivals) + 1)
        computers = [COMPUTERS[rival] for rival in rivals]
        computers.insert(seat, Computer(Welcome.id, level, timed))
        adventurer = list(Adventurer)[lap % len(Adventurer)]
        options: dict[str, str | bool] = {"adventurer": adventurer.id, "first-draw-in": False}
        state, _record = play_out(Welcome(), computers, options, f"{seed}/{number}")
        wins += state.winner == seat
    return Tally(wins, seconds)


def interval(wins: int, games: int) -> str:
    """Wilson's, at 95%."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return f"{100 * (middle - half):.1f} to {100 * (middle + half):.1f}"


@click.command()
@click.option("--seed", required=True)
@click.option("--games", type=click.IntRange(min=2), default=2000, show_default=True)
@click.option("--pairing", "pairings", multiple=True, default=PAIRINGS)
def main(seed: str, games: int, pairings: Sequence[str]) -> None:
    click.echo("| Player | Against | Wins, % | 95% interval | Median ms | 99th percentile ms |")
    click.echo("|---|---|---:|---:|---:|---:|")
    for pairing in pairings:
        wins, seconds = play(pairing, games, seed)
        level, *rivals = pairing.split(",")
        cells = [f"`{level}`", ", ".join(f"`{rival}`" for rival in rivals)]
        cells += [f"{100 * wins / games:.1f}", interval(wins, games)]
        cells += [f"{1000 * cost:.1f}" for cost in (median(seconds), quantiles(seconds, n=100)[-1])]
        click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
