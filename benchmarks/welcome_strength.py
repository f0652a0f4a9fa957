"""How often each Welcome computer wins, and what its decisions cost, as a Markdown table.

python -m benchmarks.welcome_strength --seed S [--games N] [--pairing hard,normal] [--first-draw-in]
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

import click

from benchmarks import welcome_rivals
from delvebot import Computer
from delvebot._records.simulation import play_out
from delvebot._setup.plugins import Plugins
from delvebot_welcome._game import Welcome
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.view import View

_RIVALS = {
    "released": welcome_rivals.released,
    "trap": welcome_rivals.trap,
    "armour-trap": welcome_rivals.armour_trap,
    "poisoner": welcome_rivals.poisoner,
    "always-adds": welcome_rivals.always_adds,
    "always-strips": welcome_rivals.always_strips,
    "passes-early": welcome_rivals.passes_early,
}
COMPUTERS = {
    **Plugins.installed().computers(Welcome.id),
    **{level: Computer(Welcome.id, level, choose) for level, choose in _RIVALS.items()},
}
PAIRINGS = (
    *("hard" + ",released" * rivals for rivals in (1, 2, 3)),
    *(
        level + ",hard" * rivals
        for level in ("trap", "armour-trap", "poisoner")
        for rivals in (1, 2, 3)
    ),
    "hard,normal",
    "hard,normal,normal,normal",
    "normal,easy",
)


class Tally(NamedTuple):
    wins: int
    seconds: list[float]
    """The CPU time of each decision."""


def play(pairing: str, games: int, seed: str, first_draw_in: bool = False) -> Tally:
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
        options: dict[str, str | bool] = {
            "adventurer": adventurer.id,
            "first-draw-in": first_draw_in,
        }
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
@click.option("--first-draw-in", is_flag=True)
def main(seed: str, games: int, pairings: Sequence[str], first_draw_in: bool) -> None:
    click.echo("| Player | Against | Wins, % | 95% interval | Median ms | 99th percentile ms |")
    click.echo("|---|---|---:|---:|---:|---:|")
    for pairing in pairings:
        wins, seconds = play(pairing, games, seed, first_draw_in)
        level, *rivals = pairing.split(",")
        cells = [f"`{level}`", ", ".join(f"`{rival}`" for rival in rivals)]
        cells += [f"{100 * wins / games:.1f}", interval(wins, games)]
        cells += [f"{1000 * cost:.1f}" for cost in (median(seconds), quantiles(seconds, n=100)[-1])]
        click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
