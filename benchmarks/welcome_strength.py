"""How often each Welcome computer wins, and what its decisions cost, as a Markdown table.

python benchmarks/welcome_strength.py --seed S [--games N] [--pairing hard,normal] [--first-draw-in]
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
from delvebot_welcome._computer.search import search
from delvebot_welcome._computer.simple import normal
from delvebot_welcome._game import Welcome
from delvebot_welcome._rules.cards import BLADES, Adventurer, Monster, Tile
from delvebot_welcome._rules.hero import beaten_by
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View

PAIRINGS = (
    "hard,search",
    "hard,trap",
    "search,trap",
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


def trap(view: View, moves: Sequence[str], random: Random) -> str:
    """Hides a 5 or more, strips what answers it, and passes once the dungeon is likely to kill."""
    if view.phase is Phase.CHOOSE:
        return "choose warrior"
    if not view.held:
        return normal(view, moves, random)
    hidden = sorted(card for card in view.face_down if card and card >= Monster.GOLEM)
    counters = [tile for card in reversed(hidden) if (tile := beaten_by(view.hero, card))]
    counters += view.hero.tiles & {*BLADES, Tile.FIRE_AXE, Tile.POLYMORPH}
    if view.held < Monster.GOLEM and hidden and counters:
        return f"discard {counters[0].id}"
    return "add"


COMPUTERS = {
    **Plugins.installed().computers(Welcome.id),
    "search": Computer(Welcome.id, "search", search),
    "trap": Computer(Welcome.id, "trap", trap),
    "always-adds": Computer(Welcome.id, "always-adds", always_adds),
    "always-strips": Computer(Welcome.id, "always-strips", always_strips),
    "passes-early": Computer(Welcome.id, "passes-early", passes_early),
}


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
