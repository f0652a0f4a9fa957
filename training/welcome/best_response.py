"""Trains a new player against the two-player `hard`, and measures how often it wins.

python -m training.welcome.best_response
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from benchmarks.welcome_strength import COMPUTERS, interval, play
from delvebot import Computer
from delvebot_welcome._computer.features import SEEN_INPUTS
from delvebot_welcome._computer.network import packed
from delvebot_welcome._computer.policy import CUTOFF, Policy
from delvebot_welcome._computer.prospects import Prospects
from delvebot_welcome._computer.weights import SHIPPED, Weights
from delvebot_welcome._game import Welcome
from delvebot_welcome._rules.cards import Adventurer
from training.welcome.response import BEST_MOVE_ONLY, Response
from training.welcome.self_play import DUELS
from training.welcome.structures import Student
from training.welcome.team import Stage, Team, adopt_averages, save

_SCHEDULES = {
    "doubling": [
        Stage(1_000_000 << number, rates=(4e-3, 2e-4), temperatures=(0.05, 0.008))
        for number in range(8)
    ],
    # Large steps undo much of what the copy knew, which counts against a strong rival.
    "gentle": [Stage(128_000_000, rates=(1.2e-3, 5e-5), temperatures=(0.018, 0.004), batch=512)],
}
_COUNTED_ROUNDS = 2_000_000


def shipped(job: str, random: Random) -> Team:
    weights = {adventurer: SHIPPED.network(job, adventurer).weights for adventurer in Adventurer}
    return Team({each: Student.starting_from(own) for each, own in weights.items()}, random)


def real_wins(response: Response, games: int, seed: int) -> int:
    """Under the real rules, by way of the files that `Weights` reads."""
    prospects = Prospects(SHIPPED.prospects.numbers())
    for standing in DUELS:
        chances = response.chances[standing, 0]
        prospects.table[standing] = {each: (own, 1 - own) for each, own in chances.items()}
    with TemporaryDirectory() as name:
        folder = Path(name)
        save(response.team.actors, folder, "duel", SEEN_INPUTS)
        (folder / "prospects.bin").write_bytes(packed(prospects.numbers()))
        policy = Policy(Weights(folder), BEST_MOVE_ONLY)
        COMPUTERS["response"] = Computer(Welcome.id, "response", policy.choose)
        return play("response,hard", games, str(seed)).wins


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--schedule", type=click.Choice(list(_SCHEDULES)), default="doubling")
@click.option("--games", type=click.IntRange(min=2), default=2000, help="Real games.")
def main(seed: int, schedule: str, games: int) -> None:
    random = Random(seed)
    response = Response(shipped("duel", random), CUTOFF, SHIPPED.prospects, random)
    for stage in _SCHEDULES[schedule]:
        for pace, rounds in stage.paces():
            response.train(pace, rounds)
        adopt_averages(response.team.actors)
        response.update_chances(_COUNTED_ROUNDS, remembered=0)
        plain, variant = response.win_rate(False), response.win_rate(True)
        click.echo(
            f"{stage.rounds:,} more rounds: {plain:.1%}, or {variant:.1%} with first-draw-in"
        )
    wins = real_wins(response, games, seed)
    click.echo(f"In {games:,} real games: {wins / games:.1%} ({interval(wins, games)})")


if __name__ == "__main__":
    main()
